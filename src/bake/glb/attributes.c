// A primitive's attributes and morph targets, copied for its new vertices.
#include "bake/glb/writer.h"
#include "base/prefix.h"
#include "mesh/topology.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SKIN_SETS = 8, JOINTS_A_SET = 4 };

typedef struct {
    glb_writer *w;
    const written_material *baked;
    vertex_list vertices;
    const primitive_use *use;
} copier;

// Free `out->values`, also after a failure.
static bool gather(const copier *self, const json_t *attributes, const char *name, int width,
                   gltf_numbers *out)
{
    vertex_list vertices = self->vertices;
    gltf_numbers stored;
    bool ok = gltf_read_attribute(self->w->from, attributes, name, width, vertices.stored_count,
                                  &stored, self->w->error);
    *out = (gltf_numbers){NULL, vertices.count, stored.values ? stored.width : width};
    size_t size = sizeof(float) * (size_t)out->width;
    out->values = ok ? calloc((size_t)vertices.count + 1, size) : NULL;
    for (size_t i = 0; out->values && stored.values && i < (size_t)vertices.count; i++)
        memcpy(gltf_element(out, i),
               gltf_element(&stored, vertices.sources ? vertices.sources[i] : i), size);
    free(stored.values);
    return out->values || (ok && fail_memory(self->w->error));
}

// Its name in the new primitive, or "" if that goes without it. Vertex colours are in the baked
// maps.
static void rename_attribute(const copier *self, const char *name, char *renamed, size_t room)
{
    const written_material *baked = self->baked;
    bool dropped = starts_with(name, "JOINTS_") || starts_with(name, "WEIGHTS_") ||
                   (baked && (strcmp(name, "NORMAL") == 0 || strcmp(name, "TANGENT") == 0 ||
                              starts_with(name, "COLOR_")));
    snprintf(renamed, room, "%s", dropped ? "" : name);
    if (!baked || baked->layout == LAYOUT_NONE || !starts_with(name, "TEXCOORD_"))
        return;
    long set = strtol(name + strlen("TEXCOORD_"), NULL, 10);
    if (baked->shifts_uvs)
        snprintf(renamed, room, "TEXCOORD_%lu", (unsigned long)set + 1);
    else if (set == 0)
        *renamed = '\0';
}

static void stretch_points(const gltf_numbers *points, vector by)
{
    for (size_t i = 0; i < (size_t)points->count; i++)
        vector_write(gltf_element(points, i),
                     stretch_point(vector_read(gltf_element(points, i)), by));
}

static bool copy_attribute(const copier *self, const json_t *attributes, const char *name,
                           json_t *out)
{
    char renamed[256];
    rename_attribute(self, name, renamed, sizeof renamed);
    // Only the first set is baked in, and glTF allows no later one without it.
    if (!*renamed && starts_with(name, "COLOR_") && strcmp(name, "COLOR_0") != 0)
        glb_note(self->w, "the attribute %s of '%s' is left out", name, self->w->mesh->name);
    if (!*renamed)
        return true;
    bool is_tangent = strcmp(name, "TANGENT") == 0,
         is_unit = is_tangent || strcmp(name, "NORMAL") == 0;
    bool is_position = strcmp(name, "POSITION") == 0;
    gltf_numbers numbers;
    bool ok = gather(self, attributes, name,
                     is_tangent               ? 4
                     : is_unit || is_position ? 3
                                              : 1,
                     &numbers);
    if (ok && is_position)
        stretch_points(&numbers, self->use->stretch);
    for (size_t i = 0; ok && is_unit && i < (size_t)numbers.count; i++) {
        float *direction = gltf_element(&numbers, i);
        make_unit(direction, 3);
        if (is_tangent)
            direction[3] = direction[3] < 0 ? -1 : 1;
    }
    if (ok)
        glb_add_numbers(self->w, out, renamed, &numbers,
                        AS_ATTRIBUTE | (is_position ? WITH_BOUNDS : 0));
    free(numbers.values);
    return ok;
}

typedef struct {
    gltf_numbers joints[MOST_SKIN_SETS], weights[MOST_SKIN_SETS];
    int set_count;
} influences;

static float *slot_of(const gltf_numbers *sets, size_t vertex, int slot)
{
    return gltf_element(&sets[slot / JOINTS_A_SET], vertex) + slot % JOINTS_A_SET;
}

// A joint is named once and only with a weight, and the weights add up to 1.
static void mend_influences(const influences *all, size_t vertex)
{
    int count = all->set_count * JOINTS_A_SET;
    double total = 0;
    for (int i = 0; i < count; i++) {
        float *weight = slot_of(all->weights, vertex, i);
        *weight = *weight > 0 && isfinite(*weight) ? *weight : 0;
        total += *weight;
        for (int k = 0; k < i; k++)
            if (*slot_of(all->joints, vertex, k) == *slot_of(all->joints, vertex, i)) {
                *slot_of(all->weights, vertex, k) += *weight;
                *weight = 0;
            }
    }
    for (int i = 0; i < count; i++) {
        float *weight = slot_of(all->weights, vertex, i);
        if (*weight == 0)
            *slot_of(all->joints, vertex, i) = 0;
        *weight = total > 0 ? (float)(*weight / total) : i == 0;
    }
}

// A primitive that has none follows the first joint.
static bool copy_influences(const copier *self, const json_t *attributes, json_t *out)
{
    influences all = {0};
    char names[MOST_SKIN_SETS][2][32];
    bool ok = true;
    for (int set = 0; ok && set < MOST_SKIN_SETS; set = ++all.set_count) {
        snprintf(names[set][0], sizeof names[set][0], "JOINTS_%d", set);
        snprintf(names[set][1], sizeof names[set][1], "WEIGHTS_%d", set);
        if (set > 0 && !(member(attributes, names[set][0]) && member(attributes, names[set][1])))
            break;
        ok = gather(self, attributes, names[set][0], JOINTS_A_SET, &all.joints[set]) &&
             gather(self, attributes, names[set][1], JOINTS_A_SET, &all.weights[set]);
    }
    for (size_t i = 0; ok && i < (size_t)self->vertices.count; i++)
        mend_influences(&all, i);
    for (int set = 0; set < all.set_count; set++) {
        if (ok) {
            glb_add_joints(self->w, out, names[set][0], &all.joints[set]);
            glb_add_numbers(self->w, out, names[set][1], &all.weights[set], AS_ATTRIBUTE);
        }
        free(all.joints[set].values);
        free(all.weights[set].values);
    }
    return ok;
}

// A normal is made unit again after it is stretched, so its change must shrink as much.
static bool stretch_normal_deltas(const copier *self, const gltf_numbers *deltas)
{
    vector by = self->use->stretch;
    gltf_numbers normals;
    bool ok = gather(self, member(self->use->primitive, "attributes"), "NORMAL", 3, &normals);
    for (size_t i = 0; ok && i < (size_t)deltas->count; i++) {
        double length = vector_length(stretch_normal(vector_read(gltf_element(&normals, i)), by));
        vector delta = stretch_normal(vector_read(gltf_element(deltas, i)), by);
        vector_write(gltf_element(deltas, i), vector_times(delta, length > 0 ? 1 / length : 1));
    }
    free(normals.values);
    return ok;
}

static bool copy_deltas(const copier *self, const json_t *target, const char *name, json_t *out)
{
    gltf_numbers deltas;
    bool ok = gather(self, target, name, 3, &deltas), of_normals = strcmp(name, "NORMAL") == 0;
    if (ok && !of_normals)
        stretch_points(&deltas, self->use->stretch);
    ok = ok && (!of_normals || stretch_normal_deltas(self, &deltas));
    if (ok)
        glb_add_numbers(self->w, out, name, &deltas, AS_ATTRIBUTE | WITH_BOUNDS | MAYBE_SPARSE);
    free(deltas.values);
    return ok;
}

static bool copy_target(const copier *self, const json_t *target, json_t *primitive)
{
    json_t *out = json_object();
    bool has_normals =
        member(target, "NORMAL") && member(member(primitive, "attributes"), "NORMAL");
    bool ok = copy_deltas(self, target, "POSITION", out) &&
              (!has_normals || copy_deltas(self, target, "NORMAL", out));
    gltf_append(&self->w->to, primitive, "targets", out);
    return ok;
}

bool glb_copy_attributes(glb_writer *w, const primitive_use *use, const written_material *baked,
                         vertex_list vertices, json_t *out)
{
    copier self = {w, baked, vertices, use};
    json_t *from = member(use->primitive, "attributes"), *index;
    json_t *to = gltf_object(&w->to, out, "attributes");
    const char *name;
    json_object_foreach (from, name, index)
        if (!copy_attribute(&self, from, name, to))
            return false;
    bool ok = !use->skinned || copy_influences(&self, from, to);
    for (size_t i = 0; ok && i < (size_t)use->target_count; i++)
        ok = copy_target(&self, json_array_get(member(use->primitive, "targets"), i), out);
    return ok;
}

// Tells apart the vertices that were the same so far, and differ in these numbers.
static bool refine_matches(const gltf_numbers *numbers, int count, uint32_t *first)
{
    int width = 2 + numbers->width;
    gltf_numbers keys = {calloc((size_t)count + 1, sizeof(float) * (size_t)width), count, width};
    for (size_t i = 0; keys.values && i < (size_t)count; i++) {
        float *key = gltf_element(&keys, i);
        key[0] = (float)(first[i] >> 16);
        key[1] = (float)(first[i] & 0xffff);
        memcpy(key + 2, gltf_element(numbers, i), sizeof(float) * (size_t)numbers->width);
    }
    bool ok = keys.values && topology_match(keys.values, sizeof(float) * (size_t)width, width,
                                            (uint32_t)count, first);
    free(keys.values);
    return ok;
}

static bool match_by(glb_writer *w, json_t *attributes, int count, uint32_t *first)
{
    const char *name;
    json_t *index;
    bool ok = true;
    json_object_foreach (attributes, name, index) {
        gltf_numbers numbers = {0};
        ok = ok && gltf_read_attribute(w->from, attributes, name, 1, count, &numbers, w->error) &&
             (refine_matches(&numbers, count, first) || fail_memory(w->error));
        free(numbers.values);
    }
    return ok;
}

bool glb_match_vertices(glb_writer *w, const json_t *primitive, int count, uint32_t *first)
{
    memset(first, 0, (size_t)count * sizeof *first);
    bool ok = match_by(w, member(primitive, "attributes"), count, first);
    const json_t *targets = member(primitive, "targets");
    for (size_t i = 0; ok && i < json_array_size(targets); i++)
        ok = match_by(w, json_array_get(targets, i), count, first);
    return ok;
}
