// A game sets data by name, and gets the C library's pictures.
#include "support/platform_board.h"
#include "support/sample_data.h"
#include "unity/project.h"

static void check_choices(sumi_surface *s)
{
    static const char *const VALUES[][2] = {{"gate", "Open"},      {"side", "ENDHLSL"},
                                            {"rings", "3"},        {"size", "0.75"},
                                            {"at", "0.25,-0.125"}, {"ink", "lime"}};
    for (int i = 0; i < COUNT_OF(VALUES); i++)
        assert_true(sumi_set(s, VALUES[i][0], VALUES[i][1], NULL));
    unity_view view = {"choices", .gamma = true, .frame = "chosen"};
    assert_true(matches_cpu(s, draw_in_unity(&view, 128, 128), NULL, "chosen"));
    shell("grep -qF '[Enum(left, 0, EnDHLSL, 1)] _Sumi_side' choices.shader");
    shell("grep -q 'IntRange] _Sumi_gate (\"gate (0 .*, 4 .*)\", Range(0, 4)) = 2' choices.shader");
}

static void set_sample(sumi_surface *s, const char *name, sumi_param_kind kind, int length,
                       double gain)
{
    assert_true(
        sumi_set_array(s, name, kind, sample_array(kind, length, gain).items, length, NULL));
}

static void check_frame(sumi_surface *s, const char *name, const char *frame, int width, int height)
{
    unity_view view = {name, .gamma = true, .frame = frame};
    assert_true(matches_cpu(s, draw_in_unity(&view, width, height), NULL, frame));
}

static void check_arrays(sumi_surface *s)
{
    check_frame(s, "arrays", "exported", 128, 128);
    set_sample(s, "points", SUMI_PARAM_VEC2, 70, 0.9);
    set_sample(s, "tints", SUMI_PARAM_COLOR, 3, 1);
    set_sample(s, "levels", SUMI_PARAM_NUMBER, 1100, 1);
    assert_true(sumi_set_text(s, "word", "longer", NULL));
    check_frame(s, "arrays", "full", 128, 128);
    assert_true(sumi_set(s, "points", "", NULL) && sumi_set(s, "levels", "1 0 0", NULL));
    check_frame(s, "arrays", "faulty", 128, 128);
}

static void check_cockpit(sumi_surface *s)
{
    set_sample(s, "blips", SUMI_PARAM_VEC2, 41, 0.9);
    set_sample(s, "spectrum", SUMI_PARAM_NUMBER, 128, 1);
    set_sample(s, "altitude", SUMI_PARAM_NUMBER, 256, 9000);
    check_frame(s, "cockpit", "flown", 512, 288);
}

TEST(a_game_sets_data_by_name)
{
    open_project("unity-data");
    sumi_surface *choices = surface_at(SOURCE_DIR "/tests/host/choices.lua");
    sumi_surface *arrays = surface_at(SOURCE_DIR "/tests/host/arrays.lua");
    sumi_surface *cockpit = surface_at(SOURCE_DIR "/examples/jobs/cockpit.lua");
    import_surface(choices, "choices");
    import_surface(arrays, "arrays");
    import_surface(cockpit, "cockpit");
    shell(CSHARP " Data >&2");
    check_choices(choices);
    check_arrays(arrays);
    check_cockpit(cockpit);
    sumi_surface_destroy(choices);
    sumi_surface_destroy(arrays);
    sumi_surface_destroy(cockpit);
}

TEST(the_platforms_board_takes_new_strings)
{
    open_project("unity-platform");
    sumi_surface *s = surface_at(PLATFORM_BOARD);
    import_surface(s, "platform");
    buffer pairs = {0};
    for (int i = 0; i < COUNT_OF(PLATFORM_CHANGES); i++) {
        buffer_print(&pairs, " '%s' '%s'", PLATFORM_CHANGES[i][0], PLATFORM_CHANGES[i][1]);
        assert_true(sumi_set_text(s, PLATFORM_CHANGES[i][0], PLATFORM_CHANGES[i][1], NULL));
    }
    shell(CSHARP " Platform %g %g %s >&2", PLATFORM_VIEWS[0].time, PLATFORM_VIEWS[1].time,
          buffer_text(&pairs));
    buffer_free(&pairs);
    for (int i = 0; i < COUNT_OF(PLATFORM_VIEWS); i++) {
        double time = PLATFORM_VIEWS[i].time;
        int height = PLATFORM_VIEWS[i].height;
        unity_view view = {"platform", .gamma = true, .time = time,
                           .frame = i ? "view-1" : "view-0"};
        assert_true(matches_cpu(s, draw_in_unity(&view, height * 5 / 2, height),
                                &(sumi_render_desc){.time = time}, view.frame));
    }
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_game_sets_data_by_name),
                                       cmocka_unit_test(the_platforms_board_takes_new_strings)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
