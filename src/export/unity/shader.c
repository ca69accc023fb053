// The .shader files of the Unity export.
#include "export/unity/unity.h"
#include "export/values.h"

#include <math.h>

// A call into filter.hlsl, up to its last argument: whether to take the texels as they are.
#define FILTER_BY_HAND                                                                           \
    "{{#nearest}}host_nearest({{name}}, sampler{{name}}, {{uv}}, {{/nearest}}"                   \
    "{{^nearest}}host_trilinear({{name}}, sampler{{name}}, {{uv}}, {{dx}}, {{dy}}, {{/nearest}}" \
    "{{#clamp}}true{{/clamp}}{{^clamp}}false{{/clamp}}, "

dialect unity_dialect(void)
{
    dialect language = DIALECT_HLSL;
    language.naming.prefix = "_Sumi_";
    language.pads_uniforms = true;
    language.color_uniform = "host_to_srgb({{name}})";
    language.choice_uniform = "round({{name}})"; // an Animator's blend may fall just short of one
    language.one_texture_per_parameter = true;
    // A canvas is premultiplied already, so the GPU can filter it.
    language.sample_parameter =
        "{{#canvas}}{{^mixed}}{{name}}.SampleGrad(sampler{{name}}, {{uv}}, {{dx}}, "
        "{{dy}}){{/mixed}}"
        "{{#mixed}}" FILTER_BY_HAND "true){{/mixed}}{{/canvas}}"
        "{{^canvas}}" FILTER_BY_HAND "{{#data}}true{{/data}}{{^data}}false{{/data}}){{/canvas}}";
    language.sample = "{{#decoded}}host_decoded({{/decoded}}"
                      "{{name}}.SampleGrad(sampler{{name}}, {{uv}}, {{dx}}, {{dy}})"
                      "{{#decoded}}){{/decoded}}";
    language.texture = // see precision.hlsl
        "HostTexture2D {{name}};{{#sampled}}\nSamplerState sampler{{name}};{{/sampled}}";
    language.row = "{{#live}}host_live_row({{at}}){{/live}}"
                   "{{^live}}{{name}}.Load(int3({{at}}, 0)){{/live}}";
    return language;
}

static void describe_code(dict *values, const manifest *m)
{
    static const char *const INPUT_CODE[HOST_INPUT_COUNT] = {
        [INPUT_POINT] = "at.uv",
        [INPUT_CENTROID_UV] = "at.centroid_uv",
        [INPUT_POSITION] = "host_right_handed(at.position)",
        [INPUT_NORMAL] = "host_right_handed(at.normal)",
        [INPUT_WORLD] = "host_right_handed(at.world)",
        [INPUT_MAP_UV] = "at.map_uv",
        [INPUT_VERTEX_COLOR] = "at.vertex_color",
        // Only the relief takes these two, and any space in metres suits it.
        [INPUT_VIEW_NORMAL] = "normalize(normal)",
        [INPUT_VIEW_DX] = "at.world",
        [INPUT_TIME] = "time",
        [INPUT_TIME_REST] = "_SumiClock.w",
        [INPUT_NOW] = "now",
        [INPUT_ASPECT] = "HOST_ASPECT",
        [INPUT_SCALE] = "at.scale",
    };
    describe_calls(values, m, INPUT_CODE);
    describe_frame(values, m, INPUT_CODE, "at.");
    unity_disarm(values, "samplers");
    unity_disarm(values, "code");
    dict_flag(values, "casts", dict_is_set(values, "opaque") || m->lit);
    dict_flag(values, "spatial",
              manifest_reads(m, INPUT_POSITION) || manifest_reads(m, INPUT_NORMAL) ||
                  manifest_reads(m, INPUT_WORLD));
    if (!dict_is_set(values, "vrchat"))
        dict_flag(dict_add(values, "pipelines"), "urp", true);
    dict_flag(dict_add(values, "pipelines"), "urp", false);
}

// VRChat counts the time that all players share in 32 bits of milliseconds.
static void describe_shared_loop(dict *values, const manifest *m)
{
    double milliseconds = round(m->loop * 1000);
    buffer *period = dict_buffer(values, "shared_loop");
    if (dict_is_set(values, "vrchat") && milliseconds >= 1 && milliseconds <= UINT32_MAX)
        buffer_print(period, "%.0f", milliseconds);
}

static bool filters_by_hand(const shader *printed)
{
    for (int i = 0; i < printed->textures.count; i++)
        if (unity_is_ordinary(&printed->textures.items[i]) || printed->textures.items[i].mixed)
            return true;
    return false;
}

void unity_describe_shader(const export_job *job)
{
    dict_flag(job->values, "ui", unity_is_ui(job));
    dict_flag(job->values, "flat", unity_is_ui(job));
    describe_code(job->values, job->manifest);
    describe_shared_loop(job->values, job->manifest);
    dict_flag(job->values, "filters", filters_by_hand(&job->manifest->shader));
    unity_describe_properties(job);
    unity_describe_looks(job);
}

bool unity_add_shaders(const export_job *job)
{
    unity_file surface = {.stem = job->name,
                          .ending = ".shader",
                          .source = unity_is_ui(job) ? "export/unity/ui.shader"
                                                     : "export/unity/surface.shader",
                          .importer = "export/unity/importers/shader.yaml"};
    unity_file brush = {.stem = job->name,
                        .ending = ".brush.shader",
                        .source = "export/unity/brush.shader",
                        .importer = "export/unity/importers/brush.yaml"};
    bool paints = dict_is_set(job->values, "has_canvas") && !dict_is_set(job->values, "vrchat");
    return unity_add_file(job, &surface, job->values) &&
           (!paints || unity_add_file(job, &brush, job->values));
}

bool unity_add_texture_shader(const export_job *job)
{
    unity_file file = {.stem = job->name,
                       .ending = ".texture.shader",
                       .source = "export/unity/texture.shader",
                       .importer = "export/unity/importers/shader.yaml"};
    dict_flag(job->values, "flat", true);
    bool added = unity_add_file(job, &file, job->values);
    dict_flag(job->values, "flat", false);
    return added;
}
