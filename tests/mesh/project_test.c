// Projected layers, against where rays say that they should fall.
#include "rays.h"
#include "scenes.h"
#include "script.h"

#include <stdlib.h>

// Its red and green say where in the projector's square a point lies.
#define SQUARE "layer(function(p) return vec3(p * 0.5 + 0.5, 1) end)"

TEST(a_slanted_projection_lands_where_geometry_says)
{
    sumi_surface *s = surface_of("return surface { fill 'black', " SQUARE ":project {"
                                 " from = {0.1, 0.8, -0.9}, direction = {0, -2, 2},"
                                 " up = {1, 0, 0}, size = 0.5, depth = 1 } }");
    const vector from = {0.1, 0.8, -0.9}, forward = {0, -sqrt(0.5), sqrt(0.5)};
    const vector up = {1, 0, 0}, right = {0, sqrt(0.5), sqrt(0.5)};
    sumi_mesh *sphere = builtin_mesh("sphere");
    sumi_camera camera = {170, 30, 1.7}; // the UV seam runs through the view
    sumi_pixels picture =
        draw_picture(s, 160, 160, &(sumi_render_desc){.mesh = sphere, .camera = &camera});
    int inside = 0, outside = 0;
    for (int i = 0; i < 160 * 160; i += 7) {
        int x = i % 160, y = i / 160;
        ray r = camera_ray(sphere, camera, &picture, x + 0.5, y + 0.5);
        hit found = trace(sphere, r);
        if (found.triangle < 0 || vector_dot(found.normal, r.along) > -0.4)
            continue;
        vector offset = vector_sub(found.position, from);
        double across = vector_dot(offset, right) / 0.25, high = vector_dot(offset, up) / 0.25;
        double past = fmax(fmax(fabs(across), fabs(high)), vector_dot(offset, forward)) - 1;
        const uint8_t *pixel = pixel_at(&picture, x, y);
        if (past > 0.03) {
            assert_int_equal(pixel[2], 0);
            outside++;
        } else if (past < -0.03) {
            assert_near(pixel[0], (across + 1) * 127.5, 1.5);
            assert_near(pixel[1], (high + 1) * 127.5, 1.5);
            assert_int_equal(pixel[2], 255);
            inside++;
        }
    }
    assert_true(inside > 500 && outside > 200);
    free(picture.rgba);
    sumi_mesh_destroy(sphere);
    sumi_surface_destroy(s);
}

// The middle of the cube as it looks from there, with a picture thrown at it.
static void look_at_cube(const char *projector, sumi_camera camera, uint8_t seen[4])
{
    sumi_surface *s = surface_of("return surface { " SQUARE ":project { %s } }", projector);
    sumi_mesh *cube = builtin_mesh("cube");
    sumi_pixels picture =
        draw_picture(s, 32, 32, &(sumi_render_desc){.mesh = cube, .camera = &camera});
    for (int c = 0; c < 4; c++)
        seen[c] = pixel_at(&picture, 20, 11)[c]; // a little up and to the right
    free(picture.rgba);
    sumi_mesh_destroy(cube);
    sumi_surface_destroy(s);
}

TEST(only_faces_that_look_at_it_within_its_depth_take_it)
{
    static const struct {
        const char *projector;
        double yaw;
        int alpha;
    } CASES[] = {
        {"from = {0, 0, 2}, direction = {0, 0, -1}, size = 2, depth = 9", 0, 255},
        {"from = {0, 0, 2}, direction = {0, 0, -1}, size = 2, depth = 9", 90, 0},
        {"from = {0, 0, 2}, direction = {0, 0, -1}, size = 2, depth = 9", 180, 0},
        {"from = {0, 0, 2}, direction = {0, 0, -1}, size = 2, depth = 1.4", 0, 0},
        {"from = {0, 0, 2}, direction = {0, 0, -1}, size = 2, depth = 1.5", 0, 255},
        {"from = {0, 0, 0.5}, direction = {0, 0, -1}, size = 2, depth = 1", 0, 255},
        {"from = {0, 0, 0.4}, direction = {0, 0, -1}, size = 2, depth = 1", 0, 0},
        {"from = {0, 0, 2}, direction = {0, 0, -1}, size = 0, depth = 9", 0, 0},
        {"from = {0, 0, 0.5}, direction = {0, 0, -1}, size = 2, depth = 0", 0, 0},
        // The face is turned 80.8 degrees away, whose cosine is the middle of the fade.
        {"from = {5, 0, 1}, direction = {-0.98712, 0, -0.16}, size = 9, depth = 9", 0, 128},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        uint8_t seen[4];
        look_at_cube(CASES[i].projector, (sumi_camera){CASES[i].yaw, 0, 3}, seen);
        assert_near(seen[3], CASES[i].alpha, 1);
    }
}

TEST(straight_down_or_up_it_stands_as_the_camera_does)
{
    uint8_t above[4], below[4];
    look_at_cube("from = {0, 1, 0}, direction = {0, -1, 0}, size = 1, depth = 1",
                 (sumi_camera){0, 90, 3}, above);
    look_at_cube("from = {0, -1, 0}, direction = {0, 1, 0}, size = 1, depth = 1",
                 (sumi_camera){0, -90, 3}, below);
    double expected = (0.5 + 4.5 / 16 * 2.5 * tan(FULL_TURN / 18)) * 255;
    for (int c = 0; c < 2; c++) {
        assert_near(above[c], expected, 1);
        assert_near(below[c], expected, 1);
    }
}

// A flat picture is the quad of side 1, so a projection of that size changes nothing.
TEST(shapes_stamps_and_text_keep_their_edges)
{
    const char *art = "local art = group { star { radius = 0.4 }:fill 'gold':move(-0.5, 0.4),"
                      " stamp { '" TEST_MODELS "/OBJ/SpiderTex.jpg', at = {0.5, 0.4}, size = 0.6 },"
                      " text { 'Aa', size = 0.6 }:fill 'teal':move(0, -0.5) } ";
    sumi_surface *plain = surface_of("%s return surface { art }", art);
    sumi_surface *thrown = surface_of("%s return surface { art:project { from = {0, 0, 1},"
                                      " direction = {0, 0, -1}, size = 1, depth = 2 } }",
                                      art);
    sumi_pixels expected = draw_picture(plain, 200, 200, NULL);
    sumi_pixels picture = draw_picture(thrown, 200, 200, NULL);
    sumi_error why_not;
    if (!same_picture(&picture, &expected, &why_not))
        fail_msg("%s", why_not.message);
    free(expected.rgba);
    free(picture.rgba);
    sumi_surface_destroy(plain);
    sumi_surface_destroy(thrown);
}

TEST(a_projector_needs_a_direction)
{
    sumi_surface *s = sumi_surface_create();
    sumi_value zero = sumi_vec3(s, 0, 0, 0), one = sumi_number(s, 1);
    sumi_project(s, sumi_solid(s, sumi_color(s, "red")),
                 &(sumi_project_desc){.from = zero, .direction = zero, .size = one, .depth = one});
    assert_contains(sumi_surface_error(s), "direction must not be zero");
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slanted_projection_lands_where_geometry_says),
        cmocka_unit_test(only_faces_that_look_at_it_within_its_depth_take_it),
        cmocka_unit_test(straight_down_or_up_it_stands_as_the_camera_does),
        cmocka_unit_test(shapes_stamps_and_text_keep_their_edges),
        cmocka_unit_test(a_projector_needs_a_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
