// Finding the bytes of a document's images.
#include "base/prefix.h"
#include "mesh/gltf/model.h"
#include "mesh/gltf/uri.h"
#include "os/path.h"

const json_t *gltf_image_of(const gltf_document *file, const json_t *texture, sumi_error *error)
{
    const json_t *webp = gltf_extension(texture, "EXT_texture_webp");
    return gltf_item(file, "images", member(webp ? webp : texture, "source"), error);
}

static bool add_path(const sumi_mesh *mesh, const char *folder, const char *name, arena *memory,
                     texture_source *source)
{
    buffer relative = {0}, path = {0};
    buffer_print(&relative, "%s%s", folder, name);
    path_beside(&path, mesh->name, buffer_text(&relative));
    buffers_release(&path, &relative);
    const char *kept = path.failed ? NULL : arena_string(memory, buffer_text(&path));
    source->paths[source->path_count++] = kept;
    buffer_free(&path);
    return kept;
}

// A model often keeps the paths of its author's machine, and comes with the files beside it or in
// a folder there.
static bool add_paths(const sumi_mesh *mesh, const char *written, arena *memory,
                      texture_source *source)
{
    const char *name = path_file_name(written), *folder = name - (name > written);
    while (folder > written && folder[-1] != '/')
        folder--;
    bool on_lost_drive = *written && starts_with(written + 1, ":/") && !path_is_absolute(written);
    return (on_lost_drive || add_path(mesh, "", written, memory, source)) &&
           add_path(mesh, "", *folder == '/' ? name : folder, memory, source) &&
           add_path(mesh, "", name, memory, source) &&
           add_path(mesh, "textures/", name, memory, source) &&
           add_path(mesh, "Textures/", name, memory, source);
}

bool gltf_locate_image(const sumi_mesh *mesh, const json_t *picture, arena *memory,
                       texture_source *source, sumi_error *error)
{
    const gltf_document *file = &mesh->source->file;
    const char *uri = gltf_text(picture, "uri");
    *source = (texture_source){.name = gltf_text(picture, "name"), .base64 = uri_data(uri)};
    if (source->base64)
        return true;
    if (!*uri) {
        const json_t *view = member(picture, "bufferView");
        if (!gltf_item(file, "bufferViews", view, error))
            return false;
        source->bytes = file->views.items[gltf_index(view)].bytes;
        source->size = file->views.items[gltf_index(view)].size;
        return true;
    }
    buffer written = {0};
    uri_to_path(&written, without_prefix(uri, "file://"));
    bool ok = !written.failed && add_paths(mesh, buffer_text(&written), memory, source);
    buffer_free(&written);
    return ok || fail_memory(error);
}
