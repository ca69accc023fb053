// What the benchmarks share.
#ifndef SUMI_BENCH_SUPPORT_H
#define SUMI_BENCH_SUPPORT_H

#include "sumi.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WIDTH = 1920, HEIGHT = 1080 };

// Ends the program unless `ok`. The message is read only then, so it may be an error's.
static inline void require(bool ok, const char *message)
{
    if (!ok) {
        fprintf(stderr, "%s\n", message);
        exit(1);
    }
}

static inline double milliseconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static inline double wall_milliseconds(void)
{
    return milliseconds_on(CLOCK_MONOTONIC);
}

// Of all the process's threads, so that a peer gains nothing from threads of its own.
static inline double cpu_milliseconds(void)
{
    return milliseconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

static inline double megabytes_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

// From 0 up to 1. The sequence is that of scenes/random.lua.
static inline double random_number(uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 8) / 16777216.0;
}

// Whether a command line, which ends in NULL, has that word.
static inline bool is_named(const char *name, char **words)
{
    while (*words && strcmp(*words, name) != 0)
        words++;
    return *words;
}

// Ends the program if a command line has an argument that `is_known` does not accept.
static inline void require_known(char **words, bool (*is_known)(const char *name))
{
    for (char **word = words + 1; *word; word++)
        if (!is_known(*word)) {
            fprintf(stderr, "%s has nothing named '%s'\n", words[0], *word);
            exit(1);
        }
}

// The surface of FOLDER/NAME.lua in the project.
static inline sumi_surface *load_surface(const char *folder, const char *name)
{
    char path[1024];
    snprintf(path, sizeof path, SOURCE_DIR "/%s/%s.lua", folder, name);
    sumi_error error;
    sumi_surface *s = sumi_load(path, NULL, &error);
    require(s, error.message);
    return s;
}

static inline sumi_surface *load_scene(const char *name)
{
    return load_surface("bench/scenes", name);
}

// Free its `rgba`.
static inline sumi_pixels new_picture(int width, int height)
{
    sumi_pixels picture = {aligned_alloc(64, ((size_t)width * height + 15) / 16 * 64), width,
                           height};
    require(picture.rgba, "out of memory");
    return picture;
}

#endif
