#include "shot.h"

#include "bake.h"
#include "base/limits.h"
#include "load.h"
#include "os/clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_HEIGHT = 512, DEFAULT_DPI = 300, MOST_FRAMES = 10000000 };

static picture_size default_size(double aspect, const destination *to)
{
    double step = to->video && to->video->even_sides ? 2 : 1;
    double width = step * round(DEFAULT_HEIGHT * (aspect > 0 ? aspect : 1) / step);
    return (picture_size){(int)fmin(fmax(width, step), LIMIT_PICTURE_SIDE), DEFAULT_HEIGHT};
}

static int plan_picture(shot *view, const shot_options *asked, const destination *to)
{
    asked_size size = asked->size;
    double dpi = asked->dpi ? asked->dpi : size.in_inches ? DEFAULT_DPI : 0;
    double scale = size.in_inches ? dpi : 1;
    double width = round(size.width * scale), height = round(size.height * scale);
    if (size.width && (fmin(width, height) < 1 || fmax(width, height) > LIMIT_PICTURE_SIDE))
        return report_usage(
            "--size at %g dpi is %.9g x %.9g pixels, and a side must have from 1 to %d", dpi, width,
            height, LIMIT_PICTURE_SIDE);
    view->size = (picture_size){(int)width, (int)height};
    view->picture = (sumi_picture_desc){to->picture, dpi, asked->quality};
    if (asked->dpi && !size.in_inches && !to->picture)
        report_note("--dpi does nothing here: only PNG and JPEG record it");
    if (asked->quality && to->picture != SUMI_PICTURE_JPEG)
        report_note("--quality does nothing here: it is for JPEG");
    return STATUS_DONE;
}

static sumi_rgba choose_background(sumi_rgba asked, const destination *to)
{
    bool keeps_alpha = to->video ? to->video->alpha : to->picture != SUMI_PICTURE_JPEG;
    if (isnan(asked.a))
        return (sumi_rgba){.a = !keeps_alpha};
    if (keeps_alpha || (to->video && to->video->palette))
        return asked;
    return (sumi_rgba){asked.r * asked.a, asked.g * asked.a, asked.b * asked.a, 1};
}

static void plan_rate(shot *view, const shot_options *asked, const destination *to)
{
    if (to->kind == TO_PICTURE && asked->duration > 0)
        report_note(
            "'%s' holds only the first frame; for all of them, name it like frame-%%04d.png",
            to->pattern);
    if (to->kind == TO_MODEL && asked->duration > 0)
        report_note("'%s' holds the surface at one moment, which --time chooses", to->pattern);
    view->fps = asked->fps;
    if (to->video && view->fps > to->video->max_fps) {
        view->fps = to->video->max_fps;
        report_note("drawing %g frames a second, the most that a %s file can play", view->fps,
                    to->video->extension);
    }
}

static bool plan_frames(shot *view, sumi_error *error)
{
    const shot_options *asked = view->asked;
    const destination *to = view->to;
    double loop = sumi_surface_settings(view->surface).loop;
    double duration = isnan(asked->duration) ? loop : asked->duration;
    if (isnan(asked->duration) && loop <= 0 && (to->kind == TO_VIDEO || to->kind == TO_SEQUENCE))
        return fail(error, "the surface has no loop, so '%s' needs --duration", to->pattern);
    // The margin keeps 0.1 * 30, which comes out a little over 3, at three frames.
    double count =
        to->kind == TO_PICTURE || to->kind == TO_MODEL ? 1 : ceil(duration * view->fps - 1e-6);
    if (count > MOST_FRAMES)
        return fail(error, "%g seconds at %g frames a second pass the limit of %d frames", duration,
                    view->fps, MOST_FRAMES);
    view->frame_count = (int)fmax(count, 1);
    view->turns_a_second = duration > 0 ? asked->spin / duration : 0;
    return true;
}

// A mesh that is loaded already is kept.
static bool load_mesh(shot *view, sumi_error *error)
{
    const char *asked = view->asked->mesh;
    const char *name = asked ? asked : sumi_surface_settings(view->surface).mesh;
    if (name && view->mesh && strcmp(name, sumi_mesh_name(view->mesh)) == 0)
        return true;
    sumi_mesh_destroy(view->mesh);
    view->mesh = NULL;
    if (!name || strcmp(name, "none") == 0)
        return true;
    if (asked)
        allow_folder_of(view->surface, asked);
    view->mesh = sumi_mesh_load(name, view->surface, error);
    return view->mesh;
}

static bool prepare_surface(shot *view, sumi_error *error)
{
    const shot_options *asked = view->asked;
    sumi_surface_desc settings = sumi_surface_settings(view->surface);
    settings.outlines |= asked->outlines;
    sumi_surface_configure(view->surface, &settings);
    if (!asked->size.width)
        view->size = default_size(settings.aspect, view->to);
    if (!load_mesh(view, error))
        return false;
    if (!view->mesh && view->to->kind == TO_MODEL)
        return fail(error, "a .glb needs a mesh: give the surface one, or use --mesh");
    view->first_frame.mesh = view->mesh;
    view->first_frame.bake = asked->bake && view->mesh;
    if (!plan_tiles(view, error))
        return false;
    bool on_gpu = asked->gpu && view->to->kind != TO_MODEL;
    view->gpu = on_gpu ? sumi_gpu_create(view->surface, error) : NULL;
    return view->gpu || !on_gpu;
}

static const char *option_that_needs_a_mesh(const shot_options *asked)
{
    return asked->bake                 ? "bake"
           : asked->spin != 0          ? "spin"
           : !isnan(asked->camera.yaw) ? "camera"
                                       : NULL;
}

int shot_prepare(shot *view, sumi_surface *s, const shot_options *asked, const destination *to)
{
    *view = (shot){.asked = asked, .to = to, .surface = s};
    view->first_frame = (sumi_render_desc){
        .time = asked->time,
        .now = isnan(asked->now) ? clock_time_of_day() : asked->now,
        .background = choose_background(asked->background, to),
        .camera = isnan(asked->camera.yaw) ? NULL : &asked->camera,
        .scale = {asked->scale[0], asked->scale[1], asked->scale[2]},
        .threads = asked->threads,
        .channel = asked->channel,
    };
    int status = check_bake(asked, to);
    if (status == STATUS_DONE)
        status = plan_picture(view, asked, to);
    if (status != STATUS_DONE)
        return status;
    plan_rate(view, asked, to);
    sumi_error error;
    if (!plan_frames(view, &error))
        return report_usage("%s", error.message);
    if (!prepare_surface(view, &error))
        return report(&error);
    if (!view->mesh && option_that_needs_a_mesh(asked))
        report_note("--%s does nothing to a flat picture; see --mesh",
                    option_that_needs_a_mesh(asked));
    note_wrapped_tiles(view);
    return STATUS_DONE;
}

bool shot_follow(shot *view, sumi_surface *s, sumi_error *error)
{
    sumi_gpu_destroy(view->gpu);
    view->gpu = NULL;
    view->surface = s;
    return plan_frames(view, error) && prepare_surface(view, error);
}

void shot_free(shot *view)
{
    sumi_gpu_destroy(view->gpu);
    sumi_mesh_destroy(view->mesh);
    free(view->tiles.items);
    *view = (shot){0};
}

bool shot_draw(const shot *view, int frame, int tile, const sumi_pixels *target, sumi_error *error)
{
    double elapsed = frame / view->fps;
    sumi_render_desc desc = view->first_frame;
    desc.time += elapsed;
    desc.now = fmod(desc.now + elapsed, SECONDS_A_DAY);
    desc.spin = view->turns_a_second * elapsed;
    desc.udim = tile;
    return view->gpu ? sumi_gpu_render(view->gpu, &desc, target, error)
                     : sumi_render(view->surface, &desc, target, error);
}
