// A typed graph of expressions over floats and vectors of two to four.
//
// Nodes are immutable and unique, so equal expressions are the same pointer. Constructors fold
// constants and identities, and never return NULL: after a failure they return a zero of the right
// width and the graph keeps the error. Mismatched widths are our own bug, and assert.
#ifndef SUMI_GRAPH_GRAPH_H
#define SUMI_GRAPH_GRAPH_H

#include "base/arena.h"
#include "base/error.h"
#include "graph/data.h"
#include "graph/ops.h"

typedef struct graph graph;
typedef const struct node *expr;

// What the host gives. Each _DX and _DY is the change over one screen pixel, right and up, and
// follows the input that it belongs to.
typedef enum {
    INPUT_TIME,
    INPUT_TIME_REST, // what INPUT_TIME lost in becoming a float; 0 where it is still a double
    INPUT_NOW,
    INPUT_ASPECT,
    INPUT_SCALE,      // vec3: of the object in the world
    INPUT_PIXEL_SIZE, // vec2: of a flat picture's pixel, in the plane; only in flat draw lists

    INPUT_POINT, // vec2: in the surface's plane, from UVs that are wrapped already
    INPUT_POINT_DX,
    INPUT_POINT_DY,
    INPUT_POSITION, // vec3: object space
    INPUT_POSITION_DX,
    INPUT_POSITION_DY,
    INPUT_NORMAL, // vec3: object space, unit length
    INPUT_NORMAL_DX,
    INPUT_NORMAL_DY,
    INPUT_WORLD, // vec3
    INPUT_WORLD_DX,
    INPUT_WORLD_DY,

    // For a model's own materials.
    INPUT_MAP_UV, // vec4: the first set of UVs and the second, neither of them wrapped
    INPUT_MAP_UV_DX,
    INPUT_MAP_UV_DY,
    INPUT_VERTEX_COLOR, // vec4: linear, with straight alpha

    // For lighting and relief.
    INPUT_VIEW_NORMAL, // vec3: in camera space (x right, y up, z back), unit, on the viewer's side
    INPUT_VIEW_POSITION, // vec3: in camera space
    INPUT_VIEW_DX,       // vec3: a pixel's step along the surface, in that space and in metres
    INPUT_VIEW_DY,

    // Each is a vec4, the result of a pass: see surface/passes.h.
    INPUT_COLOR,
    INPUT_EMISSION,
    INPUT_GLOSS,
    INPUT_RADIANCE,
    INPUT_RELIEF,

    INPUT_COUNT, // a node has 32 bits for them
} input;

typedef struct {
    const char *name;
    int width;
} input_info;

extern const input_info INPUTS[INPUT_COUNT];

// How often a value changes.
typedef enum {
    RATE_CONSTANT,
    RATE_UNIFORM, // from frame to frame
    RATE_STEPPED, // from one cell of a repeat to the next
    RATE_VARYING,
} rate;

enum {
    HOLDS_PLACEHOLDER = 1,
    HOLDS_BARE_SAMPLE = 2, // an OP_SAMPLE that lacks its slopes
    HOLDS_LOOP = 4,
    HOLDS_DATA = 8,  // it reads a table or an image
    HOLDS_RISK = 16, // it might be NaN or infinite
};

enum { MOST_ARGUMENTS = 16 };

struct node {
    graph *graph;
    const char *name; // what a shader might call it, or NULL
    union {
        double value;
        void *target;
    };
    uint32_t id;                    // from 1, and above those of its arguments
    uint32_t first_user, next_user; // the store's own
    uint32_t index;
    uint32_t inputs; // a bit for each input that it depends on
    uint16_t loops;  // a bit for each loop counter that it depends on
    uint16_t depth;
    uint8_t op, width, rate, holds, arity;
    expr arguments[];
};

enum { MOST_LOOPS = 16 };

// An open-addressed set of the nodes that are in no list of users.
typedef struct {
    struct unique_slot *slots;
    uint32_t count, capacity;
} node_set;

// An open scratch, and what closing it must undo. All zero while there is none.
typedef struct {
    arena *memory;
    node_set unique;
    int lasting_nodes, lasting_functions; // how many there were when it opened
    int node_capacity;
    const char *loop_names[MOST_LOOPS];
    ARRAY(struct node *) named; // the lasting nodes that it gave a name
} graph_scratch;

struct graph {
    arena memory;
    ARRAY(expr) nodes; // by id, less one
    node_set unique;
    ARRAY(struct function *) functions;
    const char *loop_names[MOST_LOOPS];
    graph_scratch scratch;
    expr zeros[5]; // by width
    uint32_t tag;  // its owner's, for the public handles of its nodes
    bool failed;
    sumi_error error;
};

bool graph_init(graph *g);
void graph_free(graph *g);
// These keep the first error, and return false.
bool graph_fail(graph *g, const char *format, ...) PRINTF_LIKE(2, 3);
bool graph_fail_memory(graph *g);
// Marks the graph as failed, and returns the error for a `fail` function to fill in; NULL if it has
// one already. For example: fail_as(graph_first_error(g), SUMI_ERROR_LIMIT, ...).
sumi_error *graph_first_error(graph *g);
// Zeroed memory, or NULL with the error set. The first lives as long as a node made now would, and
// the second as long as the graph.
void *graph_alloc(graph *g, size_t size);
void *graph_alloc_lasting(graph *g, size_t size);

// While a scratch is open, new nodes, functions and names go into `memory`, which is the caller's.
// Closing it leaves the graph just as it was before. Its nodes can be read until `memory` is freed,
// but their ids are given out again, and they must not be arguments of new nodes.
void graph_open_scratch(graph *g, arena *memory);
void graph_close_scratch(graph *g);

// The general constructor: `draft` gives the op, and where they apply width, index and target.
expr graph_make(graph *g, const struct node *draft, const expr *arguments, int count);
// The same with no folding, for the folder itself.
expr graph_intern(graph *g, const struct node *draft, const expr *arguments, int count);
// A node like `original` with other arguments.
expr graph_remake(expr original, const expr *arguments);

expr constant(graph *g, double value);
expr constant_vector(graph *g, int width, const double *values);
expr input_value(graph *g, input which);
expr parameter_value(graph *g, parameter *source, int width);
expr placeholder(graph *g); // a vec2
expr wide_placeholder(graph *g, int width);
expr image_size(graph *g, image *picture);

expr apply1(op code, expr a);
expr apply2(op code, expr a, expr b);
expr apply3(op code, expr a, expr b, expr c);
expr join(int width, const expr *parts, int count);
expr spread(expr e, int width); // a number becomes a vector; a vector stays
expr swizzle(expr vector, const char *components);
expr component(expr vector, int index); // of a number: itself

expr fetch_row(table *rows, expr row);
expr fetch_texel(image *picture, expr xy);
expr sample_image(image *picture, expr uv, int flags);
expr sample_sloped(image *picture, expr uv, expr uv_dx, expr uv_dy, int flags);

// Build a loop's body from its counter, then close it with one of the OP_LOOP_ operations.
// Loops that nest must have different names.
expr loop_counter(graph *g, const char *name);
expr loop_over(op code, expr counter, expr first, expr count, expr body);
// A loop whose body is made from its total too.
expr loop_total(expr counter, int width);
expr loop_fold(expr counter, expr first, expr count, expr body, expr start);

// Suggests a name for a shader's variable; the first suggestion stays. Returns `e`.
expr named(expr e, const char *name);

// Whether an argument is worked out only in a branch that holds no loop. Such a branch is seldom
// taken, so nothing is gained by moving its work ahead of it.
static inline bool is_seldom_needed(expr e, int argument)
{
    return e->op == OP_WHERE && argument == 1 && !(e->arguments[1]->holds & HOLDS_LOOP);
}

// Whether every component is the constant `value`.
bool is_constant(expr e, double value);
// Whether `e` is constant, and if so its components.
bool constant_components(expr e, double values[4]);

#endif
