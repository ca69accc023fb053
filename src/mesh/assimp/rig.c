// The skins and animations of Assimp's scene. They move nothing that is drawn, but a .glb keeps
// them.
#include "mesh/assimp/convert.h"
#include "mesh/gltf/accessors.h"

#include <stdlib.h>

typedef struct {
    int node;
    const struct aiMatrix4x4 *bind; // NULL for none
} joint;

typedef struct {
    const conversion *whole;
    ARRAY(joint) joints;
} skinning;

static int joint_of(skinning *self, joint wanted)
{
    for (int i = 0; i < self->joints.count; i++)
        if (self->joints.items[i].node == wanted.node)
            return i;
    self->whole->file->failed |= !array_push(&self->joints, wanted);
    return self->joints.count - 1;
}

// A vertex keeps its four strongest joints.
static void add_weight(uint16_t joints[4], float weights[4], int index, float weight)
{
    int weakest = 0;
    for (int i = 1; i < 4; i++)
        weakest = weights[i] < weights[weakest] ? i : weakest;
    if (weight > weights[weakest]) {
        joints[weakest] = (uint16_t)index;
        weights[weakest] = weight;
    }
}

// A vertex that follows no bone follows the mesh's own node.
static void add_weights(skinning *self, int node, const struct aiMesh *from, json_t *attributes)
{
    gltf_document *file = self->whole->file;
    int count = (int)from->mNumVertices;
    uint16_t *joints =
        gltf_add_accessor(file, attributes, "JOINTS_0", (gltf_shape){GLTF_UINT16, count, 4});
    float *weights = gltf_add_floats(file, attributes, "WEIGHTS_0", count, 4);
    if (!joints || !weights)
        return;
    for (unsigned i = 0; i < from->mNumBones; i++) {
        const struct aiBone *bone = from->mBones[i];
        int number = string_map_get(&self->whole->node_numbers, bone->mName.data);
        int index = number ? joint_of(self, (joint){number - 1, &bone->mOffsetMatrix}) : -1;
        for (unsigned k = 0; index >= 0 && k < bone->mNumWeights; k++) {
            size_t vertex = bone->mWeights[k].mVertexId;
            if (vertex < from->mNumVertices)
                add_weight(joints + 4 * vertex, weights + 4 * vertex, index,
                           bone->mWeights[k].mWeight);
        }
    }
    for (size_t i = 0; i < 4 * (size_t)count; i += 4)
        if (weights[i] == 0)
            add_weight(joints + i, weights + i, joint_of(self, (joint){node}), 1);
}

static json_t *make_skin(const skinning *self)
{
    gltf_document *file = self->whole->file;
    json_t *skin = json_object();
    float *binds = gltf_add_floats(file, skin, "inverseBindMatrices", self->joints.count, 16);
    for (int i = 0; binds && i < self->joints.count; i++) {
        double matrix[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
        if (self->joints.items[i].bind)
            convert_matrix(self->joints.items[i].bind, matrix);
        for (int k = 0; k < 16; k++)
            *binds++ = (float)matrix[k];
        gltf_append(file, skin, "joints", json_integer(self->joints.items[i].node));
    }
    return skin;
}

void convert_skin(const conversion *self, int node, json_t *primitives)
{
    const struct aiNode *from = self->nodes.items[node];
    gltf_document *file = self->file;
    bool has_bones = false;
    for (unsigned i = 0; i < from->mNumMeshes; i++)
        has_bones |= self->scene->mMeshes[from->mMeshes[i]]->mNumBones > 0;
    skinning skin = {self};
    for (unsigned i = 0; has_bones && i < from->mNumMeshes; i++)
        add_weights(&skin, node, self->scene->mMeshes[from->mMeshes[i]],
                    member(json_array_get(primitives, i), "attributes"));
    if (skin.joints.count)
        gltf_set(file, json_array_get(member(file->root, "nodes"), (size_t)node), "skin",
                 json_integer(gltf_append(file, file->root, "skins", make_skin(&skin))));
    free(skin.joints.items);
}

// One of `vectors` and `turns` is set.
typedef struct {
    const char *path;
    unsigned count;
    const struct aiVectorKey *vectors;
    const struct aiQuatKey *turns;
} track;

static void add_channel(gltf_document *file, json_t *animation, int node, track keys, double rate)
{
    json_t *sampler = json_object();
    float *times = gltf_add_floats(file, sampler, "input", (int)keys.count, 1);
    float *to = gltf_add_floats(file, sampler, "output", (int)keys.count, keys.turns ? 4 : 3);
    for (unsigned i = 0; times && to && i < keys.count; i++) {
        times[i] = (float)((keys.turns ? keys.turns[i].mTime : keys.vectors[i].mTime) / rate);
        *to++ = keys.turns ? keys.turns[i].mValue.x : keys.vectors[i].mValue.x;
        *to++ = keys.turns ? keys.turns[i].mValue.y : keys.vectors[i].mValue.y;
        *to++ = keys.turns ? keys.turns[i].mValue.z : keys.vectors[i].mValue.z;
        if (keys.turns)
            *to++ = keys.turns[i].mValue.w;
    }
    gltf_append(file, animation, "channels",
                json_pack("{s:i, s:{s:i, s:s}}", "sampler",
                          gltf_append(file, animation, "samplers", sampler), "target", "node", node,
                          "path", keys.path));
}

static json_t *convert_animation(const conversion *self, const struct aiAnimation *from)
{
    json_t *animation = json_object();
    convert_name(self, animation, &from->mName);
    for (unsigned i = 0; i < from->mNumChannels; i++) {
        const struct aiNodeAnim *keys = from->mChannels[i];
        int number = string_map_get(&self->node_numbers, keys->mNodeName.data);
        const track tracks[] = {{"translation", keys->mNumPositionKeys, keys->mPositionKeys},
                                {"rotation", keys->mNumRotationKeys, .turns = keys->mRotationKeys},
                                {"scale", keys->mNumScalingKeys, keys->mScalingKeys}};
        for (int k = 0; number && k < COUNT_OF(tracks); k++)
            if (tracks[k].count && (tracks[k].vectors || tracks[k].turns))
                add_channel(self->file, animation, number - 1, tracks[k],
                            from->mTicksPerSecond > 0 ? from->mTicksPerSecond : 25);
    }
    return animation;
}

void convert_animations(const conversion *self)
{
    for (unsigned i = 0; i < self->scene->mNumAnimations; i++)
        gltf_append(self->file, self->file->root, "animations",
                    convert_animation(self, self->scene->mAnimations[i]));
}
