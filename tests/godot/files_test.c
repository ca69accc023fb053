// What can be checked without Godot: the words of Godot 4, the files' names and sizes, and
// refusals.
#include "export/file_words.h"
#include "game.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define EVERY_KIND                                                                              \
    "return surface { lit = true, grid { cell = 1, width = 0.1, space = 'world' },"             \
    "  stamp { param.image('logo', 'seal.png'), size = 1 + time },"                             \
    "  text { param.text('label', 'A'), size = param.number('size', 1, { min = 0, max = 2 }) }" \
    "    :fill(param.color('ink', 'red')) }"

// Destroys the surface.
static sumi_bundle *export_of(sumi_surface *s)
{
    sumi_bundle *bundle = sumi_export(s, &(sumi_export_desc){"godot", "a"}, NULL);
    assert_non_null(bundle);
    sumi_surface_destroy(s);
    return bundle;
}

static const char *text_of(const sumi_bundle *bundle, const char *name)
{
    sumi_file_info file;
    for (int i = 0; sumi_bundle_file(bundle, i, &file); i++)
        if (strcmp(file.name, name) == 0)
            return file.bytes;
    fail_msg("the export has no %s", name);
}

TEST(godot_4_gets_its_own_words_and_none_that_it_dropped)
{
    const char *const dropped[] = {"hint_color",    "WORLD_MATRIX", "setget",   "Pool",
                                   "VisualServer",  "OS.",          "ord_at",   "shader_param(",
                                   "shader_param/", "\ntool",       "\nexport", "StreamTexture"};
    const char *const wanted[][2] = {
        {"a.gdshader", "uniform vec4 ink : source_color = vec4(1.0, 0.0, 0.0, 1.0);"},
        {"a.gdshader", "uniform float size : hint_range(0.0, 2.0) = 1.0;"},
        {"a.gdshader", "sampler2D logo : filter_linear_mipmap, repeat_disable;"},
        {"a.2d.gdshader", "shader_type canvas_item;"},
        {"a.tres", "[ext_resource type=\"Shader\" path=\"a.gdshader\" id=\"1\"]"},
        {"a.gd", "var ink: Color:\n\tset = _store_ink, get = _fetch_ink\n"},
        {"a.gd", "@export_multiline var label: String = \"A\":\n\tset = _store_label\n"},
        {"a.base.gd", "set_shader_parameter(\"host_placement\", Projection(placement))"},
        {"a.logo.png.import", "detect_3d/compress_to=0"},
        {"a.live_tables.tres", "metadata/layouts = [\nPackedInt32Array("},
    };
    sumi_bundle *bundle = export_of(surface_from(EVERY_KIND));
    for (int i = 0; i < COUNT_OF(wanted); i++)
        assert_contains(text_of(bundle, wanted[i][0]), wanted[i][1]);
    sumi_file_info file;
    for (int i = 0; sumi_bundle_file(bundle, i, &file); i++)
        for (int k = 0; file.text && k < COUNT_OF(dropped); k++)
            if (strstr(file.bytes, dropped[k]))
                fail_msg("%s holds %s", file.name, dropped[k]);
    sumi_bundle_destroy(bundle);
}

// Godot 4 prints each literal again with fourteen decimal places.
TEST(no_literal_is_so_small_that_godot_4_loses_it)
{
    sumi_bundle *bundle =
        export_of(surface_from("return surface { grid { cell = 1, width = 0.1, space = 'world' },"
                               "  fill(rgba(uv.x * 1e-20, uv.y * 2 ^ -25, 0)) }"));
    const char *code = text_of(bundle, "a.gdshader");
    assert_contains(code, "(0.0001 * 1e-08 * 1e-08)");
    for (const char *at = code; (at = strstr(at, "e-")); at++)
        assert_in_range(strtol(at + 2, NULL, 10), 0, 9);
    sumi_bundle_destroy(bundle);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(files_differ_by_more_than_case)
{
    sumi_bundle *bundle = export_of(surface_from(
        "local function logo(name) return stamp { param.image(name, 'seal.png'), size = 1 } end\n"
        "return surface { logo 'Logo', logo 'logo', logo 'loGo' }"));
    assert_int_equal(count_of(text_of(bundle, "a.tres"), ".png\""), 3);
    sumi_file_info file, other;
    for (int i = 0; sumi_bundle_file(bundle, i, &file); i++)
        for (int k = 0; k < i && sumi_bundle_file(bundle, k, &other); k++)
            assert_int_not_equal(strcasecmp(file.name, other.name), 0);
    sumi_bundle_destroy(bundle);
}

TEST(files_differ_by_more_than_normalisation)
{
    static const char *const WORDS[][2] = {
        {"caf\u00e9", "caf\u00e9"},
        {"Cafe\u0301", "Cafe\u0301_2"},
        {"cafe", "cafe"},
        {"Vi\u1ec7t", "Vi\u1ec7t"},
        {"Vi\u00ea\u0323t", "Vi\u00ea\u0323t_2"},
        {"\u304b\u3099", "\u304b\u3099"},
        {"\u304c", "\u304c_2"},
        {"\u304b", "\u304b"},
        {"\ud55c", "\ud55c"},
        {"\u1112\u1161\u11ab", "\u1112\u1161\u11ab_2"},
        {"\u1112\u1161", "\u1112\u1161"},
    };
    string_map taken = {0};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        identifier word = file_word_of(WORDS[i][0]);
        assert_true(file_word_claim(&taken, &word));
        assert_string_equal(word.text, WORDS[i][1]);
    }
    string_map_free(&taken);
}

TEST(a_board_has_few_textures_and_each_layout_once)
{
    sumi_bundle *bundle = export_of(load_surface(SOURCE_DIR "/examples/jobs/departures.lua", NULL));
    assert_in_range(count_of(text_of(bundle, "a.gdshader"), "uniform highp sampler2D"), 1, 4);
    const char *live = text_of(bundle, "a.live_tables.tres");
    assert_in_range(count_of(live, "PackedInt32Array("), 1, 5); // one for each column at most
    sumi_bundle_destroy(bundle);
}

TEST(the_live_texture_keeps_no_room_for_longer_strings)
{
    sumi_bundle *bundle = export_of(surface_from(
        "return surface { text { param.text('t', 'A', { max_length = 400 }), size = 1 }"
        "  :fill 'white' }"));
    assert_contains(text_of(bundle, "a.live_tables.tres"), "\"height\": 1,");
    sumi_bundle_destroy(bundle);
}

// The script of the live texts would name a texture that is not there, and fail to parse.
TEST(a_text_that_is_covered_needs_no_script)
{
    sumi_bundle *bundle = export_of(surface_from(
        "return surface { text { param.text('t', 'A'), size = 1 }:fill 'white', fill 'red' }"));
    assert_contains(text_of(bundle, "a.gd"), "var t: String");
    sumi_file_info file;
    for (int i = 0; sumi_bundle_file(bundle, i, &file); i++)
        if (strstr(file.bytes, "EXPORTED"))
            fail_msg("%s needs the live texture", file.name);
    sumi_bundle_destroy(bundle);
}

TEST(a_name_that_godot_cannot_use_is_refused)
{
    const char *const names[] = {"a:b", ".hidden", "two\nlines"};
    sumi_surface *s = surface_from("return surface { fill 'red' }");
    for (int i = 0; i < COUNT_OF(names); i++) {
        sumi_error error;
        assert_null(sumi_export(s, &(sumi_export_desc){"godot", names[i]}, &error));
        assert_contains(error.message, "Godot cannot use files named after");
    }
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(godot_4_gets_its_own_words_and_none_that_it_dropped),
        cmocka_unit_test(no_literal_is_so_small_that_godot_4_loses_it),
        cmocka_unit_test(files_differ_by_more_than_case),
        cmocka_unit_test(files_differ_by_more_than_normalisation),
        cmocka_unit_test(a_board_has_few_textures_and_each_layout_once),
        cmocka_unit_test(the_live_texture_keeps_no_room_for_longer_strings),
        cmocka_unit_test(a_text_that_is_covered_needs_no_script),
        cmocka_unit_test(a_name_that_godot_cannot_use_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
