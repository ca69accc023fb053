#include "base/error.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

// Names come from users, and must not break the line or steer a terminal.
static void blank_controls(char *text)
{
    for (unsigned char *c = (unsigned char *)text; *c; c++)
        if (*c == 0xc2 && c[1] >= 0x80 && c[1] < 0xa0) // U+0080 to U+009F
            c[0] = c[1] = ' ';
        else if (*c < ' ' || *c == 0x7f)
            *c = ' ';
}

bool fail_list(sumi_error *error, const char *format, va_list arguments)
{
    if (!error)
        return false;
    sumi_error fresh = {.code = SUMI_ERROR_ARGUMENT};
    if (vsnprintf(fresh.message, sizeof fresh.message, format, arguments) >=
        (int)sizeof fresh.message)
        fresh.message[utf8_valid_length(fresh.message)] = '\0';
    blank_controls(fresh.message);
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

bool fail_as(sumi_error *error, sumi_error_code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fail_list(error, format, arguments);
    va_end(arguments);
    if (error)
        error->code = code;
    return false;
}

bool fail_memory(sumi_error *error)
{
    return fail_as(error, SUMI_ERROR_MEMORY, "out of memory");
}

bool fail_with(sumi_error *error, const sumi_error *cause)
{
    if (error && error != cause)
        *error = *cause;
    return false;
}

bool fail_wrap_list(sumi_error *error, const sumi_error *cause, const char *context,
                    va_list arguments)
{
    if (!error)
        return false;
    sumi_error wrapped;
    fail_list(&wrapped, context, arguments);
    fail(&wrapped, "%s: %s", wrapped.message, cause->message);
    fail_with(error, cause);
    memcpy(error->message, wrapped.message, sizeof error->message);
    return false;
}

bool fail_wrap(sumi_error *error, const sumi_error *cause, const char *context, ...)
{
    va_list arguments;
    va_start(arguments, context);
    fail_wrap_list(error, cause, context, arguments);
    va_end(arguments);
    return false;
}

bool fail_in_file(sumi_error *error, const char *file, int line)
{
    if (!error)
        return false;
    if (snprintf(error->file, sizeof error->file, "%s", file ? file : "") >=
        (int)sizeof error->file)
        error->file[utf8_valid_length(error->file)] = '\0';
    error->line = line > 0 ? line : 0;
    return false;
}

bool fail_reading(sumi_error *error, const char *file)
{
    if (!error || error->file[0])
        return false;
    if (error->code == SUMI_ERROR_ARGUMENT)
        error->code = SUMI_ERROR_FORMAT;
    return fail_in_file(error, file, error->line);
}

bool fail_in_script(sumi_error *error, const char *file, int line)
{
    if (!error || !file)
        return false;
    if (line > 0)
        fail_wrap(error, error, "%s:%d", file, line);
    else
        fail_wrap(error, error, "%s", file);
    if (error->code == SUMI_ERROR_ARGUMENT)
        error->code = SUMI_ERROR_SCRIPT;
    return fail_in_file(error, file, line);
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
