// Layers' materials feed Godot's lighting, and one call puts a surface on an imported model.
//
// `godot_model_test [RENDERER]` runs Godot 3 by default.
#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define STAND SOURCE_DIR "/tests/support/stand/"

enum { SIDE = 192 };

static game_options options;

static void plan_stand(void)
{
    sumi_surface *s = load_surface(STAND "stand.lua", NULL);
    sumi_surface_desc settings = sumi_surface_settings(s);
    game_open_model(s, "lit", "stand");
    game_do("answer(\"blended\", blended_parts())");
    game_snap("lit", "draw_mesh", "256, dressed_model(), Vector3.ZERO, Vector3(0, 0, 5)");

    settings.lit = false; // its metal would only mirror the stage
    sumi_surface_configure(s, &settings);
    game_open_model(s, "unlit", "stand");
    game_draw(s, ON_MESH, NULL, "stand-first");
    game_do("late_changes = {\"name\": \"CAB BA\", \"ink\": Color(1, 0.5, 0.5)}");
    assert_true(sumi_set_text(s, "name", "CAB BA", NULL) &&
                sumi_set_color(s, "ink", (sumi_rgba){1, 0.5F, 0.5F, 1}, NULL));
    game_draw(s, ON_MESH, NULL, "stand-changed");
    sumi_surface_destroy(s);
}

TEST(an_imported_model_looks_as_on_the_cpu_and_follows_its_parameters)
{
    check_game_log();
    check_pictures("stand-");
}

TEST(only_glass_and_holes_are_blended)
{
    const char expected[] = "grille window\n";
    assert_memory_equal(game_answer("blended"), expected, sizeof expected - 1);
}

static void bake_maps(sumi_surface *s)
{
    static const char *const FILES[] = {[SUMI_MAP_COLOR] = "albedo.png",
                                        [SUMI_MAP_NORMAL] = "normal.png",
                                        [SUMI_MAP_METALLIC] = "metallic.png",
                                        [SUMI_MAP_SMOOTHNESS] = "roughness.png",
                                        [SUMI_MAP_EMISSION] = "emission.png"};
    sumi_mesh *quad = sumi_mesh_builtin("quad", NULL);
    for (sumi_map_kind kind = SUMI_MAP_COLOR; kind <= SUMI_MAP_EMISSION; kind++) {
        sumi_render_desc desc = {.mesh = quad, .bake = true, .channel = kind};
        sumi_pixels map = draw_picture(s, SIDE, SIDE, &desc);
        for (int i = 0; kind == SUMI_MAP_SMOOTHNESS && i < 4 * SIDE * SIDE; i++)
            map.rgba[i] ^= i % 4 < 3 ? 255 : 0;
        assert_true(sumi_write_png(FILES[kind], &map, NULL));
        free(map.rgba);
    }
    sumi_mesh_destroy(quad);
}

static void plan_badge(void)
{
    sumi_surface *s = load_surface(STAND "badge.lua", NULL);
    bake_maps(s);
    game_export(s, "lit", "badge");
    game_open("lit", "badge", ON_QUAD);
    game_do("sunlit = true; sun_angles = Vector3(-0.6, 0.5, 0)");
    char folder[1024], arguments[1100];
    snprintf(arguments, sizeof arguments, "%d", SIDE);
    game_snap("badge", "draw_quad", arguments);
    snprintf(arguments, sizeof arguments, "%d, \"%s/\"", SIDE, getcwd(folder, sizeof folder));
    game_snap("baked", "draw_baked", arguments);
    sumi_surface_destroy(s);
}

TEST(channels_match_a_standard_material_with_the_baked_maps)
{
    sumi_pixels ours = game_picture("badge"), standard = game_picture("baked");
    sumi_error why_not;
    assert_true(channel_sum(&ours, 0) > SIDE * SIDE / 4.0);
    if (!same_picture(&ours, &standard, &why_not))
        fail_msg("%s", why_not.message);
    sumi_pixels_free(&ours);
    sumi_pixels_free(&standard);
}

static int play(void **state __attribute__((unused)))
{
    const char *const folders[RENDERER_COUNT] = {"godot-model", "godot-model-compatibility",
                                                 "godot-model-forward"};
    game_start(folders[options.renderer], &options);
    plan_stand();
    plan_badge();
    game_play();
    return 0;
}

int main(int argc, char **argv)
{
    options = game_options_of(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_imported_model_looks_as_on_the_cpu_and_follows_its_parameters),
        cmocka_unit_test(only_glass_and_holes_are_blended),
        cmocka_unit_test(channels_match_a_standard_material_with_the_baked_maps),
    };
    return cmocka_run_group_tests(tests, play, NULL);
}
