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

static repeat_run repeats_to_draw(const mesh_vertex corners[3], int axis, int udim)
{
    float a = corners[0].uv[axis], b = corners[1].uv[axis], c = corners[2].uv[axis];
    uv_repeats all = uv_repeats_of(a, b, c);
    if (udim) {
        int tile = axis ? (udim - SUMI_FIRST_UDIM) / 10 : (udim - SUMI_FIRST_UDIM) % 10;
        return (repeat_run){(float)tile, all.lowest <= (float)tile && (float)tile <= all.highest};
    }
    if (all.highest - all.lowest < MOST_REPEATS)
        return (repeat_run){all.lowest, (int)(all.highest - all.lowest) + 1};
    return (repeat_run){floorf((a + b + c) / 3) - 1, MOST_REPEATS};
}

// Its corners get vertices of their own at `uvs`, unless those are NULL.
static bool add_triangle(bake_layout *layout, const sumi_mesh *from, int index, const mesh_uv *uvs)
{
    sumi_mesh *mesh = layout->mesh;
    mesh_triangle triangle = from->triangles.items[index];
    for (int i = 0; i < 3 && uvs; i++) {
        mesh_vertex moved = from->vertices.items[triangle.corners[i]];
        memcpy(moved.uv, uvs[i].uv, sizeof moved.uv);
        if (!array_push(&mesh->vertices, moved) ||
            !array_push(&layout->sources, triangle.corners[i]))
            return false;
        triangle.corners[i] = (uint32_t)mesh->vertices.count - 1;
    }
    return array_push(&mesh->triangles, triangle) && array_push(&layout->origins, index);
}

static bool add_wrapped(bake_layout *layout, const sumi_mesh *from, int index, int udim)
{
    mesh_vertex corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = from->vertices.items[from->triangles.items[index].corners[i]];
    repeat_run across = repeats_to_draw(corners, 0, udim), up = repeats_to_draw(corners, 1, udim);
    for (int row = 0; row < up.count; row++)
        for (int column = 0; column < across.count; column++) {
            float u = across.first + (float)column, v = up.first + (float)row;
            mesh_uv moved[3];
            for (int i = 0; i < 3; i++)
                moved[i] = (mesh_uv){{corners[i].uv[0] - u, corners[i].uv[1] - v}};
            if (!add_triangle(layout, from, index, u != 0 || v != 0 ? moved : NULL))
                return false;
        }
    return true;
}

static bool add_laid_out(bake_layout *layout, const sumi_render_desc *desc, int index)
{
    return layout->places
               ? add_triangle(layout, desc->mesh, index, &layout->places[3 * (size_t)index])
               : add_wrapped(layout, desc->mesh, index, desc->udim);
}

static bool add_section(bake_layout *layout, const sumi_render_desc *desc, int index,
                        sumi_error *error)
{
    sumi_mesh *mesh = layout->mesh;
    mesh_section own = desc->mesh->sections.items[index];
    int first = mesh->triangles.count,
        count = !desc->sections || desc->sections[index] ? own.count : 0;
    for (int i = own.first; i < own.first + count; i++)
        if (!(add_laid_out(layout, desc, i) || fail_memory(error)) ||
            !mesh_reserve(mesh, mesh->vertices.count, mesh->triangles.count, error))
            return false;
    own.first = first;
    own.count = mesh->triangles.count - first;
    return array_push(&mesh->sections, own) || fail_memory(error);
}

static bool copy_vertices(bake_layout *layout, const sumi_mesh *from, sumi_error *error)
{
    int count = from->vertices.count;
    if (!mesh_reserve(layout->mesh, count, from->triangles.count, error) ||
        !(array_reserve(&layout->sources, count) || fail_memory(error)))
        return false;
    memcpy(layout->mesh->vertices.items, from->vertices.items, count * sizeof(mesh_vertex));
    for (int i = 0; i < count; i++)
        layout->sources.items[i] = (uint32_t)i;
    layout->mesh->vertices.count = layout->sources.count = count;
    return true;
}

// A texel has one fragment, so no triangles are smoothed together.
bool bake_lay_out(const sumi_render_desc *desc, const mesh_uv *places, bake_layout *out,
                  sumi_error *error)
{
    *out = (bake_layout){mesh_create(desc->mesh->name, error), .places = places};
    bool ok = out->mesh && copy_vertices(out, desc->mesh, error);
    for (int i = 0; ok && i < desc->mesh->sections.count; i++)
        ok = add_section(out, desc, i, error);
    if (ok)
        out->mesh->smoothing_groups = calloc(out->mesh->triangles.count + 1, 1);
    if (ok && (out->mesh->smoothing_groups || fail_memory(error)))
        return true;
    bake_layout_free(out);
    return false;
}

void bake_layout_free(bake_layout *layout)
{
    sumi_mesh_destroy(layout->mesh);
    free(layout->sources.items);
    free(layout->origins.items);
    *layout = (bake_layout){0};
}

typedef struct {
    uint16_t x, y;
} texel;

// Padding crosses an edge only where the viewer's filter does. Otherwise one pole of a sphere would
// be padded with the other.
static uint16_t step_along(int from, int step, int count, bool clamps)
{
    int to = from + step;
    if (to >= 0 && to < count)
        return (uint16_t)to;
    return (uint16_t)(clamps ? from : count - 1 - from);
}

// The four beside it come first.
static texel neighbour_of(const sumi_pixels *picture, const bool clamps[2], texel at, int which)
{
    static const int STEPS[8][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                    {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    return (texel){step_along(at.x, STEPS[which][0], picture->width, clamps[0]),
                   step_along(at.y, STEPS[which][1], picture->height, clamps[1])};
}

typedef struct {
    const sumi_pixels *pictures;
    int picture_count;
    const bool *clamps;
    uint8_t *filled;
    texel *queue; // each texel once, as it is filled
    size_t count;
} flood;

static void spread(flood *state, size_t from, size_t to, int first_neighbour)
{
    const sumi_pixels *picture = state->pictures;
    for (size_t i = from; i < to; i++)
        for (int which = first_neighbour; which < first_neighbour + 4; which++) {
            texel at = state->queue[i], next = neighbour_of(picture, state->clamps, at, which);
            uint8_t *filled = &state->filled[(size_t)next.y * picture->width + next.x];
            if (*filled)
                continue;
            *filled = 1;
            for (const sumi_pixels *each = picture; each < picture + state->picture_count; each++)
                memcpy(each->rgba + next.y * each->stride + 4 * (size_t)next.x,
                       each->rgba + at.y * each->stride + 4 * (size_t)at.x, 4);
            state->queue[state->count++] = next;
        }
}

// The islands grow by a ring at a time. Taking the corners in every other ring keeps them round.
bool bake_pad(const sumi_mesh *mesh, bake_mapping mapping, const sumi_pixels *pictures, int count,
              uint8_t *drawn, sumi_error *error)
{
    const sumi_pixels *picture = pictures;
    size_t total = (size_t)picture->width * picture->height;
    flood state = {pictures, count, mapping.clamps, NULL, malloc(total * sizeof(texel))};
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
