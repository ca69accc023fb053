// A layer as flat cells. It is drawn twice, as cells and as it was, and each is skipped where the
// cells' size on the screen gives it no share.
#include "graph/formula.h"
#include "graph/rewrite.h"
#include "graph/slope.h"
#include "surface/arguments.h"
#include "surface/inputs.h"
#include "surface/paint.h"
#include "vocabulary/moves.h"

// Edges often run just through cells' centres, where rounding would decide a whole cell. So a cell
// is read this share of its size away, in a direction that no usual edge takes.
#define CENTRE_BIAS_X 1e-3
#define CENTRE_BIAS_Y 0.618e-3

// The inputs that say where a pixel is. Each is followed by its two slopes.
static const input LOCATIONS[] = {INPUT_POINT, INPUT_POSITION, INPUT_NORMAL, INPUT_WORLD,
                                  INPUT_MAP_UV};

static expr keep_what_is_nowhere(rewriter *pass, expr e)
{
    (void)pass;
    for (int i = 0; i < COUNT_OF(LOCATIONS); i++)
        if (e->inputs & 1U << LOCATIONS[i])
            return NULL;
    return e;
}

// How many pixels right and up it is from the place's point to another.
static expr pixels_to(const place *at, expr target)
{
    sloped p = slope_on_screen(at->point);
    expr way = sub(target, p.value), area = named(cross(p.dx, p.dy), "area");
    expr pixels = divide(join2(cross(way, p.dy), cross(p.dx, way)), area);
    return named(choose(absolute(area), pixels, 0), "to_centre");
}

// A pass that gives `uv`, `position` and their like as they are at the cell's centre.
static rewriter moving_inputs_to(const place *at, expr centre)
{
    graph *g = centre->graph;
    rewriter pass = {.rule = keep_what_is_nowhere};
    for (const substitution *bound = at->bindings; bound; bound = bound->outer)
        expr_map_set(&pass.done, bound->value, bound->value);
    expr pixels = pixels_to(at, centre);
    for (int i = 0; i < COUNT_OF(LOCATIONS); i++) {
        expr here = input_value(g, LOCATIONS[i]);
        sloped moving = slope_on_screen(here);
        expr way = add(mul(moving.dx, x_of(pixels)), mul(moving.dy, y_of(pixels)));
        expr_map_set(&pass.done, here, here == at->point ? centre : hold(add(here, way)));
    }
    expr_map_set(&pass.done, centre, centre);
    return pass;
}

// Borders often run through pixels' centres, and an engine's UVs are not exact enough for the
// BORDER_BIAS of a small cell. So they are shifted by a sliver of a pixel too.
static expr cell_at(const place *at, expr cell)
{
    sloped p = slope_on_screen(at->point);
    expr shifted = add(p.value, mul(add(absolute(p.dx), absolute(p.dy)), 1.0 / 512));
    return floor_of(add(divide(shifted, cell), BORDER_BIAS));
}

// The centre has no slope, so nothing that is drawn there is filtered.
static void compile_cells(const layer *node, const place *at, expr cell, draws *out)
{
    expr middle = vec2(cell->graph, 0.5 + CENTRE_BIAS_X, 0.5 + CENTRE_BIAS_Y);
    place inner = *at;
    inner.point = inner.inset = named(hold(mul(add(cell_at(at, cell), middle), cell)), "centre");
    inner.stretch = inner.guard = NULL;
    inner.similar = false;
    int first = out->count;
    compile_layer(node, &inner, out);

    rewriter to_centre = moving_inputs_to(at, inner.point);
    expr spill = mul(length(spread(cell, 2)), 0.5 + 2 * CENTRE_BIAS_X);
    for (int i = first; i < out->count; i++) {
        draw *item = &out->items[i];
        item->color = rewrite(&to_centre, item->color);
        item->coverage = rewrite(&to_centre, item->coverage);
        item->gate = rewrite(&to_centre, item->gate);
        item->height = rewrite(&to_centre, item->height);
        item->clearance = NULL;
        item->bounds = is_volume(item->bounds) ? (bounds){0} : bounds_grown(item->bounds, spill);
    }
    expr_map_free(&to_centre.done);
}

// 1 where a cell is two pixels wide or more, and 0 where it is one or less.
static expr share_of_cells(const place *at, expr cell)
{
    sloped p = slope_on_screen(at->point);
    expr cells_a_pixel = maximum(longer_length(divide(p.dx, cell), divide(p.dy, cell)), TINY);
    expr share = saturate(sub(divide(1, cells_a_pixel), 1));
    return settle_inputs(at->surface, at->options->view, share);
}

// Makes the draws from `first` on one layer, with that share of its colour, and returns it.
static draw *take_share(const place *at, draws *out, int first, expr share)
{
    draw *whole = show_draws_if(at, out, first, less(0, share));
    if (whole)
        whole->color = mul(whole->color, share);
    return whole;
}

static void compile_pixelated(const layer *self, const place *at, draws *out)
{
    expr asked = resolve(at, self->values[0]);
    expr exists = mul(is_finite(asked), less(1e-9, least_of(asked)));
    expr cell = named(choose(exists, asked, 1), "cell_size");
    expr share = named(choose(exists, share_of_cells(at, cell), 0), "as_cells");

    int first = out->count;
    compile_layer(self->children[0], at, out);
    draw *as_it_was = take_share(at, out, first, sub(1, share));
    if (!as_it_was)
        return;
    sumi_blend_mode mode = as_it_was->mode;
    as_it_was->mode = SUMI_BLEND_OVER;

    int second = out->count;
    compile_cells(self->children[1], at, cell, out);
    draw *cells = take_share(at, out, second, share);
    if (cells)
        cells->mode = SUMI_BLEND_ADD;
    draw *both = group_draws(at, out, first);
    if (both)
        both->mode = mode;
}

sumi_layer sumi_pixelate(sumi_surface *s, sumi_layer id, sumi_value cell)
{
    static const layer_kind kind = {"pixelate", compile_pixelated};
    const layer *inner = layer_argument(s, id, "the layer");
    size_argument(s, cell, "pixelate: cell");
    return layer_add(s, &(layer){&kind,
                                 {any_argument(s, cell, "pixelate: cell")},
                                 .children = (const layer *[]){inner, inner},
                                 .child_count = 2});
}
