// The rasteriser, against rays and against itself.
#include "rays.h"
#include "scenes.h"

#include "mesh/view.h"

#include <stdlib.h>

enum { WIDTH = 150, HEIGHT = 101 }; // neither fills its last tile or cell

// Triangles that cross one another every way, each with one colour as its UV.
static sumi_mesh *random_triangles(uint64_t *seed, int count, double size)
{
    sumi_mesh *mesh = mesh_create("triangles", NULL);
    assert_true(mesh && mesh_reserve(mesh, 3 * count, count, NULL));
    for (uint32_t t = 0; t < (uint32_t)count; t++) {
        double centre[3];
        mesh_vertex vertex = {.uv = {random_between(seed, 0, 1), random_between(seed, 0, 1)}};
        for (int axis = 0; axis < 3; axis++)
            centre[axis] = random_between(seed, -0.5, 0.5);
        for (int k = 0; k < 3; k++) {
            for (int axis = 0; axis < 3; axis++)
                vertex.position[axis] = (float)(centre[axis] + random_between(seed, -size, size));
            mesh->vertices.items[mesh->vertices.count++] = vertex;
        }
        mesh->triangles.items[mesh->triangles.count++] =
            (mesh_triangle){{3 * t, 3 * t + 1, 3 * t + 2}};
    }
    mesh->has_uvs = true;
    return mesh_finish(mesh, NULL);
}

static sumi_surface *uv_surface(void)
{
    sumi_surface *s = sumi_surface_create();
    show_value(s, sumi_vector(s, 3, (sumi_value[]){sumi_uv(s), sumi_number(s, 1)}, 2));
    return s;
}

// The mean over a pixel's samples of what uv_surface shows, on black.
static vector traced_color(const sumi_mesh *mesh, sumi_camera camera, const sumi_pixels *picture,
                           int x, int y)
{
    vector sum = {0};
    for (int i = 0; i < VIEW_SAMPLES; i++) {
        hit found =
            trace(mesh, camera_ray(mesh, camera, picture, x + 0.5 + VIEW_SAMPLE_POINTS[i][0] / 8.0,
                                   y + 0.5 - VIEW_SAMPLE_POINTS[i][1] / 8.0));
        if (found.triangle >= 0)
            sum = vector_add(sum, (vector){found.uv.x, found.uv.y, 1});
    }
    return vector_times(sum, 255.0 / VIEW_SAMPLES);
}

static double gap_to(const uint8_t *pixel, vector color)
{
    return fmax(fabs(pixel[0] - color.x), fmax(fabs(pixel[1] - color.y), fabs(pixel[2] - color.z)));
}

static int pixels_unlike_rays(const sumi_mesh *mesh, sumi_camera camera, double tolerance)
{
    sumi_surface *s = uv_surface();
    sumi_pixels picture = draw_picture(
        s, WIDTH, HEIGHT, &(sumi_render_desc){.mesh = mesh, .camera = &camera, .background.a = 1});
    int wrong = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            wrong += gap_to(pixel_at(&picture, x, y), traced_color(mesh, camera, &picture, x, y)) >
                     tolerance;
    assert_true(channel_sum(&picture, 2) > 0.05 * WIDTH * HEIGHT);
    free(picture.rgba);
    sumi_surface_destroy(s);
    return wrong;
}

// A sample that lies on an edge, to a float's precision, may go either way.
TEST(each_sample_shows_the_nearest_triangle)
{
    uint64_t seed = 1;
    for (int round = 0; round < 8; round++) {
        bool large = round % 2;
        sumi_mesh *mesh = random_triangles(&seed, large ? 12 : 150, large ? 1.5 : 0.2);
        sumi_camera camera = {random_between(&seed, -180, 180), random_between(&seed, -80, 80), 3};
        assert_in_range(pixels_unlike_rays(mesh, camera, 1), 0, 2);
        sumi_mesh_destroy(mesh);
    }
}

TEST(triangles_that_pass_the_camera_are_clipped)
{
    sumi_mesh *plane = builtin_mesh("plane"), *cube = builtin_mesh("cube");
    assert_int_equal(pixels_unlike_rays(cube, (sumi_camera){40, 25, 0.3}, 2), 0);
    assert_int_equal(pixels_unlike_rays(plane, (sumi_camera){20, 35, 2}, 2), 0);
    sumi_mesh_destroy(cube);
    sumi_mesh_destroy(plane);
}

static sumi_surface *posed_surface(sumi_camera camera, vector scale)
{
    sumi_surface *s = uv_surface();
    sumi_surface_desc desc = {.scale = {scale.x, scale.y, scale.z}, .camera = &camera};
    sumi_surface_configure(s, &desc);
    return s;
}

TEST(a_floor_of_four_kilometres_reaches_the_bottom_of_the_picture)
{
    sumi_mesh *plane = builtin_mesh("plane");
    sumi_surface *s = posed_surface((sumi_camera){17, 5.74, 10}, (vector){400, 400, 400});
    sumi_pixels picture = draw_picture(s, 100, 100, &(sumi_render_desc){.mesh = plane});
    // The horizon lies 50 * tan(5.74) / tan(20) = 13.8 pixels above the middle.
    for (int y = 0; y < 100; y++)
        if (y != 36)
            assert_int_equal(pixel_at(&picture, 50, y)[3], y > 36 ? 255 : 0);
    free(picture.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(plane);
}

TEST(a_surface_gives_the_scale_and_the_camera_that_a_frame_lacks)
{
    sumi_mesh *cube = builtin_mesh("cube");
    sumi_surface *plain = uv_surface();
    sumi_surface *posed = posed_surface((sumi_camera){0}, (vector){4, 1, 2});
    const sumi_render_desc bare = {.mesh = cube},
                           same = {.mesh = cube, .camera = &(sumi_camera){0}, .scale = {4, 1, 2}},
                           other = {.mesh = cube, .camera = &(sumi_camera){9, 9}, .scale = {1, 2}};
    sumi_pixels pictures[] = {
        draw_picture(posed, 32, 32, &bare), draw_picture(plain, 32, 32, &same),
        draw_picture(posed, 32, 32, &other), draw_picture(plain, 32, 32, &other)};
    assert_memory_equal(pictures[0].rgba, pictures[1].rgba, 4 * 32 * 32);
    assert_memory_equal(pictures[2].rgba, pictures[3].rgba, 4 * 32 * 32);
    assert_memory_not_equal(pictures[0].rgba, pictures[2].rgba, 4 * 32 * 32);
    for (int i = 0; i < COUNT_OF(pictures); i++)
        free(pictures[i].rgba);
    sumi_surface_destroy(plain);
    sumi_surface_destroy(posed);
    sumi_mesh_destroy(cube);
}

TEST(what_is_nearer_than_the_near_plane_is_not_drawn)
{
    sumi_mesh *plane = builtin_mesh("plane");
    sumi_surface *s = uv_surface();
    sumi_render_desc desc = {.mesh = plane, .camera = &(sumi_camera){0, 0.1, 1}};
    mesh_view view;
    assert_true(view_of_mesh(&desc, 200, 200, &view, NULL));
    sumi_pixels picture = draw_picture(s, 200, 200, &desc);
    for (int y = 100; y < 200; y++) {
        ray r = camera_ray(plane, *desc.camera, &picture, 100.5, y + 0.5);
        double distance = -r.from.y / r.along.y;
        if (fabs(distance / view.near - 1) > 0.01)
            assert_int_equal(pixel_at(&picture, 100, y)[3], distance > view.near ? 255 : 0);
    }
    assert_int_equal(pixel_at(&picture, 100, 199)[3], 0);
    free(picture.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(plane);
}

typedef enum { POSITION, NORMAL, WORLD } attribute;

static void check_attribute(const sumi_mesh *mesh, attribute which)
{
    sumi_surface *s = sumi_surface_create();
    show_signed(s, which == POSITION ? sumi_position(s)
                   : which == NORMAL ? sumi_normal(s)
                                     : sumi_world_position(s));
    // A quarter turn of the mesh looks the same as the opposite turn of the camera.
    sumi_camera camera = {50, 35, 1.5}, unspun = {50 - 90, 35, 1.5};
    sumi_pixels picture = draw_picture(
        s, WIDTH, HEIGHT, &(sumi_render_desc){.mesh = mesh, .camera = &camera, .spin = 0.25});
    int checked = 0;
    for (int y = 0; y < HEIGHT; y += 3)
        for (int x = 0; x < WIDTH; x += 3) {
            ray r = camera_ray(mesh, unspun, &picture, x + 0.5, y + 0.5);
            hit found = trace(mesh, r);
            if (found.triangle < 0 || vector_dot(found.normal, r.along) > -0.5)
                continue;
            vector p = found.position;
            vector v = which == POSITION ? p
                       : which == NORMAL ? found.normal
                                         : (vector){p.z, p.y, -p.x};
            vector color = vector_times(vector_add(v, (vector){1, 1, 1}), 127.5);
            assert_near(gap_to(pixel_at(&picture, x, y), color), 0, 2);
            checked++;
        }
    assert_true(checked > 300);
    free(picture.rgba);
    sumi_surface_destroy(s);
}

TEST(positions_and_normals_are_those_that_a_ray_finds)
{
    sumi_mesh *sphere = builtin_mesh("sphere");
    for (attribute which = POSITION; which <= WORLD; which++)
        check_attribute(sphere, which);
    sumi_mesh_destroy(sphere);
}

// It is translucent, so a crack would show as too little ink and a doubled sample as too much.
TEST(a_sphere_is_a_smooth_disc_without_cracks)
{
    sumi_mesh *sphere = builtin_mesh("sphere");
    sumi_surface *s = sumi_surface_create();
    show_value(s, sumi_vec4(s, 1, 1, 1, 0.4));
    for (int side = 40; side <= 640; side *= 4) {
        sumi_pixels picture =
            draw_picture(s, side, side,
                         &(sumi_render_desc){.mesh = sphere, .camera = &(sumi_camera){17, 31, 2}});
        double radius = tan(asin(0.25)) / tan(FULL_TURN / 18) * side / 2;
        for (int y = 0; y < side; y++)
            for (int x = 0; x < side; x++) {
                int inside = 0, near_edge = 0;
                for (int i = 0; i < VIEW_SAMPLES; i++) {
                    double out = hypot(x + 0.5 + VIEW_SAMPLE_POINTS[i][0] / 8.0 - side / 2.0,
                                       y + 0.5 - VIEW_SAMPLE_POINTS[i][1] / 8.0 - side / 2.0);
                    inside += out < radius;
                    near_edge += out < radius && out > radius * (1 - 0.0012); // past the facets
                }
                assert_in_range(lround(pixel_at(&picture, x, y)[3] / 25.5), inside - near_edge,
                                inside);
            }
        assert_near(channel_sum(&picture, 3) / (0.4 * FULL_TURN / 2 * radius * radius), 1, 0.005);
        free(picture.rgba);
    }
    sumi_surface_destroy(s);
    sumi_mesh_destroy(sphere);
}

TEST(uvs_outside_the_square_wrap)
{
    const float corners[] = {-0.5F, -0.5F, 0, 0.5F, -0.5F, 0, 0.5F, 0.5F, 0, -0.5F, 0.5F, 0};
    sumi_mesh *mesh = sumi_mesh_create(&(sumi_mesh_desc){.positions = corners,
                                                         .uvs = (float[]){-2, 3, 1, 3, 1, 5, -2, 5},
                                                         .vertex_count = 4,
                                                         .indices = (uint32_t[]){0, 1, 2, 0, 2, 3},
                                                         .triangle_count = 2},
                                       NULL);
    sumi_surface *s = uv_surface();
    sumi_camera filling = {0, 0, 0.5 / tan(FULL_TURN / 18)};
    sumi_pixels picture =
        draw_picture(s, 60, 60, &(sumi_render_desc){.mesh = mesh, .camera = &filling});
    for (int y = 0; y < 60; y++)
        for (int x = 0; x < 60; x++) {
            vector uv = {(x % 20 + 0.5) / 20, 1 - (y % 30 + 0.5) / 30, 1};
            assert_near(gap_to(pixel_at(&picture, x, y), vector_times(uv, 255)), 0, 1);
        }
    free(picture.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(mesh);
}

static sumi_surface *busy_surface(void)
{
    sumi_surface *s = uv_surface();
    sumi_shape disc = sumi_circle(s, sumi_number(s, 0.12));
    sumi_shape discs = sumi_transform_shape(s, disc, sumi_tile(s, sumi_number(s, 0.4)));
    sumi_add_layer(s, sumi_fill(s, discs, sumi_color(s, "gold")));
    sumi_add_layer(s, sumi_grid(s, &(sumi_grid_desc){.cell = sumi_number(s, 0.1),
                                                     .width = sumi_number(s, 0.01),
                                                     .space = SUMI_SPACE_OBJECT}));
    sumi_layer ring = sumi_stroke(s, disc, sumi_color(s, "red"), sumi_number(s, 0.1));
    sumi_layer decals[] = {
        ring, sumi_group(s, (sumi_layer[]){sumi_fill(s, discs, sumi_color(s, "navy")), ring}, 2)};
    for (int i = 0; i < 2; i++)
        sumi_add_layer(
            s, sumi_project(s, decals[i],
                            &(sumi_project_desc){.from = sumi_vec3(s, 0.4 * i - 0.2, 0.5, 1),
                                                 .direction = sumi_vec3(s, 0, -1, -2),
                                                 .size = sumi_number(s, 0.4),
                                                 .depth = sumi_number(s, 1)}));
    sumi_surface_configure(s, &(sumi_surface_desc){.lit = true});
    return s;
}

static void check_alike(sumi_surface *s, const sumi_pixels *expected, sumi_render_desc desc,
                        int tolerance)
{
    sumi_pixels picture = draw_picture(s, expected->width, expected->height, &desc);
    assert_in_range(largest_difference(&picture, expected), 0, tolerance);
    if (tolerance == 0)
        assert_memory_equal(picture.rgba, expected->rgba, 4 * picture.width * picture.height);
    free(picture.rgba);
}

TEST(threads_simd_levels_and_skipping_do_not_change_the_picture)
{
    uint64_t seed = 2;
    sumi_mesh *meshes[] = {builtin_mesh("torus"), builtin_mesh("cube"),
                           random_triangles(&seed, 20000, 0.03)};
    sumi_surface *s = busy_surface();
    for (int i = 0; i < 2 * COUNT_OF(meshes) - 1; i++) {
        sumi_render_desc desc = {.mesh = meshes[i / 2], .bake = i % 2, .threads = 1}, other = desc;
        sumi_pixels expected = draw_picture(s, 300, 200, &desc);
        for (other.threads = 3; other.threads <= 8; other.threads += 5)
            check_alike(s, &expected, other, 0);
        for (other = desc, other.simd = SUMI_SIMD_BASELINE; other.simd <= SUMI_SIMD_AVX512;
             other.simd++)
            if (sumi_simd_available(other.simd))
                check_alike(s, &expected, other, 1);
        desc.exhaustive = true;
        check_alike(s, &expected, desc, 1);
        free(expected.rgba);
    }
    for (int i = 0; i < COUNT_OF(meshes); i++)
        sumi_mesh_destroy(meshes[i]);
    sumi_surface_destroy(s);
}

TEST(a_camera_that_is_not_a_number_is_refused)
{
    sumi_mesh *cube = builtin_mesh("cube");
    sumi_surface *s = uv_surface();
    sumi_pixels picture = blank_picture(8, 8);
    sumi_error error;
    sumi_render_desc desc = {.mesh = cube, .camera = &(sumi_camera){NAN, 0, 3}};
    assert_false(sumi_render(s, &desc, &picture, &error));
    assert_contains(error.message, "finite");
    desc.camera = NULL;
    assert_true(sumi_render(s, &desc, &picture, &error));
    free(picture.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(cube);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sample_shows_the_nearest_triangle),
        cmocka_unit_test(triangles_that_pass_the_camera_are_clipped),
        cmocka_unit_test(a_floor_of_four_kilometres_reaches_the_bottom_of_the_picture),
        cmocka_unit_test(a_surface_gives_the_scale_and_the_camera_that_a_frame_lacks),
        cmocka_unit_test(what_is_nearer_than_the_near_plane_is_not_drawn),
        cmocka_unit_test(positions_and_normals_are_those_that_a_ray_finds),
        cmocka_unit_test(a_sphere_is_a_smooth_disc_without_cracks),
        cmocka_unit_test(uvs_outside_the_square_wrap),
        cmocka_unit_test(threads_simd_levels_and_skipping_do_not_change_the_picture),
        cmocka_unit_test(a_camera_that_is_not_a_number_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
