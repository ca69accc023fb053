#include "mesh/gltf/nodes.h"

#include <stdlib.h>

static const gltf_transform STILL = {.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};

static gltf_transform normalised(gltf_transform parts)
{
    double *q = parts.rotation, size = hypot(hypot(q[0], q[1]), hypot(q[2], q[3]));
    for (int i = 0; i < 4; i++)
        q[i] = isnormal(size) ? q[i] / size : STILL.rotation[i];
    return parts;
}

gltf_transform gltf_transform_of(const json_t *node)
{
    gltf_transform parts = STILL;
    gltf_numbers_of(node, "translation", parts.translation, 3);
    gltf_numbers_of(node, "rotation", parts.rotation, 4);
    gltf_numbers_of(node, "scale", parts.scale, 3);
    return normalised(parts);
}

placement gltf_placement_of(const gltf_transform *parts)
{
    const double *q = parts->rotation, *t = parts->translation;
    vector axis = {q[0], q[1], q[2]};
    placement by = UNMOVED;
    for (int i = 0; i < 3; i++) {
        vector twist = vector_times(vector_cross(axis, by.axes[i]), 2);
        vector turn = vector_add(vector_times(twist, q[3]), vector_cross(axis, twist));
        by.axes[i] = vector_times(vector_add(by.axes[i], turn), parts->scale[i]);
    }
    by.origin = (vector){t[0], t[1], t[2]};
    return by;
}

static placement node_placement(const json_t *node)
{
    if (!member(node, "matrix")) {
        gltf_transform parts = gltf_transform_of(node);
        return gltf_placement_of(&parts);
    }
    double m[16] = {[0] = 1, [5] = 1, [10] = 1};
    gltf_numbers_of(node, "matrix", m, 16);
    return (placement){{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}},
                       {m[12], m[13], m[14]}};
}

static const json_t *node_at(const gltf_document *file, int index)
{
    return json_array_get(member(file->root, "nodes"), (size_t)index);
}

static bool find_parents(const gltf_document *file, mesh_node *nodes, int count, sumi_error *error)
{
    for (int i = 0; i < count; i++) {
        const json_t *children = member(node_at(file, i), "children");
        for (size_t k = 0; k < json_array_size(children); k++) {
            if (!gltf_item(file, "nodes", json_array_get(children, k), error))
                return false;
            int child = gltf_index(json_array_get(children, k));
            if (nodes[child].parent >= 0)
                return fail(error, "nodes[%d] has two parents", child);
            nodes[child].parent = i;
        }
    }
    return true;
}

// The nodes that wait their turn form a stack at the far end of `order`.
static bool walk(const gltf_document *file, const mesh_node *nodes, int count, placement *world,
                 int *order)
{
    int done = 0, waiting = count;
    for (int i = count - 1; i >= 0; i--)
        if (nodes[i].parent < 0)
            order[--waiting] = i;
    while (waiting < count) {
        int at = order[done++] = order[waiting++];
        const json_t *node = node_at(file, at), *children = member(node, "children");
        int parent = nodes[at].parent;
        world[at] = followed_by(node_placement(node), parent < 0 ? UNMOVED : world[parent]);
        for (size_t k = json_array_size(children); k > 0; k--)
            order[--waiting] = gltf_index(json_array_get(children, k - 1));
    }
    return done == count;
}

bool gltf_read_nodes(const gltf_document *file, sumi_mesh *mesh, placement *world, int *order,
                     sumi_error *error)
{
    int count = gltf_count(file, "nodes");
    for (int i = 0; i < count; i++)
        if (!array_push(&mesh->nodes, (mesh_node){gltf_text(node_at(file, i), "name"), -1}))
            return fail_memory(error);
    return find_parents(file, mesh->nodes.items, count, error) &&
           (walk(file, mesh->nodes.items, count, world, order) ||
            fail(error, "one of its nodes is its own ancestor"));
}

json_t *gltf_scene(const gltf_document *file)
{
    int index = gltf_index(member(file->root, "scene"));
    return json_array_get(member(file->root, "scenes"), index < 0 ? 0 : (size_t)index);
}

bool gltf_read_instances(const gltf_document *file, const json_t *node, gltf_instances *instances,
                         sumi_error *error)
{
    const json_t *lists = member(gltf_extension(node, "EXT_mesh_gpu_instancing"), "attributes");
    const struct {
        const char *name;
        int width;
        gltf_numbers *numbers;
    } parts[] = {{"TRANSLATION", 3, &instances->translations},
                 {"ROTATION", 4, &instances->rotations},
                 {"SCALE", 3, &instances->scales}};
    *instances = (gltf_instances){.count = 1};
    bool counted = false;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (!gltf_read_attribute(file, lists, parts[i].name, parts[i].width,
                                 counted ? instances->count : 0, parts[i].numbers, error))
            return false;
        if (parts[i].numbers->values && !counted)
            instances->count = parts[i].numbers->count;
        counted |= parts[i].numbers->values != NULL;
    }
    return true;
}

static void copy_part(const gltf_numbers *from, int index, double *to, int width)
{
    for (int i = 0; from->values && i < width; i++)
        to[i] = gltf_element(from, (size_t)index)[i];
}

gltf_transform gltf_instance(const gltf_instances *instances, int index)
{
    gltf_transform parts = STILL;
    copy_part(&instances->translations, index, parts.translation, 3);
    copy_part(&instances->rotations, index, parts.rotation, 4);
    copy_part(&instances->scales, index, parts.scale, 3);
    return normalised(parts);
}

void gltf_free_instances(gltf_instances *instances)
{
    free(instances->translations.values);
    free(instances->rotations.values);
    free(instances->scales.values);
}
