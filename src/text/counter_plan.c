#include "text/counter_plan.h"

#include "graph/formula.h"
#include "text/em.h"
#include "text/follow.h"
#include "text/outlines.h"
#include "text/uses.h"

#include <math.h>
#include <stdlib.h>

enum { DIGITS = 10 };

typedef struct {
    const counter_node *node;
    const text_style *style;
    const place *at;
    counter_plan *plan;
    sumi_error error;

    glyph_grid grid;       // what the pieces start from
    placed_glyphs symbols; // the digits, the inserts, then the laid-out text
    int first_placed;      // of the last of those
    text_box digit_ink;
    placed_glyphs listed; // of the piece that is being gathered
} planner;

// Symbols

// Each glyph's origin is from the pen at the string's start.
static bool add_insert(planner *work, const typeface *face, const char *string, double spacing,
                       insert *out)
{
    code_points text = {0};
    clustered_text alone = {0};
    *out = (insert){.first = work->symbols.count};
    bool ok = (code_points_add(&text, string ? string : "") || fail_memory(&work->error)) &&
              find_clusters(face, &(text_input){text.items, text.count}, &alone, &work->error);
    for (; ok && out->gaps < alone.clusters.count; out->gaps++) {
        clustered_text one = alone;
        one.clusters.items += out->gaps;
        one.clusters.count = 1;
        int first = work->symbols.count;
        ok = place_clusters(face, &one, &work->symbols, &work->error);
        for (int i = first; i < work->symbols.count; i++) {
            placed_glyph *glyph = &work->symbols.items[i];
            *glyph = glyph_moved(*glyph, flow_point(face, out->advance, 0));
            glyph->gaps = out->gaps;
        }
        out->advance += one.clusters.items->advance + spacing;
    }
    out->count = work->symbols.count - out->first;
    clustered_text_free(&alone);
    free(text.items);
    return ok;
}

static bool add_digit(planner *work, int digit, double *advance)
{
    const typeface *face = &work->style->face;
    insert added;
    if (!add_insert(work, face, (char[]){(char)('0' + digit), '\0'}, 0, &added))
        return false;
    *advance = added.advance;
    return added.count == 1 || fail(&work->error, "%s: %s does not draw \"%d\" as one glyph",
                                    work->style->what, face->chain.fonts[0]->name, digit);
}

// Each digit is centred in the width of the widest.
static bool add_digits(planner *work, double *widest)
{
    const typeface *face = &work->style->face;
    double advances[DIGITS] = {0};
    for (int digit = 0; digit < DIGITS; digit++) {
        if (!add_digit(work, digit, &advances[digit]))
            return false;
        if (work->symbols.items[digit].is.font != work->symbols.items[0].is.font)
            return fail(&work->error, "%s: one font must have all ten digits", work->style->what);
        *widest = fmax(*widest, advances[digit]);
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        placed_glyph *glyph = &work->symbols.items[digit];
        *glyph = glyph_moved(*glyph, flow_point(face, (*widest - advances[digit]) / 2, 0));
        work->digit_ink = digit ? box_union(work->digit_ink, glyph->ink) : glyph->ink;
    }
    return true;
}

// Sheets of digits seldom have signs, and the value may never need one. So a missing sign is no
// error, and comes from the default font.
static bool add_sign(planner *work, typeface *face, const char *sign, double spacing, insert *out)
{
    font_chain *chain = &face->chain;
    const font_chain *spare = *sign && !font_chain_has(chain, *sign)
                                  ? font_argument(work->at->surface, (sumi_font){0}, "font")
                                  : NULL;
    if (spare && chain->count < MOST_FALLBACKS)
        chain->fonts[chain->count++] = spare->fonts[0];
    if (!add_insert(work, face, sign, spacing, out))
        return false;
    for (int i = out->first; !face->vertical && i < work->symbols.count; i++) {
        placed_glyph *glyph = &work->symbols.items[i];
        double raise =
            chain->fonts[0]->metrics.middle - chain->fonts[glyph->is.font]->metrics.middle;
        if (glyph->is.font >= work->style->face.chain.count)
            *glyph = glyph_moved(*glyph, (point){0, raise});
    }
    return true;
}

static bool add_inserts(planner *work, typeface *face, double spacing)
{
    const counter_form *form = &work->node->form;
    counter_plan *plan = work->plan;
    bool ok = add_insert(work, face, form->group, spacing, &plan->group);
    for (int i = 0; ok && form->choice && i < COUNT_OF(plan->alternatives); i++)
        ok = form->has_sign
                 ? add_sign(work, face, form->alternatives[i], spacing, &plan->alternatives[i])
                 : add_insert(work, face, form->alternatives[i], spacing, &plan->alternatives[i]);
    return ok;
}

static bool lay_out_form(planner *work, typeface *face)
{
    const counter_form *form = &work->node->form;
    text_input given = {form->text.items, form->text.count, work->node->reserved};
    line_rules rules;
    if (!style_is_fixed(work->style))
        return fail(&work->error,
                    "%s: it cannot wrap while its width, size or spacing changes; use fit",
                    work->style->what);
    if (!style_rules(work->style, &rules, &work->error) || !add_digits(work, &given.pitch) ||
        !add_inserts(work, face, rules.spacing))
        return false;
    work->plan->pitch = given.pitch + rules.spacing;
    work->first_placed = work->symbols.count;

    text_layout layout = {0};
    bool ok = lay_out(work->style, &rules, &given, &layout, &work->error);
    for (int i = 0; ok && i < layout.glyphs.count; i++)
        ok = array_push(&work->symbols, layout.glyphs.items[i]) || fail_memory(&work->error);
    work->plan->extent = layout_extent(work->style, &layout);
    free(layout.glyphs.items);
    layout.glyphs = (placed_glyphs){0};
    work->plan->layout = layout;
    return ok;
}

// Slots and pieces

static bool add_row(planner *work, table_row row)
{
    return array_push(&work->plan->slots->rows, row) || fail_memory(&work->error);
}

static bool add_slot(planner *work, placed_glyph glyph, table_row slot)
{
    glyph.key = work->plan->slots->rows.count;
    return add_row(work, slot) && (array_push(&work->listed, glyph) || fail_memory(&work->error));
}

static bool add_fixed_slot(planner *work, placed_glyph glyph, int rank)
{
    int symbol = work->plan->slots->rows.count;
    return add_row(work, (table_row){{glyph.key}}) &&
           add_slot(work, glyph, (table_row){{symbol, 0, PART_BASE, rank}});
}

static bool add_insert_slots(planner *work, const insert *string, placed_glyph pen, int rank)
{
    for (int i = 0; i < string->count; i++) {
        placed_glyph glyph =
            glyph_moved(work->symbols.items[string->first + i], (point){pen.is.x, pen.is.y});
        glyph.gaps += pen.gaps;
        glyph.leads = pen.leads;
        if (!add_fixed_slot(work, glyph, rank))
            return false;
    }
    return true;
}

// The slot for one of a run's digits, counted from its last.
static bool add_digit_slot(planner *work, const digit_run *run, placed_glyph pen, int digit,
                           int rank)
{
    point start = {pen.is.x, pen.is.y};
    pen.is =
        (cluster_glyph){work->symbols.items[0].is.font, .turned = work->symbols.items[0].is.turned};
    pen.ink = work->digit_ink;
    int power = run->lowest + digit, part = run->part + power / PART_DIGITS;
    return add_slot(work, glyph_moved(pen, start),
                    (table_row){{0, part, pow(10, power % PART_DIGITS), rank}});
}

// How many groups a run has beyond its least, with so many more digits.
static int extra_groups(const digit_run *run, int digits)
{
    return run->grouped ? (digits + (run->least - 1) % GROUP_DIGITS) / GROUP_DIGITS : 0;
}

static placed_glyph pen_before(const planner *work, placed_glyph pen, int digits, int groups)
{
    const counter_plan *plan = work->plan;
    double length = digits * plan->pitch + groups * plan->group.advance;
    pen.gaps -= digits + groups * plan->group.gaps;
    return glyph_moved(pen, flow_point(&work->grid.face, -length, 0));
}

// The slots that a run grows into, before `pen`. What ends a group shows with the digit before it.
static bool add_extra_slots(planner *work, const digit_run *run, placed_glyph pen)
{
    for (int extra = run->most - run->least; extra > 0; extra--) {
        int groups = extra_groups(run, extra), rank = extra - 1;
        if (!add_digit_slot(work, run, pen_before(work, pen, extra, groups), run->least + rank,
                            rank))
            return false;
        if (groups > extra_groups(run, extra - 1) &&
            !add_insert_slots(work, &work->plan->group, pen_before(work, pen, extra - 1, groups),
                              rank))
            return false;
    }
    return true;
}

static piece *open_piece(const planner *work)
{
    return &work->plan->pieces[work->plan->piece_count];
}

static bool start_piece(planner *work, int line, int run)
{
    piece *last = open_piece(work);
    if (work->listed.count > 0) {
        if (++work->plan->piece_count == MOST_PIECES)
            return fail_as(&work->error, SUMI_ERROR_LIMIT, "%s: it has too many lines",
                           work->style->what);
        last->grid = work->grid;
        last->grid.fonts = fonts_used(&work->listed);
        if (work->listed.count == 1)
            grid_list_all(&last->grid);
        sumi_surface *s = work->at->surface;
        if (!grid_open(&last->grid, s, compilation_table(s, work->style->what)) ||
            !grid_show(&last->grid, &work->listed, 0, (point){0}, &work->error))
            return false;
        if (work->plan->kind != ONE_KIND)
            grid_serves(&last->grid, work->plan->stored, work->plan->kind == STORED_KIND);
    }
    *open_piece(work) = (piece){.line = line, .run = run};
    work->listed.count = 0;
    return true;
}

// A choice ends its piece, so that what follows can move by the width of the one that is shown.
static bool add_choice(planner *work, placed_glyph pen, int next_run)
{
    open_piece(work)->has_choice = true;
    for (int i = 0; i < COUNT_OF(work->plan->alternatives); i++)
        if (!add_insert_slots(work, &work->plan->alternatives[i], pen, ALTERNATIVE + i))
            return false;
    return start_piece(work, pen.line, next_run);
}

// A sign lies where the first digit would, and the digits move on to make room for it.
static bool start_run(planner *work, int index, placed_glyph pen)
{
    const counter_form *form = &work->node->form;
    const digit_run *run = &form->runs[index];
    bool ok = index == 0 && form->has_sign
                  ? add_choice(work, pen, index)
                  : run->most == run->least || start_piece(work, pen.line, index);
    return ok && add_extra_slots(work, run, pen);
}

static bool add_reserved_digit(planner *work, placed_glyph pen)
{
    const counter_form *form = &work->node->form;
    int index = form->run_count - 1;
    while (form->runs[index].source > pen.source)
        index--;
    const digit_run *run = &form->runs[index];
    int digit = run->least - 1;
    for (int i = run->source; i < pen.source; i++)
        digit -= work->node->reserved[i];
    return (pen.source > run->source || start_run(work, index, pen)) &&
           add_digit_slot(work, run, pen, digit, ALWAYS);
}

static bool add_placed(planner *work, placed_glyph glyph)
{
    if (glyph.line != open_piece(work)->line && !start_piece(work, glyph.line, NO_RUN))
        return false;
    open_piece(work)->line_length = glyph.line_length;
    open_piece(work)->line_gaps = glyph.line_gaps;
    if (glyph.is.font != NO_FONT)
        return add_fixed_slot(work, glyph, ALWAYS);
    uint32_t c = work->node->form.text.items[glyph.source];
    if (c == '0')
        return add_reserved_digit(work, glyph);
    return c != (uint32_t)*CHOICE_ROOM || add_choice(work, glyph, NO_RUN);
}

static bool gather_pieces(planner *work)
{
    bool ok = start_piece(work, 0, NO_RUN);
    for (int digit = 0; ok && digit < DIGITS; digit++) {
        const placed_glyph *glyph = &work->symbols.items[digit];
        ok = add_row(work, (table_row){{glyph->key, glyph->is.x, glyph->is.y}});
    }
    for (int i = work->first_placed; ok && i < work->symbols.count; i++)
        ok = add_placed(work, work->symbols.items[i]);
    return ok && start_piece(work, 0, NO_RUN);
}

// Plans

static bool choose_fonts(planner *work, unsigned short_fonts, const place *em)
{
    counter_plan *plan = work->plan;
    if (plan->kind == TRACED_KIND)
        return plan_traced_kind(&work->grid, em);
    if (short_fonts || !plan_stored_kind(&work->grid, GLYPHS_COUNTED, em, &plan->stored))
        return outline_fonts(&work->grid, short_fonts, em);
    plan->kind = STORED_KIND;
    place within = within_stored(plan->stored, em);
    return outline_fonts(&work->grid, 0, &within);
}

static bool make_plan(planner *work)
{
    typeface face = work->style->face;
    if (!lay_out_form(work, &face))
        return false;
    // What `fit` makes of the size changes with the digits. A table's row stands in for that, as a
    // value of which nothing is known.
    expr any_extent =
        swizzle(fetch_row(work->plan->slots, work->style->size->graph->zeros[1]), "xy");
    place em = place_in_em(work->at, style_scale(work->style, any_extent));
    unsigned short_fonts = grid_plan(&work->grid, &em, &face, fonts_used(&work->symbols),
                                     GLYPHS_COUNTED, work->style->slide);
    return choose_fonts(work, short_fonts, &em) &&
           grid_ready(&work->grid, &work->symbols, &work->error) && gather_pieces(work);
}

// `twin_of` is NULL, or the plan of the stored kind. NULL if the surface has failed.
static counter_plan *new_plan(const counter_node *node, const text_style *style, const place *at,
                              const counter_plan *twin_of)
{
    sumi_surface *s = at->surface;
    planner work = {node, style, at, compilation_alloc(s, sizeof *work.plan)};
    if (!work.plan)
        return NULL;
    if (twin_of)
        *work.plan = (counter_plan){.kind = TRACED_KIND, .stored = twin_of->stored};
    work.plan->slots = compilation_table(s, "digits");
    bool ok = work.plan->slots && make_plan(&work);
    free(work.symbols.items);
    free(work.listed.items);
    if (!ok && !surface_failed(s))
        compile_fail_with(at, &work.error);
    return ok ? work.plan : NULL;
}

const counter_plan *counter_plan_for(const shape *self, const text_style *style, const place *at)
{
    text_use use = use_of(style, at);
    counter_plan *plan = use_find(self, at, &use);
    if (plan)
        return plan;
    plan = new_plan(self->data, style, at, NULL);
    if (plan && plan->kind == STORED_KIND)
        plan->traced = new_plan(self->data, style, at, plan);
    return plan && !surface_failed(at->surface) && use_keep(self, at, use, plan) ? plan : NULL;
}
