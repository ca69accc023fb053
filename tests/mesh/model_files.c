#include "model_files.h"

#include <stdio.h>
#include <string.h>

void check_vector(vector v, double x, double y, double z)
{
    assert_near(vector_length(vector_sub(v, (vector){x, y, z})), 0, 1e-5);
}

void check_refused(const char *path, sumi_surface *reader, const char *cause)
{
    sumi_error error;
    assert_null(sumi_mesh_load(path, reader, &error));
    assert_contains(error.message, cause);
    assert_null(strchr(error.message, '\n'));
}

const char *write_json(const char *path, const char *format, ...)
{
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&text, format, arguments);
    va_end(arguments);
    for (char *quote = text.bytes; (quote = strchr(quote, '\''));)
        *quote = '"';
    write_text(path, text.bytes);
    buffer_free(&text);
    return path;
}

sumi_pixels draw_from_front(sumi_surface *s, const char *path)
{
    sumi_mesh *mesh = mesh_of(path);
    sumi_render_desc desc = {.mesh = mesh, .camera = &(sumi_camera){0}};
    sumi_pixels picture = draw_picture(s, FRONT_SIDE, FRONT_SIDE, &desc);
    sumi_mesh_destroy(mesh);
    return picture;
}

void check_color(const char *path, uint32_t rgba)
{
    sumi_surface *s = sumi_surface_create();
    sumi_add_layer(s, sumi_original(s));
    sumi_pixels picture = draw_from_front(s, path);
    const uint8_t *got = pixel_at(&picture, FRONT_SIDE / 2, FRONT_SIDE / 2);
    const uint8_t wanted[4] = {rgba >> 24, rgba >> 16 & 255, rgba >> 8 & 255, rgba & 255};
    if (pixel_difference(got, wanted) > 1)
        fail_msg("%s is #%02x%02x%02x%02x, not #%08x", path, got[0], got[1], got[2], got[3], rgba);
    free(picture.rgba);
    sumi_surface_destroy(s);
}

void check_materials_refused(const char *path, const char *folder, const char *cause)
{
    sumi_surface *s = sumi_surface_create();
    sumi_surface_allow(s, folder);
    sumi_error error;
    sumi_mesh *mesh = sumi_mesh_load(path, s, &error);
    if (!mesh)
        fail_msg("%s", error.message);
    sumi_render_desc desc = {.mesh = mesh};
    sumi_pixels pixel = {(uint8_t[4]){0}, 1, 1};
    sumi_add_layer(s, sumi_solid(s, sumi_color(s, "red")));
    assert_true(sumi_render(s, &desc, &pixel, &error));
    sumi_add_layer(s, sumi_original(s));
    assert_false(sumi_render(s, &desc, &pixel, &error));
    assert_contains(error.message, cause);
    assert_contains(error.message, path);
    assert_null(strchr(error.message, '\n'));
    sumi_mesh_destroy(mesh);
    sumi_surface_destroy(s);
}
