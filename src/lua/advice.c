// What to write instead, for the mistakes that people bring from other languages and tools.
#include "lua/advice.h"

#include "base/array.h"
#include "lua/script.h"
#include "lua/things.h"

#include <string.h>

#define ON_LIVE_INDEX "; if a live value indexes a list, write pick(i, list), which counts from 0"

static const struct {
    const char *symptom; // a part of Lua's message; the first that is found counts
    const char *advice;
} OF_LUA[] = {
    {"near '<\\2", "; outside strings and comments, use only ASCII: look for a full-width space or "
                   "a curly quote"},
    {"unexpected symbol near '//'", "; a comment starts with --"},
    {"unexpected symbol near <eof>", "; is a closing bracket missing?"},
    {"expected near '!'", "; write ~= for 'not equal'"},
    {"invalid escape sequence", "; in a path, write / between folders"},
    {"'}' expected", "; is a comma or a '}' missing before it?"},
    {"arithmetic on a shape value", "; shapes combine with union, intersect and subtract"},
    {"arithmetic on a table value", "; write vec2(x, y) to compute with a point"},
    {"got sumi value", "; a live value has no number while the file runs"},
    {"a nil value (field '?')", ON_LIVE_INDEX},
    {"call a sumi value", "; a value takes no brackets"},
};

const char *advice_on_message(const char *message)
{
    for (int i = 0; i < COUNT_OF(OF_LUA); i++)
        if (strstr(message, OF_LUA[i].symptom))
            return OF_LUA[i].advice;
    return "";
}

// Lua gives nil for list[value] and tells nobody. The sign of it is a value that nothing has used.
const char *advice_on_nil(lua_State *lua)
{
    return script_of(lua)->unread_numbers > 0 ? ON_LIVE_INDEX : "";
}

const char *push_hint(lua_State *lua, const char *best)
{
    return best ? lua_pushfstring(lua, "; did you mean '%s'?", best) : lua_pushliteral(lua, "");
}

const char *advice_on_word(const binding *given_to)
{
    return strcmp(given_to->name, "choose") == 0
               ? "; to switch between strings, write pick(condition, { \"OFF\", \"ON\" })"
               : "";
}

const char *advice_on_type(lua_State *lua, int slot, const field_type *wanted)
{
    bool is_shape = thing_id(lua, slot, THING_SHAPE), is_layer = thing_id(lua, slot, THING_LAYER);
    bool is_value = thing_id(lua, slot, THING_VALUE), is_table = lua_istable(lua, slot);
    if (lua_isnil(lua, slot))
        return advice_on_nil(lua);
    if (thing_id(lua, slot, THING_STRING) && thing_at(lua, slot)->picked &&
        (wanted == &TYPE_COLOR || wanted == &TYPE_PAINT || wanted == &TYPE_VALUE))
        return "; one of its strings is not the name of a colour";
    if (thing_id(lua, slot, THING_ARRAY))
        return "; array:at(i) is one item, and copies { array.length, function(i) ... end } draws "
               "them all";
    if (is_shape && (wanted == &TYPE_LAYER || wanted == &TYPE_PAINT))
        return "; give the shape a colour, as in shape:fill \"white\" or shape:stroke(\"white\", "
               "0.02)";
    if (wanted == &TYPE_LAYER && (lua_isstring(lua, slot) || is_value))
        return "; a colour becomes a layer with fill(colour)";
    if (wanted == &TYPE_LAYER && is_table)
        return "; group { ... } makes one layer of several";
    if (wanted == &TYPE_LAYER && lua_isfunction(lua, slot))
        return "; call it, as in original {}, or give a function of the point to layer(...)";
    if (wanted == &TYPE_SHAPE_OR_LAYER && is_value)
        return "; a number such as part \"glass\" limits a layer through :opacity";
    if (wanted == &TYPE_SHAPE && is_layer)
        return "; combine shapes first, and :fill the result";
    if (wanted == &TYPE_VALUE && (is_shape || is_layer))
        return "; pick(i, { a, b }) switches between shapes or layers, and morph(a, b, t) blends "
               "shapes";
    if (wanted == &TYPE_TEXT && (lua_isnumber(lua, slot) || is_value))
        return "; number { value } shows a number, and pick(i, strings) one of several strings";
    if (wanted == &TYPE_FONT && lua_isstring(lua, slot))
        return "; write font.system \"FAMILY\" or font.file \"PATH\"";
    if (wanted == &TYPE_FONT && lua_isfunction(lua, slot))
        return "; call it, as in font.segments {}";
    if ((wanted == &TYPE_VEC2 || wanted == &TYPE_SIZE) && is_table && lua_rawlen(lua, slot) == 0)
        return "; write { x, y } without names";
    return "";
}

// Words of shading languages, Unity and canvas that are too far from ours to pass for typing slips.
static const char *const SYNONYMS[][2] = {
    {"float2", "vec2"},    {"float3", "vec3"},  {"float4", "vec4"},    {"half2", "vec2"},
    {"half3", "vec3"},     {"half4", "vec4"},   {"fixed4", "vec4"},    {"Vector2", "vec2"},
    {"Vector3", "vec3"},   {"tex2D", "sample"}, {"texture", "sample"}, {"distance", "length"},
    {"box", "rect"},       {"square", "rect"},  {"rectangle", "rect"}, {"triangle", "polygon"},
    {"translate", "move"}, {"offset", "move"},  {"alpha", "opacity"},  {"clip", "mask"},
    {"float", "number"},   {"int", "number"},   {"string", "text"},    {"texture", "image"},
};

const char *synonym_in(lua_State *lua, int table, const char *word)
{
    table = lua_absindex(lua, table);
    for (int i = 0; i < COUNT_OF(SYNONYMS); i++) {
        if (strcmp(word, SYNONYMS[i][0]) != 0)
            continue;
        lua_pushstring(lua, SYNONYMS[i][1]);
        bool found = lua_rawget(lua, table) != LUA_TNIL;
        lua_pop(lua, 1);
        if (found)
            return SYNONYMS[i][1];
    }
    return NULL;
}
