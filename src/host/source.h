// A manifest as the one piece of source that sumi/shader.h describes, for a host's main to call.
#ifndef SUMI_HOST_SOURCE_H
#define SUMI_HOST_SOURCE_H

#include "host/manifest.h"
#include "sumi/shader.h"

// The source's code for each input. Those before INPUT_POINT are the same for every pixel, and
// these are the names of their uniforms.
extern const char *const SOURCE_INPUTS[HOST_INPUT_COUNT];

static inline bool is_glsl(sumi_dialect which)
{
    return which == SUMI_DIALECT_GLSL || which == SUMI_DIALECT_GLSL_ES;
}

// How a surface must be printed for it. Its parameters matter only without `flat_varyings`.
shader_options source_options(const sumi_shader_desc *desc, view_kind view, int parameter_count);

// `constants` has the values of an input that is to be no uniform, and NULL for the others.
void put_source(buffer *out, const manifest *m, const sumi_shader_desc *desc,
                const double *const constants[INPUT_POINT]);
// The same for a vertex stage, in GLSL.
void put_vertex_source(buffer *out, const manifest *m, const double *const constants[INPUT_POINT]);

#endif
