// The three-webgpu target: a module that makes a node material. It holds the surface in WGSL, and
// again in GLSL for where the renderer falls back to WebGL 2.
#include "export/three/three.h"
#include "export/values.h"

#include <string.h>

static const char *const RUNTIME[] = {THREE_RUNTIME, "export/three/snippets.js",
                                      "export/three/webgpu.js", NULL};

// The runtime replaces each of these words with one of three.js's nodes.
static const char *const INPUT_CODE[HOST_INPUT_COUNT] = {
    THREE_INPUTS,
    [INPUT_NORMAL] = "host_normal",
    [INPUT_VIEW_NORMAL] = "host_view_normal",
};

// The runtime's names, three.js's block of uniforms, and WGSL's names that a texture could take.
#define NODE_WORDS                                                                       \
    " sumi_time sumi_time_rest sumi_now sumi_aspect host_nearness object sumi_uniforms " \
    "sumi_uniform_block sumi_group"

typedef struct {
    const dialect *dialect;
    const char *reserved;
    const char *sample; // or NULL for the dialect's own
} node_language;

static const node_language WGSL = {
    &DIALECT_WGSL, WGSL_WORDS NODE_WORDS,
    // three.js declares no sampler for a texture that is not filtered.
    "{{#nearest}}textureLoad({{name}}, min(textureDimensions({{name}}) - 1, "
    "vec2u(vec2f(textureDimensions({{name}})) * "
    "{{#clamp}}saturate{{/clamp}}{{^clamp}}fract{{/clamp}}({{uv}}))), 0){{/nearest}}"
    "{{^nearest}}textureSampleGrad({{name}}, {{name}}__sampler, {{uv}}, {{dx}}, "
    "{{dy}}){{/nearest}}"};

static const node_language GLSL = {&DIALECT_GLSL, SHADER_WORDS NODE_WORDS, NULL};

// The two differ only in spelling, so that they share their tables, uniforms and calls.
static manifest_options options_for(const node_language *language,
                                    const sumi_surface_desc *settings)
{
    manifest_options options = three_options(settings);
    dialect *spelling = &options.shader.dialect;
    const char *prefix = spelling->naming.prefix;
    *spelling = *language->dialect;
    spelling->naming = (naming){.prefix = prefix, .reserved = language->reserved};
    spelling->uniform_block = NULL;
    spelling->lacks_mod = spelling->coarse_sines = true;
    spelling->dx = "host_dx_";
    spelling->dy = "host_dy_";
    spelling->typed_slopes = true;
    spelling->sample = language->sample ? language->sample : spelling->sample;
    return options;
}

static void describe_slope(dict *item, const dialect *spelling, const char *name,
                           const char *difference, int width)
{
    const char *type = spelling->types[width];
    buffer argument = {0}, *signature = dict_buffer(item, "signature");
    put_template(&argument, spelling->forms.argument, {"type", type}, {"name", "value"});
    identifier typed = identifier_join(name, type);
    put_template(signature, spelling->forms.function, {"type", type}, {"name", typed.text},
                 {"arguments", buffer_text(&argument)});
    buffers_release(signature, &argument);
    dict_set(item, "difference", difference);
}

// Sets LANGUAGE_vertex, LANGUAGE_fragment and LANGUAGE_frame_call.
static void describe_language(const export_job *job, const manifest *m,
                              const node_language *language)
{
    const dialect *spelling = &m->shader.dialect;
    bool wgsl = language == &WGSL;
    dict values = {0};
    describe_manifest(&values, m, job->name, false);
    describe_frame(&values, m, INPUT_CODE, "");
    dict_flag(&values, "in_wgsl", wgsl);
    for (int width = 2; width <= 3 + manifest_reads(m, INPUT_MAP_UV); width++) {
        describe_slope(dict_add(&values, "slopes"), spelling, spelling->dx, language->dialect->dx,
                       width);
        describe_slope(dict_add(&values, "slopes"), spelling, spelling->dy, language->dialect->dy,
                       width);
    }
    module_put_shader(dict_buffer(job->values, wgsl ? "wgsl_vertex" : "glsl_vertex"),
                      "export/three/node_vertex.in", &values);
    module_put_shader(dict_buffer(job->values, wgsl ? "wgsl_fragment" : "glsl_fragment"),
                      "export/three/node_fragment.in", &values);
    dict_set(job->values, wgsl ? "wgsl_frame_call" : "glsl_frame_call",
             dict_text(&values, "frame_call"));
    dict_free(&values);
}

static bool reads_the_same(const shader *a, const shader *b)
{
    int rows = a->fixed->rows.count;
    return a->textures.count == b->textures.count &&
           a->frame.vector_count == b->frame.vector_count && rows == b->fixed->rows.count &&
           (!rows ||
            memcmp(a->fixed->rows.items, b->fixed->rows.items, rows * sizeof(table_row)) == 0);
}

static bool describe_fallback(const export_job *job)
{
    sumi_surface *s = job->manifest->surface;
    manifest_options options = options_for(&GLSL, &s->settings);
    options.shader.compile.mesh = job->manifest->looks.mesh;
    manifest *fallback = manifest_create(s, &options, job->error);
    bool ok = fallback && (reads_the_same(&fallback->shader, &job->manifest->shader) ||
                           fail(job->error, "the surface's GLSL and WGSL need different tables"));
    if (ok)
        describe_language(job, fallback, &GLSL);
    manifest_destroy(fallback);
    return ok;
}

static bool write_webgpu(const export_job *job)
{
    describe_calls(job->values, job->manifest, INPUT_CODE);
    describe_language(job, job->manifest, &WGSL);
    return describe_fallback(job) && three_write_module(job, "export/three/webgpu.js.in", RUNTIME);
}

static void configure_webgpu(const export_target *self, const sumi_surface_desc *settings,
                             manifest_options *options)
{
    (void)self;
    *options = options_for(&WGSL, settings);
}

const export_target THREE_WEBGPU_TARGET = {
    .name = "three-webgpu", .configure = configure_webgpu, .write = write_webgpu};
