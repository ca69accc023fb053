// Shapes made of many others: their seams, and that leaving out the far ones changes nothing.
#include "scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static sumi_shape bar(double left, double right, double height)
{
    return moved(sumi_rect(s, V(right - left, height), (sumi_value){0}), (left + right) / 2, 0);
}

// The least and the greatest alpha within a distance of the origin.
static void assert_alpha_within(const sumi_pixels *picture, double radius, int least, int most)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        if (hypot(x + 0.5 - SIDE / 2.0, y + 0.5 - SIDE / 2.0) < radius * SIDE / 2)
            assert_in_range(pixel_at(picture, x, y)[3], least, most);
    }
}

TEST(bars_that_touch_show_no_seam)
{
    const int counts[] = {2, 5, 40};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        sumi_shape bars[40];
        double width = 1.2 / counts[i];
        for (int k = 0; k < counts[i]; k++)
            bars[k] = bar(k * width - 0.5953, (k + 1) * width - 0.5953, 1.2);
        sumi_shape all = sumi_union(s, bars, counts[i]);
        assert_alpha_within(show_shape(all), 0.55, 254, 255);
        assert_alpha_within(show_shape(turned(all, 0.4)), 0.55, 254, 255);
        sumi_shape squeezed = sumi_transform_shape(s, turned(all, 1), sumi_scale(s, V(1.5, 1)));
        assert_alpha_within(show_shape(squeezed), 0.55, 254, 255);
    }
}

TEST(so_do_unions_that_touch)
{
    sumi_shape pair = sumi_union(s, (sumi_shape[]){bar(0, 0.3, 1.2), bar(0.3, 0.6, 1.2)}, 2);
    sumi_shape both[] = {moved(pair, -0.5953, 0), moved(pair, 0.0047, 0)};
    assert_alpha_within(show_shape(sumi_union(s, both, 2)), 0.55, 254, 255);
}

TEST(a_notch_that_is_flush_with_an_edge_leaves_no_line)
{
    sumi_shape plate = bar(-0.8, 0.005, 1.8), notch = bar(-0.5, 0.005, 1);
    assert_alpha_within(show_shape(sumi_subtract(s, plate, notch)), 0.45, 0, 1);
    sumi_shape apart[] = {plate, bar(0.005, 0.8, 1.8)};
    assert_alpha_within(show_shape(sumi_intersect(s, apart, 2)), 0.45, 0, 1);
}

TEST(edges_that_coincide_do_not_add_up)
{
    sumi_shape disc = sumi_circle(s, N(0.3)), same[8];
    for (int i = 0; i < COUNT_OF(same); i++)
        same[i] = disc;
    double alone = area_of(disc);
    assert_near(alone, M_PI * 0.09, 1e-4);
    assert_near(area_of(sumi_union(s, same, 2)), alone, 1e-5);
    assert_near(area_of(sumi_union(s, same, 8)), alone, 1e-5);
    assert_near(area_of(sumi_intersect(s, same, 2)), alone, 1e-5);
}

TEST(a_sliver_has_its_true_ink)
{
    sumi_shape hoop = sumi_subtract(s, sumi_circle(s, N(0.7)), sumi_circle(s, N(0.697)));
    double area = M_PI * (0.7 * 0.7 - 0.697 * 0.697);
    assert_near(area_of(hoop), area, 0.02 * area);
}

enum { GRID = 20, MANY = GRID * GRID };

static sumi_shape disc_of_grid(int index)
{
    int row = index / GRID;
    return moved(sumi_circle(s, N(0.03)), 0.09 * (index % GRID) - 0.853, 0.09 * row - 0.857);
}

TEST(many_discs_and_many_holes_have_their_areas)
{
    sumi_shape discs[MANY], plate = sumi_rect(s, V(1.9, 1.9), (sumi_value){0});
    for (int i = 0; i < MANY; i++)
        plate = sumi_subtract(s, plate, discs[i] = disc_of_grid(i));
    double each = M_PI * 0.03 * 0.03;
    assert_near(area_of(sumi_union(s, discs, MANY)), MANY * each, 0.015 * MANY * each);
    assert_near(area_of(plate), 1.9 * 1.9 - MANY * each, 0.015 * MANY * each);
}

static double blobs_at(double x, double y, double (*centres)[2], double fillet)
{
    double total = INFINITY;
    for (int i = 0; i < MANY; i++) {
        double d = hypot(x - centres[i][0], y - centres[i][1]) - 0.02;
        double nearness = fmax(1 - fabs(total - d) / fillet, 0);
        total = fmin(total, d) - nearness * nearness * fillet / 4;
    }
    return total;
}

// The chain is longer than shapes may nest, and grows at either end.
TEST(a_long_smooth_union_follows_its_formula)
{
    const double fillet = 0.05, step = 1e-5, pixel = 2.0 / SIDE;
    double centres[MANY][2];
    uint64_t seed = 7;
    sumi_shape blobs = {0};
    for (int i = 0; i < MANY; i++) {
        for (int k = 0; k < 2; k++)
            centres[i][k] = random_between(&seed, -1, 1);
        sumi_shape next = moved(sumi_circle(s, N(0.02)), centres[i][0], centres[i][1]);
        blobs = i == 0  ? next
                : i % 2 ? sumi_smooth_union(s, blobs, next, N(fillet))
                        : sumi_smooth_union(s, next, blobs, N(fillet));
    }
    const sumi_pixels *picture = show_shape(blobs);
    int edges = 0;
    for (int i = 0; i < SIDE * SIDE; i += 7) {
        int row = i / SIDE;
        double x = (i % SIDE + 0.5) * pixel - 1, y = 1 - (row + 0.5) * pixel;
        double d = blobs_at(x, y, centres, fillet);
        double slope = hypot(blobs_at(x + step, y, centres, fillet) - d,
                             blobs_at(x, y + step, centres, fillet) - d) /
                       step;
        double coverage = fmin(fmax(0.5 - d / (slope * pixel), 0), 1);
        edges += coverage > 0 && coverage < 1;
        if (slope > 0.2) // on a saddle the edge is nowhere in particular
            assert_near(pixel_of(picture, x, y)[3], 255 * coverage, 1.5);
    }
    assert_true(edges > 300);
}

// Texts that lie apart, every other one with a coloured letter, each revealed by its own amount.
static sumi_pixels draw_labels(bool united, const char *paint)
{
    char source[640];
    snprintf(source, sizeof source,
             "local function painted(shape) return shape:%s end\n"
             "local all, each = {}, {}\n"
             "for i = 1, 9 do\n"
             "  all[i] = text { i %% 2 > 0 and '<r>a</r>b' or 'ab', reveal = i / 4, size = 0.3,\n"
             "    styles = { r = { color = 'red' } } }:move(i %% 3 * 0.6 - 0.6, i * 0.2 - 1)\n"
             "  each[i] = painted(all[i])\n"
             "end\n"
             "return surface { fill 'black', %s }",
             paint, united ? "painted(union(all))" : "each");
    sumi_surface *labels = load_surface("test.lua", &(sumi_load_desc){.source = source});
    sumi_pixels picture = draw_picture(labels, SIDE, SIDE, NULL);
    sumi_surface_destroy(labels);
    return picture;
}

TEST(texts_in_a_union_keep_their_colours_and_their_fading)
{
    static const char *const PAINTS[] = {"fill 'white'", "glow('white', 0.04)"};
    for (int i = 0; i < COUNT_OF(PAINTS); i++) {
        sumi_pixels united = draw_labels(true, PAINTS[i]), layers = draw_labels(false, PAINTS[i]);
        assert_true(channel_sum(&layers, 0) > 100);
        assert_in_range(largest_difference(&united, &layers), 0, 1);
        free(united.rgba);
        free(layers.rgba);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(bars_that_touch_show_no_seam),
        SCENE_TEST(so_do_unions_that_touch),
        SCENE_TEST(a_notch_that_is_flush_with_an_edge_leaves_no_line),
        SCENE_TEST(edges_that_coincide_do_not_add_up),
        SCENE_TEST(a_sliver_has_its_true_ink),
        SCENE_TEST(many_discs_and_many_holes_have_their_areas),
        SCENE_TEST(a_long_smooth_union_follows_its_formula),
        cmocka_unit_test(texts_in_a_union_keep_their_colours_and_their_fading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
