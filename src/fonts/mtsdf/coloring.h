// Chooses the chords' colours. Two stretches of the edge that pass through one square of texels
// both come out exact only if their colours differ: at a corner, and across a thin stroke or gap.
#ifndef SUMI_FONTS_MTSDF_COLORING_H
#define SUMI_FONTS_MTSDF_COLORING_H

#include "fonts/mtsdf/chords.h"

// The map must be indexed. False when memory runs out.
bool color_chords(chord_map *map);

#endif
