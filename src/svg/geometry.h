// The outlines of SVG's shapes and of their strokes, and clipping them.
#ifndef SUMI_SVG_GEOMETRY_H
#define SUMI_SVG_GEOMETRY_H

#include "svg/scope.h"

#define SVG_SHAPES "path rect circle ellipse line polyline polygon"

// In the element's own coordinates.
void trace_shape(const scope *at, pen *out);
void trace_rectangle(point corner, point size, point radii, pen *out);
void trace_stroke(const scope *at, const pen *centre_line, pen *out);

// Adds to an empty outline the edge in the plane of what the path fills within the clip.
void find_edge(const scope *at, const pen *path, bool even_odd, outline *edge);

#endif
