// What to call a variable whose value has no name of its own.
#include "emit/printer/body.h"

#include <string.h>

const char *allowed_name(const char *name)
{
    static const char *const others[][2] = {
        {"distance", "dist"}, {"point", "p"},      {"length", "len"},   {"time", "seconds"},
        {"step", "stride"},   {"half", "extent"},  {"line", "stripe"},  {"sample", "texel"},
        {"sign", "side"},     {"cross", "across"}, {"dot", "along"},    {"light", "lighting"},
        {"min", "least"},     {"max", "most"},     {"linear", "light"}, {"matrix", "transform"},
    };
    for (int i = 0; i < COUNT_OF(others); i++)
        if (strcmp(name, others[i][0]) == 0)
            return others[i][1];
    return name;
}

const char *suggested_name(expr e)
{
    // By operation: for a number, then for a vector if that differs.
    static const char *const names[OP_COUNT][2] = {
        [OP_NEG] = {"opposite"},
        [OP_ABS] = {"magnitude", "folded"},
        [OP_SIGN] = {"side"},
        [OP_FLOOR] = {"whole", "cell"},
        [OP_CEIL] = {"whole", "cell"},
        [OP_FRACT] = {"fraction"},
        [OP_SATURATE] = {"amount"},
        [OP_SQRT] = {"root"},
        [OP_SIN] = {"sine"},
        [OP_COS] = {"cosine"},
        [OP_TAN] = {"tangent"},
        [OP_ASIN] = {"angle"},
        [OP_ACOS] = {"angle"},
        [OP_ATAN] = {"angle"},
        [OP_ATAN2] = {"angle"},
        [OP_EXP] = {"growth"},
        [OP_LOG] = {"logarithm"},
        [OP_ADD] = {"sum", "moved"},
        [OP_SUB] = {"difference", "offset"},
        [OP_MUL] = {"product", "scaled"},
        [OP_DIV] = {"ratio", "scaled"},
        [OP_MOD] = {"remainder", "wrapped"},
        [OP_MIN] = {"least"},
        [OP_MAX] = {"most"},
        [OP_POW] = {"power"},
        [OP_LESS] = {"is_less"},
        [OP_EQUAL] = {"is_equal"},
        [OP_STEP] = {"passed"},
        [OP_CLAMP] = {"clamped"},
        [OP_MIX] = {"mixed"},
        [OP_SMOOTHSTEP] = {"eased"},
        [OP_CHOOSE] = {"chosen"},
        [OP_VECTOR] = {"parts"},
        [OP_SWIZZLE] = {"part", "parts"},
        [OP_DOT] = {"along"},
        [OP_LENGTH] = {"len"},
        [OP_ROW] = {"data"},
        [OP_TEXEL] = {"texel"},
        [OP_SAMPLE] = {"texel"},
        [OP_LOOP_MIN] = {"nearest"},
        [OP_LOOP_SUM] = {"total"},
        [OP_LOOP_OVER] = {"painted"},
    };
    if (e->name)
        return e->name;
    if (e->op == OP_CALL)
        return ((const function *)e->target)->name;
    const char *const *pair = names[e->op];
    return e->width > 1 && pair[1] ? pair[1] : pair[0];
}
