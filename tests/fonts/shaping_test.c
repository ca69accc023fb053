// What a font file makes of a paragraph, against hb-shape and Unicode's rules.
#include "base/utf8.h"
#include "lettering.h"
#include "support/scratch.h"
#include "text/font.h"

#include <math.h>
#include <string.h>

enum { LONGEST = 64, UNITS = 1000 };

typedef struct {
    const char *path, *text, *language, *features, *axes;
    bool right_to_left, upright;
    int units; // an em; default UNITS
} sample;

typedef struct {
    sumi_surface *surface;
    font *face;
    uint32_t code_points[LONGEST];
    paragraph text;
} opened;

static void open_sample(opened *out, const sample *asked)
{
    sumi_surface *s = out->surface = sumi_surface_create();
    sumi_font id = sumi_font_file(s, &(sumi_font_file_desc){asked->path, .axes = asked->axes});
    assert_null(sumi_surface_error(s));
    out->face = font_argument(s, id, "font")->fonts[0];
    out->text = (paragraph){out->code_points, 0, asked->language, asked->features};
    for (const char *next = asked->text; *next;)
        out->code_points[out->text.length++] = utf8_next(&next);
}

// As hb-shape prints them with --ned: each glyph's number, and where it lies.
static buffer shape_sample(const sample *asked)
{
    opened file;
    open_sample(&file, asked);
    shaped_glyphs glyphs = {0};
    text_run run = {&file.text, 0, file.text.length, asked->right_to_left, asked->upright};
    assert_true(file.face->kind->shape(file.face, &run, &glyphs, NULL));
    buffer out = {0};
    double pen = 0, units = asked->units ? asked->units : UNITS;
    for (const shaped_glyph *each = glyphs.items; each < glyphs.items + glyphs.count; each++) {
        long x = lround((each->x + (asked->upright ? 0 : pen)) * units);
        long y = lround((each->y - (asked->upright ? pen : 0)) * units);
        buffer_print(&out, "%c%d", out.size ? '|' : '[', each->glyph);
        if (x || y)
            buffer_print(&out, "@%ld,%ld", x, y);
        pen += each->advance;
    }
    buffer_put(&out, "]\n");
    free(glyphs.items);
    sumi_surface_destroy(file.surface);
    return out;
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static void check_sample(sample asked)
{
    buffer ours = shape_sample(&asked);
    buffer theirs =
        shell_output("LC_ALL=C.UTF-8 hb-shape --ned --no-glyph-names --remove-default-ignorables "
                     "%s --language='%s' "
                     "--features='%s' --variations='%s' '%s' '%s'",
                     asked.upright ? "--direction=ttb" : "", or_empty(asked.language),
                     or_empty(asked.features), or_empty(asked.axes), asked.path, asked.text);
    assert_string_equal(ours.bytes, theirs.bytes);
    buffer_free(&ours);
    buffer_free(&theirs);
}

static void check_differ(sample a, sample b)
{
    buffer first = shape_sample(&a), second = shape_sample(&b);
    assert_string_not_equal(first.bytes, second.bytes);
    buffer_free(&first);
    buffer_free(&second);
    check_sample(a);
    check_sample(b);
}

static int count_glyphs(sample asked)
{
    buffer shaped = shape_sample(&asked);
    int count = 1;
    for (const char *c = shaped.bytes; *c; c++)
        count += *c == '|';
    buffer_free(&shaped);
    return count;
}

TEST(positions_equal_hb_shapes)
{
    check_sample((sample){NOTO("Serif"), "Waffle office, x\u0323\u0301 Tiệp"});
    check_sample((sample){SANS_CJK, "「東京タワー」へ、ようこそ。", "ja"});
    check_sample((sample){SANS_CJK, "「東京タワー」へ、ようこそ。", "ja", "palt"});
    check_sample((sample){NOTO("NaskhArabic"), "السَّلَامُ عَلَيْكُمْ", .right_to_left = true});
    check_sample((sample){NOTO("SansDevanagari"), "क्षत्रिय हिन्दी कर्म"});
    check_sample((sample){NOTO("SansThai"), "น้ำผึ้งที่ญี่ปุ่น"});
}

TEST(kerning_comes_from_gpos_and_features_turn_it_off)
{
    check_differ((sample){NOTO("Sans"), "To AV"},
                 (sample){NOTO("Sans"), "To AV", .features = "-kern, smcp"});
    check_differ((sample){NOTO("Sans"), "To AV"},
                 (sample){NOTO("Sans"), "To AV", .features = "-kern"});
}

TEST(axes_move_the_advances)
{
    check_differ((sample){INTER, "To AV", .units = 2816},
                 (sample){INTER, "To AV", .axes = "wght=850", .units = 2816});
}

TEST(a_language_chooses_its_forms)
{
    check_differ((sample){SANS_CJK, "直骨", "ja"}, (sample){SANS_CJK, "直骨", "zh-Hans"});
}

TEST(upright_runs_take_vertical_forms)
{
    check_differ((sample){SERIF_CJK, "「コーヒー。」", "ja"},
                 (sample){SERIF_CJK, "「コーヒー。」", "ja", .upright = true});
}

TEST(selectors_and_joiners_make_one_glyph)
{
    check_differ((sample){SANS_CJK, "葛\U000E0100"}, (sample){SANS_CJK, "葛\U000E0101"});
    assert_int_equal(count_glyphs((sample){SANS_CJK, "葛\U000E0100"}), 1);
    assert_int_equal(count_glyphs((sample){SANS_CJK, "𠮷田"}), 2);
    assert_int_equal(count_glyphs((sample){EMOJI, "👩\u200d🚀"}), 1);
    assert_int_equal(count_glyphs((sample){DEJAVU, "a\ufe0f"}), 1);
}

// The font has this ligature for Latin only.
TEST(each_script_of_a_run_is_shaped_by_its_own_rules)
{
    assert_int_equal(count_glyphs((sample){DEJAVU, "яfi"}), 2);
}

TEST(a_feature_that_cannot_be_read_is_named)
{
    opened file;
    open_sample(&file, &(sample){DEJAVU, "a", .features = "liga, small caps"});
    sumi_error error;
    assert_false(file.face->kind->shape(file.face, &(text_run){&file.text, 0, 1},
                                        &(shaped_glyphs){0}, &error));
    assert_contains(error.message, "'small caps'");
    sumi_surface_destroy(file.surface);
}

// One digit of `levels` for each of the text's characters.
static void check_levels(const char *text, const char *levels)
{
    opened file;
    open_sample(&file, &(sample){DEJAVU, text});
    uint8_t found[LONGEST];
    assert_true(file.face->kind->find_levels(&file.text, found, NULL));
    assert_int_equal(file.text.length, strlen(levels));
    for (int i = 0; i < file.text.length; i++)
        assert_int_equal('0' + found[i], levels[i]);
    sumi_surface_destroy(file.surface);
}

TEST(paragraphs_get_their_levels)
{
    check_levels("سلام 123", "11111222");
    check_levels("a (אב) b", "00011000");
    check_levels("あいう。えお", "000000");
    check_levels("", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_equal_hb_shapes),
        cmocka_unit_test(kerning_comes_from_gpos_and_features_turn_it_off),
        cmocka_unit_test(axes_move_the_advances),
        cmocka_unit_test(a_language_chooses_its_forms),
        cmocka_unit_test(upright_runs_take_vertical_forms),
        cmocka_unit_test(selectors_and_joiners_make_one_glyph),
        cmocka_unit_test(each_script_of_a_run_is_shaped_by_its_own_rules),
        cmocka_unit_test(a_feature_that_cannot_be_read_is_named),
        cmocka_unit_test(paragraphs_get_their_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
