// Blending.
#include "cpu/wide/tile_buffer.h"

#include "vocabulary/colors.h"

// What is known of a blend beforehand. Where these are constants, the loops have no choice in them.
typedef struct {
    sumi_blend_mode mode;
    bool opaque; // the buffer is, and stays so
} blending;

#define EACH_KEPT_CHANNEL(k, how) \
    EACH_CHANNEL (k)              \
        if ((k) < 3 || !(how).opaque)

// What overlay gives where both colours have ink, for one premultiplied channel.
LANE_FUNCTION floats overlaid(floats below, floats below_alpha, floats above, floats above_alpha)
{
    floats excess = lanes_max(2 * below - below_alpha, splat(0));
    return 2 * below * above + excess * (above_alpha - 2 * above);
}

// The formulas of vocabulary/colors.c, for `above` times `coverage`.
LANE_FUNCTION colors blended(sumi_blend_mode mode, colors below, colors above, floats coverage)
{
    floats *to = below.channels, *from = above.channels;
    floats through = lanes_fuse(-from[3], coverage, splat(1)), unbacked = 1 - to[3];
    floats rise = from[0] - to[0]; // for relief, whose coverage is 0 or 1
    EACH_CHANNEL (k) {
        floats laid = from[k] * coverage;
        switch ((int)mode) {
        case SUMI_BLEND_OVER: to[k] = lanes_fuse(to[k], through, laid); break;
        case SUMI_BLEND_ADD: to[k] = lanes_min(to[k] + laid, splat(1)); break;
        case SUMI_BLEND_MULTIPLY: to[k] = to[k] * (through + laid) + laid * unbacked; break;
        case SUMI_BLEND_OVERLAY:
            to[k] = overlaid(to[k], to[3], laid, 1 - through) + to[k] * through + laid * unbacked;
            break;
        case BLEND_ERASE: to[k] *= through; break;
        case BLEND_RELIEF:
            to[k] = to[k] * through + (k == 3 ? laid : laid * (k == 0 ? from[3] : rise));
            break;
        case BLEND_PAIRS: to[k] = to[k] * (1 - from[2 + k % 2] * coverage) + laid; break;
        default: to[k] += laid - to[k] * laid; break;
        }
    }
    return below;
}

void WIDE(tile_buffer_clear)(tile_buffer *self, uint64_t open, const float color[4])
{
    EACH_CHANNEL (k)
        EACH_VECTOR_UNROLLED (i)
            ((floats *)self->flat[k])[i] = splat(color[k]);
    self->split = self->detailed = self->touched = 0;
    self->open = open;
    self->opaque = color[3] >= 1;
}

LANE_FUNCTION void write_colors(blending how, const block_reader *to, ptrdiff_t vector,
                                colors color)
{
    EACH_KEPT_CHANNEL (k, how)
        to->pixels[k][vector] = color.channels[k];
}

LANE_FUNCTION void spread_blocks(block_state state, tile_buffer *self, uint64_t blocks)
{
    EACH_IN (block, blocks) {
        block_reader from = read_block(state, self, self->pixels, block);
        EACH_VECTOR_UNROLLED (i)
            write_colors((blending){0}, &from, i, colors_at(&from, i));
    }
    self->split &= ~blocks;
    self->detailed |= blocks;
}

void WIDE(tile_buffer_detail)(tile_buffer *self, uint64_t blocks)
{
    uint64_t without_alpha = self->opaque ? blocks & (self->split | self->detailed) : 0;
    spread_blocks(SPLIT, self, blocks & self->split);
    spread_blocks(FLAT, self, blocks & ~self->detailed);
    EACH_IN (block, without_alpha)
        EACH_VECTOR_UNROLLED (i)
            block_pixels(self->pixels, 3, block)[i] = splat(1);
}

LANE_FUNCTION colors uniform_color(const machine *m, const cpu_draw *with)
{
    colors color;
    EACH_CHANNEL (k)
        color.channels[k] = splat(m->uniforms[~with->paint.results[k]]);
    return color;
}

LANE_FUNCTION colors blended_flat(blending how, colors below, colors above)
{
    if (how.opaque)
        below.channels[3] = splat(1);
    return blended(how.mode, below, above, splat(1));
}

// Here each lane is a whole block. The colour is laid on those that it covers, and makes the second
// colour of those that it splits.
LANE_FUNCTION void blend_flat_blocks(blending how, tile_buffer *self, colors color,
                                     const tile_buffer *group, uint64_t covered, uint64_t split)
{
    EACH_VECTOR_UNROLLED (i) {
        colors first = colors_of_blocks(self->flat, i), second = colors_of_blocks(self->second, i);
        colors above = color;
        ints is_covered = lanes_in(covered, i), is_split = lanes_in(split, i);
        EACH_CHANNEL (k) {
            if (group)
                above.channels[k] *= ((const floats *)group->flat[k])[i];
            second.channels[k] = pick(is_split, first.channels[k], second.channels[k]);
        }
        colors on_first = blended_flat(how, first, above),
               on_second = blended_flat(how, second, above);
        EACH_KEPT_CHANNEL (k, how) {
            ((floats *)self->flat[k])[i] =
                pick(is_covered, on_first.channels[k], first.channels[k]);
            ((floats *)self->second[k])[i] =
                pick(is_covered | is_split, on_second.channels[k], second.channels[k]);
        }
    }
    self->split |= split;
}

// What a tape has left for one batch.
typedef struct {
    colors color;      // if it is even
    source varying[4]; // or else this
    source coverage;
    const tile_buffer *group;
    uint8_t offsets[TILE_BLOCKS]; // of each of its blocks in the registers
    bool even, whole;             // its colour is uniform; its coverage is 1. Both are constants
} batch_paint;

LANE_FUNCTION void blend_blocks(blending how, block_state state, tile_buffer *self,
                                const batch_paint *paint, uint64_t blocks)
{
    const fragment_colors *pixels = self->pixels;
    EACH_IN (block, blocks) {
        block_reader from = read_block(state, self, pixels, block);
        ptrdiff_t at = paint->even && paint->whole ? 0 : paint->offsets[block];
        EACH_VECTOR_UNROLLED (i) {
            colors below = colors_at(&from, i), above = paint->color;
            if (how.opaque)
                below.channels[3] = splat(1);
            EACH_CHANNEL (k) {
                if (!paint->even)
                    above.channels[k] = vector_of(paint->varying[k], at, i);
                if (!paint->even && paint->group)
                    above.channels[k] *= block_pixels(paint->group->pixels, k, block)[i];
            }
            floats coverage = paint->whole ? splat(1) : vector_of(paint->coverage, at, i);
            write_colors(how, &from, i, blended(how.mode, below, above, coverage));
        }
    }
}

LANE_FUNCTION void blend_in_detail(blending how, tile_buffer *self, const batch_paint *paint,
                                   uint64_t blocks)
{
    blend_blocks(how, FLAT, self, paint, blocks & ~(self->split | self->detailed));
    if (how.mode == SUMI_BLEND_OVER)
        blend_blocks(how, SPLIT, self, paint, blocks & self->split);
    blend_blocks(how, DETAILED, self, paint, blocks & self->detailed);
    self->split &= ~blocks;
    self->detailed |= blocks;
}

static void keep_coverage(const machine *m, source coverage)
{
    EACH_BLOCK(m, at)
    EACH_VECTOR_UNROLLED (i)
        ((floats *)m->keep)[block_at(m, at) * BLOCK_VECTORS + i] = vector_of(coverage, at, i);
}

// Runs the tape up to a result on the next batch, and returns the batch's blocks.
LANE_FUNCTION uint64_t run_batch(machine *m, const tape *code, int result, uint64_t *blocks,
                                 batch_paint *paint)
{
    uint64_t before = *blocks;
    WIDE(take_batch)(m, blocks);
    WIDE(run)(m, code->first, code->ends[result]);
    for (int k = 0; k < 4 && !paint->even; k++)
        paint->varying[k] = read_from(m, code->results, k);
    if (!paint->whole)
        paint->coverage = read_from(m, code->results, COVERAGE_RESULT);
    if (!paint->whole && m->keep)
        keep_coverage(m, paint->coverage);
    return before & ~*blocks;
}

typedef struct {
    uint64_t inked, full; // the blocks that have some coverage, and those that have it all over
} block_census;

// The coverage of the blocks in `kept` is copied to where split blocks have it.
LANE_FUNCTION block_census sort_batch(const machine *m, batch_paint *paint, tile_buffer *self,
                                      uint64_t kept)
{
    block_census found = {0};
    floats *plane = block_pixels(self->pixels, 0, 0), unwanted[BLOCK_VECTORS];
    for (ptrdiff_t n = 0, count = m->count; n < count; n++) {
        ptrdiff_t block = m->blocks[n];
        floats *copy = kept >> block & 1 ? plane + block * BLOCK_VECTORS : unwanted;
        floats least, most;
        EACH (i, BLOCK_VECTORS) {
            floats coverage = copy[i] = vector_of(paint->coverage, n * BLOCK_VECTORS, i);
            least = i ? lanes_min(coverage, least) : coverage;
            most = i ? lanes_max(coverage, most) : coverage;
        }
        found.inked |= (uint64_t)(bits_below(splat(0), most) != 0) << block;
        found.full |= (uint64_t)(bits_below(least, splat(1)) == 0) << block;
        paint->offsets[block] = (uint8_t)(n * BLOCK_VECTORS);
    }
    return found;
}

// For blocks that an opaque paint is about to cover.
static void hide_blocks(tile_buffer *self, uint64_t blocks)
{
    self->split &= ~blocks;
    self->detailed &= ~blocks;
    if (blocks != self->open)
        return;
    self->opaque = true;
    EACH_VECTOR_UNROLLED (i)
        ((floats *)self->flat[3])[i] = splat(1);
}

// Paints one colour. A flat block that turns out to hold no edge after all stays flat.
LANE_FUNCTION void paint_evenly(blending how, tile_buffer *self, machine *m, const cpu_draw *with,
                                uint64_t inside, uint64_t edge)
{
    uint64_t split = 0, flat = ~(self->split | self->detailed);
    uint64_t may_split = how.mode == SUMI_BLEND_OVER ? flat : 0;
    batch_paint paint;
    paint.even = true;
    paint.whole = false;
    while (edge) {
        uint64_t batch = run_batch(m, &with->paint, COVERAGE_RESULT, &edge, &paint);
        block_census found = sort_batch(m, &paint, self, may_split);
        paint.color = uniform_color(m, with);
        inside |= found.full & flat;
        split |= found.inked & ~inside & may_split;
        if (batch & ~may_split)
            blend_in_detail(how, self, &paint, found.inked & ~inside & ~may_split);
    }
    colors color = uniform_color(m, with);
    blend_flat_blocks(how, self, color, NULL, inside, split);
    blend_blocks(how, DETAILED, self, &(batch_paint){color, .even = true, .whole = true},
                 inside & self->detailed);
}

LANE_FUNCTION void paint_unevenly(blending how, bool whole, tile_buffer *self, machine *m,
                                  const cpu_draw *with, tile_buffer *group, uint64_t blocks)
{
    if (group)
        WIDE(tile_buffer_detail)(group, blocks);
    batch_paint paint;
    paint.even = false;
    paint.whole = whole;
    paint.group = group;
    while (blocks) {
        uint64_t batch = run_batch(m, &with->paint, COVERAGE_RESULT - whole, &blocks, &paint);
        for (int n = 0; whole && n < m->count; n++)
            paint.offsets[m->blocks[n]] = (uint8_t)(n * BLOCK_VECTORS);
        blend_in_detail(how, self, &paint, whole ? batch : sort_batch(m, &paint, self, 0).inked);
    }
}

LANE_FUNCTION void paint_draw(blending how, tile_buffer *self, machine *m, const cpu_draw *with,
                              tile_buffer *group, uint64_t inside, uint64_t edge)
{
    if (!with->varies && !group) {
        paint_evenly(how, self, m, with, inside, edge);
        return;
    }
    if (!with->varies) {
        uint64_t flat = inside & ~(group->split | group->detailed | self->detailed);
        blend_flat_blocks(how, self, uniform_color(m, with), group, flat, 0);
        inside &= ~flat;
    }
    paint_unevenly(how, false, self, m, with, group, edge);
    paint_unevenly(how, true, self, m, with, group, inside);
}

void WIDE(tile_buffer_paint)(tile_buffer *self, machine *m, const cpu_draw *with,
                             tile_buffer *group, uint64_t inside, uint64_t edge)
{
    self->touched |= inside | edge;
    if (is_opaque_paint(with, m->uniforms))
        hide_blocks(self, inside);
    if (with->mode >= BLEND_ERASE && self->opaque) {
        WIDE(tile_buffer_detail)(self, self->split | self->detailed);
        self->opaque = false;
    }
    // Laying over can be done to a split block's two colours instead; adding, which clips, cannot.
    if (group || with->mode != SUMI_BLEND_OVER)
        WIDE(tile_buffer_detail)(self, (inside | edge) & self->split);
    if (with->mode == SUMI_BLEND_OVER && self->opaque)
        paint_draw((blending){SUMI_BLEND_OVER, true}, self, m, with, group, inside, edge);
    else if (with->mode == SUMI_BLEND_OVER)
        paint_draw((blending){SUMI_BLEND_OVER, false}, self, m, with, group, inside, edge);
    else if (with->mode == BLEND_RELIEF)
        paint_draw((blending){BLEND_RELIEF, false}, self, m, with, NULL, inside, edge);
    else if (with->mode == BLEND_PAIRS)
        paint_draw((blending){BLEND_PAIRS, false}, self, m, with, group, inside, edge);
    else
        paint_draw((blending){with->mode, self->opaque}, self, m, with, group, inside, edge);
}
