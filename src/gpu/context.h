// An OpenGL 3.3 context with no window, and programs in it.
#ifndef SUMI_GPU_CONTEXT_H
#define SUMI_GPU_CONTEXT_H

#include "base/error.h"

typedef struct {
    void *display, *context, *draw, *read; // EGL's
    unsigned api;
} gl_context;

// Takes the first device that has such a context; EGL lists real GPUs before software.
bool context_create(gl_context *own, sumi_error *error);
void context_destroy(gl_context *own);

// Makes it current on this thread, until context_leave brings back the one that was.
bool context_enter(const gl_context *own, gl_context *before, sumi_error *error);
void context_leave(const gl_context *own, const gl_context *before);

// Compiles and links two GLSL texts. Returns 0 with the driver's complaint.
unsigned link_program(const char *vertex, const char *fragment, sumi_error *error);

#endif
