#include "fonts/files/colr/brush.h"

#include "base/sort.h"

#include <stdlib.h>

// Each of these gives a point's offset along its gradient, or NaN where nothing is painted.

static double linear_offset(const double *g, point at)
{
    point start = {g[0], g[1]}, level = point_minus((point){g[4], g[5]}, start);
    double whole = point_cross(point_minus((point){g[2], g[3]}, start), level);
    return whole != 0 ? point_cross(point_minus(at, start), level) / whole : NAN;
}

// The last of the circles that pass through the point, of those whose radius is not negative.
static double radial_offset(const double *g, point at)
{
    point centre = {g[0], g[1]}, travel = point_minus((point){g[3], g[4]}, centre);
    point p = point_minus(at, centre);
    double radius = g[2], growth = g[5] - radius;
    double a = point_dot(travel, travel) - growth * growth;
    double b = point_dot(p, travel) + radius * growth, c = point_dot(p, p) - radius * radius;
    if (b * b < a * c || (a == 0 && b == 0))
        return NAN;
    double root = a != 0 ? sqrt(b * b - a * c) / fabs(a) : 0, middle = a != 0 ? b / a : c / (2 * b);
    if (radius + (middle + root) * growth >= 0)
        return middle + root;
    return radius + (middle - root) * growth >= 0 ? middle - root : NAN;
}

static double sweep_offset(const double *g, point at)
{
    double angle = atan2(at.y - g[1], at.x - g[0]) / M_PI, first = g[2] + 1, last = g[3] + 1;
    angle += angle < 0 ? 2 : 0;
    if (first == last)
        return angle < first ? -INFINITY : INFINITY;
    return (angle - first) / (last - first);
}

// Brings an offset between the first stop and the last, unless those pad.
static double extended(const brush *self, double offset)
{
    if (self->extend != EXTEND_REPEAT && self->extend != EXTEND_REFLECT)
        return offset;
    double first = self->stops[0].offset, span = self->stops[self->count - 1].offset - first;
    if (span == 0 || isinf(offset))
        return self->count == 1 ? first : NAN;
    double laps = (offset - first) / span;
    double share =
        self->extend == EXTEND_REPEAT ? laps - floor(laps) : fabs(laps - 2 * floor(laps / 2 + 0.5));
    return first + share * span;
}

static paint_color color_at_offset(const brush *self, double offset)
{
    int passed = 0;
    for (int end = self->count; passed < end;) {
        int middle = (passed + end) / 2;
        if (self->stops[middle].offset <= offset)
            passed = middle + 1;
        else
            end = middle;
    }
    if (passed == 0 || passed == self->count)
        return self->stops[passed ? passed - 1 : 0].color;
    const brush_stop *before = &self->stops[passed - 1], *after = before + 1;
    float share = (float)((offset - before->offset) / (after->offset - before->offset));
    paint_color mixed = before->color;
    for (int i = 0; i < RGB; i++)
        mixed.rgb[i] += share * (after->color.rgb[i] - mixed.rgb[i]);
    mixed.alpha += share * (after->color.alpha - mixed.alpha);
    return mixed;
}

static double offset_at(const brush *self, point at)
{
    switch (self->kind) {
    case BRUSH_LINEAR: return linear_offset(self->geometry, at);
    case BRUSH_RADIAL: return radial_offset(self->geometry, at);
    case BRUSH_SWEEP: return sweep_offset(self->geometry, at);
    default: return 0;
    }
}

paint_color brush_color(const brush *self, point at)
{
    double offset = extended(self, offset_at(self, at));
    if (isnan(offset))
        return (paint_color){0};
    paint_color color = color_at_offset(self, offset);
    for (int i = 0; i < RGB; i++)
        color.rgb[i] *= color.alpha;
    return color;
}

static int by_offset(const void *first, const void *second)
{
    const brush_stop *a = first, *b = second;
    return a->offset != b->offset ? (a->offset > b->offset ? 1 : -1) : a->order - b->order;
}

void brush_sort_stops(brush *self)
{
    sort_items(self->stops, (size_t)self->count, sizeof *self->stops, by_offset);
}
