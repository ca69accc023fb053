// Making one compiled shape of any number of others, at a cost that follows those near the point.
#ifndef SUMI_SURFACE_OPERANDS_H
#define SUMI_SURFACE_OPERANDS_H

#include "graph/function.h"
#include "surface/tree.h"

// Each takes at least one field, all of them compiled at that place.
field unite_fields(const place *at, const field *parts, int count);
field intersect_fields(const place *at, const field *parts, int count);

// Gives a union its ink, from the total that ADD_EDGE has made of its parts' edges.
void set_united_ink(field *whole, expr edges);

// Joins each part in turn to those before it, with a fillet of its radius. The first's is 0.
field merge_fields(const place *at, const field *parts, const expr *radii, int count);
// How much further the distances of so many parts then matter, for fillets up to that radius.
expr merging_reach(expr radius, int count);

// A gather of OP_PARTs whose boxes are in the place's coordinates. `fringe` is their bounds'
// widest.
expr gather_at(const place *at, function *step, expr start, expr parts, expr fringe);

// All that is outside a shape.
field field_outside(const place *at, const field *inner);

#endif
