// An OpenGL 3.3 context with no window on the screen. Each system's is in its folder gl/.
#ifndef SUMI_OS_GL_CONTEXT_H
#define SUMI_OS_GL_CONTEXT_H

#include "base/error.h"

typedef struct {
    void *display, *context, *draw, *read; // the system's own handles
    unsigned api;
} gl_context;

// Takes a real GPU before software.
bool context_create(gl_context *own, sumi_error *error);
void context_destroy(gl_context *own);

// Makes it current on this thread, until context_leave brings back the one that was.
bool context_enter(const gl_context *own, gl_context *before, sumi_error *error);
void context_leave(const gl_context *own, const gl_context *before);

#endif
