// Packs rectangles on shelves in a square that doubles when it is full. Nothing placed ever moves.
#ifndef SUMI_FONTS_SHELVES_H
#define SUMI_FONTS_SHELVES_H

#include "base/array.h"
#include "base/error.h"

typedef struct {
    int y, height, filled;
} shelf;

// A zeroed one is empty; free the items of its `rows`.
typedef struct {
    ARRAY(shelf) rows;
    int side;
    int width, height; // that are in use
} shelves;

// Texels to be placed, from the bottom row up.
typedef struct {
    uint32_t *texels;
    int width, height;
    int x, y; // where they go
} patch;

// Gives each patch its place. It reorders the list, since the tallest pack best first.
bool shelves_place(shelves *space, patch **patches, int count, sumi_error *error);

#endif
