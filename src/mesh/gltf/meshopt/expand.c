// EXT_meshopt_compression. The library asserts what is checked here.
#include "base/limits.h"
#include "mesh/gltf/open.h"

#include <meshoptimizer.h>
#include <string.h>

typedef struct {
    uint8_t *bytes;
    size_t count, stride;
} expansion;

static bool says(const json_t *how, const char *key, const char *value)
{
    return strcmp(gltf_text(how, key), value) == 0;
}

static bool decode(const json_t *how, byte_span from, expansion to)
{
    bool indices = to.stride == 2 || to.stride == 4;
    if (says(how, "mode", "ATTRIBUTES") && to.stride % 4 == 0 && to.stride <= 256)
        return !meshopt_decodeVertexBuffer(to.bytes, to.count, to.stride, from.bytes, from.size);
    if (says(how, "mode", "TRIANGLES") && indices && to.count % 3 == 0)
        return !meshopt_decodeIndexBuffer(to.bytes, to.count, to.stride, from.bytes, from.size);
    return says(how, "mode", "INDICES") && indices &&
           !meshopt_decodeIndexSequence(to.bytes, to.count, to.stride, from.bytes, from.size);
}

static bool unfilter(const json_t *how, expansion data)
{
    if (says(how, "filter", "OCTAHEDRAL") && (data.stride == 4 || data.stride == 8))
        meshopt_decodeFilterOct(data.bytes, data.count, data.stride);
    else if (says(how, "filter", "QUATERNION") && data.stride == 8)
        meshopt_decodeFilterQuat(data.bytes, data.count, data.stride);
    else if (says(how, "filter", "EXPONENTIAL") && data.stride % 4 == 0)
        meshopt_decodeFilterExp(data.bytes, data.count, data.stride);
    else
        return says(how, "filter", "") || says(how, "filter", "NONE");
    return true;
}

bool meshopt_expand(gltf_document *file, const json_t *how, byte_span *bytes, sumi_error *error)
{
    int count = gltf_index(member(how, "count")), stride = gltf_index(member(how, "byteStride"));
    if (count < 1 || stride < 1 || (int64_t)count * stride > LIMIT_FILE_BYTES)
        return fail(error, "a view of EXT_meshopt_compression has a wrong count or stride");
    expansion to = {NULL, (size_t)count, (size_t)stride};
    to.bytes = gltf_allocate(file, to.count * to.stride);
    if (!to.bytes)
        return fail_memory(error);
    if (!decode(how, *bytes, to) || !unfilter(how, to))
        return fail(error, "its EXT_meshopt_compression data is damaged");
    *bytes = (byte_span){to.bytes, to.count * to.stride};
    return true;
}
