// A surface as a shader for an engine of your own, on any graphics interface.
//
// Compile the source into your fragment shader. Before each draw, call sumi_shader_update, upload
// the rectangles of sumi_shader_change, and set the uniforms. The library goes on laying out text,
// so live text takes any string in any script.
#ifndef SUMI_SHADER_H
#define SUMI_SHADER_H

#include "types.h"

SUMI_BEGIN

// It shows the layers that the surface had when it was made, and must be destroyed before the
// surface is. Its texels last until the next call on the surface, or update of any of its shaders.
typedef struct sumi_shader sumi_shader;

typedef enum {
    SUMI_DIALECT_GLSL,    // 3.30
    SUMI_DIALECT_GLSL_ES, // 3.00, as WebGL 2 has it
    SUMI_DIALECT_HLSL,    // shader model 4 and later
    SUMI_DIALECT_WGSL,
} sumi_dialect;

typedef struct {
    sumi_dialect dialect;
    bool flat;     // it will fill an upright rectangle of the screen, which costs less than a mesh
    bool unlit;    // leave out the lighting of a lit surface
    bool centroid; // wrap UVs by `centroid_uv`, so that a multisampled mesh shows no seams
    int width, height; // of that rectangle, if they never change: then it costs less again
    // What is the same for every pixel is worked out by each update, as uniforms. If you give this
    // many flat vec4 varyings instead, your vertex stage does it. Only in GLSL.
    int flat_varyings;
    // In WGSL, the bind group of all its resources. Binding 0 is a buffer in which uniform i starts
    // at byte 16 i. Texture i has binding 2 i + 1, and its sampler, if it is sampled, the next.
    int bind_group;
    // The model that `original`, `part` and `occlude` look at. It must outlast the shader.
    const sumi_mesh *mesh;
} sumi_shader_desc;

// A failure leaves the surface usable.
SUMI_API sumi_shader *sumi_shader_create(sumi_surface *s, const sumi_shader_desc *desc,
                                         sumi_error *error);
SUMI_API void sumi_shader_destroy(sumi_shader *shader);

// To go before the main function of your fragment shader, and after any #version line. It declares
// the uniforms and textures, and defines, in the dialect's types,
//
//     struct sumi_fragment { vec2 uv, centroid_uv; vec3 position, normal, world_position,
//                            view_normal, view_position; };
//     vec4 sumi_shade(sumi_fragment at); // premultiplied sRGB
//
// A flat one needs only `uv`, and only a lit one the two in camera space. One that shows a model's
// maps ends the struct with `vec4 map_uv`, the first UVs and the second, and one that shows its
// vertex colours then with `vec4 vertex_color`.
SUMI_API const char *sumi_shader_source(const sumi_shader *shader);
// With `flat_varyings`: the same for your vertex shader, whose main must call `void sumi_vertex()`.
// It reads the same uniforms and textures. Otherwise NULL.
SUMI_API const char *sumi_shader_vertex_source(const sumi_shader *shader);

typedef struct {
    bool opaque;   // it covers every pixel, whatever the parameters
    bool animated; // it reads the time, or the time of day
    bool reads_uv; // so a mesh must have them
    bool reads_map_uv, reads_vertex_color;
    int look_count; // the mesh's distinct materials and sets of parts, each drawn by itself; or 1
    int map_count;  // see sumi_texture_info.map
} sumi_shader_info;

SUMI_API sumi_shader_info sumi_shader_describe(const sumi_shader *shader);
// Whether it can be drawn on that mesh. If not, the error cites the layer that stands in the way.
SUMI_API bool sumi_shader_check_mesh(const sumi_shader *shader, const sumi_mesh *mesh,
                                     sumi_error *error);

typedef struct {
    int first_triangle, triangle_count;
    int look;    // for the frame that draws them
    bool opaque; // in that look
} sumi_shader_range;

// The triangles of the desc's mesh, in ranges of one look; false past the last. There are none if
// the surface reads nothing of the mesh.
SUMI_API bool sumi_shader_range_at(const sumi_shader *shader, int index, sumi_shader_range *range);

typedef struct {
    double time;       // seconds
    double now;        // seconds since local midnight
    int width, height; // of a flat one's rectangle, in pixels, unless it was made with them
    double scale[3];   // of the object in the world; default: 1, 1, 1
    int look;          // of the triangles that are drawn next: see sumi_shader_range_at
} sumi_shader_frame;

// Brings the uniforms and textures up to date with the frame and with the sumi_set_ functions.
SUMI_API bool sumi_shader_update(sumi_shader *shader, const sumi_shader_frame *frame,
                                 sumi_error *error);

typedef struct {
    const char *name;      // in the source
    const char *parameter; // the surface's name for it; NULL for those that come from the frame
    int width;             // how many floats, from 1 to 4
    float value[4];
    bool is_slot; // it changes with the frame's look
} sumi_uniform_info;

// False past the last.
SUMI_API bool sumi_shader_uniform(const sumi_shader *shader, int index, sumi_uniform_info *info);

typedef enum {
    SUMI_TEXELS_RGBA8,   // four bytes, to be read as they are, unless the texture is `srgb`
    SUMI_TEXELS_RGBA32F, // four floats, which must keep all their bits
} sumi_texel_format;

typedef struct {
    const char *name;      // in the source. In HLSL, a sampler is "sampler" and this
    const char *parameter; // the image parameter that replaces it, or NULL
    sumi_texel_format format;
    int width, height;
    int level_count; // 1 unless it is filtered
    bool sampled;    // through a sampler, premultiplied; else each texel is fetched as it is
    bool filtered;   // trilinear; else nearest
    bool repeats;    // else it is clamped
    bool is_data;    // it holds numbers, so it is not premultiplied even if it is sampled
    bool srgb;       // it has straight alpha, and unlike any other must be decoded as sRGB
    // If it is one of a model's maps, which change with the look: from 1 to `map_count`, the one
    // that it is now. Keep a texture for each, and you can skip its changes. Otherwise 0.
    int map;
} sumi_texture_info;

// False past the last. However many texts and paths a surface has, at most two are of floats.
SUMI_API bool sumi_shader_texture(const sumi_shader *shader, int index, sumi_texture_info *info);

// A rectangle of one level of a texture. Its first line is the one nearest to v = 0.
typedef struct {
    int texture, level;
    int x, y, width, height;
    bool whole; // it is all of the level, whose size may be new
    const void *bytes;
    size_t stride; // bytes from one line to the next
} sumi_texels;

// What the last sumi_shader_update changed, which for the first is everything; false past the last.
SUMI_API bool sumi_shader_change(const sumi_shader *shader, int index, sumi_texels *texels);
// A whole level as it is now, as is needed when a device has been lost; false if there is none.
SUMI_API bool sumi_shader_texels(const sumi_shader *shader, int texture, int level,
                                 sumi_texels *texels);

SUMI_END

#endif
