// A document as a mesh, and what ties the two together.
#ifndef SUMI_MESH_GLTF_MODEL_H
#define SUMI_MESH_GLTF_MODEL_H

#include "mesh/gltf/document.h"
#include "mesh/mesh.h"
#include "mesh/placement.h"

// How a material's primitives get the mesh's two sets of UVs.
typedef struct {
    // What turns the first set, as it is stored, into that of the model before it was packed.
    double scale[2], offset[2];
    int second_set; // the number of the TEXCOORD; 0 if its maps use none but the first
    bool stated;    // one of its maps says what the first set has been through
} gltf_uv_rule;

// Where a section came from. Its node is the document's node of the same number.
typedef struct {
    int primitive, instance;
    bool mirrored; // each triangle's last two corners were swapped
    int first_dropped, dropped_count;
} gltf_origin;

// A mesh that was read from a file keeps this.
typedef struct gltf_model {
    gltf_document file;
    bool as_stored; // its skins do not pose it

    // The mesh has the document's materials, and then the default. This has one for each of them.
    ARRAY(gltf_uv_rule) uv_rules;
    ARRAY(gltf_origin) origins; // one for each section
    ARRAY(int) dropped; // the numbers, in their primitives, of triangles that have collapsed
} gltf_model;

void gltf_model_destroy(gltf_model *model);

// Each adds to a mesh that is named by the model's path, and has the model as its `source`.
bool gltf_read_materials(sumi_mesh *mesh, sumi_error *error);
bool gltf_read_scene(sumi_mesh *mesh, sumi_error *error);

// The image of one of the document's "textures", or NULL with the error set.
const json_t *gltf_image_of(const gltf_document *file, const json_t *texture, sumi_error *error);
// Says where an image's bytes are to be found. What that takes comes from `memory`.
bool gltf_locate_image(const sumi_mesh *mesh, const json_t *picture, arena *memory,
                       texture_source *source, sumi_error *error);

#endif
