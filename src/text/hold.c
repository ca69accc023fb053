#include "text/hold.h"

#include "base/sort.h"
#include "surface/compilation.h"

#include <math.h>
#include <stdlib.h>

typedef ARRAY(int) glyph_numbers;

// What was given to one font's `ready`.
typedef struct {
    font *owner;
    glyph_needs needs;
    glyph_numbers numbers;
} font_hold;

typedef ARRAY(font_hold) font_holds;

struct glyph_hold {
    font_holds fonts;
};

static void release_all(font_holds *fonts)
{
    for (int i = 0; i < fonts->count; i++) {
        font_hold *held = &fonts->items[i];
        if (held->owner->kind->release)
            held->owner->kind->release(held->owner, held->needs, held->numbers.items,
                                       held->numbers.count);
        free(held->numbers.items);
    }
    free(fonts->items);
}

// The fonts still exist: a surface destroys its compilations' attachments before its own.
static void destroy_hold(void *object)
{
    glyph_hold *hold = object;
    release_all(&hold->fonts);
}

glyph_hold *hold_create(sumi_surface *s)
{
    static const attachment_kind HOLD = {.destroy = destroy_hold};
    glyph_hold *hold = compilation_alloc(s, sizeof *hold);
    return hold && compilation_attach(s, &HOLD, hold) ? hold : NULL;
}

static int by_number(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

// The numbers of one font's glyphs, in order and once each. False without memory.
static bool distinct_glyphs(const placed_glyphs *glyphs, int font_index, glyph_numbers *out)
{
    for (int i = 0; i < glyphs->count; i++)
        if (glyphs->items[i].is.font == font_index && !array_push(out, glyphs->items[i].is.glyph))
            return false;
    int found = out->count;
    if (found > 0)
        sort_items(out->items, found, sizeof *out->items, by_number);
    out->count = 0;
    for (int i = 0; i < found; i++)
        if (i == 0 || out->items[i] != out->items[out->count - 1])
            out->items[out->count++] = out->items[i];
    return true;
}

static int glyph_position(const int *numbers, int count, int glyph)
{
    const int *found = bsearch(&glyph, numbers, count, sizeof glyph, by_number);
    return (int)(found - numbers);
}

// Fills `held->numbers`, which the caller frees, and readies those glyphs.
static bool ready_font(font_hold *held, int font_index, placed_glyphs *glyphs, sumi_error *error)
{
    const glyph_numbers *numbers = &held->numbers;
    int *keys = distinct_glyphs(glyphs, font_index, &held->numbers)
                    ? calloc((size_t)numbers->count + 1, sizeof *keys)
                    : NULL;
    if (!keys)
        return fail_memory(error);
    bool ok = held->owner->kind->ready(held->owner, held->needs, numbers->items, numbers->count,
                                       keys, error);
    for (int i = 0; ok && i < glyphs->count; i++) {
        placed_glyph *glyph = &glyphs->items[i];
        if (glyph->is.font == font_index)
            glyph->key = keys[glyph_position(numbers->items, numbers->count, glyph->is.glyph)];
    }
    free(keys);
    return ok;
}

bool hold_glyphs(glyph_hold *hold, const font_chain *chain, unsigned fonts, glyph_needs needs,
                 placed_glyphs *glyphs, sumi_error *error)
{
    font_holds next = {0};
    if (!hold || !array_reserve(&next, chain->count))
        return fail_memory(error);
    for (int i = 0; i < chain->count; i++) {
        if (!(fonts >> i & 1))
            continue;
        font *owner = chain->fonts[i];
        font_hold held = {.owner = owner, .needs = {fmin(needs.reach, owner->reach), needs.banded}};
        if (!ready_font(&held, i, glyphs, error)) {
            free(held.numbers.items);
            release_all(&next);
            return false;
        }
        next.items[next.count++] = held;
    }
    release_all(&hold->fonts);
    hold->fonts = next;
    return true;
}
