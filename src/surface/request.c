#include "surface/request.h"

#include "base/limits.h"
#include "base/pixels.h"

#include <math.h>
#include <string.h>

static bool is_scale(double factor)
{
    return factor >= SUMI_MIN_SCALE && factor <= SUMI_MAX_SCALE;
}

bool check_times(double time, double now, sumi_error *error)
{
    return (isfinite(time) && isfinite(now)) || fail(error, "the time must be a finite number");
}

bool check_view(const double scale[3], const sumi_camera *camera, sumi_error *error)
{
    for (int i = 0; i < 3; i++)
        if (scale[i] != 0 && !is_scale(scale[i]))
            return fail(error, "the scale must lie between 0.000001 and 1000000");
    if (camera && (!isfinite(camera->yaw) || !isfinite(camera->pitch)))
        return fail(error, "the camera's angles must be finite numbers");
    return !camera || (camera->distance >= 0 && camera->distance <= 1e12) ||
           fail(error, "the camera's distance must lie between 0 and 1e12");
}

sumi_render_desc complete_request(const sumi_surface *s, const sumi_render_desc *desc)
{
    sumi_render_desc whole = desc ? *desc : (sumi_render_desc){0};
    sumi_surface_desc settings = sumi_surface_settings(s);
    whole.camera = whole.camera ? whole.camera : settings.camera;
    if (whole.scale[0] == 0 && whole.scale[1] == 0 && whole.scale[2] == 0)
        memcpy(whole.scale, settings.scale, sizeof whole.scale);
    return whole;
}

static bool check_map(const sumi_render_desc *desc, sumi_error *error)
{
    if (desc->channel < SUMI_MAP_PICTURE || desc->channel > SUMI_MAP_HEIGHT)
        return fail(error, "there is no channel numbered %d", (int)desc->channel);
    if (desc->channel == SUMI_MAP_HEIGHT && desc->mesh && !desc->bake)
        return fail(error, "heights on a mesh can only be baked");
    if (!(desc->brightest >= 0 && isfinite(desc->brightest)))
        return fail(error, "brightest must be a number above zero");
    return !desc->udim || (desc->udim >= SUMI_FIRST_UDIM && desc->udim <= LAST_UDIM) ||
           fail(error, "a UDIM tile's number is from %d to %d, not %d", SUMI_FIRST_UDIM, LAST_UDIM,
                desc->udim);
}

static view_kind view_of_request(const sumi_surface *s, const sumi_render_desc *desc,
                                 const sumi_pixels *target)
{
    if (desc->mesh)
        return VIEW_MESH;
    double stretch = s->settings.aspect * target->height / target->width;
    return stretch > 0 && fabs(stretch - 1) >= 1e-3 ? VIEW_FLAT : VIEW_FLAT_SQUARE;
}

bool check_request(const sumi_surface *s, const sumi_render_desc *desc, const sumi_pixels *target,
                   sumi_error *error)
{
    if (!check_surface(s, error) || !check_pixels(target, error))
        return false;
    if (desc->threads < 0 || desc->threads > LIMIT_THREADS)
        return fail(error, "threads must be from 1 to %d, not %d", LIMIT_THREADS, desc->threads);
    if (!check_times(desc->time, desc->now, error) ||
        !check_view(desc->scale, desc->mesh ? desc->camera : NULL, error))
        return false;
    if (desc->bake && !desc->mesh)
        return fail(error, "baking needs a mesh");
    return check_map(desc, error);
}

compile_options options_of_request(const sumi_surface *s, const sumi_render_desc *desc,
                                   const sumi_pixels *target)
{
    return (compile_options){view_of_request(s, desc, target), .unlit = desc->bake,
                             .shown = 1U << desc->channel, .brightest = desc->brightest};
}

bool is_same_request(const compile_options *a, const compile_options *b)
{
    return a->view == b->view && a->unlit == b->unlit && a->largest_pixel == b->largest_pixel &&
           a->shown == b->shown && a->brightest == b->brightest;
}
