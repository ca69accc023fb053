// The instructions that read: inputs, tables and images.
#include "cpu/wide/cells.h"
#include "cpu/wide/maths.h"
#include "cpu/wide/quads.h"

ROUTINE_HEAD(WIDE(load_input))
{
    for (int k = 0; k < self->outputs; k++) {
        const floats *plane = (const floats *)m->planes[self->option][k];
        floats *out = write_to(m, where[k]);
        EACH_CELL (m) {
            const floats *in = self->option == INPUT_POINT ? point_of_cell(m, at, k)
                                                           : plane + cell_at(m, at) * CELL_VECTORS;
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

// Indices are all stored before any is read back, which is faster than picking out lanes.
typedef uint32_t lane_word __attribute__((may_alias));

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
    int count = from->rows.count;
    EACH_CELL (m) {
        ints wanted[CELL_VECTORS];
        ints first = (ints){0} + index_within(row.vectors[at & row.mask], count)[0], differs = {0};
        IN_CELL
        {
            wanted[i] = index_within(VECTOR_OF(row), count);
            differs |= wanted[i] ^ first;
        }
        if (!lane_bits(differs != 0)) {
            EACH_CHANNEL
            {
                floats same = splat(rows[first[0]].v[k]);
                UNROLLED IN_CELL out[k][at + i] = same;
            }
            continue;
        }
        IN_CELL
        {
            quad each[LANES];
            floats found[4];
            EACH_LANE each[lane] = quad_at(&rows[((const lane_word *)&wanted[i])[lane]]);
            quads_transpose(each, found);
            EACH_CHANNEL out[k][at + i] = found[k];
        }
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

// Each byte but the top one is converted where it lies, and scaled once the four are mixed.
LANE_FUNCTION floats mix_channel(const floats texels[4], const floats weights[4], int channel)
{
    floats sum = splat(0);
    UNROLLED for (int j = 0; j < 4; j++)
    {
        ints byte = (ints)((words)texels[j] >> 24 * (channel / 3)) & 255 << 8 * (channel % 3);
        sum = j ? lanes_fuse(to_floats(byte), weights[j], sum) : to_floats(byte) * weights[j];
    }
    return sum * (1.0F / (float)(255 << 8 * (channel % 3)));
}

// Past the border both texels are the border's, so the pair moves in and the share moves out.
LANE_FUNCTION floats pair_within(floats position, floats *share, int count)
{
    floats first = lanes_clamp(position, splat(0), splat((float)(count > 1 ? count - 2 : 0)));
    *share = lanes_saturate(*share + (position - first));
    return first;
}

ROUTINE_HEAD(WIDE(load_bilinear))
{
    image_level raw = ((const image *)self->target)->raw;
    if (!raw.texels) {
        clear_outputs(m, self, where);
        return;
    }
    source xs = read_from(m, where, 0), ys = read_from(m, where, 1);
    source us = read_from(m, where, 2), vs = read_from(m, where, 3);
    floats *out[4] = FOUR_OUTPUTS(4);
    const uint32_t *below = raw.texels, *above = below + (raw.height > 1 ? raw.width : 0);

    // Small glyphs miss the cache on every row, so the whole batch asks for its texels first.
    // Meanwhile the outputs hold the shares and the indices.
    EACH_VECTOR (m) {
        floats u = VECTOR_OF(us), v = VECTOR_OF(vs);
        ints first = to_ints(pair_within(VECTOR_OF(ys), &v, raw.height)) * raw.width +
                     to_ints(pair_within(VECTOR_OF(xs), &u, raw.width));
        out[0][at + i] = u;
        out[1][at + i] = v;
        out[2][at + i] = (floats)first;
        UNROLLED for (int lane = 1; lane < LANES; lane += 3)
        {
            __builtin_prefetch(below + first[lane]);
            __builtin_prefetch(above + first[lane]);
        }
    }
    EACH_VECTOR (m) {
        floats texels[4], u = out[0][at + i], v = out[1][at + i], both = u * v;
        if (raw.width > 1) {
            const lane_word *first = (const lane_word *)&out[2][at + i];
            quad each[LANES];
            EACH_LANE each[lane] = quad_of_halves(below + first[lane], above + first[lane]);
            quads_transpose(each, texels);
        } else {
            texels[0] = texels[1] = (floats)lanes_gather(below, (ints)out[2][at + i]);
            texels[2] = texels[3] = (floats)lanes_gather(above, (ints)out[2][at + i]);
        }
        floats weights[4] = {1 - u - (v - both), u - both, v - both, both};
        EACH_CHANNEL out[k][at + i] = mix_channel(texels, weights, k);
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
