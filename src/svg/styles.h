// CSS, as far as drawing programs write it.
#ifndef SUMI_SVG_STYLES_H
#define SUMI_SVG_STYLES_H

#include "svg/document.h"

// Sets each element's properties from its attributes, the style sheet and its own style.
bool apply_styles(document *svg, const char *style_sheet, sumi_error *error);

// Whether a list that is parted by spaces holds the word. The list may be NULL.
bool lists_word(const char *list, const char *word, size_t length);

#endif
