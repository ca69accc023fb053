#include "svg/regions.h"

#include "svg/draw.h"
#include "svg/edges.h"
#include "svg/lengths.h"
#include "svg/transforms.h"

static bool enter_box(scope *at, const scope *user)
{
    box extent = object_box(user);
    if (box_has_area(extent))
        scope_map(at, onto_box(extent));
    return box_has_area(extent);
}

bool enter_units(scope *at, const char *attribute, const scope *user)
{
    return !attribute_is(at->node, attribute, "objectBoundingBox") || enter_box(at, user);
}

void find_region(const scope *at, const char *units_attribute, const scope *user, outline *region)
{
    scope inner = *at;
    point whole = at->viewport;
    if (!attribute_is(at->node, units_attribute, "userSpaceOnUse")) {
        whole = (point){1, 1};
        if (!enter_box(&inner, user))
            return;
    }
    point corner = {length_attribute(at, "x", whole.x, -0.1 * whole.x),
                    length_attribute(at, "y", whole.y, -0.1 * whole.y)};
    point size = {length_attribute(at, "width", whole.x, 1.2 * whole.x),
                  length_attribute(at, "height", whole.y, 1.2 * whole.y)};
    find_box_edge(&inner, (box){corner, point_plus(corner, size)}, region);
}
