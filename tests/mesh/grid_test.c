// Grids on meshes, where they are seen at every scale and slant.
#include "rays.h"
#include "scenes.h"

#include <stdlib.h>

static sumi_surface *grid_surface(double cell, double width, sumi_space space)
{
    sumi_surface *s = sumi_surface_create();
    show_value(s, sumi_color(s, "black"));
    sumi_add_layer(s, sumi_grid(s, &(sumi_grid_desc){.cell = sumi_number(s, cell),
                                                     .width = sumi_number(s, width),
                                                     .space = space}));
    return s;
}

// Lines a twentieth of a cell wide cover 1 - 0.95^2 of the ground.
TEST(toward_the_horizon_a_grid_tends_to_its_mean)
{
    sumi_mesh *plane = builtin_mesh("plane");
    sumi_surface *s = grid_surface(1, 0.05, SUMI_SPACE_WORLD);
    sumi_camera camera = {25, 10, 12};
    sumi_pixels picture = draw_picture(
        s, 400, 300,
        &(sumi_render_desc){.mesh = plane, .camera = &camera, .scale = {2000, 1, 2000}});
    int far = 0;
    for (int y = 0; y < picture.height; y++) {
        ray r = camera_ray(plane, camera, &picture, 200, y + 0.5);
        double distance = -r.from.y / r.along.y; // a pixel there is distance / 412 wide
        if (distance < 500 || pixel_at(&picture, 200, y)[3] < 255)
            continue;
        for (int x = 0; x < picture.width; x++, far++)
            assert_near(pixel_at(&picture, x, y)[0], 0.0975 * 255, 1.5);
    }
    assert_true(far >= picture.width);
    free(picture.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(plane);
}

// The mean ink on each of the three faces in view, which a ray tells apart.
static void check_cube_faces(int side, sumi_camera camera)
{
    const double cell = 1.0 / 6, width = 0.02, share = 1 - pow(1 - width / cell, 2);
    sumi_mesh *cube = builtin_mesh("cube");
    sumi_surface *s = grid_surface(cell, width, SUMI_SPACE_OBJECT);
    sumi_pixels picture =
        draw_picture(s, side, side, &(sumi_render_desc){.mesh = cube, .camera = &camera});
    double ink[6] = {0}, area[6] = {0};
    uint64_t seed = 3;
    for (int i = 0; i < 100000; i++) {
        int x = random_below(&seed, side), y = random_below(&seed, side);
        hit found = trace(cube, camera_ray(cube, camera, &picture, x + 0.5, y + 0.5));
        if (found.triangle >= 0) {
            ink[found.triangle / 2] += pixel_at(&picture, x, y)[0] / 255.0;
            area[found.triangle / 2]++;
        }
    }
    int seen = 0;
    for (int face = 0; face < 6; face++)
        if (area[face] > 0) {
            assert_near(ink[face] / area[face], share, 0.02);
            seen++;
        }
    assert_int_equal(seen, 3);
    free(picture.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(cube);
}

// Every face lies exactly in one of the grid's planes.
TEST(no_face_of_a_cube_turns_solid_at_any_size)
{
    check_cube_faces(128, (sumi_camera){40, 32, 2.7});
    check_cube_faces(128, (sumi_camera){220, -32, 2.7});
    check_cube_faces(4096, (sumi_camera){40, 32, 2.7});
}

// The cube is stretched to 3 m, and seen face-on at 40 pixels a metre.
static int lines_across(sumi_space space)
{
    sumi_mesh *cube = builtin_mesh("cube");
    sumi_surface *s = grid_surface(0.4, 0.05, space);
    sumi_camera camera = {0, 0, 0.5 + 1 / tan(FULL_TURN / 18)};
    sumi_pixels picture = draw_picture(
        s, 160, 80, &(sumi_render_desc){.mesh = cube, .camera = &camera, .scale = {3, 1, 1}});
    int lines = 0;
    for (int x = 1; x < picture.width; x++)
        lines += pixel_at(&picture, x, 32)[0] > 127 && pixel_at(&picture, x - 1, 32)[0] <= 127;
    free(picture.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(cube);
    return lines;
}

TEST(scaled_cells_keep_their_size_and_object_cells_stretch)
{
    assert_int_equal(lines_across(SUMI_SPACE_OBJECT), 3);
    assert_int_equal(lines_across(SUMI_SPACE_SCALED), 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(toward_the_horizon_a_grid_tends_to_its_mean),
        cmocka_unit_test(no_face_of_a_cube_turns_solid_at_any_size),
        cmocka_unit_test(scaled_cells_keep_their_size_and_object_cells_stretch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
