#include "graph/fold.h"

#include "graph/function.h"

#include <math.h>

static expr fold_constants(const struct node *draft, const expr *arguments, int count)
{
    double in[3][4] = {{0}}, out[4] = {0};
    for (int i = 0; i < count; i++)
        constant_components(arguments[i], in[i]);
    for (int i = 0; i < count; i++)
        for (int k = arguments[i]->width; k < draft->width; k++)
            in[i][k] = in[i][0];
    for (int k = 0; k < draft->width; k++)
        out[k] = op_evaluate(draft->op, in[0][k], in[1][k], in[2][k]);
    return constant_vector(arguments[0]->graph, draft->width, out);
}

static expr fold_constant_dot(expr a, expr b, bool take_root)
{
    double left[4], right[4], sum = 0;
    constant_components(a, left);
    constant_components(b, right);
    for (int k = 0; k < a->width; k++)
        sum += left[k] * right[k];
    return constant(a->graph, take_root ? sqrt(sum) : sum);
}

static expr fold_product(expr factor, expr other)
{
    if (is_constant(factor, 0))
        return factor;
    if (is_constant(factor, 1))
        return other;
    return is_constant(factor, -1) ? apply1(OP_NEG, other) : NULL;
}

static expr fold_one(op code, expr a)
{
    switch (code) {
    case OP_NEG: return a->op == OP_NEG ? a->arguments[0] : NULL;
    case OP_ABS: return a->op == OP_ABS || a->op == OP_LENGTH ? a : NULL;
    case OP_SATURATE: return a->op == OP_SATURATE ? a : NULL;
    case OP_HOLD:
    case OP_CELL: return a->rate <= RATE_STEPPED ? a : NULL;
    default: return NULL;
    }
}

static expr fold_two(op code, expr a, expr b)
{
    switch (code) {
    case OP_ADD:
        if (b->op == OP_NEG)
            return apply2(OP_SUB, a, b->arguments[0]);
        return is_constant(a, 0) ? b : is_constant(b, 0) ? a : NULL;
    case OP_SUB:
        if (b->op == OP_NEG)
            return apply2(OP_ADD, a, b->arguments[0]);
        return is_constant(b, 0) ? a : is_constant(a, 0) ? apply1(OP_NEG, b) : NULL;
    case OP_MUL: return a->rate == RATE_CONSTANT ? fold_product(a, b) : fold_product(b, a);
    case OP_DIV: return is_constant(b, 1) || is_constant(a, 0) ? a : NULL;
    case OP_LESS: return a->op == OP_ABS && is_constant(b, 0) ? b : NULL;
    case OP_MIN:
    case OP_MAX: return a == b ? a : NULL;
    default: return NULL;
    }
}

static expr fold_three(op code, expr a, expr b, expr c)
{
    bool chooses = code == OP_CHOOSE || code == OP_WHERE;
    if (chooses && a->op == OP_CONSTANT)
        return a->value > 0 ? b : c;
    if (chooses && b == c)
        return b;
    if (code == OP_MIX && (a == b || is_constant(c, 0)))
        return a;
    if (code == OP_MIX && is_constant(c, 1))
        return b;
    if (code == OP_CLAMP && is_constant(b, 0) && is_constant(c, 1))
        return apply1(OP_SATURATE, a);
    return NULL;
}

static expr fold_each_component(const struct node *draft, const expr *arguments, int count)
{
    expr simpler = count == 1   ? fold_one(draft->op, arguments[0])
                   : count == 2 ? fold_two(draft->op, arguments[0], arguments[1])
                                : fold_three(draft->op, arguments[0], arguments[1], arguments[2]);
    return simpler ? spread(simpler, draft->width) : NULL;
}

// One component of a vector that is not itself a join or a swizzle.
typedef struct {
    expr vector;
    int index;
} pick;

static pick find_component(expr e, int index)
{
    while (e->op == OP_SWIZZLE || e->op == OP_VECTOR) {
        int part = 0;
        if (e->op == OP_SWIZZLE)
            index = (int)(e->index >> 2 * index & 3);
        else if (e->arity == 1)
            index = 0;
        else
            while (index >= e->arguments[part]->width)
                index -= e->arguments[part++]->width;
        e = e->arguments[part];
    }
    return (pick){e, index};
}

// The picks that start the list and come from one vector, as one expression.
static expr leading_run(const pick *picks, int count)
{
    expr vector = picks[0].vector;
    struct node draft = {.op = OP_SWIZZLE};
    bool in_order = true;
    while (vector->width > 1 && draft.width < count && picks[draft.width].vector == vector) {
        in_order = in_order && picks[draft.width].index == draft.width;
        draft.index |= (uint32_t)picks[draft.width].index << 2 * draft.width;
        draft.width++;
    }
    if (vector->width == 1 || (in_order && draft.width == vector->width))
        return vector;
    return graph_intern(vector->graph, &draft, &vector, 1);
}

// Joins and swizzles have one form, whatever nesting of them was asked for.
static expr from_picks(const pick *picks, int width)
{
    expr parts[4] = {picks[0].vector};
    int count = 0;
    bool repeated = true;
    for (int at = 0; at < width; at += parts[count++]->width) {
        parts[count] = leading_run(picks + at, width - at);
        repeated = repeated && parts[count] == parts[0] && parts[0]->width == 1;
    }
    if (count == 1)
        return parts[0];
    struct node draft = {.op = OP_VECTOR, .width = (uint8_t)width};
    bool lone = repeated && parts[0]->op != OP_CONSTANT;
    return graph_intern(parts[0]->graph, &draft, parts, lone ? 1 : count);
}

static expr fold_arrangement(const struct node *draft, const expr *arguments, int count)
{
    pick picks[4] = {{arguments[0], 0}};
    for (int k = 0, part = 0, index = 0; k < draft->width; k++) {
        if (draft->op == OP_SWIZZLE)
            index = (int)(draft->index >> 2 * k & 3);
        picks[k] = find_component(arguments[part], index);
        if (draft->op == OP_VECTOR && ++index == arguments[part]->width) {
            part = (part + 1) % count;
            index = 0;
        }
    }
    return from_picks(picks, draft->width);
}

expr fold(const struct node *draft, const expr *arguments, int count)
{
    if (count == 0)
        return NULL;
    bool known = true;
    for (int i = 0; i < count; i++)
        known = known && arguments[i]->rate == RATE_CONSTANT;
    if (OPS[draft->op].arity)
        return known ? fold_constants(draft, arguments, count)
                     : fold_each_component(draft, arguments, count);

    expr first = arguments[0], last = arguments[count - 1];
    switch (draft->op) {
    case OP_VECTOR:
    case OP_SWIZZLE: return fold_arrangement(draft, arguments, count);
    case OP_DOT:
        if (is_constant(first, 0) || is_constant(last, 0))
            return constant(first->graph, 0);
        if (first->width == 1)
            return apply2(OP_MUL, first, last);
        return known ? fold_constant_dot(first, last, false) : NULL;
    case OP_LENGTH:
        if (first->width == 1)
            return apply1(OP_ABS, first);
        return known ? fold_constant_dot(first, first, true) : NULL;
    case OP_CALL: {
        const function *callee = draft->target;
        bool pure = !(callee->body->holds & (HOLDS_DATA | HOLDS_LOOP));
        return known && pure ? function_body_on(callee, arguments) : NULL;
    }
    default: return NULL;
    }
}
