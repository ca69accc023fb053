// Vectors as wide as the instruction set that this file is compiled for.
//
// Each file in cpu/wide/ is compiled once for every SIMD level, and names what it exports with
// WIDE(). Multiplies and adds are fused only by lanes_fuse, which is kept for continuous
// formulas, so all levels take the same side of every step.
#ifndef SUMI_CPU_LANES_H
#define SUMI_CPU_LANES_H

#include <stdint.h>
#include <string.h>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#if defined(SUMI_LEVEL_AVX512)
#define LANES 16
#define WIDE(name) name##_avx512
#elif defined(SUMI_LEVEL_AVX2)
#define LANES 8
#define WIDE(name) name##_avx2
#else
#define LANES 4
#define WIDE(name) name##_baseline
#endif

// Comparing two vectors gives `ints` with every bit of a lane set where it holds.
typedef float floats __attribute__((vector_size(4 * LANES)));
typedef int32_t ints __attribute__((vector_size(4 * LANES), may_alias));
typedef uint32_t words __attribute__((vector_size(4 * LANES), may_alias));

#ifdef __SANITIZE_ADDRESS__ // to instrument every inlined copy would take minutes
#define LANE_FUNCTION static inline
#else
#define LANE_FUNCTION static inline __attribute__((always_inline))
#endif

LANE_FUNCTION floats splat(float x)
{
    return x - (floats){0};
}

LANE_FUNCTION floats to_floats(ints x)
{
    return __builtin_convertvector(x, floats);
}

// Rounds toward zero; the lanes must fit.
LANE_FUNCTION ints to_ints(floats x)
{
    return __builtin_convertvector(x, ints);
}

LANE_FUNCTION ints pick_ints(ints mask, ints yes, ints no)
{
    return (mask & yes) | (~mask & no);
}

LANE_FUNCTION floats pick(ints mask, floats yes, floats no)
{
    return (floats)pick_ints(mask, (ints)yes, (ints)no);
}

LANE_FUNCTION floats lanes_abs(floats x)
{
    return (floats)((ints)x & INT32_MAX);
}

#if LANES == 16
#define X86(name) _mm512_##name
typedef __m512i x86_ints;
#elif LANES == 8
#define X86(name) _mm256_##name
typedef __m256i x86_ints;
#elif defined(__x86_64__)
#define X86(name) _mm_##name
typedef __m128i x86_ints;
#endif

// The minimum and the maximum are `b` where either is NaN.
LANE_FUNCTION floats lanes_min(floats a, floats b)
{
#ifdef X86
    return X86(min_ps)(a, b);
#elif defined(__wasm_simd128__)
    return (floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
#else
    return pick(a < b, a, b);
#endif
}

LANE_FUNCTION floats lanes_max(floats a, floats b)
{
#ifdef X86
    return X86(max_ps)(a, b);
#elif defined(__wasm_simd128__)
    return (floats)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
#else
    return pick(a > b, a, b);
#endif
}

// a * b + c, rounded once where the level can.
LANE_FUNCTION floats lanes_fuse(floats a, floats b, floats c)
{
#if LANES > 4
    return X86(fmadd_ps)(a, b, c);
#elif defined(__aarch64__)
    return vfmaq_f32(c, a, b);
#else
    return a * b + c;
#endif
}

LANE_FUNCTION floats lanes_saturate(floats x)
{
    return lanes_min(lanes_max(x, splat(0)), splat(1));
}

LANE_FUNCTION floats lanes_sqrt(floats x)
{
#if defined(X86)
    return X86(sqrt_ps)(x);
#elif defined(__aarch64__)
    return vsqrtq_f32(x);
#elif defined(__wasm_simd128__)
    return (floats)wasm_f32x4_sqrt((v128_t)x);
#else
    for (int i = 0; i < LANES; i++)
        x[i] = __builtin_sqrtf(x[i]);
    return x;
#endif
}

LANE_FUNCTION floats lanes_floor(floats x)
{
#if LANES == 16
    return _mm512_floor_ps(x);
#elif LANES == 8
    return _mm256_floor_ps(x);
#elif defined(__aarch64__)
    return vrndmq_f32(x);
#elif defined(__wasm_simd128__)
    return (floats)wasm_f32x4_floor((v128_t)x);
#else
    ints has_fraction = lanes_abs(x) < 8388608.0F;
    floats whole = to_floats(to_ints(pick(has_fraction, x, splat(0))));
    return pick(has_fraction, whole + to_floats(whole > x), x);
#endif
}

// One bit for each lane of a comparison, the first lowest.
LANE_FUNCTION uint32_t lane_bits(ints mask)
{
#if LANES == 16
    return _mm512_movepi32_mask((__m512i)mask);
#elif defined(X86)
    return (uint32_t)X86(movemask_ps)((floats)mask);
#elif defined(__wasm_simd128__)
    return wasm_i32x4_bitmask(mask);
#else
    ints bits = mask & (ints){1, 2, 4, 8};
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

// lane_bits(a < b), which AVX-512 has in one step.
LANE_FUNCTION uint32_t bits_below(floats a, floats b)
{
#if LANES == 16
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
#else
    return lane_bits(a < b);
#endif
}

// The 32-bit items at `index` in an array.
LANE_FUNCTION ints lanes_gather(const void *items, ints index)
{
#if LANES == 16
    return (ints)_mm512_i32gather_epi32((__m512i)index, items, 4);
#elif LANES == 8
    return (ints)_mm256_i32gather_epi32(items, (__m256i)index, 4);
#else
    int32_t found[LANES];
    for (int i = 0; i < LANES; i++)
        memcpy(&found[i], (const char *)items + 4 * (size_t)index[i], 4);
    return (ints){found[0], found[1], found[2], found[3]};
#endif
}

#endif
