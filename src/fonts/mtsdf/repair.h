// What a field looks like between its texels: mending it there, and judging the result.
#ifndef SUMI_FONTS_MTSDF_REPAIR_H
#define SUMI_FONTS_MTSDF_REPAIR_H

#include "fonts/mtsdf/chords.h"
#include "fonts/mtsdf/mtsdf.h"

typedef struct {
    float worst; // the farthest that the drawn edge lies from the true one, in em
    float stray; // the farthest from it that ink is wrongly there or missing, in em
    float area;  // between the two edges, as a share of the ink
} edge_error;

// Where neighbouring texels see different chords in one channel, the median between them can stray
// into a line or a blob. This compares it with the true distance, changes the texels that are to
// blame, and says what error is left. False when memory runs out.
bool repair_field(mtsdf *field, const chord_map *map, edge_error *left);

#endif
