// Uneven corners, skews, hues, overlays and cells, against geometry and CSS's formulas.
#include "art/layers.h"
#include "art/probe.h"

#include <stdio.h>
#include <stdlib.h>

// To a rectangle's outline, walked in small steps. The radii go clockwise from the top left.
static double distance_to_outline(point p, point half, const double radii[4])
{
    enum { STEPS = 64, COUNT = 4 * (STEPS + 1) };
    point corners[COUNT];
    for (int i = 0; i < COUNT; i++) {
        int corner = i / (STEPS + 1);
        double r = radii[corner],
               angle = M_PI * (1 - (corner + (i % (STEPS + 1)) / 1.0 / STEPS) / 2);
        corners[i] = (point){(corner % 3 ? 1 : -1) * (half.x - r) + r * cos(angle),
                             (corner < 2 ? 1 : -1) * (half.y - r) + r * sin(angle)};
    }
    double least = INFINITY;
    bool inside = true;
    for (int i = 0; i < COUNT; i++) {
        point a = corners[i], way = point_minus(corners[(i + 1) % COUNT], a),
              to = point_minus(p, a);
        double span = way.x * way.x + way.y * way.y;
        if (span < 1e-18)
            continue;
        double t = fmin(fmax((to.x * way.x + to.y * way.y) / span, 0), 1);
        least = fmin(least, hypot(to.x - t * way.x, to.y - t * way.y));
        inside = inside && way.x * to.y - way.y * to.x <= 0;
    }
    return inside ? -least : least;
}

TEST(uneven_corners_are_a_true_distance)
{
    // As asked for, and as CSS fits them into 1.2 x 0.8.
    const double radii[][2][4] = {{{0.1, 0.2, 0.3, 0}, {0.1, 0.2, 0.3, 0}},
                                  {{0.8, 0, 0.8, 0}, {0.8, 0, 0.8, 0}},
                                  {{9, 9, 0, -1}, {0.6, 0.6, 0, 0}},
                                  {{1.2, 0.2, NAN, 0.4}, {0.6, 0.1, 0, 0.2}}};
    static probed field;
    for (int i = 0; i < COUNT_OF(radii); i++) {
        const double *r = radii[i][0];
        sumi_surface *s = sumi_surface_create();
        probe_shape(s, sumi_rect(s, sumi_vec2(s, 1.2, 0.8), sumi_vec4(s, r[0], r[1], r[2], r[3])),
                    false, &field);
        for (int k = 0; k < PROBE_COUNT; k += 7)
            assert_near(field.at[k],
                        distance_to_outline(probe_point(k), (point){0.6, 0.4}, radii[i][1]), 1e-4);
        sumi_surface_destroy(s);
    }
    assert_same_layers("rect { size = { 1.2, .8 }, corner = { 9, 9, 9, 9 } }:fill 'red'",
                       "rect { size = { 1.2, .8 }, corner = 9 }:fill 'red'");
    assert_refused("rect { size = 1, corner = { 1, 2 } }", "{ tl, tr, br, bl }");
}

// The share of a pixel of a 64 x 64 picture that a skewed 0.6 x 1 box at (0.1, 0.2) covers.
static double skewed_share(double k, int column, int row)
{
    enum { FINE = 16 };
    int inside = 0;
    for (int i = 0; i < FINE * FINE; i++) {
        int fine_row = i / FINE;
        double x = (column + (i % FINE + 0.5) / FINE) / 32 - 1;
        double y = 1 - (row + (fine_row + 0.5) / FINE) / 32;
        inside += fabs(x - k * y - 0.1) < 0.3 && fabs(y - 0.2) < 0.5;
    }
    return (double)inside / (FINE * FINE);
}

TEST(a_skew_moves_points_right_by_their_height)
{
    const double slants[] = {0.25, -0.7};
    for (int i = 0; i < 4; i++) {
        char layers[200];
        snprintf(layers, sizeof layers,
                 i % 2 ? "%s:fill 'red':skew(time + %g)" : "%s:skew(%g):fill 'red'",
                 "rect { size = { .6, 1 } }:move(.1, .2)", slants[i / 2]);
        sumi_pixels picture = picture_of(layers, 64, 64);
        assert_near(channel_sum(&picture, 3), 0.6 * 32 * 32, 2);
        for (int k = 0; k < 64 * 64; k++) {
            int row = k / 64;
            bool at_corners = row == 9 || row == 41;
            assert_near(pixel_at(&picture, k % 64, row)[3] / 255.0,
                        skewed_share(slants[i / 2], k % 64, row), at_corners ? 0.3 : 0.06);
        }
        free(picture.rgba);
        assert_same_every_way(layers);
    }
    assert_same_layers("star { radius = .5 }:skew(.8):skew(-.8):stroke('red', .05)",
                       "star { radius = .5 }:stroke('red', .05)");
    assert_same_layers("circle { radius = .5 }:fill 'red':skew(0 / 0)", "");
}

TEST(hues_go_round_in_turns)
{
    assert_same_layers("fill(hsv(0, 1, 1))", "fill 'red'");
    assert_same_layers("fill(hsv(1 / 6, 1, 1, .5))", "fill '#ffff0080'");
    assert_same_layers("fill(hsv(-2 / 3, 1, 1))", "fill 'lime'");
    assert_same_layers("fill(hsv(time + 7 + 210 / 360, .5, .8))", "fill '#6699cc'");
    assert_same_layers("fill(hsv(330 / 360, 150 / 255, 1))", "fill 'hotpink'");
    assert_same_layers("fill(hsv(.3, 0, 128 / 255))", "fill 'gray'");
}

// Compositing and Blending Level 1, on straight colours.
static double overlay_by_css(double below, double below_alpha, double above, double above_alpha)
{
    double mixed = below <= 0.5 ? 2 * below * above : 1 - 2 * (1 - below) * (1 - above);
    double source = (1 - below_alpha) * above + below_alpha * mixed;
    return above_alpha * source + (1 - above_alpha) * below_alpha * below;
}

TEST(overlay_follows_css)
{
    for (int i = 0; i < 8; i++) {
        double below_alpha = i & 2 ? 0.6 : 1, above_alpha = i & 4 ? 0.7 : 1;
        char pair[200], layers[300];
        snprintf(pair, sizeof pair,
                 "fill(rgba(uv.x, 0, 0, %g)), fill(rgba(uv.y, 0, 0, %g)):blend 'overlay'",
                 below_alpha, above_alpha);
        snprintf(layers, sizeof layers,
                 i % 2 ? "layer(function(p) return group { %s }:color(p) end)" : "%s", pair);
        sumi_pixels picture = picture_of(layers, 16, 16);
        double alpha = below_alpha + above_alpha - below_alpha * above_alpha;
        for (int k = 0; k < 256; k++) {
            int x = k % 16, y = k / 16;
            double red = overlay_by_css((x + 0.5) / 16, below_alpha, (15.5 - y) / 16, above_alpha);
            assert_near(pixel_at(&picture, x, y)[0], 255 * red / alpha, 0.6);
            assert_near(pixel_at(&picture, x, y)[3], 255 * alpha, 0.6);
        }
        free(picture.rgba);
    }
}

#define HOOP "ring { radius = .6, width = .13 }:move(.07, -.03):fill 'red'"

static bool is_in_hoop(double x, double y)
{
    return fabs(hypot(x - 0.07, y + 0.03) - 0.6) < 0.065;
}

static double centre_of_cell(double x, double cell)
{
    return (floor(x / cell) + 0.5) * cell;
}

TEST(a_cell_takes_the_unfiltered_colour_at_its_centre)
{
    sumi_pixels hoop = picture_of(HOOP ":pixelate(.125)", 128, 128);
    sumi_pixels turned = picture_of(
        "fill(rgba(uv.x, position.y + .5, 0)):pixelate({ .25, .125 }):rotate(pi / 2)", 128, 128);
    for (int k = 0; k < 128 * 128; k++) {
        int column = k % 128, row = k / 128;
        double x = centre_of_cell((column + 0.5) / 64 - 1, 0.125), y = 1 - (row + 0.5) / 64;
        assert_int_equal(pixel_at(&hoop, column, row)[3],
                         255 * is_in_hoop(x, centre_of_cell(y, 0.125)));
        assert_near(pixel_at(&turned, column, row)[0], 127.5 * (x + 1), 0.6);
        assert_near(pixel_at(&turned, column, row)[1], 127.5 * (centre_of_cell(y, 0.25) + 1), 0.6);
    }
    free(hoop.rgba);
    free(turned.rgba);
    assert_same_every_way(HOOP ":pixelate(.11):rotate(.4), text { 'Ag', size = 1 }:fill 'blue'"
                               ":pixelate(.013), grid { cell = .3, width = .05 }:pixelate(.07)");
    assert_same_layers("fill 'gray', " HOOP ":blend 'add':pixelate(.1)",
                       "fill 'gray', " HOOP ":pixelate(.1):blend 'add'");
}

TEST(small_cells_fade_to_the_layer_as_it_was)
{
    sumi_pixels plain = picture_of(HOOP, 128, 128);
    sumi_pixels between = picture_of(HOOP ":pixelate(1.3 / 64)", 128, 128);
    for (int k = 0; k < 128 * 128; k++) {
        int column = k % 128, row = k / 128;
        double x = centre_of_cell((column + 0.5) / 64 - 1 + 1e-9, 1.3 / 64);
        double y = centre_of_cell(1 - (row + 0.5) / 64 + 1e-9, 1.3 / 64);
        double expected = 0.3 * 255 * is_in_hoop(x, y) + 0.7 * pixel_at(&plain, column, row)[3];
        if (is_in_hoop(x, y) == is_in_hoop(x + 3e-5, y + 3e-5))
            assert_near(pixel_at(&between, column, row)[3], expected, 1);
    }
    free(plain.rgba);
    free(between.rgba);
    assert_same_layers(HOOP ":pixelate(1 / 64)", HOOP);
    assert_same_layers(HOOP ":pixelate(.1):scale(.1)", HOOP ":scale(.1)");
    assert_same_layers(HOOP ":pixelate(0):pixelate(-1):pixelate(0 / 0)", HOOP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uneven_corners_are_a_true_distance),
        cmocka_unit_test(a_skew_moves_points_right_by_their_height),
        cmocka_unit_test(hues_go_round_in_turns),
        cmocka_unit_test(overlay_follows_css),
        cmocka_unit_test(a_cell_takes_the_unfiltered_colour_at_its_centre),
        cmocka_unit_test(small_cells_fade_to_the_layer_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
