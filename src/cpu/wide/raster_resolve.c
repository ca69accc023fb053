// From samples to colours. A pixel has one fragment for each triangle that shows in it, except that
// neighbours in one smoothing group share theirs, so only silhouettes, creases and seams cost more.
#include "cpu/wide/raster_lanes.h"

// A bit for each fragment of a block that has the look.
static uint64_t lanes_with_look(const float *looks, unsigned block, float look)
{
    uint64_t lanes = 0;
    for (unsigned lane = 0; lane < BLOCK_LANES; lane += LANES)
        lanes |= (uint64_t)lane_bits(FLOATS_AT(looks, block * BLOCK_LANES + lane) == look) << lane;
    return lanes;
}

static void merge_look(const raster_tile *tile, const float *looks, fragment_colors *colors)
{
    float look = (float)tile->inputs.look;
    for (uint64_t rest = tile->inputs.blocks; rest; rest &= rest - 1) {
        unsigned start = lowest_bit(rest) * BLOCK_LANES;
        for (unsigned at = start; at < start + BLOCK_LANES; at += LANES) {
            ints own = FLOATS_AT(looks, at) == look;
            for (int i = 0; i < tile->scene->job->target_count; i++)
                for (int c = 0; c < 4; c++)
                    FLOATS_AT(colors[i].planes[c], at) =
                        pick(own, FLOATS_AT(tile->look_colors[i].planes[c], at),
                             FLOATS_AT(colors[i].planes[c], at));
        }
    }
}

// Each look shades the whole of every block that it shows in, and keeps its own fragments.
static void shade_looks(raster_tile *tile, uint64_t blocks, fragment_colors *colors)
{
    const float *looks = &tile->planes[PLANE_LOOK * PLANE_STRIDE];
    uint64_t shaded[TILE_BLOCKS] = {0};
    for (bool first = true; blocks; first = false) {
        unsigned next = lowest_bit(blocks);
        float look = looks[next * BLOCK_LANES + lowest_bit(~shaded[next])];
        tile->inputs.look = (int)look;
        tile->inputs.blocks = 0;
        for (uint64_t rest = blocks; rest; rest &= rest - 1) {
            unsigned block = lowest_bit(rest);
            uint64_t lanes = lanes_with_look(looks, block, look);
            shaded[block] |= lanes;
            tile->inputs.blocks |= (uint64_t)(lanes != 0) << block;
            blocks &= ~((uint64_t)(shaded[block] == UINT64_MAX) << block);
        }
        shade_fragments(tile->scene->job, tile->worker, &tile->inputs,
                        first ? colors : tile->look_colors);
        if (!first)
            merge_look(tile, looks, colors);
    }
}

static void shade_list(raster_tile *tile, const fragment_list *list, uint64_t blocks,
                       fragment_colors *colors)
{
    WIDE(raster_interpolate)(tile, list, blocks);
    tile->inputs.blocks = blocks;
    if (tile->scene->job->look_count > 1)
        shade_looks(tile, blocks, colors);
    else
        shade_fragments(tile->scene->job, tile->worker, &tile->inputs, colors);
}

static void copy_fragment(fragment_list *list, unsigned to, unsigned from)
{
    list->x[to] = list->x[from];
    list->y[to] = list->y[from];
    list->shares[to] = list->shares[from];
    list->marks[to] = list->marks[from];
}

// Shades the other fragments so far, and adds each to its pixel.
static void flush_others(raster_tile *tile)
{
    fragment_list *others = &tile->others;
    unsigned count = (unsigned)tile->other_count, blocks = (count + BLOCK_LANES - 1) / BLOCK_LANES;
    if (count == 0)
        return;
    for (unsigned spare = count; spare < blocks * BLOCK_LANES; spare++)
        copy_fragment(others, spare, count - 1);
    shade_list(tile, others, UINT64_MAX >> (TILE_BLOCKS - blocks), &tile->other_colors);
    for (unsigned i = 0; i < count; i++) {
        int pixel = tile_lane((unsigned)others->x[i], (unsigned)others->y[i]);
        for (int c = 0; c < 4; c++)
            tile->colors->planes[c][pixel] += tile->other_colors.planes[c][i] * others->shares[i];
    }
    tile->other_count = 0;
}

// Lists the triangles of one pixel besides that of its first fragment.
static void list_others(raster_tile *tile, unsigned block, unsigned lane, float x, float y)
{
    fragment_list *others = &tile->others;
    int start = tile->other_count;
    for (int sample = 0; sample < VIEW_SAMPLES; sample++) {
        int32_t mark = tile->samples[block].marks[sample][lane];
        if (mark == 0 || mark == tile->firsts.marks[block * BLOCK_LANES + lane])
            continue;
        int at = start;
        while (at < tile->other_count && others->marks[at] != mark)
            at++;
        if (at == tile->other_count) {
            tile->other_count++;
            others->x[at] = x;
            others->y[at] = y;
            others->marks[at] = mark;
            others->shares[at] = 0;
        }
        others->shares[at] += 1.0F / VIEW_SAMPLES;
    }
}

// The triangle that has the most of each pixel's samples.
LANE_FUNCTION ints commonest_mark(const block_samples *samples, unsigned lane)
{
    ints a = INTS_AT(samples->marks[0], lane), b = INTS_AT(samples->marks[1], lane);
    ints c = INTS_AT(samples->marks[2], lane), d = INTS_AT(samples->marks[3], lane);
    return pick_ints((a == b) | (a == c) | (a == d), a, pick_ints((b == c) | (b == d), b, c));
}

// Chooses the first fragments of the pixels from `lane` on. The highest mark wins, so that along a
// crease the other fragments all come from one side, and lie close together in the plane.
// Returns a bit for each pixel that has other fragments.
LANE_FUNCTION uint32_t choose_firsts(raster_tile *tile, unsigned block, unsigned lane)
{
    const block_samples *samples = &tile->samples[block];
    ints first = {0}, differences = {0}, showing = {0}, covered = {0};
    floats nearest = splat(0), farthest = splat(INFINITY);
#pragma GCC unroll 4
    for (int sample = 0; sample < VIEW_SAMPLES; sample++) {
        ints mark = INTS_AT(samples->marks[sample], lane);
        first = pick_ints(mark > first, mark, first);
        nearest = lanes_max(nearest, FLOATS_AT(samples->depths[sample], lane));
        farthest = lanes_min(farthest, FLOATS_AT(samples->depths[sample], lane));
    }
#pragma GCC unroll 4
    for (int sample = 0; sample < VIEW_SAMPLES; sample++) {
        ints mark = INTS_AT(samples->marks[sample], lane);
        differences |= mark ^ first;
        showing -= (mark == first) & (mark > 0);
        covered -= mark > 0;
    }
    ints joined = (differences >> GROUP_SHIFT == 0) & (first >> GROUP_SHIFT > 0) &
                  (nearest - farthest < farthest * tile->scene->touching);
    // In a bake, a texel that anything touches is wholly the latest such triangle's.
    if (tile->scene->job->desc->bake)
        joined = first > 0;
    else
        first = pick_ints(joined, commonest_mark(samples, lane), first);
    showing = pick_ints(joined, (ints){0} + VIEW_SAMPLES, showing);

    unsigned at = block * BLOCK_LANES + lane;
    INTS_AT(tile->firsts.marks, at) = first;
    FLOATS_AT(tile->firsts.shares, at) = to_floats(showing) / (float)VIEW_SAMPLES;
    return lane_bits(covered > showing);
}

// Lets each pixel that shows nothing repeat a real fragment.
static void fill_gaps(fragment_list *list, unsigned block, uint64_t gaps)
{
    unsigned real = block * BLOCK_LANES + lowest_bit(~gaps);
    for (unsigned at = block * BLOCK_LANES; at < (block + 1) * BLOCK_LANES; at += LANES) {
        ints gap = INTS_AT(list->marks, at) == 0;
        FLOATS_AT(list->x, at) = pick(gap, splat(list->x[real]), FLOATS_AT(list->x, at));
        FLOATS_AT(list->y, at) = pick(gap, splat(list->y[real]), FLOATS_AT(list->y, at));
        INTS_AT(list->marks, at) |= gap & list->marks[real];
    }
}

typedef struct {
    uint64_t partial; // a bit for each block where some first fragment is not all its pixel
    uint64_t crowded[TILE_BLOCKS]; // for each of those, a bit for each pixel with other fragments
} resolution;

static void resolve_block(raster_tile *tile, unsigned block, resolution *found)
{
    fragment_list *firsts = &tile->firsts;
    uint64_t gaps = 0, crowded = 0, partial = 0;
    for (unsigned lane = 0; lane < BLOCK_LANES; lane += LANES) {
        unsigned at = block * BLOCK_LANES + lane;
        FLOATS_AT(firsts->x, at) = pixel_x(block, lane);
        FLOATS_AT(firsts->y, at) = pixel_y(block, lane);
        if (tile->whole >> block & 1) {
            INTS_AT(firsts->marks, at) = (ints){0} + tile->whole_marks[block];
            FLOATS_AT(firsts->shares, at) = splat(1);
            continue;
        }
        crowded |= (uint64_t)choose_firsts(tile, block, lane) << lane;
        gaps |= (uint64_t)lane_bits(INTS_AT(firsts->marks, at) == 0) << lane;
        partial |= lane_bits(FLOATS_AT(firsts->shares, at) < 1);
    }
    if (gaps == UINT64_MAX) {
        tile->sampled &= ~(1ULL << block);
        return;
    }
    if (gaps)
        fill_gaps(firsts, block, gaps);
    found->partial |= (uint64_t)(partial != 0) << block;
    found->crowded[block] = crowded;
}

// A bake has no such pixels but empty ones, which it pads, so one target is enough.
static void finish_partial_block(raster_tile *tile, unsigned block, uint64_t crowded)
{
    for (int c = 0; c < 4; c++)
        for (unsigned at = block * BLOCK_LANES; at < (block + 1) * BLOCK_LANES; at += LANES)
            FLOATS_AT(tile->colors->planes[c], at) *= FLOATS_AT(tile->firsts.shares, at);
    for (; crowded; crowded &= crowded - 1) {
        unsigned lane = lowest_bit(crowded), at = block * BLOCK_LANES + lane;
        if (tile->other_count > TILE_LANES - VIEW_SAMPLES)
            flush_others(tile);
        list_others(tile, block, lane, tile->firsts.x[at], tile->firsts.y[at]);
    }
}

void WIDE(raster_resolve)(raster_tile *tile)
{
    resolution found = {0};
    for (uint64_t rest = tile->whole | tile->sampled; rest; rest &= rest - 1)
        resolve_block(tile, lowest_bit(rest), &found);
    if (!(tile->whole | tile->sampled))
        return;
    for (int i = 0; i < FACET_SLOTS; i++)
        tile->facets[i].mark = 0;
    shade_list(tile, &tile->firsts, tile->whole | tile->sampled, tile->colors);
    for (uint64_t rest = found.partial; rest; rest &= rest - 1)
        finish_partial_block(tile, lowest_bit(rest), found.crowded[lowest_bit(rest)]);
    flush_others(tile);
}
