// What to write instead. Advice starts with "; ", and is "" where there is none.
#ifndef SUMI_LUA_ADVICE_H
#define SUMI_LUA_ADVICE_H

#include "lua/binding.h"

// For an error that Lua itself has worded.
const char *advice_on_message(const char *message);
// For the thing at `slot`, which is not of the type that was wanted.
const char *advice_on_type(lua_State *lua, int slot, const field_type *wanted);
// The name in a table for what other tools call `word`, or NULL.
const char *synonym_in(lua_State *lua, int table, const char *word);

// For something that is nil and should not be.
const char *advice_on_nil(lua_State *lua);
// For a string that names no colour, given to that binding.
const char *advice_on_word(const binding *given_to);
// Pushes "; did you mean 'best'?", or "" if there is nothing to suggest.
const char *push_hint(lua_State *lua, const char *best);

#endif
