// What live text refuses, in the library and in exports. ports_test.c has what it shows.
#include "scene.h"
#include "text/block.h"
#include "text/units.h"

#include <stdlib.h>

static void add_live_text(sumi_surface *s, const char *initial, sumi_string_desc string,
                          sumi_text_style style)
{
    style.size = sumi_number(s, 1);
    fill_white(
        s, sumi_text(s, &(sumi_text_desc){NULL, sumi_param_text(s, "t", initial, &string), style}));
}

TEST(what_an_export_cannot_lay_out_is_refused)
{
    const struct {
        const char *initial;
        sumi_string_desc string;
        const char *cause;
    } cases[] = {
        {"", {"aس"}, "parameter \"t\": U+0633 is Arabic"},
        {"", {"क"}, "U+0915 is an Indic script"},
        {"", {"あ"}, "no glyph for U+3042"},
        {"12345", {.max_length = 4}, "5 characters, but max_length is 4"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sumi_surface *s = sumi_surface_create();
        add_live_text(s, cases[i].initial, cases[i].string, (sumi_text_style){0});
        live_data data = {0};
        sumi_error error;
        assert_false(live_describe(live_table(s), NULL, &data, &error));
        assert_contains(error.message, cases[i].cause);
        free(data.items);
        sumi_surface_destroy(s);
    }
}

// No font has both the emoji and the mark, which Unicode's rules make one character.
TEST(a_voicing_mark_may_follow_a_character_of_another_font)
{
    sumi_surface *s = *state;
    sumi_font fonts[] = {system_font(s, CJK), system_font(s, "Noto Color Emoji")};
    add_live_text(s, "👍ﾞ", (sumi_string_desc){"ｶﾞ"},
                  (sumi_text_style){sumi_font_fallback(s, fonts, COUNT_OF(fonts))});
    live_data data = {0};
    sumi_error error;
    assert_true(live_describe(live_table(s), NULL, &data, &error));
    free(data.items);
}

TEST(texts_share_their_units_only_if_they_are_shaped_alike)
{
    sumi_surface *s = *state;
    add_live_text(s, "", (sumi_string_desc){"AV"}, (sumi_text_style){system_font(s, CJK)});
    const text_block *block = live_table(s)->layout;
    text_style alike = block->style, unkerned = block->style;
    unkerned.face.features = "-kern";
    parameter fewer = *block->source;
    fewer.string.chars = "A";
    const struct {
        const text_style *style;
        const parameter *source;
        int sets;
        bool kerns;
    } uses[] = {
        {&block->style, block->source, 1, true}, {&alike, block->source, 1, true},
        {&unkerned, block->source, 2, false},    {&alike, &fewer, 3, false},
        {&alike, block->source, 3, true},
    };
    unit_cache cache = {0};
    for (int i = 0; i < COUNT_OF(uses); i++) {
        sumi_error error;
        const unit_set *set =
            find_units(&cache, uses[i].style, &block->rules, uses[i].source, &error);
        assert_non_null(set);
        assert_int_equal(cache.count, uses[i].sets);
        assert_int_equal(set->pairs.count > 1, uses[i].kerns);
    }
    unit_cache_free(&cache);
}

TEST(a_string_with_no_glyph_fails_only_while_it_is_set)
{
    sumi_surface *s = *state;
    sumi_error error;
    add_live_text(s, "あ", (sumi_string_desc){0}, (sumi_text_style){0});
    assert_contains(compile_error(s, &error),
                    "parameter \"t\": font.strokes has no glyph for U+3042");
    assert_contains(refresh_error(&error), "no glyph");
    assert_true(sumi_set_text(s, "t", "a", NULL));
    assert_string_equal(refresh_error(&error), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_an_export_cannot_lay_out_is_refused),
        ON_SURFACE(a_voicing_mark_may_follow_a_character_of_another_font),
        ON_SURFACE(texts_share_their_units_only_if_they_are_shaped_alike),
        ON_SURFACE(a_string_with_no_glyph_fails_only_while_it_is_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
