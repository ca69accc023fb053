#include "scene.h"

#include <math.h>
#include <stdlib.h>

sumi_surface *s;
static sumi_pixels shown;

int open_scene(void **state)
{
    (void)state;
    s = sumi_surface_create();
    return !s;
}

int close_scene(void **state)
{
    (void)state;
    sumi_surface_destroy(s);
    free(shown.rgba);
    shown.rgba = NULL;
    return 0;
}

const sumi_pixels *show(sumi_layer layer)
{
    s->layers.count = 0;
    sumi_add_layer(s, layer);
    free(shown.rgba);
    shown.rgba = NULL;
    shown = draw_picture(s, SIDE, SIDE, &(sumi_render_desc){.threads = 1});
    return &shown;
}

const sumi_pixels *show_shape(sumi_shape shape)
{
    return show(sumi_fill(s, shape, COLOR("white")));
}

sumi_shape moved(sumi_shape shape, double x, double y)
{
    return sumi_transform_shape(s, shape, sumi_move(s, V(x, y)));
}

sumi_shape turned(sumi_shape shape, double angle)
{
    return sumi_transform_shape(s, shape, sumi_rotate(s, N(angle)));
}

sumi_layer over(sumi_layer below, sumi_layer above)
{
    return sumi_group(s, (sumi_layer[]){below, above}, 2);
}

const uint8_t *pixel_of(const sumi_pixels *picture, double x, double y)
{
    return pixel_at(picture, (int)floor((1 + x) * SIDE / 2), (int)floor((1 - y) * SIDE / 2));
}

double area_of(sumi_shape shape)
{
    return channel_sum(show_shape(shape), 3) * 4 / (SIDE * SIDE);
}
