// Triangles are gathered into charts, each of which is laid flat and packed. Where a chart lies
// over itself, the hidden triangles are peeled off into charts of their own.
#include "bake/atlas.h"

#include "bake/overlaps.h"
#include "bake/packing.h"
#include "mesh/placement.h"
#include "mesh/tangents.h"
#include "mesh/topology.h"

#include <stdlib.h>

enum { LAYERS = 6 }; // what is still hidden after that many is laid out a triangle at a time

typedef enum {
    BY_UVS,  // the model's own island, apart from its mirrored half
    BY_AXIS, // neighbours that face along one axis, as they are seen from there
    ALONE,
} flattening;

typedef struct {
    int triangle; // of the mesh
    flattening way;
    int layer;
    mesh_vertex corners[3]; // in the world, with where they lie flat as their UVs
    int leader;             // a face of the same chart; once all are joined, its first
} face;

typedef struct {
    double low[2], high[2];
    double metres[2], area; // what a unit along each axis stands for, summed by area
    bool turned;            // a quarter turn makes it wider than it is high
    packed_box box;
} chart;

typedef struct {
    const sumi_render_desc *desc;
    ARRAY(face) faces;
    chart *charts; // for each face; only leaders' are used
    sumi_error *error;
} atlas;

static vector side_to(const face *f, int corner)
{
    return vector_sub(vector_read(f->corners[corner].position),
                      vector_read(f->corners[0].position));
}

// Twice the area, as it lies flat: below zero if it is mirrored.
static double flat_area(const face *f)
{
    const float *a = f->corners[0].uv, *b = f->corners[1].uv, *c = f->corners[2].uv;
    return (double)(b[0] - a[0]) * (c[1] - a[1]) - (double)(c[0] - a[0]) * (b[1] - a[1]);
}

// Whether its UVs give it two dimensions.
static bool is_unwrapped(const face *f)
{
    uv_axes axes = uv_axes_of(f->corners);
    double spread = vector_dot(axes.u, axes.u) + vector_dot(axes.v, axes.v);
    return vector_length(vector_cross(axes.u, axes.v)) > spread / 100;
}

static bool list_faces(atlas *self)
{
    const sumi_mesh *mesh = self->desc->mesh;
    placement scaled = scale_placement(self->desc->scale);
    for (int at = 0; at < mesh->sections.count; at++) {
        const mesh_section *section = &mesh->sections.items[at];
        for (int i = 0; self->desc->sections[at] && i < section->count; i++) {
            face f = {section->first + i};
            for (int k = 0; k < 3; k++) {
                f.corners[k] = mesh->vertices.items[mesh->triangles.items[f.triangle].corners[k]];
                vector_write(f.corners[k].position,
                             place_point(&scaled, vector_read(f.corners[k].position)));
            }
            f.way = is_unwrapped(&f) ? BY_UVS : BY_AXIS;
            if (!array_push(&self->faces, f))
                return false;
        }
    }
    return true;
}

static void project(face *f, vector origin, vector right, vector up)
{
    for (mesh_vertex *corner = f->corners; corner < f->corners + 3; corner++) {
        vector point = vector_sub(vector_read(corner->position), origin);
        corner->uv[0] = (float)vector_dot(point, right);
        corner->uv[1] = (float)vector_dot(point, up);
    }
}

// Lays it flat. Returns a number that faces must share to be in one chart.
static int flatten(face *f)
{
    static const vector AXES[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    if (f->way == BY_UVS)
        return flat_area(f) > 0;
    vector normal = vector_unit(vector_cross(side_to(f, 1), side_to(f, 2)));
    if (f->way == ALONE) {
        vector right = vector_unit(side_to(f, 1));
        project(f, vector_read(f->corners[0].position), right, vector_cross(normal, right));
        return -1;
    }
    int axis = 0;
    for (int i = 1; i < 3; i++)
        if (fabs(vector_dot(normal, AXES[i])) > fabs(vector_dot(normal, AXES[axis])))
            axis = i;
    bool behind = vector_dot(normal, AXES[axis]) < 0;
    project(f, (vector){0}, AXES[(axis + 1 + behind) % 3], AXES[(axis + 2 - behind) % 3]);
    return 2 + 2 * axis + behind;
}

static int leader_of(face *faces, int index)
{
    while (faces[index].leader != index)
        index = faces[index].leader = faces[faces[index].leader].leader;
    return index;
}

static void unite(face *faces, int a, int b)
{
    a = leader_of(faces, a);
    b = leader_of(faces, b);
    faces[a > b ? a : b].leader = a > b ? b : a;
}

// Faces of one kind are joined where they meet both in space and as they lie flat.
static bool join_faces(atlas *self)
{
    enum { KEY_WIDTH = 7 };
    face *faces = self->faces.items;
    uint32_t count = 3 * (uint32_t)self->faces.count;
    float(*keys)[KEY_WIDTH] = calloc(count + 1, sizeof *keys);
    uint32_t *first = calloc(count + 1, sizeof *first);
    bool ok = keys && first;
    for (int i = 0; ok && i < self->faces.count; i++) {
        faces[i].leader = i;
        int kind = flatten(&faces[i]);
        for (int k = 0; k < 3; k++) {
            float *key = keys[3 * i + k];
            vector_write(key, vector_read(faces[i].corners[k].position));
            key[3] = faces[i].corners[k].uv[0];
            key[4] = faces[i].corners[k].uv[1];
            key[5] = (float)kind;
            key[6] = (float)faces[i].layer;
        }
    }
    ok = ok && topology_match(keys, sizeof *keys, KEY_WIDTH, count, first);
    for (uint32_t i = 0; ok && i < count; i++)
        if (faces[i / 3].way != ALONE)
            unite(faces, (int)(i / 3), (int)(first[i] / 3));
    for (int i = 0; ok && i < self->faces.count; i++)
        faces[i].leader = leader_of(faces, i);
    free(keys);
    free(first);
    return ok;
}

static void add_to_chart(chart *to, const face *f)
{
    uv_axes axes = uv_axes_of(f->corners);
    to->metres[0] += vector_length(axes.u);
    to->metres[1] += vector_length(axes.v);
    to->area += fabs(flat_area(f));
    for (int k = 0; k < 3; k++)
        for (int axis = 0; axis < 2; axis++) {
            to->low[axis] = fmin(to->low[axis], f->corners[k].uv[axis]);
            to->high[axis] = fmax(to->high[axis], f->corners[k].uv[axis]);
        }
}

static void size_chart(chart *of)
{
    double size[2];
    for (int axis = 0; axis < 2; axis++)
        size[axis] =
            of->area > 0 ? (of->high[axis] - of->low[axis]) * of->metres[axis] / of->area : 0;
    of->turned = size[1] > size[0];
    of->box = (packed_box){{size[of->turned], size[!of->turned]}};
}

static bool pack_charts(atlas *self, int width, int height)
{
    packed_box **boxes = calloc((size_t)self->faces.count + 1, sizeof(packed_box *));
    if (!boxes)
        return fail_memory(self->error);
    for (int i = 0; i < self->faces.count; i++) {
        self->charts[i] = (chart){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
        add_to_chart(&self->charts[self->faces.items[i].leader], &self->faces.items[i]);
    }
    int count = 0;
    for (int i = 0; i < self->faces.count; i++)
        if (self->faces.items[i].leader == i) {
            size_chart(&self->charts[i]);
            boxes[count++] = &self->charts[i].box;
        }
    bool ok = pack_boxes(boxes, count, width, height);
    free(boxes);
    return ok || fail(self->error,
                      "'%s' needs new UVs, and their %d islands do not fit in %d x %d texels: "
                      "give a larger size",
                      self->desc->mesh->name, count, width, height);
}

static mesh_uv place_in(const chart *on, const float flat[2], const int sides[2])
{
    double share[2];
    for (int axis = 0; axis < 2; axis++)
        share[axis] = (flat[axis] - on->low[axis]) / fmax(on->high[axis] - on->low[axis], 1e-30);
    const double turned[2] = {1 - share[1], share[0]}, *within = on->turned ? turned : share;
    mesh_uv place;
    for (int axis = 0; axis < 2; axis++)
        place.uv[axis] =
            (float)((on->box.corner[axis] + within[axis] * on->box.texels[axis]) / sides[axis]);
    return place;
}

static void place_faces(const atlas *self, const int sides[2], mesh_uv *places)
{
    for (const face *f = self->faces.items; f < array_end(&self->faces); f++)
        for (int k = 0; k < 3; k++)
            places[3 * (size_t)f->triangle + k] =
                place_in(&self->charts[f->leader], f->corners[k].uv, sides);
}

// Returns how many faces have been peeled off, or -1 with the error set.
static int peel_hidden(atlas *self, const mesh_uv *places, int layer)
{
    bool *hidden = calloc((size_t)self->desc->mesh->triangles.count, sizeof *hidden);
    if (!hidden) {
        fail_memory(self->error);
        return -1;
    }
    int count = overlaps_find(self->desc, places, hidden, self->error);
    for (face *f = self->faces.items; count > 0 && f < array_end(&self->faces); f++)
        if (hidden[f->triangle]) {
            f->layer = layer;
            f->way = layer < LAYERS ? f->way : ALONE;
        }
    free(hidden);
    return count;
}

bool atlas_make(const sumi_render_desc *desc, int width, int height, mesh_uv *places,
                sumi_error *error)
{
    atlas self = {desc, .error = error};
    if (list_faces(&self))
        self.charts = calloc((size_t)self.faces.count + 1, sizeof *self.charts);
    bool ok = self.charts || fail_memory(error);
    for (int layer = 1, peeled = 1; ok && peeled > 0; layer++) {
        ok = (join_faces(&self) || fail_memory(error)) && pack_charts(&self, width, height);
        if (ok)
            place_faces(&self, (int[]){width, height}, places);
        peeled = ok && layer <= LAYERS ? peel_hidden(&self, places, layer) : 0;
        ok = ok && peeled >= 0;
    }
    free(self.faces.items);
    free(self.charts);
    return ok;
}
