// A document's materials. What is wrong with them stops only a surface that shows them.
#include "mesh/gltf/accessors.h"
#include "mesh/gltf/primitive.h"

#include <stdlib.h>
#include <string.h>

#define SPECULAR_GLOSSINESS "KHR_materials_pbrSpecularGlossiness"

enum { NEAREST = 9728, LINEAR = 9729, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

// An image is decoded once for each way in which it is used.
typedef enum { AS_OPAQUE, AS_TRANSLUCENT, AS_DATA, AS_NORMALS, USES } texture_use;

typedef struct {
    sumi_mesh *mesh;
    gltf_document *file;
    mesh_texture **textures; // for each use of each image, once it is made
    bool *quantised;         // for each material: its primitives' UVs are whole numbers
    bool out_of_memory;
} reading;

static const json_t *map_of(const json_t *material, map_kind kind)
{
    static const char *const KEYS[MAP_KINDS] = {[MAP_COLOR] = "baseColorTexture",
                                                [MAP_METALLIC_ROUGHNESS] =
                                                    "metallicRoughnessTexture",
                                                [MAP_NORMAL] = "normalTexture",
                                                [MAP_EMISSION] = "emissiveTexture"};
    bool nested = kind == MAP_COLOR || kind == MAP_METALLIC_ROUGHNESS;
    return member(nested ? member(material, "pbrMetallicRoughness") : material, KEYS[kind]);
}

static const json_t *transform_of(const json_t *map)
{
    return gltf_extension(map, "KHR_texture_transform");
}

static int set_of(const json_t *map)
{
    const json_t *own = member(transform_of(map), "texCoord");
    int set = gltf_index(own ? own : member(map, "texCoord"));
    return set < 0 ? 0 : set;
}

// A packer that stores UVs as whole numbers puts the scale and offset that restore them in the
// transform of every map.
static void find_unpacking(const json_t *map, gltf_uv_rule *rule)
{
    rule->stated |= map != NULL;
    gltf_uv_rule found = {{1, 1}, {0, 0}, rule->second_set, true};
    gltf_numbers_of(transform_of(map), "scale", found.scale, 2);
    gltf_numbers_of(transform_of(map), "offset", found.offset, 2);
    if (transform_of(map) && set_of(map) == 0 && isnormal(found.scale[0] * found.scale[1]))
        *rule = found;
}

static gltf_uv_rule uv_rule_of(const json_t *material, bool quantised)
{
    gltf_uv_rule rule = {.scale = {1, 1}};
    if (quantised)
        find_unpacking(member(material, "occlusionTexture"), &rule);
    for (int kind = MAP_KINDS - 1; kind >= 0; kind--) {
        const json_t *map = map_of(material, (map_kind)kind);
        rule.second_set = set_of(map) ? set_of(map) : rule.second_set;
        if (quantised)
            find_unpacking(map, &rule);
    }
    return rule;
}

// The document's UVs and images start at the top left, and its transforms take stored UVs.
static void read_transform(const json_t *map, gltf_uv_rule rule, float out[2][3])
{
    double offset[2] = {0, 0}, scale[2] = {1, 1};
    double angle = gltf_number(transform_of(map), "rotation", 0);
    gltf_numbers_of(transform_of(map), "offset", offset, 2);
    gltf_numbers_of(transform_of(map), "scale", scale, 2);
    if (set_of(map))
        rule = (gltf_uv_rule){.scale = {1, 1}};
    const double turn[2][2] = {{cos(angle), sin(angle)}, {-sin(angle), cos(angle)}};
    for (int row = 0; row < 2; row++) {
        double by_u = turn[row][0] * scale[0] / rule.scale[0];
        double by_v = turn[row][1] * scale[1] / rule.scale[1];
        double start = offset[row] - by_u * rule.offset[0] + by_v * (1 - rule.offset[1]);
        out[row][0] = (float)(row ? -by_u : by_u);
        out[row][1] = (float)(row ? by_v : -by_v);
        out[row][2] = (float)(row ? 1 - start : start);
    }
}

static map_wrap wrap_of(const json_t *sampler, const char *key)
{
    int mode = gltf_index(member(sampler, key));
    return mode == CLAMP_TO_EDGE ? MAP_CLAMP : mode == MIRRORED_REPEAT ? MAP_MIRROR : MAP_REPEAT;
}

static mesh_texture *make_texture(reading *self, const json_t *picture, texture_use use,
                                  sumi_error *fault)
{
    static const char *const NAMES[USES] = {"color", "color", "roughness", "normals"};
    sumi_mesh *mesh = self->mesh;
    mesh_texture *texture = arena_alloc(&mesh->memory, sizeof *texture);
    if (texture && !gltf_locate_image(mesh, picture, &mesh->memory, &texture->source, fault))
        return NULL;
    if (!texture || !array_push(&mesh->textures, texture)) {
        fail_memory(fault);
        return NULL;
    }
    texture->picture =
        (image){.name = NAMES[use], .is_data = use >= AS_DATA, .decoded = use < AS_DATA};
    texture->opaque = use != AS_TRANSLUCENT;
    texture->holds_normals = use == AS_NORMALS;
    return texture;
}

static void read_map(reading *self, const json_t *map, texture_use use, gltf_uv_rule rule,
                     material_map *out)
{
    sumi_error fault = {0};
    const json_t *texture = gltf_item(self->file, "textures", member(map, "index"), &fault);
    const json_t *picture = texture ? gltf_image_of(self->file, texture, &fault) : NULL;
    if (picture) {
        const json_t *webp = gltf_extension(texture, "EXT_texture_webp");
        size_t index = (size_t)gltf_index(member(webp ? webp : texture, "source"));
        mesh_texture **known = &self->textures[index * USES + use];
        out->texture = *known = *known ? *known : make_texture(self, picture, use, &fault);
    }
    if (set_of(map) && set_of(map) != rule.second_set)
        fail_as(&fault, SUMI_ERROR_UNSUPPORTED, "a material's maps use more than two sets of UVs");
    self->out_of_memory |= fault.code == SUMI_ERROR_MEMORY;
    if (fault.code && !self->file->material_fault.code)
        self->file->material_fault = fault;

    const json_t *sampler = gltf_item(self->file, "samplers", member(texture, "sampler"), NULL);
    out->uv_set = set_of(map) > 0;
    out->wrap[0] = wrap_of(sampler, "wrapS");
    out->wrap[1] = wrap_of(sampler, "wrapT");
    out->nearest = gltf_index(member(sampler, "magFilter")) == NEAREST;
    int shrinking = gltf_index(member(sampler, "minFilter"));
    out->no_mipmaps = shrinking == NEAREST || shrinking == LINEAR;
    read_transform(map, rule, out->transform);
}

static float share(double number)
{
    return (float)fmin(fmax(number, 0), 1);
}

static mesh_material read_factors(const json_t *from)
{
    const json_t *pbr = member(from, "pbrMetallicRoughness");
    const char *alpha = gltf_text(from, "alphaMode");
    mesh_material material = {
        .name = gltf_text(from, "name"),
        .metallic = share(gltf_number(pbr, "metallicFactor", 1)),
        .roughness = share(gltf_number(pbr, "roughnessFactor", 1)),
        .normal_scale =
            (float)fmin(fmax(gltf_number(map_of(from, MAP_NORMAL), "scale", 1), -1e6), 1e6),
        .alpha = strcmp(alpha, "MASK") == 0    ? ALPHA_MASK
                 : strcmp(alpha, "BLEND") == 0 ? ALPHA_BLEND
                                               : ALPHA_OPAQUE,
        .alpha_cutoff = share(gltf_number(from, "alphaCutoff", 0.5)),
        .unlit = gltf_extension(from, "KHR_materials_unlit"),
        .double_sided = json_is_true(member(from, "doubleSided")),
    };
    double color[4] = {1, 1, 1, 1}, emission[3] = {0};
    double strength =
        gltf_number(gltf_extension(from, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
    gltf_numbers_of(pbr, "baseColorFactor", color, 4);
    gltf_numbers_of(from, "emissiveFactor", emission, 3);
    for (int i = 0; i < 4; i++)
        material.color[i] = share(color[i]);
    for (int i = 0; i < 3; i++)
        material.emission[i] = (float)fmin(fmax(emission[i] * strength, 0), 1e6);
    return material;
}

// A material that has only the older specular-glossiness model keeps its colour and its gloss.
static void replace_specular_glossiness(gltf_document *file, json_t *material)
{
    const json_t *old = gltf_extension(material, SPECULAR_GLOSSINESS);
    if (old && !member(material, "pbrMetallicRoughness"))
        gltf_set(file, material, "pbrMetallicRoughness",
                 json_pack("{s:O*, s:O*, s:i, s:f}", "baseColorFactor",
                           member(old, "diffuseFactor"), "baseColorTexture",
                           member(old, "diffuseTexture"), "metallicFactor", 0, "roughnessFactor",
                           1.0 - share(gltf_number(old, "glossinessFactor", 1))));
    json_object_del(member(material, "extensions"), SPECULAR_GLOSSINESS);
}

static bool add_material(reading *self, json_t *from, bool quantised)
{
    replace_specular_glossiness(self->file, from);
    mesh_material material = read_factors(from);
    gltf_uv_rule rule = uv_rule_of(from, quantised);
    const texture_use uses[MAP_KINDS] = {
        [MAP_COLOR] = material.alpha == ALPHA_OPAQUE ? AS_OPAQUE : AS_TRANSLUCENT,
        [MAP_METALLIC_ROUGHNESS] = AS_DATA,
        [MAP_NORMAL] = AS_NORMALS,
        [MAP_EMISSION] = AS_OPAQUE};
    for (map_kind kind = 0; kind < MAP_KINDS; kind++)
        if (map_of(from, kind))
            read_map(self, map_of(from, kind), uses[kind], rule, &material.maps[kind]);
    return !self->out_of_memory && !self->file->failed &&
           array_push(&self->mesh->materials, material) &&
           array_push(&self->mesh->source->uv_rules, rule);
}

static void find_quantised(const reading *self)
{
    const json_t *meshes = member(self->file->root, "meshes");
    if (!gltf_lists(member(self->file->root, "extensionsUsed"), "KHR_mesh_quantization"))
        return;
    for (size_t i = 0; i < json_array_size(meshes); i++) {
        const json_t *primitives = member(json_array_get(meshes, i), "primitives");
        for (size_t k = 0; k < json_array_size(primitives); k++) {
            const json_t *primitive = json_array_get(primitives, k);
            const json_t *index = member(member(primitive, "attributes"), "TEXCOORD_0");
            const json_t *uvs = gltf_item(self->file, "accessors", index, NULL);
            int material = gltf_material_of(self->mesh->source, primitive, NULL);
            if (material >= 0 && uvs && gltf_index(member(uvs, "componentType")) != GLTF_FLOAT)
                self->quantised[material] = true;
        }
    }
}

bool gltf_read_materials(sumi_mesh *mesh, sumi_error *error)
{
    gltf_document *file = &mesh->source->file;
    size_t count = (size_t)gltf_count(file, "materials");
    reading self = {mesh, file,
                    calloc((size_t)gltf_count(file, "images") + 1, USES * sizeof(mesh_texture *)),
                    calloc(count + 1, sizeof(bool))};
    bool ok = self.textures && self.quantised;
    if (ok)
        find_quantised(&self);
    for (size_t i = 0; ok && i < count; i++)
        ok = add_material(&self, json_array_get(member(file->root, "materials"), i),
                          self.quantised[i]);
    ok = ok && array_push(&mesh->materials, DEFAULT_MATERIAL) &&
         array_push(&mesh->source->uv_rules, uv_rule_of(NULL, false));
    free(self.textures);
    free(self.quantised);
    return ok || fail_memory(error);
}
