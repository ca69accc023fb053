// The nodes and scenes of the new document, which start as copies. A node is added for each
// instance that has its own UVs, for the surface's scale, and for a mesh that must leave a node
// with other work.
#include "mesh/gltf/nodes.h"
#include "bake/glb/meshes.h"

#include <stdlib.h>
#include <string.h>

#define INSTANCING "EXT_mesh_gpu_instancing"

static json_t *node_at(const glb_writer *w, int index)
{
    return item_of(&w->to, "nodes", index);
}

static int parent_of(const glb_writer *w, int index)
{
    return index < w->mesh->nodes.count ? w->mesh->nodes.items[index].parent : -1;
}

static int add_node(glb_writer *w, json_t *node)
{
    return gltf_append(&w->to, w->to.root, "nodes", node);
}

// -1 if it is not in the list.
static int position_in(const json_t *list, int index)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (gltf_index(json_array_get(list, i)) == index)
            return (int)i;
    return -1;
}

// Transforms

static void set_part(glb_writer *w, json_t *node, const char *key, const double *numbers,
                     const double *unmoved, int count)
{
    json_object_del(node, key);
    for (int i = 0; i < count; i++)
        if (numbers[i] != unmoved[i])
            gltf_set(&w->to, node, key, gltf_list_of(numbers, count));
}

static void set_transform(glb_writer *w, json_t *node, const gltf_transform *parts)
{
    json_object_del(node, "matrix");
    set_part(w, node, "translation", parts->translation, (double[]){0, 0, 0}, 3);
    set_part(w, node, "rotation", parts->rotation, (double[]){0, 0, 0, 1}, 4);
    set_part(w, node, "scale", parts->scale, (double[]){1, 1, 1}, 3);
}

// Four times the product of each two parts of the quaternion is a sum of the axes' parts. The row
// of the largest is the best multiple of it.
static void find_rotation(vector x, vector y, vector z, double rotation[4])
{
    const double products[4][4] = {{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
                                   {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                                   {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                                   {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}};
    int best = 3;
    for (int i = 0; i < 3; i++)
        best = products[i][i] > products[best][best] ? i : best;
    const double *row = products[best];
    for (int i = 0; i < 4; i++)
        rotation[i] = row[i] / hypot(hypot(row[0], row[1]), hypot(row[2], row[3]));
}

// A node that is animated may not have a matrix, and none may have one that shears.
static gltf_transform decompose(glb_writer *w, const json_t *node)
{
    double m[16] = {[0] = 1, [5] = 1, [10] = 1};
    gltf_numbers_of(node, "matrix", m, 16);
    placement whole = {{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}}};
    gltf_transform parts = {{m[12], m[13], m[14]}};
    vector axes[3];
    for (int i = 0; i < 3; i++) {
        double sign = i == 0 && placement_mirrors(&whole) ? -1 : 1;
        parts.scale[i] = sign * vector_length(whole.axes[i]);
        axes[i] = vector_times(vector_unit(whole.axes[i]), sign);
    }
    for (int i = 0; i < 3; i++) {
        if (parts.scale[i] == 0)
            axes[i] = vector_cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
        if (fabs(vector_dot(axes[i], axes[(i + 1) % 3])) > 1e-3)
            glb_note(w, "a node of '%s' is sheared, which glTF cannot hold", w->mesh->name);
    }
    find_rotation(axes[0], axes[1], axes[2], parts.rotation);
    return parts;
}

static void undo_stretch(gltf_transform *parts, vector stretch)
{
    parts->scale[0] /= stretch.x;
    parts->scale[1] /= stretch.y;
    parts->scale[2] /= stretch.z;
}

// Instances

static const char *const INSTANCE_PARTS[] = {"TRANSLATION", "ROTATION", "SCALE"};

static void note_custom_attributes(glb_writer *w, const json_t *node)
{
    json_t *attributes = member(gltf_extension(node, INSTANCING), "attributes"), *accessor;
    const char *name;
    json_object_foreach (attributes, name, accessor) {
        bool is_kept = false;
        for (int i = 0; i < COUNT_OF(INSTANCE_PARTS); i++)
            is_kept |= strcmp(name, INSTANCE_PARTS[i]) == 0;
        if (!is_kept)
            glb_note(w, "the instance attribute %s of '%s' is left out", name, w->mesh->name);
    }
}

static void copy_instances(glb_writer *w, const gltf_instances *instances, json_t *node)
{
    json_t *to = json_object();
    for (size_t i = 0; instances->rotations.values && i < (size_t)instances->count; i++)
        make_unit(gltf_element(&instances->rotations, i), 4);
    const gltf_numbers *parts[] = {&instances->translations, &instances->rotations,
                                   &instances->scales};
    for (int i = 0; i < COUNT_OF(INSTANCE_PARTS); i++)
        if (parts[i]->values)
            glb_add_numbers(w, to, INSTANCE_PARTS[i], parts[i], 0);
    gltf_set(&w->to, member(node, "extensions"), INSTANCING, json_pack("{s:o}", "attributes", to));
}

static void move_member(glb_writer *w, json_t *from, json_t *to, const char *key)
{
    if (member(from, key))
        gltf_set(&w->to, to, key, json_incref(member(from, key)));
    json_object_del(from, key);
}

static bool expand_instances(glb_writer *w, int index, const gltf_instances *instances)
{
    json_t *node = node_at(w, index);
    w->holders[index] = (node_range){gltf_count(&w->to, "nodes"), instances->count};
    bool ok = true;
    for (int i = 0; ok && i < instances->count; i++) {
        json_t *child = json_pack("{s:O*, s:O*}", "weights", member(node, "weights"), "skin",
                                  member(node, "skin"));
        gltf_transform parts = gltf_instance(instances, i);
        vector stretch = glb_stretch_of(w, index, gltf_placement_of(&parts));
        undo_stretch(&parts, stretch);
        set_transform(w, child, &parts);
        ok = glb_write_mesh(w, index, i, stretch, child);
        gltf_append(&w->to, node, "children", json_integer(add_node(w, child)));
    }
    json_object_del(member(node, "extensions"), INSTANCING);
    json_object_del(node, "mesh");
    json_object_del(node, "skin");
    json_object_del(node, "weights");
    return ok;
}

static bool write_instances(glb_writer *w, int index)
{
    const json_t *source = item_of(w->from, "nodes", index);
    note_custom_attributes(w, source);
    gltf_instances instances;
    bool ok = gltf_read_instances(w->from, source, &instances, w->error);
    if (ok && glb_instances_differ(w, index)) {
        ok = expand_instances(w, index, &instances);
    } else if (ok) {
        copy_instances(w, &instances, node_at(w, index));
        ok = glb_write_mesh(w, index, ANY_INSTANCE, UNSTRETCHED, node_at(w, index));
    }
    gltf_free_instances(&instances);
    return ok;
}

// Meshes that are skinned or stretched

static bool is_moved_by_animation(const glb_writer *w, int index)
{
    for (int i = 0; i < gltf_count(w->from, "animations"); i++) {
        const json_t *channels = member(item_of(w->from, "animations", i), "channels");
        for (size_t k = 0; k < json_array_size(channels); k++) {
            const json_t *target = member(json_array_get(channels, k), "target");
            if (gltf_index(member(target, "node")) == index &&
                strcmp(gltf_text(target, "path"), "weights") != 0)
                return true;
        }
    }
    return false;
}

static bool places_others(const glb_writer *w, int index)
{
    const json_t *node = node_at(w, index);
    bool places = member(node, "children") || member(node, "camera") || member(node, "extensions");
    for (int i = 0; i < gltf_count(w->from, "skins"); i++)
        places |= position_in(member(item_of(w->from, "skins", i), "joints"), index) >= 0;
    return places || is_moved_by_animation(w, index);
}

static void add_to_scenes_of(glb_writer *w, int relative, int index)
{
    while (parent_of(w, relative) >= 0)
        relative = parent_of(w, relative);
    for (int i = 0; i < gltf_count(&w->to, "scenes"); i++) {
        json_t *scene = item_of(&w->to, "scenes", i);
        if (position_in(member(scene, "nodes"), relative) >= 0 &&
            position_in(member(scene, "nodes"), index) < 0)
            gltf_append(&w->to, scene, "nodes", json_integer(index));
    }
}

// Moves a node's mesh to a new node, which has no parent yet.
static int split_off_mesh(glb_writer *w, int index)
{
    json_t *node = node_at(w, index), *holder = json_pack("{s:O*}", "name", member(node, "name"));
    move_member(w, node, holder, "mesh");
    move_member(w, node, holder, "skin");
    move_member(w, node, holder, "weights");
    return w->holders[index].first = add_node(w, holder);
}

static void hold_stretched_mesh(glb_writer *w, int index, vector stretch)
{
    if (places_others(w, index))
        gltf_append(&w->to, node_at(w, index), "children", json_integer(split_off_mesh(w, index)));
    json_t *holder = node_at(w, w->holders[index].first);
    gltf_transform parts = gltf_transform_of(holder);
    undo_stretch(&parts, stretch);
    set_transform(w, holder, &parts);
}

// Only its joints place a skinned mesh, so glTF wants it at the root with no transform.
static void free_skinned_mesh(glb_writer *w, int index)
{
    json_t *node = node_at(w, index);
    json_t *siblings = member(node_at(w, parent_of(w, index)), "children");
    if (places_others(w, index)) {
        split_off_mesh(w, index);
    } else {
        set_transform(w, node, &(gltf_transform){.rotation[3] = 1, .scale = {1, 1, 1}});
        json_array_remove(siblings, (size_t)position_in(siblings, index));
    }
    add_to_scenes_of(w, index, w->holders[index].first);
}

// Scenes

static void make_scene(glb_writer *w)
{
    json_t *scene = json_object();
    for (int i = 0; i < gltf_count(w->from, "nodes"); i++)
        if (parent_of(w, i) < 0)
            gltf_append(&w->to, scene, "nodes", json_integer(i));
    gltf_append(&w->to, w->to.root, "scenes", scene);
}

static void scale_root(glb_writer *w, int index, const double scale[3])
{
    int above = add_node(w, json_pack("{s:s, s:[i], s:o}", "name", "scale", "children", index,
                                      "scale", gltf_list_of(scale, 3)));
    for (int i = 0; i < gltf_count(&w->to, "scenes"); i++) {
        json_t *roots = member(item_of(&w->to, "scenes", i), "nodes");
        int at = position_in(roots, index);
        if (at >= 0)
            w->to.failed |= json_array_set_new(roots, (size_t)at, json_integer(above)) != 0;
    }
}

static void scale_roots(glb_writer *w)
{
    placement scaled = scale_placement(w->baker->desc.scale);
    const double scale[3] = {scaled.axes[0].x, scaled.axes[1].y, scaled.axes[2].z};
    if (scale[0] == 1 && scale[1] == 1 && scale[2] == 1)
        return;
    for (int i = 0; i < gltf_count(w->from, "nodes"); i++)
        if (parent_of(w, i) < 0 && !member(node_at(w, i), "skin"))
            scale_root(w, i, scale);
}

static bool write_node(glb_writer *w, int index)
{
    json_t *node = node_at(w, index);
    gltf_transform parts = member(node, "matrix") ? decompose(w, node) : gltf_transform_of(node);
    set_transform(w, node, &parts);
    w->holders[index] = (node_range){index, 1};
    if (!member(node, "mesh")) {
        json_object_del(node, "skin");
        return true;
    }
    if (gltf_extension(node, INSTANCING))
        return write_instances(w, index);
    vector stretch = glb_stretch_of(w, index, UNMOVED);
    if (!glb_write_mesh(w, index, ANY_INSTANCE, stretch, node))
        return false;
    if (member(node, "skin"))
        free_skinned_mesh(w, index);
    else if (stretch.x != 1 || stretch.y != 1 || stretch.z != 1)
        hold_stretched_mesh(w, index, stretch);
    return true;
}

static bool find_world(glb_writer *w)
{
    size_t count = (size_t)gltf_count(w->from, "nodes");
    w->world = gltf_allocate(&w->to, count * sizeof *w->world);
    int *order = gltf_allocate(&w->to, count * sizeof *order);
    sumi_mesh *scratch = mesh_create("", w->error);
    bool ok = scratch && ((w->world && order) || fail_memory(w->error)) &&
              gltf_read_nodes(w->from, scratch, w->world, order, w->error);
    sumi_mesh_destroy(scratch);
    return ok;
}

bool glb_write_nodes(glb_writer *w)
{
    if (!find_world(w))
        return false;
    if (!gltf_count(&w->to, "scenes"))
        make_scene(w);
    if (!gltf_item(&w->to, "scenes", member(w->to.root, "scene"), NULL))
        gltf_set(&w->to, w->to.root, "scene", json_integer(0));
    for (int i = 0; i < gltf_count(w->from, "nodes"); i++)
        if (!write_node(w, i))
            return false;
    scale_roots(w);
    return true;
}
