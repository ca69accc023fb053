// Error messages: one line that names the cause.
#ifndef SUMI_BASE_ERROR_H
#define SUMI_BASE_ERROR_H

#include "sumi/types.h"

#include <stdarg.h>

#ifdef __MINGW32__
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

// Each returns false, so that `return fail(...)` reads well. `error` may be NULL, and its present
// message may be one of the arguments.
bool fail(sumi_error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_list(sumi_error *error, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
bool fail_memory(sumi_error *error);

// Finds the name that a mistyped one most likely meant. Offer each candidate, then read `best`,
// which stays NULL if none is close.
typedef struct {
    const char *typed;
    const char *best;
    int edits;
} suggestion;

void suggestion_offer(suggestion *search, const char *candidate);

#endif
