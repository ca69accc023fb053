#include "export/file_words.h"

#include "base/utf8.h"
#include "text/unicode.h"

#include <ctype.h>

enum { LONGEST_WORD = 60 }; // in bytes

static bool is_between(uint32_t c, uint32_t first, uint32_t last)
{
    return c >= first && c <= last;
}

// Latin-1's controls and signs are left out, and so is General Punctuation, which has the invisible
// characters.
static bool is_kept(uint32_t c)
{
    return c < 0x80 ? isalnum((int)c) || c == '-' : c >= 0xc0 && !is_between(c, 0x2000, 0x20ff);
}

identifier file_word_of(const char *name)
{
    identifier word = {""};
    for (size_t size = 0; *name && size < LONGEST_WORD;) {
        uint32_t c = utf8_next(&name);
        name += !c; // a malformed byte
        size += utf8_encode(is_kept(c) ? c : '_', word.text + size);
    }
    return word;
}

// ASCII, Russian and full-width letters become small ones. Other letters that may have a case all
// become "?", which at worst numbers a word that did not need it.
static uint32_t without_case(uint32_t c)
{
    if (is_between(c, 'A', 'Z') || is_between(c, 0x410, 0x42f) || is_between(c, 0xff21, 0xff3a))
        return c + 0x20;
    bool may_have_case = is_between(c, 0x80, 0x58f) || is_between(c, 0x1e00, 0x1fff) ||
                         is_between(c, 0x2160, 0x217f) || is_between(c, 0x24b6, 0x24e9);
    return may_have_case && !is_between(c, 0x430, 0x44f) ? '?' : c;
}

// The next character, joined with the marks after it, as macOS takes both spellings for one.
static uint32_t next_composed(const char **text)
{
    uint32_t c = utf8_next(text);
    for (const char *rest = *text; c && *rest; *text = rest) {
        uint32_t mark = utf8_next(&rest), whole = compose_pair(c, mark);
        if (!whole && !is_between(mark, 0x300, 0x36f))
            break;
        c = whole ? whole : '?'; // accents may come in either order
    }
    return c;
}

static identifier key_of(const identifier *word)
{
    identifier key = {""};
    const char *next = word->text;
    for (uint32_t c, size = 0; (c = next_composed(&next));)
        size += utf8_encode(without_case(c), key.text + size);
    return key;
}

bool file_word_claim(string_map *taken, identifier *word)
{
    identifier plain = *word;
    for (int number = 2; string_map_get(taken, key_of(word).text); number++)
        *word = identifier_numbered(&plain, number);
    return string_map_set(taken, key_of(word).text, 1);
}
