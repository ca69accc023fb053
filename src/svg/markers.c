#include "svg/markers.h"

#include "svg/lengths.h"
#include "svg/transforms.h"
#include "svg/viewports.h"
#include "svg/words.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    point at;
    point in, out; // the ways that the path runs before and after it; zero where it ends
} vertex;

typedef ARRAY(vertex) vertices;

// Toward the nearest control point that lies elsewhere.
static point heading(const curve *piece, bool at_end)
{
    point way = {0, 0};
    for (int k = 1; k <= piece->degree && point_length(way) == 0; k++)
        way = at_end ? point_minus(piece->at[piece->degree], piece->at[piece->degree - k])
                     : point_minus(piece->at[k], piece->at[0]);
    return way;
}

static bool add_vertices(const scope *at, const pen *path, const subpath *part, vertices *out)
{
    if (part->count == 0) {
        bool closes_again = part > path->subpaths.items && part->closed && part[-1].closed &&
                            point_equal(part->start, part[-1].start);
        return closes_again || array_push(out, (vertex){part->start});
    }
    const curve *first = &path->curves.items[part->first], *last = first + part->count - 1;
    bool ok = array_push(out, (vertex){first->at[0], .out = heading(first, false)});
    for (const curve *next = first + 1; ok && next <= last; next++)
        ok = next->same_arc ||
             array_push(out, (vertex){next->at[0], heading(next - 1, true), heading(next, false)});
    // A closing line of no length has a vertex at each end.
    vertex end = {last->at[last->degree], heading(last, true)};
    if (part->closed_in_place && !element_is_one_of(at->node, "circle ellipse"))
        ok = ok && array_push(out, end);
    return ok && array_push(out, end);
}

static double bisector(const vertex *corner)
{
    point in = point_length(corner->in) > 0 ? corner->in : corner->out;
    point out = point_length(corner->out) > 0 ? corner->out : in;
    return atan2(in.y, in.x) + point_turn(in, out) / 2;
}

static double angle_of_marker(const scope *marker, const vertex *corner, svg_property which)
{
    const char *orient = element_attribute(marker->node, "orient"), *rest = orient;
    double degrees = 0;
    if (orient && starts_like(orient, "auto"))
        return bisector(corner) +
               (which == SVG_MARKER_START && starts_like(orient, "auto-start-reverse") ? M_PI : 0);
    if (orient && (!read_angle(&rest, &degrees) || *rest))
        scope_fault(marker, FAULT_MALFORMED, "orient must be an angle, not \"%.80s\"", orient);
    return degrees * M_PI / 180;
}

// A length, or a side or the middle of the view.
static double reference_along(const scope *marker, const char *name, double low, double size)
{
    const char *text = element_attribute(marker->node, name);
    if (text && is_one_of(text, "left top center right bottom"))
        return low + size * (*text == 'c' ? 0.5 : *text == 'r' || *text == 'b');
    return length_from(marker, name, text, size, 0);
}

// The point of the marker's viewport that lies on the vertex.
static point reference_point(const scope *marker, point port)
{
    box view = {{0, 0}, marker->viewport};
    affine fitted = IDENTITY;
    if (read_view_box(marker, element_attribute(marker->node, "viewBox"), &view))
        fitted = fit_view(view, port, element_attribute(marker->node, "preserveAspectRatio"));
    return affine_apply(&fitted,
                        (point){reference_along(marker, "refX", view.low.x, box_sides(view).x),
                                reference_along(marker, "refY", view.low.y, box_sides(view).y)});
}

static void draw_marker(const scope *at, svg_property which, const vertex *corner)
{
    if (!property_is_set(at, which))
        return;
    // A marker's shapes may well inherit that marker from a group round both.
    const char *reference = at->properties[which];
    const element *node = document_find(at->svg, reference);
    if (node && !at->node->properties[which] && scope_is_inside(at, node))
        return;
    node = scope_find(at, reference, "marker");
    if (!node)
        return;
    scope marker = scope_enter_definition(at, node);
    marker.context = at;
    point port = {length_attribute(&marker, "markerWidth", marker.viewport.x, 3),
                  length_attribute(&marker, "markerHeight", marker.viewport.y, 3)};
    double scale = attribute_is(node, "markerUnits", "userSpaceOnUse")
                       ? 1
                       : fmax(length_property(at, SVG_STROKE_WIDTH, viewport_diagonal(at), 1), 0);
    scope_map(&marker, affine_move(corner->at));
    scope_map(&marker, affine_turn(angle_of_marker(&marker, corner, which)));
    scope_map(&marker, affine_scale((point){scale, scale}));
    scope_map(&marker, affine_move(point_times(reference_point(&marker, port), -1)));
    draw_in_viewport(&marker, port);
}

void draw_markers(const scope *at, const pen *geometry)
{
    if (!property_is_set(at, SVG_MARKER_START) && !property_is_set(at, SVG_MARKER_MID) &&
        !property_is_set(at, SVG_MARKER_END))
        return;
    vertices all = {0};
    for (int i = 0; i < geometry->subpaths.count && !scope_stopped(at); i++)
        scope_check_memory(at, add_vertices(at, geometry, &geometry->subpaths.items[i], &all));
    for (int i = 0; i < all.count && !scope_stopped(at); i++) {
        if (i == 0)
            draw_marker(at, SVG_MARKER_START, &all.items[i]);
        if (i + 1 == all.count)
            draw_marker(at, SVG_MARKER_END, &all.items[i]);
        else if (i > 0)
            draw_marker(at, SVG_MARKER_MID, &all.items[i]);
    }
    free(all.items);
}
