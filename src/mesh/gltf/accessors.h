// The typed arrays of a document.
#ifndef SUMI_MESH_GLTF_ACCESSORS_H
#define SUMI_MESH_GLTF_ACCESSORS_H

#include "mesh/gltf/document.h"

typedef enum {
    GLTF_INT8 = 5120,
    GLTF_UINT8,
    GLTF_INT16,
    GLTF_UINT16,
    GLTF_UINT32 = 5125,
    GLTF_FLOAT,
} gltf_component;

// Free `values`, also after a failure.
typedef struct {
    float *values; // `width` for each element
    int count, width;
} gltf_numbers;

static inline float *gltf_element(const gltf_numbers *numbers, size_t index)
{
    return numbers->values + index * (size_t)numbers->width;
}

// Reads an accessor of any type, sparse or not. Normalised whole numbers become fractions.
bool gltf_read_numbers(const gltf_document *file, const json_t *index, gltf_numbers *out,
                       sumi_error *error);
// Reads a member of `attributes`, which must have at least that width and, unless `count` is 0,
// that many elements. If there is no such member, `out->values` is NULL.
bool gltf_read_attribute(const gltf_document *file, const json_t *attributes, const char *name,
                         int width, int count, gltf_numbers *out, sumi_error *error);
// Free `*indices`, also after a failure.
bool gltf_read_indices(const gltf_document *file, const json_t *index, uint32_t **indices,
                       int *count, sumi_error *error);

typedef struct {
    gltf_component component;
    int count, width;
    bool normalized;
} gltf_shape;

// Adds an accessor with a view of its own, and sets that member of `holder` to its index. Returns
// its zeroed memory for the caller to fill, or NULL when memory runs out.
void *gltf_add_accessor(gltf_document *file, json_t *holder, const char *key, gltf_shape shape);

static inline float *gltf_add_floats(gltf_document *file, json_t *holder, const char *key,
                                     int count, int width)
{
    return gltf_add_accessor(file, holder, key, (gltf_shape){GLTF_FLOAT, count, width, false});
}

#endif
