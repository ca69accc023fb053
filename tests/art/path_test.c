// Paths against geometry that is worked out here by brute force.
#include "art/layers.h"
#include "art/probe.h"
#include "base/buffer.h"
#include "base/decimal.h"

#include <stdlib.h>

enum { STEPS = 160, MOST_CURVES = 24 };

// Path data, and the same as short chords.
typedef struct {
    buffer data;
    point from[MOST_CURVES * STEPS], to[MOST_CURVES * STEPS];
    int count;
} drawn;

static void add_curve(drawn *path, const point *controls, int degree)
{
    buffer_put(&path->data, degree == 1 ? "L" : degree == 2 ? "Q" : "C");
    for (int i = 1; i <= degree; i++)
        buffer_print(&path->data, "%s %s ", decimal_of(controls[i].x).text,
                     decimal_of(controls[i].y).text);
    for (int i = 1; i <= STEPS; i++, path->count++) {
        point at[4];
        for (int k = 0; k <= degree; k++)
            at[k] = controls[k];
        for (int round = degree; round > 0; round--)
            for (int k = 0; k < round; k++)
                at[k] = point_between(at[k], at[k + 1], (double)i / STEPS);
        path->from[path->count] = i > 1 ? path->to[path->count - 1] : controls[0];
        path->to[path->count] = at[0];
    }
}

static point random_point(uint64_t *seed)
{
    return (point){random_between(seed, -0.8, 0.8), random_between(seed, -0.8, 0.8)};
}

static void add_tangle(drawn *path, uint64_t *seed, int curves)
{
    point start = random_point(seed), controls[4] = {start};
    buffer_print(&path->data, "M%s %s", decimal_of(start.x).text, decimal_of(start.y).text);
    for (int i = 0; i < curves; i++) {
        int degree = 1 + random_below(seed, 3);
        for (int k = 1; k <= degree; k++)
            controls[k] = i + 1 == curves && k == degree ? start : random_point(seed);
        add_curve(path, controls, degree);
        controls[0] = controls[degree];
    }
}

static bool is_inside(const drawn *path, point p, sumi_fill_rule rule)
{
    int winding = 0;
    for (int i = 0; i < path->count; i++) {
        int rise = (path->to[i].y > p.y) - (path->from[i].y > p.y);
        if (rise &&
            rise * point_cross(point_minus(path->from[i], p), point_minus(path->to[i], p)) > 0)
            winding += rise;
    }
    return rule == SUMI_RULE_EVENODD ? winding % 2 : winding;
}

static double to_chord(const drawn *path, int i, point p)
{
    point chord = point_minus(path->to[i], path->from[i]);
    double t = point_dot(point_minus(p, path->from[i]), chord) / point_dot(chord, chord);
    return point_distance(p, point_between(path->from[i], path->to[i], t < 0 ? 0 : t > 1 ? 1 : t));
}

static bool parts_sides(const drawn *path, int i, double share, double aside, sumi_fill_rule rule)
{
    point p = point_between(path->from[i], path->to[i], share);
    point step =
        point_times(point_unit(point_left(point_minus(path->to[i], path->from[i]))), aside);
    return is_inside(path, point_plus(p, step), rule) !=
           is_inside(path, point_minus(p, step), rule);
}

// 2 if the rule fills one side of the whole chord only, and 0 if it does so nowhere. Otherwise 1,
// as also beside a sliver thinner than the tolerance, which a path may drop.
static int edge_kind(const drawn *path, int i, sumi_fill_rule rule)
{
    int exact = 0, thick = 0;
    for (int k = 0; k < 5; k++)
        exact += parts_sides(path, i, 0.001 + 0.2495 * k, 1e-8, rule);
    for (int k = 0; exact == 5 && k < 2; k++)
        thick += parts_sides(path, i, k, 4e-4, rule);
    return thick == 2 ? 2 : exact > 0;
}

// The distance lies between that to chords that are partly edge and to those that are wholly so.
static void check_against_chords(const drawn *path, sumi_fill_rule rule)
{
    static int kinds[MOST_CURVES * STEPS];
    static probed field;
    for (int i = 0; i < path->count; i++)
        kinds[i] = edge_kind(path, i, rule);
    sumi_surface *s = sumi_surface_create();
    sumi_shape shape = sumi_path(s, buffer_text(&path->data), rule);
    for (int way = 0; way < 3; way++) {
        double zoom = way == 2 ? 40 : 1;
        probe_shape(s, sumi_transform_shape(s, shape, sumi_scale(s, sumi_number(s, 1 / zoom))),
                    way == 1, &field);
        for (int i = way; i < PROBE_COUNT; i += 7) {
            point p = point_times(probe_point(i), zoom);
            double least[3] = {INFINITY, INFINITY, INFINITY}, own = field.at[i] * zoom;
            for (int k = 0; k < path->count; k++)
                least[kinds[k]] = fmin(least[kinds[k]], to_chord(path, k, p));
            own = is_inside(path, p, rule) ? -own : own;
            if (own < fmin(least[1], least[2]) - 6e-4 || own > least[2] + 6e-4)
                fail_msg("%s: at (%g, %g) the distance is %g, not %g", path->data.bytes, p.x, p.y,
                         own, least[2]);
        }
    }
    sumi_surface_destroy(s);
}

// SUMI_FULL asks for many more.
TEST(tangles_are_true_distances_near_and_far)
{
    static drawn path;
    for (uint64_t round = 0, seed = 7; round < (getenv("SUMI_FULL") ? 300 : 8); round++) {
        path.count = 0;
        for (int contours = 1 + random_below(&seed, 3); contours > 0; contours--)
            add_tangle(&path, &seed, 3 + random_below(&seed, 4));
        check_against_chords(&path, round % 2);
        buffer_free(&path.data);
    }
}

// Four cusps, where the side of the nearest curve says nothing.
TEST(circles_that_touch_keep_their_signs)
{
    static probed field;
    sumi_surface *s = sumi_surface_create();
    const char *data = "M.75 0A.75 .75 0 0 0 0 .75A.75 .75 0 0 0-.75 0A.75 .75 0 0 0 0-.75"
                       "A.75 .75 0 0 0 .75 0z";
    probe_shape(s, sumi_path(s, data, SUMI_RULE_NONZERO), false, &field);
    for (int i = 0; i < PROBE_COUNT; i++) {
        point q = {0.75 - fabs(probe_point(i).x), 0.75 - fabs(probe_point(i).y)};
        double to_tips =
            fmin(point_distance(q, (point){0.75, 0}), point_distance(q, (point){0, 0.75}));
        assert_near(field.at[i], q.x < 0 || q.y < 0 ? to_tips : 0.75 - point_length(q), 3e-4);
    }
    sumi_surface_destroy(s);
}

static void assert_same_paths(const char *a, const char *b)
{
    static probed fields[2];
    sumi_surface *s = sumi_surface_create();
    sumi_transform shrink = sumi_scale(s, sumi_number(s, 0.1));
    for (int i = 0; i < 2; i++)
        probe_shape(s, sumi_transform_shape(s, sumi_path(s, i ? b : a, 0), shrink), false,
                    &fields[i]);
    for (int i = 0; i < PROBE_COUNT; i++)
        if (fabs(fields[0].at[i] - fields[1].at[i]) > 4e-4 || fields[0].at[i] > 3)
            fail_msg("%s is not %s", a, b);
    sumi_surface_destroy(s);
}

TEST(parts_far_apart_are_as_exact_as_one)
{
    assert_same_paths("M0 0C9 9-9 9 4-3Q-9 0 5 5", "M0 0C9 9-9 9 4-3Q-9 0 5 5M900 0h1v1");
}

TEST(every_spelling_means_the_same)
{
    assert_same_paths("m1 1 4 0 0 4z", "M1,1 L5,1 L5,5 Z");
    assert_same_paths("\n M-1-1H4V.5e1h-5v-2", "M-1 -1L4 -1L4 5L-1 5L-1 3");
    assert_same_paths("M.5.5l5.5.5-2+3", "M0.5 0.5L6 1L4 4");
    assert_same_paths("M0 0c0 4 3 4 3 0s3-4 3 0", "M0 0C0 4 3 4 3 0C3 -4 6 -4 6 0");
    assert_same_paths("M-6 0q2 4 4 0t4 0 4 0", "M-6 0Q-4 4 -2 0Q0 -4 2 0Q4 4 6 0");
    assert_same_paths("M0 0Q2 4 4 0S6-4 8 0", "M0 0Q2 4 4 0C4 0 6 -4 8 0");
    assert_same_paths("M0 0h4v4zl-4 0 0-4zm1 5h2v2", "M0 0H4V4ZM0 0H-4V-4ZM1 5H3V7");
    assert_same_paths("M0 0a3 3 0 116 0", "M0 0A3,3,0,1,1,6,0");
    assert_same_paths("M0 0A1 1 0 0 1 6 0", "M0 0A-3 3 0 0 1 6 0");
    assert_same_paths("M0 0A0 1 0 0 1 6 0A2 2 0 0 0 6 0V3", "M0 0H6V3");
    assert_same_paths("M0 0A4 2 90 1 0 1 1", "M0 0A2 4 0 1 0 1 1");
}

TEST(arcs_turn_counter_clockwise_with_y_up)
{
    assert_same_layers("path 'M.5 0A.5 .5 0 1 1 0-.5V0z':fill 'white'",
                       "subtract(circle { radius = .5 }, rect { size = 1 }:move(.5, -.5))"
                       ":fill 'white'");
}

TEST(a_path_is_a_shape_like_any_other)
{
    assert_same_layers(
        "morph(path 'M-.5-.3h1v.6h-1z', circle { radius = .8 }, .4):stroke('red', .1)",
        "morph(rect { size = { 1, .6 } }, circle { radius = .8 }, .4)"
        ":stroke('red', .1)");
    assert_same_every_way("svg { 'icons/strokes.svg', size = 1.7 }:rotate(.3):glow('red', .2),"
                          "svg { 'icons/shapes.svg', size = 1.7 }:rotate(.3):fill 'white'");
}

TEST(what_encloses_nothing_draws_nothing)
{
    assert_same_layers("path '':fill 'red', path 'M0 0':glow('red', 1), path 'M0 0H1':fill 'red'",
                       "");
}

TEST(faults_are_located)
{
    assert_refused("path 'L1 1'", "at character 1 (\"L1 1\"): a path starts with M");
    assert_refused("path 'M0 0 C1 1 2 2'", "at the end: C needs three points");
    assert_refused("path 'M0 0 X1'", "at character 6 (\"X1\"): expected a command");
    assert_refused("path 'M0 0 A1 1 0 2 0 1 1'", "flags of 0 or 1");
    assert_refused("path 'M0 0z 1 1'", "expected a command");
    assert_refused("path 'M0 0L1e999 0'", "L needs a point");
    assert_refused("path 'M0 0H1e30V1e30'", "from the origin");
    assert_refused("path('M0 0' .. ('l1 1'):rep(100001))", "at most 100000 curves");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tangles_are_true_distances_near_and_far),
        cmocka_unit_test(circles_that_touch_keep_their_signs),
        cmocka_unit_test(parts_far_apart_are_as_exact_as_one),
        cmocka_unit_test(every_spelling_means_the_same),
        cmocka_unit_test(arcs_turn_counter_clockwise_with_y_up),
        cmocka_unit_test(a_path_is_a_shape_like_any_other),
        cmocka_unit_test(what_encloses_nothing_draws_nothing),
        cmocka_unit_test(faults_are_located),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
