// The light on a lit surface: a white key light and a soft grey studio, both fixed to the camera.
#ifndef SUMI_VOCABULARY_LIGHTING_H
#define SUMI_VOCABULARY_LIGHTING_H

#include "graph/function.h"

extern const function_def LIGHT; // what light_surface calls

// The light that reaches the eye. It and `albedo` are linear vec3s, and highlights pass 1.
// The unit normal and the position are in camera space: x right, y up, z back.
expr light_surface(expr albedo, expr view_normal, expr view_position, expr metallic,
                   expr smoothness);

#endif
