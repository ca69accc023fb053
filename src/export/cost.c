#include "export/cost.h"

#include "base/sort.h"
#include "export/patches.h"

#include <math.h>
#include <stdlib.h>

// In a GPU's instructions: what a plain textured quad takes for each pixel, and the part of that
// which any shader takes, for its inputs and its output.
static const double QUAD_WORK = 75, LEAST_WORK = 30;

// Unless told how many, the estimate runs patches until the machine has taken STEPS_TO_SPEND steps,
// of some nanoseconds each. To get its first FEW_PATCHES it may take up to MOST_STEPS.
enum { FEW_PATCHES = 32, MOST_PATCHES = 1024, STEPS_TO_SPEND = 200000, MOST_STEPS = 1000000 };

size_t texture_bytes(const shader_texture *texture)
{
    size_t bytes = 0;
    for (int level = 0; level < shader_level_count(texture); level++)
        bytes += level_size(shader_texels(texture, level));
    return bytes;
}

static bool wants_patch(const machine *gpu, int patch_count)
{
    if (patch_count > 0)
        return gpu->patch < patch_count;
    return gpu->patch < MOST_PATCHES &&
           gpu->steps < (gpu->patch < FEW_PATCHES ? MOST_STEPS : STEPS_TO_SPEND);
}

static void run_patches(machine *gpu, const patch_source *patches, int patch_count, sumi_cost *out)
{
    double total = 0, worst = 0, per_frame = 0;
    while (wants_patch(gpu, patch_count)) {
        patch_inputs(patches, gpu->patch, gpu->inputs);
        machine_run(gpu);
        total += gpu->work;
        per_frame += gpu->per_frame_work;
        worst = fmax(worst, gpu->work);
    }
    out->mean = (LEAST_WORK + total / gpu->patch) / QUAD_WORK;
    out->worst = (LEAST_WORK + worst) / QUAD_WORK;
    out->per_frame = per_frame / gpu->patch / QUAD_WORK;
}

static int dearest_first(const void *a, const void *b)
{
    const sumi_layer_cost *first = a, *second = b;
    if (first->mean != second->mean)
        return first->mean < second->mean ? 1 : -1;
    return (first->order > second->order) - (first->order < second->order);
}

static bool report_layers(const machine *gpu, cost_report *out)
{
    const listing *program = gpu->program;
    for (int i = 1; i < program->layers.count; i++) {
        const listed_layer *layer = &program->layers.items[i];
        const char *file = layer->where.file;
        sumi_layer_cost next = {.label = arena_string(&out->strings, layer->label),
                                .file = file ? arena_string(&out->strings, file) : NULL,
                                .line = layer->where.line,
                                .order = i - 1,
                                .count = layer->count,
                                .mean = gpu->layers[i].total / gpu->patch / QUAD_WORK,
                                .worst = gpu->layers[i].worst / QUAD_WORK};
        if (!next.label || (file && !next.file) || !array_push(&out->layers, next))
            return false;
    }
    if (out->layers.count)
        sort_items(out->layers.items, out->layers.count, sizeof *out->layers.items, dearest_first);
    return true;
}

bool estimate_cost(const export_job *job, int patch_count, cost_report *out)
{
    const shader *printed = &job->manifest->shader;
    for (int i = 0; i < printed->textures.count; i++)
        if ((!printed->arrays || !printed->textures.items[i].rows) &&
            !is_map_slot(&printed->textures.items[i]))
            out->whole.texture_bytes += texture_bytes(&printed->textures.items[i]);
    for (int i = 0; i < job->maps.count; i++)
        out->whole.texture_bytes += texture_bytes(&job->maps.items[i]);

    machine gpu = {0};
    patch_source patches;
    bool ok = patch_source_init(&patches, job) &&
              (machine_init(&gpu, printed->listing) || fail_memory(job->error));
    if (ok)
        run_patches(&gpu, &patches, patch_count, &out->whole);
    ok = ok && (report_layers(&gpu, out) || fail_memory(job->error));
    machine_free(&gpu);
    patch_source_free(&patches);
    return ok;
}

void cost_report_free(cost_report *report)
{
    free(report->layers.items);
    arena_free(&report->strings);
}
