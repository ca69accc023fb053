#include "surface/composite.h"

#include "graph/formula.h"
#include "graph/gather.h"
#include "surface/operands.h"
#include "vocabulary/colors.h"
#include "vocabulary/joins.h"

#include <stdlib.h>

// A backdrop, and the run of bounded layers that lie plainly over it.
typedef struct {
    expr backdrop;
    part_list run;
    expr fringe; // the widest of the run's bounds
} stack;

static expr gather_run(const place *at, const stack *pile)
{
    graph *g = &at->surface->graph;
    function *step = function_of(g, &LAY_OVER, 0, NULL);
    expr parts = join_parts(pile->run.items, pile->run.count);
    return step ? gather_at(at, step, g->zeros[4], parts, pile->fringe) : g->zeros[4];
}

// Of a long run, only the layers near the point are worked out.
static void lay_run(const place *at, stack *pile)
{
    enum { MANY_LAYERS = 8 };
    if (pile->run.count >= MANY_LAYERS)
        pile->backdrop = blend_colors(SUMI_BLEND_OVER, pile->backdrop, gather_run(at, pile));
    else
        for (int i = 0; i < pile->run.count; i++)
            pile->backdrop = blend_colors(SUMI_BLEND_OVER, pile->backdrop,
                                          pile->run.items[i]->arguments[PART_VALUE]);
    pile->run.count = 0;
}

static void add_layer(const place *at, stack *pile, const draw *item, expr color)
{
    graph *g = color->graph;
    bounds box = item->bounds;
    if (item->mode != SUMI_BLEND_OVER || !box.centre || is_volume(box)) {
        lay_run(at, pile);
        pile->backdrop = blend_colors(item->mode, pile->backdrop, color);
        return;
    }
    pile->fringe = pile->run.count ? maximum(pile->fringe, box.fringe) : box.fringe;
    expr part = make_part((expr[]){join2(box.centre, box.half), box.radius, color, g->zeros[1]});
    if (!array_push(&pile->run, part))
        graph_fail_memory(g);
}

// Composites the draws from *next on, up to the end or to the pop that closes them.
static expr composite(const place *at, const draws *list, int *next)
{
    graph *g = &at->surface->graph;
    stack pile = {g->zeros[4]};
    for (; *next < list->count && list->items[*next].kind != DRAW_POP; ++*next) {
        expr inner = NULL;
        if (list->items[*next].kind == DRAW_PUSH) {
            ++*next;
            inner = composite(at, list, next);
        }
        const draw *item = &list->items[*next];
        expr color = mul(inner ? mul(inner, item->color) : item->color, item->coverage);
        add_layer(at, &pile, item, item->gate ? where(item->gate, color, 0) : color);
        if (g->failed)
            break;
    }
    if (!g->failed)
        lay_run(at, &pile);
    free(pile.run.items);
    return pile.backdrop;
}

expr composite_draws(const place *at, const draws *list)
{
    return composite(at, list, &(int){0});
}
