// Ordinary surfaces on one thread at 1080p, each beside the same ink said another way, or beside a
// tenth of itself. Name surfaces to run only those.
#include "support.h"

#include <math.h>
#include <string.h>

enum { ROUNDS = 20 };

typedef struct {
    const char *name, *other; // in bench/costs; the second may be NULL
} pair;

static const pair PAIRS[] = {
    {"union", "dots"},
    {"blobs", "blobs20"},
    {"chart"},
    {"decals", "sphere"},
    {"decals200", "sphere"},
    {"glow-slider", "glow"},
    {"leading-slider", "leading"},
    {"prose-rich", "prose"},
};

typedef struct {
    sumi_surface *surface;
    sumi_mesh *mesh;
    double least; // milliseconds
} contender;

static contender enter(const char *name)
{
    contender one = {load_surface("bench/costs", name), .least = INFINITY};
    const char *mesh = sumi_surface_settings(one.surface).mesh;
    sumi_error error;
    one.mesh = mesh ? sumi_mesh_load(mesh, one.surface, &error) : NULL;
    require(one.mesh || !mesh, error.message);
    return one;
}

// Sliders are moved a little for each frame, as they would be in use.
static void nudge_numbers(sumi_surface *s)
{
    sumi_param_info info;
    for (int i = 0; sumi_param_at(s, i, &info); i++)
        if (info.kind == SUMI_PARAM_NUMBER)
            sumi_set_number(s, info.name, info.value[0] * 1.001, NULL);
}

static void time_frame(contender *one, int round, const sumi_pixels *picture)
{
    sumi_render_desc desc = {.time = 0.37 * round, .mesh = one->mesh, .threads = 1};
    sumi_error error;
    double start = cpu_milliseconds();
    nudge_numbers(one->surface);
    require(sumi_render(one->surface, &desc, picture, &error), error.message);
    one->least = fmin(one->least, cpu_milliseconds() - start);
}

static void run_pair(const pair *names, const sumi_pixels *picture)
{
    int count = names->other ? 2 : 1;
    contender both[2];
    for (int i = 0; i < count; i++)
        both[i] = enter(i ? names->other : names->name);
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < count; i++)
            time_frame(&both[i], round, picture);
    printf("%-15s %9.2f", names->name, both[0].least);
    if (names->other)
        printf("   %-10s %9.2f %8.2f", names->other, both[1].least, both[0].least / both[1].least);
    putchar('\n');
    for (int i = 0; i < count; i++) {
        sumi_mesh_destroy(both[i].mesh);
        sumi_surface_destroy(both[i].surface);
    }
}

static bool is_pair(const char *name)
{
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++)
        if (strcmp(PAIRS[i].name, name) == 0)
            return true;
    return false;
}

int main(int count, char **words)
{
    require_known(words, is_pair);
    sumi_pixels picture = new_picture(WIDTH, HEIGHT);
    printf("%-15s %9s   %-10s %9s %8s\n", "", "ms/frame", "beside", "ms/frame", "ratio");
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++)
        if (count == 1 || is_named(PAIRS[i].name, words))
            run_pair(&PAIRS[i], &picture);
    free(picture.rgba);
    return 0;
}
