// Shapes and transforms against geometry: areas, places, and the weight of thin lines.
#include "scene.h"

#include <math.h>

#define PIXEL (2.0 / SIDE)

static sumi_shape box(double width, double height)
{
    return sumi_rect(s, V(width, height), (sumi_value){0});
}

static sumi_shape disc(double radius)
{
    return sumi_circle(s, N(radius));
}

static sumi_shape arc(double from, double to, sumi_cap cap)
{
    return sumi_arc(s, &(sumi_arc_desc){N(0.6), N(0.2), N(from), N(to), cap});
}

#define assert_area(shape, expected) \
    assert_near(area_of(shape), (expected), 0.002 * (expected) + 1e-4)
#define assert_inked(picture, x, y) assert_int_equal(pixel_of(picture, x, y)[3], 255)
#define assert_clear(picture, x, y) assert_int_equal(pixel_of(picture, x, y)[3], 0)

TEST(primitives_have_their_areas)
{
    assert_area(disc(0.7), M_PI * 0.49);
    assert_area(sumi_ellipse(s, V(1.6, 0.6)), M_PI * 0.8 * 0.3);
    assert_area(sumi_rect(s, V(1.2, 0.8), N(0.2)), 0.96 - (4 - M_PI) * 0.04);
    assert_area(sumi_rhombus(s, V(1.6, 1)), 0.8);
    assert_area(sumi_ring(s, N(0.6), N(0.2)), 2 * M_PI * 0.6 * 0.2);
    assert_area(arc(1, 3, SUMI_CAP_BUTT), 2 * 0.6 * 0.2);
    assert_area(arc(3, 1, SUMI_CAP_ROUND), 2 * 0.6 * 0.2 + M_PI * 0.01);
    assert_area(sumi_polygon(s, 6, N(0.8)), 1.5 * sqrt(3) * 0.64);
    assert_area(sumi_polygon(s, 40, N(0.8)), 20 * sin(M_PI / 20) * 0.64);
    assert_area(sumi_star(s, &(sumi_star_desc){.radius = N(0.9)}), 5 * 0.9 * 0.45 * sin(M_PI / 5));
    assert_area(sumi_heart(s, N(0.7), SUMI_HEART_SHEARED), M_PI * 0.49 / 1.2);
    assert_area(sumi_heart(s, N(1), SUMI_HEART_ELLIPSE), M_PI * 0.9 * 0.5);
}

TEST(combinations_have_their_areas)
{
    sumi_shape pair[] = {box(1, 0.6), moved(box(1, 0.6), 0.4, 0.2)};
    assert_area(sumi_union(s, pair, 2), 1.2 - 0.24);
    assert_area(sumi_intersect(s, pair, 2), 0.24);
    assert_area(sumi_subtract(s, pair[0], pair[1]), 0.6 - 0.24);
    assert_area(sumi_grow(s, pair[0], N(0.2)), 0.6 + 3.2 * 0.2 + M_PI * 0.04);
    assert_area(sumi_grow(s, pair[0], N(-0.1)), 0.8 * 0.4);
    assert_area(sumi_outline(s, disc(0.5), N(0.1)), M_PI * 0.1);
    assert_area(sumi_morph(s, disc(0.2), disc(0.6), N(0.25)), M_PI * 0.09);
    assert_area(sumi_morph(s, disc(0.2), disc(0.6), N(1.75)), M_PI * 0.81);
    assert_area(sumi_morph(s, disc(0), disc(0.6), N(0.5)), M_PI * 0.09);
    assert_area(sumi_smooth_union(s, disc(0.5), disc(0.5), N(0.4)), M_PI * 0.36);
}

TEST(a_union_built_one_shape_at_a_time_passes_the_nesting_limit)
{
    sumi_shape all = {0};
    for (int i = 0; i < 400; i++) {
        int row = i / 20;
        all = sumi_union(
            s, (sumi_shape[]){all, moved(box(0.04, 0.04), i % 20 * 0.08 - 0.8, row * 0.08 - 0.8)},
            2);
    }
    assert_area(all, 400 * 0.0016);
}

// On the diagonal the pixels' centres line up, and sample a line's width only every 0.7 pixels. Its
// ink there is right on the mean, over the places where it can lie.
static double mean_ink(sumi_layer line, double angle)
{
    int places = angle == M_PI / 4 ? 24 : 1;
    double ink = 0;
    line = sumi_transform_layer(s, line, sumi_rotate(s, N(angle)));
    for (int i = 0; i < places; i++)
        ink += channel_sum(
            show(sumi_transform_layer(s, line, sumi_move(s, V(0, PIXEL * i / places)))), 3);
    return ink * PIXEL * PIXEL / places;
}

TEST(thin_lines_lay_down_their_true_ink)
{
    static const double angles[] = {0, 0.3, M_PI / 4};
    for (int quarters = 1; quarters <= 8; quarters *= 2) {
        double width = quarters * PIXEL / 4, ink = 1.6 * width;
        sumi_line_desc line = {V(-0.8, 0), V(0.8, 0), N(width), SUMI_CAP_BUTT};
        sumi_transform squeeze = sumi_scale(s, V(1, width));
        sumi_layer lines[] = {
            sumi_fill(s, sumi_line(s, &line), COLOR("white")),
            sumi_fill(s, sumi_transform_shape(s, box(1.6, 1), squeeze), COLOR("white")),
            sumi_transform_layer(s, sumi_fill(s, box(1.6, 1), COLOR("white")), squeeze),
        };
        for (int i = 0; i < 9; i++)
            assert_near(mean_ink(lines[i / 3], angles[i % 3]), ink, 0.02 * ink);
    }
    sumi_layer hoop = sumi_stroke(s, disc(0.8), COLOR("white"), N(PIXEL / 5));
    assert_near(mean_ink(hoop, M_PI / 4), 1.6 * M_PI * PIXEL / 5, 1e-4);
}

static int soft_pixels_in_middle_row(const sumi_pixels *picture)
{
    int count = 0;
    for (int x = SIDE / 2; x < SIDE; x++)
        count += pixel_at(picture, x, SIDE / 2)[3] % 255 != 0;
    return count;
}

TEST(an_edge_is_one_pixel_wide_however_the_distance_is_scaled)
{
    double edge = 0.5 + PIXEL / 4;
    sumi_value p = sumi_placeholder(s), x = sumi_swizzle(s, p, "x");
    sumi_shape shapes[] = {
        sumi_transform_shape(s, box(2 * edge / 100, 1), sumi_scale(s, N(100))),
        sumi_transform_shape(s, box(2 * edge / 20, 20), sumi_scale(s, V(20, 0.05))),
        sumi_custom_shape(s, p, sumi_mul(s, sumi_sub(s, x, N(edge)), N(0.001))),
        sumi_custom_shape(s, p, sumi_sub(s, sumi_exp(s, sumi_mul(s, x, N(3))), N(exp(3 * edge)))),
    };
    for (int i = 0; i < 4; i++) {
        const sumi_pixels *picture = show_shape(shapes[i]);
        assert_int_equal(soft_pixels_in_middle_row(picture), 1);
        assert_near(pixel_of(picture, edge, 0)[3], 64, 2);
    }
}

TEST(a_steep_distance_leaves_no_specks_where_it_is_cut_away)
{
    sumi_value p = sumi_placeholder(s);
    sumi_shape stripes = sumi_custom_shape(
        s, p, sumi_mul(s, sumi_sin(s, sumi_mul(s, sumi_swizzle(s, p, "x"), N(23))), N(100)));
    const sumi_pixels *picture =
        show_shape(sumi_intersect(s, (sumi_shape[]){disc(0.3), stripes}, 2));
    for (int x = 0; x < SIDE; x++)
        assert_int_equal(pixel_at(picture, x, SIDE / 2 - 33)[3], 0);
}

TEST(transforms_move_the_thing_from_left_to_right)
{
    assert_inked(show_shape(moved(turned(box(0.6, 0.1), M_PI / 2), 0.5, 0)), 0.5, 0.25);
    assert_inked(show_shape(turned(moved(box(0.6, 0.1), 0.5, 0), M_PI / 2)), 0, 0.75);
    assert_inked(
        show_shape(sumi_transform_shape(s, box(0.6, 0.1), sumi_orbit(s, N(0.5), N(M_PI / 2)))),
        0.25, 0.5);
    assert_inked(
        show_shape(sumi_transform_shape(s, moved(disc(0.1), 0.3, 0.1), sumi_scale(s, V(-2, 3)))),
        -0.6, 0.3);

    const sumi_pixels *picture = show_shape(
        sumi_transform_shape(s, moved(disc(0.1), 0.5, 0.3), sumi_mirror(s, SUMI_AXIS_X)));
    assert_inked(picture, -0.5, 0.3);
    assert_clear(picture, 0.5, -0.3);
    picture = show_shape(sumi_transform_shape(s, moved(disc(0.1), 0.6, 0), sumi_radial(s, 3)));
    assert_inked(picture, -0.3, 0.52);
    assert_clear(picture, -0.6, 0);
}

TEST(a_bend_lays_the_x_axis_along_a_circle_upright)
{
    sumi_shape dot = moved(disc(0.05), 0.5 * M_PI / 4, 0.2);
    assert_inked(show_shape(sumi_transform_shape(s, dot, sumi_bend(s, N(0.5)))), 0.7 * M_SQRT1_2,
                 0.7 * M_SQRT1_2);
    assert_inked(show_shape(sumi_transform_shape(s, dot, sumi_bend(s, N(-0.5)))), 0.3 * M_SQRT1_2,
                 -0.3 * M_SQRT1_2);
}

// A disc on a circle of radius 0.6, placed by a user's own polar coordinates.
static sumi_shape polar_disc(void)
{
    sumi_value p = sumi_placeholder(s);
    sumi_value angle = sumi_atan2(s, sumi_swizzle(s, p, "x"), sumi_swizzle(s, p, "y"));
    sumi_value polar[] = {sumi_mul(s, angle, N(0.6)), sumi_sub(s, sumi_length(s, p), N(0.6))};
    return sumi_transform_shape(s, disc(0.1), sumi_warp(s, p, sumi_vector(s, 2, polar, 2)));
}

TEST(no_speck_shows_where_an_angle_has_its_centre)
{
    sumi_transform bend = sumi_bend(s, N(0.6));
    sumi_shape shapes[] = {sumi_transform_shape(s, box(1, 0.2), bend),
                           sumi_transform_shape(s, disc(0.1), bend), polar_disc()};
    uint64_t seed = 1;
    for (int i = 0; i < 60; i++) {
        double x = PIXEL * random_between(&seed, 0.3, 0.7);
        double y = PIXEL * random_between(&seed, 0.3, 0.7);
        assert_clear(show_shape(moved(shapes[i % 3], x, y)), x, y);
    }
}

TEST(tiles_count_from_the_bottom_left_and_the_nearest_cell_counts_outside)
{
    sumi_value cell = sumi_placeholder(s);
    sumi_transform block = sumi_tiles(s, &(sumi_tiles_desc){N(0.4), 3, 2, cell});
    sumi_value radius = sumi_add(s, N(0.04), sumi_dot(s, cell, V(0.02, 0.06)));
    const sumi_pixels *picture =
        show(sumi_transform_layer(s, sumi_fill(s, sumi_circle(s, radius), COLOR("white")), block));
    assert_clear(picture, -0.4 + 0.06, -0.2);
    assert_inked(picture, 0.4 + 0.12, 0.2);
    assert_area(sumi_transform_shape(s, box(0.1, 1), block), 3 * 0.1 * 1.4);
}

TEST(full_tiles_and_full_turns_show_no_seam)
{
    sumi_shape floor = sumi_transform_shape(s, box(0.33, 0.33), sumi_tile(s, N(0.33)));
    assert_near(area_of(turned(floor, 0.4)), 4, 2e-3);
    for (int turns = 1; turns <= 3; turns++) {
        sumi_shape full = arc(0.3, 0.3 - 2 * M_PI * turns, SUMI_CAP_BUTT);
        assert_true(area_of(sumi_subtract(s, sumi_ring(s, N(0.6), N(0.1)), full)) == 0);
    }
}

static void check_nothing_is_drawn(sumi_value bad, bool as_place)
{
    sumi_value ok = N(0.4);
    sumi_shape shapes[] = {
        sumi_circle(s, bad),
        sumi_ellipse(s, sumi_vector(s, 2, (sumi_value[]){ok, bad}, 2)),
        sumi_rect(s, sumi_vector(s, 2, (sumi_value[]){bad, ok}, 2), ok),
        sumi_rhombus(s, bad),
        sumi_ring(s, ok, bad),
        sumi_ring(s, bad, ok),
        sumi_arc(s, &(sumi_arc_desc){ok, bad, N(0), N(2)}),
        sumi_line(s, &(sumi_line_desc){V(0, 0), V(1, 0), bad}),
        sumi_polygon(s, 5, bad),
        sumi_star(s, &(sumi_star_desc){.radius = bad}),
        sumi_heart(s, bad, SUMI_HEART_SHEARED),
        sumi_outline(s, disc(0.5), bad),
        sumi_transform_shape(s, disc(0.5), sumi_tile(s, bad)),
        sumi_transform_shape(s, disc(as_place ? 0.5 : 0), sumi_orbit(s, ok, bad)),
        sumi_transform_shape(s, box(1, 1), as_place ? sumi_rotate(s, bad) : sumi_scale(s, N(0))),
    };
    double alone = area_of(disc(0.3));
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        assert_true(area_of(shapes[i]) == 0);
        assert_true(area_of(sumi_outline(s, shapes[i], N(0.1))) == 0);
        assert_true(channel_sum(show(sumi_glow(s, shapes[i], COLOR("red"), ok)), 3) == 0);
        assert_near(area_of(sumi_union(s, (sumi_shape[]){disc(0.3), shapes[i]}, 2)), alone, 1e-6);
    }
}

TEST(a_size_of_zero_or_less_or_a_nan_draws_nothing)
{
    sumi_value zero = sumi_time(s), below = sumi_sub(s, zero, N(0.3));
    check_nothing_is_drawn(N(0), false);
    check_nothing_is_drawn(zero, false);
    check_nothing_is_drawn(below, false);
    check_nothing_is_drawn(N(NAN), true);
    check_nothing_is_drawn(sumi_sqrt(s, below), true);
    assert_true(area_of(arc(1, 1, SUMI_CAP_ROUND)) == 0);
    assert_true(area_of(sumi_union(s, NULL, 0)) == 0);
    sumi_value unknown = sumi_vector(s, 3, (sumi_value[]){sumi_sqrt(s, below)}, 1);
    assert_true(channel_sum(show(sumi_solid(s, unknown)), 3) == 0);
}

TEST(an_infinite_size_goes_on_for_ever)
{
    assert_area(box(INFINITY, 0.5), 1);
    assert_area(sumi_transform_shape(s, box(0.1, 0.3), sumi_tile(s, V(0.5, INFINITY))), 4 * 0.03);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(primitives_have_their_areas),
        SCENE_TEST(combinations_have_their_areas),
        SCENE_TEST(a_union_built_one_shape_at_a_time_passes_the_nesting_limit),
        SCENE_TEST(thin_lines_lay_down_their_true_ink),
        SCENE_TEST(an_edge_is_one_pixel_wide_however_the_distance_is_scaled),
        SCENE_TEST(a_steep_distance_leaves_no_specks_where_it_is_cut_away),
        SCENE_TEST(transforms_move_the_thing_from_left_to_right),
        SCENE_TEST(a_bend_lays_the_x_axis_along_a_circle_upright),
        SCENE_TEST(no_speck_shows_where_an_angle_has_its_centre),
        SCENE_TEST(tiles_count_from_the_bottom_left_and_the_nearest_cell_counts_outside),
        SCENE_TEST(full_tiles_and_full_turns_show_no_seam),
        SCENE_TEST(a_size_of_zero_or_less_or_a_nan_draws_nothing),
        SCENE_TEST(an_infinite_size_goes_on_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
