// The stroke, segment and dot fonts.
#include "art/layers.h"
#include "art/probe.h"
#include "base/buffer.h"

#include <stdlib.h>

static sumi_shape glyph_of(sumi_surface *s, sumi_font font, int index, double size)
{
    return sumi_glyph(s, font, sumi_number(s, index), sumi_number(s, size));
}

// Inside, strokes that cross give less than the true depth.
TEST(every_printable_character_is_a_true_distance_of_its_own)
{
    static probed field;
    for (int kind = 0; kind < 3; kind++) {
        sumi_surface *s = sumi_surface_create();
        sumi_font font = kind == 0   ? sumi_font_strokes(s, NULL)
                         : kind == 1 ? sumi_font_bitmap(s, NULL)
                                     : sumi_font_segments(s, &(sumi_segments_desc){.count = 16});
        double prints[128] = {0};
        for (int c = '!'; c <= '~'; c++) {
            char name[] = {(char)('0' + kind), ' ', (char)c, '\0'};
            probe_shape(s, glyph_of(s, font, c, 1.8), false, &field);
            assert_true_distance(&field, kind != 0, name);
            for (int i = 0; i < PROBE_COUNT; i++)
                prints[c] += field.at[i] < 0 ? sin(i) : 0;
            for (int other = '!'; other < c; other++)
                if (prints[other] == prints[c] && !(kind == 2 && other == c - 'a' + 'A'))
                    fail_msg("%s looks like %c", name, other);
        }
        sumi_surface_destroy(s);
    }
}

TEST(seven_segments_light_as_on_any_display)
{
    // From the top, clockwise, and then the middle: the usual a to g.
    const point centres[] = {{0, 0.39},    {0.2, 0.2},  {0.2, -0.2}, {0, -0.39},
                             {-0.2, -0.2}, {-0.2, 0.2}, {0, 0}};
    const char characters[] = "0123456789-AbCdEF";
    const int lit[] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F,
                       0x6F, 0x40, 0x77, 0x7C, 0x39, 0x5E, 0x79, 0x71};
    static probed field;
    sumi_surface *s = sumi_surface_create();
    sumi_font font = sumi_font_segments(s, NULL);
    for (int i = 0; characters[i]; i++) {
        probe_shape(s, glyph_of(s, font, characters[i], 2), false, &field);
        for (int k = 0; k < 7; k++) {
            int x = (int)((0.5 + centres[k].x) * PROBE_SIDE),
                y = (int)((0.5 - centres[k].y) * PROBE_SIDE);
            assert_int_equal(field.at[y * PROBE_SIDE + x] < 0, lit[i] >> k & 1);
        }
    }
    sumi_surface_destroy(s);
}

TEST(dots_are_an_exact_distance)
{
    static probed field;
    for (uint64_t round = 0, seed = 3; round < 12; round++) {
        uint64_t dots = 0;
        for (int bit = 0; bit < 64; bit++)
            dots |= (uint64_t)(round == 0 ? (bit + bit / 8) % 2
                                          : random_below(&seed, 12) < (int)round + 1)
                    << bit;
        sumi_bitmap_glyph own = {"x", .words = {(uint32_t)dots, dots >> 32}};
        sumi_surface *s = sumi_surface_create();
        sumi_font font = sumi_font_bitmap(s, &(sumi_bitmap_desc){.glyphs = &own, .glyph_count = 1});
        probe_shape(s, glyph_of(s, font, 'x', 1), false, &field);
        for (int i = 0; i < PROBE_COUNT; i++) {
            double to[2] = {INFINITY, INFINITY};
            for (int k = 0; k < 100; k++) {
                int x = k / 10 - 1, y = k % 10 - 1;
                bool on = x >= 0 && x < 8 && y >= 0 && y < 8 && (dots >> (x * 8 + y) & 1);
                point out = {fmax(fabs(probe_point(i).x * 8 + 3.5 - x) - 0.5, 0),
                             fmax(fabs(probe_point(i).y * 8 + 3.5 - y) - 0.5, 0)};
                to[on] = fmin(to[on], point_length(out) / 8);
            }
            assert_near(field.at[i], to[1] > 0 ? to[1] : -to[0], 1e-5);
        }
        sumi_surface_destroy(s);
    }
}

// The page was drawn by a shader that tests bits: cells of 32 pixels, with dots of 3 from 4 in.
TEST(a_page_of_dots_is_reproduced_to_the_pixel)
{
    sumi_pixels page;
    assert_true(sumi_pixels_load(SOURCE_DIR "/tests/art/dot-page.png", &page, NULL));
    buffer script = {0};
    buffer_put(&script, "fill 'black', text { [[ 0123456\n789ABCDE\nFGHIJKLM\nNOPQRSTU\nVWXYZ]],"
                        "size = 3 / 16, spacing = 1 / 3, line_height = 4 / 3, align = 'left',"
                        "valign = 'top', font = font.bitmap { glyphs = { A = { 0x7f88887f, 0 },");
    const char characters[] = " 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (int i = 0; characters[i]; i++) {
        if (characters[i] == 'A')
            continue;
        buffer_print(&script, "['%c'] = {", characters[i]);
        for (int dot = 0; dot < 64; dot++) {
            bool on =
                pixel_at(&page, i % 8 * 32 + 5 + dot % 8 * 3, i / 8 * 32 + 5 + dot / 8 * 3)[0];
            buffer_print(&script, "%s%c%s", dot % 8 ? "" : "'", on ? '#' : '.',
                         dot % 8 < 7 ? "" : "',");
        }
        buffer_put(&script, "},");
    }
    buffer_put(&script, "} } }:move(-31 / 32, 31 / 32):fill 'white'");
    sumi_pixels ours = picture_of(buffer_text(&script), 256, 256);
    assert_int_equal(largest_difference(&ours, &page), 0);
    buffer_free(&script);
    free(ours.rgba);
    free(page.rgba);
}

#define OWN(glyph, rest) \
    "text { '♥', size = 1, font = font.bitmap { glyphs = { " glyph " } } }" rest ":fill 'white'"

TEST(dots_keep_their_ink_at_any_size_and_have_smooth_edges)
{
    const char *checks = OWN("['♥'] = { 0xaa55aa55, 0xaa55aa55 }", ":rotate(0.4)");
    for (int side = 12; side < 400; side *= 3)
        assert_near(area_of(checks, side), 0.5, 0.02);
    assert_same_layers(OWN("['♥'] = { -1, -1 }", ":rotate(0.1)"),
                       "rect { size = 1 }:rotate(0.1):fill 'white'");
}

TEST(rows_may_be_typed_in_any_manner)
{
    const char *plain = OWN("['♥'] = { '.#.#', '####' }", "");
    assert_near(area_of(plain, 64), 6.0 / 64, 1e-6);
    assert_same_layers(plain, OWN("['♥'] = { 0xc040c040, 0 }", ""));
    assert_same_layers(plain, OWN("['♥\\u{FE0F}'] = { '□■□■', '■■■■　' }", ""));
    assert_same_layers(plain, OWN("['♥'] = { '01010000', 'XXXX', '' }", ""));
}

static double width_of(sumi_surface *s, sumi_font font, const char *string)
{
    sumi_text_desc desc = {.string = string, .style = {.font = font, .size = sumi_number(s, 1)}};
    sumi_text_extent extent;
    assert_true(sumi_measure_text(s, &desc, &extent, NULL));
    return extent.right - extent.left;
}

TEST(advances)
{
    sumi_surface *s = sumi_surface_create();
    sumi_font strokes = sumi_font_strokes(s, NULL), segments = sumi_font_segments(s, NULL);
    for (char digit[] = "1"; digit[0] <= '9'; digit[0]++)
        assert_near(width_of(s, strokes, digit), width_of(s, strokes, "0"), 0.0011);
    assert_true(width_of(s, strokes, "To") < width_of(s, strokes, "oT"));
    assert_near(width_of(s, segments, "-1 1"), width_of(s, segments, "8888"), 1e-9);
    assert_true(width_of(s, segments, ".:") < width_of(s, segments, "8"));
    assert_near(width_of(s, sumi_font_bitmap(s, NULL), "i!"), 2, 1e-9);
    assert_near(width_of(s, sumi_font_bitmap(s, &(sumi_bitmap_desc){.advance = 0.75}), "i!"), 1.5,
                1e-9);
    assert_near(width_of(s, sumi_font_bitmap(s, &(sumi_bitmap_desc){.proportional = true}), "!H"),
                1.25, 1e-9);
    sumi_surface_destroy(s);
}

TEST(each_font_fills_strokes_glows_masks_and_morphs)
{
    const char *const fonts[] = {"strokes {}", "segments { slant = 0.1 }", "bitmap {}"};
    for (int i = 0; i < COUNT_OF(fonts); i++) {
        buffer script = {0};
        buffer_print(
            &script,
            "(function(t) return { t:glow('red', .15), t:stroke('lime', .03), t:fill 'white',"
            "fill 'blue':mask(t:move(0, .6)),"
            "morph(t, circle { radius = .3 }, .2):move(0, -.6):fill 'gold' } end)"
            "(text { '4.2 F', size = .45, font = font.%s }:rotate(.1))",
            fonts[i]);
        assert_same_every_way(buffer_text(&script));
        buffer_free(&script);
    }
}

TEST(faults_are_named)
{
    assert_refused("font.segments { count = 14 }", "count must be 7 or 16");
    assert_refused("font.strokes { weight = 400 }", "the pen's width in em");
    assert_refused("text { 'K', size = 1, font = font.segments {} }:fill 'red'", "U+004B");
    assert_refused(OWN("ab = { '#' }", ""), "must be one character, not \"ab\"");
    assert_refused(OWN("a = { '#########' }", ""), "row 1 of \"a\" is more than 8 dots wide");
    assert_refused(OWN("a = { 1, 2, 3 }", ""), "two words, not 3");
    assert_refused(OWN("a = { 1 << 32, 0 }", ""), "32 bits");
    assert_refused(OWN("{ '#' }", ""), "name each glyph");
    assert_refused("text { 'A', size = 1, font = font.bitmap { advance = 1e20 } }:fill 'red'",
                   "advance must be above 0, and at most 1000");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_printable_character_is_a_true_distance_of_its_own),
        cmocka_unit_test(seven_segments_light_as_on_any_display),
        cmocka_unit_test(dots_are_an_exact_distance),
        cmocka_unit_test(a_page_of_dots_is_reproduced_to_the_pixel),
        cmocka_unit_test(dots_keep_their_ink_at_any_size_and_have_smooth_edges),
        cmocka_unit_test(rows_may_be_typed_in_any_manner),
        cmocka_unit_test(advances),
        cmocka_unit_test(each_font_fills_strokes_glows_masks_and_morphs),
        cmocka_unit_test(faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
