#include "svg/geometry.h"

#include "base/limits.h"
#include "path/data.h"
#include "path/stroker.h"
#include "svg/lengths.h"

#include <string.h>

// Clockwise on the page from the top side, where dashes start.
void trace_rectangle(point corner, point size, point radii, pen *out)
{
    point low = point_plus(corner, radii), high = point_minus(point_plus(corner, size), radii);
    const point centres[] = {{high.x, low.y}, high, {low.x, high.y}, low};
    const point spokes[] = {{0, -radii.y}, {radii.x, 0}, {0, radii.y}, {-radii.x, 0}};
    pen_move(out, point_plus(low, spokes[0]));
    for (int i = 0; i < 4; i++) {
        point next = spokes[(i + 1) % 4], start = point_plus(centres[i], spokes[i]);
        bool closes = i == 3 && radii.x == 0;
        if (!closes && point_distance(out->at, start) > 1e-9 * point_length(size))
            pen_line(out, start);
        if (radii.x > 0)
            pen_ellipse(out, spokes[i], next, 0, M_PI / 2, point_plus(centres[i], next));
    }
    pen_close(out);
}

// A missing rx or ry takes the value of the other.
static point radii_of(const scope *at)
{
    double x = length_attribute(at, "rx", at->viewport.x, -1);
    double y = length_attribute(at, "ry", at->viewport.y, x);
    return (point){x < 0 ? y : x, y < 0 ? x : y};
}

static void trace_rect(const scope *at, pen *out)
{
    point size = point_attribute(at, "width", "height"), radii = radii_of(at);
    radii = (point){fmin(radii.x, size.x / 2), fmin(radii.y, size.y / 2)};
    if (size.x > 0 && size.y > 0)
        trace_rectangle(point_attribute(at, "x", "y"), size,
                        radii.x > 0 && radii.y > 0 ? radii : (point){0, 0}, out);
}

static void trace_ellipse(const scope *at, point radii, pen *out)
{
    if (!(radii.x > 0 && radii.y > 0))
        return;
    point centre = point_attribute(at, "cx", "cy");
    const point spokes[] = {{radii.x, 0}, {0, radii.y}, {-radii.x, 0}, {0, -radii.y}};
    pen_move(out, point_plus(centre, spokes[0]));
    for (int i = 0; i < 4; i++) {
        point next = spokes[(i + 1) % 4];
        pen_ellipse(out, spokes[i], next, 0, M_PI / 2, point_plus(centre, next));
    }
    pen_close(out);
}

static void trace_points(const scope *at, pen *out)
{
    const char *text = element_attribute(at->node, "points");
    point p;
    int count = 0;
    while (text && read_list_number(&text, &p.x) && read_list_number(&text, &p.y))
        (count++ ? pen_line : pen_move)(out, p);
    if (text && text[strspn(text, SVG_SPACES)])
        scope_fault(at, FAULT_MALFORMED, "points must be numbers, not \"%.20s\"", text);
    if (count && element_is(at->node, "polygon"))
        pen_close(out);
}

// Adds a path's curves to the file's `total`, and holds that to a limit. Returns whether the path
// can be used.
static bool check_path(const scope *at, const pen *path, int *total, int limit)
{
    int count = path->curves.count + path->subpaths.count;
    *total += at->pass == PASS_MEASURE || scope_stopped(at) ? 0 : count;
    if (*total > limit)
        scope_stop(at, SUMI_ERROR_LIMIT, "the file has more than the limit of %d curves", limit);
    if (isnan(pen_size(path)))
        return scope_fault(at, FAULT_MALFORMED, "a coordinate is too large");
    return scope_check_memory(at, !path->failed) && scope_spend(at, count);
}

void trace_shape(const scope *at, pen *out)
{
    const char *data = element_attribute(at->node, "d");
    sumi_error cause;
    if (element_is(at->node, "path")) {
        scope_check(at, !data || !strcmp(data, "none") || read_path_data(data, out, &cause),
                    &cause);
    } else if (element_is(at->node, "rect")) {
        trace_rect(at, out);
    } else if (element_is(at->node, "circle")) {
        double radius = length_attribute(at, "r", viewport_diagonal(at), 0);
        trace_ellipse(at, (point){radius, radius}, out);
    } else if (element_is(at->node, "ellipse")) {
        trace_ellipse(at, radii_of(at), out);
    } else if (element_is(at->node, "line")) {
        pen_move(out, point_attribute(at, "x1", "y1"));
        pen_line(out, point_attribute(at, "x2", "y2"));
    } else {
        trace_points(at, out);
    }
    if (!check_path(at, out, &at->walk->curves, LIMIT_PATH_CURVES))
        pen_free(out);
}

// A negative length makes the stroke solid.
static void read_dashes(const scope *at, stroking *style)
{
    const char *text = at->properties[SVG_STROKE_DASHARRAY];
    double whole = viewport_diagonal(at), least = 0;
    int count = 0;
    while (count < MOST_DASHES && read_length(at, &text, whole, &style->dashes[count]))
        least = fmin(least, style->dashes[count++]);
    if (*text)
        scope_fault(at, FAULT_MALFORMED, "stroke-dasharray must be at most %d lengths",
                    MOST_DASHES);
    if (least < 0)
        scope_fault(at, FAULT_NOTED, "the stroke is solid, since a dash is negative");
    style->dash_count = *text || least < 0 ? 0 : count;
    style->dash_offset = length_property(at, SVG_STROKE_DASHOFFSET, whole, 0);
    style->stated_length = length_attribute(at, "pathLength", 0, 0);
}

static stroke_join join_of(const scope *at)
{
    if (property_is(at, SVG_STROKE_LINEJOIN, "arcs"))
        scope_fault(at, FAULT_NOTED, "its joins are miters, not arcs");
    return property_is(at, SVG_STROKE_LINEJOIN, "round")        ? JOIN_ROUND
           : property_is(at, SVG_STROKE_LINEJOIN, "bevel")      ? JOIN_BEVEL
           : property_is(at, SVG_STROKE_LINEJOIN, "miter-clip") ? JOIN_MITER_CLIP
                                                                : JOIN_MITER;
}

static double miter_limit_of(const scope *at)
{
    const char *text = at->properties[SVG_STROKE_MITERLIMIT];
    double limit;
    return read_list_number(&text, &limit) && !*text ? fmax(limit, 1) : 4;
}

// Strokes it in the root's pixels.
static bool stroke_unscaled(const scope *at, const pen *centre_line, const stroking *style,
                            pen *out, sumi_error *error)
{
    affine to_pixels = affine_scale((point){1 / at->walk->pixel, 1 / at->walk->pixel}), back;
    to_pixels = affine_after(&to_pixels, &at->map);
    if (!affine_invert(&to_pixels, &back))
        return true;
    pen line = {0};
    pen_copy(&line, centre_line);
    pen_transform(&line, &to_pixels);
    bool ok = line.failed ? fail_memory(error)
                          : isnan(pen_size(&line)) || stroke_path(&line, style, out, error);
    pen_transform(out, &back);
    pen_free(&line);
    return ok;
}

double trace_stroke(const scope *at, const pen *centre_line, pen *out)
{
    stroking style = {
        .width = length_property(at, SVG_STROKE_WIDTH, viewport_diagonal(at), 1),
        .end = property_is(at, SVG_STROKE_LINECAP, "round")    ? END_ROUND
               : property_is(at, SVG_STROKE_LINECAP, "square") ? END_SQUARE
                                                               : END_BUTT,
        .join = join_of(at),
        .miter_limit = miter_limit_of(at),
    };
    if (property_is_set(at, SVG_STROKE_DASHARRAY))
        read_dashes(at, &style);
    bool unscaled = property_is(at, SVG_VECTOR_EFFECT, "non-scaling-stroke");
    if (!unscaled && property_is_set(at, SVG_VECTOR_EFFECT))
        scope_fault(at, FAULT_UNSUPPORTED, "sumi cannot draw the vector-effect %.40s",
                    at->properties[SVG_VECTOR_EFFECT]);
    double scale = unscaled ? at->walk->pixel : affine_split(&at->map).scale.x;
    style.slack = scope_slack(at) / scale;
    sumi_error cause;
    if (style.width > 0 && !scope_stopped(at))
        scope_check(at,
                    unscaled ? stroke_unscaled(at, centre_line, &style, out, &cause)
                             : stroke_path(centre_line, &style, out, &cause),
                    &cause);
    if (!check_path(at, out, &at->walk->stroke_curves, LIMIT_STROKE_CURVES))
        pen_free(out);
    return style.width * scale;
}
