// The Unity export's passes compile, and both pipelines draw the CPU's picture in both colour
// spaces.
#include "unity/project.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define RELEASE SOURCE_DIR "/tests/release/728ee39/"
#define DUPLICATES SOURCE_DIR "/tests/unity/duplicates/"

enum { SIDE = 128, SAMPLE_STRIDE = 40 };

static bool unity_matches(sumi_surface *s, const char *label)
{
    double aspect = sumi_surface_settings(s).aspect;
    int width = aspect > 0 ? (int)round(SIDE * aspect) : SIDE;
    import_export(s, &(sumi_export_desc){"unity", "s", .mesh = "none"});
    sumi_render_desc desc = {.time = 0.7, .now = 0.7};
    // Unity measures relief on the quad itself, where a flat picture has a plate of its own shape.
    buffer tilts = shell_output("grep -l host_tilted s.shader || true");
    sumi_mesh *quad = tilts.size ? sumi_mesh_builtin("quad", NULL) : NULL;
    if (quad)
        desc = filling_view(desc, quad);
    bool same = true;
    for (int i = 0; i < 4; i++) {
        unity_view view = {"s", .urp = i % 2, .gamma = i / 2, .time = 0.7};
        same &= matches_cpu(s, draw_in_unity(&view, quad ? SIDE : width, SIDE), &desc, label);
    }
    buffer_free(&tilts);
    sumi_mesh_destroy(quad);
    sumi_surface_destroy(s);
    return same;
}

TEST(examples_compile_and_are_drawn)
{
    glob_t examples = find_examples();
    int mismatches = 0;
    for (size_t i = 0; i < examples.gl_pathc; i += sweeping() ? 1 : SAMPLE_STRIDE) {
        open_project("unity-examples");
        mismatches += !unity_matches(surface_at(examples.gl_pathv[i]), examples.gl_pathv[i]);
        assert_true(compile_passes("s") >= 2);
    }
    globfree(&examples);
    assert_int_equal(mismatches, 0);
}

TEST(the_scoreboard_glows_and_has_every_pass)
{
    open_project("unity-scoreboard");
    assert_true(
        unity_matches(surface_at(SOURCE_DIR "/examples/jobs/scoreboard.lua"), "scoreboard"));
    assert_int_equal(compile_passes("s"), 12);
}

TEST(a_colour_is_exact_and_fog_covers_it)
{
    open_project("unity-colour");
    sumi_surface *s = surface_of("return surface { fill(param.color('c', '#ff1000')) }");
    import_surface(s, "s");
    for (int i = 0; i < 6; i++) {
        unity_view view = {"s", .urp = i % 2, .gamma = i >= 2, .fog = i >= 4};
        sumi_pixels picture = draw_in_unity(&view, 2, 2);
        assert_int_equal(picture.rgba[0], 255);
        assert_near(picture.rgba[1], view.fog ? 135.5 : 16, 0.5);
        assert_near(picture.rgba[2], view.fog ? 127.5 : 0, 0.5);
        free(picture.rgba);
    }
    sumi_surface_destroy(s);
}

TEST(repeats_have_no_seams_and_nothing_is_mirrored)
{
    open_project("unity-seams");
    sumi_surface *s = surface_of(
        "return surface { aspect = 2, lit = true,"
        "  layer(function(p) return rgba(mod(p.x, 1), position.x + 0.5, 0, 0.7) end),"
        "  stamp { param.image('logo', 'sprite.png'), size = 0.5 }:tile(0.5):move(time, 0),"
        "  arc { radius = 0.8, width = 0.1, from = 0, to = 2 * pi }:fill 'white',"
        "  text { 'F', size = 0.8 }:rotate(pi / 6):tile(1, 4):fill '#00ff00' }");
    assert_true(unity_matches(s, "unity-seams"));
    assert_int_equal(compile_passes("s"), 8);
}

TEST(tiling_and_offset_repeat_the_surface)
{
    open_project("unity-tiling");
    sumi_surface *one = surface_of("return surface { star { radius = 0.8 }:fill 'red' }");
    sumi_surface *many = surface_of(
        "return surface { star { radius = 0.2 }:tile(0.5):move(0.125, 0.25):fill 'red' }");
    import_surface(one, "s");
    unity_view view = {"s", .urp = true, .tiling = (float[]){4, 4, 0.25F, 0}};
    assert_true(matches_cpu(many, draw_in_unity(&view, SIDE, SIDE), NULL, "unity-tiling"));
    sumi_surface_destroy(one);
    sumi_surface_destroy(many);
}

// The materials in duplicates/ are those of release 728ee39, as a user would have copied them. They
// name tables that are gone, and lack the slots that have taken their place.
TEST(a_duplicate_of_an_older_material_keeps_its_textures)
{
    static const struct {
        const char *name, *surface, *material;
    } CASES[] = {
        {"kinds", RELEASE "exports/kinds.lua", DUPLICATES "kinds.mat"},
        {"atlas", RELEASE "examples/text/atlas.lua", DUPLICATES "atlas.mat"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        open_project("unity-duplicate");
        sumi_surface *s = surface_at(CASES[i].surface);
        import_surface(s, CASES[i].name);
        shell("grep -q \"$(grep ^guid %s.shader.meta)\" '%s'", CASES[i].name, CASES[i].material);
        double aspect = sumi_surface_settings(s).aspect;
        int width = aspect > 0 ? (int)round(SIDE * aspect) : SIDE;
        unity_view view = {.name = CASES[i].name, .material = CASES[i].material, .urp = i % 2};
        assert_true(matches_cpu(s, draw_in_unity(&view, width, SIDE), NULL, CASES[i].name));
        sumi_surface_destroy(s);
    }
}

// The types of a shader's textures after preprocessing: one line, if they all have the same.
static void check_texture_types(const char *file, const char *defines, const char *expected)
{
    buffer types = shell_output("grep -v '#include\\|#pragma\\|//' '%s' | cpp -P -w %s | "
                                "sed -n 's/^ *\\(\\w*\\(Texture\\|sampler\\)2D\\S*\\) "
                                "\\w*;$/\\1/p' | sort -u | tr -d '\\n'",
                                file, defines);
    assert_string_equal(buffer_text(&types), expected);
    buffer_free(&types);
}

// HLSLcc makes a texture highp only if its declaration asks for that (GetSamplerPrecision), and
// these are the spellings of URP's TEXTURE2D_FLOAT.
TEST(every_texture_is_read_at_full_precision_on_phones)
{
    static const char *const APIS[] = {"GLES3", "METAL", "VULKAN"};
    static const char *const FILES[] = {"kinds.shader", "kinds.brush.shader", "atlas.shader"};
    open_project("unity-precision");
    sumi_surface *kinds = surface_at(RELEASE "exports/kinds.lua");
    sumi_surface *atlas = surface_at(RELEASE "examples/text/atlas.lua");
    import_surface(kinds, "kinds");
    import_surface(atlas, "atlas");
    for (int i = 0; i < COUNT_OF(APIS); i++) {
        for (int k = 0; k < COUNT_OF(FILES); k++) {
            char defines[64];
            snprintf(defines, sizeof defines, "-DUNITY_VERSION=202230 -DSHADER_API_%s", APIS[i]);
            check_texture_types(FILES[k], defines, "Texture2D_float");
            snprintf(defines, sizeof defines, "-DUNITY_VERSION=60000000 -DSHADER_API_%s", APIS[i]);
            check_texture_types(FILES[k], defines, "Texture2D<float4>");
        }
    }
    sumi_surface_destroy(kinds);
    sumi_surface_destroy(atlas);
}

TEST(text_that_needs_full_shaping_is_refused)
{
    sumi_surface *s = surface_of("return surface { text { param.text('t', 'سلام'), size = 0.5,"
                                 " font = font.system { 'Noto Sans Arabic' } }:fill 'white' }");
    sumi_error error;
    assert_null(sumi_export(s, &(sumi_export_desc){"unity"}, &error));
    assert_int_equal(error.code, SUMI_ERROR_UNSUPPORTED);
    assert_contains(error.message, "is Arabic, which needs full shaping");
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_is_exact_and_fog_covers_it),
        cmocka_unit_test(repeats_have_no_seams_and_nothing_is_mirrored),
        cmocka_unit_test(tiling_and_offset_repeat_the_surface),
        cmocka_unit_test(a_duplicate_of_an_older_material_keeps_its_textures),
        cmocka_unit_test(every_texture_is_read_at_full_precision_on_phones),
        cmocka_unit_test(text_that_needs_full_shaping_is_refused),
        cmocka_unit_test(the_scoreboard_glows_and_has_every_pass),
        cmocka_unit_test(examples_compile_and_are_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
