#include "vocabulary/links.h"

#include "graph/formula.h"
#include "vocabulary/texels.h"

#include <math.h>

// Measured from the arc's apex and by its curvature, so that a line is no special case.
FORMULA(link_distance)
{
    expr p = in[0], from = swizzle(in[1], "xy"), to = in[2], k = z_of(in[1]);
    expr chord = named(sub(to, from), "chord");
    expr span = named(maximum(length(chord), TINY), "span"), half = named(mul(span, 0.5), "half");
    expr swell = named(add(square(k), 1), "swell"), per = named(divide(1, mul(swell, span)), "per");
    expr axis = named(mul(chord, mul(per, swell)), "axis");
    expr offset = named(sub(p, mul(add(from, to), 0.5)), "offset");
    expr x = named(absolute(dot(axis, offset)), "x"), y = named(cross(axis, offset), "y");
    expr past_end = named(join2(sub(x, half), y), "past_end");
    expr from_apex = named(join2(x, add(y, mul(k, half))), "from_apex");
    expr curvature = named(mul(mul(k, 4), per), "curvature");
    expr excess =
        named(sub(mul(curvature, dot(from_apex, from_apex)), mul(y_of(from_apex), 2)), "excess");
    expr beyond = named(dot(past_end, join2(sub(2, swell), mul(k, 2))), "beyond");
    // Beyond an end this is the distance; otherwise it is that from the centre, in radii.
    expr radial =
        root(choose(beyond, dot(past_end, past_end), absolute(add(mul(curvature, excess), 1))));
    named(radial, "radial");
    return choose(w_of(in[1]), choose(beyond, radial, divide(absolute(excess), add(radial, 1))),
                  FAR);
}

const function_def LINK_DISTANCE = {
    "link_distance",
    "The distance to one arc of a chain, whose start is (x, y, bulge, pen).",
    {{"p", 2}, {"start", 4}, {"end", 2}},
    link_distance,
};

FORMULA(line_distance)
{
    expr from = swizzle(in[1], "xy"), offset = named(sub(in[0], from), "offset");
    expr chord = named(sub(swizzle(in[1], "zw"), from), "chord");
    expr share = saturate(divide(dot(offset, chord), maximum(dot(chord, chord), TINY * TINY)));
    return length(sub(offset, mul(chord, named(hold(share), "share"))));
}

const function_def LINE_DISTANCE = {"line_distance",
                                    "The distance to the line between two ends.",
                                    {{"p", 2}, {"ends", 4}},
                                    line_distance};

FORMULA(line_part)
{
    expr offset = named(sub(in[0], swizzle(in[1], "xy")), "offset"), axis = swizzle(in[1], "zw");
    expr along = named(hold(clamp(dot(offset, axis), in[2], in[3])), "along");
    return choose(less(in[2], in[3]), length(sub(offset, mul(axis, along))), 2 * FAR);
}

const function_def LINE_PART = {
    "line_part",
    "The distance to a range of lengths along a ray, which is (x, y, unit vector).",
    {{"p", 2}, {"ray", 4}, {"from", 1}, {"to", 1}},
    line_part,
};

FORMULA(disc_gap)
{
    return sub(length(sub(in[0], in[1])), in[2]);
}

const function_def DISC_GAP = {
    "disc_gap", "The distance to a disc.", {{"p", 2}, {"centre", 2}, {"radius", 1}}, disc_gap};

// 1 if a ray from p toward +x crosses the arc, and 1 for each end above the ray and past `right`.
// `leftness` is above zero where p lies to the arc's left.
static expr crossings(expr p, expr from, expr to, expr leftness, expr right)
{
    expr above = named(less(y_of(p), join2(y_of(from), y_of(to))), "above");
    expr rise = named(sub(y_of(above), x_of(above)), "rise");
    return add(saturate(choose(leftness, rise, neg(rise))),
               dot(above, less(right, join2(x_of(from), x_of(to)))));
}

FORMULA(link_crossing)
{
    expr a = named(sub(swizzle(in[1], "xy"), in[0]), "a"), b = named(sub(in[2], in[0]), "b");
    expr k = z_of(in[1]), chord = named(cross(a, b), "chord");
    expr circle = named(sub(mul(sub(1, square(k)), chord), mul(mul(k, 2), dot(a, b))), "circle");
    expr leftness = named(choose(k, maximum(chord, circle), minimum(chord, circle)), "leftness");
    expr count = crossings(in[0], in[1], in[2], leftness, in[3]);
    return choose(w_of(in[1]), count, 0);
}

const function_def LINK_CROSSING = {
    "link_crossing",
    "1 if a ray from p toward +x crosses an arc, and 1 for each end above it and past `right`.",
    {{"p", 2}, {"start", 4}, {"end", 2}, {"right", 1}},
    link_crossing,
};

// `circle` is zero on the arc's circle and grows to its left, by `slope` for a unit step there.
FORMULA(edge_link)
{
    expr a = named(sub(in[1], in[0]), "a"), b = named(sub(in[2], in[0]), "b"), k = in[3];
    expr chord = named(sub(in[2], in[1]), "chord"), side = named(cross(a, chord), "side");
    expr flat = named(sub(1, square(k)), "flat"), bent = named(mul(k, 2), "bent");
    expr circle = named(sub(mul(flat, side), mul(bent, dot(a, b))), "circle");
    expr slope = named(mul(length(chord), sub(2, flat)), "slope");
    expr past = maximum(dot(a, chord), neg(dot(b, chord)));
    expr beyond = named(add(mul(flat, past), mul(bent, side)), "beyond");
    // Beyond an end this is the distance; otherwise it is that from the centre, scaled.
    expr radial = root(choose(beyond, minimum(dot(a, a), dot(b, b)),
                              absolute(sub(square(slope), mul(mul(bent, 4), circle)))));
    named(radial, "radial");
    expr apart = choose(beyond, radial, divide(mul(absolute(circle), 2), add(slope, radial)));

    expr leftness = named(choose(k, maximum(side, circle), minimum(side, circle)), "leftness");
    expr count = crossings(in[0], in[1], in[2], leftness, in[4]);
    return join2(named(apart, "apart"), hold(named(count, "count")));
}

const function_def EDGE_LINK = {
    "edge_link",
    "The distance to an arc, and a count: 1 if a ray from p toward +x crosses it, and 1 for each "
    "end above the ray and past `right`.",
    {{"p", 2}, {"from", 2}, {"to", 2}, {"bulge", 1}, {"right", 1}},
    edge_link,
};

static expr packed_point(expr texel)
{
    return mul(call(&WORDS, texel), 1.0 / CELL_STEPS);
}

FORMULA(packed_link)
{
    expr bulge = mul(sub(call(&FIRST_WORD, in[2]), BULGE_ZERO), BULGE_STEP);
    return call(&EDGE_LINK, in[0], packed_point(in[1]), packed_point(in[3]), bulge, in[4]);
}

const function_def PACKED_LINK = {
    "packed_link",
    "The same for an arc that is packed into three texels.",
    {{"p", 2}, {"from", 4}, {"bulge", 4}, {"to", 4}, {"right", 1}},
    packed_link,
};

FORMULA(segment)
{
    expr from = swizzle(in[1], "xy"), to = swizzle(in[1], "zw"), half = mul(in[2], 0.5);
    expr chord = named(sub(to, from), "chord"), span = named(length(chord), "span");
    expr offset = named(sub(in[0], mul(add(from, to), 0.5)), "offset");
    expr local = divide(absolute(join2(dot(offset, chord), cross(chord, offset))), span);
    expr q = named(sub(local, join2(sub(mul(span, 0.5), half), half)), "from_shoulder");
    expr inside = named(maximum(y_of(q), mul(add(x_of(q), y_of(q)), sqrt(0.5))), "inside");
    expr down = named(clamp(mul(sub(x_of(q), y_of(q)), 0.5), 0, half), "down_the_tip");
    expr outside = choose(x_of(q), length(sub(q, join2(down, neg(down)))), y_of(q));
    return choose(span, choose(inside, outside, inside),
                  sub(length(offset), mul(in[2], SEGMENT_DOT)));
}

const function_def SEGMENT = {
    "segment_distance",
    "The distance to a bar between two tips, or to a dot if they are one point.",
    {{"p", 2}, {"tips", 4}, {"weight", 1}},
    segment,
};
