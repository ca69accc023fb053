// Each number is followed through the graph as a function of the clock. Rounding or comparing a
// ramp turns it into steps. If a ramp meets any other operation, the picture changes always.
#include "host/pace.h"

#include "graph/rewrite.h"
#include "host/instants.h"
#include "vocabulary/clock.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    double slope, base;
} line;

// One number at time t. If it is `known`, it is slope * t + base + quantum * n, for a whole number
// n that changes only at the `jumps`. Otherwise it is anything that changes only there.
typedef struct {
    instants jumps;
    bool known;
    double slope, base, quantum;
    line count;    // if this has a slope, n is its floor
    bool clamped;  // for stretches of time it stays at a limit instead
    bool mirrored; // before the `pivot`, it is what it will be as long after
    double pivot;
} course;

typedef struct {
    course of[4];
} courses;

// Follows a draw list, or one call of a function.
typedef struct {
    input clock;
    const courses *arguments; // the function's, or NULL
    expr_map places;          // in `found`, plus one
    ARRAY(courses) found;
} tracer;

static const course ERRATIC = {.jumps = {INSTANTS_ALL}};

static course fixed(double value)
{
    return (course){.known = true, .base = value};
}

static bool is_fixed(course x)
{
    return x.known && x.slope == 0 && x.quantum == 0 && !x.clamped;
}

// All the instants at which it changes.
static instants changes(course x)
{
    return x.slope != 0 ? ERRATIC.jumps : x.jumps;
}

static course any_function(const course *in, int count)
{
    course out = {0};
    for (int i = 0; i < count; i++)
        out.jumps = instants_merge(out.jumps, changes(in[i]));
    return out;
}

static course scaled(course x, double factor)
{
    x.slope *= factor;
    x.base *= factor;
    x.quantum *= factor;
    return isfinite(factor) ? x : ERRATIC;
}

static course shifted(course x, double shift)
{
    x.base += shift;
    return x;
}

static course sum_of(course a, course b)
{
    if (is_fixed(a) || is_fixed(b))
        return is_fixed(a) ? shifted(b, a.base) : shifted(a, b.base);
    bool plain = a.known && b.known && !a.clamped && !b.clamped && !a.mirrored && !b.mirrored;
    if (!plain || (a.quantum != 0 && b.quantum != 0))
        return any_function((course[]){a, b}, 2);
    return (course){instants_merge(a.jumps, b.jumps), true, a.slope + b.slope, a.base + b.base,
                    a.quantum + b.quantum};
}

// The instants at which `path` is a whole multiple of `spacing`, and their mirror images in `x`.
static instants crossings(course x, line path, double spacing)
{
    double period = spacing / path.slope, offset = -path.base / path.slope;
    instants found = instants_every(period, offset);
    return x.mirrored ? instants_merge(found, instants_every(period, 2 * x.pivot - offset)) : found;
}

// The instants at which `x` jumps, or passes through a whole multiple of `spacing`.
static instants passes(course x, double spacing)
{
    if (x.slope == 0)
        return x.jumps;
    line path = {x.slope, x.base};
    instants found = instants_merge(x.jumps, crossings(x, path, spacing));
    return x.quantum == 0 ? found : instants_merge(found, crossings(x, path, x.quantum));
}

// The line whose floor is that of `x`, or none. Minutes come from whole seconds in this way.
static line line_under(course x)
{
    if (x.quantum == 0)
        return (line){x.slope, x.base};
    double steps = round(1 / x.quantum);
    if (x.slope != 0 || x.count.slope == 0 || steps < 1 || fabs(steps * x.quantum - 1) > 1e-12)
        return (line){0};
    return (line){x.count.slope / steps, (x.count.base + floor(x.base * steps + 1e-9)) / steps};
}

static course floored(course x)
{
    if (!x.known)
        return x;
    course out = x;
    out.count = line_under(x);
    out.jumps = x.slope == 0 && out.count.slope != 0 ? crossings(x, out.count, 1) : passes(x, 1);
    out.slope = out.base = 0;
    out.quantum = 1;
    return out;
}

// What is left of `x` without whole periods.
static course wrapped(course x, double period)
{
    if (x.slope == 0)
        return any_function(&x, 1);
    x.jumps = passes(x, period);
    // Whole numbers of the two lengths add up to whole numbers of their common measure.
    instants lengths = instants_merge(instants_every(period, 0), instants_every(x.quantum, 0));
    x.quantum = lengths.period;
    return x.quantum > 0 ? x : ERRATIC;
}

static course magnitude(course x)
{
    if (x.slope == 0 || x.quantum != 0 || x.mirrored)
        return any_function(&x, 1);
    x.mirrored = true;
    x.pivot = -x.base / x.slope;
    return scaled(x, x.slope < 0 ? -1 : 1);
}

// The lesser or greater of the two.
static course limited(course a, course b)
{
    bool first = a.slope != 0 || (b.slope == 0 && a.count.slope != 0);
    course x = first ? a : b, limit = first ? b : a;
    if (limit.slope != 0 || limit.jumps.kind != INSTANTS_NONE)
        return any_function((course[]){a, b}, 2);
    x.clamped = true;
    return x;
}

// Anything that follows only from the sign of `x`.
static course sign_test(course x)
{
    return (course){passes(x, 0)};
}

static course operate(op code, course *in, int count)
{
    switch (code) {
    case OP_HOLD:
    case OP_CELL: return in[0];
    case OP_NEG: return scaled(in[0], -1);
    case OP_ABS: return magnitude(in[0]);
    case OP_SIGN: return sign_test(in[0]);
    case OP_FLOOR: return floored(in[0]);
    case OP_CEIL: return scaled(floored(scaled(in[0], -1)), -1);
    case OP_FRACT: return wrapped(in[0], 1);
    case OP_SATURATE: return limited(in[0], fixed(0));
    case OP_MIN:
    case OP_MAX: return limited(in[0], in[1]);
    case OP_CLAMP: return limited(limited(in[0], in[1]), in[2]);
    case OP_ADD: return sum_of(in[0], in[1]);
    case OP_SUB: return sum_of(in[0], scaled(in[1], -1));
    case OP_LESS:
    case OP_STEP: return sign_test(sum_of(in[0], scaled(in[1], -1)));
    case OP_CHOOSE:
    case OP_WHERE: in[0] = sign_test(in[0]); break;
    case OP_MUL:
        if (is_fixed(in[0]))
            return scaled(in[1], in[0].base);
        return is_fixed(in[1]) ? scaled(in[0], in[1].base) : any_function(in, count);
    case OP_DIV: return is_fixed(in[1]) ? scaled(in[0], 1 / in[1].base) : any_function(in, count);
    case OP_MOD: return is_fixed(in[1]) ? wrapped(in[0], in[1].base) : any_function(in, count);
    default: break;
    }
    return any_function(in, count);
}

static courses on_each_component(expr e, const courses *arguments)
{
    bool spells_fract = e->op == OP_SUB && e->arguments[1]->op == OP_FLOOR &&
                        e->arguments[1]->arguments[0] == e->arguments[0];
    courses out = {0};
    for (int k = 0; k < e->width; k++) {
        course in[3] = {0};
        bool folds = true;
        for (int i = 0; i < e->arity; i++) {
            in[i] = arguments[i].of[e->arguments[i]->width > 1 ? k : 0];
            folds = folds && is_fixed(in[i]);
        }
        out.of[k] = folds ? fixed(op_evaluate(e->op, in[0].base, in[1].base, in[2].base))
                          : operate(spells_fract ? OP_FRACT : e->op, in, e->arity);
    }
    return out;
}

static courses rearranged(expr e, const courses *in)
{
    courses out = {0};
    for (int k = 0; k < e->width && e->op == OP_SWIZZLE; k++)
        out.of[k] = in->of[e->index >> 2 * k & 3];
    for (int k = 0, i = 0; k < e->width && e->op == OP_VECTOR; i = (i + 1) % e->arity)
        for (int index = 0; index < e->arguments[i]->width; index++)
            out.of[k++] = in[i].of[index];
    return out;
}

static courses on_whole_vectors(expr e, const courses *in)
{
    course all = {0};
    for (int i = 0; i < e->arity; i++)
        all.jumps = instants_merge(all.jumps, any_function(in[i].of, e->arguments[i]->width).jumps);
    return (courses){{all, all, all, all}};
}

static bool takes_ramp(expr e, const courses *in)
{
    for (int i = 0; i < e->arity; i++)
        for (int k = 0; k < e->arguments[i]->width; k++)
            if (in[i].of[k].slope != 0)
                return true;
    return false;
}

static courses trace(tracer *self, expr e);

static void tracer_free(tracer *self)
{
    expr_map_free(&self->places);
    free(self->found.items);
}

// Taking whole periods out of the time changes no picture, so here none are taken.
static courses trace_call(const tracer *self, expr e, const courses *in)
{
    const function *callee = e->target;
    if (callee->key == &TIME_DIGITS || callee->key == &WRAPPED_TIME ||
        callee->key == &WITHIN_PERIOD)
        return in[0];
    if (callee->key == &SKIPPED_TIME || callee->key == &WHOLE_PERIODS)
        return (courses){{fixed(0)}};
    if (!takes_ramp(e, in))
        return on_whole_vectors(e, in);
    tracer inner = {self->clock, in};
    courses out = trace(&inner, callee->body);
    tracer_free(&inner);
    return out;
}

static courses trace_leaf(const tracer *self, expr e)
{
    if (e->op == OP_ARGUMENT && self->arguments)
        return self->arguments[e->index];
    if (e->op == OP_INPUT && e->index == self->clock)
        return (courses){{{.known = true, .slope = 1}}};
    return e->op == OP_CONSTANT ? (courses){{fixed(e->value)}} : (courses){0};
}

// Those of a node that has been traced, or that needs no tracing.
static const courses *traced(const tracer *self, expr e)
{
    static const courses STILL;
    uint32_t place = expr_map_number(&self->places, e);
    return place ? &self->found.items[place - 1] : &STILL;
}

// Kept apart from the walk, so that its large arrays are not on the stack at every level.
__attribute__((noinline)) static void record(tracer *self, expr e)
{
    courses in[MOST_ARGUMENTS] = {0}, out;
    for (int i = 0; i < e->arity; i++)
        in[i] = *traced(self, e->arguments[i]);
    if (e->arity == 0)
        out = trace_leaf(self, e);
    else if (OPS[e->op].arity)
        out = on_each_component(e, in);
    else if (e->op == OP_VECTOR || e->op == OP_SWIZZLE)
        out = rearranged(e, in);
    else
        out = e->op == OP_CALL ? trace_call(self, e, in) : on_whole_vectors(e, in);
    if (array_push(&self->found, out))
        expr_map_set_number(&self->places, e, self->found.count);
    else
        graph_fail_memory(e->graph);
}

static void walk(tracer *self, expr e)
{
    bool matters = self->arguments || e->rate == RATE_CONSTANT || e->inputs >> self->clock & 1;
    if (!matters || e->graph->failed || expr_map_number(&self->places, e))
        return;
    for (int i = 0; i < e->arity; i++)
        walk(self, e->arguments[i]);
    record(self, e);
}

static courses trace(tracer *self, expr e)
{
    walk(self, e);
    return *traced(self, e);
}

static void add_changes(tracer *self, expr e, instants *all)
{
    if (e && all->kind != INSTANTS_ALL && e->inputs >> self->clock & 1) {
        courses found = trace(self, e);
        *all = instants_merge(*all, any_function(found.of, e->width).jumps);
    }
}

// Bounds and clearances only save work, so they change no picture.
static void add_draws(tracer *self, const draws *list, instants *all)
{
    for (int i = 0; i < list->count; i++) {
        add_changes(self, list->items[i].color, all);
        add_changes(self, list->items[i].coverage, all);
        add_changes(self, list->items[i].gate, all);
    }
}

pace pace_of(const draw_list *list, input clock)
{
    tracer self = {clock};
    instants all = {0};
    for (pass_kind i = 0; i < PASS_COUNT; i++)
        add_draws(&self, &list->passes[i], &all);
    for (material_channel i = 0; i < CHANNEL_COUNT; i++)
        add_changes(&self, list->material.channels[i], &all);
    tracer_free(&self);
    if (all.kind != INSTANTS_SPACED)
        return (pace){all.kind == INSTANTS_ALL ? PACE_ALWAYS : PACE_NEVER};
    // For a single change, any period will do. One as long as the wait for it adds few others.
    double period = all.period > 0 ? all.period : fmax(fabs(all.offset), 1);
    return (pace){PACE_STEPS, period, remainder(all.offset, period) + 0.0};
}
