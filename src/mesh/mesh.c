// Making a mesh: checking it, mending what files often get wrong, and measuring it.
#include "mesh/mesh.h"

#include "base/limits.h"
#include "mesh/parts.h"
#include "mesh/topology.h"
#include "os/clock.h"

#include <stdlib.h>
#include <string.h>

#define FARTHEST 1e12  // metres from the origin
#define SMALLEST 1e-12 // metres across

sumi_mesh *mesh_create(const char *name, sumi_error *error)
{
    sumi_mesh *mesh = calloc(1, sizeof *mesh);
    if (mesh)
        *mesh = (sumi_mesh){.name = strdup(name),
                            .created = clock_seconds(),
                            .yaw = 30,
                            .pitch = 22,
                            .texture_lock = PTHREAD_MUTEX_INITIALIZER};
    if (mesh && mesh->name)
        return mesh;
    free(mesh);
    fail_memory(error);
    return NULL;
}

void sumi_mesh_destroy(sumi_mesh *mesh)
{
    if (!mesh)
        return;
    free(mesh->name);
    free(mesh->vertices.items);
    free(mesh->triangles.items);
    free(mesh->colors.items);
    free(mesh->second_uvs.items);
    free(mesh->sections.items);
    free(mesh->materials.items);
    free(mesh->nodes.items);
    for (int i = 0; i < mesh->textures.count; i++)
        image_free(&mesh->textures.items[i]->picture);
    if (mesh->source)
        mesh->destroy_source(mesh->source);
    free(mesh->textures.items);
    pthread_mutex_destroy(&mesh->texture_lock);
    arena_free(&mesh->memory);
    free(mesh->part_names.items);
    free(mesh->smoothing_groups);
    free(mesh);
}

bool mesh_reserve(sumi_mesh *mesh, int64_t vertices, int64_t triangles, sumi_error *error)
{
    if (triangles > LIMIT_TRIANGLES || vertices > 3LL * LIMIT_TRIANGLES)
        fail_as(error, SUMI_ERROR_LIMIT, "'%s' is over the limit of %d triangles", mesh->name,
                LIMIT_TRIANGLES);
    else if (!array_reserve(&mesh->vertices, vertices) ||
             !array_reserve(&mesh->triangles, triangles))
        fail_memory(error);
    else
        return true;
    return false;
}

int mesh_section_of(const sumi_mesh *mesh, uint32_t triangle)
{
    int low = 0, high = mesh->sections.count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if ((uint32_t)mesh->sections.items[middle].first <= triangle)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

vertex_extras mesh_extras(const sumi_mesh *mesh, uint32_t vertex)
{
    const float *first = mesh->vertices.items[vertex].uv;
    const float *second = mesh->second_uvs.count ? mesh->second_uvs.items[vertex].uv : first;
    vertex_extras extras = {{first[0], first[1], second[0], second[1]}, {1, 1, 1, 1}};
    if (mesh->colors.count)
        memcpy(extras.color, mesh->colors.items[vertex].rgba, sizeof extras.color);
    return extras;
}

vector mesh_face_normal(const sumi_mesh *mesh, const mesh_triangle *triangle)
{
    vector first = mesh_position(mesh, triangle->corners[0]);
    return vector_cross(vector_sub(mesh_position(mesh, triangle->corners[1]), first),
                        vector_sub(mesh_position(mesh, triangle->corners[2]), first));
}

static bool check_vertices(const sumi_mesh *mesh, sumi_error *error)
{
    for (int i = 0; i < mesh->vertices.count; i++) {
        const mesh_vertex *vertex = &mesh->vertices.items[i];
        if (!(vector_length(vector_read(vertex->position)) <= FARTHEST))
            return fail(error, "'%s' has a vertex that is not a number, or is over 1e12 m away",
                        mesh->name);
        if (!(fabsf(vertex->uv[0]) + fabsf(vertex->uv[1]) <= FARTHEST))
            return fail(error, "'%s' has a UV that is not a number, or is over 1e12", mesh->name);
    }
    return true;
}

static bool same_place(const sumi_mesh *mesh, uint32_t a, uint32_t b)
{
    vector gap = vector_sub(mesh_position(mesh, a), mesh_position(mesh, b));
    return vector_dot(gap, gap) == 0;
}

bool mesh_has_collapsed(const sumi_mesh *mesh, const mesh_triangle *triangle)
{
    const uint32_t *c = triangle->corners;
    return same_place(mesh, c[0], c[1]) || same_place(mesh, c[1], c[2]) ||
           same_place(mesh, c[2], c[0]);
}

static bool has_area(const sumi_mesh *mesh, const mesh_triangle *triangle)
{
    vector side = vector_sub(mesh_position(mesh, triangle->corners[1]),
                             mesh_position(mesh, triangle->corners[0]));
    return vector_length(mesh_face_normal(mesh, triangle)) > 1e-6 * vector_dot(side, side);
}

static bool check_indices(const sumi_mesh *mesh, sumi_error *error)
{
    for (int i = 0; i < 3 * mesh->triangles.count; i++) {
        uint32_t index = mesh->triangles.items[i / 3].corners[i % 3];
        if (index >= (uint32_t)mesh->vertices.count)
            return fail(error, "'%s' has %d vertices, but triangle %d uses the index %lu",
                        mesh->name, mesh->vertices.count, i / 3, (unsigned long)index);
    }
    return true;
}

static bool give_section(sumi_mesh *mesh, sumi_error *error)
{
    mesh_section whole = {.count = mesh->triangles.count,
                          .material = mesh->materials.count,
                          .node = -1,
                          .mesh_name = "",
                          .has_uvs = mesh->has_uvs};
    return mesh->sections.count ||
           (array_push(&mesh->materials, DEFAULT_MATERIAL) && array_push(&mesh->sections, whole)) ||
           fail_memory(error);
}

static void drop_collapsed_triangles(sumi_mesh *mesh)
{
    int kept = 0, kept_sections = 0;
    for (int at = 0; at < mesh->sections.count; at++) {
        mesh_section section = mesh->sections.items[at];
        int first = kept;
        for (int i = section.first; i < section.first + section.count; i++)
            if (!mesh_has_collapsed(mesh, &mesh->triangles.items[i]))
                mesh->triangles.items[kept++] = mesh->triangles.items[i];
        section.first = first;
        section.count = kept - first;
        if (section.count)
            mesh->sections.items[kept_sections++] = section;
    }
    mesh->triangles.count = kept;
    mesh->sections.count = kept_sections;
}

static bool check_triangles(sumi_mesh *mesh, sumi_error *error)
{
    if (!check_indices(mesh, error) || !give_section(mesh, error))
        return false;
    drop_collapsed_triangles(mesh);
    for (int i = 0; i < mesh->triangles.count; i++)
        if (has_area(mesh, &mesh->triangles.items[i]))
            return true;
    return fail(error, "'%s' has no triangles to draw on", mesh->name);
}

// A vertex with no usable normal takes the mean of its triangles', by area.
static bool mend_normals(sumi_mesh *mesh, sumi_error *error)
{
    vector *sums = calloc((size_t)mesh->vertices.count, sizeof *sums);
    if (!sums)
        return fail_memory(error);
    for (int i = 0; i < mesh->triangles.count; i++) {
        const mesh_triangle *triangle = &mesh->triangles.items[i];
        vector face = mesh_face_normal(mesh, triangle);
        for (int k = 0; k < 3; k++)
            sums[triangle->corners[k]] = vector_add(sums[triangle->corners[k]], face);
    }
    for (int i = 0; i < mesh->vertices.count; i++) {
        vector normal = vector_read(mesh->vertices.items[i].normal);
        if (!isnormal(vector_length(normal)))
            normal = vector_length(sums[i]) > 0 ? sums[i] : (vector){0, 1, 0};
        vector_write(mesh->vertices.items[i].normal, vector_unit(normal));
    }
    free(sums);
    return true;
}

// By the triangles, since a file may hold vertices that none of them uses.
static bool measure(sumi_mesh *mesh, sumi_error *error)
{
    float low[3] = {INFINITY, INFINITY, INFINITY}, high[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < 3 * mesh->triangles.count; i++) {
        const float *p = mesh->vertices.items[mesh->triangles.items[i / 3].corners[i % 3]].position;
        for (int axis = 0; axis < 3; axis++) {
            low[axis] = p[axis] < low[axis] ? p[axis] : low[axis];
            high[axis] = p[axis] > high[axis] ? p[axis] : high[axis];
        }
    }
    for (int axis = 0; axis < 3; axis++) {
        mesh->centre[axis] = ((double)high[axis] + low[axis]) / 2;
        mesh->half[axis] = ((double)high[axis] - low[axis]) / 2;
    }
    vector centre = {mesh->centre[0], mesh->centre[1], mesh->centre[2]};
    for (int i = 0; i < 3 * mesh->triangles.count; i++) {
        vector corner = mesh_position(mesh, mesh->triangles.items[i / 3].corners[i % 3]);
        mesh->radius = fmax(mesh->radius, vector_length(vector_sub(corner, centre)));
    }
    return mesh->radius >= SMALLEST || fail(error, "'%s' is under 1e-12 m across", mesh->name);
}

sumi_mesh *mesh_finish(sumi_mesh *mesh, sumi_error *error)
{
    if (check_vertices(mesh, error) && check_triangles(mesh, error) && mend_normals(mesh, error) &&
        measure(mesh, error) && ((topology_find(mesh) && parts_find(mesh)) || fail_memory(error)))
        return mesh;
    sumi_mesh_destroy(mesh);
    return NULL;
}

static mesh_vertex vertex_from(const sumi_mesh_desc *desc, size_t index)
{
    mesh_vertex vertex = {0};
    memcpy(vertex.position, &desc->positions[3 * index], sizeof vertex.position);
    if (desc->normals)
        memcpy(vertex.normal, &desc->normals[3 * index], sizeof vertex.normal);
    if (desc->uvs)
        memcpy(vertex.uv, &desc->uvs[2 * index], sizeof vertex.uv);
    return vertex;
}

sumi_mesh *sumi_mesh_create(const sumi_mesh_desc *desc, sumi_error *error)
{
    if (!desc || !desc->positions || !desc->indices || desc->vertex_count < 1 ||
        desc->triangle_count < 1) {
        fail(error, "a mesh needs positions and indices, and a count of each");
        return NULL;
    }
    sumi_mesh *mesh = mesh_create("the mesh", error);
    if (!mesh || !mesh_reserve(mesh, desc->vertex_count, desc->triangle_count, error)) {
        sumi_mesh_destroy(mesh);
        return NULL;
    }
    mesh->has_uvs = desc->uvs != NULL;
    for (size_t i = 0; i < (size_t)desc->vertex_count; i++)
        mesh->vertices.items[mesh->vertices.count++] = vertex_from(desc, i);
    for (const uint32_t *c = desc->indices; mesh->triangles.count < desc->triangle_count; c += 3)
        mesh->triangles.items[mesh->triangles.count++] = (mesh_triangle){{c[0], c[1], c[2]}};
    return mesh_finish(mesh, error);
}

bool mesh_check_uvs(const sumi_mesh *mesh, bool picture_needs_uv, bool bake, sumi_error *error)
{
    if (mesh->has_uvs)
        return true;
    if (bake)
        return fail(error, "'%s' has no UVs to bake into: unwrap it first", mesh->name);
    return !picture_needs_uv ||
           fail(error,
                "'%s' has no UVs, and this surface has layers that lie in the UV plane: unwrap the "
                "model, or use :project and grids with space = \"object\"",
                mesh->name);
}

bool sumi_mesh_check_uvs(const sumi_mesh *mesh, sumi_error *error)
{
    return mesh ? mesh_check_uvs(mesh, true, false, error) : fail(error, "there is no mesh");
}

sumi_mesh_info sumi_mesh_describe(const sumi_mesh *mesh)
{
    if (!mesh)
        return (sumi_mesh_info){0};
    return (sumi_mesh_info){.vertices = (const float *)mesh->vertices.items,
                            .vertex_count = mesh->vertices.count,
                            .indices = (const uint32_t *)mesh->triangles.items,
                            .triangle_count = mesh->triangles.count,
                            .centre = {mesh->centre[0], mesh->centre[1], mesh->centre[2]},
                            .radius = mesh->radius,
                            .yaw = mesh->yaw,
                            .pitch = mesh->pitch,
                            .fingerprint = mesh->fingerprint,
                            .part_count = mesh->part_names.count,
                            .second_uvs =
                                mesh->second_uvs.count ? mesh->second_uvs.items->uv : NULL,
                            .colors = mesh->colors.count ? mesh->colors.items->rgba : NULL};
}

const char *sumi_mesh_name(const sumi_mesh *mesh)
{
    return mesh ? mesh->name : NULL;
}
