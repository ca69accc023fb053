// The inputs of fragments, and their slopes, from the corners of their triangles.
#include "cpu/wide/raster_lanes.h"

#define SHORTEST_NORMAL 1e-30F // squared
#define NORMAL_SLACK 0.5F      // of a triangle's width
#define LEAST_DEPTH 0.5F       // twice as far as the far plane

// An input or either of its slopes.
static bool needs(uint32_t inputs, input which)
{
    return inputs >> which & 7;
}

static bool needs_slopes(uint32_t inputs, input which)
{
    return inputs >> which & 6;
}

static bool is_lit(uint32_t inputs)
{
    return inputs & 1U << INPUT_VIEW_NORMAL || needs(inputs, INPUT_VIEW_POSITION);
}

static bool needs_extras(uint32_t inputs)
{
    return needs(inputs, INPUT_MAP_UV) || inputs & 1U << INPUT_VERTEX_COLOR;
}

LANE_FUNCTION void set_varying(varying *out, const float *const corners[3], int width)
{
#pragma GCC unroll 3
    for (int c = 0; c < width; c++)
        out[c] =
            (varying){corners[0][c], corners[1][c] - corners[0][c], corners[2][c] - corners[0][c]};
}

// By a matrix whose columns are `stride` apart: 4 for one that also moves, or 3.
LANE_FUNCTION void map_varying(varying out[3], const varying in[3], const float *m, int stride,
                               float sign)
{
#pragma GCC unroll 3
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

static void prepare_extras(const raster_scene *scene, const uint32_t corners[3], facet *out)
{
    vertex_extras at[3];
    for (int i = 0; i < 3; i++)
        at[i] = mesh_extras(scene->job->desc->mesh,
                            scene->sources ? scene->sources[corners[i]] : corners[i]);
    set_varying(out->map_uv, (const float *[]){at[0].uvs, at[1].uvs, at[2].uvs}, 4);
    set_varying(out->color, (const float *[]){at[0].color, at[1].color, at[2].color}, 4);
}

// One that a bake has given a new place still has its own UV.
static const mesh_vertex *shaded_vertex(const raster_scene *scene, uint32_t index)
{
    return scene->has_places ? &scene->job->desc->mesh->vertices.items[scene->sources[index]]
                             : &scene->mesh->vertices.items[index];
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
    const mesh_vertex *a = shaded_vertex(scene, corners[0]), *b = shaded_vertex(scene, corners[1]),
                      *c = shaded_vertex(scene, corners[2]);
    set_varying(out->uv, (const float *[]){a->uv, b->uv, c->uv}, 2);
    set_varying(out->position, (const float *[]){a->position, b->position, c->position}, 3);
    set_varying(out->normal, (const float *[]){a->normal, b->normal, c->normal}, 3);
    for (int axis = 0; axis < 2; axis++)
        out->repeats[axis] = scene->job->desc->bake && !scene->has_places
                                 ? (uv_repeats){0}
                                 : uv_repeats_of(a->uv[axis], b->uv[axis], c->uv[axis]);
    if (needs(scene->job->inputs, INPUT_WORLD))
        map_varying(out->world, out->position, scene->view.model, 4, 1);
    if (needs_extras(scene->job->inputs))
        prepare_extras(scene, corners, out);
    if (scene->job->look_count > 1)
        out->look = scene->job->looks[mesh_section_of(scene->mesh, marked_triangle(mark))];
    if (is_lit(scene->job->inputs)) {
        map_varying(out->view_position, out->position, scene->view.model_view, 4, 1);
        map_varying(out->view_normal, out->normal, scene->view.normal_view, 3, ramps.back ? -1 : 1);
    }
}

LANE_FUNCTION const facet *facet_of(raster_tile *tile, int32_t mark)
{
    facet *slot = &tile->facets[((uint32_t)mark * 0x9e3779b1U >> 16) % FACET_SLOTS];
    if (slot->mark != mark)
        prepare_facet(tile, mark, slot);
    return slot;
}

enum { VECTORS = BLOCK_LANES / LANES };

// The weights of a triangle's second and third corners, or their slopes.
typedef struct {
    floats second, third;
} weights;

typedef struct {
    weights at[VECTORS], right[VECTORS], up[VECTORS];
    weights inside[VECTORS]; // for normals
} block_weights;

// One triangle's part of a block. Each step is a short loop over its vectors, which runs faster
// than one long chain of steps for each vector.
typedef struct {
    float *start;        // of the block, in the first plane
    unsigned first, end; // the vectors that it reaches
    const ints *masks;   // its lanes in each
    bool masked;         // or else it writes them all
} piece;

#define PLANE(first, n) FLOATS_AT(first, (n)*PLANE_STRIDE)

LANE_FUNCTION void put(piece to, unsigned i, int plane, floats value)
{
    floats *slot = &PLANE(to.start, plane) + i;
    *slot = to.masked ? pick(to.masks[i], value, *slot) : value;
}

LANE_FUNCTION floats change_of(varying v, weights by)
{
    return v.to_second * by.second + v.to_third * by.third;
}

LANE_FUNCTION floats kept_between(floats x, float low, float high)
{
    return lanes_min(lanes_max(x, splat(low)), splat(high));
}

LANE_FUNCTION void find_weights(piece to, const facet *f, const floats *x, const floats *y,
                                block_weights *out)
{
    ramp second = f->second, third = f->third, depth = f->depth;
    for (unsigned i = to.first; i < to.end; i++) {
        // Just past its edge, a triangle seen side-on may have run out of depth.
        floats w = 1 / lanes_max(ramp_lanes(depth, x[i], y[i]), splat(LEAST_DEPTH));
        floats s = ramp_lanes(second, x[i], y[i]) * w, t = ramp_lanes(third, x[i], y[i]) * w;
        out->at[i] = (weights){s, t};
        out->right[i] = (weights){(second.dx - s * depth.dx) * w, (third.dx - t * depth.dx) * w};
        out->up[i] = (weights){(s * depth.dy - second.dy) * w, (t * depth.dy - third.dy) * w};
    }
}

// One axis of the point, which runs from -half to half over each repeat of the UVs.
LANE_FUNCTION void put_point(piece to, const block_weights *by, const facet *f, int axis,
                             float half)
{
    varying uv = f->uv[axis];
    float side = 2 * half, lowest = f->repeats[axis].lowest;
    float more = f->repeats[axis].highest - lowest;
    varying v = {(uv.first - lowest) * side - half, uv.to_second * side, uv.to_third * side};
    for (unsigned i = to.first; i < to.end; i++) {
        floats p = v.first + change_of(v, by->at[i]);
        if (more > 0)
            p -= kept_between(lanes_floor(p / side + 0.5F), 0, more) * side;
        put(to, i, PLANE_POINT + axis, kept_between(p, -half, half));
        put(to, i, PLANE_POINT + 2 + axis, change_of(v, by->right[i]));
        put(to, i, PLANE_POINT + 4 + axis, change_of(v, by->up[i]));
    }
}

// Normals are not extrapolated, except a little by a fragment that stands for its neighbours too.
LANE_FUNCTION void keep_inside(piece to, const floats *shares, block_weights *by)
{
    for (unsigned i = to.first; i < to.end; i++) {
        floats slack = pick(shares[i] == 1, splat(NORMAL_SLACK), splat(0));
        floats second = lanes_min(lanes_max(by->at[i].second, -slack), 1 + slack);
        floats third = lanes_min(lanes_max(by->at[i].third, -slack), 1 + slack - second);
        by->inside[i] = (weights){second, third};
    }
}

typedef enum { VALUE, SLOPE } reading;

LANE_FUNCTION void put_vector(piece to, int plane, const varying v[3], const weights *by,
                              reading kind)
{
    const varying parts[3] = {v[0], v[1], v[2]};
    for (unsigned i = to.first; i < to.end; i++) {
        weights at = by[i];
#pragma GCC unroll 3
        for (int c = 0; c < 3; c++) {
            floats change = change_of(parts[c], at);
            put(to, i, plane + c, kind == SLOPE ? change : (floats)(parts[c].first + change));
        }
    }
}

LANE_FUNCTION void put_input(piece to, uint32_t inputs, input which, int plane, const varying v[3],
                             const block_weights *by)
{
    if (needs(inputs, which))
        put_vector(to, plane, v, which == INPUT_NORMAL ? by->inside : by->at, VALUE);
    if (needs_slopes(inputs, which)) {
        put_vector(to, plane + 3, v, by->right, SLOPE);
        put_vector(to, plane + 6, v, by->up, SLOPE);
    }
}

// Few surfaces have these, so they are kept out of the way of the rest.
__attribute__((noinline)) static void put_extras(piece to, const frame *job, const facet *f,
                                                 const block_weights *by)
{
    for (unsigned i = to.first; i < to.end; i++) {
        for (int c = 0; c < 4 && needs(job->inputs, INPUT_MAP_UV); c++) {
            varying uv = f->map_uv[c];
            put(to, i, PLANE_MAP_UV + c, uv.first + change_of(uv, by->at[i]));
            put(to, i, PLANE_MAP_UV + 4 + c, change_of(uv, by->right[i]));
            put(to, i, PLANE_MAP_UV + 8 + c, change_of(uv, by->up[i]));
        }
        for (int c = 0; c < 4 && job->inputs & 1U << INPUT_VERTEX_COLOR; c++)
            put(to, i, PLANE_VERTEX_COLOR + c,
                f->color[c].first + change_of(f->color[c], by->at[i]));
        if (job->look_count > 1)
            put(to, i, PLANE_LOOK, splat((float)f->look));
    }
}

LANE_FUNCTION void put_inputs(piece to, const frame *job, const facet *f, const fragment_list *list,
                              unsigned start)
{
    block_weights by;
    uint32_t inputs = job->inputs;
    find_weights(to, f, &FLOATS_AT(list->x, start), &FLOATS_AT(list->y, start), &by);
    keep_inside(to, &FLOATS_AT(list->shares, start), &by);
    put_point(to, &by, f, 0, (float)job->aspect);
    put_point(to, &by, f, 1, 1);
    put_input(to, inputs, INPUT_POSITION, PLANE_POSITION, f->position, &by);
    put_input(to, inputs, INPUT_NORMAL, PLANE_NORMAL, f->normal, &by);
    put_input(to, inputs, INPUT_WORLD, PLANE_WORLD, f->world, &by);
    if (is_lit(inputs)) {
        put_vector(to, PLANE_VIEW_NORMAL, f->view_normal, by.inside, VALUE);
        put_input(to, inputs, INPUT_VIEW_POSITION, PLANE_VIEW_POSITION, f->view_position, &by);
    }
    if (job->looks)
        put_extras(to, job, f, &by);
}

LANE_FUNCTION void interpolate_block(raster_tile *tile, const fragment_list *list, unsigned start)
{
    for (uint64_t rest = UINT64_MAX; rest;) {
        int32_t mark = list->marks[start + lowest_bit(rest)];
        const facet *f = facet_of(tile, mark);
        ints masks[VECTORS];
        uint64_t lanes = 0;
#pragma GCC unroll 16
        for (unsigned i = 0; i < VECTORS; i++) {
            masks[i] = INTS_AT(list->marks, start + i * LANES) == mark;
            lanes |= (uint64_t)lane_bits(masks[i]) << i * LANES;
        }
        unsigned first = lowest_bit(lanes) / LANES, end = highest_bit(lanes) / LANES + 1;
        // The first triangle may take every lane, since the others then take theirs back.
        if (rest == UINT64_MAX && end == VECTORS)
            put_inputs((piece){&tile->planes[start], 0, VECTORS}, tile->scene->job, f, list, start);
        else
            put_inputs((piece){&tile->planes[start], first, end, masks, true}, tile->scene->job, f,
                       list, start);
        rest &= ~lanes;
    }
}

LANE_FUNCTION void normalise_block(float *normals, bool sloped)
{
    for (float *n = normals; n < normals + BLOCK_LANES; n += LANES) {
        floats x = PLANE(n, 0), y = PLANE(n, 1), z = PLANE(n, 2);
        floats shrink = 1 / lanes_sqrt(x * x + y * y + z * z + SHORTEST_NORMAL);
        PLANE(n, 0) = x *= shrink;
        PLANE(n, 1) = y *= shrink;
        PLANE(n, 2) = z *= shrink;
        for (int slope = 3; sloped && slope < 9; slope += 3) {
            floats along = PLANE(n, slope) * x + PLANE(n, slope + 1) * y + PLANE(n, slope + 2) * z;
            PLANE(n, slope) = (PLANE(n, slope) - along * x) * shrink;
            PLANE(n, slope + 1) = (PLANE(n, slope + 1) - along * y) * shrink;
            PLANE(n, slope + 2) = (PLANE(n, slope + 2) - along * z) * shrink;
        }
    }
}

void WIDE(raster_interpolate)(raster_tile *tile, const fragment_list *list, uint64_t blocks)
{
    uint32_t inputs = tile->scene->job->inputs;
    for (; blocks; blocks &= blocks - 1) {
        unsigned start = lowest_bit(blocks) * BLOCK_LANES;
        interpolate_block(tile, list, start);
        if (needs(inputs, INPUT_NORMAL))
            normalise_block(&tile->planes[PLANE_NORMAL * PLANE_STRIDE + start],
                            needs_slopes(inputs, INPUT_NORMAL));
        if (is_lit(inputs))
            normalise_block(&tile->planes[PLANE_VIEW_NORMAL * PLANE_STRIDE + start], false);
    }
}
