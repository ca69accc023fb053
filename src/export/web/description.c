// What description.json.in needs besides export/values.h. Binary data is in base64, in the byte
// order of this machine, which like every browser's is little-endian.
#include "base/base64.h"
#include "export/web/module.h"
#include "os/path.h"

// An image goes by its file's name alone, since its folder is nobody else's business.
static const char *file_name(const image *picture)
{
    return picture && picture->path ? path_file_name(picture->path) : "";
}

static bool add_texels(const export_job *job, const shader_texture *texture, dict *item)
{
    buffer *out = dict_buffer(item, "data");
    if (texture->kind == TEXTURE_TABLE) {
        texture_level rows = shader_texels(texture, 0);
        put_base64(out, rows.bytes, level_size(rows));
        return true;
    }
    buffer png = {0};
    bool ok = texture_png(texture, &png, job->error);
    put_base64(out, png.bytes, png.size);
    buffers_release(out, &png);
    return ok;
}

static buffer *item_buffer(const export_job *job, const char *list, int index, const char *key)
{
    return dict_buffer(dict_item(job->values, list, index), key);
}

bool module_set_description(const export_job *job)
{
    const manifest *m = job->manifest;
    for (int i = 0; i < m->parameter_count; i++)
        put_quoted(item_buffer(job, "parameters", i, "quoted_file"),
                   file_name(manifest_parameter(m, i)->picture));
    for (int i = 0; i < m->layouts.count; i++)
        put_base64(item_buffer(job, "layouts", i, "data"), m->layouts.items[i].items,
                   m->layouts.items[i].count * sizeof(int32_t));
    for (int i = 0; i < m->shader.textures.count; i++)
        dict_set(dict_item(job->values, "textures", i), "data", NULL); // a slot keeps none
    if (!export_each_texture(job, add_texels))
        return false;
    dict_flag(job->values, "from_gltf",
              m->mesh &&
                  (path_has_extension(m->mesh, ".gltf") || path_has_extension(m->mesh, ".glb")));
    put_template_file(dict_buffer(job->values, "description"), "export/web/description.json.in",
                      job->values);
    return true;
}
