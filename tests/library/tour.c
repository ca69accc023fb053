#include "tour.h"

#include <stdio.h>
#include <string.h>

const char *const SCENES[SCENE_COUNT + 1] = {"shapes", "model",     "lettering", "font",
                                             "crowd",  "data",      "rich",      "spans",
                                             "again",  "materials", NULL};

enum { SIDE = 72 }; // more than one tile

static void digest(tour *result, const void *bytes, size_t size)
{
    for (const uint8_t *byte = bytes; size--; byte++)
        result->digest = (result->digest ^ *byte) * 16777619;
}

static bool draw(sumi_surface *s, const sumi_render_desc *desc, int tag, tour *result)
{
    uint8_t rgba[4 * SIDE * SIDE];
    sumi_pixels picture = {rgba, SIDE, SIDE};
    char path[sizeof BUILD_DIR + 64];
    snprintf(path, sizeof path, BUILD_DIR "/scratch/tour-%d.png", tag);
    if (!sumi_render(s, desc, &picture, &result->error))
        return false;
    digest(result, rgba, sizeof rgba);
    return sumi_write_png(path, &picture, &result->error);
}

static bool draw_every_way(sumi_surface *s, int threads, int tag, tour *result)
{
    sumi_render_desc desc = {.time = 0.4, .now = 100, .threads = threads};
    const char *mesh_name = sumi_surface_settings(s).mesh;
    if (!mesh_name)
        return draw(s, &desc, tag, result);
    sumi_mesh *mesh = sumi_mesh_load(mesh_name, s, &result->error);
    desc.mesh = mesh;
    bool ok = mesh && draw(s, &desc, tag, result);
    desc.bake = true;
    ok = ok && draw(s, &desc, tag, result);
    sumi_mesh_destroy(mesh);
    return ok;
}

bool may_refuse(const char *target)
{
    return strcmp(target, "shadertoy") == 0 || strcmp(target, "twigl") == 0;
}

// A refusal that is allowed counts as that target's result.
static bool export_to(sumi_surface *s, const char *target, tour *result)
{
    sumi_bundle *bundle = sumi_export(s, &(sumi_export_desc){target}, &result->error);
    if (!bundle && (!may_refuse(target) || strstr(result->error.message, "memory")))
        return false;
    if (!bundle)
        digest(result, result->error.message, strlen(result->error.message));
    sumi_file_info file;
    for (int i = 0; bundle && sumi_bundle_file(bundle, i, &file); i++)
        digest(result, file.bytes, file.size);
    sumi_bundle_destroy(bundle);
    return true;
}

sumi_surface *open_scene(const char *scene, sumi_error *error)
{
    char path[sizeof SOURCE_DIR + 64];
    snprintf(path, sizeof path, SOURCE_DIR "/tests/library/scenes/%s.lua", scene);
    const char *examples = SOURCE_DIR "/examples";
    sumi_load_desc desc = {.allow = &examples, .allow_count = 1};
    return sumi_load(path, &desc, error);
}

static sumi_surface *load(const char *scene, tour *result)
{
    sumi_surface *s = open_scene(scene, &result->error);
    if (sumi_plain_at(s, 0, &(sumi_plain_info){0})) {
        sumi_surface *first = s;
        s = sumi_load_again(first, NULL, &result->error);
        sumi_surface_destroy(first);
    }
    return s;
}

static bool run_leg(sumi_surface *s, int leg, int threads, int tag, tour *result)
{
    if (leg > 0)
        return export_to(s, sumi_export_target(leg - 1), result);
    return draw_every_way(s, threads, tag, result) &&
           sumi_set(s, "label", "0.75", &result->error) && draw_every_way(s, threads, tag, result);
}

bool is_leg(int leg)
{
    return leg == 0 || sumi_export_target(leg - 1);
}

tour take_tour(const char *scene, int threads, int tag)
{
    tour result = {0};
    sumi_surface *s = load(scene, &result);
    result.ok = s;
    for (int leg = 0; result.ok && is_leg(leg); leg++)
        result.ok = run_leg(s, leg, threads, tag, &result);
    sumi_surface_destroy(s);
    return result;
}

tour take_leg(const char *scene, int leg)
{
    tour result = {0};
    sumi_surface *s = load(scene, &result);
    result.ok = s && run_leg(s, leg, 1, 0, &result);
    sumi_surface_destroy(s);
    return result;
}
