#include "text/grid.h"

#include "base/limits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The places in a cell's row.
enum { FIRST, COUNT, CLEAR, STEPS };

static bool draws_font(const glyph_grid *grid, int font_index)
{
    return font_index != NO_FONT && grid->fonts >> font_index & 1;
}

unsigned fonts_used(const placed_glyphs *glyphs)
{
    unsigned fonts = 0;
    for (int i = 0; i < glyphs->count; i++)
        if (glyphs->items[i].is.font != NO_FONT)
            fonts |= 1U << glyphs->items[i].is.font;
    return fonts;
}

int grid_plane(const glyph_grid *grid, int font_index)
{
    return __builtin_popcount(grid->fonts & ((1U << font_index) - 1));
}

// Planning

// A reach that changes is met at any distance if that is possible, and else as far as fonts store.
static double unknown_reach(const glyph_grid *grid, glyph_set set)
{
    double reach = INFINITY;
    for (int i = 0; i < grid->face.chain.count; i++) {
        const font *member = grid->face.chain.fonts[i];
        bool traced = set == GLYPHS_FIXED && member->kind->trace;
        if (draws_font(grid, i) && !traced && isfinite(member->reach))
            reach = GLYPH_REACH;
    }
    return reach;
}

unsigned grid_plan(glyph_grid *grid, const place *em, const typeface *face, unsigned fonts,
                   glyph_set set, bool slides)
{
    *grid = (glyph_grid){.face = *face, .fonts = fonts, .slides = slides};
    double reach = em->reach->rate == RATE_CONSTANT ? em->reach->value : unknown_reach(grid, set);
    reach = em->everywhere || reach > LIMIT_TEXT_STEP ? INFINITY : fmax(reach, 0);
    grid->needs = (glyph_needs){reach, em->banded};

    // Without textures the table is an array in the code, which must be short.
    double finest = em->options->no_textures ? 1 : 0.25;
    grid->margin = GLYPH_FRINGE + (isinf(reach) ? 0 : reach);
    grid->cell = isinf(reach) || slides ? WHOLE_BLOCK : finest + reach / 2;

    unsigned short_fonts = 0;
    for (int i = 0; i < face->chain.count; i++) {
        const font *member = face->chain.fonts[i];
        if (reach > member->reach + 1e-6 || (member->textured && em->options->no_textures))
            short_fonts |= 1U << i;
    }
    return short_fonts & fonts;
}

// Keys

static int by_number(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

bool distinct_glyphs(const placed_glyphs *glyphs, int font_index, glyph_numbers *out)
{
    if (!array_reserve(out, glyphs->count + 1))
        return false;
    int found = 0;
    for (int i = 0; i < glyphs->count; i++)
        if (glyphs->items[i].is.font == font_index)
            out->items[found++] = glyphs->items[i].is.glyph;
    qsort(out->items, found, sizeof *out->items, by_number);
    out->count = 0;
    for (int i = 0; i < found; i++)
        if (i == 0 || out->items[i] != out->items[out->count - 1])
            out->items[out->count++] = out->items[i];
    return true;
}

int glyph_position(const int *numbers, int count, int glyph)
{
    const int *found = bsearch(&glyph, numbers, count, sizeof glyph, by_number);
    return (int)(found - numbers);
}

static bool ready_font(const glyph_grid *grid, int font_index, placed_glyphs *glyphs,
                       sumi_error *error)
{
    font *member = grid->face.chain.fonts[font_index];
    glyph_numbers numbers = {0}, keys = {0};
    glyph_needs needs = {fmin(grid->needs.reach, member->reach), grid->needs.banded};
    bool ok =
        distinct_glyphs(glyphs, font_index, &numbers) && array_reserve(&keys, numbers.count + 1)
            ? member->kind->ready(member, needs, numbers.items, numbers.count, keys.items, error)
            : fail_memory(error);
    for (int i = 0; ok && i < glyphs->count; i++) {
        placed_glyph *glyph = &glyphs->items[i];
        if (glyph->is.font == font_index)
            glyph->key = keys.items[glyph_position(numbers.items, numbers.count, glyph->is.glyph)];
    }
    free(numbers.items);
    free(keys.items);
    return ok;
}

bool grid_ready(const glyph_grid *grid, placed_glyphs *glyphs, sumi_error *error)
{
    for (int i = 0; i < grid->face.chain.count; i++)
        if (draws_font(grid, i) && !ready_font(grid, i, glyphs, error))
            return false;
    return true;
}

// Filling

typedef struct {
    int left, bottom, right, top; // all included
} cell_range;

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
    if (!draws_font(grid, glyph->is.font))
        return (cell_range){0, 0, -1, -1};
    return (cell_range){cell_along(own.left, all.left, all.right, grid->across),
                        cell_along(own.bottom, all.bottom, all.top, grid->up),
                        cell_along(own.right, all.left, all.right, grid->across),
                        cell_along(own.top, all.bottom, all.top, grid->up)};
}

static float *cell_at(const glyph_grid *grid, int plane, int x, int y)
{
    return grid->rows->rows.items[GRID_FIRST_CELL + (plane * grid->up + y) * grid->across + x].v;
}

static void choose_cells(glyph_grid *grid, const placed_glyph *glyphs, int count)
{
    int listed = 0;
    grid->box = (text_box){0};
    grid->most_slide = (point){0};
    for (int i = 0; i < count; i++) {
        if (!draws_font(grid, glyphs[i].is.font))
            continue;
        text_box own = listed_box(grid, &glyphs[i]);
        grid->box = listed++ ? box_union(grid->box, own) : own;
        grid->most_slide.x = fmax(grid->most_slide.x, fabs(glyphs[i].gaps));
        grid->most_slide.y = fmax(grid->most_slide.y, fabs(glyphs[i].leads));
    }
    double side = grid->cell == WHOLE_BLOCK ? INFINITY : grid->cell, across, up;
    do {
        across = fmax(ceil((grid->box.right - grid->box.left) / side), 1);
        up = fmax(ceil((grid->box.top - grid->box.bottom) / side), 1);
        side *= 2;
    } while (across * up > grid_cell_budget(listed));
    grid->across = (int)across;
    grid->up = (int)up;
}

static long long count_entries(const glyph_grid *grid, const placed_glyph *glyphs, int count)
{
    long long total = 0;
    for (int i = 0; i < count; i++) {
        cell_range r = cells_of(grid, &glyphs[i]);
        total += (r.right - r.left + 1LL) * (r.top - r.bottom + 1);
    }
    return total;
}

// Counts the glyph in each of its cells and, once they have places for their lists, lists it there.
static void enter(const glyph_grid *grid, const placed_glyph *glyph)
{
    cell_range r = cells_of(grid, glyph);
    table_row *rows = grid->rows->rows.items;
    for (int y = r.bottom; y <= r.top; y++)
        for (int x = r.left; x <= r.right; x++) {
            float *cell = cell_at(grid, grid_plane(grid, glyph->is.font), x, y);
            int row = (int)(cell[FIRST] + cell[COUNT]++);
            if (cell[FIRST] == 0)
                continue;
            rows[row] = (table_row){{glyph->is.x, glyph->is.y, glyph->key, glyph->is.turned}};
            if (grid->slides)
                rows[row + grid->slide_offset] = (table_row){{glyph->gaps, glyph->leads}};
        }
}

static void write_lists(const glyph_grid *grid, const placed_glyph *glyphs, int count, int cells)
{
    for (int i = 0; i < count; i++)
        enter(grid, &glyphs[i]);
    float next = (float)(GRID_FIRST_CELL + cells);
    for (int i = 0; i < cells; i++) {
        float *cell = grid->rows->rows.items[GRID_FIRST_CELL + i].v;
        cell[FIRST] = next;
        next += cell[COUNT];
        cell[COUNT] = 0;
    }
    for (int i = 0; i < count; i++)
        enter(grid, &glyphs[i]);
}

// How clear each cell is: its least distance from the reach of any glyph that it does not list.

static point cell_sides(const glyph_grid *grid)
{
    return (point){(grid->box.right - grid->box.left) / grid->across,
                   (grid->box.top - grid->box.bottom) / grid->up};
}

// One of the two sweeps that count a king's moves to the nearest cell with a list.
static void sweep_steps(const glyph_grid *grid, int plane, int way)
{
    static const int BEHIND[][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (int y = way > 0 ? 0 : grid->up - 1; y >= 0 && y < grid->up; y += way)
        for (int x = way > 0 ? 0 : grid->across - 1; x >= 0 && x < grid->across; x += way) {
            float *cell = cell_at(grid, plane, x, y);
            if (way > 0)
                cell[STEPS] = cell[COUNT] > 0 ? 0 : (float)FAR;
            for (int i = 0; i < COUNT_OF(BEHIND) && cell[STEPS] > 1; i++) {
                int near_x = x + way * BEHIND[i][0], near_y = y + way * BEHIND[i][1];
                if (near_x >= 0 && near_x < grid->across && near_y >= 0 && near_y < grid->up)
                    cell[STEPS] =
                        fminf(cell[STEPS], cell_at(grid, plane, near_x, near_y)[STEPS] + 1);
            }
        }
}

// The cells that ring a glyph's own may be less than a cell away from it.
static void crowd_neighbours(const glyph_grid *grid, const placed_glyph *glyph)
{
    cell_range r = cells_of(grid, glyph);
    text_box own = listed_box(grid, glyph);
    point side = cell_sides(grid);
    for (int y = r.bottom - (r.bottom > 0); y <= r.top + 1 && y < grid->up; y++)
        for (int x = r.left - (r.left > 0); x <= r.right + 1 && x < grid->across; x++) {
            double left = grid->box.left + x * side.x, bottom = grid->box.bottom + y * side.y;
            double gap = x < r.left     ? own.left - left - side.x
                         : x > r.right  ? left - own.right
                         : y < r.bottom ? own.bottom - bottom - side.y
                         : y > r.top    ? bottom - own.top
                                        : INFINITY;
            float *cell = cell_at(grid, grid_plane(grid, glyph->is.font), x, y);
            cell[CLEAR] = gap + GLYPH_FRINGE < cell[CLEAR] ? gap + GLYPH_FRINGE : cell[CLEAR];
        }
}

static void write_clearances(const glyph_grid *grid, const placed_glyph *glyphs, int count,
                             int cells)
{
    for (int plane = 0; plane < grid_plane(grid, MOST_FALLBACKS); plane++) {
        sweep_steps(grid, plane, 1);
        sweep_steps(grid, plane, -1);
    }
    point sides = cell_sides(grid);
    double side = fmin(sides.x, sides.y);
    for (int i = 0; i < cells; i++) {
        float *cell = grid->rows->rows.items[GRID_FIRST_CELL + i].v;
        cell[CLEAR] = GLYPH_FRINGE + (cell[STEPS] > 2 ? cell[STEPS] - 1 : 1) * side;
        cell[STEPS] = 0;
    }
    for (int i = 0; i < count; i++)
        if (draws_font(grid, glyphs[i].is.font))
            crowd_neighbours(grid, &glyphs[i]);
}

bool grid_fill(glyph_grid *grid, const placed_glyph *glyphs, int count, point extent,
               sumi_error *error)
{
    choose_cells(grid, glyphs, count);
    long long cells = (long long)grid_plane(grid, MOST_FALLBACKS) * grid->across * grid->up;
    long long entries = count_entries(grid, glyphs, count);
    long long total = GRID_FIRST_CELL + cells + entries * (grid->slides ? 2 : 1);
    if (total > LIMIT_TEXT_ROWS)
        return fail(error, "%d glyphs are more than one block of text can hold", count);
    if (!array_reserve(&grid->rows->rows, (int)total))
        return fail_memory(error);

    table_row *rows = grid->rows->rows.items;
    memset(rows, 0, (GRID_FIRST_CELL + cells) * sizeof *rows);
    text_box box = grid->box;
    rows[GRID_BOX_ROW] = (table_row){{box.left, box.bottom, box.right, box.top}};
    rows[GRID_COUNTS_ROW] = (table_row){{grid->across, grid->up, extent.x, extent.y}};
    grid->rows->rows.count = (int)total;
    grid->rows->version++;
    grid->slide_offset = (int)entries;
    write_lists(grid, glyphs, count, (int)cells);
    write_clearances(grid, glyphs, count, (int)cells);
    return true;
}
