// The formulas that read a store of outlines. One loop finds the nearest arc and counts crossings,
// and only near a glyph's box.
#include "text/outline_store.h"

#include "graph/formula.h"
#include "path/chain.h"
#include "path/formulas.h"
#include "surface/paint.h"
#include "vocabulary/links.h"
#include "vocabulary/texels.h"

// How far from a glyph's box its distance must be exact, in em. Beyond, that to the box will do.
static expr exact_reach(const place *at)
{
    if (at->everywhere)
        return constant(at->point->graph, FAR);
    expr fringe = mul(local_pixel_span(at), at->soft ? 1 : 0.5);
    return named(add(maximum(at->reach, 0), fringe), "exact_reach");
}

// Without a texture

static glyph_field chain_field(const outline_store *store, const glyph_site *site)
{
    expr p = site->point;
    expr glyph = named(fetch_row(store->places, site->key), "outline");
    expr ink = named(fetch_row(store->frames, site->key), "ink");
    expr outside = hold(most_of(outside_box(p, ink)));
    named(outside, "outside");

    expr exact = chain_signed_distance(store->chains, x_of(glyph), y_of(glyph), p);
    return (glyph_field){
        .distance = where(less(outside, exact_reach(site->at)), exact, outside),
        .thickness = z_of(glyph),
    };
}

// With a texture

static expr texel_at(const outline_store *store, expr number)
{
    return fetch_texel(store->texture,
                       call(&COLUMN_AND_LINE, number, constant(number->graph, OUTLINE_LINE)));
}

static expr measure_entry(const outline_store *store, expr entry, expr start, expr p, expr right)
{
    expr number = call(&FIRST_WORD, texel_at(store, entry));
    expr own = named(add(start, mul(number, TEXELS_AN_ARC)), "own");
    // Glyphs start on even texels, so an arc's two are on one line.
    expr first = call(&COLUMN_AND_LINE, own, constant(p->graph, OUTLINE_LINE));
    expr second = add(named(first, "first"), vec2(p->graph, 1, 0));
    return call(&PACKED_LINK, p, fetch_texel(store->texture, first),
                fetch_texel(store->texture, second), texel_at(store, add(own, TEXELS_AN_ARC)),
                right);
}

// What a point's cell lists.
typedef struct {
    expr cell;
    expr first, count; // texels
    expr parity;
} arc_list;

static arc_list list_at(const outline_store *store, expr glyph, expr p, expr near_only)
{
    expr counts = swizzle(glyph, "zw");
    // A NaN must not become a texel's number.
    expr cell = named(minimum(maximum(floor_of(p), 0), sub(counts, 1)), "glyph_cell");
    expr number = add(add(y_of(glyph), mul(y_of(cell), x_of(counts))), x_of(cell));
    expr head = named(texel_at(store, named(number, "number")), "head");
    expr start = named(call(&FIRST_WORD, head), "start");
    expr end = call(&FIRST_WORD, texel_at(store, add(number, 1)));
    expr extras = named(nearest_whole(mul(swizzle(head, "zw"), 255)), "far_and_parity");
    return (arc_list){
        .cell = cell,
        .first = add(y_of(glyph), start),
        .count = sub(sub(end, start), mul(x_of(extras), near_only)),
        .parity = choose(near_only, y_of(extras), floor_of(mul(y_of(extras), 0.5))),
    };
}

// 1 if only what is within NEAR_CELL shows, as in a plain fill whose pixels are small.
static expr only_near_arcs(const glyph_site *site)
{
    if (!is_plain_fill(site->needs))
        return site->point->graph->zeros[1];
    return named(less(local_pixel_span(site->at), 2 * NEAR_CELL), "is_large");
}

// Lengths are in cells, of which `scale` make an em. Past the arcs that it leaves out, the result
// is too small rather than too large, so that the CPU can skip by it.
static expr cell_distance(const outline_store *store, const glyph_site *site, expr glyph, expr p,
                          expr scale, expr needed)
{
    expr near_only = only_near_arcs(site), entry = loop_counter(p->graph, "entry");
    arc_list list = list_at(store, glyph, p, near_only);
    // The CPU runs a branch on whole blocks of pixels, whatever keys they hold.
    expr count = named(choose(needed, list.count, 0), "count");
    expr measured = measure_entry(store, entry, x_of(glyph), p, add(x_of(list.cell), 1));
    expr nearest = loop_over(OP_LOOP_TALLY, entry, list.first, count,
                             join2(named(measured, "measured"), entry));
    named(nearest, "arc");

    expr to_border = sub(0.5, most_of(absolute(sub(sub(p, list.cell), 0.5))));
    expr to_far_arcs = hold(add(mul(scale, NEAR_CELL), maximum(to_border, 0)));
    expr apart = choose(near_only, minimum(x_of(nearest), to_far_arcs), x_of(nearest));
    return signed_by(add(y_of(nearest), list.parity), apart);
}

static glyph_field cells_field(const outline_store *store, const glyph_site *site)
{
    expr glyph = named(fetch_row(store->places, site->key), "outline");
    expr frame = named(fetch_row(store->frames, site->key), "frame"), scale = z_of(frame);
    expr p = named(add(mul(site->point, scale), swizzle(frame, "xy")), "in_outline");
    expr outside = named(hold(most_of(maximum(neg(p), sub(p, swizzle(glyph, "zw"))))), "outside");
    expr needed = named(less(outside, mul(exact_reach(site->at), scale)), "needed");
    expr in_cells = where(needed, cell_distance(store, site, glyph, p, scale, needed), outside);
    return (glyph_field){
        .distance = choose(scale, divide(named(in_cells, "in_cells"), scale), FAR),
        .thickness = w_of(frame),
    };
}

glyph_field store_field(const outline_store *store, const glyph_site *site)
{
    glyph_field result = (store->texture ? cells_field : chain_field)(store, site);
    result.lipschitz = 1;
    result.unit_slope = true;
    return result;
}
