// Texels are weighed in whole numbers, two at a time: each lane holds a *pair* of 16-bit halves,
// the low one for the row below the point and the high one for the row above.
#ifndef SUMI_CPU_WIDE_PAIRS_H
#define SUMI_CPU_WIDE_PAIRS_H

#include "cpu/wide/quads.h"

enum { WHOLE_WEIGHT = INT16_MAX, TEXEL_STEPS = 1 << 16 };

// The sum of the products of the halves, which must be under 2^15.
LANE_FUNCTION ints dot_pairs(words a, words b)
{
#ifdef X86
    return (ints)X86(madd_epi16)((x86_ints)a, (x86_ints)b);
#elif defined(__wasm_simd128__)
    return wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    return (ints)((a & 0xffff) * (b & 0xffff) + (a >> 16) * (b >> 16));
#endif
}

// Each half of `a` times that of `b`, over 2^16.
LANE_FUNCTION words scale_pairs(words a, words b)
{
#ifdef X86
    return (words)X86(mulhi_epu16)((x86_ints)a, (x86_ints)b);
#elif defined(__wasm_simd128__)
    return (words)wasm_i16x8_shuffle(wasm_u32x4_extmul_low_u16x8((v128_t)a, (v128_t)b),
                                     wasm_u32x4_extmul_high_u16x8((v128_t)a, (v128_t)b), 1, 3, 5, 7,
                                     9, 11, 13, 15);
#else
    return (a & 0xffff) * (b & 0xffff) >> 16 | ((a >> 16) * (b >> 16) & 0xffff0000);
#endif
}

// Two texels side by side from each of two rows, as pairs: the left ones' red and green, their blue
// and alpha, and then the right ones'.
LANE_FUNCTION quad quad_of_rows(const uint32_t *below, const uint32_t *above)
{
#ifdef X86
    return (quad)_mm_unpacklo_epi16(_mm_loadl_epi64((const __m128i *)below),
                                    _mm_loadl_epi64((const __m128i *)above));
#else
    typedef uint16_t halves __attribute__((vector_size(16)));
    halves a = (halves)quad_of_halves(below, below), b = (halves)quad_of_halves(above, above);
    return (quad)(halves){a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3]};
#endif
}

// The low halves of x and y say how far the point lies past the first texels. The weights add up
// to exactly `share`, out of WHOLE_WEIGHT, so an even colour stays as it is.
LANE_FUNCTION void weigh_texels(words share, words x, words y, words weights[2])
{
    words above = scale_pairs(share, y), both = above << 16 | (share - above);
    weights[1] = scale_pairs(both, x << 16 | (x & 0xffff));
    weights[0] = both - weights[1];
}

#endif
