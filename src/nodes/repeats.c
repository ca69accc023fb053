// The transforms that show a thing many times: mirror, tile, radial and tiles.
#include "base/limits.h"
#include "graph/formula.h"
#include "graph/rewrite.h"
#include "graph/slope.h"
#include "nodes/transform.h"
#include "surface/arguments.h"
#include "surface/phase.h"
#include "vocabulary/moves.h"

#include <stdlib.h>

static expr mirrored(expr p, sumi_axis axis)
{
    return axis == SUMI_AXIS_X ? join2(absolute(x_of(p)), y_of(p))
                               : join2(x_of(p), absolute(y_of(p)));
}

static void enter_mirror(transform_use *use)
{
    use->inner.point = mirrored(use->inner.point, use->by->counts[0]);
    use->inner.inset = mirrored(use->inner.inset, use->by->counts[0]);
}

static bounds leave_mirror(const transform_use *use, bounds inner)
{
    bool across_x = use->by->counts[0] == SUMI_AXIS_X;
    expr offset = mul(inner.centre, vec2(inner.centre->graph, across_x, !across_x));
    inner.centre = sub(inner.centre, offset);
    inner.half = add(inner.half, absolute(offset));
    return inner;
}

sumi_transform sumi_mirror(sumi_surface *s, sumi_axis axis)
{
    static const transform_kind kind = {enter_mirror, leave_mirror};
    range_argument(s, axis, 0, SUMI_AXIS_Y, "mirror: axis");
    return transform_add(s, &(transform){&kind, .counts = {axis}});
}

// How far inside its cell a box lies.
static expr cell_margin(const transform_use *use, bounds box)
{
    return least_of(sub(mul(use->value, 0.5), add(absolute(box.centre), bounds_extent(box))));
}

// Where contents keep a margin from their borders, a jump there meets no ink, so the guard in an
// expression can reach on into the next cell. Part of the margin is left for soft edges.
static expr past_borders(const transform_use *use, expr guarded, bounds box,
                         expr (*margin_of)(const transform_use *, bounds))
{
    const place *at = &use->inner;
    if (!guarded || !use->guard || !at->stretch || !at->options->probes || !box.centre ||
        is_volume(box))
        return guarded;
    expr margin = divide(margin_of(use, box), mul(at->stretch, add(box.fringe, 1)));
    expr further = add(use->guard, choose(margin, margin, 0));
    return substitute(guarded, &use->guard, &further, 1);
}

static void mend_cell_shape(const transform_use *use, field *inner)
{
    if (!use->inner.everywhere)
        inner->guard = past_borders(use, inner->guard, inner->bounds, cell_margin);
}

static void mend_cell_draw(const transform_use *use, draw *inner)
{
    inner->clearance = past_borders(use, inner->clearance, inner->bounds, cell_margin);
}

// Moves into the cell centred on `middle`, whose borders lie at `low` and `high` from there.
static void enter_cell(transform_use *use, expr middle, expr low, expr high)
{
    sloped outer = slope_on_screen(use->inner.point);
    expr half_pixel = named(mul(hypotenuse(outer.dx, outer.dy), 0.5), "half_pixel");
    expr point = sub(use->inner.point, middle), inset = sub(use->inner.inset, middle);
    expr kept = minimum(maximum(inset, add(low, half_pixel)), sub(high, half_pixel));
    use->inner.point = point;
    use->inner.inset = named(add(inset, hold(sub(kept, inset))), "inset");
    expr room = sub(minimum(sub(point, low), sub(high, point)), mul(use->value, 2 * BORDER_BIAS));
    transform_guard(use, least_of(room));
}

static expr cell_index(expr index)
{
    return named(apply1(OP_CELL, index), "cell");
}

// Takes out of the point the whole cells that time has scrolled it by, and returns their count.
static expr unscroll(transform_use *use)
{
    place *at = &use->inner;
    reduction both =
        reduce_by_period(at, join2(at->point, at->inset), join2(use->value, use->value));
    if (!both.shed)
        return use->value->graph->zeros[2];
    at->point = swizzle(both.kept, "xy");
    at->inset = swizzle(both.kept, "zw");
    return named(nearest_whole(divide(swizzle(both.shed, "xy"), use->value)), "scrolled");
}

static void enter_tile(transform_use *use)
{
    unscroll(use);
    expr size = use->value, half = mul(size, 0.5);
    use->exists = mul(use->exists, less(0, least_of(size)));
    enter_cell(use, mul(cell_index(call(&TILE_CELL, use->inner.point, size)), size), neg(half),
               half);
}

sumi_transform sumi_tile(sumi_surface *s, sumi_value size)
{
    static const transform_kind kind = {enter_tile, .mend_shape = mend_cell_shape,
                                        .mend_draw = mend_cell_draw};
    expr cell = size_argument(s, size, "tile: size");
    if (cell->rate == RATE_CONSTANT)
        cell = choose(less(ENDLESS, cell), ENDLESS, cell);
    return transform_add(s, &(transform){&kind, cell});
}

// The direction of a wedge's upper border, or of a line just inside it.
static expr wedge_border(const transform_use *use)
{
    return direction(constant(use->unit->graph, PI / use->by->counts[0] * (1 - 4 * BORDER_BIAS)));
}

static expr wedge_margin(const transform_use *use, bounds box)
{
    expr nearest =
        add(mirrored(box.centre, SUMI_AXIS_Y), mul(box.half, vec2(use->unit->graph, -1, 1)));
    return sub(cross(nearest, wedge_border(use)), box.radius);
}

static void mend_wedge_shape(const transform_use *use, field *inner)
{
    if (!use->inner.everywhere)
        inner->guard = past_borders(use, inner->guard, inner->bounds, wedge_margin);
}

static void mend_wedge_draw(const transform_use *use, draw *inner)
{
    inner->clearance = past_borders(use, inner->clearance, inner->bounds, wedge_margin);
}

static void enter_radial(transform_use *use)
{
    int count = use->by->counts[0];
    if (count == 1)
        return;
    graph *g = use->unit->graph;
    expr turn = neg(apply1(OP_CELL, call(&WEDGE_ANGLE, use->inner.point, constant(g, count))));
    expr q = use->inner.point = call(&ROTATE, use->inner.point, named(turn, "turn"));
    use->inner.inset = call(&ROTATE, use->inner.inset, turn);
    transform_guard(use, cross(mirrored(q, SUMI_AXIS_Y), wedge_border(use)));
}

static bounds leave_radial(const transform_use *use, bounds inner)
{
    return use->by->counts[0] == 1 ? inner : bounds_round_origin(inner);
}

sumi_transform sumi_radial(sumi_surface *s, int count)
{
    static const transform_kind kind = {enter_radial, leave_radial, NULL, mend_wedge_shape,
                                        mend_wedge_draw};
    range_argument(s, count, 1, LIMIT_REPEATS, "radial: count");
    return transform_add(s, &(transform){&kind, .counts = {count}});
}

static expr last_cell(const transform_use *use)
{
    return vec2(use->unit->graph, use->by->counts[0] - 1, use->by->counts[1] - 1);
}

static expr middle_of_cell(const transform_use *use, expr cell)
{
    return mul(sub(cell, mul(last_cell(use), 0.5)), use->value);
}

static void bind_cell(transform_use *use, expr cell)
{
    use->cell = (substitution){use->by->placeholder, cell, use->inner.bindings};
    use->inner.bindings = &use->cell;
}

// Where a cell's borders lie from its middle. The outermost cells go on for ever.
static expr low_border(const transform_use *use, expr cell)
{
    return choose(cell, mul(use->value, -0.5), -FAR);
}

static expr high_border(const transform_use *use, expr cell)
{
    return choose(less(cell, last_cell(use)), mul(use->value, 0.5), FAR);
}

static void enter_tiles(transform_use *use)
{
    expr size = use->value, last = last_cell(use);
    expr scrolled = unscroll(use);
    expr from_first = sub(use->inner.point, middle_of_cell(use, size->graph->zeros[2]));
    expr cell = cell_index(clamp(add(call(&TILE_CELL, from_first, size), scrolled), 0, last));
    use->exists = mul(use->exists, less(0, least_of(size)));
    bind_cell(use, cell);
    enter_cell(use, middle_of_cell(use, sub(cell, scrolled)), low_border(use, cell),
               high_border(use, cell));
}

static bounds leave_tiles(const transform_use *use, bounds inner)
{
    inner.half = add(inner.half, absolute(middle_of_cell(use, last_cell(use))));
    return inner;
}

// Above zero if ink within a box can touch its cell's border.
static expr touches_border(const transform_use *use, bounds box)
{
    expr pixel = mul(use->inner.stretch, use->inner.options->largest_pixel);
    return sub(1, less(mul(pixel, box.fringe), cell_margin(use, box)));
}

// Several draws are grouped where one would not be, which only plain layers do not notice.
static bool can_repeat(const draw *item)
{
    return item->bounds.centre && !is_volume(item->bounds) && item->mode == SUMI_BLEND_OVER;
}

// Keeps a draw to the pixels that the repeat gives to its cell.
static void clip_to_cell(const transform_use *instance, const transform_use *repeat, draw *item)
{
    bounds box = item->bounds;
    expr cell = instance->cell.value, same = equal(repeat->cell.value, cell);
    expr own = where(touches_border(instance, box), mul(x_of(same), y_of(same)), 1);
    item->coverage = choose(repeat->exists, mul(item->coverage, own), 0);
    mend_cell_draw(instance, item);
    if (item->clearance)
        item->clearance = choose(repeat->exists, item->clearance, 0);
    expr low = sub(box.centre, bounds_extent(box)), high = add(box.centre, bounds_extent(box));
    expr slack = mul(instance->value, 2 * BORDER_BIAS);
    item->bounds = bounds_between(maximum(low, sub(low_border(instance, cell), slack)),
                                  minimum(high, add(high_border(instance, cell), slack)));
    item->bounds.fringe = add(box.fringe, 1); // the inset draws ink out to a border
}

// Without `repeat`, this fails unless the contents surely stay clear of the cell's borders.
static bool add_instance(const transform_use *use, const transform_use *repeat, const layer *node,
                         expr cell, draws *out)
{
    compile_options options = *use->inner.options;
    options.largest_pixel = 0;
    transform_use instance = *use;
    expr middle = middle_of_cell(use, cell);
    bind_cell(&instance, cell);
    if (repeat) {
        enter_cell(&instance, middle, low_border(use, cell), high_border(use, cell));
    } else {
        instance.inner.point = sub(use->inner.point, middle);
        instance.inner.inset = sub(use->inner.inset, middle);
    }
    place inner = instance.inner;
    inner.options = &options;
    repeat_notes notes = {0};
    inner.repeat = &notes;

    int first = out->count;
    compile_layer(node, &inner, out);
    for (int i = first; i < out->count; i++) {
        draw *item = &out->items[i];
        if (item->kind == DRAW_PUSH)
            continue;
        if (!can_repeat(item) ||
            (repeat ? notes.squeezed : !is_constant(touches_border(use, item->bounds), 0)))
            return false;
        if (repeat)
            clip_to_cell(&instance, repeat, item);
        item->bounds =
            bounds_if((repeat ? repeat : use)->exists, bounds_moved(item->bounds, middle));
    }
    return true;
}

static bool add_instances(const transform_use *use, const transform_use *repeat, const layer *node,
                          draws *out)
{
    int columns = use->by->counts[0], rows = use->by->counts[1], first = out->count;
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        if (!add_instance(use, repeat, node, vec2(use->unit->graph, i % columns, row), out)) {
            out->count = first;
            return false;
        }
    }
    return true;
}

// A text's reach decides how its glyphs are stored and listed. One that follows the cell would be a
// constant in each instance, which would then draw other glyphs than a shader does.
static bool text_reach_varies(const transform_use *repeat, const layer *node)
{
    repeat_notes notes = {.is_dry_run = true};
    place inner = repeat->inner;
    inner.repeat = &notes;
    draws unused = {0};
    compile_layer(node, &inner, &unused);
    free(unused.items);
    return notes.reach_varies;
}

// As instances, all that depends on the cell is uniform, and the cells' borders cost nothing.
// Squeezed, each would have its corners cut by its own box, and so differ from the repeat.
static bool expand_tiles(const transform_use *use, const layer *node, draws *out)
{
    enum { MOST_PARTS = 20000, MOST_CLIPPED_PARTS = 5000 };
    const place *at = &use->inner;
    double parts = (double)use->by->counts[0] * use->by->counts[1] * node->weight;
    if (at->options->largest_pixel <= 0 || !at->stretch || !at->similar || at->guard ||
        use->value->rate > RATE_UNIFORM || parts > MOST_PARTS)
        return false;
    transform_use repeat = *use;
    enter_tiles(&repeat);
    if (use->by->placeholder && text_reach_varies(&repeat, node))
        return false;
    return add_instances(use, NULL, node, out) ||
           (parts <= MOST_CLIPPED_PARTS && add_instances(use, &repeat, node, out));
}

sumi_transform sumi_tiles(sumi_surface *s, const sumi_tiles_desc *desc)
{
    static const transform_kind kind = {enter_tiles, leave_tiles, expand_tiles, mend_cell_shape,
                                        mend_cell_draw};
    desc = desc ? desc : &(sumi_tiles_desc){0};
    transform by = {&kind, size_argument(s, desc->size, "tiles: size"),
                    .counts = {desc->columns, desc->rows}};
    range_argument(s, desc->columns, 1, LIMIT_REPEATS, "tiles: the count of columns");
    range_argument(s, desc->rows, 1, LIMIT_REPEATS, "tiles: the count of rows");
    if (desc->cell.id)
        by.placeholder = placeholder_argument(s, desc->cell, "tiles: cell");
    return transform_add(s, &by);
}
