// What a layer is made of, and what a model was made of before sumi drew on it.
#ifndef SUMI_MATERIALS_H
#define SUMI_MATERIALS_H

#include "types.h"

SUMI_BEGIN

// A channel that is left out stays as it is beneath the layer.
typedef struct {
    sumi_value metallic, smoothness; // from 0 to 1
    sumi_value emission; // the layer's colour times this is added to the surface's emission
    sumi_value height; // in metres; below zero it engraves. It tilts the normal, and moves nothing
    sumi_value bevel;  // how far inside its edge a shape reaches that height; default: one pixel
} sumi_material_desc;
// Mixes the channels over those beneath, by the layer's alpha. A group passes them to each of its
// layers, in place of their own.
SUMI_API sumi_layer sumi_material(sumi_surface *s, sumi_layer layer,
                                  const sumi_material_desc *desc);

// The materials of the mesh that the surface is drawn on, with their textures and vertex colours.
// It is white on a mesh that has none, and in a flat picture.
SUMI_API sumi_layer sumi_original(sumi_surface *s);
// 1 on the model's material, mesh or node of that name, and 0 elsewhere and in a flat picture.
// Drawing on a mesh that has no such part is an error.
SUMI_API sumi_value sumi_part(sumi_surface *s, const char *name);

SUMI_END

#endif
