#include "path/chain.h"

#include "graph/formula.h"

#include <math.h>

// Measured from the arc's apex and by its curvature, so that a line is no special case.
FORMULA(define_distance)
{
    expr p = in[0], from = swizzle(in[1], "xy"), to = in[2], k = z_of(in[1]);
    expr chord = named(sub(to, from), "chord");
    expr span = named(maximum(length(chord), TINY), "span");
    expr offset = named(sub(p, mul(add(from, to), 0.5)), "offset");
    expr x = named(divide(absolute(dot(offset, chord)), span), "x");
    expr y = named(divide(cross(chord, offset), span), "y");
    expr past_end = named(join2(sub(x, mul(span, 0.5)), y), "past_end");
    expr from_apex = named(join2(x, add(y, mul(mul(k, 0.5), span))), "from_apex");
    expr curvature = named(divide(mul(k, 4), mul(add(square(k), 1), span)), "curvature");
    expr excess =
        named(sub(mul(curvature, dot(from_apex, from_apex)), mul(y_of(from_apex), 2)), "excess");
    expr to_circle =
        divide(absolute(excess), add(root(absolute(add(mul(curvature, excess), 1))), 1));
    expr beyond = dot(past_end, join2(sub(1, square(k)), mul(k, 2)));
    return choose(w_of(in[1]), choose(beyond, length(past_end), to_circle), FAR);
}

static const function_def LINK_DISTANCE = {
    "link_distance",
    "The distance to one arc of a chain, whose start is (x, y, bulge, pen).",
    {{"p", 2}, {"start", 4}, {"end", 2}},
    define_distance,
};

FORMULA(define_crossing)
{
    expr a = named(sub(swizzle(in[1], "xy"), in[0]), "a"), b = named(sub(in[2], in[0]), "b");
    expr k = z_of(in[1]), chord = named(cross(a, b), "chord");
    expr circle = named(sub(mul(sub(1, square(k)), chord), mul(mul(k, 2), dot(a, b))), "circle");
    expr leftness = named(choose(k, maximum(chord, circle), minimum(chord, circle)), "leftness");
    expr level = y_of(in[0]);
    expr rise = named(sub(less(level, y_of(in[2])), less(level, y_of(in[1]))), "rise");
    return choose(w_of(in[1]), saturate(choose(leftness, rise, neg(rise))), 0);
}

static const function_def LINK_CROSSING = {
    "link_crossing",
    "1 if a ray from p toward +x crosses one arc of a chain.",
    {{"p", 2}, {"start", 4}, {"end", 2}},
    define_crossing,
};

static expr on_link(const function_def *def, table *chain, expr row, expr p)
{
    return call(def, p, fetch_row(chain, row), swizzle(fetch_row(chain, add(row, 1)), "xy"));
}

expr chain_distance(table *chain, expr row, expr p)
{
    return on_link(&LINK_DISTANCE, chain, row, p);
}

expr chain_crossing(table *chain, expr row, expr p)
{
    return on_link(&LINK_CROSSING, chain, row, p);
}

expr nearest_row(expr counter, expr first, expr count, expr distance, expr row)
{
    expr body = join2(hold(distance), row);
    return y_of(named(loop_over(OP_LOOP_MIN, counter, first, count, body), "nearest"));
}

float short_float(double value, double step)
{
    return (float)(round(value / step) * step) + 0.0F; // never -0
}
