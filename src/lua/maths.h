// Bindings for the library's functions of one, two or three values.
#ifndef SUMI_LUA_MATHS_H
#define SUMI_LUA_MATHS_H

#include "lua/binding.h"

// A binding's `data`, with one of the three functions set.
typedef struct {
    sumi_value (*one)(sumi_surface *, sumi_value);
    sumi_value (*two)(sumi_surface *, sumi_value, sumi_value);
    sumi_value (*three)(sumi_surface *, sumi_value, sumi_value, sumi_value);
    bool whole; // a plain result with no fraction is an integer, fit for indices and strings
} operation;

builder build_operation;

extern const field ONE_OPERAND[], TWO_OPERANDS[];

#define OPERATION(label, operands, about, ...)                      \
    {                                                               \
        label, build_operation, &TYPE_VALUE, about, operands,       \
            .plain = true, .data = &(const operation){__VA_ARGS__}, \
    }

#endif
