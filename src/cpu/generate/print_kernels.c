// A step of the build: prints each kernel as a C function over SIMD vectors.
#include "base/buffer.h"
#include "cpu/instruction.h"
#include "cpu/scalar.h"
#include "graph/formula.h"
#include "graph/slope.h"

#include <stdio.h>

#define NAME_OF(code, name, arity) [code] = #name,
static const char *const NAMES[OP_COUNT] = {LANE_OPERATIONS(NAME_OF)};

typedef struct {
    buffer once, each; // the statements before the loop, and in it
    expr_map printed;
    bool fuses;
} kernel_text;

typedef struct {
    char text[24];
} variable;

static variable print_value(kernel_text *code, expr e);

// A varying value is an array, for the few vectors that are worked on side by side.
static variable variable_of(expr e)
{
    variable name;
    snprintf(name.text, sizeof name.text, e->rate <= RATE_UNIFORM ? "v%u" : "v%u[way]", e->id);
    return name;
}

// Starts the statement that defines `e`.
static buffer *define(kernel_text *code, expr e)
{
    if (e->rate <= RATE_UNIFORM) {
        buffer_print(&code->once, "floats v%u = ", e->id);
        return &code->once;
    }
    buffer_print(&code->each, "floats v%u[WAYS]; EACH (way, WAYS) v%u[way] = ", e->id, e->id);
    return &code->each;
}

// Which argument of a sum is a product to fuse with it, or -1.
static int fused_side(const kernel_text *code, expr e)
{
    int side = code->fuses && (e->op == OP_ADD || e->op == OP_SUB) ? 1 : -1;
    while (side >= 0 && (e->arguments[side]->op != OP_MUL || e->arguments[side]->rate != e->rate))
        side--;
    return side;
}

static void print_fused(kernel_text *code, expr e, int side)
{
    variable a = print_value(code, e->arguments[side]->arguments[0]);
    variable b = print_value(code, e->arguments[side]->arguments[1]);
    variable c = print_value(code, e->arguments[!side]);
    bool subtracts = e->op == OP_SUB;
    buffer_print(define(code, e), "lanes_fuse(%s%s, %s, %s%s);\n", subtracts && side ? "-" : "",
                 a.text, b.text, subtracts && !side ? "-" : "", c.text);
}

static void print_operation(kernel_text *code, expr e)
{
    variable in[3];
    for (int i = 0; i < e->arity; i++)
        in[i] = print_value(code, e->arguments[i]);
    buffer *out = define(code, e);
    buffer_print(out, "lanes_%s(", NAMES[e->op]);
    for (int i = 0; i < e->arity; i++)
        buffer_print(out, "%s%s", i ? ", " : "", in[i].text);
    buffer_put(out, ");\n");
}

static variable print_value(kernel_text *code, expr e)
{
    if (is_plane(e)) {
        const expr *in = e->arguments;
        expr across = add(mul(x_of(in[0]), x_of(in[1])), in[2]);
        return print_value(code, add(across, mul(y_of(in[0]), y_of(in[1]))));
    }
    if (expr_map_number(&code->printed, e))
        return variable_of(e);
    expr_map_set_number(&code->printed, e, 1);
    if (e->op == OP_CONSTANT) {
        buffer_print(define(code, e), "splat(%aF);\n", (double)(float)e->value);
    } else if (e->op == OP_PARAMETER) {
        buffer_print(define(code, e), "splat(m->uniforms[~where[%u]]);\n", e->index);
    } else if (e->op == OP_SWIZZLE) {
        buffer_print(define(code, e), "point_of_block(m, at, %u)[i + way];\n", e->index);
    } else if (e->op == OP_ARGUMENT) {
        buffer_print(&code->once, "source in%u = read_from(m, where, %u);\n", e->index, e->index);
        buffer_print(define(code, e), "vector_of(in%u, at, i + way);\n", e->index);
    } else if (fused_side(code, e) >= 0) {
        print_fused(code, e, fused_side(code, e));
    } else {
        print_operation(code, e);
    }
    return variable_of(e);
}

// The body, on arguments whose components are leaves numbered as the instruction's inputs are.
static expr body_on_leaves(const kernel *self, const function *callee, int *inputs)
{
    expr arguments[MOST_ARGUMENTS] = {input_value(callee->body->graph, INPUT_POINT)};
    for (int i = self->form == FORM_PLACED; i < callee->arity; i++) {
        struct node leaf = {.op = i < self->varying ? OP_ARGUMENT : OP_PARAMETER, .width = 1};
        expr parts[4] = {0};
        int width = callee->arguments[i]->width;
        for (int k = 0; k < width; k++) {
            leaf.index = (uint32_t)(*inputs)++;
            parts[k] = graph_intern(callee->body->graph, &leaf, NULL, 0);
        }
        arguments[i] = join(width, parts, width);
    }
    return function_body_on(callee, arguments);
}

static bool print_kernel(FILE *file, graph *g, const kernel *self, int number)
{
    const catalog_entry *entry = self->entry;
    function *callee =
        function_of(g, entry->quick ? entry->quick : entry->def, self->variant, NULL);
    if (callee && self->form != FORM_PLAIN)
        callee = self->form == FORM_GRADIENT      ? gradient_function(callee)
                 : self->form == FORM_SLOPED_STEP ? sloped_step(callee)
                                                  : placed_function(callee);
    if (!callee)
        return false;
    int inputs = 0;
    kernel_list none = {0};
    rewriter pass = lowering(&none);
    expr body = rewrite(&pass, body_on_leaves(self, callee, &inputs));

    kernel_text code = {.fuses = self->form == FORM_PLACED || entry->kernel < KERNEL_DISTANCE};
    // A gradient's last component is a distance. What its slopes add to that is continuous.
    if (self->form == FORM_GRADIENT) {
        print_value(&code, z_of(body));
        code.fuses = true;
    }
    for (int k = 0; k < body->width; k++)
        print_value(&code, component(body, k));
    for (int k = 0; k < body->width; k++) {
        buffer_print(&code.once, "floats *out%d = write_to(m, where[%d]);\n", k, inputs + k);
        buffer_print(&code.each, "EACH (way, WAYS) (out%d + at)[i + way] = %s;\n", k,
                     print_value(&code, component(body, k)).text);
    }
    fprintf(file, "// %s\nROUTINE(kernel%d)\n{\n%s", callee->name, number, buffer_text(&code.once));
    fprintf(file,
            "EACH_BLOCK (m, at) for (ptrdiff_t i = 0; i < BLOCK_VECTORS; i += WAYS) {\n%s}\n}\n\n",
            buffer_text(&code.each));
    bool ok = !g->failed && !code.once.failed && !code.each.failed;
    buffer_free(&code.once);
    buffer_free(&code.each);
    expr_map_free(&code.printed);
    expr_map_free(&pass.done);
    return ok;
}

static bool print_kernels(FILE *file)
{
    kernel_list kernels;
    list_kernels(&kernels);
    graph g;
    bool ok = graph_init(&g);
    fputs("// Printed by cpu/generate/print_kernels.c.\n#include \"cpu/wide/machine.h\"\n#include "
          "\"cpu/wide/maths.h\"\n\n",
          file);
    for (int i = 0; ok && i < kernels.count; i++)
        ok = print_kernel(file, &g, &kernels.items[i], i);
    fputs("routine *const WIDE(KERNELS)[] = {\n", file);
    for (int i = 0; i < kernels.count; i++)
        fprintf(file, "kernel%d,\n", i);
    fputs("};\n", file);
    graph_free(&g);
    return ok && !ferror(file);
}

int main(int count, char **words)
{
    FILE *file = count == 2 ? fopen(words[1], "w") : NULL;
    bool ok = file && print_kernels(file);
    if (file && fclose(file) == 0 && ok)
        return 0;
    fputs("print_kernels: could not write the kernels\n", stderr);
    return 1;
}
