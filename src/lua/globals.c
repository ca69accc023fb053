// Installs the vocabulary as globals, namespaces and methods, and answers for names that are not
// there.
#include "lua/advice.h"
#include "lua/call.h"
#include "lua/script.h"
#include "lua/things.h"
#include "lua/vocabulary.h"

#include <string.h>

// Gives the table below the upvalues a metatable whose __index is the function. Pops the upvalues.
static void catch_missing(lua_State *lua, lua_CFunction missing, int upvalues)
{
    lua_pushcclosure(lua, missing, upvalues);
    lua_newtable(lua);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

static void offer_keys(lua_State *lua, int table, suggestion *search)
{
    table = lua_absindex(lua, table);
    int count = push_sorted_keys(lua, table);
    for (int i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, -1, i) == LUA_TSTRING)
            suggestion_offer(search, lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

// The key of a table that the script most likely meant, unless `search` has a nearer name already.
static const char *meant_key(lua_State *lua, int table, suggestion *search)
{
    const char *synonym = synonym_in(lua, table, search->typed);
    offer_keys(lua, table, search);
    return synonym ? synonym : search->best;
}

static const char *nearest_key(lua_State *lua)
{
    return meant_key(lua, 1, &(suggestion){lua_tostring(lua, 2)});
}

// Its upvalue is the namespace's name.
static int missing_member(lua_State *lua)
{
    if (lua_type(lua, 2) != LUA_TSTRING || !lua_istable(lua, 1))
        return 0;
    script_fail(lua, "%s has no '%s'%s", lua_tostring(lua, lua_upvalueindex(1)),
                lua_tostring(lua, 2), push_hint(lua, nearest_key(lua)));
}

static void push_methods(lua_State *lua, thing_kind kind)
{
    push_metatable(lua, kind);
    luaL_getsubtable(lua, -1, "__index");
    lua_remove(lua, -2);
}

// Its upvalue is the kind of thing.
static int missing_method(lua_State *lua)
{
    if (lua_type(lua, 2) != LUA_TSTRING)
        return 0;
    const char *name = lua_tostring(lua, 2);
    bool is_shape = lua_tointeger(lua, lua_upvalueindex(1)) == THING_SHAPE;
    push_methods(lua, is_shape ? THING_LAYER : THING_SHAPE);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, -2) == LUA_TNIL)
        script_fail(lua, "a %s has no method '%s'%s", is_shape ? "shape" : "layer", name,
                    push_hint(lua, nearest_key(lua)));
    if (is_shape)
        script_fail(lua, ":%s is for layers, and this is a shape; :fill it first", name);
    script_fail(lua,
                ":%s is for shapes, and this is a layer; use it before the shape is painted, or "
                "colour an image with :tint",
                name);
}

static void add_method(lua_State *lua, thing_kind kind, const binding *b)
{
    push_methods(lua, kind);
    push_binding(lua, b);
    lua_setfield(lua, -2, b->name + 1);
    lua_pop(lua, 1);
}

// Adds "name" or "namespace.name" to the table on top of the stack.
static void add_name(lua_State *lua, const binding *b)
{
    const char *dot = strchr(b->name, '.');
    int top = lua_gettop(lua);
    if (dot) {
        const char *namespace = lua_pushlstring(lua, b->name, (size_t)(dot - b->name));
        if (!luaL_getsubtable(lua, top, namespace)) {
            lua_pushstring(lua, namespace);
            catch_missing(lua, missing_member, 1);
        }
    }
    push_binding(lua, b);
    lua_setfield(lua, -2, dot ? dot + 1 : b->name);
    lua_settop(lua, top);
}

static void add_binding(lua_State *lua, const binding *b)
{
    if (!b->self)
        add_name(lua, b);
    if (b->self && b->self != &TYPE_LAYER)
        add_method(lua, THING_SHAPE, b);
    if (b->self && b->self != &TYPE_SHAPE)
        add_method(lua, THING_LAYER, b);
}

static void offer_locals(lua_State *lua, suggestion *search)
{
    lua_Debug frame;
    for (int level = 1; level < 16 && lua_getstack(lua, level, &frame); level++) {
        const char *name;
        for (int i = 1; (name = lua_getlocal(lua, &frame, i)); i++) {
            suggestion_offer(search, name);
            lua_pop(lua, 1);
        }
    }
}

// Its upvalue holds the names that the script has assigned, which may well be nil.
static int missing_global(lua_State *lua)
{
    static const char *const WITHHELD[] = {"io", "os", "debug", "package", "dofile", "loadfile"};
    lua_settop(lua, 2);
    lua_pushvalue(lua, 2);
    if (lua_type(lua, 2) != LUA_TSTRING || lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
        return 0;
    suggestion search = {lua_tostring(lua, 2)};
    for (int i = 0; i < COUNT_OF(WITHHELD); i++)
        if (strcmp(search.typed, WITHHELD[i]) == 0)
            script_fail(lua, "'%s' is not available: a surface cannot reach the operating system",
                        search.typed);
    offer_locals(lua, &search);
    lua_pushglobaltable(lua);
    const char *meant = meant_key(lua, -1, &search);
    script_fail(lua, "'%s' is not defined%s", search.typed, push_hint(lua, meant));
}

static int new_global(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 3);
    lua_pushvalue(lua, 2);
    lua_pushboolean(lua, true);
    lua_rawset(lua, lua_upvalueindex(1));
    lua_rawset(lua, 1);
    return 0;
}

static void guard_globals(lua_State *lua)
{
    static const luaL_Reg GUARDS[] = {{"__index", missing_global}, {"__newindex", new_global}, {0}};
    lua_pushglobaltable(lua);
    lua_newtable(lua);
    lua_newtable(lua);
    luaL_setfuncs(lua, GUARDS, 1);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

void open_vocabulary(lua_State *lua)
{
    lua_newtable(lua);
    for (const chapter *each = VOCABULARY; each->title; each++)
        for (const binding *b = each->bindings; b->name; b++)
            add_binding(lua, b);
    for (lua_pushnil(lua); lua_next(lua, -2);)
        lua_setglobal(lua, lua_tostring(lua, -2));
    lua_pushliteral(lua, "sumi");
    catch_missing(lua, missing_member, 1);
    lua_setglobal(lua, "sumi");

    for (thing_kind kind = THING_SHAPE; kind <= THING_LAYER; kind++) {
        push_methods(lua, kind);
        lua_pushinteger(lua, kind);
        catch_missing(lua, missing_method, 1);
        lua_pop(lua, 1);
    }
    guard_globals(lua);
}
