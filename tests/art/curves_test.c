// Long curves, whose arcs are found through grids, against measuring the way to every line.
#include "art/layers.h"
#include "base/buffer.h"
#include "graph/formula.h"
#include "path/point.h"

#include <math.h>
#include <stdlib.h>

enum { POINTS = 160, SIDE = 96 };

typedef struct {
    point at[POINTS];
    double along[POINTS];
    buffer data;
} polyline;

// A walk of short steps, with a leap across the picture now and then.
static polyline random_walk(uint64_t seed)
{
    polyline line = {0};
    double heading = 0;
    for (int i = 1; i < POINTS; i++) {
        heading += random_between(&seed, -1, 1);
        point step = point_turned((point){random_between(&seed, 0.005, 0.06), 0}, heading);
        line.at[i] = point_plus(line.at[i - 1], step);
        if (i % 40 == 0)
            line.at[i] = point_turned((point){0.8, 0}, random_between(&seed, 0, 2 * PI));
        line.along[i] = line.along[i - 1] + point_distance(line.at[i], line.at[i - 1]);
    }
    for (int i = 0; i < POINTS; i++)
        buffer_print(&line.data, "%c%.9f %.9f", i ? 'L' : 'M', line.at[i].x, line.at[i].y);
    return line;
}

typedef struct {
    const char *fields; // the same, in Lua
    double from, to, dash, period;
} drawn_part;

// To the part of one line that lies between two lengths along the whole.
static double to_part(const polyline *line, int index, double from, double to, point p)
{
    from = fmax(from, line->along[index]);
    to = fmin(to, line->along[index + 1]);
    if (from > to)
        return INFINITY;
    point axis = point_unit(point_minus(line->at[index + 1], line->at[index]));
    point offset = point_minus(p, line->at[index]);
    double along = fmin(fmax(point_dot(offset, axis) + line->along[index], from), to);
    return point_distance(offset, point_times(axis, along - line->along[index]));
}

static double to_drawn(const polyline *line, const drawn_part *part, point p)
{
    double total = line->along[POINTS - 1], least = INFINITY;
    for (int i = 0; i + 1 < POINTS; i++) {
        int last = (int)(line->along[i + 1] / part->period);
        for (int dash = (int)(line->along[i] / part->period); dash <= last; dash++) {
            double start = dash * part->period;
            least = fmin(least, to_part(line, i, fmax(start, part->from * total),
                                        fmin(start + part->dash, part->to * total), p));
        }
    }
    return least;
}

static point pixel_centre(int index)
{
    int row = index / SIDE;
    return (point){(index % SIDE + 0.5) * 2 / SIDE - 1, 1 - (row + 0.5) * 2 / SIDE};
}

static double glow_alpha(double distance, double reach)
{
    return pow(fmin(fmax(1 - distance / reach, 0), 1), 2);
}

static double stroke_alpha(double distance, double reach)
{
    double pixel = 2.0 / SIDE;
    return fmin(fmax(0.5 - (fabs(distance) - reach / 2) / pixel, 0), fmin(reach / pixel, 1));
}

// The sliders go through every level of a grid. `layer` is made from `line` and `reach`.
static void check_layer(const polyline *line, const drawn_part *part, const double *distances,
                        const char *layer, double (*alpha)(double distance, double reach))
{
    buffer shape = {0}, layers = {0};
    buffer_print(&shape, "curve { '%s', width = param.number('width', 0.02), %s }",
                 buffer_text(&line->data), part->fields);
    buffer_print(&layers, "(function(line, reach) return %s end)(%s, param.number('reach', 0.05))",
                 layer, buffer_text(&shape));
    sumi_surface *s = surface_of(buffer_text(&layers));
    for (int step = 0; step < 6; step++) {
        double reach = 0.02 * pow(2.2, step), width = step % 2 ? 0.2 : 0.01;
        assert_true(sumi_set_number(s, "reach", reach, NULL));
        assert_true(sumi_set_number(s, "width", width, NULL));
        sumi_pixels picture = draw_picture(s, SIDE, SIDE, NULL);
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_near(picture.rgba[4 * i + 3], 255 * alpha(distances[i] - width / 2, reach), 1);
        free(picture.rgba);
    }
    sumi_surface_destroy(s);
    buffer_free(&shape);
    buffer_free(&layers);
}

TEST(a_long_curve_is_the_distance_to_what_it_draws)
{
    static const drawn_part PARTS[] = {
        {"", 0, 1, 100, 200},
        {"from = 0.2, to = param.number('to', 0.7)", 0.2, 0.7, 100, 200},
        {"dash = 0.03, gap = 0.14, to = 0.9", 0, 0.9, 0.03, 0.17},
    };
    static double distances[SIDE * SIDE];
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        polyline line = random_walk(i + 1);
        for (int k = 0; k < SIDE * SIDE; k++)
            distances[k] = to_drawn(&line, &PARTS[i], pixel_centre(k));
        check_layer(&line, &PARTS[i], distances, "line:glow('white', reach)", glow_alpha);
        check_layer(&line, &PARTS[i], distances, "line:stroke('white', reach)", stroke_alpha);
        // A morph shrinks the distance to a quarter, so all of it counts, however far.
        check_layer(&line, &PARTS[i], distances,
                    "morph(line, shape(function() return 0 end), 0.75):glow('white', reach / 4)",
                    glow_alpha);
        buffer_free(&line.data);
    }
}

// A circle of radius 0.6, as 120 arcs.
#define CIRCLE                                                                        \
    "(function() local d = 'M.6 0' for i = 1, 120 do d = d .. ('A.6 .6 0 0 1 %f %f')" \
    ":format(.6 * math.cos(i * tau / 120), .6 * math.sin(i * tau / 120)) end return d end)()"

// A wave of 80 cubics, which no few arcs follow.
#define WAVE                                                                                \
    "(function() local d = 'M-.9 0' for i = 1, 80 do d = d .. ('c.01 %f .0125 %f .0225 0')" \
    ":format(.4 * math.sin(i), .3 * math.cos(i)) end return d end)()"

static void assert_same_at_any_distance(const char *shape, const char *rest)
{
    buffer near = {0}, everywhere = {0};
    buffer_print(&near, "%s%s", shape, rest);
    buffer_print(&everywhere, "morph(%s, %s, 0)%s", shape, shape, rest);
    assert_same_layers(buffer_text(&near), buffer_text(&everywhere));
    assert_same_every_way(buffer_text(&near));
    buffer_free(&near);
    buffer_free(&everywhere);
}

TEST(leaving_out_what_is_far_changes_nothing)
{
    static const char *const SHAPES[] = {
        "curve { " WAVE ", width = .03 }",
        "curve { " WAVE ", width = .03, dash = .1, to = .8 }",
        "path { " WAVE " .. 'V-.7H-.9z' }",
    };
    static const char *const USES[] = {
        ":scale(.2):glow('white', .1)", ":scale(1, .3):glow('white', .2)",
        ":bend(.5):glow('white', .05)", ":warp(function(p) return p * 3 end):glow('white', .2)",
        ":shadow { blur = .1 }",
    };
    for (int i = 0; i < COUNT_OF(SHAPES); i++)
        for (int k = 0; k < COUNT_OF(USES); k++)
            assert_same_at_any_distance(SHAPES[i], USES[k]);
}

TEST(many_arcs_of_a_circle_are_that_circle)
{
    assert_same_layers("curve { " CIRCLE ", width = .1 }:glow('white', .3)",
                       "ring { radius = .6, width = .1 }:glow('white', .3)");
    assert_same_layers(
        "curve { " CIRCLE ", width = .1, to = .6 }:glow('white', .3)",
        "arc { radius = .6, width = .1, from = 0, to = .6 * tau }:glow('white', .3)");
}

static size_t table_bytes(const char *layers)
{
    sumi_surface *s = surface_of(layers);
    sumi_bundle *bundle = sumi_export(s, &(sumi_export_desc){"glsl", .cost_samples = 1}, NULL);
    assert_non_null(bundle);
    size_t bytes = sumi_bundle_cost(bundle)->texture_bytes;
    sumi_bundle_destroy(bundle);
    sumi_surface_destroy(s);
    return bytes;
}

#define POLYGON(sides)                                                                   \
    "path((function() local d = {} for i = 1, " #sides " do local a = i * tau / " #sides \
    " d[i] = ('%f %f'):format(.6 * math.cos(a), .6 * math.sin(a)) end"                   \
    " return 'M' .. table.concat(d, 'L') end)()):stroke('white', .5)"

// Near its centre, every side of a polygon is as near as any other.
TEST(ten_times_the_sides_make_at_most_eleven_times_the_table)
{
    assert_in_range(table_bytes(POLYGON(2000)), 1, 11 * table_bytes(POLYGON(200)));
    assert_same_layers(POLYGON(2000), "circle { radius = .6 }:stroke('white', .5)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_curve_is_the_distance_to_what_it_draws),
        cmocka_unit_test(leaving_out_what_is_far_changes_nothing),
        cmocka_unit_test(many_arcs_of_a_circle_are_that_circle),
        cmocka_unit_test(ten_times_the_sides_make_at_most_eleven_times_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
