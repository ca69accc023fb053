// Filtering an image's raw texels, and reading glyphs from them.
#ifndef SUMI_VOCABULARY_TEXELS_H
#define SUMI_VOCABULARY_TEXELS_H

#include "graph/function.h"

// (first, part): between texel `first` and the next each way. Its context is the image, and the CPU
// has an instruction for it.
extern const function_def BILINEAR;

// Red, green and blue span only this many texels each way, since a byte must place the edge finely.
#define SHARP_RANGE 3.0

// (p, frame, last): where a point lies among a glyph's texels, and third how far beyond them.
extern const function_def GLYPH_SPOT;
// (texel, beyond, resolution, range): a distance in em. In the second, corners turn round soon
// after the edge, as an outline's do.
extern const function_def SHARP_GLYPH, ROUNDED_GLYPH;

#endif
