#include "gpu/geometry.h"

#include <epoxy/gl.h>
#include <stdlib.h>

enum { VERTICES, TRIANGLES, EXTRAS };

static void describe_attribute(GLuint location, GLint width, size_t stride, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, width, GL_FLOAT, GL_FALSE, (GLsizei)stride,
                          (const void *)offset); // NOLINT(performance-no-int-to-ptr): as GL asks
}

static void fill(GLenum kind, GLuint name, const void *items, size_t size)
{
    glBindBuffer(kind, name);
    glBufferData(kind, (GLsizeiptr)size, items, GL_STATIC_DRAW);
}

static void upload(gpu_geometry *copy, const sumi_mesh *mesh)
{
    if (!copy->array) {
        glGenVertexArrays(1, &copy->array);
        glGenBuffers(COUNT_OF(copy->buffers), copy->buffers);
    }
    glBindVertexArray(copy->array);
    fill(GL_ELEMENT_ARRAY_BUFFER, copy->buffers[TRIANGLES], mesh->triangles.items,
         mesh->triangles.count * sizeof(mesh_triangle));
    fill(GL_ARRAY_BUFFER, copy->buffers[VERTICES], mesh->vertices.items,
         mesh->vertices.count * sizeof(mesh_vertex));
    describe_attribute(0, 3, sizeof(mesh_vertex), offsetof(mesh_vertex, position));
    describe_attribute(1, 3, sizeof(mesh_vertex), offsetof(mesh_vertex, normal));
    describe_attribute(2, 2, sizeof(mesh_vertex), offsetof(mesh_vertex, uv));
    glDisableVertexAttribArray(3);
    glDisableVertexAttribArray(4);
}

static bool upload_extras(const gpu_geometry *copy, const sumi_mesh *source)
{
    int count = copy->drawn->vertices.count;
    const uint32_t *sources = copy->layout.sources.items;
    vertex_extras *all = malloc(count * sizeof *all);
    if (!all)
        return false;
    for (int i = 0; i < count; i++)
        all[i] = mesh_extras(source, sources ? sources[i] : (uint32_t)i);
    fill(GL_ARRAY_BUFFER, copy->buffers[EXTRAS], all, count * sizeof *all);
    describe_attribute(3, 4, sizeof *all, offsetof(vertex_extras, uvs));
    describe_attribute(4, 4, sizeof *all, offsetof(vertex_extras, color));
    free(all);
    return true;
}

bool geometry_prepare(gpu_geometry *copy, const sumi_render_desc *desc, bool with_extras,
                      sumi_error *error)
{
    const sumi_mesh *mesh = copy->drawn = desc->mesh;
    if (!desc->bake && copy->fingerprint == mesh->fingerprint &&
        (!with_extras || (copy->has_extras && copy->created == mesh->created)))
        return true;
    copy->fingerprint = 0;
    bake_layout_free(&copy->layout);
    if (desc->bake && !bake_lay_out(desc, NULL, &copy->layout, error))
        return false;
    copy->drawn = desc->bake ? copy->layout.mesh : mesh;
    upload(copy, copy->drawn);
    if (with_extras && !upload_extras(copy, mesh))
        return fail_memory(error);
    copy->fingerprint = desc->bake ? 0 : mesh->fingerprint;
    copy->created = mesh->created;
    copy->has_extras = with_extras;
    return true;
}

void geometry_draw(const gpu_geometry *copy, int first_triangle, int count)
{
    size_t offset = first_triangle * sizeof(mesh_triangle);
    glBindVertexArray(copy->array);
    glDrawElements(GL_TRIANGLES, 3 * count, GL_UNSIGNED_INT,
                   (const void *)offset); // NOLINT(performance-no-int-to-ptr): as GL asks
}

void geometry_free(gpu_geometry *copy)
{
    bake_layout_free(&copy->layout);
}
