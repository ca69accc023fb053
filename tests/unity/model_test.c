// Layers' materials and a model's looks in Unity. Parts.cs has the checks of the component.
#include "mesh/mesh.h"
#include "unity/project.h"

#include <epoxy/gl.h>
#include <math.h>
#include <string.h>

#define STAND SOURCE_DIR "/tests/support/stand/"
#define PAINT "s.塗装___script___ENDHLSL_____x__"

enum { SIDE = 128 };

static const float SECOND_UV[2] = {0.6F, 0.7F}, VERTEX_COLOR[4] = {0.9F, 0.4F, 0.2F, 1};

TEST(channels_and_relief_reach_both_pipelines)
{
    open_project("unity-channels");
    sumi_surface *s = surface_at(STAND "badge.lua");
    import_surface(s, "s");
    for (int i = 0; i < 4; i++) {
        unity_view view = {"s", .urp = i % 2, .gamma = i / 2};
        assert_true(matches_cpu(s, draw_in_unity(&view, SIDE, SIDE), NULL, "unity-channels"));
    }
    // The quad's tangents are sumi's x and y, and Unity's x is the opposite.
    sumi_pixels normals =
        draw_picture(s, SIDE, SIDE, &(sumi_render_desc){.channel = SUMI_MAP_NORMAL});
    unity_view view = {"s", .urp = true, .gamma = true, .pass = "DepthNormals"};
    sumi_pixels drawn = draw_in_unity(&view, SIDE, SIDE);
    for (int i = 0; i < 4 * SIDE * SIDE; i++)
        if (i % 4 < 3) // the target cuts off what is below 0
            assert_near(drawn.rgba[i], fmax((2 * normals.rgba[i] - 255.5) * (i % 4 ? 1 : -1), 0),
                        3);
    assert_true(channel_sum(&drawn, 0) > 100);
    free(normals.rgba);
    free(drawn.rgba);
    sumi_surface_destroy(s);
}

// The stand, with one section where the stand-in has its quad, and the others shrunk to nothing.
static sumi_mesh *stand_showing(int section)
{
    sumi_mesh *mesh = sumi_mesh_load(STAND "stand.gltf", NULL, NULL);
    assert_non_null(mesh);
    for (int i = 0; i < 3 * mesh->triangles.count; i++) {
        uint32_t at = mesh->triangles.items[i / 3].corners[i % 3];
        mesh_vertex *vertex = &mesh->vertices.items[at];
        float size = mesh_section_of(mesh, i / 3) == section;
        *vertex = (mesh_vertex){{size * (vertex->uv[0] - 0.5F), size * (vertex->uv[1] - 0.5F), 0},
                                {0, 0, 1},
                                {vertex->uv[0], vertex->uv[1]}};
        memcpy(mesh->second_uvs.items[at].uv, SECOND_UV, sizeof SECOND_UV);
        memcpy(mesh->colors.items[at].rgba, VERTEX_COLOR, sizeof VERTEX_COLOR);
    }
    memset(mesh->centre, 0, sizeof mesh->centre);
    return mesh;
}

static sumi_pixels draw_material(const char *material, int variant)
{
    shell("{ echo; sed -nE '/m_Floats/,$ { s/\\b[rgba]: //g; s/- (\\w+): \\{?([^}]*)\\}?/\\1 = "
          "(\\2)/; "
          "s/^ *//p }' '%s'; } > values",
          material);
    buffer shader =
        shell_output("grep -lx \"$(grep -m1 -o 'guid: [0-9a-f]*' '%s')\" *.meta", material);
    *strstr(shader.bytes, ".shader") = 0;
    unity_view view = {shader.bytes, material, .urp = variant % 2, .gamma = variant / 2,
                       .frame = "values"};
    engine host = start_unity(view.gamma, SIDE, SIDE);
    GLuint program = start_unity_pass(&view);
    glVertexAttrib2fv(glGetAttribLocation(program, "v_lightmap_uv"), SECOND_UV);
    glVertexAttrib4fv(glGetAttribLocation(program, "v_color"), VERTEX_COLOR);
    glEnable(GL_FRAMEBUFFER_SRGB);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_FRAMEBUFFER_SRGB);
    sumi_pixels picture = engine_read(&host);
    engine_stop(&host);
    buffer_free(&shader);
    return picture;
}

TEST(each_look_has_a_material_that_shows_it)
{
    // By section.
    static const char *const MATERIALS[] = {PAINT ".mat", PAINT "-side_door_001.mat", "s.glass.mat",
                                            "s.Glass_2.mat", "s.material.mat"};
    open_project("unity-looks");
    sumi_surface *s =
        surface_of("return surface { lit = true, original {},"
                   "  circle { radius = 0.3 }:fill 'teal':opacity(part 'side door.001') }");
    import_export(s, &(sumi_export_desc){"unity", "s", .mesh = STAND "stand.gltf"});
    for (int i = 0; i < COUNT_OF(MATERIALS); i++) {
        sumi_mesh *mesh = stand_showing(i);
        sumi_render_desc desc = filling_view((sumi_render_desc){0}, mesh);
        assert_true(matches_cpu(s, draw_material(MATERIALS[i], i % 2), &desc, MATERIALS[i]));
        sumi_mesh_destroy(mesh);
    }
    // A gamma project filters before it decodes, so it is compared where the map is of one colour.
    sumi_pixels linear = draw_material("s.Glass_2.mat", 0),
                gamma = draw_material("s.Glass_2.mat", 2);
    assert_near(pixel_difference(pixel_at(&linear, 96, 96), pixel_at(&gamma, 96, 96)), 0, 2);
    free(linear.rgba);
    free(gamma.rgba);
    shell("grep -q '\"Queue\" = \"Geometry\"' s.opaque.shader && grep -q '_Cull: 0' s.glass.mat && "
          "grep -q \"$(grep ^guid s.opaque.shader.meta)\" s.material.mat && "
          "grep -q \"$(grep ^guid s.shader.meta)\" s.glass.mat && "
          "test $(ls *.png | wc -l) = 7"); // the model's five images, and the two blank ones
    sumi_surface_destroy(s);
}

TEST(a_face_out_of_view_casts_its_shadow_in_a_projector_s_beam)
{
    open_project("unity-occlusion");
    shell("printf 'v %%s\\n' '-0.5 -0.5 0' '0.5 -0.5 0' '0.5 0.5 0' '-0.5 0.5 0' > shade.obj; "
          "printf 'v %%s\\n' '0.7 -0.3 0.8' '1.2 -0.2 0.8' '0.8 0.3 0.8' >> shade.obj; "
          "printf 'f 1 2 3 4\\nf 5 6 7\\n' >> shade.obj");
    const char *source =
        "return surface { mesh = 'shade.obj', fill 'black', fill 'white':project {"
        "  from = { 2, 0, 2 }, direction = { -1, 0, -1 }, size = 2, depth = 4, occlude = true } }";
    sumi_surface *s = load_surface("s.lua", &(sumi_load_desc){source});
    import_surface(s, "s");
    sumi_mesh *mesh = sumi_mesh_load("shade.obj", NULL, NULL);
    assert_non_null(mesh);
    memset(mesh->centre, 0, sizeof mesh->centre);
    sumi_render_desc desc = filling_view((sumi_render_desc){0}, mesh);
    sumi_pixels drawn = draw_in_unity(&(unity_view){"s", .urp = true}, SIDE, SIDE);
    assert_int_equal(pixel_at(&drawn, 76, 70)[0], 0);
    assert_int_equal(pixel_at(&drawn, 30, 70)[0], 255);
    assert_true(matches_cpu(s, drawn, &desc, "unity-occlusion"));
    sumi_mesh_destroy(mesh);
    sumi_surface_destroy(s);
}

TEST(one_component_drives_a_whole_model)
{
    open_project("unity-parts");
    sumi_surface *s = surface_at(STAND "stand.lua");
    import_surface(s, "stand");
    assert_int_equal(compile_passes("stand.opaque"), 12);
    shell(CSHARP " Parts >&2");
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(channels_and_relief_reach_both_pipelines),
        cmocka_unit_test(each_look_has_a_material_that_shows_it),
        cmocka_unit_test(a_face_out_of_view_casts_its_shadow_in_a_projector_s_beam),
        cmocka_unit_test(one_component_drives_a_whole_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
