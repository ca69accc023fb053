// A backtracking matcher for the patterns of Lua's manual, section 6.4.1.
#include "lua/pattern.h"

#include "lua/script.h"

#include <ctype.h>
#include <string.h>

enum { DEEPEST = 200 };

static const char *match(matcher *m, const char *at, const char *item);

// Whether "%name" stands for the character.
static bool in_class(unsigned char c, unsigned char name)
{
    bool found;
    switch (tolower(name)) {
    case 'a': found = isalpha(c); break;
    case 'c': found = iscntrl(c); break;
    case 'd': found = isdigit(c); break;
    case 'g': found = isgraph(c); break;
    case 'l': found = islower(c); break;
    case 'p': found = ispunct(c); break;
    case 's': found = isspace(c); break;
    case 'u': found = isupper(c); break;
    case 'w': found = isalnum(c); break;
    case 'x': found = isxdigit(c); break;
    case 'z': found = c == 0; break;
    default: return c == name;
    }
    return found == !isupper(name);
}

// `open` and `close` point at the set's brackets.
static bool in_set(matcher *m, unsigned char c, const char *open, const char *close)
{
    bool negated = open[1] == '^';
    for (const char *p = open + 1 + negated; p < close;) {
        budget_step(m->budget, m->lua);
        int length = *p == '%' ? 2 : p[1] == '-' && p + 2 < close ? 3 : 1;
        unsigned char low = *p, high = p[length - 1];
        if (length == 2 ? in_class(c, high) : low <= c && c <= high)
            return !negated;
        p += length;
    }
    return negated;
}

// The end of the character, class or set at `item`.
static const char *single_end(matcher *m, const char *item)
{
    if (*item == '%' && item + 1 == m->pattern_end)
        script_fail(m->lua, "malformed pattern (ends with '%%')");
    if (*item != '[')
        return item + (*item == '%' ? 2 : 1);
    const char *first = item + (item[1] == '^' ? 2 : 1);
    for (const char *p = first; p < m->pattern_end; p += *p == '%' ? 2 : 1) {
        budget_step(m->budget, m->lua);
        if (*p == ']' && p > first)
            return p + 1;
    }
    script_fail(m->lua, "malformed pattern (missing ']')");
}

static bool single_matches(matcher *m, const char *at, const char *item, const char *end)
{
    budget_step(m->budget, m->lua);
    if (at == m->subject_end)
        return false;
    if (*item == '[')
        return in_set(m, *at, item, end - 1);
    return *item == '%' ? in_class(*at, item[1]) : *item == '.' || *item == *at;
}

// A single item followed by one of "*+-?", and the rest of the pattern.
static const char *match_repeat(matcher *m, const char *at, const char *item, const char *sign)
{
    const char *end = NULL;
    if (*sign == '-') {
        while (!(end = match(m, at, sign + 1)) && single_matches(m, at, item, sign))
            at++;
        return end;
    }
    ptrdiff_t count = 0;
    while ((*sign != '?' || count == 0) && single_matches(m, at + count, item, sign))
        count++;
    for (; !end && count >= (*sign == '+'); count--)
        end = match(m, at + count, sign + 1);
    return end;
}

static const char *match_opening(matcher *m, const char *at, const char *item)
{
    if (m->capture_count == MOST_CAPTURES)
        script_fail(m->lua, "too many captures");
    bool is_position = item[1] == ')';
    m->captures[m->capture_count++] = (capture){at, is_position ? at : NULL, is_position};
    const char *end = match(m, at, item + 1 + is_position);
    m->capture_count -= !end;
    return end;
}

static const char *match_closing(matcher *m, const char *at, const char *item)
{
    int open = m->capture_count - 1;
    while (open >= 0 && m->captures[open].end)
        open--;
    if (open < 0)
        script_fail(m->lua, "invalid pattern capture");
    m->captures[open].end = at;
    const char *end = match(m, at, item + 1);
    if (!end)
        m->captures[open].end = NULL;
    return end;
}

// Each `take` function reads one item that leaves no choice: it steps `*item` past it, and
// returns where the subject goes on, or NULL.

static const char *take_balanced(matcher *m, const char *at, const char **item)
{
    if (m->pattern_end - *item < 4)
        script_fail(m->lua, "malformed pattern (missing arguments to '%%b')");
    char open = (*item)[2], close = (*item)[3];
    *item += 4;
    if (at == m->subject_end || *at != open)
        return NULL;
    for (ptrdiff_t unclosed = 1; ++at < m->subject_end;) {
        budget_step(m->budget, m->lua);
        unclosed += *at == close ? -1 : *at == open;
        if (unclosed == 0)
            return at + 1;
    }
    return NULL;
}

static const char *take_frontier(matcher *m, const char *at, const char **item)
{
    const char *set = *item + 2;
    if (*set != '[')
        script_fail(m->lua, "missing '[' after '%%f' in pattern");
    *item = single_end(m, set);
    bool was_in = in_set(m, at > m->subject ? at[-1] : '\0', set, *item - 1);
    return !was_in && in_set(m, *at, set, *item - 1) ? at : NULL;
}

static const char *take_captured(matcher *m, const char *at, const char **item)
{
    int index = (*item)[1] - '1';
    *item += 2;
    if (index < 0 || index >= m->capture_count || !m->captures[index].end)
        script_fail(m->lua, "invalid capture index %%%d in pattern", index + 1);
    const capture *earlier = &m->captures[index];
    for (const char *p = earlier->start; p < earlier->end; p++, at++) {
        budget_step(m->budget, m->lua);
        if (at == m->subject_end || *at != *p)
            return NULL;
    }
    return earlier->is_position ? NULL : at;
}

static const char *take_escape(matcher *m, const char *at, const char **item)
{
    char name = (*item)[1];
    return (name == 'b' ? take_balanced : name == 'f' ? take_frontier : take_captured)(m, at, item);
}

// Lua's strings end with a zero, so looking one past the pattern's last character is safe.
static const char *match_items(matcher *m, const char *at, const char *item)
{
    while (at && item < m->pattern_end) {
        if (*item == '(')
            return match_opening(m, at, item);
        if (*item == ')')
            return match_closing(m, at, item);
        if (*item == '$' && item + 1 == m->pattern_end)
            return at == m->subject_end ? at : NULL;
        if (*item == '%' && item[1] && strchr("bf0123456789", item[1])) {
            at = take_escape(m, at, &item);
            continue;
        }
        const char *end = single_end(m, item);
        bool repeats = *end && strchr("*+-?", *end), matches = single_matches(m, at, item, end);
        if (repeats && (matches || *end == '+'))
            return match_repeat(m, at, item, end);
        if (!repeats)
            at = matches ? at + 1 : NULL;
        item = end + repeats;
    }
    return at;
}

static const char *match(matcher *m, const char *at, const char *item)
{
    budget_step(m->budget, m->lua);
    if (++m->depth > DEEPEST)
        script_fail(m->lua, "pattern too complex");
    const char *end = match_items(m, at, item);
    m->depth--;
    return end;
}

const char *pattern_match(matcher *m, const char *start)
{
    m->depth = m->capture_count = 0;
    return match(m, start, m->pattern);
}
