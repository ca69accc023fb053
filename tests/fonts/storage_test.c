// A surface's choice between atlases and outlines, and what large sets of characters then take.
// SUMI_FULL=1 exports the large set in three fonts.
#include "base/array.h"
#include "base/buffer.h"
#include "base/utf8.h"
#include "lettering.h"
#include "support/sample.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MIB = 1 << 20 };

#define JAPANESE "charset.ascii .. charset.kana .. charset.jis1"
#define KANJI(count) "charset.jis1:sub(1, 3 * " #count ")"

// `layers` may use `t`, a live text of one em to the unit that declares `chars`, and its font `f`.
static sumi_surface *surface_of(const char *path, const char *chars, const char *layers)
{
    buffer source = {0};
    buffer_print(&source,
                 "local f = font.file '%s' "
                 "local t = text{param.text('text', '', {chars = %s}), font = f, size = 1, "
                 "align = 'left', valign = 'baseline'}:move(-0.5, -0.5) return surface{%s}",
                 path, chars, layers);
    sumi_surface *s = load_surface(NULL, &(sumi_load_desc){.source = buffer_text(&source)});
    buffer_free(&source);
    return s;
}

typedef struct {
    bool atlas, outlines;
} textures;

static textures textures_of(sumi_surface *s)
{
    sumi_error error;
    sumi_shader *shader = sumi_shader_create(s, &(sumi_shader_desc){0}, &error);
    if (!shader)
        fail_msg("%s", error.message);
    textures found = {0};
    sumi_texture_info info;
    for (int i = 0; sumi_shader_texture(shader, i, &info); i++) {
        found.atlas = found.atlas || strstr(info.name, "glyphs");
        found.outlines = found.outlines || strstr(info.name, "outlines");
    }
    sumi_shader_destroy(shader);
    return found;
}

static bool uses_outlines(const char *chars, const char *layers)
{
    sumi_surface *s = surface_of(SANS_CJK, chars, layers);
    textures found = textures_of(s);
    sumi_surface_destroy(s);
    assert_true(found.atlas != found.outlines);
    return found.outlines;
}

TEST(an_atlas_serves_until_it_would_be_too_large)
{
    assert_false(uses_outlines("charset.ascii .. charset.kana", "t:fill 'red'"));
    assert_false(uses_outlines(KANJI(300), "t:fill 'red'"));
    assert_true(uses_outlines(KANJI(600), "t:fill 'red'"));
    assert_true(uses_outlines(KANJI(300), "t:glow('red', 0.3), t:fill 'red'"));
    assert_false(uses_outlines(KANJI(600), "t:scale(0.05):fill 'red'"));
    assert_true(uses_outlines(KANJI(1000), "t:scale(0.05):fill 'red'"));
}

TEST(the_choice_counts_all_texts_in_any_order)
{
#define OTHER "text{param.text('b', '', {chars = charset.jis1:sub(-900)}), font = f, size = 1}"
    assert_true(uses_outlines(KANJI(300), "t:fill 'red', " OTHER ":fill 'red'"));
    assert_true(uses_outlines(KANJI(300), OTHER ":fill 'red', t:fill 'red'"));
    assert_false(uses_outlines(KANJI(300), "t:fill 'red', t:move(0, 1):fill 'red'"));
    assert_false(uses_outlines(KANJI(600), "t:fill 'red', t:scale(0.05):fill 'red'"));
}

TEST(the_choice_does_not_follow_the_string)
{
    sumi_surface *few = surface_of(SANS_CJK, "'O'", "t:glow('red', 0.4)");
    sumi_surface *many = surface_of(SANS_CJK, JAPANESE, "t:fill 'red'");
    char kanji[3 * 200 + 1];
    snprintf(kanji, sizeof kanji, "%s", sumi_charset(few, SUMI_CHARSET_JIS1));
    assert_true(sumi_set_text(few, "text", kanji, NULL) && sumi_set_text(many, "text", "a", NULL));
    assert_false(textures_of(few).outlines);
    assert_false(textures_of(many).atlas);
    sumi_surface_destroy(few);
    sumi_surface_destroy(many);
}

TEST(an_edge_that_an_atlas_would_blur_takes_outlines)
{
    assert_true(uses_outlines("'a'", "t:fill 'red', t:stroke('red', 0.1)"));
    assert_true(uses_outlines("'a'", "t:grow(-0.05):fill 'red'"));
    assert_true(uses_outlines("'a'", "t:stroke('red', 0.01):scale(0.2)"));
    assert_true(uses_outlines("'a'", "t:grow(0.005):fill 'red':scale(0.2)"));
    assert_true(uses_outlines("'a'", "t:stroke('red', 0.1):scale(0.2), t:stroke('red', 0.1)"));
    assert_false(uses_outlines("'a'", "t:stroke('red', 0.1):scale(0.2)"));
    assert_false(uses_outlines("'a'", "t:grow(0.05):fill 'red'"));
    assert_false(uses_outlines("'a'", "t:glow('red', 0.005), t:fill 'red'"));
}

// The stems are about a texel wide, so an atlas knows nothing of the distance inside them.
TEST(a_thin_stroke_round_hairlines_leaves_them_hollow)
{
    enum { PIXELS = 500, SIDE = 2 * PIXELS };
    reference *judge = reference_open(INTER, 100);
    uint8_t *filled = reference_draw(judge, 'S', PIXELS);
    sumi_surface *s = stroked_text(&(sumi_font_file_desc){INTER, .axes = "wght=100"}, 4.0 / PIXELS);
    sumi_pixels drawn = draw_text(s, "S", PIXELS);
    int hollow = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (filled[i] > 32 && filled[i] < 224)
            assert_int_equal(drawn.rgba[4 * i + 3], 255);
        if (filled[i] == 255 && !near_edge(filled, SIDE, i % SIDE, i / SIDE, 3.3)) {
            assert_int_equal(drawn.rgba[4 * i + 3], 0);
            hollow++;
        }
    }
    assert_true(hollow > 1000);
    free(filled);
    free(drawn.rgba);
    sumi_surface_destroy(s);
    reference_close(judge);
}

// Large sets

// By the notes, which read "texture NAME: WIDTH x HEIGHT".
static long longest_side(const sumi_bundle *bundle)
{
    long longest = 0;
    const char *note;
    for (int i = 0; (note = sumi_bundle_note(bundle, i)); i++) {
        if (strstr(note, "texture ") != note)
            continue;
        char *rest;
        long width = strtol(strchr(note, ':') + 1, &rest, 10);
        long height = strtol(rest + strlen(" x "), NULL, 10);
        longest = (long)fmax((double)longest, fmax((double)width, (double)height));
    }
    return longest;
}

// The bytes of the page. Its textures must suit a phone.
static size_t page_size(sumi_surface *s)
{
    sumi_error error;
    sumi_bundle *bundle = sumi_export(s, &(sumi_export_desc){"web"}, &error);
    if (!bundle)
        fail_msg("%s", error.message);
    size_t size = 0;
    sumi_file_info file;
    for (int i = 0; sumi_bundle_file(bundle, i, &file); i++)
        size = strcmp(file.name, "index.html") == 0 ? file.size : size;
    assert_in_range(sumi_bundle_cost(bundle)->texture_bytes, 1, 16 * MIB - 1);
    assert_in_range(longest_side(bundle), 1, 4096);
    sumi_bundle_destroy(bundle);
    return size;
}

TEST(ten_times_the_characters_make_at_most_eleven_times_the_page)
{
    const char *const sets[] = {"'a'", KANJI(30), KANJI(300)};
    size_t sizes[COUNT_OF(sets)];
    for (int i = 0; i < COUNT_OF(sets); i++) {
        sumi_surface *s = surface_of(SANS_CJK, sets[i], "outlines = true, t:fill 'red'");
        sizes[i] = page_size(s);
        sumi_surface_destroy(s);
    }
    assert_in_range(sizes[2] - sizes[0], sizes[1] - sizes[0], 11 * (sizes[1] - sizes[0]));
}

static void check_glyphs(sumi_surface *s, const char *path)
{
    reference *judge = reference_open(path, 0);
    const char *rest = sumi_charset(s, SUMI_CHARSET_JIS1);
    int count = 0;
    for (uint32_t code_point; (code_point = utf8_next(&rest));) {
        if (count++ % (getenv("SUMI_FULL") ? 1 : 50))
            continue;
        char text[5];
        utf8_encode(code_point, text);
        uint8_t *expected = reference_draw(judge, code_point, TRIAL_PIXELS);
        sumi_pixels drawn = draw_text(s, text, TRIAL_PIXELS);
        double share = wrong_share(expected, drawn.rgba + 3, 4, TRIAL_PIXELS);
        if (!(share < PASS_MARK / 10))
            fail_msg("%s of %s: %.2f%% is wrong", text, path, 100 * share);
        free(expected);
        free(drawn.rgba);
    }
    reference_close(judge);
}

// The glow is clear, so that the picture is the fill's. One store of outlines serves both.
TEST(thousands_of_kanji_make_a_small_page_and_match_freetype)
{
    const char *const paths[] = {SERIF_CJK, SANS_CJK,
                                 FONT_FOLDER "truetype/vlgothic/VL-PGothic-Regular.ttf"};
    const char *chars =
        wants_small_sample() ? "charset.ascii .. charset.kana .. " KANJI(400) : JAPANESE;
    for (int i = 0; i < (getenv("SUMI_FULL") ? COUNT_OF(paths) : 1); i++) {
        sumi_surface *s = surface_of(paths[i], chars,
                                     "t:glow(param.color('halo', '#fff0'), 0.1), t:fill 'white'");
        assert_true(textures_of(s).outlines);
        size_t size = page_size(s);
        printf("%s: a page of %zu bytes\n", paths[i], size);
        assert_in_range(size, 1, 8000000 - 1);
        check_glyphs(s, paths[i]);
        sumi_surface_destroy(s);
    }
}

// Outlines

// A plain string that is morphed or reaches far is one figure, which shares no table with a font.
TEST(the_distance_to_outlines_is_true_near_and_far)
{
    const char *const effects[] = {"grow(0.45):fill 'white'", "glow('white', 2):scale(0.3)",
                                   "outline(1.7):fill 'white':scale(0.6)",
                                   "grow(30):move(30.3, 0):fill 'white'"};
    const char *rest = "鬱う&i.一";
    for (uint32_t code_point; (code_point = utf8_next(&rest));)
        for (int i = 0; i < COUNT_OF(effects); i++) {
            char text[5], live[128], fixed[256];
            utf8_encode(code_point, text);
            snprintf(live, sizeof live, "t:%s", effects[i]);
            snprintf(fixed, sizeof fixed,
                     "text{'%s', font = f, size = 1, align = 'left', valign = 'baseline'}"
                     ":move(-0.5, -0.5):%s",
                     text, effects[i]);
            sumi_surface *a = surface_of(SERIF_CJK, "'a'", live);
            sumi_surface *b = surface_of(SERIF_CJK, "'a'", fixed);
            sumi_pixels drawn = draw_text(a, text, 64), expected = draw_text(b, "", 64);
            assert_true(channel_sum(&expected, 3) > 100);
            assert_in_range(largest_difference(&drawn, &expected), 0, 4);
            free(drawn.rgba);
            free(expected.rgba);
            sumi_surface_destroy(a);
            sumi_surface_destroy(b);
        }
}

// A large fill tries only the arcs near its cell. A growth, however slight, tries them all.
TEST(leaving_out_far_arcs_changes_no_pixel)
{
    sumi_surface *near = surface_of(SERIF_CJK, JAPANESE, "t:fill 'white':rotate(0.3)");
    sumi_surface *all = surface_of(SERIF_CJK, JAPANESE, "t:grow(1e-7):fill 'white':rotate(0.3)");
    for (int pixels = 30; pixels < 400; pixels += pixels / 3) {
        sumi_pixels a = draw_text(near, "鬱g", pixels), b = draw_text(all, "鬱g", pixels);
        assert_in_range(largest_difference(&a, &b), 0, 1);
        free(a.rgba);
        free(b.rgba);
    }
    sumi_surface_destroy(near);
    sumi_surface_destroy(all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_atlas_serves_until_it_would_be_too_large),
        cmocka_unit_test(the_choice_counts_all_texts_in_any_order),
        cmocka_unit_test(the_choice_does_not_follow_the_string),
        cmocka_unit_test(an_edge_that_an_atlas_would_blur_takes_outlines),
        cmocka_unit_test(a_thin_stroke_round_hairlines_leaves_them_hollow),
        cmocka_unit_test(ten_times_the_characters_make_at_most_eleven_times_the_page),
        cmocka_unit_test(thousands_of_kanji_make_a_small_page_and_match_freetype),
        cmocka_unit_test(the_distance_to_outlines_is_true_near_and_far),
        cmocka_unit_test(leaving_out_far_arcs_changes_no_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
