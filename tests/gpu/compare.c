#include "gpu/compare.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static sumi_surface *load(const char *path, const char *source)
{
    sumi_load_desc desc = {source, (const char *[]){SOURCE_DIR}, 1};
    return load_surface(path, &desc);
}

sumi_surface *surface_of(const char *source)
{
    return load(SOURCE_DIR "/bench/scenes/test.lua", source);
}

sumi_surface *surface_at(const char *path)
{
    return load(path, NULL);
}

glob_t find_examples(void)
{
    glob_t found;
    assert_int_equal(glob(SOURCE_DIR "/examples/*.lua", 0, NULL, &found) % GLOB_NOMATCH, 0);
    assert_int_equal(glob(SOURCE_DIR "/examples/*/*.lua", GLOB_APPEND, NULL, &found), 0);
    return found;
}

bool sweeping(void)
{
    return getenv("SUMI_FULL");
}

sumi_pixels gpu_picture(sumi_surface *s, int width, int height, const sumi_render_desc *desc)
{
    sumi_error error;
    sumi_pixels picture = blank_picture(width, height);
    sumi_gpu *gpu = sumi_gpu_create(s, &error);
    if (!gpu || !sumi_gpu_render(gpu, desc, &picture, &error))
        fail_msg("%s", error.message);
    sumi_gpu_destroy(gpu);
    return picture;
}

static void keep(const sumi_pixels *picture, const char *name, const char *side)
{
    const char *slash = strrchr(name, '/');
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, BUILD_DIR "/mismatches/%s-%s.png", slash ? slash + 1 : name, side);
    assert_true(sumi_write_png(path, picture, NULL));
}

// On a mesh's silhouette GPUs differ among themselves, in where they put vertices and centroids.
// There a pixel may be off by what one of its four samples gives.
static void forgive_silhouette(const sumi_pixels *expected, const sumi_pixels *drawn,
                               const sumi_surface *shown, const sumi_render_desc *desc)
{
    enum { ONE_SAMPLE = 64, JUMP = 24 };
    sumi_surface *s = surface_of("return surface { fill(vec4(normal * 0.5 + 0.5, 1)) }");
    sumi_surface_desc settings = sumi_surface_settings(s), seen = sumi_surface_settings(shown);
    settings.camera = seen.camera;
    memcpy(settings.scale, seen.scale, sizeof seen.scale);
    sumi_surface_configure(s, &settings);
    sumi_render_desc bare = *desc;
    bare.background = (sumi_rgba){0};
    sumi_pixels normals = draw_picture(s, drawn->width, drawn->height, &bare);
    for (int y = 1; y < drawn->height - 1; y++) {
        for (int x = 1; x < drawn->width - 1; x++) {
            bool on_edge =
                pixel_difference(pixel_at(&normals, x - 1, y), pixel_at(&normals, x + 1, y)) >
                    JUMP ||
                pixel_difference(pixel_at(&normals, x, y - 1), pixel_at(&normals, x, y + 1)) > JUMP;
            const uint8_t *wanted = pixel_at(expected, x, y);
            if (on_edge && pixel_difference(wanted, pixel_at(drawn, x, y)) <= ONE_SAMPLE)
                memcpy(drawn->rgba + 4 * ((size_t)y * drawn->width + x), wanted, 4);
        }
    }
    free(normals.rgba);
    sumi_surface_destroy(s);
}

bool matches_cpu(sumi_surface *s, sumi_pixels drawn, const sumi_render_desc *desc, const char *name)
{
    sumi_error why_not;
    sumi_pixels expected = draw_picture(s, drawn.width, drawn.height, desc);
    bool on_mesh = desc && desc->mesh;
    if (on_mesh && !desc->bake)
        forgive_silhouette(&expected, &drawn, s, desc);
    bool same = same_picture(&expected, &drawn, &why_not);
    if (!same) {
        print_error("%s%s: %s\n", name, on_mesh ? " on a mesh" : "", why_not.message);
        keep(&expected, name, on_mesh ? "mesh-cpu" : "cpu");
        keep(&drawn, name, on_mesh ? "mesh-gpu" : "gpu");
    }
    free(expected.rgba);
    free(drawn.rgba);
    return same;
}

bool gpu_matches_cpu(sumi_surface *s, int width, int height, const sumi_render_desc *desc,
                     const char *name)
{
    return matches_cpu(s, gpu_picture(s, width, height, desc), desc, name);
}
