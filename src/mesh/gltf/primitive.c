#include "mesh/gltf/primitive.h"

#include "base/prefix.h"
#include "mesh/gltf/accessors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MODE_TRIANGLES = 4, MODE_STRIP, MODE_FAN };

static int mode_of(const json_t *primitive)
{
    return member(primitive, "mode") ? gltf_index(member(primitive, "mode")) : MODE_TRIANGLES;
}

bool gltf_has_triangles(const json_t *primitive)
{
    return mode_of(primitive) >= MODE_TRIANGLES && mode_of(primitive) <= MODE_FAN &&
           member(member(primitive, "attributes"), "POSITION");
}

int gltf_material_of(const gltf_model *model, const json_t *primitive, sumi_error *error)
{
    const json_t *index = member(primitive, "material");
    if (!index)
        return gltf_count(&model->file, "materials");
    return gltf_item(&model->file, "materials", index, error) ? gltf_index(index) : -1;
}

typedef struct {
    const gltf_document *file;
    const json_t *attributes;
    sumi_mesh *piece;
    gltf_numbers numbers; // of the attribute that was read last
    sumi_error *error;
} reading;

// `*count` is how many vertices have it: all of them, or none.
static bool read_attribute(reading *self, const char *name, int width, size_t *count)
{
    free(self->numbers.values);
    int vertices = self->piece->vertices.count;
    bool ok = gltf_read_attribute(self->file, self->attributes, name, width, vertices,
                                  &self->numbers, self->error);
    *count = ok && self->numbers.values ? (size_t)vertices : 0;
    return ok;
}

static bool read_positions_and_normals(reading *self)
{
    sumi_mesh *piece = self->piece;
    size_t count;
    if (!read_attribute(self, "POSITION", 3, &count) ||
        !mesh_reserve(piece, self->numbers.count, 0, self->error))
        return false;
    for (int i = 0; i < self->numbers.count; i++) {
        const float *p = gltf_element(&self->numbers, (size_t)i);
        piece->vertices.items[piece->vertices.count++] = (mesh_vertex){{p[0], p[1], p[2]}};
    }
    if (!read_attribute(self, "NORMAL", 3, &count))
        return false;
    for (size_t i = 0; i < count; i++)
        memcpy(piece->vertices.items[i].normal, gltf_element(&self->numbers, i), 3 * sizeof(float));
    return true;
}

// gltfpack keeps 12 bits of each UV in 16, and only a texture's transform says so. Where there is
// no texture, the UVs are taken to have spanned the square.
static double unstated_scale(const reading *self, size_t count)
{
    const json_t *stored =
        gltf_item(self->file, "accessors", member(self->attributes, "TEXCOORD_0"), NULL);
    const char *generator = gltf_text(member(self->file->root, "asset"), "generator");
    bool packed = starts_with(generator, "gltfpack") &&
                  gltf_index(member(stored, "componentType")) == GLTF_UINT16;
    for (size_t i = 0; packed && i < 2 * count; i++)
        packed = self->numbers.values[i] * 65535 < 4095.5F;
    return packed ? 65535.0 / 4095 : 1;
}

static bool read_uvs(reading *self, const gltf_uv_rule *rule)
{
    size_t count;
    if (!read_attribute(self, "TEXCOORD_0", 2, &count))
        return false;
    double scale = rule->stated ? 1 : unstated_scale(self, count);
    for (size_t i = 0; i < count; i++) {
        const float *uv = gltf_element(&self->numbers, i), *first = self->numbers.values;
        float *ours = self->piece->vertices.items[i].uv;
        ours[0] = (float)(rule->offset[0] + rule->scale[0] * scale * uv[0]);
        ours[1] = (float)(1 - (rule->offset[1] + rule->scale[1] * scale * uv[1]));
        // Some exporters write one UV for a whole model that was never unwrapped.
        self->piece->has_uvs |= uv[0] != first[0] || uv[1] != first[1];
    }
    return true;
}

static bool read_second_uvs(reading *self, int set)
{
    char name[32];
    snprintf(name, sizeof name, "TEXCOORD_%d", set);
    size_t count;
    if (!read_attribute(self, name, 2, &count))
        return false;
    for (size_t i = 0; i < count; i++) {
        const float *uv = gltf_element(&self->numbers, i);
        bool usable = fabsf(uv[0]) + fabsf(uv[1]) <= 1e12F;
        if (!array_push(&self->piece->second_uvs,
                        usable ? (mesh_uv){{uv[0], 1 - uv[1]}} : (mesh_uv){{0}}))
            return fail_memory(self->error);
    }
    return true;
}

static bool read_colors(reading *self)
{
    size_t count;
    if (!read_attribute(self, "COLOR_0", 3, &count))
        return false;
    for (size_t i = 0; i < count; i++) {
        mesh_color color = {{1, 1, 1, 1}};
        for (int k = 0; k < 4 && k < self->numbers.width; k++)
            color.rgba[k] = fminf(fmaxf(gltf_element(&self->numbers, i)[k], 0), 1);
        if (!array_push(&self->piece->colors, color))
            return fail_memory(self->error);
    }
    return true;
}

// As positions in the primitive's list of indices.
static mesh_triangle triangle_at(int mode, uint32_t i)
{
    if (mode == MODE_STRIP)
        return (mesh_triangle){{i, i + 1 + i % 2, i + 2 - i % 2}};
    return mode == MODE_FAN ? (mesh_triangle){{0, i + 1, i + 2}}
                            : (mesh_triangle){{3 * i, 3 * i + 1, 3 * i + 2}};
}

static bool add_triangles(sumi_mesh *piece, int mode, const uint32_t *indices, int index_count,
                          sumi_error *error)
{
    int count = mode == MODE_TRIANGLES ? index_count / 3 : index_count - 2;
    if (!mesh_reserve(piece, 0, count, error))
        return false;
    for (int i = 0; i < count; i++) {
        mesh_triangle triangle = triangle_at(mode, (uint32_t)i);
        for (uint32_t *corner = triangle.corners; corner < triangle.corners + 3; corner++) {
            *corner = indices ? indices[*corner] : *corner;
            if (*corner >= (uint32_t)piece->vertices.count)
                return fail(error, "a primitive of %d vertices uses the index %lu",
                            piece->vertices.count, (unsigned long)*corner);
        }
        piece->triangles.items[piece->triangles.count++] = triangle;
    }
    return true;
}

static bool read_triangles(const reading *self, const json_t *primitive)
{
    const json_t *index = member(primitive, "indices");
    uint32_t *indices = NULL;
    int count = self->piece->vertices.count;
    bool ok = (!index || gltf_read_indices(self->file, index, &indices, &count, self->error)) &&
              add_triangles(self->piece, mode_of(primitive), indices, count, self->error);
    free(indices);
    return ok;
}

bool gltf_read_primitive(const sumi_mesh *mesh, const json_t *primitive, sumi_mesh *piece,
                         sumi_error *error)
{
    const gltf_model *model = mesh->source;
    int material = gltf_material_of(model, primitive, error);
    if (material < 0)
        return false;
    const gltf_uv_rule *rule = &model->uv_rules.items[material];
    reading self = {&model->file, member(primitive, "attributes"), piece, .error = error};
    bool ok = read_positions_and_normals(&self) && read_uvs(&self, rule) &&
              (!rule->second_set || read_second_uvs(&self, rule->second_set)) &&
              read_colors(&self) && read_triangles(&self, primitive);
    free(self.numbers.values);
    return ok;
}
