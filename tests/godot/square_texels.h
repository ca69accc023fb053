// Godot averages a colour map's sRGB values for its mipmaps, and in Compatibility between texels
// too, where sumi averages light. Maps with square texels leave it nothing to average.
#ifndef SUMI_TESTS_GODOT_SQUARE_TEXELS_H
#define SUMI_TESTS_GODOT_SQUARE_TEXELS_H

#include "support/test.h"

// If the surface reads its model, which must be a .glb file, this gives it a copy with unfiltered
// maps, written to the current folder.
void use_square_texels(sumi_surface *s, const char *name);

#endif
