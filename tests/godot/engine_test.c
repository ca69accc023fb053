// Exports for Godot, imported by its editor and run as a game. Each `plan_` function adds to the
// one game, and the test after it checks the outcome.
//
// `godot_engine_test [RENDERER]` runs Godot 3 by default. SUMI_EXAMPLES has shell patterns for the
// examples to draw, in place of a sample, and SUMI_HALF_FLOATS=1 cuts float textures to 16 bits.
#include "examples.h"
#include "reference.h"
#include "support/dialogue.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define NOTO_SANS "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf"

static const char *const STAGES[] = {"canvas", "quad", "mesh"};

static game_options options;

static void draw_flat(sumi_surface *s, const char *folder, const char *name,
                      const sumi_render_desc *when)
{
    for (stage where = ON_CANVAS; where <= ON_QUAD; where++) {
        game_open(folder, name, where);
        game_draw(s, where, when, "%s-%s", name, STAGES[where]);
    }
}

// All of these lie side by side in one folder.
static void plan_source(const char *name, const char *source, const sumi_render_desc *when)
{
    sumi_surface *s = surface_from(source);
    game_export(s, "a folder/色", name);
    draw_flat(s, "a folder/色", name, when);
    sumi_surface_destroy(s);
}

TEST(godot_plays_to_the_end_without_an_error)
{
    check_game_log();
}

static const char *chosen_examples(void)
{
    if (getenv("SUMI_EXAMPLES"))
        return getenv("SUMI_EXAMPLES");
    return getenv("SUMI_FULL") ? "*.lua */*.lua"
                               : "clock.lua meshes/materials.lua fonts/emoji.lua vector/path.lua "
                                 "articles/atlas-clock.lua jobs/blockout.lua motion/noise.lua";
}

TEST(examples_look_as_they_do_on_the_cpu)
{
    check_pictures("example-");
}

static void plan_basics(void)
{
    plan_source("red", "return surface { fill(param.color('ink', '#ff1000')) }", NULL);
    game_open("a folder/色", "red", ON_CANVAS);
    game_do("tint = Color(0.5, 1, 1)");
    game_snap("tinted", "draw_canvas", "4, 4");
    game_do("tint = Color.white");
    plan_source("turned",
                "return surface { aspect = 2, fill(rgba(mod(param.number('x', -0.25), 1), 0, 0)),"
                "  text { 'F', size = 0.9 }:rotate(radians(30)):tile(1, 2):fill 'white' }",
                NULL);
    plan_source("thrice",
                "local logo = param.image('logo', 'articles/lib/checker.png')"
                "return surface { aspect = 2, fill 'navy', image { logo }:opacity(0.4),"
                "  stamp { logo, size = 1.47, filter = 'nearest' }:move(-1, 0),"
                "  stamp { logo, size = 1.3 }:move(1, 0) }",
                NULL);
    plan_source("week",
                "return surface { loop = 2 * pi / 3, circle { radius = 0.3 }:orbit(0.6, 3 * time)"
                "  :fill 'white' }",
                &(sumi_render_desc){.time = 6048000.01});

    sumi_surface *s = surface_from("return surface { fill 'black', text { 'NEWS', size = 0.5 }"
                                   "  :tile(2, 9):move(-time * 0.5, 0):fill 'white' }");
    game_export(s, "ticker", "ticker");
    game_open("ticker", "ticker", ON_CANVAS);
    game_draw(s, ON_CANVAS, &(sumi_render_desc){.time = 0.01}, "ticker-first");
    game_draw(s, ON_CANVAS, &(sumi_render_desc){.time = 604800.01}, "ticker-later");
    sumi_surface_destroy(s);
}

// How far the renderer's own sRGB may move a channel of that value.
static int slack_in_space(double value)
{
    return options.renderer == GODOT_4_COMPATIBILITY && value < DARK_LIMIT ? DARK_BOUND : 0;
}

TEST(a_fill_keeps_its_value)
{
    for (int i = 0; i < 2; i++) {
        sumi_pixels picture = game_picture(i ? "red-quad" : "red-canvas");
        const uint8_t wanted[] = {255, 16, 0, 255};
        for (int k = 0; k < 4; k++)
            assert_near(pixel_at(&picture, 40, 40)[k], wanted[k],
                        i ? slack_in_space(wanted[k]) : 0);
        sumi_pixels_free(&picture);
    }
}

TEST(an_item_is_modulated_once)
{
    sumi_pixels picture = game_picture("tinted");
    assert_near(pixel_at(&picture, 1, 1)[0], 127.5, 1);
    sumi_pixels_free(&picture);
}

TEST(a_turned_letter_repeats_the_same_way_round)
{
    check_pictures("turned-");
    sumi_pixels picture = game_picture("turned-canvas");
    assert_near(pixel_at(&picture, 0, 0)[0], 0.75 * 255, 0.6);
    sumi_pixels_free(&picture);
}

TEST(one_uniform_serves_layers_that_sample_an_image_differently)
{
    check_pictures("thrice-");
    shell("test \"$(grep -rho --include 'thrice*shader' '^uniform.*sampler2D [a-z0-9_]*' . | sort "
          "-u)\" = 'uniform highp sampler2D logo'");
}

TEST(time_wraps_in_doubles)
{
    check_pictures("week-");
}

TEST(periodic_motion_is_the_same_after_a_week)
{
    check_pictures("ticker-");
    sumi_pixels first = game_picture("ticker-first"), later = game_picture("ticker-later");
    for (int i = 0; i < 4 * first.width * first.height; i++)
        assert_near(later.rgba[i], first.rgba[i], 1);
    sumi_pixels_free(&first);
    sumi_pixels_free(&later);
}

static void plan_parameters(void)
{
    sumi_surface *s = surface_from(
        "local tint, at = param.color('色', 'red'), param.vec2('UV', { 0, 0 })\n"
        "local r, w = param.number('float', 0.2, { min = 0, max = 0.3 }), param.number('time', "
        "0.1)\n"
        "param.number('host_gray', 1) param.number('shader', 1) param.number('Node', 1)\n"
        "param.number('new_value', 1) param.text('unused', '')\n"
        "local words = param.text('a \"b\"\\n*/ \\\\ %s', '\"\\\\</\\n#{{x}}%d')\n"
        "return surface { fill '#203040', ring { radius = r, width = w }:move(at):fill(tint),\n"
        "  stamp { param.image('value', 'seal.png'), at = { -0.3, 0.3 }, size = 1.4 },\n"
        "  text { words, size = 0.3 }:move(0, -0.5):fill 'white' }");
    const char *name = "it's [色] #1";
    game_export(s, "names", name);
    for (stage where = ON_CANVAS; where <= ON_QUAD; where++) {
        game_open("names", name, where);
        game_draw(s, where, NULL, "parameters-first-%s", STAGES[where]);
    }
    game_do("answer(\"initial\", \"%%.3f %%.3f %%d\" %% "
            "[material.param_float, material.param_UV.length(), material.a_b_s.length()])");

    assert_true(sumi_set(s, "色", "#33cc6680", NULL) && sumi_set(s, "UV", "0.2,-0.1", NULL) &&
                sumi_set(s, "float", "0.6", NULL) && sumi_set(s, "time", "0.2", NULL) &&
                sumi_set(s, "a \"b\"\n*/ \\ %s", "ok", NULL) &&
                sumi_set(s, "value", SOURCE_DIR "/examples/reference/heart.png", NULL));
    for (stage where = ON_CANVAS; where <= ON_QUAD; where++) {
        game_open("names", name, where);
        game_do("material.u8272 = Color8(0x33, 0xcc, 0x66, 0x80)");
        game_do("material.param_UV = Vector2(0.2, -0.1)");
        game_do("material.param_float = 0.6; material.param_time = 0.2");
        game_do("material.set_text(\"a \\\"b\\\"\\n*/ \\\\ %%s\", \"ok\")");
        game_do("material.value = texture_from(\"" SOURCE_DIR "/examples/reference/heart.png\")");
        game_draw(s, where, NULL, "parameters-set-%s", STAGES[where]);
    }

    game_do("material.set_text(\"nothing\", \"\")");
    game_do("answer(\"saved\", ResourceSaver.save(\"user://saved.tres\", material))");
    game_do("open(\"user://saved.tres\")");
    game_draw(s, ON_QUAD, NULL, "parameters-saved");
    game_do("material.value = null");
    assert_true(sumi_reset(s, "value", NULL));
    game_draw(s, ON_QUAD, NULL, "parameters-image-reset");

    // A copy from an earlier export lacks some tables, and has others that are out of date.
    game_do("material.set_shader_param(\"sumi_tables\", live_texture())");
    game_do("material.set_shader_param(\"sumi_live_tables\", null)");
    game_do("answer(\"saved\", ResourceSaver.save(\"user://earlier.tres\", material))");
    game_do("open(\"user://earlier.tres\")");
    game_draw(s, ON_QUAD, NULL, "parameters-from-an-earlier-export");
    sumi_surface_destroy(s);
}

TEST(parameters_of_any_name_stay_live)
{
    check_pictures("parameters-");
    assert_contains(game_log(), "answer initial: 0.200 0.000 13\n");
    assert_contains(game_log(), "no text parameter \"nothing\"");
}

// In a default, as fixed text, and in the names of a parameter and of the source file, which the
// shader's comments give. The last character is an invisible left-to-right mark.
#define AWKWARD "</script> */ \"'\n{{x}} #%s \\\u200e"

static void plan_awkward_text(void)
{
    const char *source =
        "local s = [[" AWKWARD "]]\n"
        "local font = font.system { 'DejaVu Sans' }\n"
        "return surface { fill(param.color(s .. 'ink', 'navy')),\n"
        "  text { param.text(s, s), font = font, size = 0.2 }:move(0, 0.5):fill 'white',\n"
        "  text { s, font = font, size = 0.2 }:move(0, -0.5):fill 'white' }";
    sumi_surface *s = load_surface(SOURCE_DIR "/examples/*\n\"'\\", &(sumi_load_desc){source});
    game_export(s, "names", "{{x}} ';");
    draw_flat(s, "names", "{{x}} ';", NULL);
    game_do("answer(\"awkward\", material.script_x_s_u200e.to_utf8().hex_encode())");
    sumi_surface_destroy(s);
}

TEST(awkward_text_stays_text)
{
    check_pictures("{{x}}");
    buffer hex = {0};
    for (const char *at = AWKWARD; *at; at++)
        buffer_print(&hex, "%02x%s", (unsigned char)*at, at[1] ? "" : "\n");
    assert_memory_equal(game_answer("awkward"), hex.bytes, hex.size);
    buffer_free(&hex);
}

static void plan_text(sumi_surface *s, const char *label, const char *text)
{
    assert_true(sumi_set_text(s, "t", text, NULL));
    game_do("material.set_text(\"t\", \"\"\"%s\"\"\")", text);
    game_draw(s, ON_CANVAS, NULL, "live-%s", label);
    game_do("answer(\"%s\", origins())", label);
}

static void plan_live_text(void)
{
    sumi_surface *s = surface_from(
        "local t = param.text('t', 'x', { chars = 'To AV107', max_length = 12 })\n"
        "return surface { aspect = 2, text { t, font = font.file { '" NOTO_SANS "' }, size = 0.6,"
        "  align = 'left' }:move(-1.9, 0):fill 'white' }");
    game_export(s, "text", "latin");
    game_open("text", "latin", ON_CANVAS);
    const char *const texts[][2] = {{"kerned", "To AV"}, {"one", "1"},  {"thousand", "1000"},
                                    {"seven", "7"},      {"empty", ""}, {"lines", "10\nAV\n\n"}};
    for (int i = 0; i < COUNT_OF(texts); i++)
        plan_text(s, texts[i][0], texts[i][1]);
    game_do("material.duplicate().t = \"7\"");
    game_draw(s, ON_CANVAS, NULL, "live-copied");
    game_do("material.t = \"1あ0101010101777\"");
    assert_true(sumi_set_text(s, "t", "10101010101", NULL));
    game_draw(s, ON_CANVAS, NULL, "live-cut");
    sumi_surface_destroy(s);

    s = surface_from("local t = param.text('t', '田', { chars = '葛\\u{E0100}𠮷あいうえお。' })\n"
                     "return surface { text { t, font = font.system { 'Noto Sans CJK JP' },"
                     "  size = 0.6, width = 1.8 }:fill 'white' }");
    game_export(s, "text", "japanese");
    game_open("text", "japanese", ON_CANVAS);
    plan_text(s, "wrapped", "あいう。えお");
    plan_text(s, "variant", "葛\U000E0100");
    plan_text(s, "astral", "𠮷田");
    if (options.renderer == GODOT_3) { // whose strings are UTF-16 on Windows
        game_do("material.t = char(0xd842) + char(0xdfb7) + \"田\"");
        game_draw(s, ON_CANVAS, NULL, "live-surrogates");
    }
    game_do("material.t = \"田 田\"");
    game_do("answer(\"counted\", material.escape(\"<\") + str(material.text_count(\"t\")))");
    game_do("answer(\"vectors\", run_vectors(load(\"res://text/latin.layout.gd\"), "
            "\"" SOURCE_DIR "/tests/text/vectors.json\"))");
    sumi_surface_destroy(s);
}

// Returns their count.
static int read_numbers(const char *line, double numbers[], int most)
{
    int count = 0;
    for (char *end; count < most && *line && *line != '\n'; line = end)
        numbers[count++] = strtod(line, &end);
    return count;
}

TEST(live_text_looks_as_it_does_from_the_library)
{
    check_pictures("live-");
    assert_contains(game_log(), "\"t\" is cut to its max_length, 12");
    assert_contains(game_log(), options.renderer == GODOT_3
                                    ? "\"t\" lacks [U+3042] in its chars"
                                    : "\"t\" lacks [\"U+3042\"] in its chars");
}

TEST(a_script_counts_and_escapes)
{
    assert_memory_equal(game_answer("counted"), "<<3\n", 4);
}

TEST(advances_are_those_of_hb_shape)
{
    buffer shaped = shell_output("hb-shape --font-size=65536 --no-glyph-names " NOTO_SANS
                                 " 'To AV' | grep -o '+[0-9]*' | tr -d '\\n'");
    double advances[8], origins[8];
    assert_int_equal(read_numbers(buffer_text(&shaped), advances, 8), 5);
    assert_int_equal(read_numbers(game_answer("kerned"), origins, 8), 4); // the space has no glyph
    assert_near(origins[1] - origins[0], advances[0] / 65536, 1e-4);
    assert_near(origins[2] - origins[1], (advances[1] + advances[2]) / 65536, 1e-4);
    assert_near(origins[3] - origins[2], advances[3] / 65536, 1e-4);
    buffer_free(&shaped);
}

TEST(a_variation_sequence_is_one_glyph_and_an_astral_kanji_another)
{
    double origins[8];
    assert_int_equal(read_numbers(game_answer("variant"), origins, 8), 1);
    assert_int_equal(read_numbers(game_answer("astral"), origins, 8), 2);
}

TEST(the_layout_passes_the_shared_vectors)
{
    double counts[2] = {0};
    read_numbers(game_answer("vectors"), counts, 2);
    assert_true(counts[1] > 0);
    assert_int_equal(counts[0], counts[1]);
}

static void plan_board(void)
{
    sumi_surface *s = load_surface(SOURCE_DIR "/examples/jobs/departures.lua", NULL);
    game_export(s, "text", "board");
    game_open("text", "board", ON_CANVAS);
    game_draw(s, ON_CANVAS, NULL, "board-exported");

    game_do("var exported := live_texture()");
    game_set_text(s, "time 1", "9:07");
    game_set_text(s, "destination 1", "みなみ空港・西海本町");
    game_set_text(s, "service 4", "");
    game_set_text(s, "remark 8", "Delayed by snow");
    game_do("answer(\"waits\", int(live_texture() == exported))");
    game_do("yield(VisualServer, \"frame_pre_draw\")");
    game_do("var built := live_texture()");
    game_draw(s, ON_CANVAS, NULL, "board-changed");
    game_do("answer(\"builds once\", int(built != exported and built == live_texture()))");

    assert_true(sumi_set_text(s, "remark 2", "運休", NULL));
    game_do("late_changes = { \"remark_2\": \"運休\" }");
    game_draw(s, ON_CANVAS, NULL, "board-changed-late");
    sumi_surface_destroy(s);
}

TEST(forty_texts_share_a_texture_that_is_built_once_a_frame)
{
    check_pictures("board-");
    assert_contains(game_log(), "answer waits: 1\n");
    assert_contains(game_log(), "answer builds once: 1\n");
}

static void plan_dialogue(void)
{
    sumi_surface *s = load_surface(DIALOGUE_JOB, NULL);
    game_export(s, "text", "dialogue");
    game_open("text", "dialogue", ON_CANVAS);
    game_set_text(s, "speaker", DIALOGUE_SPEAKER);
    game_set_text(s, "line", DIALOGUE_LINE);
    game_do("answer(\"characters\", material.text_count(\"line\"))");
    for (int done = 0; done < 2; done++) {
        double typed = done ? DIALOGUE_CHARACTERS : 12.5;
        assert_true(sumi_set_number(s, "typed", typed, NULL));
        game_do("set_parameter(\"typed\", %.1f)", typed);
        game_draw(s, ON_CANVAS, &(sumi_render_desc){.time = 0.4}, "dialogue-%d", done);
    }
    sumi_surface_destroy(s);
}

TEST(a_script_types_a_line_into_the_dialogue_box)
{
    check_pictures("dialogue-");
    char counted[32];
    snprintf(counted, sizeof counted, "answer characters: %d\n", DIALOGUE_CHARACTERS);
    assert_contains(game_log(), counted);
}

// The game runs in Nepal, 5:45 ahead of UTC.
static void plan_clocks(void)
{
    game_open("a folder/色", "week", ON_CANVAS);
    game_do("answer(\"zone\", fposmod(material.get_now() - OS.get_unix_time(), 86400.0))");
    game_do("yield(VisualServer, \"frame_post_draw\")");
    game_do("material.playing = true; Engine.time_scale = 4.0");
    game_do("var started := OS.get_ticks_usec(); OS.delay_msec(100)");
    game_do("yield(VisualServer, \"frame_pre_draw\")");
    game_do("answer(\"elapsed\", \"%%f %%f\" %% [material.get_shader_param(\"host_clock\").z *"
            " material.time, (OS.get_ticks_usec() - started) / 1e6])");
    game_do("Engine.time_scale = 1.0");
}

TEST(the_clocks_run_by_themselves)
{
    double seconds[2] = {0};
    assert_near(strtod(game_answer("zone"), NULL), 5.75 * 3600, 1.5);
    read_numbers(game_answer("elapsed"), seconds, 2);
    assert_true(seconds[0] >= 0.4 && seconds[0] < 4 * seconds[1] + 2);
}

static void plan_lighting(void)
{
    sumi_surface *s = surface_from(
        "return surface { lit = true, fill '#808080', metallic = step(0.5, uv.y) * step(0.5, uv.x),"
        "  smoothness = 0.6 * step(0.5, uv.y), emission_strength = 0.5,"
        "  emission = circle { radius = 0.2 }:move(0.5, -0.5):fill 'red' }");
    game_export(s, "lit", "lit");
    game_open("lit", "lit", ON_QUAD);
    game_draw(s, ON_QUAD, NULL, "lit-evenly");
    game_do("sunlit = true");
    game_draw(s, ON_QUAD, NULL, "lit-by-the-sun");
    game_do("sunlit = false");
    sumi_surface_destroy(s);
}

TEST(godot_lights_a_lit_surface)
{
    sumi_pixels even = game_picture("lit-evenly"), sun = game_picture("lit-by-the-sun");
    assert_near(pixel_at(&even, 24, 24)[1], 128, 1);
    assert_near(pixel_at(&even, 72, 24)[1], 0, 1);   // metal, with nothing to mirror
    assert_near(pixel_at(&even, 72, 72)[0], 220, 1); // 0.216 + 0.5 in linear light
    assert_true(pixel_at(&sun, 44, 44)[1] > pixel_at(&sun, 44, 52)[1] + 30); // a highlight
    sumi_pixels_free(&even);
    sumi_pixels_free(&sun);
}

static void plan_cube(void)
{
    sumi_surface *s = surface_from("return surface { mesh = 'cube', fill(rgba(uv.x, uv.y, 0)) }");
    game_export(s, "cube", "cube");
    game_open("cube", "cube", ON_MESH);
    game_do("var cube := CubeMesh.new(); cube.size = Vector3(2, 2, 2)");
    game_snap("cube", "draw_mesh",
              "96, node_of(cube), Vector3(), Vector3(0, 0, 1 + 1 / tan(PI / 9))");
    sumi_surface_destroy(s);
}

TEST(a_face_of_godots_own_cube_shows_the_whole_square)
{
    sumi_pixels face = game_picture("cube");
    for (int y = 4; y < 96; y += 29) {
        for (int x = 4; x < 96; x += 29) {
            double u = 255 * (x + 0.5) / 96, v = 255 * (95.5 - y) / 96;
            assert_near(pixel_at(&face, x, y)[0], u, fmax(2, slack_in_space(u)));
            assert_near(pixel_at(&face, x, y)[1], v, fmax(2, slack_in_space(v)));
        }
    }
    sumi_pixels_free(&face);
}

static void plan_model(void)
{
    sumi_surface *s =
        surface_from("return surface { fill(vec4(normal * 0.5 + 0.5, 1)),"
                     "  grid { cell = 0.25, width = 0.03, space = 'object' },"
                     "  grid { cell = 0.4, width = 0.03, space = 'scaled', color = 'black' } }");
    sumi_surface_desc settings = sumi_surface_settings(s);
    settings.mesh = GAME_MODEL;
    sumi_surface_configure(s, &settings);
    game_export(s, "model", "model");
    game_open("model", "model", ON_MESH);
    game_draw(s, ON_MESH, NULL, "model-imported");
    game_do("material.place(Spatial.new(), Spatial.new())");
    sumi_surface_destroy(s);
}

TEST(a_model_is_measured_from_its_root)
{
    check_pictures("model-");
    assert_contains(game_log(), "is not a part of");
}

static int play(void **state __attribute__((unused)))
{
    game_start("godot", &options);
    // Forward+ would compile each shader again for the quad, which takes it over a second.
    plan_examples(chosen_examples(),
                  (example_stages){.quad = options.renderer != GODOT_4_FORWARD_PLUS, .mesh = true});
    plan_basics();
    plan_parameters();
    plan_awkward_text();
    plan_live_text();
    plan_board();
    plan_dialogue();
    plan_clocks();
    plan_lighting();
    plan_cube();
    plan_model();
    game_play();
    return 0;
}

int main(int argc, char **argv)
{
    options = game_options_of(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(godot_plays_to_the_end_without_an_error),
        cmocka_unit_test(examples_look_as_they_do_on_the_cpu),
        cmocka_unit_test(a_fill_keeps_its_value),
        cmocka_unit_test(an_item_is_modulated_once),
        cmocka_unit_test(a_turned_letter_repeats_the_same_way_round),
        cmocka_unit_test(one_uniform_serves_layers_that_sample_an_image_differently),
        cmocka_unit_test(time_wraps_in_doubles),
        cmocka_unit_test(periodic_motion_is_the_same_after_a_week),
        cmocka_unit_test(parameters_of_any_name_stay_live),
        cmocka_unit_test(awkward_text_stays_text),
        cmocka_unit_test(live_text_looks_as_it_does_from_the_library),
        cmocka_unit_test(a_script_counts_and_escapes),
        cmocka_unit_test(advances_are_those_of_hb_shape),
        cmocka_unit_test(a_variation_sequence_is_one_glyph_and_an_astral_kanji_another),
        cmocka_unit_test(the_layout_passes_the_shared_vectors),
        cmocka_unit_test(forty_texts_share_a_texture_that_is_built_once_a_frame),
        cmocka_unit_test(a_script_types_a_line_into_the_dialogue_box),
        cmocka_unit_test(the_clocks_run_by_themselves),
        cmocka_unit_test(godot_lights_a_lit_surface),
        cmocka_unit_test(a_face_of_godots_own_cube_shows_the_whole_square),
        cmocka_unit_test(a_model_is_measured_from_its_root),
    };
    return cmocka_run_group_tests(tests, play, NULL);
}
