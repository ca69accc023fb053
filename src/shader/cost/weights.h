// What operations cost a GPU, in plain instructions such as a multiplication. The numbers are
// fitted to the times of whole shaders on an NVIDIA H100.
#ifndef SUMI_SHADER_COST_WEIGHTS_H
#define SUMI_SHADER_COST_WEIGHTS_H

#include "shader/dialect.h"

enum { BRANCH_WEIGHT = 10 }; // of an `if`, or of one turn of a loop

// Of an operation on each component, for one of them; 0 for any other.
float component_weight(op code);
// What a dialect adds to that.
float extra_weight(const dialect *language, op code);
// Of a whole node, without its arguments or a function that it calls.
float node_weight(const dialect *language, expr e);

#endif
