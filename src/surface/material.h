// A surface as a material: the channels that it has besides its colour, and the pictures that they
// give, under sumi's own light or each by itself.
#ifndef SUMI_SURFACE_MATERIAL_H
#define SUMI_SURFACE_MATERIAL_H

#include "sumi/render.h"
#include "surface/passes.h"
#include "surface/surface.h"

typedef enum {
    CHANNEL_METALLIC,
    CHANNEL_SMOOTHNESS,
    CHANNEL_EMISSION_STRENGTH,
    CHANNEL_COUNT,
} material_channel;

typedef struct {
    const char *name; // of its setting; its function in a shader is "sumi_" and this
    size_t setting;   // the offset of its sumi_value in sumi_surface_desc
    double fallback;  // where the surface leaves it out
    bool fraction;    // it is clamped to 1, as well as to 0
    bool lighting;    // an engine's lighting takes it, by the template export/channels/NAME.in
} channel_info;

extern const channel_info CHANNELS[CHANNEL_COUNT];

// A channel's value as the settings give it, neither resolved nor clamped.
expr channel_setting(sumi_surface *s, const sumi_surface_desc *settings, material_channel which);
expr channel_clamped(material_channel which, expr value);

typedef struct {
    expr channels[CHANNEL_COUNT]; // at first the surface's own
    unsigned named_passes;        // the `passes` of all the layers
    unsigned passes;              // a bit for each that has draws
    bool linear, lit;
    double brightest; // see sumi_render_desc

    expr emitted; // all the light that it gives off: linear and premultiplied; or NULL
    expr normal;  // INPUT_VIEW_NORMAL, tilted by the relief; or NULL
} material;

// Mixes the passes' results into the channels, and sets `emitted` and `normal`.
void material_combine(graph *g, material *shaded);

// A premultiplied picture, from the passes' results. It is INPUT_COLOR itself if there is nothing
// to do.
expr material_finish(graph *g, const material *shaded, sumi_map_kind shown);

#endif
