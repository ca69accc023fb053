// An OpenGL 3.3 context with no window, and programs in it.
#ifndef SUMI_GPU_CONTEXT_H
#define SUMI_GPU_CONTEXT_H

#include "os/gl_context.h"

// Compiles and links two GLSL texts. Returns 0 with the driver's complaint.
unsigned link_program(const char *vertex, const char *fragment, sumi_error *error);

#endif
