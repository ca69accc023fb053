#include "mesh/tangents.h"

#include "mesh/topology.h"

#include <stdlib.h>

static vector side_of(const mesh_vertex corners[3], int from, int to)
{
    return vector_sub(vector_read(corners[to].position), vector_read(corners[from].position));
}

uv_axes uv_axes_of(const mesh_vertex corners[3])
{
    vector first = side_of(corners, 0, 1), second = side_of(corners, 0, 2);
    double u1 = corners[1].uv[0] - corners[0].uv[0], v1 = corners[1].uv[1] - corners[0].uv[1];
    double u2 = corners[2].uv[0] - corners[0].uv[0], v2 = corners[2].uv[1] - corners[0].uv[1];
    double area = u1 * v2 - u2 * v1, sign = (area > 0) - (area < 0);
    return (uv_axes){vector_sub(vector_times(first, sign * v2), vector_times(second, sign * v1)),
                     vector_sub(vector_times(second, sign * u1), vector_times(first, sign * u2))};
}

vector square_to(vector normal, vector v)
{
    return vector_unit(vector_sub(v, vector_times(normal, vector_dot(normal, v))));
}

// Corners with equal keys share a tangent.
typedef struct {
    mesh_vertex vertex;
    float side;
} corner_key;

// Sets each corner's key, and its tangent to the face's share of the mean.
static void weigh_face(const mesh_vertex corners[3], corner_key keys[3], mesh_tangent out[3])
{
    uv_axes axes = uv_axes_of(corners);
    for (int i = 0; i < 3; i++) {
        vector normal = vector_read(corners[i].normal), along = square_to(normal, axes.u);
        double cosine = vector_dot(square_to(normal, side_of(corners, i, (i + 1) % 3)),
                                   square_to(normal, side_of(corners, i, (i + 2) % 3)));
        vector_write(out[i].along, vector_times(along, acos(fmin(fmax(cosine, -1), 1))));
        out[i].side = vector_dot(vector_cross(normal, along), axes.v) < 0 ? -1 : 1;
        keys[i] = (corner_key){corners[i], out[i].side};
    }
}

// Where the UVs give no direction, any will do.
static vector settle(vector normal, vector sum)
{
    vector any = fabs(normal.x) < 0.9 ? (vector){1, 0, 0} : (vector){0, 1, 0};
    return square_to(normal, vector_length(sum) > 1e-6 ? sum : any);
}

static void share_tangents(const mesh_vertex *corners, const uint32_t *first, size_t count,
                           mesh_tangent *out)
{
    for (size_t i = 0; i < count; i++)
        for (int axis = 0; axis < 3 && first[i] != i; axis++)
            out[first[i]].along[axis] += out[i].along[axis];
    for (size_t i = 0; i < count; i++)
        if (first[i] == i)
            vector_write(out[i].along,
                         settle(vector_read(corners[i].normal), vector_read(out[i].along)));
        else
            out[i] = out[first[i]];
}

bool tangents_find(const mesh_vertex *corners, int triangle_count, mesh_tangent *out)
{
    size_t count = 3 * (size_t)triangle_count;
    corner_key *keys = calloc(count + 1, sizeof *keys);
    uint32_t *first = calloc(count + 1, sizeof *first);
    bool ok = keys && first;
    for (size_t i = 0; ok && i < count; i += 3)
        weigh_face(corners + i, keys + i, out + i);
    ok = ok &&
         topology_match(keys, sizeof *keys, sizeof *keys / sizeof(float), (uint32_t)count, first);
    if (ok)
        share_tangents(corners, first, count, out);
    free(keys);
    free(first);
    return ok;
}
