#include "text/uses.h"

#include "graph/formula.h"

#include <string.h>

static bool may_follow(const text_style *style, const place *at)
{
    if (!at->stretch || !at->options->knows_frames)
        return false;
    if (style->slide && !is_constant(style->slide, 0))
        return true;
    return !is_constant(at->reach, 0) &&
           (at->reach->rate > RATE_CONSTANT || style->size->rate > RATE_CONSTANT || style->fit);
}

text_use use_of(const text_style *style, const place *at)
{
    use_values values = {.wrap = style->wrap,
                         .room = style->room,
                         .smallest = style->smallest,
                         .spacing = style->spacing,
                         .line_height = style->line_height,
                         .slide = style->slide};
    if (!is_constant(at->reach, 0) || style->fit) {
        values.reach = at->reach;
        values.size = style->size;
        values.width = style->width;
        values.height = style->height;
    }
    if (at->stretch && at->options->largest_pixel > 0) {
        expr pixel = divide(mul(at->stretch, at->options->largest_pixel), style->size);
        values.pixel = pixel->rate == RATE_CONSTANT ? pixel : NULL;
    }
    // A grid that follows a value follows the size of a pixel too.
    if (may_follow(style, at))
        values.stretch = divide(at->stretch, style->size);
    return (text_use){values, .banded = at->banded, .soft = at->soft, .everywhere = at->everywhere};
}

static bool same_use(const text_use *a, const text_use *b)
{
    return memcmp(&a->values, &b->values, sizeof a->values) == 0 && a->banded == b->banded &&
           a->soft == b->soft && a->everywhere == b->everywhere;
}

void *use_find(const shape *node, const place *at, const text_use *use)
{
    void **newest = compile_memo(node, at);
    const text_use *known = newest ? *newest : NULL;
    while (known && !same_use(known, use))
        known = known->next;
    return known ? known->made : NULL;
}

bool use_keep(const shape *node, const place *at, text_use use, void *made)
{
    void **newest = compile_memo(node, at);
    text_use *kept = compilation_alloc(at->surface, sizeof *kept);
    if (!newest || !kept)
        return false;
    *kept = use;
    kept->made = made;
    kept->next = *newest;
    *newest = kept;
    return true;
}
