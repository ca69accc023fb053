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

// Surveys the tiles of a flat picture from pixel `left` up to `right`, all but their cells' x...
void WIDE(survey_span)(survey *self, const frame *job, int left, int right, int top);
// ...and then one of them.
void WIDE(survey_tile)(survey *self, const frame *job, int left);
void WIDE(survey_fragments)(survey *self, const fragments *in);

// Lists the draws whose boxes touch the whole, and returns how many there are.
int WIDE(survey_near)(const survey *self, const pass *list, int *near);
// The cells that a draw's box touches.
uint64_t WIDE(survey_box)(const survey *self, const pass *list, int index);
// Takes out of `cells` those that the stroke misses, and returns those that it covers wholly.
uint64_t WIDE(survey_probe)(const survey *self, machine *m, const stroke *with, uint64_t *cells);

// Those of the cells where the stroke's gate is open at some pixel.
uint64_t WIDE(survey_gate)(machine *m, const stroke *with, uint64_t cells);

#endif
