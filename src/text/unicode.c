#include "text/unicode.h"

#include "base/array.h"

#include <stdlib.h>

typedef struct {
    uint32_t whole, base, mark;
} decomposition;

#include "text/tables/decompositions.inc"
#include "text/tables/properties.inc"

static uint32_t find_range(uint32_t c)
{
    uint32_t block = c / BLOCK_SIZE < BLOCKS ? c / BLOCK_SIZE : BLOCKS;
    int last = block < BLOCKS ? FIRST_RANGES[block + 1] : COUNT_OF(RANGES) - 1;
    const uint32_t *range = RANGES + FIRST_RANGES[block];
    for (int left = last + 1 - FIRST_RANGES[block]; left > 1; left -= left / 2)
        range += range[left / 2] >> RECORD_BITS <= c ? left / 2 : 0;
    return *range;
}

const character_properties *properties_of(uint32_t c)
{
    uint32_t range = c < OWN_RANGES ? RANGES[c] : find_range(c);
    return &RECORDS[range & ((1 << RECORD_BITS) - 1)];
}

bool is_blank(uint32_t c)
{
    return properties_of(c)->flags & CHAR_BLANK;
}

bool is_space(uint32_t c)
{
    return properties_of(c)->flags & CHAR_SPACE;
}

bool is_ignorable(uint32_t c)
{
    return properties_of(c)->flags & CHAR_IGNORABLE;
}

bool is_punctuation(uint32_t c)
{
    return properties_of(c)->flags & CHAR_PUNCTUATION;
}

bool is_wide(uint32_t c)
{
    return properties_of(c)->flags & CHAR_WIDE;
}

bool is_ideograph(uint32_t c)
{
    return properties_of(c)->flags & CHAR_IDEOGRAPH;
}

bool ends_paragraph(uint32_t c)
{
    enum { PARAGRAPH_SEPARATOR = 0x2029 }; // the last that does
    line_class line = c <= PARAGRAPH_SEPARATOR ? properties_of(c)->line : LINE_AL;
    return line == LINE_LF || line == LINE_BK || line == LINE_NL;
}

vertical_orientation vertical_orientation_of(uint32_t c)
{
    return properties_of(c)->vertical;
}

const char *complex_script(uint32_t c)
{
    static const char *const NAMES[] = {
        [SHAPING_HEBREW] = "Hebrew",
        [SHAPING_ARABIC] = "Arabic",
        [SHAPING_RIGHT_TO_LEFT] = "a right-to-left script",
        [SHAPING_DIRECTION_MARK] = "a direction mark",
        [SHAPING_THAI] = "Thai",
        [SHAPING_LAO] = "Lao",
        [SHAPING_TIBETAN] = "Tibetan",
        [SHAPING_MYANMAR] = "Myanmar",
        [SHAPING_KHMER] = "Khmer",
        [SHAPING_INDIC] = "an Indic script",
        [SHAPING_MONGOLIAN] = "Mongolian",
        [SHAPING_JAMO] = "Hangul in separate letters",
    };
    return NAMES[properties_of(c)->shaping];
}

static int compare_whole(const void *key, const void *entry)
{
    uint32_t c = *(const uint32_t *)key, whole = ((const decomposition *)entry)->whole;
    return (c > whole) - (c < whole);
}

bool decompose_once(uint32_t c, uint32_t *base, uint32_t *mark)
{
    const decomposition *found =
        bsearch(&c, DECOMPOSITIONS, COUNT_OF(DECOMPOSITIONS), sizeof *found, compare_whole);
    if (found) {
        *base = found->base;
        *mark = found->mark;
    }
    return found != NULL;
}

// Syllables are in the order of their leading consonant, vowel and trailing consonant, if any.
static uint32_t compose_hangul(uint32_t first, uint32_t second)
{
    enum { LEADS = 19, VOWELS = 21, TRAILS = 28 };
    uint32_t lead = first - 0x1100, vowel = second - 0x1161, trail = second - 0x11a7;
    if (lead < LEADS && vowel < VOWELS)
        return 0xac00 + (lead * VOWELS + vowel) * TRAILS;
    bool is_open = properties_of(first)->grapheme == GRAPHEME_LV;
    return is_open && trail > 0 && trail < TRAILS ? first + trail : 0;
}

uint32_t compose_pair(uint32_t first, uint32_t second)
{
    for (int i = 0; second >= 0x300 && i < COUNT_OF(DECOMPOSITIONS); i++)
        if (DECOMPOSITIONS[i].base == first && DECOMPOSITIONS[i].mark == second)
            return DECOMPOSITIONS[i].whole;
    return compose_hangul(first, second);
}
