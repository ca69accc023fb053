// A baked primitive has the normals that it was drawn with, the UVs of its maps and their tangents.
// A vertex is split where its corners differ in those.
#include "bake/glb/writer.h"
#include "mesh/gltf/normals.h"
#include "mesh/gltf/pose.h"
#include "mesh/gltf/primitive.h"
#include "mesh/tangents.h"
#include "mesh/topology.h"

#include <stdlib.h>
#include <string.h>

// Corners with equal keys become one vertex.
typedef struct {
    float stored[2]; // the two halves of the number of the vertex that it copies
    float normal[3], uv[2];
    mesh_tangent tangent;
} corner_key;

// Each array has an item for each corner of each triangle.
typedef struct {
    glb_writer *w;
    const primitive_use *use;
    const written_material *material;
    int count, stored_count;
    uint32_t *stored;
    mesh_vertex *corners;
    mesh_tangent *tangents;
    corner_key *keys;
    uint32_t *indices;
} rebuilding;

static bool allocate(rebuilding *self, const sumi_mesh *part)
{
    self->count = 3 * part->triangles.count;
    self->stored_count = part->vertices.count;
    self->stored = calloc((size_t)self->count, sizeof *self->stored);
    self->corners = calloc((size_t)self->count, sizeof *self->corners);
    self->tangents = calloc((size_t)self->count, sizeof *self->tangents);
    self->keys = calloc((size_t)self->count, sizeof *self->keys);
    self->indices = calloc((size_t)self->count, sizeof *self->indices);
    return self->stored && self->corners && self->tangents && self->keys && self->indices;
}

static bool find_stored(rebuilding *self, const sumi_mesh *part)
{
    uint32_t *first = calloc((size_t)self->stored_count, sizeof *first);
    if (!first)
        return fail_memory(self->w->error);
    bool ok = glb_match_vertices(self->w, self->use->primitive, self->stored_count, first);
    for (int i = 0; ok && i < self->count; i++)
        self->stored[i] = first[part->triangles.items[i / 3].corners[i % 3]];
    free(first);
    return ok;
}

static const mesh_vertex *corner_of(const sumi_mesh *part, int index)
{
    return &part->vertices.items[part->triangles.items[index / 3].corners[index % 3]];
}

// The corners lie where the morph targets put them at rest, as they did when they were baked.
// Stored normals stay as they are, since a viewer morphs those itself.
static bool list_corners(rebuilding *self, sumi_mesh *part)
{
    const primitive_use *use = self->use;
    bool has_normals = member(member(use->primitive, "attributes"), "NORMAL");
    for (int i = 0; i < self->count; i++)
        self->corners[i] = *corner_of(part, i);
    if (!pose_morphs(self->w->from, use->primitive, use->weights, part, self->w->error) ||
        !(has_normals || normals_generate(part) || fail_memory(self->w->error)))
        return false;
    for (int i = 0; i < self->count; i++) {
        mesh_vertex *corner = &self->corners[i];
        vector normal = vector_read(has_normals ? corner->normal : corner_of(part, i)->normal);
        if (!isnormal(vector_length(normal)))
            normal = vector_unit(mesh_face_normal(part, &part->triangles.items[i / 3]));
        vector position = vector_read(corner_of(part, i)->position);
        vector_write(corner->position, stretch_point(position, use->stretch));
        vector_write(corner->normal, stretch_normal(normal, use->stretch));
        make_unit(corner->normal, 3);
    }
    return true;
}

// The triangles that had collapsed were not baked, but a morph target may open them. They take the
// UVs of the corner before.
static void take_places(rebuilding *self)
{
    const sumi_mesh *mesh = self->w->mesh;
    const gltf_origin *origin = &mesh->source->origins.items[self->use->section];
    const mesh_uv *next =
        &self->w->baker->places[3 * (size_t)mesh->sections.items[self->use->section].first];
    const mesh_uv *last = next;
    for (int i = 0, dropped = 0; i < self->count / 3; i++) {
        bool is_dropped = dropped < origin->dropped_count &&
                          mesh->source->dropped.items[origin->first_dropped + dropped] == i;
        for (int k = 0; k < 3; k++) {
            last = is_dropped ? last : &next[origin->mirrored ? (3 - k) % 3 : k];
            memcpy(self->corners[3 * i + k].uv, last->uv, sizeof last->uv);
        }
        dropped += is_dropped;
        next += is_dropped ? 0 : 3;
    }
}

static bool read_corners(rebuilding *self, sumi_mesh *part)
{
    glb_writer *w = self->w;
    if (!gltf_read_primitive(w->mesh, self->use->primitive, part, w->error) ||
        !(allocate(self, part) || fail_memory(w->error)) || !find_stored(self, part) ||
        !list_corners(self, part))
        return false;
    if (self->material->layout == LAYOUT_NEW)
        take_places(self);
    return !self->material->needs_tangents ||
           tangents_find(self->corners, self->count / 3, self->tangents) || fail_memory(w->error);
}

// Leaves a key and a stored vertex for each new vertex. Returns how many, or 0 without memory.
static int weld(rebuilding *self)
{
    for (int i = 0; i < self->count; i++) {
        const float *normal = self->corners[i].normal, *uv = self->corners[i].uv;
        self->keys[i] =
            (corner_key){{(float)(self->stored[i] >> 16), (float)(self->stored[i] & 0xffff)},
                         {normal[0], normal[1], normal[2]},
                         {uv[0], 1 - uv[1]},
                         self->tangents[i]};
    }
    if (!topology_match(self->keys, sizeof(corner_key), sizeof(corner_key) / sizeof(float),
                        (uint32_t)self->count, self->indices))
        return 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < (uint32_t)self->count; i++) {
        bool is_first = self->indices[i] == i;
        self->keys[count] = self->keys[i];
        self->stored[count] = self->stored[i];
        self->indices[i] = is_first ? count++ : self->indices[self->indices[i]];
    }
    return (int)count;
}

// Of `width` floats at an offset in each key.
static void add_from_keys(const rebuilding *self, json_t *attributes, const char *name,
                          gltf_numbers shape, size_t offset)
{
    size_t size = sizeof(float) * (size_t)shape.width;
    shape.values = calloc((size_t)shape.count, size);
    self->w->to.failed |= !shape.values;
    for (size_t i = 0; shape.values && i < (size_t)shape.count; i++)
        memcpy(gltf_element(&shape, i), (const char *)&self->keys[i] + offset, size);
    if (shape.values)
        glb_add_numbers(self->w, attributes, name, &shape, AS_ATTRIBUTE);
    free(shape.values);
}

static void reverse_triangles(uint32_t *indices, int count)
{
    for (uint32_t *corners = indices; corners < indices + count; corners += 3) {
        uint32_t second = corners[1];
        corners[1] = corners[2];
        corners[2] = second;
    }
}

static bool write_vertices(rebuilding *self, json_t *out)
{
    glb_writer *w = self->w;
    int count = weld(self);
    if (!count)
        return fail_memory(w->error);
    json_t *to = gltf_object(&w->to, out, "attributes");
    add_from_keys(self, to, "NORMAL", (gltf_numbers){NULL, count, 3}, offsetof(corner_key, normal));
    if (self->material->layout != LAYOUT_NONE)
        add_from_keys(self, to, "TEXCOORD_0", (gltf_numbers){NULL, count, 2},
                      offsetof(corner_key, uv));
    if (self->material->needs_tangents)
        add_from_keys(self, to, "TANGENT", (gltf_numbers){NULL, count, 4},
                      offsetof(corner_key, tangent));
    if (self->use->stretch.x < 0)
        reverse_triangles(self->indices, self->count);
    glb_add_indices(w, out, self->indices, self->count, count);
    gltf_set(&w->to, out, "material", json_integer(self->material->baked - 1));
    return glb_copy_attributes(w, self->use, self->material,
                               (vertex_list){self->stored, count, self->stored_count}, out);
}

static bool write_baked(glb_writer *w, const primitive_use *use, json_t *out)
{
    rebuilding self = {w, use, &w->materials[w->mesh->sections.items[use->section].material]};
    sumi_mesh *part = mesh_create(w->mesh->name, w->error);
    bool ok = part && read_corners(&self, part) && write_vertices(&self, out);
    sumi_mesh_destroy(part);
    free(self.stored);
    free(self.corners);
    free(self.tangents);
    free(self.keys);
    free(self.indices);
    return ok;
}

static bool copy_indices(glb_writer *w, const json_t *index, int vertex_count, json_t *out)
{
    uint32_t *indices;
    int count;
    bool ok = gltf_read_indices(w->from, index, &indices, &count, w->error);
    if (ok)
        glb_add_indices(w, out, indices, count, vertex_count);
    free(indices);
    return ok;
}

static bool write_unbaked(glb_writer *w, const primitive_use *use, json_t *out)
{
    const json_t *from = use->primitive, *indices = member(from, "indices");
    const json_t *positions =
        gltf_item(w->from, "accessors", member(member(from, "attributes"), "POSITION"), w->error);
    int material = positions ? gltf_material_of(w->mesh->source, from, w->error) : -1;
    if (material < 0)
        return false;
    if (member(from, "material"))
        gltf_set(&w->to, out, "material", json_integer(glb_copy_material(w, material)));
    if (member(from, "mode"))
        gltf_set(&w->to, out, "mode", json_deep_copy(member(from, "mode")));
    int count = (int)fmax(gltf_index(member(positions, "count")), 0);
    return (!indices || copy_indices(w, indices, count, out)) &&
           glb_copy_attributes(w, use, NULL, (vertex_list){NULL, count, count}, out);
}

bool glb_write_primitive(glb_writer *w, const primitive_use *use, json_t *out)
{
    if (member(use->primitive, "extras"))
        gltf_set(&w->to, out, "extras", json_deep_copy(member(use->primitive, "extras")));
    return use->section >= 0 ? write_baked(w, use, out) : write_unbaked(w, use, out);
}
