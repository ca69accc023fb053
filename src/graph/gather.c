#include "graph/gather.h"

expr make_part(const expr arguments[PART_ARITY])
{
    struct node draft = {.op = OP_PART, .width = 1};
    return graph_intern(arguments[0]->graph, &draft, arguments, PART_ARITY);
}

// A node has few arguments, so a long list is a shallow tree.
expr join_parts(const expr *parts, int count)
{
    if (count == 1)
        return parts[0];
    expr lists[MOST_ARGUMENTS];
    int length = (count + MOST_ARGUMENTS - 1) / MOST_ARGUMENTS, arity = 0;
    for (int first = 0; first < count; first += length)
        lists[arity++] = join_parts(parts + first, count - first < length ? count - first : length);
    return graph_intern(parts[0]->graph, &(struct node){.op = OP_PARTS, .width = 1}, lists, arity);
}

expr make_gather(function *step, const expr arguments[GATHER_ARITY])
{
    expr start = arguments[GATHER_START];
    struct node draft = {.op = OP_GATHER, .width = start->width, .target = step};
    return graph_intern(start->graph, &draft, arguments, GATHER_ARITY);
}

static void add_parts(part_list *list, expr parts)
{
    if (parts->op == OP_PART && !array_push(list, parts))
        graph_fail_memory(parts->graph);
    for (int i = 0; parts->op == OP_PARTS && i < parts->arity; i++)
        add_parts(list, parts->arguments[i]);
}

part_list list_parts(expr gather)
{
    part_list list = {0};
    add_parts(&list, gather->arguments[GATHER_PARTS]);
    return list;
}

expr gather_step(expr gather, expr total, expr part)
{
    return call_function(gather->target, (expr[]){total, part->arguments[PART_VALUE],
                                                  part->arguments[PART_SETTING]});
}
