// Every primitive of a document's scene, where its nodes put it, as a section of one mesh.
#include "mesh/gltf/nodes.h"
#include "mesh/gltf/normals.h"
#include "mesh/gltf/pose.h"
#include "mesh/gltf/primitive.h"
#include "mesh/topology.h"

#include <stdlib.h>

typedef struct {
    sumi_mesh *mesh;
    gltf_model *model;
    const gltf_document *file;
    placement *world; // of each node
    sumi_error *error;
} assembly;

void gltf_model_destroy(gltf_model *model)
{
    gltf_free(&model->file);
    free(model->uv_rules.items);
    free(model->origins.items);
    free(model->dropped.items);
    free(model);
}

// Once any piece has colours or second UVs, every vertex needs them.
static bool add_extras(sumi_mesh *mesh, const sumi_mesh *piece)
{
    int total = mesh->vertices.count, first = total - piece->vertices.count;
    bool ok = true;
    for (int i = mesh->colors.count; ok && (i || piece->colors.count) && i < total; i++)
        ok = array_push(&mesh->colors, i >= first && piece->colors.count
                                           ? piece->colors.items[i - first]
                                           : (mesh_color){{1, 1, 1, 1}});
    for (int i = mesh->second_uvs.count; ok && (i || piece->second_uvs.count) && i < total; i++)
        ok = array_push(&mesh->second_uvs, i >= first && piece->second_uvs.count
                                               ? piece->second_uvs.items[i - first]
                                               : (mesh_uv){{0}});
    return ok;
}

static void add_vertices(sumi_mesh *mesh, const sumi_mesh *piece, const placement *by)
{
    placement normals = placement_for_normals(by);
    for (int i = 0; i < piece->vertices.count; i++) {
        mesh_vertex vertex = piece->vertices.items[i];
        vector_write(vertex.position, place_point(by, vector_read(vertex.position)));
        vector_write(vertex.normal, place_direction(&normals, vector_read(vertex.normal)));
        mesh->vertices.items[mesh->vertices.count++] = vertex;
    }
}

// mesh_finish would drop the collapsed ones too, but without saying which.
static bool add_triangles(const assembly *self, const sumi_mesh *piece, bool mirrored)
{
    sumi_mesh *mesh = self->mesh;
    uint32_t first = (uint32_t)(mesh->vertices.count - piece->vertices.count);
    for (int i = 0; i < piece->triangles.count; i++) {
        const uint32_t *c = piece->triangles.items[i].corners;
        mesh_triangle placed = {{first + c[0], first + c[1 + mirrored], first + c[2 - mirrored]}};
        if (!mesh_has_collapsed(mesh, &placed))
            mesh->triangles.items[mesh->triangles.count++] = placed;
        else if (!array_push(&self->model->dropped, i))
            return false;
    }
    return true;
}

static bool add_section(const assembly *self, const sumi_mesh *piece, const placement *by,
                        mesh_section section, gltf_origin origin)
{
    sumi_mesh *mesh = self->mesh;
    if (!mesh_reserve(mesh, (int64_t)mesh->vertices.count + piece->vertices.count,
                      (int64_t)mesh->triangles.count + piece->triangles.count, self->error))
        return false;
    section.first = mesh->triangles.count;
    origin.first_dropped = self->model->dropped.count;
    origin.mirrored = placement_mirrors(by);
    add_vertices(mesh, piece, by);
    if (!add_extras(mesh, piece) || !add_triangles(self, piece, origin.mirrored))
        return fail_memory(self->error);
    section.count = mesh->triangles.count - section.first;
    origin.dropped_count = self->model->dropped.count - origin.first_dropped;
    section.has_uvs = piece->has_uvs;
    section.has_colors = piece->colors.count > 0;
    mesh->has_uvs |= piece->has_uvs;
    return !section.count ||
           (array_push(&mesh->sections, section) && array_push(&self->model->origins, origin)) ||
           fail_memory(self->error);
}

// A node that shows a mesh.
typedef struct {
    int index;
    const json_t *node, *geometry, *skin;
    gltf_instances instances;
} holder;

static bool is_skinned(const holder *at, const json_t *primitive)
{
    return at->skin && pose_is_skinned(primitive);
}

static bool read_posed(const assembly *self, const holder *at, const json_t *primitive,
                       sumi_mesh *piece)
{
    const json_t *weights =
        member(member(at->node, "weights") ? at->node : at->geometry, "weights");
    if (!gltf_read_primitive(self->mesh, primitive, piece, self->error) ||
        !pose_morphs(self->file, primitive, weights, piece, self->error) ||
        (is_skinned(at, primitive) &&
         !pose_skin(self->file, primitive, at->skin, self->world, piece, self->error)))
        return false;
    bool has_normals = member(member(primitive, "attributes"), "NORMAL");
    return !piece->triangles.count ||
           ((has_normals || normals_generate(piece)) && topology_weld(piece)) ||
           fail_memory(self->error);
}

static bool add_primitive(const assembly *self, const holder *at, int index)
{
    const json_t *primitive = json_array_get(member(at->geometry, "primitives"), (size_t)index);
    if (!gltf_has_triangles(primitive))
        return true;
    sumi_mesh *piece = mesh_create(self->mesh->name, self->error);
    bool ok = piece && read_posed(self, at, primitive, piece);
    mesh_section section = {.material = gltf_material_of(self->model, primitive, NULL),
                            .node = at->index,
                            .mesh_name = gltf_text(at->geometry, "name")};
    // Its joints alone place a skin.
    placement base = is_skinned(at, primitive) ? UNMOVED : self->world[at->index];
    for (int i = 0; ok && piece->triangles.count && i < at->instances.count; i++) {
        gltf_transform instance = gltf_instance(&at->instances, i);
        placement by = followed_by(gltf_placement_of(&instance), base);
        ok = add_section(self, piece, &by, section, (gltf_origin){index, i});
    }
    sumi_mesh_destroy(piece);
    return ok;
}

static bool add_node(const assembly *self, int index)
{
    holder at = {index, json_array_get(member(self->file->root, "nodes"), (size_t)index)};
    const json_t *skin = self->model->as_stored ? NULL : member(at.node, "skin");
    if (!member(at.node, "mesh"))
        return true;
    at.geometry = gltf_item(self->file, "meshes", member(at.node, "mesh"), self->error);
    if (at.geometry && skin)
        at.skin = gltf_item(self->file, "skins", skin, self->error);
    bool ok = at.geometry && (!skin || at.skin) &&
              gltf_read_instances(self->file, at.node, &at.instances, self->error);
    for (int i = 0; ok && i < (int)json_array_size(member(at.geometry, "primitives")); i++)
        ok = add_primitive(self, &at, i);
    gltf_free_instances(&at.instances);
    return ok;
}

// A document with no scene is a library of nodes, and all of them are shown.
static bool add_scene(const assembly *self, const int *order, bool *shown)
{
    const json_t *scene = gltf_scene(self->file), *roots = member(scene, "nodes");
    for (size_t i = 0; i < json_array_size(roots); i++) {
        if (!gltf_item(self->file, "nodes", json_array_get(roots, i), self->error))
            return false;
        shown[gltf_index(json_array_get(roots, i))] = true;
    }
    for (int i = 0; i < self->mesh->nodes.count; i++) {
        int at = order[i], parent = self->mesh->nodes.items[at].parent;
        shown[at] |= !scene || (parent >= 0 && shown[parent]);
        if (shown[at] && !add_node(self, at))
            return false;
    }
    return self->mesh->sections.count || fail(self->error, "it has no triangles to draw on");
}

bool gltf_read_scene(sumi_mesh *mesh, sumi_error *error)
{
    const gltf_document *file = &mesh->source->file;
    size_t count = (size_t)gltf_count(file, "nodes") + 1;
    assembly self = {mesh, mesh->source, file, calloc(count, sizeof(placement)), error};
    int *order = calloc(count, sizeof *order);
    bool *shown = calloc(count, sizeof *shown), ok = self.world && order && shown;
    if (!ok)
        fail_memory(error);
    ok = ok && gltf_read_nodes(file, mesh, self.world, order, error) &&
         add_scene(&self, order, shown);
    free(self.world);
    free(order);
    free(shown);
    return ok;
}
