// Characters as a reader sees them. Comments give the numbers of the rules in UAX #29.
#include "text/unicode.h"

enum { TEXT_SELECTOR = 0xfe0e, EMOJI_SELECTOR = 0xfe0f };

static bool is_control(grapheme_class each)
{
    return each == GRAPHEME_CONTROL || each == GRAPHEME_CR || each == GRAPHEME_LF;
}

// GB6 to GB8
static bool continues_syllable(grapheme_class before, grapheme_class after)
{
    switch (before) {
    case GRAPHEME_L:
        return after == GRAPHEME_L || after == GRAPHEME_V || after == GRAPHEME_LV ||
               after == GRAPHEME_LVT;
    case GRAPHEME_LV:
    case GRAPHEME_V: return after == GRAPHEME_V || after == GRAPHEME_T;
    case GRAPHEME_LVT:
    case GRAPHEME_T: return after == GRAPHEME_T;
    default: return false;
    }
}

// GB11: whether the joiner at `joiner` follows a pictograph, with only extenders between.
static bool joins_pictograph(const uint32_t *text, int first, int joiner)
{
    int at = joiner - 1;
    while (at >= first && properties_of(text[at])->grapheme == GRAPHEME_EXTEND)
        at--;
    return at >= first && properties_of(text[at])->flags & CHAR_PICTOGRAPH;
}

// Whether the character at `at` is part of the cluster that starts at `first`.
static bool continues(const uint32_t *text, int first, int at)
{
    const character_properties *next = properties_of(text[at]);
    grapheme_class before = properties_of(text[at - 1])->grapheme, after = next->grapheme;
    if (is_control(before) || is_control(after)) // GB3 to GB5
        return before == GRAPHEME_CR && after == GRAPHEME_LF;
    if (after == GRAPHEME_EXTEND || after == GRAPHEME_ZWJ || after == GRAPHEME_SPACINGMARK ||
        before == GRAPHEME_PREPEND) // GB9 to GB9b
        return true;
    if (before == GRAPHEME_ZWJ)
        return next->flags & CHAR_PICTOGRAPH && joins_pictograph(text, first, at - 1);
    if (before == GRAPHEME_REGIONAL_INDICATOR) // GB12 and GB13: a flag is two of these
        return after == before &&
               (at - 2 < first || properties_of(text[at - 2])->grapheme != before);
    return continues_syllable(before, after);
}

int grapheme_end(const uint32_t *text, int length, int first)
{
    int end = first + 1;
    while (end < length && continues(text, first, end))
        end++;
    return end;
}

presentation presentation_of(const uint32_t *grapheme, int length)
{
    uint32_t second = length > 1 ? grapheme[1] : 0;
    if (second == TEXT_SELECTOR)
        return PRESENTATION_TEXT;
    // A skin tone makes an emoji of what is otherwise text.
    if (second == EMOJI_SELECTOR ||
        (properties_of(grapheme[0])->flags | properties_of(second)->flags) & CHAR_EMOJI)
        return PRESENTATION_EMOJI;
    // Emoji fonts have digits and a space, which are meant only as parts of keycaps.
    return grapheme[0] < 0x80 ? PRESENTATION_TEXT : PRESENTATION_ANY;
}
