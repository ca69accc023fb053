// Which texels a triangle of a layout covers, for work that is done before or after drawing it.
#ifndef SUMI_MESH_BAKE_TEXELS_H
#define SUMI_MESH_BAKE_TEXELS_H

#include "mesh/bake.h"

// Texels are counted from the bottom left, and an end is left out.
typedef struct {
    int first, end;
} texel_range;

typedef struct {
    // For each corner, (a, b, c): its weight at the centre of the texel (x, y) is a x + b y + c.
    double weights[3][3];
    texel_range rows; // empty if it has no area
    int width;        // of the picture
} texel_triangle;

texel_triangle texel_triangle_of(const bake_layout *layout, int index, int width, int height);
// Holds every texel of the row that has a sample in the triangle.
texel_range texel_columns(const texel_triangle *t, int y);
// A bit for each of the VIEW_SAMPLE_POINTS that it covers.
unsigned texel_samples(const texel_triangle *t, int x, int y);

static inline double texel_weight(const texel_triangle *t, int corner, int x, int y)
{
    return t->weights[corner][0] * x + t->weights[corner][1] * y + t->weights[corner][2];
}

#endif
