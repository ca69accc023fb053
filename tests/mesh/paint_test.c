// Painting on a canvas, against areas worked out by hand and against the `stamp` layer.
#include "mesh/mesh.h"
#include "nodes/canvas.h"
#include "support/test.h"

#include <stdlib.h>

enum { WIDTH = 128, HEIGHT = 64 };

static sumi_surface *canvas_surface(void)
{
    sumi_surface *s = sumi_surface_create();
    sumi_source canvas = sumi_param_canvas(s, "ink", &(sumi_canvas_desc){WIDTH, HEIGHT});
    sumi_add_layer(s, sumi_image(s, &(sumi_image_desc){.source = canvas}));
    return s;
}

static void paint(sumi_surface *s, sumi_paint_desc stamp)
{
    sumi_error error;
    if (!sumi_paint(s, "ink", &stamp, &error))
        fail_msg("%s", error.message);
}

static double ink_on(sumi_surface *s)
{
    sumi_pixels picture = draw_picture(s, WIDTH, HEIGHT, NULL);
    double ink = channel_sum(&picture, 3);
    free(picture.rgba);
    return ink;
}

static void check_pixel(sumi_surface *s, int x, int y, const uint8_t expected[4])
{
    sumi_pixels picture = draw_picture(s, WIDTH, HEIGHT, NULL);
    assert_in_range(pixel_difference(pixel_at(&picture, x, y), expected), 0, 1);
    free(picture.rgba);
}

TEST(a_disc_lands_at_its_uv_and_shows_in_the_next_frame)
{
    sumi_surface *s = canvas_surface();
    assert_near(ink_on(s), 0, 0);
    paint(s, (sumi_paint_desc){0.25, 0.75, .size = 0.25, .color = &(sumi_rgba){1, 0.2, 0, 1}});
    assert_near(ink_on(s), FULL_TURN / 2 * 8 * 8, 1);
    check_pixel(s, 32, 16, (uint8_t[]){255, 51, 0, 255});
    assert_true(sumi_reset(s, "ink", NULL));
    assert_near(ink_on(s), 0, 0);
    sumi_surface_destroy(s);
}

TEST(stamps_lie_over_one_another_and_erasers_take_them_away)
{
    sumi_surface *s = canvas_surface();
    paint(s, (sumi_paint_desc){0.5, 0.5, .size = 0.5, .color = &(sumi_rgba){1, 0, 0, 0.5}});
    paint(s, (sumi_paint_desc){0.5, 0.5, .size = 0.5, .color = &(sumi_rgba){0, 0, 1, 0.5}});
    check_pixel(s, 64, 32, (uint8_t[]){85, 0, 170, 191});
    paint(s, (sumi_paint_desc){0.5, 0.5, 0.6, .color = &(sumi_rgba){.a = 0.5}, .erase = true});
    check_pixel(s, 64, 32, (uint8_t[]){85, 0, 170, 96});
    paint(s, (sumi_paint_desc){0.5, 0.5, .size = 0.6, .erase = true});
    assert_near(ink_on(s), 0, 0);
    sumi_surface_destroy(s);
}

TEST(a_stamp_at_a_corner_is_cut_or_wraps)
{
    const double area = FULL_TURN / 2 * 16 * 16;
    for (int wrap = 0; wrap < 2; wrap++) {
        sumi_surface *s = canvas_surface();
        paint(s, (sumi_paint_desc){3, -1, .size = 0.5, .wrap = wrap});
        assert_near(ink_on(s), wrap ? area : area / 4, 2);
        sumi_surface_destroy(s);
    }
}

// A cone has a third of its cylinder's volume.
TEST(soft_and_oval_discs_lay_their_true_ink)
{
    sumi_surface *s = canvas_surface();
    paint(s, (sumi_paint_desc){0.5, 0.5, .size = 60.0 / HEIGHT, .softness = 1});
    assert_near(ink_on(s) / (FULL_TURN / 2 * 30 * 30 / 3), 1, 0.06);
    assert_true(sumi_reset(s, "ink", NULL));
    paint(s, (sumi_paint_desc){0.5, 0.5, .size = 0.25, .width = 1, .angle = 0.5});
    assert_near(ink_on(s) / (FULL_TURN / 2 * 8 * 32), 1, 0.01);
    check_pixel(s, 64 + 21, 32 - 12, (uint8_t[]){255, 255, 255, 255});
    sumi_surface_destroy(s);
}

static sumi_source ramp_brush(sumi_surface *s)
{
    sumi_pixels pixels = blank_picture(60, 40);
    for (int i = 0; i < 60 * 40; i++) {
        const uint8_t texel[4] = {i % 60 * 4, i / 60 * 6, 200,
                                  i % 60 < 30 && i / 60 < 20 ? 0 : 255};
        for (int c = 0; c < 4; c++)
            pixels.rgba[4 * i + c] = texel[c];
    }
    sumi_source brush = sumi_source_from_pixels(s, &pixels);
    free(pixels.rgba);
    return brush;
}

// But for its four corner pixels, which the layer covers by distance and the brush by area.
TEST(a_brush_looks_like_the_stamp_layer)
{
    for (int shrunk = 0; shrunk < 2; shrunk++) {
        double size = shrunk ? 0.2 : 0.7;
        sumi_surface *s = canvas_surface(), *direct = sumi_surface_create();
        paint(s, (sumi_paint_desc){0.5, 0.5, size, .angle = 0.4, .brush = ramp_brush(s)});
        sumi_layer stamp =
            sumi_stamp(direct, &(sumi_stamp_desc){.source = ramp_brush(direct),
                                                  .size = sumi_number(direct, 2 * size)});
        sumi_add_layer(direct, sumi_transform_layer(direct, stamp,
                                                    sumi_rotate(direct, sumi_number(direct, 0.4))));
        sumi_pixels painted, expected = draw_picture(direct, WIDTH, HEIGHT, NULL);
        assert_true(sumi_get_pixels(s, "ink", &painted, NULL));
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int x = i % WIDTH, y = i / WIDTH;
            double out = hypot(x + 0.5 - WIDTH / 2.0, y + 0.5 - HEIGHT / 2.0);
            if (out < hypot(1.5, 1) * size * HEIGHT / 2 - 1)
                assert_in_range(
                    pixel_difference(pixel_at(&painted, x, y), pixel_at(&expected, x, y)), 0, 3);
        }
        sumi_pixels_free(&painted);
        free(expected.rgba);
        sumi_surface_destroy(s);
        sumi_surface_destroy(direct);
    }
}

// Stamps between frames mend only their part of each mipmap.
TEST(a_shrunken_canvas_shows_every_stamp_as_a_fresh_copy_would)
{
    sumi_surface *s = canvas_surface(), *copy = canvas_surface();
    sumi_pixels odd = blank_picture(203, 117);
    assert_true(sumi_set_pixels(s, "ink", &odd, NULL));
    uint64_t seed = 4;
    for (int i = 0; i < 2000; i++) {
        sumi_rgba color = {random_between(&seed, 0, 1), random_between(&seed, 0, 1), 0, 0.7};
        paint(s, (sumi_paint_desc){random_between(&seed, 0, 1), random_between(&seed, 0, 1),
                                   random_between(&seed, 0, 0.1), .color = &color, .wrap = i % 2});
        if (i % 500 == 0)
            ink_on(s);
    }
    sumi_pixels painting;
    assert_true(sumi_get_pixels(s, "ink", &painting, NULL));
    assert_true(sumi_set_pixels(copy, "ink", &painting, NULL));
    for (int side = 150; side > 0; side /= 3) {
        sumi_pixels a = draw_picture(s, side, side, NULL), b = draw_picture(copy, side, side, NULL);
        assert_int_equal(largest_difference(&a, &b), 0);
        assert_true(channel_sum(&a, 3) > 0.5 * side * side);
        free(a.rgba);
        free(b.rgba);
    }
    free(odd.rgba);
    sumi_pixels_free(&painting);
    sumi_surface_destroy(s);
    sumi_surface_destroy(copy);
}

TEST(a_bad_stamp_says_why_and_harms_nothing)
{
    sumi_surface *s = canvas_surface();
    sumi_param_number(s, "speed", 1, NULL);
    sumi_error error;
    assert_false(sumi_paint(s, "inc", &(sumi_paint_desc){.size = 1}, &error));
    assert_contains(error.message, "did you mean 'ink'");
    assert_false(sumi_paint(s, "speed", &(sumi_paint_desc){.size = 1}, &error));
    assert_contains(error.message, "not a canvas");
    assert_false(sumi_paint(s, "ink", &(sumi_paint_desc){.u = NAN, .size = 1}, &error));
    assert_contains(error.message, "finite");
    assert_false(sumi_paint(s, "ink", &(sumi_paint_desc){.size = 1, .brush = {999}}, &error));
    assert_contains(error.message, "brush");
    paint(s, (sumi_paint_desc){0.5, 0.5, .size = -1});
    assert_near(ink_on(s), 0, 0);
    paint(s, (sumi_paint_desc){0.5, 0.5, .size = 1e9, .wrap = true});
    assert_near(ink_on(s), WIDTH * HEIGHT, 0);
    sumi_surface_destroy(s);
}

TEST(a_canvas_can_be_declared_again_and_told_from_an_image)
{
    sumi_surface *s = canvas_surface();
    sumi_param_canvas(s, "ink", &(sumi_canvas_desc){WIDTH, HEIGHT});
    sumi_param_image(s, "logo", ramp_brush(s));
    assert_null(sumi_surface_error(s));
    assert_true(canvas_named(s, "ink", NULL)->canvas);
    assert_false(canvas_named(s, "logo", NULL)->canvas);
    sumi_param_canvas(s, "ink", NULL);
    assert_contains(sumi_surface_error(s), "declared before");
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_lands_at_its_uv_and_shows_in_the_next_frame),
        cmocka_unit_test(stamps_lie_over_one_another_and_erasers_take_them_away),
        cmocka_unit_test(a_stamp_at_a_corner_is_cut_or_wraps),
        cmocka_unit_test(soft_and_oval_discs_lay_their_true_ink),
        cmocka_unit_test(a_brush_looks_like_the_stamp_layer),
        cmocka_unit_test(a_shrunken_canvas_shows_every_stamp_as_a_fresh_copy_would),
        cmocka_unit_test(a_bad_stamp_says_why_and_harms_nothing),
        cmocka_unit_test(a_canvas_can_be_declared_again_and_told_from_an_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
