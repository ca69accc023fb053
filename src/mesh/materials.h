// The materials that a model came with, in the terms of glTF's metallic-roughness model.
#ifndef SUMI_MESH_MATERIALS_H
#define SUMI_MESH_MATERIALS_H

#include "graph/data.h"
#include "os/files.h"

typedef enum { MAP_REPEAT, MAP_CLAMP, MAP_MIRROR } map_wrap;

typedef enum {
    MAP_COLOR,              // sRGB, with alpha
    MAP_METALLIC_ROUGHNESS, // data: green is roughness, and blue is metallic
    MAP_NORMAL,             // data: red is toward +u, and green toward +v, which is up
    MAP_EMISSION,           // sRGB
    MAP_KINDS
} map_kind;

// Where the file of an image is: in the model, as bytes or as text, or else at a path.
typedef struct {
    const char *name; // may be empty
    const uint8_t *bytes;
    size_t size;
    const char *base64;
    const char *paths[5]; // the one that the model gives, and then other likely ones
    int path_count;
} texture_source;

// An image that a model holds or names. One that serves as colour and as data is two of these.
typedef struct {
    image picture; // has no texels until mesh_read_textures, and then never changes
    texture_source source;
    bool opaque; // its file's alpha is ignored
    bool holds_normals;
} mesh_texture;

typedef struct {
    mesh_texture *texture; // NULL if the material has no such map
    int uv_set;            // 0 is a vertex's own UV, and 1 the mesh's `second_uvs`
    // The texture is read at (t[0] . (u, v, 1), t[1] . (u, v, 1)), from its bottom left.
    float transform[2][3];
    map_wrap wrap[2]; // along u and v
    bool nearest;     // magnified texels are squares
    bool no_mipmaps;  // it is read at its full size however far it shrinks
} material_map;

typedef enum { ALPHA_OPAQUE, ALPHA_MASK, ALPHA_BLEND } alpha_mode;

// Each factor multiplies its map, in linear light. So do a mesh's vertex colours, for the colour.
typedef struct {
    const char *name; // may be empty
    float color[4];   // linear, with straight alpha
    float metallic, roughness;
    float emission[3];  // linear; may pass 1
    float normal_scale; // multiplies the normal map's x and y
    alpha_mode alpha;
    float alpha_cutoff; // with ALPHA_MASK, an alpha below this is 0, and any other is 1
    bool unlit, double_sided;
    bool is_default; // it stands in where the mesh has no material
    material_map maps[MAP_KINDS];
} mesh_material;

// White, with a metallic of 0 and a roughness of 0.5.
extern const mesh_material DEFAULT_MATERIAL;

// Reads, decodes and prepares the textures of its sections under the file rules of `reader`, which
// may be NULL. Any thread may call it, and a later call finds the work done. The error names a
// texture that is missing or damaged; the mesh stays usable without its textures.
bool mesh_read_textures(const sumi_mesh *mesh, sumi_surface *reader, sumi_error *error);

#endif
