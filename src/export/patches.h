// Patches of pixels, spread evenly over a surface and over time, as the inputs of its shader.
#ifndef SUMI_EXPORT_PATCHES_H
#define SUMI_EXPORT_PATCHES_H

#include "export/target.h"
#include "shader/cost/machine.h"

// They lie on a picture 1080 pixels high, which is square unless the surface has an aspect. If the
// surface reads positions or normals and names a mesh, they lie on that mesh, 1080 pixels across.
typedef struct {
    const manifest *manifest;
    const sumi_mesh *mesh; // or NULL
    sumi_mesh *loaded;     // that, unless it is the manifest's
    double *areas;         // of its triangles, each with all those before it
} patch_source;

// Free it even on failure.
bool patch_source_init(patch_source *self, const export_job *job);
void patch_source_free(patch_source *self);

// However many are taken, those from 0 up are spread evenly.
void patch_inputs(const patch_source *self, int number, patch_value inputs[INPUT_COUNT][4]);

#endif
