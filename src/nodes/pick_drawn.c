// Picked shapes and layers.
//
// In a long list, item k is given a small box round (k, 0), and the index stands for the point. So
// what finds the parts or the layers near a pixel finds the picked item too.
#include "graph/formula.h"
#include "graph/gather.h"
#include "nodes/pick.h"
#include "surface/arguments.h"
#include "surface/fields.h"
#include "surface/paint.h"
#include "surface/silhouette.h"
#include "vocabulary/joins.h"

#include <stdlib.h>

static bounds box_of_item(graph *g, int item)
{
    return bounds_box(vec2(g, item, 0), vec2(g, 0.25, 0.25));
}

typedef struct {
    const place *at;
    expr index;
    const field *parts;
    int count;
    expr *values; // scratch, one for each part
} picked_fields;

// Like items share their code in a shader, as the parts of a union do.
static expr gather_picked(const picked_fields *all)
{
    graph *g = all->index->graph;
    expr zero = g->zeros[1], start = g->zeros[all->values[0]->width];
    function *step = function_of(g, &TAKE_PICKED[start->width - 1], 0, NULL);
    for (int i = 0; i < all->count; i++) {
        bounds box = box_of_item(g, i);
        all->values[i] = make_part(
            (expr[]){join2(box.centre, box.half), zero, all->values[i], equal(all->index, i)});
    }
    if (g->failed)
        return start;
    return make_gather(step, (expr[]){join2(all->index, 0), zero, zero, start,
                                      join_parts(all->values, all->count)});
}

// What a part gives; NULL if it has no such thing.
typedef expr part_value(const place *at, const field *part);

// `otherwise` stands in for what a part lacks. NULL if all of them do, or if any does and there is
// nothing to stand in.
static expr pick_from(const picked_fields *all, part_value *value_of, expr otherwise)
{
    int found = 0, varying = 0;
    for (int i = 0; i < all->count; i++) {
        expr value = value_of(all->at, &all->parts[i]);
        found += value != NULL;
        varying += value && value->rate > RATE_UNIFORM;
        all->values[i] = value ? value : otherwise;
    }
    if (found == 0 || (found < all->count && !otherwise))
        return NULL;
    return varying > SHORT_LIST / 2 ? gather_picked(all)
                                    : picked_value(all->index, all->values, all->count);
}

#define PART_VALUE_OF(member)                                   \
    static expr member##_of(const place *at, const field *part) \
    {                                                           \
        (void)at;                                               \
        return part->member;                                    \
    }
PART_VALUE_OF(distance)
PART_VALUE_OF(lipschitz)
PART_VALUE_OF(guard)
PART_VALUE_OF(art)
PART_VALUE_OF(most_ink)
PART_VALUE_OF(opacity)

static expr tint_applies(const place *at, const field *part)
{
    (void)at;
    return part->tint.applies;
}

static expr tint_color(const place *at, const field *part)
{
    (void)at;
    return part->tint.color;
}

static expr distance_and_thickness(const place *at, const field *part)
{
    (void)at;
    return join2(part->distance, hold(field_thickness(part)));
}

// By halves, so that a long list gives shallow expressions.
static bounds bounds_of_all(const field *parts, int count)
{
    if (count == 1)
        return parts->bounds;
    return bounds_union(bounds_of_all(parts, count / 2),
                        bounds_of_all(parts + count / 2, count - count / 2));
}

static bounds picked_bounds(const picked_fields *all)
{
    bounds whole = bounds_of_all(all->parts, all->count);
    if (!whole.centre || all->count > SHORT_LIST || all->index->rate > RATE_UNIFORM)
        return whole;
    for (int i = 0; i < all->count; i++)
        all->values[i] = join2(all->parts[i].bounds.centre, bounds_extent(all->parts[i].bounds));
    expr box = picked_value(all->index, all->values, all->count);
    bounds own = bounds_box(swizzle(box, "xy"), swizzle(box, "zw"));
    own.fringe = whole.fringe;
    return own;
}

static field pick_field(const picked_fields *all)
{
    graph *g = all->index->graph;
    field whole = {.unit_slope = true, .ink_follows = true, .bounds = picked_bounds(all)};
    bool thin = false;
    for (const field *part = all->parts; part < all->parts + all->count; part++) {
        whole.unit_slope = whole.unit_slope && part->unit_slope;
        whole.ink_follows = whole.ink_follows && (!part->ink || part->ink_follows);
        thin = thin || part->thickness;
    }
    expr picked = pick_from(all, thin ? distance_and_thickness : distance_of, NULL);
    whole.distance = x_of(named(picked, "picked"));
    whole.thickness = thin ? y_of(picked) : NULL;
    whole.lipschitz = pick_from(all, lipschitz_of, NULL);
    whole.guard = pick_from(all, guard_of, constant(g, FAR));
    whole.art = pick_from(all, art_of, g->zeros[4]);
    whole.tint.applies = pick_from(all, tint_applies, g->zeros[1]);
    whole.tint.color = pick_from(all, tint_color, g->zeros[4]);
    whole.opacity = pick_from(all, opacity_of, constant(g, 1));
    if (is_filled(all->at)) {
        whole.ink = pick_from(all, field_coverage, NULL);
        whole.normal = swizzle(pick_from(all, field_edge, NULL), "yz");
    } else {
        whole.most_ink = pick_from(all, most_ink_of, constant(g, 1));
    }
    return field_shaped_by(all->index, whole);
}

static field compile_picked_shape(const shape *self, const place *at)
{
    expr index = resolve(at, self->values[0]);
    if (index->rate == RATE_CONSTANT)
        return compile_shape(self->children[(int)index->value], at);
    int count = self->child_count;
    field *parts = calloc(count, sizeof *parts), whole = empty_field(at);
    expr *values = calloc(count, sizeof(expr));
    if (!parts || !values)
        graph_fail_memory(index->graph);
    for (int i = 0; parts && i < count; i++)
        parts[i] = compile_shape(self->children[i], at);
    if (parts && values && !surface_failed(at->surface))
        whole = pick_field(&(picked_fields){at, index, parts, count, values});
    free(parts);
    free(values);
    return whole;
}

static const shape_kind PICKED_SHAPE = {"pick", compile_picked_shape};

expr picking_index(const shape *node)
{
    return node->kind == &PICKED_SHAPE ? node->values[0] : NULL;
}

sumi_shape sumi_pick_shape(sumi_surface *s, sumi_value index, const sumi_shape *items, int count)
{
    expr whole = index_argument(s, index, items, count);
    ARRAY(const shape *) list = {0};
    for (int i = 0; i < count && !surface_failed(s); i++)
        if (!array_push(&list, shape_argument(s, items[i], "pick: an item")))
            graph_fail_memory(surface_graph(s));
    sumi_shape added = shape_add(
        s, &(shape){&PICKED_SHAPE, {whole}, .children = list.items, .child_count = list.count});
    free(list.items);
    return added;
}

static void compile_picked_layer(const layer *self, const place *at, draws *out)
{
    expr index = resolve(at, self->values[0]);
    if (index->rate == RATE_CONSTANT) {
        compile_layer(self->children[(int)index->value], at, out);
        return;
    }
    graph *g = index->graph;
    bool listed = self->child_count > SHORT_LIST && !at->options->probes, all_over = true;
    int first = out->count;
    for (int i = 0; i < self->child_count; i++) {
        int start = out->count;
        compile_layer(self->children[i], at, out);
        draw *item = show_draws_if(at, out, start, equal(index, i));
        all_over = all_over && (!item || item->mode == SUMI_BLEND_OVER);
        if (item && listed)
            item->inner = (inner_bounds){box_of_item(g, i), join2(index, 0), g->zeros[1]};
    }
    // The items have given up their own boxes, so the group's is tested.
    if (listed && all_over)
        group_draws(at, out, first);
}

static field picked_silhouette(const layer *self, const place *at)
{
    int count = self->child_count;
    shape *items = compilation_alloc(at->surface, count * sizeof *items);
    const shape **list = compilation_alloc(at->surface, count * sizeof(const shape *));
    if (!items || !list)
        return empty_field(at);
    for (int i = 0; i < count; i++) {
        items[i] = silhouette_shape(self->children[i]);
        list[i] = &items[i];
    }
    return compile_picked_shape(
        &(shape){.values = {self->values[0]}, .children = list, .child_count = count}, at);
}

sumi_layer sumi_pick_layer(sumi_surface *s, sumi_value index, const sumi_layer *items, int count)
{
    static const layer_kind kind = {"pick", compile_picked_layer, picked_silhouette};
    expr whole = index_argument(s, index, items, count);
    ARRAY(const layer *) list = {0};
    for (int i = 0; i < count && !surface_failed(s); i++)
        if (!array_push(&list, layer_argument(s, items[i], "pick: an item")))
            graph_fail_memory(surface_graph(s));
    sumi_layer added =
        layer_add(s, &(layer){&kind, {whole}, .children = list.items, .child_count = list.count});
    free(list.items);
    return added;
}
