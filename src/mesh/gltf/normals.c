#include "mesh/gltf/normals.h"

#include "mesh/topology.h"

#include <stdlib.h>

#define CREASE_COSINE 0.5 // faces that meet at over 60 degrees keep a sharp edge
#define SAME_POINT 1e-4   // of the piece's diagonal

// Comparing each face at a point with every other is quadratic. So past MOST_EXACT faces, those
// that face nearly the same way (one cell of a grid of directions) are compared as one.
enum { MOST_EXACT = 128, GRID_REACH = 32, GRID_SIDE = 2 * GRID_REACH + 1 };

typedef struct {
    vector direction; // of unit length, or zero
    vector sum;       // of the weighted normals
    int cell;
} face_group;

typedef struct {
    const sumi_mesh *piece;
    mesh_vertex *corners; // three for each triangle
    uint32_t count;
    uint32_t *uses;  // for each of the piece's vertices, how many corners have it
    uint32_t *first; // for each corner, the first one at its point
    uint32_t *next;  // and the next one there, or 0
    ARRAY(face_group) groups;
    int *grid; // for each cell, a group plus one; made when first needed
} smoothing;

static uint32_t vertex_at(const smoothing *work, uint32_t corner)
{
    return work->piece->triangles.items[corner / 3].corners[corner % 3];
}

static vector face_at(const smoothing *work, uint32_t corner)
{
    vector normal = mesh_face_normal(work->piece, &work->piece->triangles.items[corner / 3]);
    return isnormal(vector_length(normal)) ? vector_unit(normal) : (vector){0};
}

static double diagonal(const smoothing *work)
{
    float low[3] = {INFINITY, INFINITY, INFINITY}, high[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < work->count; i++)
        for (int axis = 0; axis < 3; axis++) {
            low[axis] = fminf(low[axis], work->corners[i].position[axis]);
            high[axis] = fmaxf(high[axis], work->corners[i].position[axis]);
        }
    return vector_length(vector_sub(vector_read(high), vector_read(low)));
}

// Positions are rounded first, since the two sides of a seam often differ in their last digits.
static bool link_corners(smoothing *work)
{
    float *points = malloc(sizeof(float) * 3 * work->count);
    if (!points)
        return false;
    double step = SAME_POINT * diagonal(work);
    for (size_t i = 0; i < 3 * (size_t)work->count; i++)
        points[i] = (float)round(work->corners[i / 3].position[i % 3] / step);
    bool ok = topology_match(points, 3 * sizeof(float), 3, work->count, work->first);
    free(points);
    for (uint32_t i = 0; ok && i < work->count; i++)
        if (work->first[i] != i) {
            work->next[i] = work->next[work->first[i]];
            work->next[work->first[i]] = i;
        }
    return ok;
}

static int cell_of(vector direction)
{
    long x = lround(direction.x * GRID_REACH) + GRID_REACH;
    long y = lround(direction.y * GRID_REACH) + GRID_REACH;
    long z = lround(direction.z * GRID_REACH) + GRID_REACH;
    return (int)((z * GRID_SIDE + y) * GRID_SIDE + x);
}

static bool merge_groups(smoothing *work)
{
    if (!work->grid)
        work->grid = calloc((size_t)GRID_SIDE * GRID_SIDE * GRID_SIDE, sizeof *work->grid);
    if (!work->grid)
        return false;
    face_group *groups = work->groups.items;
    int kept = 0;
    for (int i = 0; i < work->groups.count; i++) {
        face_group next = groups[i];
        next.cell = cell_of(next.direction);
        int *slot = &work->grid[next.cell];
        if (*slot)
            next.sum = vector_add(next.sum, groups[*slot - 1].sum);
        else
            *slot = ++kept;
        groups[*slot - 1] = next;
    }
    for (int i = 0; i < kept; i++) {
        groups[i].direction = vector_unit(groups[i].sum);
        work->grid[groups[i].cell] = 0;
    }
    work->groups.count = kept;
    return true;
}

// The triangles that were cut from one polygon share its vertices, and count as one face.
static bool gather_faces(smoothing *work, uint32_t first)
{
    work->groups.count = 0;
    uint32_t corner = first;
    do {
        vector face = face_at(work, corner);
        double weight = 1.0 / work->uses[vertex_at(work, corner)];
        face_group alone = {.direction = face, .sum = vector_times(face, weight)};
        if (!array_push(&work->groups, alone))
            return false;
        corner = work->next[corner];
    } while (corner);
    return work->groups.count <= MOST_EXACT || merge_groups(work);
}

static vector smooth_normal(const smoothing *work, vector face)
{
    vector sum = {0};
    for (int i = 0; i < work->groups.count; i++)
        if (vector_dot(work->groups.items[i].direction, face) >= CREASE_COSINE)
            sum = vector_add(sum, work->groups.items[i].sum);
    return vector_unit(sum);
}

static bool smooth_point(smoothing *work, uint32_t first)
{
    if (!gather_faces(work, first))
        return false;
    uint32_t corner = first;
    do {
        vector_write(work->corners[corner].normal, smooth_normal(work, face_at(work, corner)));
        corner = work->next[corner];
    } while (corner);
    return true;
}

static bool smooth_corners(smoothing *work)
{
    for (uint32_t i = 0; i < work->count; i++) {
        work->corners[i] = work->piece->vertices.items[vertex_at(work, i)];
        work->uses[vertex_at(work, i)]++;
    }
    bool ok = link_corners(work);
    for (uint32_t i = 0; ok && i < work->count; i++)
        ok = work->first[i] != i || smooth_point(work, i);
    return ok;
}

bool normals_generate(sumi_mesh *piece)
{
    uint32_t count = 3 * (uint32_t)piece->triangles.count;
    smoothing work = {
        .piece = piece,
        .corners = calloc(count, sizeof *work.corners),
        .count = count,
        .uses = calloc((size_t)piece->vertices.count, sizeof *work.uses),
        .first = calloc(count, sizeof *work.first),
        .next = calloc(count, sizeof *work.next),
    };
    bool ok = work.corners && work.uses && work.first && work.next && smooth_corners(&work) &&
              topology_gather(piece, (const uint32_t *)piece->triangles.items, count);
    for (uint32_t i = 0; ok && i < count; i++) {
        piece->vertices.items[i] = work.corners[i];
        piece->triangles.items[i / 3].corners[i % 3] = i;
    }
    free(work.corners);
    free(work.uses);
    free(work.first);
    free(work.next);
    free(work.groups.items);
    free(work.grid);
    return ok;
}
