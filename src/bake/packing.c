// Boxes stand side by side on shelves, and a search finds the largest scale at which all of them
// fit.
#include "bake/packing.h"

#include "base/sort.h"

#include <math.h>

enum { LEAST_GAP = 2, GAPS_A_SIDE = 64, SEARCH_STEPS = 24 };

typedef struct {
    packed_box **boxes;
    int count, width, height, gap;
} packing;

static int by_height(const void *a, const void *b)
{
    double first = (*(packed_box *const *)a)->size[1], second = (*(packed_box *const *)b)->size[1];
    return (first < second) - (first > second);
}

static bool shelve(const packing *self, double scale)
{
    int x = 0, y = 0, shelf = 0;
    for (int i = 0; i < self->count; i++) {
        packed_box *box = self->boxes[i];
        for (int axis = 0; axis < 2; axis++)
            box->texels[axis] = (int)fmax(ceil(box->size[axis] * scale), 1);
        if (x + box->texels[0] + self->gap > self->width) {
            y += shelf;
            x = shelf = 0;
        }
        box->corner[0] = x + self->gap / 2;
        box->corner[1] = y + self->gap / 2;
        x += box->texels[0] + self->gap;
        shelf = shelf ? shelf : box->texels[1] + self->gap;
        if (x > self->width || y + shelf > self->height)
            return false;
    }
    return true;
}

// Wide enough for a few levels of mipmaps, unless the gaps would take most of the room.
static int choose_gap(int count, int width, int height)
{
    double room = sqrt((double)width * height / count);
    return (int)fmax(fmin(fmax(width, height) / GAPS_A_SIDE, room / 8), LEAST_GAP);
}

bool pack_boxes(packed_box **boxes, int count, int width, int height)
{
    packing self = {boxes, count, width, height, choose_gap(count, width, height)};
    sort_items(boxes, (size_t)count, sizeof(packed_box *), by_height);
    double longest = 1e-30;
    for (int i = 0; i < count; i++)
        longest = fmax(longest, fmax(boxes[i]->size[0], boxes[i]->size[1]));
    double fits = 0, too_large = fmax(width, height) / longest;
    for (int step = 0; step < SEARCH_STEPS; step++) {
        double scale = (fits + too_large) / 2;
        *(shelve(&self, scale) ? &fits : &too_large) = scale;
    }
    return shelve(&self, fits);
}
