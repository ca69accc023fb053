// Transformed shapes and layers.
#include "nodes/transform.h"

#include "graph/formula.h"
#include "graph/slope.h"
#include "surface/fields.h"
#include "surface/paint.h"
#include "surface/silhouette.h"

sumi_transform transform_add(sumi_surface *s, const transform *by)
{
    transform *added = surface_alloc(s, sizeof *added);
    if (added)
        *added = *by;
    return surface_handle(sumi_transform, s, HANDLE_TRANSFORM, added);
}

void transform_guard(transform_use *use, expr distance)
{
    place *at = &use->inner;
    if (!at->stretch)
        return;
    use->guard = mul(distance, divide(1, at->stretch));
    at->guard = nearer_guard(at->guard, use->guard);
}

static transform_use begin_use(const transform *by, const place *at)
{
    expr one = constant(&at->surface->graph, 1), value = resolve(at, by->value);
    return (transform_use){by,
                           value,
                           *at,
                           .exists = value ? is_finite(value) : one,
                           .unit = one,
                           .stretch = one,
                           .similar = true};
}

static void enter(transform_use *use)
{
    place *inner = &use->inner;
    use->by->kind->enter(use);
    if (!is_steady(use->value)) {
        use->stretch = NULL;
        use->similar = false;
    }
    if (use->squeezes && inner->repeat)
        inner->repeat->squeezed = true;
    named(inner->point, "q");
    inner->stretch = inner->stretch && use->stretch ? mul(inner->stretch, use->stretch) : NULL;
    inner->similar = inner->similar && use->similar;
    inner->reach = divide(inner->reach, use->unit);
}

static bounds leave(const transform_use *use, bounds inner)
{
    if (is_volume(inner))
        return inner;
    if (!inner.centre || !use->by->kind->leave || (use->value && use->value->rate > RATE_UNIFORM))
        return (bounds){0};
    return use->by->kind->leave(use, inner);
}

// Squeezing draws the soft edge at a corner out into a long tail, and hides from the points near an
// end how thin the shape has become. No pixel can hold more of the shape than of its box.
static expr box_coverage(expr point, bounds box)
{
    sloped p = slope_on_screen(point);
    expr per_pixel = named(divide(1, maximum(hypotenuse(p.dx, p.dy), TINY)), "per_pixel");
    expr extent = bounds_extent(box), outside = sub(absolute(sub(point, box.centre)), extent);
    return saturate(
        least_of(minimum(sub(0.5, mul(outside, per_pixel)), mul(mul(extent, 2), per_pixel))));
}

static field compile_transformed_shape(const shape *self, const place *at)
{
    transform_use use = begin_use(self->by, at);
    enter(&use);
    if (is_constant(use.exists, 0))
        return empty_field(at);
    field moved = compile_shape(self->children[0], &use.inner);
    if (self->by->kind->mend_shape)
        self->by->kind->mend_shape(&use, &moved);
    moved.distance = mul(moved.distance, use.unit);
    if (moved.thickness)
        moved.thickness = mul(moved.thickness, use.unit);
    if (!use.stretch)
        moved.lipschitz = NULL;
    else if (moved.lipschitz && !use.similar)
        moved.lipschitz = mul(moved.lipschitz, mul(use.stretch, use.unit));
    moved.unit_slope = moved.unit_slope && use.similar;
    if (use.squeezes && moved.bounds.centre)
        moved.most_ink = box_coverage(use.inner.inset, moved.bounds);
    moved.bounds = leave(&use, moved.bounds);
    return field_if(use.exists, moved);
}

sumi_shape sumi_transform_shape(sumi_surface *s, sumi_shape id, sumi_transform by)
{
    static const shape_kind kind = {"transform", compile_transformed_shape};
    const shape *inner = shape_argument(s, id, "the shape to transform");
    const transform *how = surface_object(s, HANDLE_TRANSFORM, by, "the transform");
    return shape_add(s, &(shape){&kind, .children = &inner, .child_count = 1, .by = how});
}

static void carry_out(const transform_use *use, draw *item)
{
    if (use->by->kind->mend_draw)
        use->by->kind->mend_draw(use, item);
    if (use->squeezes && item->bounds.centre && !is_volume(item->bounds) &&
        item->kind == DRAW_PAINT && use->inner.pass != PASS_RELIEF)
        item->coverage = minimum(item->coverage, box_coverage(use->inner.inset, item->bounds));
    item->bounds = bounds_if(use->exists, leave(use, item->bounds));
    item->coverage = choose(use->exists, item->coverage, 0);
    item->color = use->exists->rate > RATE_UNIFORM || item->color->rate > RATE_UNIFORM
                      ? choose(use->exists, item->color, 0)
                      : item->color;
    if (item->clearance)
        item->clearance = choose(use->exists, item->clearance, 0);
}

// Through a constant affine map, bounds lose nothing.
static void keep_inner_bounds(const transform_use *use, draw *first, int count)
{
    enum { MANY_DRAWS = 16 };
    bool is_fixed = use->by->kind->is_affine && use->value->rate == RATE_CONSTANT;
    if (is_fixed || count < MANY_DRAWS || use->inner.options->probes)
        return;
    expr pixel = local_pixel_span(&use->inner);
    for (draw *item = first; item < first + count; item++)
        if (!item->inner.point && item->bounds.centre && !is_volume(item->bounds))
            item->inner = (inner_bounds){item->bounds, use->inner.point, pixel};
}

static void compile_transformed_layer(const layer *self, const place *at, draws *out)
{
    transform_use use = begin_use(self->by, at);
    if (self->by->kind->expand && self->by->kind->expand(&use, self->children[0], out))
        return;
    enter(&use);
    if (is_constant(use.exists, 0))
        return;
    int first = out->count;
    compile_layer(self->children[0], &use.inner, out);
    if (out->count > first)
        keep_inner_bounds(&use, out->items + first, out->count - first);
    for (int i = first; i < out->count; i++)
        if (out->items[i].kind != DRAW_PUSH)
            carry_out(&use, &out->items[i]);
}

static field transformed_silhouette(const layer *self, const place *at)
{
    shape inner = silhouette_shape(self->children[0]);
    return compile_transformed_shape(&(shape){.children = &(const shape *){&inner}, .by = self->by},
                                     at);
}

sumi_layer sumi_transform_layer(sumi_surface *s, sumi_layer id, sumi_transform by)
{
    static const layer_kind kind = {"transform", compile_transformed_layer, transformed_silhouette};
    const layer *inner = layer_argument(s, id, "the layer to transform");
    const transform *how = surface_object(s, HANDLE_TRANSFORM, by, "the transform");
    return layer_add(s, &(layer){&kind, .children = &inner, .child_count = 1, .by = how});
}
