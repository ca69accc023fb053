// Compositing, as expressions. All colours are premultiplied.
#ifndef SUMI_SHADER_PRINTER_BLEND_H
#define SUMI_SHADER_PRINTER_BLEND_H

#include "graph/function.h"
#include "surface/draw_list.h"

// What a draw lays down. `group` is the backdrop that a pop removes, and otherwise NULL.
expr draw_source(const draw *layer, expr group);
// The backdrop after a draw.
expr draw_onto(expr backdrop, const draw *layer, expr group);

// What the whole layer that `first` starts lays down.
expr layer_source(const draw *first);

#endif
