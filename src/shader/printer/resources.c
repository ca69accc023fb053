// The uniforms and textures that the code reads, listed as it first does so.
#include "base/string_map.h"
#include "os/path.h"
#include "shader/printer/printer.h"

#include <stdio.h>
#include <string.h>

identifier uniform_name(printer *p, expr e)
{
    if (p->graph->failed)
        return (identifier){""};
    int index = ((const parameter *)e->target)->index;
    p->reads_parameter[index] = true;
    return p->out->parameter_names[index];
}

identifier take_uniform_name(printer *p, const char *word)
{
    const char *prefix = p->language->naming.prefix, *name;
    do
        name = global_name(p, take_global(p, word));
    while (!p->graph->failed &&
           symbols_have(&p->globals, identifier_join(prefix, name + strlen("sumi_")).text));
    return identifier_join(prefix, name);
}

// An image from a file is named after the file.
identifier image_word(const image *picture)
{
    if (!picture->path || picture->parameter)
        return identifier_of(picture->name ? picture->name : "image", "", NULL);
    const char *file = path_file_name(picture->path);
    char stem[64];
    snprintf(stem, sizeof stem, "%.*s", (int)strcspn(file, "."), file);
    return identifier_of(stem, "", NULL);
}

static int textures_of_image(const printer *p, const image *picture)
{
    int count = 0;
    for (int i = 0; i < p->out->textures.count; i++)
        count += p->out->textures.items[i].picture == picture;
    return count;
}

// The first texture of an image parameter has the parameter's name, and any other one of ours.
static void name_texture(printer *p, shader_texture *texture)
{
    const char *prefix = p->language->naming.prefix;
    const parameter *source = texture->parameter;
    if (source && !p->graph->failed && textures_of_image(p, texture->picture) == 0) {
        texture->name = p->out->parameter_names[source->index];
        texture->word = identifier_join(texture->name.text + strlen(prefix), "");
        return;
    }
    identifier word = texture->picture ? image_word(texture->picture)
                                       : identifier_of(texture->rows->name, "", NULL);
    texture->name = take_uniform_name(p, word.text);
    texture->word = identifier_join(texture->name.text + strlen(prefix) + strlen("sumi_"), "");
}

static identifier next_numbered_image(const printer *p)
{
    int taken = 0;
    for (int i = 0; i < p->out->textures.count; i++)
        taken += p->out->textures.items[i].picture != NULL;
    identifier name;
    snprintf(name.text, sizeof name.text, "%s%d", p->language->image_stem, taken);
    return name;
}

static shader_texture texture_wanted(const printer *p, const reader *wanted)
{
    if (wanted->reads == OP_ROW)
        return (shader_texture){.kind = TEXTURE_TABLE,
                                .rows = wanted->source,
                                .live = wanted->source == p->out->live,
                                .as_bytes = p->language->tables_as_bytes};
    image *picture = wanted->source;
    return (shader_texture){.kind = wanted->reads == OP_TEXEL ? TEXTURE_RAW : TEXTURE_SAMPLED,
                            .picture = picture,
                            .parameter = picture->parameter,
                            .flags = wanted->flags};
}

shader_texture texture_for(printer *p, const reader *wanted)
{
    shader_texture fresh = texture_wanted(p, wanted);
    for (int i = 0; i < p->out->textures.count; i++) {
        shader_texture *known = &p->out->textures.items[i];
        if (known->rows != fresh.rows || known->picture != fresh.picture)
            continue;
        bool read_alike = known->kind == fresh.kind && known->flags == fresh.flags;
        if (read_alike || wanted->reads == OP_IMAGE_SIZE)
            return *known;
        if (known->kind == fresh.kind && fresh.parameter &&
            p->language->one_texture_per_parameter) {
            known->flags &= fresh.flags; // it has mipmaps if any layer needs them
            known->mixed = true;
            return *known;
        }
    }
    name_texture(p, &fresh);
    if (fresh.picture && p->language->image_stem)
        fresh.name = next_numbered_image(p);
    if (!array_push(&p->out->textures, fresh))
        graph_fail_memory(p->graph);
    return fresh;
}

bool tell_textures_apart(shader *printed)
{
    shader_texture *textures = printed->textures.items;
    string_map owners = {0}; // of each word in lower case, counted from 1
    bool ok = true;
    for (int i = printed->textures.count - 1; ok && i >= 0; i--)
        ok = string_map_set(&owners, identifier_lower(&textures[i].word).text, i + 1);
    for (int i = 0; ok && i < printed->textures.count; i++) {
        identifier plain = textures[i].word, key = identifier_lower(&plain);
        for (int number = 2, owner; (owner = string_map_get(&owners, key.text)) && owner != i + 1;
             number++) {
            textures[i].word = identifier_numbered(&plain, number);
            key = identifier_lower(&textures[i].word);
        }
        ok = string_map_set(&owners, key.text, i + 1);
    }
    string_map_free(&owners);
    return ok;
}
