#include "picture.h"

#include "base/decimal.h"
#include "embedded.h"
#include "os/path.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool put_as_hex(buffer *out, const float *color)
{
    uint32_t bytes = 0;
    for (int k = 0; k < 4; k++) {
        double byte = round(255.0 * color[k]);
        if (!(byte >= 0 && byte <= 255 && (float)(byte / 255) == color[k]))
            return false;
        bytes = bytes << 8 | (uint32_t)byte;
    }
    bool opaque = color[3] == 1;
    buffer_print(out, "#%0*" PRIx32, opaque ? 6 : 8, opaque ? bytes >> 8 : bytes);
    return true;
}

void put_typed_value(buffer *out, const sumi_param_info *info)
{
    const sumi_array_desc *array = &info->array;
    int width = array->item == SUMI_PARAM_COLOR ? 4 : array->item == SUMI_PARAM_VEC2 ? 2 : 1;
    buffer_put(out, info->text ? info->text : "");
    for (int i = 0; i < array->length; i++) {
        const float *item = array->items + (size_t)i * width;
        buffer_put(out, i ? " " : "");
        if (array->item == SUMI_PARAM_COLOR && put_as_hex(out, item))
            continue;
        for (int k = 0; k < width; k++)
            buffer_print(out, "%s%s", k ? "," : "", decimal_of(item[k]).text);
    }
}

json_t *typed_json(const sumi_param_info *info)
{
    buffer text = {0};
    put_typed_value(&text, info);
    json_t *value = text.failed ? NULL : text_json(buffer_text(&text));
    buffer_free(&text);
    return value;
}

// An image goes by its file's name alone, since its folder is nobody else's business.
static json_t *value_json(const sumi_param_info *info)
{
    if (info->width)
        return info->width == 1 ? json_real(info->value[0])
                                : numbers_json(info->value, info->width);
    return is_typed(info) ? typed_json(info)
                          : text_json(path_file_name(info->text ? info->text : ""));
}

static json_t *parameter_json(const sumi_param_info *info)
{
    const char *stores = info->width ? "numbers" : is_typed(info) ? "text" : "image";
    json_t *item = json_pack("{so ss so ss si sb}", "name", text_json(info->name), "kind",
                             info->kind_name, "value", value_json(info), "stores", stores, "width",
                             info->width, "color", info->kind == SUMI_PARAM_COLOR);
    if (info->range.min < info->range.max) {
        add_field(&item, "min", json_real(info->range.min));
        add_field(&item, "max", json_real(info->range.max));
    }
    if (info->range.step > 0)
        add_field(&item, "step", json_real(info->range.step));
    if (info->labels)
        add_field(&item, "labels", texts_json(info->labels, info->label_count));
    return item;
}

const char *plain_kind(const sumi_plain_info *info)
{
    static const char *const KINDS[] = {[SUMI_PLAIN_STRING] = "plain-string",
                                        [SUMI_PLAIN_NUMBER] = "plain-number",
                                        [SUMI_PLAIN_BOOLEAN] = "plain-boolean"};
    return KINDS[info->type];
}

json_t *plain_json(const sumi_plain_info *info)
{
    return json_pack("{so ss so ss}", "name", text_json(info->name), "kind", plain_kind(info),
                     "value", text_json(info->initial), "stores", "text");
}

// Each parameter's uniform, by the parameter's name.
static json_t *uniform_names(const sumi_shader *shader)
{
    json_t *names = json_object();
    sumi_uniform_info info;
    for (int i = 0; sumi_shader_uniform(shader, i, &info); i++)
        if (info.parameter)
            add_field(&names, info.parameter, json_string(info.name));
    return names;
}

json_t *parameters_json(const sumi_surface *s, const sumi_shader *shader)
{
    json_t *uniforms = uniform_names(shader), *list = uniforms ? json_array() : NULL;
    sumi_param_info info;
    for (int i = 0; sumi_param_at(s, i, &info); i++) {
        json_t *item = parameter_json(&info), *uniform = json_object_get(uniforms, info.name);
        if (uniform)
            add_field(&item, "uniform", json_incref(uniform));
        add_item(&list, item);
    }
    json_decref(uniforms);
    return list;
}

// Names a texture or a mesh by its contents. `held` lists the keys of those that the page has.
// Returns whether this one is missing there, so that its data must be sent.
static bool add_key(json_t **object, uint64_t fingerprint, const char *held)
{
    char key[17];
    snprintf(key, sizeof key, "%016" PRIx64, fingerprint);
    add_field(object, "key", json_string(key));
    return !held || !strstr(held, key);
}

static uint64_t hash_on(uint64_t hash, const void *words, size_t size)
{
    for (size_t at = 0; words && at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const uint8_t *)words + at, sizeof word);
        hash = (hash + word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29;
    }
    return hash;
}

static uint64_t fingerprint_of(const sumi_texels *texels)
{
    uint64_t shape = (uint64_t)texels->stride << 32 | (uint64_t)texels->height;
    return hash_on(shape, texels->bytes, texels->stride * texels->height);
}

json_t *pixels_json(const sumi_pixels *pixels)
{
    size_t size = 0;
    sumi_png_encoder *encoder = sumi_png_encoder_create();
    const void *png = encoder ? sumi_png_encode(encoder, pixels, &size, NULL) : NULL;
    json_t *data = png ? base64_json(png, size) : NULL;
    sumi_png_encoder_destroy(encoder);
    return data;
}

// A PNG file has its top line first.
static json_t *png_json(const sumi_texels *texels)
{
    size_t stride = texels->stride;
    sumi_pixels upright = {calloc(texels->height, stride), texels->width, texels->height, stride};
    for (int y = 0; upright.rgba && y < texels->height; y++)
        memcpy(upright.rgba + y * stride,
               (const uint8_t *)texels->bytes + (texels->height - 1 - y) * stride, stride);
    json_t *data = upright.rgba ? pixels_json(&upright) : NULL;
    free(upright.rgba);
    return data;
}

static json_t *texture_json(const sumi_texture_info *info, const sumi_texels *texels,
                            const char *held)
{
    bool floats = info->format == SUMI_TEXELS_RGBA32F;
    const char *kind = floats ? "table" : info->sampled ? "sampled" : "raw";
    json_t *item =
        json_pack("{ss ss si si sb sb}", "name", info->name, "kind", kind, "width", info->width,
                  "height", info->height, "filtered", info->filtered, "clamp", !info->repeats);
    if (info->is_data)
        add_field(&item, "isData", json_true());
    if (info->srgb)
        add_field(&item, "srgb", json_true());
    if (info->parameter)
        add_field(&item, "parameter", text_json(info->parameter));
    if (held && add_key(&item, fingerprint_of(texels), held))
        add_field(&item, "data",
                  floats ? base64_json(texels->bytes, texels->stride * texels->height)
                         : png_json(texels));
    return item;
}

static json_t *slot_json(const sumi_texture_info *info)
{
    json_t *item = texture_json(info, NULL, NULL);
    add_field(&item, "slot", json_string(info->name));
    return item;
}

static json_t *textures_json(const sumi_shader *shader, const char *held)
{
    json_t *list = json_array();
    sumi_texture_info info;
    sumi_texels texels;
    for (int i = 0; sumi_shader_texture(shader, i, &info); i++)
        add_item(&list, info.map ? slot_json(&info)
                        : sumi_shader_texels(shader, i, 0, &texels)
                            ? texture_json(&info, &texels, held)
                            : NULL);
    return list;
}

// Returns the name of the map that a slot shows now, which is added to `maps` unless it is there.
static json_t *note_map(json_t **maps, const sumi_shader *shader, int slot, const char *held)
{
    sumi_texture_info info;
    sumi_texels texels;
    if (!sumi_shader_texture(shader, slot, &info) || !sumi_shader_texels(shader, slot, 0, &texels))
        return NULL;
    char name[32];
    snprintf(name, sizeof name, "map %d", info.map);
    info.name = name;
    if (!json_object_get(*maps, name)) {
        json_t *item = texture_json(&info, &texels, held);
        add_field(&item, "isMap", json_true());
        add_field(maps, name, item);
    }
    return json_string(name);
}

// Of the look that the shader shows now.
static json_t *look_json(json_t **maps, const sumi_shader *shader, const char *held)
{
    json_t *values = json_object(), *shown = json_object();
    sumi_uniform_info uniform;
    for (int i = 0; sumi_shader_uniform(shader, i, &uniform); i++) {
        const float *v = uniform.value;
        if (uniform.is_slot)
            add_field(&values, uniform.name,
                      numbers_json((double[]){v[0], v[1], v[2], v[3]}, uniform.width));
    }
    sumi_texture_info texture;
    for (int i = 0; sumi_shader_texture(shader, i, &texture); i++)
        if (texture.map)
            add_field(&shown, texture.name, note_map(maps, shader, i, held));
    return json_pack("{so so}", "values", values, "maps", shown);
}

static json_t *sections_json(const sumi_shader *shader)
{
    json_t *list = json_array();
    sumi_shader_range range;
    for (int i = 0; sumi_shader_range_at(shader, i, &range); i++)
        add_item(&list, json_pack("{si si si}", "first", range.first_triangle, "count",
                                  range.triangle_count, "look", range.look));
    return list;
}

// As much of a Model as the player needs. Its maps join the textures.
static json_t *model_json(json_t **textures, sumi_shader *shader, const char *held)
{
    json_t *looks = json_array(), *maps = json_object(), *map;
    for (int i = 0; i < sumi_shader_describe(shader).look_count; i++)
        add_item(&looks, sumi_shader_update(shader, &(sumi_shader_frame){.look = i}, NULL)
                             ? look_json(&maps, shader, held)
                             : NULL);
    const char *name;
    json_object_foreach (maps, name, map)
        add_item(textures, json_incref(map));
    bool ok = maps && sumi_shader_update(shader, NULL, NULL);
    json_decref(maps);
    return json_pack("{so so}", "looks", looks, "sections", ok ? sections_json(shader) : NULL);
}

static json_t *scale_json(const sumi_surface_desc *settings)
{
    double scale[3];
    for (int i = 0; i < 3; i++)
        scale[i] = settings->scale[i] ? settings->scale[i] : 1;
    return numbers_json(scale, 3);
}

static json_t *description_json(const sumi_surface *s, sumi_shader *shader, const char *held)
{
    sumi_surface_desc settings = sumi_surface_settings(s);
    sumi_shader_info info = sumi_shader_describe(shader);
    json_t *textures = textures_json(shader, held);
    json_t *description =
        json_pack("{sb sb sb sf so sf so}", "lit", settings.lit, "opaque", info.opaque, "animated",
                  info.animated, "aspect", settings.aspect, "scale", scale_json(&settings), "loop",
                  settings.loop, "parameters", parameters_json(s, shader));
    if (sumi_shader_range_at(shader, 0, &(sumi_shader_range){0}))
        add_field(&description, "model", model_json(&textures, shader, held));
    add_field(&description, "textures", textures);
    return description;
}

static void add_arrays(json_t **item, const sumi_mesh_info *info, const char *held)
{
    size_t floats = sizeof(float) * info->vertex_count;
    uint64_t key = hash_on(info->fingerprint, info->second_uvs, 2 * floats);
    if (!add_key(item, hash_on(key, info->colors, 4 * floats), held))
        return;
    add_field(item, "vertices", base64_json(info->vertices, 8 * floats));
    add_field(item, "corners",
              base64_json(info->indices, sizeof(uint32_t[3]) * info->triangle_count));
    if (info->second_uvs)
        add_field(item, "secondUvs", base64_json(info->second_uvs, 2 * floats));
    if (info->colors)
        add_field(item, "colors", base64_json(info->colors, 4 * floats));
}

static json_t *mesh_json(const sumi_mesh *mesh, const sumi_surface *s, const char *held)
{
    if (!mesh)
        return json_null();
    sumi_mesh_info info = sumi_mesh_describe(mesh);
    sumi_framing framing = sumi_mesh_framing(mesh, s);
    json_t *item = json_pack("{so so sf sf sf sf}", "scale", numbers_json(framing.scale, 3),
                             "centre", numbers_json(framing.centre, 3), "radius", framing.radius,
                             "yaw", framing.camera.yaw, "pitch", framing.camera.pitch, "distance",
                             framing.camera.distance);
    add_arrays(&item, &info, held);
    return item;
}

static json_t *shaders_json(const sumi_shader *shader)
{
    dict values = {0};
    buffer vertex = {0}, fragment = {0};
    dict_set(&values, "source", sumi_shader_source(shader));
    dict_set(&values, "vertex_source", sumi_shader_vertex_source(shader));
    dict_flag(&values, "reads_metres", true); // an unused uniform costs nothing
    dict_flag(&values, "reads_map_uv", sumi_shader_describe(shader).reads_map_uv);
    dict_flag(&values, "reads_vertex_color", sumi_shader_describe(shader).reads_vertex_color);
    template_render(&vertex, RUNTIME_FILES, "vertex.glsl", &values);
    template_render(&fragment, RUNTIME_FILES, "fragment.glsl", &values);
    json_t *shaders = json_pack("{ss ss}", "vertex", vertex.failed ? NULL : vertex.bytes,
                                "fragment", fragment.failed ? NULL : fragment.bytes);
    buffer_free(&vertex);
    buffer_free(&fragment);
    dict_free(&values);
    return shaders;
}

sumi_shader *picture_shader(sumi_surface *s, const sumi_mesh *mesh, sumi_error *error)
{
    // The page runs the clock and the sliders by itself, so no uniform may be worked out from them.
    // It has as many varyings to spare as the web export.
    sumi_shader_desc desc = {
        .dialect = SUMI_DIALECT_GLSL_ES, .centroid = true, .flat_varyings = 5, .mesh = mesh};
    return sumi_shader_create(s, &desc, error);
}

json_t *picture_json(const sumi_surface *s, sumi_shader *shader, const sumi_mesh *mesh,
                     const char *held)
{
    return json_pack("{so so so}", "shaders", shaders_json(shader), "mesh",
                     mesh_json(mesh, s, held), "description", description_json(s, shader, held));
}
