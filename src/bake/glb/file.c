// From the new document to the bytes of a .glb.
#include "bake/glb/writer.h"
#include "mesh/gltf/open.h"

#include <string.h>

#define LIST_HAS(list, name) list_has((list), COUNT_OF(list), (name))

static bool list_has(const char *const *list, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (strcmp(list[i], name) == 0)
            return true;
    return false;
}

// Any other might refer to things by numbers that have changed.
static bool can_keep(const char *extension)
{
    static const char *const KEPT[] = {"EXT_mesh_gpu_instancing", "KHR_lights_punctual",
                                       "KHR_texture_transform", "KHR_xmp_json_ld"};
    return LIST_HAS(KEPT, extension) || (strstr(extension, "KHR_materials_") == extension &&
                                         strcmp(extension, "KHR_materials_variants") != 0);
}

static void note_lost_extensions(glb_writer *w)
{
    static const char *const DECODED[] = {"EXT_meshopt_compression", "EXT_texture_webp",
                                          "KHR_draco_mesh_compression", "KHR_mesh_quantization"};
    const json_t *used = member(w->from->root, "extensionsUsed");
    for (size_t i = 0; i < json_array_size(used); i++) {
        const char *name = json_string_value(json_array_get(used, i));
        if (name && !can_keep(name) && !LIST_HAS(DECODED, name))
            glb_note(w, "the extension %s of '%s' is left out", name, w->mesh->name);
    }
}

static bool is_forbidden(const char *key, const json_t *value)
{
    if (strcmp(key, "extensions") == 0)
        return !json_object_size(value);
    if (strcmp(key, "name") == 0)
        return !json_is_string(value);
    return json_is_array(value) && !json_array_size(value);
}

// Drops the extensions that cannot be kept, and members that glTF forbids. The names of the
// other extensions become the keys of `used`.
static void tidy(glb_writer *w, json_t *value, bool of_extensions, json_t *used)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        tidy(w, json_array_get(value, i), false, used);
    const char *key;
    json_t *inner;
    void *next;
    json_object_foreach_safe(value, next, key, inner)
    {
        bool kept = !of_extensions || can_keep(key);
        if (of_extensions && kept)
            gltf_set(&w->to, used, key, json_true());
        if (kept && strcmp(key, "extras") != 0)
            tidy(w, inner, strcmp(key, "extensions") == 0, used);
        if (!kept || is_forbidden(key, inner))
            json_object_del(value, key);
    }
}

static void list_extensions(glb_writer *w)
{
    json_t *used = json_object(), *value;
    const char *name;
    tidy(w, w->to.root, false, used);
    json_object_foreach (used, name, value) {
        gltf_append(&w->to, w->to.root, "extensionsUsed", json_string(name));
        if (strcmp(name, "EXT_mesh_gpu_instancing") == 0 &&
            gltf_lists(member(w->from->root, "extensionsRequired"), name))
            gltf_append(&w->to, w->to.root, "extensionsRequired", json_string(name));
    }
    json_decref(used);
}

static size_t padded(size_t size)
{
    return (size + 3) / 4 * 4;
}

// All go into one buffer. Returns its size.
static size_t place_views(gltf_document *file)
{
    size_t size = 0;
    for (int i = 0; i < file->views.count; i++) {
        json_t *view = item_of(file, "bufferViews", i);
        gltf_set(file, view, "buffer", json_integer(0));
        gltf_set(file, view, "byteOffset", json_integer((json_int_t)size));
        gltf_set(file, view, "byteLength", json_integer((json_int_t)file->views.items[i].size));
        size += padded(file->views.items[i].size);
    }
    gltf_append(file, file->root, "buffers", json_pack("{s:I}", "byteLength", (json_int_t)size));
    return size;
}

static int add_text(const char *text, size_t size, void *out)
{
    buffer_add(out, text, size);
    return 0;
}

static void add_word(buffer *out, size_t number)
{
    buffer_add(out, &(uint32_t){(uint32_t)number}, sizeof(uint32_t));
}

static void add_padded(buffer *out, const void *bytes, size_t size, const char *padding)
{
    buffer_add(out, bytes, size);
    buffer_add(out, padding, padded(size) - size);
}

bool glb_finish(glb_writer *w, buffer *file)
{
    note_lost_extensions(w);
    list_extensions(w);
    size_t binary = place_views(&w->to);
    buffer json = {0};
    bool ok = !w->to.failed && json_dump_callback(w->to.root, add_text, &json,
                                                  JSON_COMPACT | JSON_REAL_PRECISION(15)) == 0;
    uint64_t total = (uint64_t)GLB_HEADER + 2ULL * GLB_CHUNK_HEADER + padded(json.size) + binary;
    if (ok && total <= UINT32_MAX) {
        buffer_put(file, "glTF");
        add_word(file, 2);
        add_word(file, (size_t)total);
        add_word(file, padded(json.size));
        buffer_put(file, "JSON");
        add_padded(file, buffer_text(&json), json.size, "   ");
        add_word(file, binary);
        buffer_add(file, "BIN", 4);
        for (const byte_span *view = w->to.views.items; view < array_end(&w->to.views); view++)
            add_padded(file, view->bytes, view->size, "\0\0");
    }
    buffers_release(file, &json);
    if (!ok || file->failed)
        return fail_memory(w->error);
    return total <= UINT32_MAX ||
           fail_as(w->error, SUMI_ERROR_LIMIT, "a .glb holds 4 GiB at most: give a smaller size");
}
