#include "mesh/placement.h"

placement scale_placement(const double factors[3])
{
    placement scaled = UNMOVED;
    for (int i = 0; i < 3; i++)
        scaled.axes[i] = vector_times(scaled.axes[i], factors[i] != 0 ? factors[i] : 1);
    return scaled;
}

placement followed_by(placement first, placement second)
{
    placement both = {.origin = place_point(&second, first.origin)};
    for (int i = 0; i < 3; i++)
        both.axes[i] = place_direction(&second, first.axes[i]);
    return both;
}

bool placement_mirrors(const placement *by)
{
    return vector_dot(vector_cross(by->axes[0], by->axes[1]), by->axes[2]) < 0;
}

// The cofactors are the inverse transpose times the determinant.
placement placement_for_normals(const placement *by)
{
    placement normals = {0};
    double largest = 0;
    for (int i = 0; i < 3; i++) {
        normals.axes[i] = vector_cross(by->axes[(i + 1) % 3], by->axes[(i + 2) % 3]);
        largest = fmax(largest, vector_length(normals.axes[i]));
    }
    for (int i = 0; i < 3 && largest > 0; i++)
        normals.axes[i] = vector_times(normals.axes[i], (placement_mirrors(by) ? -1 : 1) / largest);
    return normals;
}
