#include "cpu/kernels.h"

#include <assert.h>

static void list_variant(kernel_list *list, const catalog_entry *entry, int variant)
{
    for (int i = 0; i < COUNT_OF(entry->varying) && entry->varying[i]; i++)
        for (int slope = 0; slope <= (entry->kernel == KERNEL_SHAPE); slope++) {
            assert(list->count < MOST_KERNELS);
            list->items[list->count++] = (kernel){entry->def, variant, entry->varying[i], slope,
                                                  entry->quick ? entry->quick : entry->def};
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
    return argument < self->varying || (self->slope && argument == arity - 1);
}

static bool can_run(const kernel *self, expr call_node)
{
    const function *callee = call_node->target;
    if (callee->is_slope != self->slope || (self->slope && callee->variant != 1))
        return false;
    callee = self->slope ? callee->key : callee;
    bool fits = callee->key == self->def && callee->variant == self->variant;
    for (int i = 0; fits && i < call_node->arity; i++)
        fits = call_node->arguments[i]->rate <= RATE_UNIFORM ||
               kernel_lets_vary(self, i, call_node->arity);
    return fits;
}

int find_kernel(const kernel_list *list, expr call_node)
{
    for (int i = 0; i < list->count; i++)
        if (can_run(&list->items[i], call_node))
            return i;
    return NO_KERNEL;
}
