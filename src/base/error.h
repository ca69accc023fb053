// Errors: one line that names the cause, with a code and a place.
#ifndef SUMI_BASE_ERROR_H
#define SUMI_BASE_ERROR_H

#include "sumi/types.h"

#include <stdarg.h>

// To GCC, a plain `printf` may mean Microsoft's older formats.
#ifdef __clang__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#endif

// Each returns false, so that `return fail(...)` reads well. `error` may be NULL, and its present
// message may be one of the arguments.

// These start a new error, with no place. The code is SUMI_ERROR_ARGUMENT unless one is given.
bool fail(sumi_error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_list(sumi_error *error, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
bool fail_as(sumi_error *error, sumi_error_code code, const char *format, ...) PRINTF_LIKE(3, 4);
bool fail_memory(sumi_error *error);

// These pass an error on, and keep its code and place. `cause` may be `error` itself.
bool fail_with(sumi_error *error, const sumi_error *cause);
// The message becomes "context: cause".
bool fail_wrap(sumi_error *error, const sumi_error *cause, const char *context, ...)
    PRINTF_LIKE(3, 4);
bool fail_wrap_list(sumi_error *error, const sumi_error *cause, const char *context,
                    va_list arguments) PRINTF_LIKE(3, 0);

// These give a place to the error that `error` holds. `file` may be NULL, for none.
bool fail_in_file(sumi_error *error, const char *file, int line);
// For a file's contents: what was wrong with them is SUMI_ERROR_FORMAT, and not a bad argument. An
// error that has a file already keeps it.
bool fail_reading(sumi_error *error, const char *file);
// Also starts the message with "file:line: ", and makes a bad argument the script's mistake.
bool fail_in_script(sumi_error *error, const char *file, int line);

// Finds the name that a mistyped one most likely meant. Offer each candidate, then read `best`,
// which stays NULL if none is close.
typedef struct {
    const char *typed;
    const char *best;
    int edits;
} suggestion;

void suggestion_offer(suggestion *search, const char *candidate);

#endif
