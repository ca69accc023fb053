// Inputs, vectors and colours.
#include "lua/binding.h"

#include <math.h>

typedef struct {
    sumi_value (*make)(sumi_surface *);
} input;

static int build_input(call *c)
{
    return give_value(c, ((const input *)c->binding->data)->make(c->surface));
}

static int build_real(call *c)
{
    lua_pushnumber(c->lua, *(const double *)c->binding->data);
    return 1;
}

#define INPUT(name, type, help, make)                                                  \
    {                                                                                  \
        name, build_input, type, help, .constant = true, .data = &(const input){make}, \
    }

const binding INPUT_BINDINGS[] = {
    INPUT("time", &TYPE_NUMBER, "Seconds, wrapped by the surface's `loop`.", sumi_time),
    INPUT("now", &TYPE_NUMBER,
          "Seconds since local midnight. It advances with the frames and ignores `loop`.",
          sumi_now),
    INPUT("uv", &TYPE_VEC2, "The texture coordinates: 0 to 1 from the bottom left.", sumi_uv),
    INPUT("aspect", &TYPE_NUMBER, "Width over height, and so the x of the plane's right edge.",
          sumi_aspect),
    INPUT("position", &TYPE_VEC3, "The point in object space. A flat picture is the `quad` mesh.",
          sumi_position),
    INPUT("normal", &TYPE_VEC3, "The normal in object space.", sumi_normal),
    INPUT("world_position", &TYPE_VEC3, "The point in world space.", sumi_world_position),
    INPUT("pixel", &TYPE_NUMBER, "The size of one screen pixel in the plane.", sumi_pixel),
    {"pi", build_real, &TYPE_REAL, "Half a turn.", .constant = true, .data = &(const double){M_PI}},
    {"tau", build_real, &TYPE_REAL, "One turn.", .constant = true,
     .data = &(const double){2 * M_PI}},
    {0},
};

static int build_vector(call *c)
{
    const argument *given = arg(c, "parts");
    int width = *(const int *)c->binding->data;
    if (given->count > width)
        call_fail(c, "too many parts: %d", given->count);
    sumi_value parts[4] = {0};
    for (int i = 0; i < given->count; i++)
        parts[i] = given->items[i].value;
    return give_value(c, sumi_vector(c->surface, width, parts, given->count));
}

// A part a little over 1 may be meant, to brighten a tint.
static bool looks_like_bytes(call *c)
{
    lua_Integer largest = 0;
    for (int slot = 1; slot <= 3; slot++) {
        if (!lua_isinteger(c->lua, slot))
            return false;
        lua_Integer part = lua_tointeger(c->lua, slot);
        largest = part > largest ? part : largest;
    }
    return largest > 16 && largest <= 255;
}

static int build_rgba(call *c)
{
    if (looks_like_bytes(c))
        call_fail(c, "its parts run from 0 to 1; divide these by 255, or write \"#rrggbb\"");
    sumi_value parts[] = {arg(c, "r")->value, arg(c, "g")->value, arg(c, "b")->value,
                          arg(c, "a")->given ? arg(c, "a")->value : sumi_number(c->surface, 1)};
    return give_value(c, sumi_vector(c->surface, 4, parts, 4));
}

static int build_hsv(call *c)
{
    return give_value(c, sumi_hsv(c->surface, arg(c, "h")->value, arg(c, "s")->value,
                                  arg(c, "v")->value, arg(c, "a")->value));
}

static int build_color(call *c)
{
    sumi_value parts[] = {arg(c, "color")->value, sumi_number(c->surface, 1)};
    bool has_alpha = sumi_value_width(c->surface, parts[0]) == 4;
    return give_value(c, has_alpha ? parts[0] : sumi_vector(c->surface, 4, parts, 2));
}

static int build_from_uv(call *c)
{
    return give_value(c, sumi_from_uv(c->surface, arg(c, "uv")->value));
}

static int build_sample(call *c)
{
    return give_value(c, sumi_sample(c->surface, arg(c, "source")->source, arg(c, "uv")->value));
}

static const field PARTS[] = {{"parts", &TYPE_VALUE, .list = true}, {0}};

const binding VECTOR_BINDINGS[] = {
    {"vec2", build_vector, &TYPE_VEC2,
     "A vector from numbers and shorter vectors, as in GLSL. One number fills it.", PARTS,
     .data = &(const int){2}},
    {"vec3", build_vector, &TYPE_VEC3, "A vector of three, made as `vec2` is.", PARTS,
     .data = &(const int){3}},
    {"vec4", build_vector, &TYPE_VALUE, "A vector of four, made as `vec2` is.", PARTS,
     .data = &(const int){4}},
    {"rgba", build_rgba, &TYPE_COLOR, "An sRGB colour with straight alpha, each part from 0 to 1.",
     FIELDS({"r", &TYPE_NUMBER}, {"g", &TYPE_NUMBER}, {"b", &TYPE_NUMBER},
            {"a", &TYPE_NUMBER, .otherwise = "1"})},
    {"hsv", build_hsv, &TYPE_COLOR,
     "A colour by hue, saturation and value. `h` is in turns from red, and the rest from 0 to 1.",
     FIELDS({"h", &TYPE_NUMBER}, {"s", &TYPE_NUMBER}, {"v", &TYPE_NUMBER},
            {"a", &TYPE_NUMBER, .otherwise = "1"})},
    {"color", build_color, &TYPE_COLOR,
     "\"#rgb\", \"#rgba\", \"#rrggbb\", \"#rrggbbaa\" or a CSS name, as a vec4 to compute with.",
     FIELDS({"color", &TYPE_COLOR})},
    {"from_uv", build_from_uv, &TYPE_VEC2, "The point of the plane at those texture coordinates.",
     FIELDS({"uv", &TYPE_VEC2})},
    {"sample", build_sample, &TYPE_COLOR,
     "An image's colour at those texture coordinates: filtered, mipmapped and repeating.",
     FIELDS({"source", &TYPE_SOURCE}, {"uv", &TYPE_VEC2})},
    {0},
};
