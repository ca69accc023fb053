// Meshes, drawing on the CPU, and picture files.
#include "calls.h"

#include <string.h>

// {surface, name} gives a mesh.
json_t *call_load_mesh(json_t *request, sumi_error *error)
{
    sumi_surface *s = address_at(request, "surface");
    sumi_mesh *mesh = sumi_mesh_load(text_at(request, "name"), s, error);
    json_t *answer = address_json(mesh);
    if (!answer)
        sumi_mesh_destroy(mesh);
    return answer;
}

// {mesh}
json_t *call_destroy_mesh(json_t *request, sumi_error *error)
{
    (void)error;
    sumi_mesh_destroy(address_at(request, "mesh"));
    return json_null();
}

static sumi_pixels pixels_of(const json_t *request)
{
    return (sumi_pixels){address_at(request, "rgba"), (int)number_at(request, "width"),
                         (int)number_at(request, "height")};
}

// {surface, rgba, width, height, mesh?}, with the RenderOptions of surface.js.
json_t *call_render(json_t *request, sumi_error *error)
{
    const json_t *view = json_object_get(request, "camera");
    sumi_camera camera = {number_at(view, "yaw"), number_at(view, "pitch"),
                          number_at(view, "distance")};
    sumi_render_desc desc = {.time = number_at(request, "time"),
                             .now = number_at(request, "now"),
                             .mesh = address_at(request, "mesh"),
                             .camera = view ? &camera : NULL,
                             .spin = number_at(request, "spin"),
                             .bake = flag_at(request, "bake")};
    numbers_at(request, "scale", desc.scale, 3);
    const char *background = text_at(request, "background");
    if (background && !sumi_parse_color(background, &desc.background, error)) {
        fail_wrap(error, error, "background");
        return NULL;
    }
    sumi_pixels target = pixels_of(request);
    return sumi_render(address_at(request, "surface"), &desc, &target, error) ? json_null() : NULL;
}

// {rgba, width, height, format, dpi?, quality?} gives a file, which lasts until the next such call.
json_t *call_encode(json_t *request, sumi_error *error)
{
    static sumi_picture_encoder *encoder;
    bool is_jpeg = strcmp(text_at(request, "format"), "jpeg") == 0;
    sumi_picture_desc desc = {.format = is_jpeg ? SUMI_PICTURE_JPEG : SUMI_PICTURE_PNG,
                              .dpi = number_at(request, "dpi"),
                              .quality = (int)number_at(request, "quality")};
    sumi_picture_encoder_destroy(encoder);
    encoder = sumi_picture_encoder_create(&desc, error);
    sumi_pixels pixels = pixels_of(request);
    size_t size = 0;
    const void *file = encoder ? sumi_picture_encode(encoder, &pixels, &size, error) : NULL;
    return file ? bytes_json(file, size) : NULL;
}
