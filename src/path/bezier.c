#include "path/bezier.h"

#include <math.h>

enum { MOST_CHORDS = 1024 };

// De Casteljau's construction, with a parameter of its own for each round.
static point blossom(const curve *whole, const double t[3])
{
    point at[4] = {whole->at[0], whole->at[1], whole->at[2], whole->at[3]};
    for (int round = 0; round < whole->degree && round < 3; round++) {
        double stay = 1 - t[round], go = t[round];
        for (int i = 0; i < whole->degree - round && i < 3; i++)
            at[i] = (point){stay * at[i].x + go * at[i + 1].x, stay * at[i].y + go * at[i + 1].y};
    }
    return at[0];
}

point bezier_at(const curve *whole, double t)
{
    return blossom(whole, (double[]){t, t, t});
}

curve bezier_between(const curve *whole, double from, double to)
{
    curve part = {.degree = whole->degree};
    for (int i = 0; i <= whole->degree; i++)
        part.at[i] =
            blossom(whole, (double[]){i > 0 ? to : from, i > 1 ? to : from, i > 2 ? to : from});
    return part;
}

// Wang's bound: a chord strays by at most an eighth of the second derivative times its step
// squared.
int bezier_chord_count(const curve *whole, double tolerance)
{
    double bend = 0;
    for (const point *p = whole->at; p + 2 <= whole->at + whole->degree; p++) {
        double x = p[0].x - 2 * p[1].x + p[2].x, y = p[0].y - 2 * p[1].y + p[2].y;
        bend = fmax(bend, sqrt(x * x + y * y));
    }
    double count = ceil(sqrt(bend * whole->degree * (whole->degree - 1) / (8 * tolerance)));
    return (int)fmin(fmax(count, 1), MOST_CHORDS);
}

// Adds the points at which one coordinate turns back. `v` holds that of each control point.
static box box_with_turns(box before, const curve *whole, const double v[4])
{
    double b = v[0] - 2 * v[1] + v[2], c = v[1] - v[0];
    double a = whole->degree == 3 ? v[3] - 3 * v[2] + 3 * v[1] - v[0] : 0;
    b = whole->degree == 3 ? b : b / 2;
    double q = -(b + copysign(sqrt(b * b - a * c), b)), roots[] = {q / a, c / q};
    for (int i = 0; i < 2; i++)
        if (roots[i] > 0 && roots[i] < 1)
            before = box_with(before, bezier_at(whole, roots[i]));
    return before;
}

box box_with_curve(box before, const curve *whole, const affine *map)
{
    curve mapped = {whole->degree};
    double xs[4] = {0}, ys[4] = {0};
    for (int k = 0; k <= whole->degree; k++) {
        mapped.at[k] = affine_apply(map, whole->at[k]);
        xs[k] = mapped.at[k].x;
        ys[k] = mapped.at[k].y;
    }
    before = box_with(box_with(before, mapped.at[0]), mapped.at[whole->degree]);
    return whole->degree == 1 ? before
                              : box_with_turns(box_with_turns(before, &mapped, xs), &mapped, ys);
}

bool outline_hull(const outline *path, box *hull)
{
    *hull = EMPTY_BOX;
    for (int i = 0; i < path->curves.count; i++) {
        const curve *each = &path->curves.items[i];
        for (const point *p = each->at; p <= each->at + each->degree; p++) {
            if (!isfinite(p->x) || !isfinite(p->y))
                return false;
            *hull = box_with(*hull, *p);
        }
    }
    point sides = box_sides(*hull);
    return isfinite(sides.x) && isfinite(sides.y);
}
