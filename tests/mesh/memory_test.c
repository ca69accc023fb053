// Each allocation fails in turn. Under AddressSanitizer, a leak fails the test too.
#include "script.h"
#include "support/allocations.h"

#include <stdlib.h>
#include <string.h>

static bool draw_and_bake(sumi_surface *s, const sumi_mesh *mesh, sumi_error *error)
{
    static uint8_t bytes[4 * 24 * 24];
    sumi_pixels picture = {bytes, 24, 24}, copy = {0};
    sumi_render_desc desc = {.mesh = mesh, .threads = 1}, bake = desc;
    bake.bake = true;
    bool ok = sumi_render(s, &desc, &picture, error) &&
              sumi_paint(s, "ink", &(sumi_paint_desc){.size = 1}, error) &&
              sumi_render(s, &bake, &picture, error) && sumi_get_pixels(s, "ink", &copy, error);
    sumi_pixels_free(&copy);
    return ok;
}

static bool use_meshes(sumi_surface *s, sumi_error *error)
{
    sumi_mesh *cube = sumi_mesh_builtin("cube", error);
    sumi_mesh *model =
        cube ? sumi_mesh_load(TEST_MODELS "/glTF2/BoxTextured-glTF/BoxTextured.gltf", NULL, error)
             : NULL;
    bool ok = model && draw_and_bake(s, model, error);
    sumi_mesh_destroy(cube);
    sumi_mesh_destroy(model);
    return ok;
}

TEST(running_out_of_memory_is_an_error_and_the_surface_stays_usable)
{
    long turn = 0;
    for (bool reached = true; reached; turn++) {
        sumi_surface *s =
            surface_of("return surface { image { param.canvas('ink', { width = 4 }) }:project {"
                       " from = {0, 0, 1}, direction = {0, 0, -1}, size = 1, depth = 1 } }");
        sumi_error error;
        fail_allocation(turn);
        bool ok = use_meshes(s, &error);
        reached = allocation_was_failed();
        assert_true(ok || reached); // Assimp tries some things twice
        if (!ok)
            assert_contains(error.message, "out of memory");
        if (!use_meshes(s, &error))
            fail_msg("after turn %ld: %s", turn, error.message);
        sumi_surface_destroy(s);
    }
    assert_true(turn > 50);
}

// The decal makes the crate need new UVs, tangents, transparency and a strong emission.
TEST(a_model_that_runs_out_of_memory_while_it_is_baked_is_an_error_or_is_whole)
{
    sumi_mesh *crate = mesh_of(SOURCE_DIR "/examples/reference/lib/crate.glb");
    sumi_surface *s = surface_of(
        "return surface { lit = true, scale = { 2, 1, 1 }, original {}:opacity(0.5),"
        " circle { radius = 0.9 }:fill('red'):material { height = 0.1, bevel = 0.5, emission = 3 }"
        ":project { from = {0, 0, 1}, direction = {0, 0, -1}, size = 1, depth = 2 } }");
    const sumi_render_desc desc = {.mesh = crate, .threads = 1};
    sumi_error error;
    sumi_glb *whole = sumi_bake_glb(s, &desc, 24, 24, &error);
    size_t size, found;
    const void *bytes = sumi_glb_bytes(whole, &size);
    assert_contains(sumi_glb_note(whole, 0), "gets new ones");
    // Most allocations are the compiler's, so a stride is enough.
    long turn = 0;
    for (bool reached = true; reached; turn += getenv("SUMI_FULL") ? 1 : 37) {
        fail_allocation(turn);
        sumi_glb *glb = sumi_bake_glb(s, &desc, 24, 24, &error);
        reached = allocation_was_failed();
        if (glb) {
            const void *again = sumi_glb_bytes(glb, &found);
            assert_true(found == size && memcmp(again, bytes, size) == 0);
        } else {
            assert_true(reached);
            assert_int_equal(error.code, SUMI_ERROR_MEMORY);
        }
        sumi_glb_destroy(glb);
    }
    assert_true(turn > 100);
    sumi_glb_destroy(whole);
    sumi_surface_destroy(s);
    sumi_mesh_destroy(crate);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_memory_is_an_error_and_the_surface_stays_usable),
        cmocka_unit_test(a_model_that_runs_out_of_memory_while_it_is_baked_is_an_error_or_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
