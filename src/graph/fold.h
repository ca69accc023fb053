// Constant folding and identities, which every new node passes through.
#ifndef SUMI_GRAPH_FOLD_H
#define SUMI_GRAPH_FOLD_H

#include "graph/graph.h"

// A simpler expression of the same width that equals the node, or NULL if there is none.
expr fold(const struct node *draft, const expr *arguments, int count);

#endif
