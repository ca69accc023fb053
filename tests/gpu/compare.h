// Drawing on the GPU and on the CPU, and comparing the two.
#ifndef SUMI_TESTS_GPU_COMPARE_H
#define SUMI_TESTS_GPU_COMPARE_H

#include "base/array.h"
#include "support/test.h"

#include <glob.h>

// The surface of a Lua text, whose paths start in bench/scenes.
sumi_surface *surface_of(const char *source);
sumi_surface *surface_at(const char *path);
// The examples' paths. Free them with globfree.
glob_t find_examples(void);
// Whether SUMI_FULL is set, to run all of something that CI runs a sample of.
bool sweeping(void);

// Free its `rgba`. `desc` may be NULL.
sumi_pixels gpu_picture(sumi_surface *s, int width, int height, const sumi_render_desc *desc);

// Whether `drawn`, which it frees, is the CPU's picture. If not, prints why and keeps both in the
// build folder, under that name.
bool matches_cpu(sumi_surface *s, sumi_pixels drawn, const sumi_render_desc *desc,
                 const char *name);
bool gpu_matches_cpu(sumi_surface *s, int width, int height, const sumi_render_desc *desc,
                     const char *name);

#endif
