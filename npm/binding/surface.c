// Loading a surface, its parameters, and its exports.
#include "calls.h"

#include "host.h"
#include "os/path.h"
#include "preview/picture.h"

#include <stdlib.h>
#include <string.h>

// `user` is the load's request, which is there while the script runs.
static bool find_plain(void *user, const sumi_plain_info *info, const char **value,
                       sumi_error *error)
{
    (void)error;
    *value = text_at(json_object_get(user, "plain"), info->name);
    return true;
}

// {path, source?, reads, allow: [folder], seconds?, memory?, plain: {name: text}} gives a surface.
// With `reads`, files come from JavaScript, and otherwise from the disk.
json_t *call_load(json_t *request, sumi_error *error)
{
    const json_t *list = json_object_get(request, "allow");
    const char **folders = calloc(json_array_size(list) + 1, sizeof *folders);
    if (!folders)
        return NULL;
    for (size_t i = 0; i < json_array_size(list); i++)
        folders[i] = json_string_value(json_array_get(list, i));
    sumi_load_desc desc = {.source = text_at(request, "source"),
                           .allow = folders,
                           .allow_count = (int)json_array_size(list),
                           .seconds = number_at(request, "seconds"),
                           .memory = (size_t)number_at(request, "memory"),
                           .print = host_print,
                           .read = flag_at(request, "reads") ? host_reader : NULL,
                           .find_plain = find_plain,
                           .user = request};
    sumi_surface *s = sumi_load(text_at(request, "path"), &desc, error);
    free((void *)folders);
    json_t *answer = address_json(s);
    if (!answer)
        sumi_surface_destroy(s);
    return answer;
}

// {surface}
json_t *call_destroy(json_t *request, sumi_error *error)
{
    (void)error;
    sumi_surface_destroy(address_at(request, "surface"));
    return json_null();
}

static json_t *notes_json(const sumi_surface *s)
{
    json_t *notes = json_array();
    for (int i = 0; sumi_surface_note(s, i); i++)
        add_item(&notes, text_json(sumi_surface_note(s, i)));
    return notes;
}

static json_t *plain_values_json(const sumi_surface *s)
{
    json_t *list = json_array();
    sumi_plain_info info;
    for (int i = 0; sumi_plain_at(s, i, &info); i++) {
        info.initial = info.value;
        add_item(&list, plain_json(&info));
    }
    return list;
}

// {surface} gives its settings, parameters and notes.
json_t *call_describe(json_t *request, sumi_error *error)
{
    (void)error;
    const sumi_surface *s = address_at(request, "surface");
    sumi_surface_desc settings = sumi_surface_settings(s);
    return json_pack("{sf sf so so so so}", "aspect", settings.aspect, "loop", settings.loop,
                     "mesh", text_json(settings.mesh ? settings.mesh : "none"), "parameters",
                     parameters_json(s, NULL), "plain", plain_values_json(s), "notes",
                     notes_json(s));
}

static int item_width(const sumi_array_desc *array)
{
    return array->item == SUMI_PARAM_COLOR ? 4 : array->item == SUMI_PARAM_VEC2 ? 2 : 1;
}

static json_t *value_json(const sumi_param_info *info)
{
    if (info->width == 1)
        return json_real(info->value[0]);
    if (!info->width && info->kind != SUMI_PARAM_ARRAY)
        return text_json(info->text ? info->text : "");
    json_t *numbers = json_array();
    for (int i = 0; i < info->width; i++)
        add_item(&numbers, json_real(info->value[i]));
    for (int i = 0; i < info->array.length * item_width(&info->array); i++)
        add_item(&numbers, json_real(info->array.items[i]));
    return numbers;
}

// {surface, index} gives that parameter's value.
json_t *call_get(json_t *request, sumi_error *error)
{
    (void)error;
    sumi_param_info info;
    sumi_param_at(address_at(request, "surface"), (int)number_at(request, "index"), &info);
    return value_json(&info);
}

static bool set_items(sumi_surface *s, const json_t *request, sumi_error *error)
{
    sumi_param_info info;
    sumi_param_at(s, (int)number_at(request, "index"), &info);
    int count = (int)number_at(request, "count"), width = item_width(&info.array);
    if (count % width != 0)
        return fail(error, "'%s' needs %d numbers for each item, not %d in all", info.name, width,
                    count);
    return sumi_set_array(s, info.name, info.array.item, address_at(request, "floats"),
                          count / width, error);
}

static bool set_value(sumi_surface *s, const json_t *request, sumi_error *error)
{
    const char *name = text_at(request, "name");
    if (json_object_get(request, "floats"))
        return set_items(s, request, error);
    if (json_object_get(request, "number"))
        return sumi_set_number(s, name, number_at(request, "number"), error);
    if (json_object_get(request, "color")) {
        double parts[4] = {0, 0, 0, 1};
        numbers_at(request, "color", parts, 4);
        return sumi_set_color(s, name, (sumi_rgba){parts[0], parts[1], parts[2], parts[3]}, error);
    }
    if (json_object_get(request, "file"))
        return sumi_set_image(s, name, address_at(request, "file"),
                              (size_t)number_at(request, "size"), error);
    sumi_pixels pixels = {address_at(request, "rgba"), (int)number_at(request, "width"),
                          (int)number_at(request, "height")};
    return pixels.rgba ? sumi_set_pixels(s, name, &pixels, error)
                       : sumi_set(s, name, text_at(request, "text"), error);
}

// {surface, name}, and one of {text}, as for --set; {number}; {color}; {index, floats, count};
// {file, size}; or {rgba, width, height}.
json_t *call_set(json_t *request, sumi_error *error)
{
    return set_value(address_at(request, "surface"), request, error) ? json_null() : NULL;
}

// {surface, name}
json_t *call_reset(json_t *request, sumi_error *error)
{
    sumi_surface *s = address_at(request, "surface");
    return sumi_reset(s, text_at(request, "name"), error) ? json_null() : NULL;
}

static json_t *bundle_json(const sumi_bundle *bundle)
{
    json_t *files = json_array(), *notes = json_array();
    sumi_file_info file;
    for (int i = 0; sumi_bundle_file(bundle, i, &file); i++)
        add_item(&files, json_pack("{so so sb}", "name", text_json(file.name), "bytes",
                                   base64_json(file.bytes, file.size), "isText", file.text));
    for (int i = 0; sumi_bundle_note(bundle, i); i++)
        add_item(&notes, text_json(sumi_bundle_note(bundle, i)));
    return json_pack("{so so}", "files", files, "notes", notes);
}

// {surface, target, path, name?, mesh?} gives the files, in base64, and the notes. By default they
// are named after the path.
json_t *call_export(json_t *request, sumi_error *error)
{
    const char *path = text_at(request, "path"), *name = text_at(request, "name");
    char *stem = strndup(path_file_name(path), path_stem_length(path));
    sumi_export_desc desc = {.target = text_at(request, "target"),
                             .name = name ? name : stem,
                             .mesh = text_at(request, "mesh")};
    sumi_bundle *bundle = stem ? sumi_export(address_at(request, "surface"), &desc, error) : NULL;
    json_t *answer = bundle ? bundle_json(bundle) : NULL;
    sumi_bundle_destroy(bundle);
    free(stem);
    return answer;
}
