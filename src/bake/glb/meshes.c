#include "bake/glb/meshes.h"

#include "mesh/gltf/pose.h"
#include "mesh/gltf/primitive.h"

static int node_of(const mesh_section *section)
{
    return section->node < 0 ? 0 : section->node;
}

static bool has_own_uvs(const glb_writer *w, int section)
{
    return w->materials[w->mesh->sections.items[section].material].layout == LAYOUT_NEW;
}

bool glb_instances_differ(const glb_writer *w, int node)
{
    for (int i = 0; i < w->mesh->sections.count; i++)
        if (node_of(&w->mesh->sections.items[i]) == node && has_own_uvs(w, i))
            return true;
    return false;
}

static bool needs_tangents(const glb_writer *w, int node)
{
    for (int i = 0; i < w->mesh->sections.count; i++)
        if (node_of(&w->mesh->sections.items[i]) == node &&
            w->materials[w->mesh->sections.items[i].material].needs_tangents)
            return true;
    return false;
}

vector glb_stretch_of(const glb_writer *w, int node, placement instance)
{
    placement whole =
        followed_by(followed_by(instance, w->world[node]), scale_placement(w->baker->desc.scale));
    vector lengths = {vector_length(whole.axes[0]), vector_length(whole.axes[1]),
                      vector_length(whole.axes[2])};
    double least = fmin(fmin(lengths.x, lengths.y), lengths.z);
    if (!isnormal(least) || member(item_of(w->from, "nodes", node), "skin") ||
        !needs_tangents(w, node))
        return UNSTRETCHED;
    bool even = fmax(fmax(lengths.x, lengths.y), lengths.z) < 1.001 * least;
    vector stretch = even ? UNSTRETCHED : vector_times(lengths, 1 / least);
    stretch.x *= placement_mirrors(&whole) ? -1 : 1;
    return stretch;
}

typedef struct {
    glb_writer *w;
    const json_t *mesh, *primitives, *weights;
    int node, instance;
    vector stretch;
    bool skinned;
    int target_count;
} mesh_use;

static primitive_use use_of(const mesh_use *self, size_t index)
{
    const sumi_mesh *mesh = self->w->mesh;
    primitive_use use = {json_array_get(self->primitives, index),
                         self->weights,
                         -1,
                         self->skinned,
                         self->target_count,
                         self->stretch};
    for (int i = 0; i < mesh->sections.count && use.section < 0; i++) {
        const gltf_origin *origin = &mesh->source->origins.items[i];
        if (node_of(&mesh->sections.items[i]) == self->node && origin->primitive == (int)index &&
            (self->instance == ANY_INSTANCE || origin->instance == self->instance))
            use.section = i;
    }
    return use;
}

// The same words for any two uses that come out alike.
static void describe(const mesh_use *self, int index, buffer *words)
{
    vector by = self->stretch;
    buffer_print(words, "mesh %d %d %g %g %g", index, self->skinned, by.x, by.y, by.z);
    for (size_t i = 0; i < json_array_size(self->primitives); i++) {
        int section = use_of(self, i).section;
        if (section >= 0 && !has_own_uvs(self->w, section))
            buffer_put(words, " shared");
        else
            buffer_print(words, " %d", section);
    }
}

static bool add_primitives(const mesh_use *self, json_t *mesh)
{
    glb_writer *w = self->w;
    for (size_t i = 0; i < json_array_size(self->primitives); i++) {
        primitive_use use = use_of(self, i);
        if (!member(member(use.primitive, "attributes"), "POSITION"))
            continue;
        if (use.section < 0 && gltf_has_triangles(use.primitive))
            glb_note(w, "what the scene of '%s' does not show keeps its own materials",
                     w->mesh->name);
        json_t *primitive = json_object();
        bool ok = glb_write_primitive(w, &use, primitive);
        gltf_append(&w->to, mesh, "primitives", primitive);
        if (!ok)
            return false;
    }
    return true;
}

// Sets `*number` to its place counted from 1, or leaves that 0 if it has no primitives.
static bool add_mesh(const mesh_use *self, int *number)
{
    gltf_document *file = &self->w->to;
    json_t *mesh = json_deep_copy(self->mesh);
    file->failed |= !mesh;
    json_object_del(mesh, "primitives");
    bool ok = add_primitives(self, mesh);
    if (member(mesh, "primitives"))
        *number = 1 + gltf_append(file, file->root, "meshes", json_incref(mesh));
    json_decref(mesh);
    return ok;
}

bool glb_write_mesh(glb_writer *w, int node, int instance, vector stretch, json_t *holder)
{
    const json_t *from = item_of(w->from, "nodes", node);
    const json_t *mesh = gltf_item(w->from, "meshes", member(from, "mesh"), w->error);
    if (!mesh)
        return false;
    mesh_use self = {w,
                     mesh,
                     member(mesh, "primitives"),
                     member(member(from, "weights") ? from : mesh, "weights"),
                     node,
                     instance,
                     stretch};
    for (size_t i = 0; i < json_array_size(self.primitives); i++) {
        const json_t *primitive = json_array_get(self.primitives, i);
        int target_count = (int)json_array_size(member(primitive, "targets"));
        self.skinned |= member(from, "skin") && pose_is_skinned(primitive);
        self.target_count = target_count > self.target_count ? target_count : self.target_count;
    }
    buffer words = {0};
    describe(&self, gltf_index(member(from, "mesh")), &words);
    int number = string_map_get(&w->made, buffer_text(&words));
    bool ok = number || add_mesh(&self, &number);
    w->to.failed |= words.failed || !string_map_set(&w->made, buffer_text(&words), number);
    buffer_free(&words);

    gltf_set(&w->to, holder, "mesh", json_integer(number - 1));
    if (!number)
        json_object_del(holder, "mesh");
    if (!number || !self.skinned)
        json_object_del(holder, "skin");
    if (!number || !self.target_count)
        json_object_del(holder, "weights");
    return ok;
}
