#include "mesh/bake.h"

#include "mesh/view.h"

#include <stdlib.h>
#include <string.h>

// A triangle that reaches more repeats than this along one axis overlaps itself, so some will do.
enum { MOST_REPEATS = 3 };

typedef struct {
    float first;
    int count;
} repeat_run;

static repeat_run repeats_to_draw(const mesh_vertex corners[3], int axis)
{
    float a = corners[0].uv[axis], b = corners[1].uv[axis], c = corners[2].uv[axis];
    uv_repeats all = uv_repeats_of(a, b, c);
    if (all.highest - all.lowest < MOST_REPEATS)
        return (repeat_run){all.lowest, (int)(all.highest - all.lowest) + 1};
    return (repeat_run){floorf((a + b + c) / 3) - 1, MOST_REPEATS};
}

static bool add_moved(sumi_mesh *layout, const mesh_vertex corners[3], float u, float v)
{
    uint32_t first = (uint32_t)layout->vertices.count;
    for (int i = 0; i < 3; i++) {
        mesh_vertex moved = corners[i];
        moved.uv[0] -= u;
        moved.uv[1] -= v;
        if (!array_push(&layout->vertices, moved))
            return false;
    }
    return array_push(&layout->triangles, (mesh_triangle){{first, first + 1, first + 2}});
}

static bool add_wrapped(sumi_mesh *layout, const sumi_mesh *mesh, mesh_triangle triangle)
{
    mesh_vertex corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = mesh->vertices.items[triangle.corners[i]];
    repeat_run across = repeats_to_draw(corners, 0), up = repeats_to_draw(corners, 1);
    if (across.first == 0 && across.count == 1 && up.first == 0 && up.count == 1)
        return array_push(&layout->triangles, triangle);
    for (int row = 0; row < up.count; row++)
        for (int column = 0; column < across.count; column++)
            if (!add_moved(layout, corners, across.first + (float)column, up.first + (float)row))
                return false;
    return true;
}

sumi_mesh *bake_layout(const sumi_mesh *mesh, sumi_error *error)
{
    sumi_mesh *layout = mesh_create(mesh->name, error);
    bool ok = layout && mesh_reserve(layout, mesh->vertices.count, mesh->triangles.count, error);
    if (ok) {
        layout->vertices.count = mesh->vertices.count;
        memcpy(layout->vertices.items, mesh->vertices.items,
               (size_t)mesh->vertices.count * sizeof(mesh_vertex));
    }
    for (int i = 0; ok && i < mesh->triangles.count; i++)
        ok = (add_wrapped(layout, mesh, mesh->triangles.items[i]) || fail_memory(error)) &&
             mesh_reserve(layout, layout->vertices.count, layout->triangles.count, error);
    if (ok)
        return mesh_finish(layout, error);
    sumi_mesh_destroy(layout);
    return NULL;
}

typedef struct {
    uint16_t x, y;
} texel;

// The four beside it come first. They wrap round, as a repeating texture's filter does.
static texel neighbour_of(const sumi_pixels *picture, texel at, int which)
{
    static const int STEPS[8][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                    {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    int x = at.x + STEPS[which][0], y = at.y + STEPS[which][1];
    x = x < 0 ? picture->width - 1 : x == picture->width ? 0 : x;
    y = y < 0 ? picture->height - 1 : y == picture->height ? 0 : y;
    return (texel){(uint16_t)x, (uint16_t)y};
}

typedef struct {
    const sumi_pixels *picture;
    uint8_t *filled;
    texel *queue; // each texel once, as it is filled
    size_t count;
} flood;

static void spread(flood *state, size_t from, size_t to, int first_neighbour)
{
    const sumi_pixels *picture = state->picture;
    for (size_t i = from; i < to; i++)
        for (int which = first_neighbour; which < first_neighbour + 4; which++) {
            texel at = state->queue[i], next = neighbour_of(picture, at, which);
            uint8_t *filled = &state->filled[(size_t)next.y * picture->width + next.x];
            if (*filled)
                continue;
            *filled = 1;
            memcpy(picture->rgba + next.y * picture->stride + 4 * (size_t)next.x,
                   picture->rgba + at.y * picture->stride + 4 * (size_t)at.x, 4);
            state->queue[state->count++] = next;
        }
}

// The islands grow by a ring at a time. Taking the corners in every other ring keeps them round.
bool bake_pad(const sumi_mesh *mesh, const sumi_pixels *picture, uint8_t *drawn, sumi_error *error)
{
    size_t total = (size_t)picture->width * picture->height;
    flood state = {picture, NULL, malloc(total * sizeof(texel))};
    if (!state.queue)
        return fail_memory(error);
    state.filled = drawn;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            if (drawn[(size_t)y * picture->width + x])
                state.queue[state.count++] = (texel){(uint16_t)x, (uint16_t)y};
    for (size_t start = 0, ring = 0; start < state.count && state.count < total; ring++) {
        size_t end = state.count;
        spread(&state, start, end, 0);
        if (ring % 2 == 0)
            spread(&state, start, end, 4);
        start = end;
    }
    free(state.queue);
    return state.count > 0 || fail(error, "the UVs of '%s' cover no texel of a %d x %d picture",
                                   mesh->name, picture->width, picture->height);
}
