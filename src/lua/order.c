// Keeps addresses, which differ on each run, from a script. Objects are shown by their age, and
// `pairs` and `next` have one order: positive integers, other numbers, strings by their bytes,
// booleans, and then objects from the oldest.
#include "base/sort.h"
#include "lua/script.h"
#include "lua/things.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    RANK_INDEX,
    RANK_NUMBER,
    RANK_STRING,
    RANK_BOOLEAN,
    RANK_BUILT_IN,
    RANK_THING,
    RANK_OBJECT,
} rank;

typedef struct {
    rank rank;
    int place;         // in the list that keeps the key alive
    lua_Integer whole; // what orders keys of one rank; of a string, its length
    union {
        double number;
        const char *text;
    };
} key;

// A C function without upvalues is a bare address, not an object.
static bool is_built_in(lua_State *lua, int slot)
{
    if (!lua_iscfunction(lua, slot))
        return false;
    if (!lua_getupvalue(lua, slot, 1))
        return true;
    lua_pop(lua, 1);
    return false;
}

static key key_at(lua_State *lua, int slot)
{
    switch (lua_type(lua, slot)) {
    case LUA_TNUMBER: {
        lua_Integer whole = lua_tointeger(lua, slot);
        return (key){whole > 0 ? RANK_INDEX : RANK_NUMBER, .whole = whole,
                     .number = lua_tonumber(lua, slot)};
    }
    case LUA_TSTRING:
        return (key){RANK_STRING, .whole = (lua_Integer)lua_rawlen(lua, slot),
                     .text = lua_tostring(lua, slot)};
    case LUA_TBOOLEAN: return (key){RANK_BOOLEAN, .whole = lua_toboolean(lua, slot)};
    case LUA_TUSERDATA: return (key){RANK_THING, .whole = thing_at(lua, slot)->serial};
    default:
        if (is_built_in(lua, slot))
            return (key){RANK_BUILT_IN, .whole = (intptr_t)lua_topointer(lua, slot)};
        return (key){RANK_OBJECT, .whole = (lua_Integer)budget_serial(lua, slot)};
    }
}

static int compare_keys(const void *first, const void *second)
{
    const key *a = first, *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->rank == RANK_NUMBER && a->number != b->number)
        return a->number < b->number ? -1 : 1;
    if (a->rank == RANK_STRING) {
        int order = memcmp(a->text, b->text, (size_t)(a->whole < b->whole ? a->whole : b->whole));
        if (order)
            return order;
    }
    return (a->whole > b->whole) - (a->whole < b->whole);
}

// Replaces the list on top of the stack with a sorted copy.
static void sort_list(lua_State *lua, int count)
{
    int list = lua_gettop(lua);
    key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, list, i + 1);
        keys[i] = key_at(lua, -1);
        keys[i].place = i + 1;
        lua_pop(lua, 1);
    }
    sort_items(keys, (size_t)count, sizeof *keys, compare_keys);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, list, keys[i].place);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, list);
    lua_pop(lua, 1);
}

int push_sorted_keys(lua_State *lua, int table)
{
    luaL_checkstack(lua, 5, NULL);
    budget *b = budget_of(lua);
    int count = 0;
    bool sorted = true;
    key previous = {0};
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        budget_step(b, lua);
        lua_copy(lua, -2, -1);
        key this = key_at(lua, -1);
        sorted = sorted && compare_keys(&previous, &this) < 0;
        previous = this;
        lua_rawseti(lua, -3, ++count);
    }
    if (!sorted)
        sort_list(lua, count);
    return count;
}

// A walk keeps its table's sorted keys here, in a weak table, from its second step to its last.
#define WALKS lua_upvalueindex(1)

static void forget_walk(lua_State *lua)
{
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    lua_rawset(lua, WALKS);
}

// With a key on top of the stack, pushes its value, or else drops the key.
static bool push_entry(lua_State *lua)
{
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, 1) != LUA_TNIL)
        return true;
    lua_pop(lua, 2);
    return false;
}

// `next(t)` often only asks whether a table is empty, so it sorts nothing.
static int first_entry(lua_State *lua)
{
    forget_walk(lua);
    lua_pushinteger(lua, 1);
    if (push_entry(lua))
        return 2;
    key least = {0};
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        key this = key_at(lua, -2);
        if (lua_isnil(lua, 2) || compare_keys(&this, &least) < 0) {
            least = this;
            lua_copy(lua, -2, 2);
        }
    }
    if (lua_isnil(lua, 2))
        return 1;
    push_entry(lua);
    return 2;
}

// How many keys of the list on top of the stack come no later than `last`.
static lua_Integer count_up_to(lua_State *lua, const key *last)
{
    lua_Integer low = 0, high = (lua_Integer)lua_rawlen(lua, -1);
    while (low < high) {
        lua_Integer middle = (low + high + 1) / 2;
        lua_rawgeti(lua, -1, middle);
        key this = key_at(lua, -1);
        lua_pop(lua, 1);
        if (compare_keys(&this, last) <= 0)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static int next(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (lua_isnil(lua, 2))
        return first_entry(lua);
    key last = key_at(lua, 2);
    if (last.rank == RANK_INDEX && last.whole < LUA_MAXINTEGER) {
        lua_pushinteger(lua, last.whole + 1);
        if (push_entry(lua))
            return 2;
    }
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, WALKS) == LUA_TNIL) {
        push_sorted_keys(lua, 1);
        lua_pushvalue(lua, 1);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, WALKS);
    }
    for (lua_Integer i = count_up_to(lua, &last) + 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++)
        if (push_entry(lua))
            return 2;
    forget_walk(lua);
    return 1;
}

static int pairs(lua_State *lua)
{
    if (!lua_isnone(lua, 1) && luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

// Where Lua would show an argument by its address, puts its age.
static int call_without_addresses(lua_State *lua)
{
    for (int slot = 1, count = lua_gettop(lua); slot <= count; slot++, lua_settop(lua, count)) {
        if (lua_type(lua, slot) < LUA_TTABLE || luaL_getmetafield(lua, slot, "__tostring"))
            continue;
        key object = key_at(lua, slot);
        bool named = luaL_getmetafield(lua, slot, "__name") == LUA_TSTRING;
        lua_pushfstring(lua, "%s: %I", named ? lua_tostring(lua, -1) : luaL_typename(lua, slot),
                        object.rank == RANK_BUILT_IN ? 0 : object.whole);
        lua_replace(lua, slot);
    }
    return call_wrapped(lua);
}

static int format(lua_State *lua)
{
    size_t size;
    const char *text = luaL_checklstring(lua, 1, &size);
    for (size_t i = 0; i < size; i++) {
        if (text[i] != '%')
            continue;
        i += 1 + strspn(text + i + 1, "-0123456789");
        if (text[i] == 'p')
            script_fail(lua, "format: '%%p' would differ from run to run; use '%%s'");
    }
    return call_without_addresses(lua);
}

void open_order(lua_State *lua)
{
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_pushcclosure(lua, next, 1);
    lua_pushvalue(lua, -1);
    lua_setglobal(lua, "next");
    lua_pushcclosure(lua, pairs, 1);
    lua_setglobal(lua, "pairs");

    lua_pushglobaltable(lua);
    wrap_function(lua, "tostring", call_without_addresses);
    lua_getglobal(lua, "string");
    wrap_function(lua, "format", format);
    lua_pop(lua, 2);
}
