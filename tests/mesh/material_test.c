// Layers' materials and relief, against arithmetic and geometry.
#include "scenes.h"
#include "script.h"
#include "support/srgb.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 200 };
#define DEGREE (FULL_TURN / 360)

static sumi_pixels channel_of(const char *fields, sumi_map_kind channel)
{
    sumi_surface *s = surface_of("return surface { %s }", fields);
    sumi_pixels map = draw_picture(s, SIDE, SIDE, &(sumi_render_desc){.channel = channel});
    sumi_surface_destroy(s);
    return map;
}

// The bytes at a point of the plane.
static void read_channel(const char *fields, sumi_map_kind channel, double x, double y,
                         uint8_t bytes[4])
{
    sumi_pixels map = channel_of(fields, channel);
    const uint8_t *pixel = pixel_at(&map, (int)((x + 1) * SIDE / 2), (int)((1 - y) * SIDE / 2));
    for (int k = 0; k < 4; k++)
        bytes[k] = pixel[k];
    free(map.rgba);
}

static double value_at(const char *fields, sumi_map_kind channel, double x, double y)
{
    uint8_t bytes[4];
    read_channel(fields, channel, x, y, bytes);
    return channel == SUMI_MAP_HEIGHT ? sumi_height_of(bytes) : bytes[0] / 255.0;
}

#define LEFT "rect { size = 1.2 }:move(-0.3, 0)"
#define RIGHT "rect { size = 1.2 }:move(0.3, 0)"
#define BYTE (0.51 / 255)

TEST(a_channel_is_mixed_by_alpha_over_the_surface_s_own)
{
    const char *fields = "metallic = 0.2, smoothness = 0.4, " LEFT
                         ":fill('#ff000080'):material { metallic = 1, smoothness = 0 }, " RIGHT
                         ":fill('blue'):material { metallic = 0.4, smoothness = 1 }:opacity(0.25)";
    double half = 128 / 255.0, left = 0.2 + 0.8 * half;
    assert_near(value_at(fields, SUMI_MAP_METALLIC, 0, 0.9), 0.2, BYTE);
    assert_near(value_at(fields, SUMI_MAP_METALLIC, -0.6, 0), left, BYTE);
    assert_near(value_at(fields, SUMI_MAP_METALLIC, 0, 0), 0.75 * left + 0.1, BYTE);
    assert_near(value_at(fields, SUMI_MAP_SMOOTHNESS, 0, 0), 0.3 * (1 - half) + 0.25, BYTE);
}

TEST(a_channel_that_a_layer_does_not_name_stays_as_it_is)
{
    const char *fields = LEFT ":fill('red'):material { metallic = 1, smoothness = 0.8 }, " RIGHT
                              ":fill('blue'):material { smoothness = 0.2 }, "
                              "circle { radius = 0.1 }:fill 'white'";
    assert_near(value_at(fields, SUMI_MAP_METALLIC, 0, 0), 1, BYTE);
    assert_near(value_at(fields, SUMI_MAP_SMOOTHNESS, 0, 0), 0.2, BYTE);
    assert_near(value_at(fields, SUMI_MAP_SMOOTHNESS, -0.6, 0), 0.8, BYTE);
    assert_near(value_at(fields, SUMI_MAP_METALLIC, 0.6, 0), 0, BYTE);
}

TEST(a_group_s_material_replaces_its_layers_own_and_ignores_their_blending)
{
    const char *fields =
        "group { " LEFT ":fill('red'):material { metallic = 0.2, smoothness = 0.8 }, " RIGHT
        ":fill('blue'):blend 'multiply' }:material { metallic = 0.6 }";
    for (int i = -1; i <= 1; i++)
        assert_near(value_at(fields, SUMI_MAP_METALLIC, 0.6 * i, 0), 0.6, BYTE);
    assert_near(value_at(fields, SUMI_MAP_SMOOTHNESS, 0, 0), 0.8, BYTE);
}

// Each layer is white, so its metallic of 1 must be just its alpha.
TEST(every_kind_of_layer_passes_its_alpha_to_its_material)
{
    static const char *const LAYERS[] = {
        "text { 'Ag', size = 1 }:fill 'white'",
        "circle { radius = 0.3 }:glow('white', 0.4)",
        "circle { radius = 0.5 }:shadow { color = 'white', blur = 0.2 }",
        "grid { cell = 0.3, width = 0.05 }",
        "star { radius = 0.9 }:fill(gradient { 'white', '#ffffff00', from = { -1, 0 }, to = { 1, 0 "
        "} })",
        "fill('white'):mask(ring { radius = 0.5, width = 0.2 }:fill '#00000080')",
        "fill('white'):mask(copies { count = 9, function(i) return circle { radius = 0.1 }"
        ":fill('red'):move(i / 5 - 0.8, 0) end })",
        "heart { radius = 0.7 }:fill('white'):tint('#ffffff80'):pixelate(0.015)",
        "circle { radius = 0.1 }:fill('white'):tile(0.4):rotate(0.3)",
        "pick(time, { circle { radius = 0.5 }:fill 'white', fill 'white' })",
        "star { radius = 1 }:fill('white'):project { from = { 0, 0, 1 }, direction = { 0, 0, -1 }, "
        "size = 0.7, depth = 2 }",
    };
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        char fields[512];
        snprintf(fields, sizeof fields, "fill 'black', (%s):material { metallic = 1 }", LAYERS[i]);
        sumi_pixels color = channel_of(fields, SUMI_MAP_COLOR);
        sumi_pixels metallic = channel_of(fields, SUMI_MAP_METALLIC);
        assert_true(channel_sum(&color, 0) > 100);
        if (largest_difference(&color, &metallic) > 1)
            fail_msg("%s differs by %d", LAYERS[i], largest_difference(&color, &metallic));
        free(color.rgba);
        free(metallic.rgba);
    }
}

static double light_at(const char *fields, sumi_map_kind channel, double x)
{
    return decode_srgb(value_at(fields, channel, x, 0));
}

TEST(a_layer_s_light_is_its_colour_times_its_strength_and_adds_to_the_surface_s)
{
    const double grey = 0.2158605; // 0x80 as light
    const char *fields = "emission = fill '#808080', emission_strength = 0.5, " LEFT
                         ":fill('#808080'):material { emission = 2 }:pixelate(0.1), " RIGHT
                         ":fill('black'):material { emission = 0 }:opacity(0.5)";
    assert_near(light_at(fields, SUMI_MAP_EMISSION, -0.6), 2.5 * grey, 0.004);
    assert_near(light_at(fields, SUMI_MAP_EMISSION, 0), 1.5 * grey, 0.004);
    assert_near(light_at(fields, SUMI_MAP_PICTURE, -0.6), 3.5 * grey, 0.004);
    assert_near(light_at(fields, SUMI_MAP_COLOR, -0.6), grey, 0.002);
}

#define STEPS                                                                   \
    "rect { size = 1.6 }:fill('red'):material { height = 0.02, bevel = 0.2 }, " \
    "circle { radius = 0.2 }:fill('red'):scale(2):material { height = -0.01, bevel = 0.2 }"

// Pixels' centres lie 0.005 from the round numbers.
TEST(a_height_rises_evenly_over_its_bevel_from_the_height_beneath)
{
    assert_near(value_at(STEPS, SUMI_MAP_HEIGHT, 0.905, 0), 0, 1e-9);
    assert_near(value_at(STEPS, SUMI_MAP_HEIGHT, 0.755, 0), 0.02 * 0.045 / 0.2, 1e-6);
    assert_near(value_at(STEPS, SUMI_MAP_HEIGHT, 0.505, 0), 0.02, 1e-6);
    assert_near(value_at(STEPS, SUMI_MAP_HEIGHT, 0.305, 0.001), 0.02 - 0.03 * 0.095 / 0.2, 1e-5);
    assert_near(value_at(STEPS, SUMI_MAP_HEIGHT, 0.105, 0), -0.01, 1e-6);
}

// Layers that overlap count once, as they do for the group's colour.
TEST(a_group_s_heights_are_faded_and_bevelled_as_one)
{
    const char *faded = "group { " LEFT ":fill('red'):material { height = 0.02 }, " RIGHT
                        ":fill('red'):material { height = 0.04 } }:opacity(0.5)";
    assert_near(value_at(faded, SUMI_MAP_HEIGHT, -0.6, 0), 0.01, 1e-6);
    assert_near(value_at(faded, SUMI_MAP_HEIGHT, 0, 0), 0.02, 1e-6);
    const char *painted = "rect { size = 1.6 }:fill(group { fill 'red', fill '#0000ff80' })"
                          ":material { height = 0.02, bevel = 0.2 }";
    assert_near(value_at(painted, SUMI_MAP_HEIGHT, 0.705, 0), 0.02 * 0.095 / 0.2, 1e-6);
}

TEST(text_with_colours_of_its_own_keeps_its_paint_s_material)
{
    const char *format = "text { '%s', styles = {}, size = 1 }"
                         ":fill(fill('white'):material { metallic = 1, height = 0.01 })";
    char plain[160], tinted[160];
    snprintf(plain, sizeof plain, format, "AB");
    snprintf(tinted, sizeof tinted, format, "<color=#f00>A</color>B");
    for (int i = 0; i < 2; i++) {
        sumi_map_kind channel = i ? SUMI_MAP_NORMAL : SUMI_MAP_METALLIC;
        sumi_pixels expected = channel_of(plain, channel), found = channel_of(tinted, channel);
        assert_true(channel_sum(&expected, 0) > 100);
        assert_in_range(largest_difference(&expected, &found), 0, 1);
        free(expected.rgba);
        free(found.rgba);
    }
}

static vector normal_in(const sumi_pixels *map, int x, int y)
{
    const uint8_t *texel = pixel_at(map, x, y);
    return vector_unit((vector){texel[0] - 127.5, texel[1] - 127.5, texel[2] - 127.5});
}

static double degrees_between(vector a, vector b)
{
    return acos(fmin(vector_dot(vector_unit(a), vector_unit(b)), 1)) / DEGREE;
}

static double height_in(const sumi_pixels *map, int x, int y)
{
    return sumi_height_of(pixel_at(map, x, y));
}

// There the slopes to either side differ by over a degree, so their mean says nothing.
static bool is_on_crease(const sumi_pixels *map, int x, int y)
{
    double twice = 2 * height_in(map, x, y);
    return fmax(fabs(height_in(map, x - 1, y) + height_in(map, x + 1, y) - twice),
                fabs(height_in(map, x, y - 1) + height_in(map, x, y + 1) - twice)) > DEGREE / SIDE;
}

// The slopes are worked out by a rule of their own, so differences of heights can check them.
TEST(normals_follow_the_heights_of_layers_that_overlap_and_fade)
{
    static const char *const FIELDS[] = {
        STEPS,
        "fill('red'):material { height = 0.02 * sin(uv.x * 9) * uv.y }",
        "fill('red'):material { height = 0.05 * uv.y }, circle { radius = 0.7 }:fill('red')"
        ":material { height = 0.1 * uv.x, bevel = 0.4 }:opacity(0.6)",
        "circle { radius = 0.1 }:glow('red', 0.7):material { height = 0.05 }",
        "circle { radius = 0.9 }:fill('red'):material { height = 0.1, bevel = 0.1 + uv.y * 0.8 }",
        "group { " STEPS
        " }:mask(gradient { 'red', '#00000000', from = { -1, 0 }, to = { 1, 1 } })",
    };
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        sumi_pixels heights = channel_of(FIELDS[i], SUMI_MAP_HEIGHT);
        sumi_pixels normals = channel_of(FIELDS[i], SUMI_MAP_NORMAL);
        int tilted = 0;
        for (int y = 1; y < SIDE - 1; y++)
            for (int x = 1; x < SIDE - 1; x++) {
                vector expected = {height_in(&heights, x - 1, y) - height_in(&heights, x + 1, y),
                                   height_in(&heights, x, y + 1) - height_in(&heights, x, y - 1),
                                   2.0 / SIDE};
                if (is_on_crease(&heights, x, y))
                    continue;
                tilted += degrees_between(expected, (vector){0, 0, 1}) > 4;
                if (degrees_between(expected, normal_in(&normals, x, y)) > 2)
                    fail_msg("%s: the normal at %d, %d is wrong", FIELDS[i], x, y);
            }
        assert_true(tilted > 2000);
        free(heights.rgba);
        free(normals.rgba);
    }
}

// A roof of two slopes. The second island is mirrored, sheared and of another size, and each
// tangent is the way that u grows.
static const float ROOF_POSITIONS[] = {-1, 0, -0.5F, 0, 0, 0,     0, 1, 0,     -1, 1, -0.5F,
                                       0,  0, 0,     1, 0, -0.5F, 1, 1, -0.5F, 0,  1, 0};
static const float ROOF_UVS[] = {0.05F, 0.1F, 0.45F, 0.1F, 0.45F, 0.9F, 0.05F, 0.9F,
                                 0.85F, 0.2F, 0.55F, 0.2F, 0.65F, 0.7F, 0.95F, 0.7F};

static void check_roof_texel(const sumi_pixels *map, int island, double along, double up)
{
    const float *uv = ROOF_UVS + 8 * (size_t)island;
    double u = uv[0] + along * (uv[2] - uv[0]) + up * (uv[6] - uv[0]),
           v = uv[1] + up * (uv[7] - uv[1]);
    double x = along - 1 + island, y = up - 0.5, apart = hypot(x, y), lean = island ? -0.5 : 0.5;
    if (apart < 0.15 || fabs(apart - 0.45) < 0.03)
        return;
    // The cone's height falls by 0.4 for each metre from its axis, which lies along z.
    double fall = apart < 0.45 ? 0.4 / apart : 0, widening = hypot(1, lean);
    double by_u = fall * x / widening * (island ? -1 : 1);
    vector found = normal_in(map, (int)(u * map->width), (int)((1 - v) * map->height));
    assert_near(degrees_between(found, (vector){by_u, fall * y, 1}), 0, 1);
}

TEST(baked_normals_match_the_geometry_on_mirrored_uvs_and_across_a_seam)
{
    sumi_mesh *roof = sumi_mesh_create(
        &(sumi_mesh_desc){.positions = ROOF_POSITIONS,
                          .uvs = ROOF_UVS,
                          .vertex_count = 8,
                          .indices = (uint32_t[]){0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7},
                          .triangle_count = 4},
        NULL);
    sumi_surface *s =
        surface_of("return surface { circle { radius = 0.9 }:fill('red')"
                   ":material { height = 0.18, bevel = 0.9 }:project { from = { 0, 0.5, 1 }, "
                   "direction = { 0, 0, -1 }, size = 1, depth = 2 } }");
    sumi_pixels map = draw_picture(
        s, 700, 500, &(sumi_render_desc){.mesh = roof, .bake = true, .channel = SUMI_MAP_NORMAL});
    for (int island = 0; island < 2; island++)
        for (int i = 0; i < 50 * 50; i++) {
            int row = i / 50;
            check_roof_texel(&map, island, (i % 50 + 0.5) / 50, (row + 0.5) / 50);
        }
    free(map.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(roof);
}

// On a sphere of radius r, a height of k y rises by k cos(latitude) for each metre northward.
TEST(heights_are_metres_in_the_world)
{
    sumi_mesh *sphere = builtin_mesh("sphere");
    sumi_surface *s = surface_of("return surface { fill('red'):material { height = position.y } }");
    sumi_render_desc desc = {
        .mesh = sphere, .scale = {2, 2, 2}, .bake = true, .channel = SUMI_MAP_NORMAL};
    sumi_pixels map = draw_picture(s, 100, 100, &desc);
    for (int y = 5; y < 95; y++)
        for (int x = 0; x < 100; x++) {
            vector expected = {0, -0.5 * cos((49.5 - y) / 200 * FULL_TURN), 1};
            assert_near(degrees_between(normal_in(&map, x, y), expected), 0, 2);
        }
    free(map.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(sphere);
}

// Matt paint shows the light that falls on it, whichever way it is seen from.
TEST(relief_is_lit_as_a_face_of_that_slope_is)
{
    sumi_mesh *quad = builtin_mesh("quad");
    double shades[2];
    for (int turned = 0; turned < 2; turned++) {
        sumi_surface *s = surface_of("return surface { lit = true, smoothness = 0, fill('#c0c0c0')"
                                     ":material { height = %g * position.x } }",
                                     turned ? 0 : tan(30 * DEGREE));
        sumi_camera camera = {turned ? 30 : 0, 0, 3};
        sumi_pixels picture =
            draw_picture(s, 21, 21, &(sumi_render_desc){.mesh = quad, .camera = &camera});
        shades[turned] = pixel_at(&picture, 10, 10)[0];
        free(picture.rgba);
        sumi_surface_destroy(s);
    }
    assert_near(shades[0], shades[1], 1);
    sumi_mesh_destroy(quad);
}

TEST(maps_baked_together_are_those_baked_apart)
{
    enum { COUNT = SUMI_MAP_HEIGHT + 1 };
    sumi_mesh *stairs = mesh_of(SOURCE_DIR "/examples/jobs/blockout/stairs-unwrapped.obj");
    sumi_surface *s = surface_of("return surface { lit = true, group { " STEPS
                                 " }:material { metallic = uv.x, emission = 0.5 } }");
    sumi_map maps[COUNT];
    for (int i = 0; i < COUNT; i++)
        maps[i] = (sumi_map){(sumi_map_kind)(COUNT - 1 - i), blank_picture(150, 130)};
    sumi_error error;
    assert_true(sumi_bake(s, &(sumi_render_desc){.mesh = stairs}, maps, COUNT, &error));
    for (int i = 0; i < COUNT; i++) {
        sumi_render_desc desc = {.mesh = stairs, .bake = true, .channel = maps[i].channel};
        sumi_pixels alone = draw_picture(s, 150, 130, &desc);
        assert_int_equal(largest_difference(&alone, &maps[i].pixels), 0);
        free(alone.rgba);
    }
    maps[1].channel = maps[0].channel;
    assert_false(sumi_bake(s, &(sumi_render_desc){.mesh = stairs}, maps, 2, &error));
    assert_contains(error.message, "two maps cannot both be of channel");
    for (int i = 0; i < COUNT; i++)
        free(maps[i].pixels.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(stairs);
}

TEST(a_height_that_is_not_a_number_is_level)
{
    const char *fields = STEPS ", " RIGHT ":fill('red'):material { height = 0 / time }";
    assert_near(value_at(fields, SUMI_MAP_HEIGHT, 0.505, 0), 0, 1e-9);
    assert_near(value_at(fields, SUMI_MAP_HEIGHT, -0.505, 0), 0.02, 1e-6);
}

TEST(a_mistake_is_named_with_its_line)
{
    static const char *const CASES[][2] = {
        {"original { color = 'red' }", "original: it has no fields"},
        {"original 'glass'", "original: it has no fields"},
        {"original", "call it, as in original {}"},
        {"original {}:mask(part 'glass')", "through :opacity"},
        {"fill('red'):material { bevel = 0.1 }", "a bevel needs a height"},
        {"camera = { 0 / 0, 0 }", "the camera's angles must be finite"},
        {"camera = { time, 0 }", "camera must be plain and not live"},
        {"scale = { 1, 0, 1 }", "scale must lie between"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char source[128];
        snprintf(source, sizeof source, "\nreturn surface { %s }", CASES[i][0]);
        sumi_error error;
        assert_null(sumi_load("test.lua", &(sumi_load_desc){.source = source}, &error));
        assert_contains(error.message, CASES[i][1]);
        assert_contains(error.message, "test.lua:2: ");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_channel_is_mixed_by_alpha_over_the_surface_s_own),
        cmocka_unit_test(a_channel_that_a_layer_does_not_name_stays_as_it_is),
        cmocka_unit_test(a_group_s_material_replaces_its_layers_own_and_ignores_their_blending),
        cmocka_unit_test(every_kind_of_layer_passes_its_alpha_to_its_material),
        cmocka_unit_test(
            a_layer_s_light_is_its_colour_times_its_strength_and_adds_to_the_surface_s),
        cmocka_unit_test(a_height_rises_evenly_over_its_bevel_from_the_height_beneath),
        cmocka_unit_test(a_group_s_heights_are_faded_and_bevelled_as_one),
        cmocka_unit_test(text_with_colours_of_its_own_keeps_its_paint_s_material),
        cmocka_unit_test(normals_follow_the_heights_of_layers_that_overlap_and_fade),
        cmocka_unit_test(baked_normals_match_the_geometry_on_mirrored_uvs_and_across_a_seam),
        cmocka_unit_test(heights_are_metres_in_the_world),
        cmocka_unit_test(relief_is_lit_as_a_face_of_that_slope_is),
        cmocka_unit_test(maps_baked_together_are_those_baked_apart),
        cmocka_unit_test(a_height_that_is_not_a_number_is_level),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
