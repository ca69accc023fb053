// Affine maps of space.
#ifndef SUMI_MESH_PLACEMENT_H
#define SUMI_MESH_PLACEMENT_H

#include "mesh/vector.h"

#include <stdbool.h>

// Where the three axes and the origin go.
typedef struct {
    vector axes[3], origin;
} placement;

#define UNMOVED ((placement){.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}})

static inline vector place_direction(const placement *by, vector v)
{
    return vector_add(vector_add(vector_times(by->axes[0], v.x), vector_times(by->axes[1], v.y)),
                      vector_times(by->axes[2], v.z));
}

static inline vector place_point(const placement *by, vector point)
{
    return vector_add(place_direction(by, point), by->origin);
}

// Along the three axes, where a factor of 0 stands for 1.
placement scale_placement(const double factors[3]);
placement followed_by(placement first, placement second);
bool placement_mirrors(const placement *by);
// What it does to normals, up to their length.
placement placement_for_normals(const placement *by);

#endif
