// How a flat frame's time and memory grow with its layers and its pixels, and what a second thread
// gives. Run it on an idle machine: threads are timed by the wall clock.
#include "support.h"

#include <math.h>

typedef struct {
    double first, frame, megabytes; // `first` is the time to load, compile and draw once
} cost;

static double least_time(sumi_surface *s, const sumi_pixels *picture, int threads, int frames)
{
    sumi_error error;
    double least = INFINITY;
    for (int i = 0; i < frames; i++) {
        sumi_render_desc desc = {0.3 + 0.001 * i, .threads = threads};
        double start = wall_milliseconds();
        require(sumi_render(s, &desc, picture, &error), error.message);
        least = fmin(least, wall_milliseconds() - start);
    }
    return least;
}

static cost measure(int layers, int width, int height)
{
    char source[64];
    snprintf(source, sizeof source, "return require 'scatter'(%d, 8, 40)", layers);
    double memory = megabytes_in_use();
    sumi_pixels picture = new_picture(width, height);
    double start = wall_milliseconds();
    sumi_error error;
    sumi_surface *s =
        sumi_load(SOURCE_DIR "/bench/scenes/scaled.lua", &(sumi_load_desc){source}, &error);
    require(s, error.message);
    least_time(s, &picture, 1, 1);
    cost result = {wall_milliseconds() - start};
    result.frame = least_time(s, &picture, 1, 30);
    result.megabytes = megabytes_in_use() - memory;
    sumi_surface_destroy(s);
    free(picture.rgba);
    return result;
}

static void compare(const char *what, cost small, cost large)
{
    printf("%-34s %6.2f to %6.2f ms (%4.1fx) %6.1f to %6.1f MB (%4.1fx)\n", what, small.frame,
           large.frame, large.frame / small.frame, small.megabytes, large.megabytes,
           large.megabytes / small.megabytes);
}

static void compare_threads(const char *name)
{
    sumi_surface *s = load_scene(name);
    sumi_pixels picture = new_picture(WIDTH, HEIGHT);
    double least[2] = {INFINITY, INFINITY};
    for (int round = 0; round < 8; round++)
        least[round % 2] = fmin(least[round % 2], least_time(s, &picture, 1 + round % 2, 25));
    printf("%-12s one thread %6.2f ms, two %6.2f ms (%.2fx)\n", name, least[0], least[1],
           least[0] / least[1]);
    free(picture.rgba);
    sumi_surface_destroy(s);
}

int main(void)
{
    cost usual = measure(1000, WIDTH, HEIGHT), many = measure(10000, WIDTH, HEIGHT);
    compare("100 to 1,000 layers", measure(100, WIDTH, HEIGHT), usual);
    compare("1,000 to 10,000 layers", usual, many);
    compare("0.2 to 2 million pixels", measure(1000, 607, 342), usual);
    compare("2 to 21 million pixels", usual, measure(1000, 6072, 3415));
    printf("10,000 layers loaded, compiled and drawn once in %.0f ms\n", many.first);

    static const char *const scenes[] = {"morph",  "shapes64", "pattern", "shapes1000",
                                         "stamps", "glows",    "latin"};
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++)
        compare_threads(scenes[i]);
    return 0;
}
