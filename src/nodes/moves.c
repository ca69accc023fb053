// The transforms that show a thing once: move, rotate, scale, skew and warp.
#include "vocabulary/moves.h"
#include "graph/formula.h"
#include "graph/rewrite.h"
#include "nodes/transform.h"
#include "surface/arguments.h"

// Up to this many constant moves, turns and scales in a row stay as they were written.
enum { LONGEST_CHAIN = 5 };

static bool is_call_of(expr e, const function_def *def)
{
    return e->op == OP_CALL && ((const function *)e->target)->key == def;
}

// Walks back through such a chain, and returns whether it is longer than that, or once was.
static bool is_long_chain(expr point, expr *start)
{
    int links = 0;
    for (*start = point;; *start = (*start)->arguments[0]) {
        expr link = *start;
        bool is_link = link->op == OP_SUB || link->op == OP_DIV || is_call_of(link, &ROTATE) ||
                       is_call_of(link, &LINEAR_MAP);
        if (!is_link || link->arguments[0]->width != 2 || link->arguments[1]->rate != RATE_CONSTANT)
            return links > LONGEST_CHAIN;
        links += is_call_of(link, &LINEAR_MAP) ? LONGEST_CHAIN + 1 : 1;
    }
}

// A long chain becomes one map, so that layers at any depth cost the same and share their code.
static expr shortened(expr point)
{
    expr start, images[3];
    if (!is_long_chain(point, &start))
        return point;
    for (int i = 0; i < 3; i++)
        images[i] = substitute(point, &start, (expr[]){vec2(point->graph, i == 1, i == 2)}, 1);
    expr axes = join2(sub(images[1], images[0]), sub(images[2], images[0]));
    return sub(call(&LINEAR_MAP, start, axes), neg(images[0]));
}

static void enter_move(transform_use *use)
{
    use->inner.point = shortened(sub(use->inner.point, use->value));
    use->inner.inset = shortened(sub(use->inner.inset, use->value));
}

static bounds leave_move(const transform_use *use, bounds inner)
{
    return bounds_moved(inner, use->value);
}

static const transform_kind MOVE = {enter_move, leave_move, .is_affine = true};

sumi_transform sumi_move(sumi_surface *s, sumi_value offset)
{
    return transform_add(s, &(transform){&MOVE, vector_argument(s, offset, 2, "move: offset")});
}

sumi_transform sumi_orbit(sumi_surface *s, sumi_value radius, sumi_value angle)
{
    expr reach = number_argument(s, radius, "orbit: radius");
    expr offset = mul(direction(number_argument(s, angle, "orbit: angle")), reach);
    return transform_add(s, &(transform){&MOVE, offset});
}

static void enter_rotation(transform_use *use)
{
    use->inner.point = shortened(call(&ROTATE, use->inner.point, neg(use->value)));
    use->inner.inset = shortened(call(&ROTATE, use->inner.inset, neg(use->value)));
}

// A box grows with each turn, so one that has many ahead of it becomes a disc.
static bounds leave_rotation(const transform_use *use, bounds inner)
{
    if (is_long_chain(use->inner.point, &(expr){0})) {
        inner.radius = add(inner.radius, length(inner.half));
        inner.half = inner.half->graph->zeros[2];
    }
    return bounds_turned(inner, use->value);
}

sumi_transform sumi_rotate(sumi_surface *s, sumi_value angle)
{
    static const transform_kind kind = {enter_rotation, leave_rotation, .is_affine = true};
    return transform_add(s, &(transform){&kind, number_argument(s, angle, "rotate: angle")});
}

// Scaled unevenly, a distance keeps the lesser factor, and so is never too large.
static void enter_scale(transform_use *use)
{
    use->similar = x_of(use->value) == y_of(use->value);
    expr factor = use->similar ? x_of(use->value) : use->value;
    if (factor->rate == RATE_CONSTANT)
        use->similar = absolute(x_of(factor)) == absolute(y_of(factor));
    use->squeezes = !use->similar && is_steady(factor);
    use->exists = mul(use->exists, less(1e-9, least_of(absolute(factor))));
    factor = choose(use->exists, factor, 1);
    use->inner.point = shortened(divide(use->inner.point, factor));
    use->inner.inset = shortened(divide(use->inner.inset, factor));
    use->unit = least_of(absolute(factor));
    use->stretch = divide(1, use->unit);
}

static bounds leave_scale(const transform_use *use, bounds inner)
{
    return bounds_scaled(inner, use->value);
}

sumi_transform sumi_scale(sumi_surface *s, sumi_value factor)
{
    static const transform_kind kind = {enter_scale, leave_scale, .is_affine = true};
    return transform_add(s, &(transform){&kind, size_argument(s, factor, "scale: factor")});
}

static expr skewed(expr point, expr k)
{
    return join2(add(x_of(point), mul(y_of(point), k)), y_of(point));
}

// The most that a skew lengthens anything by. It shortens by as much in another direction.
static expr skew_stretch(expr k)
{
    return mul(add(absolute(k), root(add(square(k), 4))), 0.5);
}

// A distance is skewed with its shape, so strokes along x keep their width.
static void enter_skew(transform_use *use)
{
    expr k = choose(use->exists, use->value, 0);
    use->similar = is_constant(k, 0);
    use->squeezes = !use->similar && is_steady(k);
    use->inner.point = skewed(use->inner.point, neg(k));
    use->inner.inset = skewed(use->inner.inset, neg(k));
    use->stretch = skew_stretch(k);
}

static bounds leave_skew(const transform_use *use, bounds inner)
{
    expr k = choose(use->exists, use->value, 0);
    bounds box = bounds_box(skewed(inner.centre, k), skewed(bounds_extent(inner), absolute(k)));
    box.fringe = mul(inner.fringe, square(skew_stretch(k)));
    return box;
}

sumi_transform sumi_skew(sumi_surface *s, sumi_value k)
{
    static const transform_kind kind = {enter_skew, leave_skew, .is_affine = true};
    return transform_add(s, &(transform){&kind, number_argument(s, k, "skew: k")});
}

static void enter_warp(transform_use *use)
{
    expr looked_at = resolve_function(&use->inner, use->by->placeholder, use->by->result);
    use->inner.point = use->inner.inset = looked_at;
    use->exists = is_finite(looked_at);
    use->stretch = NULL;
    use->similar = false;
}

sumi_transform sumi_warp(sumi_surface *s, sumi_value point, sumi_value looked_at)
{
    static const transform_kind kind = {enter_warp};
    transform by = {&kind, .placeholder = placeholder_argument(s, point, "warp: its point")};
    by.result = vector_argument(s, looked_at, 2, "warp: the point to look at");
    return transform_add(s, &by);
}
