// The properties of characters that layout needs, from tables that scripts/unicode generates.
#ifndef SUMI_TEXT_UNICODE_H
#define SUMI_TEXT_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

// The classes of Unicode's Line Breaking Algorithm (UAX #14), under its names. AI, SG and XX are
// resolved to AL, and CJ to NS, so no line starts with a small kana.
// clang-format off
typedef enum {
    LINE_AL, LINE_B2, LINE_BA, LINE_BB, LINE_BK, LINE_CB, LINE_CL, LINE_CM, LINE_CP, LINE_CR,
    LINE_EB, LINE_EM, LINE_EX, LINE_GL, LINE_H2, LINE_H3, LINE_HL, LINE_HY, LINE_ID, LINE_IN,
    LINE_IS, LINE_JL, LINE_JT, LINE_JV, LINE_LF, LINE_NL, LINE_NS, LINE_NU, LINE_OP, LINE_PO,
    LINE_PR, LINE_QU, LINE_RI, LINE_SA, LINE_SP, LINE_SY, LINE_WJ, LINE_ZW, LINE_ZWJ,
} line_class;

// The classes of its rules for grapheme clusters (UAX #29).
typedef enum {
    GRAPHEME_OTHER, GRAPHEME_CR, GRAPHEME_LF, GRAPHEME_CONTROL, GRAPHEME_EXTEND, GRAPHEME_ZWJ,
    GRAPHEME_REGIONAL_INDICATOR, GRAPHEME_PREPEND, GRAPHEME_SPACINGMARK,
    GRAPHEME_L, GRAPHEME_V, GRAPHEME_T, GRAPHEME_LV, GRAPHEME_LVT,
} grapheme_class;

// Why a character's glyph, or its place, depends on its neighbours.
typedef enum {
    SHAPING_SIMPLE, SHAPING_HEBREW, SHAPING_ARABIC, SHAPING_RIGHT_TO_LEFT, SHAPING_DIRECTION_MARK,
    SHAPING_THAI, SHAPING_LAO, SHAPING_TIBETAN, SHAPING_MYANMAR, SHAPING_KHMER, SHAPING_INDIC,
    SHAPING_MONGOLIAN, SHAPING_JAMO,
} shaping_class;
// clang-format on

// How a character stands in a column.
typedef enum {
    VERTICAL_SIDEWAYS,
    VERTICAL_UPRIGHT,
    VERTICAL_TURNED, // it has a vertical form, or else is turned: a bracket, a long vowel
    VERTICAL_RAISED, // it has one, or else moves to the top right: a comma or a full stop
} vertical_orientation;

enum {
    CHAR_BLANK = 1 << 0,     // any space, those that join words included
    CHAR_SPACE = 1 << 1,     // a line may end with it, and it then takes no room
    CHAR_IGNORABLE = 1 << 2, // it has no picture: a joiner, a selector, a direction mark
    CHAR_MARK = 1 << 3,      // it combines with the character before
    CHAR_PUNCTUATION = 1 << 4,
    CHAR_PRIVATE = 1 << 5, // for private use, as in fonts of icons
    CHAR_UNASSIGNED = 1 << 6,
    CHAR_WIDE = 1 << 7, // East Asian, and one em wide
    CHAR_HALF_WIDTH = 1 << 8,
    CHAR_IDEOGRAPH = 1 << 9, // a kanji or a hangul syllable, which fonts do not kern
    CHAR_HANGUL = 1 << 10,
    CHAR_CURSIVE = 1 << 11,        // a letter of a script whose letters join, such as Arabic
    CHAR_LEADING_VOWEL = 1 << 12,  // written before its consonant, as some are in Thai
    CHAR_TRAILING_VOWEL = 1 << 13, // it belongs to the consonant before
    CHAR_PICTOGRAPH = 1 << 14,
    CHAR_EMOJI = 1 << 15, // shown in colour unless a selector says otherwise
};

typedef struct {
    uint8_t line, grapheme, vertical, shaping; // of the four enums above
    uint16_t flags;                            // CHAR_ bits
} character_properties;

const character_properties *properties_of(uint32_t c);

// Each tests the flag of that name.
bool is_blank(uint32_t c);
bool is_space(uint32_t c);
bool is_ignorable(uint32_t c);
bool is_punctuation(uint32_t c);
bool is_wide(uint32_t c);
bool is_ideograph(uint32_t c);

bool ends_paragraph(uint32_t c); // a line feed or its kin, but not a carriage return
vertical_orientation vertical_orientation_of(uint32_t c);

// The name of the character's script, if its glyphs or their order depend on their neighbours.
const char *complex_script(uint32_t c);

// Whether `c` is canonically the same as a base and one mark. The base may decompose in its turn.
bool decompose_once(uint32_t c, uint32_t *base, uint32_t *mark);
// The character that is canonically the same as these two, Hangul included; or 0.
uint32_t compose_pair(uint32_t first, uint32_t second);

// Where the character that a reader would see at `first` ends: its extended grapheme cluster.
int grapheme_end(const uint32_t *text, int length, int first);

// Whether a character asks to be shown as text or as an emoji.
typedef enum { PRESENTATION_ANY, PRESENTATION_TEXT, PRESENTATION_EMOJI } presentation;

presentation presentation_of(const uint32_t *grapheme, int length);

#endif
