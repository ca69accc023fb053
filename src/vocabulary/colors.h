// Colour arithmetic: alpha, the sRGB curve, and blending.
#ifndef SUMI_VOCABULARY_COLORS_H
#define SUMI_VOCABULARY_COLORS_H

#include "graph/function.h"
#include "sumi/layers.h"

// One more mode, which only masks use, and only on a group's backdrop. It alone takes alpha away.
#define BLEND_ERASE ((sumi_blend_mode)(SUMI_BLEND_OVERLAY + 1))
// And one for surface/relief.h. It lays (height, a weight's two slopes, the weight) on (height, its
// two slopes, alpha).
#define BLEND_RELIEF ((sumi_blend_mode)(BLEND_ERASE + 1))
// And one that lays x over x by the alpha in z, and y over y by the alpha in w.
#define BLEND_PAIRS ((sumi_blend_mode)(BLEND_RELIEF + 1))
enum { BLEND_COUNT = BLEND_PAIRS + 1 };

extern const function_def UNPREMULTIPLY; // (vec4); no alpha gives black
extern const function_def TO_LINEAR;     // (vec3)
extern const function_def TO_SRGB;       // (vec3)
extern const function_def FROM_HSV;      // (hue, saturation, value): a vec3
extern const function_def
    BLENDS[BLEND_COUNT]; // by sumi_blend_mode: (below, above), both premultiplied

// The two curves as polynomials, for the CPU: from 0 to 1 they are within 0.02 / 255 in sRGB.
extern const function_def QUICK_TO_LINEAR, QUICK_TO_SRGB;
// The first one's terms above 0.04045, from the constant up. It passes through the curve at
// Chebyshev's points, the two ends among them.
static const double TO_LINEAR_TERMS[] = {0.000894451201, 0.0335175812, 0.509812082,  0.718345533,
                                         -0.430549397,   0.219132354,  -0.0511526058};

expr premultiply(expr straight);
// A premultiplied colour, with TO_LINEAR or TO_SRGB applied to its straight value.
expr convert_premultiplied(const function_def *curve, expr color);
expr blend_colors(sumi_blend_mode mode, expr below, expr above);

#endif
