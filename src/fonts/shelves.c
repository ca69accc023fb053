#include "fonts/shelves.h"

#include "base/limits.h"

#include <stdlib.h>

enum { LEAST_SIDE = 64 };

static int compare_heights(const void *first, const void *second)
{
    const patch *a = *(patch *const *)first, *b = *(patch *const *)second;
    return a->height != b->height ? b->height - a->height : (a > b) - (a < b);
}

// The lowest shelf that has room and is not over `slack` too tall.
static shelf *find_shelf(const shelves *space, const patch *item, int slack)
{
    shelf *best = NULL;
    for (int i = 0; i < space->rows.count; i++) {
        shelf *each = &space->rows.items[i];
        if (each->filled + item->width <= space->side && each->height >= item->height &&
            each->height <= item->height + slack && (!best || each->height < best->height))
            best = each;
    }
    return best;
}

static bool place(shelves *space, patch *item, sumi_error *error)
{
    shelf *home = NULL;
    while (!home) {
        bool room_above = space->height + item->height <= space->side && item->width <= space->side;
        home = find_shelf(space, item, room_above ? item->height / 2 : space->side);
        if (!home && room_above) {
            if (!array_push(&space->rows, (shelf){space->height, item->height}))
                return fail_memory(error);
            space->height += item->height;
        } else if (!home) {
            if (2 * space->side > LIMIT_IMAGE_SIDE)
                return fail(error, "the glyphs do not fit %d by %d texels; lower the resolution",
                            LIMIT_IMAGE_SIDE, LIMIT_IMAGE_SIDE);
            space->side *= 2;
        }
    }
    item->x = home->filled;
    item->y = home->y;
    home->filled += item->width;
    space->width = home->filled > space->width ? home->filled : space->width;
    return true;
}

bool shelves_place(shelves *space, patch **patches, int count, sumi_error *error)
{
    long long area = 0;
    for (int i = 0; i < count; i++)
        area += (long long)patches[i]->width * patches[i]->height;
    space->side = space->side ? space->side : LEAST_SIDE;
    while ((long long)space->side * space->side < area && space->side < LIMIT_IMAGE_SIDE)
        space->side *= 2;
    if (count)
        qsort(patches, (size_t)count, sizeof *patches, compare_heights);
    for (int i = 0; i < count; i++)
        if (patches[i]->texels && !place(space, patches[i], error))
            return false;
    return true;
}
