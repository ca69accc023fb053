// Easing, keyframes, the hash and noise.
#include "lua/binding.h"

// A name in .text, or a Bezier's handles in .value.
static bool read_curve(call *c, int slot, argument *out)
{
    return TYPE_STRING.read(c, slot, out) ||
           (TYPE_VALUE.read(c, slot, out) && sumi_value_width(c->surface, out->value) == 4);
}

static const field_type TYPE_CURVE = {"a string or { x1, y1, x2, y2 }", "string|sumi.Vector",
                                      read_curve};

static int build_ease(call *c)
{
    const argument *curve = arg(c, "curve");
    sumi_value t = arg(c, "t")->value;
    return give_value(c, curve->value.id ? sumi_ease_bezier(c->surface, t, curve->value)
                                         : sumi_ease(c->surface, t, curve->text));
}

// {time, value} or {time, value, curve}, into .number, .value and its one item.
static bool read_key(call *c, int slot, argument *out)
{
    size_t length = lua_istable(c->lua, slot) ? lua_rawlen(c->lua, slot) : 0;
    if (length != 2 && length != 3)
        return false;
    int top = lua_gettop(c->lua);
    for (int i = 1; i <= 3; i++)
        lua_rawgeti(c->lua, slot, i);
    bool is_key = TYPE_REAL.read(c, top + 1, out);
    if (is_key) {
        const field_type *type =
            lua_type(c->lua, top + 2) == LUA_TSTRING ? &TYPE_COLOR : &TYPE_VALUE;
        out->value = call_read(c, top + 2, type, "a key's value").value;
    }
    if (is_key && length == 3) {
        argument *curve = call_alloc(c, 1, sizeof *curve);
        *curve = call_read(c, top + 3, &TYPE_CURVE, "a key's curve");
        out->items = curve;
    }
    lua_settop(c->lua, top);
    return is_key;
}

static const field_type TYPE_KEY = {"a key, { time, value } or { time, value, curve }",
                                    "[number, any, string|sumi.Vector|nil]", read_key};

static int build_keyframes(call *c)
{
    const argument *list = arg(c, "keys"), *t = arg(c, "t");
    sumi_key *keys = call_alloc(c, (size_t)list->count, sizeof *keys);
    for (int i = 0; i < list->count; i++) {
        const argument *key = &list->items[i], *curve = key->items ? key->items : arg(c, "ease");
        keys[i] = (sumi_key){key->number, key->value, curve->text, curve->value};
    }
    sumi_value time = t->given ? t->value : sumi_time(c->surface);
    return give_value(c, sumi_keyframes(c->surface, time, keys, list->count));
}

static int build_hash(call *c)
{
    return give_value(c, sumi_hash(c->surface, arg(c, "p")->value, arg(c, "seed")->value));
}

static int build_noise(call *c)
{
    sumi_noise_desc desc = {
        .octaves = arg(c, "octaves")->integer,
        .period = arg(c, "period")->value,
        .seed = arg(c, "seed")->value,
    };
    return give_value(c, sumi_noise(c->surface, arg(c, "p")->value, &desc));
}

const binding MOTION_BINDINGS[] = {
    {"ease", build_ease, &TYPE_NUMBER, "Runs from exactly 0 to exactly 1 as `t` does, on a curve.",
     FIELDS(
         {"t", &TYPE_NUMBER},
         {"curve", &TYPE_CURVE,
          "smooth, linear or hold; or in_, out_ or in_out_ before quad, cubic, quart, sine, expo, "
          "circ, back, elastic or bounce; or the four numbers of CSS's `cubic-bezier`.",
          "\"smooth\""})},
    {"keyframes", build_keyframes, &TYPE_VALUE,
     "A number, point or colour that passes through keys, and holds before and after them.",
     .fields = FIELDS({"keys", &TYPE_KEY, "In order of time. A key's curve is for the way to it.",
                       .unnamed = true, .list = true},
                      {"t", &TYPE_NUMBER, "What the keys' times are of.", "time"},
                      {"ease", &TYPE_CURVE, "The curve of keys that name none.", "\"smooth\""})},
    {"hash", build_hash, &TYPE_NUMBER,
     "A random number from 0 up to 1 for each unit cell, with the same bits on every target.",
     FIELDS({"p", &TYPE_COORDINATES, "Of one, two or three axes."},
            {"seed", &TYPE_NUMBER, "A whole number.", "0"})},
    {"noise", build_noise, &TYPE_NUMBER,
     "Smooth noise from 0 to 1, with features about 1 wide, the same on every target.",
     FIELDS({"p", &TYPE_COORDINATES, "Of one, two or three axes."}),
     FIELDS({"octaves", &TYPE_COUNT, "Each is twice as fine and half as strong; up to 8.", "1"},
            {"period", &TYPE_COORDINATES,
             "It repeats after this many whole cells: a number, or one for each axis.", "4096"},
            {"seed", &TYPE_NUMBER, "A whole number.", "0"})},
    {0},
};
