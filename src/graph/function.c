#include "graph/function.h"

#include "graph/rewrite.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

function *function_find(graph *g, const void *key, int variant, const void *context)
{
    for (int i = g->functions.count - 1; i >= 0; i--) {
        function *known = g->functions.items[i];
        if (known->key == key && known->variant == variant && known->context == context)
            return known;
    }
    return NULL;
}

function *function_start(graph *g, const function *header, const formal *formals)
{
    function *started = graph_alloc(g, sizeof *started);
    char *name = graph_alloc(g, strlen(header->name) + 1);
    if (!started || !name)
        return NULL;
    *started = *header;
    started->name = memcpy(name, header->name, strlen(header->name) + 1);
    for (started->arity = 0; started->arity < MOST_ARGUMENTS; started->arity++) {
        formal next = formals[started->arity];
        if (!next.name)
            break;
        struct node draft = {
            .op = OP_ARGUMENT, .width = next.width, .index = started->arity, .target = started};
        started->arguments[started->arity] = named(graph_intern(g, &draft, NULL, 0), next.name);
    }
    return g->failed ? NULL : started;
}

function *function_finish(function *started, expr body)
{
    graph *g = body->graph;
    assert(!(body->holds & (HOLDS_PLACEHOLDER | HOLDS_BARE_SAMPLE)) && !body->loops);
    started->body = body;
    if (!g->failed && !array_push(&g->functions, started))
        graph_fail_memory(g);
    return g->failed ? NULL : started;
}

function *function_of(graph *g, const function_def *def, int variant, void *context)
{
    function *known = function_find(g, def, variant, context);
    if (known)
        return known;
    char name[96];
    snprintf(name, sizeof name, "%s%.0d", def->name, variant); // a precision of 0 leaves out a zero
    function header = {.name = name,
                       .summary = def->summary,
                       .key = def,
                       .variant = variant,
                       .context = context,
                       .period = def->period};
    function *started = function_start(g, &header, def->formals);
    if (!started)
        return NULL;
    return function_finish(started, def->define(started->arguments, variant, context));
}

expr call_function(function *callee, const expr *arguments)
{
    for (int i = 0; i < callee->arity; i++)
        assert(arguments[i]->width == callee->arguments[i]->width);
    struct node draft = {.op = OP_CALL, .width = callee->body->width, .target = callee};
    return graph_make(callee->body->graph, &draft, arguments, callee->arity);
}

expr call_variant(const function_def *def, int variant, void *context, const expr *arguments)
{
    function *callee = function_of(arguments[0]->graph, def, variant, context);
    // After a failure only the width of the result matters, and the definition knows it.
    return callee ? call_function(callee, arguments) : def->define(arguments, variant, context);
}

expr function_body_on(const function *callee, const expr *arguments)
{
    return substitute(callee->body, callee->arguments, arguments, callee->arity);
}

expr inline_call(expr call_node)
{
    return function_body_on(call_node->target, call_node->arguments);
}
