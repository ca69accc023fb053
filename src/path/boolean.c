#include "path/boolean.h"

#include "path/bezier.h"
#include "path/overlap.h"

bool edge_unite(outline *contours, sumi_error *error)
{
    outline edge = {0};
    bool ok = remove_overlaps(contours, false, &edge, error);
    outline_free(contours);
    *contours = edge;
    return ok;
}

bool plainly_holds(const outline *clip, box inner)
{
    if (clip->curves.count != 4)
        return false;
    for (int i = 0; i < clip->curves.count; i++) {
        const curve *side = &clip->curves.items[i];
        if (side->degree != 1 || (side->at[0].x != side->at[1].x && side->at[0].y != side->at[1].y))
            return false;
    }
    box outer;
    return outline_hull(clip, &outer) && outer.low.x <= inner.low.x && outer.low.y <= inner.low.y &&
           outer.high.x >= inner.high.x && outer.high.y >= inner.high.y;
}

static void add_clockwise(outline *out, box frame)
{
    outline_move(out, frame.low);
    outline_line(out, (point){frame.low.x, frame.high.y});
    outline_line(out, frame.high);
    outline_line(out, (point){frame.high.x, frame.low.y});
    outline_close(out);
}

static bool lie_apart(box a, box b)
{
    return a.high.x <= b.low.x || b.high.x <= a.low.x || a.high.y <= b.low.y || b.high.y <= a.low.y;
}

static box frame_round(box a, box b)
{
    box both = box_with(box_with(a, b.low), b.high);
    point margin = {box_size(both) / 16, box_size(both) / 16};
    return (box){point_minus(both.low, margin), point_plus(both.high, margin)};
}

// Replaces contours by the edge of where they wind exactly that many times. With a frame that winds
// back as often, the nonzero rule gives all else in the frame, and the frame again inverts that.
static bool keep_winding(outline *contours, int winding, box frame, sumi_error *error)
{
    for (int i = 0; i < winding; i++)
        add_clockwise(contours, frame);
    bool ok = edge_unite(contours, error);
    add_clockwise(contours, frame);
    return ok && edge_unite(contours, error);
}

bool edge_intersect(outline *edge, const outline *clip, sumi_error *error)
{
    box own, other;
    if (!outline_hull(edge, &own) || plainly_holds(clip, own))
        return true;
    if (!outline_hull(clip, &other) || lie_apart(own, other)) {
        edge->curves.count = 0;
        return true;
    }
    outline_add(edge, clip->curves.items, clip->curves.count, &IDENTITY);
    return keep_winding(edge, 2, frame_round(own, other), error);
}

// With the hole counted twice, only what is left winds once.
bool edge_subtract(outline *edge, const outline *hole, sumi_error *error)
{
    box own, other;
    if (!outline_hull(edge, &own) || !outline_hull(hole, &other) || lie_apart(own, other))
        return true;
    for (int i = 0; i < 2; i++)
        outline_add(edge, hole->curves.items, hole->curves.count, &IDENTITY);
    return keep_winding(edge, 1, frame_round(own, other), error);
}

// Adds the parallelogram that a chord sweeps, counter-clockwise.
static void add_swept_chord(outline *band, point from, point to, point reach)
{
    if (point_cross(point_minus(to, from), reach) < 0)
        reach = point_times(reach, -1);
    outline_move(band, point_minus(from, reach));
    outline_line(band, point_minus(to, reach));
    outline_line(band, point_plus(to, reach));
    outline_line(band, point_plus(from, reach));
    outline_close(band);
}

bool edge_sweep(outline *edge, point reach, bool grow, sumi_error *error)
{
    box hull;
    if (point_length(reach) == 0 || !outline_hull(edge, &hull))
        return true;
    outline band = {0};
    for (const curve *next = edge->curves.items; next < array_end(&edge->curves); next++) {
        int count = bezier_chord_count(next, box_size(hull) / 2048);
        for (int i = 0; i < count; i++)
            add_swept_chord(&band, bezier_at(next, (double)i / count),
                            bezier_at(next, (double)(i + 1) / count), reach);
    }
    bool ok = edge_unite(&band, error);
    if (ok && grow)
        outline_add(edge, band.curves.items, band.curves.count, &IDENTITY);
    ok = ok && (grow ? edge_unite(edge, error) : edge_subtract(edge, &band, error));
    outline_free(&band);
    return ok;
}
