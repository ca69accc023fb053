// The map holds the depth midway between the nearest face and the next one that looks at the
// projector. Neither is then near that limit, so no face shades itself however steep it is.
#include "mesh/occlusion.h"

#include "graph/formula.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = 512, DEEPEST = 0xffff }; // a depth is two bytes: red, and then green

#define THINNEST_GAP 1e-4 // of the beam's depth: faces that are closer are one

typedef struct depth_map {
    const sumi_mesh *mesh;
    double created; // of that mesh
    image *picture; // NULL if nothing is hidden
    struct depth_map *next;
} depth_map;

typedef struct {
    float nearest;
    float behind; // where the nearest face surely ends, within a texel of here
    float next;   // the first face beyond that which looks at the projector
} depths;

static vector in_texels(const beam_frame *beam, vector position)
{
    vector offset = vector_sub(position, beam->from);
    return (vector){(vector_dot(offset, beam->axes[0]) + 1) * SIDE / 2 - 0.5,
                    (vector_dot(offset, beam->axes[1]) + 1) * SIDE / 2 - 0.5,
                    vector_dot(offset, beam->axes[2])};
}

static bool is_left_of(vector a, vector b, int x, int y, double turn)
{
    return ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) * turn >= -1e-9;
}

static int texel_within(double at)
{
    return at > SIDE - 1 ? SIDE - 1 : at > 0 ? (int)at : 0;
}

// The first round finds the nearest faces, and the second the next.
static void draw_triangle(depths *all, const vector at[3], bool second_round)
{
    vector plane = vector_cross(vector_sub(at[1], at[0]), vector_sub(at[2], at[0]));
    if (fabs(plane.z) < 1e-12 || (second_round && plane.z < 0))
        return;
    double dx = -plane.x / plane.z, dy = -plane.y / plane.z, turn = plane.z < 0 ? -1 : 1;
    int left = texel_within(ceil(fmin(fmin(at[0].x, at[1].x), at[2].x)));
    int right = texel_within(floor(fmax(fmax(at[0].x, at[1].x), at[2].x)));
    int bottom = texel_within(ceil(fmin(fmin(at[0].y, at[1].y), at[2].y)));
    int top = texel_within(floor(fmax(fmax(at[0].y, at[1].y), at[2].y)));
    for (int y = bottom; y <= top; y++) {
        for (int x = left; x <= right; x++) {
            depths *own = &all[y * SIDE + x];
            float depth = (float)(at[0].z + dx * (x - at[0].x) + dy * (y - at[0].y));
            if (depth < -THINNEST_GAP || !is_left_of(at[0], at[1], x, y, turn) ||
                !is_left_of(at[1], at[2], x, y, turn) || !is_left_of(at[2], at[0], x, y, turn))
                continue;
            if (!second_round && depth < own->nearest)
                *own = (depths){depth, (float)(depth + fabs(dx) + fabs(dy) + THINNEST_GAP), FAR};
            else if (second_round && depth > own->behind)
                own->next = fminf(own->next, depth);
        }
    }
}

static void draw_mesh(depths *all, const sumi_mesh *mesh, const beam_frame *beam)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        all[i] = (depths){FAR, FAR, FAR};
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < mesh->triangles.count; i++) {
            vector corners[3];
            for (int k = 0; k < 3; k++)
                corners[k] =
                    in_texels(beam, mesh_position(mesh, mesh->triangles.items[i].corners[k]));
            draw_triangle(all, corners, round == 1);
        }
    }
}

// A hidden face ends between texels, so those round its border must stop the light too.
static float next_nearby(const depths *all, int x, int y)
{
    float next = FAR, behind = all[y * SIDE + x].behind;
    for (int row = texel_within(y - 1); row <= texel_within(y + 1); row++)
        for (int column = texel_within(x - 1); column <= texel_within(x + 1); column++) {
            float depth = all[row * SIDE + column].next;
            next = depth > behind && depth < next ? depth : next;
        }
    return next;
}

// Returns whether any face within the beam is hidden.
static bool write_limits(const depths *all, image *picture)
{
    bool hides = false;
    for (int i = 0; i < SIDE * SIDE; i++) {
        float next = next_nearby(all, i % SIDE, i / SIDE);
        bool hidden = next <= 1 + THINNEST_GAP;
        double limit = fmaxf((all[i].nearest + next) / 2, all[i].behind);
        int code = hidden ? (int)fmin(ceil(limit * DEEPEST), DEEPEST - 1) : DEEPEST;
        uint8_t *texel = (uint8_t *)&picture->raw.texels[i];
        texel[0] = (uint8_t)(code >> 8);
        texel[1] = (uint8_t)code;
        texel[3] = 255;
        hides = hides || hidden;
    }
    return hides;
}

// NULL if nothing is hidden, or if the surface has failed.
static image *draw_map(sumi_surface *s, const sumi_mesh *mesh, const beam_frame *beam)
{
    depths *all = malloc(sizeof *all * SIDE * SIDE);
    image *picture = surface_image(s, "occlusion");
    bool ok = all && picture && image_resize(picture, SIDE, SIDE, NULL), hides = false;
    if (ok) {
        draw_mesh(all, mesh, beam);
        hides = write_limits(all, picture);
        picture->is_data = true;
    } else {
        graph_fail_memory(&s->graph);
    }
    if (picture && !hides)
        image_free(picture);
    free(all);
    return hides ? picture : NULL;
}

static image *map_for(const place *at, depth_maps *maps, const beam_frame *beam)
{
    const sumi_mesh *mesh = at->options->mesh;
    for (const depth_map *known = maps->newest; known; known = known->next)
        if (known->mesh == mesh && known->created == mesh->created)
            return known->picture;
    depth_map *added = surface_alloc(at->surface, sizeof *added);
    image *picture = added ? draw_map(at->surface, mesh, beam) : NULL;
    if (!added || surface_failed(at->surface))
        return NULL;
    *added = (depth_map){mesh, mesh->created, picture, maps->newest};
    maps->newest = added;
    return picture;
}

static expr is_reached(image *picture, expr texel, expr depth)
{
    expr limit = swizzle(fetch_texel(picture, texel), "xy");
    return step(depth, dot(limit, vec2(depth->graph, 255.0 * 256 / DEEPEST, 255.0 / DEEPEST)));
}

FORMULA(unoccluded_share)
{
    graph *g = in[0]->graph;
    expr spot = named(add(mul(swizzle(in[0], "xy"), SIDE / 2.0), SIDE / 2.0 - 0.5), "spot");
    expr first = named(floor_of(spot), "first"), share = named(sub(spot, first), "share");
    expr depth = named(minimum(z_of(in[0]), 1 - 0.5 / DEEPEST), "depth"), rows[2];
    for (int y = 0; y < 2; y++)
        rows[y] = mix(is_reached(context, add(first, vec2(g, 0, y)), depth),
                      is_reached(context, add(first, vec2(g, 1, y)), depth), x_of(share));
    return mix(rows[0], rows[1], y_of(share));
}

static const function_def UNOCCLUDED = {
    "unoccluded",
    "How much of a projector's light reaches a point of its beam, by a depth map.",
    {{"thrown", 3}},
    unoccluded_share};

expr unoccluded(const place *at, depth_maps *maps, const beam_frame *beam, expr thrown)
{
    image *picture = at->options->mesh ? map_for(at, maps, beam) : NULL;
    return picture ? call_variant(&UNOCCLUDED, 0, picture, &thrown) : constant(thrown->graph, 1);
}
