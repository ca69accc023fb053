// From premultiplied floats to the picture's bytes.
#include "cpu/wide/canvas.h"

typedef uint32_t cell_row __attribute__((vector_size(4 * CELL_SIDE), aligned(1), may_alias));

typedef union {
    words vectors[CELL_VECTORS];
    cell_row rows[CELL_SIDE];
    uint32_t pixels[CELL_LANES];
} packed_cell;

LANE_FUNCTION words to_byte(floats value)
{
    return (words)to_ints(lanes_fuse(lanes_saturate(value), splat(255), splat(0.5F)));
}

// Adding 2^23 leaves the nearest whole number in the low byte. Blending keeps colours from 0 to 1.
LANE_FUNCTION words pack_opaque(floats red, floats green, floats blue)
{
    floats scale = splat(255), rounder = splat(0x1p23F);
    return (words)lanes_fuse(red, scale, rounder) | (words)lanes_fuse(green, scale, rounder) << 8 |
           (words)lanes_fuse(blue, scale, rounder) << 16 | 0xff000000;
}

LANE_FUNCTION bool is_opaque(const floats *alpha)
{
    floats least = splat(1);
    UNROLLED IN_CELL least = lanes_min(least, alpha[i]);
    return !lane_bits(least < 0.9999F);
}

// Each of the four planes starts `stride` floats after the last.
LANE_FUNCTION void pack(const float *planes, int stride, bool opaque, const float *background,
                        packed_cell *out)
{
    const floats *in[4];
    EACH_CHANNEL in[k] = (const floats *)(planes + k * stride);
    if (opaque || is_opaque(in[3])) {
#pragma GCC unroll 16
        IN_CELL out->vectors[i] = pack_opaque(in[0][i], in[1][i], in[2][i]);
        return;
    }
    IN_CELL
    {
        floats color[4], through = 1 - in[3][i];
        EACH_CHANNEL color[k] = lanes_fuse(through, splat(background[k]), in[k][i]);
        words alpha = to_byte(color[3]);
        floats gain = pick((ints)alpha > 0, 1 / color[3], splat(0));
        out->vectors[i] = to_byte(color[0] * gain) | to_byte(color[1] * gain) << 8 |
                          to_byte(color[2] * gain) << 16 | alpha << 24;
    }
}

typedef struct {
    uint8_t *corner;
    size_t stride;
    int width, height; // of the part of the tile that is in the picture
} window;

static bool is_one_color(const packed_cell *flats)
{
    ints differs = {0};
    IN_CELL differs |= flats->vectors[i] != flats->pixels[0];
    return !lane_bits(differs);
}

static void fill_rows(window to, uint32_t color)
{
    words same = color + (words){0};
    for (int y = 0; y < to.height; y++)
        UNROLLED for (size_t x = 0; x < TILE_SIDE; x += LANES)
            memcpy(to.corner + y * to.stride + 4 * x, &same, sizeof same);
}

static void store_clipped(window to, int x, int y, const packed_cell *cell)
{
    int width = to.width - x < CELL_SIDE ? to.width - x : CELL_SIDE;
    for (int row = 0; row < CELL_SIDE && y + row < to.height; row++)
        memcpy(to.corner + (y + row) * to.stride + 4 * (size_t)x, &cell->rows[row],
               4 * (size_t)width);
}

LANE_FUNCTION void store_cell(window to, int index, const packed_cell *cell)
{
    int x = index % 8 * CELL_SIDE, y = index / 8 * CELL_SIDE;
    if (x + CELL_SIDE > to.width || y + CELL_SIDE > to.height) {
        if (x < to.width)
            store_clipped(to, x, y, cell);
        return;
    }
    uint8_t *corner = to.corner + y * to.stride + 4 * (size_t)x;
#pragma GCC unroll 8
    for (int row = 0; row < CELL_SIDE; row++)
        *(cell_row *)(corner + row * to.stride) = cell->rows[row];
}

void WIDE(canvas_store)(const canvas *self, const frame *job, int left, int top)
{
    const sumi_pixels *target = &job->target;
    const float *background = job->shading->background;
    window to = {target->rgba + top * target->stride + 4 * (size_t)left, target->stride,
                 target->width - left, target->height - top};
    to.height = to.height < TILE_SIDE ? to.height : TILE_SIDE;

    packed_cell flats;
    pack(self->flat[0], TILE_CELLS, self->opaque, background, &flats);
    if (!self->detailed && to.width >= TILE_SIDE && is_one_color(&flats)) {
        fill_rows(to, flats.pixels[0]);
        return;
    }
    for (uint64_t cells = ~self->detailed; cells; cells &= cells - 1) {
        packed_cell cell;
#pragma GCC unroll 16
        IN_CELL cell.vectors[i] = flats.pixels[__builtin_ctzll(cells)] + (words){0};
        store_cell(to, __builtin_ctzll(cells), &cell);
    }
    for (uint64_t cells = self->detailed; cells; cells &= cells - 1) {
        packed_cell cell;
        pack((const float *)cell_pixels(self->pixels, 0, __builtin_ctzll(cells)),
             (int)(self->pixels->planes[1] - self->pixels->planes[0]), self->opaque, background,
             &cell);
        store_cell(to, __builtin_ctzll(cells), &cell);
    }
}
