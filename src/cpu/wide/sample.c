// The instruction that samples an image's mipmaps.
#include "cpu/wide/fetch.h"
#include "cpu/wide/pairs.h"
#include "vocabulary/colors.h"

#include <float.h>

// What one level gives to a block's pixels.
typedef struct {
    image_level from;
    bool gathered;
    struct {
        words weights[2]; // pairs, for the left texels and for the right
        // If they are gathered, the left texels' red and green, their blue and alpha, and then the
        // right ones'. Otherwise the first has the index of the lower left texel.
        floats pairs[4];
    } vectors[BLOCK_VECTORS];
} taps;

// Where a block's pixels read.
typedef struct {
    const floats *u, *v;
    const words *shares; // of one level, out of WHOLE_WEIGHT
    floats margin;       // the least distance from a border that the image wraps round
} sample_sites;

// In TEXEL_STEPS from the first texel's centre, and short of the last one's.
LANE_FUNCTION words steps_within(floats position, int size)
{
    floats steps =
        lanes_fuse(position, splat((float)size * TEXEL_STEPS), splat(-0.5F * TEXEL_STEPS));
    float last = (float)(size - 1) * (TEXEL_STEPS * (1 - FLT_EPSILON / 2));
    return (words)to_ints(lanes_clamp(steps, splat(0), splat(last)));
}

// The usual case, in which no pixel mixes texels from opposite borders.
LANE_FUNCTION void find_taps(taps *out, const sample_sites *at)
{
    image_level from = out->from;
    words strides = (words){0} + (1 | (uint32_t)from.width << 16);
    EACH_VECTOR_UNROLLED (i) {
        words x = steps_within(at->u[i], from.width), y = steps_within(at->v[i], from.height);
        out->vectors[i].pairs[0] = (floats)dot_pairs(x >> 16 | (y & 0xffff0000), strides);
        weigh_texels(at->shares[i], x, y, out->vectors[i].weights);
    }
}

// The two texels on either side of a position along one axis, and the share of the second.
typedef struct {
    ints sides[2];
    words share; // in TEXEL_STEPS
} straddle;

LANE_FUNCTION straddle straddle_of(floats position, int size, int flags)
{
    floats texels = position * (float)size - (flags & SAMPLE_NEAREST ? 0 : 0.5F);
    floats low = lanes_floor(texels), high = low + 1, last = splat((float)(size - 1));
    floats share = flags & SAMPLE_NEAREST ? splat(0) : texels - low;
    if (!(flags & SAMPLE_CLAMP)) {
        low = pick(low < 0, last, low);
        high = pick(high > last, splat(0), high);
    }
    return (straddle){{index_within(low, size), index_within(high, size)},
                      (words)index_within(share * TEXEL_STEPS, TEXEL_STEPS)};
}

static void gather_taps(taps *out, const sample_sites *at, int flags)
{
    image_level from = out->from;
    EACH_VECTOR (i) {
        straddle x = straddle_of(at->u[i], from.width, flags),
                 y = straddle_of(at->v[i], from.height, flags);
        floats *pairs = out->vectors[i].pairs;
        EACH (side, 2) {
            words below = (words)lanes_gather(from.texels, y.sides[0] * from.width + x.sides[side]);
            words above = (words)lanes_gather(from.texels, y.sides[1] * from.width + x.sides[side]);
            pairs[2 * side] = (floats)(above << 16 | (below & 0xffff));
            pairs[2 * side + 1] = (floats)((above & 0xffff0000) | below >> 16);
        }
        weigh_texels(at->shares[i], x.share, y.share, out->vectors[i].weights);
    }
}

LANE_FUNCTION void read_pairs(const taps *level, ptrdiff_t i, floats pairs[4])
{
    if (level->gathered) {
        EACH (k, 4)
            pairs[k] = level->vectors[i].pairs[k];
        return;
    }
    const lane_word *index = (const lane_word *)level->vectors[i].pairs;
    const uint32_t *below = level->from.texels, *above = below + level->from.width;
    quad each[LANES];
    EACH (lane, LANES)
        each[lane] = quad_of_rows(below + index[lane], above + index[lane]);
    quads_transpose(each, pairs);
}

// One channel of the two texels on one side.
LANE_FUNCTION words channel_pair(const floats pairs[4], int side, int channel)
{
    typedef uint16_t halves __attribute__((vector_size(4 * LANES)));
    halves both = (halves)pairs[2 * side + channel / 2];
    return (words)(channel % 2 ? both >> 8 : both & 255);
}

LANE_FUNCTION void filter_bytes(const taps *levels, int count, ptrdiff_t i, floats color[4])
{
    ints sums[4] = {{0}};
    for (const taps *level = levels; level < levels + count; level++) {
        floats pairs[4];
        read_pairs(level, i, pairs);
        EACH_CHANNEL (k)
            EACH (side, 2)
                sums[k] += dot_pairs(channel_pair(pairs, side, k), level->vectors[i].weights[side]);
    }
    EACH_CHANNEL (k)
        color[k] = to_floats(sums[k]) * (1.0F / (255 * WHOLE_WEIGHT));
}

LANE_FUNCTION floats light_of(floats c)
{
    enum { LAST = COUNT_OF(TO_LINEAR_TERMS) - 1 };
    floats sum = splat((float)TO_LINEAR_TERMS[LAST]);
    EACH (n, LAST)
        sum = lanes_fuse(sum, c, splat((float)TO_LINEAR_TERMS[LAST - 1 - n]));
    return pick(c < 0.04045F, c * (1 / 12.92F), sum);
}

// For an image that is `decoded`.
static void filter_light(const taps *levels, int count, ptrdiff_t i, floats color[4])
{
    EACH_CHANNEL (k)
        color[k] = splat(0);
    for (const taps *level = levels; level < levels + count; level++) {
        floats pairs[4];
        read_pairs(level, i, pairs);
        EACH (texel, 4) {
            int side = texel / 2, shift = texel % 2 * 16;
            floats weight = to_floats((ints)(level->vectors[i].weights[side] >> shift & 0xffff)) *
                            (1.0F / WHOLE_WEIGHT);
            EACH_CHANNEL (k) {
                floats c =
                    to_floats((ints)(channel_pair(pairs, side, k) >> shift & 255)) * (1.0F / 255);
                color[k] = lanes_fuse(k < 3 ? light_of(c) : c, weight, color[k]);
            }
        }
    }
}

typedef struct {
    int first, count;
    words shares[MOST_LEVELS][BLOCK_VECTORS];
} level_range;

// A level counts for the pixels whose level of detail is within 1 of it.
static void find_levels(level_range *out, const floats *asked, const image *picture)
{
    floats detail[BLOCK_VECTORS], least = splat(MOST_LEVELS), most = splat(0);
    EACH_VECTOR_UNROLLED (i) {
        detail[i] = lanes_clamp(asked[i], splat(0), splat((float)(picture->level_count - 1)));
        least = lanes_min(least, detail[i]);
        most = lanes_max(most, detail[i]);
    }
    int first = (int)least[0], last = first;
    while (bits_below(least, splat((float)first)))
        first--;
    while (bits_below(splat((float)last), most))
        last++;
    out->first = first;
    out->count = last - first + 1;
    for (int level = first; level <= last; level++)
        EACH_VECTOR_UNROLLED (i) {
            floats share = lanes_max(1 - lanes_abs(detail[i] - (float)level), splat(0));
            out->shares[level - first][i] = (words)to_ints(share * WHOLE_WEIGHT + 0.5F);
        }
}

LANE_FUNCTION void wrap_sites(sample_sites *at, floats room[2][BLOCK_VECTORS])
{
    EACH_VECTOR_UNROLLED (i) {
        floats u = room[0][i] = lanes_saturate(lanes_fract(at->u[i]));
        floats v = room[1][i] = lanes_saturate(lanes_fract(at->v[i]));
        at->margin =
            lanes_min(at->margin, 0.5F - lanes_max(lanes_abs(u - 0.5F), lanes_abs(v - 0.5F)));
    }
    at->u = room[0];
    at->v = room[1];
}

LANE_FUNCTION void tap_level(taps *out, const sample_sites *at, image_level from, int flags)
{
    out->from = from;
    int side = out->from.width < out->from.height ? out->from.width : out->from.height;
    out->gathered = side == 1 || flags & SAMPLE_NEAREST ||
                    (!(flags & SAMPLE_CLAMP) && bits_below(at->margin * (float)side, splat(0.5F)));
    if (out->gathered)
        gather_taps(out, at, flags);
    else
        find_taps(out, at);
}

// All of a block's indices are found before any is used, so that the loads need not wait.
ROUTINE_HEAD(WIDE(load_sample))
{
    const image *picture = self->target;
    if (picture->level_count == 0) {
        clear_outputs(m, self, where);
        return;
    }
    source us = read_from(m, where, 0), vs = read_from(m, where, 1),
           details = read_from(m, where, 2);
    floats *out[4] = FOUR_OUTPUTS(3), wrapped[2][BLOCK_VECTORS];
    level_range range;
    range.count = 0;
    EACH_BLOCK(m, at)
    {
        if (details.mask || !range.count)
            find_levels(&range, block_of(details, at), picture);
        sample_sites sites = {block_of(us, at), block_of(vs, at), .margin = splat(1)};
        if (!(self->option & SAMPLE_CLAMP))
            wrap_sites(&sites, wrapped);
        taps levels[MOST_LEVELS];
        for (int n = 0; n < range.count; n++) {
            sites.shares = range.shares[n];
            tap_level(&levels[n], &sites, picture->levels[range.first + n], self->option);
        }
        EACH_VECTOR (i) {
            floats color[4];
            if (picture->decoded)
                filter_light(levels, range.count, i, color);
            else
                filter_bytes(levels, range.count, i, color);
            EACH_CHANNEL (k)
                (out[k] + at)[i] = color[k];
        }
    }
}
