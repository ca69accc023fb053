#include "text/items.h"

#include "text/unicode.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Punctuation that is narrower than this, as it is with `palt`, has no blank half to lose.
#define FULL_WIDTH 0.75

typedef struct {
    const text_style *style;
    const line_rules *rules;
    itemized_text *out;
    sumi_error *error;

    text_input input;      // without tags
    run_setting *settings; // for each of its characters, unless it is plain
    bool *icons;           // likewise
    font_chain *chains;    // by the number of a style, plus 1
} itemizer;

unsigned traits_of(uint32_t c, double advance)
{
    unsigned traits = is_blank(c) || is_punctuation(c) ? TRAIT_UNMARKED : 0;
    line_class kind = properties_of(c)->line;
    // Korean has spaces to widen.
    if (is_wide(c) && !(properties_of(c)->flags & CHAR_HANGUL))
        traits |= TRAIT_WIDE;
    if (advance < FULL_WIDTH)
        return traits;
    if ((is_wide(c) && kind == LINE_OP) || c == U'‘' || c == U'“')
        return traits | TRAIT_OPENER;
    if ((is_wide(c) && kind == LINE_CL) || c == U'’' || c == U'”')
        return traits | TRAIT_CLOSER;
    return c == U'・' || c == U'：' || c == U'；' || c == 0x3000 ? traits | TRAIT_DIVIDER : traits;
}

font_chain fonts_of_span(const text_style *style, int number)
{
    font_chain fonts = number == NO_STYLE ? (font_chain){0} : style->spans[number].chain;
    for (int i = 0; i < style->own_fonts; i++)
        font_chain_extend(&fonts, style->face.chain.fonts[i]);
    return fonts;
}

const char *ellipsis_of(const text_style *style)
{
    font_chain own = fonts_of_span(style, NO_STYLE);
    bool lacking = strcmp(style->ellipsis, "…") == 0 && !font_chain_has(&own, U'…');
    return lacking ? "..." : style->ellipsis;
}

bool has_hyphen(const font_chain *fonts)
{
    return font_chain_has(fonts, '-');
}

cluster_glyph icon_glyph(const text_style *style, const line_rules *rules, int icon)
{
    point centre = flow_point(&style->face, 0.5, rules->middle);
    return (cluster_glyph){style->icons_font, icon, centre.x, centre.y};
}

static const text_span *span_at(const itemizer *work, int source)
{
    const tagged_text *tagged = &work->out->tagged;
    return &tagged->spans.items[work->style->tags ? tagged->span_of.items[source] : 0];
}

static const text_span *span_of(const itemizer *work, const text_item *item)
{
    return &work->out->tagged.spans.items[item->span];
}

// Runs

bool may_stand_upright(uint32_t c)
{
    return (c >= '0' && c <= '9') || c == '!' || c == '?';
}

// A digit with the emoji selector is a keycap.
static bool may_stand(const text_input *given, int at)
{
    return may_stand_upright(given->text[at]) &&
           (at + 1 == given->length || given->text[at + 1] != 0xfe0f);
}

// Where the characters that may stand upright together with the one at `first` end.
static int standing_end(const itemizer *work, int first)
{
    int end = first;
    while (end < work->input.length && may_stand(&work->input, end) &&
           spans_shape_together(span_at(work, first), span_at(work, end)))
        end++;
    return end;
}

static void choose_settings(itemizer *work)
{
    int most = work->style->face.vertical ? work->style->upright : 0;
    for (int i = 0, run = 0, end = 0; i < work->input.length; i++) {
        const text_span *span = span_at(work, i);
        bool was_upright = i > 0 && work->settings[i - 1].upright, upright = was_upright;
        if (i >= end) {
            end = most > 0 ? standing_end(work, i) : i;
            upright = end > i && end - i <= most;
        }
        run +=
            i > 0 && (upright != was_upright || !spans_shape_together(span_at(work, i - 1), span));
        work->settings[i] = (run_setting){&work->chains[span->font + 1], run, upright};
        work->icons[i] = span->icon != NO_GLYPH;
    }
}

static bool read_input(itemizer *work, const text_input *given)
{
    const text_style *style = work->style;
    tagged_text *tagged = &work->out->tagged;
    work->input = *given;
    if (style->tags && !read_tags(style, given->text, given->length, tagged, work->error))
        return false;
    if (!style->tags && !array_push(&tagged->spans, plain_span(style)))
        return fail_memory(work->error);
    if (!style->tags && style->upright == 0)
        return true;

    if (style->tags)
        work->input = (text_input){tagged->text.items, tagged->text.count};
    work->settings = calloc((size_t)work->input.length + 1, sizeof *work->settings);
    work->icons = calloc((size_t)work->input.length + 1, sizeof *work->icons);
    work->chains = calloc((size_t)style->span_count + 1, sizeof *work->chains);
    if (!work->settings || !work->icons || !work->chains)
        return fail_memory(work->error);
    for (int i = NO_STYLE; i < style->span_count; i++)
        work->chains[i + 1] = fonts_of_span(style, i);
    choose_settings(work);
    work->input.settings = work->settings;
    work->input.reserved = work->icons;
    work->input.pitch = 1;
    return true;
}

// Items

// `all` has room for it.
static text_item *add_item(text_items *all, const cluster *from, int span, double scale)
{
    static const text_item BLANK = {.squeeze = 1, .hyphen = NO_ITEM, .ruby = NO_ITEM};
    text_item *item = &all->items[all->count++];
    *item = BLANK;
    item->is = *from;
    item->span = span;
    item->scale = scale;
    item->length = item->is.advance = from->advance * scale;
    return item;
}

static bool may_stretch(const text_item *before, const text_item *item)
{
    return (before->is.space || (before->traits | item->traits) & TRAIT_WIDE) &&
           takes_spacing(&before->is, &item->is);
}

// Shapes a string of its own, in a span's fonts, and adds its items to the extras.
static bool add_extras(const itemizer *work, text_input string, int span, double scale,
                       int *characters)
{
    itemized_text *out = work->out;
    font_chain fonts = fonts_of_span(work->style, out->tagged.spans.items[span].font);
    clustered_text shaped = {0};
    string.setting = &(run_setting){&fonts};
    bool ok =
        find_clusters(&work->style->face, &string, &shaped, work->error) &&
        ((array_reserve(&out->extras, out->extras.count + shaped.clusters.count) &&
          array_reserve(&out->shaped.glyphs, out->shaped.glyphs.count + shaped.glyphs.count)) ||
         fail_memory(work->error));
    for (int i = 0; ok && i < shaped.clusters.count; i++) {
        text_item *next = add_item(&out->extras, &shaped.clusters.items[i], span, scale);
        next->is.first_glyph += out->shaped.glyphs.count;
        next->traits = traits_of(string.text[next->is.source], next->is.advance / scale);
        next->stretches = i > 0 && may_stretch(next - 1, next);
    }
    for (int i = 0; ok && i < shaped.glyphs.count; i++)
        out->shaped.glyphs.items[out->shaped.glyphs.count++] = shaped.glyphs.items[i];
    *characters = shaped.characters;
    clustered_text_free(&shaped);
    return ok;
}

// Gives the extras from `first` on the spacing of a hyphen or an ellipsis, which never stretches.
static void space_extras(const itemizer *work, int first)
{
    for (int i = first; i < work->out->extras.count; i++) {
        text_item *extra = &work->out->extras.items[i];
        extra->gap = work->rules->spacing;
        extra->spaced = true;
        extra->stretches = false;
    }
}

static bool add_hyphen(const itemizer *work, const text_item *before, text_item *item)
{
    text_items *extras = &work->out->extras;
    font_chain fonts = fonts_of_span(work->style, span_of(work, before)->font);
    int first = extras->count;
    if (!has_hyphen(&fonts))
        return true;
    if (!add_extras(work, (text_input){(uint32_t[]){'-'}, 1}, before->span, before->scale,
                    &(int){0}))
        return false;
    space_extras(work, first);
    if (extras->count > first) {
        item->hyphen = first;
        extras->items[first].is.source = before->is.source;
        extras->items[first].is.character = before->is.character;
        extras->items[first].word = before->word;
    }
    return true;
}

bool add_ellipsis(const text_style *style, const line_rules *rules, itemized_text *text,
                  int *characters, sumi_error *error)
{
    itemizer work = {style, rules, text, error};
    code_points string = {0};
    int first = text->extras.count;
    bool ok = (code_points_add(&string, ellipsis_of(style)) || fail_memory(error)) &&
              add_extras(&work, (text_input){string.items, string.count}, 0, 1, characters);
    space_extras(&work, first);
    free(string.items);
    return ok;
}

// How much a pair of full-width marks loses between them.
static double trimmed_between(const text_item *before, const text_item *item)
{
    if (item->traits & TRAIT_OPENER &&
        before->traits & (TRAIT_OPENER | TRAIT_CLOSER | TRAIT_DIVIDER))
        return item->scale / 2;
    if (before->traits & TRAIT_CLOSER && item->traits & (TRAIT_CLOSER | TRAIT_DIVIDER))
        return before->scale / 2;
    return 0;
}

static void dress_item(const itemizer *work, text_item *item)
{
    const text_span *span = span_of(work, item);
    item->traits = traits_of(work->input.text[item->is.source], item->is.advance / item->scale);
    if (work->style->trim && item->traits & TRAIT_OPENER)
        item->opening = -item->scale / 2;
    if (work->settings && work->settings[item->is.source].upright)
        item->traits |= TRAIT_WIDE;
    if (span->icon != NO_GLYPH && item->is.glyph_count > 0) {
        item->traits = TRAIT_UNMARKED;
        work->out->shaped.glyphs.items[item->is.first_glyph] =
            icon_glyph(work->style, work->rules, span->icon);
    }
}

static bool follow_item(const itemizer *work, const text_item *before, text_item *item)
{
    item->spaced = takes_spacing(&before->is, &item->is);
    item->gap = item->spaced ? work->rules->spacing : 0;
    item->gap -= work->style->trim ? trimmed_between(before, item) : 0;
    item->stretches = may_stretch(before, item);
    item->glued =
        !item->is.may_break && (item->is.clings || item->is.character == before->is.character);
    bool is_soft = work->input.text[item->is.source - 1] == SOFT_HYPHEN && !before->is.space;
    return !is_soft || isinf(work->rules->wrap) || add_hyphen(work, before, item);
}

static bool make_items(const itemizer *work)
{
    const text_style *style = work->style;
    itemized_text *out = work->out;
    bool is_plain = !work->settings && !style->trim && style->align != SUMI_ALIGN_JUSTIFY;
    if (!array_reserve(&out->items, out->shaped.clusters.count))
        return fail_memory(work->error);
    bool in_word = false, has_word = false; // the second is of the paragraph so far
    for (int i = 0, words = 0; i < out->shaped.clusters.count; i++) {
        const cluster *from = &out->shaped.clusters.items[i];
        int span = style->tags ? out->tagged.span_of.items[from->source] : 0;
        text_item *item = add_item(&out->items, from, span, out->tagged.spans.items[span].scale);
        words += !in_word && !from->space && !from->newline;
        in_word = !from->space && !from->newline;
        // No line holds an indent alone, even one that carries ruby.
        item->is.may_break &= has_word;
        has_word = in_word || (has_word && !from->newline);
        item->word = words > 0 ? words - 1 : 0;
        if (!is_plain)
            dress_item(work, item);
        if (i > 0 && !from->newline && !item[-1].is.newline && !follow_item(work, item - 1, item))
            return false;
    }
    return true;
}

// Groups, which no line break parts

static void glue(text_item *items, int count)
{
    for (int i = 0; i < count; i++) {
        items[i].is.space = false;
        items[i].glued |= i > 0;
        items[i].stretches &= i == 0;
    }
}

// The items of an upright run share one em: each steps back to its start, and is shifted across to
// its place.
static void stand_upright(text_item *items, int count)
{
    double em = items->scale, width = 0;
    for (int i = 0; i < count; i++)
        width += items[i].is.advance;
    double squeeze = width > em ? em / width : 1, shift = -width * squeeze / 2;
    for (int i = 0; i < count; i++) {
        items[i].squeeze = (float)squeeze;
        items[i].shift = (float)shift;
        shift += items[i].is.advance * squeeze;
        items[i].is.advance = items[i].length = em;
        items[i].gap = i > 0 ? -em : items[i].gap;
        items[i].spaced &= i == 0;
    }
    glue(items, count);
}

static void find_upright_runs(const itemizer *work)
{
    text_items *all = &work->out->items;
    for (int first = 0, end; first < all->count; first = end) {
        run_setting setting = work->settings[all->items[first].is.source];
        end = first + 1;
        while (end < all->count && work->settings[all->items[end].is.source].run == setting.run)
            end++;
        if (setting.upright)
            stand_upright(all->items + first, end - first);
    }
}

static double length_of(const text_item *items, int count)
{
    double length = 0;
    for (int i = 0; i < count; i++)
        length += (i > 0 ? items[i].gap : 0) + items[i].length;
    return length;
}

// Shares room among the gaps that stretch, with half a share at each end, but there no more than
// `widest_end`. Returns what each end gets.
static double share_out(text_item *items, int count, double room, double widest_end)
{
    int gaps = 0;
    for (int i = 1; i < count; i++)
        gaps += items[i].stretches;
    double end = gaps > 0 ? fmin(room / (gaps + 1) / 2, widest_end) : room / 2;
    for (int i = 1; i < count; i++)
        items[i].gap += items[i].stretches ? (room - 2 * end) / gaps : 0;
    return end;
}

static bool add_ruby(const itemizer *work, const text_input *given, text_item *base, int count)
{
    const text_span *span = span_of(work, base);
    text_items *extras = &work->out->extras;
    double em = RUBY_SCALE * base->scale;
    text_ruby ruby = {count, extras->count};
    if (!add_extras(work, (text_input){given->text + span->reading, span->reading_length},
                    base->span, em, &(int){0}))
        return false;
    ruby.reading_count = extras->count - ruby.reading;
    if (ruby.reading_count > 0) {
        base->ruby = work->out->rubies.count;
        if (!array_push(&work->out->rubies, ruby))
            return fail_memory(work->error);
        text_item *reading = extras->items + ruby.reading;
        double spare = length_of(base, count) - length_of(reading, ruby.reading_count);
        double end = share_out(base, count, fmax(-spare, 0), INFINITY);
        reading->gap = share_out(reading, ruby.reading_count, fmax(spare, 0), em) - end;
        base->gap += end;
        base->opening += end;
        base[count - 1].length += end;
    }
    glue(base, count);
    return true;
}

static bool find_rubies(const itemizer *work, const text_input *given)
{
    text_items *all = &work->out->items;
    for (int first = 0, end; first < all->count; first = end) {
        int reading = span_of(work, &all->items[first])->reading;
        end = first + 1;
        while (end < all->count && span_of(work, &all->items[end])->reading == reading)
            end++;
        if (reading > 0 && !add_ruby(work, given, all->items + first, end - first))
            return false;
    }
    return true;
}

bool find_items(const text_style *style, const line_rules *rules, const text_input *given,
                itemized_text *out, sumi_error *error)
{
    itemizer work = {style, rules, out, error};
    bool ok = read_input(&work, given) &&
              find_clusters(&style->face, &work.input, &out->shaped, error) && make_items(&work);
    out->characters = out->shaped.characters;
    free(out->shaped.clusters.items);
    out->shaped = (clustered_text){.glyphs = out->shaped.glyphs};
    if (ok && work.settings)
        find_upright_runs(&work);
    ok = ok && (!style->tags || find_rubies(&work, given));
    free(work.settings);
    free(work.icons);
    free(work.chains);
    return ok;
}

void itemized_text_free(itemized_text *text)
{
    tagged_text_free(&text->tagged);
    clustered_text_free(&text->shaped);
    free(text->items.items);
    free(text->extras.items);
    free(text->rubies.items);
    *text = (itemized_text){0};
}
