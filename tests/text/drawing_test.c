// Text as a shape, against geometry and against other ways of saying the same thing.
#include "lua/scripts.h"
#include "scene.h"
#include "surface/draw_list.h"

#include <stdlib.h>

static const char *const FONTS[] = {"font.strokes{}", "font.segments{count = 16}", "font.bitmap{}",
                                    "font.system 'Noto Sans'"};

// The surface of these layers, with `f` for the font.
static sumi_surface *surface_of(const char *face, const char *layers)
{
    buffer source = {0};
    buffer_print(&source, "local f = %s return surface{%s}", face, layers);
    sumi_surface *s = load_script(buffer_text(&source));
    buffer_free(&source);
    return s;
}

static sumi_pixels picture_of(const char *face, const char *layers)
{
    sumi_surface *s = surface_of(face, layers);
    sumi_pixels picture = draw_picture(s, 256, 128, NULL);
    sumi_surface_destroy(s);
    return picture;
}

// Frees both.
static void assert_within(sumi_pixels a, sumi_pixels b, int tolerance, const char *face,
                          const char *what)
{
    int off = largest_difference(&a, &b);
    if (off > tolerance || channel_sum(&b, 3) < 5)
        fail_msg("in %s, %s is off by %d, with %g of ink", face, what, off, channel_sum(&b, 3));
    free(a.rgba);
    free(b.rgba);
}

static void assert_alike(const char *face, const char *layers, const char *expected, int tolerance)
{
    assert_within(picture_of(face, layers), picture_of(face, expected), tolerance, face, layers);
}

TEST(a_wide_stroke_or_glow_is_cut_by_nothing)
{
    // In this font an "l" is a plain rectangle, 0.26 em from the next.
    sumi_surface *s = *state;
    sumi_text_extent l;
    sumi_text_desc one = {"l", .style = {system_font(s, "Noto Sans"), sumi_number(s, 1)}};
    assert_true(sumi_measure_text(s, &one, &l, NULL));
    static const char *const EFFECTS[] = {"glow('white', 0.3)", "stroke('white', 0.6)",
                                          "glow('white', 0.4)",
                                          "glow('white', 0.2 + 0.1 * cos(time))"};
    for (int i = 0; i < COUNT_OF(EFFECTS); i++)
        for (int live = 0; live < 2; live++) {
            buffer bars = {0}, text = {0};
            buffer_put(&bars, "union(");
            for (int k = -1; k <= 1; k++)
                buffer_print(&bars, "rect{size = {%f, %f}}:move(%f, %f)%s",
                             l.ink_right - l.ink_left, l.ink_top - l.ink_bottom,
                             (l.ink_left + l.ink_right) / 2 + 2 * k * l.right,
                             (l.ink_top + l.ink_bottom) / 2, k < 1 ? "," : "):");
            buffer_put(&bars, EFFECTS[i]);
            buffer_print(&text, "text{%s, font = f, size = 1}:%s",
                         live ? "param.text('t', 'lll')" : "'lll'", EFFECTS[i]);
            // A byte places a distance of 0.4 em to within a ninth of a pixel here.
            assert_alike(FONTS[3], buffer_text(&text), buffer_text(&bars), i == 1 ? 40 : 12);
            buffer_free(&bars);
            buffer_free(&text);
        }
}

TEST(past_what_an_atlas_stores_text_is_outlines)
{
    const char *far = "text{'.', font = f, size = 0.5, valign = 'baseline'}:grow(0.8):fill 'white'";
    sumi_pixels disc = picture_of(FONTS[3], far);
    // The stop is a disc of about 0.065 em.
    assert_near(channel_sum(&disc, 3), 3.1416 * 64 * 64 * 0.833 * 0.833, 40);
    free(disc.rgba);

    assert_alike(FONTS[3], "text{param.text('t', 'a'), font = f, size = 1}:glow('red', 0.5)",
                 "text{'a', font = f, size = 1}:glow('red', 0.5)", 1);
#define MORPHED(string) \
    "morph(text{" string ", font = f, size = 1}, circle{radius = 1}, 0.3):fill 'red'"
    assert_alike(FONTS[3], MORPHED("param.text('t', 'a')"), MORPHED("'a'"), 1);

    sumi_surface *s = surface_of(
        FONTS[3],
        "text{param.text('t', 'a'), font = f, size = 1}:glow('red', param.number('r', 0.5))");
    assert_contains(compile_error(s, &(sumi_error){0}), "reaches 0.5 em");
    sumi_surface_destroy(s);
}

TEST(a_stroke_goes_round_joined_letters_as_one)
{
    // A row of tatweels is one bar, so a line along its middle meets the stroke only at its ends.
    sumi_surface *s = *state;
    sumi_text_extent bar;
    sumi_text_desc desc = {"ــــ",
                           .style = {system_font(s, "Noto Sans Arabic"), sumi_number(s, 2)}};
    assert_true(sumi_measure_text(s, &desc, &bar, NULL));
    sumi_transform centre = sumi_move(s, sumi_vec2(s, 0, -(bar.ink_bottom + bar.ink_top) / 2));
    fill_white(s, sumi_outline(s, sumi_transform_shape(s, sumi_text(s, &desc), centre),
                               sumi_number(s, 0.06)));
    sumi_pixels picture = draw_picture(s, 256, 128, NULL);
    double crossed = 0;
    for (int x = 0; x < 256; x++)
        crossed += pixel_at(&picture, x, 64)[3] / 255.0;
    assert_near(crossed, 2 * 0.06 * 64, 0.3);
    free(picture.rgba);
}

TEST(every_kind_of_font_masks_and_morphs)
{
    for (int i = 0; i < COUNT_OF(FONTS); i++) {
        const char *plain = "text{'A-25', font = f, size = 0.9}:fill 'red'";
        assert_alike(FONTS[i], "fill('red'):mask(text{'A-25', font = f, size = 0.9})", plain, 1);
        // Outlines round a corner that a stored field or a box filter keeps square.
        assert_alike(
            FONTS[i],
            "morph(text{'A-25', font = f, size = 0.9}, circle{radius = 1}, time):fill 'red'", plain,
            110);
        assert_alike(
            FONTS[i],
            "morph(number{time - 2, font = f, size = 0.9}, circle{radius = 0.7}, 0.5):fill 'red'",
            "morph(text{'-2', font = f, size = 0.9, features = '-kern'}, circle{radius = 0.7}, "
            "0.5):fill 'red'",
            8);
    }
}

TEST(live_text_leaves_nothing_over)
{
    static const char *const STRINGS[] = {"1", "1000", "7", "12345678 9", "A\nB"};
    for (int i = 0; i < COUNT_OF(FONTS); i++) {
        sumi_surface *s =
            surface_of(FONTS[i], "text{param.text('t', '', {max_length = 4}), font = f, "
                                 "size = 0.7, width = 3, fit = true}:fill 'white'");
        for (int k = 0; k < COUNT_OF(STRINGS); k++) {
            buffer fixed = {0};
            buffer_print(&fixed,
                         "text{[[%s]], font = f, size = 0.7, width = 3, fit = true}:fill 'white'",
                         STRINGS[k]);
            assert_true(sumi_set_text(s, "t", STRINGS[k], NULL));
            assert_within(draw_picture(s, 256, 128, NULL),
                          picture_of(FONTS[i], buffer_text(&fixed)), 1, FONTS[i], STRINGS[k]);
            buffer_free(&fixed);
        }
        assert_true(sumi_reset(s, "t", NULL));
        sumi_pixels empty = draw_picture(s, 256, 128, NULL);
        assert_near(channel_sum(&empty, 3), 0, 0);
        free(empty.rgba);
        sumi_surface_destroy(s);
    }
}

TEST(each_length_may_be_an_expression)
{
    static const char *const PAIRS[][2] = {
        {"text{'AB\\nC', font = f, size = 0.5, spacing = time + 0.75, line_height = time + 2}",
         "text{'AB\\nC', font = f, size = 0.5, spacing = 0.75, line_height = 2}"},
        {"text{'AB\\nC', font = f, size = 0.5, vertical = true, spacing = time + 0.5, line_height "
         "= time + 2}",
         "text{'AB\\nC', font = f, size = 0.5, vertical = true, spacing = 0.5, line_height = 2}"},
        {"number{time - 120, font = f, size = time + 0.5, spacing = time + 0.5}",
         "number{-120, font = f, size = 0.5, spacing = 0.5}"},
        {"text{'AB CD', font = f, size = 0.5, width = param.number('w', 1)}",
         "text{'AB\\nCD', font = f, size = 0.5}"},
        {"text{'AB CD', font = f, size = 5, width = time + 2, fit = true}",
         "text{'AB CD', font = f, size = 5, width = 2, fit = true}"},
    };
    for (int i = 0; i < COUNT_OF(FONTS) * COUNT_OF(PAIRS); i++) {
        buffer moving = {0}, still = {0};
        buffer_print(&moving, "%s:fill 'white'", PAIRS[i / COUNT_OF(FONTS)][0]);
        buffer_print(&still, "%s:fill 'white'", PAIRS[i / COUNT_OF(FONTS)][1]);
        assert_alike(FONTS[i % COUNT_OF(FONTS)], buffer_text(&moving), buffer_text(&still), 1);
        buffer_free(&moving);
        buffer_free(&still);
    }
}

TEST(skipping_changes_no_picture)
{
    static const char *const LAYERS[] = {
        "text{('WAVY fjord, 47% (y)  '):rep(9), font = f, size = 0.22, width = "
        "3.6}:rotate(0.1):fill 'white'",
        "text{('WAVY 47\\n'):rep(4), font = f, size = 0.3, vertical = true}:stroke('white', 0.03)",
        "text{'A          V\\n\\n.', font = f, size = 0.5}:glow('white', 0.15)",
        "text{'A.', font = f, size = 3}:fill 'white'",
        "subtract(circle{radius = 1}, text{'AV', font = f, size = 1}):fill 'white'",
        "number{time - 12.5, decimals = 1, prefix = 'A', font = f, size = 0.5}:bend(0.5):fill "
        "'white'",
        "tiles{size = 0.7, count = {4, 2}, function(c) return number{c.x * 7, font = f, size = "
        "0.3} end}:fill 'white'",
    };
    sumi_mesh *cube = sumi_mesh_builtin("cube", NULL);
    for (int i = 0; i < COUNT_OF(FONTS) * COUNT_OF(LAYERS); i++) {
        const char *face = FONTS[i % COUNT_OF(FONTS)], *layers = LAYERS[i / COUNT_OF(FONTS)];
        sumi_surface *s = surface_of(face, layers);
        for (int on_mesh = 0; on_mesh < 2; on_mesh++) {
            sumi_render_desc desc = {.mesh = on_mesh ? cube : NULL};
            sumi_pixels skipped = draw_picture(s, 320, 160, &desc);
            desc.exhaustive = true;
            assert_within(skipped, draw_picture(s, 320, 160, &desc), 1, face, layers);
        }
        sumi_surface_destroy(s);
    }
    sumi_mesh_destroy(cube);
}

TEST(without_textures_text_reads_no_image)
{
    for (int i = 0; i < COUNT_OF(FONTS); i++) {
        sumi_surface *s =
            surface_of(FONTS[i], "text{'A', font = f, size = 1}:fill 'red',"
                                 "text{param.text('t', 'B'), font = f, size = 1}:fill 'red',"
                                 "clock{font = f, size = 1}:glow('red', 0.1)");
        draw_list list;
        assert_true(draw_list_compile(s, &(compile_options){.no_textures = true}, &list, NULL));
        assert_int_equal(list.passes[PASS_COLOR].count, 3);
        for (int k = 0; k < s->graph.nodes.count; k++)
            assert_true(s->graph.nodes.items[k]->op != OP_TEXEL &&
                        s->graph.nodes.items[k]->op != OP_SAMPLE);
        draw_list_free(&list);
        sumi_surface_destroy(s);
    }
}

// Numbers and clocks

// In these fonts all digits are equally wide, so a string says the same.
static void assert_shows(const char *counter, double value, const char *expected)
{
    static const char *const STYLES[] = {"font = font.bitmap{}",
                                         "font = font.segments{count = 16}, align = 'right'"};
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        buffer computed = {0}, written = {0};
        buffer_print(&computed, "%s, size = 0.125, %s}:fill 'white'", counter, STYLES[i]);
        buffer_print(&written, "text{[[%s]], size = 0.125, %s}:fill 'white'", expected, STYLES[i]);
        sumi_surface *s = surface_of("param.number('v', 0)", buffer_text(&computed));
        assert_true(sumi_set_number(s, "v", value, NULL));
        assert_within(draw_picture(s, 256, 128, &(sumi_render_desc){.now = value}),
                      picture_of("0", buffer_text(&written)), 1, counter, expected);
        sumi_surface_destroy(s);
        buffer_free(&computed);
        buffer_free(&written);
    }
}

TEST(numbers_round_halves_away_and_never_show_minus_zero)
{
    assert_shows("number{f", 0, "0");
    assert_shows("number{f", 2.5, "3");
    assert_shows("number{f", -2.5, "-3");
    assert_shows("number{f", -0.4, "0");
    assert_shows("number{f", 999.5, "1000");
    assert_shows("number{f", 123456789012, "123456789012");
    assert_shows("number{f", -1e30, "-999999999999");
    assert_shows("number{f, digits = 3", -7, "-007");
    assert_shows("number{f, digits = 3", 1000000, "1000000");
    assert_shows("number{f, decimals = 2", -0.004, "0.00");
    assert_shows("number{f, decimals = 2", 1.005, "1.01");
    assert_shows("number{f, decimals = 2", 9.996, "10.00");
    assert_shows("number{f, decimals = 8", 3.141592653, "3.14159265");
    assert_shows("number{-42.25, decimals = 1", 0, "-42.3");
    assert_shows("number{f, prefix = 'HP ', suffix = '/99'", -120, "HP -120/99");
    assert_shows("number{f, prefix = 'A\\nB', suffix = 'C\\nD'", 120, "A\nB120C\nD");
}

TEST(clocks_wrap_all_but_the_largest_unit_of_a_value)
{
    assert_shows("clock{value = now", 36522.9, "10:08:42");
    assert_shows("clock{format = 'H:m:s'", 3600 + 600 + 5, "1:10:5");
    assert_shows("clock{format = 'H:m:s'", 86399.99999, "23:59:59");
    assert_shows("clock{format = 'mm:ss'", 36522, "08:42");
    assert_shows("clock{format = 'mm:ss', value = f", 36522, "608:42");
    assert_shows("clock{format = 'mm:ss', value = f", -3, "00:00");
    assert_shows("clock{format = 's.S', value = f", 62.3, "62.3");
    assert_shows("clock{value = f", 360000, "100:00:00");
    assert_shows("clock{format = \"m'm' s''\", value = f", 754, "12m 34'");
    assert_shows("clock{format = \"H 'o''clock'\"", 7200, "2 o'clock");
}

TEST(digits_do_not_jitter)
{
    // Inter's "1" is narrow, and with -tnum it stays so.
    const char *layers = "number{time, suffix = '|', font = f, size = 1, align = 'left', features "
                         "= '-tnum'}:fill 'white'";
    sumi_surface *s = surface_of("font.system 'Inter'", layers);
    sumi_pixels one = draw_picture(s, 256, 128, &(sumi_render_desc){1});
    sumi_pixels zero = draw_picture(s, 256, 128, NULL);
    double bar = 0;
    for (int x = 172; x < 256; x++) {
        assert_int_equal(pixel_at(&one, x, 64)[3], pixel_at(&zero, x, 64)[3]);
        bar += pixel_at(&one, x, 64)[3] / 255.0;
    }
    assert_true(bar > 3 && largest_difference(&one, &zero) == 255);
    free(one.rgba);
    free(zero.rgba);
    sumi_surface_destroy(s);
}

TEST(what_has_no_size_or_no_value_draws_nothing)
{
    sumi_pixels picture = picture_of(
        FONTS[2],
        "text{'', size = 1}:fill 'red', text{' \\n', size = 1}:glow('red', 1),"
        "text{'A', size = time}:fill 'red', text{'A', size = -1, font = f}:fill 'red',"
        "number{time / time, size = 1}:fill 'red', clock{value = time / time, size = 1}:fill 'red',"
        "glyph{font = f, index = time - 1, size = 1}:fill 'red', glyph{font = f, index = 1e9, size "
        "= 1}:fill 'red',"
        "glyph{font = f, index = time / time, size = 1}:fill 'red', text{'A', size = time / "
        "time}:fill 'red'");
    assert_near(channel_sum(&picture, 3), 0, 0);
    free(picture.rgba);
}

TEST(a_glyph_is_its_character_centred)
{
    for (int i = 0; i < 3; i++)
        assert_alike(FONTS[i], "glyph{font = f, index = time + 82.9, size = 1}:fill 'red'",
                     "text{'R', font = f, size = 1}:fill 'red'", 1);
}

// GPUs round a pixel's place in different ways. Here some centres lie on the borders of cells.
TEST(tiny_text_does_not_turn_on_rounding)
{
    sumi_pixels pictures[2];
    for (int i = 0; i < 2; i++) {
        buffer layers = {0};
        buffer_print(&layers,
                     "text{'ABCDEFGHIJKLMNOPQRSTUVWXYZ012345', font = f, size = 0.1}"
                     ":move(%se-6, 0):fill 'white'",
                     i ? "2" : "-2");
        sumi_surface *s = surface_of("font.bitmap{}", buffer_text(&layers));
        pictures[i] = draw_picture(s, 192, 96, NULL);
        sumi_surface_destroy(s);
        buffer_free(&layers);
    }
    assert_within(pictures[0], pictures[1], 1, "font.bitmap{}", "a line moved by 4e-6");
}

TEST(bad_fields_are_refused)
{
    const refusal cases[] = {
        {"clock{format = 'kk:mm', size = 1}", "\"kk\", which is not HH"},
        {"clock{format = 'h aa', size = 1}", "\"aa\""},
        {"number{1, group = '\\n', size = 1}", "group cannot hold a line break"},
        {"number{1, point = '\\xff', size = 1}", "UTF-8"},
        {"clock{format = 'SS', size = 1}", "\"SS\""},
        {"clock{format = \"mm 'min\", size = 1}", "never closed"},
        {"clock{format = ':', size = 1}", "none of HH"},
        {"number{1, decimals = 13, size = 1}", "decimals"},
        {"glyph{font = font.system 'Noto Sans', index = 1, size = 1}", "has no cells"},
        {"text{'\\xff', size = 1}", "UTF-8"},
    };
    assert_each_refused(cases, COUNT_OF(cases), (sumi_load_desc){0});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SURFACE(a_wide_stroke_or_glow_is_cut_by_nothing),
        cmocka_unit_test(past_what_an_atlas_stores_text_is_outlines),
        ON_SURFACE(a_stroke_goes_round_joined_letters_as_one),
        cmocka_unit_test(every_kind_of_font_masks_and_morphs),
        cmocka_unit_test(live_text_leaves_nothing_over),
        cmocka_unit_test(each_length_may_be_an_expression),
        cmocka_unit_test(skipping_changes_no_picture),
        cmocka_unit_test(without_textures_text_reads_no_image),
        cmocka_unit_test(numbers_round_halves_away_and_never_show_minus_zero),
        cmocka_unit_test(clocks_wrap_all_but_the_largest_unit_of_a_value),
        cmocka_unit_test(digits_do_not_jitter),
        cmocka_unit_test(what_has_no_size_or_no_value_draws_nothing),
        cmocka_unit_test(a_glyph_is_its_character_centred),
        cmocka_unit_test(tiny_text_does_not_turn_on_rounding),
        cmocka_unit_test(bad_fields_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
