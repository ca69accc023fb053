// One expression as text, with only the parentheses that it needs.
#include "shader/printer/body.h"
#include "shader/printer/sines.h"
#include "shader/templates.h"

#include <assert.h>
#include <math.h>

typedef enum { LOOSEST, COMPARISON, SUM, PRODUCT, PREFIX, TIGHTEST } binding_power;

static void put_operand(body *b, expr e, binding_power least);

bool is_comparison(expr e)
{
    return e->op == OP_LESS || e->op == OP_EQUAL;
}

// The number that a vector only repeats, or else the expression itself.
static expr unspread(expr e)
{
    if (e->op != OP_VECTOR)
        return e;
    expr first = e->arguments[0];
    return e->arity == 1 || (first->op == OP_CONSTANT && is_constant(e, first->value)) ? first : e;
}

static binding_power power_of(const body *b, expr e)
{
    switch (e->op) {
    case OP_CHOOSE: return b->printer->language->select ? TIGHTEST : LOOSEST;
    case OP_ADD:
    case OP_SUB: return SUM;
    case OP_MUL:
    case OP_DIV: return PRODUCT;
    case OP_NEG: return PREFIX;
    case OP_CONSTANT: return e->value < 0 ? PREFIX : TIGHTEST;
    default: return unspread(e) != e && b->printer->language->casts_to_spread ? PREFIX : TIGHTEST;
    }
}

static void put_spread(body *b, expr e, int width)
{
    const dialect *language = b->printer->language;
    if (e->width == width) {
        put_expression(b, e);
    } else if (language->casts_to_spread) {
        buffer_print(&b->line, "(%s)", language->types[width]);
        put_operand(b, e, TIGHTEST);
    } else {
        buffer_print(&b->line, "%s(", language->types[width]);
        put_expression(b, e);
        buffer_put(&b->line, ")");
    }
}

static void put_call(body *b, const char *name, expr e)
{
    buffer_print(&b->line, "%s(", name);
    for (int i = 0; i < e->arity; i++) {
        put_expression(b, e->arguments[i]);
        buffer_put(&b->line, i + 1 < e->arity ? ", " : "");
    }
    buffer_put(&b->line, ")");
}

// A bit for each argument that may be a number among vectors, if all of these are.
static unsigned may_be_numbers(const dialect *language, op code)
{
    if (language->spreads_arguments && code != OP_MIX)
        return 0;
    switch (code) {
    case OP_STEP: return 1;
    case OP_MOD:
    case OP_MIN:
    case OP_MAX: return 2;
    case OP_SMOOTHSTEP: return 1 | 2;
    case OP_MIX: return 4;
    case OP_CLAMP: return 2 | 4;
    default: return 0;
    }
}

static void put_builtin(body *b, expr e)
{
    const function *own = own_sine(b->printer, e);
    if (own) {
        put_call(b, function_name(b->printer, own).text, e);
        return;
    }
    const char *name = b->printer->language->functions[e->op];
    bool as_clamp = e->op == OP_SATURATE && !name;
    buffer_print(&b->line, "%s(", as_clamp ? "clamp" : name ? name : OPS[e->op].name);
    unsigned numbers = may_be_numbers(b->printer->language, e->op);
    for (int i = 0; i < e->arity; i++)
        numbers = numbers >> i & 1 && unspread(e->arguments[i])->width > 1 ? 0 : numbers;
    for (int i = 0; i < e->arity; i++) {
        buffer_put(&b->line, i ? ", " : "");
        if (numbers >> i & 1)
            put_expression(b, unspread(e->arguments[i]));
        else
            put_spread(b, e->arguments[i], OPS[e->op].arity ? e->width : e->arguments[i]->width);
    }
    buffer_put(&b->line, as_clamp ? ", 0.0, 1.0)" : ")");
}

static void put_arithmetic(body *b, expr e)
{
    expr left = e->arguments[0], right = e->arguments[1];
    if (unspread(left)->width == e->width && !body_variable(b, right))
        right = unspread(right);
    else if (right->width == e->width && !body_variable(b, left))
        left = unspread(left);
    op code = e->op;
    binding_power power = power_of(b, e);
    if (power == SUM && right->op == OP_CONSTANT && right->value < 0) {
        code = code == OP_ADD ? OP_SUB : OP_ADD;
        right = neg(right);
    }
    put_operand(b, left, power);
    buffer_print(&b->line, " %s ", OPS[code].name);
    put_operand(b, right, power + 1);
}

static void put_selection(body *b, expr e)
{
    buffer_print(&b->line, "%s(", b->printer->language->select);
    for (int i = 2; i >= 1; i--) {
        put_spread(b, e->arguments[i], e->width);
        buffer_put(&b->line, ", ");
    }
    put_condition(b, e->arguments[0]);
    buffer_put(&b->line, ")");
}

static void put_choice(body *b, expr e)
{
    if (b->printer->language->select) {
        put_selection(b, e);
        return;
    }
    put_condition(b, e->arguments[0]);
    for (int i = 1; i <= 2; i++) {
        buffer_put(&b->line, i == 1 ? " ? " : " : ");
        if (e->arguments[i]->width == e->width)
            put_operand(b, e->arguments[i], SUM);
        else
            put_spread(b, e->arguments[i], e->width);
    }
}

static bool is_color(const body *b, expr e)
{
    const char *name = body_variable(b, e);
    return e->op == OP_SAMPLE || (e->op == OP_PARAMETER && e->width == 4) ||
           (name && e->width > 2 &&
            has_word("color straight paint below above emission texel", name));
}

static void put_swizzle(body *b, expr e)
{
    const char *letters = is_color(b, e->arguments[0]) ? "rgba" : "xyzw";
    put_operand(b, e->arguments[0], TIGHTEST);
    buffer_put(&b->line, ".");
    for (int i = 0; i < e->width; i++)
        buffer_add(&b->line, &letters[e->index >> 2 * i & 3], 1);
}

// The least number of which fourteen decimal places hold six digits.
static const double LEAST_LITERAL = 1e-9;

// A smaller one becomes a product. It would round to nothing, and may keep a divisor from zero.
static void put_without_underflow(body *b, double value)
{
    int factors = 0;
    for (; (float)value != 0 && fabs(value) < LEAST_LITERAL; factors++)
        value *= 1e8;
    buffer_put(&b->line, factors ? "(" : "");
    put_float(&b->line, value);
    for (int i = 0; i < factors; i++)
        buffer_put(&b->line, " * 1e-08");
    buffer_put(&b->line, factors ? ")" : "");
}

// Six digits hold a number below 1 to within a millionth, which does for a colour or a length. A
// larger number, or a short binary fraction that takes whole numbers apart, becomes a sum or a
// quotient.
static void put_rounded_constant(body *b, double value)
{
    int exponent;
    double fraction = frexp(value, &exponent);
    bool must_be_exact = fabs(value) >= 1
                             ? fabs(value) < 1e9
                             : fabs(value) > LEAST_LITERAL && fmod(fraction * 4096, 1) == 0;
    double unit = must_be_exact ? pow(10, floor(log10(fabs(value))) - 5) : 1;
    float kept = (float)(round(value / unit) * unit);
    if (!must_be_exact || kept == (float)value) {
        put_without_underflow(b, value);
        return;
    }
    bool reciprocal = fraction == 0.5 && value < 1 && value > 1e-6;
    double rest = (float)value - kept;
    buffer_put(&b->line, "(");
    put_float(&b->line, reciprocal ? 1 : kept);
    buffer_put(&b->line, reciprocal ? " / " : rest < 0 ? " - " : " + ");
    put_without_underflow(b, reciprocal ? 1 / value : fabs(rest));
    buffer_put(&b->line, ")");
}

static void put_parameter(body *b, expr e)
{
    const dialect *language = b->printer->language;
    const parameter *source = e->target;
    const char *read = source->kind->color ? language->color_uniform
                       : source->labels    ? language->choice_uniform
                                           : NULL;
    identifier name = identifier_join(uniform_block(b->printer), uniform_name(b->printer, e).text);
    put_template(&b->line, read ? read : "{{name}}", {"name", name.text});
    if (language->pads_uniforms && e->width > 1 && e->width < 4)
        buffer_print(&b->line, ".%.*s", e->width, "xyz");
}

static void put_operation(body *b, expr e)
{
    printer *p = b->printer;
    switch (e->op) {
    case OP_CONSTANT:
        if (p->language->rounds_literals)
            put_rounded_constant(b, e->value);
        else
            put_float(&b->line, e->value);
        break;
    case OP_PARAMETER: put_parameter(b, e); break;
    case OP_NEG:
        buffer_put(&b->line, "-");
        put_operand(b, e->arguments[0], TIGHTEST);
        break;
    case OP_ADD:
    case OP_SUB:
    case OP_MUL:
    case OP_DIV: put_arithmetic(b, e); break;
    case OP_CHOOSE: put_choice(b, e); break;
    case OP_SWIZZLE: put_swizzle(b, e); break;
    case OP_VECTOR:
        if (unspread(e) == e)
            put_call(b, p->language->types[e->width], e);
        else
            put_spread(b, unspread(e), e->width);
        break;
    case OP_CALL: put_call(b, function_name(p, e->target).text, e); break;
    case OP_IMAGE_SIZE:
    case OP_ROW:
    case OP_TEXEL:
    case OP_SAMPLE: put_call(b, reader_name(p, e).text, e); break;
    default:
        assert(OPS[e->op].name);
        put_builtin(b, e);
        break;
    }
}

static void put_operand(body *b, expr e, binding_power least)
{
    const char *name = body_variable(b, e);
    if (e->graph->failed)
        return;
    if (is_comparison(e)) {
        buffer_print(&b->line, "%s(", b->printer->language->types[1]);
        put_condition(b, e);
        buffer_put(&b->line, ")");
    } else if (name) {
        buffer_put(&b->line, name);
    } else {
        bool enclosed = power_of(b, e) < least;
        buffer_put(&b->line, enclosed ? "(" : "");
        put_operation(b, e);
        buffer_put(&b->line, enclosed ? ")" : "");
    }
}

void put_expression(body *b, expr e)
{
    put_operand(b, e, LOOSEST);
}

void put_condition(body *b, expr e)
{
    const char *name = body_variable(b, e);
    if (!is_comparison(e)) {
        put_operand(b, e, SUM);
        buffer_put(&b->line, " > 0.0");
    } else if (name) {
        buffer_put(&b->line, name);
    } else {
        bool turned = e->arguments[0]->op == OP_CONSTANT; // "x > 0.5" is how people write it
        put_operand(b, e->arguments[turned], SUM);
        buffer_print(&b->line, " %s ", turned && e->op == OP_LESS ? ">" : OPS[e->op].name);
        put_operand(b, e->arguments[!turned], SUM);
    }
}
