// Line breaks and grapheme clusters against Unicode's own tests, and what text does with them.
#include "scene.h"

#include "base/utf8.h"
#include "text/break_classes.h"
#include "text/unicode.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DATABASE "/usr/share/unicode/"

enum { LONGEST = 512 };

typedef struct {
    uint32_t text[LONGEST];
    bool breaks[LONGEST]; // before each character
    int length;
} marked_text;

static FILE *open_data(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file)
        fail_msg("%s is missing: install unicode-data", path);
    return file;
}

// A case is a line such as "× 0041 × 0020 ÷ 0042 ÷ # comment".
static bool read_case(FILE *file, marked_text *out)
{
    static char line[32768];
    *out = (marked_text){0};
    while (out->length == 0 && fgets(line, sizeof line, file)) {
        line[strcspn(line, "#")] = '\0';
        for (char *word = strtok(line, " \t\n"); word; word = strtok(NULL, " \t\n")) {
            assert_true(out->length < LONGEST);
            if (*word & 0x80)
                out->breaks[out->length] = strcmp(word, "÷") == 0;
            else
                out->text[out->length++] = (uint32_t)strtoul(word, NULL, 16);
        }
    }
    return out->length > 0;
}

TEST(every_case_of_the_grapheme_test_passes)
{
    FILE *file = open_data(DATABASE "auxiliary/GraphemeBreakTest.txt");
    int cases = 0;
    for (marked_text each; read_case(file, &each); cases++)
        for (int i = 1, end = grapheme_end(each.text, each.length, 0); i < each.length; i++) {
            if (each.breaks[i] != (i == end))
                fail_msg("case %d differs at character %d", cases, i);
            end = i == end ? grapheme_end(each.text, each.length, i) : end;
        }
    fclose(file);
    print_message("%d cases\n", cases);
    assert_true(cases > 500);
}

// This checks the search through the tables, at every code point.
TEST(each_character_has_the_width_that_the_database_gives)
{
    FILE *file = open_data(DATABASE "EastAsianWidth.txt");
    unsigned long checked = 0;
    for (char line[1024], *rest; fgets(line, sizeof line, file);) {
        unsigned long first = strtoul(line, &rest, 16);
        if (rest == line)
            continue;
        unsigned long last = *rest == '.' ? strtoul(rest + 2, &rest, 16) : first;
        char width = rest[strspn(rest, " ;")];
        for (; checked <= last; checked++)
            if (is_wide((uint32_t)checked) != (checked >= first && (width == 'W' || width == 'F')))
                fail_msg("U+%04lX has the wrong width", checked);
    }
    fclose(file);
    assert_true(checked > 0x100000);
}

static line_class class_before(const uint32_t *text, int at)
{
    while (at > 1 && properties_of(text[at - 1])->line == LINE_CM)
        at--;
    return properties_of(text[at - 1])->line;
}

// The differences that docs/unicode.md lists: Unicode's test replaces the pairs of rule LB25 with
// a pattern for whole numbers.
static bool is_pair_of_lb25(const uint32_t *text, int at)
{
    line_class a = class_before(text, at), b = properties_of(text[at])->line;
    if (a == LINE_CL || a == LINE_CP)
        return b == LINE_PO || b == LINE_PR;
    if (a == LINE_PO || a == LINE_PR)
        return b == LINE_OP;
    return (a == LINE_IS || a == LINE_SY) && b == LINE_NU;
}

static bool touches_other_space(const uint32_t *text, int at)
{
    return text[at - 1] != ' ' && is_space(text[at - 1]);
}

static bool breaks_as_marked(const marked_text *each, int number)
{
    bool found[LONGEST], same = true;
    assert_true(find_line_breaks(each->text, each->length, (break_options){0}, found));
    for (int i = 1; i < each->length; i++) {
        if (found[i] == each->breaks[i])
            continue;
        if (!is_pair_of_lb25(each->text, i) && !touches_other_space(each->text, i))
            fail_msg("case %d differs at U+%04X, U+%04X", number, each->text[i - 1], each->text[i]);
        same = false;
    }
    return same;
}

TEST(the_line_break_test_passes_but_for_listed_tailorings)
{
    FILE *file = open_data(DATABASE "auxiliary/LineBreakTest.txt");
    int cases = 0, passed = 0;
    for (marked_text each; read_case(file, &each); cases++)
        passed += breaks_as_marked(&each, cases);
    fclose(file);
    print_message("%d of %d cases\n", passed, cases);
    assert_true(cases > 7000 && passed >= 0.99 * cases);
}

// A bar marks each place where a line may start.
static marked_text unmarked(const char *marked)
{
    marked_text out = {0};
    for (uint32_t c = utf8_next(&marked); c; c = utf8_next(&marked))
        if (c == '|')
            out.breaks[out.length] = true;
        else
            out.text[out.length++] = c;
    return out;
}

static void assert_breaks(const char *marked, break_options options)
{
    marked_text expected = unmarked(marked);
    bool found[LONGEST];
    assert_true(find_line_breaks(expected.text, expected.length, options, found));
    for (int i = 0; i < expected.length; i++)
        if (found[i] != expected.breaks[i])
            fail_msg("%s differs at character %d", marked, i);
}

TEST(the_tailorings_hold)
{
    break_options plain = {0}, whole = {.keep_words = true};
    assert_breaks("안|녕|하|세|요 |세|계", plain);
    assert_breaks("안녕하세요 |ㅋㅋ,한韓민국\u200b|(세계)는", (break_options){"ko", true});
    assert_breaks("日|本|語", whole);
    assert_breaks("他|说“好”了", plain);
    assert_breaks("他|说|“好”|了", (break_options){"zh-Hans"});
    assert_breaks("他|说“好”了", (break_options){"jam"});
    assert_breaks("え！\u3000|……", plain);
}

static int bits_between(const typeface *face, uint32_t a, uint32_t b)
{
    break_classes classes = {0};
    int before, after, bits;
    assert_true(break_class_of(&classes, face, a, &before, NULL));
    assert_true(break_class_of(&classes, face, b, &after, NULL));
    assert_true(breaks_between(&classes, face, before, after, &bits, NULL));
    return bits;
}

// The chances that an export's script finds, with a unit for each grapheme cluster.
static void assert_pairs_agree(const typeface *face, const marked_text *given)
{
    bool found[LONGEST];
    const uint32_t *text = given->text;
    assert_true(find_line_breaks(text, given->length, break_options_of(face), found));
    for (int i = 0, before = -1; i < given->length; i = grapheme_end(text, given->length, i)) {
        if (is_space(text[i]))
            continue;
        if (before >= 0) {
            int bit = is_space(text[i - 1]) ? BREAK_SPACED : BREAK_DIRECT;
            if (found[i] != !!(bits_between(face, text[before], text[i]) & bit))
                fail_msg("the pair U+%04X, U+%04X breaks otherwise", text[before], text[i]);
        }
        before = i;
    }
}

TEST(the_table_of_pairs_breaks_as_the_rules_do)
{
    static const char *const PARTS[] = {
        "a",  "e\u0301",  "1",        "漢",     "ぁ",     "々",     "(",      "「", ")",  "」",
        "。", ",",        "!",        "/",      "-",      "‐",      "—",      "´",  "$",  "%",
        "\"", "“",        "”",        "…",      "\u00a0", "\u2060", "\u200b", "가", "각", "ㅋ",
        "🇯🇵", "👍🏽", "👩\u200d🚀", "\ufffc", " ",      " ",      "\u3000"};
    uint64_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        buffer string = {0};
        for (int i = 0; i < 12; i++)
            buffer_put(&string, PARTS[random_below(&seed, COUNT_OF(PARTS))]);
        marked_text given = unmarked(buffer_text(&string));
        typeface face = {.language = round & 1 ? "ja" : NULL, .keep_words = round & 2};
        assert_pairs_agree(&face, &given);
        buffer_free(&string);
    }
}

static sumi_text_extent extent_of(sumi_surface *s, const char *string, sumi_text_style style)
{
    style.size = sumi_number(s, 1);
    return measured(s, string, style);
}

TEST(keep_words_reaches_the_layout)
{
    sumi_surface *s = *state;
    sumi_text_style style = {system_font(s, CJK), .width = sumi_number(s, 5.2)};
    assert_int_equal(extent_of(s, "가나다 라마바 사아자", style).lines, 2);
    style.keep_words = true;
    assert_int_equal(extent_of(s, "가나다 라마바 사아자", style).lines, 3);
}

TEST(a_joined_word_takes_no_spacing)
{
    sumi_surface *s = *state;
    sumi_font fonts[] = {system_font(s, "Noto Sans Arabic"), system_font(s, "Noto Sans")};
    sumi_text_style plain = {sumi_font_fallback(s, fonts, 2), .align = SUMI_ALIGN_LEFT};
    sumi_text_style spaced = plain;
    spaced.spacing = sumi_number(s, 0.2);
    const struct {
        const char *text;
        int gaps;
    } cases[] = {{"مرحبا", 0}, {"مَرْحَبًا", 0}, {"مرحبا بكم", 2}, {"مرحبا ok", 3}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_near(extent_of(s, cases[i].text, spaced).right,
                    extent_of(s, cases[i].text, plain).right + 0.2 * cases[i].gaps, 1e-6);
}

// Both are as long as the longest line of `broken`, and have as many lines.
static void assert_wraps_as(sumi_surface *s, sumi_font face, double width, const char *text,
                            const char *broken)
{
    sumi_text_extent got =
        extent_of(s, text, (sumi_text_style){face, .width = sumi_number(s, width)});
    sumi_text_extent expected = extent_of(s, broken, (sumi_text_style){face});
    assert_int_equal(got.lines, expected.lines);
    assert_near(got.right, expected.right, 0.02);
}

TEST(thai_wraps_between_words_and_keeps_its_vowels)
{
    sumi_surface *s = *state;
    sumi_font thai = system_font(s, "Noto Sans Thai");
    break_options options = break_options_of(&(typeface){*font_argument(s, thai, "font")});
    assert_breaks(HAS_THAI ? "กู้|ไฟล์|ทำงาน|ได้|แล้ว |ok" : "กู้ไฟล์ทำงานได้แล้ว |ok", options);
    if (HAS_THAI)
        assert_wraps_as(s, thai, 2.7, "กู้ไฟล์ทำงานได้แล้ว", "กู้ไฟล์\nทำงาน\nได้แล้ว");
    assert_wraps_as(s, thai, 1.5, "งานไฟ", "งา\nน\nไฟ");
}

TEST(every_kind_of_line_break_starts_a_line)
{
    const char *text = "one\vtwo\fthree\xc2\x85"
                       "4\u2028five\u2029six\r\nseven";
    assert_int_equal(extent_of(*state, text, (sumi_text_style){0}).lines, 7);
}

// emoji-test.txt lists each emoji as keyboards give it, and each that lacks its selector.
TEST(what_unicode_calls_an_emoji_is_one_character_in_colour)
{
    FILE *file = open_data(DATABASE "emoji/emoji-test.txt");
    int count = 0;
    for (char line[1024]; fgets(line, sizeof line, file);) {
        uint32_t text[LONGEST];
        int length = 0;
        for (char *rest = line; (text[length] = (uint32_t)strtoul(rest, &rest, 16));)
            length++;
        if (length == 0)
            continue;
        assert_int_equal(grapheme_end(text, length, 0), length);
        if (strstr(line, "; fully-qualified"))
            assert_int_equal(presentation_of(text, length), PRESENTATION_EMOJI);
        else if (length == 1 && strstr(line, "; unqualified"))
            assert_int_equal(presentation_of(text, length), PRESENTATION_ANY);
        count++;
    }
    fclose(file);
    assert_true(count > 4000);
}

TEST(an_anchor_takes_the_colour_font)
{
    sumi_surface *s = *state;
    sumi_font fonts[] = {system_font(s, "DejaVu Sans"), system_font(s, "Noto Color Emoji")};
    sumi_text_style both = {sumi_font_fallback(s, fonts, 2)};
    double plain = extent_of(s, "⚓", (sumi_text_style){fonts[0]}).right;
    double colored = extent_of(s, "⚓", (sumi_text_style){fonts[1]}).right;
    assert_true(colored > plain + 0.05);
    assert_near(extent_of(s, "⚓", both).right, colored, 1e-9);
    assert_near(extent_of(s, "⚓\ufe0e", both).right, plain, 1e-9);
}

TEST(a_character_decomposes_one_mark_at_a_time)
{
    uint32_t base, mark;
    assert_true(decompose_once(U'が', &base, &mark) && base == U'か' && mark == 0x3099);
    assert_true(decompose_once(U'ệ', &base, &mark) && base == U'ẹ' && mark == 0x302);
    assert_false(decompose_once(U'か', &base, &mark) || decompose_once(U'½', &base, &mark));
}

// The generator reads EUC-JP, so this reads Shift JIS, whose codes are in the same order.
static void assert_kanji(const char *charset, int first, int last, int count)
{
    buffer expected = {0};
    iconv_t decoder = iconv_open("UTF-8", "SHIFT_JIS");
    for (int code = first; code <= last; code++) {
        char pair[] = {(char)(code >> 8), (char)code}, shown[8] = "", *from = pair, *to = shown;
        iconv(decoder, &from, &(size_t){sizeof pair}, &to, &(size_t){sizeof shown});
        const char *rest = shown;
        if (is_ideograph(utf8_next(&rest)))
            buffer_put(&expected, shown);
    }
    iconv_close(decoder);
    assert_int_equal(expected.size, 3 * count);
    assert_string_equal(charset, buffer_text(&expected));
    buffer_free(&expected);
}

TEST(the_charsets_hold_what_their_names_say)
{
    sumi_surface *s = *state;
    assert_kanji(sumi_charset(s, SUMI_CHARSET_JIS1), 0x889f, 0x9872, 2965);
    assert_kanji(sumi_charset(s, SUMI_CHARSET_JIS2), 0x989f, 0xeaa4, 3390);
    assert_int_equal(strlen(sumi_charset(s, SUMI_CHARSET_ASCII)), 95);
    const char *keyboard = sumi_charset(s, SUMI_CHARSET_KEYBOARD);
    assert_contains(keyboard, sumi_charset(s, SUMI_CHARSET_ASCII));
    assert_contains(keyboard, sumi_charset(s, SUMI_CHARSET_KANA));
    for (const char *rest = "ＡＢＣａ１２３ｱｲｳﾞﾟｰ｡“”‘’＂＇￥¥〜～−－―—・※〒★♪→①Ⅲ℃"; *rest;) {
        char one[5] = "";
        utf8_encode(utf8_next(&rest), one);
        assert_contains(keyboard, one);
    }
    assert_true(extent_of(s, keyboard, (sumi_text_style){system_font(s, CJK)}).glyphs > 500);
    assert_true(extent_of(s, keyboard, (sumi_text_style){system_font(s, "VL Gothic")}).glyphs >
                500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_of_the_grapheme_test_passes),
        cmocka_unit_test(each_character_has_the_width_that_the_database_gives),
        cmocka_unit_test(the_line_break_test_passes_but_for_listed_tailorings),
        cmocka_unit_test(the_tailorings_hold),
        cmocka_unit_test(the_table_of_pairs_breaks_as_the_rules_do),
        ON_SURFACE(keep_words_reaches_the_layout),
        ON_SURFACE(a_joined_word_takes_no_spacing),
        ON_SURFACE(thai_wraps_between_words_and_keeps_its_vowels),
        ON_SURFACE(every_kind_of_line_break_starts_a_line),
        cmocka_unit_test(what_unicode_calls_an_emoji_is_one_character_in_colour),
        ON_SURFACE(an_anchor_takes_the_colour_font),
        cmocka_unit_test(a_character_decomposes_one_mark_at_a_time),
        ON_SURFACE(the_charsets_hold_what_their_names_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
