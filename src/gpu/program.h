// OpenGL's programs, in the context that is current.
#ifndef SUMI_GPU_PROGRAM_H
#define SUMI_GPU_PROGRAM_H

#include "base/error.h"

// Compiles and links two GLSL texts. Returns 0 with the driver's complaint.
unsigned link_program(const char *vertex, const char *fragment, sumi_error *error);

#endif
