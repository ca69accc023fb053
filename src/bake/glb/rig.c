// The skins and animations of the new document.
#include "bake/glb/writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { MATRICES, TIMES, VALUES, ROTATIONS, CUBIC_ROTATIONS } content;

// Keys must come one after another, from zero on.
static void mend_times(const gltf_numbers *times)
{
    float earliest = 0;
    for (int i = 0; i < times->count; i++) {
        times->values[i] = fmaxf(times->values[i], earliest);
        earliest = fmaxf(nextafterf(times->values[i], INFINITY), times->values[i] + 1e-6F);
    }
}

static void mend(const gltf_numbers *numbers, content kind)
{
    if (kind == TIMES)
        mend_times(numbers);
    for (size_t i = 0; i < (size_t)numbers->count; i++) {
        float *element = gltf_element(numbers, i);
        if (kind == ROTATIONS || (kind == CUBIC_ROTATIONS && i % 3 == 1))
            make_unit(element, numbers->width);
        for (int column = 0; kind == MATRICES && column < numbers->width / 4; column++)
            element[4 * column + 3] = column == 3;
    }
}

// Replaces a member that is the index of one of the source's accessors.
static bool copy_accessor(glb_writer *w, json_t *holder, const char *key, content kind)
{
    char words[48];
    snprintf(words, sizeof words, "accessor %d %d", gltf_index(member(holder, key)), (int)kind);
    int known = string_map_get(&w->made, words);
    if (known) {
        gltf_set(&w->to, holder, key, json_integer(known - 1));
        return true;
    }
    gltf_numbers numbers;
    bool ok = gltf_read_numbers(w->from, member(holder, key), &numbers, w->error);
    if (ok) {
        mend(&numbers, kind);
        glb_add_numbers(w, holder, key, &numbers, kind == TIMES ? WITH_BOUNDS : 0);
        w->to.failed |= !string_map_set(&w->made, words, gltf_count(&w->to, "accessors"));
    }
    free(numbers.values);
    return ok;
}

bool glb_write_skins(glb_writer *w)
{
    for (int i = 0; i < gltf_count(&w->to, "skins"); i++) {
        json_t *skin = item_of(&w->to, "skins", i);
        if (member(skin, "inverseBindMatrices") &&
            !copy_accessor(w, skin, "inverseBindMatrices", MATRICES))
            return false;
    }
    return true;
}

static bool has_targets(const glb_writer *w, int node)
{
    const json_t *mesh =
        item_of(&w->to, "meshes", gltf_index(member(item_of(&w->to, "nodes", node), "mesh")));
    return member(json_array_get(member(mesh, "primitives"), 0), "targets");
}

// Morph weights follow the mesh. A channel that moves no node is of an extension, and is dropped.
static node_range nodes_of(const glb_writer *w, const json_t *target)
{
    int node = gltf_index(member(target, "node"));
    if (node < 0 || node >= gltf_count(w->from, "nodes"))
        return (node_range){0};
    if (strcmp(gltf_text(target, "path"), "weights") != 0)
        return (node_range){node, 1};
    return has_targets(w, w->holders[node].first) ? w->holders[node] : (node_range){0};
}

static bool copy_channel(glb_writer *w, const json_t *from, const json_t *channel, json_t *to)
{
    const json_t *target = member(channel, "target");
    const json_t *keys =
        json_array_get(member(from, "samplers"), (size_t)gltf_index(member(channel, "sampler")));
    node_range nodes = nodes_of(w, target);
    if (!nodes.count || !keys)
        return true;
    const char *path = gltf_text(target, "path");
    bool cubic = strcmp(gltf_text(keys, "interpolation"), "CUBICSPLINE") == 0;
    content kind = strcmp(path, "rotation") != 0 ? VALUES : cubic ? CUBIC_ROTATIONS : ROTATIONS;
    json_t *sampler = json_deep_copy(keys);
    bool ok = !sampler || (copy_accessor(w, sampler, "input", TIMES) &&
                           copy_accessor(w, sampler, "output", kind));
    int index = gltf_append(&w->to, to, "samplers", sampler);
    for (int node = nodes.first; node < nodes.first + nodes.count; node++)
        gltf_append(&w->to, to, "channels",
                    json_pack("{s:i, s:{s:i, s:s}}", "sampler", index, "target", "node", node,
                              "path", path));
    return ok;
}

bool glb_write_animations(glb_writer *w)
{
    bool ok = true;
    for (int i = 0; ok && i < gltf_count(w->from, "animations"); i++) {
        const json_t *from = item_of(w->from, "animations", i),
                     *channels = member(from, "channels");
        json_t *to = json_pack("{s:o*, s:o*}", "name", json_deep_copy(member(from, "name")),
                               "extras", json_deep_copy(member(from, "extras")));
        w->to.failed |= !to;
        for (size_t k = 0; ok && k < json_array_size(channels); k++)
            ok = copy_channel(w, from, json_array_get(channels, k), to);
        if (member(to, "channels"))
            gltf_append(&w->to, w->to.root, "animations", json_incref(to));
        json_decref(to);
    }
    return ok;
}
