#include "mesh/model/textures.h"

#include "base/base64.h"
#include "media/decode.h"
#include "mesh/gltf/model.h"

#include <stdlib.h>

// The first of its paths that has a file which may be read. Failing that, the first that has a file
// at all, and then the one that the model gives: reading those will say what is wrong.
static const char *choose_path(const texture_source *source, file_access *access)
{
    const char *refused = NULL;
    for (int i = 0; i < source->path_count; i++) {
        if (!files_exist(access, source->paths[i]))
            continue;
        if (files_admit(access, source->paths[i], NULL))
            return source->paths[i];
        refused = refused ? refused : source->paths[i];
    }
    return refused ? refused : source->paths[0];
}

static bool read_bytes(const texture_source *source, file_access *access, texture_file *file,
                       sumi_error *error)
{
    if (source->path_count) {
        file->path = choose_path(source, access);
        return files_read(access, file->path, &file->bytes, error);
    }
    if (source->base64)
        read_base64(&file->bytes, source->base64); // damage shows when it is decoded
    else
        buffer_add(&file->bytes, source->bytes, source->size);
    return !file->bytes.failed || fail_memory(error);
}

static bool decode(const sumi_mesh *mesh, const texture_source *source, texture_file *file,
                   sumi_error *error)
{
    if (decode_image_as(buffer_text(&file->bytes), file->bytes.size, true, &file->pixels, error))
        return true;
    if (file->path || *source->name)
        fail_wrap(error, error, "cannot read '%s'", file->path ? file->path : source->name);
    else
        fail_wrap(error, error, "cannot read an image inside it");
    return fail_reading(error, file->path ? file->path : mesh->name);
}

bool texture_open(const sumi_mesh *mesh, const texture_source *source, file_access *access,
                  texture_file *file, sumi_error *error)
{
    *file = (texture_file){0};
    return (read_bytes(source, access, file, error) && decode(mesh, source, file, error)) ||
           fail_wrap(error, error, "in the model '%s'", mesh->name);
}

void texture_close(texture_file *file)
{
    buffer_free(&file->bytes);
    sumi_pixels_free(&file->pixels);
}

// Exporters put normal maps and bump maps in one slot. A bump map is grey, and says nothing of its
// depth, so it is left flat.
static void flatten_if_grey(uint8_t *rgba, size_t count)
{
    for (const uint8_t *texel = rgba; texel < rgba + 4 * count; texel += 4)
        if (abs(texel[2] - texel[0]) > 24 || abs(texel[2] - texel[1]) > 24)
            return;
    for (uint8_t *texel = rgba; texel < rgba + 4 * count; texel += 4) {
        texel[0] = texel[1] = 128;
        texel[2] = 255;
    }
}

static bool read_texture(const sumi_mesh *mesh, mesh_texture *texture, file_access *access,
                         sumi_error *error)
{
    image *picture = &texture->picture;
    if (picture->level_count) // another surface has read it, by its own rules
        return !picture->path || files_admit(access, picture->path, error) ||
               fail_wrap(error, error, "in the model '%s'", mesh->name);
    texture_file file;
    bool ok = texture_open(mesh, &texture->source, access, &file, error);
    size_t count = ok ? (size_t)file.pixels.width * (size_t)file.pixels.height : 0;
    for (size_t i = 0; texture->opaque && i < count; i++)
        file.pixels.rgba[4 * i + 3] = 255;
    if (ok && texture->holds_normals)
        flatten_if_grey(file.pixels.rgba, count);
    picture->path = file.path;
    ok = ok && image_assign(picture, &file.pixels, error) && image_prepare(picture, error);
    texture_close(&file);
    return ok;
}

bool model_read_textures(const sumi_mesh *mesh, file_access *access, sumi_error *error)
{
    const sumi_error *fault = &mesh->source->file.material_fault;
    if (fault->code) {
        fail_wrap(error, fault, "cannot read the materials of '%s'", mesh->name);
        return fail_reading(error, mesh->name);
    }
    // A file may hold materials that nothing has, and whose images are gone.
    for (int i = 0; i < mesh->sections.count; i++) {
        const mesh_material *material = &mesh->materials.items[mesh->sections.items[i].material];
        if (i && mesh->sections.items[i].material == mesh->sections.items[i - 1].material)
            continue;
        for (const material_map *map = material->maps; map < material->maps + MAP_KINDS; map++)
            if (map->texture && !read_texture(mesh, map->texture, access, error))
                return false;
    }
    return true;
}
