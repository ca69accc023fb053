// The kernels: functions of the vocabulary that the build prints as C, numbered in one order.
#ifndef SUMI_CPU_KERNELS_H
#define SUMI_CPU_KERNELS_H

#include "vocabulary/catalog.h"

typedef struct {
    const function_def *def;
    int variant;
    int varying; // the arguments after these many must be uniform
    bool slope;  // it is the function's slope, and takes its first argument's slope last
    const function_def *printed; // `def`, or its cheaper equal
} kernel;

enum { MOST_KERNELS = 96, NO_KERNEL = -1 };

typedef struct {
    kernel items[MOST_KERNELS];
    int count;
} kernel_list;

void list_kernels(kernel_list *list);
bool kernel_lets_vary(const kernel *self, int argument, int arity);
// The number of a kernel that can run the call, or NO_KERNEL.
int find_kernel(const kernel_list *list, expr call_node);

#endif
