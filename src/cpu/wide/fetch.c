// The instructions that read: inputs, tables and images.
#include "cpu/wide/cells.h"
#include "cpu/wide/maths.h"

// Pixels are counted exactly and scaled last, so a picture is symmetric and free of its tiling.
static void load_flat_point(const machine *m, floats *xs, floats *ys)
{
    float width = m->pixel[0], height = -m->pixel[1];
    EACH_CELL (m) {
        unsigned cell = (unsigned)m->cells[(unsigned)at / CELL_VECTORS];
        float left = m->left + (float)(cell % 8 * CELL_SIDE), top = m->top + (float)(cell & ~7U);
        UNROLLED IN_CELL
        {
            xs[at + i] = (lane_columns(i) + left) * width;
            ys[at + i] = (lane_rows(i) + top) * height;
        }
    }
}

ROUTINE_HEAD(WIDE(load_input))
{
    const float *const *planes = m->planes[self->option];
    if (!planes[0]) {
        load_flat_point(m, write_to(m, where[0]), write_to(m, where[1]));
        return;
    }
    for (int k = 0; k < self->outputs; k++) {
        floats *out = write_to(m, where[k]);
        EACH_CELL (m) {
            const floats *in =
                (const floats *)planes[k] + m->cells[at / CELL_VECTORS] * CELL_VECTORS;
            UNROLLED IN_CELL out[at + i] = in[i];
        }
    }
}

static void clear_outputs(const machine *m, const instruction *self, const location *where)
{
    for (int k = 0; k < self->outputs; k++) {
        floats *out = write_to(m, where[self->inputs + k]);
        EACH_VECTOR (m)
            out[at + i] = splat(0);
    }
}

#define FOUR_OUTPUTS(first)                                                  \
    {                                                                        \
        write_to(m, where[first]), write_to(m, where[(first) + 1]),          \
            write_to(m, where[(first) + 2]), write_to(m, where[(first) + 3]) \
    }

LANE_FUNCTION ints index_within(floats position, int count)
{
    return to_ints(lanes_clamp(position, splat(0), splat((float)(count - 1))));
}

// Neighbouring pixels want only a few different rows, and spreading each beats gathering.
ROUTINE_HEAD(WIDE(load_row))
{
    const table *from = self->target;
    if (from->rows.count == 0) {
        clear_outputs(m, self, where);
        return;
    }
    source row = read_from(m, where, 0);
    floats *out[4] = FOUR_OUTPUTS(1);
    const table_row *rows = from->rows.items;
    EACH_VECTOR (m) {
        ints wanted = index_within(VECTOR_OF(row), from->rows.count);
        floats found[4];
        EACH_CHANNEL found[k] = splat(rows[wanted[0]].v[k]);
        for (uint32_t missing = lane_bits(wanted != wanted[0]); missing;) {
            int next = wanted[__builtin_ctz(missing)];
            ints same = wanted == next;
            EACH_CHANNEL found[k] = pick(same, splat(rows[next].v[k]), found[k]);
            missing &= ~lane_bits(same);
        }
        EACH_CHANNEL out[k][at + i] = found[k];
    }
}

LANE_FUNCTION floats channel_of(ints texels, int channel)
{
    return to_floats((ints)((words)texels >> 8 * channel & 255));
}

ROUTINE_HEAD(WIDE(load_texel))
{
    image_level raw = ((const image *)self->target)->raw;
    if (!raw.texels) {
        clear_outputs(m, self, where);
        return;
    }
    source x = read_from(m, where, 0), y = read_from(m, where, 1);
    floats *out[4] = FOUR_OUTPUTS(2);
    EACH_VECTOR (m) {
        ints index = index_within(VECTOR_OF(y), raw.height) * raw.width +
                     index_within(VECTOR_OF(x), raw.width);
        ints texels = lanes_gather(raw.texels, index);
        EACH_CHANNEL out[k][at + i] = channel_of(texels, k) * (1 / 255.0F);
    }
}

// The two texels on either side of a position along one axis, and the share of the second.
typedef struct {
    ints low, high;
    floats share;
} straddle;

// `position` runs from 0 to 1.
LANE_FUNCTION straddle straddle_of(floats position, int size, int flags)
{
    floats texels = position * (float)size - (flags & SAMPLE_NEAREST ? 0 : 0.5F);
    floats low = lanes_floor(texels), high = low + 1, last = splat((float)(size - 1));
    floats share = flags & SAMPLE_NEAREST ? splat(0) : texels - low;
    if (!(flags & SAMPLE_CLAMP)) {
        low = pick(low < 0, last, low);
        high = pick(high > last, splat(0), high);
    }
    return (straddle){index_within(low, size), to_ints(lanes_min(high, last)), share};
}

LANE_FUNCTION void add_bilinear(const image_level *level, floats u, floats v, int flags,
                                floats weight, floats sum[4])
{
    straddle x = straddle_of(u, level->width, flags), y = straddle_of(v, level->height, flags);
    ints rows[2] = {y.low * level->width, y.high * level->width};
    floats row_weights[2] = {weight - weight * y.share, weight * y.share};
    UNROLLED for (int j = 0; j < 2; j++)
    {
        ints left = lanes_gather(level->texels, rows[j] + x.low),
             right = lanes_gather(level->texels, rows[j] + x.high);
        floats to_right = row_weights[j] * x.share, to_left = row_weights[j] - to_right;
        EACH_CHANNEL sum[k] = lanes_fuse(channel_of(left, k), to_left,
                                         lanes_fuse(channel_of(right, k), to_right, sum[k]));
    }
}

LANE_FUNCTION floats wrapped(floats position, int flags)
{
    return lanes_saturate(flags & SAMPLE_CLAMP ? position : lanes_fract(position));
}

// Each level counts for the pixels whose level of detail is within 1 of it.
ROUTINE_HEAD(WIDE(load_sample))
{
    const image *picture = self->target;
    if (picture->level_count == 0) {
        clear_outputs(m, self, where);
        return;
    }
    source us = read_from(m, where, 0), vs = read_from(m, where, 1),
           details = read_from(m, where, 2);
    floats *out[4] = FOUR_OUTPUTS(3);
    int flags = self->option;
    EACH_VECTOR (m) {
        floats u = wrapped(VECTOR_OF(us), flags), v = wrapped(VECTOR_OF(vs), flags);
        floats detail =
            lanes_clamp(VECTOR_OF(details), splat(0), splat((float)(picture->level_count - 1)));
        int level = (int)detail[0];
        while (lane_bits(detail < (float)level))
            level--;
        floats sum[4] = {0};
        do {
            floats weight = lanes_max(1 - lanes_abs(detail - (float)level), splat(0));
            add_bilinear(&picture->levels[level], u, v, flags, weight * (1 / 255.0F), sum);
        } while (lane_bits(detail > (float)level++));
        EACH_CHANNEL out[k][at + i] = sum[k];
    }
}
