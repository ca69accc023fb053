#include "media/gif/histogram.h"

#include "base/pixels.h"

#include <stdlib.h>
#include <string.h>

enum { FLAT_SIDE = 4 };

// The lost bits repeat the highest ones, so that black and white stay as they are.
static void round_color(const histogram *self, const uint8_t *rgb, uint8_t rounded[3])
{
    int lost = self->lost_bits;
    for (int c = 0; c < 3; c++)
        rounded[c] = (uint8_t)(rgb[c] >> lost << lost | rgb[c] >> (8 - lost));
}

// The slot that has a rounded colour, or else the empty one where it belongs.
static color_count *slot_of(const histogram *self, const uint8_t rgb[3])
{
    uint32_t key = (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    uint32_t at = key * 0x9e3779b1U >> (32 - HISTOGRAM_BITS);
    while (self->slots[at].pixels && memcmp(self->slots[at].rgb, rgb, 3) != 0)
        at = (at + 1) % HISTOGRAM_SLOTS;
    return &self->slots[at];
}

uint64_t histogram_find(const histogram *self, const uint8_t rgb[3])
{
    uint8_t rounded[3];
    round_color(self, rgb, rounded);
    return slot_of(self, rounded)->pixels;
}

static void insert(histogram *self, const uint8_t *rgb, uint64_t pixels)
{
    uint8_t rounded[3];
    round_color(self, rgb, rounded);
    color_count *slot = slot_of(self, rounded);
    if (!slot->pixels) {
        memcpy(slot->rgb, rounded, 3);
        self->count++;
    }
    slot->pixels += pixels;
}

static bool allocate(histogram *self)
{
    if (!self->slots)
        self->slots = calloc(HISTOGRAM_SLOTS, sizeof *self->slots);
    return self->slots;
}

static bool coarsen(histogram *self)
{
    histogram coarser = {.lost_bits = self->lost_bits + 1};
    if (!allocate(&coarser))
        return false;
    for (int i = 0; i < HISTOGRAM_SLOTS; i++)
        if (self->slots[i].pixels)
            insert(&coarser, self->slots[i].rgb, self->slots[i].pixels);
    free(self->slots);
    *self = coarser;
    return true;
}

static bool count_pixels(histogram *self, const uint8_t *rgba, int pixels)
{
    if (!is_shown(rgba))
        return true;
    insert(self, rgba, (uint64_t)pixels);
    // Colours that lie far apart may lose a bit and still not merge.
    while (self->count >= HISTOGRAM_SLOTS / 2)
        if (!coarsen(self))
            return false;
    return true;
}

static bool count_row(histogram *self, const uint8_t *row, size_t width)
{
    for (size_t x = 0, end; x < width; x = end) {
        for (end = x + 1; end < width && memcmp(row + 4 * end, row + 4 * x, 4) == 0;)
            end++;
        if (!count_pixels(self, row + 4 * x, (int)(end - x)))
            return false;
    }
    return true;
}

static bool is_flat_square(const uint8_t *corner, size_t stride)
{
    enum { ROW_SIZE = 4 * FLAT_SIDE };
    for (int y = 1; y < FLAT_SIDE; y++)
        if (memcmp(corner, corner + y * stride, ROW_SIZE) != 0)
            return false;
    return memcmp(corner, corner + 4, ROW_SIZE - 4) == 0;
}

static bool count_flat_squares(histogram *self, const sumi_pixels *frame)
{
    for (int y = 0; y + FLAT_SIDE <= frame->height; y += FLAT_SIDE) {
        for (int x = 0; x + FLAT_SIDE <= frame->width; x += FLAT_SIDE) {
            const uint8_t *corner = pixel_row(frame, y) + 4 * (size_t)x;
            if (is_flat_square(corner, pixel_stride(frame)) &&
                !count_pixels(self, corner, FLAT_SIDE * FLAT_SIDE))
                return false;
        }
    }
    return true;
}

bool video_colors_add(video_colors *self, const sumi_pixels *frame)
{
    bool ok = allocate(&self->all) && allocate(&self->flat);
    for (int y = 0; ok && y < frame->height; y++)
        ok = count_row(&self->all, pixel_row(frame, y), (size_t)frame->width);
    return ok && count_flat_squares(&self->flat, frame);
}

void video_colors_free(video_colors *self)
{
    free(self->all.slots);
    free(self->flat.slots);
    *self = (video_colors){0};
}
