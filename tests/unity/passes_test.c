// The passes and keywords beside plain colour show what Unity asks them for.
#include "unity/project.h"

#include <stdio.h>
#include <string.h>

enum { SIDE = 64 };

#define STAR "star { radius = 0.8 }:rotate(time):fill 'gold'"

static void check_pass(unity_view view, const char *expected)
{
    sumi_surface *s = surface_of(expected);
    view.name = "s";
    view.time = 0.7;
    assert_true(matches_cpu(s, draw_in_unity(&view, SIDE, SIDE), &(sumi_render_desc){.time = 0.7},
                            "unity-pass"));
    sumi_surface_destroy(s);
}

static void open_with(const char *lua)
{
    open_project("unity-passes");
    sumi_surface *s = surface_of(lua);
    import_surface(s, "s");
    sumi_surface_destroy(s);
}

TEST(the_2d_renderer_shows_a_lit_surface_unlit)
{
    open_with("return surface { lit = true, " STAR " }");
    shell("grep -A1 'Name \"Unlit2D\"' s.shader | grep -q '\"LightMode\" = \"Universal2D\"'");
    check_pass((unity_view){.urp = true, .pass = "Unlit2D"}, "return surface { " STAR " }");
}

TEST(a_bake_gets_the_colour_and_the_emission_at_time_zero)
{
    open_with("return surface { lit = true, fill 'teal', " STAR ","
              "  emission = circle { radius = 0.5 }:fill 'red' }");
    shell("grep -q 'm_LightmapFlags: 2' s.mat"); // BakedEmissive
    check_pass((unity_view){.urp = true, .pass = "Meta"},
               "return surface { fill 'teal', star { radius = 0.8 }:fill 'gold' }");
    check_pass(
        (unity_view){.pass = "Meta", .keyword = "BAKE_EMISSION"},
        "return surface { blend = 'linear', fill 'black', circle { radius = 0.5 }:fill 'red' }");
}

// The stand-in's decal is red all over.
TEST(a_decal_replaces_the_colour_before_it_is_lit)
{
    unity_view view = {.urp = true, .keyword = "_DBUFFER"};
    open_with("return surface { fill 'teal' }");
    check_pass(view, "return surface { fill 'red' }");
    open_with("return surface { lit = true, fill 'teal' }");
    check_pass(view, "return surface { lit = true, fill 'red' }");
}

// The stand-ins' dither keeps every other column.
TEST(a_fading_level_of_detail_is_dithered)
{
    open_with("return surface { lit = true, fill 'teal' }");
    for (int urp = 0; urp < 2; urp++) {
        unity_view view = {"s", .urp = urp, .keyword = "LOD_FADE_CROSSFADE"};
        sumi_pixels picture = draw_in_unity(&view, 2, 2);
        assert_int_equal(pixel_at(&picture, 0, 0)[3], 255);
        assert_int_equal(pixel_at(&picture, 1, 0)[3], 0);
        free(picture.rgba);
    }
}

// Unity batches a shader only if each number among its properties that the code has is in that
// buffer.
TEST(the_srp_batcher_finds_every_number_in_one_buffer)
{
    open_with("return surface { lit = true, fill(param.color('ink', 'red')),"
              "  text { param.text('t', 'a'), size = param.number('size', 1) }"
              "  :move(param.vec2('at', { 0, 0 })):fill(rgba(time, now, position.x)) }");
    buffer outside =
        shell_output("sed -n '/cbuffer UnityPerMaterial/,/}/p' s.shader > buffer.txt && "
                     "sed -n 's/.* \\(_\\w*\\) (\".*\", [^2].*) = .*/\\1/p' s.shader | "
                     "while read -r name; do grep -qw $name buffer.txt || echo $name; done; grep "
                     "-c cbuffer s.shader");
    assert_string_equal(buffer_text(&outside), "_Cull\n1\n"); // which only ShaderLab reads
    buffer_free(&outside);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_2d_renderer_shows_a_lit_surface_unlit),
        cmocka_unit_test(a_bake_gets_the_colour_and_the_emission_at_time_zero),
        cmocka_unit_test(a_decal_replaces_the_colour_before_it_is_lit),
        cmocka_unit_test(a_fading_level_of_detail_is_dithered),
        cmocka_unit_test(the_srp_batcher_finds_every_number_in_one_buffer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
