#include "surface/inputs.h"

#include "graph/formula.h"
#include "graph/rewrite.h"
#include "vocabulary/edges.h"

#include <math.h>

static expr half_plane(graph *g)
{
    return join2(input_value(g, INPUT_ASPECT), 1);
}

expr uv_of_point(expr point)
{
    return named(add(mul(point, divide(0.5, half_plane(point->graph))), 0.5), "uv");
}

expr point_of_uv(expr uv)
{
    return mul(sub(mul(uv, 2), 1), half_plane(uv->graph));
}

expr pixel_span(graph *g, view_kind view)
{
    if (view == VIEW_MESH)
        return named(length(join2(input_value(g, INPUT_POINT_DX), input_value(g, INPUT_POINT_DY))),
                     "margin");
    expr size = input_value(g, INPUT_PIXEL_SIZE);
    return view == VIEW_FLAT ? named(most_of(size), "margin") : x_of(size);
}

expr position_span(graph *g)
{
    expr dx = input_value(g, INPUT_POSITION_DX), dy = input_value(g, INPUT_POSITION_DY);
    return named(span_of(dx, dy), "position_margin");
}

// An input of the plane, in the object space of the quad.
static expr on_quad(graph *g, input in_plane)
{
    return join2(mul(input_value(g, in_plane), divide(0.5, half_plane(g))), 0);
}

static expr scaled(graph *g, input in_object_space)
{
    return mul(input_value(g, in_object_space), input_value(g, INPUT_SCALE));
}

// A step in the plane, in metres on a plate that is as high as the quad and has the picture's
// proportions.
static expr on_plate(graph *g, input step)
{
    return join2(mul(input_value(g, step), mul(y_of(input_value(g, INPUT_SCALE)), 0.5)), 0);
}

// A flat picture is the quad of side 1, from where it just fills a view of 40 degrees.
static expr flat_input(graph *g, view_kind view, input which)
{
    expr pixel = input_value(g, INPUT_PIXEL_SIZE);
    switch (which) {
    case INPUT_POINT_DX: return join2(x_of(pixel), 0);
    case INPUT_POINT_DY: return join2(0, component(pixel, view == VIEW_FLAT_SQUARE ? 0 : 1));
    case INPUT_POSITION: return on_quad(g, INPUT_POINT);
    case INPUT_POSITION_DX: return on_quad(g, INPUT_POINT_DX);
    case INPUT_POSITION_DY: return on_quad(g, INPUT_POINT_DY);
    case INPUT_WORLD: return scaled(g, INPUT_POSITION);
    case INPUT_WORLD_DX: return scaled(g, INPUT_POSITION_DX);
    case INPUT_WORLD_DY: return scaled(g, INPUT_POSITION_DY);
    case INPUT_VIEW_POSITION:
        return join2(swizzle(input_value(g, INPUT_POSITION), "xy"), -0.5 / tan(PI / 9));
    case INPUT_VIEW_DX: return on_plate(g, INPUT_POINT_DX);
    case INPUT_VIEW_DY: return on_plate(g, INPUT_POINT_DY);
    case INPUT_NORMAL:
    case INPUT_VIEW_NORMAL: return constant_vector(g, 3, (double[]){0, 0, 1});
    case INPUT_VERTEX_COLOR: return spread(constant(g, 1), 4);
    default: return g->zeros[INPUTS[which].width]; // the normal's slopes, and a model's UVs
    }
}

// A bit for each of those: all that lie between the point and the passes' results.
#define FLAT_INPUTS ((1U << INPUT_COLOR) - (1U << INPUT_POINT_DX))

typedef struct {
    double aspect;
    view_kind view;
    uint32_t inputs; // those that are settled
} known_inputs;

static expr settle(rewriter *pass, expr e)
{
    const known_inputs *known = pass->context;
    if (!(e->inputs & known->inputs))
        return e;
    if (e->op != OP_INPUT)
        return NULL;
    if (e->index == INPUT_ASPECT)
        return constant(e->graph, known->aspect);
    return rewrite(pass, flat_input(e->graph, known->view, e->index));
}

expr settle_inputs(const sumi_surface *s, view_kind view, expr e)
{
    known_inputs known = {s->settings.aspect, view};
    if (known.aspect > 0)
        known.inputs |= 1U << INPUT_ASPECT;
    if (view != VIEW_MESH)
        known.inputs |= FLAT_INPUTS;
    if (!e || !(e->inputs & known.inputs))
        return e;
    rewriter pass = {settle, &known};
    expr settled = rewrite(&pass, e);
    expr_map_free(&pass.done);
    return settled;
}
