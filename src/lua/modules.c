// Compiling Lua text: the script's own file, `require` and `load`. Binary chunks are refused.
#include "base/prefix.h"
#include "base/utf8.h"
#include "lua/script.h"
#include "os/path.h"

#include <string.h>

typedef struct {
    const char *next;
    size_t left;
} unread_text;

// Some texts take the compiler quadratic time, so it gets small pieces with a check before each.
static const char *read_piece(lua_State *lua, void *user, size_t *size)
{
    unread_text *text = user;
    budget_check(lua);
    *size = text->left < 1024 ? text->left : 1024;
    text->left -= *size;
    text->next += *size;
    return text->next - *size;
}

// Pushes a function, or else a message.
static bool compile(lua_State *lua, const char *text, size_t size, const char *name)
{
    return lua_load(lua, read_piece, &(unread_text){text, size}, name, "t") == LUA_OK;
}

// Whether Lua stumbled on bytes that are not UTF-8: in Shift JIS, half a kanji can be a backslash.
static bool is_fault_of_encoding(const char *text, const char *message)
{
    return text[utf8_valid_length(text)] &&
           (message[utf8_valid_length(message)] || strstr(message, "near '<\\"));
}

static _Noreturn void refuse_encoding(lua_State *lua, const char *path, const char *encoding)
{
    sumi_error error;
    fail(&error, "the file is %s; save it as UTF-8", encoding);
    fail_in_script(&error, path, 0);
    script_raise(lua, &error);
}

// Pushes, as a function, the file that has been read into the script's `source`.
static void push_file_chunk(lua_State *lua, const char *path)
{
    buffer *source = &script_of(lua)->source;
    const char *start = buffer_text(source), *text = start;
    if (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff"))
        refuse_encoding(lua, path, "UTF-16");
    text = without_prefix(text, BYTE_ORDER_MARK);
    if (starts_with(text, "#!"))
        text += strcspn(text, "\r\n");
    const char *name = lua_pushfstring(lua, "@%s", path);
    if (!compile(lua, text, source->size - (size_t)(text - start), name)) {
        if (is_fault_of_encoding(text, lua_tostring(lua, -1)))
            refuse_encoding(lua, path, "not UTF-8");
        lua_error(lua);
    }
    lua_remove(lua, -2);
}

void push_main_chunk(lua_State *lua)
{
    push_file_chunk(lua, script_of(lua)->path);
}

// Pushes the path of "a.b": a/b.lua or a/b/init.lua, beside the calling file or else the main one.
// A name with a slash or an extension is a path already. If none exists, pushes the first.
static const char *push_module_path(lua_State *lua, const char *name)
{
    size_t length = strlen(name);
    if (length > 4 && strcmp(name + length - 4, ".lua") == 0)
        name = lua_pushlstring(lua, name, length - 4);
    else if (!path_folder_length(name))
        name = luaL_gsub(lua, name, ".", "/");
    const char *files[] = {script_position(lua).file, script_of(lua)->path};
    const char *names[] = {lua_pushfstring(lua, "%s.lua", name),
                           lua_pushfstring(lua, "%s/init.lua", name)};
    for (int i = 0; i < 4; i++) {
        const char *path = push_path_beside(lua, files[i / 2], names[i % 2]);
        if (record_find_file(script_of(lua)->earlier, path) ||
            files_exist(&script_of(lua)->files, path))
            return path;
        lua_pop(lua, 1);
    }
    return push_path_beside(lua, files[0], names[0]);
}

// Into the script's `source`. A file that an earlier run read is as it was then.
static bool read_module(script *run, const char *path, sumi_error *error)
{
    const buffer *known = record_find_file(run->earlier, path);
    buffer_free(&run->source);
    if (known)
        buffer_add(&run->source, buffer_text(known), known->size);
    else if (!files_read(&run->files, path, &run->source, error))
        return false;
    return (!run->source.failed && record_add_file(run->record, path, &run->source)) ||
           fail_memory(error);
}

// Its upvalue maps each path to its module, or to the upvalue itself while the module runs.
static int require(lua_State *lua)
{
    const int loaded = lua_upvalueindex(1);
    script *run = script_of(lua);
    const char *name = luaL_checkstring(lua, 1), *path = push_module_path(lua, name);
    if (lua_getfield(lua, loaded, path) != LUA_TNIL) {
        if (lua_rawequal(lua, -1, loaded))
            script_fail(lua,
                        "require: '%s' has not finished loading; do the files require each other?",
                        name);
        return 1;
    }
    sumi_error error;
    if (!read_module(run, path, &error)) {
        fail_wrap(&error, &error, "require");
        script_fail_with(lua, &error);
    }
    push_file_chunk(lua, path);
    lua_pushvalue(lua, loaded);
    lua_setfield(lua, loaded, path);
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    if (lua_isnil(lua, -1))
        lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, loaded, path);
    return 1;
}

// Replaces the function in slot 1 with all the pieces that it returns.
static void join_pieces(lua_State *lua)
{
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (;;) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 0, 1);
        if (!lua_isstring(lua, -1) || lua_rawlen(lua, -1) == 0)
            break;
        luaL_addvalue(&text);
    }
    lua_pop(lua, 1);
    luaL_pushresult(&text);
    lua_replace(lua, 1);
}

// The chunk's name and mode are ignored: it cannot pass for a file, or be binary.
static int load(lua_State *lua)
{
    bool has_environment = !lua_isnone(lua, 4);
    if (lua_isfunction(lua, 1))
        join_pieces(lua);
    size_t size;
    const char *text = luaL_checklstring(lua, 1, &size);
    if (!compile(lua, text, size, "=load")) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (has_environment) {
        lua_pushvalue(lua, 4);
        lua_setupvalue(lua, -2, 1);
    }
    return 1;
}

void open_modules(lua_State *lua)
{
    lua_newtable(lua);
    lua_pushcclosure(lua, require, 1);
    lua_setglobal(lua, "require");
    lua_register(lua, "load", load);
}
