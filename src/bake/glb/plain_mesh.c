// A document for a mesh that is built in, or was made from arrays.
#include "bake/glb/writer.h"

#include <stdlib.h>
#include <string.h>

static void add_vertices(gltf_document *file, const sumi_mesh *mesh, json_t *attributes)
{
    int count = mesh->vertices.count;
    float *positions = gltf_add_floats(file, attributes, "POSITION", count, 3);
    float *normals = gltf_add_floats(file, attributes, "NORMAL", count, 3);
    float *uvs = mesh->has_uvs ? gltf_add_floats(file, attributes, "TEXCOORD_0", count, 2) : NULL;
    for (size_t i = 0; !file->failed && i < (size_t)count; i++) {
        const mesh_vertex *vertex = &mesh->vertices.items[i];
        memcpy(positions + 3 * i, vertex->position, sizeof vertex->position);
        memcpy(normals + 3 * i, vertex->normal, sizeof vertex->normal);
        if (uvs)
            memcpy(uvs + 2 * i, (float[]){vertex->uv[0], 1 - vertex->uv[1]}, sizeof vertex->uv);
    }
}

gltf_model *glb_model_of(const sumi_mesh *mesh)
{
    gltf_model *model = calloc(1, sizeof *model);
    if (!model)
        return NULL;
    gltf_document *file = &model->file;
    file->root = json_pack("{s:[{s:i, s:s}], s:[{s:[{}]}]}", "nodes", "mesh", 0, "name", mesh->name,
                           "meshes", "primitives");
    json_t *primitive = json_array_get(member(item_of(file, "meshes", 0), "primitives"), 0);
    add_vertices(file, mesh, gltf_object(file, primitive, "attributes"));
    uint32_t *indices = gltf_add_accessor(file, primitive, "indices",
                                          (gltf_shape){GLTF_UINT32, 3 * mesh->triangles.count, 1});
    if (indices && array_push(&model->uv_rules, (gltf_uv_rule){.scale = {1, 1}}) &&
        array_push(&model->origins, (gltf_origin){0})) {
        memcpy(indices, mesh->triangles.items,
               (size_t)mesh->triangles.count * sizeof(mesh_triangle));
        return model;
    }
    gltf_model_destroy(model);
    return NULL;
}
