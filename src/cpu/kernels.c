#include "cpu/kernels.h"

#include "graph/formula.h"

#include <assert.h>

static void add_kernel(kernel_list *list, kernel next, kernel_form form)
{
    assert(list->count < MOST_KERNELS);
    next.form = form;
    list->items[list->count++] = next;
}

static void list_variant(kernel_list *list, const catalog_entry *entry, int variant)
{
    for (int i = 0; i < COUNT_OF(entry->varying) && entry->varying[i]; i++) {
        kernel next = {entry, variant, entry->varying[i]};
        add_kernel(list, next, FORM_PLAIN);
        if (entry->kernel == KERNEL_SHAPE)
            add_kernel(list, next, FORM_SLOPE);
        if ((entry->kernel == KERNEL_SHAPE || entry->kernel == KERNEL_PATTERN) && next.varying == 1)
            add_kernel(list, next, FORM_PLACED);
    }
}

void list_kernels(kernel_list *list)
{
    list->count = 0;
    for (const catalog_entry *entry = CATALOG; entry->def; entry++)
        for (int variant = entry->first_variant; variant <= entry->last_variant; variant++)
            list_variant(list, entry, variant);
}

bool kernel_lets_vary(const kernel *self, int argument, int arity)
{
    return argument < self->varying || (self->form == FORM_SLOPE && argument == arity - 1);
}

int find_kernel(const kernel_list *list, expr call_node)
{
    const function *callee = call_node->target;
    if (callee->is_slope && callee->variant != 1)
        return NO_KERNEL;
    kernel_form form = callee->is_slope ? FORM_SLOPE : is_placed(callee) ? FORM_PLACED : FORM_PLAIN;
    callee = form == FORM_PLAIN ? callee : callee->key;
    for (int number = 0; number < list->count; number++) {
        const kernel *next = &list->items[number];
        bool fits = next->entry->def == callee->key && next->variant == callee->variant &&
                    next->form == form;
        for (int i = 0; fits && i < call_node->arity; i++)
            fits = call_node->arguments[i]->rate <= RATE_UNIFORM ||
                   kernel_lets_vary(next, i, call_node->arity);
        if (fits)
            return number;
    }
    return NO_KERNEL;
}

enum { PLACED_VARIANT = -1 };

bool is_placed(const function *callee)
{
    return callee->variant == PLACED_VARIANT;
}

static expr linear_map(expr point, expr terms)
{
    return add(mul(y_of(point), y_of(terms)), add(mul(x_of(point), x_of(terms)), z_of(terms)));
}

function *placed_function(function *callee)
{
    graph *g = callee->body->graph;
    function *placed = function_find(g, callee, PLACED_VARIANT, NULL);
    if (placed)
        return placed;
    formal formals[MOST_ARGUMENTS] = {{"point", 2}, {"x", 3}, {"y", 3}, {"ramp", 4}};
    for (int i = 1; i < callee->arity; i++)
        formals[PLACED_REST + i - 1] =
            (formal){callee->arguments[i]->name, callee->arguments[i]->width};
    placed = function_start(
        g, &(function){.name = callee->name, .key = callee, .variant = PLACED_VARIANT}, formals);
    if (!placed)
        return NULL;

    const expr *in = placed->arguments;
    expr ramp = in[PLACED_RAMP], arguments[MOST_ARGUMENTS];
    arguments[0] = join2(linear_map(in[PLACED_POINT], in[PLACED_X]),
                         linear_map(in[PLACED_POINT], in[PLACED_Y]));
    for (int i = 1; i < callee->arity; i++)
        arguments[i] = in[PLACED_REST + i - 1];
    expr value = add(mul(call_function(callee, arguments), x_of(ramp)), y_of(ramp));
    return function_finish(placed, clamp(value, z_of(ramp), w_of(ramp)));
}
