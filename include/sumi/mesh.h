// Meshes to draw a surface on.
#ifndef SUMI_MESH_H
#define SUMI_MESH_H

#include "types.h"

SUMI_BEGIN

// "quad", "plane", "cube", "sphere", "cylinder" or "torus".
SUMI_API sumi_mesh *sumi_mesh_builtin(const char *name, sumi_error *error);
// Whether the name is one of those, which sumi_mesh_load does not take for a file.
SUMI_API bool sumi_mesh_is_builtin(const char *name);
// A built-in name, or an OBJ, glTF or FBX file. With a surface `reader`, the file and those that it
// names are read under that surface's rules (sumi_surface_allow) and join its list of files.
SUMI_API sumi_mesh *sumi_mesh_load(const char *name, sumi_surface *reader, sumi_error *error);

// Arrays to copy a mesh from.
typedef struct {
    const float *positions; // x, y, z for each vertex, in metres; right-handed, y up
    const float *normals;   // likewise; default: the mean of the triangles round the vertex
    const float *uvs;       // u, v for each vertex, from the bottom left; default: none
    int vertex_count;
    const uint32_t *indices; // three for each triangle, counter-clockwise from outside
    int triangle_count;
} sumi_mesh_desc;
SUMI_API sumi_mesh *sumi_mesh_create(const sumi_mesh_desc *desc, sumi_error *error);

// What is needed to draw a mesh yourself. The arrays are the mesh's own.
typedef struct {
    const float *vertices; // eight floats each: a position, a normal of length 1, and a UV
    int vertex_count;
    const uint32_t *indices; // three for each triangle, counter-clockwise from outside
    int triangle_count;
    double centre[3], radius; // of a sphere that holds it
    double yaw, pitch;        // of the view that suits it, in degrees
    uint64_t fingerprint;     // a hash of the two arrays, for those who keep copies
    int part_count;           // see sumi_mesh_parts
    const float *second_uvs;  // two floats for each vertex; NULL if the first UVs serve
    const float *colors;      // four for each, in linear light with straight alpha; NULL for white
} sumi_mesh_info;
SUMI_API sumi_mesh_info sumi_mesh_describe(const sumi_mesh *mesh);

// How a surface shows a mesh, by its `scale` and `camera` or their defaults.
typedef struct {
    double scale[3];
    double centre[3], radius; // of a sphere that holds the scaled mesh; the camera looks there
    sumi_camera camera;
} sumi_framing;
SUMI_API sumi_framing sumi_mesh_framing(const sumi_mesh *mesh, const sumi_surface *s);

// The built-in name or the path that it was loaded by.
SUMI_API const char *sumi_mesh_name(const sumi_mesh *mesh);
// Layers that lie in the UV plane, and baking, need UVs. If the mesh has none, this fails with a
// message for the user.
SUMI_API bool sumi_mesh_check_uvs(const sumi_mesh *mesh, sumi_error *error);

// A mesh never changes, so any number of surfaces and threads may draw on it at once.
SUMI_API void sumi_mesh_destroy(sumi_mesh *mesh);

SUMI_END

#endif
