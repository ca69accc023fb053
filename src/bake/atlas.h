// New UVs for a bake, in which every triangle has texels of its own, at an even density.
#ifndef SUMI_BAKE_ATLAS_H
#define SUMI_BAKE_ATLAS_H

#include "mesh/bake.h"

// Fills the `places` of the desc's sections, for a picture of that size: see bake_layout.
bool atlas_make(const sumi_render_desc *desc, int width, int height, mesh_uv *places,
                sumi_error *error);

#endif
