// The vocabulary's functions, listed for the CPU's kernels and for the shader library.
#ifndef SUMI_VOCABULARY_CATALOG_H
#define SUMI_VOCABULARY_CATALOG_H

#include "graph/function.h"

typedef enum {
    KERNEL_NONE,
    KERNEL_VALUE, // the function is continuous, so fused multiply-adds change no picture
    KERNEL_SHAPE, // and its slope in its first argument gets a kernel too
} kernel_kind;

typedef struct {
    const function_def *def;
    kernel_kind kernel;
    // Each count gives a kernel, for calls whose arguments after that many are uniform.
    int varying[2];
    int first_variant, last_variant;
    const function_def *quick; // a cheaper equal to print the kernel from, or NULL
} catalog_entry;

extern const catalog_entry CATALOG[]; // ends with a zeroed row

#endif
