#include "text/grid.h"

#include "base/limits.h"
#include "graph/formula.h"
#include "surface/inputs.h"

#include <math.h>

bool grid_draws(const glyph_grid *grid, int font_index)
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

int grid_font_count(const glyph_grid *grid)
{
    return __builtin_popcount(grid->fonts);
}

int grid_fonts_before(const glyph_grid *grid, int font_index)
{
    return __builtin_popcount(grid->fonts & ((1U << font_index) - 1));
}

double grid_font_reach(const glyph_grid *grid)
{
    double reach = INFINITY;
    for (int i = 0; i < grid->face.chain.count; i++)
        if (grid_draws(grid, i))
            reach = fmin(reach, grid->face.chain.fonts[i]->reach);
    return reach;
}

bool grid_slides(const glyph_grid *grid)
{
    return grid->slide && !grid->reach;
}

// Planning

// A lookup that widens has cells for HEADROOM times the usual reach, and at least LEAST_GUESS em.
#define HEADROOM 1.25
#define LEAST_GUESS 0.1

// A reach with no known limit is met at any distance if that is possible, and else as far as fonts
// store.
static double unknown_reach(const glyph_grid *grid, glyph_set set)
{
    double reach = INFINITY;
    for (int i = 0; i < grid->face.chain.count; i++) {
        const font *member = grid->face.chain.fonts[i];
        bool traced = set == GLYPHS_FIXED && member->kind->trace;
        if (grid_draws(grid, i) && !traced && isfinite(member->reach))
            reach = GLYPH_REACH;
    }
    return reach;
}

static interval reach_range(const place *em, bool usual)
{
    range_finder finder = {em->surface->settings.loop, .as_now = usual, .usual_inputs = usual};
    interval asked = range_of(&finder, em->reach).of[0];
    range_finder_free(&finder);
    return asked;
}

static double reach_needed(const glyph_grid *grid, const place *em, interval asked, glyph_set set)
{
    double reach = fmax(fmin(asked.high, unknown_reach(grid, set)), fmax(asked.low, 0));
    return em->everywhere || reach > LIMIT_TEXT_STEP ? INFINITY : reach;
}

static double guess_reach(const place *em)
{
    interval usual = reach_range(em, true);
    double reach = usual.high <= LIMIT_TEXT_STEP ? usual.high : usual.low;
    return fmin(fmax(HEADROOM * reach, LEAST_GUESS), LIMIT_TEXT_STEP);
}

double soft_edge_pixels(const place *em)
{
    return em->soft ? SOFT_EDGE : 0.5;
}

// The size of a pixel in em, if it is known and the text is small; else 0.
static double small_text_pixel(const glyph_grid *grid, const place *em)
{
    if (!em->stretch || em->stretch->rate != RATE_CONSTANT || grid->lookup != LOOKUP_CELL)
        return 0;
    for (int i = 0; i < grid->face.chain.count; i++) {
        const font *member = grid->face.chain.fonts[i];
        if (grid_draws(grid, i) && (member->blurs || member->colored))
            return 0;
    }
    double pixel = em->options->largest_pixel * em->stretch->value;
    return pixel >= 1.0 / 64 && pixel * soft_edge_pixels(em) <= GLYPH_FRINGE ? pixel : 0;
}

// Tables are left out, since some are written after the grid is refreshed.
static bool is_known_in_frame(expr value)
{
    return value->rate <= RATE_UNIFORM && !(value->holds & (HOLDS_DATA | HOLDS_LOOP));
}

// Makes the grid follow, if the backend will know all that it depends on.
static bool plan_following(glyph_grid *grid, const place *em)
{
    view_kind view = em->options->view;
    if (!em->options->knows_frames || view == VIEW_MESH || !em->stretch)
        return false;
    expr reach = settle_inputs(em->surface, view, em->reach);
    expr soft_edge = mul(mul(pixel_span(reach->graph, view), em->stretch), SOFT_EDGE);
    if (!is_known_in_frame(reach) || !is_known_in_frame(soft_edge) ||
        (grid->slide && !is_known_in_frame(grid->slide)))
        return false;
    grid->reach = reach;
    grid->soft_edge = soft_edge;
    return true;
}

static lookup_kind choose_lookup(glyph_grid *grid, const place *em)
{
    bool moves = grid->slide || em->reach->rate > RATE_CONSTANT;
    if (em->everywhere || (isinf(grid->needs.reach) && !grid->is_open))
        return LOOKUP_ALL;
    if (!moves || plan_following(grid, em))
        return LOOKUP_CELL;
    return grid->slide ? LOOKUP_LINES : grid->is_open ? LOOKUP_WIDEN : LOOKUP_CELL;
}

void grid_list_for(glyph_grid *grid, double reach)
{
    grid->margin = grid->fringe + reach;
    grid->cell = grid->finest + reach / 2;
}

void grid_list_all(glyph_grid *grid)
{
    grid->lookup = LOOKUP_ALL;
    grid->cell = WHOLE_BLOCK;
    grid->reach = grid->soft_edge = NULL;
    grid->keeps_boxes = false;
}

unsigned grid_plan(glyph_grid *grid, const place *em, const typeface *face, unsigned fonts,
                   glyph_set set, expr slide)
{
    *grid = (glyph_grid){.face = *face, .fonts = fonts, .least_scale = 1};
    grid->slide = slide && !is_constant(slide, 0) ? slide : NULL;
    grid->shown = hold_create(em->surface);
    grid->declared = set == GLYPHS_LIVE ? hold_create(em->surface) : NULL;
    interval asked = grid->asked = reach_range(em, false);
    double reach = reach_needed(grid, em, asked, set);
    grid->needs = (glyph_needs){reach, em->banded};
    grid->is_open = asked.low < asked.high && asked.low <= LIMIT_TEXT_STEP &&
                    asked.high > fmin(grid_font_reach(grid) + 1e-6, LIMIT_TEXT_STEP);
    grid->lookup = choose_lookup(grid, em);
    grid->keeps_boxes =
        grid->lookup == LOOKUP_CELL && em->options->knows_frames && em->options->largest_pixel > 0;

    // Without textures the table is an array in the code, which must be short.
    grid->finest = em->options->no_textures ? 1 : 0.25;
    grid->pixel = small_text_pixel(grid, em);
    grid->fringe = grid->pixel > 0 ? grid->pixel * soft_edge_pixels(em) : GLYPH_FRINGE;
    bool has_cells = grid->lookup == LOOKUP_CELL || grid->lookup == LOOKUP_WIDEN;
    grid_list_for(grid, !has_cells ? 0 : grid->is_open ? guess_reach(em) : reach);
    if (grid->lookup == LOOKUP_ALL)
        grid_list_all(grid);

    unsigned short_fonts = 0;
    for (int i = 0; i < face->chain.count; i++) {
        const font *member = face->chain.fonts[i];
        if (reach > member->reach + 1e-6)
            short_fonts |= 1U << i;
    }
    return short_fonts & fonts;
}

// Keys

bool grid_ready(const glyph_grid *grid, placed_glyphs *glyphs, sumi_error *error)
{
    return hold_glyphs(grid->shown, &grid->face.chain, grid->fonts, grid->needs, glyphs, error);
}

bool grid_declare(const glyph_grid *grid, placed_glyphs *glyphs, sumi_error *error)
{
    return hold_glyphs(grid->declared, &grid->face.chain, grid->fonts, grid->needs, glyphs, error);
}
