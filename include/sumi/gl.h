// Drawing a surface with OpenGL: in a context of your own, or with no window at all.
#ifndef SUMI_GL_H
#define SUMI_GL_H

#include "render.h"
#include "shader.h"

SUMI_BEGIN

// A surface as GLSL, with the textures that it reads. It shows the layers that the surface had when
// it was made, and must be destroyed before the surface is.
typedef struct sumi_gl sumi_gl;

typedef struct {
    bool es;       // GLSL ES 3.00; default: GLSL 3.30
    bool flat;     // it will fill an upright rectangle of the screen, which costs less than a mesh
    bool unlit;    // leave out the lighting of a lit surface
    bool centroid; // wrap UVs by `centroid_uv`, so that a multisampled mesh shows no seams
    int width, height;     // of that rectangle, if they never change: then it costs less again
    int first_unit;        // the first texture unit that it may use
    const sumi_mesh *mesh; // as in sumi_shader_desc
} sumi_gl_desc;

// Needs no context.
SUMI_API sumi_gl *sumi_gl_create(sumi_surface *s, const sumi_gl_desc *desc, sumi_error *error);
// If it was ever applied, that context must be current.
SUMI_API void sumi_gl_destroy(sumi_gl *gl);

// To go between the #version line and the main() of your fragment shader. It defines
//
//     struct sumi_fragment { vec2 uv, centroid_uv; vec3 position, normal, world_position,
//                            view_normal, view_position; };
//     vec4 sumi_shade(sumi_fragment at); // premultiplied sRGB
//
// A flat one needs only `uv`, and only a lit one the two in camera space.
SUMI_API const char *sumi_gl_source(const sumi_gl *gl);
// The shader inside it, which says what more a model's materials need, and lists its looks.
SUMI_API const sumi_shader *sumi_gl_shader(const sumi_gl *gl);

typedef struct {
    double time;       // seconds
    double now;        // seconds since local midnight
    int width, height; // of a flat one's rectangle, in pixels, unless it was made with them
    double scale[3];   // of the object in the world; default: 1, 1, 1
    int look;          // as in sumi_shader_frame
} sumi_gl_frame;

// Call before each draw. It puts `program` in use, uploads the textures that have changed, binds
// them, and sets the uniforms: the sumi_set_ functions take effect here.
SUMI_API bool sumi_gl_apply(sumi_gl *gl, unsigned program, const sumi_gl_frame *frame,
                            sumi_error *error);

// A context with no window, through EGL, that draws one surface and must be destroyed before it.
typedef struct sumi_gpu sumi_gpu;

// Without a driver for OpenGL 3.3, returns NULL and says so.
SUMI_API sumi_gpu *sumi_gpu_create(sumi_surface *s, sumi_error *error);
SUMI_API void sumi_gpu_destroy(sumi_gpu *gpu);
// The driver's name for the device.
SUMI_API const char *sumi_gpu_name(const sumi_gpu *gpu);

// As sumi_render. The first frame compiles the shader. `threads` and `simd` mean nothing here.
SUMI_API bool sumi_gpu_render(sumi_gpu *gpu, const sumi_render_desc *desc,
                              const sumi_pixels *target, sumi_error *error);

SUMI_END

#endif
