// Regions of cells are halved again and again, and each half keeps what it needs of its region's
// arcs.
//
// A point is inside if a ray toward +x crosses the chain an odd number of times. Add to each arc's
// crossing one for each of its ends that lies above the ray and right of the cell. Every end
// belongs to two arcs, so the parity stays; but an arc that misses the cell now counts the same all
// over it, and can be left to the cell's own parity.
#include "path/nearby.h"

#include "graph/formula.h"
#include "path/candidates.h"
#include "path/chain.h"
#include "surface/paint.h"
#include "vocabulary/links.h"

#include <stdlib.h>

enum { CELLS_AN_ARC = 6, FEWEST_CELLS = 128, MOST_CELLS = 1 << 14, MOST_ALONG = 512 };
enum { ARCS_A_COARSE_CELL = 4 };

// Every cell that faces a smooth run of short arcs lists many of them, and so does every cell of a
// scribble. Such a chain gets fewer cells, so that the table stays linear in the arcs.
enum { MOST_ROWS_AN_ARC = 48, SPARE_ROWS = 4096 };

// On the CPU the distance is exact for this many pixels past its reach, so that what stands in for
// it further out is large enough to skip a block by.
enum { PROBED_PIXELS = 7 };

// A short chain has short lists. Measured everywhere, its fill, stroke and glow share one loop.
enum { MOST_ROWS_MEASURED_EVERYWHERE = 100 };

typedef struct {
    int low[2], high[2]; // of its cells
    int first, count;    // of its arcs, on the stack
    int touching;
    bool parity;
    float right;
} region;

typedef struct {
    const nearby_grid *grid;
    double slack;
    ARRAY(candidate) stack;
    int most_rows, cells_written;
} grid_builder;

// The inverse of cell_of's warp.
static double unwarp(double index, int count)
{
    double u = 2 * index / count - 1;
    return u / sqrt(fmax(1 - u * u, 1e-8));
}

static point grid_point(const nearby_grid *grid, double column, double row)
{
    return (point){grid->centre.x + grid->half.x * unwarp(column, grid->columns),
                   grid->centre.y + grid->half.y * unwarp(row, grid->rows)};
}

static bool listed_parity(const grid_builder *work, const region *area, point p)
{
    bool odd = false;
    for (int i = 0; i < area->touching; i++) {
        arc piece = work->stack.items[area->first + i].piece;
        odd ^= arc_crosses_ray(&piece, p);
        odd ^= piece.from.x > area->right && piece.from.y > p.y;
        odd ^= piece.to.x > area->right && piece.to.y > p.y;
    }
    return odd;
}

static bool may_touch(const arc *piece, box cells, double slack)
{
    box ends = box_with(box_with(EMPTY_BOX, piece->from), piece->to);
    double pad = slack + fabs(piece->bulge) * point_distance(piece->from, piece->to) / 2;
    return ends.low.x - pad <= cells.high.x && ends.high.x + pad >= cells.low.x &&
           ends.low.y - slack <= cells.high.y && ends.high.y + slack >= cells.low.y;
}

static void put_touching_first(grid_builder *work, region *area, box cells)
{
    candidate *list = &work->stack.items[area->first];
    area->touching = 0;
    for (int i = 0; i < area->count; i++) {
        candidate next = list[i];
        if (may_touch(&next.piece, cells, work->slack)) {
            list[i] = list[area->touching];
            list[area->touching++] = next;
        }
    }
}

// Gives a part of a region its own list, on the stack above the region's.
static bool narrow(grid_builder *work, const region *whole, region *part)
{
    part->first = whole->first + whole->count;
    work->stack.count = part->first;
    if (!array_reserve(&work->stack, part->first + whole->count))
        return false;
    for (int i = 0; i < whole->count; i++)
        work->stack.items[work->stack.count++] = work->stack.items[whole->first + i];

    point low = grid_point(work->grid, part->low[0], part->low[1]);
    point high = grid_point(work->grid, part->high[0], part->high[1]);
    point middle = grid_point(work->grid, (part->low[0] + part->high[0]) / 2.0,
                              (part->low[1] + part->high[1]) / 2.0);
    part->count = drop_never_nearest(&work->stack.items[part->first], whole->count,
                                     (box){low, high}, middle, work->slack * 1e-3);
    put_touching_first(work, part, (box){low, high});
    part->right = (float)high.x;
    part->parity ^= listed_parity(work, whole, middle) ^ listed_parity(work, part, middle);
    return true;
}

// No arc is nearer to the cell than this. Boxes tell that well for short arcs and endless cells,
// and the cell's middle for long arcs.
static double clear_of(const grid_builder *work, const region *cell)
{
    point low = grid_point(work->grid, cell->low[0], cell->low[1]);
    point high = grid_point(work->grid, cell->high[0], cell->high[1]);
    point middle = point_between(low, high, 0.5);
    double least = FAR;
    for (int i = 0; i < cell->count && least > 0; i++) {
        arc piece = work->stack.items[cell->first + i].piece;
        box ends = box_with(box_with(EMPTY_BOX, piece.from), piece.to);
        point gap = {fmax(fmax(ends.low.x - high.x, low.x - ends.high.x), 0),
                     fmax(fmax(ends.low.y - high.y, low.y - ends.high.y), 0)};
        double by_box =
            point_length(gap) - fabs(piece.bulge) * point_distance(piece.from, piece.to) / 2;
        double by_middle =
            point_distance(arc_nearest(&piece, middle), middle) - point_distance(middle, high);
        least = fmin(least, fmax(by_box, by_middle));
    }
    return fmax(least - work->slack, TINY);
}

static table_row entry_of(const nearby_grid *grid, int row, float right)
{
    arc piece = chain_arc(grid->chain, row);
    return grid->lines_only ? (table_row){{piece.from.x, piece.from.y, piece.to.x, piece.to.y}}
                            : (table_row){{(float)row, right}};
}

static bool write_cell(grid_builder *work, const region *cell)
{
    table *lists = work->grid->lists;
    double clear = cell->touching ? TINY : clear_of(work, cell);
    lists->rows.items[cell->low[1] * work->grid->columns + cell->low[0]] =
        (table_row){{(float)lists->rows.count, (float)cell->count, (float)cell->touching,
                     cell->parity ? -clear : clear}};
    bool ok = true;
    for (int i = 0; ok && i < cell->count; i++)
        ok = array_push(&lists->rows,
                        entry_of(work->grid, work->stack.items[cell->first + i].row, cell->right));
    work->cells_written++;
    return ok && lists->rows.count <= work->most_rows;
}

static bool divide_region(grid_builder *work, const region *whole)
{
    int axis = whole->high[1] - whole->low[1] > whole->high[0] - whole->low[0];
    if (whole->high[axis] - whole->low[axis] == 1)
        return write_cell(work, whole);
    region halves[2] = {*whole, *whole};
    halves[0].high[axis] = halves[1].low[axis] = (whole->low[axis] + whole->high[axis]) / 2;
    return narrow(work, whole, &halves[0]) && divide_region(work, &halves[0]) &&
           narrow(work, whole, &halves[1]) && divide_region(work, &halves[1]);
}

// False without memory, or with more rows than the builder allows.
static bool fill_cells(grid_builder *work, nearby_grid *grid, double cells)
{
    grid->columns = (int)fmin(ceil(sqrt(cells * grid->half.x / grid->half.y)), MOST_ALONG);
    grid->rows = (int)ceil(cells / grid->columns);
    bool ok = array_reserve(&grid->lists->rows, grid->columns * grid->rows);
    grid->lists->rows.count = ok ? grid->columns * grid->rows : 0;
    work->stack.count = work->cells_written = 0;
    for (int row = 0; ok && row < grid->chain->rows.count; row++)
        ok = grid->chain->rows.items[row].v[3] == 0 ||
             array_push(&work->stack, (candidate){row, chain_arc(grid->chain, row)});
    region all = {.high = {grid->columns, grid->rows},
                  .count = work->stack.count,
                  .touching = work->stack.count,
                  .right = INFINITY};
    return ok && divide_region(work, &all);
}

bool nearby_build(nearby_grid *grid, box extent, double slack)
{
    point size = box_sides(extent);
    grid->centre = point_between(extent.low, extent.high, 0.5);
    grid->half = (point){fmax(size.x, size.y / 64) * 0.6, fmax(size.y, size.x / 64) * 0.6};
    int count = grid->chain->rows.count;
    double cells = fmin(fmax(CELLS_AN_ARC * count, FEWEST_CELLS), MOST_CELLS);
    if (grid->coarse)
        cells = ceil(fmin((double)count / ARCS_A_COARSE_CELL, 12 * sqrt(count)));
    grid_builder work = {grid, slack, .most_rows = MOST_ROWS_AN_ARC * count + SPARE_ROWS};
    bool ok = array_grow(&work.stack.items, &work.stack.capacity, count, sizeof(candidate)) &&
              fill_cells(&work, grid, cells);
    // With too many entries, try fewer cells: entries grow as their square root, and a handful of
    // cells always fit.
    while (!ok && grid->lists->rows.count > work.most_rows) {
        double share = work.cells_written / cells;
        cells *= fmax(0.7 * fmin(share * share, 1), 1.0 / 16);
        ok = fill_cells(&work, grid, cells);
    }
    free(work.stack.items);
    return ok;
}

static expr cell_of(const nearby_grid *grid, expr p)
{
    graph *g = p->graph;
    expr q = divide(sub(p, vec2(g, grid->centre.x, grid->centre.y)),
                    vec2(g, grid->half.x, grid->half.y));
    expr counts = vec2(g, grid->columns, grid->rows);
    expr warped = mul(add(divide(q, root(add(square(q), 1))), 1), mul(counts, 0.5));
    expr cell = named(clamp(floor_of(warped), 0, sub(counts, 1)), "cell");
    return named(fetch_row(grid->lists, add(mul(y_of(cell), grid->columns), x_of(cell))), "list");
}

expr nearby_reach(const place *at)
{
    return add(maximum(at->reach, 0),
               mul(local_pixel_span(at), at->options->probes ? PROBED_PIXELS : 1));
}

expr nearby_distance(const nearby_grid *grid, const place *at, expr p, expr reach)
{
    expr cell = cell_of(grid, p), entry = loop_counter(p->graph, "link");
    expr clear = absolute(w_of(cell)), is_far = p->graph->zeros[1];
    if (!at->everywhere && grid->chain->rows.count > MOST_ROWS_MEASURED_EVERYWHERE)
        is_far = named(less(reach, clear), "is_far");
    expr listed = fetch_row(grid->lists, entry);
    expr each = grid->lines_only ? call(&LINE_DISTANCE, p, listed)
                                 : chain_distance(grid->chain, x_of(listed), p);
    return choose(is_far, clear,
                  nearest_of(at, entry, x_of(cell), choose(is_far, 0, y_of(cell)), each));
}

expr nearby_crossings(const nearby_grid *grid, expr p)
{
    expr cell = cell_of(grid, p), entry = loop_counter(p->graph, "link");
    expr listed = named(fetch_row(grid->lists, entry), "listed");
    expr crossing = chain_crossing(grid->chain, x_of(listed), p, y_of(listed));
    return add(loop_over(OP_LOOP_SUM, entry, x_of(cell), z_of(cell), crossing),
               less(w_of(cell), 0));
}
