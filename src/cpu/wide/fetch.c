// The instructions that read: inputs, tables and images.
#include "cpu/wide/fetch.h"

#include "cpu/wide/quads.h"

ROUTINE_HEAD(WIDE(load_input))
{
    for (int k = 0; k < self->outputs; k++) {
        if (!(self->used >> k & 1))
            continue;
        const floats *plane = (const floats *)m->planes[self->option][k];
        floats *out = write_to(m, where[k]);
        EACH_BLOCK(m, at)
        {
            const floats *in = self->option == INPUT_POINT
                                   ? point_of_block(m, at, k)
                                   : plane + block_at(m, at) * BLOCK_VECTORS;
            EACH_VECTOR_UNROLLED (i)
                out[at + i] = in[i];
        }
    }
}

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
    EACH_BLOCK(m, at)
    {
        ints wanted[BLOCK_VECTORS];
        ints first = (ints){0} + index_within(row.vectors[at & row.mask], count)[0], differs = {0};
        EACH_VECTOR (i) {
            wanted[i] = index_within(vector_of(row, at, i), count);
            differs |= wanted[i] ^ first;
        }
        if (!lane_bits(differs != 0)) {
            EACH_CHANNEL (k) {
                floats same = splat(rows[first[0]].v[k]);
                EACH_VECTOR_UNROLLED (i)
                    out[k][at + i] = same;
            }
            continue;
        }
        EACH_VECTOR (i) {
            quad each[LANES];
            floats found[4];
            EACH (lane, LANES)
                each[lane] = quad_at(&rows[((const lane_word *)&wanted[i])[lane]]);
            quads_transpose(each, found);
            EACH_CHANNEL (k)
                out[k][at + i] = found[k];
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
    EACH_BLOCK(m, at)
    EACH_VECTOR (i) {
        ints index = index_within(vector_of(y, at, i), raw.height) * raw.width +
                     index_within(vector_of(x, at, i), raw.width);
        // Neighbours in a large glyph mostly read the same arc.
        ints texels = (ints){0} + (int32_t)raw.texels[index[0]];
        if (lane_bits(index != index[0]))
            texels = lanes_gather(raw.texels, index);
        EACH_CHANNEL (k)
            out[k][at + i] = channel_of(texels, k) * (1 / 255.0F);
    }
}
