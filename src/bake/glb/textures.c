// Every image of the new document is a PNG inside it.
#include "mesh/model/textures.h"
#include "bake/glb/writer.h"
#include "media/encode_png.h"
#include "surface/surface.h"

#include <stdio.h>
#include <string.h>

// Materials often come out with the same map.
static int add_image(gltf_document *file, const uint8_t *png, size_t size)
{
    for (int i = 0; !file->failed && i < gltf_count(file, "images"); i++) {
        int view = gltf_index(member(item_of(file, "images", i), "bufferView"));
        if (file->views.items[view].size == size &&
            memcmp(file->views.items[view].bytes, png, size) == 0)
            return i;
    }
    buffer copy = {0};
    buffer_add(&copy, png, size);
    int view = gltf_add_view(file, gltf_keep(file, &copy));
    return gltf_append(file, file->root, "images",
                       json_pack("{s:i, s:s}", "bufferView", view, "mimeType", "image/png"));
}

// Takes over the value.
static int add_once(gltf_document *file, const char *list, json_t *value)
{
    for (int i = 0; i < gltf_count(file, list); i++)
        if (json_equal(item_of(file, list, i), value)) {
            json_decref(value);
            return i;
        }
    return gltf_append(file, file->root, list, value);
}

int glb_add_texture(glb_writer *w, const sumi_pixels *pixels, json_t *sampler)
{
    gltf_document *file = &w->to;
    png_encoder encoder = {0};
    file->failed |= !encode_png(&encoder, pixels, NULL);
    int picture = file->failed ? 0 : add_image(file, encoder.file, encoder.file_size);
    png_encoder_free(&encoder);
    return add_once(
        file, "textures",
        json_pack("{s:i, s:i}", "source", picture, "sampler", add_once(file, "samplers", sampler)));
}

static int copy_anew(glb_writer *w, const json_t *index)
{
    sumi_error fault = {0};
    arena memory = {0};
    texture_source source;
    texture_file file = {0};
    const json_t *texture = gltf_item(w->from, "textures", index, &fault);
    const json_t *picture = texture ? gltf_image_of(w->from, texture, &fault) : NULL;
    const json_t *sampler = gltf_item(w->from, "samplers", member(texture, "sampler"), NULL);
    int copy = -1;
    if (picture && gltf_locate_image(w->mesh, picture, &memory, &source, &fault) &&
        texture_open(w->mesh, &source, &w->baker->surface->files, &file, &fault))
        copy = glb_add_texture(w, &file.pixels, sampler ? json_deep_copy(sampler) : json_object());
    else
        glb_note(w, "a texture is left out: %s", fault.message);
    w->to.failed |= fault.code == SUMI_ERROR_MEMORY;
    texture_close(&file);
    arena_free(&memory);
    return copy;
}

int glb_copy_texture(glb_writer *w, const json_t *index)
{
    char words[32];
    snprintf(words, sizeof words, "texture %d", gltf_index(index));
    int known = string_map_get(&w->made, words);
    int copy = known ? known - 1 : copy_anew(w, index);
    w->to.failed |= !string_map_set(&w->made, words, copy + 1);
    return copy;
}
