// One material of a model at a time, baked into the maps of glTF's metallic-roughness model.
#ifndef SUMI_BAKE_MAPS_H
#define SUMI_BAKE_MAPS_H

#include "bake/layout.h"

typedef struct {
    layout_kind layout;
    bake_mapping mapping;
    // They last until the next material is baked. One that is not needed has no pixels: the normals
    // if they are level, the emission if it is black, and all but the colour if it is unlit.
    sumi_pixels maps[MAP_KINDS];
    alpha_mode alpha;
    double emission_strength; // multiplies its map; at least 1
} baked_material;

enum { MOST_CHANNELS = 6 };

typedef struct {
    sumi_surface *surface;
    sumi_render_desc desc;
    sumi_map channels[MOST_CHANNELS];
    int channel_count;
    int width, height;
    section_program *programs;
    bool *chosen;    // for each section: it has the material that is being baked
    mesh_uv *places; // for the materials that have had LAYOUT_NEW: see bake_layout
} material_baker;

// Close it also after a failure.
bool baker_open(material_baker *self, sumi_surface *s, const sumi_render_desc *desc, int width,
                int height, sumi_error *error);
// `index` is that of a material that some section has.
bool baker_bake(material_baker *self, int index, baked_material *out, sumi_error *error);
void baker_close(material_baker *self);

// Whether all its texels are the same.
bool map_is_even(const sumi_pixels *map);
double light_of_byte(uint8_t encoded);

#endif
