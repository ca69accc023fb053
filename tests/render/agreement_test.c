// Skipping, SIMD levels and threads change how long a picture takes, and nothing else.
#include "support/random_surface.h"
#include "support/test.h"

#include <stdlib.h>

// SUMI_SEEDS=20000 makes a longer search.
static int seed_count(int usual)
{
    const char *asked = getenv("SUMI_SEEDS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

static void check_variant(sumi_surface *s, const sumi_pixels *usual, sumi_render_desc desc,
                          int tolerance, const char *what, int seed)
{
    sumi_pixels other = draw_picture(s, usual->width, usual->height, &desc);
    int difference = largest_difference(usual, &other);
    free(other.rgba);
    if (difference > tolerance)
        fail_msg("seed %d: %s changes a pixel by %d", seed, what, difference);
}

static void check_seed(int seed, const sumi_mesh *mesh)
{
    uint64_t chance = (uint64_t)seed;
    sumi_surface *s = random_surface(chance);
    sumi_render_desc desc = {.time = random_between(&chance, 0, 10), .mesh = mesh, .threads = 1};
    if (seed % 7 == 0) {
        sumi_surface_desc stretched = sumi_surface_settings(s);
        stretched.aspect = 0.6;
        sumi_surface_configure(s, &stretched);
    }
    int width = 100 + random_below(&chance, 120), height = 100 + random_below(&chance, 90);
    sumi_pixels usual = draw_picture(s, width, height, &desc);

    sumi_render_desc variant = desc;
    variant.threads = 8;
    sumi_pixels threaded = draw_picture(s, width, height, &variant);
    assert_memory_equal(usual.rgba, threaded.rgba, 4 * (size_t)width * height);
    free(threaded.rgba);

    variant = desc;
    for (variant.simd = SUMI_SIMD_BASELINE; variant.simd <= SUMI_SIMD_AVX512; variant.simd++)
        if (sumi_simd_available(variant.simd))
            check_variant(s, &usual, variant, 1, "the SIMD level", seed);

    variant = desc;
    variant.exhaustive = true;
    check_variant(s, &usual, variant, 1, "skipping", seed);
    free(usual.rgba);
    sumi_surface_destroy(s);
}

TEST(flat_pictures_agree)
{
    for (int seed = 1; seed <= seed_count(300); seed++)
        check_seed(seed, NULL);
}

TEST(light_that_clips_on_one_side_of_an_edge_agrees)
{
    check_seed(2105, NULL);
}

TEST(squeezed_tiles_agree)
{
    check_seed(2168, NULL);
}

TEST(pictures_on_meshes_agree)
{
    static const char *const names[] = {"cube", "sphere", "plane", "torus"};
    for (int i = 0; i < 4; i++) {
        sumi_mesh *mesh = sumi_mesh_builtin(names[i], NULL);
        assert_non_null(mesh);
        for (int seed = 1 + i; seed <= seed_count(120); seed += 4)
            check_seed(seed, mesh);
        sumi_mesh_destroy(mesh);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_pictures_agree),
        cmocka_unit_test(squeezed_tiles_agree),
        cmocka_unit_test(light_that_clips_on_one_side_of_an_edge_agrees),
        cmocka_unit_test(pictures_on_meshes_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
