#include "text/nearby.h"

#include "graph/formula.h"
#include "graph/slope.h"
#include "text/follow.h"
#include "text/style.h"

// In tiny text a pixel covers glyphs that only one of two cells lists. This puts a pixel whose
// centre is on their border into the same cell on every GPU, however its coordinates are rounded.
#define CELL_BIAS 1e-3

static bool is_rewritten(const glyph_grid *grid)
{
    return grid->changes || grid->follower;
}

expr grid_header_row(const glyph_grid *grid, graph *g, int row)
{
    if (is_rewritten(grid))
        return fetch_row(grid->rows, constant(g, row));
    const float *v = grid->rows->rows.items[row].v;
    return constant_vector(g, 4, (double[]){v[0], v[1], v[2], v[3]});
}

void grid_ink(const glyph_grid *grid, graph *g, expr *centre, expr *half)
{
    expr box =
        grid->follower ? followed_ink(grid) : named(grid_header_row(grid, g, GRID_BOX_ROW), "box");
    expr low = swizzle(box, "xy"), high = swizzle(box, "zw");
    *centre = mul(add(low, high), 0.5);
    *half = maximum(sub(mul(sub(high, low), 0.5), grid->follower ? 0 : grid->margin), 0);
    if (grid->slide) {
        expr most = mul(grid->slide, vec2(g, grid->most_slide.x, grid->most_slide.y));
        *half = add(*half, absolute(flow_vector(&grid->face, x_of(most), y_of(most))));
    }
}

expr sight_of(const place *em)
{
    sloped at = slope_on_screen(em->point);
    expr soft_edge = mul(longer_length(at.dx, at.dy), SOFT_EDGE);
    soft_edge = minimum(maximum(soft_edge, GLYPH_FRINGE), WIDEST_SOFT_EDGE);
    return named(hold(add(maximum(em->reach, 0), soft_edge)), "sight");
}

// A NaN must not become a row's number.
static expr index_up_to(expr index, expr last)
{
    return minimum(maximum(index, 0), last);
}

// Cells

typedef struct {
    const glyph_grid *grid;
    int fonts_before;
    expr counts, per_em;
    expr point; // in cells
} cell_view;

static cell_view view_cells(const glyph_grid *grid, int fonts_before, const place *em)
{
    graph *g = em->point->graph;
    expr box = named(grid_header_row(grid, g, GRID_BOX_ROW), "box"), corner = swizzle(box, "xy");
    expr counts = named(swizzle(grid_header_row(grid, g, GRID_COUNTS_ROW), "xy"), "cells");
    expr per_em = divide(counts, maximum(sub(swizzle(box, "zw"), corner), 1e-6));
    return (cell_view){grid, fonts_before, counts, per_em,
                       named(mul(sub(em->point, corner), per_em), "in_cells")};
}

static expr cell_at(const cell_view *view, expr in_cells)
{
    return index_up_to(floor_of(add(in_cells, CELL_BIAS)), sub(view->counts, 1));
}

static expr list_of(const cell_view *view, expr cell)
{
    expr line = add(y_of(cell), mul(y_of(view->counts), view->fonts_before));
    expr row = add(add(mul(line, x_of(view->counts)), x_of(cell)), GRID_FIRST_CELL);
    return named(fetch_row(view->grid->rows, row), "list");
}

// How far outside a cell the point lies, in em.
static expr outside_cell(const cell_view *view, expr cell)
{
    return most_of(divide(sub(absolute(sub(sub(view->point, cell), 0.5)), 0.5), view->per_em));
}

static nearby_rows own_cell(const cell_view *view)
{
    expr cell = named(cell_at(view, view->point), "cell");
    expr list = list_of(view, cell), outside = outside_cell(view, cell);
    return (nearby_rows){x_of(list), y_of(list),
                         .clear = maximum(sub(z_of(list), outside), outside)};
}

// A glyph is listed over at least twice the margin each way, so cells that far apart miss none. It
// may come up more than once, which a least distance does not mind.
static nearby_rows cells_round(const cell_view *view, const place *em)
{
    double margin = view->grid->margin;
    expr beyond = named(maximum(sub(sight_of(em), margin), 0), "beyond_margin");
    expr further = mul(view->per_em, beyond);
    expr low = named(cell_at(view, sub(view->point, further)), "low_cell");
    expr high = named(cell_at(view, add(view->point, further)), "high_cell");
    expr stride = named(maximum(ceil_of(mul(view->per_em, 1.98 * margin)), 1), "stride");
    expr stops = named(add(ceil_of(divide(sub(sub(high, low), 0.5), stride)), 1), "stops");
    stops = maximum(stops, 1);

    expr stop = loop_counter(low->graph, "near"), up = quotient_of(stop, x_of(stops));
    expr steps = join2(sub(stop, mul(named(up, "up"), x_of(stops))), up);
    expr list = list_of(view, named(minimum(add(low, mul(steps, stride)), high), "cell"));
    expr outside = outside_cell(view, cell_at(view, view->point));
    return (nearby_rows){.first = x_of(list),
                         .count = y_of(list),
                         .step = stop,
                         .first_step = low->graph->zeros[1],
                         .step_count = mul(x_of(stops), y_of(stops)),
                         .clear = choose(beyond, sub(outside, beyond), own_cell(view).clear)};
}

// Lines

// Of a line's glyphs, how many end before the first of `limits`, and how many start before the
// second: a binary search for each.
static expr search_line(const glyph_grid *grid, expr list, expr limits, expr spacing)
{
    expr before = list->graph->zeros[2], seconds = add(x_of(list), grid->slide_offset - 1);
    int stride = 1;
    while (2 * stride <= grid->lines.longest)
        stride *= 2;
    for (; stride > 0; stride /= 2) {
        expr tried = named(minimum(add(before, stride), y_of(list)), "tried");
        expr rows = add(tried, seconds);
        expr a = named(fetch_row(grid->rows, x_of(rows)), "ending");
        expr b = named(fetch_row(grid->rows, y_of(rows)), "starting");
        expr places = add(join2(component(a, LATEST_END), component(b, EARLIEST_START)),
                          mul(join2(component(a, GAPS), component(b, GAPS)), spacing));
        before = named(choose(less(places, limits), tried, before), "before");
    }
    return before;
}

static nearby_rows part_of_line(const glyph_grid *grid, expr list, expr along, expr sight)
{
    // A spacing under the tightest moves no glyph further from there than the outermost.
    expr spacing = sub(x_of(grid->slide), grid->lines.tightest);
    sight = add(sight, mul(maximum(neg(spacing), 0), grid->most_slide.x));
    expr limits = named(add(along, join2(neg(sight), sight)), "limits");
    expr before = search_line(grid, list, limits, maximum(spacing, 0));
    return (nearby_rows){.first = add(x_of(list), x_of(before)),
                         .count = maximum(sub(y_of(before), x_of(before)), 0)};
}

// The first line that can show at a place across the lines, and the one after the last.
static expr lines_near(const glyph_grid *grid, expr across, expr sight)
{
    const grid_lines *lines = &grid->lines;
    graph *g = across->graph;
    expr pitch = add(y_of(grid->slide), grid->line_height);
    pitch = named(choose(less(absolute(pitch), 1e-6), 1e-6, pitch), "line_pitch");
    expr back = sub(mul(y_of(grid->slide), lines->leads), across);
    expr edges = add(vec2(g, lines->low, lines->high), join2(neg(sight), sight));
    expr ends = named(divide(add(edges, back), pitch), "in_lines");
    expr span = join2(ceil_of(least_of(ends)), add(floor_of(most_of(ends)), 1));
    return named(index_up_to(span, constant(g, lines->count)), "lines");
}

static nearby_rows parts_of_lines(const glyph_grid *grid, int fonts_before, const place *em)
{
    graph *g = em->point->graph;
    expr p = hold(em->point), sight = sight_of(em);
    expr along = grid->face.vertical ? neg(y_of(p)) : x_of(p);
    int first_line = GRID_FIRST_CELL + fonts_before * grid->lines.count;
    nearby_rows near;
    if (grid->lines.count == 1) {
        near = part_of_line(grid, grid_header_row(grid, g, first_line), along, sight);
    } else {
        expr line = loop_counter(g, "near");
        expr span = lines_near(grid, grid->face.vertical ? x_of(p) : y_of(p), sight);
        near = part_of_line(grid, named(fetch_row(grid->rows, add(line, first_line)), "list"),
                            along, sight);
        near.step = line;
        near.first_step = x_of(span);
        near.step_count = sub(y_of(span), x_of(span));
    }
    expr centre, half;
    grid_ink(grid, g, &centre, &half);
    near.clear = sub(most_of(sub(absolute(sub(p, centre)), half)), maximum(em->reach, 0));
    return near;
}

nearby_rows rows_near(const glyph_grid *grid, int font_index, const place *em)
{
    int fonts_before = grid_fonts_before(grid, font_index);
    if (grid->lookup == LOOKUP_LINES)
        return parts_of_lines(grid, fonts_before, em);
    if (grid->lookup == LOOKUP_ALL || (!is_rewritten(grid) && grid->across * grid->up == 1)) {
        expr list = grid_header_row(grid, em->point->graph, GRID_FIRST_CELL + fonts_before);
        return (nearby_rows){x_of(list), y_of(list)};
    }
    cell_view view = view_cells(grid, fonts_before, em);
    return grid->lookup == LOOKUP_WIDEN ? cells_round(&view, em) : own_cell(&view);
}
