// What only a C program can pass: no `desc`, a wrong stride, a glyph with rows left out.
#include "scene.h"

#define assert_refused(call, part)                    \
    do {                                              \
        assert_int_equal((call).id, 0);               \
        assert_non_null(sumi_surface_error(s));       \
        assert_contains(sumi_surface_error(s), part); \
        sumi_surface_clear_error(s);                  \
    } while (0)

TEST(a_null_desc_names_the_first_field_that_is_needed)
{
    assert_refused(sumi_arc(s, NULL), "arc: radius is missing");
    assert_refused(sumi_line(s, NULL), "line: from is missing");
    assert_refused(sumi_star(s, NULL), "star: radius is missing");
    assert_refused(sumi_gradient(s, NULL), "gradient: from is missing");
    assert_refused(sumi_grid(s, NULL), "grid: cell is missing");
    assert_refused(sumi_image(s, NULL), "image: source is missing");
    assert_refused(sumi_stamp(s, NULL), "stamp: source is missing");
    assert_refused(sumi_tiles(s, NULL), "tiles: size is missing");
    assert_refused(sumi_shadow(s, sumi_circle(s, N(1)), NULL), "shadow: blur is missing");
    assert_refused(sumi_curve(s, NULL), "width is missing");
    assert_refused(sumi_dashed_line(s, V(0, 0), V(1, 1), NULL), "width is missing");
    assert_refused(sumi_dashed_arc(s, NULL), "is missing");
    assert_refused(sumi_svg(s, NULL), "svg: size is missing");
    assert_refused(sumi_svg_layer(s, NULL), "svg: size is missing");
}

TEST(a_stride_in_pixels_is_refused)
{
    uint8_t bytes[4 * 8 * 8] = {0};
    sumi_pixels wrong = {.rgba = bytes, .width = 8, .height = 8, .stride = 8};
    assert_refused(sumi_source_from_pixels(s, &wrong), "stride");
    assert_refused(sumi_font_baked(s, &(sumi_baked_font){.atlas = wrong}), "stride");

    sumi_error error;
    sumi_param_canvas(s, "ink", &(sumi_canvas_desc){.width = 8});
    assert_false(sumi_set_pixels(s, "ink", &wrong, &error));
    assert_contains(error.message, "stride");
    assert_false(sumi_render(s, NULL, &wrong, &error));
    assert_contains(error.message, "stride");
}

TEST(a_glyphs_first_row_may_be_null)
{
    sumi_bitmap_glyph bar = {.character = "A", .rows = {[3] = "########"}};
    sumi_font dots = sumi_font_bitmap(s, &(sumi_bitmap_desc){.glyphs = &bar, .glyph_count = 1});
    assert_near(area_of(sumi_glyph(s, dots, N('A'), N(1))), 1.0 / 8, 1e-3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_null_desc_names_the_first_field_that_is_needed),
        SCENE_TEST(a_stride_in_pixels_is_refused),
        SCENE_TEST(a_glyphs_first_row_may_be_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
