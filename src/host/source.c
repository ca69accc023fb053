#include "host/source.h"

#include "shader/templates.h"

#include <string.h>

const char *const SOURCE_INPUTS[HOST_INPUT_COUNT] = {
    [INPUT_POINT] = "at.uv",
    [INPUT_CENTROID_UV] = "at.centroid_uv",
    [INPUT_POSITION] = "at.position",
    [INPUT_NORMAL] = "at.normal",
    [INPUT_WORLD] = "at.world_position",
    [INPUT_MAP_UV] = "at.map_uv",
    [INPUT_VERTEX_COLOR] = "at.vertex_color",
    [INPUT_VIEW_NORMAL] = "normalize(at.view_normal)",
    [INPUT_VIEW_POSITION] = "at.view_position",
    [INPUT_TIME] = "sumi_time",
    [INPUT_TIME_REST] = "sumi_time_rest",
    [INPUT_NOW] = "sumi_now",
    [INPUT_ASPECT] = "sumi_aspect",
    [INPUT_SCALE] = "sumi_scale",
    [INPUT_PIXEL_SIZE] = "sumi_pixel_size",
};

#define OWN_WORDS                                                                          \
    " sumi_fragment sumi_shade sumi_time sumi_now sumi_aspect sumi_scale sumi_pixel_size " \
    "sumi_time_rest sumi_dx sumi_dy sumi_vertex SUMI_STRETCH"

static const struct {
    const dialect *dialect;
    const char *reserved, *template;
} DIALECTS[] = {
    [SUMI_DIALECT_GLSL] = {&DIALECT_GLSL, SHADER_WORDS OWN_WORDS, "host/source.glsl"},
    [SUMI_DIALECT_GLSL_ES] = {&DIALECT_GLSL, SHADER_WORDS OWN_WORDS, "host/source.glsl"},
    [SUMI_DIALECT_HLSL] = {&DIALECT_HLSL, SHADER_WORDS OWN_WORDS, "host/source.hlsl"},
    [SUMI_DIALECT_WGSL] = {&DIALECT_WGSL, WGSL_WORDS OWN_WORDS, "host/source.wgsl"},
};

static dialect dialect_of(sumi_dialect which)
{
    dialect language = *DIALECTS[which].dialect;
    // The prefix keeps parameters clear of the caller's own names.
    language.naming = (naming){.prefix = "surface_", .reserved = DIALECTS[which].reserved};
    if (is_glsl(which)) {
        language.dx = "sumi_dx";
        language.dy = "sumi_dy";
    }
    return language;
}

// OpenGL ES promises 224 vectors of uniforms, which the parameters and the caller need too.
enum { MOST_FRAME_VECTORS = 48, VECTORS_OF_OURS = 200 };

static frame_options frame_of(const sumi_shader_desc *desc, int parameter_count)
{
    int room = desc->flat_varyings ? desc->flat_varyings : VECTORS_OF_OURS - parameter_count;
    return (frame_options){desc->flat_varyings ? FRAME_IN_VERTEX_APART : FRAME_IN_LIBRARY,
                           room < 1                    ? 1
                           : room < MOST_FRAME_VECTORS ? room
                                                       : MOST_FRAME_VECTORS,
                           .rivals = desc->flat_varyings ? MODEL_INPUTS : 0};
}

shader_options source_options(const sumi_shader_desc *desc, view_kind view, int parameter_count)
{
    return (shader_options){.dialect = dialect_of(desc->dialect),
                            .frame = frame_of(desc, parameter_count),
                            .compile = {.view = view, .unlit = desc->unlit, .exact_time = true},
                            .entries = 1U << ENTRY_SURFACE,
                            .centroid = desc->centroid && view == VIEW_MESH,
                            .ascii = true};
}

static void describe_input(dict *item, const dialect *language, input which, const double *fixed)
{
    dict_set(item, "name", SOURCE_INPUTS[which]);
    dict_set(item, "type", language->types[INPUTS[which].width]);
    buffer *literal = dict_buffer(item, "constant");
    if (fixed)
        put_literal(literal, language, fixed, INPUTS[which].width);
}

// What both stages declare.
static void describe_resources(dict *values, const manifest *m,
                               const double *const constants[INPUT_POINT])
{
    const shader *printed = &m->shader;
    bool has_uniforms = printed->uniforms.count > 0 || printed->frame.vector_count > 0;
    dict_list(values, "inputs");
    for (input i = 0; i < INPUT_POINT; i++) {
        if (!manifest_reads(m, i))
            continue;
        describe_input(dict_add(values, "inputs"), &printed->dialect, i, constants[i]);
        has_uniforms = has_uniforms || !constants[i];
    }
    dict_flag(values, "has_uniforms", has_uniforms);
    dict_flag(values, "from_vertex", printed->frame.code.size);
    dict_list(values, "frame_vectors");
    for (int i = 0; i < printed->frame.vector_count; i++)
        dict_set(dict_add(values, "frame_vectors"), "vector", printed->frame.vectors[i].text);
    shader_put_uniforms(dict_buffer(values, "uniforms"), printed);
    shader_put_textures(dict_buffer(values, "textures"), printed);
}

void put_vertex_source(buffer *out, const manifest *m, const double *const constants[INPUT_POINT])
{
    dict values = {0};
    describe_resources(&values, m, constants);
    dict_set(&values, "code", buffer_text(&m->shader.frame.code));
    shader_put_frame_call(dict_buffer(&values, "call"), &m->shader, SOURCE_INPUTS, "");
    put_template_file(out, "host/vertex.glsl", &values);
    dict_free(&values);
}

// A GLSL host whose unit quad stands for a flat picture defines SUMI_STRETCH as the picture's size.
static void describe_call(dict *values, const manifest *m, bool glsl)
{
    const char *inputs[HOST_INPUT_COUNT];
    memcpy(inputs, SOURCE_INPUTS, sizeof inputs);
    inputs[INPUT_VIEW_DX] = glsl ? "at.view_position * SUMI_STRETCH" : NULL;
    dict_flag(values, "reads_metres", manifest_reads(m, INPUT_VIEW_DX));
    shader_put_call(dict_buffer(values, "call"), &m->shader, ENTRY_SURFACE, inputs);
}

void put_source(buffer *out, const manifest *m, const sumi_shader_desc *desc,
                const double *const constants[INPUT_POINT])
{
    const shader *printed = &m->shader;
    dict values = {0};
    dict_flag(&values, "reads_map_uv", manifest_reads(m, INPUT_MAP_UV));
    dict_flag(&values, "reads_vertex_color", manifest_reads(m, INPUT_VERTEX_COLOR));
    dict_flag(&values, "es", desc->dialect == SUMI_DIALECT_GLSL_ES);
    dict_print(&values, "bind_group", "%d", desc->bind_group);
    describe_resources(&values, m, constants);
    if (is_glsl(desc->dialect))
        shader_put_slopes(dict_buffer(&values, "slopes"), printed);
    dict_set(&values, "code", buffer_text(&printed->code));
    describe_call(&values, m, is_glsl(desc->dialect));
    put_template_file(out, DIALECTS[desc->dialect].template, &values);
    dict_free(&values);
}
