// Looks for slow ways to say a thing: each builder with a constant in each argument against a
// parameter and against the time, and each count against ten times itself. A line ends in "cliff"
// where the first costs over twice as much, or the second over 11 times. Name cases to run only
// those.
#include "base/buffer.h"
#include "cliffs/cases.h"
#include "support.h"

#include <math.h>

enum { SMALL_WIDTH = 640, SMALL_HEIGHT = 360, MOST_FRAMES = 12, FRAMES_MILLISECONDS = 60 };

#define LIVE_CLIFF 2.0
#define COUNT_CLIFF 11.0

typedef struct {
    double start, frame; // milliseconds: to load, compile and draw once; and to draw again
    double bytes;        // of the shader for meshes, with its tables
    double work;         // of a pixel in it, in textured quads
    int lines, loops;
} cost;

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

// The export's own estimate.
static double pixel_work(sumi_surface *s)
{
    sumi_error error;
    sumi_bundle *bundle = sumi_export(s, &(sumi_export_desc){"glsl", .cost_samples = 64}, &error);
    require(bundle, error.message);
    double work = sumi_bundle_cost(bundle)->mean;
    sumi_bundle_destroy(bundle);
    return work;
}

static void weigh_shader(sumi_surface *s, cost *out)
{
    sumi_error error;
    sumi_shader *shader = sumi_shader_create(s, &(sumi_shader_desc){0}, &error);
    require(shader && sumi_shader_update(shader, &(sumi_shader_frame){0}, &error), error.message);
    const char *source = sumi_shader_source(shader);
    out->bytes = (double)strlen(source);
    out->lines = occurrences(source, "\n");
    out->loops = occurrences(source, "for (");
    sumi_texture_info texture;
    for (int i = 0; sumi_shader_texture(shader, i, &texture); i++)
        if (texture.format == SUMI_TEXELS_RGBA32F)
            out->bytes += 16.0 * texture.width * texture.height;
    sumi_shader_destroy(shader);
}

// The slider is moved a little for each frame, as it would be in use.
static double time_frame(sumi_surface *s, int frame, const sumi_pixels *picture)
{
    sumi_error error;
    double start = cpu_milliseconds();
    sumi_set_number(s, "slider", 1e-5 * frame, NULL);
    require(sumi_render(s, &(sumi_render_desc){0.01 * frame, .threads = 1}, picture, &error),
            error.message);
    return cpu_milliseconds() - start;
}

static cost measure(const char *layers, int count, const sumi_pixels *picture)
{
    buffer source = {0};
    buffer_print(&source,
                 "local make, ink, n = require 'makers', 'gold', %d\n"
                 "local slider = param.number('slider', 0)\n"
                 "return surface { aspect = 16 / 9, %s }",
                 count, layers);
    sumi_error error;
    double start = cpu_milliseconds();
    sumi_surface *s = sumi_load(SOURCE_DIR "/bench/cliffs/case.lua",
                                &(sumi_load_desc){buffer_text(&source)}, &error);
    require(s, error.message);
    time_frame(s, 0, picture);
    cost found = {cpu_milliseconds() - start, INFINITY};
    start = cpu_milliseconds();
    for (int i = 1; i <= MOST_FRAMES && cpu_milliseconds() - start < FRAMES_MILLISECONDS; i++)
        found.frame = fmin(found.frame, time_frame(s, i, picture));
    weigh_shader(s, &found);
    found.work = pixel_work(s);
    sumi_surface_destroy(s);
    buffer_free(&source);
    return found;
}

// The layers with `change` added to the number after the $ at `live`, and all others constant.
static cost measure_live(const char *layers, const char *live, const char *change,
                         const sumi_pixels *picture)
{
    buffer text = {0};
    for (const char *next = layers; *next; next++) {
        if (next == live) {
            int length = (int)strspn(next + 1, "-.0123456789");
            buffer_print(&text, "(%.*s + %s)", length, next + 1, change);
            next += length;
        } else if (*next != '$') {
            buffer_print(&text, "%c", *next);
        }
    }
    cost found = measure(buffer_text(&text), 0, picture);
    buffer_free(&text);
    return found;
}

static void try_arguments(const cliff_case *one, const sumi_pixels *picture)
{
    cost fixed = measure_live(one->layers, NULL, NULL, picture);
    int number = 1;
    for (const char *live = one->layers; (live = strchr(live, '$')); live++, number++) {
        cost slid = measure_live(one->layers, live, "slider", picture);
        cost timed = measure_live(one->layers, live, "1e-4 * abs(sin(time))", picture);
        double by_slider = slid.frame / fixed.frame, by_time = timed.frame / fixed.frame;
        double work = fmax(slid.work, timed.work) / fixed.work;
        printf("%-18s $%d %9.3f %9.2f %6.2f %6.1f %5.1f %6.2f %6.2f %3d to %-2d %s\n", one->name,
               number, fixed.frame, by_slider, by_time, fixed.work, work, slid.bytes / fixed.bytes,
               (double)slid.lines / fixed.lines, fixed.loops, slid.loops,
               fmax(fmax(by_slider, by_time), work) > LIVE_CLIFF ? "cliff" : "");
    }
}

static void try_counts(const cliff_case *one, const sumi_pixels *picture)
{
    int most = one->most ? one->most : 1000, count = most;
    while (count >= 100)
        count /= 10;
    cost last = measure(one->layers, count, picture);
    while ((count *= 10) <= most) {
        cost next = measure(one->layers, count, picture);
        double start = next.start / last.start, frame = next.frame / last.frame;
        double bytes = next.bytes / last.bytes, work = next.work / last.work;
        bool is_cliff = fmax(fmax(start, frame), fmax(bytes, work)) > COUNT_CLIFF;
        printf("%-18s %6d %8.1f %5.1f %8.2f %5.1f %8.1f %5.1f %8.0f %5.1f %6d %5d %s\n", one->name,
               count, next.start, start, next.frame, frame, next.work, work, next.bytes / 1000,
               bytes, next.lines, next.loops, is_cliff ? "cliff" : "");
        last = next;
    }
}

static bool is_case(const char *name)
{
    for (const cliff_case *next = ARGUMENTS; next->name; next++)
        if (strcmp(next->name, name) == 0)
            return true;
    for (const cliff_case *next = COUNTS; next->name; next++)
        if (strcmp(next->name, name) == 0)
            return true;
    return false;
}

int main(int count, char **words)
{
    require_known(words, is_case);
    sumi_pixels picture = new_picture(SMALL_WIDTH, SMALL_HEIGHT);
    printf("One thread, %d x %d. A live argument, as a multiple of a constant:\n", SMALL_WIDTH,
           SMALL_HEIGHT);
    printf("%-21s %9s %9s %6s %12s %6s %6s %9s\n", "", "ms/frame", "parameter", "time", "GPU work",
           "bytes", "lines", "loops");
    for (const cliff_case *next = ARGUMENTS; next->name; next++)
        if (count == 1 || is_named(next->name, words))
            try_arguments(next, &picture);

    printf("\nA count, and each cost as a multiple of that at a tenth of the count:\n");
    printf("%-25s %14s %14s %14s %14s %6s %5s\n", "", "ms to start", "ms/frame", "GPU work",
           "shader kB", "lines", "loops");
    for (const cliff_case *next = COUNTS; next->name; next++)
        if (count == 1 || is_named(next->name, words))
            try_counts(next, &picture);
    free(picture.rgba);
    return 0;
}
