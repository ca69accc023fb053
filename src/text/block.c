#include "text/block.h"

#include "base/utf8.h"
#include "graph/formula.h"
#include "text/both_kinds.h"
#include "text/em.h"
#include "text/follow.h"
#include "text/lookup.h"
#include "text/outlines.h"
#include "text/pose.h"
#include "text/rich.h"
#include "text/storage.h"
#include "text/unicode.h"

#include <math.h>
#include <stdlib.h>

bool block_layout(const text_block *block, const line_rules *rules, text_layout *out,
                  sumi_error *error)
{
    code_points text = {0};
    bool ok = code_points_add(&text, block->source ? block->source->text : block->string)
                  ? lay_out(&block->style, rules, &(text_input){text.items, text.count}, out, error)
                  : fail_memory(error);
    free(text.items);
    return ok;
}

bool block_blame(const text_block *block, sumi_error *error)
{
    if (block->source)
        fail_wrap(error, error, "parameter \"%s\"", block->source->name);
    return fail_in_script(error, block->where.file, block->where.line);
}

static bool fill_grid(glyph_grid *grid, const line_rules *rules, text_layout *layout,
                      sumi_error *error)
{
    text_box box = layout->box;
    grid->block = (table_row){{box.left, box.bottom, box.right, box.top}};
    grid->totals = (table_row){{layout->lines, layout->characters, layout->scale}};
    return grid_ready(grid, &layout->glyphs, error) &&
           grid_show(grid, &layout->glyphs, rules->line_height,
                     (point){layout->longest, layout->depth}, error);
}

// Wrapping limits only the lines' length, so a block that is not fitted may pass its other side.
static bool note_overflow(const text_block *block, const text_layout *layout, sumi_error *error)
{
    const text_style *style = &block->style;
    expr room = style->face.vertical ? style->width : style->height;
    double most = 0, size = 0;
    if (!style->wrap || !room || style->fitting != SUMI_FITTING_NONE || layout->lines < 2 ||
        !present_value(style, room, "", &most, NULL) ||
        !present_value(style, style->size, "", &size, NULL) ||
        !(layout->depth > most / size + WRAP_SLACK))
        return true;
    sumi_error note;
    fail(&note, "the wrapped text passes its %s; fit = \"wrap\" shrinks it, and max_lines cuts it",
         style->face.vertical ? "width" : "height");
    block_blame(block, &note);
    return surface_keep_note(block->surface, note.message, error);
}

static bool fill(text_block *block, text_layout *layout, sumi_error *error)
{
    if (!note_overflow(block, layout, error))
        return false;
    if (block->style.each_count > 0)
        leave_room(&layout->glyphs, block->sways, block->style.reach);
    return fill_grid(&block->grid, &block->rules, layout, error) &&
           (!block->traced.fonts || fill_grid(&block->traced, &block->rules, layout, error));
}

static bool same_rules(const line_rules *a, const line_rules *b)
{
    return a->wrap == b->wrap && a->room == b->room && a->smallest == b->smallest &&
           a->spacing == b->spacing && a->line_height == b->line_height;
}

// A reach that comes from parameters was not known when the block was built.
static bool check_reach(const text_block *block, sumi_error *error)
{
    double reach = 0;
    if (block->traced.fonts || isinf(grid_font_reach(&block->grid)) ||
        !present_value(&block->style, block->reach, "", &reach, NULL) ||
        !(reach > block->grid.needs.reach + 1e-6))
        return true;
    return fail(error,
                "a stroke, glow or growth reaches %.3g em, but one that follows a parameter can "
                "reach only %.3g from text that changes",
                reach, block->grid.needs.reach);
}

bool block_refresh(text_block *block, sumi_error *error)
{
    line_rules rules;
    if (!style_rules(&block->style, &rules, error) || !check_reach(block, error))
        return block_blame(block, error);
    unsigned version = block->source ? block->source->version : 0;
    if (block->current && block->version == version && same_rules(&block->rules, &rules))
        return true;

    text_layout layout = {0};
    block->version = version;
    block->rules = rules;
    block->current = block_layout(block, &rules, &layout, error) && fill(block, &layout, error);
    free(layout.glyphs.items);
    return block->current || block_blame(block, error);
}

static bool refresh_attached(void *block, sumi_error *error)
{
    return block_refresh(block, error);
}

static const attachment_kind CHANGING_BLOCK = {.refresh = refresh_attached};

text_block *first_changing_block(const compilation *compiled)
{
    return compilation_attached(compiled, &CHANGING_BLOCK);
}

// Letters that join overlap a little, and a stroke must go round them as one.
static unsigned fonts_that_join(const text_block *block)
{
    bool joins = false;
    for (const char *rest = block->string; *rest && !joins;)
        joins = complex_script(utf8_next(&rest)) != NULL;
    unsigned fonts = 0;
    for (int i = 0; joins && i < block->grid.face.chain.count; i++)
        fonts |= (block->grid.face.chain.fonts[i]->kind->trace != NULL) << i;
    return fonts & block->grid.fonts;
}

static void declare_characters(const text_block *block, const place *em)
{
    const parameter *source = block->source;
    storage_declare(&block->grid, source ? source->initial_text : block->string, em);
    if (source)
        storage_declare(&block->grid, source->string.chars, em);
}

static glyph_set set_of(const text_block *block)
{
    return block->source ? GLYPHS_LIVE : GLYPHS_FIXED;
}

static bool plan_twin(text_block *block, const table *like, const place *em)
{
    glyph_grid *twin = &block->traced;
    grid_plan(twin, em, &block->style.face, block->grid.fonts, set_of(block), block->style.slide);
    twin->changes = block->grid.changes;
    twin->is_rich = block->grid.is_rich;
    if (!plan_traced_kind(twin, em) ||
        !grid_open(twin, em->surface, compilation_table(em->surface, like->name)))
        return false;
    twin->rows->layout = like->layout;
    grid_serves(twin, block->stored, false);
    return true;
}

static bool may_change(const text_block *block)
{
    return block->source || !style_is_fixed(&block->style);
}

// Of the smallest glyph that the block may show.
static double least_scale(const text_block *block, const text_layout *layout)
{
    double least = block->source ? least_glyph_scale(&block->style) : 1;
    for (int i = 0; i < layout->glyphs.count; i++) {
        const placed_glyph *glyph = &layout->glyphs.items[i];
        if (glyph->is.font != block->style.marks_font)
            least = fmin(least, fmax(glyph->look.scale.x, glyph->look.scale.y));
    }
    return least;
}

// A stroke is as wide round a small glyph as round the rest, so it reaches further in that glyph's
// own em. Adds to `short_fonts` those that must become outlines for that. A reach with no known
// limit is usually short, and keeps its stored fields.
static unsigned reach_further(text_block *block, unsigned short_fonts)
{
    glyph_grid *grid = &block->grid;
    double needed = grid->needs.reach / grid->least_scale;
    block->traced.needs.reach /= grid->least_scale;
    grid->needs.reach = needed;
    for (int i = 0; i < grid->face.chain.count; i++) {
        const font *member = grid->face.chain.fonts[i];
        if (!grid_draws(grid, i) || short_fonts >> i & 1 || needed <= member->reach + 1e-6)
            continue;
        if (member->kind->trace && !grid->is_open)
            short_fonts |= 1U << i;
        else
            grid->needs.reach = fmin(grid->needs.reach, member->reach);
    }
    return short_fonts;
}

static expr block_scale(const text_block *block, const text_style *style)
{
    return named(mul(style_scale(style, block->extent), block->shrink), "em");
}

// Sets what the graph needs to know of the whole block.
static void describe_extent(text_block *block, table *rows, const text_layout *layout)
{
    const text_style *style = &block->style;
    graph *g = style->size->graph;
    if (!may_change(block)) {
        block->extent = layout_extent(style, layout);
        block->growth = layout_growth(style, layout);
        block->shrink = constant(g, layout->scale);
        return;
    }
    block->extent = swizzle(fetch_row(rows, constant(g, GRID_COUNTS_ROW)), "zw");
    block->growth = g->zeros[2];
    block->shrink = constant(g, 1);
    // The clamp changes no value, but lets range analysis bound a reach in em.
    if (style->fitting == SUMI_FITTING_WRAP)
        block->shrink = clamp(z_of(fetch_row(rows, constant(g, GRID_TOTALS_ROW))),
                              saturate(divide(style->min_size, style->size)), 1);
}

// Settles which glyphs go into the grid, and in which fonts.
static bool plan(text_block *block, const place *at, table *rows, const text_layout *layout)
{
    const text_style *style = &block->style;
    bool changes = may_change(block), slides = !is_constant(style->slide, 0);
    rows->layout = changes ? block : NULL;
    describe_extent(block, rows, layout);

    place em = place_in_em(at, block_scale(block, style));
    unsigned fonts =
        block->source ? (1U << style->face.chain.count) - 1 : fonts_used(&layout->glyphs);
    unsigned short_fonts =
        grid_plan(&block->grid, &em, &style->face, fonts, set_of(block), style->slide);
    block->reach = em.reach;
    block->grid.changes = changes;
    block->grid.is_rich = style_is_rich(style);
    if (block->grid.is_rich)
        block->grid.least_scale = least_scale(block, layout);
    bool is_far = em.everywhere || em.reach->rate == RATE_CONSTANT;
    bool is_still = !changes && !slides && !block->grid.is_rich;
    unsigned joined = at->banded && is_still ? fonts_that_join(block) : 0;
    if (short_fonts && block->source)
        storage_need_outlines(&em);
    else if (joined || (short_fonts && is_still && is_far))
        block->outlines = outline_block(&block->grid, short_fonts | joined, &layout->glyphs, &em);
    else if (plan_stored_kind(&block->grid, set_of(block), &em, &block->stored) &&
             plan_twin(block, rows, &em)) {
        short_fonts = 0;
        em = within_stored(block->stored, &em);
    }
    if (block->grid.is_rich)
        short_fonts = reach_further(block, short_fonts);
    declare_characters(block, &em);
    if (surface_failed(at->surface) ||
        !outline_fonts(&block->grid, short_fonts & block->grid.fonts, &em) ||
        !grid_open(&block->grid, at->surface, rows))
        return false;
    if (block->traced.fonts)
        grid_serves(&block->grid, block->stored, true);
    return true;
}

bool block_build(text_block *block, const place *at)
{
    sumi_surface *s = at->surface;
    table *rows = compilation_table(s, block->source ? block->source->name : "text");
    text_layout layout = {0};
    sumi_error error;
    block->surface = s;
    block->where = at->where;
    block->sways = find_sways(s, &block->style);
    // A parameter's string is laid out by the refresh, which every frame and export starts with.
    // Its grids are attached after it, and so refreshed after it.
    bool ok = rows && block->sways &&
              (!may_change(block) || compilation_attach(s, &CHANGING_BLOCK, block)) &&
              style_rules(&block->style, &block->rules, &error) &&
              (block->source || block_layout(block, &block->rules, &layout, &error)) &&
              plan(block, at, rows, &layout) && fill(block, &layout, &error);
    free(layout.glyphs.items);
    if (!ok && !surface_failed(s))
        compile_fail_with(at, &error);
    return ok;
}

// `needed` is as in a grid_lookup.
static field one_kind_field(const text_block *block, const text_style *style,
                            const glyph_grid *grid, expr needed, const place *em)
{
    rich_text rich = {grid, style, block->sways};
    return grid_field(&(grid_lookup){grid, needed, .rich = grid->is_rich ? &rich : NULL}, em);
}

static field both_kinds_field(const text_block *block, const text_style *style, const place *em)
{
    place within = within_stored(block->stored, em);
    expr is_stored = stored_kind_serves(block->stored, em);
    field stored = one_kind_field(block, style, &block->grid, is_stored, &within);
    field traced = one_kind_field(block, style, &block->traced, sub(1, is_stored), em);
    return either_kind(is_stored, &stored, &traced);
}

static expr header_value(const glyph_grid *grid, graph *g, int row, table_row now)
{
    if (grid->changes)
        return fetch_row(grid->rows, constant(g, row));
    return constant_vector(g, 4, (double[]){now.v[0], now.v[1], now.v[2], now.v[3]});
}

text_totals block_totals(const text_block *block, const text_style *style)
{
    graph *g = style->size->graph;
    expr box = header_value(&block->grid, g, GRID_BLOCK_ROW, block->grid.block);
    expr counts = header_value(&block->grid, g, GRID_TOTALS_ROW, block->grid.totals);
    return (text_totals){scaled_box(style, box, block->growth, block_scale(block, style)),
                         swizzle(counts, "xy")};
}

field block_field(const text_block *block, const text_style *style, const place *at)
{
    expr scale = block_scale(block, style);
    place em = place_in_em(at, scale);
    field text = block->traced.fonts ? both_kinds_field(block, style, &em)
                                     : one_kind_field(block, style, &block->grid, NULL, &em);
    if (block->outlines) {
        field traced = figure_field(block->outlines, &em, NULL);
        text = block->grid.fonts ? join_fields(&em, text, traced) : traced;
    }
    return field_from_em(text, scale);
}
