#include "surface/draw_list.h"

#include "graph/formula.h"
#include "graph/slope.h"
#include "surface/arguments.h"
#include "surface/inputs.h"
#include "surface/phase.h"
#include "surface/relief.h"
#include "vocabulary/colors.h"

#include <math.h>
#include <stdlib.h>

static expr settled(const place *at, expr e)
{
    return e ? reduce_phases(at, settle_inputs(at->surface, at->options->view, slope_samples(e)))
             : NULL;
}

// In a flat picture, the position is the UV less a half.
static bounds volume_in_plane(bounds volume)
{
    expr to_plane = mul(join2(input_value(volume.centre->graph, INPUT_ASPECT), 1), 2);
    bounds box = bounds_box(mul(swizzle(volume.centre, "xy"), to_plane),
                            mul(swizzle(bounds_extent(volume), "xy"), to_plane));
    box.fringe = mul(mul(volume.fringe, 3), divide(most_of(to_plane), least_of(to_plane)));
    return box;
}

expr settle_value(sumi_surface *s, const compile_options *options, expr value)
{
    return settled(&(place){s, options}, value);
}

static void settle_draw(const place *at, draw *item)
{
    if (is_volume(item->bounds) && at->options->view != VIEW_MESH)
        item->bounds = volume_in_plane(item->bounds);
    expr *parts[] = {&item->color,
                     &item->coverage,
                     &item->clearance,
                     &item->bounds.centre,
                     &item->bounds.half,
                     &item->bounds.radius,
                     &item->bounds.fringe,
                     &item->gate,
                     &item->inner.bounds.centre,
                     &item->inner.bounds.half,
                     &item->inner.bounds.radius,
                     &item->inner.bounds.fringe,
                     &item->inner.point,
                     &item->inner.pixel};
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

const draw *last_of_layer(const draw *first)
{
    for (int depth = 0;; first++) {
        depth += (first->kind == DRAW_PUSH) - (first->kind == DRAW_POP);
        if (depth == 0)
            return first;
    }
}

static void compile_pass(const place *plane, pass_kind which, draw_list *list)
{
    draws *out = &list->passes[which];
    sumi_surface *s = plane->surface;
    place at = *plane;
    at.pass = which;
    at.banded = which == PASS_RELIEF;
    bool in_pairs = which == PASS_GLOSS && list->material.named_passes & NAMES_ONE_OF_PAIR;
    at.keeps_draws = in_pairs || which == PASS_RELIEF;
    for (int i = 0; which != PASS_EMISSION && i < s->layers.count; i++)
        compile_layer(s->layers.items[i], &at, out);
    if (which == PASS_EMISSION && s->settings.emission.id)
        compile_layer(layer_argument(s, s->settings.emission, "emission"), &at, out);
    if (which == PASS_RELIEF)
        finish_relief(&at, out);
    for (int i = 0; in_pairs && i < out->count; i++)
        if (out->items[i].mode == SUMI_BLEND_OVER)
            out->items[i].mode = BLEND_PAIRS;
    settle_draws(plane, out, 0);
}

static expr finish_of(const place *at, const material *shaded, sumi_map_kind shown)
{
    graph *g = &at->surface->graph;
    return shown == SUMI_MAP_NORMAL && at->options->unlit ? normal_map(g, shaded->normal, true)
                                                          : material_finish(g, shaded, shown);
}

static void compile_material(const place *at, draw_list *list)
{
    sumi_surface *s = at->surface;
    material *shaded = &list->material;
    for (material_channel i = 0; i < CHANNEL_COUNT; i++) {
        expr value = resolve(at, channel_setting(s, &s->settings, i));
        shaded->channels[i] = channel_clamped(i, settled(at, value));
    }
    for (pass_kind i = 0; i < PASS_COUNT; i++)
        shaded->passes |= list->passes[i].count > 0 ? 1U << i : 0;
    material_combine(&s->graph, shaded);
    unsigned shown = at->options->shown ? at->options->shown : 1U << SUMI_MAP_PICTURE;
    for (int i = 0; i < MOST_FINISHES; i++)
        if (shown >> i & 1)
            list->finishes[list->finish_count++] =
                settled(at, finish_of(at, shaded, (sumi_map_kind)i));
    shaded->normal = settled(at, shaded->normal);
}

static bool compile_once(sumi_surface *s, const compile_options *options, draw_list *list,
                         sumi_error *error)
{
    graph *g = &s->graph;
    *list = (draw_list){.owner = compilation_open(s, error)};
    if (!list->owner)
        return false;

    expr point = input_value(g, INPUT_POINT);
    place at = {s,
                options,
                .point = point,
                .inset = point,
                .stretch = constant(g, 1),
                .similar = true,
                .reach = g->zeros[1]};
    list->material = (material){.linear = s->settings.linear,
                                .lit = s->settings.lit && !options->unlit,
                                .brightest = options->brightest};
    for (int i = 0; i < s->layers.count; i++)
        list->material.named_passes |= s->layers.items[i]->passes;
    for (pass_kind i = 0; i < PASS_COUNT; i++)
        compile_pass(&at, i, list);
    compile_material(&at, list);
    if (surface_recover(s, error))
        return true;
    draw_list_free(list);
    return false;
}

bool draw_list_compile(sumi_surface *s, const compile_options *options, draw_list *list,
                       sumi_error *error)
{
    if (!compile_once(s, options, list, error))
        return false;
    if (!list->owner->needs_outlines)
        return true;
    draw_list_free(list);
    compile_options outlined = *options;
    outlined.outlines = true;
    return compile_once(s, &outlined, list, error);
}

bool draw_list_close(draw_list *list, sumi_error *error)
{
    return compilation_close(list->owner, error);
}

bool draw_list_refresh(const draw_list *list, sumi_error *error)
{
    return compilation_refresh(list->owner, error);
}

void draw_list_free(draw_list *list)
{
    compilation_free(list->owner);
    for (pass_kind i = 0; i < PASS_COUNT; i++)
        free(list->passes[i].items);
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
