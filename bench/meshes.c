// Meshes at 1080p on one thread: a lit model against llvmpipe running our own shader, and how time
// and memory grow with the triangles. Give it a Lua file to use in place of the README's. First of
// all it times what materials add to a frame and to a bake; with "materials", only that.
#include "mesh/vector.h"
#include "support.h"

enum { FRAMES = 8 };

static sumi_error error;

// With a `gpu`, draws on that instead.
static double time_frame(sumi_surface *s, sumi_gpu *gpu, const sumi_mesh *mesh, int frame,
                         const sumi_pixels *picture)
{
    sumi_render_desc desc = {.time = 0.3 * frame,
                             .now = 754 + frame,
                             .background = {0, 0, 0, 1},
                             .mesh = mesh,
                             .spin = 0.003 * frame,
                             .threads = 1};
    double start = cpu_milliseconds();
    require(gpu ? sumi_gpu_render(gpu, &desc, picture, &error)
                : sumi_render(s, &desc, picture, &error),
            error.message);
    return cpu_milliseconds() - start;
}

static double share_alike(const sumi_pixels *a, const sumi_pixels *b)
{
    int alike = 0;
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i += 4)
        alike += abs(a->rgba[i] - b->rgba[i]) <= 3 && abs(a->rgba[i + 1] - b->rgba[i + 1]) <= 3 &&
                 abs(a->rgba[i + 2] - b->rgba[i + 2]) <= 3;
    return (double)alike / (WIDTH * HEIGHT);
}

// `idle` draws an empty surface: what llvmpipe spends on samples and on reading the picture back.
static void race_on(const char *name, sumi_surface *s, sumi_gpu *gpu, sumi_gpu *idle)
{
    sumi_pixels ours = new_picture(WIDTH, HEIGHT), theirs = new_picture(WIDTH, HEIGHT);
    sumi_mesh *mesh = sumi_mesh_builtin(name, &error);
    require(mesh, error.message);
    double best = INFINITY, peer = INFINITY, overhead = INFINITY;
    for (int frame = 0; frame < FRAMES; frame++) {
        overhead = fmin(overhead, time_frame(NULL, idle, mesh, frame, &theirs));
        best = fmin(best, time_frame(s, NULL, mesh, frame, &ours));
        peer = fmin(peer, time_frame(s, gpu, mesh, frame, &theirs));
    }
    printf("%-10s %8.2f %12.2f %7.2f %19.2f %11.3f%%\n", name, best, peer, peer / best,
           (peer - overhead) / best, 100 * share_alike(&ours, &theirs));
    sumi_mesh_destroy(mesh);
    free(ours.rgba);
    free(theirs.rgba);
}

static void race_llvmpipe(const char *script)
{
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("LP_NUM_THREADS", "0", 1); // draws on the calling thread
    sumi_surface *s = sumi_load(script, NULL, &error), *empty = sumi_surface_create();
    sumi_gpu *gpu = s ? sumi_gpu_create(s, &error) : NULL;
    sumi_gpu *idle = gpu && empty ? sumi_gpu_create(empty, &error) : NULL;
    require(idle, error.message);
    printf("%-10s %8s %12s %7s %19s %12s   %s\n", "mesh", "sumi ms", "llvmpipe ms", "ratio",
           "to its shader alone", "within 3/255", sumi_gpu_name(gpu));
    race_on("cube", s, gpu, idle);
    race_on("sphere", s, gpu, idle);
    race_on("torus", s, gpu, idle);
    sumi_gpu_destroy(idle);
    sumi_gpu_destroy(gpu);
    sumi_surface_destroy(empty);
    sumi_surface_destroy(s);
}

// A bumpy ball of 2 * steps * steps triangles.
static sumi_mesh *ball_of(uint32_t steps)
{
    size_t side = steps + 1, count = side * side;
    float *positions = malloc(5 * count * sizeof *positions), *uvs = positions + 3 * count;
    uint32_t *indices = malloc(6 * count * sizeof *indices), *next = indices;
    require(positions && indices, "out of memory");
    for (uint32_t i = 0; i < count; i++) {
        uint32_t column = i % side, row = i / side;
        double u = (double)column / steps, v = (double)row / steps;
        double round = FULL_TURN * (column % steps) / steps, up = FULL_TURN * (v - 0.5) / 2;
        double level = row % steps ? cos(up) : 0,
               radius = 1 + 0.1 * level * sin(5 * round + 7 * up);
        vector_write(
            &positions[3 * (size_t)i],
            vector_times((vector){-sin(round) * level, sin(up), -cos(round) * level}, radius));
        uvs[2 * (size_t)i] = (float)u;
        uvs[2 * (size_t)i + 1] = (float)v;
        const uint32_t corners[] = {i - side - 1, i - side, i, i - side - 1, i, i - 1};
        for (int k = 0; k < 6 && row > 0 && column > 0; k++)
            *next++ = corners[k];
    }
    sumi_mesh *mesh =
        sumi_mesh_create(&(sumi_mesh_desc){.positions = positions,
                                           .uvs = uvs,
                                           .vertex_count = (int)count,
                                           .indices = indices,
                                           .triangle_count = (int)(next - indices) / 3},
                         &error);
    free(positions);
    free(indices);
    require(mesh, error.message);
    return mesh;
}

static void scale_triangles(const char *script)
{
    const uint32_t steps[] = {22, 71, 224, 707, 2236};
    sumi_pixels picture = new_picture(WIDTH, HEIGHT);
    double last_time = NAN, last_memory = NAN;
    printf("%10s %8s %7s %8s %7s\n", "triangles", "ms", "growth", "MB", "growth");
    for (int i = 0; i < 5; i++) {
        double before = megabytes_in_use(), best = INFINITY;
        sumi_surface *s = sumi_load(script, NULL, &error);
        require(s, error.message);
        sumi_mesh *mesh = ball_of(steps[i]);
        for (int frame = 0; frame < (i < 3 ? FRAMES : 3); frame++)
            best = fmin(best, time_frame(s, NULL, mesh, frame, &picture));
        double memory = megabytes_in_use() - before;
        printf("%10u %8.2f %7.2f %8.1f %7.2f\n", 2 * steps[i] * steps[i], best,
               i ? best / last_time : 1, memory, i ? memory / last_memory : 1);
        last_time = best;
        last_memory = memory;
        sumi_mesh_destroy(mesh);
        sumi_surface_destroy(s);
    }
    free(picture.rgba);
}

// The least processor time of each of two jobs, taken in turns.
typedef double timed_job(void *context, bool rich, int frame);

static void race(const char *name, timed_job *job, void *context)
{
    double best[2] = {INFINITY, INFINITY};
    for (int frame = 0; frame < FRAMES; frame++)
        for (int rich = 0; rich < 2; rich++)
            best[rich] = fmin(best[rich], job(context, rich, frame));
    printf("%-28s %8.2f %8.2f %7.2f\n", name, best[0], best[1], best[1] / best[0]);
}

typedef struct {
    sumi_surface *surfaces[2]; // the same layers, without and with materials
    const sumi_mesh *mesh;
    sumi_map maps[5];
} material_race;

static double draw_lit(void *context, bool rich, int frame)
{
    const material_race *self = context;
    return time_frame(self->surfaces[rich], NULL, self->mesh, frame, &self->maps->pixels);
}

// Both bake the surface that has materials, and each compiles it, as a command would.
static double bake_maps(void *context, bool rich, int frame)
{
    const material_race *self = context;
    sumi_render_desc desc = {.mesh = self->mesh, .time = frame, .threads = 1};
    double start = cpu_milliseconds();
    require(sumi_bake(self->surfaces[1], &desc, self->maps, rich ? 5 : 1, &error), error.message);
    return cpu_milliseconds() - start;
}

static void race_materials(void)
{
    material_race self = {{load_scene("badge-plain"), load_scene("badge")}};
    printf("%-28s %8s %8s %7s\n", "materials", "plain ms", "rich ms", "ratio");
    self.maps->pixels = new_picture(WIDTH, HEIGHT);
    static const char *const NAMES[] = {"cube", "sphere", "torus"};
    for (int i = 0; i < 3; i++) {
        sumi_mesh *mesh = sumi_mesh_builtin(NAMES[i], &error);
        require(mesh, error.message);
        self.mesh = mesh;
        race(NAMES[i], draw_lit, &self);
        sumi_mesh_destroy(mesh);
    }
    free(self.maps->pixels.rgba);

    sumi_mesh *ball = ball_of(224);
    self.mesh = ball;
    for (int i = 0; i < 5; i++)
        self.maps[i] = (sumi_map){(sumi_map_kind)(SUMI_MAP_COLOR + i), new_picture(2048, 2048)};
    race("one map and five, 2048 a side", bake_maps, &self);
    for (int i = 0; i < 5; i++)
        free(self.maps[i].pixels.rgba);
    sumi_mesh_destroy(ball);
    for (int i = 0; i < 2; i++)
        sumi_surface_destroy(self.surfaces[i]);
}

int main(int count, char **arguments)
{
    race_materials();
    if (is_named("materials", arguments))
        return 0;
    putchar('\n');
    const char *script = count > 1 ? arguments[1] : SOURCE_DIR "/examples/clock.lua";
    race_llvmpipe(script);
    putchar('\n');
    scale_triangles(script);
    return 0;
}
