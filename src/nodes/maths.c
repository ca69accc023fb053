// GLSL's functions, made to mean the same on every target where GLSL leaves them undefined.
#include "graph/formula.h"
#include "sumi/values.h"
#include "surface/arguments.h"

#include <math.h>
#include <stdio.h>

// The arguments of a function on each component: numbers, and vectors of one width.
static void read_operands(sumi_surface *s, const char *name, const sumi_value *values, int count,
                          expr *out)
{
    int width = 1;
    for (int i = 0; i < count; i++) {
        char what[48] = "";
        if (!sumi_value_width(s, values[i]))
            snprintf(what, sizeof what, "%s: argument %d", name, i + 1);
        out[i] = any_argument(s, values[i], what);
        if (out[i]->width > 1 && width > 1 && out[i]->width != width) {
            surface_fail(s, "%s: cannot combine %s with %s", name, width_name(width),
                         width_name(out[i]->width));
            out[i] = surface_graph(s)->zeros[1];
        }
        width = out[i]->width > width ? out[i]->width : width;
    }
}

#define FUNCTION(name, count, result, ...)                               \
    {                                                                    \
        expr in[count];                                                  \
        read_operands(s, #name, (sumi_value[]){__VA_ARGS__}, count, in); \
        return value_handle(result);                                     \
    }
#define UNARY(name, x, result) \
    sumi_value sumi_##name(sumi_surface *s, sumi_value x) FUNCTION(name, 1, result, x)
#define BINARY(name, a, b, result)                                      \
    sumi_value sumi_##name(sumi_surface *s, sumi_value a, sumi_value b) \
        FUNCTION(name, 2, result, a, b)
#define TERNARY(name, a, b, c, result)                                                \
    sumi_value sumi_##name(sumi_surface *s, sumi_value a, sumi_value b, sumi_value c) \
        FUNCTION(name, 3, result, a, b, c)

static expr whole_power(expr base, int exponent)
{
    if (exponent <= 1)
        return exponent ? base : spread(constant(base->graph, 1), base->width);
    expr squared = square(whole_power(base, exponent / 2));
    return exponent % 2 ? mul(squared, base) : squared;
}

static expr any_power(expr base, expr exponent)
{
    if (base->op == OP_CONSTANT && exponent->op == OP_CONSTANT &&
        (base->value >= 0 || exponent->value == floor(exponent->value)))
        return constant(base->graph, pow(base->value, exponent->value));
    for (int whole = -8; whole <= 16 && exponent->op == OP_CONSTANT; whole++)
        if (exponent->value == whole)
            return whole < 0 ? divide(1, whole_power(base, -whole)) : whole_power(base, whole);
    expr size = power(maximum(absolute(base), 1e-37), exponent);
    expr flips = mul(less(base, 0), equal(modulo(exponent, 2), 1));
    return choose(flips, neg(size), size);
}

static expr any_smoothstep(expr from, expr to, expr x)
{
    if (is_constant(less(from, to), 1))
        return smoothstep(from, to, x);
    expr t = choose(equal(from, to), step(from, x), divide(sub(x, from), sub(to, from)));
    return smoothstep(0, 1, t);
}

// GLSL's clamp is undefined where its limits cross.
static expr any_clamp(expr x, expr low, expr high)
{
    return is_constant(less(high, low), 0) ? clamp(x, low, high) : minimum(maximum(x, low), high);
}

static expr any_dot(expr a, expr b)
{
    int width = a->width > b->width ? a->width : b->width;
    return dot(spread(a, width), spread(b, width));
}

UNARY(neg, x, neg(in[0]))
UNARY(abs, x, absolute(in[0]))
UNARY(sign, x, sign_of(in[0]))
UNARY(floor, x, floor_of(in[0]))
UNARY(ceil, x, ceil_of(in[0]))
UNARY(round, x, mul(sign_of(in[0]), nearest_whole(absolute(in[0]))))
UNARY(fract, x, fract(in[0]))
UNARY(saturate, x, saturate(in[0]))
UNARY(sin, x, sine(in[0]))
UNARY(cos, x, cosine(in[0]))
UNARY(tan, x, apply1(OP_TAN, in[0]))
UNARY(asin, x, apply1(OP_ASIN, in[0]))
UNARY(acos, x, apply1(OP_ACOS, in[0]))
UNARY(atan, x, apply1(OP_ATAN, in[0]))
UNARY(sqrt, x, root(in[0]))
UNARY(exp, x, apply1(OP_EXP, in[0]))
UNARY(log, x, apply1(OP_LOG, in[0]))
UNARY(radians, degrees, mul(in[0], PI / 180))
UNARY(length, v, length(in[0]))
UNARY(normalize, v, normalize(in[0]))

BINARY(add, a, b, add(in[0], in[1]))
BINARY(sub, a, b, sub(in[0], in[1]))
BINARY(mul, a, b, mul(in[0], in[1]))
BINARY(div, a, b, divide(in[0], in[1]))
BINARY(mod, a, b, modulo(in[0], in[1]))
BINARY(min, a, b, minimum(in[0], in[1]))
BINARY(max, a, b, maximum(in[0], in[1]))
BINARY(pow, base, exponent, any_power(in[0], in[1]))
BINARY(atan2, y, x, angle_of(in[0], in[1]))
BINARY(step, edge, x, step(in[0], in[1]))
BINARY(dot, a, b, any_dot(in[0], in[1]))
BINARY(lt, a, b, less(in[0], in[1]))
BINARY(gt, a, b, less(in[1], in[0]))
BINARY(eq, a, b, equal(in[0], in[1]))

TERNARY(clamp, x, low, high, any_clamp(in[0], in[1], in[2]))
TERNARY(mix, a, b, t, mix(in[0], in[1], in[2]))
TERNARY(smoothstep, from, to, x, any_smoothstep(in[0], in[1], in[2]))
TERNARY(choose, condition, a, b, choose(in[0], in[1], in[2]))

sumi_value sumi_cross(sumi_surface *s, sumi_value a, sumi_value b)
{
    int width = sumi_value_width(s, a) == 2 ? 2 : 3;
    expr left = vector_argument(s, a, width, "cross: argument 1");
    return value_handle(cross(left, vector_argument(s, b, width, "cross: argument 2")));
}
