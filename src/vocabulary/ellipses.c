// The ellipse, and the hearts, which are tilted ellipses seen in a mirror.
#include "graph/formula.h"
#include "vocabulary/shapes.h"

#include <math.h>

// Near `t` the ellipse is like its circle of curvature, so the next guess is where the line from
// that circle's centre to the point meets it. `t` is the cosine and sine of the ellipse's angle.
FORMULA(ellipse_step)
{
    expr q = in[0], axes = in[1], t = in[2];
    expr squares = mul(axes, axes);
    expr cusps = named(divide(sub(squares, swizzle(squares, "yx")), axes), "cusps");
    expr centre = named(mul(cusps, mul(t, mul(t, t))), "centre");
    expr ray = named(sub(q, centre), "ray");
    expr reach = divide(length(sub(mul(axes, t), centre)), maximum(length(ray), TINY));
    expr next = named(clamp(mul(add(centre, mul(ray, reach)), divide(1, axes)), 1e-6, 1), "next");
    return divide(next, length(next));
}

static const function_def ELLIPSE_STEP = {"ellipse_step",
                                          "Improves a guess at the nearest point of an ellipse.",
                                          {{"q", 2}, {"axes", 2}, {"t", 2}},
                                          ellipse_step};

typedef struct {
    expr point, distance;
} foot;

// For a point in the first quadrant. Measuring along the normal makes the error of the guess
// count only to second order, and gives a slope of exactly 1.
static foot ellipse_foot(expr q, expr axes)
{
    expr t = vec2(q->graph, sqrt(0.5), sqrt(0.5));
    for (int i = 0; i < 4; i++)
        t = named(call(&ELLIPSE_STEP, q, axes, t), "t");
    t = hold(t);
    expr nearest = named(mul(axes, t), "nearest");
    expr offset = named(sub(q, nearest), "offset");
    expr normal = named(normalize(mul(t, swizzle(axes, "yx"))), "outward");
    // Round a sharp tip the normal swings too fast to trust from afar, where the offset is sound.
    expr lean = mul(offset, less(0, dot(offset, normal)));
    expr away = named(hold(normalize(add(mul(normal, mul(least_of(axes), 0.1)), lean))), "away");
    return (foot){nearest, dot(offset, away)};
}

FORMULA(ellipse)
{
    expr half = mul(in[1], 0.5);
    expr axes = named(maximum(half, maximum(mul(most_of(half), 1e-3), 1e-6)), "axes");
    return ellipse_foot(named(absolute(in[0]), "q"), axes).distance;
}

const function_def ELLIPSE = {
    "ellipse", "Distance to an ellipse.", {{"p", 2}, {"size", 2}}, ellipse};

// The right half of an ellipse whose long axis rises at `tilt`, and its mirror image.
static expr heart_distance(expr p, expr radius, double tilt, double major, double minor)
{
    graph *g = p->graph;
    double c = cos(tilt), s = sin(tilt);
    expr size = named(maximum(radius, 1e-6), "size");
    expr right = named(join2(absolute(x_of(p)), y_of(p)), "right");
    expr q = named(join2(dot(right, vec2(g, c, s)), dot(right, vec2(g, -s, c))), "q");
    foot lobe = ellipse_foot(absolute(q), mul(size, vec2(g, major, minor)));
    expr nearest = named(choose(less(q, 0), neg(lobe.point), lobe.point), "on_lobe");
    expr whole = named(lobe.distance, "whole");

    // Where the nearest point is on the half that was cut away, the nearest that is left is the
    // tip, the notch, or deep inside the far side of the lobe.
    expr height = divide(size, hypot(s / major, c / minor));
    expr to_corner = length(join2(x_of(right), sub(absolute(y_of(p)), height)));
    expr to_far_side = length(sub(q, join2(x_of(nearest), neg(y_of(nearest)))));
    expr cut = named(minimum(to_corner, to_far_side), "cut");
    return choose(dot(nearest, vec2(g, -c, s)), choose(whole, cut, neg(cut)), whole);
}

// A circle with x replaced by 1.2 x - 0.55 y. Its axes are the eigenvectors of that quadratic form.
FORMULA(heart)
{
    double xx = 1.2 * 1.2, xy = 1.2 * -0.55, yy = 0.55 * 0.55 + 1;
    double mean = (xx + yy) / 2, spread = hypot((xx - yy) / 2, xy);
    double tilt = atan2(-2 * xy, yy - xx) / 2;
    return heart_distance(in[0], in[1], tilt, 1 / sqrt(mean - spread), 1 / sqrt(mean + spread));
}

const function_def HEART = {
    "heart", "Distance to a heart made from a sheared circle.", {{"p", 2}, {"radius", 1}}, heart};

FORMULA(ellipse_heart)
{
    return heart_distance(in[0], in[1], 48 * PI / 180, 0.9, 0.5);
}

const function_def ELLIPSE_HEART = {"ellipse_heart",
                                    "Distance to a heart made from two ellipses.",
                                    {{"p", 2}, {"radius", 1}},
                                    ellipse_heart};
