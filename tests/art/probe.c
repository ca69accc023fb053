#include "art/probe.h"

#include "base/buffer.h"
#include "graph/formula.h"
#include "surface/paint.h"

#include <stdlib.h>

#define STEPS_A_UNIT 0x1p21

point probe_point(int index)
{
    int row = index / PROBE_SIDE;
    return (point){(index % PROBE_SIDE + 0.5) * 2 / PROBE_SIDE - 1,
                   1 - (row + 0.5) * 2 / PROBE_SIDE};
}

static void compile_probe(const layer *self, const place *at, draws *out)
{
    compile_options options = *at->options;
    options.no_textures = self->option;
    place asked = *at;
    asked.options = &options;
    asked.everywhere = asked.banded = true;
    asked.reach = constant(at->point->graph, 4);
    expr distance = clamp(compile_shape(self->shape, &asked).distance, -4, 3.999);
    expr whole = add(floor_of(mul(distance, STEPS_A_UNIT)), 4 * STEPS_A_UNIT);
    expr shifts = constant_vector(whole->graph, 3, (double[]){0x1p-24, 0x1p-16, 0x1p-8});
    expr bytes = floor_of(mul(fract(mul(whole, shifts)), 256));
    add_draw(at, out, "probe", join2(divide(bytes, 255), 1), NULL);
}

void probe_shape(sumi_surface *s, sumi_shape measured, bool no_textures, probed *out)
{
    static const layer_kind PROBE = {"probe", compile_probe};
    layer node = {&PROBE, .option = no_textures, .shape = shape_argument(s, measured, "probe")};
    s->layers.count = 0;
    sumi_add_layer(s, layer_add(s, &node));
    sumi_pixels picture = draw_picture(s, PROBE_SIDE, PROBE_SIDE, NULL);
    for (int i = 0; i < PROBE_COUNT; i++) {
        const uint8_t *bytes = pixel_at(&picture, i % PROBE_SIDE, i / PROBE_SIDE);
        out->at[i] = (bytes[0] << 16 | bytes[1] << 8 | bytes[2]) / STEPS_A_UNIT - 4;
    }
    free(picture.rgba);
}

void probe_value(sumi_surface *s, sumi_value placeholder, sumi_value value, probed *out)
{
    probe_shape(s, sumi_custom_shape(s, placeholder, value), false, out);
}

static bool is_on_edge(const probed *values, int i)
{
    const int steps[] = {-PROBE_SIDE, -1, 1, PROBE_SIDE};
    for (int k = 0; k < 4; k++)
        if (i + steps[k] >= 0 && i + steps[k] < PROBE_COUNT &&
            (values->at[i] < 0) != (values->at[i + steps[k]] < 0))
            return true;
    return false;
}

void assert_true_distance(const probed *values, bool inside_too, const char *what)
{
    static point edge[2][PROBE_COUNT];
    int counts[2] = {0};
    for (int i = 0; i < PROBE_COUNT; i++)
        if (is_on_edge(values, i))
            edge[values->at[i] < 0][counts[values->at[i] < 0]++] = probe_point(i);
    if (counts[1] == 0)
        fail_msg("%s: nothing is drawn", what);
    // No sample may be nearer than the edge, and one lies within two steps of any blunt part of it.
    for (int i = 0; i < PROBE_COUNT; i += 5) {
        bool inside = values->at[i] < 0;
        double least = INFINITY, own = fabs(values->at[i]);
        for (int k = 0; k < counts[!inside]; k++) {
            double apart = point_distance(probe_point(i), edge[!inside][k]);
            least = apart < least ? apart : least;
        }
        if (own > least + 1e-3 || (own < least - 4.0 / PROBE_SIDE && (inside_too || !inside)))
            fail_msg("%s: at (%g, %g) the distance is %g, but the edge is %g away", what,
                     probe_point(i).x, probe_point(i).y, values->at[i], least);
    }
}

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
