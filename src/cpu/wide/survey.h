// Where a tile's cells lie in the plane, and from that which draws can touch which cells.
#ifndef SUMI_CPU_WIDE_SURVEY_H
#define SUMI_CPU_WIDE_SURVEY_H

#include "cpu/wide/cells.h"

typedef struct {
    // By cell: the box round its pixels' centres, and half of its widest pixel.
    sheet x, y, half_width, half_height, half_pixel;
    sheet radius;           // a clearance of this much settles the whole cell
    float whole[BOX_PARTS]; // the box round all the cells, with their widest half pixel last
} survey;

void WIDE(survey_flat)(survey *self, const machine *m);
void WIDE(survey_fragments)(survey *self, const fragments *in);

// A bit for each of the LANES draws from `first` on whose box touches the tile.
uint32_t WIDE(survey_near)(const survey *self, const pass *list, int first);
// The cells that a draw's box touches.
uint64_t WIDE(survey_box)(const survey *self, const pass *list, int index);
// Takes out of `cells` those that the stroke misses, and returns those that it covers wholly.
uint64_t WIDE(survey_probe)(const survey *self, machine *m, const stroke *with, uint64_t *cells);

// Those of the cells where the stroke's gate is open at some pixel.
uint64_t WIDE(survey_gate)(machine *m, const stroke *with, uint64_t cells);

#endif
