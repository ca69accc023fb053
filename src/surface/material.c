#include "surface/material.h"

#include "graph/formula.h"
#include "surface/arguments.h"
#include "surface/relief.h"
#include "vocabulary/colors.h"
#include "vocabulary/lighting.h"
#include "vocabulary/relief.h"

#include <stdio.h>
#include <string.h>

#define SETTING(field) .name = #field, .setting = offsetof(sumi_surface_desc, field)

const channel_info CHANNELS[CHANNEL_COUNT] = {
    [CHANNEL_METALLIC] = {SETTING(metallic), .fraction = true, .lighting = true},
    [CHANNEL_SMOOTHNESS] = {SETTING(smoothness), .fallback = 0.5, .fraction = true,
                            .lighting = true},
    [CHANNEL_EMISSION_STRENGTH] = {SETTING(emission_strength), .fallback = 1},
};

expr channel_setting(sumi_surface *s, const sumi_surface_desc *settings, material_channel which)
{
    const channel_info *info = &CHANNELS[which];
    sumi_value value;
    memcpy(&value, (const char *)settings + info->setting, sizeof value);
    char what[64];
    snprintf(what, sizeof what, "surface: %s", info->name);
    return value.id ? number_argument(s, value, what) : constant(surface_graph(s), info->fallback);
}

expr channel_clamped(material_channel which, expr value)
{
    return CHANNELS[which].fraction ? saturate(value) : maximum(value, 0);
}

// The straight colour, in linear light, of a premultiplied one in the blending space.
static expr linear_light(const material *shaded, expr color)
{
    expr rgb = swizzle(call(&UNPREMULTIPLY, color), "rgb");
    return shaded->linear ? rgb : call(&TO_LINEAR, rgb);
}

// 0 where the relief is level, as most of it is.
static expr steepest_slope(graph *g)
{
    return named(most_of(absolute(swizzle(input_value(g, INPUT_RELIEF), "yz"))), "steepest");
}

// A pixel on a bevel's border has a normal between two others, and would sparkle where that meets a
// small light. So the more a normal is tilted, the more it spreads those.
static expr blur_of_tilt(graph *g, const material *shaded)
{
    if (!shaded->normal)
        return g->zeros[1];
    expr tilt = length(sub(shaded->normal, input_value(g, INPUT_VIEW_NORMAL)));
    return where(steepest_slope(g), minimum(root(tilt), 0.5), 0);
}

static expr reflected_light(const material *shaded, expr albedo)
{
    graph *g = albedo->graph;
    return named(call(shaded->named_passes ? &SOFTBOX_LIGHT : &LIGHT, albedo,
                      shaded->normal ? shaded->normal : input_value(g, INPUT_VIEW_NORMAL),
                      input_value(g, INPUT_VIEW_POSITION), shaded->channels[CHANNEL_METALLIC],
                      shaded->channels[CHANNEL_SMOOTHNESS], blur_of_tilt(g, shaded)),
                 "light");
}

static bool has_pass(const material *shaded, pass_kind which)
{
    return shaded->passes >> which & 1;
}

// `pair` says where the channel and its alpha lie in the pass's result.
static void mix_in(material *shaded, material_channel which, const char *pair)
{
    expr own = shaded->channels[which],
         layers = swizzle(input_value(own->graph, INPUT_GLOSS), pair);
    shaded->channels[which] =
        named(add(mul(own, sub(1, y_of(layers))), x_of(layers)), CHANNELS[which].name);
}

static expr tilted_normal(graph *g)
{
    expr normal = input_value(g, INPUT_VIEW_NORMAL);
    expr slopes = named(swizzle(input_value(g, INPUT_RELIEF), "yz"), "slopes");
    expr tilted =
        call(&TILT, normal, input_value(g, INPUT_VIEW_DX), input_value(g, INPUT_VIEW_DY), slopes);
    return named(where(steepest_slope(g), tilted, normal), "tilted");
}

// The surface's emission brings its own alpha. A layer's light has the layer's already.
static expr emitted_light(graph *g, const material *shaded)
{
    expr sum = g->zeros[4];
    if (has_pass(shaded, PASS_EMISSION)) {
        expr emission = input_value(g, INPUT_EMISSION);
        expr strength = mul(w_of(emission), shaded->channels[CHANNEL_EMISSION_STRENGTH]);
        sum = join2(mul(linear_light(shaded, emission), strength), w_of(emission));
    }
    if (has_pass(shaded, PASS_RADIANCE)) {
        expr radiance = swizzle(input_value(g, INPUT_RADIANCE), "rgb");
        sum = add(sum, join2(mul(radiance, RADIANCE_RANGE), 0));
    }
    return named(sum, "emitted");
}

void material_combine(graph *g, material *shaded)
{
    if (has_pass(shaded, PASS_GLOSS)) {
        mix_in(shaded, CHANNEL_METALLIC, "xz");
        mix_in(shaded, CHANNEL_SMOOTHNESS, "yw");
    }
    if (has_pass(shaded, PASS_EMISSION) || has_pass(shaded, PASS_RADIANCE))
        shaded->emitted = emitted_light(g, shaded);
    if (has_pass(shaded, PASS_RELIEF))
        shaded->normal = tilted_normal(g);
}

static expr plain_color(graph *g, const material *shaded)
{
    expr color = input_value(g, INPUT_COLOR);
    return shaded->linear ? convert_premultiplied(&TO_SRGB, color) : color;
}

static expr picture(graph *g, const material *shaded)
{
    if (!shaded->lit && !shaded->emitted)
        return plain_color(g, shaded);
    expr color = input_value(g, INPUT_COLOR), albedo = named(linear_light(shaded, color), "albedo");
    expr light = join2(shaded->lit ? reflected_light(shaded, albedo) : albedo, w_of(color));
    if (shaded->emitted)
        light = named(call(&ADD_EMISSION, light, shaded->emitted), "sum");
    return premultiply(join2(call(&TO_SRGB, saturate(swizzle(light, "rgb"))), w_of(light)));
}

static expr emission_map(graph *g, const material *shaded)
{
    expr light = shaded->emitted ? swizzle(shaded->emitted, "rgb") : g->zeros[3];
    double white = shaded->brightest > 0 ? shaded->brightest : 1;
    return call(&TO_SRGB, saturate(mul(light, 1 / white)));
}

static expr height_map(graph *g, const material *shaded)
{
    bool raised = has_pass(shaded, PASS_RELIEF);
    return call(&HEIGHT_CODE, raised ? x_of(input_value(g, INPUT_RELIEF)) : g->zeros[1]);
}

expr material_finish(graph *g, const material *shaded, sumi_map_kind shown)
{
    switch (shown) {
    case SUMI_MAP_COLOR: return plain_color(g, shaded);
    case SUMI_MAP_NORMAL: return normal_map(g, shaded->normal, false);
    case SUMI_MAP_METALLIC: return join2(spread(shaded->channels[CHANNEL_METALLIC], 3), 1);
    case SUMI_MAP_SMOOTHNESS: return join2(spread(shaded->channels[CHANNEL_SMOOTHNESS], 3), 1);
    case SUMI_MAP_EMISSION: return join2(emission_map(g, shaded), 1);
    case SUMI_MAP_HEIGHT: return join2(height_map(g, shaded), 1);
    default: return picture(g, shaded);
    }
}

double sumi_height_of(const uint8_t rgba[4])
{
    return rgba ? height_of_code(rgba) : 0;
}
