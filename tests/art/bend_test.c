// What is bent into a full ring has no seam where its ends meet.
#include "art/layers.h"
#include "graph/formula.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = 200 };

#define BEND ":bend(.7):rotate(.3)"
#define BAND "rect { size = { tau * .7, .3 } }"

// Opaque within `half` of the circle of radius 0.7, and empty beyond 0.17 of it.
static void assert_solid_ring(const char *layers, double half)
{
    sumi_pixels picture = picture_of(layers, SIDE, SIDE);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            double off = fabs(hypot(x + 0.5 - SIDE / 2.0, y + 0.5 - SIDE / 2.0) * 2 / SIDE - 0.7);
            int alpha = pixel_at(&picture, x, y)[3];
            if ((off < half && alpha < 254) || (off > 0.17 && alpha > 0))
                fail_msg("%s: the alpha at (%d, %d) is %d", layers, x, y, alpha);
        }
    }
    free(picture.rgba);
    assert_same_every_way(layers);
}

TEST(a_full_ring_is_solid)
{
    static const char *const RINGS[] = {
        "stamp { 'dot-page.png', size = { tau * .7, .3 } }" BEND,
        BAND BEND ":fill 'white'",
        BAND ":fill 'white':bend(-.7):rotate(1)",
        BAND ":fill(gradient { from = { -2, 0 }, to = { 2, 0 }, 'red', 'blue' })" BEND,
        "group { fill 'red', fill '#00f8' }:mask(" BAND ")" BEND,
        "rect { size = vec2(tau * param.number('r', .7), .3) }:bend(param.number('r', .7))"
        ":rotate(2):fill 'white'",
        "rect { size = 1 }:scale(tau * .7, .3)" BEND ":fill 'white'",
        "line { from = { -pi * .7, 0 }, to = { pi * .7, 0 }, width = .3, cap = 'butt' }" BEND
        ":fill 'white'",
        "path(('M%f -.15H%fV.15H%fz'):format(-pi * .7, pi * .7, -pi * .7))" BEND ":fill 'white'",
        "text { '####', size = 1, font = font.bitmap { glyphs = { ['#'] = { 0xffffffff, "
        "0xffffffff } } } }:scale(tau * .7 / 4, .3):fill 'white'" BEND,
    };
    for (int i = 0; i < COUNT_OF(RINGS); i++)
        assert_solid_ring(RINGS[i], 0.14);
}

TEST(a_gap_and_a_thin_line_on_the_cut_keep_their_area)
{
    double whole = area_of(BAND BEND ":fill 'white'", SIDE);
    assert_near(whole -
                    area_of("rect { size = { tau * .7 - .02, .3 } }" BEND ":fill 'white'", SIDE),
                0.02 * 0.3, 3e-4);
    assert_near(area_of("rect { size = { .01, .3 } }:move(pi * .7, 0):mirror 'x'" BEND
                        ":fill 'white'",
                        SIDE),
                0.01 * 0.3, 2e-4);
}

// A pixel's blue is the share of it that lies on the blue side of the cut.
TEST(two_colours_meet_in_a_smooth_edge)
{
    sumi_pixels picture = picture_of(
        "gradient { from = { -.1, 0 }, to = { .1, 0 }, '#000', '#00f' }" BEND, SIDE, SIDE);
    for (int y = 3 * SIDE / 4; y < SIDE; y++) {
        for (int x = SIDE / 2; x < 3 * SIDE / 4; x++) {
            double across = (x + 0.5 - SIDE / 2.0) * cos(0.3) - (y + 0.5 - SIDE / 2.0) * sin(0.3);
            assert_near(pixel_at(&picture, x, y)[2], 255 * fmin(fmax(0.5 + across, 0), 1), 2);
        }
    }
    free(picture.rgba);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_ring_is_solid),
        cmocka_unit_test(a_gap_and_a_thin_line_on_the_cut_keep_their_area),
        cmocka_unit_test(two_colours_meet_in_a_smooth_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
