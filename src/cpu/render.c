// Drawing a frame: compile the surface unless that is done, then hand tiles to the workers.
#include "base/pixels.h"
#include "cpu/bake.h"
#include "cpu/raster.h"
#include "cpu/shading.h"
#include "cpu/small_text.h"
#include "mesh/looks.h"
#include "surface/request.h"

#include <math.h>
#include <stdlib.h>

// Kept from frame to frame.
typedef struct {
    unsigned revision;
    program_options options;
    look_list looks;
    ARRAY(program) programs; // one for each look; none unless all of them compiled
    char *scratch;
    size_t scratch_size;
    float
        listed[4]; // the picture's and the pixel's sizes, for the coordinates that open the scratch
} renderer;

static void drop_programs(renderer *self)
{
    while (self->programs.count > 0)
        program_free(&self->programs.items[--self->programs.count]);
    looks_free(&self->looks);
}

static void destroy_renderer(void *object)
{
    renderer *self = object;
    drop_programs(self);
    free(self->programs.items);
    free(self->scratch);
    free(self);
}

static renderer *renderer_of(sumi_surface *s)
{
    static const attachment_kind kind = {.destroy = destroy_renderer};
    renderer *self = surface_attached(s, &kind);
    if (self)
        return self;
    self = calloc(1, sizeof *self);
    return self && surface_attach(s, &kind, self) ? self : NULL;
}

static const level_routines *routines_for(sumi_simd level)
{
#ifdef __x86_64__
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                __builtin_cpu_supports("bmi");
    if (level == SUMI_SIMD_AVX2 && avx2)
        return &ROUTINES_avx2;
    if (level == SUMI_SIMD_AVX512 && avx2 && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
        return &ROUTINES_avx512;
#endif
    return level == SUMI_SIMD_BASELINE ? &ROUTINES_baseline : NULL;
}

bool sumi_simd_available(sumi_simd level)
{
    return level == SUMI_SIMD_BEST || routines_for(level);
}

static sumi_simd best_level(void)
{
    sumi_simd level = SUMI_SIMD_AVX512;
    while (!routines_for(level))
        level--;
    return level;
}

static program_options options_for(const sumi_surface *s, const frame *job, unsigned shown,
                                   const double pixel[2])
{
    const sumi_render_desc *desc = job->desc;
    program_options options = {options_of_request(s, desc, &job->target), desc->exhaustive};
    options.view.shown = shown;
    options.view.probes = true;
    // Rounded up to a power of two, so that one program serves pictures of like sizes.
    if (!desc->mesh && !desc->exhaustive)
        options.view.largest_pixel = exp2(ceil(log2(fmax(pixel[0], pixel[1]))));
    return options;
}

static bool compile_looks(sumi_surface *s, renderer *self, program_options options,
                          sumi_error *error)
{
    if (!array_reserve(&self->programs, look_count(&self->looks)))
        return fail_memory(error);
    options.view.mesh = self->looks.mesh;
    for (int i = 0; i < look_count(&self->looks); i++) {
        options.view.section = self->looks.mesh ? self->looks.sections.items[i] + 1 : 0;
        if (!program_compile(s, &options, &self->programs.items[i], error))
            return false;
        self->programs.count++;
    }
    return true;
}

static bool update_programs(sumi_surface *s, renderer *self, const sumi_mesh *mesh,
                            program_options options, sumi_error *error)
{
    if (self->programs.count > 0 && self->revision == s->revision &&
        self->options.exhaustive == options.exhaustive &&
        is_same_request(&self->options.view, &options.view) && looks_fit(&self->looks, s, mesh))
        return true;
    drop_programs(self);
    self->revision = s->revision;
    self->options = options;
    if (looks_find(s, mesh, &self->looks, error) && compile_looks(s, self, options, error))
        return true;
    drop_programs(self);
    return false;
}

static size_t whole_lines(size_t size)
{
    return (size + 63) / 64 * 64;
}

static void *carve(char **memory, size_t size)
{
    void *piece = *memory;
    *memory += whole_lines(size);
    return piece;
}

static int blocks_along(int pixels)
{
    return (pixels + TILE_SIDE - 1) / TILE_SIDE * (TILE_SIDE / BLOCK_SIDE);
}

// One coordinate of each pixel of each block along a side. Pixels are counted exactly from the
// middle and scaled last, so that a picture is symmetric.
static void list_coordinates(float *all, int pixels, float pixel, bool down)
{
    int blocks = blocks_along(pixels);
    float steps[BLOCK_LANES];
    for (int i = 0; i < BLOCK_LANES; i++) {
        int step = down ? i / BLOCK_SIDE : i % BLOCK_SIDE;
        steps[i] = (float)step + 0.5F - 0.5F * (float)pixels;
    }
    for (int block = 0; block < blocks; block++)
        for (int i = 0; i < BLOCK_LANES; i++)
            all[block * BLOCK_LANES + i] = (steps[i] + (float)(block * BLOCK_SIDE)) * pixel;
}

// Writing the same numbers again would take them from every other core's cache.
static void share_coordinates(renderer *self, const frame *job, char **memory)
{
    int width = job->target.width, height = job->target.height;
    float *columns = carve(memory, sizeof(float) * BLOCK_LANES * blocks_along(width));
    float *rows = carve(memory, sizeof(float) * BLOCK_LANES * blocks_along(height));
    job->shading->columns = columns;
    job->shading->rows = rows;
    const float *pixel = job->shading->pixel,
                sizes[4] = {(float)width, (float)height, pixel[0], pixel[1]};
    bool same = true;
    for (int i = 0; i < 4; i++) {
        same = same && self->listed[i] == sizes[i];
        self->listed[i] = sizes[i];
    }
    if (same)
        return;
    list_coordinates(columns, width, pixel[0], false);
    list_coordinates(rows, height, -pixel[1], true);
}

// The most that any of the programs needs of a worker's memory.
typedef struct {
    int draws, padded, buffers, registers, glyph_passes, kept;
} program_needs;

static int greater(int a, int b)
{
    return a > b ? a : b;
}

static program_needs needs_of(const renderer *self)
{
    program_needs most = {0};
    for (const program *code = self->programs.items; code < array_end(&self->programs); code++) {
        int count = 0, padded = 0;
        for (int i = 0; i < code->pass_count; i++) {
            count += code->passes[i].draws.count;
            padded += code->passes[i].padded;
        }
        most = (program_needs){greater(most.draws, count),
                               greater(most.padded, padded),
                               greater(most.buffers, code->depth + code->pass_count - 1),
                               greater(most.registers, code->store.registers),
                               greater(most.glyph_passes, code->glyph_passes),
                               greater(most.kept, code->kept_count)};
    }
    return most;
}

// A span that has too many draws near it for all its tiles to visit is drawn in parts.
static int most_visits(int count)
{
    enum { USUAL_LIMIT = 4096 };
    return count > USUAL_LIMIT                ? count
           : count * SPAN_TILES > USUAL_LIMIT ? USUAL_LIMIT
                                              : count * SPAN_TILES;
}

static bool share_scratch(renderer *self, const frame *job)
{
    program_needs needs = needs_of(self);
    int workers = pool_size(job->workers), width = job->target.width, height = job->target.height;
    size_t buffers = needs.buffers;
    size_t registers = sizeof(float) * REGISTER_FLOATS * needs.registers;
    size_t near = whole_lines(sizeof(int) * needs.padded);
    job->shading->most_visits = most_visits(needs.draws);
    size_t visits = whole_lines(sizeof(visit) * job->shading->most_visits);
    size_t glyph_planes = sizeof(float) * TILE_LANES * PASS_PLANES * needs.glyph_passes;
    size_t kept_planes = sizeof(float) * TILE_LANES * needs.kept;
    size_t each = sizeof(workspace) + kept_planes + glyph_planes + registers + near + visits +
                  buffers * (sizeof(tile_buffer) + sizeof(fragment_colors));
    size_t size = 128 + workers * each +
                  sizeof(float) * BLOCK_LANES * (blocks_along(width) + blocks_along(height));
    if (size > self->scratch_size) {
        free(self->scratch);
        self->scratch = calloc(size, 1);
        self->scratch_size = self->scratch ? size : 0;
        self->listed[0] = 0;
    }
    if (!self->scratch)
        return false;

    char *memory = self->scratch + -(uintptr_t)self->scratch % 64;
    shading *shared = job->shading;
    share_coordinates(self, job, &memory);
    shared->workspaces = carve(&memory, workers * sizeof(workspace));
    for (workspace *space = shared->workspaces; space < shared->workspaces + workers; space++) {
        space->registers = carve(&memory, registers);
        space->glyph_planes = carve(&memory, glyph_planes);
        space->kept_planes = carve(&memory, kept_planes);
        space->near = carve(&memory, near);
        space->visits = carve(&memory, visits);
        space->buffers = carve(&memory, buffers * sizeof(tile_buffer));
        for (size_t k = 0; k < buffers; k++)
            space->buffers[k].pixels = carve(&memory, sizeof(fragment_colors));
    }
    return true;
}

static float unit(double channel)
{
    return (float)fmin(fmax(channel, 0), 1);
}

static bool prepare_frame(sumi_surface *s, renderer *self, const frame *job, unsigned shown,
                          sumi_error *error)
{
    const sumi_render_desc *desc = job->desc;
    double pixel[2] = {2 * job->aspect / job->target.width, 2.0 / job->target.height};
    uniform_inputs inputs = {
        [INPUT_TIME] = {surface_time(s, desc->time)},
        [INPUT_NOW] = {time_of_day(desc->now)},
        [INPUT_ASPECT] = {job->aspect},
        [INPUT_PIXEL_SIZE] = {pixel[0], pixel[1]},
    };
    for (int i = 0; i < 3; i++)
        inputs[INPUT_SCALE][i] = desc->scale[i] ? desc->scale[i] : 1;
    if (!update_programs(s, self, desc->mesh, options_for(s, job, shown, pixel), error))
        return false;
    for (int i = 0; i < self->programs.count; i++)
        if (!program_prepare(&self->programs.items[i], inputs, error))
            return false;

    sumi_rgba behind = desc->background;
    float alpha = unit(behind.a);
    *job->shading = (shading){routines_for(job->simd), self->programs.items,
                              .pixel = {(float)pixel[0], (float)pixel[1]},
                              .background = {unit(behind.r) * alpha, unit(behind.g) * alpha,
                                             unit(behind.b) * alpha, alpha}};
    return true;
}

void shade_fragments(const frame *job, int worker, const fragments *in, fragment_colors *out)
{
    job->shading->routines->shade_fragments(job, worker, in, out);
}

void store_tile(const frame *job, int x, int y, const fragment_colors *colors, uint64_t blocks)
{
    job->shading->routines->store_blocks(job, x, y, colors, blocks);
}

enum { SPAN_WIDTH = SPAN_TILES * TILE_SIDE };

static int spans_across(const frame *job)
{
    return (job->target.width + SPAN_WIDTH - 1) / SPAN_WIDTH;
}

// A worker takes tiles side by side, which the memory system can see coming.
static void draw_span(void *context, int index, int worker)
{
    const frame *job = context;
    int left = index % spans_across(job) * SPAN_WIDTH, top = index / spans_across(job) * TILE_SIDE;
    int right = left + SPAN_WIDTH < job->target.width ? left + SPAN_WIDTH : job->target.width;
    job->shading->routines->draw_flat_span(job, worker, left, right, top);
}

static bool draw_frame(sumi_surface *s, renderer *self, frame *job, bake_request baking,
                       sumi_error *error)
{
    // Text may have asked for the threads while it was refreshed, so take them again.
    job->workers = surface_workers(s, job->desc->threads);
    if (!job->workers || !share_scratch(self, job))
        return fail_memory(error);
    job->look_count = self->programs.count;
    job->looks = self->looks.of_section;
    uint32_t inputs = 0;
    for (int i = 0; i < self->programs.count; i++)
        inputs |= self->programs.items[i].inputs;
    job->needs_uv = inputs & 1U << INPUT_POINT;
    job->inputs = (inputs | 7U << INPUT_POINT) & ((1U << INPUT_COLOR) - (1U << INPUT_POINT));
    if (job->desc->mesh)
        return raster_frame(s, job, baking, error);
    int rows = (job->target.height + TILE_SIDE - 1) / TILE_SIDE;
    pool_run(job->workers, rows * spans_across(job), draw_span, job);
    return true;
}

static int rank_of(sumi_map_kind channel, unsigned shown)
{
    return __builtin_popcount(shown & ((1U << channel) - 1));
}

// There is a target for each bit of `shown`, with its stride filled in.
static bool render(sumi_surface *s, const sumi_render_desc *desc, const sumi_pixels *targets,
                   unsigned shown, bake_mapping mapping, sumi_error *error)
{
    if (!sumi_simd_available(desc->simd))
        return fail_as(error, SUMI_ERROR_UNSUPPORTED,
                       "this processor does not have the SIMD level that was asked for");
    renderer *self = renderer_of(s);
    if (!surface_recover(s, error) || !self || !surface_workers(s, desc->threads))
        return fail_memory(error);

    frame job = {desc,
                 *targets,
                 targets,
                 __builtin_popcount(shown),
                 .simd = desc->simd ? desc->simd : best_level(),
                 .shading = &(shading){0}};
    bake_request baking = {mapping};
    if (desc->bake && shown >> SUMI_MAP_NORMAL & 1)
        baking.normal_map = &targets[rank_of(SUMI_MAP_NORMAL, shown)];
    job.aspect = s->settings.aspect > 0 ? s->settings.aspect
                 : desc->mesh           ? 1
                                        : (double)targets->width / targets->height;
    return prepare_frame(s, self, &job, shown, error) && draw_frame(s, self, &job, baking, error);
}

static sumi_pixels with_stride(sumi_pixels pixels)
{
    pixels.stride = pixel_stride(&pixels);
    return pixels;
}

bool sumi_render(sumi_surface *s, const sumi_render_desc *desc, const sumi_pixels *target,
                 sumi_error *error)
{
    sumi_render_desc whole = complete_request(s, desc);
    return check_request(s, &whole, target, error) &&
           render(s, &whole, (sumi_pixels[]){with_stride(*target)}, 1U << whole.channel,
                  (bake_mapping){0}, error);
}

// Completes the request, and returns a bit for each of the maps' channels; or 0 with the error set.
static unsigned check_bake(const sumi_surface *s, sumi_render_desc *desc, const sumi_map *maps,
                           int count, sumi_error *error)
{
    desc->bake = true;
    if (!maps || count < 1)
        return fail(error, "baking needs at least one map");
    unsigned shown = 0;
    for (const sumi_map *map = maps; map < maps + count; map++) {
        desc->channel = map->channel;
        if (!check_request(s, desc, &map->pixels, error))
            return 0;
        if (map->pixels.width != maps->pixels.width || map->pixels.height != maps->pixels.height)
            return fail(error, "maps that are baked together must be of one size");
        if (shown >> map->channel & 1)
            return fail(error, "two maps cannot both be of channel %d", (int)map->channel);
        shown |= 1U << map->channel;
    }
    return shown;
}

bool cpu_bake(sumi_surface *s, const sumi_render_desc *desc, bake_mapping mapping,
              const sumi_map *maps, int count, sumi_error *error)
{
    sumi_render_desc whole = complete_request(s, desc);
    unsigned shown = check_bake(s, &whole, maps, count, error);
    if (!shown)
        return false;
    sumi_pixels targets[MOST_FINISHES] = {0};
    for (const sumi_map *map = maps; map < maps + count; map++)
        targets[rank_of(map->channel, shown)] = with_stride(map->pixels);
    return render(s, &whole, targets, shown, mapping, error);
}

bool sumi_bake(sumi_surface *s, const sumi_render_desc *desc, const sumi_map *maps, int count,
               sumi_error *error)
{
    return cpu_bake(s, desc, (bake_mapping){0}, maps, count, error);
}

bool cpu_plan_bake(sumi_surface *s, const sumi_render_desc *desc, const sumi_map *maps, int count,
                   section_program *sections, sumi_error *error)
{
    sumi_render_desc whole = complete_request(s, desc);
    unsigned shown = check_bake(s, &whole, maps, count, error);
    if (!shown)
        return false;
    renderer *self = renderer_of(s);
    if (!surface_recover(s, error) || !self || !surface_workers(s, whole.threads))
        return fail_memory(error);
    program_options options =
        options_for(s, &(frame){&whole, maps->pixels}, shown, (double[]){1, 1});
    if (!update_programs(s, self, whole.mesh, options, error))
        return false;
    for (int i = 0; i < whole.mesh->sections.count; i++) {
        int look = self->looks.mesh ? self->looks.of_section[i] : 0;
        sections[i] = (section_program){look, self->programs.items[look].inputs};
    }
    return true;
}
