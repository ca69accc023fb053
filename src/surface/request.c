#include "surface/request.h"

#include "base/limits.h"

#include <math.h>

bool check_request(const sumi_surface *s, const sumi_render_desc *desc, const sumi_pixels *target,
                   sumi_error *error)
{
    if (sumi_surface_error(s))
        return fail(error, "%s", sumi_surface_error(s));
    if (!target || !target->rgba)
        return fail(error, "there are no pixels to draw into");
    if (target->width < 1 || target->height < 1 || target->width > LIMIT_PICTURE_SIDE ||
        target->height > LIMIT_PICTURE_SIDE)
        return fail(error, "a picture's sides must be from 1 to %d pixels, not %d x %d",
                    LIMIT_PICTURE_SIDE, target->width, target->height);
    if (target->stride && target->stride < 4 * (size_t)target->width)
        return fail(error, "the picture's stride is shorter than its rows");
    if (desc->threads < 0 || desc->threads > LIMIT_THREADS)
        return fail(error, "threads must be from 1 to %d, not %d", LIMIT_THREADS, desc->threads);
    if (!isfinite(desc->time) || !isfinite(desc->now))
        return fail(error, "the time must be a finite number");
    if (desc->bake && !desc->mesh)
        return fail(error, "baking needs a mesh");
    return true;
}

view_kind view_of_request(const sumi_surface *s, const sumi_render_desc *desc,
                          const sumi_pixels *target)
{
    if (desc->mesh)
        return VIEW_MESH;
    double stretch = s->settings.aspect * target->height / target->width;
    return stretch > 0 && fabs(stretch - 1) >= 1e-3 ? VIEW_FLAT : VIEW_FLAT_SQUARE;
}
