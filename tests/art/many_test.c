// Builders take a quicker way when they are given much, which must mean the same.
#include "art/layers.h"
#include "base/buffer.h"
#include "graph/formula.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = 150 };

#define DOTS                                                                                   \
    "group { " LIST_OF(1499, "circle { radius = .05 }:move(math.sin(i), .8 * math.sin(i * i))" \
                             ":fill(rgba(1, 0, 0, i % 3 == 0 and 1 or .3))") " }"

static void assert_masked_by_dots(const char *layer)
{
    buffer both = {0};
    buffer_print(&both, "(%s):mask(%s)", layer, DOTS);
    sumi_pixels alone = picture_of(layer, SIDE, SIDE), mask = picture_of(DOTS, SIDE, SIDE);
    sumi_pixels masked = picture_of(buffer_text(&both), SIDE, SIDE);
    for (int i = 0; i < 4 * SIDE * SIDE; i += 4) {
        uint8_t *expected = alone.rgba + i;
        expected[3] = (uint8_t)lround(expected[3] * mask.rgba[i + 3] / 255.0);
        assert_in_range(pixel_difference(expected, masked.rgba + i), 0, 2);
    }
    assert_true(channel_sum(&masked, 3) > 1000);
    assert_same_every_way(buffer_text(&both));
    free(alone.rgba);
    free(mask.rgba);
    free(masked.rgba);
    buffer_free(&both);
}

TEST(a_mask_of_many_layers_multiplies_by_their_alpha)
{
    assert_masked_by_dots("group { fill 'teal', star { radius = .8 }:fill 'gold' }");
    assert_masked_by_dots("ring { radius = .6, width = .4 }:fill '#fa08'");
}

#define CORNERS \
    "group { " LIST_OF(3, "rect { size = 1.2 }:move(.4, .4):rotate(i * pi / 2):fill 'red'") " }"

TEST(such_a_mask_keeps_the_layers_mode_and_spares_what_is_below)
{
    assert_same_layers("fill '#48c', circle { radius = .7 }:fill 'gold':blend 'multiply'"
                       ":mask(" CORNERS ")",
                       "fill '#48c', circle { radius = .7 }:fill 'gold':blend 'multiply'");
    assert_same_layers("fill '#48c', fill 'gold':mask(" CORNERS ":scale(0))", "fill '#48c'");
}

// Stops and keys lie a fortieth apart, and the values go up and down between them.
static void assert_zigzag(const char *layers)
{
    enum { WIDTH = 1000 };
    sumi_pixels picture = picture_of(layers, WIDTH, 2);
    for (int x = 0; x < WIDTH; x++) {
        double t = (x + 0.5) / WIDTH * 40, key = floor(t);
        double from = fmod(key * 7, 10) / 9, to = fmod((key + 1) * 7, 10) / 9;
        assert_near(pixel_at(&picture, x, 0)[0], 255 * (from + (to - from) * (t - key)), 1);
    }
    free(picture.rgba);
}

#define ZIGZAG LIST_OF(40, "{ i / 40, rgba(i * 7 % 10 / 9, 0, 0) }")

TEST(many_stops_and_many_keys_are_joined_by_straight_lines)
{
    assert_zigzag("gradient { from = vec2(-aspect, 0), to = vec2(aspect, 0), " ZIGZAG " }");
    assert_zigzag("fill(keyframes { t = uv.x, ease = 'linear', " ZIGZAG " })");
}

TEST(many_hard_stops_are_stripes_with_smooth_edges)
{
    assert_same_layers(
        "gradient { from = { -1, 0 }, to = { 1, 0 }, " LIST_OF(
            41, "{ (i + 1) // 2 / 21, i // 2 % 2 == 1 and 'red' or 'blue' }") " }:rotate(.2)",
        "group { fill 'blue', " LIST_OF(9,
                                        "rect { size = { 2 / 21, 4 } }:move((i * 4 + 3) / 21 - 1, "
                                        "0):fill 'red'") " }"
                                                         ":rotate(.2)");
}

TEST(a_long_chain_of_transforms_is_their_product)
{
    // Each of the 30 steps turns about (0.2, 0), and shrinks toward it.
    assert_same_layers(
        "(function() local bar = rect { size = { 1.5, .4 } }:move(.2, 0):stroke('red', .05)"
        " for _ = 1, 30 do bar = bar:move(-.2, 0):rotate(.4):scale(.99):move(.2, 0) end"
        " return bar end)()",
        "rect { size = { 1.5, .4 } }:stroke('red', .05):rotate(12):scale(.99 ^ 30):move(.2, 0)");
}

TEST(svg_references_tell_long_ids_apart)
{
    assert_same_layers("svg_layer { size = 2, text = ([[<svg viewBox='0 0 1 1'><defs>"
                       "<rect id='@a' width='1' height='1' fill='red'/>"
                       "<rect id='@b' width='1' height='1' fill='lime'/>"
                       "<rect id='@b' width='1' height='1' fill='blue'/>"
                       "</defs><use href='#@b'/></svg>]]):gsub('@', ('x'):rep(300)) }",
                       "rect { size = 2 }:fill 'lime'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mask_of_many_layers_multiplies_by_their_alpha),
        cmocka_unit_test(such_a_mask_keeps_the_layers_mode_and_spares_what_is_below),
        cmocka_unit_test(many_stops_and_many_keys_are_joined_by_straight_lines),
        cmocka_unit_test(many_hard_stops_are_stripes_with_smooth_edges),
        cmocka_unit_test(a_long_chain_of_transforms_is_their_product),
        cmocka_unit_test(svg_references_tell_long_ids_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
