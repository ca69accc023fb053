#include "square_texels.h"

#include "mesh/looks.h"
#include "os/files.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NEAREST = 9728 };

// The start of a .glb file, up to the text of its first chunk.
typedef struct {
    uint32_t magic, version, file_size, json_size, json_type;
} glb_start;

// Each texture gets a sampler of its own, which wraps as its last one did.
static void stop_filtering(json_t *gltf)
{
    json_t *samplers = json_array(), *texture;
    size_t i;
    json_array_foreach (json_object_get(gltf, "textures"), i, texture) {
        json_t *sampler = json_pack("{si si}", "magFilter", NEAREST, "minFilter", NEAREST);
        const json_t *index = json_object_get(texture, "sampler");
        if (index)
            json_object_update_missing(sampler, json_array_get(json_object_get(gltf, "samplers"),
                                                               json_integer_value(index)));
        json_array_append_new(samplers, sampler);
        json_object_set_new(texture, "sampler", json_integer((json_int_t)i));
    }
    json_object_set_new(gltf, "samplers", samplers);
}

static void copy_unfiltered(const char *from, const char *to)
{
    buffer old = {0};
    glb_start start;
    assert_true(files_read(NULL, from, &old, NULL) && old.size > sizeof start);
    memcpy(&start, old.bytes, sizeof start);
    json_t *gltf = json_loadb(old.bytes + sizeof start, start.json_size, 0, NULL);
    assert_non_null(gltf);
    stop_filtering(gltf);

    char *text = json_dumps(gltf, JSON_COMPACT);
    size_t rest_at = sizeof start + start.json_size, rest_size = old.size - rest_at;
    start.json_size = (uint32_t)(strlen(text) + 3) / 4 * 4;
    start.file_size = (uint32_t)(sizeof start + start.json_size + rest_size);
    FILE *file = fopen(to, "wb");
    assert_non_null(file);
    fwrite(&start, sizeof start, 1, file);
    fprintf(file, "%-*s", (int)start.json_size, text);
    fwrite(old.bytes + rest_at, 1, rest_size, file);
    assert_int_equal(fclose(file), 0);
    free(text);
    json_decref(gltf);
    buffer_free(&old);
}

void use_square_texels(sumi_surface *s, const char *name)
{
    if (!surface_reads_model(s))
        return;
    char folder[1024], path[1300];
    assert_non_null(getcwd(folder, sizeof folder));
    snprintf(path, sizeof path, "%s/%s.glb", folder, name);
    sumi_surface_desc settings = sumi_surface_settings(s);
    copy_unfiltered(settings.mesh, path);
    settings.mesh = path;
    sumi_surface_allow(s, folder);
    sumi_surface_configure(s, &settings);
}
