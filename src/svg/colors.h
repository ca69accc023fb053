// Colours as CSS writes them.
#ifndef SUMI_SVG_COLORS_H
#define SUMI_SVG_COLORS_H

#include "sumi/types.h"

// Names, hex, rgb(), hsl(), hwb(), oklab(), oklch() and color(srgb ...), in sRGB from 0 to 1.
bool read_color(const char *text, sumi_rgba *color);

#endif
