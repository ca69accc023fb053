// What the benchmarks of shaders share.
#ifndef SUMI_BENCH_GPU_H
#define SUMI_BENCH_GPU_H

#include "gpu/program.h"
#include "gpu/target.h"
#include "os/gl_context.h"
#include "support.h"

#include <epoxy/gl.h>

// Makes a context current for the rest of the program, with a 1080p picture to draw in and no
// cache of shaders. Returns the device's name.
static inline const char *start_gpu(void)
{
    setenv("__GL_SHADER_DISK_CACHE", "0", true);
    setenv("MESA_SHADER_CACHE_DISABLE", "true", true);
    static gl_context context, before;
    sumi_error error;
    require(context_create(&context, &error) && context_enter(&context, &before, &error),
            error.message);
    GLuint array;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    target_prepare(&(gpu_target){0}, WIDTH, HEIGHT, false);
    glViewport(0, 0, WIDTH, HEIGHT);
    return (const char *)glGetString(GL_RENDERER);
}

// The share of the frame's pixels that are over 3/255 from the CPU's, both over black.
static inline double share_off(const sumi_pixels *expected)
{
    sumi_pixels drawn = new_picture(WIDTH, HEIGHT);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, drawn.rgba);
    int off = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) {
        const uint8_t *a = drawn.rgba + 4 * i;
        const uint8_t *b = expected->rgba + 4 * ((HEIGHT - 1 - i / WIDTH) * WIDTH + i % WIDTH);
        off += abs(a[0] - b[0]) > 3 || abs(a[1] - b[1]) > 3 || abs(a[2] - b[2]) > 3;
    }
    free(drawn.rgba);
    return (double)off / (WIDTH * HEIGHT);
}

#endif
