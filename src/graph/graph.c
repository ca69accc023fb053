// The store of nodes: each is kept once, and knows what it depends on.
#include "graph/graph.h"

#include "base/limits.h"
#include "graph/fold.h"
#include "graph/function.h"

#include <assert.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const input_info INPUTS[INPUT_COUNT] = {
    [INPUT_TIME] = {"time", 1},
    [INPUT_TIME_REST] = {"time_rest", 1},
    [INPUT_NOW] = {"now", 1},
    [INPUT_ASPECT] = {"aspect", 1},
    [INPUT_SCALE] = {"object_scale", 3},
    [INPUT_PIXEL_SIZE] = {"pixel_size", 2},
    [INPUT_POINT] = {"p", 2},
    [INPUT_POINT_DX] = {"p_dx", 2},
    [INPUT_POINT_DY] = {"p_dy", 2},
    [INPUT_POSITION] = {"position", 3},
    [INPUT_POSITION_DX] = {"position_dx", 3},
    [INPUT_POSITION_DY] = {"position_dy", 3},
    [INPUT_NORMAL] = {"normal", 3},
    [INPUT_NORMAL_DX] = {"normal_dx", 3},
    [INPUT_NORMAL_DY] = {"normal_dy", 3},
    [INPUT_WORLD] = {"world", 3},
    [INPUT_WORLD_DX] = {"world_dx", 3},
    [INPUT_WORLD_DY] = {"world_dy", 3},
    [INPUT_MAP_UV] = {"map_uv", 4},
    [INPUT_MAP_UV_DX] = {"map_uv_dx", 4},
    [INPUT_MAP_UV_DY] = {"map_uv_dy", 4},
    [INPUT_VERTEX_COLOR] = {"vertex_color", 4},
    [INPUT_VIEW_NORMAL] = {"view_normal", 3},
    [INPUT_VIEW_POSITION] = {"view_position", 3},
    [INPUT_VIEW_DX] = {"view_dx", 3},
    [INPUT_VIEW_DY] = {"view_dy", 3},
    [INPUT_COLOR] = {"color", 4},
    [INPUT_EMISSION] = {"emission", 4},
    [INPUT_GLOSS] = {"gloss", 4},
    [INPUT_RADIANCE] = {"radiance", 4},
    [INPUT_RELIEF] = {"relief", 4},
};
static_assert(INPUT_COUNT <= 32, "a node has a bit for each input");

bool graph_init(graph *g)
{
    *g = (graph){0};
    for (int width = 1; width <= 4 && !g->failed; width++)
        g->zeros[width] = constant_vector(g, width, (double[4]){0});
    return !g->failed;
}

void graph_free(graph *g)
{
    arena_free(&g->memory);
    free(g->nodes.items);
    free(g->unique.slots);
    free(g->functions.items);
}

sumi_error *graph_first_error(graph *g)
{
    if (g->failed)
        return NULL;
    g->failed = true;
    return &g->error;
}

bool graph_fail(graph *g, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fail_list(graph_first_error(g), format, arguments);
    va_end(arguments);
    return false;
}

bool graph_fail_memory(graph *g)
{
    return fail_memory(graph_first_error(g));
}

static void *alloc_in(graph *g, arena *from, size_t size)
{
    void *memory = g->failed ? NULL : arena_alloc(from, size);
    if (!memory)
        graph_fail_memory(g);
    return memory;
}

void *graph_alloc(graph *g, size_t size)
{
    return alloc_in(g, g->scratch.memory ? g->scratch.memory : &g->memory, size);
}

void *graph_alloc_lasting(graph *g, size_t size)
{
    return alloc_in(g, &g->memory, size);
}

void graph_open_scratch(graph *g, arena *memory)
{
    assert(!g->scratch.memory);
    g->scratch = (graph_scratch){.memory = memory,
                                 .lasting_nodes = g->nodes.count,
                                 .lasting_functions = g->functions.count,
                                 .node_capacity = g->nodes.capacity};
    memcpy(g->scratch.loop_names, g->loop_names, sizeof g->loop_names);
}

static void shrink_nodes(graph *g, int capacity)
{
    expr *items = realloc(g->nodes.items, capacity * sizeof(expr));
    if (!items)
        return;
    g->nodes.items = items;
    g->nodes.capacity = capacity;
}

void graph_close_scratch(graph *g)
{
    graph_scratch *scratch = &g->scratch;
    g->nodes.count = scratch->lasting_nodes;
    if (g->nodes.capacity > scratch->node_capacity)
        shrink_nodes(g, scratch->node_capacity);
    g->functions.count = scratch->lasting_functions;
    memcpy(g->loop_names, scratch->loop_names, sizeof g->loop_names);
    for (int i = 0; i < scratch->named.count; i++)
        scratch->named.items[i]->name = NULL;
    free(scratch->named.items);
    free(scratch->unique.slots);
    *scratch = (graph_scratch){0};
}

// Whether a scratch is open, and `e` was there before it.
static bool predates_scratch(expr e)
{
    return e->id <= (uint32_t)e->graph->scratch.lasting_nodes;
}

// The bits of a constant's value, or of a target.
static uint64_t payload(const struct node *draft)
{
    uint64_t bits = 0;
    if (draft->op != OP_CONSTANT)
        return (uintptr_t)draft->target;
    memcpy(&bits, &draft->value, sizeof bits);
    return bits;
}

static uint32_t hash(const struct node *draft, const expr *arguments, int count)
{
    const uint64_t odd = 0x9e3779b97f4a7c15;
    uint64_t bits = payload(draft) * odd;
    bits = ((bits ^ bits >> 32) + draft->op + ((uint64_t)draft->index << 8)) * odd;
    for (int i = 0; i < count; i++)
        bits = ((bits ^ bits >> 32) + arguments[i]->id) * odd;
    return (uint32_t)(bits >> 32) | 1U << 31;
}

static inline bool is_same(expr e, const struct node *draft, const expr *arguments, int count)
{
    if (e->op != draft->op || e->width != draft->width || e->index != draft->index ||
        e->arity != count || payload(e) != payload(draft))
        return false;
    for (int i = 0; i < count; i++)
        if (e->arguments[i] != arguments[i])
            return false;
    return true;
}

struct unique_slot {
    uint32_t hash, id; // both 0 while it is free
};

static bool grow_set(node_set *set)
{
    uint32_t capacity = set->capacity ? 4 * set->capacity : 1024;
    struct unique_slot *slots = calloc(capacity, sizeof *slots);
    if (!slots)
        return false;
    for (uint32_t i = 0; i < set->capacity; i++) {
        uint32_t at = set->slots[i].hash;
        if (!at)
            continue;
        while (slots[at & (capacity - 1)].hash)
            at++;
        slots[at & (capacity - 1)] = set->slots[i];
    }
    free(set->slots);
    *set = (node_set){.slots = slots, .count = set->count, .capacity = capacity};
    return true;
}

static void depend_on(struct node *e, rate least_rate, int holds)
{
    e->rate = e->rate > least_rate ? e->rate : (uint8_t)least_rate;
    e->holds |= (uint8_t)holds;
}

static void inherit_from_callee(struct node *e)
{
    expr body = ((const function *)e->target)->body;
    bool reads_data = body->holds & (HOLDS_DATA | HOLDS_LOOP);
    depend_on(e, reads_data || body->inputs ? RATE_VARYING : RATE_UNIFORM, body->holds);
    e->inputs |= body->inputs;
}

static bool is_safe_divisor(expr e)
{
    double values[4];
    bool safe = constant_components(e, values);
    for (int i = 0; safe && i < e->width; i++)
        safe = values[i] != 0;
    return safe;
}

static void find_own_dependencies(struct node *e)
{
    switch (e->op) {
    case OP_CONSTANT: depend_on(e, RATE_CONSTANT, fabs(e->value) < FLT_MAX ? 0 : HOLDS_RISK); break;
    case OP_DIV:
    case OP_MOD:
        depend_on(e, RATE_UNIFORM, is_safe_divisor(e->arguments[1]) ? 0 : HOLDS_RISK);
        break;
    case OP_SQRT:
    case OP_ASIN:
    case OP_ACOS:
    case OP_EXP:
    case OP_LOG:
    case OP_POW: depend_on(e, RATE_UNIFORM, HOLDS_RISK); break;
    case OP_SATURATE: e->holds &= (uint8_t)~HOLDS_RISK; break;
    case OP_CLAMP:
        if (!((e->arguments[1]->holds | e->arguments[2]->holds) & HOLDS_RISK))
            e->holds &= (uint8_t)~HOLDS_RISK;
        break;
    case OP_INPUT:
        e->inputs = 1U << e->index;
        depend_on(e, e->index < INPUT_POINT ? RATE_UNIFORM : RATE_VARYING, 0);
        break;
    case OP_PARAMETER: depend_on(e, RATE_UNIFORM, 0); break;
    case OP_ARGUMENT: depend_on(e, RATE_VARYING, 0); break;
    case OP_PLACEHOLDER: depend_on(e, RATE_VARYING, HOLDS_PLACEHOLDER); break;
    case OP_ROW_NUMBER:
    case OP_TOTAL:
        e->loops = (uint16_t)(1U << e->index);
        depend_on(e, RATE_VARYING, 0);
        break;
    case OP_PART: depend_on(e, RATE_VARYING, HOLDS_LOOP); break;
    case OP_CELL: e->rate = RATE_STEPPED; break;
    case OP_CALL: inherit_from_callee(e); break;
    case OP_IMAGE_SIZE:
    case OP_ROW: depend_on(e, RATE_UNIFORM, HOLDS_DATA); break;
    case OP_TEXEL: depend_on(e, RATE_VARYING, HOLDS_DATA); break;
    case OP_SAMPLE:
        depend_on(e, RATE_VARYING, HOLDS_DATA | (e->arity == 1 ? HOLDS_BARE_SAMPLE : 0));
        break;
    case OP_LOOP_MIN:
    case OP_LOOP_TALLY:
    case OP_LOOP_SUM:
    case OP_LOOP_OVER:
    case OP_LOOP_FOLD:
        e->loops &= (uint16_t) ~(1U << e->index);
        depend_on(e, RATE_VARYING, HOLDS_LOOP);
        break;
    default: break;
    }
}

static expr new_node(graph *g, const struct node *draft, const expr *arguments, int count)
{
    struct node *e = graph_alloc(g, sizeof *e + count * sizeof(expr));
    if (!e)
        return NULL;
    *e = (struct node){.graph = g,
                       .id = (uint32_t)g->nodes.count + 1,
                       .index = draft->index,
                       .op = draft->op,
                       .width = draft->width,
                       .arity = (uint8_t)count};
    memcpy(&e->value, &draft->value, sizeof e->value);
    for (int i = 0; i < count; i++) {
        expr argument = e->arguments[i] = arguments[i];
        depend_on(e, argument->rate, argument->holds);
        e->inputs |= argument->inputs;
        e->loops |= argument->loops;
        e->depth = argument->depth < e->depth ? e->depth : argument->depth + 1;
    }
    find_own_dependencies(e);

    if (e->depth > LIMIT_DEPTH)
        fail_as(graph_first_error(g), SUMI_ERROR_LIMIT,
                "an expression is deeper than the limit of %d operations", LIMIT_DEPTH);
    else if (e->id > LIMIT_NODES)
        fail_as(graph_first_error(g), SUMI_ERROR_LIMIT,
                "the surface is larger than the limit of %d operations", LIMIT_NODES);
    else if (!array_push(&g->nodes, e))
        graph_fail_memory(g);
    return g->failed ? NULL : e;
}

// The slot that holds such a node, or the free one where it would go.
static inline struct unique_slot *find_slot(const graph *g, const node_set *set, uint32_t key,
                                            const struct node *draft, const expr *arguments,
                                            int count)
{
    for (uint32_t at = key;; at++) {
        struct unique_slot *slot = &set->slots[at & (set->capacity - 1)];
        if (!slot->hash)
            return slot;
        if (slot->hash == key && is_same(g->nodes.items[slot->id - 1], draft, arguments, count))
            return slot;
    }
}

// A scratch has a set of its own, and only reads the lasting one.
static expr intern_in_set(graph *g, const struct node *draft, const expr *arguments, int count)
{
    uint32_t key = hash(draft, arguments, count);
    node_set *set = &g->unique;
    if (g->scratch.memory) {
        uint32_t lasting = find_slot(g, set, key, draft, arguments, count)->id;
        if (lasting)
            return g->nodes.items[lasting - 1];
        set = &g->scratch.unique;
    }
    if (2 * set->count >= set->capacity && !grow_set(set)) {
        graph_fail_memory(g);
        return NULL;
    }
    struct unique_slot *slot = find_slot(g, set, key, draft, arguments, count);
    if (slot->id)
        return g->nodes.items[slot->id - 1];
    expr e = new_node(g, draft, arguments, count);
    if (e) {
        *slot = (struct unique_slot){key, e->id};
        set->count++;
    }
    return e;
}

// A node is listed on its newest argument, which is most likely still in the cache, as a large
// hash table would not be. The set takes the leaves, what does not fit a short list, and what a
// scratch would have to list on a lasting node.
static expr intern(graph *g, const struct node *draft, const expr *arguments, int count)
{
    enum { MOST_USERS = 6 };
    if (count == 0)
        return intern_in_set(g, draft, arguments, count);
    expr newest = arguments[0];
    for (int i = 1; i < count; i++)
        newest = arguments[i]->id > newest->id ? arguments[i] : newest;
    uint32_t *link = &((struct node *)newest)->first_user;
    int users = 0;
    for (; *link; users++) {
        expr user = g->nodes.items[*link - 1];
        if (is_same(user, draft, arguments, count))
            return user;
        link = &((struct node *)user)->next_user;
    }
    if (users == MOST_USERS || predates_scratch(newest))
        return intern_in_set(g, draft, arguments, count);
    expr e = new_node(g, draft, arguments, count);
    *link = e ? e->id : 0;
    return e;
}

expr graph_intern(graph *g, const struct node *draft, const expr *arguments, int count)
{
    expr e = g->failed ? NULL : intern(g, draft, arguments, count);
    return e ? e : g->zeros[draft->width];
}

expr graph_make(graph *g, const struct node *draft, const expr *arguments, int count)
{
    expr simpler = g->failed ? NULL : fold(draft, arguments, count);
    return simpler ? simpler : graph_intern(g, draft, arguments, count);
}

expr graph_remake(expr original, const expr *arguments)
{
    if (memcmp(arguments, original->arguments, original->arity * sizeof(expr)) == 0)
        return original;
    return named(graph_make(original->graph, original, arguments, original->arity), original->name);
}

expr named(expr e, const char *name)
{
    // A name is no part of a node's meaning, so this is the one change that nodes allow.
    struct node *changed = (struct node *)e;
    if (e->name || !name || e->rate == RATE_CONSTANT)
        return e;
    if (predates_scratch(e) && !array_push(&e->graph->scratch.named, changed))
        graph_fail_memory(e->graph);
    else
        changed->name = name;
    return e;
}
