// From premultiplied floats to the picture's bytes.
#include "cpu/wide/canvas.h"

// Where a cell's bytes go.
typedef struct {
    uint8_t *corner;
    size_t stride;
} window;

enum { ROW_BYTES = 4 * CELL_SIDE, PIECE_LANES = LANES < CELL_SIDE ? LANES : CELL_SIDE };

LANE_FUNCTION void put_vector(window to, int vector, words pixels)
{
    typedef uint32_t piece __attribute__((vector_size(4 * PIECE_LANES), aligned(1), may_alias));
    union {
        words whole;
        piece pieces[LANES / PIECE_LANES];
    } split = {pixels};
    EACH (j, LANES / PIECE_LANES) {
        size_t lane = (size_t)vector * LANES + j * PIECE_LANES;
        *(piece *)(to.corner + lane / CELL_SIDE * to.stride + lane % CELL_SIDE * 4) =
            split.pieces[j];
    }
}

LANE_FUNCTION words to_byte(floats value)
{
    return (words)to_ints(lanes_fuse(lanes_saturate(value), splat(255), splat(0.5F)));
}

// Adding ROUNDER leaves the nearest whole number in the low byte, and blending keeps colours in
// range.
#define ROUNDER 0x1p23F

LANE_FUNCTION words join_bytes(const floats rounded[3])
{
    return (words)rounded[0] | (words)rounded[1] << 8 | (words)rounded[2] << 16 | 0xff000000;
}

LANE_FUNCTION void pack_opaque(const floats *const in[4], window to)
{
    EACH (i, CELL_VECTORS) {
        floats rounded[3];
        EACH (k, 3)
            rounded[k] = lanes_fuse(in[k][i], splat(255), splat(ROUNDER));
        put_vector(to, i, join_bytes(rounded));
    }
}

// Both colours are rounded first, so that the pixels which are wholly either match their flat
// neighbours.
LANE_FUNCTION void pack_split(const canvas *self, int cell, window to)
{
    floats first[3], rise[3];
    EACH (k, 3) {
        first[k] = lanes_fuse(splat(self->flat[k][cell]), splat(255), splat(ROUNDER));
        rise[k] = lanes_fuse(splat(self->second[k][cell]), splat(255), splat(ROUNDER)) - first[k];
    }
    const floats *coverage = cell_pixels(self->pixels, 0, cell);
    EACH (i, CELL_VECTORS) {
        floats rounded[3];
        EACH (k, 3)
            rounded[k] = lanes_fuse(coverage[i], rise[k], first[k]);
        put_vector(to, i, join_bytes(rounded));
    }
}

LANE_FUNCTION bool is_opaque(const floats *alpha)
{
    floats least = splat(1);
    EACH_VECTOR_UNROLLED (i)
        least = lanes_min(least, alpha[i]);
    return !lane_bits(least < 0.9999F);
}

LANE_FUNCTION void pack(const floats *const in[4], bool opaque, const float *background, window to)
{
    if (opaque || is_opaque(in[3])) {
        pack_opaque(in, to);
        return;
    }
    EACH_VECTOR (i) {
        floats color[4], through = 1 - in[3][i];
        EACH_CHANNEL (k)
            color[k] = lanes_fuse(through, splat(background[k]), in[k][i]);
        words alpha = to_byte(color[3]);
        floats gain = pick((ints)alpha > 0, 1 / color[3], splat(0));
        put_vector(to, i,
                   to_byte(color[0] * gain) | to_byte(color[1] * gain) << 8 |
                       to_byte(color[2] * gain) << 16 | alpha << 24);
    }
}

typedef union {
    words vectors[CELL_VECTORS];
    uint32_t pixels[TILE_CELLS];
} flat_bytes;

static bool is_one_color(const flat_bytes *flats)
{
    ints differs = {0};
    EACH_VECTOR_UNROLLED (i)
        differs |= flats->vectors[i] != flats->pixels[0];
    return !lane_bits(differs);
}

static void fill_rows(window to, int rows, uint32_t color)
{
    typedef uint32_t loose __attribute__((vector_size(4 * LANES), aligned(1), may_alias));
    for (int y = 0; y < rows; y++)
        EACH (x, TILE_SIDE / LANES)
            ((loose *)(to.corner + y * to.stride))[x] = color + (loose){0};
}

LANE_FUNCTION window window_of_cell(window tile, unsigned cell)
{
    return (window){tile.corner + (cell & ~7U) * tile.stride + cell % 8 * ROW_BYTES, tile.stride};
}

// Writes that many whole rows of cells.
static void store_cells(const canvas *self, const float *background, window to, int rows)
{
    flat_bytes flats;
    const floats *in[4];
    EACH_CHANNEL (k)
        in[k] = (const floats *)self->flat[k];
    pack(in, self->opaque, background, (window){(uint8_t *)&flats, ROW_BYTES});
    if (!self->split && !self->detailed && is_one_color(&flats)) {
        fill_rows(to, rows * CELL_SIDE, flats.pixels[0]);
        return;
    }
    const fragment_colors *pixels = self->pixels;
    bool opaque = self->opaque;
    // A row of cells at a time, so that the two cells of a cache line find it still there.
    for (uint64_t row = 0xff; rows > 0; row <<= 8, rows--) {
        for (uint64_t cells = row & self->detailed; cells; cells &= cells - 1) {
            EACH_CHANNEL (k)
                in[k] = cell_pixels(pixels, k, __builtin_ctzll(cells));
            pack(in, opaque, background, window_of_cell(to, __builtin_ctzll(cells)));
        }
        for (uint64_t cells = row & self->split; cells; cells &= cells - 1)
            pack_split(self, __builtin_ctzll(cells), window_of_cell(to, __builtin_ctzll(cells)));
        for (uint64_t cells = row & ~(self->split | self->detailed); cells; cells &= cells - 1) {
            words same = flats.pixels[__builtin_ctzll(cells)] + (words){0};
            EACH (i, CELL_VECTORS)
                put_vector(window_of_cell(to, __builtin_ctzll(cells)), i, same);
        }
    }
}

void WIDE(canvas_store)(const canvas *self, const frame *job, int left, int top)
{
    const sumi_pixels *target = &job->target;
    window to = {target->rgba + top * target->stride + 4 * (size_t)left, target->stride};
    int width = target->width - left, height = target->height - top;
    height = height < TILE_SIDE ? height : TILE_SIDE;
    if (width >= TILE_SIDE && height % CELL_SIDE == 0) {
        store_cells(self, job->shading->background, to, height / CELL_SIDE);
        return;
    }
    uint8_t whole[TILE_SIDE][4 * TILE_SIDE];
    store_cells(self, job->shading->background, (window){whole[0], sizeof whole[0]},
                TILE_SIDE / CELL_SIDE);
    for (int y = 0; y < height; y++)
        memcpy(to.corner + y * to.stride, whole[y],
               4 * (size_t)(width < TILE_SIDE ? width : TILE_SIDE));
}
