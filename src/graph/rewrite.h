// Walking and rebuilding expressions, each node once.
#ifndef SUMI_GRAPH_REWRITE_H
#define SUMI_GRAPH_REWRITE_H

#include "graph/graph.h"

// From nodes to numbers or to other nodes. A zeroed map is empty.
typedef struct {
    struct expr_map_entry *entries;
    uint32_t count, capacity;
} expr_map;

// An absent key gives 0 or NULL. When memory runs out, the key's graph fails.
uint32_t expr_map_number(const expr_map *map, expr key);
void expr_map_set_number(expr_map *map, expr key, uint32_t number);
expr expr_map_get(const expr_map *map, expr key);
void expr_map_set(expr_map *map, expr key, expr value);
void expr_map_free(expr_map *map);

typedef struct rewriter rewriter;
struct rewriter {
    // Returns what replaces `e`, or NULL to rebuild it from its rewritten arguments.
    expr (*rule)(rewriter *self, expr e);
    void *context;
    expr_map done; // the caller frees it
};

// NULL stays NULL.
expr rewrite(rewriter *pass, expr e);
// `e` rebuilt from its rewritten arguments, for rules to call.
expr rewrite_arguments(rewriter *pass, expr e);

// Replaces each of `from` with the same place of `to`.
expr substitute(expr e, const expr *from, const expr *to, int count);

#endif
