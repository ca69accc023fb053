// Arithmetic on points and directions in space.
#ifndef SUMI_MESH_VECTOR_H
#define SUMI_MESH_VECTOR_H

#include <math.h>

#define FULL_TURN 6.28318530717958647692

typedef struct {
    double x, y, z;
} vector;

static inline vector vector_read(const float parts[3])
{
    return (vector){parts[0], parts[1], parts[2]};
}

static inline void vector_write(float parts[3], vector v)
{
    parts[0] = (float)v.x;
    parts[1] = (float)v.y;
    parts[2] = (float)v.z;
}

static inline vector vector_add(vector a, vector b)
{
    return (vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline vector vector_sub(vector a, vector b)
{
    return (vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline vector vector_times(vector v, double factor)
{
    return (vector){v.x * factor, v.y * factor, v.z * factor};
}

static inline double vector_dot(vector a, vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline vector vector_cross(vector a, vector b)
{
    return (vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vector_length(vector v)
{
    return sqrt(vector_dot(v, v));
}

// Zero stays zero.
static inline vector vector_unit(vector v)
{
    double size = vector_length(v);
    return size > 0 ? vector_times(v, 1 / size) : v;
}

#endif
