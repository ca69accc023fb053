// Surfaces put together by chance give the CPU's picture on the GPU.
#include "gpu/compare.h"
#include "support/random_surface.h"

#include <stdio.h>

static void check_seeds(int first, int count, const char *mesh_name)
{
    sumi_mesh *mesh = mesh_name ? sumi_mesh_builtin(mesh_name, NULL) : NULL;
    int mismatches = 0;
    for (int seed = first; seed < first + count * (sweeping() ? 10 : 1); seed++) {
        uint64_t chance = (uint64_t)seed;
        sumi_surface *s = random_surface(chance);
        sumi_render_desc desc = {.time = random_between(&chance, 0, 10), .mesh = mesh};
        assert_true(sumi_set_number(s, "knob", random_between(&chance, 0, 1), NULL));
        char name[32];
        snprintf(name, sizeof name, "seed-%d", seed);
        mismatches += !gpu_matches_cpu(s, 320, 256, &desc, name);
        sumi_surface_destroy(s);
    }
    sumi_mesh_destroy(mesh);
    assert_int_equal(mismatches, 0);
}

TEST(flat)
{
    check_seeds(1, 24, NULL);
}

TEST(on_a_cube)
{
    check_seeds(1000, 6, "cube");
}

TEST(on_a_sphere)
{
    check_seeds(2000, 6, "sphere");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat),
        cmocka_unit_test(on_a_cube),
        cmocka_unit_test(on_a_sphere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
