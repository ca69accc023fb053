#include "shader/names.h"

#include "base/array.h"
#include "base/decimal.h"
#include "base/prefix.h"
#include "base/string_map.h"
#include "base/utf8.h"

#include <assert.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Longer names are cut, which leaves room for prefixes and numbers.
enum { LONGEST_STEM = 56 };

bool has_word(const char *list, const char *word)
{
    size_t size = strlen(word);
    for (const char *at = list; at && size && (at = strstr(at, word)); at++)
        if ((at == list || at[-1] == ' ') && (at[size] == ' ' || !at[size]))
            return true;
    return false;
}

// A byte that is not UTF-8 reads as U+FFFD.
static uint32_t next_character(const char **text)
{
    uint32_t code = utf8_next(text);
    if (code || !**text)
        return code;
    ++*text;
    return 0xfffd;
}

static bool is_digit(uint32_t c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(uint32_t c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// GLSL has some sixty of these: sampler2DShadow, uimageCube, samplerExternalOES.
static bool is_texture_type(const char *word)
{
    static const char *const kinds[] = {"sampler", "isampler", "usampler",
                                        "image",   "iimage",   "uimage"};
    static const char *const forms[] = {"1D", "2D", "3D", "Cube", "Buffer", "External"};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        for (int k = 0; starts_with(word, kinds[i]) && k < COUNT_OF(forms); k++)
            if (starts_with(word + strlen(kinds[i]), forms[k]))
                return true;
    return false;
}

static bool belongs_to_glsl(const char *word)
{
    return starts_with(word, "gl_") || starts_with(word, "GL_") || starts_with(word, "webgl_") ||
           starts_with(word, "_webgl_") || is_texture_type(word);
}

static identifier stem_of(const char *name)
{
    identifier stem = {""};
    int size = 0;
    bool gap = false;
    for (uint32_t c; size < LONGEST_STEM && (c = next_character(&name));) {
        if (c < 0x80 && !is_letter(c) && !is_digit(c)) {
            gap = size > 0;
            continue;
        }
        size += snprintf(stem.text + size, sizeof stem.text - size, c < 0x80 ? "%s%c" : "%su%04x",
                         gap ? "_" : "", c);
        gap = false;
    }
    return stem;
}

static bool is_refused(const naming *rules, const identifier *stem, const identifier *whole)
{
    if (!*stem->text || is_digit(*whole->text) || starts_with(stem->text, "sumi_"))
        return true;
    return has_word(rules->reserved, whole->text) || belongs_to_glsl(whole->text) ||
           (rules->is_taken && rules->is_taken(whole->text));
}

static identifier identifier_under(const naming *rules, const char *name)
{
    identifier stem = stem_of(name), whole;
    snprintf(whole.text, sizeof whole.text, "%.8s%.72s", rules->prefix, stem.text);
    if (is_refused(rules, &stem, &whole))
        snprintf(whole.text, sizeof whole.text, "%.8sparam_%.72s", rules->prefix, stem.text);
    return whole;
}

identifier identifier_of(const char *name, const char *prefix, const char *reserved)
{
    return identifier_under(&(naming){.prefix = prefix, .reserved = reserved}, name);
}

identifier identifier_join(const char *first, const char *second)
{
    identifier both;
    int size = snprintf(both.text, sizeof both.text, "%s%s", first, second);
    assert(size < (int)sizeof both.text);
    return both;
}

identifier identifier_numbered(const identifier *plain, int number)
{
    identifier result;
    bool joined = plain->text[strlen(plain->text) - 1] == '_'; // GLSL keeps "__" for itself
    snprintf(result.text, sizeof result.text, "%.82s%s%d", plain->text, joined ? "" : "_", number);
    return result;
}

identifier identifier_lower(const identifier *mixed)
{
    identifier lower = *mixed;
    for (char *c = lower.text; *c; c++)
        if (*c >= 'A' && *c <= 'Z')
            *c += 'a' - 'A';
    return lower;
}

typedef struct {
    string_map owners;  // an identifier to the parameter that keeps it, counted from 1
    string_map numbers; // an identifier to the last number that was put after it
} name_claims;

static bool claim_name(name_claims *claims, const identifier *plain, int index, bool unchanged)
{
    return (string_map_get(&claims->owners, plain->text) && !unchanged) ||
           string_map_set(&claims->owners, plain->text, index + 1);
}

static bool number_name(name_claims *claims, identifier *name, int index)
{
    identifier plain = *name;
    int number = string_map_get(&claims->numbers, plain.text);
    do {
        number = number ? number + 1 : 2;
        *name = identifier_numbered(&plain, number);
    } while (string_map_get(&claims->owners, name->text));
    return string_map_set(&claims->numbers, plain.text, number) &&
           string_map_set(&claims->owners, name->text, index + 1);
}

identifier *parameter_identifiers(const sumi_surface *s, const naming *rules)
{
    int count = s->parameters.count;
    identifier *names = calloc(count + 1, sizeof *names);
    name_claims claims = {0};
    bool ok = names;
    for (int i = 0; ok && i < count; i++) {
        const char *given = s->parameters.items[i]->name;
        names[i] = identifier_under(rules, given);
        bool unchanged = strcmp(names[i].text + strlen(rules->prefix), given) == 0;
        ok = claim_name(&claims, &names[i], i, unchanged);
    }
    for (int i = 0; ok && i < count; i++)
        if (string_map_get(&claims.owners, names[i].text) != i + 1)
            ok = number_name(&claims, &names[i], i);
    string_map_free(&claims.owners);
    string_map_free(&claims.numbers);
    if (ok)
        return names;
    free(names);
    return NULL;
}

// These reorder the code round them on the screen, and Godot 4 refuses them in a script.
static bool sets_direction(uint32_t c)
{
    return c == 0x200e || c == 0x200f || (c >= 0x202a && c <= 0x202e) ||
           (c >= 0x2066 && c <= 0x2069);
}

// Control characters, and those that some language takes for the end of a line.
static bool is_control(uint32_t c)
{
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || c == 0x2028 || c == 0x2029 || sets_direction(c);
}

static void put_character(buffer *out, uint32_t c)
{
    char bytes[5];
    buffer_add(out, bytes, (size_t)utf8_encode(c, bytes));
}

// Pairs that open or close a comment, an HTML tag or a trigraph.
static bool is_dangerous_pair(uint32_t first, uint32_t second)
{
    return (first == '*' && second == '/') || (first == '/' && second == '*') ||
           (first == '<' && (second == '/' || second == '!')) || (first == '?' && second == '?');
}

void put_comment_text(buffer *out, const char *text, bool ascii)
{
    for (uint32_t c, last = 0; (c = next_character(&text)); last = c) {
        if (is_dangerous_pair(last, c))
            buffer_put(out, " ");
        if (is_control(c))
            buffer_put(out, " ");
        else if (c == '\\' || (ascii && c >= 0x80)) // a backslash would join the next line on
            buffer_print(out, "U+%04X", c);
        else
            put_character(out, c);
    }
}

void put_quoted(buffer *out, const char *text)
{
    buffer_put(out, "\"");
    for (uint32_t c; (c = next_character(&text));) {
        if (c == '"' || c == '\\' || c == '\n')
            buffer_print(out, "\\%c", c == '\n' ? 'n' : (int)c);
        else if (is_control(c) || c == '<')
            buffer_print(out, "\\u%04x", c);
        else
            put_character(out, c);
    }
    buffer_put(out, "\"");
}

void put_float(buffer *out, double number)
{
    // Just inside a float's range, so that the printed digits cannot round past it.
    const double largest = 3.4e38;
    number = isnan(number) || fabs(number) < FLT_MIN ? 0 : fmax(-largest, fmin(number, largest));
    decimal digits = decimal_of((float)number);
    buffer_print(out, "%s%s", digits.text, strpbrk(digits.text, ".e") ? "" : ".0");
}
