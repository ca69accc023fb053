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
} listing;

static void print_value(listing *code, expr e);

static bool is_product_for(expr sum, expr term)
{
    return term->op == OP_MUL && term->rate == sum->rate;
}

static void print_fused(listing *code, buffer *out, expr e, int side)
{
    expr product = e->arguments[side], other = e->arguments[!side];
    print_value(code, product->arguments[0]);
    print_value(code, product->arguments[1]);
    print_value(code, other);
    bool subtracts = e->op == OP_SUB;
    buffer_print(out, "floats v%u = lanes_fuse(%sv%u, v%u, %sv%u);\n", e->id,
                 subtracts && side ? "-" : "", product->arguments[0]->id, product->arguments[1]->id,
                 subtracts && !side ? "-" : "", other->id);
}

static void print_operation(listing *code, buffer *out, expr e)
{
    if (is_plane(e)) {
        const expr *in = e->arguments;
        expr across = add(mul(x_of(in[0]), x_of(in[1])), in[2]);
        expr sum = add(mul(y_of(in[0]), y_of(in[1])), across);
        print_value(code, sum);
        buffer_print(out, "floats v%u = v%u;\n", e->id, sum->id);
        return;
    }
    for (int side = 1; side >= 0 && code->fuses && (e->op == OP_ADD || e->op == OP_SUB); side--)
        if (is_product_for(e, e->arguments[side])) {
            print_fused(code, out, e, side);
            return;
        }
    for (int i = 0; i < e->arity; i++)
        print_value(code, e->arguments[i]);
    buffer_print(out, "floats v%u = lanes_%s(", e->id, NAMES[e->op]);
    for (int i = 0; i < e->arity; i++)
        buffer_print(out, "%sv%u", i ? ", " : "", e->arguments[i]->id);
    buffer_put(out, ");\n");
}

static void print_value(listing *code, expr e)
{
    if (expr_map_number(&code->printed, e))
        return;
    expr_map_set_number(&code->printed, e, 1);
    buffer *out = e->rate <= RATE_UNIFORM ? &code->once : &code->each;
    if (e->op == OP_CONSTANT) {
        buffer_print(out, "floats v%u = splat(%aF);\n", e->id, (double)(float)e->value);
    } else if (e->op == OP_PARAMETER) {
        buffer_print(out, "floats v%u = splat(m->uniforms[~where[%u]]);\n", e->id, e->index);
    } else if (e->op == OP_SWIZZLE) {
        buffer_print(out, "floats v%u = point_of_cell(m, at, %u)[i];\n", e->id, e->index);
    } else if (e->op == OP_ARGUMENT) {
        buffer_print(&code->once, "source in%u = read_from(m, where, %u);\n", e->index, e->index);
        buffer_print(out, "floats v%u = VECTOR_OF(in%u);\n", e->id, e->index);
    } else {
        print_operation(code, out, e);
    }
}

// The body, on arguments whose components are leaves numbered as the instruction's inputs are.
static expr body_on_leaves(const kernel *self, const function *callee, int *inputs)
{
    expr arguments[MOST_ARGUMENTS] = {input_value(callee->body->graph, INPUT_POINT)};
    for (int i = self->form == FORM_PLACED; i < callee->arity; i++) {
        struct node leaf = {.op = kernel_lets_vary(self, i, callee->arity) ? OP_ARGUMENT
                                                                           : OP_PARAMETER,
                            .width = 1};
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
        callee = self->form == FORM_SLOPE ? slope_function(callee, 1) : placed_function(callee);
    if (!callee)
        return false;
    int inputs = 0;
    kernel_list none = {0};
    rewriter pass = lowering(&none);
    expr body = rewrite(&pass, body_on_leaves(self, callee, &inputs));

    listing code = {.fuses = self->form == FORM_PLACED || entry->kernel < KERNEL_DISTANCE};
    for (int k = 0; k < body->width; k++)
        print_value(&code, component(body, k));
    for (int k = 0; k < body->width; k++) {
        buffer_print(&code.once, "floats *out%d = write_to(m, where[%d]);\n", k, inputs + k);
        buffer_print(&code.each, "out%d[at + i] = v%u;\n", k, component(body, k)->id);
    }
    fprintf(file, "// %s\nROUTINE(kernel%d)\n{\n%sEACH_VECTOR(m) {\n%s}\n}\n\n", callee->name,
            number, buffer_text(&code.once), buffer_text(&code.each));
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
