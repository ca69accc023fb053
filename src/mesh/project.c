// Layers thrown onto a mesh from a point in object space.
#include "sumi/decals.h"

#include "graph/formula.h"
#include "graph/slope.h"
#include "mesh/looks.h"
#include "mesh/occlusion.h"
#include "surface/arguments.h"
#include "surface/inputs.h"
#include "surface/paint.h"
#include "vocabulary/edges.h"

enum { FROM, DIRECTION, UP, SIZE, DEPTH };

// The cosines, between a face's normal and the way back to the projector, over which it fades in.
#define FADE_START 0.02
#define FADE_END 0.3

#define DEPTH_SLACK 1e-4 // of the depth: a face that lies just at either end still counts

// Where `up` lies along the direction, the picture stands as on the cube's top and bottom.
static expr rightward(expr forward, expr up)
{
    expr right = cross(forward, normalize(up));
    expr upright = cross(forward, join3(0, sub(1, absolute(y_of(forward))), y_of(forward)));
    return normalize(choose(sub(length(right), 1e-4), right, upright));
}

// A projector's beam, in object space.
typedef struct {
    expr from, right, up, forward;
    expr half; // its half width and half height, and its depth
    expr exists;
    expr squeeze; // its longer side over its shorter
} beam;

static beam beam_of(const layer *self, const place *at)
{
    expr size = resolve(at, self->values[SIZE]), depth = resolve(at, self->values[DEPTH]);
    beam b = {resolve(at, self->values[FROM])};
    b.forward = named(normalize(resolve(at, self->values[DIRECTION])), "forward");
    b.right = named(rightward(b.forward, resolve(at, self->values[UP])), "right");
    b.up = named(cross(b.right, b.forward), "up");
    b.half = join2(mul(spread(maximum(size, 1e-9), 2), 0.5), depth);
    b.exists = mul(less(0, least_of(size)), less(0, depth));
    expr sides = swizzle(b.half, "xy");
    b.squeeze =
        size->width > 1 ? divide(most_of(sides), least_of(sides)) : constant(size->graph, 1);
    return b;
}

// The box round the part of the beam that passes through some bounds in the projector's plane.
static bounds volume_of(const beam *b, bounds flat)
{
    if (is_volume(flat))
        return flat;
    graph *g = b->from->graph;
    flat = bounds_intersection(flat, bounds_box(g->zeros[2], constant(g, 1)));
    expr sides = swizzle(b->half, "xy"), middle = mul(z_of(b->half), 0.5);
    expr centre = join2(mul(flat.centre, sides), middle);
    expr half = join2(mul(bounds_extent(flat), sides), mul(middle, 1 + 2 * DEPTH_SLACK));
    expr axes[] = {b->right, b->up, b->forward}, at = b->from, extent = g->zeros[3];
    for (int k = 0; k < 3; k++) {
        at = add(at, mul(axes[k], component(centre, k)));
        extent = add(extent, mul(absolute(axes[k]), component(half, k)));
    }
    bounds volume = bounds_box(at, extent);
    expr fringe = mul(flat.fringe, b->squeeze);
    if (!volume.centre || fringe->rate > RATE_UNIFORM)
        return (bounds){0};
    volume.fringe = fringe;
    return bounds_if(b->exists, volume);
}

// The coverage inside one of the beam's walls, which take no bevel.
static expr inside(const place *at, expr distance)
{
    place plain = *at;
    plain.reach = distance->graph->zeros[1];
    return field_coverage(&plain, &(field){.distance = distance});
}

static vector vector_of(expr plain)
{
    double values[4] = {0};
    constant_components(plain, values);
    return (vector){values[0], values[1], values[2]};
}

// How much of the projector's light a face takes, by its slant and by what lies before it.
static expr light_taken(const layer *self, const place *at, const beam *b, expr offset, expr facing)
{
    expr share = smoothstep(FADE_START, FADE_END, facing), zero = facing->graph->zeros[1];
    if (self->data && is_constant(b->exists, 1)) {
        beam_frame frame = {vector_of(b->from),
                            {vector_of(divide(b->right, x_of(b->half))),
                             vector_of(divide(b->up, y_of(b->half))),
                             vector_of(divide(b->forward, z_of(b->half)))}};
        share = mul(share, unoccluded(at, self->data, &frame, divide(offset, b->half)));
    }
    // Relief fades with the light, but the fade itself is no slope.
    return at->pass == PASS_RELIEF ? with_given_slopes((sloped){share, zero, zero}) : share;
}

// Masks the draws by the beam. `offset` is the position from the projector, along its axes.
static void mask_by_beam(const layer *self, const place *thrown, const beam *b, expr offset,
                         draws *out, int first)
{
    graph *g = offset->graph;
    expr middle = mul(z_of(b->half), 0.5), half_depth = mul(z_of(b->half), 0.5 + DEPTH_SLACK);
    expr beyond = sub(absolute(sub(z_of(offset), middle)), half_depth);
    expr gap = box_gap(offset, join3(0, 0, middle), join2(swizzle(b->half, "xy"), half_depth));
    named(gap, "beam_gap");
    expr soft = mul(resolve(thrown, position_span(g)), b->squeeze);
    expr facing = neg(dot(resolve(thrown, input_value(g, INPUT_NORMAL)), b->forward));

    expr edges =
        mul(inside(thrown, sub(most_of(absolute(thrown->point)), 1)), inside(thrown, beyond));
    expr lit = mul(named(where(less(neg(soft), gap), edges, 1), "in_beam"),
                   light_taken(self, thrown, b, offset, facing));
    cover area = {named(choose(b->exists, lit, 0), "beam"), .bounds = volume_of(b, (bounds){0})};
    mask_draws(thrown, out, first, &area);
    if (out->count > first)
        out->items[out->count - 1].gate = minimum(sub(soft, gap), sub(facing, FADE_START));
}

static void compile_projection(const layer *self, const place *at, draws *out)
{
    beam b = beam_of(self, at);
    expr position = resolve(at, input_value(&at->surface->graph, INPUT_POSITION));
    expr offset = named(sub(position, b.from), "offset");
    offset =
        named(join3(dot(offset, b.right), dot(offset, b.up), dot(offset, b.forward)), "thrown");

    place thrown = *at;
    thrown.point = named(mul(swizzle(offset, "xy"), divide(1, swizzle(b.half, "xy"))), "projected");
    thrown.inset = thrown.point;
    thrown.stretch = thrown.guard = NULL;
    thrown.similar = false;
    int first = out->count;
    compile_layer(self->children[0], &thrown, out);
    // What they know of where they lie is about the projector's plane, not the surface's.
    for (int i = first; i < out->count; i++) {
        out->items[i].bounds = volume_of(&b, out->items[i].bounds);
        out->items[i].clearance = NULL;
    }
    mask_by_beam(self, &thrown, &b, offset, out, first);
}

static const layer_kind PROJECTION = {"project", compile_projection};

// The node's data is its depth maps.
static void prepare_occlusion(sumi_surface *s, layer *node)
{
    static const char *const NAMES[] = {"from", "direction", "up", "size", "depth"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (node->values[i]->rate != RATE_CONSTANT)
            surface_fail(s, "project: with occlude, %s must be plain and not live", NAMES[i]);
    node->data = model_needs_of(s) ? surface_alloc(s, sizeof(depth_maps)) : NULL;
}

sumi_layer sumi_project(sumi_surface *s, sumi_layer thrown, const sumi_project_desc *desc)
{
    desc = desc ? desc : &(sumi_project_desc){0};
    const layer *child = layer_argument(s, thrown, "project: the layer");
    layer node = {&PROJECTION, .children = &child, .child_count = 1};
    node.values[FROM] = vector_argument(s, desc->from, 3, "project: from");
    node.values[DIRECTION] = vector_argument(s, desc->direction, 3, "project: direction");
    node.values[UP] = desc->up.id ? vector_argument(s, desc->up, 3, "project: up")
                                  : constant_vector(surface_graph(s), 3, (double[]){0, 1, 0});
    node.values[SIZE] = size_argument(s, desc->size, "project: size");
    node.values[DEPTH] = number_argument(s, desc->depth, "project: depth");
    if (is_constant(node.values[DIRECTION], 0))
        surface_fail(s, "project: direction must not be zero");
    if (desc->occlude)
        prepare_occlusion(s, &node);
    return surface_failed(s) ? (sumi_layer){0} : layer_add(s, &node);
}
