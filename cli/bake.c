#include "bake.h"

#include "base/decimal.h"
#include "os/memory.h"
#include "os/signals.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// In the order of sumi_map_kind.
const char *const CHANNEL_NAMES[] = {"color",    "normal", "metallic", "smoothness",
                                     "emission", "height", NULL};

bool read_channel(const option *self, const char *text, sumi_error *error)
{
    int index;
    if (!read_choice(&(option){.target = &index, .choices = self->choices}, text, error))
        return false;
    *(sumi_map_kind *)self->target = (sumi_map_kind)(SUMI_MAP_COLOR + index);
    return true;
}

int check_bake(const shot_options *asked, const destination *to)
{
    if (to->tiled && !asked->bake)
        return report_usage(UDIM_MARKER " in the output's name needs --bake");
    if (to->tiled && !to->picture)
        return report_usage(UDIM_MARKER " is for the name of a .png or .jpg file");
    if (to->kind == TO_MODEL && !asked->bake)
        return report_usage("a .glb file needs --bake");
    if (to->kind == TO_MODEL && asked->channel)
        return report_usage("--channel is for pictures: a .glb gets every channel");
    if (to->kind == TO_MODEL && asked->gpu)
        report_note("--gpu does nothing here: the CPU bakes a .glb");
    if (asked->channel == SUMI_MAP_HEIGHT && to->picture != SUMI_PICTURE_PNG)
        return report_usage("--channel height has 16 bits, so it needs a .png file");
    return STATUS_DONE;
}

bool plan_tiles(shot *view, sumi_error *error)
{
    bool tiled = view->to->tiled && view->mesh;
    int count = tiled ? sumi_mesh_udims(view->mesh, NULL, 0, error) : 1;
    if (!count || !(array_reserve(&view->tiles, count) || fail_memory(error)))
        return false;
    view->tiles.count = count;
    view->tiles.items[0] = view->to->tiled ? SUMI_FIRST_UDIM : 0;
    return !tiled || sumi_mesh_udims(view->mesh, view->tiles.items, count, error);
}

void note_wrapped_tiles(const shot *view)
{
    bool wraps = view->first_frame.bake && view->to->picture && !view->to->tiled;
    int count = wraps ? sumi_mesh_udims(view->mesh, NULL, 0, NULL) : 0;
    if (count > 1)
        report_note("the UVs of '%s' lie in %d tiles, which one picture lays over each other; for "
                    "a file of each, name it like 'map." UDIM_MARKER ".png'",
                    sumi_mesh_name(view->mesh), count);
}

sumi_glb *bake_model(const shot *view, sumi_error *error)
{
    picture_size size = view->asked->size.width ? view->size : (picture_size){0};
    return sumi_bake_glb(view->surface, &view->first_frame, size.width, size.height, error);
}

bool measure_heights(const shot *view, double *range, sumi_error *error)
{
    const double LEAST = 1e-6; // a level map needs a range too
    picture_size size = view->size;
    sumi_pixels heights = {memory_allocate_large(4 * (size_t)size.width * size.height), size.width,
                           size.height};
    bool ok = heights.rgba || fail_memory(error);
    *range = LEAST;
    for (int frame = 0; ok && frame < view->frame_count && !interrupted(); frame++)
        for (int i = 0; ok && i < view->tiles.count; i++) {
            ok = shot_draw(view, frame, view->tiles.items[i], &heights, error);
            *range = fmax(*range, ok ? sumi_height_range(&heights) : 0);
        }
    free(heights.rgba);
    return ok;
}

void print_height_range(const char *path, double range)
{
    decimal metres = decimal_of((float)range);
    printf("%s: black is -%s m, and white is %s m\n", path, metres.text, metres.text);
}
