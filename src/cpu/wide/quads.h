// Reading sixteen bytes for each lane, and handing them out as four vectors. Plain loads and a
// transposition take a fraction of the time of four gathers.
#ifndef SUMI_CPU_WIDE_QUADS_H
#define SUMI_CPU_WIDE_QUADS_H

#include "cpu/lanes.h"

typedef float quad __attribute__((vector_size(16)));

LANE_FUNCTION quad quad_at(const void *bytes)
{
    quad whole;
    memcpy(&whole, bytes, sizeof whole);
    return whole;
}

// Eight bytes from each of two places.
LANE_FUNCTION quad quad_of_halves(const void *first, const void *second)
{
    typedef double halves __attribute__((vector_size(16)));
    double a, b;
    memcpy(&a, first, sizeof a);
    memcpy(&b, second, sizeof b);
    return (quad)(halves){a, b};
}

// Every fourth quad, side by side.
LANE_FUNCTION floats quads_joined(const quad *from)
{
#if LANES == 16
    return _mm512_insertf32x8(_mm512_castps256_ps512(_mm256_set_m128(from[4], from[0])),
                              _mm256_set_m128(from[12], from[8]), 1);
#elif LANES == 8
    return _mm256_set_m128(from[4], from[0]);
#else
    return from[0];
#endif
}

// Lane i of out[k] is part k of from[i].
LANE_FUNCTION void quads_transpose(const quad from[LANES], floats out[4])
{
    floats a = quads_joined(from), b = quads_joined(from + 1);
    floats c = quads_joined(from + 2), d = quads_joined(from + 3);
#ifdef X86
    floats ab_low = X86(unpacklo_ps)(a, b), ab_high = X86(unpackhi_ps)(a, b);
    floats cd_low = X86(unpacklo_ps)(c, d), cd_high = X86(unpackhi_ps)(c, d);
    out[0] = X86(shuffle_ps)(ab_low, cd_low, 0x44);
    out[1] = X86(shuffle_ps)(ab_low, cd_low, 0xee);
    out[2] = X86(shuffle_ps)(ab_high, cd_high, 0x44);
    out[3] = X86(shuffle_ps)(ab_high, cd_high, 0xee);
#else
    for (int k = 0; k < 4; k++)
        out[k] = (floats){a[k], b[k], c[k], d[k]};
#endif
}

#endif
