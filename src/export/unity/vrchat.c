// vrchat: the Unity export for a world, where no script of ours may run. It has the built-in
// pipeline's passes alone, and takes its clock from VRChat.
#include "export/unity/unity.h"

static void configure_vrchat(const export_target *self, const sumi_surface_desc *settings,
                             manifest_options *options)
{
    UNITY_TARGET.configure(self, settings, options);
    options->layout = LAYOUT_NEVER;
}

static bool note_what_needs_a_script(const export_job *job)
{
    bool ok = true;
    for (int i = 0; ok && i < job->manifest->parameter_count; i++) {
        const parameter *source = manifest_parameter(job->manifest, i);
        if (source->array)
            ok = export_note(job, "the array '%s' is fixed here; choose it with --set",
                             source->name);
        else if (source->canvas)
            ok = export_note(job, "nothing paints on the canvas '%s' here", source->name);
    }
    return ok && export_note_placement(job, "apply their transforms before you import it");
}

static bool write_vrchat(const export_job *job)
{
    dict_flag(job->values, "unity", true); // for the channels' templates
    unity_describe_assets(job);
    unity_describe_shader(job);
    return unity_add_shaders(job) && unity_add_material(job) && note_what_needs_a_script(job);
}

const export_target VRCHAT_TARGET = {
    .name = "vrchat", .configure = configure_vrchat, .write = write_vrchat};
