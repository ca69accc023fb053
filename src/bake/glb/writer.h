// Writing a baked model: a new glTF document is made from the one that the mesh was read from.
//
// Its nodes keep their numbers, and all that lies in buffers is read and written anew as plain
// floats. So what was compressed, quantised or a little out of true comes out valid.
#ifndef SUMI_BAKE_GLB_WRITER_H
#define SUMI_BAKE_GLB_WRITER_H

#include "bake/maps.h"
#include "base/string_map.h"
#include "mesh/gltf/accessors.h"
#include "mesh/gltf/model.h"

typedef ARRAY(const char *) note_list;

// What has been written for one of the mesh's materials.
typedef struct {
    int baked, copied;  // counted from 1 among the new document's; 0 if there is none
    layout_kind layout; // of the baked one's maps; LAYOUT_NONE if it has none
    bool needs_tangents;
    bool shifts_uvs; // maps of the model's own need its sets, which come after the baked one
} written_material;

// The nodes that show what one node did.
typedef struct {
    int first, count;
} node_range;

typedef struct {
    const sumi_mesh *mesh; // it has a source
    const gltf_document *from;
    gltf_document to;
    material_baker *baker;

    written_material *materials;
    node_range *holders; // for each node of `from`
    placement *world;    // likewise, before the surface's scale
    string_map made;     // what may be used again, by words that describe it, and counted from 1

    note_list *notes;
    arena *note_memory;
    sumi_error *error;
} glb_writer;

// Each returns false with the writer's error set, except that running out of memory may only mark
// the new document as failed. They are called in this order.
bool glb_write_materials(glb_writer *w);
bool glb_write_nodes(glb_writer *w); // with their meshes
bool glb_write_skins(glb_writer *w);
bool glb_write_animations(glb_writer *w);
// Lists its extensions, drops those that it cannot keep, and makes the file.
bool glb_finish(glb_writer *w, buffer *file);

// These serve the others.

// The model's own material, for what is not baked. Returns its new index.
int glb_copy_material(glb_writer *w, int material);
// A copy of one of the source's textures, or -1 with a note if its image cannot be read.
int glb_copy_texture(glb_writer *w, const json_t *index);
int glb_add_texture(glb_writer *w, const sumi_pixels *pixels, json_t *sampler);

// One use of a primitive. `section` is -1 if none was drawn from it, and then it is only copied.
typedef struct {
    const json_t *primitive, *weights; // those of its morph targets at rest, or NULL
    int section;
    bool skinned;
    int target_count; // of its mesh
    vector stretch;   // multiplies its positions: see glb_stretch_of
} primitive_use;
// Fills an empty object.
bool glb_write_primitive(glb_writer *w, const primitive_use *use, json_t *out);

// For each new vertex, the one of a primitive that it copies.
typedef struct {
    const uint32_t *sources; // NULL if they are the same
    int count, stored_count;
} vertex_list;
// Copies all but the attributes that the caller has written, and the morph targets. `baked` is NULL
// if it is not.
bool glb_copy_attributes(glb_writer *w, const primitive_use *use, const written_material *baked,
                         vertex_list vertices, json_t *out);
// Sets `first[i]` to the first stored vertex that is the same as the ith in every way.
bool glb_match_vertices(glb_writer *w, const json_t *primitive, int count, uint32_t *first);

typedef enum {
    AS_ATTRIBUTE = 1,
    WITH_BOUNDS = 2,
    MAYBE_SPARSE = 4, // if few of its elements are not zero
} accessor_flags;
// Adds an accessor of floats, and sets that member of `holder` to its index.
void glb_add_numbers(glb_writer *w, json_t *holder, const char *key, const gltf_numbers *numbers,
                     unsigned flags);
void glb_add_joints(glb_writer *w, json_t *holder, const char *key, const gltf_numbers *numbers);
void glb_add_indices(glb_writer *w, json_t *primitive, const uint32_t *indices, int count,
                     int vertex_count);
// Scales `width` numbers to unit length. If they have none, the last becomes 1.
void make_unit(float *numbers, int width);

// A normal of a mesh that is stretched so, up to its length.
static inline vector stretch_normal(vector normal, vector by)
{
    return (vector){normal.x / by.x, normal.y / by.y, normal.z / by.z};
}

static inline vector stretch_point(vector point, vector by)
{
    return (vector){point.x * by.x, point.y * by.y, point.z * by.z};
}

void glb_note(glb_writer *w, const char *format, ...) PRINTF_LIKE(2, 3);

// An item of one of a document's lists, or NULL.
static inline json_t *item_of(const gltf_document *file, const char *list, int index)
{
    return json_array_get(member(file->root, list), (size_t)index);
}

// A document of one node and one primitive, for a mesh that was not read from a file. Destroy it
// with gltf_model_destroy. NULL when memory runs out.
gltf_model *glb_model_of(const sumi_mesh *mesh);

#endif
