// Shapes, layers and transforms: immutable nodes, each with a kind that knows how to compile it.
//
// Compiling walks down the tree with a `place`, which says where the point is by now, and comes
// back with a distance or with draws. A new shape or layer is a kind and a builder, in any file.
#ifndef SUMI_SURFACE_TREE_H
#define SUMI_SURFACE_TREE_H

#include "surface/bounds.h"
#include "surface/draw_list.h"
#include "surface/surface.h"

typedef struct shape shape;
typedef struct layer layer;
typedef struct transform transform;

typedef struct substitution {
    expr placeholder, value;
    const struct substitution *outer;
} substitution;

// What a repeat learns of its contents by compiling them.
typedef struct {
    bool is_dry_run;   // given: the draws will be thrown away, so text is left out
    bool squeezed;     // a transform scales the axes unevenly
    bool reach_varies; // in a dry run: some text's reach, in em, is not the same all over
} repeat_notes;

typedef struct {
    sumi_surface *surface;
    const compile_options *options;
    origin where; // of the node being compiled

    expr point;    // in the node's own coordinates
    expr inset;    // the same, but kept half a pixel inside a tile, so that full tiles show no seam
    expr stretch;  // the most that `point` moves for a unit step in the plane; NULL if unknown
    bool similar;  // it moves by just that much in every direction
    bool narrowed; // it is the em of a text that may be squeezed along its lines
    expr guard;    // the plane distance within which `point` has no jump; NULL if it never jumps
    const substitution *bindings;
    repeat_notes *repeat; // NULL unless a repeat is trying to draw each cell by itself
    int depth; // of the expressions and trees that are being compiled round a deferred value

    pass_kind pass;
    bool keeps_draws; // the pass has its own way of blending, so no layer may be flattened
    // What the materials round the node name for the pass, or NULL: an opaque colour of PASS_GLOSS,
    // the strength of an emission, or a height.
    expr channel;

    // What is asked of a shape. In the relief pass a layer's own reach is its bevel.
    expr reach;      // how far outside the edge the distance matters, in the node's units
    bool banded;     // an outline or a glow is built on it, so it matters that far inside too
    bool soft;       // it is blurred, as in a glow, so no sharp edge is made from it
    bool everywhere; // it is morphed, so it matters at any distance
    bool seed;       // it is grown or morphed, so a size of zero still has a distance
    expr fainter;    // characters of text that are no more opaque than this are left out; or NULL
} place;

// A colour that replaces the RGB of a fill's paint, and multiplies its alpha. A zeroed one is none.
typedef struct {
    expr applies; // it does where this is above zero
    expr color;   // premultiplied, in the blending space
} tint;

// A compiled shape, in the units of the place that it was compiled at.
typedef struct {
    expr distance;
    // The most ink across the shape: coverage stays under thickness / pixel, which gives thin lines
    // their true weight. At least twice the depth at any point inside. NULL for no limit.
    expr thickness;
    expr lipschitz;  // the distance's steepest slope within `guard`; NULL if unknown
    expr guard;      // as a place's, and including it
    bool unit_slope; // its slope is 1 near the edge, so a flat picture needs no derivatives
    bounds bounds;   // encloses distance <= reach

    // For a plain fill that the distance alone cannot draw. Both lie within `bounds`, and either
    // turns skipping off inside them.
    expr ink; // the coverage to use instead, as for a font sheet; or NULL
    expr art; // premultiplied sRGB colour to lay over the fill, as for emoji; or NULL
    // The ink differs from the distance's own coverage only at its edge, so skipping stays on.
    bool ink_follows;
    expr normal; // of its edge on the screen, to use instead of the distance's slope; or NULL

    expr most_ink; // a limit on the coverage that is 1 deep inside; or NULL

    tint tint; // for a plain fill
    // For any other use: that of the nearest character, which cover_shape applies; or NULL.
    expr opacity;
} field;

// What an infinite size stands for.
#define ENDLESS 1e5

enum { MOST_VALUES = 6 };

typedef struct {
    const char *name;
    field (*compile)(const shape *self, const place *at);
    bool chains; // it walks along first children of its own kind, so they are no deeper than it
    expr (*em_size)(const shape *self); // only text has one; pass the result through `resolve`
} shape_kind;

struct shape {
    const shape_kind *kind;
    expr values[MOST_VALUES]; // pass each through `resolve` before use
    int option;
    const shape *const *children;
    int child_count;
    const transform *by;
    void *data;  // the kind's own
    uint32_t id; // of its handle
    origin where;
    int nesting, weight;
};

typedef struct {
    const char *name;
    void (*compile)(const layer *self, const place *at, draws *out);
    field (*silhouette)(const layer *self, const place *at); // see silhouette.h; may be NULL
} layer_kind;

struct layer {
    const layer_kind *kind;
    expr values[MOST_VALUES];
    int option;
    const layer *const *children;
    int child_count;
    const shape *shape;
    const transform *by;
    void *data;
    origin where;
    int nesting, weight;
    unsigned passes; // a bit for each that its materials name, and its children's: see passes.h
};

// Builders fill a node on the stack and hand it to these, which copy it and its children, and set
// `where`, `nesting` and `weight` (its nodes, counting shared ones each time, and adding any
// weight that it came with). They return zero if the surface has failed.
sumi_shape shape_add(sumi_surface *s, const shape *node);
sumi_layer layer_add(sumi_surface *s, const layer *node);
// Fails the surface for having more than LIMIT_NODES nodes, and returns false.
bool fail_too_many_nodes(sumi_surface *s);
// NULL on failure; `what` is as in arguments.h.
const shape *shape_argument(sumi_surface *s, sumi_shape id, const char *what);
const layer *layer_argument(sumi_surface *s, sumi_layer id, const char *what);

field compile_shape(const shape *node, const place *at);
void compile_layer(const layer *node, const place *at, draws *out);

// A pointer, NULL at first, in which a shape keeps what its uses share within one compilation.
// NULL if the surface has failed.
void **compile_memo(const shape *node, const place *at);

// A node's value with its placeholders filled in. NULL stays NULL.
expr resolve(const place *at, expr value);
// A value that only compiling can give, such as the width of a live text. `resolve` fills it in.
// It must last as long as the surface.
typedef struct deferred {
    expr (*compile)(const struct deferred *self, const place *at); // `at` may have no point
} deferred;
expr deferred_value(sumi_surface *s, deferred *source, int width);
// The result of a user's function of the place's point.
expr resolve_function(const place *at, expr placeholder, expr result);
// Fails the compilation, citing the node's line. Returns a field with nothing in it.
field compile_fail(const place *at, const char *format, ...) PRINTF_LIKE(2, 3);
field compile_fail_with(const place *at, const sumi_error *cause);
field empty_field(const place *at);
// The field where `exists` is above zero, and nothing elsewhere.
field field_if(expr exists, field inner);

// Whether the pass has anything to draw for a layer there that has no material of its own.
static inline bool is_drawn(const place *at)
{
    return paints_colors(at->pass) || at->channel;
}

// Whether a shape is only filled there, so that its coverage is all that matters.
static inline bool is_filled(const place *at)
{
    return is_constant(at->reach, 0) && !at->banded && !at->everywhere;
}

// Whether a value is the same all over a repeat's cell. A shape with any other kind of argument has
// no `lipschitz` and no `unit_slope`.
static inline bool is_steady(expr value)
{
    return !value || value->rate <= RATE_STEPPED;
}

#endif
