// Pictures of SUMI_MAP_HEIGHT as shades of grey.
#ifndef SUMI_MEDIA_HEIGHTS_H
#define SUMI_MEDIA_HEIGHTS_H

#include <stdint.h>

// Zero is 32768, and `range` metres are 32767 levels.
uint16_t height_level(const uint8_t rgba[4], double range);

#endif
