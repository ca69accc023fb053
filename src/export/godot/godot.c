// The godot and godot3 targets: two shaders, a material for each, their textures and their script.
//
// Files are named NAME.PART.EXTENSION, and refer to each other by these names alone, so that the
// folder can lie anywhere.
#include "export/godot/godot.h"
#include "export/looks.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static godot_version version_of(const export_target *target)
{
    return *(const godot_version *)target->variant;
}

// Godot hides a file whose name starts with a dot, and refuses names with these characters.
static bool check_name(const export_job *job)
{
    bool usable = *job->name != '.' && !strpbrk(job->name, ":*?\"<>|%");
    for (const char *at = job->name; *at; at++)
        usable = usable && (unsigned char)*at >= ' ';
    return usable || fail(job->error,
                          "Godot cannot use files named after '%s': a name may not start with a "
                          "dot, or hold a control character or any of : * ? \" < > | %%",
                          job->name);
}

// The export's name as it starts a path in a string: escaped, but without the quotes.
static void describe_stem(dict *values)
{
    const char *quoted = dict_text(values, "quoted_name");
    buffer *stem = dict_buffer(values, "stem");
    if (!dict_failed(values))
        buffer_add(stem, quoted + 1, strlen(quoted) - 2);
}

static const char *property_type(const dict *values, const dict *item, const parameter_kind *kind)
{
    if (dict_is_set(item, "is_whole"))
        return "int";
    const char *const by_width[] = {
        [1] = "float", [2] = "Vector2", [3] = "Vector3", [4] = dict_text(values, "vec4_class")};
    if (kind->storage == STORES_ARRAY)
        return dict_text(values, dict_is_set(item, "of_numbers")  ? "floats_class"
                                 : dict_is_set(item, "of_points") ? "points_class"
                                                                  : "colors_class");
    if (kind->storage == STORES_NUMBERS)
        return kind->color ? "Color" : by_width[kind->width];
    return kind->storage == STORES_TEXT ? "String" : dict_text(values, "texture_class");
}

// Godot parts a menu's entries at commas and colons, so there those become full-width ones.
static void describe_menu(dict *item, const parameter *source)
{
    for (int i = 0; i < source->label_count; i++) {
        buffer shown = {0}, *quoted = dict_buffer(dict_item(item, "labels", i), "entry");
        for (const char *at = source->labels[i]; *at; at++)
            buffer_put(&shown, *at == ',' ? "，" : *at == ':' ? "：" : (char[2]){*at});
        put_quoted(quoted, buffer_text(&shown));
        buffers_release(quoted, &shown);
    }
}

// The script has an optional method, flagged by its name, only if no parameter's property has that
// name: users' scripts rely on the property.
static void describe_method(const export_job *job, const identifier *properties, const char *name)
{
    bool is_free = true;
    for (int i = 0; i < job->manifest->parameter_count; i++)
        is_free = is_free && strcmp(properties[i].text, name) != 0;
    dict_flag(job->values, name, is_free);
}

static bool describe_properties(const export_job *job)
{
    const manifest *m = job->manifest;
    identifier *names = parameter_identifiers(m->surface, &GODOT_PROPERTY_NAMING);
    if (!names)
        return fail_memory(job->error);
    describe_method(job, names, "escape");
    describe_method(job, names, "text_count");
    for (int i = 0; i < m->parameter_count; i++) {
        dict *item = dict_item(job->values, "parameters", i);
        dict_set(item, "property", names[i].text);
        dict_set(item, "property_type",
                 property_type(job->values, item, manifest_parameter(m, i)->kind));
        dict_set(item, "item_type", dict_is_set(item, "of_points") ? "Vector2" : "Color");
        describe_menu(item, manifest_parameter(m, i));
    }
    free(names);
    dict_flag(job->values, "has_texture_property",
              dict_is_set(job->values, "has_image") || dict_is_set(job->values, "has_canvas"));
    return true;
}

// Whether the spatial material starts with the UV scale that Godot's own cube needs.
static bool suits_cube(const manifest *m)
{
    return m->mesh && strcmp(m->mesh, "cube") == 0 && manifest_reads(m, INPUT_POINT);
}

static bool add_material(const export_job *job, bool canvas)
{
    const char *part = canvas ? ".2d" : "", *extension = dict_text(job->values, "shader_extension");
    dict_flag(job->values, "canvas", canvas);
    dict_set(job->values, "part", part);
    dict_flag(job->values, "on_cube", !canvas && suits_cube(job->manifest));
    return export_template(job, "export/godot/shader.in", "%s%s.%s", job->name, part, extension) &&
           export_template(job, "export/godot/material.tres.in", "%s%s.tres", job->name, part);
}

static void type_look_values(dict *look)
{
    static const char *const TYPES[] = {[1] = "float", "Vector2", "Vector3", "Color"};
    for (int i = 0; i < dict_count(look, "look_values"); i++) {
        dict *item = dict_item(look, "look_values", i);
        dict_set(item, "property_type", TYPES[dict_count(item, "numbers")]);
    }
}

static void describe_godot_looks(dict *values)
{
    dict_flag(values, "blends_both_sides", false);
    for (int i = 0; i < dict_count(values, "looks"); i++) {
        dict *look = dict_item(values, "looks", i);
        type_look_values(look);
        if (dict_is_set(look, "double_sided") && !dict_is_set(look, "look_opaque"))
            dict_flag(values, "blends_both_sides", true);
    }
    if (dict_count(values, "looks"))
        dict_set(values, "set_uniform", "_share_uniform");
}

// A shader that sets ALPHA is drawn as transparent, so opaque looks need one that does not.
static bool add_opaque_shader(const export_job *job)
{
    dict_flag(job->values, "opaque", true);
    bool added = export_template(job, "export/godot/shader.in", "%s.opaque.%s", job->name,
                                 dict_text(job->values, "shader_extension"));
    dict_flag(job->values, "opaque", false);
    return added;
}

static bool add_looks(const export_job *job)
{
    dict_flag(job->values, "canvas", false);
    bool ok = !dict_is_set(job->values, "mixed_looks") || add_opaque_shader(job);
    for (int i = 0; ok && i < dict_count(job->values, "looks"); i++) {
        choose_look(job, i);
        dict_set(job->values, "part", look_is_opaque_apart(job, i) ? ".opaque" : "");
        ok = export_template(job, "export/godot/material.tres.in", "%s.%s.tres", job->name,
                             dict_text(dict_item(job->values, "looks", i), "look_word"));
    }
    return ok;
}

static bool add_script(const export_job *job, const char *part, bool wanted)
{
    char path[64];
    snprintf(path, sizeof path, "export/godot/%s.gd.in", part);
    return !wanted || export_template(job, path, "%s.%s.gd", job->name, part);
}

// The size that the texture's node starts with.
static void describe_texture_size(dict *values, const manifest *m)
{
    const double longer_side = 512, aspect = m->aspect > 0 ? m->aspect : 1;
    dict_print(values, "texture_width", "%.0f", fmax(longer_side * fmin(aspect, 1), 2));
    dict_print(values, "texture_height", "%.0f", fmax(longer_side / fmax(aspect, 1), 2));
}

static bool add_scripts(const export_job *job)
{
    bool has_text = dict_is_set(job->values, "has_text"),
         live = job->manifest->live_tables.count > 0;
    return export_template(job, "export/godot/properties.gd.in", "%s.gd", job->name) &&
           add_script(job, "base", true) && add_script(job, "texture", true) &&
           add_script(job, "model", job->manifest->looks.mesh) && add_script(job, "tables", live) &&
           add_script(job, "array", live && dict_is_set(job->values, "has_array")) &&
           add_script(job, "texts", live && has_text) && add_script(job, "layout", has_text);
}

static bool add_notes(const export_job *job)
{
    return (!suits_cube(job->manifest) ||
            export_note(job, "the material's host_uv_scale is (3, 2), for Godot's own cube; on any "
                             "other mesh set it to (1, 1)")) &&
           (job->manifest->looks.mesh
                ? export_note(job,
                              "to put its materials on the model, call apply(model) in %s.model.gd",
                              job->name)
                : export_note_placement(job, "call the material's place(part, root)"));
}

static bool write_godot(const export_job *job)
{
    godot_describe_version(job->values, version_of(job->target));
    godot_describe_shaders(job->values, job->manifest);
    godot_describe_textures(job->values, job->manifest);
    describe_godot_looks(job->values);
    describe_stem(job->values);
    describe_texture_size(job->values, job->manifest);
    return check_name(job) && describe_properties(job) && add_material(job, false) &&
           add_material(job, true) && add_looks(job) && godot_add_textures(job) &&
           add_scripts(job) && add_notes(job);
}

static void configure_godot(const export_target *self, const sumi_surface_desc *settings,
                            manifest_options *options)
{
    options->layout = LAYOUT_BY_HOST;
    godot_configure_shader(version_of(self), settings, &options->shader);
}

static const godot_version THIRD = GODOT_3, FOURTH = GODOT_4;

const export_target GODOT_TARGET = {
    .name = "godot", .variant = &FOURTH, .configure = configure_godot, .write = write_godot};
const export_target GODOT3_TARGET = {
    .name = "godot3", .variant = &THIRD, .configure = configure_godot, .write = write_godot};
