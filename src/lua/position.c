// Where a script is, and errors that say so.
#include "lua/advice.h"
#include "lua/script.h"
#include "os/path.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

position script_position(lua_State *lua)
{
    lua_Debug frame;
    // Reaching a level takes as many steps, so a deep stack of loaded strings is not searched.
    for (int level = 0; level < 256 && lua_getstack(lua, level, &frame); level++)
        if (lua_getinfo(lua, "Sl", &frame) && frame.source[0] == '@')
            return (position){frame.source + 1, frame.currentline};
    return (position){script_of(lua)->path, 0};
}

void script_raise(lua_State *lua, const sumi_error *error)
{
    script_of(lua)->raised = *error;
    lua_pushstring(lua, error->message);
    lua_error(lua);
    abort(); // lua_error never returns, but is not declared so
}

void script_fail_with(lua_State *lua, const sumi_error *cause)
{
    sumi_error error = *cause;
    position at = script_position(lua);
    fail_in_script(&error, at.file, at.line);
    script_raise(lua, &error);
}

void script_fail(lua_State *lua, const char *format, ...)
{
    sumi_error error;
    va_list arguments;
    va_start(arguments, format);
    fail_list(&error, format, arguments);
    va_end(arguments);
    script_fail_with(lua, &error);
}

// What follows the file's name at the start of a message, or NULL. Lua shortens a long name to
// "..." and its end.
static const char *after_name(const char *message, const char *file)
{
    size_t length = strlen(file), kept = LUA_IDSIZE - sizeof "...";
    if (length > kept && strncmp(message, "...", 3) == 0) {
        message += 3;
        file += length - kept;
        length = kept;
    }
    return strncmp(message, file, length) == 0 && message[length] == ':' ? message + length : NULL;
}

void script_explain(lua_State *failed, sumi_error *error)
{
    const script *run = script_of(failed);
    const char *message = lua_type(failed, -1) == LUA_TSTRING
                              ? lua_tostring(failed, -1)
                              : "the script raised an error that is not a string";
    if (run->raised.code && strcmp(message, run->raised.message) == 0) {
        fail_with(error, &run->raised);
        return;
    }
    // Lua gives the place of its own errors only as the start of their messages.
    for (int i = -1; i < run->files.used.count; i++) {
        const char *file = i < 0 ? run->path : run->files.used.items[i];
        const char *rest = after_name(message, file);
        if (rest) {
            long line = strtol(rest + 1, NULL, 10);
            fail_as(error, SUMI_ERROR_SCRIPT, "%s%s%s", file, rest, advice_on_message(rest));
            fail_in_file(error, file, line > 0 && line < INT_MAX ? (int)line : 0);
            return;
        }
    }
    position at = script_position(failed);
    fail(error, "%s", message);
    fail_in_script(error, at.file, at.line);
}

const char *push_path_beside(lua_State *lua, const char *file, const char *name)
{
    lua_pushlstring(lua, file, path_is_absolute(name) ? 0 : path_folder_length(file));
    lua_pushstring(lua, name);
    lua_concat(lua, 2);
    return lua_tostring(lua, -1);
}
