#include "svg/selectors.h"

#include "path/data.h"
#include "svg/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NAME_ENDS SVG_SPACES ">+~.#[]:()=|^$*,"

enum { LONGEST_SELECTOR = 255, ID_WEIGHT = 1 << 16, CLASS_WEIGHT = 1 << 8 };

typedef enum {
    TEST_ANY,
    TEST_TYPE,
    TEST_ATTRIBUTE,
    TEST_ROOT,
    TEST_LAST,
    TEST_NTH,
    TEST_NEVER,
    TEST_COMBINATOR
} test_kind;

struct selector_test {
    test_kind kind;
    char mark; // a combinator; or how an attribute is compared: one of = ~ | ^ $ *, or 0 for any
    const char *name, *value;
    int step, offset; // of :nth-child
    bool negated;
    const selector_test *before;
};

typedef struct {
    arena *memory;
    const char *at;
    int specificity;
    bool failed; // memory ran out
} selector_reader;

static uint64_t key_of(const char *word, size_t length)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = (uint32_t)((hash + (uint64_t)(unsigned char)word[i]) * 2654435761U);
    return 1ULL << (hash >> 26) | 1ULL << (hash >> 20 & 63);
}

uint64_t selector_keys(const element *node)
{
    const char *lists[] = {node->name, element_attribute(node, "id"),
                           element_attribute(node, "class")};
    uint64_t keys = 0;
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const char *at = lists[i]; at && *(at += strspn(at, SVG_SPACES));) {
            size_t length = strcspn(at, SVG_SPACES);
            keys |= key_of(at, length);
            at += length;
        }
    return keys;
}

static bool take(selector_reader *reader, const char *text)
{
    bool found = starts_like(reader->at, text);
    reader->at += found ? strlen(text) : 0;
    return found;
}

static const char *take_until(selector_reader *reader, const char *ends)
{
    size_t length = strcspn(reader->at, ends);
    char *word = arena_alloc(reader->memory, length + 1);
    reader->failed = reader->failed || !word;
    reader->at += length;
    return word ? memcpy(word, reader->at - length, length) : "";
}

static bool read_attribute(selector_reader *reader, selector_test *test)
{
    *test = (selector_test){TEST_ATTRIBUTE, .name = take_until(reader, NAME_ENDS)};
    if (take(reader, "]"))
        return true;
    test->mark = *reader->at;
    reader->at += test->mark && strchr("~|^$*", test->mark);
    if (!take(reader, "="))
        return false;
    const char *quote = take(reader, "\"") ? "\"" : take(reader, "'") ? "'" : "";
    test->value = take_until(reader, *quote ? quote : "]");
    return take(reader, quote) && take(reader, "]");
}

static void skip_spaces(selector_reader *reader)
{
    reader->at += strspn(reader->at, SVG_SPACES);
}

// 1 or -1; 0 if there is none.
static int take_sign(selector_reader *reader)
{
    return take(reader, "+") ? 1 : take(reader, "-") ? -1 : 0;
}

// Leaves `number` as it was if there are no digits.
static bool take_digits(selector_reader *reader, int *number)
{
    enum { MOST = 1 << 30 }; // more siblings than any element has
    size_t length = strspn(reader->at, "0123456789");
    if (length > 0)
        *number = (int)fmin((double)strtol(reader->at, NULL, 10), MOST);
    reader->at += length;
    return length > 0;
}

// CSS's An+B, as in "2n + 1", "-n+3" or "4".
static bool read_steps(selector_reader *reader, selector_test *test)
{
    int sign = take_sign(reader) < 0 ? -1 : 1, number = 1;
    bool has_digits = take_digits(reader, &number);
    if (!take(reader, "n")) {
        test->offset = sign * number;
        return has_digits;
    }
    test->step = sign * number;
    skip_spaces(reader);
    sign = take_sign(reader);
    skip_spaces(reader);
    if (sign != 0 && !take_digits(reader, &number))
        return false;
    test->offset = sign * number;
    return true;
}

static bool read_position(selector_reader *reader, selector_test *test)
{
    *test = (selector_test){TEST_NTH};
    skip_spaces(reader);
    if (take(reader, "even"))
        *test = (selector_test){TEST_NTH, .step = 2};
    else if (take(reader, "odd"))
        *test = (selector_test){TEST_NTH, .step = 2, .offset = 1};
    else if (!read_steps(reader, test))
        return false;
    skip_spaces(reader);
    return take(reader, ")");
}

static bool read_pseudo_class(selector_reader *reader, selector_test *test)
{
    if (take(reader, "nth-child("))
        return read_position(reader, test);
    take(reader, ":");
    const char *name = take_until(reader, NAME_ENDS);
    if (!strcmp(name, "first-child"))
        *test = (selector_test){TEST_NTH, .offset = 1};
    else if (!strcmp(name, "last-child") || !strcmp(name, "root"))
        test->kind = *name == 'r' ? TEST_ROOT : TEST_LAST;
    else if (is_one_of(name,
                       "hover focus focus-within focus-visible active visited target before after"))
        test->kind = TEST_NEVER;
    return test->kind != TEST_ANY;
}

static bool read_simple(selector_reader *reader, selector_test *test)
{
    char mark = *reader->at;
    if (take(reader, "*"))
        return true;
    reader->specificity += mark == '#' ? ID_WEIGHT : strchr(".[:", mark) ? CLASS_WEIGHT : 1;
    if (take(reader, "["))
        return read_attribute(reader, test);
    if (take(reader, ":"))
        return read_pseudo_class(reader, test);
    if (take(reader, "#") || take(reader, "."))
        *test = (selector_test){TEST_ATTRIBUTE, '~', mark == '#' ? "id" : "class"};
    else
        test->kind = TEST_TYPE;
    test->value = take_until(reader, NAME_ENDS);
    return *test->value && !strchr(test->value, '\\');
}

static bool read_test(selector_reader *reader, selector_test *test)
{
    size_t length = strspn(reader->at, SVG_SPACES ">+~");
    if (length) {
        size_t spaces = strspn(reader->at, SVG_SPACES);
        *test =
            (selector_test){TEST_COMBINATOR, (char)(spaces < length ? reader->at[spaces] : ' ')};
        reader->at += length;
        return *reader->at;
    }
    bool negated = take(reader, ":not(");
    bool ok = read_simple(reader, test) && (!negated || take(reader, ")"));
    test->negated = negated;
    return ok;
}

static uint64_t keys_needed(const selector_test *test)
{
    uint64_t keys = 0;
    for (; test && test->kind != TEST_COMBINATOR; test = test->before) {
        bool is_word = test->kind == TEST_ATTRIBUTE && test->mark == '~' &&
                       (!strcmp(test->name, "id") || !strcmp(test->name, "class"));
        if (!test->negated && (is_word || test->kind == TEST_TYPE))
            keys |= key_of(test->value, strlen(test->value));
    }
    return keys;
}

bool selector_read(arena *memory, const char *text, selector *out, sumi_error *error)
{
    selector_reader reader = {memory, text};
    const selector_test *last = NULL;
    bool ok = strlen(text) <= LONGEST_SELECTOR;
    while (ok && *reader.at) {
        selector_test test = {0};
        ok = read_test(&reader, &test);
        test.before = last;
        last = arena_copy(memory, &test, sizeof test);
        if (!last || reader.failed)
            return fail_memory(error);
    }
    if (!ok)
        return fail_as(error, SUMI_ERROR_UNSUPPORTED, "the selector \"%.80s\" is not supported",
                       text);
    *out = (selector){last, reader.specificity, keys_needed(last)};
    return true;
}

static bool attribute_passes(const selector_test *test, const char *own)
{
    if (!own || !test->mark)
        return own;
    size_t length = strlen(test->value), own_length = strlen(own);
    bool starts = strncmp(own, test->value, length) == 0;
    switch (test->mark) {
    case '~': return lists_word(own, test->value, length);
    case '|': return starts && (!own[length] || own[length] == '-');
    case '^': return length && starts;
    case '$':
        return length && own_length >= length && !strcmp(own + own_length - length, test->value);
    case '*': return length && strstr(own, test->value);
    default: return starts && !own[length];
    }
}

static bool passes(const selector_test *test, const element *node)
{
    int past = node->position - test->offset;
    switch (test->kind) {
    case TEST_TYPE: return element_is(node, test->value);
    case TEST_ATTRIBUTE: return attribute_passes(test, element_attribute(node, test->name));
    case TEST_ROOT: return !node->parent;
    case TEST_LAST: return !node->next;
    case TEST_NTH: return test->step ? past % test->step == 0 && past / test->step >= 0 : !past;
    default: return test->kind == TEST_ANY;
    }
}

// Works from the rightmost test leftward, through ancestors and earlier siblings.
static bool matches(const selector_test *test, const element *node, long *steps)
{
    for (; test && test->kind != TEST_COMBINATOR; test = test->before)
        if (--*steps < 0 || passes(test, node) == test->negated)
            return false;
    if (!test)
        return true;
    bool sideways = test->mark == '+' || test->mark == '~';
    while ((node = sideways ? node->previous : node->parent) && *steps > 0) {
        if (matches(test->before, node, steps))
            return true;
        if (test->mark == '+' || test->mark == '>')
            break;
    }
    return false;
}

bool selector_matches(const selector *self, const element *node, long *steps)
{
    return self->last && matches(self->last, node, steps);
}
