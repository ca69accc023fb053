#include "media/gif/dither.h"

#include "base/pixels.h"

#include <stdlib.h>
#include <string.h>

enum { MIX_SIZE = 8, CACHE_BITS = 18, KNOWN = 1 << 24 };

// Which entry of its mix a pixel takes. Entries of like lightness lie as far apart as they can.
static const uint8_t PATTERN[4][4] = {{0, 4, 1, 5}, {6, 2, 7, 3}, {1, 5, 0, 4}, {7, 3, 6, 2}};

typedef struct {
    uint32_t color;            // its bytes, with KNOWN
    uint8_t entries[MIX_SIZE]; // from dark to light
} mix;

struct ditherer {
    palette colors;
    mix cache[1 << CACHE_BITS];
};

ditherer *ditherer_create(const palette *colors)
{
    ditherer *self = calloc(1, sizeof *self);
    if (self)
        self->colors = *colors;
    return self;
}

static int lightness(const palette *colors, int entry)
{
    return 3 * colors->channels[0][entry] + 6 * colors->channels[1][entry] +
           colors->channels[2][entry];
}

static void insert_in_order(const palette *colors, uint8_t *entries, int count, int entry)
{
    for (; count > 0 && lightness(colors, entries[count - 1]) > lightness(colors, entry); count--)
        entries[count] = entries[count - 1];
    entries[count] = (uint8_t)entry;
}

// In the channel that differs most.
static int distance(const palette *colors, int entry, const uint8_t *color)
{
    int most = 0;
    for (int c = 0; c < 3; c++) {
        int difference = abs(colors->channels[c][entry] - color[c]);
        most = difference > most ? difference : most;
    }
    return most;
}

// Each entry is chosen to make up for the error of those before it.
static void find_mix(const palette *colors, const uint8_t *color, uint8_t entries[MIX_SIZE])
{
    int aim[3] = {color[0], color[1], color[2]};
    int nearest = palette_nearest(colors, aim), least = distance(colors, nearest, color);
    if (least <= 1) { // a pattern would show more than so small an error does
        memset(entries, nearest, MIX_SIZE);
        return;
    }
    // Where no mix of nearby entries gives the colour, the error piles up until it picks a distant
    // one, which would show as specks.
    int farthest = 2 * least + 10;
    for (int count = 0; count < MIX_SIZE; count++) {
        int entry = count ? palette_nearest(colors, aim) : nearest;
        entry = distance(colors, entry, color) <= farthest ? entry : nearest;
        insert_in_order(colors, entries, count, entry);
        for (int c = 0; c < 3; c++) {
            int error = aim[c] - colors->channels[c][entry];
            aim[c] = color[c] + (abs(error) < UINT8_MAX ? error : 0);
        }
    }
}

static const mix *mix_of(ditherer *self, const uint8_t *color)
{
    uint32_t key = KNOWN | color[0] << 16 | color[1] << 8 | color[2];
    mix *kept = &self->cache[key * 0x9e3779b1U >> (32 - CACHE_BITS)];
    if (kept->color != key)
        find_mix(&self->colors, color, kept->entries);
    kept->color = key;
    return kept;
}

void dither(ditherer *self, const sumi_pixels *pixels, uint8_t *entries)
{
    uint8_t clear = (uint8_t)self->colors.count;
    for (int y = 0; y < pixels->height; y++) {
        const uint8_t *pixel = pixel_row(pixels, y);
        for (int x = 0; x < pixels->width; x++, pixel += 4)
            *entries++ =
                is_shown(pixel) ? mix_of(self, pixel)->entries[PATTERN[y % 4][x % 4]] : clear;
    }
}
