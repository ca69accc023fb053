// Keywords of SVG and CSS.
#ifndef SUMI_SVG_WORDS_H
#define SUMI_SVG_WORDS_H

#include <stdbool.h>
#include <stddef.h>

// Capitals and small letters count as the same.
bool starts_like(const char *text, const char *start);
// Whether a list that is parted by spaces holds the word. The list may be NULL.
bool lists_word(const char *list, const char *word, size_t length);
bool is_one_of(const char *word, const char *list); // the same, for a whole string
// Of ASCII alone, whatever the locale.
void make_lower_case(char *text);

#endif
