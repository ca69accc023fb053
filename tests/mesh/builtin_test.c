// Built-in meshes and meshes from arrays, against their stated geometry.
#include "rays.h"
#include "scenes.h"

#include "base/limits.h"

#define HALF_TURN (FULL_TURN / 2)

static const struct {
    const char *name;
    double size[3], area;
    bool solid;
} SHAPES[] = {
    {"quad", {1, 1, 0}, 1, false},
    {"plane", {10, 0, 10}, 100, false},
    {"cube", {1, 1, 1}, 6, true},
    {"sphere", {1, 1, 1}, HALF_TURN, true},
    {"cylinder", {1, 2, 1}, 2.5 * HALF_TURN, true},
    {"torus", {1, 0.25, 1}, FULL_TURN * 0.375 * FULL_TURN * 0.125, true},
};

TEST(each_has_its_stated_size_and_area)
{
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        sumi_mesh *mesh = builtin_mesh(SHAPES[i].name);
        double area = 0;
        for (int t = 0; t < mesh->triangles.count; t++)
            area += vector_length(mesh_face_normal(mesh, &mesh->triangles.items[t])) / 2;
        assert_near(area / SHAPES[i].area, 1, 0.002);
        for (int axis = 0; axis < 3; axis++) {
            assert_near(2 * mesh->half[axis], SHAPES[i].size[axis], 1e-6);
            assert_near(mesh->centre[axis], 0, 1e-6);
        }
        assert_int_equal(mesh->solid, SHAPES[i].solid);
        sumi_mesh_destroy(mesh);
    }
}

TEST(triangles_face_their_normals_and_do_not_mirror_the_picture)
{
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        sumi_mesh *mesh = builtin_mesh(SHAPES[i].name);
        for (int t = 0; t < mesh->triangles.count; t++) {
            const mesh_triangle *triangle = &mesh->triangles.items[t];
            const mesh_vertex *a = &mesh->vertices.items[triangle->corners[0]];
            const float *b = mesh->vertices.items[triangle->corners[1]].uv;
            const float *c = mesh->vertices.items[triangle->corners[2]].uv;
            vector face = vector_unit(mesh_face_normal(mesh, triangle));
            assert_true(vector_dot(face, vector_read(a->normal)) > 0.99);
            assert_true((b[0] - a->uv[0]) * (c[1] - a->uv[1]) >
                        (b[1] - a->uv[1]) * (c[0] - a->uv[0]));
        }
        sumi_mesh_destroy(mesh);
    }
}

TEST(the_middle_of_the_picture_faces_the_front_upright)
{
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        if (SHAPES[i].size[1] == 0)
            continue;
        sumi_mesh *mesh = builtin_mesh(SHAPES[i].name);
        hit found = trace(mesh, (ray){{0.001, 0.002, 5}, {0, 0, -1}});
        assert_near(found.uv.x, 0.503, 0.003);
        assert_near(found.uv.y, 0.503, 0.003);
        sumi_mesh_destroy(mesh);
    }
}

TEST(an_unknown_name_lists_the_known_ones)
{
    sumi_error error;
    assert_null(sumi_mesh_builtin("teapot", &error));
    assert_contains(error.message, "'teapot'");
    assert_contains(error.message, "cylinder");
}

static const float TETRAHEDRON[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};

static sumi_mesh *tetrahedron(const uint32_t *indices, int triangles, sumi_error *error)
{
    return sumi_mesh_create(&(sumi_mesh_desc){.positions = TETRAHEDRON,
                                              .vertex_count = 4,
                                              .indices = indices,
                                              .triangle_count = triangles},
                            error);
}

TEST(only_a_closed_mesh_that_faces_out_is_solid)
{
    const uint32_t outward[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    const uint32_t inward[] = {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2};
    sumi_mesh *meshes[] = {tetrahedron(outward, 4, NULL), tetrahedron(outward + 3, 3, NULL),
                           tetrahedron(inward, 4, NULL)};
    assert_near(meshes[0]->vertices.items[0].normal[0], -sqrt(1.0 / 3), 1e-6);
    for (int i = 0; i < COUNT_OF(meshes); i++) {
        assert_int_equal(meshes[i]->solid, i == 0);
        sumi_mesh_destroy(meshes[i]);
    }
}

TEST(bad_arrays_are_refused_with_the_cause)
{
    sumi_error error;
    assert_null(tetrahedron((uint32_t[]){0, 1, 4}, 1, &error));
    assert_contains(error.message, "index 4");
    assert_null(tetrahedron((uint32_t[]){0, 1, 1}, 1, &error));
    assert_contains(error.message, "no triangles");
    assert_null(tetrahedron(NULL, 1, &error));
    assert_contains(error.message, "indices");
    assert_null(tetrahedron((uint32_t[]){0, 1, 2}, LIMIT_TRIANGLES + 1, &error));
    assert_contains(error.message, "limit of 20000000 triangles");
}

TEST(a_mesh_tells_its_name_and_whether_it_has_uvs)
{
    assert_true(sumi_mesh_is_builtin("torus"));
    assert_false(sumi_mesh_is_builtin("torus.obj") || sumi_mesh_is_builtin(NULL));
    sumi_mesh *quad = sumi_mesh_builtin("quad", NULL);
    assert_string_equal(sumi_mesh_name(quad), "quad");
    assert_true(sumi_mesh_check_uvs(quad, NULL));
    sumi_mesh_destroy(quad);

    sumi_error error;
    sumi_mesh *bare =
        sumi_mesh_create(&(sumi_mesh_desc){.positions = (float[]){0, 0, 0, 1, 0, 0, 0, 1, 0},
                                           .vertex_count = 3,
                                           .indices = (uint32_t[]){0, 1, 2},
                                           .triangle_count = 1},
                         NULL);
    assert_false(sumi_mesh_check_uvs(bare, &error));
    assert_contains(error.message, "has no UVs");
    sumi_mesh_destroy(bare);
}

TEST(a_mesh_gives_back_its_arrays)
{
    sumi_mesh_desc desc = {.positions = (float[]){0, 0, 0, 6, 0, 0, 0, 8, 0},
                           .uvs = (float[]){0, 0, 1, 0, 0, 1},
                           .vertex_count = 3,
                           .indices = (uint32_t[]){1, 2, 0},
                           .triangle_count = 1};
    sumi_mesh *mesh = sumi_mesh_create(&desc, NULL);
    sumi_mesh_info info = sumi_mesh_describe(mesh);
    assert_true(info.vertex_count == 3 && info.triangle_count == 1);
    assert_memory_equal(info.indices, desc.indices, sizeof(uint32_t[3]));
    const float second[8] = {6, 0, 0, 0, 0, 1, 1, 0};
    for (int i = 0; i < 8; i++)
        assert_true(info.vertices[8 + i] == second[i]);
    assert_true(info.centre[0] == 3 && info.centre[1] == 4 && info.radius == 5);
    sumi_mesh_destroy(mesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_its_stated_size_and_area),
        cmocka_unit_test(triangles_face_their_normals_and_do_not_mirror_the_picture),
        cmocka_unit_test(the_middle_of_the_picture_faces_the_front_upright),
        cmocka_unit_test(an_unknown_name_lists_the_known_ones),
        cmocka_unit_test(only_a_closed_mesh_that_faces_out_is_solid),
        cmocka_unit_test(bad_arrays_are_refused_with_the_cause),
        cmocka_unit_test(a_mesh_tells_its_name_and_whether_it_has_uvs),
        cmocka_unit_test(a_mesh_gives_back_its_arrays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
