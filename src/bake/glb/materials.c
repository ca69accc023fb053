// A material for each of the model's, with the baked maps. A map that is the same all over becomes
// a factor.
#include "bake/glb/writer.h"
#include "mesh/looks.h"

#include <string.h>

enum { LINEAR = 9729, LINEAR_MIPMAP_LINEAR = 9987, REPEAT = 10497, CLAMP_TO_EDGE = 33071 };

// The model's own maps

static bool is_map(const char *key, const json_t *value)
{
    size_t length = strlen(key), tail = strlen("Texture");
    return length > tail && strcmp(key + length - tail, "Texture") == 0 && member(value, "index");
}

static void shift_set(glb_writer *w, json_t *map, int by)
{
    json_t *transform = gltf_extension(map, "KHR_texture_transform");
    gltf_set(&w->to, map, "texCoord", json_integer((int)gltf_number(map, "texCoord", 0) + by));
    if (member(transform, "texCoord"))
        gltf_set(&w->to, transform, "texCoord",
                 json_integer((int)gltf_number(transform, "texCoord", 0) + by));
}

// Gives each map in a copy of a material its new texture, and a set of UVs that is `shift` later.
// Returns how many there are.
static int relink_maps(glb_writer *w, json_t *object, int shift)
{
    const char *key;
    json_t *value;
    void *next;
    int count = 0;
    json_object_foreach_safe(object, next, key, value)
    {
        if (!is_map(key, value)) {
            count += strcmp(key, "extras") == 0 ? 0 : relink_maps(w, value, shift);
            continue;
        }
        int texture = glb_copy_texture(w, member(value, "index"));
        if (texture < 0) {
            json_object_del(object, key);
            continue;
        }
        gltf_set(&w->to, value, "index", json_integer(texture));
        shift_set(w, value, shift);
        count++;
    }
    return count;
}

int glb_copy_material(glb_writer *w, int material)
{
    int *copied = &w->materials[material].copied;
    if (!*copied) {
        json_t *copy = json_deep_copy(item_of(w->from, "materials", material));
        relink_maps(w, copy, 0);
        *copied = 1 + gltf_append(&w->to, w->to.root, "materials", copy);
    }
    return *copied - 1;
}

// Where `original` shows under lights, a material keeps what sumi has no channel for: its
// occlusion, its clear coat, its transmission and the like.
static json_t *start_material(glb_writer *w, int index)
{
    static const char *const KEYS[] = {"name", "extras", "doubleSided", "occlusionTexture",
                                       "extensions"};
    const sumi_surface *s = w->baker->surface;
    int count = sumi_surface_settings(s).lit && surface_shows_original(s) ? COUNT_OF(KEYS) : 3;
    const json_t *from = item_of(w->from, "materials", index);
    json_t *material = from ? json_object() : json_pack("{s:b}", "doubleSided", !w->mesh->solid);
    for (int i = 0; i < count; i++)
        if (member(from, KEYS[i]))
            gltf_set(&w->to, material, KEYS[i], json_deep_copy(member(from, KEYS[i])));
    json_object_del(member(material, "extensions"), "KHR_materials_unlit");
    json_object_del(member(material, "extensions"), "KHR_materials_emissive_strength");
    return material;
}

// The baked maps

static bool needs_texture(const baked_material *baked, map_kind kind)
{
    return baked->maps[kind].rgba && (kind == MAP_NORMAL || !map_is_even(&baked->maps[kind]));
}

typedef struct {
    glb_writer *w;
    const baked_material *baked;
    json_t *material, *pbr;
} filling;

// False if factors will do.
static bool add_map(const filling *self, map_kind kind, json_t *holder, const char *key)
{
    if (!needs_texture(self->baked, kind))
        return false;
    const bool *clamps = self->baked->mapping.clamps;
    json_t *sampler = json_pack("{s:i, s:i, s:i, s:i}", "magFilter", LINEAR, "minFilter",
                                LINEAR_MIPMAP_LINEAR, "wrapS", clamps[0] ? CLAMP_TO_EDGE : REPEAT,
                                "wrapT", clamps[1] ? CLAMP_TO_EDGE : REPEAT);
    int texture = glb_add_texture(self->w, &self->baked->maps[kind], sampler);
    gltf_set(&self->w->to, holder, key, json_pack("{s:i}", "index", texture));
    return true;
}

static json_t *light_of(const uint8_t texel[4], int count)
{
    const double light[4] = {light_of_byte(texel[0]), light_of_byte(texel[1]),
                             light_of_byte(texel[2]), texel[3] / 255.0};
    return gltf_list_of(light, count);
}

static void add_extension(const filling *self, const char *name, json_t *value)
{
    gltf_document *file = &self->w->to;
    gltf_set(file, gltf_object(file, self->material, "extensions"), name, value);
}

static void add_color(const filling *self)
{
    gltf_document *file = &self->w->to;
    if (!add_map(self, MAP_COLOR, self->pbr, "baseColorTexture"))
        gltf_set(file, self->pbr, "baseColorFactor",
                 light_of(self->baked->maps[MAP_COLOR].rgba, 4));
    if (self->baked->alpha != ALPHA_OPAQUE)
        gltf_set(file, self->material, "alphaMode",
                 json_string(self->baked->alpha == ALPHA_MASK ? "MASK" : "BLEND"));
}

// An unlit material is matt in a viewer that lights it all the same.
static void add_gloss(const filling *self)
{
    const uint8_t *texel = self->baked->maps[MAP_METALLIC_ROUGHNESS].rgba;
    if (!texel)
        add_extension(self, "KHR_materials_unlit", json_object());
    if (add_map(self, MAP_METALLIC_ROUGHNESS, self->pbr, "metallicRoughnessTexture"))
        return;
    gltf_set(&self->w->to, self->pbr, "roughnessFactor", json_real(texel ? texel[1] / 255.0 : 1));
    gltf_set(&self->w->to, self->pbr, "metallicFactor", json_real(texel ? texel[2] / 255.0 : 0));
}

static void add_emission(const filling *self)
{
    static const uint8_t WHITE[4] = {255, 255, 255};
    const uint8_t *texel = self->baked->maps[MAP_EMISSION].rgba;
    if (!texel)
        return;
    bool mapped = add_map(self, MAP_EMISSION, self->material, "emissiveTexture");
    gltf_set(&self->w->to, self->material, "emissiveFactor", light_of(mapped ? WHITE : texel, 3));
    if (self->baked->emission_strength > 1)
        add_extension(self, "KHR_materials_emissive_strength",
                      json_pack("{s:f}", "emissiveStrength", self->baked->emission_strength));
}

// Whether the baked set differs from the first that is stored.
static bool changes_uvs(const glb_writer *w, layout_kind layout)
{
    bool quantised = gltf_lists(member(w->from->root, "extensionsUsed"), "KHR_mesh_quantization");
    return layout == LAYOUT_NEW || (layout == LAYOUT_OWN && quantised);
}

// A primitive has tangents for one set of UVs only. False if the material is left with no such map.
static bool keep_coat_normals(glb_writer *w, json_t *material)
{
    json_t *coat = gltf_extension(material, "KHR_materials_clearcoat");
    if (gltf_number(member(coat, "clearcoatNormalTexture"), "texCoord", 0) != 0) {
        json_object_del(coat, "clearcoatNormalTexture");
        glb_note(w,
                 "the clear coat of '%s' loses its normal map, which has other UVs than the bake",
                 gltf_text(material, "name"));
    }
    return member(coat, "clearcoatNormalTexture");
}

static void add_baked(glb_writer *w, int index, const baked_material *baked)
{
    written_material *written = &w->materials[index];
    for (map_kind kind = 0; kind < MAP_KINDS; kind++)
        if (needs_texture(baked, kind))
            written->layout = baked->layout;
    json_t *material = start_material(w, index);
    bool shifts = changes_uvs(w, written->layout);
    written->shifts_uvs = relink_maps(w, material, shifts) > 0 && shifts;
    written->needs_tangents = keep_coat_normals(w, material) || needs_texture(baked, MAP_NORMAL) ||
                              gltf_extension(material, "KHR_materials_anisotropy");
    filling self = {w, baked, material, gltf_object(&w->to, material, "pbrMetallicRoughness")};
    add_color(&self);
    add_gloss(&self);
    add_map(&self, MAP_NORMAL, material, "normalTexture");
    add_emission(&self);
    written->baked = 1 + gltf_append(&w->to, w->to.root, "materials", material);
}

static void note_new_uvs(glb_writer *w)
{
    enum { MOST_NAMED = 5 };
    buffer names = {0};
    int count = 0, named = 0;
    for (int i = 0; i < w->mesh->materials.count; i++) {
        const char *name = w->mesh->materials.items[i].name;
        count += w->materials[i].layout == LAYOUT_NEW;
        if (w->materials[i].layout == LAYOUT_NEW && *name && named < MOST_NAMED)
            buffer_print(&names, "%s'%s'", named++ ? ", " : " for ", name);
    }
    if (named && named < count)
        buffer_print(&names, " and %d more", count - named);
    if (count)
        glb_note(w, "the UVs of '%s' overlap or leave parts out, so it gets new ones%s",
                 w->mesh->name, buffer_text(&names));
    buffer_free(&names);
}

bool glb_write_materials(glb_writer *w)
{
    for (int i = 0; i < w->mesh->sections.count; i++) {
        int index = w->mesh->sections.items[i].material;
        baked_material baked;
        if (w->materials[index].baked)
            continue;
        if (!baker_bake(w->baker, index, &baked, w->error))
            return false;
        add_baked(w, index, &baked);
    }
    note_new_uvs(w);
    return true;
}
