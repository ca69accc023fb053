// The inputs of fragments, and their slopes, from the corners of their triangles.
#include "cpu/wide/raster_lanes.h"

#define SHORTEST_NORMAL 1e-30F // squared

// An input with either of its slopes. The camera-space ones have none, and are tested alone.
static bool needs(uint32_t inputs, input which)
{
    return inputs >> which & 7;
}

static void set_varying(varying *out, const float *const corners[3], int width)
{
    for (int c = 0; c < width; c++)
        out[c] =
            (varying){corners[0][c], corners[1][c] - corners[0][c], corners[2][c] - corners[0][c]};
}

// By a matrix whose columns are `stride` apart: 4 for one that also moves, or 3.
LANE_FUNCTION void map_varying(varying out[3], const varying in[3], const float *m, int stride,
                               float sign)
{
    for (int row = 0; row < 3; row++) {
        float x = sign * m[row], y = sign * m[stride + row], z = sign * m[2 * stride + row];
        out[row] = (varying){x * in[0].first + y * in[1].first + z * in[2].first +
                                 (stride == 4 ? m[12 + row] : 0),
                             x * in[0].to_second + y * in[1].to_second + z * in[2].to_second,
                             x * in[0].to_third + y * in[1].to_third + z * in[2].to_third};
    }
}

static ramp ramp_times(ramp f, float factor)
{
    return (ramp){f.dx * factor, f.dy * factor, f.start * factor};
}

static void prepare_facet(const raster_tile *tile, int32_t mark, facet *out)
{
    const raster_scene *scene = tile->scene;
    triangle_ramps ramps = ramps_of(scene, marked_triangle(mark), tile->left, tile->top);
    out->mark = mark;
    out->second = ramp_times(ramps.edges[1], ramps.to_weight);
    out->third = ramp_times(ramps.edges[2], ramps.to_weight);
    out->depth = ramps.depth;

    const uint32_t *corners = scene->mesh->triangles.items[marked_triangle(mark)].corners;
    const mesh_vertex *all = scene->mesh->vertices.items;
    const mesh_vertex *a = &all[corners[0]], *b = &all[corners[1]], *c = &all[corners[2]];
    set_varying(out->uv, (const float *[]){a->uv, b->uv, c->uv}, 2);
    set_varying(out->position, (const float *[]){a->position, b->position, c->position}, 3);
    set_varying(out->normal, (const float *[]){a->normal, b->normal, c->normal}, 3);
    for (int axis = 0; axis < 2; axis++)
        out->repeats[axis] = scene->job->desc->bake
                                 ? (uv_repeats){0}
                                 : uv_repeats_of(a->uv[axis], b->uv[axis], c->uv[axis]);
    if (needs(scene->job->inputs, INPUT_WORLD))
        map_varying(out->world, out->position, scene->view.model, 4, 1);
    if (scene->job->inputs >> INPUT_VIEW_POSITION & 1)
        map_varying(out->view_position, out->position, scene->view.model_view, 4, 1);
    if (scene->job->inputs >> INPUT_VIEW_NORMAL & 1)
        map_varying(out->view_normal, out->normal, scene->view.normal_view, 3, ramps.back ? -1 : 1);
}

LANE_FUNCTION const facet *facet_of(raster_tile *tile, int32_t mark)
{
    facet *slot = &tile->facets[((uint32_t)mark * 0x9e3779b1U >> 16) % FACET_SLOTS];
    if (slot->mark != mark)
        prepare_facet(tile, mark, slot);
    return slot;
}

// The weights of a triangle's second and third corners, or their slopes.
typedef struct {
    floats second, third;
} weights;

LANE_FUNCTION floats change_of(varying v, weights by)
{
    return v.to_second * by.second + v.to_third * by.third;
}

// The nearest weights that stay inside the triangle, more or less.
LANE_FUNCTION weights kept_inside(weights at)
{
    floats second = lanes_saturate(at.second);
    return (weights){second, lanes_min(lanes_max(at.third, splat(0)), 1 - second)};
}

// Where results go: one vector of each plane, all of it or only the lanes of a mask.
typedef struct {
    float *at; // in the first plane
    bool masked;
    ints mask;
} destination;

LANE_FUNCTION void put(destination to, int plane, floats value)
{
    floats *slot = (floats *)(to.at + plane * PLANE_STRIDE);
    *slot = to.masked ? pick(to.mask, value, *slot) : value;
}

LANE_FUNCTION void put_point(destination to, const facet *f, const weights by[3], float aspect)
{
#pragma GCC unroll 2
    for (int c = 0; c < 2; c++) {
        float extent = c == 0 ? aspect : 1;
        floats uv = f->uv[c].first + change_of(f->uv[c], by[0]);
        floats repeat = splat(f->repeats[c].lowest);
        if (f->repeats[c].highest > f->repeats[c].lowest)
            repeat = lanes_min(lanes_max(lanes_floor(uv), repeat), splat(f->repeats[c].highest));
        put(to, PLANE_POINT + c, lanes_saturate(uv - repeat) * (2 * extent) - extent);
        put(to, PLANE_POINT + 2 + c, change_of(f->uv[c], by[1]) * (2 * extent));
        put(to, PLANE_POINT + 4 + c, change_of(f->uv[c], by[2]) * (2 * extent));
    }
}

LANE_FUNCTION void put_position(destination to, int plane, const varying v[3], const weights by[3],
                                bool sloped)
{
#pragma GCC unroll 3
    for (int c = 0; c < 3; c++)
        put(to, plane + c, v[c].first + change_of(v[c], by[0]));
    if (sloped)
#pragma GCC unroll 6
        for (int i = 3; i < 9; i++)
            put(to, plane + i, change_of(v[i % 3], by[i / 3]));
}

LANE_FUNCTION void put_normal(destination to, int plane, const varying v[3], const weights by[3],
                              bool sloped)
{
    weights inside = kept_inside(by[0]);
    floats x = v[0].first + change_of(v[0], inside), y = v[1].first + change_of(v[1], inside);
    floats z = v[2].first + change_of(v[2], inside);
    floats shrink = 1 / lanes_sqrt(x * x + y * y + z * z + SHORTEST_NORMAL);
    put(to, plane, x *= shrink);
    put(to, plane + 1, y *= shrink);
    put(to, plane + 2, z *= shrink);
    if (!sloped)
        return;
#pragma GCC unroll 2
    for (int way = 1; way < 3; way++) {
        floats dx = change_of(v[0], by[way]), dy = change_of(v[1], by[way]);
        floats dz = change_of(v[2], by[way]), along = dx * x + dy * y + dz * z;
        put(to, plane + 3 * way, (dx - along * x) * shrink);
        put(to, plane + 3 * way + 1, (dy - along * y) * shrink);
        put(to, plane + 3 * way + 2, (dz - along * z) * shrink);
    }
}

LANE_FUNCTION void put_inputs(destination to, const facet *f, floats x, floats y, uint32_t inputs,
                              float aspect)
{
    // Past its edge, a triangle seen side-on may have no depth left: keep to twice the far plane.
    floats w = 1 / lanes_max(ramp_lanes(f->depth, x, y), splat(0.5F));
    floats second = ramp_lanes(f->second, x, y) * w, third = ramp_lanes(f->third, x, y) * w;
    const weights by[3] = {
        {second, third},
        {(f->second.dx - second * f->depth.dx) * w, (f->third.dx - third * f->depth.dx) * w},
        {(second * f->depth.dy - f->second.dy) * w, (third * f->depth.dy - f->third.dy) * w}, // up
    };
    put_point(to, f, by, aspect);
    if (needs(inputs, INPUT_POSITION))
        put_position(to, PLANE_POSITION, f->position, by, inputs >> INPUT_POSITION_DX & 3);
    if (needs(inputs, INPUT_NORMAL))
        put_normal(to, PLANE_NORMAL, f->normal, by, inputs >> INPUT_NORMAL_DX & 3);
    if (needs(inputs, INPUT_WORLD))
        put_position(to, PLANE_WORLD, f->world, by, inputs >> INPUT_WORLD_DX & 3);
    if (inputs >> INPUT_VIEW_NORMAL & 1)
        put_normal(to, PLANE_VIEW_NORMAL, f->view_normal, by, false);
    if (inputs >> INPUT_VIEW_POSITION & 1)
        put_position(to, PLANE_VIEW_POSITION, f->view_position, by, false);
}

void WIDE(raster_interpolate)(raster_tile *tile, const fragment_list *list, uint64_t cells)
{
    uint32_t inputs = tile->scene->job->inputs;
    float aspect = (float)tile->scene->job->aspect;
    for (; cells; cells &= cells - 1)
        for (unsigned lane = 0; lane < CELL_LANES; lane += LANES) {
            unsigned at = lowest_bit(cells) * CELL_LANES + lane;
            floats x = FLOATS_AT(list->x, at), y = FLOATS_AT(list->y, at);
            ints marks = INTS_AT(list->marks, at);
            // The first triangle takes every lane, and each of the others then takes its own back.
            destination to = {&tile->planes[at]};
            put_inputs(to, facet_of(tile, list->marks[at]), x, y, inputs, aspect);
            for (uint32_t rest = lane_bits(marks != list->marks[at]); rest;) {
                int32_t mark = list->marks[at + lowest_bit(rest)];
                to = (destination){&tile->planes[at], true, marks == mark};
                put_inputs(to, facet_of(tile, mark), x, y, inputs, aspect);
                rest &= ~lane_bits(to.mask);
            }
        }
}
