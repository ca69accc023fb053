// UTF-8, for the core, which has no library to ask.
#ifndef SUMI_BASE_UTF8_H
#define SUMI_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

// Returns the code point at *text and steps past it. At the end, or at a malformed sequence,
// returns 0 and stays.
uint32_t utf8_next(const char **text);

// The bytes before the first malformed sequence: the whole length if there is none.
size_t utf8_valid_length(const char *text);

// Writes a code point and a terminator, and returns the bytes before the terminator.
int utf8_encode(uint32_t code_point, char bytes[5]);

#endif
