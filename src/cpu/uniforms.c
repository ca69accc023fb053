#include "cpu/uniforms.h"

#include <stdlib.h>

static uniform_step step_for(uniforms *all, expr e)
{
    uniform_step step = {.component = e->op == OP_SWIZZLE ? e->index : 0};
    step.source = e->op == OP_SWIZZLE ? e->arguments[0] : e;
    step.op = step.source->op;
    for (int i = 0; i < step.source->arity; i++)
        step.arguments[i] = uniform_slot(all, step.source->arguments[i]);
    return step;
}

int uniform_slot(uniforms *all, expr e)
{
    uint32_t known = expr_map_number(&all->slots, e);
    if (known || e->graph->failed)
        return known ? (int)known - 1 : 0;
    uniform_step step = step_for(all, e);
    step.slot = all->exact.count;
    double value = e->op == OP_CONSTANT ? e->value : 0;
    if (!array_push(&all->exact, value) || !array_push(&all->values, (float)value) ||
        (e->op != OP_CONSTANT && !array_push(&all->steps, step)))
        graph_fail_memory(e->graph);
    expr_map_set_number(&all->slots, e, (uint32_t)step.slot + 1);
    return step.slot;
}

static double row_component(const table *from, double row, int component)
{
    int last = from->rows.count - 1;
    if (last < 0)
        return 0;
    int index = row >= last ? last : row > 0 ? (int)row : 0;
    return from->rows.items[index].v[component];
}

static double evaluate(const uniform_step *step, const double *slots, uniform_inputs inputs)
{
    double a = slots[step->arguments[0]], b = slots[step->arguments[1]];
    switch (step->op) {
    case OP_INPUT: return inputs[step->source->index][step->component];
    case OP_PARAMETER: return ((const parameter *)step->source->target)->value[step->component];
    case OP_IMAGE_SIZE: {
        const image_level *raw = &((const image *)step->source->target)->raw;
        return step->component ? raw->height : raw->width;
    }
    case OP_ROW: return row_component(step->source->target, a, step->component);
    default: return op_evaluate(step->op, a, b, slots[step->arguments[2]]);
    }
}

void uniforms_evaluate(uniforms *all, uniform_inputs inputs)
{
    for (int i = 0; i < all->steps.count; i++) {
        const uniform_step *step = &all->steps.items[i];
        double value = evaluate(step, all->exact.items, inputs);
        all->exact.items[step->slot] = value;
        all->values.items[step->slot] = (float)value;
    }
}

void uniforms_free(uniforms *all)
{
    free(all->steps.items);
    free(all->exact.items);
    free(all->values.items);
    expr_map_free(&all->slots);
}
