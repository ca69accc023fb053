// The table of targets, and the steps that every export takes.
#include "export/bundle.h"
#include "export/looks.h"
#include "export/notes.h"
#include "export/values.h"
#include "text/font.h"

#include <stdlib.h>
#include <string.h>

extern const export_target UNITY_TARGET, UNITY_UI_TARGET, GODOT_TARGET, GODOT3_TARGET, WEB_TARGET,
    THREE_TARGET, THREE_WEBGPU_TARGET, SHADERTOY_TARGET, TWIGL_TARGET, GLSL_TARGET, HLSL_TARGET,
    WGSL_TARGET, VRCHAT_TARGET;

static const export_target *const TARGETS[] = {
    &UNITY_TARGET, &UNITY_UI_TARGET, &VRCHAT_TARGET,       &GODOT_TARGET,     &GODOT3_TARGET,
    &WEB_TARGET,   &THREE_TARGET,    &THREE_WEBGPU_TARGET, &SHADERTOY_TARGET, &TWIGL_TARGET,
    &GLSL_TARGET,  &HLSL_TARGET,     &WGSL_TARGET,
};

const char *sumi_export_target(int index)
{
    return index >= 0 && index < COUNT_OF(TARGETS) ? TARGETS[index]->name : NULL;
}

static const export_target *find_target(const char *name, sumi_error *error)
{
    suggestion search = {.typed = name};
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        if (strcmp(name, TARGETS[i]->name) == 0)
            return TARGETS[i];
        suggestion_offer(&search, TARGETS[i]->name);
    }
    if (search.best)
        fail(error, "there is no export target '%s'; did you mean '%s'?", name, search.best);
    else
        fail(error, "there is no export target '%s'", name);
    return NULL;
}

unsigned entries_for_engine(const sumi_surface_desc *settings)
{
    unsigned entries = 1U << ENTRY_LAYERS | 1U << ENTRY_EMITTED;
    if (settings->lit)
        entries |= 1U << ENTRY_MATERIAL | 1U << ENTRY_NORMAL;
    if (settings->emission.id) // users' own code may call these
        entries |= 1U << ENTRY_EMISSION | 1U << (ENTRY_CHANNELS + CHANNEL_EMISSION_STRENGTH);
    for (material_channel i = 0; i < CHANNEL_COUNT; i++)
        if (settings->lit && CHANNELS[i].lighting)
            entries |= 1U << (ENTRY_CHANNELS + i);
    return entries;
}

static bool write_bundle(export_job job, manifest *m, const manifest_options *options,
                         int cost_samples)
{
    job.manifest = m;
    job.values = &(dict){0};
    describe_manifest(job.values, m, job.name, options->shader.ascii);
    for (int i = 0; i < COUNT_OF(TARGETS); i++)
        dict_flag(job.values, TARGETS[i]->name, TARGETS[i] == job.target);
    bool done = describe_looks(&job, m, options->shader.ascii) && job.target->write(&job) &&
                estimate_cost(&job, cost_samples, bundle_add_cost(job.bundle)) &&
                note_manifest(&job, options->layout);
    dict_free(job.values);
    free(job.maps.items);
    return done;
}

static bool fill_bundle(export_job job, sumi_surface *s, const sumi_export_desc *desc)
{
    // Glyphs that earlier frames showed would only make the textures larger.
    if (!fonts_trim(s, job.error))
        return false;
    const char *mesh = desc->mesh ? desc->mesh : s->settings.mesh;
    mesh = mesh && strcmp(mesh, "none") != 0 ? mesh : NULL;
    sumi_mesh *model = NULL;
    if (mesh && !job.target->flat && surface_reads_model(s) &&
        !(model = export_mesh(s, mesh, job.error)))
        return false;
    manifest_options options = {0};
    job.target->configure(job.target, &s->settings, &options);
    options.shader.listed = true;
    options.shader.compile.mesh = model;
    manifest *m = manifest_create(s, &options, job.error);
    if (m)
        m->mesh = mesh;
    bool done = m && write_bundle(job, m, &options, desc->cost_samples);
    manifest_destroy(m);
    sumi_mesh_destroy(model);
    return done;
}

sumi_bundle *sumi_export(sumi_surface *s, const sumi_export_desc *desc, sumi_error *error)
{
    static const sumi_export_desc defaults = {0};
    desc = desc ? desc : &defaults;
    export_job job = {.name = desc->name && *desc->name ? desc->name : "surface", .error = error};
    if (strpbrk(job.name, "/\\")) {
        fail(error, "an export's name cannot hold a slash, as '%s' does", job.name);
        return NULL;
    }
    if (desc->cost_samples < 0) {
        fail(error, "an export's cost_samples cannot be negative, as %d is", desc->cost_samples);
        return NULL;
    }
    job.target = find_target(desc->target ? desc->target : "", error);
    job.bundle = job.target && check_surface(s, error) ? bundle_create(error) : NULL;
    if (job.bundle && fill_bundle(job, s, desc))
        return job.bundle;
    sumi_bundle_destroy(job.bundle);
    return NULL;
}
