#include "mesh/gltf/draco/decoder.h"

#include <cstring>
#include <draco/compression/decode.h>

struct draco_mesh : draco::Mesh {
};

draco_decoding draco_decode(const void *bytes, size_t size)
try {
    draco::DecoderBuffer input;
    input.Init(static_cast<const char *>(bytes), size);
    auto mesh = std::make_unique<draco_mesh>();
    if (!draco::Decoder().DecodeBufferToGeometry(&input, mesh.get()).ok())
        return {};
    int vertices = static_cast<int>(mesh->num_points());
    int triangles = static_cast<int>(mesh->num_faces());
    return {mesh.release(), vertices, triangles};
} catch (const std::exception &) {
    return {};
}

void draco_destroy(draco_mesh *mesh)
{
    delete mesh;
}

void draco_copy_indices(const draco_mesh *mesh, uint32_t *indices)
{
    for (draco::FaceIndex face(0); face < mesh->num_faces(); ++face)
        for (draco::PointIndex corner : mesh->face(face))
            *indices++ = corner.value();
}

draco_format draco_attribute_format(const draco_mesh *mesh, int id)
{
    const draco::PointAttribute *attribute = mesh->GetAttributeByUniqueId(id);
    if (!attribute || attribute->num_components() < 1 || attribute->num_components() > 4)
        return {};
    int width = attribute->num_components();
    switch (attribute->data_type()) {
    case draco::DT_INT8: return {5120, width};
    case draco::DT_UINT8: return {5121, width};
    case draco::DT_INT16: return {5122, width};
    case draco::DT_UINT16: return {5123, width};
    case draco::DT_UINT32: return {5125, width};
    case draco::DT_FLOAT32: return {5126, width};
    default: return {};
    }
}

void draco_copy_attribute(const draco_mesh *mesh, int id, void *values)
{
    const draco::PointAttribute *attribute = mesh->GetAttributeByUniqueId(id);
    size_t size = draco::DataTypeLength(attribute->data_type());
    size *= attribute->num_components();
    for (draco::PointIndex point(0); point < mesh->num_points(); ++point)
        if (attribute->mapped_index(point).value() < attribute->size())
            std::memcpy(static_cast<char *>(values) + size * point.value(),
                        attribute->GetAddressOfMappedIndex(point), size);
}
