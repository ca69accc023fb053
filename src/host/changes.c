#include "host/changes.h"

#include <stdlib.h>

static sumi_texels rectangle_of(const manifest *m, int texture, int level, texel_box box)
{
    texture_level all = shader_texels(&m->shader.textures.items[texture], level);
    size_t stride = (size_t)all.width * all.texel_size;
    return (sumi_texels){.texture = texture,
                         .level = level,
                         .x = box.left,
                         .y = box.bottom,
                         .width = box.right - box.left,
                         .height = box.top - box.bottom,
                         .bytes =
                             all.bytes + box.bottom * stride + (size_t)box.left * all.texel_size,
                         .stride = stride};
}

sumi_texels whole_level(const manifest *m, int texture, int level)
{
    texture_level all = shader_texels(&m->shader.textures.items[texture], level);
    sumi_texels whole =
        rectangle_of(m, texture, level, (texel_box){.right = all.width, .top = all.height});
    whole.whole = true;
    return whole;
}

static bool add_whole(change_log *log, const manifest *m, int texture)
{
    for (int level = 0; level < shader_level_count(&m->shader.textures.items[texture]); level++)
        if (!array_push(&log->rectangles, whole_level(m, texture, level)))
            return false;
    return true;
}

static bool add_image_changes(change_log *log, const manifest *m, int index)
{
    const shader_texture *texture = &m->shader.textures.items[index];
    unsigned version = log->texture_versions[index];
    if (!image_remembers(texture->picture, version))
        return add_whole(log, m, index);
    while (version != texture->picture->version) {
        version++;
        for (int level = 0; level < shader_level_count(texture); level++) {
            texel_box box = image_change(texture->picture, version, level);
            if (box.left < box.right && box.bottom < box.top &&
                !array_push(&log->rectangles, rectangle_of(m, index, level, box)))
                return false;
        }
    }
    return true;
}

// Rows that pass the end of a line take their lines whole.
static bool add_rows(change_log *log, const manifest *m, int texture, int first, int count)
{
    int line = shader_texels(&m->shader.textures.items[texture], 0).width, last = first + count - 1;
    texel_box box = {.right = line, .bottom = first / line, .top = last / line + 1};
    if (box.top - box.bottom == 1) {
        box.left = first % line;
        box.right = last % line + 1;
    }
    return array_push(&log->rectangles, rectangle_of(m, texture, 0, box));
}

static bool add_table_changes(change_log *log, const manifest *m, int texture)
{
    if (log->texture_versions[texture] != m->packing)
        return add_whole(log, m, texture);
    for (int i = 0; i < m->live_tables.count; i++) {
        if (log->table_versions[i] == m->placements[i].version)
            continue;
        int count = m->live_tables.items[i]->rows.count;
        if (!add_rows(log, m, texture, DIRECTORY_ROWS * i, DIRECTORY_ROWS) ||
            !add_rows(log, m, texture, m->placements[i].start, count ? count : 1))
            return false;
    }
    return true;
}

static bool add_changes(change_log *log, const manifest *m, int index)
{
    const shader_texture *texture = &m->shader.textures.items[index];
    if (!log->texture_versions)
        return add_whole(log, m, index);
    if (texture->picture)
        return add_image_changes(log, m, index);
    return !texture->live || add_table_changes(log, m, index);
}

static bool remember_versions(change_log *log, const manifest *m)
{
    int textures = m->shader.textures.count;
    if (!log->texture_versions) {
        log->texture_versions = calloc(textures + m->live_tables.count + 1, sizeof(unsigned));
        if (!log->texture_versions)
            return false;
        log->table_versions = log->texture_versions + textures;
    }
    for (int i = 0; i < textures; i++) {
        const image *picture = m->shader.textures.items[i].picture;
        log->texture_versions[i] = picture ? picture->version : m->packing;
    }
    for (int i = 0; i < m->live_tables.count; i++)
        log->table_versions[i] = m->placements[i].version;
    return true;
}

bool change_log_update(change_log *log, const manifest *m, sumi_error *error)
{
    int before = log->rectangles.count;
    bool ok = true;
    for (int i = 0; ok && i < m->shader.textures.count; i++)
        ok = add_changes(log, m, i);
    if (ok && remember_versions(log, m))
        return true;
    log->rectangles.count = before;
    return fail_memory(error);
}

void change_log_free(change_log *log)
{
    free(log->rectangles.items);
    free(log->texture_versions);
    *log = (change_log){0};
}
