// The functions of the `string` library that could outrun the budget: those that search, and `rep`.
#include "lua/pattern.h"
#include "lua/script.h"

#include <lualib.h>
#include <string.h>

static void start_matcher(matcher *m, lua_State *lua, int subject, int pattern)
{
    size_t subject_size, pattern_size;
    m->lua = lua;
    m->budget = budget_of(lua);
    m->subject = luaL_checklstring(lua, subject, &subject_size);
    m->subject_end = m->subject + subject_size;
    m->pattern = luaL_checklstring(lua, pattern, &pattern_size);
    m->pattern_end = m->pattern + pattern_size;
    m->capture_count = 0;
}

static bool take_anchor(matcher *m)
{
    bool anchored = *m->pattern == '^';
    m->pattern += anchored;
    return anchored;
}

// The offset that the optional third argument names, which may lie past the subject's end.
static lua_Integer start_offset(const matcher *m)
{
    lua_Integer size = m->subject_end - m->subject, start = luaL_optinteger(m->lua, 3, 1);
    return start > 0 ? start - 1 : start == 0 || start < -size ? 0 : size + start;
}

// A pattern without captures has the whole match as its first.
static void push_capture(const matcher *m, int index, const char *start, const char *end)
{
    if (index > 0 && index >= m->capture_count)
        script_fail(m->lua, "invalid capture index %%%d in replacement string", index + 1);
    capture found = m->capture_count ? m->captures[index] : (capture){start, end};
    if (!found.end)
        script_fail(m->lua, "unfinished capture");
    if (found.is_position)
        lua_pushinteger(m->lua, found.start - m->subject + 1);
    else
        lua_pushlstring(m->lua, found.start, (size_t)(found.end - found.start));
}

static int push_captures(const matcher *m, const char *start, const char *end)
{
    int count = m->capture_count ? m->capture_count : 1;
    luaL_checkstack(m->lua, count, "too many captures");
    for (int i = 0; i < count; i++)
        push_capture(m, i, start, end);
    return count;
}

static const char *match_plainly(matcher *m, const char *at)
{
    for (const char *p = m->pattern; p < m->pattern_end; p++, at++) {
        budget_step(m->budget, m->lua);
        if (at == m->subject_end || *at != *p)
            return NULL;
    }
    return at;
}

// Finds the first match, for `find` and `match`. Returns its end, or NULL.
static const char *search(matcher *m, bool plain, const char **start)
{
    bool anchored = !plain && take_anchor(m);
    for (lua_Integer offset = start_offset(m); offset <= m->subject_end - m->subject; offset++) {
        *start = m->subject + offset;
        const char *end = plain ? match_plainly(m, *start) : pattern_match(m, *start);
        if (end || anchored)
            return end;
    }
    return NULL;
}

static int push_nothing(lua_State *lua)
{
    lua_pushnil(lua);
    return 1;
}

static bool has_magic(const matcher *m)
{
    for (const char *p = m->pattern; p < m->pattern_end; p++)
        if (*p && strchr("^$*+?.([%-", *p))
            return true;
    return false;
}

static int find(lua_State *lua)
{
    matcher m;
    start_matcher(&m, lua, 1, 2);
    const char *start, *end = search(&m, lua_toboolean(lua, 4) || !has_magic(&m), &start);
    if (!end)
        return push_nothing(lua);
    lua_pushinteger(lua, start - m.subject + 1);
    lua_pushinteger(lua, end - m.subject);
    return 2 + (m.capture_count ? push_captures(&m, start, end) : 0);
}

static int match(lua_State *lua)
{
    matcher m;
    start_matcher(&m, lua, 1, 2);
    const char *start, *end = search(&m, false, &start);
    return end ? push_captures(&m, start, end) : push_nothing(lua);
}

// Its upvalues are the subject, the pattern, the offset to go on from, and the last match's end.
static int next_match(lua_State *lua)
{
    matcher m;
    start_matcher(&m, lua, lua_upvalueindex(1), lua_upvalueindex(2));
    lua_Integer offset = lua_tointeger(lua, lua_upvalueindex(3));
    for (; offset <= m.subject_end - m.subject; offset++) {
        const char *end = pattern_match(&m, m.subject + offset);
        if (end && end - m.subject != lua_tointeger(lua, lua_upvalueindex(4))) {
            lua_pushinteger(lua, end - m.subject);
            lua_copy(lua, -1, lua_upvalueindex(3));
            lua_replace(lua, lua_upvalueindex(4));
            return push_captures(&m, m.subject + offset, end);
        }
    }
    return 0;
}

static int gmatch(lua_State *lua)
{
    matcher m;
    start_matcher(&m, lua, 1, 2);
    lua_Integer offset = start_offset(&m);
    lua_settop(lua, 2);
    lua_pushinteger(lua, offset);
    lua_pushinteger(lua, -1);
    lua_pushcclosure(lua, next_match, 4);
    return 1;
}

enum { REPLACEMENT = 3 }; // gsub's argument

static void add_template(const matcher *m, luaL_Buffer *out, const char *start, const char *end)
{
    size_t size;
    const char *text = lua_tolstring(m->lua, REPLACEMENT, &size);
    for (size_t i = 0; i < size; i++) {
        budget_step(m->budget, m->lua);
        if (text[i] != '%' || text[++i] == '%') {
            luaL_addchar(out, text[i]);
        } else if (text[i] == '0') {
            luaL_addlstring(out, start, (size_t)(end - start));
        } else if (text[i] >= '1' && text[i] <= '9') {
            push_capture(m, text[i] - '1', start, end);
            luaL_addvalue(out);
        } else {
            script_fail(m->lua, "invalid use of '%%' in replacement string");
        }
    }
}

static void add_looked_up(const matcher *m, luaL_Buffer *out, const char *start, const char *end)
{
    lua_State *lua = m->lua;
    if (lua_istable(lua, REPLACEMENT)) {
        push_capture(m, 0, start, end);
        lua_gettable(lua, REPLACEMENT);
    } else {
        lua_pushvalue(lua, REPLACEMENT);
        lua_call(lua, push_captures(m, start, end), 1);
    }
    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        lua_pushlstring(lua, start, (size_t)(end - start));
    }
    if (!lua_isstring(lua, -1))
        script_fail(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    luaL_addvalue(out);
}

static int gsub(lua_State *lua)
{
    matcher m;
    start_matcher(&m, lua, 1, 2);
    bool anchored = take_anchor(&m), is_template = lua_isstring(lua, REPLACEMENT);
    luaL_argexpected(
        lua, is_template || lua_istable(lua, REPLACEMENT) || lua_isfunction(lua, REPLACEMENT),
        REPLACEMENT, "string/function/table");
    lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER), count = 0;
    luaL_Buffer out;
    luaL_buffinit(lua, &out);
    const char *at = m.subject, *last_end = NULL;
    for (bool more = true; more && count < most; more = !anchored) {
        const char *end = pattern_match(&m, at);
        if (end && end != last_end) {
            (is_template ? add_template : add_looked_up)(&m, &out, at, end);
            at = last_end = end;
            count++;
        } else if (at < m.subject_end) {
            luaL_addchar(&out, *at++);
        } else {
            break;
        }
    }
    luaL_addlstring(&out, at, (size_t)(m.subject_end - at));
    luaL_pushresult(&out);
    lua_pushinteger(lua, count);
    return 2;
}

// Memory bounds every other repetition, but Lua would count through that of an empty string.
static int rep(lua_State *lua)
{
    size_t size, separator_size;
    luaL_checklstring(lua, 1, &size);
    luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &separator_size);
    if (size || separator_size)
        return call_wrapped(lua);
    lua_settop(lua, 1);
    return 1;
}

void open_strings(lua_State *lua)
{
    static const luaL_Reg SEARCHES[] = {
        {"find", find}, {"match", match}, {"gmatch", gmatch}, {"gsub", gsub}, {0}};
    lua_getglobal(lua, LUA_STRLIBNAME);
    luaL_setfuncs(lua, SEARCHES, 0);
    wrap_function(lua, "rep", rep);
    lua_pop(lua, 1);
}
