// The platform's LED board of examples/jobs, from near and far.
#include "art/layers.h"

#include <stdlib.h>

#define BOARD SOURCE_DIR "/examples/jobs/platform.lua"

enum { LAMPS_WIDE = 240, LAMPS_HIGH = 96, NOTICE_TOP = 74, NOTICE_BOTTOM = 92 };

static sumi_pixels draw_board(sumi_surface *s, double pixels_a_lamp, double time)
{
    return draw_picture(s, (int)(LAMPS_WIDE * pixels_a_lamp), (int)(LAMPS_HIGH * pixels_a_lamp),
                        &(sumi_render_desc){.time = time});
}

// The colour in the middle of a lamp that is five pixels wide.
static int lamp_color(const sumi_pixels *board, int column, int row)
{
    const uint8_t *pixel = pixel_at(board, 5 * column + 2, 5 * row + 2);
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

TEST(the_boards_notice_scrolls_by_whole_lamps_of_two_colours)
{
    sumi_surface *s = load_surface(BOARD, NULL);
    sumi_pixels first = draw_board(s, 5, 3.91), later = draw_board(s, 5, 4.01);
    int red = 0, green = 0, turned = 0;
    for (int column = 10; column < LAMPS_WIDE - 10; column++) {
        for (int row = NOTICE_TOP; row < NOTICE_BOTTOM; row++) {
            int color = lamp_color(&first, column, row);
            assert_true(color == 0xff5a36 || color == 0x7dff6a || color == 0x1b1b1d);
            assert_int_equal(lamp_color(&later, column - 6, row), color);
            red += color == 0xff5a36;
            green += color == 0x7dff6a;
        }
        for (int row = 14; row < NOTICE_TOP; row++)
            turned += lamp_color(&first, column, row) != lamp_color(&later, column, row);
    }
    assert_true(red > 200 && green > 200 && turned > 1000);
    free(first.rgba);
    free(later.rgba);
    sumi_surface_destroy(s);
}

// With eight pixels to an em, a row is the font's own text, with no pattern of lamps across it.
TEST(from_afar_the_board_loses_no_stroke)
{
    sumi_surface *s = load_surface(BOARD, NULL);
    sumi_pixels distant = draw_board(s, 0.5, 0);
    sumi_pixels plain = picture_of(
        "fill '#1b1b1d', text { 'みなみ空港', size = 1 / 3, align = 'left', valign = 'baseline',"
        " fit = 'squeeze', width = 100 / 48,"
        " font = font.system { 'Noto Sans CJK JP', weight = 500 } }:move(-9 / 48, 18 / 48)"
        ":fill '#ffb02e'",
        distant.width, distant.height);
    for (int y = 7; y < 16; y++)
        for (int x = 54; x < 106; x++)
            assert_in_range(pixel_difference(pixel_at(&distant, x, y), pixel_at(&plain, x, y)), 0,
                            3);
    free(distant.rgba);
    free(plain.rgba);
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_boards_notice_scrolls_by_whole_lamps_of_two_colours),
        cmocka_unit_test(from_afar_the_board_loses_no_stroke),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
