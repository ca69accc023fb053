// Lighting, against the laws that it stands for.
#include "rays.h"
#include "scenes.h"
#include "support/srgb.h"

#include <stdlib.h>

enum { SIDE = 200 };

static const sumi_camera FRONT = {0, 0, 1.6};
static const vector TO_KEY = {-0.48, 0.6, 0.64};

static double linear_of(int byte)
{
    return decode_srgb(byte / 255.0);
}

static sumi_pixels lit_mesh(const char *name, sumi_camera camera, const char *color,
                            double metallic, double smoothness)
{
    sumi_mesh *mesh = builtin_mesh(name);
    sumi_surface *s = sumi_surface_create();
    show_value(s, sumi_color(s, color));
    sumi_surface_configure(s, &(sumi_surface_desc){.lit = true,
                                                   .metallic = sumi_number(s, metallic),
                                                   .smoothness = sumi_number(s, smoothness)});
    sumi_pixels picture =
        draw_picture(s, SIDE, SIDE, &(sumi_render_desc){.mesh = mesh, .camera = &camera});
    sumi_surface_destroy(s);
    sumi_mesh_destroy(mesh);
    return picture;
}

// Black plastic shows only what it reflects.
TEST(the_highlight_lies_where_the_normal_halves_the_light_and_the_view)
{
    sumi_pixels picture = lit_mesh("sphere", FRONT, "black", 0, 0.7);
    vector sum = {0};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (pixel_at(&picture, x, y)[0] > 200)
                sum = vector_add(sum, (vector){x + 0.5, y + 0.5, 1});
    assert_true(sum.z > 10);
    sumi_mesh *sphere = builtin_mesh("sphere");
    ray r = camera_ray(sphere, FRONT, &picture, sum.x / sum.z, sum.y / sum.z);
    vector half = vector_unit(vector_sub(TO_KEY, vector_unit(r.along)));
    assert_near(vector_length(vector_sub(trace(sphere, r).normal, half)), 0, 0.01);
    sumi_mesh_destroy(sphere);
    free(picture.rgba);
}

TEST(matt_light_is_in_proportion_to_the_linear_colour)
{
    sumi_pixels picture = lit_mesh("sphere", FRONT, "#ff8000", 0, 0);
    for (int x = 40; x < 160; x += 10) {
        const uint8_t *pixel = pixel_at(&picture, x, 90);
        double gloss = linear_of(pixel[2]);
        assert_near((linear_of(pixel[1]) - gloss) / (linear_of(pixel[0]) - gloss), linear_of(0x80),
                    0.005);
    }
    assert_true(pixel_at(&picture, 60, 60)[0] > pixel_at(&picture, 140, 140)[0] + 60);
    free(picture.rgba);
}

TEST(plastic_reflects_white_and_metal_its_own_colour)
{
    sumi_pixels plastic = lit_mesh("sphere", FRONT, "red", 0, 0.5);
    sumi_pixels metal = lit_mesh("sphere", FRONT, "red", 1, 0.5);
    assert_true(pixel_at(&plastic, 110, 90)[2] > 30);
    assert_true(pixel_at(&metal, 110, 90)[0] > 100);
    assert_int_equal(pixel_at(&metal, 110, 90)[2], 0);
    free(plastic.rgba);
    free(metal.rgba);
}

TEST(the_back_of_a_face_is_lit_as_its_front_is)
{
    sumi_pixels front = lit_mesh("quad", (sumi_camera){30, 0, 2}, "tan", 0, 0.5);
    sumi_pixels back = lit_mesh("quad", (sumi_camera){210, 0, 2}, "tan", 0, 0.5);
    assert_in_range(largest_difference(&front, &back), 0, 1);
    free(front.rgba);
    free(back.rgba);
}

// Emission is the one light that the user sets: this doubles each of the 256 greys.
TEST(light_adds_by_the_true_srgb_curve)
{
    sumi_surface *s = sumi_surface_create();
    sumi_value byte =
        sumi_floor(s, sumi_mul(s, sumi_swizzle(s, sumi_uv(s), "xxx"), sumi_number(s, 256)));
    sumi_layer greys = sumi_solid(s, sumi_div(s, byte, sumi_number(s, 255)));
    sumi_add_layer(s, greys);
    sumi_surface_configure(s, &(sumi_surface_desc){.emission = greys});
    sumi_pixels picture = draw_picture(s, 256, 1, NULL);
    for (int x = 0; x < 256; x++) {
        double light = fmin(2 * linear_of(x), 1);
        double expected = encode_srgb(light);
        assert_near(pixel_at(&picture, x, 0)[0], 255 * expected, 0.55);
    }
    free(picture.rgba);
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_highlight_lies_where_the_normal_halves_the_light_and_the_view),
        cmocka_unit_test(matt_light_is_in_proportion_to_the_linear_colour),
        cmocka_unit_test(plastic_reflects_white_and_metal_its_own_colour),
        cmocka_unit_test(the_back_of_a_face_is_lit_as_its_front_is),
        cmocka_unit_test(light_adds_by_the_true_srgb_curve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
