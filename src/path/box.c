#include "path/box.h"

box box_with(box before, point p)
{
    return (box){{fmin(before.low.x, p.x), fmin(before.low.y, p.y)},
                 {fmax(before.high.x, p.x), fmax(before.high.y, p.y)}};
}

point box_sides(box whole)
{
    return point_minus(whole.high, whole.low);
}

double box_size(box whole)
{
    return fmax(whole.high.x - whole.low.x, whole.high.y - whole.low.y);
}

bool box_has_area(box whole)
{
    return whole.high.x > whole.low.x && whole.high.y > whole.low.y;
}

void box_corners(box region, point corners[4])
{
    corners[0] = region.low;
    corners[1] = region.high;
    corners[2] = (point){region.low.x, region.high.y};
    corners[3] = (point){region.high.x, region.low.y};
}
