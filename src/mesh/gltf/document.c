#include "mesh/gltf/document.h"

#include "base/utf8.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

void gltf_free(gltf_document *file)
{
    json_decref(file->root);
    for (int i = 0; i < file->blocks.count; i++)
        free(file->blocks.items[i]);
    free(file->blocks.items);
    free(file->views.items);
    *file = (gltf_document){0};
}

json_t *gltf_extension(const json_t *object, const char *name)
{
    return member(member(object, "extensions"), name);
}

double gltf_number(const json_t *object, const char *key, double otherwise)
{
    const json_t *value = member(object, key);
    return json_is_number(value) ? json_number_value(value) : otherwise;
}

const char *gltf_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(member(object, key));
    return text ? text : "";
}

void gltf_numbers_of(const json_t *object, const char *key, double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        const json_t *value = json_array_get(member(object, key), (size_t)i);
        numbers[i] = json_is_number(value) ? json_number_value(value) : numbers[i];
    }
}

int gltf_index(const json_t *value)
{
    double number = json_is_number(value) ? json_number_value(value) : -1;
    return number >= 0 && number <= INT_MAX && number == (int)number ? (int)number : -1;
}

json_t *gltf_item(const gltf_document *file, const char *list, const json_t *index,
                  sumi_error *error)
{
    int at = gltf_index(index);
    json_t *item = at < 0 ? NULL : json_array_get(member(file->root, list), (size_t)at);
    if (json_is_object(item))
        return item;
    if (at < 0)
        fail(error, "an index into \"%s\" is missing, or is not a whole number", list);
    else
        fail(error, "it refers to %s[%d], which it does not have", list, at);
    return NULL;
}

int gltf_count(const gltf_document *file, const char *list)
{
    return (int)json_array_size(member(file->root, list));
}

bool gltf_lists(const json_t *list, const char *text)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *item = json_string_value(json_array_get(list, i));
        if (item && strcmp(item, text) == 0)
            return true;
    }
    return false;
}

void gltf_set(gltf_document *file, json_t *object, const char *key, json_t *value)
{
    file->failed |= json_object_set_new(object, key, value) != 0;
}

int gltf_append(gltf_document *file, json_t *object, const char *key, json_t *value)
{
    if (!json_is_array(member(object, key)))
        gltf_set(file, object, key, json_array());
    json_t *list = member(object, key);
    int position = (int)json_array_size(list);
    file->failed |= json_array_append_new(list, value) != 0;
    return position;
}

json_t *gltf_object(gltf_document *file, json_t *object, const char *key)
{
    if (!json_is_object(member(object, key)))
        gltf_set(file, object, key, json_object());
    return member(object, key);
}

json_t *gltf_list_of(const double *numbers, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        // JSON has no way to write other numbers than finite ones.
        if (json_array_append_new(list, json_real(isfinite(numbers[i]) ? numbers[i] : 0)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

void gltf_mend_text(char *text)
{
    while (*(text += utf8_valid_length(text)))
        *text = '?';
}

static void *keep_block(gltf_document *file, void *block)
{
    if (block && array_push(&file->blocks, block))
        return block;
    free(block);
    file->failed = true;
    return NULL;
}

void *gltf_allocate(gltf_document *file, size_t size)
{
    return keep_block(file, calloc(size ? size : 1, 1));
}

byte_span gltf_keep(gltf_document *file, buffer *contents)
{
    buffer kept = *contents;
    *contents = (buffer){0};
    file->failed |= kept.failed;
    return kept.bytes && keep_block(file, kept.bytes)
               ? (byte_span){(const uint8_t *)kept.bytes, kept.size}
               : (byte_span){0};
}

int gltf_add_view(gltf_document *file, byte_span bytes)
{
    file->failed |= !array_push(&file->views, bytes);
    return gltf_append(file, file->root, "bufferViews", json_object());
}
