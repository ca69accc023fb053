// Lua's string patterns, matched within the budget. Lua's own matcher cannot be interrupted, and a
// short pattern can keep it backtracking for years.
#ifndef SUMI_LUA_PATTERN_H
#define SUMI_LUA_PATTERN_H

#include "lua/budget.h"

enum { MOST_CAPTURES = 32 };

typedef struct {
    const char *start, *end; // `end` is NULL while the capture is open
    bool is_position;        // "()"
} capture;

typedef struct {
    lua_State *lua;
    budget *budget;
    const char *subject, *subject_end;
    const char *pattern, *pattern_end;
    int depth;
    int capture_count;
    capture captures[MOST_CAPTURES];
} matcher;

// The end of a match that starts exactly at `start`, or NULL. Raises if the pattern is malformed.
// A leading "^" means nothing here.
const char *pattern_match(matcher *m, const char *start);

#endif
