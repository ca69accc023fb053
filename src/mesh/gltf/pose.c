#include "mesh/gltf/pose.h"

#include "mesh/gltf/accessors.h"

#include <stdio.h>
#include <stdlib.h>

static bool add_target(const gltf_document *file, const json_t *target, bool normals, double weight,
                       sumi_mesh *piece, sumi_error *error)
{
    gltf_numbers moves;
    bool ok = gltf_read_attribute(file, target, normals ? "NORMAL" : "POSITION", 3,
                                  piece->vertices.count, &moves, error);
    for (int i = 0; ok && moves.values && i < piece->vertices.count; i++) {
        float *moved =
            normals ? piece->vertices.items[i].normal : piece->vertices.items[i].position;
        vector move = vector_times(vector_read(gltf_element(&moves, (size_t)i)), weight);
        vector_write(moved, vector_add(vector_read(moved), move));
    }
    free(moves.values);
    return ok;
}

bool pose_morphs(const gltf_document *file, const json_t *primitive, const json_t *weights,
                 sumi_mesh *piece, sumi_error *error)
{
    for (size_t i = 0; i < json_array_size(weights); i++) {
        const json_t *target = json_array_get(member(primitive, "targets"), i);
        double weight = json_number_value(json_array_get(weights, i));
        if (weight != 0 && !(add_target(file, target, false, weight, piece, error) &&
                             add_target(file, target, true, weight, piece, error)))
            return false;
    }
    return true;
}

bool pose_is_skinned(const json_t *primitive)
{
    const json_t *attributes = member(primitive, "attributes");
    return member(attributes, "JOINTS_0") && member(attributes, "WEIGHTS_0");
}

typedef struct {
    placement sum; // of its joints' placements, each times its weight
    double weight;
} blend;

typedef struct {
    const gltf_document *file;
    placement *joints;
    int joint_count;
    blend *blends; // for each vertex
    int vertex_count;
    sumi_error *error;
} skinning;

static placement placement_of_matrix(const float *m)
{
    return (placement){{vector_read(m), vector_read(m + 4), vector_read(m + 8)},
                       vector_read(m + 12)};
}

static bool place_joints(const skinning *self, const json_t *skin, const placement *world)
{
    gltf_numbers binds;
    bool ok = gltf_read_attribute(self->file, skin, "inverseBindMatrices", 16, self->joint_count,
                                  &binds, self->error);
    for (size_t i = 0; ok && i < (size_t)self->joint_count; i++) {
        const json_t *node = json_array_get(member(skin, "joints"), i);
        placement bind = binds.values ? placement_of_matrix(gltf_element(&binds, i)) : UNMOVED;
        ok = gltf_item(self->file, "nodes", node, self->error);
        if (ok)
            self->joints[i] = followed_by(bind, world[gltf_index(node)]);
    }
    free(binds.values);
    return ok;
}

static bool add_joint(const skinning *self, blend *to, float joint, double weight)
{
    if (!(weight > 0))
        return true;
    if (!(joint >= 0 && joint < (float)self->joint_count))
        return fail(self->error, "a vertex follows a joint that its skin does not have");
    const placement *by = &self->joints[(int)joint];
    for (int i = 0; i < 3; i++)
        to->sum.axes[i] = vector_add(to->sum.axes[i], vector_times(by->axes[i], weight));
    to->sum.origin = vector_add(to->sum.origin, vector_times(by->origin, weight));
    to->weight += weight;
    return true;
}

// Each set has four joints for each vertex.
static bool add_sets(const skinning *self, const json_t *attributes)
{
    bool ok = true;
    for (int set = 0, more = true; ok && more; set++) {
        char names[2][32];
        snprintf(names[0], sizeof names[0], "JOINTS_%d", set);
        snprintf(names[1], sizeof names[1], "WEIGHTS_%d", set);
        gltf_numbers read[2] = {0};
        for (int k = 0; ok && k < 2; k++)
            ok = gltf_read_attribute(self->file, attributes, names[k], 4, self->vertex_count,
                                     &read[k], self->error);
        more = read[0].values && read[1].values;
        for (size_t i = 0; ok && more && i < 4 * (size_t)self->vertex_count; i++)
            ok = add_joint(self, &self->blends[i / 4], gltf_element(&read[0], i / 4)[i % 4],
                           gltf_element(&read[1], i / 4)[i % 4]);
        free(read[0].values);
        free(read[1].values);
    }
    return ok;
}

// A vertex with no weights follows the first joint.
static void move_vertices(const skinning *self, sumi_mesh *piece)
{
    for (int i = 0; i < self->vertex_count; i++) {
        blend by = self->blends[i].weight > 0 ? self->blends[i] : (blend){self->joints[0], 1};
        mesh_vertex *vertex = &piece->vertices.items[i];
        placement normals = placement_for_normals(&by.sum);
        vector position = place_point(&by.sum, vector_read(vertex->position));
        vector_write(vertex->position, vector_times(position, 1 / by.weight));
        vector_write(vertex->normal, place_direction(&normals, vector_read(vertex->normal)));
    }
}

bool pose_skin(const gltf_document *file, const json_t *primitive, const json_t *skin,
               const placement *world, sumi_mesh *piece, sumi_error *error)
{
    size_t joint_count = json_array_size(member(skin, "joints"));
    if (!joint_count)
        return fail(error, "a skin has no joints");
    skinning self = {file,
                     calloc(joint_count, sizeof(placement)),
                     (int)joint_count,
                     calloc((size_t)piece->vertices.count + 1, sizeof(blend)),
                     piece->vertices.count,
                     error};
    bool ok = self.joints && self.blends;
    if (!ok)
        fail_memory(error);
    ok = ok && place_joints(&self, skin, world) && add_sets(&self, member(primitive, "attributes"));
    if (ok)
        move_vertices(&self, piece);
    free(self.joints);
    free(self.blends);
    return ok;
}
