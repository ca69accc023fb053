// Assimp's materials, which are mostly Phong's, in glTF's terms.
#include "mesh/assimp/convert.h"
#include "mesh/gltf/uri.h"

#include <assimp/ObjMaterial.h>
#include <assimp/material.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { REPEAT = 10497, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };
enum { ILLUM_REFLECTS = 3, ILLUM_REFLECTS_AND_REFRACTS = 6 };

typedef struct {
    const conversion *whole;
    gltf_document *file;
    string_map images; // by path, counted from 1
    const struct aiMaterial *from;
} converter;

static double number_of(const converter *self, const char *key, unsigned type, unsigned index,
                        double otherwise)
{
    ai_real value;
    return aiGetMaterialFloatArray(self->from, key, type, index, &value, NULL) ==
                       aiReturn_SUCCESS &&
                   isfinite(value)
               ? value
               : otherwise;
}

// Assimp names a texture in the file by its number after a star, or by the path that it once had.
static const struct aiTexture *find_inner(const struct aiScene *scene, const char *path)
{
    for (unsigned i = 0; i < scene->mNumTextures; i++)
        if (*path == '*' ? strtoul(path + 1, NULL, 10) == i
                         : strcmp(path, scene->mTextures[i]->mFilename.data) == 0)
            return scene->mTextures[i]->mHeight == 0 ? scene->mTextures[i] : NULL;
    return NULL;
}

static json_t *make_image(const converter *self, const char *path)
{
    const struct aiTexture *inner = find_inner(self->whole->scene, path);
    json_t *picture = json_object();
    buffer made = {0};
    if (inner) {
        buffer_add(&made, inner->pcData, inner->mWidth);
        int view = gltf_add_view(self->file, gltf_keep(self->file, &made));
        gltf_set(self->file, picture, "bufferView", json_integer(view));
        convert_name(self->whole, picture, &inner->mFilename);
    } else {
        uri_from_path(&made, path);
        gltf_set(self->file, picture, "uri", made.failed ? NULL : json_string(buffer_text(&made)));
        buffer_free(&made);
    }
    return picture;
}

static int image_at(converter *self, const char *path)
{
    int known = string_map_get(&self->images, path);
    if (known)
        return known - 1;
    int index = gltf_append(self->file, self->file->root, "images", make_image(self, path));
    self->file->failed |= !string_map_set(&self->images, path, index + 1);
    return index;
}

static int wrap_of(enum aiTextureMapMode mode)
{
    return mode == aiTextureMapMode_Wrap     ? REPEAT
           : mode == aiTextureMapMode_Mirror ? MIRRORED_REPEAT
                                             : CLAMP_TO_EDGE;
}

// Assimp's UVs start at the bottom, and glTF's at the top.
static void add_transform(const converter *self, enum aiTextureType type, json_t *map)
{
    struct aiUVTransform by;
    unsigned count = sizeof by / sizeof(ai_real);
    if (aiGetMaterialFloatArray(self->from, AI_MATKEY_UVTRANSFORM(type, 0), (ai_real *)&by,
                                &count) != aiReturn_SUCCESS ||
        count < 4)
        return;
    const double scale[2] = {by.mScaling.x, by.mScaling.y};
    const double offset[2] = {by.mTranslation.x, 1 - scale[1] - by.mTranslation.y};
    if (scale[0] != 1 || scale[1] != 1 || offset[0] != 0 || offset[1] != 0)
        gltf_set(self->file, map, "extensions",
                 json_pack("{s:{s:o, s:o}}", "KHR_texture_transform", "offset",
                           gltf_list_of(offset, 2), "scale", gltf_list_of(scale, 2)));
}

// Sets that member of `holder`, if the material has a texture of the type.
static bool add_map(converter *self, enum aiTextureType type, json_t *holder, const char *key)
{
    struct aiString path;
    unsigned set = 0;
    enum aiTextureMapMode wrap[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(self->from, type, 0, &path, NULL, &set, NULL, NULL, wrap, NULL) !=
            aiReturn_SUCCESS ||
        !path.length)
        return false;
    gltf_document *file = self->file;
    int sampler =
        gltf_append(file, file->root, "samplers",
                    json_pack("{s:i, s:i}", "wrapS", wrap_of(wrap[0]), "wrapT", wrap_of(wrap[1])));
    int texture = gltf_append(
        file, file->root, "textures",
        json_pack("{s:i, s:i}", "source", image_at(self, path.data), "sampler", sampler));
    json_t *map = json_pack("{s:i, s:i}", "index", texture, "texCoord",
                            set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? (int)set : 0);
    add_transform(self, type, map);
    gltf_set(file, holder, key, map);
    return true;
}

static double share(double number)
{
    return fmin(fmax(number, 0), 1);
}

static double light_of(const converter *self, double stored)
{
    return self->whole->by_blender ? share(stored) : convert_to_linear(stored);
}

static void read_color(const converter *self, const char *key, unsigned type, unsigned index,
                       double rgb[3])
{
    struct aiColor4D color;
    if (aiGetMaterialColor(self->from, key, type, index, &color) != aiReturn_SUCCESS)
        return;
    rgb[0] = light_of(self, color.r);
    rgb[1] = light_of(self, color.g);
    rgb[2] = light_of(self, color.b);
}

// In FBX a map takes the colour's place. In MTL it multiplies it; but beside a map some exporters
// write black, and others write nothing, for which Assimp gives a grey of 0.6. Blender's number
// there is the colour that the map has replaced.
static bool tints_map(const converter *self, const double rgb[3])
{
    bool grey = rgb[0] == rgb[1] && rgb[1] == rgb[2];
    return self->whole->format == MODEL_OBJ && !self->whole->by_blender &&
           !(grey && (rgb[0] == 0 || rgb[0] == convert_to_linear(0.6F)));
}

static void add_color(converter *self, json_t *material, json_t *pbr)
{
    double color[4] = {1, 1, 1, share(number_of(self, AI_MATKEY_OPACITY, 1))};
    read_color(self, AI_MATKEY_COLOR_DIFFUSE, color);
    read_color(self, AI_MATKEY_BASE_COLOR, color);
    bool mapped = add_map(self, aiTextureType_BASE_COLOR, pbr, "baseColorTexture") ||
                  add_map(self, aiTextureType_DIFFUSE, pbr, "baseColorTexture");
    if (mapped && !tints_map(self, color))
        color[0] = color[1] = color[2] = 1;
    // Some exporters write an opacity of 0 for what is not transparent at all.
    color[3] = color[3] == 0 ? 1 : color[3];
    gltf_set(self->file, pbr, "baseColorFactor", gltf_list_of(color, 4));
    if (color[3] < 1 || (mapped && aiGetMaterialTextureCount(self->from, aiTextureType_OPACITY)))
        gltf_set(self->file, material, "alphaMode", json_string("BLEND"));
}

// If none is stated, it is the roughness that makes a highlight as wide as Blinn's exponent does.
static double roughness_of(const converter *self)
{
    double stated = number_of(self, AI_MATKEY_ROUGHNESS_FACTOR, 0);
    double shininess = fmax(number_of(self, AI_MATKEY_SHININESS, 0), 0);
    if (stated > 0 && stated < 1)
        return stated;
    if (self->whole->by_blender)
        return 1 - sqrt(share(shininess / (self->whole->format == MODEL_OBJ ? 1000 : 100)));
    return pow(2 / (shininess + 2), 0.25);
}

// Blender writes it as FBX's reflection, or as the ambient colour of an MTL that reflects.
static double metallic_of(const converter *self)
{
    double stated = number_of(self, AI_MATKEY_METALLIC_FACTOR, 0);
    if (stated > 0 || !self->whole->by_blender)
        return share(stated);
    if (self->whole->format == MODEL_FBX)
        return share(number_of(self, AI_MATKEY_REFLECTIVITY, 0));
    double model = number_of(self, AI_MATKEY_OBJ_ILLUM, 0), ambient[3] = {0};
    if (model == ILLUM_REFLECTS || model == ILLUM_REFLECTS_AND_REFRACTS)
        read_color(self, AI_MATKEY_COLOR_AMBIENT, ambient);
    return ambient[0];
}

static void add_emission(converter *self, json_t *material)
{
    double color[3] = {0};
    read_color(self, AI_MATKEY_COLOR_EMISSIVE, color);
    if ((add_map(self, aiTextureType_EMISSION_COLOR, material, "emissiveTexture") ||
         add_map(self, aiTextureType_EMISSIVE, material, "emissiveTexture")) &&
        !tints_map(self, color))
        color[0] = color[1] = color[2] = 1;
    gltf_set(self->file, material, "emissiveFactor", gltf_list_of(color, 3));
}

static int add_material(converter *self)
{
    struct aiString name = {0};
    aiGetMaterialString(self->from, AI_MATKEY_NAME, &name);
    if (strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) == 0)
        return -1;
    gltf_document *file = self->file;
    json_t *material = json_pack("{s:b}", "doubleSided", true);
    json_t *pbr = gltf_object(file, material, "pbrMetallicRoughness");
    convert_name(self->whole, material, &name);
    add_color(self, material, pbr);
    gltf_set(file, pbr, "roughnessFactor", json_real(roughness_of(self)));
    gltf_set(file, pbr, "metallicFactor", json_real(metallic_of(self)));
    add_emission(self, material);
    static const enum aiTextureType NORMALS[] = {aiTextureType_NORMAL_CAMERA, aiTextureType_NORMALS,
                                                 aiTextureType_HEIGHT};
    for (int i = 0; i < COUNT_OF(NORMALS) && !member(material, "normalTexture"); i++)
        add_map(self, NORMALS[i], material, "normalTexture");
    return gltf_append(file, file->root, "materials", material);
}

void convert_materials(conversion *self)
{
    converter each = {self, self->file};
    for (unsigned i = 0; i < self->scene->mNumMaterials; i++) {
        each.from = self->scene->mMaterials[i];
        self->materials[i] = add_material(&each);
    }
    string_map_free(&each.images);
}
