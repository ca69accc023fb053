#include "path/affine.h"

point affine_apply(const affine *map, point p)
{
    return point_plus(point_plus(point_times(map->x_axis, p.x), point_times(map->y_axis, p.y)),
                      map->offset);
}

affine affine_after(const affine *second, const affine *first)
{
    affine turning = {second->x_axis, second->y_axis};
    return (affine){affine_apply(&turning, first->x_axis), affine_apply(&turning, first->y_axis),
                    affine_apply(second, first->offset)};
}

affine affine_move(point offset)
{
    return (affine){{1, 0}, {0, 1}, offset};
}

affine affine_scale(point factors)
{
    return (affine){{factors.x, 0}, {0, factors.y}};
}

affine affine_turn(double angle)
{
    return (affine){point_at_angle(angle), point_left(point_at_angle(angle))};
}

affine affine_about(point centre, affine map)
{
    map.offset = point_plus(affine_apply(&map, point_times(centre, -1)), centre);
    return map;
}

bool affine_invert(const affine *map, affine *inverse)
{
    double area = point_cross(map->x_axis, map->y_axis);
    affine linear = {{map->y_axis.y / area, -map->x_axis.y / area},
                     {-map->y_axis.x / area, map->x_axis.x / area}};
    linear.offset = point_times(affine_apply(&linear, map->offset), -1);
    *inverse = linear;
    return isnormal(area) && isfinite(linear.offset.x + linear.offset.y);
}

// The map is the sum of one that turns and one that mirrors.
affine_steps affine_split(const affine *map)
{
    point quarter = point_left(map->y_axis);
    point turning = point_times(point_minus(map->x_axis, quarter), 0.5);
    point mirroring = point_times(point_plus(map->x_axis, quarter), 0.5);
    double a = point_length(turning), b = point_length(mirroring);
    double turn = atan2(turning.y, turning.x), mirror = atan2(mirroring.y, mirroring.x);
    if (b < a * 1e-9)
        return (affine_steps){0, turn, {a, a}};
    if (a < b * 1e-9)
        return (affine_steps){0, mirror, {b, -b}};
    return (affine_steps){(turn - mirror) / 2, (turn + mirror) / 2, {a + b, a - b}};
}

void outline_add(outline *out, const curve *curves, int count, const affine *map)
{
    for (int i = 0; i < count; i++) {
        point at[4];
        for (int k = 0; k < 4; k++)
            at[k] = affine_apply(map, curves[i].at[k]);
        if (curves[i].opens)
            outline_move(out, at[0]);
        if (curves[i].degree == 1)
            outline_line(out, at[1]);
        else if (curves[i].degree == 2)
            outline_quadratic(out, at[1], at[2]);
        else
            outline_cubic(out, at[1], at[2], at[3]);
    }
    outline_close(out);
}
