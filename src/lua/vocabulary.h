// Every name of the language.
#ifndef SUMI_LUA_VOCABULARY_H
#define SUMI_LUA_VOCABULARY_H

#include "lua/binding.h"

typedef struct {
    const char *title; // in the manual; neighbours with one title make one section
    const binding *bindings;
} chapter;

extern const chapter VOCABULARY[]; // ends with {0}

// The fields of a binding's table, its own and then the shared; NULL past the last.
const field *field_at(const binding *b, int index);
const field *unnamed_field(const binding *b); // NULL if it has none
const char *bare_name(const binding *b);      // without a method's colon
const char *default_of(const field *f); // NULL if there is none to show; a choice has no quotes

#endif
