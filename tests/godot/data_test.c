// A game in Godot sets data by name, and gets the C library's pictures.
//
// `godot_data_test [RENDERER]` runs Godot 3 by default. SUMI_HALF_FLOATS=1 cuts float textures to
// 16 bits.
#include "game.h"
#include "support/platform_board.h"
#include "support/sample_data.h"

#include <stdlib.h>
#include <string.h>

static game_options options;

static void plan_choices(void)
{
    sumi_surface *s = load_surface(SOURCE_DIR "/tests/host/choices.lua", NULL);
    game_export(s, "data", "choices");
    game_open("data", "choices", ON_CANVAS);
    game_draw(s, ON_CANVAS, NULL, "choices-first");
    game_do(
        "for p in material.get_property_list(): if p.name == \"gate\":"
        " answer(\"menu\", \"%%d of %%d\" %% [material.gate, p.hint_string.split(\",\").size()])");

    static const char *const VALUES[][3] = {
        {"gate", "Open", "\"Open\""}, {"side", "ENDHLSL", "1"},
        {"rings", "3", "3"},          {"at", "0.25,-0.125", "Vector2(0.25, -0.125)"},
        {"size", "0.75", "0.75"},     {"ink", "lime", "Color(0, 1, 0)"},
    };
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
        assert_true(sumi_set(s, VALUES[i][0], VALUES[i][1], NULL));
        game_do("material.set_parameter(\"%s\", %s)", VALUES[i][0], VALUES[i][2]);
    }
    game_do("material.set_parameter(\"gate\", \"shut\"); material.set_parameter(\"door\", 1)");
    game_draw(s, ON_CANVAS, NULL, "choices-set");
    game_do("answer(\"saved\", ResourceSaver.save(\"user://choices.tres\", material))");
    game_do("open(\"user://choices.tres\")");
    game_draw(s, ON_CANVAS, NULL, "choices-saved");
    sumi_surface_destroy(s);
}

TEST(choices_are_menus_and_take_labels)
{
    check_game_log();
    check_pictures("choices-");
    assert_contains(game_log(), "answer menu: 2 of 5\n");
    assert_contains(game_log(), "\"gate\" has no label \"shut\"");
    assert_contains(game_log(), "no parameter \"door\"");
}

static void set_sample(sumi_surface *s, const char *name, sumi_param_kind kind, int length,
                       double gain)
{
    sumi_array_desc array = sample_array(kind, length, gain);
    game_set_array(s, name, &array);
}

static void plan_arrays(void)
{
    sumi_surface *s = load_surface(SOURCE_DIR "/tests/host/arrays.lua", NULL);
    game_export(s, "data", "arrays");
    game_open("data", "arrays", ON_CANVAS);
    game_draw(s, ON_CANVAS, NULL, "arrays-exported");
    game_do("material.word = \"longer\"");
    assert_true(sumi_set_text(s, "word", "longer", NULL));
    game_draw(s, ON_CANVAS, NULL, "arrays-beside-a-text");
    set_sample(s, "points", SUMI_PARAM_VEC2, 70, 0.9);
    set_sample(s, "tints", SUMI_PARAM_COLOR, 3, 1);
    set_sample(s, "levels", SUMI_PARAM_NUMBER, 1100, 1);
    game_draw(s, ON_CANVAS, NULL, "arrays-full");

    game_do("var original = material; material = original.duplicate(); original.points = []");
    game_draw(s, ON_CANVAS, NULL, "arrays-duplicate");
    game_do("var texture := live_texture()");
    game_do("material.points = []; material.levels = [1, NAN, INF]");
    game_do("material.tints = [Color(), Color(), Color(), Color()]");
    game_do("material.set_parameter(\"levels\", [Vector2()])");
    assert_true(sumi_set(s, "points", "", NULL) && sumi_set(s, "levels", "1 0 0", NULL));
    game_draw(s, ON_CANVAS, NULL, "arrays-faulty");
    game_do("answer(\"same texture\", int(live_texture() == texture))");
    sumi_surface_destroy(s);
}

TEST(arrays_share_a_texture_and_survive_faults)
{
    check_pictures("arrays-");
    assert_contains(game_log(), "answer same texture: 1\n");
    assert_contains(game_log(), "\"levels\" has a number that is not finite");
    assert_contains(game_log(), "\"tints\" is cut to its max_length, 3");
    assert_contains(game_log(), "\"levels\" was given items of another kind");
}

static void plan_cockpit(void)
{
    sumi_surface *s = load_surface(SOURCE_DIR "/examples/jobs/cockpit.lua", NULL);
    game_export(s, "data", "cockpit");
    game_open("data", "cockpit", ON_CANVAS);
    for (int frame = 0; frame < 2; frame++) {
        set_sample(s, "blips", SUMI_PARAM_VEC2, frame ? 41 : 64, 0.9);
        set_sample(s, "spectrum", SUMI_PARAM_NUMBER, 128, 1 - 0.3 * frame);
        set_sample(s, "altitude", SUMI_PARAM_NUMBER, frame ? 100 : 256, 9000);
        game_draw(s, ON_CANVAS, &(sumi_render_desc){.time = 0.4 + frame}, "cockpit-%d", frame);
    }
    sumi_surface_destroy(s);
}

TEST(the_cockpit_follows_its_data)
{
    check_pictures("cockpit-");
}

static void plan_platform(void)
{
    sumi_surface *s = load_surface(PLATFORM_BOARD, NULL);
    game_export(s, "data", "platform");
    game_open("data", "platform", ON_CANVAS);
    for (int i = 0; i < COUNT_OF(PLATFORM_CHANGES); i++)
        game_set_text(s, PLATFORM_CHANGES[i][0], PLATFORM_CHANGES[i][1]);
    for (int i = 0; i < COUNT_OF(PLATFORM_VIEWS); i++)
        game_draw_canvas(s, PLATFORM_VIEWS[i].height, PLATFORM_VIEWS[i].time, "platform");
    sumi_surface_destroy(s);
}

TEST(the_platforms_board_takes_new_strings)
{
    check_pictures("platform-");
}

static void plan_data_image(void)
{
    sumi_surface *s = load_surface(SOURCE_DIR "/tests/host/data_image.lua", NULL);
    game_export(s, "masks", "masks");
    game_open("masks", "masks", ON_CANVAS);
    game_draw(s, ON_CANVAS, NULL, "masks-first");
    // A texture that the game sets takes another way than the one that was exported.
    game_do("material.masks = texture_from(\"" SOURCE_DIR "/tests/host/masks.png\")");
    game_draw(s, ON_CANVAS, NULL, "masks-set");
    sumi_surface_destroy(s);
}

TEST(a_data_image_keeps_its_numbers)
{
    check_pictures("masks-");
}

static int play(void **state __attribute__((unused)))
{
    game_start("godot-data", &options);
    plan_choices();
    plan_arrays();
    plan_cockpit();
    plan_platform();
    plan_data_image();
    game_play();
    return 0;
}

int main(int argc, char **argv)
{
    options = game_options_of(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choices_are_menus_and_take_labels),
        cmocka_unit_test(arrays_share_a_texture_and_survive_faults),
        cmocka_unit_test(the_cockpit_follows_its_data),
        cmocka_unit_test(the_platforms_board_takes_new_strings),
        cmocka_unit_test(a_data_image_keeps_its_numbers),
    };
    return cmocka_run_group_tests(tests, play, NULL);
}
