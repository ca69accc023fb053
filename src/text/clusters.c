#include "text/clusters.h"

#include "base/utf8.h"
#include "text/unicode.h"

#include <stdlib.h>
#include <string.h>

// How one character is set. Neighbours that agree in its font, level, turn and run form a run.
typedef struct {
    int font;
    uint8_t level;
    bool turned, reserved;
    bool in_column; // it advances downwards
    uint16_t flags; // the character's own, as in character_properties
    int run;
} treatment;

typedef struct {
    const typeface *face;
    const text_input *given;
    clustered_text *out;
    sumi_error *error;

    paragraph text;
    int offset; // of the paragraph in the input
    // These four are as long as the input, and start at the paragraph.
    uint8_t *levels;
    bool *may_break;
    treatment *treatments;
    int *characters; // as in a cluster
    shaped_glyphs shaped;
    uint8_t ascii_fonts[128]; // 1 + the font that each had, if there are no `settings`
} clusterer;

bool code_points_add(code_points *out, const char *text)
{
    for (uint32_t c = utf8_next(&text); c; c = utf8_next(&text))
        if (c != '\r' && !array_push(out, c == '\t' ? ' ' : ends_paragraph(c) ? '\n' : c))
            return false;
    return true;
}

break_options break_options_of(const typeface *face)
{
    break_options options = {face->language, face->keep_words};
    for (int i = 0; i < face->chain.count && !options.find_thai_words; i++)
        options.find_thai_words = face->chain.fonts[i]->kind->find_thai_words;
    return options;
}

// Sets each character's bidi level, and whether a line may start with it.
static bool study_paragraph(const typeface *face, const paragraph *text, uint8_t *levels,
                            bool *may_break, sumi_error *error)
{
    if (!find_line_breaks(text->text, text->length, break_options_of(face), may_break))
        return fail_memory(error);
    bool may_reverse = false;
    for (int i = 0; i < text->length && !may_reverse; i++)
        may_reverse = properties_of(text->text[i])->shaping != SHAPING_SIMPLE;
    for (int i = 0; may_reverse && i < face->chain.count; i++) {
        font *judge = face->chain.fonts[i];
        if (judge->kind->find_levels)
            return judge->kind->find_levels(text, levels, error);
    }
    memset(levels, 0, (size_t)text->length);
    return true;
}

// Choosing fonts

static run_setting setting_at(const clusterer *work, int at)
{
    const text_input *given = work->given;
    if (given->settings)
        return given->settings[work->offset + at];
    return given->setting ? *given->setting : (run_setting){&work->face->chain};
}

// The first character that the font should draw and cannot, or 0.
static uint32_t first_lacking(font *candidate, const uint32_t *text, int length)
{
    for (int i = 0; i < length; i++)
        if (candidate->kind->find(candidate, text[i]) == NO_GLYPH && !is_ignorable(text[i]))
            return text[i];
    return 0;
}

static bool fail_missing(const clusterer *work, int at, uint32_t c)
{
    const font_chain *chain = setting_at(work, at).fonts;
    char shown[5] = "";
    if (c >= 0xa0 || (c > ' ' && c < 0x7f))
        utf8_encode(c, shown);
    return fail(work->error,
                "%s%s no glyph for U+%04X%s%s%s; use a font that has it: see font.system, "
                "font.file and font.fallback",
                chain->fonts[0]->name, chain->count > 1 ? " and its fallbacks have" : " has",
                (unsigned)c, *shown ? " (" : "", shown, *shown ? ")" : "");
}

// NULL if none will do.
static font *font_for(const font_chain *chain, const uint32_t *grapheme, int length)
{
    presentation wanted = presentation_of(grapheme, length);
    font *found = NULL;
    for (int i = 0; i < chain->count; i++) {
        font *candidate = chain->fonts[i];
        if (first_lacking(candidate, grapheme, length))
            continue;
        if (wanted == PRESENTATION_ANY || candidate->colored == (wanted == PRESENTATION_EMOJI))
            return candidate;
        found = found ? found : candidate;
    }
    // A shaper may still join a letter and a mark that the font has only as one character.
    for (int i = 0; !found && length > 1 && i < chain->count; i++)
        if (chain->fonts[i]->kind->shape && !first_lacking(chain->fonts[i], grapheme, 1))
            found = chain->fonts[i];
    return found;
}

// A cell font's letters stay upright, as on a sign.
static bool is_turned(const font *chosen, uint32_t c)
{
    vertical_orientation orientation = vertical_orientation_of(c);
    if (orientation == VERTICAL_SIDEWAYS)
        return chosen->cell_count == 0;
    return orientation == VERTICAL_TURNED && !chosen->kind->shape;
}

// Returns the font's place in the typeface's chain, or NO_FONT.
static int choose_font(clusterer *work, const font_chain *fonts, const uint32_t *grapheme,
                       int length)
{
    bool repeats = length == 1 && *grapheme < 128 && !work->given->settings;
    if (repeats && work->ascii_fonts[*grapheme])
        return work->ascii_fonts[*grapheme] - 1;
    int chosen = font_chain_find(&work->face->chain, font_for(fonts, grapheme, length));
    if (repeats)
        work->ascii_fonts[*grapheme] = (uint8_t)(chosen + 1);
    return chosen;
}

static bool is_reserved(const clusterer *work, int at)
{
    return work->given->reserved && work->given->reserved[work->offset + at];
}

// Gives one font to a grapheme, or to a part of one.
static bool treat_part(clusterer *work, int first, int end)
{
    run_setting setting = setting_at(work, first);
    const font_chain *chain = &work->face->chain;
    const uint32_t *grapheme = work->text.text + first;
    treatment how = {.font = NO_FONT, .level = work->levels[first], .run = setting.run};
    how.in_column = work->face->vertical && !setting.upright;
    how.reserved = is_reserved(work, first);
    how.flags = properties_of(*grapheme)->flags;
    if (first > 0 && end == first + 1 && how.flags & CHAR_IGNORABLE && !how.reserved)
        how.font = work->treatments[first - 1].font;
    else if (!how.reserved)
        how.font = choose_font(work, setting.fonts, grapheme, end - first);

    if (how.font != NO_FONT)
        how.turned = how.in_column && is_turned(chain->fonts[how.font], *grapheme);
    else if (!how.reserved && !is_blank(*grapheme) && !is_ignorable(*grapheme))
        return fail_missing(work, first,
                            first_lacking(setting.fonts->fonts[0], grapheme, end - first));
    for (int i = first; i < end; i++) {
        how.flags = i > first ? properties_of(work->text.text[i])->flags : how.flags;
        work->treatments[i] = how;
        work->characters[i] = work->out->characters;
    }
    return true;
}

// An icon or a changing digit is in no font, and a half-width voicing mark has a cell of its own.
static bool starts_part(const clusterer *work, int at)
{
    return is_reserved(work, at - 1) || is_reserved(work, at) ||
           properties_of(work->text.text[at])->flags & CHAR_HALF_WIDTH;
}

static bool treat_grapheme(clusterer *work, int first, int end)
{
    for (int next = first + 1; next <= end; next++) {
        if (next < end && !starts_part(work, next))
            continue;
        if (!treat_part(work, first, next))
            return false;
        first = next;
    }
    work->out->characters++;
    return true;
}

// Shaping runs

static bool add_shaped(clusterer *work, shaped_glyph glyph)
{
    return array_push(&work->shaped, glyph) || fail_memory(work->error);
}

static void stand_upright(const font *chosen, uint32_t c, shaped_glyph *glyph)
{
    double raise = vertical_orientation_of(c) == VERTICAL_RAISED ? 0.6 : 0;
    glyph->x = raise - glyph->advance / 2;
    glyph->y = raise - 0.5 - chosen->metrics.middle;
    glyph->advance = 1;
}

// One glyph for each character, for a font that has no shaper.
static bool shape_plainly(clusterer *work, font *chosen, const text_run *run)
{
    for (int i = 0; i < run->count; i++) {
        int at = run->first + (run->right_to_left ? run->count - 1 - i : i);
        uint32_t c = work->text.text[at];
        if (work->treatments[at].flags & CHAR_IGNORABLE)
            continue;
        shaped_glyph next = {.glyph = chosen->kind->find(chosen, c), .cluster = at};
        glyph_metrics metrics;
        if (!chosen->kind->measure(chosen, next.glyph, &metrics, work->error))
            return false;
        next.advance = metrics.advance;
        if (run->upright) {
            stand_upright(chosen, c, &next);
        } else if (work->shaped.count > 0 && chosen->kind->kerning) {
            shaped_glyph *last = &work->shaped.items[work->shaped.count - 1];
            last->advance += chosen->kind->kerning(chosen, last->glyph, next.glyph);
        }
        if (!add_shaped(work, next))
            return false;
    }
    return true;
}

// A shaper gives glyph 0 for what its font lacks.
static bool check_shaped(const clusterer *work, font *chosen, const text_run *run)
{
    for (int i = 0; i < work->shaped.count; i++) {
        int at = work->shaped.items[i].cluster;
        if (work->shaped.items[i].glyph > 0)
            continue;
        uint32_t c = first_lacking(chosen, work->text.text + at, run->first + run->count - at);
        if (c)
            return fail_missing(work, at, c);
    }
    return true;
}

// For a blank that no font has: sheets of digits and capitals often have no space.
static double blank_advance(const typeface *face, uint32_t c)
{
    font *first = face->chain.fonts[0];
    if (is_ignorable(c))
        return 0;
    if (c == 0x3000 || face->vertical)
        return 1;
    int like = first->kind->find(first, ' ');
    like = like == NO_GLYPH && first->cell_count > 0 ? 0 : like;
    glyph_metrics metrics;
    bool known = like != NO_GLYPH && first->kind->measure(first, like, &metrics, NULL);
    return known ? metrics.advance : 0.25;
}

static bool shape_run(clusterer *work, treatment how, const text_run *run)
{
    work->shaped.count = 0;
    if (how.font == NO_FONT) {
        uint32_t c = work->text.text[run->first];
        double advance = how.reserved ? work->given->pitch : blank_advance(work->face, c);
        return add_shaped(work, (shaped_glyph){NO_GLYPH, run->first, advance, 0, 0});
    }
    font *chosen = work->face->chain.fonts[how.font];
    if (!chosen->kind->shape)
        return shape_plainly(work, chosen, run);
    return chosen->kind->shape(chosen, run, &work->shaped, work->error) &&
           check_shaped(work, chosen, run);
}

// Gathering glyphs

static cluster_glyph from_pen(const clusterer *work, treatment how, const shaped_glyph *glyph,
                              double pen)
{
    cluster_glyph placed = {how.font, glyph->glyph, glyph->x + pen, glyph->y, how.turned};
    if (how.turned) {
        placed.x = glyph->y - work->face->chain.fonts[how.font]->metrics.middle;
        placed.y = -(glyph->x + pen);
    } else if (how.in_column) {
        placed.x = glyph->x;
        placed.y = glyph->y - pen;
    } else if (work->face->vertical && how.font != NO_FONT) {
        font_metrics metrics = work->face->chain.fonts[how.font]->metrics;
        placed.y -= (1 + metrics.ascender + metrics.descender) / 2;
    }
    return placed;
}

static bool add_cluster(clusterer *work, treatment how, const shaped_glyph *glyphs, int count)
{
    clustered_text *out = work->out;
    int at = glyphs->cluster;
    unsigned flags = work->treatments[at].flags;
    cluster next = {.source = work->offset + at,
                    .character = work->characters[at],
                    .first_glyph = out->glyphs.count,
                    .level = how.level,
                    .space = flags & CHAR_SPACE,
                    .may_break = work->may_break[at],
                    .cursive = flags & CHAR_CURSIVE,
                    .clings = flags & CHAR_TRAILING_VOWEL ||
                              (at > 0 && work->treatments[at - 1].flags & CHAR_LEADING_VOWEL)};
    for (int i = 0; i < count; i++) {
        bool drawn = glyphs[i].glyph != NO_GLYPH || how.reserved;
        if (drawn && !array_push(&out->glyphs, from_pen(work, how, &glyphs[i], next.advance)))
            return fail_memory(work->error);
        next.advance += glyphs[i].advance;
    }
    next.glyph_count = out->glyphs.count - next.first_glyph;
    return array_push(&out->clusters, next) || fail_memory(work->error);
}

static bool add_run(clusterer *work, int first, int end)
{
    treatment how = work->treatments[first];
    bool upright = how.in_column && !how.turned;
    text_run run = {&work->text, first, end - first, how.level & 1 && !upright, upright};
    if (!shape_run(work, how, &run))
        return false;

    const shaped_glyph *glyphs = work->shaped.items;
    int count = work->shaped.count, forward = run.right_to_left ? -1 : 1;
    for (int done = 0, size; done < count; done += size) {
        int edge = run.right_to_left ? count - 1 - done : done;
        size = 1;
        while (done + size < count && glyphs[edge + forward * size].cluster == glyphs[edge].cluster)
            size++;
        if (!add_cluster(work, how, glyphs + (run.right_to_left ? edge - size + 1 : edge), size))
            return false;
    }
    return true;
}

static bool same_run(treatment a, treatment b)
{
    return a.font == b.font && a.font != NO_FONT && a.level == b.level && a.turned == b.turned &&
           a.run == b.run;
}

static bool add_paragraph(clusterer *work)
{
    const paragraph *text = &work->text;
    if (text->length > 0 &&
        !study_paragraph(work->face, text, work->levels, work->may_break, work->error))
        return false;
    for (int first = 0, end; first < text->length; first = end) {
        end = grapheme_end(text->text, text->length, first);
        if (!treat_grapheme(work, first, end))
            return false;
    }
    for (int first = 0, end; first < text->length; first = end) {
        end = first + 1;
        while (end < text->length && same_run(work->treatments[first], work->treatments[end]))
            end++;
        if (!add_run(work, first, end))
            return false;
    }
    return true;
}

static bool add_paragraphs(clusterer *work)
{
    const text_input *given = work->given;
    for (int first = 0, end; first < given->length; first = end + 1) {
        end = first;
        while (end < given->length && !ends_paragraph(given->text[end]))
            end++;
        work->offset = first;
        work->text = (paragraph){given->text + first, end - first, work->face->language,
                                 work->face->features};
        if (!add_paragraph(work))
            return false;
        if (end == given->length)
            break;
        cluster newline = {.source = end, .character = work->out->characters++, .newline = true};
        if (!array_push(&work->out->clusters, newline))
            return fail_memory(work->error);
    }
    return true;
}

bool find_clusters(const typeface *face, const text_input *given, clustered_text *out,
                   sumi_error *error)
{
    size_t room = (size_t)given->length + 1;
    clusterer work = {.face = face, .given = given, .out = out, .error = error};
    work.levels = calloc(room, sizeof *work.levels);
    work.may_break = calloc(room, sizeof *work.may_break);
    work.treatments = calloc(room, sizeof *work.treatments);
    work.characters = calloc(room, sizeof *work.characters);
    out->clusters.count = out->glyphs.count = out->characters = 0;
    bool ok = work.levels && work.may_break && work.treatments && work.characters &&
                      array_reserve(&work.shaped, given->length) &&
                      array_reserve(&out->clusters, given->length) &&
                      array_reserve(&out->glyphs, given->length)
                  ? add_paragraphs(&work)
                  : fail_memory(error);
    free(work.levels);
    free(work.may_break);
    free(work.treatments);
    free(work.characters);
    free(work.shaped.items);
    return ok;
}

void clustered_text_free(clustered_text *text)
{
    free(text->clusters.items);
    free(text->glyphs.items);
    *text = (clustered_text){0};
}
