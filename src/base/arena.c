#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK = 1 << 14, LARGEST_BLOCK = 1 << 20, ALIGNMENT = 8 };

struct arena_block {
    struct arena_block *older;
    size_t size;
    char bytes[];
};

static struct arena_block *add_block(arena *memory, size_t least)
{
    size_t size = memory->newest ? 2 * memory->newest->size : FIRST_BLOCK;
    size = size < LARGEST_BLOCK ? size : LARGEST_BLOCK;
    size = size > least ? size : least;
    struct arena_block *block = calloc(1, sizeof *block + size);
    if (!block)
        return NULL;
    block->older = memory->newest;
    block->size = size;
    *memory = (arena){.newest = block, .total = memory->total + size};
    return block;
}

void *arena_alloc(arena *memory, size_t size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    struct arena_block *block = memory->newest;
    if (!block || size > block->size - memory->used)
        block = add_block(memory, size);
    if (!block)
        return NULL;
    memory->used += size;
    return block->bytes + memory->used - size;
}

void *arena_copy(arena *memory, const void *data, size_t size)
{
    void *copy = arena_alloc(memory, size);
    return copy && size ? memcpy(copy, data, size) : copy;
}

char *arena_string(arena *memory, const char *text)
{
    return arena_copy(memory, text, strlen(text) + 1);
}

void arena_free(arena *memory)
{
    while (memory->newest) {
        struct arena_block *block = memory->newest;
        memory->newest = block->older;
        free(block);
    }
    *memory = (arena){0};
}
