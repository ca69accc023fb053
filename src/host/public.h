// The inside of a sumi_shader: a manifest, as programs outside the library read it.
#ifndef SUMI_HOST_PUBLIC_H
#define SUMI_HOST_PUBLIC_H

#include "host/changes.h"
#include "sumi/shader.h"

struct sumi_shader {
    manifest *manifest;
    buffer source, vertex_source;
    bool flat;
    int width, height; // of a flat one, if they never change; else 0

    // The inputs that are the same for every pixel: those that are uniforms, and all their values.
    input input_uniforms[INPUT_POINT];
    int input_uniform_count;
    frame_inputs inputs;
    double *frame_vectors; // the numbers of the shader's, or NULL if the vertex stage has them

    change_log changes;
};

// As sumi_shader_create, with the view of `request` in place of `desc->flat`, and the channel that
// it shows.
sumi_shader *public_shader_create(sumi_surface *s, const sumi_shader_desc *desc,
                                  const compile_options *request, sumi_error *error);
// The view that `flat` asks for.
view_kind public_view(const sumi_surface *s, bool flat);

#endif
