// Model files: small ones written here, whose geometry is known, and all of Assimp's test models.
#include "model_files.h"
#include "rays.h"
#include "script.h"

#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Two faces meet at 90 degrees, and the second meets a third at 20.
TEST(an_obj_without_normals_gets_creases_and_smooth_joins)
{
    sumi_mesh *mesh =
        mesh_of(write_text("fold.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 1 1 -1\nv 0 1 -1\n"
                                       "v 1 0.6579799 -1.9396926\nv 0 0.6579799 -1.9396926\n"
                                       "f 1 2 3 4\nf 4 3 5 6\nf 6 5 7 8\n"));
    check_vector(trace(mesh, (ray){{0.5, 0.99, 5}, {0, 0, -1}}).normal, 0, 0, 1);
    assert_near(trace(mesh, (ray){{0.5, 5, -0.001}, {0, -1, 0}}).normal.z, 0, 0.001);
    assert_near(trace(mesh, (ray){{0.5, 5, -1}, {0, -1, 0}}).normal.z, -sin(FULL_TURN / 36), 0.01);
    assert_false(mesh->has_uvs);
    sumi_mesh_destroy(mesh);
}

// A cone of radius and height 1, whose faces all meet at the tip.
static const char *write_cone(const char *path, int faces)
{
    buffer text = {0};
    buffer_put(&text, "v 0 1 0\n");
    for (int i = 0; i < faces; i++)
        buffer_print(&text, "v %.9f 0 %.9f\n", sin(FULL_TURN * i / faces),
                     cos(FULL_TURN * i / faces));
    for (int i = 0; i < faces; i++)
        buffer_print(&text, "f 1 %d %d\n", 2 + i, 2 + (i + 1) % faces);
    write_text(path, text.bytes);
    buffer_free(&text);
    return path;
}

// Faces within a quarter turn either way meet at 60 degrees or less. The mean of their normals
// leans outwards by sin(x) / x of what each does, for x = pi / 2.
TEST(the_tip_of_a_cone_is_smoothed_alike_with_few_faces_and_with_many)
{
    const int counts[] = {102, 8000};
    for (int n = 0; n < COUNT_OF(counts); n++) {
        sumi_mesh *mesh = mesh_of(write_cone("cone.obj", counts[n]));
        assert_int_equal(mesh->triangles.count, counts[n]);
        assert_in_range(mesh->vertices.count, counts[n], 2 * counts[n]);
        for (int i = 0; i < counts[n]; i++) {
            double turn = FULL_TURN * (i + 0.5) / counts[n], lean = 4 / FULL_TURN;
            vector expected = vector_unit((vector){lean * sin(turn), 1, lean * cos(turn)});
            const mesh_vertex *tip = &mesh->vertices.items[mesh->triangles.items[i].corners[0]];
            double off = vector_length(vector_sub(vector_read(tip->normal), expected));
            assert_near(off, 0, counts[n] > 128 ? 1.0 / 32 : 0.001); // one cell of directions
        }
        sumi_mesh_destroy(mesh);
    }
}

TEST(a_seam_whose_sides_differ_in_their_last_digits_is_smoothed)
{
    sumi_mesh *mesh =
        mesh_of(write_text("seam.obj", "v -1 0 0\nv 0 0 0.2\nv 0 1 0.2\n"
                                       "v -1e-9 0 0.2\nv 1 0 0\nv 1e-9 1 0.2\nf 1 2 3\nf 4 5 6\n"));
    const mesh_vertex *on_seam = &mesh->vertices.items[mesh->triangles.items[0].corners[1]];
    check_vector(vector_read(on_seam->normal), 0, 0, 1);
    sumi_mesh_destroy(mesh);
}

TEST(an_obj_as_windows_saves_it_is_the_same_mesh)
{
    sumi_mesh *clean = mesh_of(write_text(
        "clean.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n"));
    sumi_mesh *saved = mesh_of(write_text(
        "100% 模型.OBJ", "\xef\xbb\xbfv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nmtllib lost.mtl\r\n"
                         "usemtl lost\r\nvt 0 0\r\nvt 1 0\r\nvt 0 1\r\nf 1/1 2/2 3/3"));
    assert_int_equal(saved->fingerprint, clean->fingerprint);
    check_vector(trace(saved, (ray){{0.2, 0.7, 1}, {0, 0, -1}}).uv, 0.2, 0.7, 0);
    sumi_mesh_destroy(clean);
    sumi_mesh_destroy(saved);
}

TEST(an_objs_numbers_may_start_with_their_point)
{
    sumi_mesh *clean = mesh_of(
        write_text("zeros.obj", "v 0.5 -0.5 0\nv 1 0 0.25\nv 0 1 0\nvt 0.5 0.75\nf 1/1 2/1 3/1\n"));
    sumi_mesh *bare = mesh_of(
        write_text("bare.obj", "v .5 -.5 0\nv 1 0\t.25\nv 0 1 0\nvt .5 .75\nf 1/1 2/1 3/1\n"));
    assert_int_equal(bare->fingerprint, clean->fingerprint);
    sumi_mesh_destroy(clean);
    sumi_mesh_destroy(bare);
}

// One triangle, used twice: under a parent that moves it, scaled unevenly, and mirrored.
static const char *write_gltf(const char *path, const char *uri)
{
    const float data[] = {0,    0, 0,    1,    0, 0,    0,    1, 0,    // positions
                          0.6F, 0, 0.8F, 0.6F, 0, 0.8F, 0.6F, 0, 0.8F, // normals
                          0,    1, 1,    1,    0, 0};                  // UVs, from the top
    write_bytes("the data.bin", data, sizeof data);
    buffer text = {0};
    buffer_print(&text,
                 "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}],"
                 "'nodes': [{'translation': [0, 10, 0], 'children': [1, 2]},"
                 " {'mesh': 0, 'scale': [3, 1, 4], 'translation': [0, 0, 2]},"
                 " {'mesh': 0, 'scale': [-1, 1, 1]}],"
                 "'meshes': [{'primitives': [{'attributes':"
                 " {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 2}}]}],"
                 "'buffers': [{'uri': '%s', 'byteLength': 96}],"
                 "'bufferViews': [{'buffer': 0, 'byteLength': 96}], 'accessors': [",
                 uri);
    for (int i = 0; i < 3; i++)
        buffer_print(&text,
                     "{'bufferView': 0, 'byteOffset': %d, 'componentType': 5126, 'count': 3,"
                     " 'type': 'VEC%d'}%s",
                     36 * i, i < 2 ? 3 : 2, i < 2 ? "," : "]}");
    write_json(path, "%s", text.bytes);
    buffer_free(&text);
    return path;
}

TEST(gltf_nodes_place_positions_normals_and_faces)
{
    sumi_mesh *mesh = mesh_of(write_gltf("nodes.gltf", "the%20data.bin"));
    hit scaled = trace(mesh, (ray){{1.5, 10.25, 9}, {0, 0, -1}});
    hit mirrored = trace(mesh, (ray){{-0.5, 10.25, 9}, {0, 0, -1}});
    check_vector(scaled.position, 1.5, 10.25, 2);
    check_vector(scaled.normal, sqrt(0.5), 0, sqrt(0.5));
    check_vector(scaled.uv, 0.5, 0.25, 0);
    check_vector(mirrored.normal, -0.6, 0, 0.8);
    check_vector(mesh_face_normal(mesh, &mesh->triangles.items[mirrored.triangle]), 0, 0, 1);
    sumi_mesh_destroy(mesh);
}

// In inches with z up and -y to the front, as 3ds Max saves it.
TEST(fbx_comes_in_metres_with_y_up)
{
    sumi_mesh *mesh = mesh_of(write_text(
        "inches.fbx", "; FBX 7.4.0 project file\nFBXHeaderExtension: {\n FBXVersion: 7400\n}\n"
                      "GlobalSettings: {\n Properties70: {\n"
                      "  P: \"UpAxis\", \"int\", \"Integer\", \"\",2\n"
                      "  P: \"FrontAxis\", \"int\", \"Integer\", \"\",1\n"
                      "  P: \"FrontAxisSign\", \"int\", \"Integer\", \"\",-1\n"
                      "  P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",2.54\n }\n}\n"
                      "Objects: {\n Geometry: 1, \"Geometry::\", \"Mesh\" {\n"
                      "  Vertices: *9 {\n   a: 0,-100,0,200,-100,0,0,-100,300\n  }\n"
                      "  PolygonVertexIndex: *3 {\n   a: 0,1,-3\n  }\n }\n"
                      " Model: 2, \"Model::wall\", \"Mesh\" {\n  Version: 232\n }\n}\n"
                      "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n"));
    check_vector(mesh_position(mesh, 1), 5.08, 0, 2.54);
    check_vector(mesh_position(mesh, 2), 0, 7.62, 2.54);
    check_vector(vector_read(mesh->vertices.items[0].normal), 0, 0, 1);
    sumi_mesh_destroy(mesh);
}

TEST(a_model_and_the_files_it_names_obey_the_surface)
{
    shell("mkdir inner");
    sumi_surface *s = sumi_surface_create();
    const char *inner = write_gltf("inner/climbs.gltf", "../the data.bin");
    const char *outer = write_gltf("outer.gltf", "the data.bin");
    sumi_surface_allow(s, "inner");
    check_refused(inner, s, "../the data.bin' is outside the folders");
    check_refused(outer, s, "outer.gltf' is outside the folders");
    assert_string_equal(sumi_surface_file(s, 0), inner);
    assert_contains(sumi_surface_file(s, 1), "the data.bin");

    sumi_surface_allow(s, ".");
    sumi_mesh *mesh = sumi_mesh_load(inner, s, NULL);
    assert_non_null(mesh);
    sumi_mesh_destroy(mesh);
    sumi_surface_destroy(s);
}

TEST(missing_and_damaged_models_say_why)
{
    check_refused("absent.obj", NULL, "No such file");
    check_refused("cubes", NULL, "quad, plane, cube");
    check_refused(write_gltf("lonely.gltf", "gone.bin"), NULL, "gone.bin");
    check_refused(write_text("empty.obj", ""), NULL, "empty.obj");
    check_refused(write_text("cut.glb", "glTF\2"), NULL, "cut.glb': it is damaged");
    check_refused(write_text("bad.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"), NULL, "index");
    check_refused(TEST_MODELS "/OBJ/point_cloud.obj", NULL, "has no triangles");
    check_refused(TEST_MODELS "/OBJ/testline.obj", NULL, "has no triangles");
}

#define CLOCK_AND_STAMP                                                                \
    "clock { format = 'mm:ss', font = font.segments {}, size = 0.5 }:fill 'white',"    \
    "morph(circle { radius = 0.2 }, star { radius = 0.25 }, sin(time)):fill 'tomato'," \
    "stamp { '" TEST_MODELS "/%s', size = 1.5 }"

static struct {
    sumi_surface *in_uvs[2], *in_space, *original;
    int drawn, refused, with_materials;
} sweep;

static void check_one_line(const char *path, const sumi_error *error)
{
    assert_contains(error->message, path);
    assert_null(strchr(error->message, '\n'));
}

static void draw_model(const char *path, const sumi_mesh *mesh)
{
    sumi_render_desc desc = {.mesh = mesh};
    sumi_pixels picture = draw_picture(sweep.in_space, 96, 96, &desc);
    double area = channel_sum(&picture, 3);
    if (area < 20)
        fail_msg("%s covers only %g pixels", path, area);
    sumi_error error;
    if (sumi_render(sweep.in_uvs[sweep.drawn++ % 2], &desc, &picture, &error) != mesh->has_uvs)
        fail_msg("%s is not drawn just when it has UVs", path);
    if (!mesh->has_uvs)
        assert_contains(error.message, "has no UVs");
    assert_near(channel_sum(&picture, 3), area, 0);
    if (sumi_render(sweep.original, &desc, &picture, &error))
        sweep.with_materials++;
    else
        check_one_line(path, &error);
    free(picture.rgba);
}

static int visit(const char *path, const struct stat *status, int kind, struct FTW *where)
{
    (void)status, (void)where;
    const char *extension = strrchr(path, '.');
    if (kind != FTW_F || !extension || strstr(path, "/invalid/") || strstr(path, "/fuzz") ||
        (strcasecmp(extension, ".obj") != 0 && strcasecmp(extension, ".fbx") != 0 &&
         strcasecmp(extension, ".gltf") != 0 && strcasecmp(extension, ".glb") != 0))
        return 0;
    sumi_error error;
    sumi_mesh *mesh = sumi_mesh_load(path, NULL, &error);
    if (mesh) {
        draw_model(path, mesh);
    } else {
        check_one_line(path, &error);
        sweep.refused++;
    }
    sumi_mesh_destroy(mesh);
    return 0;
}

// About a third of them are damaged on purpose, or hold only points and lines.
TEST(every_test_model_is_drawn_or_refused_in_one_line)
{
    const char *textures[] = {"OBJ/SpiderTex.jpg", "glTF2/BoxTextured-glTF/CesiumLogoFlat.png"};
    for (int i = 0; i < 2; i++)
        sweep.in_uvs[i] =
            surface_of("return surface { lit = true, fill '#101418',"
                       " grid { cell = 0.2, width = 0.01, space = 'object' }," CLOCK_AND_STAMP " }",
                       textures[i]);
    sweep.in_space = surface_of("return surface { lit = true, fill 'grey',"
                                " grid { cell = 0.2, width = 0.01, space = 'object' },"
                                " group { " CLOCK_AND_STAMP " }:project { from = {0, 0, 9},"
                                " direction = {0, 0, -1}, size = 1, depth = 20 } }",
                                textures[0]);
    sweep.original = surface_of("return surface { lit = true, original {} }");
    assert_int_equal(nftw(TEST_MODELS, visit, 16, FTW_PHYS), 0);
    print_message("%d drawn, %d of them with their materials; %d refused\n", sweep.drawn,
                  sweep.with_materials, sweep.refused);
    assert_true(sweep.drawn >= 65 && sweep.with_materials >= 55);
    sumi_surface_destroy(sweep.in_uvs[0]);
    sumi_surface_destroy(sweep.in_uvs[1]);
    sumi_surface_destroy(sweep.in_space);
    sumi_surface_destroy(sweep.original);
}

int main(void)
{
    enter_scratch("models");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_obj_without_normals_gets_creases_and_smooth_joins),
        cmocka_unit_test(the_tip_of_a_cone_is_smoothed_alike_with_few_faces_and_with_many),
        cmocka_unit_test(a_seam_whose_sides_differ_in_their_last_digits_is_smoothed),
        cmocka_unit_test(an_obj_as_windows_saves_it_is_the_same_mesh),
        cmocka_unit_test(an_objs_numbers_may_start_with_their_point),
        cmocka_unit_test(gltf_nodes_place_positions_normals_and_faces),
        cmocka_unit_test(fbx_comes_in_metres_with_y_up),
        cmocka_unit_test(a_model_and_the_files_it_names_obey_the_surface),
        cmocka_unit_test(missing_and_damaged_models_say_why),
        cmocka_unit_test(every_test_model_is_drawn_or_refused_in_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
