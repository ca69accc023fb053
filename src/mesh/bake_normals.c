// A normal is drawn against the tangent of its own triangle, and a viewer reads it against tangents
// that are smoothed from vertex to vertex. This turns it from the one to the other.
#include "mesh/bake_texels.h"
#include "mesh/looks.h"
#include "mesh/placement.h"
#include "mesh/tangents.h"
#include "mesh/view.h"

#include <stdlib.h>

enum { LEVEL = 128 }; // the red and the green of a normal that is not tilted

typedef struct {
    const bake_layout *layout;
    const sumi_render_desc *desc;
    const sumi_pixels *map;
    // For each tilted texel: its triangle, counted from 1, above a bit for each sample that is
    // taken.
    uint32_t *owners;
    uint8_t *tilted; // for each triangle of the layout: whether it covers such a texel
} turning;

static uint8_t *texel_at(const sumi_pixels *map, int x, int y)
{
    return map->rgba + (size_t)(map->height - 1 - y) * map->stride + 4 * (size_t)x;
}

static void claim_texels(const turning *self, int index)
{
    texel_triangle t = texel_triangle_of(self->layout, index, self->map->width, self->map->height);
    for (int y = t.rows.first; y < t.rows.end; y++) {
        texel_range columns = texel_columns(&t, y);
        for (int x = columns.first; x < columns.end; x++) {
            const uint8_t *texel = texel_at(self->map, x, y);
            if (texel[0] == LEVEL && texel[1] == LEVEL)
                continue;
            uint32_t *owner = &self->owners[(size_t)y * t.width + x];
            uint32_t taken = *owner % (1U << VIEW_SAMPLES), own = texel_samples(&t, x, y) & ~taken;
            if (own)
                *owner = (uint32_t)(index + 1) << VIEW_SAMPLES | taken | own;
            self->tilted[index] |= own != 0;
        }
    }
}

typedef struct {
    const mesh_vertex *corners;
    const mesh_tangent *tangents;
    uv_axes axes;
} face;

static uint8_t byte_of(double part)
{
    return (uint8_t)fmin(fmax(round(part) + LEVEL, 0), 255);
}

static void turn_texel(const face *on, const double weights[3], uint8_t *texel)
{
    vector normal = {0}, smooth = {0};
    for (int i = 0; i < 3; i++) {
        normal = vector_add(normal, vector_times(vector_read(on->corners[i].normal), weights[i]));
        smooth = vector_add(smooth, vector_times(vector_read(on->tangents[i].along), weights[i]));
    }
    normal = vector_unit(normal);
    smooth = square_to(normal, smooth);
    vector own = square_to(normal, on->axes.u);
    double cosine = vector_dot(own, smooth);
    double sine = vector_dot(vector_cross(normal, smooth), own) * on->tangents[0].side;
    if (cosine == 0 && sine == 0)
        return;
    double x = texel[0] - LEVEL, y = texel[1] - LEVEL;
    texel[0] = byte_of(x * cosine - y * sine);
    texel[1] = byte_of(x * sine + y * cosine);
}

static void turn_triangle(const turning *self, int index, const face *on)
{
    texel_triangle t = texel_triangle_of(self->layout, index, self->map->width, self->map->height);
    for (int y = t.rows.first; y < t.rows.end; y++) {
        texel_range columns = texel_columns(&t, y);
        for (int x = columns.first; x < columns.end; x++) {
            if (self->owners[(size_t)y * t.width + x] >> VIEW_SAMPLES != (uint32_t)index + 1)
                continue;
            double weights[3];
            for (int i = 0; i < 3; i++)
                weights[i] = fmax(texel_weight(&t, i, x, y), 0);
            turn_texel(on, weights, texel_at(self->map, x, y));
        }
    }
}

// As they lie in the world, with the UVs that the map is read by.
static void list_corners(const turning *self, const mesh_section *section, mesh_vertex *corners)
{
    const sumi_mesh *mesh = self->desc->mesh;
    placement scaled = scale_placement(self->desc->scale), normals = placement_for_normals(&scaled);
    for (size_t i = 0; i < 3 * (size_t)section->count; i++) {
        size_t at = 3 * (size_t)section->first + i;
        mesh_vertex *corner = &corners[i];
        *corner = mesh->vertices.items[mesh->triangles.items[at / 3].corners[at % 3]];
        vector_write(corner->position, place_point(&scaled, vector_read(corner->position)));
        vector_write(corner->normal,
                     vector_unit(place_direction(&normals, vector_read(corner->normal))));
        for (int axis = 0; axis < 2 && self->layout->places; axis++)
            corner->uv[axis] = self->layout->places[at].uv[axis];
    }
}

static bool turn_section(const turning *self, int index)
{
    const mesh_section *section = &self->desc->mesh->sections.items[index];
    const mesh_section *laid = &self->layout->mesh->sections.items[index];
    mesh_vertex *corners = calloc((size_t)section->count, 3 * sizeof *corners);
    mesh_tangent *tangents = calloc((size_t)section->count, 3 * sizeof *tangents);
    if (corners)
        list_corners(self, section, corners);
    bool ok = corners && tangents && tangents_find(corners, section->count, tangents);
    for (int i = laid->first; ok && i < laid->first + laid->count; i++) {
        size_t at = 3 * (size_t)(self->layout->origins.items[i] - section->first);
        if (self->tilted[i])
            turn_triangle(self, i, &(face){corners + at, tangents + at, uv_axes_of(corners + at)});
    }
    free(corners);
    free(tangents);
    return ok;
}

// A model's own normal map was made for smooth tangents, and is drawn as it is stored.
static bool needs_turning(const turning *self, const sumi_surface *s, int index)
{
    if (surface_shows_original(s) &&
        section_material(self->desc->mesh, index)->maps[MAP_NORMAL].texture)
        return false;
    const mesh_section *laid = &self->layout->mesh->sections.items[index];
    for (int i = laid->first; i < laid->first + laid->count; i++)
        if (self->tilted[i])
            return true;
    return false;
}

bool bake_smooth_tangents(const sumi_surface *s, const sumi_render_desc *desc,
                          const bake_layout *layout, const sumi_pixels *map, sumi_error *error)
{
    int count = layout->mesh->triangles.count;
    turning self = {layout, desc, map, calloc((size_t)map->width * map->height, sizeof(uint32_t)),
                    calloc((size_t)count + 1, 1)};
    bool ok = self.owners && self.tilted;
    for (int i = 0; ok && i < count; i++)
        claim_texels(&self, i);
    for (int i = 0; ok && i < layout->mesh->sections.count; i++)
        ok = !needs_turning(&self, s, i) || turn_section(&self, i);
    free(self.owners);
    free(self.tilted);
    return ok || fail_memory(error);
}
