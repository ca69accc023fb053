// Loading a baked font from its JSON and its image, in files or in memory.
#include "fonts/baked/json/read.h"
#include "media/source.h"
#include "os/path.h"
#include "sumi/media.h"
#include "surface/surface.h"

// A font on its way from JSON and an image into a surface.
typedef struct {
    arena memory;
    sumi_baked_font data; // its atlas is only the size that the JSON gives
    sumi_pixels atlas;
    sumi_error error;
} loader;

static bool parse_layout(loader *work, const char *name, const char *text, size_t size)
{
    if (!baked_font_parse(text, size, &work->memory, &work->data, &work->error)) {
        fail_wrap(&work->error, &work->error, "cannot read '%s' as msdf-atlas-gen's JSON", name);
        return fail_reading(&work->error, name);
    }
    work->data.name = name;
    return true;
}

static bool check_atlas_size(loader *work, const char *name)
{
    const sumi_pixels *found = &work->atlas, *expected = &work->data.atlas;
    return (found->width == expected->width && found->height == expected->height) ||
           fail_as(&work->error, SUMI_ERROR_FORMAT,
                   "'%s' is %d by %d, but its JSON describes an atlas of %d by %d", name,
                   found->width, found->height, expected->width, expected->height);
}

// Adds the font to the surface, or else the error, and frees the loader.
static sumi_font finish_loading(sumi_surface *s, loader *work, bool ok)
{
    if (!ok)
        surface_fail_wrap(s, &work->error, "font.baked");
    work->data.atlas = work->atlas;
    sumi_font loaded = sumi_font_baked(s, &work->data);
    if (!loaded.id && work->data.name)
        fail_reading(&s->graph.error, work->data.name);
    sumi_pixels_free(&work->atlas);
    arena_free(&work->memory);
    return loaded;
}

sumi_font sumi_font_baked_load(sumi_surface *s, const char *path, const char *image_path)
{
    if (!path)
        surface_fail(s, "font.baked: path is required");
    if (!path || surface_failed(s))
        return (sumi_font){0};
    buffer beside = {0}, json = {0};
    buffer_add(&beside, path, (size_t)(path_extension(path) - path));
    buffer_put(&beside, ".png");
    image_path = image_path ? image_path : beside.bytes;
    loader work = {0};
    bool ok = (!beside.failed || fail_memory(&work.error)) &&
              files_read(&s->files, path, &json, &work.error) &&
              parse_layout(&work, path, buffer_text(&json), json.size) &&
              read_image(&s->files, image_path, &work.atlas, &work.error) &&
              check_atlas_size(&work, image_path);
    buffer_free(&json);
    buffer_free(&beside);
    return finish_loading(s, &work, ok);
}

sumi_font sumi_font_baked_decode(sumi_surface *s, const sumi_font_baked_desc *desc)
{
    if (!desc || !desc->json || !desc->image)
        surface_fail(s, "font.baked: json and image are required");
    if (!desc || !desc->json || surface_failed(s))
        return (sumi_font){0};
    const char *name = desc->name ? desc->name : "the baked font";
    loader work = {0};
    bool ok = parse_layout(&work, name, desc->json, desc->json_size) &&
              (sumi_pixels_decode(desc->image, desc->image_size, &work.atlas, &work.error) ||
               fail_wrap(&work.error, &work.error, "cannot read the image of '%s'", name)) &&
              check_atlas_size(&work, name);
    return finish_loading(s, &work, ok);
}
