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

// A flat picture is the quad of side 1, from where it just fills a view of 40 degrees. Its relief
// is measured as on a plate that is as high, and has the picture's proportions.
static expr flat_input(graph *g, view_kind view, input which)
{
    expr pixel = input_value(g, INPUT_PIXEL_SIZE);
    switch (which) {
    case INPUT_POINT_DX: return join2(x_of(pixel), 0);
    case INPUT_POINT_DY: return join2(0, component(pixel, view == VIEW_FLAT_SQUARE ? 0 : 1));
    case INPUT_POSITION:
    case INPUT_POSITION_DX:
    case INPUT_POSITION_DY:
        return join2(
            mul(input_value(g, which - INPUT_POSITION + INPUT_POINT), divide(0.5, half_plane(g))),
            0);
    case INPUT_WORLD:
    case INPUT_WORLD_DX:
    case INPUT_WORLD_DY:
        return mul(input_value(g, which - INPUT_WORLD + INPUT_POSITION),
                   input_value(g, INPUT_SCALE));
    case INPUT_MAP_UV:
    case INPUT_MAP_UV_DX:
    case INPUT_MAP_UV_DY: return g->zeros[4]; // it has no model, and so no maps
    case INPUT_VERTEX_COLOR: return spread(constant(g, 1), 4);
    case INPUT_VIEW_DX:
    case INPUT_VIEW_DY:
        return join2(mul(input_value(g, which - INPUT_VIEW_DX + INPUT_POINT_DX),
                         mul(y_of(input_value(g, INPUT_SCALE)), 0.5)),
                     0);
    case INPUT_NORMAL:
    case INPUT_VIEW_NORMAL: return constant_vector(g, 3, (double[]){0, 0, 1});
    case INPUT_NORMAL_DX:
    case INPUT_NORMAL_DY: return g->zeros[3];
    default: return join2(swizzle(input_value(g, INPUT_POSITION), "xy"), -0.5 / tan(PI / 9));
    }
}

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
        known.inputs |= (1U << INPUT_COLOR) - (1U << INPUT_POINT_DX);
    if (!e || !(e->inputs & known.inputs))
        return e;
    rewriter pass = {settle, &known};
    expr settled = rewrite(&pass, e);
    expr_map_free(&pass.done);
    return settled;
}
