#include "mesh/gltf/open.h"

#include "base/base64.h"
#include "base/prefix.h"
#include "mesh/gltf/uri.h"
#include "os/path.h"

#include <stdlib.h>
#include <string.h>

#define MESHOPT "EXT_meshopt_compression"
#define DRACO "KHR_draco_mesh_compression"
#define DAMAGED "it is damaged, or not in the format that its name says"

// Lights and variants change nothing that is drawn.
static const char *const KNOWN_EXTENSIONS[] = {
    "EXT_mesh_gpu_instancing",
    "EXT_texture_webp",
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_materials_variants",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
#ifdef SUMI_MESHOPT
    MESHOPT,
#endif
#ifdef SUMI_DRACO
    DRACO,
#endif
};

typedef struct {
    gltf_document *file;
    const char *path;
    file_access *access;
    byte_span binary;   // a .glb's own buffer
    byte_span *buffers; // each is read when it is first needed
    sumi_error *error;
} opener;

static uint32_t word_at(byte_span bytes, size_t at)
{
    uint32_t word = 0;
    if (at <= bytes.size && bytes.size - at >= sizeof word)
        memcpy(&word, bytes.bytes + at, sizeof word);
    return word;
}

static bool is_glb(byte_span bytes)
{
    return bytes.size >= 4 && memcmp(bytes.bytes, "glTF", 4) == 0;
}

static bool find_chunks(byte_span whole, byte_span *json, byte_span *binary, sumi_error *error)
{
    *json = (byte_span){0};
    for (size_t at = GLB_HEADER; at + GLB_CHUNK_HEADER <= whole.size && !binary->bytes;) {
        const uint8_t *kind = whole.bytes + at + 4;
        byte_span chunk = {kind + 4, word_at(whole, at)};
        if (chunk.size > whole.size - at - GLB_CHUNK_HEADER)
            return fail(error, "it is damaged: it has been cut short");
        if (memcmp(kind, "JSON", 4) == 0)
            *json = chunk;
        else if (memcmp(kind, "BIN", 4) == 0)
            *binary = chunk;
        at += GLB_CHUNK_HEADER + chunk.size;
    }
    return json->bytes || fail(error, DAMAGED);
}

// Exporters pad it with zeros, start it with a byte order mark, and write names in old encodings.
static bool parse(gltf_document *file, byte_span json, sumi_error *error)
{
    buffer text = {0};
    buffer_add(&text, json.bytes ? (const void *)json.bytes : "", json.size);
    if (text.failed)
        return fail_memory(error);
    gltf_mend_text(text.bytes);
    const char *start = without_prefix(text.bytes, BYTE_ORDER_MARK);
    json_error_t cause;
    file->root = json_loads(start, JSON_ALLOW_NUL, &cause);
    if (!file->root && json_error_code(&cause) == json_error_numeric_overflow) // an id of 64 bits
        file->root = json_loads(start, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &cause);
    buffer_free(&text);
    if (!file->root && json_error_code(&cause) == json_error_out_of_memory)
        return fail_memory(error);
    if (!file->root)
        return fail(error, DAMAGED " (line %d of its JSON: %s)", cause.line, cause.text);
    return json_is_object(file->root) || fail(error, DAMAGED);
}

static bool is_version_1(const json_t *root)
{
    char first = *gltf_text(member(root, "asset"), "version");
    return first == '0' || first == '1' || (!first && json_is_object(member(root, "meshes")));
}

static bool is_known(const char *extension)
{
    for (int i = 0; i < COUNT_OF(KNOWN_EXTENSIONS); i++)
        if (strcmp(extension, KNOWN_EXTENSIONS[i]) == 0)
            return true;
    return false;
}

// One that concerns only materials stops no surface that covers them.
static bool check_extensions(gltf_document *file, sumi_error *error)
{
    const json_t *required = member(file->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (!name || is_known(name))
            continue;
        bool of_materials =
            strstr(name, "_materials_") || strstr(name, "_texture_") || strstr(name, "_technique");
        bool left_out = strcmp(name, MESHOPT) == 0 || strcmp(name, DRACO) == 0;
        fail_as(of_materials ? &file->material_fault : error, SUMI_ERROR_UNSUPPORTED,
                "it requires the extension %s, which %s", name,
                left_out ? "this build of sumi leaves out" : "sumi does not read");
        if (!of_materials)
            return false;
    }
    return true;
}

static bool read_uri(const opener *self, const char *uri, buffer *contents)
{
    if (uri_data(uri))
        return read_base64(contents, uri_data(uri)) ||
               fail(self->error, "the base64 text of a buffer is damaged");
    buffer name = {0}, path = {0};
    uri_to_path(&name, uri);
    path_beside(&path, self->path, buffer_text(&name));
    buffers_release(&path, &name);
    bool ok = path.failed ? fail_memory(self->error)
                          : files_read(self->access, buffer_text(&path), contents, self->error);
    buffer_free(&path);
    return ok;
}

static bool read_buffer(const opener *self, const json_t *index, byte_span *bytes)
{
    const json_t *described = gltf_item(self->file, "buffers", index, self->error);
    if (!described)
        return false;
    byte_span *known = &self->buffers[gltf_index(index)];
    const char *uri = gltf_text(described, "uri");
    if (!*uri && gltf_index(index) == 0)
        *known = self->binary;
    if (*uri && !known->bytes) {
        buffer contents = {0};
        bool ok = read_uri(self, uri, &contents);
        *known = gltf_keep(self->file, &contents);
        if (!ok)
            return false;
    }
    *bytes = *known;
    return !self->file->failed || fail_memory(self->error);
}

// `place` has a "buffer", a "byteLength" and perhaps a "byteOffset".
static bool find_bytes(const opener *self, const json_t *place, byte_span *bytes)
{
    byte_span whole = {0};
    if (!read_buffer(self, member(place, "buffer"), &whole))
        return false;
    double offset = gltf_number(place, "byteOffset", 0),
           size = gltf_number(place, "byteLength", -1);
    if (!whole.bytes || offset < 0 || size < 0 || offset + size > (double)whole.size)
        return fail(self->error, "buffers[%d] has %zu bytes, and a view of it does not fit in them",
                    gltf_index(member(place, "buffer")), whole.size);
    *bytes = (byte_span){whole.bytes + (size_t)offset, (size_t)size};
    return true;
}

static bool read_view(const opener *self, const json_t *view, byte_span *bytes)
{
#ifdef SUMI_MESHOPT
    const json_t *how = gltf_extension(view, MESHOPT);
    if (how)
        return find_bytes(self, how, bytes) && meshopt_expand(self->file, how, bytes, self->error);
#endif
    return find_bytes(self, view, bytes);
}

static bool read_views(opener *self)
{
    gltf_document *file = self->file;
    int count = gltf_count(file, "bufferViews");
    self->buffers = gltf_allocate(file, sizeof(byte_span) * (size_t)gltf_count(file, "buffers"));
    if (!self->buffers || !array_reserve(&file->views, count))
        return fail_memory(self->error);
    const json_t *views = member(file->root, "bufferViews");
    for (int i = 0; i < count; i++)
        if (!read_view(self, json_array_get(views, (size_t)i), &file->views.items[i]))
            return false;
    file->views.count = count;
    json_object_del(file->root, "buffers"); // their base64 text may be most of the file
#ifdef SUMI_DRACO
    return draco_expand(file, self->error);
#else
    return true;
#endif
}

gltf_opening gltf_open(gltf_document *file, buffer *contents, const char *path, file_access *access,
                       sumi_error *error)
{
    opener self = {.file = file, .path = path, .access = access, .error = error};
    byte_span whole = {(const uint8_t *)contents->bytes, contents->size}, json = whole;
    if (is_glb(whole) && word_at(whole, 4) == 1)
        return GLTF_VERSION_1;
    if ((is_glb(whole) && !find_chunks(whole, &json, &self.binary, error)) ||
        !parse(file, json, error))
        return GLTF_FAILED;
    if (is_version_1(file->root)) {
        gltf_free(file);
        return GLTF_VERSION_1;
    }
    if (self.binary.bytes)
        gltf_keep(file, contents);
    buffer_free(contents);
    bool ok =
        (!file->failed || fail_memory(error)) && check_extensions(file, error) && read_views(&self);
    return ok ? GLTF_OPENED : GLTF_FAILED;
}
