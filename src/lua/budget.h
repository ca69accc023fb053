// The time and memory that a script may spend.
//
// A script that overspends is not sent an error, which it could catch: control jumps straight out
// of the interpreter, and the interpreter's memory is freed without running any more of it.
#ifndef SUMI_LUA_BUDGET_H
#define SUMI_LUA_BUDGET_H

#include "base/error.h"

#include <lua.h>
#include <setjmp.h>

typedef struct block {
    struct block *previous, *next;
    uint64_t serial;
} block;

typedef enum { SHORT_OF_BUDGET, SHORT_OF_STRING, SHORT_OF_MEMORY } shortage;

typedef struct {
    double seconds, deadline;
    size_t memory, used;
    size_t refused; // the size of a request that failed, until a second try at it succeeds
    shortage shortage;
    unsigned steps;
    block blocks; // a ring of all that the interpreter holds; its own serial is the latest
    jmp_buf exit;
    sumi_error *error;
} budget;

// Runs `body` in a new interpreter, and frees that. False if it overspent, with the cause in
// `error`, or if it raised an error, which is then taken as it stands.
bool budget_run(budget *b, lua_CFunction body, sumi_error *error);

budget *budget_of(lua_State *lua);

// Does not return if the script has overspent. Lua code and calls are checked without asking.
void budget_check(lua_State *lua);

// For each turn of a loop in C whose length the script decides.
static inline void budget_step(budget *b, lua_State *lua)
{
    if (++b->steps % 1024 == 0)
        budget_check(lua);
}

// A number that orders tables, closures and threads by age, where their addresses would vary.
uint64_t budget_serial(lua_State *lua, int slot);

#endif
