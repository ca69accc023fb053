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
