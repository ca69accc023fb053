// The light on a lit surface: a white key light and a soft grey studio, both fixed to the camera.
#ifndef SUMI_VOCABULARY_LIGHTING_H
#define SUMI_VOCABULARY_LIGHTING_H

#include "graph/function.h"

// (albedo, normal, position, metallic, smoothness): the light that reaches the eye. It and `albedo`
// are linear vec3s, and highlights pass 1. The unit normal and the position are in camera space:
// x right, y up, z back.
extern const function_def LIGHT;
// The same in a studio whose reflections show metal and relief off. A sixth argument is the least
// roughness with which the small lights are reflected.
extern const function_def SOFTBOX_LIGHT;
// (color, emitted): linear colours, of which only the second is premultiplied.
extern const function_def ADD_EMISSION;

#endif
