#include "export/notes.h"

#include "export/cost.h"
#include "os/path.h"

#include <stdio.h>

// What WebGL 2 and phones promise, or all but the oldest have.
enum { PORTABLE_TEXTURE_COUNT = 16, PORTABLE_TEXTURE_SIDE = 4096 };

// Past this many, compiling a shader takes seconds.
enum { MANY_UNIFORMS = 200 };

static size_t kibibytes(size_t bytes)
{
    return (bytes + 1023) / 1024;
}

static bool note_texture(const export_job *job, const shader_texture *texture, dict *item)
{
    (void)item;
    texture_level size = shader_texels(texture, 0);
    bool large = size.width > PORTABLE_TEXTURE_SIDE || size.height > PORTABLE_TEXTURE_SIDE;
    return export_note(job, "texture %s: %d x %d, %zu KiB on the GPU%s%s", texture->word.text,
                       size.width, size.height, kibibytes(texture_bytes(texture)),
                       texture->live && job->manifest->texts.count ? ", and it grows with the texts"
                                                                   : "",
                       large ? "; many phones stop at 4096 a side" : "");
}

static bool note_textures(const export_job *job)
{
    const shader *printed = &job->manifest->shader;
    if (!export_each_texture(job, note_texture))
        return false;
    return printed->textures.count <= PORTABLE_TEXTURE_COUNT ||
           export_note(job, "the shader reads %d textures, and many GPUs allow only %d",
                       printed->textures.count, PORTABLE_TEXTURE_COUNT);
}

static bool note_fixed_strings(const export_job *job)
{
    const char *first = NULL;
    int count = 0;
    for (int i = 0; i < job->manifest->parameter_count; i++) {
        const parameter *source = manifest_parameter(job->manifest, i);
        if (source->kind->storage == STORES_TEXT && count++ == 0)
            first = source->name;
    }
    if (count > 1)
        return export_note(job, "the text '%s' and %d more are fixed here; choose them with --set",
                           first, count - 1);
    return !first || export_note(job, "the text '%s' is fixed here; choose it with --set", first);
}

static bool note_fixed_text(const export_job *job, text_layout_mode layout)
{
    const manifest *m = job->manifest;
    bool ok = true;
    for (int i = 0; ok && i < m->frozen_tables.count; i++)
        ok = export_note(job,
                         "the wrapping and spacing of '%s' are fixed here; choose them with --set",
                         m->frozen_tables.items[i]->name);
    return ok && (layout != LAYOUT_NEVER || note_fixed_strings(job));
}

static bool note_fixed_arrays(const export_job *job)
{
    const manifest *m = job->manifest;
    for (int i = 0; m->shader.arrays && i < m->parameter_count; i++)
        if (manifest_parameter(m, i)->array &&
            !export_note(job, "the array '%s' is fixed here; choose it with --set",
                         manifest_parameter(m, i)->name))
            return false;
    return true;
}

static bool note_plain_parameters(const export_job *job)
{
    const sumi_surface *s = job->manifest->surface;
    if (s->plains.count > 1)
        return export_note(
            job, "the plain parameter '%s' and %d more are fixed here; choose them with --set",
            s->plains.items[0].name, s->plains.count - 1);
    return !s->plains.count ||
           export_note(job, "the plain parameter '%s' is fixed here; choose it with --set",
                       s->plains.items[0].name);
}

static bool note_many_parameters(const export_job *job)
{
    const shader *printed = &job->manifest->shader;
    int count = printed->uniforms.count;
    return count < MANY_UNIFORMS ||
           export_note(job,
                       "the shader reads %d parameters, from '%s' to '%s', which makes it slow to "
                       "compile; put those that are alike in a param.array and draw them with "
                       "copies, or make constants of those that need not change",
                       count, printed->uniforms.items[0].source->name,
                       printed->uniforms.items[count - 1].source->name);
}

static bool note_dearest_layer(const export_job *job, const sumi_cost *cost)
{
    const sumi_layer_cost *layer = sumi_bundle_layer_cost(job->bundle, 0);
    if (!layer || !(layer->mean > 0))
        return true;
    char times[32] = "", line[32];
    if (layer->count > 1)
        snprintf(times, sizeof times, " x %d", layer->count);
    snprintf(line, sizeof line, layer->file ? ":%d" : "layer %d",
             layer->file ? layer->line : layer->order + 1);
    return export_note(job, "the dearest layer is %s%s (%s%s), with %.0f%% of that work",
                       layer->label, times, layer->file ? path_file_name(layer->file) : "", line,
                       100 * layer->mean / cost->mean);
}

static bool note_cost(const export_job *job)
{
    const sumi_cost *cost = sumi_bundle_cost(job->bundle);
    return export_note(job,
                       "cost: %zu KiB of textures; a pixel takes about %.1f times the work of a "
                       "textured quad, and at worst %.1f",
                       kibibytes(cost->texture_bytes), cost->mean, cost->worst) &&
           note_dearest_layer(job, cost);
}

static bool note_missing_model(const export_job *job)
{
    const manifest *m = job->manifest;
    if (m->looks.mesh || !surface_reads_model(m->surface))
        return true;
    return export_note(job,
                       "there is no model here, so `original` is white, each `part` is 0 and "
                       "`occlude` hides nothing%s",
                       job->target->flat ? "" : "; name one with --mesh");
}

bool note_manifest(const export_job *job, text_layout_mode layout)
{
    return (job->manifest->shader.arrays || note_textures(job)) && note_fixed_text(job, layout) &&
           note_fixed_arrays(job) && note_plain_parameters(job) && note_many_parameters(job) &&
           note_missing_model(job) && note_cost(job);
}

bool export_note_placement(const export_job *job, const char *step)
{
    const manifest *m = job->manifest;
    bool on_model = m->mesh && !sumi_mesh_is_builtin(m->mesh);
    return !on_model || !(m->shader.inputs & PLACED_INPUTS) ||
           export_note(job, "if the model's nodes move, turn or scale its meshes, %s", step);
}
