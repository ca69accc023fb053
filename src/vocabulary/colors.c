#include "vocabulary/colors.h"

#include "graph/formula.h"

FORMULA(unpremultiply)
{
    expr alpha = w_of(in[0]);
    return join2(mul(swizzle(in[0], "rgb"), divide(1, maximum(alpha, 1e-6))), alpha);
}

const function_def UNPREMULTIPLY = {
    "unpremultiply", "From premultiplied to straight alpha.", {{"color", 4}}, unpremultiply};

FORMULA(to_linear)
{
    expr c = in[0];
    expr curve = power(mul(add(maximum(c, 0), 0.055), 1 / 1.055), 2.4);
    return choose(less(c, 0.04045), mul(c, 1 / 12.92), curve);
}

const function_def TO_LINEAR = {"to_linear", "From sRGB to linear light.", {{"c", 3}}, to_linear};

FORMULA(to_srgb)
{
    expr c = in[0];
    expr curve = sub(mul(power(maximum(c, 0.003), 1 / 2.4), 1.055), 0.055);
    return choose(less(c, 0.0031308), mul(c, 12.92), curve);
}

const function_def TO_SRGB = {"to_srgb", "From linear light to sRGB.", {{"c", 3}}, to_srgb};

// A channel is full within a sixth of a turn of its own hue, and gone beyond a third.
FORMULA(from_hsv)
{
    expr opposites = constant_vector(in[0]->graph, 3, (double[]){3.0 / 6, 1.0 / 6, 5.0 / 6});
    expr apart = named(absolute(sub(fract(add(in[0], opposites)), 0.5)), "apart");
    expr lack = named(saturate(sub(mul(apart, 6), 1)), "lack");
    return mul(sub(1, mul(lack, saturate(in[1]))), in[2]);
}

static expr period_of_hue(const expr *in, int index)
{
    return index == 0 ? constant(in[0]->graph, 1) : NULL;
}

const function_def FROM_HSV = {"hsv",
                               "A colour from its hue in turns, its saturation and its value.",
                               {{"hue", 1}, {"saturation", 1}, {"value", 1}},
                               from_hsv,
                               period_of_hue};

static expr polynomial(expr x, const double *terms, int count)
{
    return count == 1 ? constant(x->graph, terms[0])
                      : add(mul(polynomial(x, terms + 1, count - 1), x), terms[0]);
}

FORMULA(quick_to_linear)
{
    expr c = in[0], curve = polynomial(c, TO_LINEAR_TERMS, COUNT_OF(TO_LINEAR_TERMS));
    return choose(sub(0.04045, c), mul(c, 1 / 12.92), curve);
}

// This too passes through its curve at Chebyshev's points.
FORMULA(quick_to_srgb)
{
    static const double TERMS[] = {-0.0644124097, 0.195458522, 1.12185279, -0.331755193,
                                   0.0788562858};
    expr c = in[0], curve = polynomial(root(root(c)), TERMS, COUNT_OF(TERMS));
    return choose(sub(0.0031308, c), mul(c, 12.92), curve);
}

const function_def QUICK_TO_LINEAR = {"quick_to_linear", .formals = {{"c", 3}}, quick_to_linear};
const function_def QUICK_TO_SRGB = {"quick_to_srgb", .formals = {{"c", 3}}, quick_to_srgb};

static expr showing_through(expr one, expr other)
{
    return mul(one, sub(1, w_of(other)));
}

FORMULA(over)
{
    return add(in[1], showing_through(in[0], in[1]));
}

FORMULA(added)
{
    return minimum(add(in[0], in[1]), 1);
}

FORMULA(multiplied)
{
    return add(mul(in[0], in[1]),
               add(showing_through(in[0], in[1]), showing_through(in[1], in[0])));
}

FORMULA(screened)
{
    return sub(add(in[0], in[1]), mul(in[0], in[1]));
}

// Where both have ink, a dark backdrop multiplies and a light one screens, each twice over.
FORMULA(overlaid)
{
    expr below = in[0], above = in[1];
    expr excess = named(maximum(sub(mul(below, 2), w_of(below)), 0), "excess");
    expr both = add(mul(mul(below, above), 2), mul(excess, sub(w_of(above), mul(above, 2))));
    return add(named(both, "both"),
               add(showing_through(below, above), showing_through(above, below)));
}

FORMULA(erased)
{
    return showing_through(in[0], in[1]);
}

FORMULA(raised)
{
    expr below = in[0], above = in[1];
    expr rise = named(sub(x_of(above), x_of(below)), "rise");
    return add(mul(below, sub(1, w_of(above))),
               join3(mul(x_of(above), w_of(above)), mul(swizzle(above, "yz"), rise), w_of(above)));
}

FORMULA(over_in_pairs)
{
    return add(in[1], mul(in[0], sub(1, swizzle(in[1], "zwzw"))));
}

const function_def BLENDS[BLEND_COUNT] = {
    [SUMI_BLEND_OVER] = {"over",
                         "Lays one premultiplied colour over another.",
                         {{"below", 4}, {"above", 4}},
                         over},
    [SUMI_BLEND_ADD] = {"add",
                        "Adds two premultiplied colours.",
                        {{"below", 4}, {"above", 4}},
                        added},
    [SUMI_BLEND_MULTIPLY] = {"multiply",
                             "Darkens one premultiplied colour by another.",
                             {{"below", 4}, {"above", 4}},
                             multiplied},
    [SUMI_BLEND_SCREEN] = {"screen",
                           "Lightens one premultiplied colour by another.",
                           {{"below", 4}, {"above", 4}},
                           screened},
    [SUMI_BLEND_OVERLAY] = {"overlay",
                            "Darkens a premultiplied colour's shadows and lightens its highlights.",
                            {{"below", 4}, {"above", 4}},
                            overlaid},
    [BLEND_ERASE] = {"erase",
                     "Takes away as much of a colour as another would hide.",
                     {{"below", 4}, {"above", 4}},
                     erased},
    [BLEND_RELIEF] = {"raise",
                      "Mixes a height in x over another by a weight in w. y and z are slopes.",
                      {{"below", 4}, {"above", 4}},
                      raised},
    [BLEND_PAIRS] = {"over_in_pairs",
                     "Lays two premultiplied numbers over two others. Their alphas are z and w.",
                     {{"below", 4}, {"above", 4}},
                     over_in_pairs},
};

expr premultiply(expr straight)
{
    return join2(mul(swizzle(straight, "rgb"), w_of(straight)), w_of(straight));
}

expr convert_premultiplied(const function_def *curve, expr color)
{
    expr straight =
        is_constant(w_of(color), 1) ? color : named(call(&UNPREMULTIPLY, color), "straight");
    return premultiply(join2(call(curve, swizzle(straight, "rgb")), w_of(color)));
}

expr blend_colors(sumi_blend_mode mode, expr below, expr above)
{
    bool hides = mode == SUMI_BLEND_OVER && is_constant(w_of(above), 1);
    if (mode == BLEND_ERASE && is_constant(below, 0))
        return below;
    bool alone = is_constant(below, 0) && mode != BLEND_RELIEF;
    return hides || alone ? above : call(&BLENDS[mode], below, above);
}
