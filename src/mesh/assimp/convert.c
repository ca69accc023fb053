// The nodes and the geometry of Assimp's scene.
#include "mesh/assimp/convert.h"
#include "base/prefix.h"
#include "graph/data.h"

#include "mesh/gltf/accessors.h"

#include <assimp/commonMetaData.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void convert_name(const conversion *self, json_t *object, const struct aiString *name)
{
    struct aiString mended = *name;
    gltf_mend_text(mended.data);
    if (*mended.data && !strstr(mended.data, "$AssimpFbx$") &&
        strcmp(mended.data, "defaultobject") != 0)
        gltf_set(self->file, object, "name", json_string(mended.data));
}

void convert_matrix(const struct aiMatrix4x4 *from, double to[16])
{
    const double columns[16] = {from->a1, from->b1, from->c1, 0, from->a2, from->b2, from->c2, 0,
                                from->a3, from->b3, from->c3, 0, from->a4, from->b4, from->c4, 1};
    memcpy(to, columns, sizeof columns);
}

double convert_to_linear(double encoded)
{
    return light_of_srgb(fmin(fmax(encoded, 0), 1));
}

// NULL if the scene does not say.
static const struct aiMetadataEntry *scene_fact(const struct aiScene *scene, const char *key)
{
    const struct aiMetadata *facts = scene->mMetaData;
    for (unsigned i = 0; facts && i < facts->mNumProperties; i++)
        if (strcmp(facts->mKeys[i].data, key) == 0)
            return &facts->mValues[i];
    return NULL;
}

static double scene_number(const struct aiScene *scene, const char *key, double otherwise)
{
    const struct aiMetadataEntry *fact = scene_fact(scene, key);
    switch (fact ? fact->mType : AI_META_MAX) {
    case AI_INT32: return *(const int32_t *)fact->mData;
    case AI_FLOAT: return *(const float *)fact->mData;
    case AI_DOUBLE: return *(const double *)fact->mData;
    default: return otherwise;
    }
}

static bool is_by_blender(const struct aiScene *scene, const model_file *from)
{
    if (from->format == MODEL_OBJ)
        return starts_with(buffer_text(&from->contents), "# Blender");
    const struct aiMetadataEntry *maker = scene_fact(scene, AI_METADATA_SOURCE_GENERATOR);
    return from->format == MODEL_FBX && maker && maker->mType == AI_AISTRING &&
           strstr(((const struct aiString *)maker->mData)->data, "Blender");
}

// An FBX file says how many centimetres its unit is, and which of its axes are right, up and front.
// Its root has no transform of its own, though some releases of Assimp put the axes there.
static void find_fbx_axes(const struct aiScene *scene, double matrix[16])
{
    static const char *const KEYS[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    double metres = scene_number(scene, "UnitScaleFactor", 1) / 100;
    for (int ours = 0; ours < 3; ours++)
        for (int theirs = 0; theirs < 4; theirs++)
            matrix[4 * theirs + ours] =
                scene_number(scene, KEYS[ours][0], ours) == theirs
                    ? copysign(metres, scene_number(scene, KEYS[ours][1], 1))
                    : 0;
}

// Adds `values` less `base`, which may be NULL, as an attribute.
static void add_vectors(gltf_document *file, json_t *attributes, const char *name,
                        const struct aiVector3D *values, const struct aiVector3D *base, int count)
{
    float *to = values ? gltf_add_floats(file, attributes, name, count, 3) : NULL;
    for (int i = 0; to && i < count; i++) {
        *to++ = values[i].x - (base ? base[i].x : 0);
        *to++ = values[i].y - (base ? base[i].y : 0);
        *to++ = values[i].z - (base ? base[i].z : 0);
    }
}

static void add_uvs(gltf_document *file, json_t *attributes, const struct aiMesh *from, int set)
{
    const struct aiVector3D *uvs = from->mTextureCoords[set];
    char name[32];
    snprintf(name, sizeof name, "TEXCOORD_%d", set);
    float *to = gltf_add_floats(file, attributes, name, (int)from->mNumVertices, 2);
    for (unsigned i = 0; to && i < from->mNumVertices; i++) {
        *to++ = uvs[i].x;
        *to++ = 1 - uvs[i].y;
    }
}

static void add_colors(gltf_document *file, json_t *attributes, const struct aiMesh *from)
{
    float *to = gltf_add_floats(file, attributes, "COLOR_0", (int)from->mNumVertices, 3);
    for (unsigned i = 0; to && i < from->mNumVertices; i++) {
        *to++ = (float)convert_to_linear(from->mColors[0][i].r);
        *to++ = (float)convert_to_linear(from->mColors[0][i].g);
        *to++ = (float)convert_to_linear(from->mColors[0][i].b);
    }
}

static void add_indices(gltf_document *file, json_t *primitive, const struct aiMesh *from)
{
    uint32_t *to = gltf_add_accessor(file, primitive, "indices",
                                     (gltf_shape){GLTF_UINT32, 3 * (int)from->mNumFaces, 1});
    for (size_t i = 0; to && i < from->mNumFaces; i++)
        if (from->mFaces[i].mNumIndices == 3)
            memcpy(to + 3 * i, from->mFaces[i].mIndices, 3 * sizeof *to);
}

static void add_targets(gltf_document *file, json_t *primitive, const struct aiMesh *from)
{
    for (unsigned i = 0; i < from->mNumAnimMeshes; i++) {
        const struct aiAnimMesh *shape = from->mAnimMeshes[i];
        int count = (int)from->mNumVertices;
        if (shape->mNumVertices != from->mNumVertices || !shape->mVertices)
            continue;
        json_t *target = json_object();
        add_vectors(file, target, "POSITION", shape->mVertices, from->mVertices, count);
        if (from->mNormals)
            add_vectors(file, target, "NORMAL", shape->mNormals, from->mNormals, count);
        gltf_append(file, primitive, "targets", target);
    }
}

static json_t *convert_primitive(const conversion *self, const struct aiMesh *from)
{
    gltf_document *file = self->file;
    json_t *primitive = json_object(), *attributes = gltf_object(file, primitive, "attributes");
    if (!(from->mPrimitiveTypes & aiPrimitiveType_TRIANGLE))
        return primitive;
    add_vectors(file, attributes, "POSITION", from->mVertices, NULL, (int)from->mNumVertices);
    add_vectors(file, attributes, "NORMAL", from->mNormals, NULL, (int)from->mNumVertices);
    for (int set = 0; set < AI_MAX_NUMBER_OF_TEXTURECOORDS && from->mTextureCoords[set]; set++)
        add_uvs(file, attributes, from, set);
    if (from->mColors[0])
        add_colors(file, attributes, from);
    add_indices(file, primitive, from);
    add_targets(file, primitive, from);
    if (self->materials[from->mMaterialIndex] >= 0)
        gltf_set(file, primitive, "material", json_integer(self->materials[from->mMaterialIndex]));
    return primitive;
}

// Assimp has a mesh for each material, and a node lists those that it shows.
static void add_mesh(const conversion *self, int index, const json_t *primitives)
{
    const struct aiNode *from = self->nodes.items[index];
    gltf_document *file = self->file;
    json_t *mesh = json_object();
    convert_name(self, mesh, &self->scene->mMeshes[from->mMeshes[0]]->mName);
    for (unsigned i = 0; i < from->mNumMeshes; i++)
        gltf_append(file, mesh, "primitives",
                    json_deep_copy(json_array_get(primitives, from->mMeshes[i])));
    convert_skin(self, index, member(mesh, "primitives"));
    gltf_set(file, json_array_get(member(file->root, "nodes"), (size_t)index), "mesh",
             json_integer(gltf_append(file, file->root, "meshes", mesh)));
}

static void add_meshes(const conversion *self)
{
    json_t *primitives = json_array();
    for (unsigned i = 0; i < self->scene->mNumMeshes; i++)
        self->file->failed |=
            json_array_append_new(primitives, convert_primitive(self, self->scene->mMeshes[i])) !=
            0;
    for (int i = 0; i < self->nodes.count && !self->file->failed; i++)
        if (self->nodes.items[i]->mNumMeshes)
            add_mesh(self, i, primitives);
    json_decref(primitives);
}

static bool number_node(conversion *self, const struct aiNode *node)
{
    return array_push(&self->nodes, node) &&
           (string_map_get(&self->node_numbers, node->mName.data) ||
            string_map_set(&self->node_numbers, node->mName.data, self->nodes.count));
}

// The root is Assimp's own, so it gets no name.
static void add_nodes(conversion *self)
{
    gltf_document *file = self->file;
    file->failed |= !number_node(self, self->scene->mRootNode);
    for (int i = 0; i < self->nodes.count && !file->failed; i++) {
        const struct aiNode *from = self->nodes.items[i];
        json_t *node = json_object();
        double matrix[16];
        convert_matrix(&from->mTransformation, matrix);
        if (i == 0 && self->format == MODEL_FBX)
            find_fbx_axes(self->scene, matrix);
        if (i > 0 || self->format == MODEL_GLTF)
            convert_name(self, node, &from->mName);
        gltf_set(file, node, "matrix", gltf_list_of(matrix, 16));
        for (unsigned k = 0; k < from->mNumChildren; k++) {
            gltf_append(file, node, "children", json_integer(self->nodes.count));
            file->failed |= !number_node(self, from->mChildren[k]);
        }
        gltf_append(file, file->root, "nodes", node);
    }
}

static void convert(conversion *self)
{
    gltf_document *file = self->file;
    file->root = json_pack("{s:i, s:[{s:[i]}]}", "scene", 0, "scenes", "nodes", 0);
    self->materials = gltf_allocate(file, self->scene->mNumMaterials * sizeof(int));
    file->failed |= !file->root;
    if (file->failed)
        return;
    convert_materials(self);
    add_nodes(self);
    add_meshes(self);
    convert_animations(self);
}

bool assimp_open(gltf_document *file, const model_file *from, sumi_error *error)
{
    conversion self = {assimp_import(from, &file->material_fault, error), from->format, file};
    if (!self.scene)
        return false;
    self.by_blender = is_by_blender(self.scene, from);
    if (self.scene->mRootNode)
        convert(&self);
    aiReleaseImport(self.scene);
    free(self.nodes.items);
    string_map_free(&self.node_numbers);
    return !file->failed || fail_memory(error);
}
