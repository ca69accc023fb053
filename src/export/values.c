#include "export/values.h"

#include "base/decimal.h"

#include <math.h>

// A setting of zero is one that the surface lacks.
static void set_setting(dict *values, const char *key, double number)
{
    buffer *text = dict_buffer(values, key);
    if (number > 0)
        put_float(text, number);
}

static void describe_pace(dict *item, pace found)
{
    dict_flag(item, "never", found.kind == PACE_NEVER);
    dict_flag(item, "stepped", found.kind == PACE_STEPS);
    dict_flag(item, "always", found.kind == PACE_ALWAYS);
    dict_set(item, "period", decimal_of_double(found.period).text);
    dict_set(item, "offset", decimal_of_double(found.offset).text);
}

static void describe_inputs(dict *values, const manifest *m)
{
    static const char *const KEYS[INPUT_COUNT] = {
        [INPUT_TIME] = "reads_time",
        [INPUT_TIME_REST] = "reads_time_rest",
        [INPUT_NOW] = "reads_now",
        [INPUT_ASPECT] = "reads_aspect",
        [INPUT_SCALE] = "reads_scale",
        [INPUT_POINT] = "reads_uv",
        [INPUT_POSITION] = "reads_position",
        [INPUT_NORMAL] = "reads_normal",
        [INPUT_WORLD] = "reads_world",
        [INPUT_VIEW_NORMAL] = "reads_view_normal",
        [INPUT_VIEW_POSITION] = "reads_view_position",
        [INPUT_VIEW_DX] = "reads_metres",
        [INPUT_MAP_UV] = "reads_map_uv",
        [INPUT_VERTEX_COLOR] = "reads_vertex_color",
    };
    for (input i = 0; i < INPUT_COUNT; i++)
        if (KEYS[i])
            dict_flag(values, KEYS[i], manifest_reads(m, i));
    dict_flag(values, "animated", manifest_is_animated(m));
    describe_pace(dict_add(values, "time_pace"), m->time_pace);
    describe_pace(dict_add(values, "now_pace"), m->now_pace);
    dict_flag(values, "placed", m->shader.inputs & PLACED_INPUTS);
}

static void describe_scale(dict *values, const manifest *m)
{
    double scale[3];
    for (int i = 0; i < 3; i++)
        scale[i] = m->surface->settings.scale[i] ? m->surface->settings.scale[i] : 1;
    put_literal(dict_buffer(values, "scale"), &m->shader.dialect, scale, 3);
    put_float(dict_buffer(values, "scale_y"), scale[1]);
    for (int i = 0; i < 3; i++)
        put_float(dict_buffer(dict_add(values, "scale_numbers"), "number"), scale[i]);
}

static void describe_surface(dict *values, const manifest *m)
{
    const shader *printed = &m->shader;
    dict_flag(values, "lit", m->lit);
    dict_flag(values, "linear", m->linear);
    dict_flag(values, "opaque", printed->opaque);
    dict_flag(values, "emits", printed->emits);
    dict_flag(values, "has_looks", m->looks.mesh);
    describe_scale(values, m);
    set_setting(values, "aspect", m->aspect);
    set_setting(values, "loop", m->loop);
    dict_set(values, "exact_loop", decimal_of_double(m->loop).text);
    dict_print(values, "line_rows", "%d", 1 << table_line_bits(printed->dialect.tables_as_bytes));

    dict_set(values, "helpers", buffer_text(&printed->helpers));
    buffer *uniforms = dict_buffer(values, "uniforms"), *samplers = dict_buffer(values, "samplers");
    if (printed->dialect.uniform)
        shader_put_uniforms(uniforms, printed);
    shader_put_textures(samplers, printed);
    dict_set(values, "code", buffer_text(&printed->code));
}

void describe_texture(dict *item, const shader_texture *texture)
{
    texture_level size = shader_texels(texture, 0);
    dict_set(item, "uniform", texture->name.text);
    dict_set(item, "word", texture->word.text);
    dict_print(item, "width", "%d", size.width);
    dict_print(item, "height", "%d", size.height);
    dict_set(item, "extension", texture->kind == TEXTURE_TABLE ? "bin" : "png");
    dict_flag(item, "is_table", texture->kind == TEXTURE_TABLE);
    dict_flag(item, "is_live", texture->live);
    dict_flag(item, "is_raw", texture->kind == TEXTURE_RAW);
    dict_flag(item, "is_sampled", texture->kind == TEXTURE_SAMPLED);
    dict_flag(item, "is_data", texture->picture && texture->picture->is_data);
    dict_flag(item, "decoded", texture->picture && texture->picture->decoded);
    dict_flag(item, "is_map", is_map_slot(texture));
    dict_set(item, "map_label", is_map_slot(texture) ? texture->picture->name : NULL);
    dict_flag(item, "nearest", texture->flags & SAMPLE_NEAREST);
    dict_flag(item, "clamp", texture->flags & SAMPLE_CLAMP);
    dict_flag(item, "filtered", is_filtered(texture));
    dict_flag(item, "replaceable", texture->parameter);
    buffer *quoted = dict_buffer(item, "quoted_parameter");
    if (texture->parameter)
        put_quoted(quoted, texture->parameter->name);
}

static void describe_textures(dict *values, const manifest *m)
{
    dict_list(values, "textures");
    dict_list(values, "live");
    dict_flag(values, "has_mixed", false);
    for (int i = 0; i < m->shader.textures.count; i++) {
        const shader_texture *texture = &m->shader.textures.items[i];
        describe_texture(dict_add(values, "textures"), texture);
        if (texture->mixed)
            dict_flag(values, "has_mixed", true);
        if (texture->live)
            describe_texture(dict_add(values, "live"), texture);
        if (texture->parameter)
            describe_texture(
                dict_add(dict_item(values, "parameters", texture->parameter->index), "textures"),
                texture);
    }
}

static void describe_text(dict *item, const manifest *m, int slot)
{
    dict_print(item, "slot", "%d", slot);
    dict_print(item, "layout", "%d", m->texts.items[slot].layout);
    put_quoted(dict_buffer(item, "quoted_parameter"), m->texts.items[slot].source->name);
}

static void describe_texts(dict *values, const manifest *m)
{
    dict_list(values, "texts");
    dict_list(values, "layouts");
    for (int i = 0; i < m->texts.count; i++) {
        dict *owner = dict_item(values, "parameters", m->texts.items[i].source->index);
        describe_text(dict_add(values, "texts"), m, i);
        describe_text(dict_add(owner, "tables"), m, i);
    }
    for (int i = 0; i < m->layouts.count; i++)
        dict_print(dict_add(values, "layouts"), "layout", "%d", i);
}

void describe_numbers(dict *item, const dialect *language, const parameter *source)
{
    int width = source->kind->width;
    dict_print(item, "width", "%d", width);
    dict_flag(item, "is_scalar", width == 1);
    dict_flag(item, "is_point", width == 2);
    dict_flag(item, "is_color", source->kind->color);
    dict_set(item, "type", width ? language->types[width] : NULL);
    put_literal(dict_buffer(item, "literal"), language, source->value, width);
    dict_list(item, "numbers");
    for (int i = 0; i < width; i++)
        put_float(dict_buffer(dict_add(item, "numbers"), "number"), source->value[i]);
    dict_flag(item, "ranged", source->range.min < source->range.max);
    put_float(dict_buffer(item, "min"), source->range.min);
    put_float(dict_buffer(item, "max"), source->range.max);
}

// Engines keep a whole number in 32 bits, and a shader's float is exact up to this.
#define LARGEST_WHOLE 16777216

static void describe_steps(dict *item, const parameter *source, bool ascii)
{
    sumi_range_desc range = source->range;
    bool is_whole = source->kind->width == 1 && range.step == 1;
    for (int i = 0; i < 3; i++) {
        double number = (double[]){source->value[0], range.min, range.max}[i];
        is_whole = is_whole && number == floor(number) && fabs(number) <= LARGEST_WHOLE;
    }
    set_setting(item, "step", range.step);
    dict_flag(item, "is_whole", is_whole);
    dict_print(item, "whole", "%d", is_whole ? (int)source->value[0] : 0);
    dict_print(item, "whole_min", "%d", is_whole ? (int)range.min : 0);
    dict_print(item, "whole_max", "%d", is_whole ? (int)range.max : 0);
    dict_flag(item, "is_choice", source->labels);
    dict_list(item, "labels");
    for (int i = 0; i < source->label_count; i++) {
        dict *label = dict_add(item, "labels");
        put_comment_text(dict_buffer(label, "label"), source->labels[i], ascii);
        put_quoted(dict_buffer(label, "quoted"), source->labels[i]);
        dict_print(label, "index", "%d", i);
    }
}

static void describe_array(dict *item, const value_array *array)
{
    dict_print(item, "item_width", "%d", array->width);
    dict_print(item, "max_length", "%d", array->max_length);
    dict_set(item, "item_phrase", array_phrase(array->kind));
    dict_flag(item, "of_numbers", array->kind == SUMI_PARAM_NUMBER);
    dict_flag(item, "of_points", array->kind == SUMI_PARAM_VEC2);
    dict_flag(item, "of_colors", array->kind == SUMI_PARAM_COLOR);
    dict_list(item, "items");
    for (int i = 0; i < array->length; i++) {
        dict *one = dict_add(item, "items");
        for (int k = 0; k < array->width; k++)
            put_float(dict_buffer(dict_add(one, "numbers"), "number"),
                      array->items[i * array->width + k]);
    }
}

static void describe_slots(dict *values, const manifest *m)
{
    dict_print(values, "table_count", "%d", m->live_tables.count);
    for (int i = 0; i < m->live_tables.count; i++) {
        const value_array *array = m->live_tables.items[i]->array;
        if (!array)
            continue;
        dict *slot = dict_add(dict_item(values, "parameters", array->source->index), "slots");
        dict_print(slot, "slot", "%d", i);
        dict_print(slot, "start", "%d", m->placements[i].start);
    }
}

static void describe_storage(dict *item, const parameter *source)
{
    parameter_storage storage = source->kind->storage;
    dict_flag(item, "is_numbers", storage == STORES_NUMBERS);
    dict_flag(item, "is_image", storage == STORES_IMAGE && !source->canvas);
    dict_flag(item, "is_canvas", source->canvas);
    dict_flag(item, "is_text", storage == STORES_TEXT);
    dict_flag(item, "is_array", storage == STORES_ARRAY);
    if (source->array)
        describe_array(item, source->array);
}

static void describe_parameters(dict *values, const manifest *m, bool ascii)
{
    dict_list(values, "parameters");
    for (int i = 0; i < m->parameter_count; i++) {
        const parameter *source = manifest_parameter(m, i);
        dict *item = dict_add(values, "parameters");
        put_comment_text(dict_buffer(item, "label"), source->name, ascii);
        put_quoted(dict_buffer(item, "quoted"), source->name);
        dict_set(item, "uniform", m->shader.parameter_names[i].text);
        dict_flag(item, "read", false);
        dict_set(item, "kind", source->kind->name);
        describe_storage(item, source);
        describe_numbers(item, &m->shader.dialect, source);
        describe_steps(item, source, ascii);
        put_quoted(dict_buffer(item, "quoted_text"), source->text ? source->text : "");
        dict_list(item, "textures");
        dict_list(item, "tables");
        dict_list(item, "slots");
    }
    for (int i = 0; i < m->shader.uniforms.count; i++)
        if (m->shader.uniforms.items[i].source->index < m->parameter_count)
            dict_flag(dict_item(values, "parameters", m->shader.uniforms.items[i].source->index),
                      "read", true);
}

static void describe_kinds_present(dict *values, const manifest *m)
{
    bool image_found = false, canvas_found = false, text_found = false, array_found = false;
    for (int i = 0; i < m->parameter_count; i++) {
        const parameter *source = manifest_parameter(m, i);
        image_found |= source->kind->storage == STORES_IMAGE && !source->canvas;
        canvas_found |= source->canvas;
        array_found |= source->kind->storage == STORES_ARRAY;
        text_found |= source->kind->storage == STORES_TEXT;
    }
    dict_flag(values, "has_image", image_found);
    dict_flag(values, "has_canvas", canvas_found);
    dict_flag(values, "has_text", text_found);
    dict_flag(values, "has_array", array_found);
    dict_flag(values, "has_tables", text_found || array_found);
}

static void describe_frame_vectors(dict *values, const shader_frame *frame)
{
    dict_list(values, "frame_vectors");
    for (int i = 0; i < frame->vector_count; i++) {
        dict *item = dict_add(values, "frame_vectors");
        dict_set(item, "vector", frame->vectors[i].text);
        dict_print(item, "index", "%d", i);
    }
}

void describe_manifest(dict *values, const manifest *m, const char *name, bool ascii)
{
    put_comment_text(dict_buffer(values, "name"), name, ascii);
    put_quoted(dict_buffer(values, "quoted_name"), name);
    describe_surface(values, m);
    describe_inputs(values, m);
    describe_parameters(values, m, ascii);
    describe_kinds_present(values, m);
    describe_textures(values, m);
    describe_texts(values, m);
    describe_slots(values, m);
    describe_frame_vectors(values, &m->shader.frame);
}

static void describe_channel(dict *values, material_channel which, const char *code)
{
    dict *item = dict_add(values, "channels");
    dict_set(item, "channel", CHANNELS[which].name);
    dict_set(item, "call", code);
    dict_print(item, "template", "export/channels/%s.in", CHANNELS[which].name);
}

void describe_calls(dict *values, const manifest *m, const char *const inputs[HOST_INPUT_COUNT])
{
    dict_list(values, "channels");
    for (entry which = 0; which < ENTRY_COUNT; which++) {
        const char *word = entry_word(which);
        dict_set(values, word, NULL);
        if (!*m->shader.entries[which].name.text)
            continue;
        shader_put_call(dict_buffer(values, word), &m->shader, which, inputs);
        if (is_channel(which) && CHANNELS[which - ENTRY_CHANNELS].lighting)
            describe_channel(values, (material_channel)(which - ENTRY_CHANNELS),
                             dict_text(values, word));
    }
    if (*m->shader.entries[ENTRY_MATERIAL].name.text) {
        describe_channel(values, CHANNEL_METALLIC, "host_material.x");
        describe_channel(values, CHANNEL_SMOOTHNESS, "host_material.y");
    }
}

void describe_frame(dict *values, const manifest *m, const char *const inputs[HOST_INPUT_COUNT],
                    const char *prefix)
{
    buffer *statement = dict_buffer(values, "frame_call");
    if (m->shader.frame.vector_count)
        shader_put_frame_call(statement, &m->shader, inputs, prefix);
    dict_set(values, "frame_code", buffer_text(&m->shader.frame.code));
}
