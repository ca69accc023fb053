// One run of a Lua file: its interpreter, what it may spend, and the parts that make up its world.
#ifndef SUMI_LUA_SCRIPT_H
#define SUMI_LUA_SCRIPT_H

#include "lua/binding.h"
#include "lua/budget.h"
#include "lua/record.h"

typedef struct {
    budget budget; // first, since it is what the interpreter's allocator is given
    const char *path;
    const sumi_load_desc *desc;
    sumi_surface *surface;
    run_record *record;        // the surface's
    const run_record *earlier; // that of the run which this one repeats, or NULL
    sumi_surface *scratch;     // where arithmetic on plain numbers is done; see call.c
    unsigned scratch_uses;
    lua_Integer thing_count;
    lua_Integer unread_numbers; // live ones that no builder has been given: see advice_on_nil
    file_access files;          // the Lua files; the surface keeps its own list of the others
    buffer source;              // of the file that is being compiled
    sumi_error raised; // the latest of our own errors, since Lua carries only their messages
} script;

static inline script *script_of(lua_State *lua)
{
    return (script *)budget_of(lua);
}

// position.c

typedef struct {
    const char *file;
    int line; // 0 if none of the script's files is running
} position;

// The innermost line of a file that the thread is running.
position script_position(lua_State *lua);
// The first raises the error as it is, and the others as "file:line: cause".
_Noreturn void script_raise(lua_State *lua, const sumi_error *error);
_Noreturn void script_fail_with(lua_State *lua, const sumi_error *cause);
_Noreturn void script_fail(lua_State *lua, const char *format, ...) PRINTF_LIKE(2, 3);
// The error on top of a failed thread's stack, worded as "file:line: cause".
void script_explain(lua_State *failed, sumi_error *error);
// Pushes `name` joined to the folder of `file`.
const char *push_path_beside(lua_State *lua, const char *file, const char *name);

// modules.c

// Pushes the script's own file as a function.
void push_main_chunk(lua_State *lua);

// Various files

// Each of these adds to the globals, or replaces some of Lua's own.
void open_sandbox(lua_State *lua);
void open_modules(lua_State *lua);
void open_order(lua_State *lua);
void open_tables(lua_State *lua);
void open_strings(lua_State *lua);
void open_vocabulary(lua_State *lua);
void open_arrays(lua_State *lua);
void open_operators(lua_State *lua);

// sandbox.c

// Puts `wrapper` in place of a function of the table on top of the stack. The wrapper reaches the
// original through call_wrapped, with the arguments that are then on the stack.
void wrap_function(lua_State *lua, const char *name, lua_CFunction wrapper);
int call_wrapped(lua_State *lua);

// order.c

// Pushes a list of the table's keys, in the order of `pairs`, and returns their count.
int push_sorted_keys(lua_State *lua, int table);

// surface.c

// Gives the script's surface the layers and settings of the `surface{}` at `slot`, or raises.
void adopt_surface(lua_State *lua, int slot);

#endif
