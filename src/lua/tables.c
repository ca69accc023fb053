// The `table` library, kept within the budget. Lua's own loops run in C for as long as a table
// claims to be, and its sort picks pivots by the clock.
#include "lua/script.h"

#include <lualib.h>

enum { LONGEST_UNWATCHED = 1 << 20 };

// A proxy passes each access on to its table through a call, and calls are checked.

static int proxy_get(lua_State *lua)
{
    lua_getiuservalue(lua, 1, 1);
    lua_geti(lua, -1, lua_tointeger(lua, 2));
    return 1;
}

static int proxy_set(lua_State *lua)
{
    lua_getiuservalue(lua, 1, 1);
    lua_pushvalue(lua, 3);
    lua_seti(lua, -2, lua_tointeger(lua, 2));
    return 0;
}

static int proxy_length(lua_State *lua)
{
    lua_getiuservalue(lua, 1, 1);
    lua_len(lua, -1);
    return 1;
}

static int call_watched(lua_State *lua)
{
    static const luaL_Reg PROXY[] = {
        {"__index", proxy_get}, {"__newindex", proxy_set}, {"__len", proxy_length}, {0}};
    int count = lua_gettop(lua);
    if (lua_istable(lua, 1) &&
        (lua_getmetatable(lua, 1) || lua_rawlen(lua, 1) > LONGEST_UNWATCHED)) {
        lua_newuserdatauv(lua, 0, 1);
        lua_pushvalue(lua, 1);
        lua_setiuservalue(lua, -2, 1);
        if (luaL_newmetatable(lua, "proxy"))
            luaL_setfuncs(lua, PROXY, 0);
        lua_setmetatable(lua, -2);
        lua_replace(lua, 1);
        lua_settop(lua, count);
    }
    return call_wrapped(lua);
}

static int move(lua_State *lua)
{
    int target = lua_isnoneornil(lua, 5) ? 1 : 5;
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checktype(lua, target, LUA_TTABLE);
    lua_Integer first = luaL_checkinteger(lua, 2), last = luaL_checkinteger(lua, 3);
    lua_Integer to = luaL_checkinteger(lua, 4);
    lua_Unsigned span = (lua_Unsigned)last - (lua_Unsigned)first;
    budget *b = budget_of(lua);
    for (lua_Unsigned done = 0; first <= last && done <= span; done++) {
        lua_Unsigned offset = to > first && to <= last ? span - done : done;
        budget_step(b, lua);
        lua_geti(lua, 1, (lua_Integer)((lua_Unsigned)first + offset));
        lua_seti(lua, target, (lua_Integer)((lua_Unsigned)to + offset));
    }
    lua_pushvalue(lua, target);
    return 1;
}

enum { LIST = 1, ORDER, FROM, INTO, LEFT, RIGHT }; // the stack during a sort

static bool right_comes_first(lua_State *lua)
{
    if (lua_isnil(lua, ORDER)) {
        if (lua_rawlen(lua, LEFT) > 1024)
            budget_check(lua);
        return lua_compare(lua, RIGHT, LEFT, LUA_OPLT);
    }
    lua_pushvalue(lua, ORDER);
    lua_pushvalue(lua, RIGHT);
    lua_pushvalue(lua, LEFT);
    lua_call(lua, 2, 1);
    return lua_toboolean(lua, -1);
}

// Merges the runs that start at `left` and at `middle`, up to but not including `end`.
static void merge(lua_State *lua, lua_Integer left, lua_Integer middle, lua_Integer end)
{
    budget *b = budget_of(lua);
    for (lua_Integer out = left, right = middle; out < end; out++) {
        budget_step(b, lua);
        lua_rawgeti(lua, FROM, left);
        lua_rawgeti(lua, FROM, right);
        bool take_right = left == middle || (right < end && right_comes_first(lua));
        lua_settop(lua, take_right ? RIGHT : LEFT);
        lua_rawseti(lua, INTO, out);
        lua_settop(lua, INTO);
        *(take_right ? &right : &left) += 1;
    }
}

static void copy_items(lua_State *lua, int from, int into, lua_Integer count)
{
    budget *b = budget_of(lua);
    for (lua_Integer i = 0; i < count; i++) {
        budget_step(b, lua);
        lua_geti(lua, from, i + 1);
        lua_seti(lua, into, i + 1);
    }
}

// A merge sort, so equal items keep their order.
static int sort(lua_State *lua)
{
    luaL_checktype(lua, LIST, LUA_TTABLE);
    if (!lua_isnoneornil(lua, ORDER))
        luaL_checktype(lua, ORDER, LUA_TFUNCTION);
    lua_Integer count = luaL_len(lua, LIST);
    lua_settop(lua, ORDER);
    lua_newtable(lua);
    lua_newtable(lua);
    copy_items(lua, LIST, FROM, count);
    for (lua_Integer run = 1; run < count; run *= 2) {
        for (lua_Integer left = 1; left <= count; left += 2 * run) {
            lua_Integer middle = left + run <= count ? left + run : count + 1;
            merge(lua, left, middle, middle + run <= count ? middle + run : count + 1);
        }
        lua_insert(lua, FROM);
    }
    copy_items(lua, FROM, LIST, count);
    return 0;
}

void open_tables(lua_State *lua)
{
    lua_getglobal(lua, LUA_TABLIBNAME);
    wrap_function(lua, "concat", call_watched);
    wrap_function(lua, "insert", call_watched);
    wrap_function(lua, "remove", call_watched);
    wrap_function(lua, "unpack", call_watched);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"move", move}, {"sort", sort}, {0}}, 0);
    lua_pop(lua, 1);
}
