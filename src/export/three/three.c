// The three target: a module that splices the surface into one of WebGLRenderer's materials.
#include "export/three/three.h"

#include "export/values.h"
#include "vocabulary/colors.h"

#include <string.h>

static const char *const RUNTIME[] = {THREE_RUNTIME, "export/three/webgl.js", NULL};

static const function_def *const HELPERS[] = {&UNPREMULTIPLY, &TO_LINEAR, NULL};

static const char *const INPUT_CODE[HOST_INPUT_COUNT] = {
    THREE_INPUTS,
    [INPUT_NORMAL] = "host_object_normal()",
    [INPUT_VIEW_NORMAL] = "normalize(host_facing_normal())",
};

bool three_write_module(const export_job *job, const char *path, const char *const *runtime)
{
    module_set_runtime(job, runtime);
    if (job->manifest->looks.mesh)
        module_add_runtime(job, (const char *const[]){"export/three/model.js", NULL});
    module_set_types(job);
    return module_set_description(job) &&
           export_template(job, path, "%s.%s.js", job->name, job->target->name) &&
           export_template(job, "export/three/module.d.ts.in", "%s.%s.d.ts", job->name,
                           job->target->name);
}

// The relief tilts three.js's own normal, which follows skinning and the user's normal map.
static void describe_tilt(dict *values, const shader *printed)
{
    const char *inputs[HOST_INPUT_COUNT];
    memcpy(inputs, INPUT_CODE, sizeof inputs);
    inputs[INPUT_VIEW_NORMAL] = "lit_normal";
    buffer *code = dict_buffer(values, "tilt");
    if (*printed->entries[ENTRY_NORMAL].name.text)
        shader_put_call(code, printed, ENTRY_NORMAL, inputs);
}

static bool write_three(const export_job *job)
{
    describe_calls(job->values, job->manifest, INPUT_CODE);
    describe_tilt(job->values, &job->manifest->shader);
    shader_put_slopes(dict_buffer(job->values, "slopes"), &job->manifest->shader);
    dict_set(job->values, "normals", template_file("export/web/normals.glsl"));
    describe_frame(job->values, job->manifest, INPUT_CODE, "");
    module_set_shader(job, "vertex", "export/three/vertex.glsl");
    module_set_shader(job, "fragment", "export/three/fragment.glsl");
    return three_write_module(job, "export/three/webgl.js.in", RUNTIME);
}

manifest_options three_options(const sumi_surface_desc *settings)
{
    // The user may put any surface under the scene's lights.
    sumi_surface_desc lit = *settings;
    lit.lit = true;
    // Of WebGL 2's 15 varyings, this leaves some for three.js's lights, shadows and fog.
    manifest_options options = module_options(4);
    options.shader.frame.rivals |= 1U << INPUT_POSITION | 1U << INPUT_WORLD | 1U << INPUT_SCALE;
    options.shader.helpers = HELPERS;
    options.shader.entries = entries_for_engine(&lit);
    // The finished picture differs from its parts only by our own lighting.
    if (settings->lit)
        options.shader.entries |= 1U << ENTRY_SURFACE;
    return options;
}

static void configure_three(const export_target *self, const sumi_surface_desc *settings,
                            manifest_options *options)
{
    (void)self;
    *options = three_options(settings);
}

const export_target THREE_TARGET = {
    .name = "three", .configure = configure_three, .write = write_three};
