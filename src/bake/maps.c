#include "bake/maps.h"

#include "bake/atlas.h"
#include "base/pixels.h"
#include "os/memory.h"
#include "surface/request.h"

#include <stdlib.h>
#include <string.h>

#define BRIGHTEST 1e6 // emission

// Indices into the baker's channels. The last is there only for an emission that has an alpha of
// its own.
enum { COLOR, NORMAL, METALLIC, SMOOTHNESS, EMISSION, PICTURE };

bool baker_open(material_baker *self, sumi_surface *s, const sumi_render_desc *desc, int width,
                int height, sumi_error *error)
{
    static const sumi_map_kind KINDS[MOST_CHANNELS] = {SUMI_MAP_COLOR,    SUMI_MAP_NORMAL,
                                                       SUMI_MAP_METALLIC, SUMI_MAP_SMOOTHNESS,
                                                       SUMI_MAP_EMISSION, SUMI_MAP_PICTURE};
    sumi_surface_desc settings = sumi_surface_settings(s);
    *self = (material_baker){s, complete_request(s, desc), .width = width, .height = height};
    if (!check_picture_size(width, height, error))
        return false;
    const sumi_mesh *mesh = desc->mesh;
    self->desc.sections = self->chosen = calloc((size_t)mesh->sections.count, sizeof(bool));
    self->programs = calloc((size_t)mesh->sections.count, sizeof *self->programs);
    self->places = calloc((size_t)mesh->triangles.count, 3 * sizeof *self->places);
    self->desc.udim = 0;
    self->desc.brightest = 1;
    self->channel_count = !settings.lit ? 1 : settings.emission.id ? PICTURE + 1 : EMISSION + 1;
    bool ok = self->chosen && self->programs && self->places;
    for (int i = 0; ok && i < self->channel_count; i++) {
        sumi_pixels pixels = {memory_allocate_large(4 * (size_t)width * height), width, height};
        self->channels[i] = (sumi_map){settings.lit ? KINDS[i] : SUMI_MAP_PICTURE, pixels};
        ok = pixels.rgba;
    }
    return (ok || fail_memory(error)) && cpu_plan_bake(s, &self->desc, self->channels,
                                                       self->channel_count, self->programs, error);
}

void baker_close(material_baker *self)
{
    for (int i = 0; i < self->channel_count; i++)
        free(self->channels[i].pixels.rgba);
    free(self->programs);
    free(self->chosen);
    free(self->places);
}

double light_of_byte(uint8_t encoded)
{
    return light_of_srgb(encoded / 255.0);
}

static uint8_t scaled_light(uint8_t encoded, double factor)
{
    return (uint8_t)lround(255 * srgb_of_light(fmin(light_of_byte(encoded) * factor, 1)));
}

static size_t texel_count(const sumi_pixels *map)
{
    return (size_t)map->width * (size_t)map->height;
}

bool map_is_even(const sumi_pixels *map)
{
    return memcmp(map->rgba, map->rgba + 4, 4 * (texel_count(map) - 1)) == 0;
}

static const sumi_pixels *pixels_of(const material_baker *self, int channel)
{
    return &self->channels[channel].pixels;
}

// Where the surface is the same all over, one texel will do, and every triangle lies on it.
static bool lay_out(material_baker *self, layout_kind layout, sumi_error *error)
{
    for (int i = 0; i < self->channel_count; i++) {
        sumi_pixels *pixels = &self->channels[i].pixels;
        pixels->width = layout == LAYOUT_NONE ? 1 : self->width;
        pixels->height = layout == LAYOUT_NONE ? 1 : self->height;
        pixels->stride = 4 * (size_t)pixels->width;
    }
    const sumi_mesh *mesh = self->desc.mesh;
    for (int at = 0; layout == LAYOUT_NONE && at < mesh->sections.count; at++) {
        const mesh_section *section = &mesh->sections.items[at];
        for (int i = 0; self->chosen[at] && i < 3 * section->count; i++)
            self->places[3 * (size_t)section->first + i] = (mesh_uv){{i % 3 == 1, i % 3 == 2}};
    }
    return layout != LAYOUT_NEW ||
           atlas_make(&self->desc, self->width, self->height, self->places, error);
}

// A viewer shows a texel by the alpha of its colour alone, so that must make room for the emission.
static void widen_alpha(const sumi_pixels *color, const sumi_pixels *picture)
{
    for (size_t i = 0; i < 4 * texel_count(color); i += 4) {
        uint8_t *texel = color->rgba + i, alpha = picture->rgba[i + 3];
        if (alpha <= texel[3])
            continue;
        for (int c = 0; c < 3; c++)
            texel[c] = scaled_light(texel[c], (double)texel[3] / alpha);
        texel[3] = alpha;
    }
}

// The emission is baked times the alpha, which a viewer multiplies it by again. What is nearly
// clear would only add noise to this.
typedef struct {
    double least, most; // that the brightest texel can stand for, as a share of white
    bool clipped;
} peak;

static peak find_peak(const sumi_pixels *emission, const sumi_pixels *color)
{
    enum { NEARLY_CLEAR = 32 };
    uint8_t brightest[256] = {0}; // for each alpha
    for (size_t i = 0; i < 4 * texel_count(color); i += 4)
        for (int c = 0; c < 3; c++)
            if (emission->rgba[i + c] > brightest[color->rgba[i + 3]])
                brightest[color->rgba[i + 3]] = emission->rgba[i + c];
    peak found = {0};
    for (int alpha = 1; alpha < 256; alpha++) {
        uint8_t byte = brightest[alpha];
        double gain = 255.0 / fmax(alpha, NEARLY_CLEAR);
        found.least = fmax(found.least, light_of_byte(byte - (byte > 0)) * gain);
        found.most = fmax(found.most, light_of_byte(byte + (byte < 255)) * gain * (byte > 0));
        found.clipped |= byte == 255;
    }
    return found;
}

static bool bake_emission(material_baker *self, bake_mapping mapping, double white,
                          sumi_error *error)
{
    sumi_render_desc desc = self->desc;
    desc.brightest = white;
    return cpu_bake(self->surface, &desc, mapping, &self->channels[EMISSION], 1, error);
}

// Bakes it again, ever dimmer, until nothing is clipped; and then with its peak as white.
static bool fit_emission(material_baker *self, bake_mapping mapping, double *strength,
                         sumi_error *error)
{
    const sumi_pixels *emission = pixels_of(self, EMISSION), *color = pixels_of(self, COLOR);
    double white = 1;
    peak found = find_peak(emission, color);
    for (; found.clipped && white < BRIGHTEST; found = find_peak(emission, color))
        if (!bake_emission(self, mapping, white *= 16, error))
            return false;
    *strength = found.least * white > 1 ? found.most * white : 1;
    if (*strength != white && !bake_emission(self, mapping, *strength, error))
        return false;
    for (size_t i = 0; i < 4 * texel_count(color); i += 4) {
        uint8_t alpha = color->rgba[i + 3];
        for (uint8_t *byte = emission->rgba + i; alpha % 255 && byte < emission->rgba + i + 3;
             byte++)
            *byte = *byte ? scaled_light(*byte, 255.0 / alpha) : 0;
    }
    return true;
}

static alpha_mode alpha_of(const sumi_pixels *color)
{
    alpha_mode mode = ALPHA_OPAQUE;
    for (size_t i = 3; i < 4 * texel_count(color) && mode != ALPHA_BLEND; i += 4)
        if (color->rgba[i] < 255)
            mode = color->rgba[i] ? ALPHA_BLEND : ALPHA_MASK;
    return mode;
}

// Viewers filter straight colours, so clear texels take those of the nearest that show.
static bool bleed(const material_baker *self, bake_mapping mapping, sumi_error *error)
{
    const sumi_pixels *color = pixels_of(self, COLOR);
    size_t count = texel_count(color), showing = 0;
    uint8_t *alphas = malloc(2 * count);
    if (!alphas)
        return fail_memory(error);
    uint8_t *drawn = alphas + count;
    for (size_t i = 0; i < count; i++) {
        alphas[i] = color->rgba[4 * i + 3];
        showing += drawn[i] = alphas[i] > 0;
    }
    const sumi_pixels maps[2] = {*color, *pixels_of(self, EMISSION)};
    bool ok =
        !showing || bake_pad(self->desc.mesh, mapping, maps, maps[1].rgba ? 2 : 1, drawn, error);
    for (size_t i = 0; i < count; i++)
        color->rgba[4 * i + 3] = alphas[i];
    free(alphas);
    return ok;
}

static sumi_pixels join_gloss(const material_baker *self)
{
    const sumi_pixels *joined = pixels_of(self, METALLIC);
    const uint8_t *smoothness = pixels_of(self, SMOOTHNESS)->rgba;
    for (size_t i = 0; i < 4 * texel_count(joined); i += 4) {
        joined->rgba[i] = 255;
        joined->rgba[i + 1] = 255 - smoothness[i];
    }
    return *joined;
}

static sumi_pixels unless_all(const sumi_pixels *map, const uint8_t rgb[3])
{
    return memcmp(map->rgba, rgb, 3) == 0 && map_is_even(map) ? (sumi_pixels){0} : *map;
}

static bool finish_lit(material_baker *self, baked_material *out, sumi_error *error)
{
    if (self->channel_count > PICTURE)
        widen_alpha(pixels_of(self, COLOR), pixels_of(self, PICTURE));
    out->maps[MAP_METALLIC_ROUGHNESS] = join_gloss(self);
    out->maps[MAP_NORMAL] = unless_all(pixels_of(self, NORMAL), (uint8_t[]){128, 128, 255});
    out->maps[MAP_EMISSION] = unless_all(pixels_of(self, EMISSION), (uint8_t[]){0, 0, 0});
    return !out->maps[MAP_EMISSION].rgba ||
           fit_emission(self, out->mapping, &out->emission_strength, error);
}

bool baker_bake(material_baker *self, int index, baked_material *out, sumi_error *error)
{
    for (int i = 0; i < self->desc.mesh->sections.count; i++)
        self->chosen[i] = self->desc.mesh->sections.items[i].material == index;
    *out = (baked_material){.emission_strength = 1};
    if (!layout_choose(&self->desc, self->programs, &out->layout, error) ||
        !lay_out(self, out->layout, error))
        return false;
    out->mapping.places = out->layout == LAYOUT_OWN ? NULL : self->places;
    for (int axis = 0; axis < 2; axis++)
        out->mapping.clamps[axis] = out->mapping.places || !layout_repeats(&self->desc, axis);
    if (!cpu_bake(self->surface, &self->desc, out->mapping, self->channels, self->channel_count,
                  error) ||
        (self->channel_count > 1 && !finish_lit(self, out, error)))
        return false;
    out->maps[MAP_COLOR] = *pixels_of(self, COLOR);
    out->alpha = alpha_of(&out->maps[MAP_COLOR]);
    return out->alpha == ALPHA_OPAQUE || bleed(self, out->mapping, error);
}
