// The inside of a mesh: one list of triangles in object space, which never changes once it is made.
#ifndef SUMI_MESH_MESH_H
#define SUMI_MESH_MESH_H

#include "base/arena.h"
#include "base/array.h"
#include "base/error.h"
#include "mesh/materials.h"
#include "mesh/vector.h"
#include "os/threads.h"
#include "sumi/mesh.h"

typedef struct {
    float position[3]; // metres; right-handed, y up
    float normal[3];   // unit length
    float uv[2];       // from the bottom left; not yet wrapped
} mesh_vertex;

// Counter-clockwise when seen from the side that its normals point to.
typedef struct {
    uint32_t corners[3];
} mesh_triangle;

typedef struct {
    float rgba[4]; // linear, with straight alpha
} mesh_color;

typedef struct {
    float uv[2];
} mesh_uv;

typedef struct {
    const char *name; // may be empty
    int parent;       // -1 if it has none
} mesh_node;

// A run of triangles with one material, which one node places. Sections share no vertices.
typedef struct {
    int first, count; // among the triangles
    int material;
    int node;              // -1 if there is none
    const char *mesh_name; // what the file calls its geometry; may be empty
    bool has_uvs;          // otherwise they are all (0, 0)
    bool has_colors;       // otherwise they are all white
} mesh_section;

enum { SMOOTHING_GROUPS = 63 };

struct sumi_mesh {
    char *name; // for messages: a built-in name or a path
    ARRAY(mesh_vertex) vertices;
    ARRAY(mesh_triangle) triangles;
    bool has_uvs;      // some part of it has; the other parts have (0, 0)
    double created;    // by clock_seconds: it tells this mesh from an earlier one at its address
    double yaw, pitch; // of the view that suits it, in degrees

    // Each is empty, or has an item for each vertex.
    ARRAY(mesh_color) colors;
    ARRAY(mesh_uv) second_uvs;

    // The sections hold every triangle, in order. If there are none, mesh_finish makes one with the
    // default material. It drops those that are left with no triangles.
    ARRAY(mesh_section) sections;
    ARRAY(mesh_material) materials;
    ARRAY(mesh_node) nodes;
    arena memory; // for textures

    ARRAY(mesh_texture *) textures;
    pthread_mutex_t texture_lock;

    // The file that it was read from, or NULL. The core has no decoders, so the loader brings
    // these.
    struct gltf_model *source;
    bool (*read_textures)(const sumi_mesh *mesh, file_access *access, sumi_error *error);
    void (*destroy_source)(struct gltf_model *source);

    // Set by mesh_finish.
    ARRAY(const char *) part_names; // each once, and those of materials first
    double centre[3], half[3];      // of the box round it
    double radius;                  // of the sphere round that centre
    bool solid;                     // from outside its box, no triangle's back can be seen
    uint64_t fingerprint;           // of its vertices and triangles, for those who keep copies
    // For each triangle, a label up to SMOOTHING_GROUPS. Neighbours with the same one have no
    // crease or UV seam between them. 0 promises nothing.
    uint8_t *smoothing_groups;
};

// An empty mesh to fill, or NULL with the error set.
sumi_mesh *mesh_create(const char *name, sumi_error *error);
// Makes room for that many in all, if they are within the limit.
bool mesh_reserve(sumi_mesh *mesh, int64_t vertices, int64_t triangles, sumi_error *error);
// Checks and measures a filled mesh, and returns it. On failure it destroys it and returns NULL.
sumi_mesh *mesh_finish(sumi_mesh *mesh, sumi_error *error);

static inline vector mesh_position(const sumi_mesh *mesh, uint32_t vertex)
{
    return vector_read(mesh->vertices.items[vertex].position);
}

static inline const mesh_material *section_material(const sumi_mesh *mesh, int section)
{
    return &mesh->materials.items[mesh->sections.items[section].material];
}

// The section that holds a triangle.
int mesh_section_of(const sumi_mesh *mesh, uint32_t triangle);

// A vertex's INPUT_MAP_UV and INPUT_VERTEX_COLOR.
typedef struct {
    float uvs[4], color[4];
} vertex_extras;
vertex_extras mesh_extras(const sumi_mesh *mesh, uint32_t vertex);

// As long as twice the triangle's area.
vector mesh_face_normal(const sumi_mesh *mesh, const mesh_triangle *triangle);

// Whether two of its corners are in one place. Other flat triangles are kept, since they close
// gaps.
bool mesh_has_collapsed(const sumi_mesh *mesh, const mesh_triangle *triangle);

#define MESH_NAMES "quad, plane, cube, sphere, cylinder and torus"

// Fails, saying what the mesh lacks, if it has no UVs and the picture or a bake needs them.
bool mesh_check_uvs(const sumi_mesh *mesh, bool picture_needs_uv, bool bake, sumi_error *error);

#endif
