// Filling a grid's table.
#include "base/limits.h"
#include "graph/formula.h"
#include "text/boxes.h"
#include "text/grid.h"

#include <math.h>
#include <string.h>

// The places in a cell's row.
enum { FIRST, COUNT, CLEAR, SCRATCH };

// A line's search is at its quickest down to this spacing, at which narrow letters change places.
#define TIGHTEST_SPACING (-0.25)

typedef struct {
    int left, bottom, right, top; // all included
} cell_range;

static double lesser(double a, double b)
{
    return a < b ? a : b;
}

static double greater(double a, double b)
{
    return a > b ? a : b;
}

static text_box listed_box(const glyph_grid *grid, const placed_glyph *glyph)
{
    return box_grown(glyph->ink, grid->margin);
}

static int cell_along(double at, double low, double high, int count)
{
    int cell = (int)((at - low) * count / (high - low));
    return cell < count ? cell : count - 1;
}

static cell_range cells_of(const glyph_grid *grid, const placed_glyph *glyph)
{
    text_box all = grid->box, own = listed_box(grid, glyph);
    if (!grid_draws(grid, glyph->is.font))
        return (cell_range){0, 0, -1, -1};
    if (grid->lookup == LOOKUP_LINES) {
        int line = glyph->line - grid->lines.first;
        return (cell_range){0, line, 0, line};
    }
    return (cell_range){cell_along(own.left, all.left, all.right, grid->across),
                        cell_along(own.bottom, all.bottom, all.top, grid->up),
                        cell_along(own.right, all.left, all.right, grid->across),
                        cell_along(own.top, all.bottom, all.top, grid->up)};
}

// The font's first cell. The rest follow in rows from the bottom left.
static table_row *cells_for(const glyph_grid *grid, int font_index)
{
    return grid->rows->rows.items + GRID_FIRST_CELL +
           grid_fonts_before(grid, font_index) * grid->across * grid->up;
}

// Choosing the cells

// Returns how many glyphs there are to list.
static int enclose(glyph_grid *grid, const placed_glyph *glyphs, int count)
{
    int listed = 0;
    grid->box = (text_box){0};
    grid->most_slide = (point){0};
    for (int i = 0; i < count; i++) {
        if (!grid_draws(grid, glyphs[i].is.font))
            continue;
        text_box own = listed_box(grid, &glyphs[i]);
        grid->box = listed++ ? box_union(grid->box, own) : own;
        grid->most_slide.x = fmax(grid->most_slide.x, fabs(glyphs[i].gaps));
        grid->most_slide.y = fmax(grid->most_slide.y, fabs(glyphs[i].leads));
    }
    return listed;
}

static void choose_squares(glyph_grid *grid, double side, long long budget)
{
    double across, up;
    do {
        across = fmax(ceil((grid->box.right - grid->box.left) / side), 1);
        up = fmax(ceil((grid->box.top - grid->box.bottom) / side), 1);
        side *= 2;
    } while (across * up > budget);
    grid->across = (int)across;
    grid->up = (int)up;
}

// The lines that have glyphs, and a band that holds each one's listed boxes, measured at line 0.
static grid_lines measure_lines(const glyph_grid *grid, const placed_glyph *glyphs, int count)
{
    bool vertical = grid->face.vertical;
    grid_lines lines = {.low = INFINITY, .high = -INFINITY};
    for (int i = 0; i < count; i++) {
        if (!grid_draws(grid, glyphs[i].is.font))
            continue;
        text_box own = listed_box(grid, &glyphs[i]);
        double back = glyphs[i].line * grid->line_height;
        lines.low = lesser(lines.low, (vertical ? own.left : own.bottom) + back);
        lines.high = greater(lines.high, (vertical ? own.right : own.top) + back);
        if (lines.count == 0) {
            lines.first = glyphs[i].line;
            lines.leads = glyphs[i].leads;
        }
        lines.count = glyphs[i].line - lines.first + 1;
    }
    return lines;
}

static void choose_lines(glyph_grid *grid, const placed_glyph *glyphs, int count)
{
    grid_lines lines = measure_lines(grid, glyphs, count);
    double back = lines.first * grid->line_height;
    lines.low += grid->margin - back;
    lines.high -= grid->margin + back;
    lines.tightest = is_constant(x_of(grid->slide), 0) ? 0 : TIGHTEST_SPACING;
    grid->across = 1;
    grid->up = lines.count = lines.count > 0 ? lines.count : 1;
    grid->lines = lines;
}

// The CPU works on 8 by 8 pixels at once, and pays for the longest list among them. So for small
// text a cell is one line high and one pixel wide, and hardly any lists two glyphs. False if the
// lines reach into each other.
static bool choose_slivers(glyph_grid *grid, const placed_glyph *glyphs, int count,
                           long long budget)
{
    bool vertical = grid->face.vertical;
    grid_lines found = measure_lines(grid, glyphs, count);
    double low = found.low, high = found.high, first = found.first, last = first + found.count - 1;
    double lines = last - first + 1, slack = lines > 1 ? (grid->line_height - (high - low)) / 2 : 0;
    if (lines < 1 || lines > budget || slack < 0)
        return false;
    text_box *box = &grid->box;
    *(vertical ? &box->right : &box->top) = high + slack - first * grid->line_height;
    *(vertical ? &box->left : &box->bottom) = low - slack - last * grid->line_height;
    double length = vertical ? box->top - box->bottom : box->right - box->left;
    int slivers = (int)fmin(ceil(length / grid->pixel), floor(budget / lines));
    grid->across = vertical ? (int)lines : slivers;
    grid->up = vertical ? slivers : (int)lines;
    return true;
}

// Where the renderer visits glyphs one by one, it matters more that the grid is quick to fill.
static bool is_seldom_searched(const glyph_grid *grid)
{
    return grid->pixel > 0 && grid->boxes && grid->boxes->are_visited;
}

static void choose_cells(glyph_grid *grid, const placed_glyph *glyphs, int count)
{
    long long budget = grid_cell_budget(enclose(grid, glyphs, count));
    if (grid->lookup == LOOKUP_ALL)
        grid->across = grid->up = 1;
    else if (grid->lookup == LOOKUP_LINES)
        choose_lines(grid, glyphs, count);
    else if (is_seldom_searched(grid))
        choose_squares(grid, grid->cell + 1, budget);
    else if (grid->pixel == 0 || !choose_slivers(grid, glyphs, count, 2 * budget))
        choose_squares(grid, grid->cell, budget);
}

// Lists

static long long count_entries(const glyph_grid *grid, const placed_glyph *glyphs, int count)
{
    long long total = 0;
    for (int i = 0; i < count; i++) {
        cell_range r = cells_of(grid, &glyphs[i]);
        total += (r.right - r.left + 1LL) * (r.top - r.bottom + 1);
    }
    return total;
}

// With the glyph's own end and start, which order_lines completes.
static table_row second_row(const glyph_grid *grid, const placed_glyph *glyph)
{
    bool vertical = grid->face.vertical;
    double shift = glyph->gaps * grid->lines.tightest;
    return (table_row){{[GAPS] = glyph->gaps,
                        [LEADS] = glyph->leads,
                        [LATEST_END] = (vertical ? -glyph->ink.bottom : glyph->ink.right) + shift,
                        [EARLIEST_START] = (vertical ? -glyph->ink.top : glyph->ink.left) + shift}};
}

// Counts the glyph in each of its cells and, once they have places for their lists, lists it there.
// Returns the last such row, or 0 if the grid does not draw it.
static int enter(const glyph_grid *grid, const placed_glyph *glyph, int number)
{
    int row = 0;
    if (!grid_draws(grid, glyph->is.font))
        return row;
    int last = grid->is_rich ? grid->first_record + RECORD_ROWS * number : glyph->is.turned;
    cell_range r = cells_of(grid, glyph);
    table_row *rows = grid->rows->rows.items, *cells = cells_for(grid, glyph->is.font);
    for (int y = r.bottom; y <= r.top; y++)
        for (int x = r.left; x <= r.right; x++) {
            float *cell = cells[y * grid->across + x].v;
            row = (int)(cell[FIRST] + cell[COUNT]++);
            if (cell[FIRST] == 0)
                continue;
            rows[row] = (table_row){{glyph->is.x, glyph->is.y, glyph->key, last}};
            if (grid_slides(grid))
                rows[row + grid->slide_offset] = second_row(grid, glyph);
        }
    return row;
}

static void keep_box(const glyph_grid *grid, const placed_glyph *glyph, int row)
{
    if (!grid->boxes || row == 0)
        return;
    text_box ink = glyph->ink;
    boxed_glyph *kept = &grid->boxes->glyphs.items[grid->boxes->glyphs.count++];
    *kept = (boxed_glyph){{ink.left, ink.bottom, ink.right, ink.top}, glyph->is.font, row};
    memcpy(kept->entry, grid->rows->rows.items[row].v, sizeof kept->entry);
}

static void write_lists(const glyph_grid *grid, const placed_glyph *glyphs, int count, int cells)
{
    for (int i = 0; i < count; i++)
        enter(grid, &glyphs[i], i);
    float next = (float)(GRID_FIRST_CELL + cells);
    for (int i = 0; i < cells; i++) {
        float *cell = grid->rows->rows.items[GRID_FIRST_CELL + i].v;
        cell[FIRST] = next;
        next += cell[COUNT];
        cell[COUNT] = 0;
    }
    for (int i = 0; i < count; i++)
        keep_box(grid, &glyphs[i], enter(grid, &glyphs[i], i));
}

static void write_record(const placed_glyph *glyph, table_row *record)
{
    const glyph_look *look = &glyph->look;
    text_box ink = glyph->ink;
    record[RECORD_LOOK] =
        (table_row){{look->scale.x, look->scale.y, look->index, 2 * look->each + glyph->is.turned}};
    record[RECORD_CENTRE] = (table_row){{look->centre.x, look->centre.y, look->word, glyph->line}};
    memcpy(record[RECORD_COLOR].v, look->color, sizeof look->color);
    record[RECORD_INK] = (table_row){{ink.left + look->room.x, ink.bottom + look->room.y,
                                      ink.right - look->room.x, ink.top - look->room.y}};
}

static void write_header(const glyph_grid *grid, point extent)
{
    text_box box = grid->box;
    table_row header[] = {[GRID_BOX_ROW] = {{box.left, box.bottom, box.right, box.top}},
                          [GRID_COUNTS_ROW] = {{grid->across, grid->up, extent.x, extent.y}},
                          [GRID_BLOCK_ROW] = grid->block,
                          [GRID_TOTALS_ROW] = grid->totals};
    memcpy(grid->rows->rows.items, header, sizeof header);
}

static void order_lines(glyph_grid *grid, int cells)
{
    table_row *rows = grid->rows->rows.items;
    for (const table_row *cell = rows + GRID_FIRST_CELL; cells > 0; cells--, cell++) {
        table_row *line = rows + (int)cell->v[FIRST] + grid->slide_offset;
        int count = (int)cell->v[COUNT];
        for (int i = 1, k = count - 2; i < count; i++, k--) {
            line[i].v[LATEST_END] = greater(line[i].v[LATEST_END], line[i - 1].v[LATEST_END]);
            line[k].v[EARLIEST_START] =
                lesser(line[k].v[EARLIEST_START], line[k + 1].v[EARLIEST_START]);
        }
        grid->lines.longest = count > grid->lines.longest ? count : grid->lines.longest;
    }
}

// Neighbouring pixels that read the same rows read them faster.
static void share_lists(const glyph_grid *grid, int cells)
{
    table_row *rows = grid->rows->rows.items;
    int step = grid->face.vertical ? grid->across : 1;
    for (int i = GRID_FIRST_CELL + step; i < GRID_FIRST_CELL + cells; i++) {
        float *cell = rows[i].v, *before = rows[i - step].v;
        if (cell[COUNT] == 0 || (cell[COUNT] == before[COUNT] &&
                                 memcmp(&rows[(int)cell[FIRST]], &rows[(int)before[FIRST]],
                                        (int)cell[COUNT] * sizeof *rows) == 0))
            cell[FIRST] = before[FIRST];
    }
}

// How clear a cell is: a distance within which no glyph that it does not list has ink.

static point cell_sides(const glyph_grid *grid)
{
    return (point){(grid->box.right - grid->box.left) / grid->across,
                   (grid->box.top - grid->box.bottom) / grid->up};
}

// Along a line of cells, lowers SCRATCH to the empty length since the last cell with a list.
static void measure_gaps(table_row *cell, int stride, int count, double step)
{
    for (double gap = FAR; count > 0; count--, cell += stride) {
        cell->v[SCRATCH] = cell->v[COUNT] > 0 ? 0 : lesser(cell->v[SCRATCH], gap);
        gap = cell->v[COUNT] > 0 ? 0 : gap + step;
    }
}

// Empty cells look about an em to either side, and the rest one cell, as crowd_neighbours does.
static void clear_cells(const glyph_grid *grid, table_row *cells)
{
    bool vertical = grid->face.vertical;
    int length = vertical ? grid->up : grid->across, lines = vertical ? grid->across : grid->up;
    int along = vertical ? grid->across : 1, across = vertical ? 1 : grid->across;
    point sides = cell_sides(grid);
    double step = vertical ? sides.y : sides.x, pitch = vertical ? sides.x : sides.y;
    for (int i = 0; i < length * lines; i++)
        cells[i].v[SCRATCH] = FAR;
    for (int line = 0; line < lines; line++) {
        measure_gaps(cells + line * across, along, length, step);
        measure_gaps(cells + line * across + (length - 1) * along, -along, length, step);
    }
    int sight = (int)lesser(ceil(1 / pitch), 8);
    for (int line = 0; line < lines; line++)
        for (int i = 0; i < length; i++) {
            table_row *cell = cells + line * across + i * along;
            double clear = cell->v[COUNT] > 0 ? 0 : sight * pitch;
            for (int k = -sight; k <= sight && clear > 0; k++) {
                double apart = ((k < 0 ? -k : k) - 1) * pitch;
                if (line + k >= 0 && line + k < lines && apart < clear)
                    clear = lesser(clear, greater(cell[k * across].v[SCRATCH], apart));
            }
            cell->v[CLEAR] = grid->fringe + greater(clear, lesser(step, pitch));
        }
    for (int i = 0; i < length * lines; i++)
        cells[i].v[SCRATCH] = 0;
}

// The cells that ring a glyph's own may be less than a cell away from it.
static void crowd_neighbours(const glyph_grid *grid, const placed_glyph *glyph)
{
    cell_range r = cells_of(grid, glyph);
    text_box own = listed_box(grid, glyph);
    point side = cell_sides(grid);
    table_row *cells = cells_for(grid, glyph->is.font);
    for (int y = r.bottom - (r.bottom > 0); y <= r.top + 1 && y < grid->up; y++)
        for (int x = r.left - (r.left > 0); x <= r.right + 1 && x < grid->across; x++) {
            double left = grid->box.left + x * side.x, bottom = grid->box.bottom + y * side.y;
            double gap = x < r.left     ? own.left - left - side.x
                         : x > r.right  ? left - own.right
                         : y < r.bottom ? own.bottom - bottom - side.y
                         : y > r.top    ? bottom - own.top
                                        : INFINITY;
            float *cell = cells[y * grid->across + x].v;
            cell[CLEAR] = lesser(cell[CLEAR], gap + grid->fringe);
        }
}

static void write_clearances(const glyph_grid *grid, const placed_glyph *glyphs, int count)
{
    for (int i = 0; i < grid->face.chain.count; i++)
        if (grid_draws(grid, i))
            clear_cells(grid, cells_for(grid, i));
    for (int i = 0; i < count; i++)
        if (grid_draws(grid, glyphs[i].is.font))
            crowd_neighbours(grid, &glyphs[i]);
}

bool grid_fill(glyph_grid *grid, const placed_glyph *glyphs, int count, point extent,
               sumi_error *error)
{
    choose_cells(grid, glyphs, count);
    long long cells = (long long)grid_font_count(grid) * grid->across * grid->up;
    long long entries = count_entries(grid, glyphs, count);
    long long lists_end = GRID_FIRST_CELL + cells + entries * (grid_slides(grid) ? 2 : 1);
    long long total = lists_end + (grid->is_rich ? RECORD_ROWS * (long long)count : 0);
    if (total > LIMIT_TEXT_ROWS)
        return fail_as(error, SUMI_ERROR_LIMIT,
                       "%d glyphs are more than one block of text can hold", count);
    if (!array_reserve(&grid->rows->rows, (int)total) ||
        (grid->boxes && !array_reserve(&grid->boxes->glyphs, count)))
        return fail_memory(error);
    if (grid->boxes)
        grid->boxes->glyphs.count = 0;

    table_row *rows = grid->rows->rows.items;
    memset(rows, 0, (GRID_FIRST_CELL + cells) * sizeof *rows);
    write_header(grid, extent);
    grid->rows->rows.count = (int)total;
    grid->rows->version++;
    grid->slide_offset = (int)entries;
    grid->first_record = (int)lists_end;
    for (ptrdiff_t i = 0; grid->is_rich && i < count; i++)
        write_record(&glyphs[i], rows + lists_end + RECORD_ROWS * i);
    write_lists(grid, glyphs, count, (int)cells);
    if (grid->pixel > 0 && !is_seldom_searched(grid))
        share_lists(grid, (int)cells);
    if (grid->lookup == LOOKUP_LINES)
        order_lines(grid, (int)cells);
    else
        write_clearances(grid, glyphs, count);
    return !grid->boxes || boxes_group(grid->boxes) || fail_memory(error);
}
