// Textures as files.
#include "export/target.h"

#include <stdlib.h>
#include <string.h>

bool texture_png(const shader_texture *texture, buffer *png, sumi_error *error)
{
    texture_level from = shader_texels(texture, 0);
    size_t stride = (size_t)from.texel_size * from.width;
    sumi_pixels upright = {malloc(level_size(from)), from.width, from.height, stride};
    if (!upright.rgba)
        return fail_memory(error);
    for (int y = 0; y < from.height; y++)
        memcpy(upright.rgba + y * stride, from.bytes + (from.height - 1 - y) * stride, stride);
    bool done = export_png(&upright, texture->picture && texture->picture->packed, png, error);
    free(upright.rgba);
    return done;
}

bool export_texture(const export_job *job, const shader_texture *texture)
{
    buffer bytes = {0};
    bool floats = texture->kind == TEXTURE_TABLE;
    if (floats) {
        texture_level rows = shader_texels(texture, 0);
        buffer_add(&bytes, rows.bytes, level_size(rows));
    } else if (!texture_png(texture, &bytes, job->error)) {
        buffer_free(&bytes);
        return false;
    }
    return export_bytes(job, &bytes, "%s_%s.%s", job->name, texture->word.text,
                        floats ? "bin" : "png");
}

bool export_each_texture(const export_job *job, texture_adder *add)
{
    const shader *printed = &job->manifest->shader;
    bool ok = true;
    for (int i = 0; ok && i < printed->textures.count; i++)
        ok = is_map_slot(&printed->textures.items[i]) ||
             add(job, &printed->textures.items[i], dict_item(job->values, "textures", i));
    for (int i = 0; ok && i < job->maps.count; i++)
        ok = add(job, &job->maps.items[i], dict_item(job->values, "maps", i));
    return ok;
}
