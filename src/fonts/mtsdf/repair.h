// What a field looks like between its texels: mending it there, and judging the result.
#ifndef SUMI_FONTS_MTSDF_REPAIR_H
#define SUMI_FONTS_MTSDF_REPAIR_H

#include "fonts/mtsdf/chords.h"
#include "fonts/mtsdf/mtsdf.h"

// Where neighbouring texels see different chords in one channel, the median between them can stray
// into a line or a blob. This compares it with the true distance, and changes the texels that are
// to blame. False when memory runs out.
bool repair_field(mtsdf *field, const chord_map *map);

typedef struct {
    float worst; // the farthest that the drawn edge lies from the true one, in em
    float area;  // between the two, as a share of the ink
} edge_error;

edge_error measure_field(const mtsdf *field, const chord_map *map);

#endif
