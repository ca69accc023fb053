// From a compiled shape to the share of each pixel that it covers.
#ifndef SUMI_SURFACE_COVERAGE_H
#define SUMI_SURFACE_COVERAGE_H

#include "surface/tree.h"

// How much of each pixel something covers. The fields are as in a draw.
typedef struct {
    expr coverage, clearance;
    bounds bounds; // in the place's coordinates
} cover;

// The coverage of a shape that was compiled at this place, with an edge one pixel wide. In the
// relief pass it is the share of its height that the shape has reached.
cover cover_field(const place *at, const field *drawn);

// The same for a field that `node` gave, faded by the opacity of each character of its text.
cover cover_shape(const shape *node, const place *at, const field *drawn);

// A rule that makes a coverage from a field, as a glow or a shadow does.
typedef struct coverage_maker {
    expr (*make)(const struct coverage_maker *self, const place *at, const field *drawn);
    expr reach; // for `make`
} coverage_maker;
// The rule's coverage, faded as by cover_shape.
expr faded_coverage(const shape *node, const place *at, const field *drawn,
                    const coverage_maker *maker);

// A field's coverage alone; and that as a vec3 with the normal of its edge on the screen.
expr field_coverage(const place *at, const field *drawn);
expr field_edge(const place *at, const field *drawn);
// For an edge that never adds up with another.
expr unknown_normal(graph *g);

// Whether it pays to leave an edge's work to the pixels that are near it.
bool branches_at_edges(const place *at);

// At least the size of a pixel in the place's units, whichever way it is measured.
expr local_pixel_span(const place *at);

// How much `value` changes across one screen pixel, in its steepest direction. Above zero.
expr change_per_pixel(expr value);

// A distance in the place's units, whose slope is at most `lipschitz`, as a draw's clearance.
expr clearance_of(const place *at, expr distance, expr lipschitz, expr guard);

#endif
