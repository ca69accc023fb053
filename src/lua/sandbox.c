// The part of Lua's standard library that a script gets: nothing that reaches the system, escapes
// the budget, or differs from one run to the next.
#include "lua/script.h"

#include <lualib.h>

void wrap_function(lua_State *lua, const char *name, lua_CFunction wrapper)
{
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
}

int call_wrapped(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int print(lua_State *lua)
{
    const sumi_load_desc *desc = script_of(lua)->desc;
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? "\t" : "");
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    if (desc->print)
        desc->print(desc->user, lua_tostring(lua, -1));
    return 0;
}

// Lua runs finalizers with hooks off, where no limit could stop them.
static int set_metatable(lua_State *lua)
{
    if (lua_istable(lua, 2)) {
        lua_pushliteral(lua, "__gc");
        if (lua_rawget(lua, 2) != LUA_TNIL)
            script_fail(lua, "setmetatable: a surface cannot have finalizers (__gc)");
        lua_pop(lua, 1);
    }
    return call_wrapped(lua);
}

// With no argument, Lua would seed from the clock. Upvalue 1 is the original, which has upvalues.
static int seed_random(lua_State *lua)
{
    if (lua_isnone(lua, 1))
        lua_pushinteger(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

static void open_libraries(lua_State *lua)
{
    static const luaL_Reg LIBRARIES[] = {
        {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
        {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
        {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    for (int i = 0; i < COUNT_OF(LIBRARIES); i++) {
        luaL_requiref(lua, LIBRARIES[i].name, LIBRARIES[i].func, true);
        lua_pop(lua, 1);
    }
}

void open_sandbox(lua_State *lua)
{
    open_libraries(lua);
    lua_pushglobaltable(lua);
    lua_register(lua, "print", print);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "dofile");
    lua_pushnil(lua);
    lua_setfield(lua, -2, "loadfile");
    wrap_function(lua, "setmetatable", set_metatable);

    lua_getglobal(lua, LUA_MATHLIBNAME);
    wrap_function(lua, "randomseed", seed_random);
    lua_getfield(lua, -1, "randomseed");
    lua_call(lua, 0, 0);
    lua_pop(lua, 2);

    open_modules(lua);
    open_order(lua);
    open_tables(lua);
    open_strings(lua);
}
