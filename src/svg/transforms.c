#include "svg/transforms.h"

#include "path/data.h"
#include "sumi/transforms.h"
#include "sumi/values.h"
#include "svg/draw.h"
#include "svg/lengths.h"
#include "svg/words.h"

#include <string.h>

#define RADIANS_A_DEGREE (M_PI / 180)

void scope_map(scope *at, affine inner)
{
    at->map = affine_after(&at->map, &inner);
}

static bool is_call(const char *text, const char *name)
{
    return starts_like(text, name) && strchr(SVG_SPACES "(", text[strlen(name)]);
}

// `v` is zero past its count.
static bool transform_named(const char *name, const double *v, int count, affine *map)
{
    point slopes = {tan(v[0] * RADIANS_A_DEGREE), tan(v[1] * RADIANS_A_DEGREE)};
    if (is_call(name, "matrix") && count == 6)
        *map = (affine){{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}};
    else if ((is_call(name, "translate") && count <= 2) || is_call(name, "translateX"))
        *map = affine_move((point){v[0], v[1]});
    else if (is_call(name, "translateY"))
        *map = affine_move((point){0, v[0]});
    else if (is_call(name, "scale") && count <= 2)
        *map = affine_scale((point){v[0], v[count - 1]});
    else if (is_call(name, "scaleX") || is_call(name, "scaleY"))
        *map = affine_scale(is_call(name, "scaleX") ? (point){v[0], 1} : (point){1, v[0]});
    else if (is_call(name, "rotate") && (count == 1 || count == 3))
        *map = affine_about((point){v[1], v[2]}, affine_turn(v[0] * RADIANS_A_DEGREE));
    else if ((is_call(name, "skewX") && count == 1) || (is_call(name, "skew") && count <= 2))
        *map = (affine){{1, slopes.y}, {slopes.x, 1}};
    else if (is_call(name, "skewY") && count == 1)
        *map = (affine){{1, slopes.x}, {0, 1}};
    else
        return false;
    return true;
}

static bool read_operand(const scope *at, const char *name, int index, point whole,
                         const char **text, double *value)
{
    if (starts_like(name, "skew") || (starts_like(name, "rotate") && index == 0))
        return read_angle(text, value);
    if (starts_like(name, "scale"))
        return read_share(text, 1, value);
    return read_length(at, text, index || is_call(name, "translateY") ? whole.y : whole.x, value);
}

static bool read_transform(const scope *at, const char **text, point whole, affine *map)
{
    const char *name = *text, *rest = strchr(name, '(');
    if (!rest)
        return false;
    rest++;
    double values[6] = {0};
    int count = 0;
    while (count < 6 && read_operand(at, name, count, whole, &rest, &values[count]))
        count++;
    if (*rest++ != ')' || count == 0)
        return false;
    *text = rest + strspn(rest, SVG_SPACES ",");
    return transform_named(name, values, count, map);
}

static point origin_in(const scope *at, box frame)
{
    static const char *const WORDS[] = {"left", "right", "top", "bottom", "center"};
    const char *text = at->properties[SVG_TRANSFORM_ORIGIN];
    if (!property_is_set(at, SVG_TRANSFORM_ORIGIN))
        return frame.low;
    point size = box_sides(frame);
    double whole[] = {size.x, size.y}, pivot[] = {size.x / 2, size.y / 2};
    for (int i = 0; i < 2 && *text; i++) {
        int word = 0;
        while (word < COUNT_OF(WORDS) && !starts_like(text, WORDS[word]))
            word++;
        if (word < 4)
            pivot[word / 2] = word % 2 * whole[word / 2];
        if (word < COUNT_OF(WORDS))
            text += strlen(WORDS[word]);
        else if (!read_length(at, &text, whole[i], &pivot[i]))
            scope_fault(at, FAULT_MALFORMED, "the transform-origin \"%.80s\" is not understood",
                        at->properties[SVG_TRANSFORM_ORIGIN]);
        text += strspn(text, SVG_SPACES);
    }
    return point_plus(frame.low, (point){pivot[0], pivot[1]});
}

static box transform_box(const scope *at)
{
    if (property_is(at, SVG_TRANSFORM_BOX, "view-box") || !is_graphic(at->node))
        return (box){{0, 0}, at->viewport};
    if (property_is(at, SVG_TRANSFORM_BOX, "stroke-box") ||
        property_is(at, SVG_TRANSFORM_BOX, "border-box"))
        scope_fault(at, FAULT_NOTED, "its transform-box is taken as fill-box");
    box own = object_box(at);
    return own.low.x <= own.high.x ? own : (box){0};
}

void scope_transform(scope *at, const char *list)
{
    if (!list || strcmp(list, "none") == 0 || !scope_spend(at, (long)strlen(list) / 16))
        return;
    box frame = transform_box(at);
    affine whole = IDENTITY, next;
    for (const char *rest = list + strspn(list, SVG_SPACES); *rest;) {
        if (!read_transform(at, &rest, box_sides(frame), &next)) {
            scope_fault(at, FAULT_MALFORMED, "the transform \"%.80s\" is not understood", list);
            return;
        }
        whole = affine_after(&whole, &next);
    }
    scope_map(at, affine_about(origin_in(at, frame), whole));
}

bool read_view_box(const scope *at, const char *text, box *view)
{
    const char *rest = text;
    point corner, size;
    if (!text)
        return false;
    if (!read_list_number(&rest, &corner.x) || !read_list_number(&rest, &corner.y) ||
        !read_list_number(&rest, &size.x) || !read_list_number(&rest, &size.y) || size.x <= 0 ||
        size.y <= 0)
        return scope_fault(at, FAULT_MALFORMED,
                           "viewBox must be a corner and a size above zero, not \"%.80s\"", text);
    *view = (box){corner, point_plus(corner, size)};
    return true;
}

static double alignment(const char *how, const char *start, const char *end)
{
    return strstr(how, start) ? 0 : strstr(how, end) ? 1 : 0.5;
}

affine fit_view(box view, point port, const char *how)
{
    how = how ? how : "";
    point size = box_sides(view), scale = {port.x / size.x, port.y / size.y};
    if (!strstr(how, "none"))
        scale.x = scale.y = (strstr(how, "slice") ? fmax : fmin)(scale.x, scale.y);
    affine fitted = affine_scale(scale);
    point spare = point_minus(port, affine_apply(&fitted, size));
    point corner = {spare.x * alignment(how, "xMin", "xMax"),
                    spare.y * alignment(how, "YMin", "YMax")};
    fitted.offset = point_minus(corner, affine_apply(&fitted, view.low));
    return fitted;
}

affine onto_box(box whole)
{
    return (affine){{box_sides(whole).x, 0}, {0, box_sides(whole).y}, whole.low};
}

sumi_layer mapped_layer(const scope *at, sumi_layer drawn, const affine *map)
{
    sumi_surface *s = at->walk->surface;
    affine_steps steps = affine_split(map);
    if (!drawn.id || !affine_invert(map, &(affine){0}))
        return (sumi_layer){0};
    if (steps.first_turn != 0)
        drawn = sumi_transform_layer(s, drawn, sumi_rotate(s, sumi_number(s, steps.first_turn)));
    drawn =
        sumi_transform_layer(s, drawn, sumi_scale(s, sumi_vec2(s, steps.scale.x, steps.scale.y)));
    if (steps.last_turn != 0)
        drawn = sumi_transform_layer(s, drawn, sumi_rotate(s, sumi_number(s, steps.last_turn)));
    return sumi_transform_layer(s, drawn, sumi_move(s, sumi_vec2(s, map->offset.x, map->offset.y)));
}
