// Memory that is freed all at once. A zeroed arena is an empty one.
#ifndef SUMI_BASE_ARENA_H
#define SUMI_BASE_ARENA_H

#include <stddef.h>

typedef struct {
    struct arena_block *newest;
    size_t used;  // of the newest block
    size_t total; // of all blocks
} arena;

// Each returns NULL when memory runs out. New memory is zeroed and aligned for any plain type.
void *arena_alloc(arena *memory, size_t size);
void *arena_copy(arena *memory, const void *data, size_t size);
char *arena_string(arena *memory, const char *text);

void arena_free(arena *memory);

#endif
