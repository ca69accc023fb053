// A model's own materials and parts, and what it hides from a projector. The models are made here,
// so that no file reader takes part.
#include "rays.h"
#include "scenes.h"
#include "script.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 120 };
static const sumi_camera FRONT = {0, 0, 1e4};

// Adds a square of side 1 that faces +z, with all the UVs, as a section with a material of its own.
static mesh_material *add_square(sumi_mesh *mesh, const char *name, vector corner)
{
    uint32_t first = (uint32_t)mesh->vertices.count;
    for (int i = 0; i < 4; i++) {
        float u = (float)(i == 1 || i == 2), v = (float)(i >= 2);
        mesh_vertex next = {
            {(float)corner.x + u, (float)corner.y + v, (float)corner.z}, {0, 0, 1}, {u, v}};
        assert_true(array_push(&mesh->vertices, next));
    }
    mesh_section section = {mesh->triangles.count, 2, mesh->materials.count, -1, "", true};
    mesh_material own = DEFAULT_MATERIAL;
    own.name = name;
    own.is_default = false;
    assert_true(array_push(&mesh->triangles, ((mesh_triangle){{first, first + 1, first + 2}})) &&
                array_push(&mesh->triangles, ((mesh_triangle){{first, first + 2, first + 3}})) &&
                array_push(&mesh->sections, section) && array_push(&mesh->materials, own));
    mesh->has_uvs = true;
    return &mesh->materials.items[section.material];
}

// Gives the material a map of two texels side by side.
static void add_map(sumi_mesh *mesh, mesh_material *own, map_kind which, const uint8_t texels[8])
{
    mesh_texture *texture = arena_alloc(&mesh->memory, sizeof *texture);
    *texture =
        (mesh_texture){.picture.is_data = which == MAP_NORMAL || which == MAP_METALLIC_ROUGHNESS};
    texture->picture.decoded = !texture->picture.is_data;
    assert_true(image_assign(&texture->picture, &(sumi_pixels){(uint8_t *)texels, 2, 1}, NULL) &&
                image_prepare(&texture->picture, NULL) && array_push(&mesh->textures, texture));
    own->maps[which] = (material_map){texture, .transform = {{1, 0, 0}, {0, 1, 0}}};
}

static sumi_mesh *finished(sumi_mesh *mesh)
{
    mesh = mesh_finish(mesh, NULL);
    assert_non_null(mesh);
    return mesh;
}

// Of one section.
static sumi_pixels baked(const char *layers, const sumi_mesh *mesh, int section,
                         sumi_map_kind channel)
{
    bool sections[4] = {0};
    sections[section] = true;
    sumi_surface *s = surface_of("return surface { %s }", layers);
    sumi_render_desc desc = {.mesh = mesh, .bake = true, .channel = channel, .sections = sections};
    sumi_pixels map = draw_picture(s, SIDE, SIDE, &desc);
    sumi_surface_destroy(s);
    return map;
}

static void check_texel(const char *layers, const sumi_mesh *mesh, int section,
                        sumi_map_kind channel, double u, const double expected[3])
{
    sumi_pixels map = baked(layers, mesh, section, channel);
    const uint8_t *found = pixel_at(&map, (int)(u * SIDE), SIDE / 2);
    for (int k = 0; k < 3; k++)
        assert_near(found[k], expected[k], 1.5);
    free(map.rgba);
}

static double srgb_byte(double light)
{
    return 255 * (1.055 * pow(light, 1 / 2.4) - 0.055);
}

static const uint8_t BLACK_AND_WHITE[8] = {0, 0, 0, 255, 255, 255, 255, 255};

TEST(factors_multiply_maps_in_linear_light_and_each_section_has_its_own)
{
    sumi_mesh *mesh = mesh_create("pair", NULL);
    mesh_material *paint = add_square(mesh, "paint", (vector){0});
    *paint = (mesh_material){"paint", {0.5F, 0.25F, 1, 1}, 0.5F, 0.8F, {0, 4, 0}, 1};
    add_map(mesh, paint, MAP_COLOR, BLACK_AND_WHITE);
    add_map(mesh, paint, MAP_EMISSION, (uint8_t[]){128, 128, 128, 255, 0, 0, 0, 255});
    add_map(mesh, paint, MAP_METALLIC_ROUGHNESS, (uint8_t[]){0, 51, 204, 255, 0, 51, 204, 255});
    add_square(mesh, "glass", (vector){1})->color[0] = 0;
    mesh = finished(mesh);

    double share = 2 * (60.5 / SIDE - 0.25);
    check_texel("original {}", mesh, 0, SUMI_MAP_COLOR, 0.5,
                (double[]){srgb_byte(0.5 * share), srgb_byte(0.25 * share), srgb_byte(share)});
    check_texel("original {}", mesh, 0, SUMI_MAP_METALLIC, 0.5, (double[]){102, 102, 102});
    check_texel("original {}", mesh, 0, SUMI_MAP_SMOOTHNESS, 0.5, (double[]){214, 214, 214});
    check_texel("original {}", mesh, 0, SUMI_MAP_EMISSION, 0.25,
                (double[]){0, srgb_byte(4 * 0.2158605 * (1 - 1.0 / SIDE)), 0});
    check_texel("original {}", mesh, 1, SUMI_MAP_COLOR, 0.5, (double[]){0, 255, 255});
    const char *dulled = "original {}:material { metallic = 0 }";
    check_texel(dulled, mesh, 0, SUMI_MAP_METALLIC, 0.5, (double[]){0, 0, 0});
    check_texel(dulled, mesh, 0, SUMI_MAP_SMOOTHNESS, 0.5, (double[]){214, 214, 214});
    sumi_mesh_destroy(mesh);
}

// The transform runs through the map four times, from -2 to 2.
TEST(a_map_repeats_clamps_or_mirrors_after_its_transform)
{
    static const double WHITES[3][8] = {[MAP_REPEAT] = {0, 1, 0, 1, 0, 1, 0, 1},
                                        [MAP_CLAMP] = {0, 0, 0, 0, 0, 1, 1, 1},
                                        [MAP_MIRROR] = {0, 1, 1, 0, 0, 1, 1, 0}};
    for (map_wrap wrap = MAP_REPEAT; wrap <= MAP_MIRROR; wrap++) {
        sumi_mesh *mesh = mesh_create("square", NULL);
        mesh_material *own = add_square(mesh, "", (vector){0});
        add_map(mesh, own, MAP_COLOR, BLACK_AND_WHITE);
        own->maps[MAP_COLOR] = (material_map){
            own->maps[MAP_COLOR].texture, 0, {{4, 0, -2}, {0, 1, 0}}, {wrap, wrap}, true};
        mesh = finished(mesh);
        sumi_pixels map = baked("original {}", mesh, 0, SUMI_MAP_COLOR);
        for (int x = 0; x < SIDE; x++)
            assert_near(pixel_at(&map, x, 9)[0], 255 * WHITES[wrap][x * 8 / SIDE], 0);
        free(map.rgba);
        sumi_mesh_destroy(mesh);
    }
}

TEST(a_normal_map_is_baked_back_as_it_was_until_a_height_covers_it)
{
    sumi_mesh *mesh = mesh_create("square", NULL);
    add_map(mesh, add_square(mesh, "", (vector){0}), MAP_NORMAL,
            (uint8_t[]){189, 82, 230, 255, 189, 82, 230, 255});
    for (int i = 0; i < 4; i++)
        mesh->vertices.items[i].position[0] *= 3;
    mesh = finished(mesh);
    const char *layers = "original {}, circle { radius = 0.5 }:fill('red'):material { height = 0 }";
    check_texel(layers, mesh, 0, SUMI_MAP_NORMAL, 0.1, (double[]){189, 82, 229});
    check_texel(layers, mesh, 0, SUMI_MAP_NORMAL, 0.5, (double[]){128, 128, 255});
    sumi_mesh_destroy(mesh);
}

TEST(without_materials_it_is_white_and_leaves_the_surface_s_channels)
{
    sumi_mesh *quad = builtin_mesh("quad");
    const char *layers = "metallic = 0.4, fill 'red', original {}";
    check_texel(layers, quad, 0, SUMI_MAP_COLOR, 0.5, (double[]){255, 255, 255});
    check_texel(layers, quad, 0, SUMI_MAP_METALLIC, 0.5, (double[]){102, 102, 102});
    sumi_mesh_destroy(quad);
}

// Four squares in a row, of which the first and the third are glass.
static sumi_mesh *row_of_four(bool swapped)
{
    sumi_mesh *mesh = mesh_create("row", NULL);
    for (int i = 0; i < 4; i++)
        add_square(mesh, i % 2 == swapped ? "glass" : "paint", (vector){i});
    return finished(mesh);
}

TEST(a_part_is_one_on_its_own_faces_to_the_pixel_and_follows_the_mesh)
{
    sumi_surface *s = surface_of("return surface { fill(vec3(part 'glass', part 'paint', 0)) }");
    for (int swapped = 0; swapped < 2; swapped++) {
        sumi_mesh *row = row_of_four(swapped);
        sumi_camera camera = {20, 25, 5};
        sumi_pixels picture =
            draw_picture(s, 2 * SIDE, SIDE, &(sumi_render_desc){.mesh = row, .camera = &camera});
        int checked = 0;
        for (int i = 0; i < 2 * SIDE * SIDE; i++) {
            int x = i % (2 * SIDE), y = i / (2 * SIDE);
            hit seen = trace(row, camera_ray(row, camera, &picture, x + 0.5, y + 0.5));
            if (seen.triangle < 0 || seen.margin < 0.04)
                continue;
            assert_int_equal(pixel_at(&picture, x, y)[seen.triangle / 2 % 2 != swapped], 255);
            assert_int_equal(pixel_at(&picture, x, y)[seen.triangle / 2 % 2 == swapped], 0);
            checked++;
        }
        assert_true(checked > 2000);
        free(picture.rgba);
        sumi_mesh_destroy(row);
    }
    sumi_surface_destroy(s);
}

TEST(a_part_that_the_model_lacks_is_an_error_that_lists_its_names)
{
    sumi_mesh *row = row_of_four(false);
    sumi_surface *s =
        surface_of("local glass = part 'window'\nreturn surface { fill 'red':opacity(glass) }");
    sumi_pixels picture = blank_picture(8, 8);
    sumi_error error;
    assert_false(
        sumi_render(s, &(sumi_render_desc){.mesh = row, .camera = &FRONT}, &picture, &error));
    assert_contains(error.message, "test.lua:1: 'row' has no part 'window'");
    assert_contains(error.message, "glass");
    assert_contains(error.message, "paint");
    assert_true(sumi_render(s, NULL, &picture, &error));
    free(picture.rgba);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(row);
}

#define THROWN(occlude)                                                                         \
    "fill 'black', fill('white'):project { from = { 1, 0.5, 1 }, direction = { -0.5, 0, -1 }, " \
    "size = 4, depth = 4, occlude = " occlude " }"

// The nearer square is 0.4 before the other, so its shadow starts 0.2 further left than it does.
TEST(a_face_shades_just_what_lies_behind_it)
{
    sumi_mesh *mesh = mesh_create("steps", NULL);
    add_square(mesh, "wall", (vector){0});
    add_square(mesh, "sign", (vector){0.7, 0.25, 0.4});
    add_square(mesh, "behind the projector", (vector){1, 0, 2});
    mesh = finished(mesh);
    sumi_pixels wall = baked(THROWN("true"), mesh, 0, SUMI_MAP_COLOR);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        double inside = fmin((x + 0.5) / SIDE - 0.5, 0.75 - (y + 0.5) / SIDE);
        if (fabs(inside) > 0.012)
            assert_int_equal(pixel_at(&wall, x, y)[0], inside > 0 ? 0 : 255);
    }
    sumi_pixels sign = baked(THROWN("true"), mesh, 1, SUMI_MAP_COLOR);
    sumi_pixels through = baked(THROWN("false"), mesh, 0, SUMI_MAP_COLOR);
    assert_near(channel_sum(&sign, 0), SIDE * SIDE, 0);
    assert_near(channel_sum(&through, 0), SIDE * SIDE, 0);
    free(wall.rgba);
    free(sign.rgba);
    free(through.rgba);
    sumi_mesh_destroy(mesh);
}

// Faces that look at the projector lie on both halves of a torus, and the nearer hides the other.
TEST(a_curved_face_does_not_shade_itself)
{
    sumi_mesh *torus = builtin_mesh("torus");
    const char *format = "fill 'black', fill('white'):project { from = { 0, 0, 1 }, size = 1.2, "
                         "direction = { 0, 0, -1 }, depth = 2, occlude = %s }";
    sumi_pixels maps[2], depths = baked("fill(vec3(position.z + 0.5))", torus, 0, SUMI_MAP_COLOR);
    for (int i = 0; i < 2; i++) {
        char layers[256];
        snprintf(layers, sizeof layers, format, i ? "true" : "false");
        maps[i] = baked(layers, torus, 0, SUMI_MAP_COLOR);
    }
    int spared = 0;
    for (int i = 0; i < 4 * SIDE * SIDE; i += 4) {
        if (depths.rgba[i] > 128 + 8)
            assert_int_equal(maps[1].rgba[i], maps[0].rgba[i]);
        if (depths.rgba[i] < 128 - 16 && maps[0].rgba[i] == 255)
            assert_int_equal(maps[1].rgba[i], 0);
        spared += maps[1].rgba[i] != maps[0].rgba[i];
    }
    assert_true(spared > SIDE * SIDE / 10);
    free(maps[0].rgba);
    free(maps[1].rgba);
    free(depths.rgba);
    sumi_mesh_destroy(torus);
}

TEST(a_projector_that_occludes_must_be_plain)
{
    sumi_error error;
    const char *source = "return surface { fill('red'):project { from = { time, 0, 1 }, "
                         "direction = { 0, 0, -1 }, size = 1, depth = 2, occlude = true } }";
    assert_null(sumi_load("test.lua", &(sumi_load_desc){.source = source}, &error));
    assert_contains(error.message, "with occlude, from must be plain");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(factors_multiply_maps_in_linear_light_and_each_section_has_its_own),
        cmocka_unit_test(a_map_repeats_clamps_or_mirrors_after_its_transform),
        cmocka_unit_test(a_normal_map_is_baked_back_as_it_was_until_a_height_covers_it),
        cmocka_unit_test(without_materials_it_is_white_and_leaves_the_surface_s_channels),
        cmocka_unit_test(a_part_is_one_on_its_own_faces_to_the_pixel_and_follows_the_mesh),
        cmocka_unit_test(a_part_that_the_model_lacks_is_an_error_that_lists_its_names),
        cmocka_unit_test(a_face_shades_just_what_lies_behind_it),
        cmocka_unit_test(a_curved_face_does_not_shade_itself),
        cmocka_unit_test(a_projector_that_occludes_must_be_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
