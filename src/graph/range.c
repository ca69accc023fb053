#include "graph/range.h"

#include "graph/formula.h"

#include <math.h>
#include <stdlib.h>

static const interval ANYTHING = {-INFINITY, INFINITY}, UNIT = {0, 1};

static interval between(double a, double b)
{
    return isnan(a) || isnan(b) ? ANYTHING : (interval){fmin(a, b), fmax(a, b)};
}

static interval hull(interval a, interval b)
{
    return (interval){fmin(a.low, b.low), fmax(a.high, b.high)};
}

// For an operation that never falls as an argument rises.
static interval rising(op code, interval a, interval b, interval c)
{
    return between(op_evaluate(code, a.low, b.low, c.low),
                   op_evaluate(code, a.high, b.high, c.high));
}

static interval sum(interval a, interval b)
{
    return between(a.low + b.low, a.high + b.high);
}

static interval opposite(interval a)
{
    return (interval){-a.high, -a.low};
}

static interval scaled(interval a, double factor)
{
    return between(a.low && factor ? a.low * factor : 0, a.high && factor ? a.high * factor : 0);
}

static interval product(interval a, interval b)
{
    return hull(scaled(a, b.low), scaled(a, b.high));
}

static interval magnitude(interval a)
{
    return (interval){fmax(0, fmax(a.low, -a.high)), fmax(-a.low, a.high)};
}

static interval of_component(op code, interval a, interval b, interval c)
{
    switch (code) {
    case OP_NEG: return opposite(a);
    case OP_ABS: return magnitude(a);
    case OP_SQRT: return (interval){sqrt(fmax(a.low, 0)), sqrt(fmax(a.high, 0))};
    case OP_SIN:
    case OP_COS: return (interval){-1, 1};
    case OP_ASIN:
    case OP_ACOS:
    case OP_ATAN2: return (interval){-PI, PI};
    case OP_FRACT:
    case OP_LESS:
    case OP_EQUAL:
    case OP_STEP:
    case OP_SMOOTHSTEP: return UNIT;
    case OP_SUB: return sum(a, opposite(b));
    case OP_MUL: return product(a, b);
    case OP_DIV:
        return b.low > 0 || b.high < 0 ? product(a, between(1 / b.low, 1 / b.high)) : ANYTHING;
    case OP_MOD: return hull(b, (interval){0, 0});
    case OP_MIX:
        return c.low >= 0 && c.high <= 1 ? hull(a, b) : sum(a, product(sum(b, opposite(a)), c));
    case OP_CHOOSE:
    case OP_WHERE: return a.low > 0 ? b : a.high <= 0 ? c : hull(b, c);
    case OP_POW:
        a.low = fmax(a.low, 0);
        return hull(between(pow(a.low, b.low), pow(a.high, b.low)),
                    between(pow(a.low, b.high), pow(a.high, b.high)));
    case OP_TAN: return ANYTHING;
    default: return rising(code, a, b, c);
    }
}

static range all_of(interval each)
{
    return (range){{each, each, each, each}};
}

static range of_sample(const image *picture)
{
    const uint8_t *bytes = (const uint8_t *)picture->raw.texels;
    bool opaque = !picture->parameter && !picture->is_slot;
    for (size_t i = 0; opaque && i < (size_t)picture->raw.width * picture->raw.height; i++)
        opaque = bytes[4 * i + 3] == 255;
    return (range){{UNIT, UNIT, UNIT, {opaque, 1}}};
}

static range of_vector(range_finder *finder, expr e)
{
    range result = all_of(ANYTHING);
    for (int k = 0, part = 0; k < e->width; part = (part + 1) % e->arity) {
        range next = range_of(finder, e->arguments[part]);
        for (int i = 0; i < e->arguments[part]->width; i++)
            result.of[k++] = next.of[i];
    }
    return result;
}

static range of_dot(range a, range b, expr e)
{
    interval total = {0, 0};
    for (int k = 0; k < e->arguments[0]->width; k++)
        total = sum(total, e->op == OP_DOT ? product(a.of[k], b.of[k])
                                           : product(magnitude(a.of[k]), magnitude(a.of[k])));
    return all_of(e->op == OP_DOT ? total : of_component(OP_SQRT, total, total, total));
}

static range of_operation(range_finder *finder, expr e)
{
    range in[3] = {0}, result;
    for (int i = 0; i < e->arity; i++)
        in[i] = range_of(finder, e->arguments[i]);
    if (e->op == OP_DOT || e->op == OP_LENGTH)
        return of_dot(in[0], in[1], e);
    for (int k = 0; k < 4; k++) {
        int own = k < e->width ? k : 0;
        result.of[k] = e->op == OP_SWIZZLE
                           ? in[0].of[e->index >> 2 * own & 3]
                           : of_component(e->op, in[0].of[own], in[1].of[own], in[2].of[own]);
    }
    return result;
}

double parameter_stride(const parameter *source)
{
    double size = 0;
    for (int k = 0; k < source->kind->width; k++)
        size = fmax(size, fabs(source->value[k]));
    double travel = source->range.max - source->range.min;
    return travel > 0 && isfinite(travel) ? travel / 64 : fmax(size, 0.01) / 4;
}

static range of_present_parameter(const range_finder *finder, expr e)
{
    const parameter *source = e->target;
    double stray = finder->leeway * parameter_stride(source);
    range result;
    for (int k = 0; k < 4; k++) {
        double value = source->value[k < e->width ? k : 0];
        result.of[k] = between(value - stray, value + stray);
    }
    return result;
}

static range of_present_row(const range_finder *finder, expr e)
{
    range result = all_of(ANYTHING);
    const table *rows = e->target;
    double row = e->arguments[0]->op == OP_CONSTANT ? e->arguments[0]->value : -1;
    for (int k = 0; k < 4 && finder->leeway == 0 && row >= 0 && row < rows->rows.count; k++)
        result.of[k] = between(rows->rows.items[(int)row].v[k], rows->rows.items[(int)row].v[k]);
    return result;
}

static range of_usual_input(input which)
{
    switch (which) {
    case INPUT_TIME:
    case INPUT_NOW: return all_of(UNIT);
    case INPUT_ASPECT:
    case INPUT_SCALE: return all_of((interval){1, 2});
    case INPUT_PIXEL_SIZE:
    case INPUT_POINT_DX:
    case INPUT_POINT_DY: return all_of((interval){1.0 / 1024, 1.0 / 256});
    default: return all_of((interval){-1, 1});
    }
}

static range find_range(range_finder *finder, expr e)
{
    if (finder->as_now && (e->op == OP_PARAMETER || e->op == OP_ROW))
        return e->op == OP_ROW ? of_present_row(finder, e) : of_present_parameter(finder, e);
    if (finder->usual_inputs && e->op == OP_INPUT)
        return of_usual_input(e->index);
    bool wraps = e->op == OP_INPUT && e->index == INPUT_TIME && finder->loop > 0;
    if (wraps)
        return all_of((interval){0, finder->loop});
    if (e->op == OP_VECTOR)
        return of_vector(finder, e);
    if (e->op == OP_CALL)
        return range_of(finder, inline_call(e));
    if (e->op == OP_SAMPLE)
        return of_sample(e->target);
    return OPS[e->op].name || e->op == OP_SWIZZLE ? of_operation(finder, e) : all_of(ANYTHING);
}

range range_of(range_finder *finder, expr e)
{
    if (e->op == OP_CONSTANT)
        return all_of(between(e->value, e->value));
    if (e->graph->failed)
        return all_of(ANYTHING);
    uint32_t place = expr_map_number(&finder->places, e);
    if (place)
        return finder->found.items[place - 1];
    range result = find_range(finder, e);
    if (array_push(&finder->found, result))
        expr_map_set_number(&finder->places, e, (uint32_t)finder->found.count);
    else
        graph_fail_memory(e->graph);
    return result;
}

void range_finder_free(range_finder *finder)
{
    free(finder->found.items);
    expr_map_free(&finder->places);
}
