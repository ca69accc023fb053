// A glTF 2 file in memory: its JSON, and the bytes of each buffer view. Every model becomes one,
// whatever its format, and a .glb is written from one.
//
// An error's message finishes the sentence "cannot read the model 'name': ...".
#ifndef SUMI_MESH_GLTF_DOCUMENT_H
#define SUMI_MESH_GLTF_DOCUMENT_H

#include "base/array.h"
#include "base/buffer.h"

#include <jansson.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
} byte_span;

typedef struct {
    json_t *root;
    ARRAY(byte_span) views; // one for each of the root's "bufferViews"
    ARRAY(void *) blocks;   // the memory that they lie in
    bool failed;            // memory ran out while something was added, so check once
    // Why its materials cannot be shown, though its geometry can; the code is 0 if they can.
    sumi_error material_fault;
} gltf_document;

void gltf_free(gltf_document *file);

// Reading. These take NULL, or a value of the wrong type, for one that is absent.

static inline json_t *member(const json_t *object, const char *key)
{
    return json_object_get(object, key);
}

json_t *gltf_extension(const json_t *object, const char *name);
double gltf_number(const json_t *object, const char *key, double otherwise);
const char *gltf_text(const json_t *object, const char *key); // "" if it is absent
// Overwrites as many of `numbers` as the member has.
void gltf_numbers_of(const json_t *object, const char *key, double *numbers, int count);
// A whole number from 0 up, or -1.
int gltf_index(const json_t *value);
// An object in one of the root's lists, such as "meshes"; or NULL with the error set.
json_t *gltf_item(const gltf_document *file, const char *list, const json_t *index,
                  sumi_error *error);
int gltf_count(const gltf_document *file, const char *list);
// Whether a list of strings has this one.
bool gltf_lists(const json_t *list, const char *text);

// Building. These take over the value, which is NULL if memory ran out in making it.

void gltf_set(gltf_document *file, json_t *object, const char *key, json_t *value);
// Adds to the end of a member, which it makes if need be. Returns the position there.
int gltf_append(gltf_document *file, json_t *object, const char *key, json_t *value);
// The member, which it makes if need be.
json_t *gltf_object(gltf_document *file, json_t *object, const char *key);
json_t *gltf_list_of(const double *numbers, int count);
// Makes text valid for JSON, by putting a question mark for each byte that is not UTF-8.
void gltf_mend_text(char *text);

// Memory that lasts as long as the document. It is zeroed; NULL when memory runs out.
void *gltf_allocate(gltf_document *file, size_t size);
// Moves the contents of a buffer there, and leaves it empty.
byte_span gltf_keep(gltf_document *file, buffer *contents);
// Adds a view of bytes that last as long as the document, and returns its index.
int gltf_add_view(gltf_document *file, byte_span bytes);

#endif
