#include "vocabulary/relief.h"

#include "graph/formula.h"

#include <math.h>

FORMULA(bevel)
{
    expr pixel = in[2], per_width = named(divide(1, maximum(in[1], pixel)), "per_width");
    expr sides = mul(vec2(pixel->graph, -0.5, 0.5), pixel);
    expr shares = named(saturate(mul(sub(sides, in[0]), per_width)), "shares");
    return join2(mul(add(x_of(shares), y_of(shares)), 0.5),
                 divide(sub(y_of(shares), x_of(shares)), pixel));
}

const function_def BEVEL = {
    "bevel",
    "How far up a bevel a pixel lies, and how steep it is there, on the mean.",
    {{"d", 1}, {"width", 1}, {"pixel", 1}},
    bevel};

// The gradient is the one vector, square to the normal, whose products with the two steps are the
// two slopes. So no tangents are needed.
FORMULA(tilt)
{
    expr normal = in[0];
    expr right = named(cross(in[2], normal), "right"), up = named(cross(normal, in[1]), "up");
    expr area = named(dot(in[1], right), "area");
    expr rise = named(add(mul(right, x_of(in[3])), mul(up, y_of(in[3]))), "rise");
    expr per_area = named(choose(sub(absolute(area), 1e-30), divide(1, area), 0), "per_area");
    return normalize(named(sub(normal, mul(rise, per_area)), "tilted"));
}

const function_def TILT = {
    "tilt",
    "A normal, tilted by a height's slopes over two steps along the surface.",
    {{"normal", 3}, {"dx", 3}, {"dy", 3}, {"slopes", 2}},
    tilt};

// The way along the surface in which u grows and v stays, of any length.
static expr along_u(expr dx, expr dy, expr uv_dx, expr uv_dy)
{
    expr way = sub(mul(dx, y_of(uv_dy)), mul(dy, y_of(uv_dx)));
    return mul(way, sign_of(cross(uv_dx, uv_dy)));
}

FORMULA(to_tangent_space)
{
    expr tilted = in[0], normal = in[1];
    expr u = named(along_u(in[2], in[3], in[4], in[5]), "u");
    expr v = named(along_u(in[2], in[3], swizzle(in[4], "yx"), swizzle(in[5], "yx")), "v");
    expr tangent = named(normalize(sub(u, mul(normal, dot(normal, u)))), "tangent");
    expr across = named(cross(normal, tangent), "across");
    return join3(dot(tilted, tangent), mul(dot(tilted, across), sign_of(dot(across, v))),
                 dot(tilted, normal));
}

const function_def TO_TANGENT_SPACE = {
    "to_tangent_space",
    "A tilted normal as a normal map has it, whether or not the UVs are mirrored.",
    {{"tilted", 3}, {"normal", 3}, {"dx", 3}, {"dy", 3}, {"uv_dx", 2}, {"uv_dy", 2}},
    to_tangent_space};

// The bitangent is square to the tangent, so a step goes along it by as much as it changes v.
FORMULA(normal_map_slopes)
{
    expr dx = in[1], dy = in[2], uv_dx = in[3], uv_dy = in[4];
    expr u = named(along_u(dx, dy, uv_dx, uv_dy), "u");
    expr by_tangent = named(join2(dot(u, dx), dot(u, dy)), "by_tangent");
    expr by_bitangent =
        named(mul(join2(y_of(uv_dx), y_of(uv_dy)), length(cross(dx, dy))), "by_bitangent");
    expr fall = add(mul(by_tangent, x_of(in[0])), mul(by_bitangent, y_of(in[0])));
    return divide(fall, neg(mul(maximum(length(u), TINY), maximum(z_of(in[0]), 0.01))));
}

const function_def NORMAL_MAP_SLOPES = {
    "normal_map_slopes",
    "The slopes, over two steps along the surface, of the relief that a normal map shows.",
    {{"normal", 3}, {"dx", 3}, {"dy", 3}, {"uv_dx", 2}, {"uv_dy", 2}},
    normal_map_slopes};

// The code is the logarithm of a height in these units, up to that much either side of a half.
#define HEIGHT_UNIT 1e-5
#define HEIGHT_LOG_RANGE 40.0

FORMULA(height_code)
{
    expr size = apply1(OP_LOG, add(mul(absolute(in[0]), 1 / HEIGHT_UNIT), 1));
    expr code = add(mul(mul(size, sign_of(in[0])), 1 / HEIGHT_LOG_RANGE), 0.5);
    expr places = constant_vector(code->graph, 3, (double[]){1, 256, 65536});
    expr digits = fract(mul(named(clamp(code, 0, 0.9999), "code"), places));
    return mul(floor_of(mul(digits, 256)), 1.0 / 255);
}

const function_def HEIGHT_CODE = {
    "height_code", "A height in metres as three bytes.", {{"height", 1}}, height_code};

double height_of_code(const uint8_t bytes[3])
{
    double code = (bytes[0] << 16 | bytes[1] << 8 | bytes[2]) / 16777216.0 - 0.5;
    return copysign(expm1(fabs(code) * HEIGHT_LOG_RANGE) * HEIGHT_UNIT, code);
}
