// Skipping, SIMD levels and threads change how long a picture takes, and nothing else.
#include "support/random_surface.h"
#include "support/sample.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// SUMI_SEEDS=20000 makes a longer search.
static int seed_count(int usual)
{
    const char *asked = getenv("SUMI_SEEDS");
    if (asked)
        return (int)strtol(asked, NULL, 10);
    return wants_small_sample() ? usual / 4 : usual;
}

static void check_variant(sumi_surface *s, const sumi_pixels *usual, sumi_render_desc desc,
                          int tolerance, const char *what, int seed)
{
    sumi_pixels other = draw_picture(s, usual->width, usual->height, &desc);
    int difference = largest_difference(usual, &other);
    free(other.rgba);
    if (difference > tolerance)
        fail_msg("seed %d: %s changes a pixel by %d", seed, what, difference);
}

// The level that a picture is drawn with unless another is asked for.
static sumi_simd widest_level(void)
{
    sumi_simd level = SUMI_SIMD_AVX512;
    while (!sumi_simd_available(level))
        level--;
    return level;
}

// Destroys the surface.
static void check_surface(sumi_surface *s, int seed, const sumi_mesh *mesh)
{
    uint64_t chance = (uint64_t)seed;
    sumi_render_desc desc = {.time = random_between(&chance, 0, 10), .mesh = mesh, .threads = 1};
    if (seed % 7 == 0) {
        sumi_surface_desc stretched = sumi_surface_settings(s);
        stretched.aspect = 0.6;
        sumi_surface_configure(s, &stretched);
    }
    int width = 100 + random_below(&chance, 120), height = 100 + random_below(&chance, 90);
    sumi_pixels usual = draw_picture(s, width, height, &desc);

    sumi_render_desc variant = desc;
    variant.threads = 8;
    variant.simd = widest_level();
    sumi_pixels threaded = draw_picture(s, width, height, &variant);
    assert_memory_equal(usual.rgba, threaded.rgba, 4 * (size_t)width * height);
    free(threaded.rgba);

    variant = desc;
    for (variant.simd = SUMI_SIMD_BASELINE; variant.simd < widest_level(); variant.simd++)
        if (sumi_simd_available(variant.simd))
            check_variant(s, &usual, variant, 1, "the SIMD level", seed);

    variant = desc;
    variant.exhaustive = true;
    check_variant(s, &usual, variant, 1, "skipping", seed);
    free(usual.rgba);
    sumi_surface_destroy(s);
}

static void check_seed(int seed, const sumi_mesh *mesh)
{
    check_surface(random_surface((uint64_t)seed), seed, mesh);
}

// Constant, or else a parameter's value.
static sumi_value any_number(sumi_surface *s, uint64_t *chance, double low, double high)
{
    double value = random_between(chance, low, high);
    char name[32];
    snprintf(name, sizeof name, "n%d", random_below(chance, 1 << 30));
    return random_below(chance, 3) ? sumi_number(s, value)
                                   : sumi_param_number(s, name, value, NULL);
}

static sumi_value any_point(sumi_surface *s, uint64_t *chance, double low, double high)
{
    double x = random_between(chance, low, high);
    return sumi_vec2(s, x, random_between(chance, low, high));
}

// A third are clear, and a third opaque.
static sumi_value any_color(sumi_surface *s, uint64_t *chance)
{
    double c[4];
    for (int k = 0; k < 4; k++)
        c[k] = k < 3 ? random_between(chance, -0.3, 1.3) : random_between(chance, -1, 2);
    return sumi_vec4(s, c[0], c[1], c[2], c[3]);
}

static void add_gradient(sumi_surface *s, uint64_t *chance)
{
    sumi_surface_configure(s, &(sumi_surface_desc){.linear = random_below(chance, 3) == 0});
    sumi_stop stops[4] = {0};
    sumi_gradient_desc desc = {random_below(chance, 2), .stops = stops};
    desc.stop_count = 2 + random_below(chance, 2) * random_below(chance, 3);
    for (int i = 0; i < desc.stop_count; i++)
        stops[i].color = any_color(s, chance);
    bool linear = desc.kind == SUMI_GRADIENT_LINEAR;
    desc.from = linear ? any_point(s, chance, -1, 0) : any_number(s, chance, 0, 0.3);
    desc.to = linear ? any_point(s, chance, 0.1, 1) : any_number(s, chance, 0.4, 1.5);
    sumi_layer wash = sumi_transform_layer(s, sumi_gradient(s, &desc),
                                           sumi_rotate(s, any_number(s, chance, 0, 6)));
    sumi_add_layer(s, sumi_opacity(s, wash, any_number(s, chance, 0.3, 1.7)));
}

static sumi_transform any_repeat(sumi_surface *s, uint64_t *chance)
{
    sumi_value size = any_number(s, chance, 0.3, 0.7);
    switch (random_below(chance, 3)) {
    case 0: return sumi_tile(s, size);
    case 1: return sumi_radial(s, 2 + random_below(chance, 9));
    default: return sumi_tiles(s, &(sumi_tiles_desc){size, .columns = 4, .rows = 3});
    }
}

// Its contents lie near their borders, on either side.
static void add_repeat(sumi_surface *s, uint64_t *chance)
{
    sumi_shape part = random_below(chance, 2)
                          ? sumi_circle(s, any_number(s, chance, 0.02, 0.2))
                          : sumi_rect(s, any_point(s, chance, 0.02, 0.4), sumi_number(s, 0));
    part = sumi_transform_shape(s, part, sumi_move(s, any_point(s, chance, -0.05, 0.2)));
    sumi_transform repeat = any_repeat(s, chance);
    sumi_value color = any_color(s, chance), radius = any_number(s, chance, 0.01, 0.1);
    bool of_shape = random_below(chance, 2);
    part = of_shape ? sumi_transform_shape(s, part, repeat) : part;
    sumi_layer all =
        random_below(chance, 3) ? sumi_fill(s, part, color) : sumi_glow(s, part, color, radius);
    all = of_shape ? all : sumi_transform_layer(s, all, repeat);
    sumi_add_layer(
        s, sumi_transform_layer(s, all, sumi_rotate(s, sumi_number(s, random_below(chance, 3)))));
}

// A disc of ink in a clear picture, drawn larger or smaller.
static void add_round_stamp(sumi_surface *s, uint64_t *chance)
{
    enum { MOST = 256 };
    static uint8_t bytes[MOST * MOST][4];
    bool even = random_below(chance, 2);
    int width = even ? MOST >> random_below(chance, 5) : 9 + random_below(chance, MOST - 9);
    int height = even ? width : width / 2 + random_below(chance, width / 2);
    double radius = random_between(chance, 0.1, 0.5) * height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            memset(bytes[y * width + x],
                   hypot(x - width / 2.0, y - height / 2.0) < radius ? 255 : 0, 4);
    sumi_stamp_desc desc = {sumi_source_from_pixels(s, &(sumi_pixels){bytes[0], width, height})};
    desc.size =
        random_below(chance, 2) ? any_number(s, chance, 0.1, 1.5) : any_point(s, chance, 0.3, 1.5);
    desc.at = any_point(s, chance, -0.7, 0.7);
    sumi_add_layer(s, sumi_transform_layer(s, sumi_stamp(s, &desc), sumi_rotate(s, sumi_time(s))));
}

static void check_layers(void (*add)(sumi_surface *, uint64_t *), int count, int seed)
{
    uint64_t chance = (uint64_t)seed;
    sumi_surface *s = sumi_surface_create();
    for (int i = 0; i < count; i++)
        add(s, &chance);
    check_surface(s, seed, NULL);
}

TEST(gradients_agree)
{
    for (int seed = 1; seed <= seed_count(60); seed++)
        check_layers(add_gradient, 2, seed);
}

TEST(round_stamps_agree)
{
    for (int seed = 1; seed <= seed_count(40); seed++)
        check_layers(add_round_stamp, 3, seed);
}

TEST(repeats_agree)
{
    for (int seed = 1; seed <= seed_count(100); seed++)
        check_layers(add_repeat, 3, seed);
}

static void add_dot(sumi_surface *s, uint64_t *chance)
{
    sumi_shape dot = sumi_circle(s, sumi_number(s, random_between(chance, 0.01, 0.05)));
    dot = sumi_transform_shape(s, dot, sumi_move(s, any_point(s, chance, -1, 1)));
    sumi_add_layer(s, sumi_fill(s, dot, any_color(s, chance)));
}

TEST(more_draws_than_a_span_can_plan_agree)
{
    check_layers(add_dot, 6000, 1);
}

TEST(flat_pictures_agree)
{
    for (int seed = 1; seed <= seed_count(300); seed++)
        check_seed(seed, NULL);
}

TEST(light_that_clips_on_one_side_of_an_edge_agrees)
{
    check_seed(2105, NULL);
}

TEST(squeezed_tiles_agree)
{
    check_seed(2168, NULL);
}

TEST(pictures_on_meshes_agree)
{
    static const char *const names[] = {"cube", "sphere", "plane", "torus"};
    for (int i = 0; i < 4; i++) {
        sumi_mesh *mesh = sumi_mesh_builtin(names[i], NULL);
        assert_non_null(mesh);
        for (int seed = 1 + i; seed <= seed_count(120); seed += 4)
            check_seed(seed, mesh);
        sumi_mesh_destroy(mesh);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_pictures_agree),
        cmocka_unit_test(gradients_agree),
        cmocka_unit_test(round_stamps_agree),
        cmocka_unit_test(repeats_agree),
        cmocka_unit_test(more_draws_than_a_span_can_plan_agree),
        cmocka_unit_test(squeezed_tiles_agree),
        cmocka_unit_test(light_that_clips_on_one_side_of_an_edge_agrees),
        cmocka_unit_test(pictures_on_meshes_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
