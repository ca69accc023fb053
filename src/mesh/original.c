// The layer that shows a model's own materials.
#include "sumi/materials.h"

#include "graph/formula.h"
#include "graph/slope.h"
#include "mesh/looks.h"
#include "mesh/slots.h"
#include "surface/paint.h"
#include "vocabulary/colors.h"
#include "vocabulary/relief.h"

#include <math.h>

// The slots

static double emission_peak(const mesh_material *own)
{
    return fmaxf(fmaxf(own->emission[0], own->emission[1]), own->emission[2]);
}

static void read_color(const slot_source *from, double values[4])
{
    for (int k = 0; k < 4; k++)
        values[k] = k < 3 ? srgb_of_light(from->material->color[k]) : from->material->color[k];
}

static void read_emission(const slot_source *from, double values[4])
{
    double peak = emission_peak(from->material);
    for (int k = 0; k < 4; k++)
        values[k] = k < 3 && peak > 0 ? srgb_of_light(from->material->emission[k] / peak) : 1;
}

static void read_transform(const slot_source *from, int row, double values[4])
{
    for (int k = 0; k < 3; k++)
        values[k] = from->map->transform[row][k];
}

static void read_u(const slot_source *from, double values[4])
{
    read_transform(from, 0, values);
}

static void read_v(const slot_source *from, double values[4])
{
    read_transform(from, 1, values);
}

static void read_wrap(const slot_source *from, double values[4])
{
    values[0] = from->map->wrap[0];
    values[1] = from->map->wrap[1];
}

// Below zero the alpha blends, and at zero every alpha passes.
static double cutoff_of(const mesh_material *own)
{
    return own->alpha == ALPHA_BLEND ? -1 : own->alpha == ALPHA_MASK ? own->alpha_cutoff : 0;
}

#define NUMBER_SLOT(SLOT, word, value, ...)                            \
    static void read_##word(const slot_source *from, double values[4]) \
    {                                                                  \
        values[0] = (value);                                           \
    }                                                                  \
    static const slot_kind SLOT = {#word, 1, read_##word, __VA_ARGS__}

NUMBER_SLOT(METALLIC, metallic, from->material->metallic, .editable = true);
NUMBER_SLOT(ROUGHNESS, roughness, from->material->roughness, .editable = true);
NUMBER_SLOT(NORMAL_SCALE, normal_scale, from->material->normal_scale, .editable = true);
NUMBER_SLOT(STRENGTH, emission_strength, emission_peak(from->material), .editable = false);
NUMBER_SLOT(CUTOFF, alpha_cutoff, cutoff_of(from->material), .editable = false);
NUMBER_SLOT(UV_SET, uv_set, from->map->uv_set, .editable = false);
NUMBER_SLOT(NEAREST, nearest, from->map->nearest, .editable = false);
NUMBER_SLOT(MIPMAPS, mipmaps, !from->map->no_mipmaps, .editable = false);

static const slot_kind COLOR = {"color", 4, read_color, .color = true, .editable = true},
                       EMISSION = {"emission", 4, read_emission, .color = true},
                       ALONG_U = {"u", 3, read_u}, ALONG_V = {"v", 3, read_v},
                       WRAP = {"wrap", 2, read_wrap};

static expr factor_of(const place *at, const slot_kind *kind)
{
    return slot_value(at, "original", (slot_key){kind});
}

static expr setting_of(const place *at, map_kind which, const slot_kind *kind)
{
    return slot_value(at, MAP_NAMES[which], (slot_key){kind, which, .of_map = true});
}

// Maps

static sloped map_uv(const place *at, map_kind which)
{
    expr both = input_value(&at->surface->graph, INPUT_MAP_UV);
    expr uv = choose(setting_of(at, which, &UV_SET), swizzle(both, "zw"), swizzle(both, "xy"));
    expr u = setting_of(at, which, &ALONG_U), v = setting_of(at, which, &ALONG_V);
    expr turned =
        add(mul(join2(x_of(u), x_of(v)), x_of(uv)), mul(join2(y_of(u), y_of(v)), y_of(uv)));
    return slope_on_screen(named(add(turned, join2(z_of(u), z_of(v))), "uv"));
}

// One sampler serves every look, and it repeats. So other ways to wrap keep clear of the borders.
static expr wrapped(const place *at, map_kind which, image *picture, sloped uv)
{
    expr size = image_size(uv.value->graph, picture), wrap = setting_of(at, which, &WRAP);
    expr centre = divide(add(floor_of(mul(uv.value, size)), 0.5), size);
    expr spot = choose(setting_of(at, which, &NEAREST), centre, uv.value);
    expr mirrored = sub(1, absolute(sub(1, modulo(spot, 2))));
    expr margin = minimum(maximum(divide(0.5, size), longer_length(uv.dx, uv.dy)), 0.5);
    expr within = clamp(choose(sub(wrap, MAP_CLAMP), mirrored, spot), margin, sub(1, margin));
    return choose(wrap, within, spot);
}

// White where there is no such map.
static expr map_texel(const place *at, map_kind which)
{
    image *picture = slot_image(at, which);
    if (!picture)
        return spread(constant(&at->surface->graph, 1), 4);
    sloped uv = map_uv(at, which);
    expr mipmaps = setting_of(at, which, &MIPMAPS);
    uv = (sloped){uv.value, mul(uv.dx, mipmaps), mul(uv.dy, mipmaps)};
    return named(sample_sloped(picture, wrapped(at, which, picture, uv), uv.dx, uv.dy, 0), "texel");
}

// The layer

static expr linear_factor(const place *at, const slot_kind *kind)
{
    expr color = factor_of(at, kind);
    return join2(call(&TO_LINEAR, swizzle(color, "rgb")), w_of(color));
}

// In linear light, with straight alpha.
static expr base_color(const place *at)
{
    graph *g = &at->surface->graph;
    expr color = mul(linear_factor(at, &COLOR), map_texel(at, MAP_COLOR));
    if (at->options->mesh->colors.count > 0)
        color = mul(color, input_value(g, INPUT_VERTEX_COLOR));
    expr cutoff = factor_of(at, &CUTOFF), alpha = w_of(named(color, "base"));
    alpha = is_constant(cutoff, 0) ? constant(g, 1)
                                   : choose(less(cutoff, 0), saturate(alpha), step(cutoff, alpha));
    return join2(saturate(swizzle(color, "rgb")), named(alpha, "alpha"));
}

static expr paint_from_light(const place *at, expr light, expr alpha)
{
    return premultiply(join2(at->surface->settings.linear ? light : call(&TO_SRGB, light), alpha));
}

// A material round the layer replaces the channels that it names.
static expr gloss_of(const place *at)
{
    expr texel = map_texel(at, MAP_METALLIC_ROUGHNESS);
    expr own = saturate(join2(mul(factor_of(at, &METALLIC), z_of(texel)),
                              sub(1, mul(factor_of(at, &ROUGHNESS), y_of(texel)))));
    if (at->channel)
        own = choose(swizzle(at->channel, "zw"), swizzle(at->channel, "xy"), own);
    return join3(own, 1, 1);
}

// A normal map has slopes and no height. The byte 128 is level.
static expr mapped_relief(const place *at)
{
    graph *g = &at->surface->graph;
    if (!slot_image(at, MAP_NORMAL))
        return g->zeros[1];
    expr normal = sub(mul(swizzle(map_texel(at, MAP_NORMAL), "xyz"), 255.0 / 127), 128.0 / 127);
    normal = join2(mul(swizzle(normal, "xy"), factor_of(at, &NORMAL_SCALE)), z_of(normal));
    sloped uv = map_uv(at, MAP_NORMAL);
    expr slopes = call(&NORMAL_MAP_SLOPES, normal, input_value(g, INPUT_VIEW_DX),
                       input_value(g, INPUT_VIEW_DY), uv.dx, uv.dy);
    return with_given_slopes((sloped){g->zeros[1], x_of(named(slopes, "slopes")), y_of(slopes)});
}

static bool has_materials(const sumi_mesh *mesh)
{
    for (int i = 0; i < mesh->sections.count; i++)
        if (!section_material(mesh, i)->is_default)
            return true;
    return false;
}

// A strength or a height of 0 is left out unless it has something to hide.
static void draw_own_channel(const place *at, draws *out)
{
    expr color = spread(constant(&at->surface->graph, 1), 4);
    place inner = *at;
    inner.channel = at->pass == PASS_RADIANCE ? factor_of(at, &STRENGTH)
                    : at->pass == PASS_RELIEF ? mapped_relief(at)
                                              : gloss_of(at);
    if (at->pass >= PASS_RADIANCE && is_constant(inner.channel, 0) && out->count == 0)
        return;
    if (at->pass == PASS_RADIANCE) {
        expr light = mul(linear_factor(at, &EMISSION), map_texel(at, MAP_EMISSION));
        color = paint_from_light(at, swizzle(light, "rgb"), w_of(base_color(at)));
    }
    add_draw(&inner, out, "original", color, NULL);
}

static void compile_original(const layer *self, const place *at, draws *out)
{
    (void)self;
    const sumi_mesh *mesh = at->options->mesh;
    if (!mesh) {
        add_draw(at, out, "original", spread(constant(&at->surface->graph, 1), 4), NULL);
    } else if (has_materials(mesh) && (!is_drawn(at) || at->pass == PASS_GLOSS)) {
        draw_own_channel(at, out);
    } else if (is_drawn(at)) {
        expr color = base_color(at);
        slots_note_alpha(at, w_of(color));
        add_draw(at, out, "original", paint_from_light(at, swizzle(color, "rgb"), w_of(color)),
                 NULL);
    }
}

sumi_layer sumi_original(sumi_surface *s)
{
    static const layer_kind kind = {"original", compile_original};
    model_needs *needs = model_needs_of(s);
    if (needs)
        needs->original = true;
    return layer_add(
        s, &(layer){&kind, .passes = 1U << PASS_GLOSS | 1U << PASS_RADIANCE | 1U << PASS_RELIEF});
}
