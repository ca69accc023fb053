#include "text/outline_cells.h"

#include "path/candidates.h"
#include "path/chain.h"
#include "vocabulary/links.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_WORD = 0xffff,
    MOST_FAR = 0xff,
    MOST_ALONG = (MOST_WORD + 1) / CELL_STEPS,
    // A cell lists what its parts list, since arcs are ruled out best in a small region.
    PARTS = 2, // along each side
    RINGS = 3, // of parts beyond the grid, which go to the outermost cells
};

// More cells make lists shorter, and a glyph larger.
#define CELLS_AN_ARC 0.5
#define LEAST_CELLS 48

// An arc may pass the level of its ends by this share of the glyph's size.
#define SLACK (1.0 / 2048)

// A rectangle of parts.
typedef struct {
    int low[2], high[2];
} part_range;

typedef struct {
    outline_cells *out;
    ARRAY(candidate) stack; // all the arcs, on the lattice; then those of each region in hand
    int arc_count;
    int records;  // the arcs, and the point that ends each contour
    bool *listed; // for each cell, for each record
    double slack;
} cell_builder;

static uint32_t texel_of(int first_word, int second_word)
{
    uint8_t bytes[4] = {first_word >> 8, first_word & 0xff, second_word >> 8, second_word & 0xff};
    uint32_t texel;
    memcpy(&texel, bytes, sizeof texel);
    return texel;
}

static bool add_texel(outline_cells *out, int first_word, int second_word)
{
    return array_push(&out->texels, texel_of(first_word, second_word));
}

static bool fail_intricate(sumi_error *error)
{
    return fail_as(error, SUMI_ERROR_LIMIT, "its outline has too many curves");
}

// Arcs

// The cells cover the ink, with a step to spare for rounding.
static void choose_lattice(const table *chain, outline_cells *out)
{
    box ink = chain_box(chain);
    point size = box_sides(ink);
    double cells = LEAST_CELLS + CELLS_AN_ARC * chain->rows.count;
    double along = fmin(round(box_size(ink) / sqrt(size.x * size.y / cells)), MOST_ALONG);
    out->steps = (float)((along * CELL_STEPS - 2) / box_size(ink));
    out->origin = (point){(float)(-ink.low.x * out->steps), (float)(-ink.low.y * out->steps)};
    out->across = (int)(size.x * out->steps + 1) / CELL_STEPS + 1;
    out->up = (int)(size.y * out->steps + 1) / CELL_STEPS + 1;
}

static double nearest_step(double steps, int cells)
{
    return fmin(fmax(round(steps), 0), cells * CELL_STEPS - 1);
}

static point on_lattice(const outline_cells *out, const table_row *row)
{
    return (point){nearest_step(row->v[0] * out->steps + out->origin.x, out->across),
                   nearest_step(row->v[1] * out->steps + out->origin.y, out->up)};
}

// Leaves out any that rounding shrinks to a point.
static bool add_arcs(cell_builder *work, const table *chain)
{
    for (const table_row *row = chain->rows.items; row < array_end(&chain->rows); row++) {
        point from = on_lattice(work->out, row);
        int bulge = (int)lround(row->v[2] / BULGE_STEP);
        if (row->v[3] != 0) {
            arc piece = {from, on_lattice(work->out, row + 1), bulge * BULGE_STEP};
            if (point_equal(piece.from, piece.to))
                continue;
            if (!array_push(&work->stack, (candidate){work->records, piece}))
                return false;
        }
        work->records++;
        if (!add_texel(work->out, (int)from.x, (int)from.y) ||
            !add_texel(work->out, bulge + BULGE_ZERO, row->v[3] != 0))
            return false;
    }
    work->arc_count = work->stack.count;
    return true;
}

// Which arcs a cell lists

// Where a part starts, along an axis with this many cells.
static double part_start(int part, int cells)
{
    static const double BEYOND[RINGS + 1] = {0, 2, 8, 1e6}; // in cells
    int past = part - cells * PARTS;
    return CELL_STEPS * (part < 0   ? -BEYOND[-part]
                         : past > 0 ? cells + BEYOND[past]
                                    : (double)part / PARTS);
}

static int cell_of_part(int part, int cells)
{
    return part < 0 ? 0 : part >= cells * PARTS ? cells - 1 : part / PARTS;
}

static point part_corner(const outline_cells *out, int x, int y)
{
    return (point){part_start(x, out->across), part_start(y, out->up)};
}

// Such an arc need not be listed, since the next arc starts at its end and is no further away.
static bool only_its_end_is_nearest(const candidate *each, box region, double slack)
{
    point corners[4], end = each->piece.to;
    box_corners(region, corners);
    for (int k = 0; k < 4; k++)
        if (each->to_corner[k] != squared_distance(end, corners[k]))
            return false;
    return end.x < region.low.x - slack || end.x > region.high.x + slack ||
           end.y < region.low.y - slack || end.y > region.high.y + slack;
}

static void list_in_cell(cell_builder *work, part_range part, box region, int first)
{
    const outline_cells *out = work->out;
    int cell =
        cell_of_part(part.low[1], out->up) * out->across + cell_of_part(part.low[0], out->across);
    for (const candidate *each = &work->stack.items[first]; each < array_end(&work->stack); each++)
        if (!only_its_end_is_nearest(each, region, work->slack))
            work->listed[cell * work->records + each->row] = true;
}

// Halves the range again and again. Its parent's arcs are on the stack from `first` to `end`.
static bool find_listed(cell_builder *work, part_range range, int first, int end)
{
    int count = end - first;
    if (count == 0)
        return true;
    if (!array_reserve(&work->stack, end + count))
        return false;
    candidate *own =
        memcpy(&work->stack.items[end], &work->stack.items[first], count * sizeof *own);
    box region = {part_corner(work->out, range.low[0], range.low[1]),
                  part_corner(work->out, range.high[0], range.high[1])};
    point middle = point_between(region.low, region.high, 0.5);
    int own_end = end + drop_never_nearest(own, count, region, middle, work->slack);
    work->stack.count = own_end;

    int axis = range.high[1] - range.low[1] > range.high[0] - range.low[0];
    if (range.high[axis] - range.low[axis] == 1) {
        list_in_cell(work, range, region, end);
        return true;
    }
    part_range halves[2] = {range, range};
    halves[0].high[axis] = halves[1].low[axis] =
        range.low[axis] + (range.high[axis] - range.low[axis]) / 2;
    return find_listed(work, halves[0], end, own_end) && find_listed(work, halves[1], end, own_end);
}

// Cells and lists

// False only if the arc stays that far from the cell with this centre.
static bool may_come_near(const arc *piece, point centre, double margin)
{
    point half = point_times(point_minus(piece->to, piece->from), 0.5);
    point offset = point_minus(point_plus(piece->from, half), centre);
    double side = CELL_STEPS / 2.0, room = margin + fabs(piece->bulge) * point_length(half);
    return fabs(offset.x) <= side + fabs(half.x) + room &&
           fabs(offset.y) <= side + fabs(half.y) + room &&
           fabs(point_cross(half, offset)) <=
               side * (fabs(half.x) + fabs(half.y)) + room * point_length(half);
}

// What an arc that misses a cell counts, anywhere in it.
static bool counts_odd(const arc *piece, point centre)
{
    point p = {centre.x, centre.y + 0.5}; // level with no end
    double right = centre.x + CELL_STEPS / 2.0;
    return arc_crosses_ray(piece, p) ^ (piece->from.x > right && piece->from.y > p.y) ^
           (piece->to.x > right && piece->to.y > p.y);
}

// Adds a cell's near arcs and then its far ones, and gives the second word of its texel.
static bool add_list(cell_builder *work, int cell, int *word)
{
    outline_cells *out = work->out;
    int column = cell % out->across, row = cell / out->across;
    point centre = {(column + 0.5) * CELL_STEPS, (row + 0.5) * CELL_STEPS};
    const bool *listed = &work->listed[cell * work->records];
    int far_arcs[MOST_FAR], far_count = 0;
    bool unlisted_odd = false, far_odd = false, ok = true;
    for (int i = 0; ok && i < work->arc_count; i++) {
        const candidate *each = &work->stack.items[i];
        if (!listed[each->row]) {
            unlisted_odd ^= counts_odd(&each->piece, centre);
        } else if (far_count == MOST_FAR ||
                   may_come_near(&each->piece, centre, NEAR_CELL * out->steps + work->slack)) {
            ok = add_texel(out, each->row, 0);
        } else {
            far_odd ^= counts_odd(&each->piece, centre);
            far_arcs[far_count++] = each->row;
        }
    }
    for (int i = 0; ok && i < far_count; i++)
        ok = add_texel(out, far_arcs[i], 0);
    *word = far_count << 8 | unlisted_odd << 1 | (unlisted_odd ^ far_odd);
    return ok;
}

static bool add_cells(cell_builder *work, sumi_error *error)
{
    outline_cells *out = work->out;
    int cells = out->across * out->up;
    int starts[MOST_ALONG * MOST_ALONG + 1], words[COUNT_OF(starts)] = {0};
    out->first_cell = out->texels.count;
    if (!array_reserve(&out->texels, out->first_cell + cells + 1))
        return fail_memory(error);
    out->texels.count += cells + 1;
    for (int cell = 0; cell <= cells; cell++) {
        starts[cell] = out->texels.count - out->first_cell;
        if (cell < cells && !add_list(work, cell, &words[cell]))
            return fail_memory(error);
    }
    for (int cell = 0; cell <= cells; cell++)
        out->texels.items[out->first_cell + cell] = texel_of(starts[cell], words[cell]);
    if (out->texels.count % TEXELS_AN_ARC && !add_texel(out, 0, 0))
        return fail_memory(error);
    return starts[cells] <= MOST_WORD || fail_intricate(error);
}

bool outline_cells_build(const table *chain, outline_cells *out, sumi_error *error)
{
    if (chain->rows.count > MOST_WORD)
        return fail_intricate(error);
    choose_lattice(chain, out);
    cell_builder work = {out, .slack = SLACK * CELL_STEPS * fmax(out->across, out->up)};
    part_range all = {{-RINGS, -RINGS}, {out->across * PARTS + RINGS, out->up * PARTS + RINGS}};
    bool ok =
        add_arcs(&work, chain) &&
        (work.listed = calloc((size_t)out->across * out->up * work.records + 1, sizeof(bool))) &&
        find_listed(&work, all, 0, work.arc_count);
    ok = ok ? add_cells(&work, error) : fail_memory(error);
    free(work.stack.items);
    free(work.listed);
    return ok;
}
