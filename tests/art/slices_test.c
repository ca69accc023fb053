// Nine-slice stamps, against the geometry of their nine parts.
#include "art/layers.h"
#include "base/array.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 128 }; // of the picture, in pixels

typedef struct {
    int texels, slice[4];         // a square image; top, right, bottom, left, as are the borders
    int width, height, border[4]; // in pixels
    sumi_filter filter;
} framing;

typedef void texel_painter(const framing *f, int x, int y, uint8_t rgba[4]);

static sumi_value sides(sumi_surface *s, const int widths[4], double unit)
{
    return sumi_vec4(s, widths[0] * unit, widths[1] * unit, widths[2] * unit, widths[3] * unit);
}

static sumi_pixels draw_framed(const framing *f, texel_painter *paint)
{
    sumi_pixels source = blank_picture(f->texels, f->texels);
    for (int i = 0; i < f->texels * f->texels; i++)
        paint(f, i % f->texels, i / f->texels, source.rgba + (size_t)4 * i);
    sumi_surface *s = sumi_surface_create();
    double unit = 2.0 / SIDE;
    sumi_stamp_desc desc = {sumi_source_from_pixels(s, &source),
                            .size = sumi_vec2(s, f->width * unit, f->height * unit),
                            .filter = f->filter, .slice = sides(s, f->slice, 1),
                            .border = sides(s, f->border, unit)};
    sumi_add_layer(s, sumi_stamp(s, &desc));
    sumi_pixels picture = draw_picture(s, SIDE, SIDE, NULL);
    sumi_surface_destroy(s);
    free(source.rgba);
    return picture;
}

static const uint8_t *pixel_of_box(const sumi_pixels *picture, const framing *f, int x, int y)
{
    return pixel_at(picture, x + (SIDE - f->width) / 2, y + (SIDE - f->height) / 2);
}

// The texel's coordinate at a pixel's centre, along x (0) or down y (1).
static double texel_along(const framing *f, int axis, int pixel)
{
    int first = axis ? 0 : 3, last = axis ? 2 : 1;
    double shrink = fmin(1, fmin((double)f->width / (f->border[1] + f->border[3]),
                                 (double)f->height / (f->border[0] + f->border[2])));
    double length = axis ? f->height : f->width, at = pixel + 0.5;
    double from[] = {0, f->border[first] * shrink, length - f->border[last] * shrink, length};
    double to[] = {0, f->slice[first], f->texels - f->slice[last], f->texels};
    int part = (at > from[1]) + (at > from[2]);
    return to[part] + (at - from[part]) / (from[part + 1] - from[part]) * (to[part + 1] - to[part]);
}

static void paint_coordinates(const framing *f, int x, int y, uint8_t rgba[4])
{
    (void)f;
    memcpy(rgba, (uint8_t[]){(uint8_t)(8 * x), (uint8_t)(8 * y), 0, 255}, 4);
}

TEST(each_pixel_shows_the_texel_that_geometry_gives)
{
    const framing framings[] = {{32, {8, 8, 8, 8}, 112, 64, {16, 16, 16, 16}},
                                {32, {4, 12, 8, 6}, 120, 96, {8, 24, 16, 12}},
                                {32, {0, 8, 0, 8}, 96, 64, {0, 16, 0, 16}},
                                {32, {8, 8, 8, 8}, 96, 32, {40, 40, 40, 40}}};
    for (int i = 0; i < 2 * COUNT_OF(framings); i++) {
        framing f = framings[i / 2];
        f.filter = i % 2;
        sumi_pixels picture = draw_framed(&f, paint_coordinates);
        assert_near(channel_sum(&picture, 3), f.width * f.height, 0.01);
        for (int k = 0; k < f.width * f.height; k++) {
            int at[] = {k % f.width, k / f.width};
            for (int axis = 0; axis < 2; axis++) {
                double texel = texel_along(&f, axis, at[axis]);
                assert_near(pixel_of_box(&picture, &f, at[0], at[1])[axis] / 8.0,
                            f.filter ? floor(texel) : texel - 0.5, f.filter ? 0 : 0.55);
            }
        }
        free(picture.rgba);
    }
}

static int third_of(const framing *f, double texel)
{
    return (texel > f->slice[0]) + (texel > f->texels - f->slice[0]);
}

static void paint_parts(const framing *f, int x, int y, uint8_t rgba[4])
{
    int column = third_of(f, x + 0.5), row = third_of(f, y + 0.5);
    memcpy(rgba, (uint8_t[]){column == 1 ? 255 : 0, row == 1 ? 255 : 0, 0, 255}, 4);
}

// Whether the middle is one texel, or the frame is drawn from a mipmap.
TEST(no_part_is_smeared_into_a_stretched_one)
{
    const framing framings[] = {{9, {4, 4, 4, 4}, 120, 100, {8, 8, 8, 8}},
                                {128, {32, 32, 32, 32}, 120, 100, {6, 6, 6, 6}}};
    for (const framing *f = framings; f < framings + COUNT_OF(framings); f++) {
        sumi_pixels picture = draw_framed(f, paint_parts);
        int clear = f->border[0] + 1;
        for (int x = clear; x < f->width - clear; x++) {
            assert_int_equal(pixel_of_box(&picture, f, x, 1)[0], 255);
            assert_int_equal(pixel_of_box(&picture, f, x, 1)[1], 0);
            assert_int_equal(pixel_of_box(&picture, f, x, clear)[0], 255);
            assert_int_equal(pixel_of_box(&picture, f, x, clear)[1], 255);
        }
        free(picture.rgba);
    }
}

static void paint_stripes(const framing *f, int x, int y, uint8_t rgba[4])
{
    (void)f;
    (void)x;
    memcpy(rgba, (uint8_t[]){y % 2 ? 255 : 0, 0, 0, 255}, 4);
}

TEST(a_squeezed_edge_is_as_sharp_as_its_corners_and_the_middle_is_filtered)
{
    const framing f = {96, {16, 16, 16, 16}, 36, 48, {16, 16, 16, 16}};
    sumi_pixels picture = draw_framed(&f, paint_stripes);
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < f.width; x++)
            assert_near(pixel_of_box(&picture, &f, x, y)[0], y % 2 ? 255 : 0, 2);
    for (int y = 16; y < 32; y++)
        assert_near(pixel_of_box(&picture, &f, 17, y)[0], 128, 2);
    free(picture.rgba);
}

#define STAMP "stamp { '../../examples/reference/lib/frame.png', size = { 1.5, 1 }, "

TEST(odd_slices_are_sensible_or_refused)
{
    assert_same_layers(STAMP "slice = 0, border = .2 }", STAMP "}");
    assert_same_layers(STAMP "slice = 16, border = 0 / 0 }", STAMP "slice = 16, border = 0 }");
    assert_same_layers(STAMP "slice = 999, border = .2 }", STAMP "slice = 24, border = .2 }");
    assert_same_layers(STAMP "slice = { 16, 8 }, border = { .2, .1 } }",
                       STAMP "slice = { 8, 16, 8, 16 }, border = { .1, .2, .1, .2 } }");
    assert_same_every_way(STAMP "slice = 16, border = .3 }:rotate(.3)");
    assert_refused(STAMP "slice = 16 }", "stamp: border");
    assert_refused(STAMP "border = .1 }", "stamp: slice");
    assert_refused(STAMP "slice = -1, border = .1 }", "slice must be 0 or more");
    assert_refused(STAMP "slice = { 1, 2, 3 }, border = .1 }", "{ top, right, bottom, left }");
    assert_refused(STAMP "slice = 1, border = .1, fit = 'cover' }", "takes no fit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_shows_the_texel_that_geometry_gives),
        cmocka_unit_test(no_part_is_smeared_into_a_stretched_one),
        cmocka_unit_test(a_squeezed_edge_is_as_sharp_as_its_corners_and_the_middle_is_filtered),
        cmocka_unit_test(odd_slices_are_sensible_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
