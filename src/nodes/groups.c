// Layers made from other layers.
#include "graph/formula.h"
#include "surface/arguments.h"
#include "surface/operands.h"
#include "surface/paint.h"
#include "surface/silhouette.h"
#include "vocabulary/colors.h"

#include <stdlib.h>

static void compile_group(const layer *self, const place *at, draws *out)
{
    int first = out->count;
    for (int i = 0; i < self->child_count; i++)
        compile_layer(self->children[i], at, out);
    finish_group(at, out, first);
}

sumi_layer sumi_group(sumi_surface *s, const sumi_layer *layers, int count)
{
    static const layer_kind kind = {"group", compile_group, children_silhouette};
    ARRAY(const layer *) members = {0};
    count = list_argument(s, layers, count, "group");
    for (int i = 0; i < count; i++)
        if (layers[i].id && !array_push(&members, layer_argument(s, layers[i], "group: a layer")))
            graph_fail_memory(surface_graph(s));
    sumi_layer added =
        layer_add(s, &(layer){&kind, .children = members.items, .child_count = members.count});
    free(members.items);
    return added;
}

static sumi_layer add_modified(sumi_surface *s, layer node, sumi_layer id)
{
    const layer *inner = layer_argument(s, id, "the layer");
    node.children = &inner;
    node.child_count = 1;
    return layer_add(s, &node);
}

static draw *compile_whole(const layer *self, const place *at, draws *out)
{
    int first = out->count;
    compile_layer(self->children[0], at, out);
    return group_draws(at, out, first);
}

static void compile_opacity(const layer *self, const place *at, draws *out)
{
    draw *whole = compile_whole(self, at, out);
    if (whole)
        whole->color = mul(whole->color, named(saturate(resolve(at, self->values[0])), "opacity"));
}

sumi_layer sumi_opacity(sumi_surface *s, sumi_layer id, sumi_value opacity)
{
    static const layer_kind kind = {"opacity", compile_opacity};
    return add_modified(s, (layer){&kind, {number_argument(s, opacity, "opacity: its value")}}, id);
}

static void compile_tint(const layer *self, const place *at, draws *out)
{
    draw *whole = compile_whole(self, at, out);
    if (whole)
        whole->color = mul(whole->color,
                           color_in_pass(at, paint_from_color(at, resolve(at, self->values[0]))));
}

sumi_layer sumi_tint(sumi_surface *s, sumi_layer id, sumi_value color)
{
    static const layer_kind kind = {"tint", compile_tint};
    return add_modified(s, (layer){&kind, {color_argument(s, color, "tint: color")}}, id);
}

static void compile_blend(const layer *self, const place *at, draws *out)
{
    draw *whole = compile_whole(self, at, out);
    if (whole && paints_colors(at->pass))
        whole->mode = self->option;
}

sumi_layer sumi_blend(sumi_surface *s, sumi_layer id, sumi_blend_mode mode)
{
    static const layer_kind kind = {"blend", compile_blend};
    range_argument(s, mode, 0, SUMI_BLEND_OVERLAY, "blend: mode");
    return add_modified(s, (layer){&kind, .option = mode}, id);
}

static cover cover_of_mask(const layer *self, const place *at)
{
    cover area = {0};
    if (!self->shape) {
        area.coverage = named(w_of(layer_color(self->children[1], at, &area.bounds)), "mask");
        return area;
    }
    field mask = compile_shape(self->shape, at);
    area = cover_shape(self->shape, at, &mask);
    if (mask.art)
        area.coverage = maximum(area.coverage, w_of(mask.art));
    return area;
}

// The mask's layers stay draws, so each costs only where it lies. They erase holes in an opaque
// stencil, which then erases the rest of the masked layer.
static void mask_by_stencil(const layer *self, const place *at, draws *out)
{
    int first = out->count;
    draw *masked = compile_whole(self, at, out);
    if (!masked)
        return;
    draw as_it_was = *masked;
    masked->mode = SUMI_BLEND_OVER;

    int stencil_start = out->count;
    place plain = place_for_colors(at);
    add_draw(&plain, out, "stencil", spread(constant(&at->surface->graph, 1), 4), NULL);
    compile_layer(self->children[1], &plain, out);
    draw *holes = surface_failed(at->surface) ? NULL : group_draws(at, out, stencil_start + 1);
    if (!holes) {
        out->count = first;
        return;
    }
    bounds within = bounds_intersection(as_it_was.bounds, holes->bounds);
    holes->mode = BLEND_ERASE;
    draw *stencil = group_draws(at, out, stencil_start);
    if (stencil)
        stencil->mode = BLEND_ERASE;
    draw *whole = group_draws(at, out, first);
    if (whole) {
        whole->mode = as_it_was.mode;
        whole->bounds = within;
    }
}

static void compile_mask(const layer *self, const place *at, draws *out)
{
    enum { MOST_NODES_IN_ONE_EXPRESSION = 12 };
    if (!self->shape && self->children[1]->weight > MOST_NODES_IN_ONE_EXPRESSION &&
        at->pass != PASS_RELIEF) {
        mask_by_stencil(self, at, out);
        return;
    }
    int first = out->count;
    compile_layer(self->children[0], at, out);
    cover area = cover_of_mask(self, at);
    mask_draws(at, out, first, &area);
}

static field masked_silhouette(const layer *self, const place *at)
{
    field both[] = {compile_silhouette(self->children[0], at), {0}};
    both[1] =
        self->shape ? compile_shape(self->shape, at) : compile_silhouette(self->children[1], at);
    return intersect_fields(at, both, 2);
}

static const layer_kind MASK = {"mask", compile_mask, masked_silhouette};

sumi_layer sumi_mask(sumi_surface *s, sumi_layer id, sumi_shape mask)
{
    return add_modified(s, (layer){&MASK, .shape = shape_argument(s, mask, "mask: its shape")}, id);
}

sumi_layer sumi_mask_with(sumi_surface *s, sumi_layer id, sumi_layer mask)
{
    const layer *pair[2];
    pair[0] = layer_argument(s, id, "the layer");
    pair[1] = layer_argument(s, mask, "mask: its layer");
    return layer_add(s, &(layer){&MASK, .children = pair, .child_count = 2});
}
