#include "base/error.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

bool fail_list(sumi_error *error, const char *format, va_list arguments)
{
    if (!error)
        return false;
    sumi_error fresh;
    if (vsnprintf(fresh.message, sizeof fresh.message, format, arguments) >=
        (int)sizeof fresh.message)
        fresh.message[utf8_valid_length(fresh.message)] = '\0';
    // Names come from users, and must not break the line or steer a terminal.
    for (char *c = fresh.message; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
    *error = fresh;
    return false;
}

bool fail(sumi_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fail_list(error, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_memory(sumi_error *error)
{
    return fail(error, "out of memory");
}

enum { LONGEST_NAME = 63 };

static bool same_letter(char a, char b)
{
    return a == b || ((a | 0x20) == (b | 0x20) && (a | 0x20) >= 'a' && (a | 0x20) <= 'z');
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

// Insertions, deletions, changes and swaps of neighbours, ignoring case.
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int edits[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i && j)
                best = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                             edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = least(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[a_length][b_length];
}

void suggestion_offer(suggestion *search, const char *candidate)
{
    size_t typed = strlen(search->typed), offered = strlen(candidate);
    if (typed > LONGEST_NAME || offered > LONGEST_NAME)
        return;
    int edits = edit_distance(search->typed, (int)typed, candidate, (int)offered);
    bool close = edits <= ((int)typed + 2) / 3;
    if (close && (!search->best || edits < search->edits)) {
        search->best = candidate;
        search->edits = edits;
    }
}
