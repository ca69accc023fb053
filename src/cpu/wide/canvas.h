// Laying colour on a canvas, and reading it out as bytes.
#ifndef SUMI_CPU_WIDE_CANVAS_H
#define SUMI_CPU_WIDE_CANVAS_H

#include "cpu/wide/cells.h"

// Starts it as one premultiplied colour all over.
void WIDE(canvas_clear)(canvas *self, uint64_t open, const float color[4]);
// Makes sure that these cells have pixels of their own, in all four channels.
void WIDE(canvas_detail)(canvas *self, uint64_t cells);

// Paints a stroke on the cells that it covers wholly and on those that hold its edge.
// For a pop, `group` is the canvas that it closes; otherwise it is NULL.
void WIDE(canvas_paint)(canvas *self, machine *m, const stroke *with, canvas *group,
                        uint64_t inside, uint64_t edge);

// Writes the tile whose top left pixel is (left, top), over the background.
void WIDE(canvas_store)(const canvas *self, const frame *job, int left, int top);

#endif
