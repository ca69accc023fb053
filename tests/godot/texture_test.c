// A game keeps a surface in a texture, which is drawn only when it would look different.
//
// `godot_texture_test [RENDERER]` runs Godot 3 by default.
#include "game.h"

#include <stdlib.h>

static game_options options;

static sumi_surface *open_texture(const char *name, bool mipmaps, const char *source)
{
    sumi_surface *s = surface_from(source);
    game_export(s, "kept", name);
    game_do("open_texture(\"res://kept/%s.texture.gd\", %s)", name, mipmaps ? "true" : "false");
    return s;
}

static void close_texture(sumi_surface *s)
{
    game_do("close_texture()");
    sumi_surface_destroy(s);
}

static void count_draws(const char *question, const char *values)
{
    game_do("yield(count_draws(\"%s\", {%s}), \"completed\")", question, values);
}

static void plan_sign(void)
{
    sumi_surface *s = open_texture(
        "sign", true,
        "return surface { circle { radius = 0.9 }:move(0.2, 0.1):fill(param.color('ink', "
        "'#3366cc80')),\n"
        "  polyline { param.array('points', { { 0, 0 }, { 1, 0 } }), width = 0.1 }:fill 'red',\n"
        "  text { param.text('label', 'SHUT'), size = 0.5 }:move(0, 0.4):fill 'gold' }");
    count_draws("still", "\"label\": \"SHUT\", \"points\": [Vector2(0, 0), Vector2(1, 0)]");
    game_draw(s, ON_CANVAS, NULL, "sign-first");
    // The node does not watch this uniform, so a picture that stays was not drawn again.
    game_do("material.set_shader_param(\"host_uv_scale\", Vector2(3, 3))");
    game_draw(s, ON_CANVAS, NULL, "sign-kept");
    game_do("material.set_shader_param(\"host_uv_scale\", Vector2(1, 1))");

    assert_true(sumi_set(s, "label", "OPEN", NULL));
    game_do("material.label = \"OPEN\"");
    game_draw(s, ON_CANVAS, NULL, "sign-text");
    assert_true(sumi_set(s, "ink", "lime", NULL));
    game_do("material.ink = Color(0, 1, 0)");
    game_draw(s, ON_CANVAS, NULL, "sign-colour");
    const float points[] = {-1, -0.5F, 0.5F, 0};
    game_set_array(s, "points",
                   &(sumi_array_desc){.item = SUMI_PARAM_VEC2, .items = points, .length = 2});
    game_draw(s, ON_CANVAS, NULL, "sign-array");
    close_texture(s);
}

TEST(a_still_surface_is_drawn_once_and_after_each_change)
{
    check_game_log();
    assert_int_equal(strtol(game_answer("still"), NULL, 10), 1);
    check_pictures("sign-");
}

static void plan_clocks(void)
{
    sumi_surface *s = open_texture(
        "clock", true, "return surface { fill 'navy', clock { size = 0.4 }:fill 'white' }");
    count_draws("seconds", "");
    game_draw(s, ON_CANVAS, &(sumi_render_desc){.now = 36522.9}, "clock-late");
    close_texture(s);

    s = open_texture("moving", false,
                     "return surface { loop = 4, star { radius = 0.8 }:rotate(time):fill 'red' }");
    game_draw(s, ON_CANVAS, &(sumi_render_desc){.time = 0.25}, "clock-early");
    game_draw(s, ON_CANVAS, &(sumi_render_desc){.time = 4.5}, "clock-moved");
    close_texture(s);
}

TEST(a_clock_is_drawn_once_a_second)
{
    assert_int_equal(strtol(game_answer("seconds"), NULL, 10), 17); // in 16.7 seconds
    check_pictures("clock-");
}

// One texel in four is white. Without mipmaps, a pixel would read only two black ones.
static void plan_stripes(void)
{
    sumi_surface *s = open_texture(
        "stripes", true, "return surface { fill(vec4(vec3(step(fract(uv.x * 16), 0.25)), 1)) }");
    game_do("kept_scale = 4");
    game_snap("stripes", "draw_canvas", "16, 16");
    close_texture(s);
}

TEST(it_has_mipmaps)
{
    sumi_pixels picture = game_picture("stripes");
    assert_in_range(picture.rgba[8 * picture.stride + 4 * 8], 62, 66);
    sumi_pixels_free(&picture);
}

static int play(void **state __attribute__((unused)))
{
    game_start("godot-texture", &options);
    plan_sign();
    plan_clocks();
    plan_stripes();
    game_play();
    return 0;
}

int main(int argc, char **argv)
{
    options = game_options_of(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_still_surface_is_drawn_once_and_after_each_change),
        cmocka_unit_test(a_clock_is_drawn_once_a_second),
        cmocka_unit_test(it_has_mipmaps),
    };
    return cmocka_run_group_tests(tests, play, NULL);
}
