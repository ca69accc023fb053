// Assimp and Draco. Without them a module still reads glTF 2, plain or packed by meshoptimizer.
#include "lacks.h"
#include "mesh/assimp/assimp.h"
#include "mesh/gltf/draco/decoder.h"

bool assimp_open(gltf_document *file, const model_file *from, sumi_error *error)
{
    (void)file, (void)from;
    host_lacks();
    return fail_as(error, SUMI_ERROR_UNSUPPORTED, "this module leaves out OBJ, FBX and glTF 1");
}

draco_decoding draco_decode(const void *bytes, size_t size)
{
    (void)bytes, (void)size;
    host_lacks();
    return (draco_decoding){0};
}

void draco_destroy(draco_mesh *mesh)
{
    (void)mesh;
}

// With no mesh decoded, the rest are never called.

// NOLINTNEXTLINE(readability-non-const-parameter): the signature is decoder.h's
void draco_copy_indices(const draco_mesh *mesh, uint32_t *indices)
{
    (void)mesh, (void)indices;
}

draco_format draco_attribute_format(const draco_mesh *mesh, int id)
{
    (void)mesh, (void)id;
    return (draco_format){0};
}

void draco_copy_attribute(const draco_mesh *mesh, int id, void *values)
{
    (void)mesh, (void)id, (void)values;
}
