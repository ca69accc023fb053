// KHR_draco_mesh_compression.
#include "base/limits.h"
#include "mesh/gltf/accessors.h"
#include "mesh/gltf/draco/decoder.h"
#include "mesh/gltf/open.h"

#define DAMAGED "its KHR_draco_mesh_compression data is damaged"

static bool add_attribute(gltf_document *file, json_t *attributes, const char *name, int id,
                          const draco_decoding *decoded, sumi_error *error)
{
    draco_format format = draco_attribute_format(decoded->mesh, id);
    if (!format.component)
        return fail(error, DAMAGED ": it lacks %s", name);
    const json_t *described = gltf_item(file, "accessors", member(attributes, name), NULL);
    gltf_shape shape = {(gltf_component)format.component, decoded->vertex_count, format.width,
                        json_is_true(member(described, "normalized"))};
    void *values = gltf_add_accessor(file, attributes, name, shape);
    if (values)
        draco_copy_attribute(decoded->mesh, id, values);
    return values || fail_memory(error);
}

static bool add_accessors(gltf_document *file, json_t *primitive, const json_t *how,
                          const draco_decoding *decoded, sumi_error *error)
{
    if (decoded->triangle_count > LIMIT_TRIANGLES || decoded->vertex_count > 3 * LIMIT_TRIANGLES)
        return fail_as(error, SUMI_ERROR_LIMIT, "it is over the limit of %d triangles",
                       LIMIT_TRIANGLES);
    uint32_t *indices = gltf_add_accessor(
        file, primitive, "indices", (gltf_shape){GLTF_UINT32, 3 * decoded->triangle_count, 1});
    if (!indices)
        return fail_memory(error);
    draco_copy_indices(decoded->mesh, indices);
    json_object_del(primitive, "mode"); // a strip comes out as a list of triangles
    const char *name;
    json_t *id, *attributes = gltf_object(file, primitive, "attributes");
    json_object_foreach (member(how, "attributes"), name, id)
        if (!add_attribute(file, attributes, name, gltf_index(id), decoded, error))
            return false;
    return true;
}

static bool expand_primitive(gltf_document *file, json_t *primitive, sumi_error *error)
{
    const json_t *how = gltf_extension(primitive, "KHR_draco_mesh_compression");
    if (!how)
        return true;
    if (!gltf_item(file, "bufferViews", member(how, "bufferView"), error))
        return false;
    byte_span bytes = file->views.items[gltf_index(member(how, "bufferView"))];
    draco_decoding decoded = draco_decode(bytes.bytes, bytes.size);
    bool ok =
        decoded.mesh ? add_accessors(file, primitive, how, &decoded, error) : fail(error, DAMAGED);
    draco_destroy(decoded.mesh);
    return ok;
}

bool draco_expand(gltf_document *file, sumi_error *error)
{
    const json_t *meshes = member(file->root, "meshes");
    for (size_t i = 0; i < json_array_size(meshes); i++) {
        const json_t *primitives = member(json_array_get(meshes, i), "primitives");
        for (size_t k = 0; k < json_array_size(primitives); k++)
            if (!expand_primitive(file, json_array_get(primitives, k), error))
                return false;
    }
    return true;
}
