// Distances and colours as values.
#include "art/layers.h"
#include "art/probe.h"

#include <stdio.h>
#include <stdlib.h>

// Enough to be gathered, and far enough apart that most points lie outside every box.
TEST(a_distance_is_right_far_from_every_part)
{
    enum { DISCS = 80 };
    static probed field;
    sumi_surface *s = sumi_surface_create();
    uint64_t seed = 1;
    point centres[DISCS];
    sumi_shape discs[DISCS];
    for (int i = 0; i < DISCS; i++) {
        centres[i].x = random_between(&seed, -2, 0);
        centres[i].y = random_between(&seed, -2, 0);
        discs[i] = sumi_transform_shape(s, sumi_circle(s, sumi_number(s, 0.02)),
                                        sumi_move(s, sumi_vec2(s, centres[i].x, centres[i].y)));
    }
    sumi_value p = sumi_placeholder(s), twice = sumi_mul(s, p, sumi_number(s, 2));
    probe_value(s, p, sumi_shape_distance(s, sumi_union(s, discs, DISCS), twice), &field);
    for (int k = 0; k < PROBE_COUNT; k += 3) {
        double least = INFINITY;
        for (int i = 0; i < DISCS; i++)
            least = fmin(least, hypot(2 * probe_point(k).x - centres[i].x,
                                      2 * probe_point(k).y - centres[i].y));
        assert_near(field.at[k], least - 0.02, 1e-5);
    }
    sumi_surface_destroy(s);
}

static sumi_shape measured_shape(sumi_surface *s, int which)
{
    sumi_text_style style = {.size = sumi_number(s, 0.7)};
    if (which == 0)
        return sumi_path(s, "M-.2-.2Q0 .5 .2-.2Z", 0);
    if (which > 1)
        style.font = sumi_font_system(s, &(sumi_font_system_desc){.family = "DejaVu Sans"});
    sumi_text_desc desc = {"Ho", .style = style};
    if (which == 3)
        desc = (sumi_text_desc){.live = sumi_param_text(s, "word", "Ho", NULL), .style = style};
    return sumi_text(s, &desc);
}

TEST(paths_and_texts_have_true_distances_everywhere)
{
    static probed field;
    const char *const names[] = {"a path", "the stroke font", "a font file", "a live string"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        sumi_surface *s = sumi_surface_create();
        sumi_value p = sumi_placeholder(s);
        probe_value(s, p, sumi_shape_distance(s, measured_shape(s, i), p), &field);
        assert_true_distance(&field, false, names[i]);
        sumi_surface_destroy(s);
    }
}

TEST(a_fixed_point_gives_one_value_for_the_frame)
{
    assert_same_layers(
        "circle { radius = path 'M0 0H1V1H0Z':distance { 1.3 + time, .5 } }:fill 'red'",
        "circle { radius = .3 }:fill 'red'");
    assert_same_layers("circle { radius = -rect { size = 1 }:distance { 0, .1 } }"
                       ":fill(text { 'I', size = 1 }:fill '#00f8':color { 0, 0 })",
                       "circle { radius = .4 }:fill '#00f8'");
    assert_same_layers("fill(rgba(1, 0, 0, fill '#0008':color { 0 / 0, 0 }.a))", "");
}

#define SCENE                                                                                  \
    "group { stamp { '../../examples/reference/lib/frame.png', size = 1 },"                    \
    " text { 'Ag', size = .6 }:glow('#f008', .1), star { radius = .5 }:fill(rgba(uv.x, 1, 0))" \
    ":blend 'multiply', (function() local all = {} for i = 1, 30 do all[i] ="                  \
    " circle { radius = .1 }:orbit(.8, i / 5):fill(hsv(i / 30, 1, 1, .7)) end return all end)() }"

TEST(a_layer_is_made_of_its_own_colours)
{
    assert_same_layers("layer(function(p) return " SCENE ":color(p) end)", SCENE);
    assert_same_layers("blend = 'linear', layer(function(p) return " SCENE
                       ":color(p).rgba * 1.0001 end)",
                       "blend = 'linear', " SCENE);
    assert_same_layers("layer(function(p) return " SCENE ":color(p * 3 - vec2(.6, 0)) end)",
                       SCENE ":scale(1 / 3):move(.2, 0)");
    assert_same_every_way("layer(function(p) return " SCENE ":color(p.yx) end):rotate(1)");
    assert_same_layers("fill(fill '#f804':color { 9, 9 }.rgb)", "fill '#f80'");
}

TEST(faults_are_named)
{
    assert_refused("circle { radius = 1 }:distance(1)", "p must be a vec2");
    assert_refused(
        "(function() local s = circle { radius = 1 } for _ = 1, 5000 do local t = s"
        " s = shape(function(p) return t:distance(p) end) end return s:fill 'red' end)()",
        "nested too deeply");
    assert_refused("(function() local l = group {} for _ = 1, 40 do l = l:pixelate(1) end"
                   " return l end)()",
                   "larger than the limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_distance_is_right_far_from_every_part),
        cmocka_unit_test(paths_and_texts_have_true_distances_everywhere),
        cmocka_unit_test(a_fixed_point_gives_one_value_for_the_frame),
        cmocka_unit_test(a_layer_is_made_of_its_own_colours),
        cmocka_unit_test(faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
