// A look is one distinct material and set of parts, as far as a surface can tell them apart. The
// CPU compiles the surface for each, and an engine has a material for each.
#ifndef SUMI_MESH_LOOKS_H
#define SUMI_MESH_LOOKS_H

#include "mesh/mesh.h"
#include "surface/surface.h"

// What a surface asks of the mesh that it is drawn on.
typedef struct {
    bool original;
    ARRAY(const char *) parts;
} model_needs;

// For builders. NULL if the surface has failed.
model_needs *model_needs_of(sumi_surface *s);
// Whether compiling it takes compile_options.mesh.
bool surface_reads_model(const sumi_surface *s);
bool surface_shows_original(const sumi_surface *s);

// A zeroed one has a single look, that of no mesh.
typedef struct {
    const sumi_mesh *mesh; // NULL if the surface reads none
    double created;        // of that mesh, since a later one may have its address
    ARRAY(int) sections;   // the first of each look
    int *of_section;       // each section's look
} look_list;

// Finds the looks, and reads the textures if the surface shows them. `mesh` may be NULL.
bool looks_find(sumi_surface *s, const sumi_mesh *mesh, look_list *out, sumi_error *error);
// Whether looks_find would give the same, for a surface that has not changed.
bool looks_fit(const look_list *looks, const sumi_surface *s, const sumi_mesh *mesh);
void looks_free(look_list *looks);

static inline int look_count(const look_list *looks)
{
    return looks->mesh ? looks->sections.count : 1;
}

#endif
