// Writes a text's style and its units as the numbers that docs/live-text-data.md lists.
#include "text/live.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "text/block.h"
#include "text/items.h"
#include "text/units.h"

#include <math.h>
#include <stdlib.h>

enum { UNDERLINE_BIT = 1, STRIKE_BIT = 2, EMPHASIS_BIT = 4 };

typedef struct {
    text_block *block;
    const glyph_grid *grid; // one of its two
    unit_set set;           // borrowed from the cache, but for its glyphs
    live_data *out;
    bool failed; // for want of memory
    sumi_error *error;
} describer;

static int32_t length_of(double em)
{
    return (int32_t)lround(fmax(fmin(em * LIVE_EM, INT32_MAX), INT32_MIN));
}

// One that is too long to write is no limit.
static int32_t limit_of(double em)
{
    return em * LIVE_EM < INT32_MAX ? length_of(fmax(em, 0)) : -1;
}

static void put_numbers(describer *work, const int32_t *numbers, int count)
{
    for (int i = 0; i < count; i++)
        work->failed = work->failed || !array_push(work->out, numbers[i]);
}

#define put(work, ...) \
    put_numbers(work, (int32_t[]){__VA_ARGS__}, COUNT_OF(((int32_t[]){__VA_ARGS__})))

static void put_string(describer *work, const char *text)
{
    code_points codes = {0};
    work->failed = work->failed || !code_points_add(&codes, text);
    put(work, codes.count);
    for (int i = 0; i < codes.count; i++)
        put(work, (int32_t)codes.items[i]);
    free(codes.items);
}

// The most rows that a string without tags can need. A box spans up to three cells more than its
// size gives: cells shrink to fit the grid, and it may straddle one at each end.
static double most_plain_rows(const describer *work)
{
    const glyph_grid *grid = work->grid;
    double most_entries = 0;
    int most_glyphs = 0, length = work->block->source->string.max_length;
    for (int i = 0; i < work->set.units.count; i++) {
        const live_unit *each = &work->set.units.items[i];
        double entries = 0;
        for (int k = 0; k < each->glyph_count; k++) {
            text_box box =
                box_grown(work->set.glyphs.items[each->first_glyph + k].ink, grid->margin);
            entries += (floor((box.right - box.left) / grid->cell) + 3) *
                           (floor((box.top - box.bottom) / grid->cell) + 3) +
                       RECORD_ROWS * grid->is_rich;
        }
        most_entries = fmax(most_entries, entries);
        most_glyphs = each->glyph_count > most_glyphs ? each->glyph_count : most_glyphs;
    }
    double cells = (double)grid_cell_budget((long long)most_glyphs * length);
    return GRID_FIRST_CELL + grid_font_count(grid) * cells + most_entries * length;
}

static void put_header(describer *work, int capacity)
{
    const text_block *block = work->block;
    const text_style *style = &block->style;
    const line_rules *rules = &block->rules;
    const glyph_grid *grid = work->grid;
    put(work, capacity, block->source->string.max_length, grid_font_count(grid),
        style->face.vertical, style->align == SUMI_ALIGN_JUSTIFY, style->max_lines, style->trim,
        style->face.vertical ? style->upright : 0, ink_fitting_of(style), style->tags,
        grid->is_rich, style->each, work->set.first_mark, work->set.soft_class);
    put(work, limit_of(rules->wrap), limit_of(rules->room), limit_of(grid->cell));
    double lengths[] = {rules->smallest, rules->spacing,    rules->line_height, rules->align,
                        rules->lift,     rules->first_line, rules->top,         rules->depth,
                        rules->middle,   grid->margin,      style->reach};
    for (int i = 0; i < COUNT_OF(lengths); i++)
        put(work, length_of(lengths[i]));
    put_string(work, ellipsis_of(style));
}

static bool put_breaks(describer *work)
{
    const text_block *block = work->block;
    int classes = work->set.classes.count;
    put(work, classes);
    for (int before = 0; before < classes; before++) {
        put(work, classes);
        for (int after = 0, bits = 0; after < classes; after++) {
            if (isfinite(block->rules.wrap) &&
                !breaks_between(&work->set.classes, &block->style.face, before, after, &bits,
                                work->error))
                return false;
            put(work, bits);
        }
    }
    return true;
}

static void put_units(describer *work)
{
    const unit_set *set = &work->set;
    put(work, set->glyphs.count);
    for (const placed_glyph *glyph = set->glyphs.items; glyph != array_end(&set->glyphs); glyph++)
        put(work, grid_fonts_before(work->grid, glyph->is.font), glyph->key, glyph->is.turned,
            length_of(glyph->is.x), length_of(glyph->is.y), length_of(glyph->ink.left),
            length_of(glyph->ink.bottom), length_of(glyph->ink.right), length_of(glyph->ink.top));
    put(work, set->units.count);
    for (const live_unit *unit = set->units.items; unit != array_end(&set->units); unit++)
        put(work, unit->parent, (int32_t)unit->text[unit->length - 1], length_of(unit->advance),
            unit->break_class, (int32_t)unit->traits, unit->characters, unit->first_glyph,
            unit->glyph_count);
    put(work, set->pairs.count);
    for (const unit_pair *pair = set->pairs.items; pair != array_end(&set->pairs); pair++)
        put(work, pair->before, pair->after, length_of(pair->kerning));
    put(work, set->compositions.count);
    for (int i = 0; i < set->compositions.count; i++) {
        composition each = set->compositions.items[i];
        put(work, (int32_t)each.base, (int32_t)each.mark, (int32_t)each.whole);
    }
}

static void put_styles(describer *work)
{
    const text_style *style = &work->block->style;
    put(work, style->span_count);
    for (int i = 0; i < style->span_count; i++) {
        const span_style *span = &style->spans[i];
        put_string(work, span->name);
        put(work, span->color != NULL, span->each, face_number(style, i),
            span->icon == NO_GLYPH ? NO_UNIT : work->set.first_icon + span->icon,
            UNDERLINE_BIT * span->underline | STRIKE_BIT * span->strike |
                EMPHASIS_BIT * span->emphasis,
            length_of(span->scale), length_of(span->rise));
    }
    put(work, style->each_count);
    for (int i = 0; i < style->each_count; i++) {
        sway most = work->block->sways[i];
        put(work, length_of(most.move_x), length_of(most.move_y), length_of(most.stretch),
            length_of(most.turn));
    }
}

// Declaring glyphs writes their keys in this grid into them, so they are copied.
static bool take_units(describer *work, unit_cache *cache)
{
    const text_block *block = work->block;
    const unit_set *found =
        find_units(cache, &block->style, &block->rules, block->source, work->error);
    if (!found)
        return false;
    work->set = *found;
    work->set.glyphs = (placed_glyphs){0};
    for (int i = 0; i < found->glyphs.count; i++)
        if (!array_push(&work->set.glyphs, found->glyphs.items[i]))
            return fail_memory(work->error);
    return grid_declare(work->grid, &work->set.glyphs, work->error);
}

static bool describe(describer *work, unit_cache *cache)
{
    text_block *block = work->block;
    const parameter *source = block->source;
    int length = 0;
    for (const char *rest = source->text; *rest;)
        length += utf8_next(&rest) != '\r';
    if (length > source->string.max_length)
        return fail(work->error, "its text has %d characters, but max_length is %d", length,
                    source->string.max_length);
    if (!take_units(work, cache))
        return false;
    double capacity = most_plain_rows(work);
    if (capacity > LIMIT_TEXT_ROWS)
        return fail_as(work->error, SUMI_ERROR_LIMIT,
                       "a max_length of %d is more than one block of text can hold",
                       source->string.max_length);
    put_header(work, (int)capacity);
    if (!put_breaks(work))
        return false;
    put_units(work);
    put_styles(work);
    return !work->failed || fail_memory(work->error);
}

const parameter *live_source(const table *rows)
{
    const text_block *block = rows->layout;
    return block ? block->source : NULL;
}

bool layout_follows_numbers(const table *rows)
{
    const text_block *block = rows->layout;
    return block && !style_is_fixed(&block->style);
}

bool live_describe(const table *rows, unit_cache *cache, live_data *out, sumi_error *error)
{
    if (!live_source(rows))
        return fail(error, "the table \"%s\" shows no text parameter", rows->name);
    if (!block_refresh(rows->layout, error))
        return false;
    text_block *block = rows->layout;
    describer work = {block, rows == block->traced.rows ? &block->traced : &block->grid, .out = out,
                      .error = error};
    unit_cache own = {0};
    bool ok = describe(&work, cache ? cache : &own);
    unit_cache_free(&own);
    free(work.set.glyphs.items);
    return ok || block_blame(work.block, error);
}
