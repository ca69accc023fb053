#include "svg/viewports.h"

#include "svg/draw.h"
#include "svg/edges.h"
#include "svg/lengths.h"
#include "svg/transforms.h"

#include <string.h>

static void enter_view(scope *at, point port)
{
    box view = {{0, 0}, port};
    if (read_view_box(at, element_attribute(at->node, "viewBox"), &view))
        scope_map(at, fit_view(view, port, element_attribute(at->node, "preserveAspectRatio")));
    at->viewport = box_sides(view);
}

// A viewport hides its overflow unless it says otherwise.
static bool overflows(const scope *at)
{
    return at->node->properties[SVG_OVERFLOW] &&
           (property_is(at, SVG_OVERFLOW, "visible") || property_is(at, SVG_OVERFLOW, "auto"));
}

void draw_in_viewport(const scope *at, point port)
{
    if (!(port.x > 0 && port.y > 0))
        return;
    scope inner = *at;
    outline clip = {0};
    if (at->pass != PASS_MEASURE && !overflows(at)) {
        find_box_edge(at, (box){{0, 0}, port}, &clip);
        inner.clip = &clip;
    }
    enter_view(&inner, port);
    draw_children(&inner);
    outline_free(&clip);
}

static point size_attribute(const scope *at, point whole, point otherwise)
{
    return (point){length_attribute(at, "width", whole.x, otherwise.x),
                   length_attribute(at, "height", whole.y, otherwise.y)};
}

void draw_viewport(const scope *at)
{
    scope moved = *at;
    if (at->node->parent)
        scope_map(&moved, affine_move(point_attribute(at, "x", "y")));
    point port = at->node->parent ? size_attribute(at, at->viewport, at->viewport) : at->viewport;
    if (element_is(at->outer->node, "use"))
        port = size_attribute(at->outer, at->viewport, port);
    draw_in_viewport(&moved, port);
}

bool intrinsic_size(const scope *root, point *size)
{
    box view;
    *size = size_attribute(root, (point){0, 0}, (point){0, 0});
    if (!(size->x > 0 && size->y > 0) &&
        read_view_box(root, element_attribute(root->node, "viewBox"), &view)) {
        point own = box_sides(view);
        *size = point_times(own, size->x > 0 ? size->x / own.x : size->y > 0 ? size->y / own.y : 1);
    }
    return (size->x > 0 && size->y > 0) ||
           scope_fault(root, FAULT_MALFORMED, "it needs a viewBox, or a width and a height");
}

// Where the viewport has other proportions than the viewBox, the height that becomes 1 is the
// viewBox's if that lies whole in the middle, and otherwise the viewport's.
static double unit_height(const scope *root, point port)
{
    const char *how = element_attribute(root->node, "preserveAspectRatio");
    box view;
    if (!read_view_box(root, element_attribute(root->node, "viewBox"), &view) ||
        (how && (!strstr(how, "xMidYMid") || strstr(how, "slice"))))
        return port.y;
    return fit_view(view, port, how).y_axis.y * box_sides(view).y;
}

bool frame_root(scope *root, outline *frame)
{
    point port;
    if (!intrinsic_size(root, &port))
        return false;
    svg_walk *walk = root->walk;
    walk->pixel = 1 / unit_height(root, port);
    walk->root_font_size = root->font_size;
    root->map = affine_scale((point){walk->pixel, -walk->pixel});
    root->viewport = port;
    if (!property_is_set(root, SVG_TRANSFORM_ORIGIN))
        root->properties[SVG_TRANSFORM_ORIGIN] = "center";
    scope_map(root, affine_move(point_times(port, -0.5)));
    scope_transform(root, root->properties[SVG_TRANSFORM]);
    find_box_edge(root, (box){{0, 0}, port}, frame);
    root->clip = frame;
    enter_view(root, port);
    walk->root_viewport = root->viewport;
    return true;
}
