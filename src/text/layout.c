#include "text/layout.h"

#include "text/lines.h"
#include "text/marks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// In em of a character. Places are across the line: an underline's from the baseline, and the
// others' from the character's centre.
#define BAR_THICKNESS (1.0 / 16)
#define DOT_DIAMETER (3.0 / 16)
#define UNDERLINE_PLACE (-1.0 / 8)
#define SIDELINE_PLACE (9.0 / 16) // a column's underline
#define RUBY_PLACE (0.5 + RUBY_SCALE / 2)

line_rules aligned_rules(const typeface *face, sumi_align align, sumi_valign valign)
{
    static const double LEFT_OF_ORIGIN[] = {[SUMI_ALIGN_LEFT] = 0,
                                            [SUMI_ALIGN_CENTER] = 0.5,
                                            [SUMI_ALIGN_RIGHT] = 1,
                                            [SUMI_ALIGN_JUSTIFY] = 0.5};
    static const double ABOVE_ORIGIN[] = {[SUMI_VALIGN_TOP] = 0,
                                          [SUMI_VALIGN_BASELINE] = 0,
                                          [SUMI_VALIGN_MIDDLE] = 0.5,
                                          [SUMI_VALIGN_BOTTOM] = 1};
    double left = LEFT_OF_ORIGIN[align], above = ABOVE_ORIGIN[valign];
    if (face->vertical)
        return (line_rules){.wrap = INFINITY,
                            .room = INFINITY,
                            .smallest = 1,
                            .align = above,
                            .first_line = 0.5 - left,
                            .lift = 1 - left,
                            .top = 0.5,
                            .depth = 1};

    font_metrics metrics = face->chain.fonts[0]->metrics;
    double at_origin[] = {[SUMI_VALIGN_TOP] = metrics.ascender,
                          [SUMI_VALIGN_BASELINE] = 0,
                          [SUMI_VALIGN_MIDDLE] = metrics.middle,
                          [SUMI_VALIGN_BOTTOM] = metrics.descender};
    return (line_rules){.wrap = INFINITY,
                        .room = INFINITY,
                        .smallest = 1,
                        .align = left,
                        .first_line = -at_origin[valign],
                        .lift = above,
                        .top = metrics.ascender,
                        .middle = metrics.middle,
                        .depth = metrics.ascender - metrics.descender};
}

text_box box_union(text_box a, text_box b)
{
    return (text_box){fmin(a.left, b.left), fmin(a.bottom, b.bottom), fmax(a.right, b.right),
                      fmax(a.top, b.top)};
}

text_box box_grown(text_box box, double margin)
{
    return (text_box){box.left - margin, box.bottom - margin, box.right + margin, box.top + margin};
}

placed_glyph glyph_moved(placed_glyph glyph, point by)
{
    glyph.is.x += by.x;
    glyph.is.y += by.y;
    glyph.look.centre.x += by.x;
    glyph.look.centre.y += by.y;
    text_box ink = glyph.ink;
    glyph.ink = (text_box){ink.left + by.x, ink.bottom + by.y, ink.right + by.x, ink.top + by.y};
    return glyph;
}

point flow_point(const typeface *face, double along, double across)
{
    return face->vertical ? (point){across, -along} : (point){along, across};
}

// Glyphs

static text_box ink_box(const cluster_glyph *glyph, const glyph_metrics *m, point scale)
{
    double x = glyph->x, y = glyph->y;
    text_box own = {m->left * scale.x, m->bottom * scale.y, m->right * scale.x, m->top * scale.y};
    if (glyph->turned)
        return (text_box){x + own.bottom, y - own.right, x + own.top, y - own.left};
    return (text_box){x + own.left, y + own.bottom, x + own.right, y + own.top};
}

// Adds glyphs from a point. `pen` gives their scale and all else that they share.
static bool place_glyphs(const typeface *face, const cluster_glyph *glyphs, int count, point at,
                         const placed_glyph *pen, placed_glyphs *out, sumi_error *error)
{
    if (!array_reserve(out, out->count + count))
        return fail_memory(error);
    point scale = pen->look.scale;
    for (int i = 0; i < count; i++) {
        placed_glyph *placed = &out->items[out->count];
        *placed = *pen;
        placed->is = glyphs[i];
        placed->is.x = at.x + glyphs[i].x * scale.x;
        placed->is.y = at.y + glyphs[i].y * scale.y;
        if (placed->is.font != NO_FONT) {
            font *owner = face->chain.fonts[placed->is.font];
            glyph_metrics metrics;
            if (!owner->kind->measure(owner, placed->is.glyph, &metrics, error))
                return false;
            if (metrics.right <= metrics.left)
                continue;
            placed->ink = ink_box(&placed->is, &metrics, scale);
        }
        out->count++;
    }
    return true;
}

bool place_clusters(const typeface *face, const clustered_text *text, placed_glyphs *out,
                    sumi_error *error)
{
    double along = 0;
    for (int i = 0; i < text->clusters.count; i++) {
        const cluster *next = &text->clusters.items[i];
        point at = flow_point(face, along, 0);
        placed_glyph pen = {.look.scale = {1, 1}};
        if (next->glyph_count > 0 && !place_glyphs(face, text->glyphs.items + next->first_glyph,
                                                   next->glyph_count, at, &pen, out, error))
            return false;
        along += next->advance;
    }
    return true;
}

// Lines

// A place in a line, as it is seen. Reordering keeps each gap between the two items that made it.
typedef struct {
    text_item *item;
    const text_item *joint; // whose gap comes before it
} slot;

typedef ARRAY(slot) slots;

typedef struct {
    const text_style *style;
    const line_rules *rules;
    itemized_text text;
    broken_text broken;
    text_layout *out;
    sumi_error *error;

    slots line, reading;
    double across;    // of the line in hand
    placed_glyph pen; // all that the next glyphs share
} placer;

static bool add_slots(slots *row, const text_items *from, int first, int count)
{
    if (!array_reserve(row, row->count + count))
        return false;
    for (int i = first; i < first + count; i++)
        row->items[row->count++] = (slot){&from->items[i], &from->items[i]};
    return true;
}

static void reverse(slot *first, slot *last)
{
    for (slot *a = first, *b = last; a < b; a++, b--) {
        text_item *kept = a->item;
        a->item = b->item;
        b->item = kept;
    }
    for (slot *a = first + 1, *b = last; a < b; a++, b--) {
        const text_item *kept = a->joint;
        a->joint = b->joint;
        b->joint = kept;
    }
}

// Unicode's rule L2: from the highest level down to 1, reverse each stretch at or above it.
static void reorder(slot *line, int count)
{
    int highest = 0;
    for (int i = 0; i < count; i++)
        highest = line[i].item->is.level > highest ? line[i].item->is.level : highest;
    for (int level = highest; level > 0; level--)
        for (int first = 0, end; first < count; first = end + 1) {
            end = first;
            while (end < count && line[end].item->is.level >= level)
                end++;
            if (end > first)
                reverse(&line[first], &line[end - 1]);
        }
}

// All of a right-to-left paragraph is above level 0.
static bool runs_backward(const text_items *all, int within)
{
    for (int step = -1; step <= 1; step += 2)
        for (int i = within; i >= 0 && i < all->count && !all->items[i].is.newline; i += step)
            if (all->items[i].is.level == 0)
                return false;
    return true;
}

static const text_span *span_of(const placer *work, const text_item *item)
{
    return &work->text.tagged.spans.items[item->span];
}

// Gives the pen what all that is drawn for an item shares.
static void take_look(placer *work, const text_item *item)
{
    const text_span *span = span_of(work, item);
    glyph_look *look = &work->pen.look;
    work->pen.source = item->is.source;
    look->index = item->is.character;
    look->word = item->word;
    look->each = span->each;
    look->centre = flow_point(&work->style->face, item->pen + item->is.advance / 2,
                              work->across + span->rise + work->rules->middle * item->scale);
    memcpy(look->color, span->color, sizeof span->color);
}

// `across` is from the line.
static bool put_item(placer *work, const text_item *item, double across)
{
    point at = flow_point(&work->style->face, item->pen, work->across + across + item->shift);
    work->pen.look.scale = (point){item->scale * item->squeeze, item->scale};
    return item->is.glyph_count == 0 ||
           place_glyphs(&work->style->face, work->text.shaped.glyphs.items + item->is.first_glyph,
                        item->is.glyph_count, at, &work->pen, &work->out->glyphs, work->error);
}

// The middle and the size are each along and across, the first from the item's pen and baseline.
static bool put_mark(placer *work, const text_item *item, int mark, point middle, point size)
{
    const typeface *face = &work->style->face;
    point at =
        flow_point(face, item->pen + middle.x, work->across + span_of(work, item)->rise + middle.y);
    work->pen.look.scale = face->vertical ? (point){size.y, size.x} : size;
    return place_glyphs(face, &(cluster_glyph){work->style->marks_font, mark}, 1, at, &work->pen,
                        &work->out->glyphs, work->error);
}

// Where the next item has the same bar, this one reaches to it. Its ends overlap its neighbours',
// which hides the seams.
static bool put_bar(placer *work, const text_item *item, const text_item *next, double across)
{
    double length = next ? fmax(next->pen - item->pen, 0) : item->is.advance;
    double thickness = BAR_THICKNESS * item->scale;
    return put_mark(work, item, MARK_BAR, (point){length / 2, across * item->scale},
                    (point){length + thickness, thickness});
}

static bool put_marks(placer *work, const text_item *item, const text_item *next)
{
    const text_span *span = span_of(work, item), *after = next ? span_of(work, next) : NULL;
    double middle = work->rules->middle, dot = DOT_DIAMETER * item->scale;
    double underline = work->style->face.vertical ? SIDELINE_PLACE : UNDERLINE_PLACE;
    double over = (middle + RUBY_PLACE + (span->reading > 0 ? RUBY_SCALE : 0)) * item->scale;
    return (!span->underline ||
            put_bar(work, item, after && after->underline ? next : NULL, underline)) &&
           (!span->strike || put_bar(work, item, after && after->strike ? next : NULL, middle)) &&
           (!span->emphasis || item->traits & TRAIT_UNMARKED ||
            put_mark(work, item, MARK_DOT, (point){item->is.advance / 2, over}, (point){dot, dot}));
}

// Each item of a reading takes its colour and motion from the base's item at the same share of the
// way along.
static bool put_reading(placer *work, const text_item *base)
{
    slots *row = &work->reading;
    text_ruby ruby = work->text.rubies.items[base->ruby];
    row->count = 0;
    if (!add_slots(row, &work->text.extras, ruby.reading, ruby.reading_count))
        return fail_memory(work->error);
    const text_item *first = row->items[0].item;
    reorder(row->items, row->count);
    double along = fmin(base->pen, base[ruby.base_count - 1].pen);
    double middle = work->rules->middle;
    double across = span_of(work, base)->rise + (middle + RUBY_PLACE) * base->scale;
    for (int i = 0; i < row->count; i++) {
        text_item *item = row->items[i].item;
        item->pen = along + row->items[i].joint->gap;
        along = item->pen + item->length;
        take_look(work, &base[(item - first) * ruby.base_count / row->count]);
        if (!put_item(work, item, across - middle * item->scale))
            return false;
    }
    return true;
}

static double block_length(const placer *work, double longest)
{
    bool fills = work->style->align == SUMI_ALIGN_JUSTIFY && isfinite(work->broken.wrap);
    return fills ? fmax(longest, work->broken.wrap) : longest;
}

// Sets the pen of each item of the line in hand. Returns how many of its gaps hold the spacing.
static int set_pens(placer *work, const text_line *line)
{
    const slots *row = &work->line;
    int gaps = 0, stretches = 0;
    for (int i = 1; i < row->count; i++) {
        gaps += row->items[i].joint->spaced;
        stretches += row->items[i].joint->stretches;
    }
    double along = -line->length * work->rules->align, share = 0;
    if (work->style->align == SUMI_ALIGN_JUSTIFY) {
        double spare = work->out->longest - line->length;
        along = -work->out->longest * work->rules->align;
        if (line->wrapped && stretches > 0)
            share = fmax(work->broken.wrap - line->length, 0) / stretches;
        else if (runs_backward(&work->text.items, line->start))
            along += spare;
    }
    for (int i = 0; i < row->count; i++) {
        const text_item *joint = row->items[i].joint;
        text_item *item = row->items[i].item;
        item->pen = along + (i == 0 ? joint->opening : joint->gap + share * joint->stretches);
        along = item->pen + item->length;
    }
    return gaps;
}

static bool place_line(placer *work, int number)
{
    const text_line *line = &work->broken.lines.items[number];
    slots *row = &work->line;
    row->count = 0;
    if (!add_slots(row, &work->text.items, line->start, line->end - line->start) ||
        !add_slots(row, &work->text.extras, line->extra, line->extra_count))
        return fail_memory(work->error);
    for (int i = line->end - line->start; i > 0 && i < row->count; i++)
        row->items[i].item->is.level = row->items[i - 1].item->is.level;
    reorder(row->items, row->count);
    int gaps = set_pens(work, line);
    if (line->length == work->out->longest && work->out->longest_gaps == 0 && line->length > 0)
        work->out->longest_gaps = gaps;

    double leads = (work->out->lines - 1) * work->rules->lift - number;
    work->pen = (placed_glyph){.gaps = -gaps * work->rules->align,
                               .line = number,
                               .leads = leads,
                               .line_length = line->length,
                               .line_gaps = gaps};
    work->across = work->rules->first_line + leads * work->rules->line_height;
    for (int i = 0; i < row->count; i++) {
        const text_item *item = row->items[i].item;
        const text_item *next = i + 1 < row->count ? row->items[i + 1].item : NULL;
        work->pen.gaps += i > 0 && row->items[i].joint->spaced;
        take_look(work, item);
        if (!put_item(work, item, span_of(work, item)->rise) ||
            (item->span > 0 && !put_marks(work, item, next)) ||
            (item->ruby != NO_ITEM && !put_reading(work, item)))
            return false;
    }
    return true;
}

// The block

// From where it starts along the lines, and its top across them.
static text_box block_box(const typeface *face, const text_layout *layout, double start, double top)
{
    point a = flow_point(face, start, top);
    point b = flow_point(face, start + layout->longest, top - layout->depth);
    return (text_box){fmin(a.x, b.x), fmin(a.y, b.y), fmax(a.x, b.x), fmax(a.y, b.y)};
}

text_box layout_ink(const text_layout *layout)
{
    text_box ink = {0};
    for (int i = 0; i < layout->glyphs.count; i++)
        ink = i ? box_union(ink, layout->glyphs.items[i].ink) : layout->glyphs.items[i].ink;
    return ink;
}

ink_fitting ink_fitting_of(const text_style *style)
{
    bool vertical = style->face.vertical;
    if (style->fitting != SUMI_FITTING_INK)
        return INK_IGNORED;
    if (!(vertical ? style->width : style->height))
        return INK_ALONG;
    return !vertical && style->valign == SUMI_VALIGN_BASELINE ? INK_ON_BASELINE : INK_BOTH_WAYS;
}

// Makes the ink the block, and aligns that. Returns its top, which was `top`.
static double align_ink(const placer *work, ink_fitting how, double top)
{
    const typeface *face = &work->style->face;
    text_layout *out = work->out;
    text_box ink = layout_ink(out);
    if (face->vertical)
        ink = (text_box){-ink.top, ink.left, -ink.bottom, ink.right};
    out->longest = ink.right - ink.left;
    double raise = 0;
    if (how != INK_ALONG) {
        out->depth = ink.top - ink.bottom;
        top = how == INK_ON_BASELINE ? ink.top : out->depth * work->rules->lift;
        raise = top - ink.top;
    }
    point by = flow_point(face, -out->longest * work->rules->align - ink.left, raise);
    for (int i = 0; i < out->glyphs.count; i++)
        out->glyphs.items[i] = glyph_moved(out->glyphs.items[i], by);
    return top;
}

static bool place_block(placer *work)
{
    const line_rules *rules = work->rules;
    const broken_text *broken = &work->broken;
    text_layout *out = work->out;
    if (!array_reserve(&out->glyphs, work->text.shaped.glyphs.count))
        return fail_memory(work->error);
    double longest = 0, depth = depth_of_lines(rules, broken->lines.count);
    for (int i = 0; i < broken->lines.count; i++)
        longest = fmax(longest, broken->lines.items[i].length);
    out->lines = broken->lines.count;
    out->longest = block_length(work, longest);
    out->depth = broken->above + depth + broken->below;
    out->characters = broken->characters;
    out->scale = broken->scale;
    for (int i = 0; i < broken->lines.count; i++)
        if (!place_line(work, i))
            return false;

    double top = rules->first_line + (depth - rules->depth) * rules->lift + rules->top;
    top += broken->above;
    if (ink_fitting_of(work->style) != INK_IGNORED)
        top = align_ink(work, ink_fitting_of(work->style), top);
    out->box = block_box(&work->style->face, out, -out->longest * rules->align, top);
    return true;
}

bool lay_out(const text_style *style, const line_rules *rules, const text_input *given,
             text_layout *out, sumi_error *error)
{
    placer work = {style, rules, .out = out, .error = error};
    *out = (text_layout){.glyphs = out->glyphs, .scale = 1};
    out->glyphs.count = 0;
    bool ok = find_items(style, rules, given, &work.text, error) &&
              break_text(style, rules, &work.text, &work.broken, error) && place_block(&work);
    free(work.line.items);
    free(work.reading.items);
    free(work.broken.lines.items);
    itemized_text_free(&work.text);
    return ok;
}
