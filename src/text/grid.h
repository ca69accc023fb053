// Placed glyphs as a table: a grid of cells, each listing the glyphs that reach into it, so that
// the time for a pixel does not grow with the string. docs/live-text.md gives the table's rows.
//
// A reach, a spacing or a line height that is not constant is met in one of three ways:
// - The grid *follows* it, if the backend knows its value in each frame: see follow.h.
// - For a reach with no known limit, the lookup *widens* to as many cells as that needs.
// - For a spacing or a line height, each cell is a whole line, which the lookup searches.
#ifndef SUMI_TEXT_GRID_H
#define SUMI_TEXT_GRID_H

#include "graph/range.h"
#include "text/hold.h"

enum { GRID_BOX_ROW, GRID_COUNTS_ROW, GRID_BLOCK_ROW, GRID_TOTALS_ROW, GRID_FIRST_CELL };

// In rich text, a list's entry ends with the row of its glyph's record, which has these rows.
enum {
    RECORD_LOOK,   // scale x, scale y, index, 2 * each + turned
    RECORD_CENTRE, // x, y, word, line
    RECORD_COLOR,
    RECORD_INK, // its box, at rest
    RECORD_ROWS,
};

// A grid has at most this many cells for each font.
static inline long long grid_cell_budget(long long glyphs)
{
    return 64 + 24 * glyphs;
}

// A cell this large lists every glyph.
#define WHOLE_BLOCK 16384.0

// A soft edge, even a shadow's, ends within this many of a pixel's longer sides...
#define SOFT_EDGE 0.75
// ...and is followed for at most this many em, so that distant text costs no more than that.
#define WIDEST_SOFT_EDGE 0.5

typedef enum {
    LOOKUP_CELL,  // the point's own
    LOOKUP_WIDEN, // and those round it, when the reach is more than the margin allows
    LOOKUP_LINES,
    LOOKUP_ALL, // one cell lists every glyph
} lookup_kind;

// In a grid whose glyphs the graph slides, each has a second row. The last two serve LOOKUP_LINES:
// along its line and at the `tightest` spacing, no earlier glyph's ink ends after LATEST_END, and
// no later one's starts before EARLIEST_START.
enum { GAPS, LEADS, LATEST_END, EARLIEST_START };

// For LOOKUP_LINES. Lengths are across the lines, without the slide.
typedef struct {
    int first, count, longest; // the last is in glyphs
    double low, high;          // of the first line, with room for the ink of any
    double leads;              // the first line's
    double tightest;           // the least spacing that the second rows hold for
} grid_lines;

typedef struct {
    typeface face;
    unsigned fonts; // a bit for each font of the chain that it draws; each has cells of its own
    lookup_kind lookup;
    glyph_needs needs;
    interval asked;   // what the reach can be
    expr slide;       // as in text_style; NULL if the glyphs stay where they are
    double pixel;     // in em, for small text on the CPU; else 0
    double fringe;    // for a soft edge
    double margin;    // round a glyph's ink, within which it is listed: the reach and the fringe
    double finest;    // the side of a cell, for no reach
    double cell;      // the smallest side that its cells start from
    bool changes;     // it will be filled again, so the graph must take nothing for constant
    bool is_open;     // its reach is live, and has no known limit within what its fonts store
    bool keeps_boxes; // a renderer may visit its glyphs one by one: see loops.h
    bool is_rich;
    double least_scale; // of any glyph: under 1 for ruby and small spans

    glyph_hold *shown, *declared; // by grid_ready and grid_declare

    // For follow.h. The first two are in em, and NULL unless it follows.
    expr reach, soft_edge;
    struct grid_follower *follower;

    struct glyph_boxes *boxes; // if it keeps them; grid_fill brings them up to date

    // For grid_fill.
    table *rows;
    double line_height;
    table_row block, totals; // GRID_BLOCK_ROW and GRID_TOTALS_ROW

    // Set by it.
    text_box box;
    int across, up; // how many cells
    int first_record;
    int slide_offset; // from a glyph's row to its second
    point most_slide; // the largest size of `gaps` and of `leads`
    grid_lines lines;
} glyph_grid;

// Which fonts the glyphs are from, as bits.
unsigned fonts_used(const placed_glyphs *glyphs);
bool grid_draws(const glyph_grid *grid, int font_index);
// The table has the cells of each font that it draws, in the order of the chain.
int grid_font_count(const glyph_grid *grid);
int grid_fonts_before(const glyph_grid *grid, int font_index);
// The most that all its fonts' own fields can reach.
double grid_font_reach(const glyph_grid *grid);
// Whether the graph moves its glyphs, which then have second rows.
bool grid_slides(const glyph_grid *grid);
// How many pixels a soft edge reaches in a flat picture.
double soft_edge_pixels(const place *em);

typedef enum {
    GLYPHS_FIXED,
    GLYPHS_COUNTED, // the graph picks among a known few
    GLYPHS_LIVE,
} glyph_set;

// Decides how `fonts` will be drawn at a place whose unit is the em. Returns those of them whose
// own fields cannot give what the place asks; they need outlines. `slide` is as in text_style, or
// NULL.
unsigned grid_plan(glyph_grid *grid, const place *em, const typeface *face, unsigned fonts,
                   glyph_set set, expr slide);
// Changes a plan to one cell that lists every glyph.
void grid_list_all(glyph_grid *grid);
// Sets the margin and the cells' side for a reach, and the fringe that is set already.
void grid_list_for(glyph_grid *grid, double reach);

// Has the grid's fonts prepare these glyphs, and sets their keys, which last until the next call.
bool grid_ready(const glyph_grid *grid, placed_glyphs *glyphs, sumi_error *error);
// The same for all that an export of live text may show, which is held besides.
bool grid_declare(const glyph_grid *grid, placed_glyphs *glyphs, sumi_error *error);

// Rewrites `rows` from the glyphs that are in the grid's fonts.
bool grid_fill(glyph_grid *grid, const placed_glyph *glyphs, int count, point extent,
               sumi_error *error);

#endif
