// Dashes and curves against the plain shapes that they are made of, and shadows against a Gaussian.
#include "art/layers.h"
#include "art/probe.h"

#include <stdlib.h>

#define UNION_OF(last, each) "union(" LIST_OF(last, each) ")"
#define FILL ":fill 'white'"
#define GLOW ":glow('white', 1)"

TEST(a_dashed_line_is_its_dashes)
{
    assert_same_layers(
        "dashed_line { from = { -.8, 0 }, to = { .75, 0 }, width = .1, dash = .2,"
        "gap = .2 }:rotate(.5)" GLOW,
        UNION_OF(3, "line { from = { i * .4 - .8, 0 }, to = { i * .4 - .6, 0 }, width = "
                    ".1 }") ":rotate(.5)" GLOW);
    assert_same_layers("dashed_line { from = { 0, -.8 }, to = { 0, .8 }, width = .3, dash = .1,"
                       "gap = .3, phase = 7.25, cap = 'butt' }" GLOW,
                       UNION_OF(3, "rect { size = { .3, .1 } }:move(0, i * .4 - .65)") GLOW);
    assert_same_layers("dashed_line { from = { -.6, .1 }, to = { .6, .1 }, width = .2, dash = 0,"
                       "count = 4 }" FILL,
                       UNION_OF(3, "circle { radius = .1 }:move(i * .4 - .6, .1)") FILL);
}

TEST(a_dashed_arc_is_its_dashes)
{
    assert_same_layers(
        "dashed_arc { radius = .5, from = 4, to = -1, width = .2, dash = .1, count = 6,"
        "cap = 'butt' }" GLOW,
        UNION_OF(5, "arc { radius = .5, from = i - 1.1, to = i - .9, width = .2, cap = 'butt' }")
            GLOW);
    assert_same_layers(
        "dashed_arc { radius = .7, width = .1, dash = .35, gap = .3, phase = .5 }" GLOW,
        UNION_OF(6, "arc { radius = .7, width = .1, from = (i + .5) * 2 * pi / 7,"
                    "to = (i + .5) * 2 * pi / 7 + .5 }") GLOW);
}

TEST(dashes_with_no_gap_have_no_seam)
{
    assert_same_layers(
        "dashed_arc { radius = .7, width = .2, dash = .3, gap = 0, cap = 'butt' }" FILL,
        "ring { radius = .7, width = .2 }" FILL);
}

#define CIRCLE "'M.6 0A.6 .6 0 0 1-.6 0A.6 .6 0 0 1 .6 0z', width = .2"

TEST(a_curve_is_drawn_by_its_length)
{
    assert_same_layers("curve { " CIRCLE ", cap = 'butt' }" FILL,
                       "ring { radius = .6, width = .2 }" FILL);
    assert_same_layers("curve { " CIRCLE ", from = .1, to = .8 }" GLOW,
                       "arc { radius = .6, width = .2, from = .2 * pi, to = 1.6 * pi }" GLOW);
    assert_same_layers(
        "curve { " CIRCLE ", dash = .2, count = 5, phase = .3 }" GLOW,
        "dashed_arc { radius = .6, width = .2, dash = .2, count = 5, phase = .3 }" GLOW);
    assert_same_layers(
        "curve { 'M-.5 .5h1M-.5 0h1M-.5-.5h1', width = .25, to = .5, cap = 'butt' }" FILL,
        "union(rect { size = { 1, .25 } }:move(0, .5),"
        "rect { size = { .5, .25 } }:move(-.25, 0))" FILL);
    assert_same_layers("curve { " CIRCLE ", to = 0 }" FILL ", curve { '', width = 1 }" FILL
                       ", curve { 'M0 0H1', width = 0 }" GLOW,
                       "");
}

TEST(dashes_that_cross_and_turn_corners_are_a_true_distance)
{
    static probed field;
    sumi_surface *s = sumi_surface_create();
    sumi_curve_desc desc = {.data = "M-.7-.6C2 .9-2 .9 .7-.6L0-.8",
                            .pen = {.width = sumi_number(s, 0.1), .dash = sumi_number(s, 0.17)}};
    probe_shape(s, sumi_curve(s, &desc), false, &field);
    assert_true_distance(&field, false, desc.data);
    sumi_surface_destroy(s);
    assert_same_every_way("curve { 'M-.7-.6C2 .9-2 .9 .7-.6L0-.8', width = .1, dash = .17,"
                          "cap = 'butt' }" FILL);
    assert_same_every_way("dashed_arc { radius = .7, to = 5, width = .2, dash = .05, count = 30,"
                          "cap = 'butt' }" FILL);
}

TEST(faults_are_named)
{
    assert_refused("dashed_arc { radius = 1, width = 1, gap = 1 }", "need a dash");
    assert_refused("dashed_arc { radius = 1, width = 1, dash = 1, gap = 1, count = 2 }",
                   "not both");
    assert_refused("curve { 'M0', width = 1 }", "curve: at the end: M needs a point");
}

// Across a bar from `left` to `right`, blurred with a deviation of 0.1.
static void assert_gaussian(const char *layers, double left, double right, bool inset)
{
    sumi_pixels picture = picture_of(layers, 200, 200);
    for (int x = 0; x < 200; x++) {
        double at = (x + 0.5) / 100 - 1;
        double shadow = (erf((at - left) / 0.1 / sqrt(2)) - erf((at - right) / 0.1 / sqrt(2))) / 2;
        assert_near(pixel_at(&picture, x, 100)[3] / 255.0,
                    inset ? (1 - shadow) * (fabs(at) < 0.5) : shadow, 0.03);
    }
    free(picture.rgba);
}

TEST(a_shadow_is_as_soft_as_in_css)
{
    assert_gaussian(
        "rect { size = { 1, 4 } }:shadow { blur = .2, color = 'red', offset = { .1, 0 } }", -0.4,
        0.6, false);
    assert_gaussian("line { from = { 0, -2 }, to = { 0, 2 }, width = .05 }"
                    ":shadow { blur = .2, color = 'red' }",
                    -0.025, 0.025, false);
    assert_gaussian("rect { size = { 1, 4 } }"
                    ":shadow { blur = .2, color = 'red', offset = { .1, 0 }, inset = true }",
                    -0.4, 0.6, true);
    assert_same_every_way("star { radius = .6 }:shadow { blur = .1, offset = { .1, -.1 } },"
                          "circle { radius = .2 }:scale(2):shadow { blur = 0 }");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dashed_line_is_its_dashes),
        cmocka_unit_test(a_dashed_arc_is_its_dashes),
        cmocka_unit_test(dashes_with_no_gap_have_no_seam),
        cmocka_unit_test(a_curve_is_drawn_by_its_length),
        cmocka_unit_test(dashes_that_cross_and_turn_corners_are_a_true_distance),
        cmocka_unit_test(faults_are_named),
        cmocka_unit_test(a_shadow_is_as_soft_as_in_css),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
