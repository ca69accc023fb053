// unity-ui: a graphic for a Canvas, with a shader and a material of its own.
#include "export/unity/unity.h"

// A canvas has no lights.
static void configure_ui(const export_target *self, const sumi_surface_desc *settings,
                         manifest_options *options)
{
    sumi_surface_desc unlit = *settings;
    unlit.lit = false;
    UNITY_TARGET.configure(self, &unlit, options);
}

// Assets are named NAME.ui, so that their GUIDs differ from those of the surface's `unity` export.
static bool write_ui(const export_job *job)
{
    buffer name = {0};
    buffer_print(&name, "%s.ui", job->name);
    export_job assets = *job;
    assets.name = buffer_text(&name);
    buffer_put(dict_buffer(job->values, "name"), ".ui");
    dict_set(job->values, "quoted_name", NULL);
    put_quoted(dict_buffer(job->values, "quoted_name"), assets.name);
    dict_flag(job->values, "unity", true); // for the channels' templates
    unity_describe_assets(&assets);
    unity_describe_shader(&assets);
    bool done = (!name.failed || fail_memory(job->error)) && unity_add_shaders(&assets) &&
                unity_add_material(&assets) && unity_add_component(job);
    buffer_free(&name);
    return done;
}

const export_target UNITY_UI_TARGET = {
    .name = "unity-ui", .configure = configure_ui, .write = write_ui, .flat = true};
