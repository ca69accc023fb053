// Relief: heights that tilt a normal. Their slopes are in metres for each pixel, right and up.
#ifndef SUMI_VOCABULARY_RELIEF_H
#define SUMI_VOCABULARY_RELIEF_H

#include "graph/function.h"

// (d, bevel, pixel): a vec2 of the share of its height that a shape has reached, and how fast that
// grows inward. Both are means over the pixel, so a bevel's borders are smooth.
extern const function_def BEVEL;
// (normal, dx, dy, slopes). `dx` and `dy` are a pixel's steps along the surface, in metres.
extern const function_def TILT;
// (tilted, normal, dx, dy, uv_dx, uv_dy): a tilted normal along u, v and the surface's own normal.
extern const function_def TO_TANGENT_SPACE;
// (normal, dx, dy, uv_dx, uv_dy): the slopes that give a normal from a tangent-space map.
extern const function_def NORMAL_MAP_SLOPES;

// (height): three bytes over 255, which keep 1 part in 100,000 of any height from 10 micrometres to
// 4 kilometres, and of either sign. height_of_code is the reverse.
extern const function_def HEIGHT_CODE;
double height_of_code(const uint8_t bytes[3]);

#endif
