// Finding the triangles that a bake would draw over each other.
#ifndef SUMI_BAKE_OVERLAPS_H
#define SUMI_BAKE_OVERLAPS_H

#include "mesh/bake.h"

// Lays out the desc's sections, by `places` unless they are NULL, and counts the triangles that
// earlier ones hide a part of. It sets their items of `hidden`, which has one for each of the
// mesh's triangles; if that is NULL, it stops at the first. Returns -1 with the error set.
int overlaps_find(const sumi_render_desc *desc, const mesh_uv *places, bool *hidden,
                  sumi_error *error);

#endif
