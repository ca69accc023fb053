// Short ways to build and look at small surfaces. Each test has a fresh surface, `s`.
#ifndef SUMI_TESTS_RENDER_SCENE_H
#define SUMI_TESTS_RENDER_SCENE_H

#include "support/test.h"
#include "surface/surface.h" // before `s`, which its parameters would shadow

extern sumi_surface *s;
int open_scene(void **state);
int close_scene(void **state);
#define SCENE_TEST(name) cmocka_unit_test_setup_teardown(name, open_scene, close_scene)

// A picture is SIDE pixels square, so the plane's unit is SIDE / 2 pixels.
enum { SIDE = 200 };

#define N(x) sumi_number(s, x)
#define V(x, y) sumi_vec2(s, x, y)
#define COLOR(text) sumi_color(s, text)

// Draws the layer alone, in place of the last picture. The result lasts until the next call.
const sumi_pixels *show(sumi_layer layer);
const sumi_pixels *show_shape(sumi_shape shape); // in white

sumi_shape moved(sumi_shape shape, double x, double y);
sumi_shape turned(sumi_shape shape, double angle);
sumi_layer over(sumi_layer below, sumi_layer above);

// The pixel that holds a point of the plane.
const uint8_t *pixel_of(const sumi_pixels *picture, double x, double y);
// The ink of a shape, in square units of the plane.
double area_of(sumi_shape shape);

#define assert_color(pixel, r, g, b, a) \
    assert_in_range(pixel_difference((pixel), (const uint8_t[]){r, g, b, a}), 0, 1)

#endif
