#include "svg/edges.h"

#include "path/bezier.h"
#include "path/boolean.h"
#include "path/figure.h"
#include "path/overlap.h"
#include "svg/geometry.h"
#include "svg/transforms.h"

void copy_edge(outline *out, const outline *edge)
{
    outline_add(out, edge->curves.items, edge->curves.count, &IDENTITY);
}

// Reports a failure of the work on an edge, and empties the edge after one.
static void settle(const scope *at, outline *edge, bool ok, const sumi_error *cause)
{
    if (!scope_check(at, ok, cause) || !scope_check_memory(at, !edge->failed) || scope_stopped(at))
        outline_free(edge);
}

// Cutting takes far longer for each curve than the other steps do.
static bool spend_on_cut(const scope *at, const outline *edge, const outline *other)
{
    enum { STEPS_A_CURVE = 8 };
    box hull;
    return !outline_hull(edge, &hull) || plainly_holds(other, hull) ||
           scope_spend(at, (long)STEPS_A_CURVE * (edge->curves.count + other->curves.count));
}

void clip_edge(const scope *at, outline *edge, const outline *clip)
{
    sumi_error cause;
    bool ok = !clip || !spend_on_cut(at, edge, clip) || edge_intersect(edge, clip, &cause);
    settle(at, edge, ok, &cause);
}

void cut_edge(const scope *at, outline *edge, const outline *hole)
{
    sumi_error cause;
    settle(at, edge, !spend_on_cut(at, edge, hole) || edge_subtract(edge, hole, &cause), &cause);
}

void unite_edge(const scope *at, outline *contours)
{
    sumi_error cause;
    settle(at, contours, !scope_spend(at, contours->curves.count) || edge_unite(contours, &cause),
           &cause);
}

void find_edge(const scope *at, const pen *path, bool even_odd, outline *edge)
{
    outline contours = {0};
    pen_fill(path, &at->map, &contours);
    sumi_error cause;
    settle(at, edge, remove_overlaps_within(&contours, even_odd, scope_slack(at), edge, &cause),
           &cause);
    clip_edge(at, edge, at->clip);
    outline_free(&contours);
}

void find_box_edge(const scope *at, box area, outline *edge)
{
    pen frame = {0};
    if (box_has_area(area))
        trace_rectangle(area.low, box_sides(area), (point){0, 0}, &frame);
    find_edge(at, &frame, false, edge);
    pen_free(&frame);
}

// Measured at right angles to its longest curve.
double sliver_thickness(const outline *edge)
{
    point along = {0, 0};
    for (const curve *next = edge->curves.items; next < array_end(&edge->curves); next++) {
        point chord = point_minus(next->at[next->degree], next->at[0]);
        along = point_dot(chord, chord) > point_dot(along, along) ? chord : along;
    }
    affine upright = affine_turn(-atan2(along.y, along.x));
    box extent = EMPTY_BOX;
    for (int i = 0; i < edge->curves.count; i++)
        extent = box_with_curve(extent, &edge->curves.items[i], &upright);
    bool slants = along.x != 0 && along.y != 0;
    return slants && box_sides(extent).y < box_sides(extent).x / 8 ? box_sides(extent).y : 0;
}

// Whether a neighbouring tile's copy comes near this tile, along one axis.
static bool comes_near(double low, double high, double tile, int step)
{
    return step == 0 || (step < 0 ? high : -low) > tile * 0.4;
}

// With its neighbours' copies, what touches a tile's border runs on across it without a seam.
static sumi_shape shape_in_tile(const scope *at, const outline *edge, edge_options options)
{
    outline copies = {0};
    box hull;
    outline_hull(edge, &hull);
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column++) {
            affine step = affine_move((point){column * at->tile.x, row * at->tile.y});
            if (comes_near(hull.low.x, hull.high.x, at->tile.x, column) &&
                comes_near(hull.low.y, hull.high.y, at->tile.y, row))
                outline_add(&copies, edge->curves.items, edge->curves.count, &step);
        }
    unite_edge(at, &copies);
    sumi_shape all = edge_shape(at->walk->surface, &copies, &options);
    outline_free(&copies);
    return all;
}

sumi_shape shape_of_edge(const scope *at, const outline *edge, double width)
{
    edge_options options = {.slack = scope_slack(at), .thickness = width};
    if (at->tile.x > 0)
        return shape_in_tile(at, edge, options);
    options.thickness = width > 0 ? width : sliver_thickness(edge);
    return edge_shape(at->walk->surface, edge, &options);
}
