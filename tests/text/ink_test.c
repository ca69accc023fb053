// Rich text against the same ink made from shapes, from plain text and from arithmetic.
#include "lua/scripts.h"
#include "rich_scenes.h"
#include "scene.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = 256, EM = 32 }; // pixels

// `blocks` sets text in which "#" is a square of one em, one em from the next. So in "###",
// character i is `square(i)`. `both` gives a string as it is, or as a parameter.
static const char PRELUDE[] =
    "local dark = {} for i = 1, 8 do dark[i] = '########' end "
    "local block = font.bitmap { glyphs = { ['#'] = dark } } "
    "local function both(s) return live and param.text('t', s) or s end "
    "local function blocks(t) t[1], t.font, t.size = both(t[1]), block, 0.25"
    " t.spacing = t.spacing or 1 return text(t) end "
    "local em = rect { size = 0.25 } "
    "local function at(i, thing) return thing:move(0.5 * (i - 1), 0) end "
    "local function square(i) return at(i, em) end "
    "local sans = font.system 'Noto Sans' ";

static sumi_surface *surface_of(const char *layers, bool live)
{
    buffer source = {0};
    buffer_print(&source, "local live = %s %s return surface { %s }", live ? "true" : "false",
                 PRELUDE, layers);
    sumi_surface *s = load_script(buffer_text(&source));
    buffer_free(&source);
    return s;
}

static sumi_pixels picture_of(const char *layers, bool live)
{
    sumi_surface *s = surface_of(layers, live);
    sumi_pixels picture = draw_picture(s, SIDE, SIDE, &(sumi_render_desc){.time = 1});
    sumi_surface_destroy(s);
    return picture;
}

// With a fixed string and with a live one.
static void assert_draws(const char *layers, const char *expected_layers)
{
    sumi_pixels expected = picture_of(expected_layers, false);
    assert_true(channel_sum(&expected, 3) > 50);
    for (int live = 0; live < 2; live++) {
        sumi_pixels drawn = picture_of(layers, live);
        sumi_error why;
        if (!same_picture(&drawn, &expected, &why))
            fail_msg("%s string: %s\n%s", live ? "live" : "fixed", why.message, layers);
        free(drawn.rgba);
    }
    free(expected.rgba);
}

TEST(a_colour_replaces_the_paints_rgb_and_multiplies_its_alpha)
{
    assert_draws("blocks { '#<a>#</a><color=#00ff0080>#</color>',"
                 " styles = { a = { color = '#ff4000' } } }:fill(rgba(0, 0, 1, 0.5))",
                 "square(0):fill(rgba(0, 0, 1, 0.5)), square(1):fill(rgba(1, 64 / 255, 0, 0.5)),"
                 "square(2):fill(rgba(0, 1, 0, 0.251))");
    assert_draws("blend = 'linear', fill 'white', blocks { '#<a>#</a>#', styles = { a = { color ="
                 " rgba(time / 2, 0, 0) } } }:fill(gradient { from = { -1, 0 }, to = { 1, 0 },"
                 " 'blue', '#0000ff00' })",
                 "blend = 'linear', fill 'white', group { square(0):fill 'blue', square(2):fill"
                 " 'blue', square(1):fill(rgba(0.5, 0, 0)) }:mask(gradient { from = { -1, 0 },"
                 " to = { 1, 0 }, 'blue', '#0000ff00' })");
}

#define EMOJI "font = font.system 'Noto Color Emoji', size = 1"

TEST(a_colours_alpha_fades_emoji_and_icons)
{
    assert_draws("text { both '<color=#f004>😀</color>', styles = {}, " EMOJI " }:fill 'blue'",
                 "text { '😀', " EMOJI " }:fill '#0004'");
    assert_draws("text { both '😀', each = function() return { color = '#f004' } end, " EMOJI
                 " }:fill 'blue'",
                 "text { '😀', " EMOJI " }:fill '#0004'");
    assert_draws("blocks { '<i/><a><i/></a>#', styles = { a = { color = '#f008' },"
                 " i = { icon = fill 'lime' } } }:fill 'blue'",
                 "square(0):fill 'lime', square(1):fill '#0f08', square(2):fill 'blue'");
}

TEST(strokes_and_masks_use_the_silhouette)
{
    assert_draws("blocks { '#<color=#f004>#</color>#', styles = {} }:grow(0.05):fill 'blue'",
                 "union(square(0), square(1), square(2)):grow(0.05):fill 'blue'");
    assert_draws("fill('blue'):mask(blocks { '#<color=#f004>#</color>#', styles = {} })",
                 "union(square(0), square(1), square(2)):fill 'blue'");
}

TEST(a_picked_string_keeps_its_colours_and_its_reveal)
{
    assert_draws("text { pick(time, { '#', '<color=#f00>#</color>' }), font = block, size = 0.25, "
                 "styles = {} }:fill 'blue'",
                 "em:fill 'red'");
    assert_draws("text { pick(time, { '##', '#' }), font = block, size = 0.25, reveal = 0.5 "
                 "}:grow(0.1):fill 'blue'",
                 "em:grow(0.1):fill('blue'):opacity(0.5)");
    assert_draws("blocks { '<i/>', styles = { i = { icon = pick(time, { fill 'red', circle { "
                 "radius = 0.4 }:fill 'red' }) } } }:grow(0.1):fill 'blue'",
                 "circle { radius = 0.15 }:fill 'blue'");
}

TEST(the_innermost_colour_and_rule_win)
{
    assert_draws("blocks { '#<a>#</a><b>#</b>', each = function() return { color = 'red',"
                 " move = { 0, 0.25 } } end, styles = { a = { color = 'lime' }, b = { each ="
                 " function() return { move = { 0, -0.5 } } end } } }:fill 'blue'",
                 "square(0):move(0, 1 / 16):fill 'red', square(1):move(0, 1 / 16):fill 'lime',"
                 "square(2):move(0, -1 / 8):fill 'blue'");
}

TEST(reveal_shows_whole_characters_and_fades_the_next)
{
    assert_draws("blocks { '###', reveal = time + 0.25 }:fill 'red'",
                 "square(0):fill 'red', square(1):fill('red'):opacity(0.25)");
    assert_draws("blocks { '# #', reveal = 2 }:fill 'red'", "square(0):fill 'red'");
}

// The picture is part of the way from one with the character to one without.
TEST(a_faint_character_hides_no_glow_stroke_or_shadow)
{
    static const char *const USES[] = {":glow('white', 0.3)", ":stroke('white', 0.4)",
                                       ":shadow { blur = 0.25, color = 'white' }"};
    for (int i = 0; i < COUNT_OF(USES); i++) {
        const char *shapes[] = {"blocks { '###', reveal = 1.25 }", "blocks { '#  ' }",
                                "blocks { '## ' }"};
        sumi_pixels drawn[3];
        for (int k = 0; k < 3; k++) {
            buffer layers = {0};
            buffer_print(&layers, "%s%s", shapes[k], USES[i]);
            drawn[k] = picture_of(buffer_text(&layers), i % 2);
            buffer_free(&layers);
        }
        assert_true(channel_sum(&drawn[2], 3) > 1.3 * channel_sum(&drawn[1], 3));
        for (int k = 3; k < SIDE * SIDE * 4; k += 4)
            assert_near(drawn[0].rgba[k], 0.75 * drawn[1].rgba[k] + 0.25 * drawn[2].rgba[k], 2);
        for (int k = 0; k < 3; k++)
            free(drawn[k].rgba);
    }
}

TEST(each_moves_turns_scales_and_fades_about_the_centre)
{
    assert_draws("blocks { '###', each = function(c) return { move = { 0.1, 0.2 * c.index - 0.2 },"
                 " rotate = 0.3 * c.index * time, scale = 1 - 0.25 * c.index,"
                 " opacity = (c.index + 1) / c.count } end }:fill 'red'",
                 "square(0):move(0.025, -0.05):fill('red'):opacity(1 / 3),"
                 "at(1, em:scale(0.75):rotate(0.3)):move(0.025, 0):fill('red'):opacity(2 / 3),"
                 "at(2, em:scale(0.5):rotate(0.6)):move(0.025, 0.05):fill 'red'");
    assert_draws("blocks { '#', each = function() return { scale = { 1.5, -0.5 } } end }"
                 ":fill 'red'",
                 "rect { size = { 0.375, 0.125 } }:fill 'red'");
}

TEST(words_and_lines_count_through_the_string)
{
    assert_draws("blocks { '# #\\n## ', line_height = 2, each = function(c) return { color ="
                 " rgba(c.word / 2, c.line, c.index / 8) } end }:fill 'white'",
                 "square(0):move(0, 0.25):fill 'black',"
                 "square(2):move(0, 0.25):fill(rgba(0.5, 0, 2 / 8)),"
                 "square(0):move(0, -0.25):fill(rgba(1, 1, 4 / 8)),"
                 "square(1):move(0, -0.25):fill(rgba(1, 1, 5 / 8))");
}

TEST(ink_is_cut_beyond_the_reach)
{
    assert_draws("blocks { '#', each = function() return { move = { 0, time } } end }:fill 'red'",
                 "rect { size = { 0.25, 0.125 } }:move(0, 0.1875):fill 'red'");
    assert_draws("blocks { '#', reach = 3, each = function() return { move = { -2, 3 * time } }"
                 " end }:fill 'red'",
                 "em:move(-0.5, 0.75):fill 'red'");
}

TEST(a_stroke_is_as_wide_round_a_span_and_shrinks_with_each)
{
    assert_draws("blocks { '<a>#</a>', valign = 'baseline', styles = { a = { scale = 2 } } }"
                 ":grow(0.05):fill 'red'",
                 "text { '#', font = block, size = 0.5, valign = 'baseline' }:grow(0.05)"
                 ":fill 'red'");
    assert_draws("blocks { '#', each = function() return { scale = 0.5 } end }:grow(0.1)"
                 ":fill 'red'",
                 "em:grow(0.1):scale(0.5):fill 'red'");
}

#define ON_BASELINE "font = sans, valign = 'baseline'"
#define SMALL "text { both '<a>o</a>', size = 1, styles = { a = { scale = 0.5 } }, " ON_BASELINE "}"
#define PLAIN "text { 'o', size = 0.5, " ON_BASELINE "}"

// The reach is 0.3 em of the text, and 0.6 of the span, which is more than an atlas holds.
TEST(a_wide_glow_or_stroke_leaves_no_box_round_a_small_span)
{
    assert_draws(SMALL ":glow('red', 0.3)", PLAIN ":glow('red', 0.3)");
    assert_draws(SMALL ":stroke('red', 0.6)", PLAIN ":stroke('red', 0.6)");
    assert_draws(SMALL ":glow('red', live and 0.3 or param.number('r', 0.3))",
                 PLAIN ":glow('red', 0.3)");
}

TEST(a_span_has_its_own_font_scale_and_rise)
{
    assert_draws("text { both '<a>Ag</a>', size = 0.4, valign = 'baseline', styles = { a = {"
                 " font = sans, scale = 2, rise = 0.5 } } }:fill 'red'",
                 "text { 'Ag', font = sans, size = 0.8, valign = 'baseline' }:move(0, 0.2)"
                 ":fill 'red'");
    assert_draws("text { both 'To あ', font = font.system '" CJK "', size = 0.5, vertical = true,"
                 " reveal = 9 }:fill 'red'",
                 "text { 'To あ', font = font.system '" CJK "', size = 0.5, vertical = true }"
                 ":fill 'red'");
}

#define BADGE "group { circle { radius = 0.8 }:fill 'gold', rect { size = { 3, 0.5 } }:fill 'red' }"

TEST(an_icon_is_its_layer_cut_to_one_em)
{
    assert_draws("blocks { '<i/>', styles = { i = { icon = " BADGE " }, j = { icon = fill 'blue'"
                 " } }, reveal = 0.5 }:fill(rgba(0, 0, 1, 0.5))",
                 BADGE ":scale(0.125):mask(em):opacity(0.25)");
    assert_draws("blocks { '<i/><j/>', spacing = 0, styles = { i = { icon = " BADGE
                 ":scale(0.5) }, j = { icon = circle {"
                 " radius = 0.2 }:move(0.4, 0):fill 'blue' } } }:grow(0.15):fill 'red'",
                 "union(union(circle { radius = 0.05 }, rect { size = { 0.1875, 0.03125 } })"
                 ":move(-0.125, 0), circle { radius = 0.025 }:move(0.175, 0)):grow(0.15)"
                 ":fill 'red'");
}

TEST(an_image_as_an_icon_has_its_alphas_silhouette)
{
    sumi_pixels disc = picture_of("circle { radius = 0.5 }:move(0.2, 0.3):fill 'red'", false);
    sumi_surface *s = sumi_surface_create();
    sumi_stamp_desc stamp = {sumi_source_from_pixels(s, &disc), .size = sumi_number(s, 2)};
    sumi_text_desc icon = {"<i/>", .style = {.size = sumi_number(s, 1), .style_count = 1}};
    icon.style.styles = &(sumi_span_style){"i", .icon = sumi_stamp(s, &stamp)};
    fill_white(s, sumi_grow(s, sumi_text(s, &icon), sumi_number(s, 0.1)));
    sumi_pixels drawn = draw_picture(s, SIDE, SIDE, NULL);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            double outside =
                hypot(x + 0.5 - 1.1 * SIDE / 2, y + 0.5 - 0.85 * SIDE / 2) - 0.35 * SIDE / 2;
            if (fabs(outside) > 1)
                assert_int_equal(pixel_at(&drawn, x, y)[3], outside < 0 ? 255 : 0);
        }
    free(disc.rgba);
    free(drawn.rgba);
    sumi_surface_destroy(s);
}

TEST(an_underline_is_even_from_end_to_end)
{
    sumi_pixels drawn = picture_of("text { '<u>a b c</u>', font = sans, size = 0.7, styles = { u ="
                                   " { underline = true, color = 'red' } }, valign = 'baseline' }"
                                   ":rotate(0):fill 'white'",
                                   false);
    int below = SIDE / 2 + 3, inked = 0;
    for (int y = below; y < SIDE; y++) {
        const uint8_t *first = pixel_at(&drawn, SIDE / 2 - 80, y);
        inked += first[3];
        for (int x = SIDE / 2 - 80; x < SIDE / 2 + 80; x++)
            assert_true(pixel_difference(pixel_at(&drawn, x, y), first) <= 1);
        assert_true(first[3] == 0 || (first[0] == 255 && first[1] == 0));
    }
    assert_in_range(inked, 2 * 255, 9 * 255);
    free(drawn.rgba);
}

TEST(squeezing_narrows_along_the_line_alone)
{
    assert_draws("blocks { '###', width = 0.625, fit = 'squeeze' }:fill 'red'",
                 "union(square(0), square(1), square(2)):scale(0.5, 1):fill 'red'");
    assert_draws("blocks { '###', width = 1.75, fit = 'squeeze' }:fill 'red'",
                 "union(square(0), square(1), square(2)):fill 'red'");
    assert_draws("number { 88 * time, font = sans, size = 1, width = 0.572, fit = 'squeeze' }"
                 ":fill 'red'",
                 "text { '88', font = sans, size = 1 }:scale(0.5, 1):fill 'red'");
}

#define PAGE "('Hamburgefonstiv 0123456789\\n'):rep(9), font = sans, size = 0.0625"

TEST(small_text_that_needs_no_squeezing_looks_like_plain_text)
{
    assert_draws("text { " PAGE ", width = 1.9, fit = 'squeeze' }:fill 'red'",
                 "text { " PAGE " }:fill 'red'");
}

// A plate on the bounds of `t`, whose colour tells its lines and its count.
#define PLATE(t, b)                                                                              \
    "(function() local t = " t " local b = " b " return rect { size = { b.width, b.height } }"   \
    ":move((b.left + b.right) / 2, (b.bottom + b.top) / 2):fill(rgba(b.lines / 4, b.count / 16," \
    " 0)) end)()"
#define MEASURED(fields, count) PLATE("measure { " fields " }", "t t.count = " count)

TEST(bounds_are_what_measure_gives)
{
    assert_draws(PLATE("blocks { '##\\n#', align = 'left', valign = 'top' }", "bounds(t)"),
                 "rect { size = { 0.75, 0.55 } }:move(0.375, -0.275):fill(rgba(0.5, 0.25, 0))");
    assert_draws(PLATE("text { both '<ruby=ab>Wi</ruby> fit it', styles = {}, font = sans, size ="
                       " 0.9, width = 1.2, height = 1.5, fit = 'wrap', reveal = 1 }",
                       "bounds(t)"),
                 MEASURED("'<ruby=ab>Wi</ruby> fit it', styles = {}, font = sans, size = 0.9,"
                          " width = 1.2, height = 1.5, fit = 'wrap'",
                          "9"));
    assert_draws(PLATE("text { both 'abc', size = 1, width = 0.5, fit = 'squeeze' }", "bounds(t)"),
                 MEASURED("'abc', size = 1, width = 0.5, fit = 'squeeze'", "3"));
    assert_draws(PLATE("text { 'ab\\nc', size = 0.3 * time, spacing = time / 2, line_height = 2 *"
                       " time, vertical = true, valign = 'top', align = 'right' }",
                       "bounds(t)"),
                 MEASURED("'ab\\nc', size = 0.3, spacing = 0.5, line_height = 2, vertical = true,"
                          " valign = 'top', align = 'right'",
                          "4"));
}

TEST(a_numbers_bounds_follow_its_digits)
{
    assert_draws(PLATE("number { -12800 * time, group = ',', suffix = 'G', font = sans, size = 0.2,"
                       " align = 'right' }",
                       "bounds(t)"),
                 MEASURED("'-12,800G', font = sans, size = 0.2, align = 'right',"
                          " features = '-kern'",
                          "8"));
    assert_draws(
        PLATE("number { 123 * time, prefix = 'SCORE\\n', font = sans, size = 0.3 }", "bounds(t)"),
        MEASURED("'SCORE\\n123', font = sans, size = 0.3", "9"));
    assert_draws(PLATE("clock { format = 'h:mm a', value = 46800 * time, font = sans, size = 0.3 }",
                       "bounds(t)"),
                 MEASURED("'1:00 PM', font = sans, size = 0.3", "7"));
    assert_draws(PLATE("text { pick(time, { 'a', 'four' }), size = 0.3 }", "bounds(t)"),
                 MEASURED("'four', size = 0.3", "4"));
    assert_draws(PLATE("clock { format = 'm:ss', value = 754 * time, font = sans, size = 0.9,"
                       " width = 1, fit = true }",
                       "bounds(t)"),
                 MEASURED("'12:34', font = sans, size = 0.9, width = 1, fit = true", "5"));
}

TEST(bounds_follow_a_new_string)
{
    sumi_surface *s = surface_of(PLATE("blocks { '#' }", "bounds(t)"), true);
    for (int count = 0; count < 4; count++) {
        assert_true(sumi_set_text(s, "t", &"###"[3 - count], NULL));
        sumi_pixels drawn = draw_picture(s, SIDE, SIDE, NULL);
        assert_near(channel_sum(&drawn, 3), fmax(2 * count - 1, 0) * EM * EM, 1);
        free(drawn.rgba);
    }
    sumi_surface_destroy(s);
}

TEST(skipping_changes_no_picture)
{
    for (int i = 0; i < COUNT_OF(RICH_SCENES); i++) {
        buffer source = rich_scene(i);
        sumi_surface *s = load_script(buffer_text(&source));
        for (int width = 400; width >= 80; width /= 5) {
            sumi_render_desc desc = {.time = 1.37};
            sumi_pixels skipped = draw_picture(s, width, width * 3 / 4, &desc);
            desc.exhaustive = true;
            sumi_pixels whole = draw_picture(s, width, width * 3 / 4, &desc);
            int off = largest_difference(&skipped, &whole);
            if (off > 1 || channel_sum(&whole, 3) < 10)
                fail_msg("%d wide, off by %d: %s", width, off, RICH_SCENES[i]);
            free(skipped.rgba);
            free(whole.rgba);
        }
        sumi_surface_destroy(s);
        buffer_free(&source);
    }
}

TEST(mistakes_are_named)
{
    static const refusal MISTAKES[] = {
        {"text { 'a', size = 1, styles = { hot = { colour = 'red' } } }",
         "text: style 'hot': unknown field 'colour'"},
        {"text { 'a', size = 1, styles = { hot = 'red' } }", "style 'hot' must be a table"},
        {"text { 'a', size = 1, styles = { {} } }", "a style's name must be a string"},
        {"text { 'a', size = 1, styles = { ['a b'] = {} } }", "'a b' cannot name a style"},
        {"text { 'a', size = 1, styles = { ruby = {} } }", "'ruby' is a built-in tag"},
        {"text { 'a', size = 1, styles = { a = { scale = 100 } } }", "scale must be from 1/64"},
        {"text { 'a', size = 1, styles = { a = { icon = circle { radius = 1 } } } }",
         "icon must be a layer"},
        {"text { 'a', size = 1, each = function() end }", "what each returns must be a table"},
        {"text { 'a', size = 1, each = function() return { move = 1 } end }",
         "move must be a vec2"},
        {"text { 'a', size = 1, reach = time }", "reach must be a plain number"},
        {"text { 'a', size = 1, fit = 'shrink' }", "fit must be true, false, \"wrap\""},
        {"text { 'a', size = 1, height = 1, fit = 'squeeze' }", "needs a width"},
        {"number { 1, size = 1, width = 1, fit = 'wrap' }", "is only for `text`"},
        {"number { 1, size = 1, align = 'justify' }", "is only for `text`"},
        {"bounds(text { 'a', size = 1 }:move(1, 0))", "before any transform"},
    };
    assert_each_refused(MISTAKES, COUNT_OF(MISTAKES), (sumi_load_desc){0});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_replaces_the_paints_rgb_and_multiplies_its_alpha),
        cmocka_unit_test(a_colours_alpha_fades_emoji_and_icons),
        cmocka_unit_test(strokes_and_masks_use_the_silhouette),
        cmocka_unit_test(a_picked_string_keeps_its_colours_and_its_reveal),
        cmocka_unit_test(the_innermost_colour_and_rule_win),
        cmocka_unit_test(reveal_shows_whole_characters_and_fades_the_next),
        cmocka_unit_test(a_faint_character_hides_no_glow_stroke_or_shadow),
        cmocka_unit_test(each_moves_turns_scales_and_fades_about_the_centre),
        cmocka_unit_test(words_and_lines_count_through_the_string),
        cmocka_unit_test(ink_is_cut_beyond_the_reach),
        cmocka_unit_test(a_stroke_is_as_wide_round_a_span_and_shrinks_with_each),
        cmocka_unit_test(a_wide_glow_or_stroke_leaves_no_box_round_a_small_span),
        cmocka_unit_test(a_span_has_its_own_font_scale_and_rise),
        cmocka_unit_test(an_icon_is_its_layer_cut_to_one_em),
        cmocka_unit_test(an_image_as_an_icon_has_its_alphas_silhouette),
        cmocka_unit_test(an_underline_is_even_from_end_to_end),
        cmocka_unit_test(squeezing_narrows_along_the_line_alone),
        cmocka_unit_test(small_text_that_needs_no_squeezing_looks_like_plain_text),
        cmocka_unit_test(bounds_are_what_measure_gives),
        cmocka_unit_test(a_numbers_bounds_follow_its_digits),
        cmocka_unit_test(bounds_follow_a_new_string),
        cmocka_unit_test(skipping_changes_no_picture),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
