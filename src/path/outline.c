#include "path/outline.h"

#include <stdlib.h>

static void add_curve(outline *path, curve next)
{
    bool moves = false;
    for (int i = 1; i <= next.degree; i++)
        moves = moves || next.at[i].x != path->pen.x || next.at[i].y != path->pen.y;
    if (!moves)
        return;
    next.opens = !path->drawing;
    path->failed = !array_push(&path->curves, next) || path->failed;
    path->pen = next.at[next.degree];
    path->drawing = true;
}

void outline_move(outline *path, point to)
{
    outline_close(path);
    path->start = path->pen = to;
}

void outline_line(outline *path, point to)
{
    add_curve(path, (curve){.degree = 1, .at = {path->pen, to}});
}

void outline_quadratic(outline *path, point control, point to)
{
    add_curve(path, (curve){.degree = 2, .at = {path->pen, control, to}});
}

void outline_cubic(outline *path, point first, point second, point to)
{
    add_curve(path, (curve){.degree = 3, .at = {path->pen, first, second, to}});
}

void outline_close(outline *path)
{
    outline_line(path, path->start);
    path->drawing = false;
}

void outline_free(outline *path)
{
    free(path->curves.items);
    *path = (outline){0};
}
