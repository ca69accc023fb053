#include "gpu/geometry.h"

#include "mesh/bake.h"

#include <epoxy/gl.h>

static void describe_attribute(GLuint location, GLint width, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, width, GL_FLOAT, GL_FALSE, sizeof(mesh_vertex),
                          (const void *)offset); // NOLINT(performance-no-int-to-ptr): as GL asks
}

static void upload(gpu_geometry *copy, const sumi_mesh *mesh)
{
    if (!copy->array) {
        glGenVertexArrays(1, &copy->array);
        glGenBuffers(2, copy->buffers);
    }
    glBindVertexArray(copy->array);
    glBindBuffer(GL_ARRAY_BUFFER, copy->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertices.count * sizeof(mesh_vertex)),
                 mesh->vertices.items, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER,
                 (GLsizeiptr)(mesh->triangles.count * sizeof(mesh_triangle)), mesh->triangles.items,
                 GL_STATIC_DRAW);
    describe_attribute(0, 3, offsetof(mesh_vertex, position));
    describe_attribute(1, 3, offsetof(mesh_vertex, normal));
    describe_attribute(2, 2, offsetof(mesh_vertex, uv));
    copy->triangle_count = mesh->triangles.count;
}

bool geometry_prepare(gpu_geometry *copy, const sumi_mesh *mesh, bool bake, sumi_error *error)
{
    if (copy->array && copy->fingerprint == mesh->fingerprint && copy->baked == bake)
        return true;
    sumi_mesh *layout = bake ? bake_layout(mesh, error) : NULL;
    if (bake && !layout)
        return false;
    upload(copy, bake ? layout : mesh);
    sumi_mesh_destroy(layout);
    copy->fingerprint = mesh->fingerprint;
    copy->baked = bake;
    return true;
}

void geometry_draw(const gpu_geometry *copy)
{
    glBindVertexArray(copy->array);
    glDrawElements(GL_TRIANGLES, 3 * copy->triangle_count, GL_UNSIGNED_INT, NULL);
}
