// The typed arrays of the new document.
#include "bake/glb/writer.h"

#include <string.h>

enum { ARRAY_BUFFER = 34962, ELEMENT_ARRAY_BUFFER, WIDEST = 16 };

void make_unit(float *numbers, int width)
{
    double squares = 0;
    for (int i = 0; i < width; i++)
        squares += (double)numbers[i] * numbers[i];
    for (int i = 0; i < width; i++)
        numbers[i] = isnormal(squares) ? (float)(numbers[i] / sqrt(squares)) : i == width - 1;
}

static json_t *newest(const gltf_document *file, const char *list)
{
    return item_of(file, list, gltf_count(file, list) - 1);
}

static void set_target(gltf_document *file, int target)
{
    gltf_set(file, newest(file, "bufferViews"), "target", json_integer(target));
}

static void add_bounds(gltf_document *file, const gltf_numbers *numbers)
{
    double low[WIDEST], high[WIDEST];
    for (int c = 0; c < numbers->width; c++) {
        low[c] = high[c] = numbers->values[c];
        for (size_t i = 1; i < (size_t)numbers->count; i++) {
            low[c] = fmin(low[c], gltf_element(numbers, i)[c]);
            high[c] = fmax(high[c], gltf_element(numbers, i)[c]);
        }
    }
    gltf_set(file, newest(file, "accessors"), "min", gltf_list_of(low, numbers->width));
    gltf_set(file, newest(file, "accessors"), "max", gltf_list_of(high, numbers->width));
}

// The first element always counts, since a sparse accessor must have one.
static bool is_listed(const gltf_numbers *numbers, size_t index)
{
    for (int c = 0; c < numbers->width; c++)
        if (gltf_element(numbers, index)[c] != 0)
            return true;
    return index == 0;
}

// The newest accessor, whose view is the newest too, keeps only its elements that are not zero.
static bool make_sparse(gltf_document *file, const gltf_numbers *numbers)
{
    size_t count = 0, size = sizeof(float) * (size_t)numbers->width;
    for (size_t i = 0; i < (size_t)numbers->count; i++)
        count += is_listed(numbers, i);
    uint32_t *indices =
        2 * count < (size_t)numbers->count ? gltf_allocate(file, count * sizeof *indices) : NULL;
    if (!indices)
        return false;
    for (size_t i = 0, at = 0; i < (size_t)numbers->count; i++)
        if (is_listed(numbers, i)) {
            memmove(gltf_element(numbers, at), gltf_element(numbers, i), size);
            indices[at++] = (uint32_t)i;
        }
    int values = file->views.count - 1;
    file->views.items[values].size = count * size;
    int places = gltf_add_view(file, (byte_span){(uint8_t *)indices, count * sizeof *indices});
    json_object_del(newest(file, "accessors"), "bufferView");
    gltf_set(file, newest(file, "accessors"), "sparse",
             json_pack("{s:i, s:{s:i, s:i}, s:{s:i}}", "count", (int)count, "indices", "bufferView",
                       places, "componentType", GLTF_UINT32, "values", "bufferView", values));
    return true;
}

void glb_add_numbers(glb_writer *w, json_t *holder, const char *key, const gltf_numbers *numbers,
                     unsigned flags)
{
    gltf_numbers kept = *numbers;
    kept.values = gltf_add_floats(&w->to, holder, key, numbers->count, numbers->width);
    if (!kept.values)
        return;
    for (size_t i = 0; i < (size_t)kept.count * (size_t)kept.width; i++)
        kept.values[i] = isfinite(numbers->values[i]) ? numbers->values[i] : 0;
    if (flags & WITH_BOUNDS && kept.count)
        add_bounds(&w->to, &kept);
    if (!(flags & MAYBE_SPARSE && make_sparse(&w->to, &kept)) && flags & AS_ATTRIBUTE)
        set_target(&w->to, ARRAY_BUFFER);
}

void glb_add_joints(glb_writer *w, json_t *holder, const char *key, const gltf_numbers *numbers)
{
    uint16_t *joints = gltf_add_accessor(&w->to, holder, key,
                                         (gltf_shape){GLTF_UINT16, numbers->count, numbers->width});
    for (size_t i = 0; joints && i < (size_t)numbers->count * (size_t)numbers->width; i++)
        joints[i] = (uint16_t)fminf(fmaxf(numbers->values[i], 0), UINT16_MAX);
    set_target(&w->to, ARRAY_BUFFER);
}

void glb_add_indices(glb_writer *w, json_t *primitive, const uint32_t *indices, int count,
                     int vertex_count)
{
    bool wide = vertex_count > UINT16_MAX;
    void *stored = gltf_add_accessor(&w->to, primitive, "indices",
                                     (gltf_shape){wide ? GLTF_UINT32 : GLTF_UINT16, count, 1});
    if (stored && wide)
        memcpy(stored, indices, (size_t)count * sizeof *indices);
    for (int i = 0; stored && !wide && i < count; i++)
        ((uint16_t *)stored)[i] = (uint16_t)indices[i];
    set_target(&w->to, ELEMENT_ARRAY_BUFFER);
}
