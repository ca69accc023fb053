// Every example gives the CPU's picture on the GPU, flat and on a mesh.
#include "gpu/compare.h"
#include "mesh/looks.h"

#include <math.h>
#include <string.h>

// In a smaller picture, a real model's spokes and rims are thinner than a pixel.
enum { SIDE = 256, MODEL_SIDE = 768 };

static bool example_matches(const char *path, bool on_mesh)
{
    sumi_error error;
    sumi_surface *s = surface_at(path);
    sumi_surface_desc settings = sumi_surface_settings(s);
    bool has_mesh = settings.mesh && strcmp(settings.mesh, "none") != 0;
    sumi_mesh *mesh = on_mesh ? sumi_mesh_load(has_mesh ? settings.mesh : "cube", s, &error) : NULL;
    assert_true(mesh || !on_mesh);

    int side = on_mesh && surface_reads_model(s) ? MODEL_SIDE : SIDE;
    int width = settings.aspect > 0 && !on_mesh ? (int)round(side * settings.aspect) : side;
    sumi_render_desc desc = {.time = 0.7, .now = 36522.3, .mesh = mesh};
    bool same = gpu_matches_cpu(s, width, side, &desc, path);
    sumi_mesh_destroy(mesh);
    sumi_surface_destroy(s);
    return same;
}

static void check_examples(bool on_mesh)
{
    glob_t examples = find_examples();
    int mismatches = 0;
    for (size_t i = 0; i < examples.gl_pathc; i++)
        mismatches += !example_matches(examples.gl_pathv[i], on_mesh);
    globfree(&examples);
    assert_int_equal(mismatches, 0);
}

TEST(flat)
{
    check_examples(false);
}

TEST(on_meshes)
{
    check_examples(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(flat), cmocka_unit_test(on_meshes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
