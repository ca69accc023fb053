#include "text/units.h"

#include "text/items.h"
#include "text/marks.h"
#include "text/unicode.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LIGATURE = 4 };

// Less than this, in em, is what rounding leaves of no kerning.
#define LEAST_KERNING 1e-6

typedef struct {
    const text_style *style;
    const line_rules *rules;
    unit_set *out;
    sumi_error *error;
    code_points chars;
    clustered_text shaped; // scratch

    // Of the fonts in hand.
    run_setting setting;
    int root;       // the parent of their units of one code point
    int first_unit; // of theirs
} unit_finder;

int face_number(const text_style *style, int span)
{
    return fonts_owner(style, span) + 1;
}

// Characters

static bool add_codes(unit_finder *work, const uint32_t *codes, int count)
{
    for (int i = 0; i < count; i++)
        if (!array_push(&work->chars, codes[i]))
            return fail_memory(work->error);
    return true;
}

static bool add_chars(unit_finder *work, const char *text)
{
    return (code_points_add(&work->chars, text) && array_push(&work->chars, '\n')) ||
           fail_memory(work->error);
}

// What a string shows, which is not its tags.
static bool add_shown(unit_finder *work, const char *text)
{
    if (!work->style->tags)
        return add_chars(work, text);
    code_points string = {0};
    tagged_text tagged = {0};
    bool ok = (code_points_add(&string, text) || fail_memory(work->error)) &&
              read_tags(work->style, string.items, string.count, &tagged, work->error);
    for (int i = 0; ok && i < tagged.text.count; i++) {
        bool is_icon = tagged.spans.items[tagged.span_of.items[i]].icon != NO_GLYPH;
        ok = add_codes(work, is_icon ? &(uint32_t){'\n'} : &tagged.text.items[i], 1);
    }
    for (int i = 0; ok && i < tagged.spans.count; i++) {
        const text_span *span = &tagged.spans.items[i];
        ok = add_chars(work, "") && (!span->reading || add_codes(work, string.items + span->reading,
                                                                 span->reading_length));
    }
    free(string.items);
    tagged_text_free(&tagged);
    return ok;
}

static bool refuse_complex(const code_points *chars, sumi_error *error)
{
    for (int i = 0; i < chars->count; i++)
        if (complex_script(chars->items[i]))
            return fail_as(
                error, SUMI_ERROR_UNSUPPORTED,
                "U+%04X is %s, which needs full shaping, and an export cannot do that at "
                "run time; as a plain string it works",
                (unsigned)chars->items[i], complex_script(chars->items[i]));
    return true;
}

static bool may_abridge(const text_style *style, const line_rules *rules)
{
    return style->max_lines > 0 || (isfinite(rules->room) && rules->smallest > 0);
}

static bool gather_chars(unit_finder *work, const parameter *source)
{
    const text_style *style = work->style;
    return add_chars(work, source->string.chars) && add_shown(work, source->initial_text) &&
           add_shown(work, source->text) &&
           (!may_abridge(style, work->rules) || add_chars(work, ellipsis_of(style))) &&
           refuse_complex(&work->chars, work->error);
}

// Units

static bool shape_text(unit_finder *work, const uint32_t *text, int length, double *advance)
{
    if (!find_clusters(&work->style->face, &(text_input){text, length, .setting = &work->setting},
                       &work->shaped, work->error))
        return false;
    *advance = 0;
    for (int i = 0; i < work->shaped.clusters.count; i++)
        *advance += work->shaped.clusters.items[i].advance;
    return true;
}

// The unit that is `parent` and then `code`, which starts as a mere prefix if it is new.
static int unit_after(unit_finder *work, int parent, uint32_t code)
{
    unit_set *out = work->out;
    for (int i = parent < 0 ? work->first_unit : parent + 1; i < out->units.count; i++) {
        const live_unit *known = &out->units.items[i];
        if (known->parent == parent && known->text[known->length - 1] == code)
            return i;
    }
    live_unit next = parent < 0 ? (live_unit){0} : out->units.items[parent];
    next.text[next.length++] = code;
    next.parent = parent;
    next.glyph_count = PREFIX_ONLY;
    return array_push(&out->units, next) ? out->units.count - 1 : NO_UNIT;
}

// Gives a unit the glyphs that were last shaped.
static bool take_glyphs(unit_finder *work, live_unit *unit)
{
    typeface face = work->style->face;
    face.vertical = face.vertical && !work->setting.upright;
    unit->first_glyph = work->out->glyphs.count;
    if (!place_clusters(&face, &work->shaped, &work->out->glyphs, work->error))
        return false;
    unit->glyph_count = work->out->glyphs.count - unit->first_glyph;
    return true;
}

static bool add_unit(unit_finder *work, const uint32_t *text, int length)
{
    int index = work->root;
    for (int i = 0; i < length; i++) {
        index = unit_after(work, index, text[i]);
        if (index == NO_UNIT)
            return fail_memory(work->error);
    }
    live_unit *added = &work->out->units.items[index];
    if (added->glyph_count != PREFIX_ONLY)
        return true;
    if (!shape_text(work, text, length, &added->advance))
        return false;
    added->traits = traits_of(*text, added->advance);
    bool extends = properties_of(*text)->grapheme == GRAPHEME_EXTEND;
    added->characters = work->shaped.characters - extends;
    return take_glyphs(work, added);
}

// A character with marks or selectors brings its plain form too.
static bool add_grapheme(unit_finder *work, const uint32_t *text, int length)
{
    if (length > LONGEST_UNIT)
        return fail_as(work->error, SUMI_ERROR_LIMIT, "U+%04X has more than %d marks",
                       (unsigned)*text, LONGEST_UNIT - 1);
    bool ok = add_unit(work, text, 1) && add_unit(work, text, length);
    // A half-width voicing mark has a cell of its own, and may follow any kana.
    for (int i = 1; ok && i < length; i++)
        ok = !(properties_of(text[i])->flags & CHAR_HALF_WIDTH) || add_unit(work, text + i, 1);
    return ok;
}

static bool add_declared(unit_finder *work)
{
    const code_points *chars = &work->chars;
    for (int first = 0, end; first < chars->count; first = end) {
        uint32_t c = chars->items[first];
        end = grapheme_end(chars->items, chars->count, first);
        bool wanted = work->setting.upright ? may_stand_upright(c) && end == first + 1
                                            : c != '\n' && c != SOFT_HYPHEN;
        if (wanted && !add_grapheme(work, chars->items + first, end - first))
            return false;
    }
    bool hyphenates = isfinite(work->rules->wrap) && has_hyphen(work->setting.fonts);
    // No font needs a glyph for the space.
    return work->setting.upright || (add_unit(work, (uint32_t[]){' '}, 1) &&
                                     (!hyphenates || add_unit(work, (uint32_t[]){'-'}, 1)));
}

// Pairs

static bool may_pair(const unit_finder *work, int unit)
{
    const live_unit *each = &work->out->units.items[unit];
    return each->glyph_count != PREFIX_ONLY && !is_ideograph(each->text[0]);
}

// A half-width kana and its voicing mark, which have no composed form.
static bool is_voiced_half_width(const uint32_t *text, int length)
{
    return length == 2 && properties_of(text[0])->grapheme != GRAPHEME_EXTEND &&
           properties_of(text[0])->flags & properties_of(text[1])->flags & CHAR_HALF_WIDTH;
}

// Two units that the shaper makes one, as a ligature or a voiced kana, are a unit in their turn.
static bool study_pair(unit_finder *work, int before, int after)
{
    const live_unit *a = &work->out->units.items[before], *b = &work->out->units.items[after];
    uint32_t text[2 * LONGEST_UNIT];
    int length = a->length + b->length;
    memcpy(text, a->text, a->length * sizeof *text);
    memcpy(text + a->length, b->text, b->length * sizeof *text);
    double together = 0;
    if (!shape_text(work, text, length, &together))
        return false;
    bool joined = work->shaped.clusters.count == 1 && a->glyph_count > 0 && b->glyph_count > 0;
    if (joined && (work->shaped.characters > 1 || is_voiced_half_width(text, length)))
        return length > LONGEST_LIGATURE || add_unit(work, text, length);
    unit_pair pair = {before, after, joined ? 0 : together - a->advance - b->advance};
    return fabs(pair.kerning) < LEAST_KERNING || array_push(&work->out->pairs, pair) ||
           fail_memory(work->error);
}

static bool study_pairs(unit_finder *work)
{
    for (int last = work->first_unit; last < work->out->units.count; last++)
        for (int other = work->first_unit; other <= last && may_pair(work, last); other++)
            if (may_pair(work, other) && !(study_pair(work, last, other) &&
                                           (other == last || study_pair(work, other, last))))
                return false;
    return true;
}

// Adds the units of a span's fonts, or for NO_STYLE of the text's own.
static bool add_face(unit_finder *work, int span)
{
    const text_style *style = work->style;
    font_chain fonts = fonts_of_span(style, span);
    int forms = style->face.vertical && style->upright > 0 ? 2 : 1;
    for (int upright = 0; upright < forms; upright++) {
        work->setting = (run_setting){&fonts, .upright = upright};
        work->root = -1 - 2 * (span + 1) - upright;
        work->first_unit = work->out->units.count;
        if (!add_declared(work) || !study_pairs(work))
            return false;
    }
    return true;
}

// A shaper joins a letter and a mark into the character that its font has for both.
static bool add_compositions(unit_finder *work)
{
    unit_set *out = work->out;
    for (int i = 0; i < out->units.count; i++) {
        composition next = {.whole = out->units.items[i].text[0]};
        for (;
             out->units.items[i].parent == -1 && decompose_once(next.whole, &next.base, &next.mark);
             next.whole = next.base)
            if (!array_push(&out->compositions, next))
                return fail_memory(work->error);
    }
    return true;
}

// Icons and marks

static bool shape_alone(unit_finder *work, const cluster_glyph *glyphs, int count, live_unit *unit)
{
    clustered_text *shaped = &work->shaped;
    shaped->clusters.count = shaped->glyphs.count = 0;
    work->setting = (run_setting){0};
    bool ok = array_push(&shaped->clusters, (cluster){.glyph_count = count});
    for (int i = 0; ok && i < count; i++)
        ok = array_push(&shaped->glyphs, glyphs[i]);
    return ok ? take_glyphs(work, unit) : fail_memory(work->error);
}

// No code point leads to an icon's unit, so it is its own parent.
static bool add_icons(unit_finder *work)
{
    const text_style *style = work->style;
    unit_set *out = work->out;
    out->first_icon = out->units.count;
    for (int i = 0; i < style->span_count; i++) {
        if (style->spans[i].icon == NO_GLYPH)
            continue;
        cluster_glyph icon = icon_glyph(style, work->rules, style->spans[i].icon);
        live_unit unit = {{ICON_CHARACTER}, 1,
                          out->units.count, .advance = 1,
                          .characters = 1,  .traits = TRAIT_UNMARKED};
        if (!shape_alone(work, &icon, 1, &unit))
            return false;
        if (!array_push(&out->units, unit))
            return fail_memory(work->error);
    }
    return true;
}

static bool add_marks(unit_finder *work)
{
    int marks = work->style->marks_font;
    cluster_glyph both[] = {{marks, MARK_BAR}, {marks, MARK_DOT}};
    work->out->first_mark = marks == NO_FONT ? NO_GLYPH : work->out->glyphs.count;
    return marks == NO_FONT || shape_alone(work, both, COUNT_OF(both), &(live_unit){0});
}

static bool classify_units(unit_finder *work)
{
    unit_set *out = work->out;
    const typeface *face = isfinite(work->rules->wrap) ? &work->style->face : NULL;
    for (int i = 0; i < out->units.count; i++) {
        live_unit *each = &out->units.items[i];
        if (!break_class_of(&out->classes, face, each->text[0], &each->break_class, work->error))
            return false;
    }
    return break_class_of(&out->classes, face, SOFT_HYPHEN, &out->soft_class, work->error);
}

static bool fill_set(unit_finder *work)
{
    const text_style *style = work->style;
    bool ok = add_face(work, NO_STYLE);
    for (int i = 0; ok && i < style->span_count; i++)
        ok = fonts_owner(style, i) != i || add_face(work, i);
    return ok && add_compositions(work) && add_icons(work) && add_marks(work) &&
           classify_units(work);
}

// The cache

// A set, and all that fill_set read to make it.
typedef struct cached_units {
    const text_style *style;
    line_rules rules;
    code_points chars;
    unit_set set;
} cached_units;

static bool is_same_string(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool is_same_face(const typeface *a, const typeface *b)
{
    return a->chain.count == b->chain.count &&
           memcmp(a->chain.fonts, b->chain.fonts, a->chain.count * sizeof(font *)) == 0 &&
           is_same_string(a->language, b->language) && is_same_string(a->features, b->features) &&
           a->vertical == b->vertical && a->keep_words == b->keep_words;
}

static bool has_same_glyphs(const text_style *a, const text_style *b)
{
    bool same_spans = a->span_count == b->span_count && (!a->span_count || a->spans == b->spans);
    bool same_roles = a->own_fonts == b->own_fonts && a->marks_font == b->marks_font &&
                      a->icons_font == b->icons_font;
    return same_spans && same_roles && a->upright == b->upright && is_same_face(&a->face, &b->face);
}

static bool serves(const cached_units *known, const unit_finder *work)
{
    const code_points *chars = &work->chars;
    bool same_chars =
        known->chars.count == chars->count &&
        memcmp(known->chars.items, chars->items, chars->count * sizeof *chars->items) == 0;
    bool same_rules = !isfinite(known->rules.wrap) == !isfinite(work->rules->wrap) &&
                      known->rules.middle == work->rules->middle;
    return same_chars && same_rules && has_same_glyphs(known->style, work->style);
}

static void unit_set_free(unit_set *set)
{
    free(set->units.items);
    free(set->glyphs.items);
    free(set->pairs.items);
    free(set->compositions.items);
}

static const unit_set *find_or_add(unit_cache *cache, unit_finder *work)
{
    for (int i = 0; i < cache->count; i++)
        if (serves(&cache->items[i], work))
            return &cache->items[i].set;
    if (!fill_set(work))
        return NULL;
    cached_units made = {work->style, *work->rules, work->chars, *work->out};
    if (!array_push(cache, made)) {
        fail_memory(work->error);
        return NULL;
    }
    // The cache owns these now.
    work->chars = (code_points){0};
    *work->out = (unit_set){0};
    return &cache->items[cache->count - 1].set;
}

const unit_set *find_units(unit_cache *cache, const text_style *style, const line_rules *rules,
                           const parameter *source, sumi_error *error)
{
    unit_set set = {0};
    unit_finder work = {style, rules, &set, error};
    const unit_set *found = gather_chars(&work, source) ? find_or_add(cache, &work) : NULL;
    unit_set_free(&set);
    free(work.chars.items);
    clustered_text_free(&work.shaped);
    return found;
}

void unit_cache_free(unit_cache *cache)
{
    for (int i = 0; i < cache->count; i++) {
        free(cache->items[i].chars.items);
        unit_set_free(&cache->items[i].set);
    }
    free(cache->items);
    *cache = (unit_cache){0};
}
