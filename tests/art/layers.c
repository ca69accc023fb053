#include "art/layers.h"

#include "base/buffer.h"
#include "graph/formula.h"

#include <math.h>
#include <stdlib.h>

static sumi_surface *load_layers(const char *layers, sumi_error *error)
{
    buffer script = {0};
    buffer_print(&script, "return surface { %s }", layers);
    sumi_load_desc desc = {.source = buffer_text(&script),
                           .allow = (const char *[]){SOURCE_DIR "/examples"},
                           .allow_count = 1};
    sumi_surface *s = sumi_load(SOURCE_DIR "/tests/art/inline.lua", &desc, error);
    buffer_free(&script);
    return s;
}

sumi_surface *surface_of(const char *layers)
{
    sumi_error error;
    sumi_surface *s = load_layers(layers, &error);
    if (!s)
        fail_msg("%s", error.message);
    return s;
}

void assert_refused(const char *layers, const char *part)
{
    sumi_error error;
    sumi_surface *s = load_layers(layers, &error);
    uint8_t pixel[4];
    if (s && sumi_render(s, &(sumi_render_desc){0}, &(sumi_pixels){pixel, 1, 1}, &error))
        fail_msg("%s was not refused", layers);
    sumi_surface_destroy(s);
    assert_contains(error.message, part);
}

sumi_pixels picture_of(const char *layers, int width, int height)
{
    sumi_surface *s = surface_of(layers);
    sumi_pixels picture = draw_picture(s, width, height, NULL);
    sumi_surface_destroy(s);
    return picture;
}

double area_of(const char *layers, int side)
{
    sumi_pixels picture = picture_of(layers, side, side);
    double area = channel_sum(&picture, 3) * 4 / (side * side);
    free(picture.rgba);
    return area;
}

static void assert_inked(const sumi_pixels *picture, const char *what)
{
    if (channel_sum(picture, 3) == 0)
        fail_msg("%s: nothing is drawn", what);
}

// Frees `drawn`.
static void assert_same(sumi_pixels drawn, const sumi_pixels *expected, const char *what)
{
    sumi_error why_not;
    if (!same_picture(&drawn, expected, &why_not))
        fail_msg("%s: %s", what, why_not.message);
    free(drawn.rgba);
}

void assert_same_layers(const char *layers, const char *expected)
{
    sumi_pixels picture = picture_of(expected, 128, 128);
    if (*expected)
        assert_inked(&picture, expected);
    assert_same(picture_of(layers, 128, 128), &picture, layers);
    free(picture.rgba);
}

void assert_same_every_way(const char *layers)
{
    sumi_surface *s = surface_of(layers);
    sumi_mesh *quad = sumi_mesh_builtin("quad", NULL);
    // From here the quad's side of 1 just fills the view of 40 degrees.
    sumi_camera camera = {.distance = 0.5 / tan(PI / 9)};
    const sumi_render_desc ways[] = {{.exhaustive = true}, {.mesh = quad, .camera = &camera}};
    sumi_pixels usual = draw_picture(s, 256, 256, NULL);
    assert_inked(&usual, layers);
    for (int i = 0; i < COUNT_OF(ways); i++)
        assert_same(draw_picture(s, 256, 256, &ways[i]), &usual, layers);
    free(usual.rgba);
    sumi_mesh_destroy(quad);
    sumi_surface_destroy(s);
}
