// Easing, keyframes, the hash and noise.
#include "art/layers.h"
#include "art/probe.h"

#include <stdio.h>
#include <stdlib.h>

static double known(sumi_surface *s, sumi_value value)
{
    double components[4];
    assert_true(sumi_value_constant(s, value, components));
    return components[0];
}

static double eased(sumi_surface *s, const char *way, const char *family, double t)
{
    char name[32];
    snprintf(name, sizeof name, "%s%s", way, family);
    return known(s, sumi_ease(s, sumi_number(s, t), name));
}

TEST(curves_are_continuous_and_exact_at_their_ends)
{
    const char *const ways[] = {"in_", "out_", "in_out_"};
    const char *const families[] = {"quad", "cubic", "quart",   "sine",  "expo",
                                    "circ", "back",  "elastic", "bounce"};
    sumi_surface *s = sumi_surface_create();
    for (int i = 0; i < 27; i++) {
        const char *way = ways[i % 3], *family = families[i / 3];
        assert_true(eased(s, way, family, -1) == 0 && eased(s, way, family, 0) == 0);
        assert_true(eased(s, way, family, 1) == 1 && eased(s, way, family, 2) == 1);
        for (int k = 0; k < 500; k++)
            assert_near(eased(s, way, family, (k + 1) / 500.0), eased(s, way, family, k / 500.0),
                        0.065);
    }
    assert_near(eased(s, "out_", "cubic", 0.5), 0.875, 1e-12);
    assert_near(eased(s, "in_out_", "quad", 0.25), 0.125, 1e-12);
    assert_near(eased(s, "in_out_", "sine", 1.0 / 3), 0.25, 1e-12);
    assert_near(eased(s, "out_", "back", 0.58), 1.1, 1e-3);
    assert_near(eased(s, "out_", "bounce", 4.0 / 11), 1, 1e-12);
    assert_near(eased(s, "out_", "bounce", 6.0 / 11), 0.75, 1e-12);
    assert_near(eased(s, "", "smooth", 0.25), 0.15625, 1e-12);
    sumi_surface_destroy(s);
}

static double bernstein(double first, double second, double u)
{
    return 3 * (1 - u) * (1 - u) * u * first + 3 * (1 - u) * u * u * second + u * u * u;
}

static const double BEZIERS[][4] = {
    {0.25, 0.1, 0.25, 1}, {0.42, 0, 1, 1}, {0, 0, 0.58, 1}, {0.68, -0.6, 0.32, 1.6},
    {0, 0, 1, 1},         {1, 0, 0, 1},    {0, 1, 1, 0},    {0, 1, 0, 1},
    {1, 0, 1, 0},         {0, 3, 1, -2}};

// Walking along the curve gives its points with no solver.
TEST(a_bezier_passes_through_its_own_points)
{
    sumi_surface *s = sumi_surface_create();
    for (int i = 0; i < COUNT_OF(BEZIERS); i++) {
        const double *k = BEZIERS[i];
        sumi_value handles = sumi_vec4(s, k[0], k[1], k[2], k[3]);
        for (int n = 0; n <= 998; n++) {
            sumi_value t = sumi_number(s, bernstein(k[0], k[2], n / 998.0));
            assert_near(known(s, sumi_ease_bezier(s, t, handles)), bernstein(k[1], k[3], n / 998.0),
                        n % 998 ? 1e-6 : 0);
        }
        assert_true(known(s, sumi_ease_bezier(s, sumi_number(s, -1), handles)) == 0);
        assert_true(known(s, sumi_ease_bezier(s, sumi_number(s, 2), handles)) == 1);
    }
    sumi_surface_destroy(s);
    assert_same_layers("circle { radius = keyframes { t = 1, ease = { 0, 1, 0, 1 },"
                       " { 0, 0 }, { 8, .8 } } }:fill(keyframes { t = 7, { 0, 'red' },"
                       " { 8, 'blue', { 1, 0, 1, 0 } } })",
                       "circle { radius = .7 }:fill(rgba(.875, 0, .125))");
}

TEST(a_bezier_is_as_true_in_the_floats_of_a_pixel)
{
    static probed eased_x;
    for (int i = 0; i < COUNT_OF(BEZIERS); i++) {
        const double *k = BEZIERS[i];
        sumi_surface *s = sumi_surface_create();
        sumi_value p = sumi_placeholder(s), handles = sumi_vec4(s, k[0], k[1], k[2], k[3]);
        probe_value(s, p, sumi_ease_bezier(s, sumi_swizzle(s, p, "x"), handles), &eased_x);
        for (int n = 0; n < PROBE_SIDE; n++) {
            sumi_value t = sumi_number(s, probe_point(n).x);
            assert_near(eased_x.at[n], known(s, sumi_ease_bezier(s, t, handles)), 1e-5);
        }
        sumi_surface_destroy(s);
    }
}

TEST(keyframes_pass_through_their_keys)
{
    sumi_surface *s = sumi_surface_create();
    const sumi_key keys[] = {{1, sumi_number(s, 10)},
                             {3, sumi_number(s, 20), "linear"},
                             {3, sumi_number(s, 0)},
                             {5, sumi_number(s, 8), "in_quad"},
                             {6, sumi_number(s, -1), "hold"}};
    const point expected[] = {{0, 10}, {1, 10},  {2.5, 17.5}, {3, 0},
                              {4, 2},  {5.9, 8}, {6, -1},     {9, -1}};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_near(known(s, sumi_keyframes(s, sumi_number(s, expected[i].x), keys, 5)),
                    expected[i].y, 1e-12);
    assert_near(known(s, sumi_keyframes(s, sumi_number(s, 7), keys, 1)), 10, 0);
    sumi_surface_destroy(s);
    assert_same_layers(
        "circle { radius = .3 }:move(keyframes { { -1, { 0, 0 } }, { 1, { 1, .5 } } })"
        ":fill(keyframes { t = 1, ease = 'linear', { 0, 'red' }, { 4, 'blue' } })",
        "circle { radius = .3 }:move(.5, .25):fill(rgba(.75, 0, .25))");
}

// In integers, which no rounding can touch.
static double expected_hash(uint32_t x, uint32_t y, uint32_t z)
{
    const uint32_t keys[] = {2531, 719, 3319, 1181, 1987};
    uint32_t a = x % 4096, b = y % 4096;
    for (uint32_t i = 0; i < 5; i++) {
        uint32_t next = (a + b * b / 64 + b * 1597 + z % 4096 * (2 * i + 1) + keys[i]) % 4096;
        a = b;
        b = next;
    }
    return (b * 4096 + a) * 0x1p-24;
}

// The hash of each sample's own cell, times 4 so that the probe keeps 23 of its bits.
static void probe_hash(int left, int bottom, int seed, probed *out)
{
    sumi_surface *s = sumi_surface_create();
    sumi_value p = sumi_placeholder(s);
    sumi_value cell = sumi_floor(s, sumi_mul(s, p, sumi_number(s, PROBE_SIDE / 2.0)));
    cell = sumi_add(s, cell, sumi_vec2(s, left + PROBE_SIDE / 2.0, bottom + PROBE_SIDE / 2.0));
    probe_value(s, p, sumi_mul(s, sumi_hash(s, cell, sumi_number(s, seed)), sumi_number(s, -4)),
                out);
    for (int i = 0; i < PROBE_COUNT; i++)
        out->at[i] /= -4;
    sumi_surface_destroy(s);
}

TEST(the_hash_in_floats_is_the_hash_in_integers)
{
    static probed field;
    const int places[][3] = {{-48, -48, 0}, {4050, 4050, 4095}, {1000000, -3000000, -7}};
    for (int k = 0; k < COUNT_OF(places); k++) {
        probe_hash(places[k][0], places[k][1], places[k][2], &field);
        for (int i = 0; i < PROBE_COUNT; i++)
            assert_near(field.at[i],
                        expected_hash(places[k][0] + i % PROBE_SIDE,
                                      places[k][1] + PROBE_SIDE - 1 - i / PROBE_SIDE,
                                      places[k][2] * 1237),
                        0x1p-24);
    }
}

// Pairs fall evenly into 16 x 16 bins: chi-squared has a mean of 255 and a deviation of 23.
static void assert_independent(const double *a, const double *b, int count)
{
    int bins[256] = {0};
    for (int i = 0; i < count; i++)
        bins[(int)(a[i] * 15.99999) * 16 + (int)(b[i] * 15.99999)]++;
    double chi_squared = 0, even = count / 256.0;
    for (int i = 0; i < 256; i++)
        chi_squared += (bins[i] - even) * (bins[i] - even) / even;
    assert_near(chi_squared, 255, 4 * 23);
}

TEST(neighbours_and_seeds_are_independent)
{
    static probed field, other;
    probe_hash(0, 0, 0, &field);
    probe_hash(0, 0, 1, &other);
    const int steps[] = {1, 2, 16, PROBE_SIDE, PROBE_SIDE + 1, 2 * PROBE_SIDE};
    for (int i = 0; i < COUNT_OF(steps); i++)
        assert_independent(field.at, field.at + steps[i], PROBE_COUNT - steps[i]);
    assert_independent(field.at, other.at, PROBE_COUNT);
}

static void probe_noise(int width, double scale, const sumi_noise_desc *desc, sumi_surface *s,
                        probed *out)
{
    sumi_value p = sumi_placeholder(s), at = sumi_mul(s, p, sumi_number(s, scale));
    sumi_value along = sumi_dot(s, at, sumi_vec2(s, 1, width == 1 ? 13.7 : 0.37));
    at = width == 1 ? along : width == 2 ? at : sumi_vector(s, 3, (sumi_value[]){at, along}, 2);
    probe_value(s, p, sumi_noise(s, at, desc), out);
}

TEST(noise_is_smooth_fills_its_range_and_repeats)
{
    static probed field;
    sumi_surface *s = sumi_surface_create();
    for (int i = 0; i < 6; i++) {
        probe_noise(1 + i % 3, 41.3, &(sumi_noise_desc){.octaves = i < 3 ? 1 : 5}, s, &field);
        double mean = 0, squares = 0, clipped = 0;
        for (int k = 0; k < PROBE_COUNT; k++) {
            mean += field.at[k] / PROBE_COUNT;
            squares += pow(field.at[k] - 0.5, 2) / PROBE_COUNT;
            clipped += field.at[k] <= 0 || field.at[k] >= 1;
        }
        assert_near(mean, 0.5, 0.02);
        assert_near(sqrt(squares), 0.155, 0.03);
        assert_true(clipped < PROBE_COUNT / 1000.0);

        probe_noise(1 + i % 3, 3, &(sumi_noise_desc){.period = sumi_number(s, 3)}, s, &field);
        for (int k = 0; k < PROBE_COUNT; k++) {
            int column = k % PROBE_SIDE;
            if (column >= PROBE_SIDE / 2)
                assert_near(field.at[k], field.at[k - PROBE_SIDE / 2], 1e-4);
            if (column >= 2)
                assert_near(field.at[k] + field.at[k - 2], 2 * field.at[k - 1], 0.06);
        }
    }
    sumi_surface_destroy(s);
}

TEST(faults_are_named)
{
    assert_refused("ease(time, 'out_bak')", "there is no curve \"out_bak\"");
    assert_refused("ease(time, { 0, 0, 1.5, 1 })", "x2 must be from 0 to 1, not 1.5");
    assert_refused("ease(time, { 0, 0 / 0, 1, 1 })", "y1 is not finite");
    assert_refused("ease(time, { 0, 0, 1 })", "{ x1, y1, x2, y2 }");
    assert_refused("keyframes { { 0, 0 }, { 1, 1, { -1, 0, 1, 1 } } }", "x1 must be from 0 to 1");
    assert_refused("keyframes {}", "at least one key");
    assert_refused("keyframes { { 1, 0 }, { 0, 1 } }", "key 2 is earlier");
    assert_refused("keyframes { { 0, 0 }, { 1, 'red' } }",
                   "key 2 is a vec4, but the first is a number");
    assert_refused("hash(vec4(1))", "not a vec4");
    assert_refused("noise(time, { period = vec2(1, 2) })", "period is a vec2");
    assert_refused("noise(uv, { octaves = 9 })", "octaves");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curves_are_continuous_and_exact_at_their_ends),
        cmocka_unit_test(a_bezier_passes_through_its_own_points),
        cmocka_unit_test(a_bezier_is_as_true_in_the_floats_of_a_pixel),
        cmocka_unit_test(keyframes_pass_through_their_keys),
        cmocka_unit_test(the_hash_in_floats_is_the_hash_in_integers),
        cmocka_unit_test(neighbours_and_seeds_are_independent),
        cmocka_unit_test(noise_is_smooth_fills_its_range_and_repeats),
        cmocka_unit_test(faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
