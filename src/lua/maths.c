// GLSL's functions, on plain numbers and live values alike.
#include "lua/maths.h"

#include <math.h>

static int give_result(call *c, sumi_value value)
{
    const operation *op = c->binding->data;
    give_value(c, value);
    double number = lua_tonumber(c->lua, -1);
    if (op->whole && lua_isnumber(c->lua, -1) && number == floor(number) && fabs(number) < 0x1p53)
        lua_pushinteger(c->lua, (lua_Integer)number);
    return 1;
}

int build_operation(call *c)
{
    const operation *op = c->binding->data;
    const argument *in = c->arguments;
    if (op->three)
        return give_result(c, op->three(c->surface, in[0].value, in[1].value, in[2].value));
    if (op->two && in[1].given)
        return give_result(c, op->two(c->surface, in[0].value, in[1].value));
    return give_result(c, op->one(c->surface, in[0].value));
}

static int build_extreme(call *c)
{
    const operation *op = c->binding->data;
    const argument *more = arg(c, "more");
    sumi_value result = op->two(c->surface, arg(c, "a")->value, arg(c, "b")->value);
    for (int i = 0; i < more->count; i++)
        result = op->two(c->surface, result, more->items[i].value);
    return give_result(c, result);
}

// clang-format off
#define OPERAND(name) {name, &TYPE_VALUE}
// clang-format on

const field ONE_OPERAND[] = {OPERAND("x"), {0}};
const field TWO_OPERANDS[] = {OPERAND("a"), OPERAND("b"), {0}};
static const field SEVERAL[] = {
    OPERAND("a"), OPERAND("b"), {"more", &TYPE_VALUE, .otherwise = "", .list = true}, {0}};
static const field CLAMP[] = {OPERAND("x"), OPERAND("low"), OPERAND("high"), {0}};
static const field MIX[] = {OPERAND("a"), OPERAND("b"), OPERAND("t"), {0}};
static const field STEP[] = {OPERAND("edge"), OPERAND("x"), {0}};
static const field SMOOTHSTEP[] = {OPERAND("from"), OPERAND("to"), OPERAND("x"), {0}};
static const field ATAN[] = {OPERAND("y"), {"x", &TYPE_VALUE, .otherwise = "1"}, {0}};
static const field ATAN2[] = {OPERAND("y"), OPERAND("x"), {0}};
static const field POW[] = {OPERAND("base"), OPERAND("exponent"), {0}};
static const field CHOOSE[] = {OPERAND("condition"), OPERAND("a"), OPERAND("b"), {0}};

const binding MATHS_BINDINGS[] = {
    OPERATION("abs", ONE_OPERAND, "`x` without its sign.", .one = sumi_abs, .whole = true),
    OPERATION("sign", ONE_OPERAND, "-1, 0 or 1.", .one = sumi_sign, .whole = true),
    OPERATION("floor", ONE_OPERAND, "Rounds down.", .one = sumi_floor, .whole = true),
    OPERATION("ceil", ONE_OPERAND, "Rounds up.", .one = sumi_ceil, .whole = true),
    OPERATION("round", ONE_OPERAND, "The nearest whole number; halves go away from zero.",
              .one = sumi_round, .whole = true),
    OPERATION("fract", ONE_OPERAND, "`x - floor(x)`.", .one = sumi_fract),
    OPERATION("frac", ONE_OPERAND, "HLSL's name for `fract`.", .one = sumi_fract),
    OPERATION("mod", TWO_OPERANDS, "`a % b`, which has the sign of `b`.", .two = sumi_mod,
              .whole = true),
    {"min", build_extreme, &TYPE_VALUE, "The least.", SEVERAL, .plain = true,
     .data = &(const operation){.two = sumi_min, .whole = true}},
    {"max", build_extreme, &TYPE_VALUE, "The greatest.", SEVERAL, .plain = true,
     .data = &(const operation){.two = sumi_max, .whole = true}},
    OPERATION("clamp", CLAMP, "`x`, kept from `low` to `high`.", .three = sumi_clamp,
              .whole = true),
    OPERATION("saturate", ONE_OPERAND, "`x`, kept from 0 to 1.", .one = sumi_saturate),
    OPERATION("mix", MIX, "Goes from `a` at `t` = 0 to `b` at `t` = 1, and beyond.",
              .three = sumi_mix),
    OPERATION("lerp", MIX, "HLSL's name for `mix`.", .three = sumi_mix),
    OPERATION("step", STEP, "0 below `edge`, and 1 from there on.", .two = sumi_step),
    OPERATION("smoothstep", SMOOTHSTEP,
              "Eases from 0 at `from` to 1 at `to`. The edges may be reversed or equal.",
              .three = sumi_smoothstep),
    OPERATION("sin", ONE_OPERAND, "The sine of an angle in radians.", .one = sumi_sin),
    OPERATION("cos", ONE_OPERAND, "The cosine of an angle in radians.", .one = sumi_cos),
    OPERATION("tan", ONE_OPERAND, "The tangent of an angle in radians.", .one = sumi_tan),
    OPERATION("asin", ONE_OPERAND, "The angle whose sine is `x`.", .one = sumi_asin),
    OPERATION("acos", ONE_OPERAND, "The angle whose cosine is `x`.", .one = sumi_acos),
    OPERATION("atan", ATAN, "The angle of the point (`x`, `y`), from -pi to pi.", .one = sumi_atan,
              .two = sumi_atan2),
    OPERATION("atan2", ATAN2, "HLSL's name for `atan(y, x)`.", .two = sumi_atan2),
    OPERATION("radians", ONE_OPERAND, "Degrees as radians.", .one = sumi_radians),
    OPERATION("sqrt", ONE_OPERAND, "The square root.", .one = sumi_sqrt),
    OPERATION("pow", POW, "`base ^ exponent`. A negative base needs a whole exponent.",
              .two = sumi_pow),
    OPERATION("exp", ONE_OPERAND, "e to the power `x`.", .one = sumi_exp),
    OPERATION("log", ONE_OPERAND, "The natural logarithm.", .one = sumi_log),
    OPERATION("length", ONE_OPERAND, "The length of a vector.", .one = sumi_length),
    OPERATION("normalize", ONE_OPERAND, "The vector at length 1. Zero stays zero.",
              .one = sumi_normalize),
    OPERATION("dot", TWO_OPERANDS, "The dot product.", .two = sumi_dot),
    OPERATION("cross", TWO_OPERANDS, "The cross product of two vec3.", .two = sumi_cross),
    OPERATION("lt", TWO_OPERANDS, "1 where `a` is less than `b`, else 0.", .two = sumi_lt),
    OPERATION("gt", TWO_OPERANDS, "1 where `a` is greater than `b`, else 0.", .two = sumi_gt),
    OPERATION("eq", TWO_OPERANDS, "1 where `a` equals `b`, else 0.", .two = sumi_eq),
    OPERATION("choose", CHOOSE, "`a` where `condition` is above 0, else `b`.",
              .three = sumi_choose),
    {0},
};
