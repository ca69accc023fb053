#include "fonts/shelves.h"

#include "base/limits.h"
#include "base/sort.h"

#include <math.h>
#include <stdlib.h>

enum { LEAST_SIDE = 64 };

static int compare_heights(const void *first, const void *second)
{
    const patch *a = *(patch *const *)first, *b = *(patch *const *)second;
    return a->height != b->height ? b->height - a->height : (a > b) - (a < b);
}

// The least tall shelf under `ceiling` that has room and is not over `slack` too tall.
static shelf *find_shelf(const shelves *space, const patch *item, int slack, int ceiling)
{
    shelf *best = NULL;
    for (int i = 0; i < space->all.count; i++) {
        shelf *each = &space->all.items[i];
        bool suits = each->height >= item->height && each->height <= item->height + slack &&
                     each->y + each->height <= ceiling;
        if (suits && (!best || each->height < best->height) &&
            spans_find(&each->columns, item->width) + item->width <= space->side)
            best = each;
    }
    return best;
}

static bool place_on(shelf *home, patch *item)
{
    item->y = home->y;
    item->placed = spans_take(&home->columns, item->width, &item->x);
    return item->placed;
}

static bool place_on_new_shelf(shelves *space, patch *item)
{
    shelf added = {.height = item->height};
    if (!array_reserve(&space->all, space->all.count + 1) ||
        !spans_take(&space->rows, added.height, &added.y))
        return false;
    if (!place_on(&added, item)) {
        spans_give(&space->rows, added.y, added.height);
        return false;
    }
    space->all.items[space->all.count++] = added;
    return true;
}

// Places the patch if there is room under `ceiling`. False only when memory runs out.
static bool try_under(shelves *space, patch *item, int ceiling)
{
    bool new_shelf_fits = item->width <= space->side &&
                          spans_find(&space->rows, item->height) + item->height <= ceiling;
    shelf *home = find_shelf(space, item, new_shelf_fits ? item->height / 2 : space->side, ceiling);
    if (home)
        return place_on(home, item);
    return !new_shelf_fits || place_on_new_shelf(space, item);
}

// Evicts until the patch fits within the budget, or nothing more can go. False without memory.
static bool try_within_budget(shelves *space, patch *item, const shelf_limit *limit)
{
    // Once the square has been large, the budget alone could allow less than one shelf.
    double ceiling = fmax((double)limit->budget / space->side, 2 * item->height);
    if (ceiling > space->side && space->side < LIMIT_IMAGE_SIDE)
        return true; // the square may still double
    do
        if (!try_under(space, item, (int)fmin(ceiling, space->side)))
            return false;
    while (!item->placed && limit->evict(limit->context));
    return true;
}

static bool place(shelves *space, patch *item, const shelf_limit *limit, sumi_error *error)
{
    for (;; space->side *= 2) {
        if (limit && !try_within_budget(space, item, limit))
            return fail_memory(error);
        if (!item->placed && !try_under(space, item, space->side))
            return fail_memory(error);
        if (item->placed)
            return true;
        if (2 * space->side > LIMIT_IMAGE_SIDE)
            return fail_as(error, SUMI_ERROR_LIMIT,
                           "the glyphs do not fit %d by %d texels; lower the resolution",
                           LIMIT_IMAGE_SIDE, LIMIT_IMAGE_SIDE);
    }
}

bool shelves_place(shelves *space, patch **patches, int count, const shelf_limit *limit,
                   sumi_error *error)
{
    long long area = 0;
    for (int i = 0; i < count; i++)
        area += (long long)patches[i]->width * patches[i]->height;
    space->side = space->side ? space->side : LEAST_SIDE;
    while ((long long)space->side * space->side < area && space->side < LIMIT_IMAGE_SIDE)
        space->side *= 2;
    if (count)
        sort_items(patches, (size_t)count, sizeof *patches, compare_heights);
    for (int i = 0; i < count; i++)
        if (patches[i]->texels && !place(space, patches[i], limit, error))
            return false;
    return true;
}

void shelves_remove(shelves *space, const patch *item)
{
    shelf *home = space->all.items;
    while (home->y != item->y)
        home++;
    spans_give(&home->columns, item->x, item->width);
    if (home->columns.taken > 0)
        return;
    spans_free(&home->columns);
    spans_give(&space->rows, home->y, home->height);
    *home = space->all.items[--space->all.count];
}

int shelves_width(const shelves *space)
{
    int width = 0;
    for (int i = 0; i < space->all.count; i++)
        if (space->all.items[i].columns.end > width)
            width = space->all.items[i].columns.end;
    return width;
}

int shelves_height(const shelves *space)
{
    return space->rows.end;
}

void shelves_shrink(shelves *space)
{
    int extent = (int)fmax(fmax(shelves_width(space), shelves_height(space)), LEAST_SIDE);
    while (space->side / 2 >= extent)
        space->side /= 2;
}

void shelves_free(shelves *space)
{
    for (int i = 0; i < space->all.count; i++)
        spans_free(&space->all.items[i].columns);
    free(space->all.items);
    spans_free(&space->rows);
    *space = (shelves){0};
}
