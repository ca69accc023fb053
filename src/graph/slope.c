#include "graph/slope.h"

#include "graph/formula.h"
#include "graph/gather.h"
#include "graph/rewrite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    bool in_function; // it has one direction, in `dx`
    expr_map values, dx, dy;
} slope_pass;

static sloped differentiate(slope_pass *pass, expr e);

static expr zero_like(expr e)
{
    return e->graph->zeros[e->width];
}

static sloped level(expr e)
{
    return (sloped){e, zero_like(e), zero_like(e)};
}

static void remember(slope_pass *pass, expr e, sloped result)
{
    expr_map_set(&pass->values, e, result.value);
    expr_map_set(&pass->dx, e, result.dx);
    expr_map_set(&pass->dy, e, result.dy);
}

static sloped finish_pass(slope_pass *pass, expr e)
{
    sloped result = differentiate(pass, e);
    expr_map_free(&pass->values);
    expr_map_free(&pass->dx);
    expr_map_free(&pass->dy);
    return result;
}

// The three joined, in the graph's memory; NULL if `word` is.
static const char *worded(graph *g, const char *before, const char *word, const char *after)
{
    size_t size = word ? strlen(before) + strlen(word) + strlen(after) + 1 : 0;
    char *text = size ? graph_alloc(g, size) : NULL;
    if (text)
        snprintf(text, size, "%s%s%s", before, word, after);
    return text;
}

// "edge" becomes "edge_dx" or "edge_dy", or with no axis "d_edge".
static const char *slope_name(expr e, const char *axis)
{
    return worded(e->graph, axis ? "" : "d_", e->name, axis ? axis : "");
}

function *slope_function(function *callee, int moving)
{
    graph *g = callee->body->graph;
    function *known = function_find(g, callee, moving, NULL);
    if (known)
        return known;

    formal formals[MOST_ARGUMENTS] = {{0}};
    for (int i = 0, next = callee->arity; i < callee->arity; i++) {
        expr argument = callee->arguments[i];
        formals[i] = (formal){argument->name, argument->width};
        if (moving >> i & 1)
            formals[next++] = (formal){slope_name(argument, NULL), argument->width};
    }
    char name[128];
    snprintf(name, sizeof name, "%s_slope", callee->name);
    function header = {.name = name,
                       .summary = worded(g, "How ", callee->name, " changes over a small step."),
                       .key = callee,
                       .is_slope = true,
                       .variant = moving};
    function *slope = function_start(g, &header, formals);
    if (!slope)
        return NULL;

    slope_pass pass = {.in_function = true};
    for (int i = 0, next = callee->arity; i < callee->arity; i++) {
        sloped seed = level(slope->arguments[i]);
        seed.dx = moving >> i & 1 ? slope->arguments[next++] : seed.dx;
        remember(&pass, seed.value, seed);
    }
    return function_finish(slope,
                           finish_pass(&pass, function_body_on(callee, slope->arguments)).dx);
}

// A function that is linear in its first argument, as a rotation is, is its own slope.
static bool is_own_slope(const function *callee, const function *slope)
{
    expr arguments[MOST_ARGUMENTS];
    memcpy(arguments, slope->arguments, sizeof arguments);
    arguments[0] = slope->arguments[callee->arity];
    return slope->variant == 1 && function_body_on(callee, arguments) == slope->body;
}

static expr slope_of_call(expr e, const expr *values, const expr *slopes)
{
    function *callee = e->target;
    expr arguments[MOST_ARGUMENTS];
    int moving = 0;
    for (int i = 0, next = e->arity; i < e->arity; i++) {
        arguments[i] = values[i];
        if (!is_constant(slopes[i], 0)) {
            moving |= 1 << i;
            arguments[next++] = slopes[i];
        }
    }
    function *slope = slope_function(callee, moving);
    if (!slope || is_constant(slope->body, 0))
        return zero_like(e);
    if (!is_own_slope(callee, slope))
        return call_function(slope, arguments);
    arguments[0] = slopes[0];
    return call_function(callee, arguments);
}

static expr slope_of_smoothstep(const expr *in, const expr *d)
{
    expr span = sub(in[1], in[0]);
    expr t = saturate(divide(sub(in[2], in[0]), span));
    return divide(mul(mul(mul(t, 6), sub(1, t)), sub(d[2], mix(d[0], d[1], t))), span);
}

// Within a step of its centre, an angle's true slope is so steep that any edge would seem near, and
// leave a speck there. A step counts as a radian at most.
static expr slope_of_angle(const expr *in, const expr *d)
{
    expr radius_squared = add(square(in[0]), square(in[1]));
    expr step_squared = add(square(d[0]), square(d[1]));
    return divide(sub(mul(in[1], d[0]), mul(in[0], d[1])),
                  maximum(maximum(radius_squared, TINY), step_squared));
}

static expr slope_of_sample(expr e, const expr *in, expr d_uv)
{
    expr arguments[3] = {add(in[0], d_uv), in[1], in[2]};
    return sub(graph_make(e->graph, e, arguments, e->arity), graph_remake(e, in));
}

// The chain rule: `e` is the node, `value` its result, `in` its arguments and `d` their slopes.
// At a crease the slope is one side's and never zero, since a thin line has all its ink there.
static expr chain(expr e, expr value, const expr *in, const expr *d)
{
    expr a = in[0], b = in[1];
    switch (e->op) {
    case OP_NEG:
    case OP_ADD:
    case OP_SUB:
    case OP_VECTOR:
    case OP_SWIZZLE: return graph_make(e->graph, e, d, e->arity);
    case OP_ABS: return choose(less(a, 0), neg(d[0]), d[0]);
    case OP_FRACT: return d[0];
    case OP_SATURATE: return mul(d[0], equal(value, a));
    case OP_SQRT: return divide(mul(d[0], 0.5), maximum(value, TINY));
    case OP_SIN: return mul(d[0], cosine(a));
    case OP_COS: return neg(mul(d[0], sine(a)));
    case OP_TAN: return mul(d[0], add(1, square(value)));
    case OP_ASIN: return divide(d[0], root(maximum(sub(1, square(a)), TINY)));
    case OP_ACOS: return neg(divide(d[0], root(maximum(sub(1, square(a)), TINY))));
    case OP_ATAN: return divide(d[0], add(1, square(a)));
    case OP_EXP: return mul(d[0], value);
    case OP_LOG: return divide(d[0], a);
    case OP_MUL: return a == b ? mul(mul(a, 2), d[0]) : add(mul(d[0], b), mul(a, d[1]));
    case OP_DIV: return divide(sub(d[0], mul(value, d[1])), b);
    case OP_MOD: return sub(d[0], mul(d[1], floor_of(divide(a, b))));
    case OP_MIN: return choose(less(a, b), d[0], d[1]);
    case OP_MAX: return choose(less(b, a), d[0], d[1]);
    case OP_POW: return mul(value, add(divide(mul(b, d[0]), a), mul(d[1], apply1(OP_LOG, a))));
    case OP_ATAN2: return slope_of_angle(in, d);
    case OP_CLAMP: return choose(less(in[2], a), d[2], choose(less(a, b), d[1], d[0]));
    case OP_MIX: return add(mix(d[0], d[1], in[2]), mul(sub(b, a), d[2]));
    case OP_SMOOTHSTEP: return slope_of_smoothstep(in, d);
    case OP_CHOOSE: return choose(a, d[1], d[2]);
    case OP_DOT: return a == b ? mul(dot(a, d[0]), 2) : add(dot(d[0], b), dot(a, d[1]));
    case OP_LENGTH:
        return choose(value, divide(dot(a, d[0]), maximum(value, TINY)),
                      add(x_of(d[0]), y_of(d[0])));
    case OP_CALL: return slope_of_call(e, in, d);
    case OP_SAMPLE: return slope_of_sample(e, in, d[0]);
    default: return zero_like(e);
    }
}

static expr slope_along(expr e, expr value, const expr *in, const expr *d, const char *axis)
{
    bool moves = false;
    for (int i = 0; i < e->arity; i++)
        moves = moves || !is_constant(d[i], 0);
    if (!moves)
        return zero_like(e);
    expr slope = spread(chain(e, value, in, d), e->width);
    return slope->name || !value->name ? slope : named(slope, slope_name(value, axis));
}

static expr same_loop(expr loop, expr body)
{
    struct node draft = {.op = loop->op, .width = body->width, .index = loop->index};
    return graph_make(loop->graph, &draft, (expr[]){loop->arguments[0], loop->arguments[1], body},
                      3);
}

// The loop's body carries its slopes as more components, so the winning row gives its own.
static sloped differentiate_least(expr loop, sloped body)
{
    expr values[4] = {0}, dx[4] = {0}, dy[4] = {0};
    for (int i = 0; i < loop->width; i++) {
        expr part_dx = component(body.dx, i), part_dy = component(body.dy, i);
        if (i > 0 && is_constant(part_dx, 0) && is_constant(part_dy, 0)) {
            values[i] = values[i] ? values[i] : component(loop, i);
            dx[i] = dy[i] = part_dx;
            continue;
        }
        // The fourth component is spare, and saves a loop for the second component.
        int passenger = i > 0 ? i : 1;
        expr carried = join3(x_of(body.value), part_dx, part_dy);
        if (passenger < loop->width)
            carried = join2(carried, component(body.value, passenger));
        expr winner = named(same_loop(loop, carried), loop->name);
        values[0] = i > 0 ? values[0] : x_of(winner);
        values[passenger] = passenger < loop->width ? w_of(winner) : NULL;
        dx[i] = y_of(winner);
        dy[i] = z_of(winner);
    }
    int width = loop->width;
    return (sloped){join(width, values, width), join(width, dx, width), join(width, dy, width)};
}

// A loop that gives the winning row's number needs no slopes inside it: they are taken afterwards,
// on that row alone.
static sloped differentiate_search(expr loop, expr counter, sloped body)
{
    expr winner = named(component(loop, loop->width - 1), "winner"), slopes[2][4];
    for (int axis = 0; axis < 2; axis++) {
        expr all = substitute(axis ? body.dy : body.dx, &counter, &winner, 1);
        for (int k = 0; k < loop->width; k++)
            slopes[axis][k] = choose(loop->arguments[1], component(all, k), 0);
    }
    int width = loop->width;
    return (sloped){loop, join(width, slopes[0], width), join(width, slopes[1], width)};
}

static sloped differentiate_loop(slope_pass *pass, expr loop)
{
    if (loop->op == OP_LOOP_OVER || loop->op == OP_LOOP_FOLD)
        return level(loop);
    sloped body = differentiate(pass, loop->arguments[2]);
    if (is_constant(body.dx, 0) && is_constant(body.dy, 0))
        return level(loop);
    if (loop->op == OP_LOOP_SUM)
        return (sloped){loop, same_loop(loop, body.dx), same_loop(loop, body.dy)};
    expr last = component(body.value, loop->width - 1);
    bool searches = last->op == OP_ROW_NUMBER && last->index == loop->index;
    return searches ? differentiate_search(loop, last, body) : differentiate_least(loop, body);
}

// A number and its slopes share one branch.
static sloped differentiate_branch(slope_pass *pass, expr e)
{
    expr test = e->arguments[0];
    sloped a = differentiate(pass, e->arguments[1]), b = differentiate(pass, e->arguments[2]);
    if (e->width > 1)
        return (sloped){where(test, a.value, b.value), where(test, a.dx, b.dx),
                        where(test, a.dy, b.dy)};
    expr all = where(test, join3(a.value, a.dx, a.dy), join3(b.value, b.dx, b.dy));
    return (sloped){x_of(named(all, e->name)), y_of(all), z_of(all)};
}

// A number, its two slopes, and then the value's second component if it has one.
static expr with_slopes(sloped e)
{
    expr first = join3(x_of(e.value), x_of(e.dx), x_of(e.dy));
    return e.value->width > 1 ? join2(first, y_of(e.value)) : first;
}

static sloped apart_from_slopes(expr all)
{
    if (all->width == 3)
        return (sloped){x_of(all), y_of(all), z_of(all)};
    return (sloped){swizzle(all, "xw"), join2(y_of(all), 0), join2(z_of(all), 0)};
}

function *sloped_step(function *step)
{
    graph *g = step->body->graph;
    function *sloped_one = function_find(g, step, 0, step);
    if (sloped_one)
        return sloped_one;
    int width = step->body->width + 2;
    formal formals[MOST_ARGUMENTS] = {{0}};
    for (int i = 0; i < step->arity; i++)
        formals[i] = (formal){step->arguments[i]->name, i < 2 ? width : 1};
    function header = {.name = worded(g, "", step->name, "_sloped"),
                       .summary = worded(g, "As ", step->name, ", with the slopes in y and z."),
                       .key = step,
                       .context = step};
    sloped_one = g->failed ? NULL : function_start(g, &header, formals);
    if (!sloped_one)
        return NULL;
    slope_pass pass = {0};
    for (int i = 0; i < step->arity; i++) {
        expr argument = sloped_one->arguments[i];
        remember(&pass, step->arguments[i], i < 2 ? apart_from_slopes(argument) : level(argument));
    }
    return function_finish(sloped_one, with_slopes(finish_pass(&pass, step->body)));
}

// Only the first component has a slope, as befits a distance and its thickness.
static sloped differentiate_gather(slope_pass *pass, expr e)
{
    function *step = e->width <= 2 ? sloped_step(e->target) : NULL;
    part_list parts = step ? list_parts(e) : (part_list){0};
    expr arguments[GATHER_ARITY];
    for (int i = 0; i < parts.count; i++) {
        memcpy(arguments, parts.items[i]->arguments, PART_ARITY * sizeof(expr));
        arguments[PART_VALUE] = with_slopes(differentiate(pass, arguments[PART_VALUE]));
        parts.items[i] = make_part(arguments);
    }
    sloped result = level(e);
    if (parts.count > 0) {
        memcpy(arguments, e->arguments, sizeof arguments);
        arguments[GATHER_START] = with_slopes(level(arguments[GATHER_START]));
        arguments[GATHER_PARTS] = join_parts(parts.items, parts.count);
        result = apart_from_slopes(named(make_gather(step, arguments), e->name));
    }
    free(parts.items);
    return result;
}

static sloped differentiate_input(expr e)
{
    graph *g = e->graph;
    input which = e->index;
    if (which == INPUT_POINT || which == INPUT_POSITION || which == INPUT_NORMAL ||
        which == INPUT_WORLD || which == INPUT_MAP_UV)
        return (sloped){e, input_value(g, which + 1), input_value(g, which + 2)};
    return level(e);
}

static sloped differentiate_operation(slope_pass *pass, expr e)
{
    expr in[MOST_ARGUMENTS] = {0}, dx[MOST_ARGUMENTS] = {0}, dy[MOST_ARGUMENTS] = {0};
    for (int i = 0; i < e->arity; i++) {
        sloped argument = differentiate(pass, e->arguments[i]);
        in[i] = argument.value;
        dx[i] = argument.dx;
        dy[i] = argument.dy;
    }
    expr value = graph_remake(e, in);
    return (sloped){value, slope_along(e, value, in, dx, pass->in_function ? NULL : "_dx"),
                    slope_along(e, value, in, dy, "_dy")};
}

FORMULA(first_argument)
{
    return in[0];
}

static const function_def GIVEN_SLOPES = {
    "given_slopes", "", {{"value", 1}, {"dx", 1}, {"dy", 1}}, first_argument};

expr with_given_slopes(sloped value)
{
    return call(&GIVEN_SLOPES, value.value, value.dx, value.dy);
}

static bool must_inline(expr e)
{
    const function *callee = e->target;
    return e->op == OP_CALL && (callee->body->holds & HOLDS_LOOP || 2 * e->arity > MOST_ARGUMENTS);
}

static sloped differentiate(slope_pass *pass, expr e)
{
    if (e->rate <= RATE_STEPPED || e->graph->failed)
        return level(e);
    expr known = expr_map_get(&pass->values, e);
    if (known)
        return (sloped){known, expr_map_get(&pass->dx, e), expr_map_get(&pass->dy, e)};

    sloped result;
    if (e->op == OP_INPUT)
        result = differentiate_input(e);
    else if (e->arity == 0)
        result = level(e);
    else if (e->op >= OP_LOOP_MIN)
        result = differentiate_loop(pass, e);
    else if (e->op == OP_WHERE)
        result = differentiate_branch(pass, e);
    else if (e->op == OP_GATHER)
        result = differentiate_gather(pass, e);
    else if (e->op == OP_CALL && ((const function *)e->target)->key == &GIVEN_SLOPES)
        result = (sloped){e->arguments[0], e->arguments[1], e->arguments[2]};
    else if (must_inline(e))
        result = differentiate(pass, inline_call(e));
    else
        result = differentiate_operation(pass, e);
    remember(pass, e, result);
    return result;
}

sloped slope_on_screen(expr e)
{
    return finish_pass(&(slope_pass){0}, e);
}

static expr complete_sample(rewriter *pass, expr e)
{
    if (!(e->holds & HOLDS_BARE_SAMPLE))
        return e;
    if (e->op != OP_SAMPLE || e->arity != 1)
        return NULL;
    sloped uv = slope_on_screen(rewrite(pass, e->arguments[0]));
    return named(sample_sloped(e->target, uv.value, uv.dx, uv.dy, (int)e->index), e->name);
}

expr slope_samples(expr e)
{
    if (!(e->holds & HOLDS_BARE_SAMPLE))
        return e;
    rewriter pass = {.rule = complete_sample};
    expr result = rewrite(&pass, e);
    expr_map_free(&pass.done);
    return result;
}
