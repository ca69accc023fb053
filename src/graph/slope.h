// Derivatives, by a forward pass. Steps such as `floor` have no slope, so a jump in a value never
// shows as an edge, as it does with a GPU's own differences between pixels.
#ifndef SUMI_GRAPH_SLOPE_H
#define SUMI_GRAPH_SLOPE_H

#include "graph/function.h"

// Use this `value` with these slopes: where a loop is involved, one loop then gives all three.
typedef struct {
    expr value, dx, dy;
} sloped;

// The change of `e` over one screen pixel, to the right and up. An OP_LOOP_MIN whose body ends in
// its own counter stays as it is, and the slopes are taken after it, on the row that won.
sloped slope_on_screen(expr e);

// The number `value`, whose slopes are these and are not worked out.
expr with_given_slopes(sloped value);

// The callee's slope as a function of its arguments, followed by the slopes of those that have a
// bit in `moving`. NULL if the graph has failed.
function *slope_function(function *callee, int moving);

// A gather's step, for totals and values whose first component has its two slopes after it. NULL if
// the graph has failed.
function *sloped_step(function *step);
static inline bool is_sloped_step(const function *callee)
{
    return callee->context == callee->key;
}

// Gives each bare OP_SAMPLE in `e` the slopes of its UV.
expr slope_samples(expr e);

#endif
