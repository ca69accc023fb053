// The inside of a sumi_gl, which the headless renderer builds on.
#ifndef SUMI_GPU_BINDING_H
#define SUMI_GPU_BINDING_H

#include "host/public.h"
#include "sumi/gl.h"

struct sumi_gl {
    sumi_shader *shader;
    // OpenGL's name for each of the shader's textures, and then for each of the model's maps. A
    // name is 0 until it is first bound.
    unsigned *textures;
    int texture_count, map_count;
    int first_unit;
    bool owns_textures; // so destroying it needs their context
    bool uploaded;      // the textures hold all that the shader had at its last update
};

// As sumi_gl_create, with the view of `request` in place of `desc->flat`, and the channel that it
// shows.
sumi_gl *gl_create(sumi_surface *s, const sumi_gl_desc *desc, const compile_options *request,
                   sumi_error *error);

// Lets it be destroyed with no context, for when its textures go with theirs.
void gl_forget_textures(sumi_gl *gl);

#endif
