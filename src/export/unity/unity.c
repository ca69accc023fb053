// unity: a shader for URP and the built-in pipeline, a material, textures and a C# component.
#include "export/unity/unity.h"

#include "vocabulary/colors.h"

// Unity does the lighting, and emission may pass 1 for its bloom, so the parts are printed apart.
static void configure_unity(const export_target *self, const sumi_surface_desc *settings,
                            manifest_options *options)
{
    static const function_def *const HELPERS[] = {&TO_LINEAR, &TO_SRGB, &UNPREMULTIPLY, NULL};
    (void)self;
    options->layout = LAYOUT_BY_HOST;
    // Target 3.5 has 15 interpolators, of which the passes take up to 9 with lighting and 7
    // without.
    frame_options frame = {FRAME_IN_VERTEX, .vectors = settings->lit ? 6 : 8,
                           .rivals = PLACED_INPUTS | MODEL_INPUTS};
    options->shader = (shader_options){.dialect = unity_dialect(),
                                       .frame = frame,
                                       .compile = {.exact_time = true},
                                       .entries = entries_for_engine(settings),
                                       .helpers = HELPERS,
                                       .centroid = true};
}

static bool write_unity(const export_job *job)
{
    unity_describe_assets(job);
    unity_describe_shader(job);
    return unity_add_shaders(job) && unity_add_texture_shader(job) && unity_add_material(job) &&
           unity_add_component(job) &&
           (job->manifest->looks.mesh
                ? export_note(
                      job, "then add the component %s to the model's root, and it drives them all",
                      dict_text(job->values, "class"))
                : export_note_placement(job, "set the component's Model Root"));
}

const export_target UNITY_TARGET = {
    .name = "unity", .configure = configure_unity, .write = write_unity};
