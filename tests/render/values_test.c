// Maths at each pixel against the C library's, slopes against differences, parameters and errors.
#include "base/array.h"
#include "scene.h"

#include <math.h>
#include <stdlib.h>

typedef sumi_value unary(sumi_surface *, sumi_value);

static sumi_value against_x(sumi_surface *on, sumi_value x)
{
    return sumi_atan2(on, sumi_sin(on, x), sumi_cos(on, x));
}

static double wrapped_angle(double x)
{
    return atan2(sin(x), cos(x));
}

static sumi_value to_fifth_or_so(sumi_surface *on, sumi_value x)
{
    return sumi_pow(on, x, sumi_add(on, sumi_time(on), N(5)));
}

static double to_fifth(double x)
{
    return pow(x, 5);
}

static sumi_value reversed_step(sumi_surface *on, sumi_value x)
{
    return sumi_smoothstep(on, N(1), N(-1), x);
}

static double falling_step(double x)
{
    double t = fmin(fmax((1 - x) / 2, 0), 1);
    return t * t * (3 - 2 * t);
}

static sumi_value mod_one(sumi_surface *on, sumi_value x)
{
    return sumi_mod(on, x, N(1));
}

static double fraction(double x)
{
    return x - floor(x);
}

static const struct {
    unary *ours;
    double (*theirs)(double);
    double middle, reach;
} FUNCTIONS[] = {
    {sumi_sin, sin, 0, 20},
    {sumi_cos, cos, 0, 20},
    {sumi_tan, tan, 0, 1.2},
    {sumi_asin, asin, 0, 0.9},
    {sumi_acos, acos, 0, 0.9},
    {sumi_atan, atan, 0, 9},
    {sumi_exp, exp, -2, 4},
    {sumi_log, log, 8.5, 8},
    {sumi_sqrt, sqrt, 5, 4.5},
    {sumi_round, round, 0, 4},
    {sumi_ceil, ceil, 0, 4},
    {against_x, wrapped_angle, 0, 3},
    {to_fifth_or_so, to_fifth, 0, 1.2},
    {reversed_step, falling_step, 0, 2},
    {mod_one, fraction, 0, 2},
};

static sumi_value argument(int index, sumi_value p)
{
    return sumi_add(s, sumi_mul(s, sumi_swizzle(s, p, "x"), N(FUNCTIONS[index].reach)),
                    N(FUNCTIONS[index].middle));
}

static double argument_at(int index, double column)
{
    return FUNCTIONS[index].middle + FUNCTIONS[index].reach * ((column + 0.5) * 2 / SIDE - 1);
}

// Red is the value from -8 to 8. Green is its fraction 1024 times over, which shows 1e-5.
TEST(each_function_equals_the_c_librarys)
{
    for (int i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        sumi_value p = sumi_placeholder(s), value = FUNCTIONS[i].ours(s, argument(i, p));
        sumi_value parts[] = {sumi_add(s, sumi_div(s, value, N(16)), N(0.5)),
                              sumi_fract(s, sumi_mul(s, value, N(1024))), N(0)};
        const sumi_pixels *picture = show(sumi_custom_layer(s, p, sumi_vector(s, 3, parts, 3)));
        for (int x = 0; x < SIDE; x++) {
            double expected = FUNCTIONS[i].theirs(argument_at(i, x));
            assert_near(pixel_at(picture, x, 7)[0], 255 * (expected / 16 + 0.5), 0.51);
            assert_near(remainder(pixel_at(picture, x, 7)[1] / 255.0 - expected * 1024, 1), 0,
                        0.01);
        }
    }
}

// The edge of f(x) - f(x0), a quarter pixel from a pixel's centre, covers it by 1/4 or 3/4.
TEST(each_functions_slope_gives_an_edge_one_pixel_wide)
{
    for (int i = 0; i < COUNT_OF(FUNCTIONS); i++)
        for (int column = 60; column <= 140; column += 80) {
            double level = FUNCTIONS[i].theirs(argument_at(i, column + 0.25));
            double here = FUNCTIONS[i].theirs(argument_at(i, column));
            double slope = (FUNCTIONS[i].theirs(argument_at(i, column + 1e-4)) - here) * 1e4;
            if (slope == 0)
                continue;
            sumi_value p = sumi_placeholder(s);
            sumi_value distance = sumi_sub(s, FUNCTIONS[i].ours(s, argument(i, p)), N(level));
            const sumi_pixels *picture = show_shape(sumi_custom_shape(s, p, distance));
            assert_near(pixel_at(picture, column, 7)[3], 255 * (0.5 - (here - level) / fabs(slope)),
                        1);
        }
}

static double known(sumi_value value)
{
    double components[4];
    assert_true(sumi_value_constant(s, value, components));
    return components[0];
}

TEST(what_glsl_leaves_open_is_defined)
{
    assert_true(known(sumi_mod(s, N(-0.25), N(1))) == 0.75);
    assert_true(known(sumi_pow(s, N(-2), N(3))) == -8);
    assert_true(known(sumi_atan2(s, N(0), N(0))) == 0);
    assert_true(known(sumi_smoothstep(s, N(1), N(1), N(0.9))) == 0);
    assert_true(known(sumi_smoothstep(s, N(1), N(1), N(1.1))) == 1);
    assert_true(known(sumi_round(s, N(-2.5))) == -3);
    assert_true(known(sumi_normalize(s, V(0, 0))) == 0);
}

static int red_at(double time)
{
    sumi_pixels picture = draw_picture(s, 1, 1, &(sumi_render_desc){.time = time});
    int red = picture.rgba[0];
    free(picture.rgba);
    return red;
}

TEST(parameters_change_between_frames)
{
    sumi_add_layer(s, sumi_solid(s, sumi_param_color(s, "ink", (sumi_rgba){0.2, 0, 0, 1})));
    assert_int_equal(red_at(0), 51);
    assert_true(sumi_set_color(s, "ink", (sumi_rgba){0.8, 0, 0, 1}, NULL));
    assert_int_equal(red_at(0), 204);

    sumi_error error;
    assert_false(sumi_set_number(s, "ink", 1, &error));
    assert_contains(error.message, "is a colour, not a number");
    assert_false(sumi_set_number(s, "inc", 1, &error));
    assert_contains(error.message, "did you mean 'ink'");
    assert_false(sumi_set_color(s, "ink", (sumi_rgba){NAN}, &error));
    assert_int_equal(red_at(0), 204);
    assert_true(sumi_reset(s, "ink", NULL));
    assert_int_equal(red_at(0), 51);
}

TEST(time_wraps_before_it_loses_precision)
{
    sumi_surface_configure(s, &(sumi_surface_desc){.loop = 2});
    sumi_add_layer(
        s, sumi_solid(s, sumi_vector(s, 3, (sumi_value[]){sumi_mul(s, sumi_time(s), N(20))}, 1)));
    assert_int_equal(red_at(604800.01), 51);
    assert_int_equal(red_at(-1.99), 51);
}

TEST(the_first_error_sticks)
{
    sumi_shape bad = sumi_circle(s, V(1, 2));
    sumi_add_layer(s, sumi_fill(s, sumi_outline(s, bad, N(1)), COLOR("nonsense")));
    assert_string_equal(sumi_surface_error(s), "circle: radius must be a number, not a vec2");
    sumi_error error;
    assert_false(sumi_render(s, NULL, &(sumi_pixels){(uint8_t[4]){0}, 1, 1}, &error));
    assert_string_equal(error.message, sumi_surface_error(s));
}

TEST(a_failed_render_cites_its_line_and_leaves_the_surface_usable)
{
    sumi_surface_mark(s, "a.lua", 7);
    sumi_add_layer(s,
                   sumi_fill(s, sumi_circle(s, sumi_length(s, sumi_placeholder(s))), COLOR("red")));
    sumi_error error;
    assert_false(sumi_render(s, NULL, &(sumi_pixels){(uint8_t[4]){0}, 1, 1}, &error));
    assert_contains(error.message, "a.lua:7: a function's argument");
    assert_null(sumi_surface_error(s));
}

TEST(sharing_cannot_make_a_surface_too_large_to_compile)
{
    sumi_shape doubled = sumi_circle(s, N(1));
    for (int i = 0; i < 60; i++)
        doubled = sumi_morph(s, doubled, doubled, N(0.5));
    assert_contains(sumi_surface_error(s), "larger than the limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(each_function_equals_the_c_librarys),
        SCENE_TEST(each_functions_slope_gives_an_edge_one_pixel_wide),
        SCENE_TEST(what_glsl_leaves_open_is_defined),
        SCENE_TEST(parameters_change_between_frames),
        SCENE_TEST(time_wraps_before_it_loses_precision),
        SCENE_TEST(the_first_error_sticks),
        SCENE_TEST(a_failed_render_cites_its_line_and_leaves_the_surface_usable),
        SCENE_TEST(sharing_cannot_make_a_surface_too_large_to_compile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
