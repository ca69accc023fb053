// SVG's colours and gradients as layers.
#ifndef SUMI_SVG_PAINT_H
#define SUMI_SVG_PAINT_H

#include "svg/scope.h"

// Whether the fill or the stroke lays down anything.
bool paint_shows(const scope *at, svg_property paint);

// The fill or the stroke of the element whose geometry this is, over the whole plane.
sumi_layer paint_layer(const scope *at, svg_property paint, const pen *geometry);

// From 0 to 1; 1 if it is not given.
double opacity_of(const scope *at, svg_property property);

#endif
