#include "path/formulas.h"

#include "graph/formula.h"

expr mapped_point(expr p, const affine *map)
{
    graph *g = p->graph;
    return add(join2(dot(p, vec2(g, map->x_axis.x, map->y_axis.x)),
                     dot(p, vec2(g, map->x_axis.y, map->y_axis.y))),
               vec2(g, map->offset.x, map->offset.y));
}

expr outside_box(expr p, expr sides)
{
    return maximum(sub(swizzle(sides, "xy"), p), sub(p, swizzle(sides, "zw")));
}
