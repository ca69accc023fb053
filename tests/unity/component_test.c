// The Unity export's C# compiles without a warning, and gives the C library's pictures.
#include "support/dialogue.h"
#include "unity/project.h"

#include <stdio.h>
#include <string.h>

#define HERE SOURCE_DIR "/tests/unity/"

enum { SIDE = 128 };

static const char *const STRINGS[] = {
    "1", "1000", "7", "", "To AV", "𠮷田", "葛\U000E0100", "あいう。あい", "one two\nthree",
};

static void check_stamp(sumi_surface *s)
{
    sumi_paint_desc desc = {
        0.95,        0.3, 0.3, 0.6, 0.5, .softness = 0.4, .color = &(sumi_rgba){1, 0.5F, 0, 0.8F},
        .wrap = true};
    sumi_pixels expected;
    sumi_error error;
    if (!sumi_paint(s, "paint", &desc, &error) || !sumi_get_pixels(s, "paint", &expected, &error))
        fail_msg("%s", error.message);
    sumi_pixels drawn =
        draw_in_unity(&(unity_view){"board.brush", .gamma = true, .frame = "stamp"}, SIDE, SIDE);
    assert_true(channel_sum(&drawn, 3) > 500);
    for (int i = 0; i < 4 * SIDE * SIDE; i++) // what is drawn is premultiplied
        assert_near(drawn.rgba[i],
                    expected.rgba[i] * (i % 4 == 3 ? 1 : expected.rgba[i | 3] / 255.0), 2);
    free(drawn.rgba);
    free(expected.rgba);
}

// The quad's (x, y) is (-x, y) to Unity, whose root has it at (0.25 - y, 0.5 - 2x, y).
static void check_placement(void)
{
    sumi_surface *s =
        surface_of("local x, y = position.x, position.y\n"
                   "local at = vec3(y - 0.25, 0.5 - 2 * x, y)\n"
                   "return surface { fill(vec4(at + 0.5 * normalize(vec3(-1, 0, 1)), 1)) }");
    unity_view view = {"board", .gamma = true, .frame = "placed"};
    assert_true(matches_cpu(s, draw_in_unity(&view, SIDE, SIDE), NULL, "placed"));
    sumi_surface_destroy(s);
}

TEST(a_game_sets_text_and_values_and_paints)
{
    open_project("unity-game");
    sumi_surface *s = surface_at(HERE "board.lua");
    import_surface(s, "board");
    assert_int_equal(compile_passes("board"), 10);
    buffer strings = {0};
    for (int i = 0; i < COUNT_OF(STRINGS); i++)
        buffer_print(&strings, " '%s'", STRINGS[i]);
    shell("TZ=Asia/Tokyo " CSHARP " Game '" SOURCE_DIR "/tests/text/vectors.json' %s >&2",
          strings.bytes);
    buffer_free(&strings);

    assert_true(sumi_set_color(s, "色", (sumi_rgba){1, 16 / 255.0F, 0, 1}, NULL) &&
                sumi_set_number(s, "float", 0.05, NULL) && sumi_set_number(s, "time", 3, NULL));
    for (int i = 0; i < COUNT_OF(STRINGS); i++) {
        char frame[24];
        snprintf(frame, sizeof frame, "frame%d", i);
        assert_true(sumi_set_text(s, "name", STRINGS[i], NULL));
        unity_view view = {"board", .urp = i % 2, .frame = frame};
        view.material = i % 3 ? NULL : HERE "duplicates/board.mat";
        assert_true(matches_cpu(s, draw_in_unity(&view, SIDE, SIDE),
                                &(sumi_render_desc){.time = 0.01}, frame));
    }
    check_stamp(s);
    check_placement();
    sumi_surface_destroy(s);
}

static void check_frame(sumi_surface *s, const char *name, const char *frame, int width)
{
    unity_view view = {name, .gamma = true, .frame = frame};
    assert_true(matches_cpu(s, draw_in_unity(&view, width, width / 2),
                            &(sumi_render_desc){.time = 0.01}, frame));
}

TEST(forty_texts_share_a_texture_and_a_ticker_runs_for_a_week)
{
    static const char *const CHANGES[][2] = {
        {"time 1", "9:05"},
        {"destination 2", "みなみ空港・西海本町・森のみなと"},
        {"remark 4", "ABCDEFGHIJKLMNOP"},
        {"remark 5", "やく15ふんおくれています"},
        {"track 6", ""},
        {"remark 8", "Out of service"},
    };
    open_project("unity-station");
    sumi_surface *board = surface_at(SOURCE_DIR "/examples/jobs/departures.lua");
    sumi_surface *ticker = surface_of("return surface { aspect = 2,"
                                      " text { 'NEWS', size = .5 }:tile(2, 9):move(-time * .5, 0)"
                                      " :fill 'white' }");
    import_surface(board, "departures");
    import_surface(ticker, "ticker");
    shell("test $(grep -c '^ *HostTexture2D ' departures.shader) -le 4");
    buffer arguments = {0};
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        buffer_print(&arguments, " '%s' '%s'", CHANGES[i][0], CHANGES[i][1]);
    shell(CSHARP " Station %s >&2", arguments.bytes);
    buffer_free(&arguments);

    // The script packs the exported strings into a texture of the exported one's size.
    shell("test \"$(grep -o 'm_Height: [0-9]*' first)\" = "
          "\"$(grep -o 'm_Height: [0-9]*' departures.live*.asset)\"");
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        assert_true(sumi_set_text(board, CHANGES[i][0], CHANGES[i][1], NULL));
    check_frame(board, "departures", "changed", 512);
    check_frame(board, "departures", "early", 512);
    check_frame(ticker, "ticker", "week", 512);
    sumi_surface_destroy(board);
    sumi_surface_destroy(ticker);
}

TEST(a_script_types_a_line_into_the_dialogue_box)
{
    open_project("unity-dialogue");
    sumi_surface *s = surface_at(DIALOGUE_JOB);
    import_surface(s, "dialogue");
    shell(CSHARP " Dialogue '%s' '%s' %d >&2", DIALOGUE_SPEAKER, DIALOGUE_LINE,
          DIALOGUE_CHARACTERS);
    assert_true(sumi_set_text(s, "speaker", DIALOGUE_SPEAKER, NULL) &&
                sumi_set_text(s, "line", DIALOGUE_LINE, NULL));
    for (int done = 0; done < 2; done++) {
        unity_view view = {"dialogue", .gamma = true, .frame = done ? "typed" : "typing"};
        assert_true(sumi_set_number(s, "typed", done ? DIALOGUE_CHARACTERS : 12.5, NULL));
        assert_true(matches_cpu(s, draw_in_unity(&view, 512, 160), &(sumi_render_desc){.time = 0.4},
                                view.frame));
    }
    sumi_surface_destroy(s);
}

TEST(exports_share_a_project_and_keep_their_guids)
{
    static const char *const NAMES[] = {"時計", "2 \"b\": ENDHLSL"};
    open_project("unity-together");
    glob_t examples = find_examples();
    for (size_t i = 0; i < examples.gl_pathc; i += sweeping() ? 1 : 8) {
        char name[32];
        snprintf(name, sizeof name, "example%zu", i);
        sumi_surface *s = surface_at(examples.gl_pathv[i]);
        import_as(i % 16 == 8 ? "unity-ui" : "unity", s, name);
        sumi_surface_destroy(s);
    }
    globfree(&examples);
    sumi_surface *board = surface_at(HERE "board.lua"),
                 *plain = surface_of("return surface { fill 'red' }");
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        import_surface(board, NAMES[i]);
    import_as("unity-ui", board, NAMES[1]);
    import_surface(plain, "render"); // no class may hide Unity's RenderTexture or MaskableGraphic
    import_as("unity-ui", plain, "maskable");
    assert_int_equal(compile_passes(NAMES[1]), 10);
    sumi_surface *images =
        surface_of("return surface { stamp { param.image('Logo', 'sprite.png'), size = 1 },"
                   " stamp { param.image('logo', 'sprite.png'), size = 0.5 } }");
    import_surface(images, "images");
    sumi_surface_destroy(images);
    shell("test $(ls images.*.asset | sort -fu | wc -l) = 2");
    shell(CSHARP " >&2");
    shell("! grep -h '^guid' *.meta | sort | uniq -d | grep .");
    shell("grep ^guid 時計.*t.meta 時計.shader.meta > before");
    import_surface(plain, NAMES[0]);
    shell("grep ^guid 時計.*t.meta 時計.shader.meta | cmp - before");
    sumi_surface_destroy(board);
    sumi_surface_destroy(plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_sets_text_and_values_and_paints),
        cmocka_unit_test(forty_texts_share_a_texture_and_a_ticker_runs_for_a_week),
        cmocka_unit_test(a_script_types_a_line_into_the_dialogue_box),
        cmocka_unit_test(exports_share_a_project_and_keep_their_guids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
