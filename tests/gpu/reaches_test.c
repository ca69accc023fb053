// A shader lists things where they are when it is printed, and must still draw them anywhere else.
#include "gpu/compare.h"

#include "base/buffer.h"
#include "sumi/gl.h"

// `layers` may use `v`, a parameter, and `discs`, so many discs whose radius or place follows it.
static void check_values(int count, const char *disc, const char *layers)
{
    static const double VALUES[] = {0.02, 0.024, 0.035, 0.08, 0.3, 0.9, -0.4};
    buffer source = {0};
    buffer_print(&source,
                 "local v, discs = param.number('v', 0.02), {} "
                 "for i = 1, %d do local x, y = math.sin(i * i), math.cos(i * 7.3) "
                 "discs[i] = %s end return surface{%s}",
                 count, disc, layers);
    sumi_surface *s = surface_of(buffer_text(&source));
    sumi_error error;
    sumi_gpu *gpu = sumi_gpu_create(s, &error);
    assert_non_null(gpu);
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
        assert_true(sumi_set_number(s, "v", VALUES[i], NULL));
        sumi_pixels drawn = blank_picture(240, 200);
        assert_true(sumi_gpu_render(gpu, NULL, &drawn, &error));
        if (!matches_cpu(s, drawn, NULL, "reaches"))
            fail_msg("%d discs at %g: %s", count, VALUES[i], layers);
    }
    sumi_gpu_destroy(gpu);
    sumi_surface_destroy(s);
    buffer_free(&source);
}

// Few are followed one by one, and many by how far the parameter has strayed.
static const int COUNTS[] = {30, 120};

TEST(layers_that_outgrow_their_boxes)
{
    for (int i = 0; i < COUNT_OF(COUNTS); i++)
        check_values(COUNTS[i], "circle{radius = v}:move(x, y):fill(rgba(1, x, y, 0.3))", "discs");
}

TEST(operands_that_leave_their_boxes)
{
    for (int i = 0; i < COUNT_OF(COUNTS); i++)
        check_values(COUNTS[i], "circle{radius = 0.03}:move(x + v * y, y)",
                     "union(discs):fill 'white'");
}

TEST(a_live_glow_round_many_operands)
{
    for (int i = 0; i < COUNT_OF(COUNTS); i++)
        check_values(COUNTS[i], "circle{radius = 0.01}:move(x, y)", "union(discs):glow('red', v)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_that_outgrow_their_boxes),
        cmocka_unit_test(operands_that_leave_their_boxes),
        cmocka_unit_test(a_live_glow_round_many_operands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
