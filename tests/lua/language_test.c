// What scripts mean: values, lists, names and parameters.
#include "scripts.h"

#include <stdlib.h>

enum { SIDE = 64 };

static void assert_same_layers(const char *one, const char *other)
{
    sumi_pixels pictures[2];
    for (int i = 0; i < 2; i++) {
        buffer source = {0};
        buffer_print(&source,
                     "local disc, box = circle { radius = 0.5 }, rect { size = { 1.4, 0.3 } }\n"
                     "local a, b, c = disc:fill '#f008', box:fill '#0f08', fill '#00f4'\n"
                     "return surface { %s }",
                     i ? other : one);
        pictures[i] = draw_script(source.bytes, SIDE, &(sumi_render_desc){.time = 0.25});
        buffer_free(&source);
    }
    if (channel_sum(&pictures[0], 3) == 0 || largest_difference(&pictures[0], &pictures[1]) > 1)
        fail_msg("these differ, or are empty:\n%s\n%s", one, other);
    free(pictures[0].rgba);
    free(pictures[1].rgba);
}

TEST(a_script_draws_what_the_same_calls_from_c_draw)
{
    sumi_surface *s = sumi_surface_create();
    sumi_shape star = sumi_star(s, &(sumi_star_desc){7, sumi_number(s, 0.6), sumi_number(s, 0.2)});
    star = sumi_transform_shape(s, star, sumi_rotate(s, sumi_time(s)));
    star = sumi_transform_shape(s, star, sumi_move(s, sumi_vec2(s, 0.2, -0.1)));
    sumi_add_layer(s, sumi_solid(s, sumi_color(s, "navy")));
    sumi_add_layer(s, sumi_stroke(s, star, sumi_color(s, "gold"), sumi_number(s, 0.05)));
    sumi_render_desc desc = {.time = 0.3};
    sumi_pixels from_c = draw_picture(s, SIDE, SIDE, &desc);
    sumi_pixels from_lua =
        draw_script("return surface { fill 'navy', star { points = 7, radius = 0.6, inner = 0.2 }"
                    ":rotate(time):move(0.2, -0.1):stroke('gold', 0.05) }",
                    SIDE, &desc);
    assert_int_equal(largest_difference(&from_c, &from_lua), 0);
    free(from_c.rgba);
    free(from_lua.rgba);
    sumi_surface_destroy(s);
}

TEST(lists_nest_and_skip_holes)
{
    assert_same_layers("nil, a, false, { nil, { b }, {}, nil }, nil, nil, c", "a, b, c");
    assert_same_layers("[1000] = c, [20] = b, [3] = a", "a, b, c");
    assert_same_layers("group { a, nil, { b } }", "group(a, false, b)");
    assert_same_layers("union(nil, { disc, nil, box }):fill 'red'", "union(disc, box):fill 'red'");
}

TEST(short_forms_mean_the_long_ones)
{
    assert_same_layers("a:move { 0.2, time }", "a:move(0.2, 0.25)");
    assert_same_layers("a:move(vec2(0.2, 0.3))", "a:move(0.2, 0.3)");
    assert_same_layers("b:scale(0.5):tile(0.8)", "b:scale(0.5, 0.5):tile(0.8, 0.8)");
    assert_same_layers("fill { 1, 0.2, 0 }", "fill(color '#f30')");
    assert_same_layers("fill(mix('black', 'white', 0.2))", "fill(rgba(0.2, 0.2, 0.2))");
    assert_same_layers("box:fill(fill 'red')", "fill 'red':mask(box)");
    assert_same_layers("gradient { from = { -1, 0 }, to = { 1, 0 }, 'red', { 'lime', 'blue' } }",
                       "gradient { from = { -1, 0 }, to = { 1, 0 }, { 0, 'red' }, "
                       "{ 0.5, { 0, 1, 0 } }, { 1, 'blue' } }");
    assert_same_layers("circle(setmetatable({}, { __index = { radius = 0.5 } })):fill '#f008'",
                       "a");
}

TEST(functions_run_on_an_expression)
{
    assert_same_layers("shape(function(p) return length(p) - 0.5 end):fill '#f008'", "a");
    assert_same_layers("a:warp(function(p) return p - { 0.2, 0.1 } end)", "a:move(0.2, 0.1)");
    assert_same_layers("layer(function(p) return rgba(1, 0, 0, p[1] / 2 + 0.5) end)",
                       "gradient { from = { -1, 0 }, to = { 1, 0 }, '#f000', 'red' }");
    assert_same_layers("tiles { size = 1, count = { 2, 1 }, function(cell) "
                       "return circle { radius = 0.2 + 0.1 * cell.x } end }:fill 'red'",
                       "circle { radius = 0.2 }:move(-0.5, 0):fill 'red', "
                       "circle { radius = 0.3 }:move(0.5, 0):fill 'red'");
    assert_same_layers("fill(rgba(-(-time), (time + 1) % 1, 2 ^ -2 + time // 1))",
                       "fill(rgba(0.25, 0.25, 0.25))");
}

TEST(plain_numbers_stay_plain)
{
    assert_prints("print(sin(0), floor(2.5), round(-2.5), mod(-0.25, 1), max(1, 3, 2), pow(-2, 3))",
                  "0.0\t2\t-3\t0.75\t3\t-8.0\n");
    assert_prints(
        "print(smoothstep(1, 0, 0.25), atan(1, -1) == 3 * pi / 4, choose(lt(1, 2), 3, 4))",
        "0.84375\ttrue\t3.0\n");
    assert_prints(
        "print(length { 3, 4 }, (vec2(1, 2) * 2).yx, color 'red'.r, vec2(1) == vec2(1, 1))",
        "5.0\tvec2(4.0, 2.0)\t1.0\ttrue\n");
    assert_prints("for i = 1, 10000 do assert(sin(i) == math.sin(i)) end", "");
}

TEST(the_users_names_win)
{
    assert_prints("time, circle, nothing = 1, 2, nil "
                  "print(time, circle, nothing, sumi.time, type(sumi.circle), sumi.param == param)",
                  "1\t2\tnil\ta live number\tfunction\ttrue\n");
}

TEST(only_the_returned_surface_counts)
{
    sumi_surface *s =
        load_script("local kept = surface { loop = 2, aspect = 1.5, blend = 'linear', "
                    "mesh = 'cube', lit = true } "
                    "surface { loop = 9, fill 'red' } collectgarbage() return kept");
    sumi_surface_desc settings = sumi_surface_settings(s);
    assert_true(settings.loop == 2 && settings.aspect == 1.5 && settings.linear && settings.lit);
    assert_string_equal(settings.mesh, "cube");
    sumi_pixels picture = draw_picture(s, 4, 4, NULL);
    assert_near(channel_sum(&picture, 3), 0, 0);
    free(picture.rgba);
    sumi_surface_destroy(s);
}

TEST(parameters_reach_the_surface)
{
    sumi_surface *s = load_script("param.number('n', 2, { min = -1, max = 5 }) "
                                  "param.vec2('at', { 3, 4 }, { min = 1 }) "
                                  "param.text('色', 'あ', { chars = 'xy', max_length = 9 }) "
                                  "return surface { fill(param.color('c', 'red')) }");
    sumi_param_info p;
    assert_true(sumi_param_at(s, 0, &p) && p.value[0] == 2 && p.range.min == -1 &&
                p.range.max == 5);
    assert_true(sumi_param_at(s, 1, &p) && p.value[1] == 4 && p.range.min == 1 && p.range.max > 3);
    assert_true(sumi_param_at(s, 2, &p) && p.string.max_length == 9);
    assert_string_equal(p.text, "あ");
    assert_true(sumi_set(s, "c", "blue", NULL));
    sumi_pixels picture = draw_picture(s, 1, 1, NULL);
    assert_memory_equal(picture.rgba, "\0\0\xff\xff", 4);
    free(picture.rgba);
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_draws_what_the_same_calls_from_c_draw),
        cmocka_unit_test(lists_nest_and_skip_holes),
        cmocka_unit_test(short_forms_mean_the_long_ones),
        cmocka_unit_test(functions_run_on_an_expression),
        cmocka_unit_test(plain_numbers_stay_plain),
        cmocka_unit_test(the_users_names_win),
        cmocka_unit_test(only_the_returned_surface_counts),
        cmocka_unit_test(parameters_reach_the_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
