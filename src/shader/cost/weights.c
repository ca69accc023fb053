#include "shader/cost/weights.h"

enum {
    PLAIN = 1,
    SPECIAL = 2,
    OWN_SINE = 16, // the polynomial of printer/sines.c
    ROW_READ = 10,
    ROW_READ_AS_BYTES = 6 * ROW_READ, // four texels, and putting their bytes together
    IMAGE_READ = 32,
    COLOR_CONVERSION = 24,
};

// A sign, a magnitude and a clamp to 0 and 1 come free with another instruction.
static const float WEIGHTS[OP_COUNT] = {
    [OP_SIGN] = 3 * PLAIN,   [OP_FLOOR] = 2 * PLAIN,
    [OP_CEIL] = 2 * PLAIN,   [OP_FRACT] = 3 * PLAIN,
    [OP_SQRT] = SPECIAL,     [OP_SIN] = SPECIAL,
    [OP_COS] = SPECIAL,      [OP_TAN] = 3 * SPECIAL,
    [OP_ASIN] = 4 * SPECIAL, [OP_ACOS] = 4 * SPECIAL,
    [OP_ATAN] = 5 * SPECIAL, [OP_EXP] = SPECIAL,
    [OP_LOG] = SPECIAL,      [OP_ADD] = PLAIN,
    [OP_SUB] = PLAIN,        [OP_MUL] = PLAIN,
    [OP_DIV] = SPECIAL,      [OP_MOD] = 2 * SPECIAL,
    [OP_MIN] = PLAIN,        [OP_MAX] = PLAIN,
    [OP_POW] = 2 * SPECIAL,  [OP_ATAN2] = 6 * SPECIAL,
    [OP_LESS] = PLAIN,       [OP_EQUAL] = PLAIN,
    [OP_STEP] = PLAIN,       [OP_CLAMP] = 2 * PLAIN,
    [OP_MIX] = 2 * PLAIN,    [OP_SMOOTHSTEP] = 2 * SPECIAL,
    [OP_CHOOSE] = PLAIN,
};

float component_weight(op code)
{
    return WEIGHTS[code];
}

float extra_weight(const dialect *language, op code)
{
    int sines = code == OP_TAN ? 2 : code == OP_SIN || code == OP_COS;
    return language->coarse_sines ? (float)(sines * (OWN_SINE - SPECIAL)) : 0;
}

float node_weight(const dialect *language, expr e)
{
    switch (e->op) {
    case OP_PARAMETER:
        return language->color_uniform && ((const parameter *)e->target)->kind->color
                   ? COLOR_CONVERSION
                   : 0;
    case OP_IMAGE_SIZE: return 2 * SPECIAL;
    case OP_ROW: return language->tables_as_bytes ? ROW_READ_AS_BYTES : ROW_READ;
    case OP_TEXEL:
    case OP_SAMPLE: return IMAGE_READ;
    case OP_DOT: return e->arguments[0]->width;
    case OP_LENGTH: return (float)e->arguments[0]->width + SPECIAL;
    default: return (WEIGHTS[e->op] + extra_weight(language, e->op)) * (float)e->width;
    }
}
