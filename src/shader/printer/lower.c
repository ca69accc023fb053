#include "shader/printer/lower.h"

#include "shader/printer/gathers.h"
#include "shader/printer/packing.h"

FORMULA(define_angle)
{
    return choose(equal(in[0], 0), choose(less(in[1], 0), PI, 0), angle_of(in[0], in[1]));
}

static const function_def ANGLE = {
    "atan2",
    "The angle of (x, y). GPUs differ at the origin, and where y is -0.",
    {{"y", 1}, {"x", 1}},
    define_angle};

FORMULA(define_mod)
{
    return sub(in[0], mul(in[1], floor_of(divide(in[0], in[1]))));
}

#define MOD(name, width)                                                                    \
    {                                                                                       \
        name, "Unlike fmod, takes the sign of y.", {{"x", width}, {"y", width}}, define_mod \
    }
static const function_def MODS[4] = {MOD("mod", 1), MOD("mod2", 2), MOD("mod3", 3), MOD("mod4", 4)};

static expr find_argument(rewriter *pass, expr e)
{
    if (e->op == OP_ARGUMENT)
        *(unsigned *)pass->context |= 1U << e->index;
    return NULL;
}

static unsigned arguments_used(expr e)
{
    unsigned used = 0;
    rewriter pass = {.rule = find_argument, .context = &used};
    rewrite(&pass, e);
    expr_map_free(&pass.done);
    return used ? used : 1;
}

// A lowered function keeps in `variant` a bit for each of the original's arguments that it takes.
function *lower_function(printer *p, function *original)
{
    expr known = expr_map_get(&p->lowered_functions, original->arguments[0]);
    if (known)
        return known->target;
    expr result = lower(p, original->body), kept[MOST_ARGUMENTS];
    function header = *original;
    header.variant = p->keeps_arguments ? (1 << original->arity) - 1 : (int)arguments_used(result);
    formal formals[MOST_ARGUMENTS] = {{0}};
    for (int i = 0, count = 0; i < original->arity; i++) {
        if (header.variant >> i & 1) {
            kept[count] = original->arguments[i];
            formals[count] = (formal){kept[count]->name, kept[count]->width};
            count++;
        }
    }
    function *lowered = function_start(p->graph, &header, formals);
    if (!lowered)
        return NULL;
    lowered->body = substitute(result, kept, lowered->arguments, lowered->arity);
    expr_map_set(&p->lowered_functions, original->arguments[0], lowered->arguments[0]);
    return lowered;
}

static expr lower_call(printer *p, expr e)
{
    function *original = e->target;
    if (original->body->inputs || original->body->arity == 0)
        return lower(p, inline_call(e));
    function *lowered = lower_function(p, original);
    if (!lowered)
        return e;
    expr arguments[MOST_ARGUMENTS];
    for (int i = 0, count = 0; i < e->arity; i++) {
        if (!(lowered->variant >> i & 1))
            continue;
        expr passed = arguments[count] = lower(p, e->arguments[i]);
        expr_map_set(&p->passed_as, passed->op == OP_NEG ? passed->arguments[0] : passed,
                     lowered->arguments[count++]);
    }
    return call_function(lowered, arguments);
}

static expr lower_angle(expr e)
{
    return e->op == OP_ATAN2 ? call(&ANGLE, e->arguments[0], e->arguments[1]) : e;
}

// Languages spell comparisons and choices of vectors in different ways, or not at all.
static expr by_components(expr e)
{
    expr parts[4] = {0};
    for (int k = 0; k < e->width; k++) {
        expr arguments[3];
        for (int i = 0; i < e->arity; i++)
            arguments[i] = component(e->arguments[i], k);
        struct node shape = {.op = e->op, .width = 1};
        parts[k] = lower_angle(graph_make(e->graph, &shape, arguments, e->arity));
    }
    return join(e->width, parts, e->width);
}

// Whether some component of two constant limits is out of order, as floats. WGSL refuses that.
static bool limits_cross(expr low, expr high, bool may_meet)
{
    double from[4], to[4];
    if (!constant_components(low, from) || !constant_components(high, to))
        return false;
    for (int k = 0; k < low->width || k < high->width; k++) {
        float least = (float)from[low->width > 1 ? k : 0],
              most = (float)to[high->width > 1 ? k : 0];
        if (least > most || (least == most && !may_meet))
            return true;
    }
    return false;
}

static expr lower_limits(expr e)
{
    const expr *in = e->arguments;
    if (e->op == OP_CLAMP)
        return limits_cross(in[1], in[2], true) ? minimum(maximum(in[0], in[1]), in[2]) : e;
    if (!limits_cross(in[0], in[1], false))
        return e;
    return smoothstep(0, 1, divide(sub(in[2], in[0]), sub(in[1], in[0])));
}

static expr lower_operation(printer *p, expr e)
{
    switch (e->op) {
    case OP_HOLD:
    case OP_CELL: return e->arguments[0];
    case OP_ATAN2:
    case OP_LESS:
    case OP_EQUAL: return by_components(e);
    case OP_CHOOSE: return e->arguments[0]->width > 1 ? by_components(e) : e;
    case OP_CLAMP:
    case OP_SMOOTHSTEP: return lower_limits(e);
    case OP_ROW: return packed_row(p, e);
    case OP_MOD:
        if (!p->language->lacks_mod)
            return e;
        return call(&MODS[e->width - 1], spread(e->arguments[0], e->width),
                    spread(e->arguments[1], e->width));
    default: return e;
    }
}

// (a + b).y as a.y + b.y, or NULL. That reads better; and NVIDIA's driver 580 miscompiles a box's
// top, ((low + high) * 0.5).y + ((high - low) * 0.5).y, when it is written the first way.
static expr picked_first(expr e)
{
    expr vector = e->op == OP_SWIZZLE && e->width == 1 ? e->arguments[0] : NULL;
    if (!vector || vector->name)
        return NULL;
    if (vector->op == OP_NEG)
        return neg(component(vector->arguments[0], (int)e->index));
    if (vector->op < OP_ADD || vector->op > OP_DIV || vector->rate > RATE_UNIFORM)
        return NULL;
    return apply2(vector->op, component(vector->arguments[0], (int)e->index),
                  component(vector->arguments[1], (int)e->index));
}

expr lower_node(rewriter *pass, expr e)
{
    expr simpler = picked_first(e);
    if (simpler)
        return named(rewrite(pass, simpler), e->name);
    printer *p = pass->context;
    if (e->op == OP_CALL)
        return named(lower_call(p, e), e->name);
    if (e->op == OP_GATHER)
        return lower_gather(p, e);
    expr rebuilt = rewrite_arguments(pass, e);
    return named(rebuilt->op == e->op ? lower_operation(p, rebuilt) : rebuilt, e->name);
}

expr lower(printer *p, expr e)
{
    return rewrite(&p->lowering, e);
}
