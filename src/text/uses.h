// A node of text is compiled for each layer that uses it. Uses within one compilation that ask the
// same of it share one layout and one table.
#ifndef SUMI_TEXT_USES_H
#define SUMI_TEXT_USES_H

#include "text/style.h"

// The values that a table depends on. Those that it does not are NULL.
typedef struct {
    expr wrap, room, smallest, spacing, line_height, slide;
    expr reach, size, width, height;
    expr pixel;   // its size in em, where that is constant
    expr stretch; // in em, for a grid that may follow
} use_values;

// All that a table depends on.
typedef struct text_use {
    use_values values;
    bool banded, soft, everywhere;

    void *made;
    struct text_use *next;
} text_use;

// `style` is resolved.
text_use use_of(const text_style *style, const place *at);
// What was made for the same use, or NULL.
void *use_find(const shape *node, const place *at, const text_use *use);
// False if the surface has failed.
bool use_keep(const shape *node, const place *at, text_use use, void *made);

#endif
