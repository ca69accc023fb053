// With no script, a material's properties and VRChat's globals give the CPU's picture.
#include "unity/project.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 256, HEIGHT = 128, HOUR = 3600 };

// `set` has a line "NAME = VALUE" for each property or global, as an Animator or Udon would leave
// it.
static void check_shown(sumi_surface *s, unity_view view, const char *set, sumi_render_desc moment)
{
    shell("printf '\\n%%s\\n' '%s' > set.txt", set);
    view.name = "s";
    view.frame = "set.txt";
    assert_true(matches_cpu(s, draw_in_unity(&view, WIDTH, HEIGHT), &moment, "unity-properties"));
}

static void check_shader_has(const char *text)
{
    buffer shader = shell_output("cat s.shader");
    assert_contains(shader.bytes, text);
    buffer_free(&shader);
}

// 23:59:58.250 in UTC, and 05:44:58.250 in Nepal, packed as VRChat's manual says. The reserved bits
// and the zone's offset are set too.
#define VRCHAT_CLOCK "_VRChatTimeEncoded1 = %u\n_VRChatTimeEncoded2 = %u\n"
#define FIRST_WORD (23U | 59U << 5 | 58U << 11 | 5U << 17 | 44U << 22 | 15U << 28)
#define SECOND_WORD (250U | 20700U << 11 | 31U << 27)

TEST(a_world_sign_follows_its_properties_and_has_no_script)
{
    open_project("unity-world-sign");
    sumi_surface *s = surface_at(SOURCE_DIR "/examples/jobs/world-sign.lua");
    import_as("vrchat", s, "s");
    shell("test -z \"$(find . -name '*.cs*')\" && ! grep -q Packages/ s.shader");
    assert_int_equal(compile_passes("s"), 3);

    assert_true(sumi_set(s, "state", "Closed", NULL) && sumi_set(s, "guests", "47", NULL) &&
                sumi_set(s, "show at", "7000", NULL));
    char set[256]; // a blend between two states' equal values may fall short of them
    snprintf(set, sizeof set,
             VRCHAT_CLOCK "_Sumi_state = 1.9999\n_Sumi_guests = 47\n_Sumi_show_at = 7000",
             FIRST_WORD, SECOND_WORD);
    check_shown(s, (unity_view){.time = 6916.5}, set,
                (sumi_render_desc){.time = 6916.5, .now = 5 * HOUR + 44 * 60 + 58.25});
    sumi_surface_destroy(s);
}

static sumi_surface *two_clocks(void)
{
    return surface_of("return surface { aspect = 2, loop = 90, fill 'black',"
                      "  clock { format = 'HH:mm:ss.S', size = 0.5 }:move(0, 0.4):fill 'white',"
                      "  number { time, decimals = 3, size = 0.5 }:move(0, -0.4):fill 'gold' }");
}

TEST(vrchat_gives_the_time_of_day_and_a_time_that_all_share)
{
    open_project("unity-vrchat-clock");
    sumi_surface *s = two_clocks();
    import_as("vrchat", s, "s");
    char set[256]; // Japan is nine hours ahead, and 4,294,890,000 is a whole number of loops
    snprintf(set, sizeof set,
             VRCHAT_CLOCK "_SumiNowSource = 2\n_SumiNow = 32400\n"
                          "_SumiTimeSource = 2\n_VRChatTimeNetworkMs = 4294967291",
             FIRST_WORD, SECOND_WORD);
    check_shown(s, (unity_view){.time = 5}, set,
                (sumi_render_desc){.time = 77.291, .now = 8 * HOUR + 59 * 60 + 58.25});
    sumi_surface_destroy(s);
}

TEST(both_clocks_can_be_shifted_and_stopped_unless_a_script_sets_them)
{
    static const struct {
        const char *set;
        double time, now;
    } CASES[] = {
        {"_SumiTime = -12.5\n_SumiNow = -3600", 87.75, 23 * HOUR + 10.25},
        {"_SumiTimeSource = 1\n_SumiTime = 180\n_SumiNowSource = 1\n_SumiNow = 3600", 0, HOUR},
        {"_SumiTimeSource = 1\n_SumiNow = 7\n_SumiClock = 3 4.25 1 0", 3, 4.25},
    };
    open_project("unity-clocks");
    sumi_surface *s = two_clocks();
    import_surface(s, "s");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        check_shown(s, (unity_view){.urp = i % 2, .time = 10.25}, CASES[i].set,
                    (sumi_render_desc){.time = CASES[i].time, .now = CASES[i].now});
    sumi_surface_destroy(s);
}

static sumi_surface *image_used_thrice(const char *source)
{
    char lua[512];
    snprintf(lua, sizeof lua,
             "local logo = %s return surface { aspect = 2, fill 'navy',"
             "  stamp { logo, size = 1.5, filter = 'nearest' }:move(-1, 0),"
             "  stamp { logo, size = 1.3 }:move(1, 0), image { logo }:opacity(0.4) }",
             source);
    return surface_of(lua);
}

TEST(one_slot_replaces_an_image_in_all_its_layers)
{
    open_project("unity-one-slot");
    sumi_surface *s = image_used_thrice("param.image('logo', 'sprite.png')");
    import_surface(s, "s");
    shell("test $(grep -c 'logo.*, 2D)' s.shader) = 1");
    assert_true(sumi_set(s, "logo", SOURCE_DIR "/examples/articles/lib/checker.png", NULL));
    import_surface(s, "other");
    shell("{ echo; echo _Sumi_logo:; cat other.logo.asset; } > set.txt");
    unity_view view = {"s", .frame = "set.txt"};
    assert_true(matches_cpu(s, draw_in_unity(&view, WIDTH, HEIGHT), NULL, "unity-one-slot"));
    sumi_surface_destroy(s);
}

TEST(each_layer_of_a_canvas_keeps_its_own_filter_and_edges)
{
    open_project("unity-one-canvas");
    sumi_surface *s = image_used_thrice("param.canvas('logo', { width = 8 })");
    sumi_paint_desc dab = {.u = 0.1, .v = 0.2, .size = 0.7, .color = &(sumi_rgba){1, 0.5, 0, 1}};
    assert_true(sumi_paint(s, "logo", &dab, NULL));
    import_surface(s, "s");
    shell("test $(grep -c 'logo.*, 2D)' s.shader) = 1");
    check_shown(s, (unity_view){.urp = true}, "", (sumi_render_desc){0});
    sumi_surface_destroy(s);
}

TEST(the_inspector_has_parameters_in_their_order_with_menus_and_steps)
{
    open_project("unity-inspector");
    sumi_surface *s =
        surface_of("local a = param.choice('a', { 'On time', 'Late' })"
                   "local b = param.image('b', 'sprite.png')"
                   "local c = param.choice('c', { '営業中', 'say \"no\"', '7' }, '7')"
                   "local d = param.number('d', 10, { min = 0, max = 50, step = 5 })"
                   "local e = param.number('e', 0.5, { min = 0, max = 1, step = 0.25 })"
                   "local f = param.choice('f', { 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h' })"
                   "return surface { fill(rgba(f + e, d + c, a, 1)), stamp { b, size = 1 } }");
    import_as("vrchat", s, "s");
    check_shader_has(
        "[Enum(On time, 0, Late, 1)] _Sumi_a (\"a\", Float) = 0\n"
        "        [NoScaleOffset] _Sumi_b (\"b\", 2D) = \"black\" {}\n"
        "        [IntRange] _Sumi_c (\"c (0 営業中, 1 say 'no', 2 7)\", Range(0, 2)) = 2\n"
        "        [IntRange] _Sumi_d (\"d\", Range(0, 50)) = 10\n"
        "        _Sumi_e (\"e\", Range(0, 1)) = 0.5\n"
        "        [IntRange] _Sumi_f (\"f (0 a, 1 b, 2 c, 3 d, 4 e, 5 f, 6 g, 7 h)\", Range(0, 7))");
    sumi_surface_destroy(s);
}

TEST(what_only_a_script_could_change_is_noted)
{
    sumi_surface *s = surface_of(
        "local r = param.array('radii', { 0.5 }, { max_length = 2 })"
        "return surface { image { param.canvas 'wall' }, circle { radius = r:at(0) }:fill 'red',"
        "  text { param.text('title', 'Hi'), size = 1 }:fill 'white' }");
    sumi_bundle *bundle = sumi_export(s, &(sumi_export_desc){"vrchat"}, NULL);
    assert_non_null(bundle);
    buffer notes = {0};
    for (int i = 0; sumi_bundle_note(bundle, i); i++)
        buffer_print(&notes, "%s\n", sumi_bundle_note(bundle, i));
    assert_contains(notes.bytes, "the array 'radii' is fixed");
    assert_contains(notes.bytes, "the text 'title' is fixed");
    assert_contains(notes.bytes, "nothing paints on the canvas 'wall'");
    buffer_free(&notes);
    sumi_bundle_destroy(bundle);
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_sign_follows_its_properties_and_has_no_script),
        cmocka_unit_test(vrchat_gives_the_time_of_day_and_a_time_that_all_share),
        cmocka_unit_test(both_clocks_can_be_shifted_and_stopped_unless_a_script_sets_them),
        cmocka_unit_test(one_slot_replaces_an_image_in_all_its_layers),
        cmocka_unit_test(each_layer_of_a_canvas_keeps_its_own_filter_and_edges),
        cmocka_unit_test(the_inspector_has_parameters_in_their_order_with_menus_and_steps),
        cmocka_unit_test(what_only_a_script_could_change_is_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
