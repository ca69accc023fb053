// Tables as resources, and images as PNG files with their import settings.
#include "export/godot/godot.h"

enum { FIRST_TEXTURE_ID = 3 }; // in a material, after its shader and its script

static bool repeats(const shader_texture *texture)
{
    return texture->kind == TEXTURE_SAMPLED && !(texture->flags & SAMPLE_CLAMP);
}

static void put_integers(buffer *out, const live_data *layout)
{
    for (int i = 0; i < layout->count; i++)
        buffer_print(out, "%s%d", i ? "," : "", layout->items[i]);
}

// In every look's material, the map that fills a slot takes the slot's resource id.
static void number_maps(dict *values, int slot, int id)
{
    for (int i = 0; i < dict_count(values, "looks"); i++)
        dict_print(dict_item(dict_item(values, "looks", i), "look_maps", slot), "id", "%d", id);
}

void godot_describe_textures(dict *values, const manifest *m)
{
    for (int i = 0, slots = 0; i < m->shader.textures.count; i++) {
        if (is_map_slot(&m->shader.textures.items[i]))
            number_maps(values, slots++, FIRST_TEXTURE_ID + i);
        dict *item = dict_item(values, "textures", i);
        dict_print(item, "id", "%d", FIRST_TEXTURE_ID + i);
        dict_flag(item, "repeats", repeats(&m->shader.textures.items[i]));
    }
    for (int i = 0; i < m->layouts.count; i++)
        put_integers(dict_buffer(dict_item(values, "layouts", i), "integers"),
                     &m->layouts.items[i]);
}

// A table is a resource that holds its own bytes, so that no importer touches them.
static bool add_table(const export_job *job, const shader_texture *texture)
{
    texture_level texels = shader_texels(texture, 0);
    dict_print(job->values, "width", "%d", texels.width);
    dict_print(job->values, "height", "%d", texels.height);
    dict_flag(job->values, "is_live", texture->live);
    dict_set(job->values, "bytes", NULL);
    buffer *bytes = dict_buffer(job->values, "bytes");
    for (const uint8_t *at = texels.bytes; at < texels.bytes + level_size(texels); at += 4)
        buffer_print(bytes, "%s%d,%d,%d,%d", at > texels.bytes ? "," : "", at[0], at[1], at[2],
                     at[3]);
    return export_template(job, "export/godot/table.tres.in", "%s.%s.tres", job->name,
                           texture->word.text);
}

static bool add_image(const export_job *job, const shader_texture *texture)
{
    dict_flag(job->values, "filtered", is_filtered(texture));
    dict_flag(job->values, "repeats", repeats(texture));
    dict_flag(job->values, "decoded", texture->picture->decoded);
    buffer png = {0};
    bool added = texture_png(texture, &png, job->error) &&
                 export_bytes(job, &png, "%s.%s.png", job->name, texture->word.text);
    buffer_free(&png);
    return added && export_template(job, "export/godot/image.import.in", "%s.%s.png.import",
                                    job->name, texture->word.text);
}

static bool add_texture(const export_job *job, const shader_texture *texture, dict *item)
{
    (void)item;
    return texture->kind == TEXTURE_TABLE ? add_table(job, texture) : add_image(job, texture);
}

bool godot_add_textures(const export_job *job)
{
    return export_each_texture(job, add_texture);
}
