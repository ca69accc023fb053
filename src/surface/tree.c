#include "surface/tree.h"

#include "base/limits.h"
#include "graph/formula.h"
#include "graph/rewrite.h"
#include "graph/slope.h"
#include "surface/inputs.h"

#include <string.h>

typedef struct {
    int nesting;
    long long weight;
} tree_size;

static void count_child(tree_size *total, int nesting, int weight)
{
    total->nesting = nesting < total->nesting ? total->nesting : nesting + 1;
    total->weight += weight;
}

bool fail_too_many_nodes(sumi_surface *s)
{
    return surface_fail_as(s, SUMI_ERROR_LIMIT, "the surface is larger than the limit of %d parts",
                           LIMIT_NODES);
}

static bool check_tree_size(sumi_surface *s, tree_size total)
{
    if (total.nesting > LIMIT_NESTING)
        return surface_fail_as(
            s, SUMI_ERROR_LIMIT,
            "shapes, layers and transforms are nested deeper than the limit of %d", LIMIT_NESTING);
    return total.weight <= LIMIT_NODES || fail_too_many_nodes(s);
}

// A copy of a node, followed by a copy of its list of children.
static void *copy_node(sumi_surface *s, const void *node, size_t size, const void *children,
                       int count)
{
    char *copy = surface_alloc(s, size + count * sizeof(void *));
    if (copy && count > 0)
        memcpy(copy + size, children, count * sizeof(void *));
    return copy ? memcpy(copy, node, size) : NULL;
}

sumi_shape shape_add(sumi_surface *s, const shape *node)
{
    shape *added = copy_node(s, node, sizeof *node, node->children, node->child_count);
    if (!added)
        return (sumi_shape){0};
    tree_size total = {1, 1 + node->weight};
    for (int i = 0; i < node->child_count; i++) {
        const shape *child = node->children[i];
        bool linked = i == 0 && node->kind->chains && child->kind == node->kind;
        count_child(&total, child->nesting - linked, child->weight);
    }
    if (!check_tree_size(s, total))
        return (sumi_shape){0};
    added->children = (const shape **)(added + 1);
    added->where = s->mark;
    added->nesting = total.nesting;
    added->weight = (int)total.weight;
    sumi_shape made = surface_handle(sumi_shape, s, HANDLE_SHAPE, added);
    added->id = made.id;
    return made;
}

sumi_layer layer_add(sumi_surface *s, const layer *node)
{
    layer *added = copy_node(s, node, sizeof *node, node->children, node->child_count);
    if (!added)
        return (sumi_layer){0};
    tree_size total = {1, 1 + node->weight};
    for (int i = 0; i < node->child_count; i++)
        count_child(&total, node->children[i]->nesting, node->children[i]->weight);
    if (node->shape)
        count_child(&total, node->shape->nesting, node->shape->weight);
    if (!check_tree_size(s, total))
        return (sumi_layer){0};
    for (int i = 0; i < node->child_count; i++)
        added->passes |= node->children[i]->passes;
    added->children = (const layer **)(added + 1);
    added->where = s->mark;
    added->nesting = total.nesting;
    added->weight = (int)total.weight;
    return surface_handle(sumi_layer, s, HANDLE_LAYER, added);
}

const shape *shape_argument(sumi_surface *s, sumi_shape id, const char *what)
{
    return surface_object(s, HANDLE_SHAPE, id, what);
}

const layer *layer_argument(sumi_surface *s, sumi_layer id, const char *what)
{
    return surface_object(s, HANDLE_LAYER, id, what);
}

field empty_field(const place *at)
{
    graph *g = &at->surface->graph;
    return (field){.distance = constant(g, FAR),
                   .lipschitz = constant(g, 1),
                   .unit_slope = true,
                   .bounds = bounds_disc(g->zeros[1])};
}

field field_if(expr exists, field inner)
{
    inner.distance = choose(exists, inner.distance, FAR);
    if (inner.ink)
        inner.ink = choose(exists, inner.ink, 0);
    if (inner.normal)
        inner.normal = choose(exists, inner.normal, 0);
    if (inner.art)
        inner.art = choose(exists, inner.art, 0);
    inner.bounds = bounds_if(exists, inner.bounds);
    return inner;
}

static field note_text_reach(const shape *node, const place *at)
{
    expr size = resolve(at, node->kind->em_size(node));
    if (!is_constant(at->reach, 0) && (at->reach->rate > RATE_UNIFORM || size->rate > RATE_UNIFORM))
        at->repeat->reach_varies = true;
    return empty_field(at);
}

field compile_shape(const shape *node, const place *at)
{
    if (surface_failed(at->surface))
        return empty_field(at);
    if (node->kind->em_size && at->repeat && at->repeat->is_dry_run)
        return note_text_reach(node, at);
    place here = *at;
    here.where = node->where;
    return node->kind->compile(node, &here);
}

void compile_layer(const layer *node, const place *at, draws *out)
{
    if (surface_failed(at->surface) || !(is_drawn(at) || node->passes >> at->pass & 1))
        return;
    place here = *at;
    here.where = node->where;
    node->kind->compile(node, &here, out);
}

field compile_fail_with(const place *at, const sumi_error *cause)
{
    sumi_error placed = *cause;
    fail_in_script(&placed, at->where.file, at->where.line);
    surface_fail_with(at->surface, &placed);
    return empty_field(at);
}

field compile_fail(const place *at, const char *format, ...)
{
    sumi_error cause;
    va_list arguments;
    va_start(arguments, format);
    fail_list(&cause, format, arguments);
    va_end(arguments);
    return compile_fail_with(at, &cause);
}

void **compile_memo(const shape *node, const place *at)
{
    sumi_surface *s = at->surface;
    compilation *work = s->compiling;
    if (!work->memos)
        work->memos = compilation_alloc(s, s->handles.count * sizeof(void *));
    return work->memos ? &work->memos[node->id - 1] : NULL;
}

expr deferred_value(sumi_surface *s, deferred *source, int width)
{
    struct node leaf = {.op = OP_PLACEHOLDER, .width = width, .target = source};
    return graph_intern(&s->graph, &leaf, NULL, 0);
}

static expr fill_placeholder(rewriter *pass, expr e)
{
    const place *at = pass->context;
    if (!(e->holds & HOLDS_PLACEHOLDER))
        return e;
    if (e->op != OP_PLACEHOLDER)
        return NULL;
    const deferred *source = e->target;
    if (source)
        return source->compile(source, at);
    for (const substitution *bound = at->bindings; bound; bound = bound->outer)
        if (bound->placeholder == e)
            return bound->value;
    compile_fail(at, "a function's argument is used outside that function");
    return e;
}

expr resolve(const place *at, expr value)
{
    if (!value || value->rate == RATE_CONSTANT)
        return value;
    place inside = *at;
    inside.depth += value->depth;
    rewriter pass = {fill_placeholder, &inside};
    if (value->holds & HOLDS_PLACEHOLDER)
        value = rewrite(&pass, value);
    expr_map_free(&pass.done);
    return slope_samples(settle_inputs(at->surface, at->options->view, value));
}

expr resolve_function(const place *at, expr placeholder, expr result)
{
    place inside = *at;
    inside.bindings = &(substitution){placeholder, at->point, at->bindings};
    return resolve(&inside, result);
}
