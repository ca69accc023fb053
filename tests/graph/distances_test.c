// The vocabulary's distances against geometry: the distance to a finely traced outline.
#include "graph/formula.h"
#include "support/test.h"
#include "vocabulary/shapes.h"

#include <math.h>

enum { CORNERS = 2000 };

typedef struct {
    double x[CORNERS], y[CORNERS];
    int count;
} contour;

static void add_corner(contour *c, double x, double y)
{
    c->x[c->count] = x;
    c->y[c->count++] = y;
}

static void add_arc(contour *c, double x, double y, double radius, double from, double to)
{
    for (int i = 0; i <= 400; i++) {
        double angle = from + (to - from) * i / 400;
        add_corner(c, x + radius * cos(angle), y + radius * sin(angle));
    }
}

static double distance_to(const contour *c, double x, double y)
{
    double least = INFINITY;
    bool inside = false;
    for (int i = 0, j = c->count - 1; i < c->count; j = i++) {
        double ex = c->x[j] - c->x[i], ey = c->y[j] - c->y[i], wx = x - c->x[i], wy = y - c->y[i];
        double t = (wx * ex + wy * ey) / (ex * ex + ey * ey + 1e-30);
        t = t < 0 ? 0 : t > 1 ? 1 : t;
        double squared = (wx - t * ex) * (wx - t * ex) + (wy - t * ey) * (wy - t * ey);
        least = squared < least ? squared : least;
        if ((c->y[i] > y) != (c->y[j] > y) && wx < ex * wy / ey)
            inside = !inside;
    }
    return inside ? -sqrt(least) : sqrt(least);
}

typedef struct {
    const function_def *def;
    int variant;
    double numbers[6]; // the components of the arguments after the point
} formula;

// A call on constants folds to its value.
static double evaluate(graph *g, const formula *f, double x, double y)
{
    expr arguments[MOST_ARGUMENTS] = {vec2(g, x, y)};
    const double *next = f->numbers;
    for (int i = 1; f->def->formals[i].name; next += f->def->formals[i++].width)
        arguments[i] = constant_vector(g, f->def->formals[i].width, next);
    expr result = call_variant(f->def, f->variant, NULL, arguments);
    assert_int_equal(result->op, OP_CONSTANT);
    assert_true(isfinite(result->value)); // a NaN would pass every later comparison
    return result->value;
}

// Within `band` of the edge it may be off by `share`; everywhere its slope stays under `steepest`.
static void check_within(formula f, const contour *edge, double band, double share, double steepest)
{
    graph g;
    assert_true(graph_init(&g));
    uint64_t seed = 1;
    for (int i = 0; i < 300; i++) {
        int corner = random_below(&seed, edge->count);
        double spread = i % 3 == 0 ? 1.5 : i % 3 == 1 ? 0.2 : 0.02;
        double x = edge->x[corner] + random_between(&seed, -spread, spread);
        double y = edge->y[corner] + random_between(&seed, -spread, spread);
        double expected = distance_to(edge, x, y), found = evaluate(&g, &f, x, y);
        if (fabs(found - expected) > 5e-5 + share * fabs(expected) &&
            (fabs(expected) < band || found * expected <= 0))
            fail_msg("%s at (%g, %g) is %g, not %g", f.def->name, x, y, found, expected);
        double turn = random_between(&seed, 0, 2 * PI), stride = 0.01;
        double next = evaluate(&g, &f, x + stride * cos(turn), y + stride * sin(turn));
        if (fabs(next - found) > steepest * stride + 1e-9)
            fail_msg("%s has a slope of %g at (%g, %g)", f.def->name, (next - found) / stride, x,
                     y);
    }
    graph_free(&g);
}

static void check_exact(formula f, const contour *edge)
{
    check_within(f, edge, INFINITY, 0, 1);
}

TEST(circle_rectangle_and_rhombus_are_exact)
{
    contour c = {0};
    add_arc(&c, 0, 0, 0.6, 0, 2 * PI);
    check_exact((formula){&CIRCLE, 0, {0.6}}, &c);

    c.count = 0;
    for (int i = 0; i < 4; i++)
        add_arc(&c, i % 3 ? -0.4 : 0.4, i < 2 ? 0.1 : -0.1, 0.15, i * PI / 2, (i + 1) * PI / 2);
    check_exact((formula){&RECT, 0, {1.1, 0.5, 0.15}}, &c);

    check_exact((formula){&RHOMBUS, 0, {1.4, 0.6}},
                &(contour){{0.7, 0, -0.7, 0}, {0, 0.3, 0, -0.3}, 4});
}

TEST(a_corner_larger_than_its_rectangle_gives_a_capsule)
{
    contour c = {0};
    add_arc(&c, 0.3, 0, 0.2, -PI / 2, PI / 2);
    add_arc(&c, -0.3, 0, 0.2, PI / 2, 3 * PI / 2);
    check_exact((formula){&RECT, 0, {1, 0.4, 5}}, &c);
    check_exact((formula){&LINE, 0, {-0.3, 0, 0.3, 0, 0.4}}, &c);
}

TEST(a_line_with_flat_ends_is_exact)
{
    // From (0, 0) to (0.8, 0.6), and a tenth to either side.
    contour c = {{0.06, 0.86, 0.74, -0.06}, {-0.08, 0.52, 0.68, 0.08}, 4};
    check_exact((formula){&BUTT_LINE, 0, {0, 0, 0.8, 0.6, 0.2}}, &c);
}

TEST(arcs_are_exact_either_way_round)
{
    static const double ends[][2] = {{0.3, 1.2}, {-1, 4}, {7, 9.5}};
    for (int i = 0; i < 3; i++)
        for (int round = 0; round < 2; round++) {
            double from = ends[i][0], to = ends[i][1];
            contour c = {0};
            add_arc(&c, 0, 0, 0.7, from, to);
            if (round)
                add_arc(&c, 0.6 * cos(to), 0.6 * sin(to), 0.1, to, to + PI);
            add_arc(&c, 0, 0, 0.5, to, from);
            if (round)
                add_arc(&c, 0.6 * cos(from), 0.6 * sin(from), 0.1, from + PI, from + 2 * PI);
            check_exact((formula){round ? &ARC : &BUTT_ARC, 0, {0.6, 0.2, from, to}}, &c);
            check_exact((formula){round ? &ARC : &BUTT_ARC, 0, {0.6, 0.2, to, from}}, &c);
        }
}

TEST(polygons_and_stars_are_exact)
{
    for (int n = 2; n <= MOST_MIRRORED_CORNERS + 1; n++) {
        contour polygon = {0}, star = {0};
        for (int i = 0; i < 2 * n; i++) {
            double angle = i * PI / n, reach = i % 2 ? 0.3 : 0.8;
            add_corner(&star, reach * sin(angle), reach * cos(angle));
            if (i % 2)
                add_corner(&polygon, 0.8 * sin(angle), -0.8 * cos(angle));
        }
        check_exact((formula){&STAR, n, {0.8, 0.3}}, &star);
        check_exact((formula){&ANY_STAR, 0, {0.8, 0.3, n}}, &star);
        if (n > 2) {
            check_exact((formula){&POLYGON, n, {0.8}}, &polygon);
            check_exact((formula){&ANY_POLYGON, 0, {0.8, n}}, &polygon);
        }
    }
}

TEST(ellipses_are_near_true_from_round_to_needles)
{
    static const double heights[] = {1, 0.9, 0.5, 0.2, 0.05, 0.01, 0.002};
    for (int k = 0; k < COUNT_OF(heights); k++) {
        contour c = {0};
        for (int i = 0; i < CORNERS; i++)
            add_corner(&c, cos(2 * PI * i / CORNERS), heights[k] * sin(2 * PI * i / CORNERS));
        check_within((formula){&ELLIPSE, 0, {2, 2 * heights[k]}}, &c, INFINITY, 0.05,
                     ELLIPSE_LIPSCHITZ);
    }
}

// How far the hearts' own definitions put a point from the middle, where 1 is the edge.
static double heart_norm(bool sheared, double x, double y)
{
    double c = cos(48 * PI / 180), s = sin(48 * PI / 180);
    x = fabs(x);
    return sheared ? hypot(1.2 * x - 0.55 * y, y)
                   : hypot((x * c + y * s) / 0.9, (y * c - x * s) / 0.5);
}

TEST(hearts_are_near_true)
{
    for (int sheared = 0; sheared < 2; sheared++) {
        contour c = {0};
        for (int i = 0; i < CORNERS; i++) {
            double x = sin(2 * PI * i / CORNERS), y = cos(2 * PI * i / CORNERS);
            double reach = 0.8 / heart_norm(sheared, x, y);
            add_corner(&c, x * reach, y * reach);
        }
        check_within((formula){sheared ? &HEART : &ELLIPSE_HEART, 0, {0.8}}, &c, 0.25, 0.05,
                     ELLIPSE_LIPSCHITZ);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circle_rectangle_and_rhombus_are_exact),
        cmocka_unit_test(a_corner_larger_than_its_rectangle_gives_a_capsule),
        cmocka_unit_test(a_line_with_flat_ends_is_exact),
        cmocka_unit_test(arcs_are_exact_either_way_round),
        cmocka_unit_test(polygons_and_stars_are_exact),
        cmocka_unit_test(ellipses_are_near_true_from_round_to_needles),
        cmocka_unit_test(hearts_are_near_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
