// The Unity export's material, textures and .meta files.
//
// Tables are written in Unity's own format, which no importer touches, so their floats arrive
// exactly. So are the images of parameters, whose mipmaps Unity would make differently.
#include "base/prefix.h"
#include "export/unity/unity.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static uint64_t hash_on(uint64_t hash, const char *text)
{
    for (; *text; text++) {
        hash = (hash ^ (uint8_t)*text) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29;
    }
    return hash;
}

// A file's GUID depends on its name alone, so that scenes keep their references from one export to
// the next. Users' projects hold these, so the rule never changes.
void unity_set_guid(dict *values, const char *key, const char *stem, const char *ending)
{
    uint64_t first = hash_on(hash_on(hash_on(1, "sumi/"), stem), ending);
    uint64_t second = hash_on(hash_on(~first, stem), ending);
    dict_print(values, key, "%016" PRIx64 "%016" PRIx64, first, second);
}

static bool add_meta(const export_job *job, const unity_file *file, dict *values)
{
    buffer text = {0};
    unity_set_guid(values, "guid", file->stem, file->ending);
    dict_set(values, "importer", file->importer);
    put_template_file(&text, "export/unity/meta.yaml", values);
    return export_text(job, &text, "%s%s.meta", file->stem, file->ending);
}

bool unity_add_file(const export_job *job, const unity_file *file, dict *values)
{
    buffer text = {0};
    // Visual Studio on a Japanese Windows takes a file without a byte order mark for Shift-JIS.
    if (strcmp(strrchr(file->ending, '.'), ".cs") == 0)
        buffer_put(&text, BYTE_ORDER_MARK);
    put_template_file(&text, file->source, values);
    return export_text(job, &text, "%s%s", file->stem, file->ending) && add_meta(job, file, values);
}

static bool is_native(const shader_texture *texture)
{
    return texture->kind == TEXTURE_TABLE || unity_is_ordinary(texture);
}

typedef struct {
    char text[sizeof(identifier) + sizeof "..asset"];
} file_ending;

static file_ending ending_of(const shader_texture *texture)
{
    file_ending ending;
    snprintf(ending.text, sizeof ending.text, ".%s.%s", texture->word.text,
             is_native(texture) ? "asset" : "png");
    return ending;
}

void unity_describe_assets(const export_job *job)
{
    const shader *printed = &job->manifest->shader;
    unity_set_guid(job->values, "shader_guid", job->name, ".shader");
    unity_set_guid(job->values, "brush_guid", job->name, ".brush.shader");
    unity_set_guid(job->values, "drawing_guid", job->name, ".texture.shader");
    unity_set_guid(job->values, "material_guid", job->name, ".mat");
    dict_flag(job->values, "owns_textures", false);
    dict_set(job->values, "material_name", dict_text(job->values, "quoted_name"));
    for (int i = 0; i < printed->textures.count; i++) {
        const shader_texture *texture = &printed->textures.items[i];
        dict *item = dict_item(job->values, "textures", i);
        unity_set_guid(item, "guid", job->name, ending_of(texture).text);
        dict_flag(item, "native", is_native(texture));
        if (!texture->parameter && !is_map_slot(texture))
            dict_flag(job->values, "owns_textures", true);
    }
}

static void put_hex(buffer *out, const uint8_t *bytes, size_t count)
{
    static const char DIGITS[] = "0123456789abcdef";
    for (size_t i = 0; i < count; i++)
        buffer_add(out, (char[]){DIGITS[bytes[i] >> 4], DIGITS[bytes[i] & 15]}, 2);
}

static void put_unpremultiplied(buffer *out, texture_level level)
{
    for (size_t at = 0; at < level_size(level); at += 4) {
        uint8_t texel[4];
        memcpy(texel, level.bytes + at, sizeof texel);
        for (int c = 0; c < 3 && texel[3]; c++)
            texel[c] = (uint8_t)((texel[c] * 255 + texel[3] / 2) / texel[3]);
        put_hex(out, texel, sizeof texel);
    }
}

// An image has straight alpha, like the textures that may replace it.
static void put_levels(buffer *out, const shader_texture *texture)
{
    texture_level first = shader_texels(texture, 0);
    if (texture->picture)
        first.bytes = (const uint8_t *)texture->picture->raw.texels;
    put_hex(out, first.bytes, level_size(first));
    for (int level = 1; level < shader_level_count(texture); level++) {
        texture_level next = shader_texels(texture, level);
        if (texture->picture && texture->picture->is_data)
            put_hex(out, next.bytes, level_size(next));
        else
            put_unpremultiplied(out, next);
    }
}

static bool add_native_texture(const export_job *job, const shader_texture *texture, dict *item)
{
    buffer *data = dict_buffer(item, "data");
    put_levels(data, texture);
    dict_print(item, "size", "%zu", data->size / 2);
    dict_print(item, "levels", "%d", shader_level_count(texture));
    dict_print(item, "asset_name", "%s.%s", job->name, texture->word.text);
    put_quoted(dict_buffer(item, "quoted_name"), dict_text(item, "asset_name"));

    file_ending ending = ending_of(texture);
    unity_file file = {.stem = job->name,
                       .ending = ending.text,
                       .source = "export/unity/texture.yaml",
                       .importer = "export/unity/importers/texture.yaml"};
    return unity_add_file(job, &file, item);
}

static bool add_png(const export_job *job, const shader_texture *texture, dict *item)
{
    file_ending ending = ending_of(texture);
    unity_file file = {
        .stem = job->name, .ending = ending.text, .importer = "export/unity/importers/png.yaml"};
    buffer png = {0};
    bool done = texture_png(texture, &png, job->error) &&
                export_bytes(job, &png, "%s%s", file.stem, file.ending) &&
                add_meta(job, &file, item);
    buffer_free(&png);
    return done;
}

static bool add_texture(const export_job *job, const shader_texture *texture, dict *item)
{
    return (is_native(texture) ? add_native_texture : add_png)(job, texture, item);
}

// It holds none of the parameters, so they are the defaults in the shader's Properties.
bool unity_add_material(const export_job *job)
{
    unity_file file = {.stem = job->name,
                       .ending = ".mat",
                       .source = "export/unity/material.yaml",
                       .importer = "export/unity/importers/material.yaml"};
    return export_each_texture(job, add_texture) && unity_add_file(job, &file, job->values) &&
           unity_add_looks(job);
}
