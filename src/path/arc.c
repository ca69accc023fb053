#include "path/arc.h"

box box_with_arc(box before, const arc *piece)
{
    box after = box_with(box_with(before, piece->from), piece->to);
    // What is nearest to a far point is the furthest in that direction.
    double far = 1e6 * point_distance(piece->from, piece->to);
    const point ways[] = {{far, 0}, {0, far}, {-far, 0}, {0, -far}};
    for (int i = 0; piece->bulge != 0 && i < COUNT_OF(ways); i++)
        after = box_with(after, arc_nearest(piece, point_plus(piece->from, ways[i])));
    return after;
}

arc arc_through(point from, point middle, point to)
{
    point in = point_minus(middle, from), out = point_minus(to, middle);
    double across = point_length(in) * point_length(out) + point_dot(in, out);
    return (arc){from, to, across > 0 ? point_cross(in, out) / across : 0};
}

double arc_length(const arc *piece)
{
    double k = piece->bulge, chord = point_distance(piece->from, piece->to);
    return k == 0 ? chord : chord * (1 + k * k) * atan(k) / k;
}

point arc_centre(const arc *piece)
{
    double k = piece->bulge;
    point left = point_left(point_minus(piece->to, piece->from));
    return point_plus(point_between(piece->from, piece->to, 0.5),
                      point_times(left, (1 - k * k) / (4 * k)));
}

point arc_heading(const arc *piece, double share)
{
    point chord = point_unit(point_minus(piece->to, piece->from));
    return point_turned(chord, 4 * atan(piece->bulge) * (share - 0.5));
}

point arc_at(const arc *piece, double share)
{
    double half_turn = 2 * atan(piece->bulge);
    if (half_turn == 0 || share == 0 || share == 1)
        return point_between(piece->from, piece->to, share);
    point way = point_turned(point_minus(piece->to, piece->from), half_turn * (share - 1));
    return point_plus(piece->from, point_times(way, sin(half_turn * share) / sin(half_turn)));
}

arc arc_between(const arc *piece, double from, double to)
{
    return (arc){arc_at(piece, from), arc_at(piece, to), tan(atan(piece->bulge) * (to - from))};
}

// Measured from the arc's apex and by its curvature, which stays exact as it flattens.
void arc_nearest_each(const arc *piece, const point *from, int count, point *nearest)
{
    point half = point_times(point_minus(piece->to, piece->from), 0.5);
    double k = piece->bulge, reach = point_length(half);
    point along = point_times(half, reach > 0 ? 1 / reach : 0), left = point_left(along);
    double curvature = k != 0 && reach > 0 ? 2 * k / ((1 + k * k) * reach) : 0;
    for (int i = 0; i < count; i++) {
        point p = from[i], offset = point_minus(p, point_plus(piece->from, half));
        point q = {point_dot(offset, along), point_dot(offset, left)};
        if ((fabs(q.x) - reach) * (1 - k * k) + q.y * 2 * k >= 0) {
            nearest[i] = q.x < 0 ? piece->from : piece->to;
            continue;
        }
        if (k == 0) {
            nearest[i] = point_minus(p, point_times(left, q.y));
            continue;
        }
        q.y += k * reach;
        point outward = {curvature * q.x, curvature * q.y - 1};
        double radii = point_length(outward);
        double away = (curvature * point_dot(q, q) - 2 * q.y) / ((1 + radii) * radii);
        point step = point_plus(point_times(along, outward.x), point_times(left, outward.y));
        nearest[i] = radii == 0 ? piece->from : point_minus(p, point_times(step, away));
    }
}

point arc_nearest(const arc *piece, point p)
{
    point nearest;
    arc_nearest_each(piece, &p, 1, &nearest);
    return nearest;
}

bool arc_crosses_ray(const arc *piece, point p)
{
    bool ends_above = piece->to.y > p.y;
    if ((piece->from.y > p.y) == ends_above)
        return false;
    point a = point_minus(piece->from, p), b = point_minus(piece->to, p);
    double k = piece->bulge, chord = point_cross(a, b);
    double circle = (1 - k * k) * chord - 2 * k * point_dot(a, b);
    bool on_left = (k > 0 ? fmax(chord, circle) : fmin(chord, circle)) > 0;
    return on_left == ends_above;
}
