// The interpreter's state, and what its routines use to reach their operands.
#ifndef SUMI_CPU_WIDE_MACHINE_H
#define SUMI_CPU_WIDE_MACHINE_H

#include "cpu/lanes.h"
#include "cpu/shading.h"

#include <stddef.h>

enum { BLOCK_VECTORS = BLOCK_LANES / LANES, MOST_SOURCES = 16 };

typedef struct {
    floats spread[MOST_SOURCES][BLOCK_VECTORS]; // uniform operands, as whole blocks

    const tape_store *store;
    const float *uniforms;
    float *registers;

    // Where inputs come from, a block after a block. In a flat picture the blocks of a column share
    // their x and those of a row their y, so the point has a block's number masked or shifted.
    const float *planes[INPUT_COUNT][4];
    int x_mask, y_shift;
    float *keep; // a plane for a copy of the coverage that is painted, or NULL

    // The batch: block blocks[k] of the tile lies k * BLOCK_VECTORS vectors into each register.
    int blocks[BATCH_BLOCKS];
    // Those offsets, for the blocks that are at work. A loop drops each as it runs out of rows.
    int offsets[BATCH_BLOCKS];
    int count;
} machine;

// EACH is unrolled wholly. In EACH_BLOCK, `at` is each working block's offset in turn. Offsets are
// as wide as pointers, so that a block's vectors are reached from one address.
#define EACH(i, count) _Pragma("GCC unroll 16") for (int(i) = 0; (i) < (count); (i)++)
#define EACH_CHANNEL(k) EACH (k, 4)
#define EACH_VECTOR(i) for (ptrdiff_t(i) = 0; (i) < BLOCK_VECTORS; (i)++)
#define EACH_VECTOR_UNROLLED(i) _Pragma("GCC unroll 4") EACH_VECTOR (i)
#define EACH_BLOCK(m, at)                                                                        \
    for (ptrdiff_t n_ = 0, count_ = (m)->count, at; n_ < count_ && ((at) = (m)->offsets[n_], 1); \
         n_++)

// An operand. Every block of a uniform one is at offset 0.
typedef struct {
    const floats *vectors;
    ptrdiff_t mask;
} source;

LANE_FUNCTION floats *write_to(const machine *m, location where)
{
    return (floats *)(m->registers + (size_t)where * REGISTER_FLOATS);
}

LANE_FUNCTION source read_from(machine *m, const location *where, int index)
{
    if (where[index] >= 0)
        return (source){write_to(m, where[index]), -1};
    floats value = splat(m->uniforms[~where[index]]);
    EACH (i, BLOCK_VECTORS)
        m->spread[index][i] = value;
    return (source){m->spread[index], 0};
}

LANE_FUNCTION int block_at(const machine *m, ptrdiff_t offset)
{
    return m->blocks[(size_t)offset / BLOCK_VECTORS];
}

LANE_FUNCTION const floats *point_of_block(const machine *m, ptrdiff_t offset, int axis)
{
    ptrdiff_t block = axis ? block_at(m, offset) >> m->y_shift : block_at(m, offset) & m->x_mask;
    return (const floats *)m->planes[INPUT_POINT][axis] + block * BLOCK_VECTORS;
}

LANE_FUNCTION const floats *block_of(source from, ptrdiff_t at)
{
    return from.vectors + (at & from.mask);
}

LANE_FUNCTION floats vector_of(source from, ptrdiff_t at, ptrdiff_t i)
{
    return block_of(from, at)[i];
}

// A formula is one long chain of results, so kernels run this many vectors side by side.
enum { WAYS = 4 };

// `where` lists the instruction's inputs, then its outputs.
typedef void routine(machine *m, const instruction *self, const location *where);
#define ROUTINE_HEAD(name) \
    void name(machine *m, const instruction *self __attribute__((unused)), const location *where)
#define ROUTINE(name) static ROUTINE_HEAD(name)

extern routine *const WIDE(KERNELS)[];
routine WIDE(load_input), WIDE(load_row), WIDE(load_texel), WIDE(load_bilinear), WIDE(load_sample);

// Takes the next batch out of a set of the tile's blocks.
void WIDE(take_batch)(machine *m, uint64_t *blocks);
// Runs the store's instructions from `first` up to `end` on the batch.
void WIDE(run)(machine *m, int first, int end);
// Runs the gather that opens at that instruction.
void WIDE(run_gather)(machine *m, int opening);

#endif
