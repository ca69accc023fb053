// Transforms, and the maps that fit one box into another.
#ifndef SUMI_SVG_TRANSFORMS_H
#define SUMI_SVG_TRANSFORMS_H

#include "svg/scope.h"

// Puts a map inside the scope's own.
void scope_map(scope *at, affine inner);
// The same for a list of transforms, which may be NULL, about the element's transform-origin.
void scope_transform(scope *at, const char *list);

// `text` may be NULL. False if it is, or if it is no viewBox.
bool read_view_box(const scope *at, const char *text, box *view);
// Fits a box into a viewport at the origin. `how` is a preserveAspectRatio, or NULL.
affine fit_view(box view, point port, const char *how);

affine onto_box(box whole); // from the unit square

// Omitted if the layer is, or if the map flattens it.
sumi_layer mapped_layer(const scope *at, sumi_layer drawn, const affine *map);

#endif
