// Baking, against the mesh's own vertices and against the direct render.
#include "scenes.h"
#include "script.h"

#include <stdlib.h>

#define JOB SOURCE_DIR "/examples/jobs/blockout"
#define TRUCK TEST_MODELS "/glTF/CesiumMilkTruck/CesiumMilkTruck.gltf"

static sumi_pixels bake(sumi_surface *s, const sumi_mesh *mesh, int side)
{
    return draw_picture(s, side, side, &(sumi_render_desc){.mesh = mesh, .bake = true});
}

static sumi_surface *textured_with(const sumi_pixels *texture, sumi_surface_desc settings)
{
    sumi_surface *s = sumi_surface_create();
    sumi_add_layer(
        s, sumi_image(s, &(sumi_image_desc){.source = sumi_source_from_pixels(s, texture)}));
    sumi_surface_configure(s, &settings);
    return s;
}

// The surfaces are lit, which a bake must leave out.
TEST(each_texel_of_a_sphere_has_the_position_and_normal_of_its_uv)
{
    sumi_mesh *sphere = builtin_mesh("sphere");
    for (int normal = 0; normal < 2; normal++) {
        sumi_surface *s = surface_of("return surface { lit = true, fill(%s + 0.5) }",
                                     normal ? "normal / 2" : "position");
        sumi_pixels map = bake(s, sphere, 100);
        for (int y = 3; y < 97; y++)
            for (int x = 0; x < 100; x++) {
                double round = (x - 49.5) / 100 * FULL_TURN, up = (49.5 - y) / 200 * FULL_TURN;
                double expected[4] = {sin(round) * cos(up), sin(up), cos(round) * cos(up), 1};
                for (int c = 0; c < 4; c++)
                    assert_near(pixel_at(&map, x, y)[c], (expected[c] + 1) * 127.5, 1);
            }
        free(map.rgba);
        sumi_surface_destroy(s);
    }
    sumi_mesh_destroy(sphere);
}

// Its UVs start in another repeat and cross two borders, and so reach the square's four corners.
TEST(uvs_outside_the_square_wrap_into_it)
{
    sumi_mesh *mesh = sumi_mesh_create(
        &(sumi_mesh_desc){.positions = (float[]){0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0},
                          .uvs =
                              (float[]){2.75F, -1.25F, 3.25F, -1.25F, 3.25F, -0.75F, 2.75F, -0.75F},
                          .vertex_count = 4,
                          .indices = (uint32_t[]){0, 1, 2, 0, 2, 3},
                          .triangle_count = 2},
        NULL);
    sumi_surface *s = surface_of("return surface { fill(vec3(position.xy, uv.x)) }");
    sumi_pixels map = bake(s, mesh, 40);
    for (int y = 0; y < 20; y++)
        for (int x = 0; x < 20; x++) {
            const uint8_t *texel = pixel_at(&map, (30 + x) % 40, 39 - (30 + y) % 40);
            assert_near(texel[0], (x + 0.5) / 20 * 255, 1);
            assert_near(texel[1], (y + 0.5) / 20 * 255, 1);
            assert_near(texel[2], ((30 + x) % 40 + 0.5) / 40 * 255, 1);
        }
    free(map.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(mesh);
}

TEST(where_islands_overlap_the_first_wins)
{
    sumi_mesh *cube = builtin_mesh("cube");
    sumi_surface *s = surface_of("return surface { fill(normal * 0.5 + 0.5) }");
    sumi_pixels map = bake(s, cube, 90);
    assert_near(channel_sum(&map, 2), 90 * 90, 0);
    free(map.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(cube);
}

// Over squares of that side, so that the same ink agrees however a filter has spread it.
static double mean_difference(const sumi_pixels *a, const sumi_pixels *b, int side)
{
    double total = 0;
    for (int top = 0; top < a->height; top += side)
        for (int left = 0; left < a->width; left += side) {
            int sums[3] = {0};
            for (int i = 0; i < 3 * side * side; i++) {
                int c = i % 3, x = left + i / 3 % side, y = top + i / 3 / side;
                sums[c] += pixel_at(a, x, y)[c] - pixel_at(b, x, y)[c];
            }
            total += fmax(abs(sums[0]), fmax(abs(sums[1]), abs(sums[2])));
        }
    return total / channel_sum(a, 3);
}

// Returns the mean difference over the model in 4 x 4 squares, and gives the largest of any pixel.
static double compare_baked(sumi_surface *s, const sumi_mesh *mesh, int map_side, int side,
                            int *largest)
{
    sumi_pixels map = bake(s, mesh, map_side);
    sumi_surface *textured = textured_with(&map, (sumi_surface_desc){0});
    sumi_surface_desc settings = sumi_surface_settings(s);
    settings.lit = false;
    sumi_surface_configure(s, &settings);
    sumi_render_desc desc = {.mesh = mesh};
    sumi_pixels direct = draw_picture(s, side, side, &desc);
    sumi_pixels put_back = draw_picture(textured, side, side, &desc);
    double mean = mean_difference(&direct, &put_back, 4);
    *largest = largest_difference(&direct, &put_back);
    free(map.rgba);
    free(direct.rgba);
    free(put_back.rgba);
    sumi_surface_destroy(textured);
    return mean;
}

// Each face has one colour, and its neighbours in the map have others. The islands lie 16 texels
// apart, and the view reads mipmaps up to the third.
TEST(no_seam_shows_with_mipmaps)
{
    sumi_mesh *stairs = mesh_of(JOB "/stairs-unwrapped.obj");
    sumi_surface *s = surface_of("return surface { fill(normal * 0.5 + 0.5) }");
    int largest;
    compare_baked(s, stairs, 1024, 400, &largest);
    assert_in_range(largest, 0, 3);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(stairs);
}

// The lines differ by their filters alone: a box on one side, and mipmaps on the other.
TEST(the_blockout_job_baked_and_put_back_looks_like_the_direct_render)
{
    sumi_surface *s = load_surface(JOB ".lua", NULL);
    sumi_mesh *stairs = mesh_of(JOB "/stairs-unwrapped.obj");
    int largest;
    assert_near(compare_baked(s, stairs, 2048, 900, &largest), 0, 1.5);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(stairs);
}

// A surface in the UV plane, since the truck's wheels and sides share their islands.
TEST(a_model_of_several_meshes_and_nodes_bakes)
{
    sumi_mesh *truck = mesh_of(TRUCK);
    sumi_surface *s = surface_of("return surface { fill(vec3(sin(uv * 4 * pi) * 0.5 + 0.5, 0)) }");
    int largest;
    assert_near(compare_baked(s, truck, 512, 300, &largest), 0, 1);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(truck);
}

TEST(a_model_without_uvs_cannot_be_baked)
{
    sumi_mesh *stairs = mesh_of(JOB "/stairs.obj");
    sumi_surface *s = surface_of("return surface { fill 'red' }");
    sumi_pixels map = blank_picture(8, 8);
    sumi_error error;
    assert_false(sumi_render(s, &(sumi_render_desc){.mesh = stairs, .bake = true}, &map, &error));
    assert_contains(error.message, "stairs.obj' has no UVs to bake into");
    free(map.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(stairs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_texel_of_a_sphere_has_the_position_and_normal_of_its_uv),
        cmocka_unit_test(uvs_outside_the_square_wrap_into_it),
        cmocka_unit_test(where_islands_overlap_the_first_wins),
        cmocka_unit_test(no_seam_shows_with_mipmaps),
        cmocka_unit_test(the_blockout_job_baked_and_put_back_looks_like_the_direct_render),
        cmocka_unit_test(a_model_of_several_meshes_and_nodes_bakes),
        cmocka_unit_test(a_model_without_uvs_cannot_be_baked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
