#include "export/patches.h"

#include "mesh/mesh.h"

#include <math.h>
#include <stdlib.h>

enum { PICTURE_HEIGHT = 1080, SECONDS_A_DAY = 86400 };
static const double SECONDS_WITHOUT_LOOP = 10;

// Which of the patch's 8 x 4 pixels are run: one in each column.
static const float ACROSS[PATCH_POINTS] = {0, 1, 2, 3, 4, 5, 6, 7};
static const float UP[PATCH_POINTS] = {3, 0, 2, 1, 2, 1, 3, 0};

// The multiples of each of these fill the range from 0 to 1 evenly, and out of step with the
// others.
static const double STRIDES[] = {0.7548776662466927, 0.5698402909980532, 0.4142135623730951,
                                 0.7320508075688772};

// An input at a patch's first pixel, and its changes to the next one right and up.
typedef struct {
    vector value, dx, dy;
} sloped_input;

typedef struct {
    sloped_input uv, position, normal;
} patch;

static bool measure_triangles(patch_source *self, sumi_error *error)
{
    const sumi_mesh *mesh = self->mesh;
    self->areas = calloc(mesh->triangles.count, sizeof *self->areas);
    double total = 0;
    for (int i = 0; self->areas && i < mesh->triangles.count; i++)
        self->areas[i] = total += vector_length(mesh_face_normal(mesh, &mesh->triangles.items[i]));
    return self->areas || fail_memory(error);
}

bool patch_source_init(patch_source *self, const export_job *job)
{
    const manifest *m = job->manifest;
    *self = (patch_source){m};
    if (!m->mesh || !(m->shader.inputs & (1U << INPUT_POSITION | 1U << INPUT_NORMAL)))
        return true;
    // An export needs no model, so one that cannot be read leaves the estimate with the picture.
    sumi_error cause;
    self->loaded = m->looks.mesh ? NULL : export_mesh(m->surface, m->mesh, &cause);
    self->mesh = m->looks.mesh ? m->looks.mesh : self->loaded;
    if (!self->mesh)
        return cause.code != SUMI_ERROR_MEMORY || fail_memory(job->error);
    return measure_triangles(self, job->error);
}

void patch_source_free(patch_source *self)
{
    sumi_mesh_destroy(self->loaded);
    free(self->areas);
}

static patch on_picture(double aspect, const double *shares)
{
    vector right = {1 / (aspect * PICTURE_HEIGHT), 0, 0}, up = {0, 1.0 / PICTURE_HEIGHT, 0};
    return (patch){.uv = {{shares[0], shares[1], 0}, right, up},
                   .position = {{shares[0] - 0.5, shares[1] - 0.5, 0}, right, up},
                   .normal = {{0, 0, 1}}};
}

static const mesh_triangle *triangle_at(const patch_source *self, double share)
{
    int low = 0, high = self->mesh->triangles.count - 1;
    for (double area = share * self->areas[high]; low < high;) {
        int middle = (low + high) / 2;
        if (self->areas[middle] <= area)
            low = middle + 1;
        else
            high = middle;
    }
    return &self->mesh->triangles.items[low];
}

// `weights` has those of the second and third corners, as x and y.
static sloped_input interpolated(const vector corners[3], sloped_input weights)
{
    vector second = vector_sub(corners[1], corners[0]), third = vector_sub(corners[2], corners[0]);
    vector *parts[] = {&weights.value, &weights.dx, &weights.dy};
    for (int i = 0; i < COUNT_OF(parts); i++)
        *parts[i] = vector_add(vector_times(second, parts[i]->x), vector_times(third, parts[i]->y));
    weights.value = vector_add(weights.value, corners[0]);
    return weights;
}

// The triangle faces the viewer, with its first side level.
static patch on_mesh(const patch_source *self, const double *shares)
{
    const mesh_triangle *triangle = triangle_at(self, shares[0]);
    vector uvs[3], positions[3], normals[3];
    for (int i = 0; i < 3; i++) {
        const mesh_vertex *corner = &self->mesh->vertices.items[triangle->corners[i]];
        uvs[i] = (vector){corner->uv[0], corner->uv[1], 0};
        positions[i] = vector_read(corner->position);
        normals[i] = vector_read(corner->normal);
    }
    vector side = vector_sub(positions[1], positions[0]);
    double pixel = 2 * self->mesh->radius / PICTURE_HEIGHT, base = vector_length(side);
    double height = vector_length(mesh_face_normal(self->mesh, triangle)) / base;
    double lean = vector_dot(side, vector_sub(positions[2], positions[0])) / (base * base);
    double out = sqrt(shares[1]);
    sloped_input weights = {{out * (1 - shares[2]), out * shares[2], 0},
                            {pixel / base, 0, 0},
                            {-lean * pixel / height, pixel / height, 0}};
    return (patch){interpolated(uvs, weights), interpolated(positions, weights),
                   interpolated(normals, weights)};
}

static void set_input(patch_value to[4], sloped_input from)
{
    const double values[][3] = {{from.value.x, from.dx.x, from.dy.x},
                                {from.value.y, from.dx.y, from.dy.y},
                                {from.value.z, from.dx.z, from.dy.z}};
    for (int k = 0; k < 3; k++)
        for (int i = 0; i < PATCH_POINTS; i++)
            to[k].at[i] =
                (float)values[k][0] + ACROSS[i] * (float)values[k][1] + UP[i] * (float)values[k][2];
}

static void set_steady(patch_value to[4], vector value)
{
    set_input(to, (sloped_input){value});
}

static void set_sloped(patch_value (*inputs)[4], sloped_input from)
{
    set_input(inputs[0], from);
    set_steady(inputs[1], from.dx);
    set_steady(inputs[2], from.dy);
}

static sloped_input point_in_plane(sloped_input uv, double aspect)
{
    return (sloped_input){{(2 * (uv.value.x - floor(uv.value.x)) - 1) * aspect,
                           2 * (uv.value.y - floor(uv.value.y)) - 1, 0},
                          {2 * aspect * uv.dx.x, 2 * uv.dx.y, 0},
                          {2 * aspect * uv.dy.x, 2 * uv.dy.y, 0}};
}

void patch_inputs(const patch_source *self, int number, patch_value inputs[INPUT_COUNT][4])
{
    const manifest *m = self->manifest;
    double shares[COUNT_OF(STRIDES)];
    for (int i = 0; i < COUNT_OF(STRIDES); i++)
        shares[i] = 0.5 + number * STRIDES[i] - floor(0.5 + number * STRIDES[i]);
    double aspect = m->aspect > 0 ? m->aspect : 1;
    double seconds = m->loop > 0 ? m->loop : SECONDS_WITHOUT_LOOP, pixel = 2.0 / PICTURE_HEIGHT;
    patch at = self->mesh ? on_mesh(self, shares) : on_picture(aspect, shares);

    set_steady(inputs[INPUT_TIME], (vector){shares[3] * seconds});
    set_steady(inputs[INPUT_NOW], (vector){shares[3] * SECONDS_A_DAY});
    set_steady(inputs[INPUT_ASPECT], (vector){aspect});
    set_steady(inputs[INPUT_SCALE], (vector){1, 1, 1});
    set_steady(inputs[INPUT_PIXEL_SIZE], (vector){pixel, pixel});
    set_sloped(inputs + INPUT_POINT, point_in_plane(at.uv, aspect));
    set_sloped(inputs + INPUT_POSITION, at.position);
    set_sloped(inputs + INPUT_NORMAL, at.normal);
    set_sloped(inputs + INPUT_WORLD, at.position);
    set_steady(inputs[INPUT_VIEW_NORMAL], (vector){0, 0, 1});
    set_steady(inputs[INPUT_VIEW_POSITION], (vector){0, 0, -1});
    set_steady(inputs[INPUT_VIEW_DX], at.position.dx);
    set_steady(inputs[INPUT_VIEW_DY], at.position.dy);
    set_sloped(inputs + INPUT_MAP_UV, at.uv);
    set_steady(inputs[INPUT_VERTEX_COLOR], (vector){1, 1, 1});
}
