// Someone else's engine, which knows of an export only what its files say.
#ifndef SUMI_TESTS_GPU_ENGINE_H
#define SUMI_TESTS_GPU_ENGINE_H

#include "base/array.h"
#include "gpu/program.h"
#include "os/gl_context.h"
#include "support/scratch.h"

// A context with a picture of that size to draw into.
typedef struct {
    gl_context context, before;
    int width, height;
} engine;

engine engine_start(int width, int height);
// Links a fragment shader, and puts it in use.
unsigned engine_program(const char *fragment);
// Draws it over the whole picture, and returns that over black. Free its `rgba`.
sumi_pixels engine_draw(const engine *host);
// The picture as it stands, with its alpha.
sumi_pixels engine_read(const engine *host);
void engine_stop(engine *host);

// Fills the bound texture, and its mipmaps, from a file.
void load_image(const char *file, bool top_first, bool srgb);

// The GLSL for an HLSL file whose name ends in ".frag", by glslang and SPIRV-Cross.
buffer translate_hlsl(const char *file);
// Sets a texture's uniform, under whichever name that translation has given it.
void set_texture_unit(unsigned program, const char *name, int unit);

// Exports to "glsl" or "hlsl" in the current folder, and draws those files flat and over black.
// HLSL goes through glslang and SPIRV-Cross.
sumi_pixels draw_export(sumi_surface *s, const char *target, int width, int height, double time);

#endif
