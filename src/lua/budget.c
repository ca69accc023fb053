// The allocator and the hook that hold a script to its budget.
#include "lua/budget.h"

#include "base/limits.h"
#include "lua/script.h"
#include "os/clock.h"

#include <stdlib.h>

// One instruction can compare or copy a whole string, so the clock is read often.
enum { INSTRUCTIONS_A_CHECK = 40 };

// The readers' allowance, as a multiple of the script's own time.
enum { READING_FACTOR = 10 };

// Lua answers a refusal by collecting its garbage and asking once more. A second one is final.
static void *refuse(budget *b, size_t size, shortage why)
{
    b->refused = b->refused ? SIZE_MAX : size;
    b->shortage = why;
    return NULL;
}

static void release(budget *b, allocation_header *old, size_t size)
{
    old->previous->next = old->next;
    old->next->previous = old->previous;
    b->used -= sizeof(allocation_header) + size;
    free(old);
}

// How often Lua allocates anything else varies from run to run, with the seed of its hashes.
static bool is_counted(size_t type)
{
    return type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD;
}

// For a new object, Lua passes its type in place of `old_size`.
static void *allocate(void *user, void *memory, size_t old_size, size_t size)
{
    budget *b = user;
    allocation_header *old = memory ? (allocation_header *)memory - 1 : NULL;
    if (size == 0) {
        if (old)
            release(b, old, old_size);
        return NULL;
    }
    size_t others = b->used - (old ? sizeof(allocation_header) + old_size : 0);
    if (size > b->memory || others + sizeof(allocation_header) + size > b->memory)
        return refuse(b, size, SHORT_OF_BUDGET);
    if (!old && old_size == LUA_TSTRING && size > LIMIT_SCRIPT_STRING_BYTES)
        return refuse(b, size, SHORT_OF_STRING);
    allocation_header *fresh = realloc(old, sizeof(allocation_header) + size);
    if (!fresh)
        return refuse(b, size, SHORT_OF_MEMORY);
    if (!memory) {
        b->blocks.serial += is_counted(old_size);
        *fresh = (allocation_header){&b->blocks, b->blocks.next, b->blocks.serial};
    }
    fresh->previous->next = fresh->next->previous = fresh;
    b->used = others + sizeof(allocation_header) + size;
    if (b->refused == size)
        b->refused = 0;
    return fresh + 1;
}

budget *budget_of(lua_State *lua)
{
    void *user;
    lua_getallocf(lua, &user);
    return user;
}

uint64_t budget_serial(lua_State *lua, int slot)
{
    const allocation_header *start = lua_isthread(lua, slot)
                                         ? lua_getextraspace(lua_tothread(lua, slot))
                                         : lua_topointer(lua, slot);
    return start[-1].serial;
}

static void explain_overspending(const budget *b)
{
    if (!b->refused)
        fail_as(b->error, SUMI_ERROR_LIMIT,
                "the script ran past its limit of %g s; is there an endless loop? If not, raise "
                "the limit with --script-seconds",
                b->seconds);
    else if (b->shortage == SHORT_OF_BUDGET)
        fail_as(b->error, SUMI_ERROR_LIMIT, "the script needs more memory than its limit of %g MiB",
                (double)b->memory / (1 << 20));
    else if (b->shortage == SHORT_OF_STRING)
        fail_as(b->error, SUMI_ERROR_LIMIT, "a string needs more memory than its limit of %d MiB",
                LIMIT_SCRIPT_STRING_BYTES >> 20);
    else
        fail_memory(b->error);
}

// The processor's clock is slow to read. It cannot run faster than the real one, so it is read only
// once the real one has used up what time was left.
static bool has_time_left(budget *b)
{
    double now = clock_seconds();
    if (now < b->next_check)
        return true;
    double spent = clock_thread_seconds() - b->started - b->reading_seconds;
    b->next_check = now + b->seconds - spent;
    return spent < b->seconds;
}

// Leaves the interpreter for good, with the error that has been set.
static _Noreturn void stop(budget *b, lua_State *lua)
{
    position at = script_position(lua);
    fail_in_script(b->error, at.file, at.line);
    longjmp(b->exit, 1);
}

void budget_check(lua_State *lua)
{
    budget *b = budget_of(lua);
    if (sumi_surface_bytes(script_of(lua)->surface) > b->memory)
        refuse(b, SIZE_MAX, SHORT_OF_BUDGET);
    if (!b->refused && has_time_left(b))
        return;
    explain_overspending(b);
    stop(b, lua);
}

void budget_begin_reading(lua_State *lua)
{
    budget *b = budget_of(lua);
    if (b->reading_seconds > READING_FACTOR * b->seconds) {
        fail_as(
            b->error, SUMI_ERROR_LIMIT,
            "the script has read fonts, images and SVG for over %g s; is there an endless loop?",
            READING_FACTOR * b->seconds);
        stop(b, lua);
    }
    b->reading_started = clock_thread_seconds();
}

void budget_end_reading(lua_State *lua)
{
    budget *b = budget_of(lua);
    b->reading_seconds += clock_thread_seconds() - b->reading_started;
}

static void watch(lua_State *lua, lua_Debug *event)
{
    (void)event;
    budget_check(lua);
}

static bool run_to_the_end(budget *b, lua_CFunction body)
{
    if (setjmp(b->exit))
        return false;
    lua_State *lua = lua_newstate(allocate, b);
    if (!lua) {
        explain_overspending(b);
        return false;
    }
    lua_sethook(lua, watch, LUA_MASKCALL | LUA_MASKCOUNT, INSTRUCTIONS_A_CHECK);
    lua_pushcfunction(lua, body);
    if (lua_pcall(lua, 0, 0, 0) == LUA_OK)
        return true;
    budget_check(lua);
    script_explain(lua, b->error);
    return false;
}

bool budget_run(budget *b, lua_CFunction body, sumi_error *error)
{
    b->error = error;
    b->started = clock_thread_seconds();
    b->blocks.previous = b->blocks.next = &b->blocks;
    bool ok = run_to_the_end(b, body);
    for (allocation_header *each = b->blocks.next, *next; each != &b->blocks; each = next) {
        next = each->next;
        free(each);
    }
    return ok;
}
