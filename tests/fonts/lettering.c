#include "lettering.h"

sumi_shape live_text(sumi_surface *s, sumi_font face)
{
    sumi_text_style style = {face, sumi_number(s, 1), SUMI_ALIGN_LEFT, SUMI_VALIGN_BASELINE};
    sumi_text_desc desc = {.live = sumi_param_text(s, "text", "", NULL), .style = style};
    return sumi_transform_shape(s, sumi_text(s, &desc), sumi_move(s, sumi_vec2(s, -0.5, -0.5)));
}

static sumi_surface *fill(sumi_surface *s, sumi_font face)
{
    sumi_add_layer(s, sumi_fill(s, live_text(s, face), sumi_color(s, "white")));
    return s;
}

sumi_surface *filled_text(const sumi_font_file_desc *file)
{
    sumi_surface *s = sumi_surface_create();
    return fill(s, sumi_font_file(s, file));
}

sumi_surface *filled_baked_text(const char *path)
{
    sumi_surface *s = sumi_surface_create();
    return fill(s, sumi_font_baked_load(s, path, NULL));
}

sumi_surface *stroked_text(const sumi_font_file_desc *file, double width)
{
    sumi_surface *s = sumi_surface_create();
    sumi_shape text = live_text(s, sumi_font_file(s, file));
    sumi_add_layer(s, sumi_stroke(s, text, sumi_color(s, "white"), sumi_number(s, width)));
    return s;
}

sumi_pixels draw_text(sumi_surface *s, const char *text, int pixels_an_em)
{
    sumi_error error;
    if (!sumi_set_text(s, "text", text, &error))
        fail_msg("%s", sumi_surface_error(s) ? sumi_surface_error(s) : error.message);
    return draw_picture(s, 2 * pixels_an_em, 2 * pixels_an_em, NULL);
}

bool near_edge(const uint8_t *expected, int side, int x, int y, double radius)
{
    bool inked = expected[y * side + x] > 127;
    for (int v = y - (int)radius; v <= y + radius; v++)
        for (int u = x - (int)radius; u <= x + radius; u++)
            if (u >= 0 && v >= 0 && u < side && v < side &&
                (u - x) * (u - x) + (v - y) * (v - y) <= radius * radius &&
                (expected[v * side + u] > 127) != inked)
                return true;
    return false;
}

int deepest_fault(const uint8_t *expected, const sumi_pixels *drawn)
{
    int side = drawn->width, deepest = 0;
    for (int i = 0; i < side * side; i++) {
        int off = expected[i] - drawn->rgba[4 * i + 3];
        while (off * off > 127 * 127 && deepest < 16 &&
               !near_edge(expected, side, i % side, i / side, deepest))
            deepest++;
    }
    return deepest;
}

const uint8_t *pixel_in_em(const sumi_pixels *picture, double x, double y)
{
    return pixel_at(picture, (int)((x + 0.5) * picture->width / 2),
                    (int)((1.5 - y) * picture->height / 2));
}

void check_refusal(sumi_surface *s, const char *part)
{
    assert_non_null(sumi_surface_error(s));
    assert_contains(sumi_surface_error(s), part);
    sumi_surface_destroy(s);
}
