// glsl, hlsl and wgsl: the surface as one function, with its textures, for any engine.
#include "export/target.h"
#include "export/values.h"

static const struct {
    input which;
    const char *name, *help;
} ARGUMENTS[] = {
    {INPUT_POINT, "uv", "from the bottom left; it wraps"},
    {INPUT_POSITION, "position", "in object space: right-handed, y up, in metres"},
    {INPUT_NORMAL, "normal", "in object space, of any length"},
    {INPUT_WORLD, "world", "the position in world space"},
    {INPUT_MAP_UV, "map_uv", "the mesh's first UVs and its second, from the bottom left"},
    {INPUT_VERTEX_COLOR, "vertex_color", "linear, with straight alpha; white if there is none"},
    {INPUT_VIEW_NORMAL, "view_normal",
     "in camera space (y up, z back), of length 1, on the viewer's side"},
    {INPUT_VIEW_POSITION, "view_position", "in camera space"},
    {INPUT_VIEW_DX, "metres",
     "view_position again; for a flat picture, (u * its width, v * its height, 0)"},
    {INPUT_TIME, "time", "seconds"},
    {INPUT_NOW, "now", "seconds since local midnight"},
    {INPUT_ASPECT, "aspect", "width / height of a flat picture; 1 on a mesh"},
    {INPUT_SCALE, "object_scale", "of the object in the world"},
};

typedef struct {
    const char *title;
    const dialect *dialect;
    // Where an image's top line is at v = 0: the dialect's reads, flipped. Otherwise NULL.
    const char *texel, *sample;
} plain_language;

static void describe_arguments(dict *values, const manifest *m)
{
    const char *names[HOST_INPUT_COUNT] = {0};
    dict_list(values, "inputs");
    for (int i = 0; i < COUNT_OF(ARGUMENTS); i++) {
        names[ARGUMENTS[i].which] = ARGUMENTS[i].name;
        if (!manifest_reads(m, ARGUMENTS[i].which))
            continue;
        dict *item = dict_add(values, "inputs");
        dict_print(item, "input", "%-14s", ARGUMENTS[i].name);
        dict_set(item, "help", ARGUMENTS[i].help);
        dict_flag(item, "wraps", ARGUMENTS[i].which == INPUT_TIME && m->loop > 0);
    }
    describe_calls(values, m, names);
}

static bool add_texture(const export_job *job, const shader_texture *texture, dict *item)
{
    (void)item;
    return export_texture(job, texture);
}

static bool write_plain(const export_job *job)
{
    const plain_language *language = job->target->variant;
    const shader *printed = &job->manifest->shader;
    dict_set(job->values, "language", language->title);
    dict_set(job->values, "first_line", language->sample ? "top" : "bottom");
    put_template(dict_buffer(job->values, "color"), printed->dialect.forms.value,
                 {"type", printed->dialect.types[4]}, {"name", "color"});
    describe_arguments(job->values, job->manifest);
    return export_template(job, "export/plain/surface.in", "%s.%s", job->name, job->target->name) &&
           export_each_texture(job, add_texture);
}

static void configure_plain(const export_target *self, const sumi_surface_desc *settings,
                            manifest_options *options)
{
    (void)settings;
    const plain_language *language = self->variant;
    options->shader =
        (shader_options){.dialect = *language->dialect, .entries = 1U << ENTRY_SURFACE};
    if (language->sample) {
        options->shader.dialect.texel = language->texel;
        options->shader.dialect.sample = language->sample;
    }
}

static const plain_language GLSL = {.title = "GLSL 3.30 or GLSL ES 3.00 with highp floats and ints",
                                    .dialect = &DIALECT_GLSL};

static const plain_language HLSL = {
    .title = "HLSL for shader model 4 and later",
    .dialect = &DIALECT_HLSL,
    .texel = "{{name}}.Load(int3({{at}}.x, int({{size}}.y) - 1 - {{at}}.y, 0))",
    .sample =
        "{{name}}.SampleGrad(sampler{{name}}, float2({{uv}}.x, 1.0 - {{uv}}.y), {{dx}}, {{dy}})"};

static const plain_language WGSL = {
    .title = "WGSL",
    .dialect = &DIALECT_WGSL,
    .texel = "textureLoad({{name}}, vec2i({{at}}.x, i32({{size}}.y) - 1 - {{at}}.y), 0)",
    .sample = "textureSampleGrad({{name}}, {{name}}__sampler, vec2f({{uv}}.x, 1.0 - {{uv}}.y), "
              "{{dx}}, {{dy}})"};

const export_target GLSL_TARGET = {
    .name = "glsl", .variant = &GLSL, .configure = configure_plain, .write = write_plain};
const export_target HLSL_TARGET = {
    .name = "hlsl", .variant = &HLSL, .configure = configure_plain, .write = write_plain};
const export_target WGSL_TARGET = {
    .name = "wgsl", .variant = &WGSL, .configure = configure_plain, .write = write_plain};
