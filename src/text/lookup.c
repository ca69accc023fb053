#include "text/lookup.h"

#include "graph/formula.h"
#include "graph/slope.h"
#include "path/chain.h"
#include "surface/fields.h"
#include "surface/paint.h"
#include "text/loops.h"
#include "text/nearby.h"
#include "text/rich.h"
#include "text/storage.h"
#include "text/style.h"
#include "vocabulary/edges.h"

#include <math.h>

glyph_field draw_glyph(font *owner, glyph_needs needs, expr key, const place *em, sloped at)
{
    needs.reach = fmin(needs.reach, owner->reach);
    glyph_site site = {em, needs, key, named(at.value, "in_glyph"), at.dx, at.dy};
    glyph_field drawn = owner->kind->field(owner, &site);
    if (!is_plain_fill(needs))
        drawn.ink = drawn.art = NULL;
    return drawn;
}

field as_field(const place *em, glyph_field drawn)
{
    graph *g = &em->surface->graph;
    return (field){.distance = drawn.distance,
                   .thickness = drawn.thickness,
                   .lipschitz = drawn.lipschitz > 0 ? constant(g, drawn.lipschitz) : NULL,
                   .guard = em->guard,
                   .unit_slope = drawn.unit_slope,
                   .ink = drawn.ink,
                   .art = drawn.art,
                   .ink_follows = drawn.ink_follows};
}

field glyph_at(font *owner, glyph_needs needs, expr key, const place *em)
{
    return as_field(em, draw_glyph(owner, needs, key, em, slope_on_screen(em->point)));
}

expr turn_back(expr v, expr turned)
{
    return choose(turned, join2(neg(y_of(v)), x_of(v)), v);
}

expr glyph_slide(const glyph_grid *grid, expr row)
{
    if (!grid_slides(grid))
        return row->graph->zeros[2];
    expr steps = swizzle(fetch_row(grid->rows, add(row, grid->slide_offset)), "xy");
    expr moved = named(mul(steps, grid->slide), "slide");
    return flow_vector(&grid->face, x_of(moved), y_of(moved));
}

// The glyph that a row of a list names.
static glyph_field listed_glyph(const grid_lookup *lookup, font *owner, expr row, const place *em)
{
    const glyph_grid *grid = lookup->grid;
    expr entry = named(fetch_row(grid->rows, row), "entry");
    glyph_pick pick = {z_of(entry), row->graph->zeros[2], constant(row->graph, 1)};
    if (lookup->pick)
        pick = lookup->pick(lookup->context, pick.key);
    expr start = add(add(swizzle(entry, "xy"), pick.offset), glyph_slide(grid, row));

    sloped at = slope_on_screen(em->point);
    at.value = sub(at.value, start);
    if (grid->face.vertical)
        at = (sloped){turn_back(at.value, w_of(entry)), turn_back(at.dx, w_of(entry)),
                      turn_back(at.dy, w_of(entry))};
    glyph_field drawn = draw_glyph(owner, grid->needs, pick.key, em, at);
    // A shader finds each glyph's coverage inside the loop, so that only an edge takes slopes.
    if (!drawn.ink && is_filled(em) && !em->options->probes) {
        field own = as_field(em, drawn);
        drawn.ink = field_coverage(em, &own);
        drawn.ink_follows = true;
    }
    drawn.distance = choose(pick.shown, drawn.distance, FAR);
    drawn.ink = drawn.ink ? choose(pick.shown, drawn.ink, 0) : NULL;
    drawn.art = drawn.art ? choose(pick.shown, drawn.art, 0) : NULL;
    return drawn;
}

// The `body` of the step with the least distance, which is its x.
static expr nearest_step(expr body, expr counter, expr first, expr count, const place *em)
{
    // Measuring the nearest glyph again would print a loop of its own twice.
    return em->options->probes || body->holds & HOLDS_LOOP
               ? named(loop_over(OP_LOOP_MIN, counter, first, count, body), "nearest")
               : nearest_of(em, counter, first, count, body);
}

// The glyphs of all the steps of a loop, as one.
static glyph_field over_steps(glyph_field drawn, expr counter, expr first, expr count,
                              const place *em)
{
    expr each = drawn.distance;
    if (drawn.thickness && drawn.thickness->loops & counter->loops) {
        expr nearest = nearest_step(join2(each, hold(drawn.thickness)), counter, first, count, em);
        drawn.distance = x_of(nearest);
        drawn.thickness = y_of(nearest);
    } else if (!drawn.ink_follows) {
        drawn.distance = x_of(nearest_step(each, counter, first, count, em));
    }
    if (drawn.ink_follows) {
        // The nearest glyph's ink, as on the CPU. In a long, thin pixel that may not be the most.
        expr inked = loop_over(OP_LOOP_MIN, counter, first, count, join2(each, drawn.ink));
        drawn.distance = x_of(named(inked, "nearest"));
        drawn.ink = y_of(inked);
    } else if (drawn.ink) { // a font's own adds up, so that glyphs which touch show no seam
        drawn.ink =
            saturate(named(loop_over(OP_LOOP_SUM, counter, first, count, drawn.ink), "inked"));
    }
    if (drawn.art)
        drawn.art = named(loop_over(OP_LOOP_OVER, counter, first, count, drawn.art), "art");
    return drawn;
}

static glyph_field nearby_glyphs(const grid_lookup *lookup, font *owner, nearby_rows near,
                                 const place *em)
{
    if (is_constant(near.count, 1) && !near.step)
        return listed_glyph(lookup, owner, near.first, em);
    expr row = loop_counter(near.first->graph, "glyph");
    glyph_field drawn =
        over_steps(listed_glyph(lookup, owner, row, em), row, near.first, near.count, em);
    return near.step ? over_steps(drawn, near.step, near.first_step, near.step_count, em) : drawn;
}

// The loop that a value is the result of, or a component of the result.
static expr loop_under(expr value)
{
    return value->op == OP_SWIZZLE || value->op == OP_SATURATE ? value->arguments[0] : value;
}

static void offer_loops(const grid_lookup *lookup, int font_index, const glyph_field *drawn,
                        const place *em)
{
    glyph_loop nearest = {loop_under(drawn->distance), lookup->grid, font_index};
    const font *owner = lookup->grid->face.chain.fonts[font_index];
    if (!lookup->pick && nearest.loop->width == 2) {
        nearest.page = drawn->page;
        nearest.chains = owner->kind->read_chain ? owner : NULL;
    }
    glyph_loop_offer(nearest, em);
    if (drawn->ink)
        glyph_loop_offer((glyph_loop){loop_under(drawn->ink), lookup->grid, font_index}, em);
}

nearby_rows rows_needed(const grid_lookup *lookup, int font_index, const place *em)
{
    nearby_rows near = rows_near(lookup->grid, font_index, em);
    expr *outermost = near.step ? &near.step_count : &near.count;
    if (lookup->needed)
        *outermost = mul(*outermost, lookup->needed);
    return near;
}

// The distance jumps where a glyph drops off the list, but no such glyph has ink within `clear`.
void guard_by_list(field *listed, const grid_lookup *lookup, const nearby_rows *near,
                   const place *em)
{
    if (!near->clear || !em->stretch)
        return;
    expr clear = lookup->needed ? choose(lookup->needed, near->clear, FAR) : near->clear;
    listed->guard = nearer_guard(listed->guard, divide(clear, em->stretch));
}

static field font_field(const grid_lookup *lookup, int font_index, const place *em)
{
    nearby_rows near = rows_needed(lookup, font_index, em);
    font *owner = lookup->grid->face.chain.fonts[font_index];
    glyph_field drawn = nearby_glyphs(lookup, owner, near, em);
    field listed = as_field(em, drawn);
    // A lone glyph has no loop, though its font's field may end in one.
    if (!is_constant(near.count, 1))
        offer_loops(lookup, font_index, &drawn, em);
    guard_by_list(&listed, lookup, &near, em);
    return listed;
}

static field plain_field(const grid_lookup *lookup, const place *em)
{
    field all = {0};
    for (int i = 0; i < lookup->grid->face.chain.count; i++) {
        if (!grid_draws(lookup->grid, i))
            continue;
        field part = font_field(lookup, i, em);
        all = all.distance ? join_fields(em, all, part) : part;
    }
    return all;
}

static bounds grid_bounds(const glyph_grid *grid, const place *em)
{
    expr centre, half;
    grid_ink(grid, em->point->graph, &centre, &half);
    return bounds_grown(bounds_box(centre, half), add(maximum(em->reach, 0), GLYPH_FRINGE));
}

// Whether the point is near enough to see any glyph, where a shader's own test of a layer's box
// does not tell: for a piece of a number, or inside a bend or a repeat. Otherwise NULL.
static expr box_test(const grid_lookup *lookup, bounds within, const place *em)
{
    bool is_tested = !lookup->pick && em->similar && !em->guard;
    if (is_tested || em->options->probes || em->everywhere || !within.centre)
        return NULL;
    expr gap = box_gap(em->point, within.centre, bounds_extent(within));
    return named(less(gap, local_pixel_span(em)), "is_near");
}

field grid_field(const grid_lookup *lookup, const place *em)
{
    const glyph_grid *grid = lookup->grid;
    if (grid->fonts == 0)
        return empty_field(em);
    storage_weigh(grid, em); // one grid may be shown at several sizes
    bounds within = grid_bounds(grid, em);
    expr is_near = box_test(lookup, within, em);
    grid_lookup near = *lookup;
    if (is_near && (!is_filled(em) || lookup->rich))
        near.needed = lookup->needed ? mul(lookup->needed, is_near) : is_near;
    field all = lookup->rich ? rich_field(&near, em) : plain_field(&near, em);
    if (em->narrowed && !all.ink && is_filled(em)) { // only in em is its distance a true one
        all.ink = field_coverage(em, &all);
        all.ink_follows = true;
    }
    if (is_near && all.ink && !lookup->rich)
        all.ink = named(where(is_near, all.ink, 0), "coverage");
    all.bounds = within;
    return grid->slide ? field_shaped_by(grid->slide, all) : all;
}

field join_fields(const place *em, field a, field b)
{
    field both = field_union(&a, &b);
    if (!a.ink && !b.ink)
        return both;
    expr first = field_coverage(em, &a), second = field_coverage(em, &b);
    both.ink_follows = (!a.ink || a.ink_follows) && (!b.ink || b.ink_follows);
    both.ink = both.ink_follows ? maximum(first, second) : saturate(add(first, second));
    return both;
}
