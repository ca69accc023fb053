#include "mesh/gltf/accessors.h"

#include "base/limits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDEST = 16 };

static const char *const TYPES[WIDEST + 1] = {
    [1] = "SCALAR", [2] = "VEC2", [3] = "VEC3", [4] = "VEC4", [WIDEST] = "MAT4"};

// 0 if it is not one of glTF's.
static size_t size_of(gltf_component component)
{
    switch (component) {
    case GLTF_INT8:
    case GLTF_UINT8: return 1;
    case GLTF_INT16:
    case GLTF_UINT16: return 2;
    case GLTF_UINT32:
    case GLTF_FLOAT: return 4;
    }
    return 0;
}

static double component_at(const uint8_t *bytes, gltf_shape shape)
{
    union {
        int8_t i8;
        uint8_t u8;
        int16_t i16;
        uint16_t u16;
        uint32_t u32;
        float real;
    } value = {0};
    memcpy(&value, bytes, size_of(shape.component));
    switch (shape.component) {
    case GLTF_INT8: return shape.normalized ? fmax(value.i8 / 127.0, -1) : value.i8;
    case GLTF_UINT8: return shape.normalized ? value.u8 / 255.0 : value.u8;
    case GLTF_INT16: return shape.normalized ? fmax(value.i16 / 32767.0, -1) : value.i16;
    case GLTF_UINT16: return shape.normalized ? value.u16 / 65535.0 : value.u16;
    case GLTF_UINT32: return value.u32;
    case GLTF_FLOAT: break;
    }
    return value.real;
}

// Elements that are known to lie within their view.
typedef struct {
    gltf_shape shape;
    const uint8_t *bytes;
    size_t stride;
} elements;

// `place` has a "bufferView" and perhaps a "byteOffset".
static bool find_elements(const gltf_document *file, const json_t *place, gltf_shape shape,
                          elements *found, sumi_error *error)
{
    const json_t *view = gltf_item(file, "bufferViews", member(place, "bufferView"), error);
    if (!view)
        return false;
    int index = gltf_index(member(place, "bufferView"));
    byte_span span = file->views.items[index];
    double size = (double)size_of(shape.component) * shape.width;
    double offset = gltf_number(place, "byteOffset", 0);
    double stride = fmax(gltf_number(view, "byteStride", 0), size);
    if (size == 0 || offset < 0 || stride > LIMIT_FILE_BYTES ||
        offset + stride * (shape.count - 1) + size > (double)span.size) {
        fail(error, "an accessor does not fit in bufferViews[%d]", index);
        return false;
    }
    *found = (elements){shape, span.bytes + (size_t)offset, (size_t)stride};
    return true;
}

// Four bytes for each component.
typedef struct {
    void *words;
    bool whole; // they are uint32_t, and not float
} destination;

static void copy_element(const elements *from, size_t index, destination to, size_t position)
{
    size_t width = (size_t)from->shape.width, size = size_of(from->shape.component);
    const uint8_t *bytes = from->bytes + index * from->stride;
    for (size_t i = 0; i < width; i++) {
        double value = component_at(bytes + i * size, from->shape);
        if (to.whole)
            ((uint32_t *)to.words)[position * width + i] = (uint32_t)(int64_t)value;
        else
            ((float *)to.words)[position * width + i] = (float)value;
    }
}

static bool copy_sparse(const gltf_document *file, const json_t *sparse, gltf_shape shape,
                        destination to, sumi_error *error)
{
    const json_t *where = member(sparse, "indices");
    gltf_shape changes = shape;
    changes.count = gltf_index(member(sparse, "count"));
    gltf_shape indices = {(gltf_component)gltf_index(member(where, "componentType")), changes.count,
                          1};
    elements places = {0}, values = {0};
    if (changes.count < 1)
        return true;
    if (!find_elements(file, where, indices, &places, error) ||
        !find_elements(file, member(sparse, "values"), changes, &values, error))
        return false;
    for (size_t i = 0; i < (size_t)changes.count; i++) {
        double position = component_at(places.bytes + i * places.stride, indices);
        if (!(position >= 0 && position < shape.count))
            return fail(error, "a sparse accessor changes an element that it does not have");
        copy_element(&values, i, to, (size_t)position);
    }
    return true;
}

static gltf_shape shape_of(const json_t *accessor)
{
    gltf_shape shape = {.component = (gltf_component)gltf_index(member(accessor, "componentType")),
                        .count = gltf_index(member(accessor, "count")),
                        .normalized = json_is_true(member(accessor, "normalized"))};
    for (int width = 1; width <= WIDEST; width++)
        if (TYPES[width] && strcmp(TYPES[width], gltf_text(accessor, "type")) == 0)
            shape.width = width;
    return shape;
}

static bool read_accessor(const gltf_document *file, const json_t *index, gltf_shape *shape,
                          destination *to, sumi_error *error)
{
    const json_t *accessor = gltf_item(file, "accessors", index, error);
    if (!accessor)
        return false;
    *shape = shape_of(accessor);
    if (!size_of(shape->component) || !shape->width || shape->count < 0 ||
        (to->whole && (shape->component == GLTF_FLOAT || shape->width != 1)))
        return fail(error, "accessors[%d] has a wrong type or count", gltf_index(index));
    if (shape->count > 3 * LIMIT_TRIANGLES)
        return fail_as(error, SUMI_ERROR_LIMIT, "it is over the limit of %d triangles",
                       LIMIT_TRIANGLES);
    elements stored = {0};
    if (shape->count && member(accessor, "bufferView") &&
        !find_elements(file, accessor, *shape, &stored, error))
        return false;
    to->words = calloc((size_t)shape->count + 1, 4 * (size_t)shape->width);
    if (!to->words)
        return fail_memory(error);
    for (size_t i = 0; i < (size_t)stored.shape.count; i++)
        copy_element(&stored, i, *to, i);
    return copy_sparse(file, member(accessor, "sparse"), *shape, *to, error);
}

bool gltf_read_numbers(const gltf_document *file, const json_t *index, gltf_numbers *out,
                       sumi_error *error)
{
    gltf_shape shape = {0};
    destination to = {0};
    bool ok = read_accessor(file, index, &shape, &to, error);
    *out = (gltf_numbers){to.words, shape.count, shape.width};
    return ok;
}

bool gltf_read_attribute(const gltf_document *file, const json_t *attributes, const char *name,
                         int width, int count, gltf_numbers *out, sumi_error *error)
{
    *out = (gltf_numbers){0};
    if (!member(attributes, name))
        return true;
    if (!gltf_read_numbers(file, member(attributes, name), out, error))
        return false;
    if (out->width < width)
        return fail(error, "its %s has a width of %d, and not %d", name, out->width, width);
    return out->count >= count ||
           fail(error, "its %s has %d elements, and not %d", name, out->count, count);
}

bool gltf_read_indices(const gltf_document *file, const json_t *index, uint32_t **indices,
                       int *count, sumi_error *error)
{
    gltf_shape shape = {0};
    destination to = {.whole = true};
    bool ok = read_accessor(file, index, &shape, &to, error);
    *indices = to.words;
    *count = shape.count;
    return ok;
}

void *gltf_add_accessor(gltf_document *file, json_t *holder, const char *key, gltf_shape shape)
{
    size_t size = size_of(shape.component) * (size_t)shape.width * (size_t)shape.count;
    void *memory = gltf_allocate(file, size);
    json_t *accessor = json_pack(
        "{s:i, s:i, s:i, s:s}", "bufferView", gltf_add_view(file, (byte_span){memory, size}),
        "componentType", (int)shape.component, "count", shape.count, "type", TYPES[shape.width]);
    if (shape.normalized)
        gltf_set(file, accessor, "normalized", json_true());
    gltf_set(file, holder, key, json_integer(gltf_append(file, file->root, "accessors", accessor)));
    return file->failed ? NULL : memory;
}
