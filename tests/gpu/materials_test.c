// Materials, relief and a model's own looks give the CPU's picture on the GPU, channel by channel.
#include "gpu/compare.h"
#include "support/random_surface.h"

#include <stdio.h>
#include <stdlib.h>

// The CPU's own skipping is checked on the way.
static bool agrees(sumi_surface *s, sumi_render_desc desc, const char *name)
{
    char label[64];
    snprintf(label, sizeof label, "%s-channel-%d", name, (int)desc.channel);
    sumi_render_desc slow = desc;
    slow.exhaustive = true;
    return gpu_matches_cpu(s, 320, 256, &desc, label) &&
           matches_cpu(s, draw_picture(s, 320, 256, &slow), &desc, label);
}

TEST(random_materials_agree)
{
    sumi_mesh *cube = sumi_mesh_builtin("cube", NULL);
    int mismatches = 0;
    for (int seed = 1; seed <= (sweeping() ? 200 : 12); seed++) {
        sumi_surface *s = random_materials((uint64_t)seed);
        static const sumi_map_kind CHANNELS[] = {SUMI_MAP_NORMAL, SUMI_MAP_METALLIC,
                                                 SUMI_MAP_NORMAL, SUMI_MAP_SMOOTHNESS,
                                                 SUMI_MAP_EMISSION};
        char name[32];
        snprintf(name, sizeof name, "materials-%d", seed);
        mismatches += !agrees(s,
                              (sumi_render_desc){.time = seed,
                                                 .mesh = seed % 4 ? NULL : cube,
                                                 .channel = CHANNELS[seed % COUNT_OF(CHANNELS)]},
                              name);
        sumi_surface_destroy(s);
    }
    sumi_mesh_destroy(cube);
    assert_int_equal(mismatches, 0);
}

// A shader loops over these, where the CPU draws each by itself.
TEST(copies_keep_a_material_from_inside_or_outside)
{
    sumi_surface *s =
        surface_of("local M = { metallic = 1, smoothness = 0.9, emission = 0.5 }\n"
                   "local function row(y, dot) return copies { param.number('count', 4), 8, "
                   "function(i) return dot:move(i * 0.5 - 0.75, y) end } end\n"
                   "local dot = circle { radius = 0.3 }:fill '#e0b060c0'\n"
                   "return surface { row(0.5, dot:material(M)), row(-0.5, dot):material(M) }");
    assert_true(agrees(s, (sumi_render_desc){.channel = SUMI_MAP_METALLIC}, "copies"));
    assert_true(agrees(s, (sumi_render_desc){.channel = SUMI_MAP_EMISSION}, "copies"));
    sumi_surface_destroy(s);
}

TEST(a_model_s_looks_are_drawn_and_baked_alike)
{
    sumi_surface *s = surface_of("return surface { lit = true, original {}, "
                                 "star { radius = 0.6 }:fill('white'):opacity(part 'lid')"
                                 ":material { height = 0.02, bevel = 0.1, smoothness = 0.2 } }");
    sumi_mesh *crate = sumi_mesh_load(SOURCE_DIR "/examples/reference/lib/crate.glb", NULL, NULL);
    assert_non_null(crate);
    for (sumi_map_kind i = SUMI_MAP_PICTURE; i < SUMI_MAP_HEIGHT; i++)
        assert_true(agrees(s, (sumi_render_desc){.mesh = crate, .channel = i}, "crate"));
    sumi_render_desc lid = {
        .mesh = crate, .bake = true, .channel = SUMI_MAP_NORMAL, .sections = (bool[]){false, true}};
    assert_true(agrees(s, lid, "lid"));
    sumi_mesh_destroy(crate);
    sumi_surface_destroy(s);
}

// So many like layers become rows of a table, which say which uniform each one reads.
TEST(a_run_of_layers_reads_parts_and_parameters)
{
    sumi_surface *s = surface_of(
        "local shares = { part 'lid', param.number('share', 0.5) }\n"
        "local layers = { fill 'navy' }\n"
        "for i = 0, 24 do\n"
        "  local dot = circle { radius = 0.15 }:move(i % 5 * 0.4 - 0.8, i // 5 * 0.4 - 0.8)\n"
        "  layers[#layers + 1] = dot:fill('white'):opacity(shares[i % 2 + 1])\n"
        "end\n"
        "return surface(layers)");
    sumi_mesh *crate = sumi_mesh_load(SOURCE_DIR "/examples/reference/lib/crate.glb", NULL, NULL);
    assert_non_null(crate);
    assert_true(agrees(s, (sumi_render_desc){.mesh = crate}, "run-of-parts"));
    sumi_mesh_destroy(crate);
    sumi_surface_destroy(s);
}

TEST(heights_keep_their_digits)
{
    sumi_surface *s =
        surface_of("return surface { fill('red'):material { height = (uv.x - 0.5) * 0.01 } }");
    sumi_mesh *quad = sumi_mesh_builtin("quad", NULL);
    sumi_pixels map = gpu_picture(
        s, 100, 4, &(sumi_render_desc){.mesh = quad, .bake = true, .channel = SUMI_MAP_HEIGHT});
    for (int x = 0; x < 100; x++)
        assert_near(sumi_height_of(pixel_at(&map, x, 1)), (x - 49.5) * 1e-4, 0.01 / 65536);
    free(map.rgba);
    sumi_mesh_destroy(quad);
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_materials_agree),
        cmocka_unit_test(copies_keep_a_material_from_inside_or_outside),
        cmocka_unit_test(a_model_s_looks_are_drawn_and_baked_alike),
        cmocka_unit_test(a_run_of_layers_reads_parts_and_parameters),
        cmocka_unit_test(heights_keep_their_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
