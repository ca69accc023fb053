// The inside of a sumi_gl, which the headless renderer builds on.
#ifndef SUMI_GPU_BINDING_H
#define SUMI_GPU_BINDING_H

#include "host/public.h"
#include "sumi/gl.h"

struct sumi_gl {
    sumi_shader *shader;
    unsigned *textures; // OpenGL's name for each of the shader's; 0 until it is first applied
    int texture_count;
    int map_count; // as many more names follow, for the model's maps; each is 0 until it is shown
    int first_unit;
    bool uploaded; // the textures hold all that the shader had at its last update
};

// As sumi_gl_create, with the view of `request` in place of `desc->flat`, and the channel that it
// shows.
sumi_gl *gl_create(sumi_surface *s, const sumi_gl_desc *desc, const compile_options *request,
                   sumi_error *error);

// Lets it be destroyed with no context, for when its textures go with theirs.
void gl_forget_textures(sumi_gl *gl);

#endif
