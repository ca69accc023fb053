#include "path/bezier.h"
#include "path/overlap.h"
#include "support/test.h"

#include <math.h>

typedef struct {
    int winding;
    double distance, perimeter;
} measurement;

static measurement measure_from(const outline *path, point p)
{
    measurement found = {.distance = INFINITY};
    for (int i = 0; i < path->curves.count; i++) {
        const curve *each = &path->curves.items[i];
        int steps = bezier_chord_count(each, 2e-4);
        for (int k = 0; k < steps; k++) {
            point a = bezier_at(each, (double)k / steps), b = bezier_at(each, (k + 1.0) / steps);
            double dx = b.x - a.x, dy = b.y - a.y, px = p.x - a.x, py = p.y - a.y;
            double t = fmin(fmax((px * dx + py * dy) / (dx * dx + dy * dy), 0), 1);
            found.distance = fmin(found.distance, hypot(px - t * dx, py - t * dy));
            found.perimeter += hypot(dx, dy);
            if ((a.y <= p.y) != (b.y <= p.y) && (dx * py - dy * px > 0) == (dy > 0))
                found.winding += dy > 0 ? 1 : -1;
        }
    }
    return found;
}

static void add_box(outline *path, double left, double bottom, double right, double top)
{
    outline_move(path, (point){left, bottom});
    outline_line(path, (point){right, bottom});
    outline_line(path, (point){right, top});
    outline_line(path, (point){left, top});
}

// Frees the path.
static void check_perimeter(outline *path, bool even_odd, double expected)
{
    outline edge = {0};
    assert_true(remove_overlaps(path, even_odd, &edge, NULL));
    assert_near(measure_from(&edge, (point){0}).perimeter, expected, 1e-3);
    outline_free(&edge);
    outline_free(path);
}

TEST(only_the_boundary_is_left)
{
    outline path = {0};
    for (int even_odd = 0; even_odd < 2; even_odd++) {
        add_box(&path, 0, 1, 3, 2); // a cross
        add_box(&path, 1, 0, 2, 3);
        check_perimeter(&path, even_odd, even_odd ? 16 : 12);
        add_box(&path, 0, 0, 1, 1); // the same square twice
        add_box(&path, 0, 0, 1, 1);
        check_perimeter(&path, even_odd, even_odd ? 0 : 4);
    }
    add_box(&path, 0, 0, 1, 3); // abutting, and wound opposite ways
    add_box(&path, 2, 1, 1, 2);
    check_perimeter(&path, false, 10);
}

TEST(abutting_curves_leave_no_seam)
{
    curve seam = {3, {{0, 0}, {0.5, 0.3}, {-0.4, 0.6}, {0, 1}}};
    curve upper = bezier_between(&seam, 1, 0.37), lower = bezier_between(&seam, 0.37, 0);
    outline path = {0};
    outline_cubic(&path, seam.at[1], seam.at[2], seam.at[3]);
    outline_line(&path, (point){-1, 1});
    outline_line(&path, (point){-1, 0});
    outline_move(&path, (point){1, 0});
    outline_line(&path, (point){1, 1});
    outline_line(&path, upper.at[0]);
    outline_cubic(&path, upper.at[1], upper.at[2], upper.at[3]);
    outline_cubic(&path, lower.at[1], lower.at[2], lower.at[3]);
    check_perimeter(&path, false, 6);
}

TEST(uncut_curves_are_kept_exactly)
{
    outline path = {0}, edge = {0};
    outline_cubic(&path, (point){0.7, 0.1}, (point){0.9, 0.3}, (point){0.1, 0.8});
    assert_true(remove_overlaps(&path, false, &edge, NULL));
    assert_int_equal(edge.curves.count, 2);
    assert_memory_equal(edge.curves.items[0].at, path.curves.items[0].at, 4 * sizeof(point));
    outline_free(&path);
    outline_free(&edge);
}

// Points of a coarse grid make edges coincide and meet three at a time.
static point random_point(uint64_t *seed, bool coarse)
{
    if (coarse)
        return (point){random_below(seed, 5) / 4.0, random_below(seed, 5) / 4.0};
    return (point){random_between(seed, 0, 1), random_between(seed, 0, 1)};
}

static outline random_outline(uint64_t *seed, bool coarse)
{
    outline path = {0};
    for (int i = 0; i < 14; i++) {
        point a = random_point(seed, coarse), b = random_point(seed, coarse);
        point c = random_point(seed, coarse);
        switch (random_below(seed, 6)) {
        case 0: outline_move(&path, a); break;
        case 1: outline_quadratic(&path, a, b); break;
        case 2: outline_cubic(&path, a, b, c); break;
        default: outline_line(&path, a);
        }
    }
    outline_close(&path);
    return path;
}

TEST(random_tangles_fill_the_same_and_wind_once)
{
    uint64_t seed = 11;
    for (int round = 0; round < 300; round++) {
        bool even_odd = round & 1;
        outline path = random_outline(&seed, round & 2), edge = {0};
        assert_true(remove_overlaps(&path, even_odd, &edge, NULL));
        for (int i = 0; i < 30; i++) {
            point p = random_point(&seed, false);
            measurement before = measure_from(&path, p);
            if (before.distance > 1e-3)
                assert_int_equal(measure_from(&edge, p).winding,
                                 even_odd ? before.winding & 1 : before.winding != 0);
        }
        outline_free(&path);
        outline_free(&edge);
    }
}

TEST(a_point_that_is_not_finite_is_an_error)
{
    outline path = {0}, edge = {0};
    sumi_error error;
    assert_true(remove_overlaps(&path, false, &edge, &error));
    add_box(&path, 0, 0, NAN, 1);
    assert_false(remove_overlaps(&path, false, &edge, &error));
    assert_contains(error.message, "not finite");
    outline_free(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_boundary_is_left),
        cmocka_unit_test(abutting_curves_leave_no_seam),
        cmocka_unit_test(uncut_curves_are_kept_exactly),
        cmocka_unit_test(random_tangles_fill_the_same_and_wind_once),
        cmocka_unit_test(a_point_that_is_not_finite_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
