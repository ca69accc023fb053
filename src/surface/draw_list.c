#include "surface/draw_list.h"

#include "graph/formula.h"
#include "graph/slope.h"
#include "surface/arguments.h"
#include "surface/inputs.h"
#include "surface/tree.h"
#include "vocabulary/colors.h"
#include "vocabulary/lighting.h"

#include <math.h>
#include <stdlib.h>

static expr settled(const place *at, expr e)
{
    return e ? settle_inputs(at->surface, at->options->view, slope_samples(e)) : NULL;
}

static void settle_draw(const place *at, draw *item)
{
    expr *parts[] = {&item->color,         &item->coverage,    &item->clearance,
                     &item->bounds.centre, &item->bounds.half, &item->bounds.radius,
                     &item->bounds.fringe, &item->gate};
    for (int i = 0; i < COUNT_OF(parts); i++)
        *parts[i] = settled(at, *parts[i]);
}

// Goes up to the end or to the pop that closes these draws, and returns where it stopped.
static int settle_draws(const place *at, draws *list, int next)
{
    for (; next < list->count && list->items[next].kind != DRAW_POP; next++) {
        int first = next;
        if (list->items[first].kind == DRAW_PUSH)
            next = settle_draws(at, list, first + 1);
        settle_draw(at, &list->items[next]);
        list->items[first].bounds = list->items[next].bounds;
        list->items[first].gate = list->items[next].gate;
    }
    return next;
}

static expr setting(const place *at, sumi_value value, double fallback)
{
    sumi_surface *s = at->surface;
    return settled(at, resolve(at, number_argument(s, or_number(s, value, fallback), "a setting")));
}

// The straight colour, in linear light, of a premultiplied one in the blending space.
static expr linear_light(const place *at, expr color)
{
    expr rgb = swizzle(call(&UNPREMULTIPLY, color), "rgb");
    return at->surface->settings.linear ? rgb : call(&TO_LINEAR, rgb);
}

static expr finish_colors(const place *at, const draw_list *list)
{
    graph *g = &at->surface->graph;
    expr color = input_value(g, INPUT_COLOR), alpha = w_of(color);
    bool lit = at->surface->settings.lit && !at->options->unlit;
    if (!lit && list->emission.count == 0)
        return at->surface->settings.linear ? convert_premultiplied(&TO_SRGB, color) : color;

    expr light = named(linear_light(at, color), "albedo");
    if (lit)
        light = named(call(&LIGHT, light, input_value(g, INPUT_VIEW_NORMAL),
                           input_value(g, INPUT_VIEW_POSITION), list->metallic, list->smoothness),
                      "light");
    if (list->emission.count > 0) {
        // Light shows where the layers are clear too, and so brings its own alpha.
        expr emission = input_value(g, INPUT_EMISSION), glow = w_of(emission);
        expr emitted =
            named(mul(linear_light(at, emission), mul(glow, list->emission_strength)), "emitted");
        expr joint = named(mix(alpha, 1, glow), "alpha");
        light = divide(add(mul(light, alpha), emitted), maximum(joint, 1e-6));
        alpha = joint;
    }
    return settled(at, premultiply(join2(call(&TO_SRGB, saturate(light)), alpha)));
}

bool draw_list_compile(sumi_surface *s, const compile_options *options, draw_list *list,
                       sumi_error *error)
{
    graph *g = &s->graph;
    *list = (draw_list){0};
    if (!check_surface(s, error))
        return false;

    expr point = input_value(g, INPUT_POINT);
    place at = {s,
                options,
                .point = point,
                .inset = point,
                .stretch = constant(g, 1),
                .similar = true,
                .reach = g->zeros[1]};
    for (int i = 0; i < s->layers.count; i++)
        compile_layer(s->layers.items[i], &at, &list->layers);
    if (s->settings.emission.id)
        compile_layer(layer_argument(s, s->settings.emission, "emission"), &at, &list->emission);
    settle_draws(&at, &list->layers, 0);
    settle_draws(&at, &list->emission, 0);

    list->metallic = saturate(setting(&at, s->settings.metallic, 0));
    list->smoothness = saturate(setting(&at, s->settings.smoothness, 0.5));
    list->emission_strength = maximum(setting(&at, s->settings.emission_strength, 1), 0);
    list->finish = finish_colors(&at, list);
    if (surface_recover(s, error))
        return true;
    draw_list_free(list);
    return false;
}

void draw_list_free(draw_list *list)
{
    free(list->layers.items);
    free(list->emission.items);
    *list = (draw_list){0};
}

static double wrap(double seconds, double period)
{
    double rest = fmod(seconds, period);
    return rest < 0 ? rest + period : rest;
}

double surface_time(const sumi_surface *s, double seconds)
{
    return s->settings.loop > 0 ? wrap(seconds, s->settings.loop) : seconds;
}

double time_of_day(double seconds)
{
    return wrap(seconds, 24 * 60 * 60);
}
