#include "mesh/materials.h"

#include "mesh/mesh.h"
#include "surface/surface.h"

const mesh_material DEFAULT_MATERIAL = {
    .name = "", .color = {1, 1, 1, 1}, .roughness = 0.5F, .normal_scale = 1, .is_default = true};

bool mesh_read_textures(const sumi_mesh *mesh, sumi_surface *reader, sumi_error *error)
{
    pthread_mutex_t *lock = (pthread_mutex_t *)&mesh->texture_lock;
    pthread_mutex_lock(lock);
    bool ok = !mesh->source || mesh->read_textures(mesh, reader ? &reader->files : NULL, error);
    pthread_mutex_unlock(lock);
    return ok;
}
