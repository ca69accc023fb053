// A surface's settings and parameters, and the textures that its shader reads.
#include "../preview/picture.h"
#include "base/decimal.h"
#include "info.h"

#include <stdlib.h>
#include <string.h>

// A number, or else text that --set takes.
static json_t *value_json(const sumi_param_info *info)
{
    const double *value = info->value;
    if (info->kind == SUMI_PARAM_CHOICE)
        return text_json(info->labels[(int)value[0]]);
    if (info->kind == SUMI_PARAM_COLOR)
        return color_json((sumi_rgba){value[0], value[1], value[2], value[3]});
    if (info->width)
        return info->width == 1 ? json_real(value[0]) : numbers_json(value, info->width);
    return typed_json(info);
}

static json_t *parameter_json(const sumi_param_info *info)
{
    json_t *item = json_pack("{so ss so}", "name", text_json(info->name), "kind", info->kind_name,
                             "value", value_json(info));
    if (info->range.min < info->range.max)
        add_field(&item, "range", json_pack("[ff]", info->range.min, info->range.max));
    if (info->range.step > 0)
        add_field(&item, "step", json_real(info->range.step));
    if (is_typed(info))
        add_field(&item, "max_length",
                  json_integer(info->kind == SUMI_PARAM_TEXT ? info->string.max_length
                                                             : info->array.max_length));
    if (info->labels)
        add_field(&item, "labels", texts_json(info->labels, info->label_count));
    return item;
}

static json_t *plain_value_json(const sumi_plain_info *info)
{
    const char *text = info->value;
    double number;
    if (info->type == SUMI_PLAIN_BOOLEAN)
        return json_boolean(strcmp(text, "true") == 0);
    return info->type == SUMI_PLAIN_NUMBER && decimal_read(&text, &number) ? json_real(number)
                                                                           : text_json(info->value);
}

static json_t *all_parameters_json(const sumi_surface *s)
{
    json_t *list = json_array();
    sumi_param_info live;
    sumi_plain_info plain;
    for (int i = 0; sumi_param_at(s, i, &live); i++)
        add_item(&list, parameter_json(&live));
    for (int i = 0; sumi_plain_at(s, i, &plain); i++)
        add_item(&list, json_pack("{so ss so}", "name", text_json(plain.name), "kind", "plain",
                                  "value", plain_value_json(&plain)));
    return list;
}

typedef struct {
    sumi_shader *shader;
    json_t *list;
    size_t bytes;
    bool *listed; // for each of the model's maps
} texture_list;

static void add_texture(texture_list *self, int index, const sumi_texture_info *info)
{
    size_t bytes = 0;
    sumi_texels level;
    for (int i = 0; sumi_shader_texels(self->shader, index, i, &level); i++)
        bytes += level.stride * (size_t)level.height;
    self->bytes += bytes;
    json_t *item =
        json_pack("{ss s[ii] ss si sI}", "name", info->name, "size", info->width, info->height,
                  "format", info->format == SUMI_TEXELS_RGBA32F ? "rgba32f" : "rgba8", "levels",
                  info->level_count, "bytes", (json_int_t)bytes);
    if (info->parameter)
        add_field(&item, "parameter", text_json(info->parameter));
    add_item(&self->list, item);
}

// Only the model's maps differ from one look to the next.
static bool add_look(texture_list *self, int look, sumi_error *error)
{
    sumi_shader_frame frame = {.width = 1, .height = 1, .look = look};
    if (!sumi_shader_update(self->shader, &frame, error))
        return false;
    sumi_texture_info info;
    for (int i = 0; sumi_shader_texture(self->shader, i, &info); i++) {
        if (info.map ? !self->listed[info.map] : look == 0)
            add_texture(self, i, &info);
        self->listed[info.map] = true;
    }
    return true;
}

static bool add_shader(json_t **facts, sumi_shader *shader, sumi_error *error)
{
    sumi_shader_info info = sumi_shader_describe(shader);
    texture_list textures = {shader, json_array(),
                             .listed = calloc((size_t)info.map_count + 1, sizeof(bool))};
    bool ok = textures.listed;
    if (!ok)
        fail_memory(error);
    for (int look = 0; ok && look < info.look_count; look++)
        ok = add_look(&textures, look, error);
    add_field(facts, "animated", json_boolean(info.animated));
    add_field(facts, "texture_bytes", json_integer((json_int_t)textures.bytes));
    add_field(facts, "textures", textures.list);
    free(textures.listed);
    return ok;
}

static void add_settings(json_t **facts, const sumi_surface_desc *settings)
{
    add_field(facts, "mesh", settings->mesh ? text_json(settings->mesh) : json_null());
    add_field(facts, "lit", json_boolean(settings->lit));
    add_field(facts, "aspect", settings->aspect > 0 ? json_real(settings->aspect) : json_null());
    add_field(facts, "loop", settings->loop > 0 ? json_real(settings->loop) : json_null());
}

static json_t *files_json(const sumi_surface *s)
{
    json_t *list = json_array();
    for (int i = 0; sumi_surface_file(s, i); i++)
        add_item(&list, text_json(sumi_surface_file(s, i)));
    return list;
}

static bool add_surface(json_t **facts, sumi_surface *s, sumi_error *error)
{
    sumi_surface_desc settings = sumi_surface_settings(s);
    bool flat = !settings.mesh || strcmp(settings.mesh, "none") == 0;
    sumi_mesh *mesh = flat ? NULL : sumi_mesh_load(settings.mesh, s, error);
    sumi_shader_desc desc = {.flat = flat, .mesh = mesh};
    sumi_shader *shader = flat || mesh ? sumi_shader_create(s, &desc, error) : NULL;
    add_settings(facts, &settings);
    add_field(facts, "parameters", all_parameters_json(s));
    bool ok = shader && add_shader(facts, shader, error);
    add_field(facts, "files", files_json(s));
    sumi_shader_destroy(shader);
    sumi_mesh_destroy(mesh);
    return ok;
}

bool describe_surface(json_t **facts, const char *file, const load_options *load, sumi_error *error)
{
    sumi_surface *s = load_surface(file, load, error);
    bool ok = s && add_surface(facts, s, error);
    report_notes(s, 0);
    sumi_surface_destroy(s);
    return ok;
}
