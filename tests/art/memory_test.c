// Each allocation for vector art fails in turn. Under AddressSanitizer, a leak fails the test too.
#include "support/allocations.h"
#include "support/test.h"

enum { SIDE = 32 };

static void add_filled(sumi_surface *s, sumi_shape shape)
{
    sumi_add_layer(s, sumi_fill(s, shape, sumi_color(s, "#0084")));
}

static void build_art(sumi_surface *s)
{
    sumi_value one = sumi_number(s, 1);
    add_filled(s, sumi_path(s, "M0 0q1 1 2 0", SUMI_RULE_EVENODD));
    add_filled(s, sumi_curve(s, &(sumi_curve_desc){.data = "M0 0q1 1 2 0", .pen.width = one}));
    sumi_curve_desc zigzag = {"M0 0l1 1 1-1 1 1 1-1 1 1 1-1 1 1 1-1", .pen.width = one};
    add_filled(s, sumi_curve(s, &zigzag));
    zigzag.pen.dash = one;
    add_filled(s, sumi_curve(s, &zigzag));
    sumi_svg_desc desc = {
        .text = "<svg viewBox='0 0 8 8'><style>.a{stroke:red;stroke-dasharray:3}</style>"
                "<clipPath id='c'><path d='M0 0h8v8z'/></clipPath>"
                "<circle class='a' cx='4' cy='4' r='2' clip-path='url(#c)'/></svg>",
        .size = one,
    };
    add_filled(s, sumi_svg(s, &desc));
    sumi_add_layer(s, sumi_svg_layer(s, &desc));
    desc.skip = true;
    desc.text =
        "<svg viewBox='0 0 8 8'><text>a</text><marker id='a'><path d='M0 0h1v1z'/></marker>"
        "<pattern id='p' width='.5' height='.5'><path d='M0 0h9v9z'/></pattern><mask id='m'>"
        "<path d='M0 0h9v9z' fill='red'/><path d='M2 1h1v1z'/></mask><filter id='f'>"
        "<feMorphology in='SourceAlpha' radius='.1'/><feGaussianBlur stdDeviation='1'/>"
        "</filter><path d='M1 1h6v6z' fill='url(#p)' marker-end='url(#a)' mask='url(#m)'/>"
        "<path d='M1 1h6v6' filter='url(#f)' stroke='red' stroke-width='.01' "
        "vector-effect='non-scaling-stroke'/><image href='data:,%3Csvg width=\"1\" "
        "height=\"1\"/>'/></svg>";
    add_filled(s, sumi_svg(s, &desc));
    sumi_add_layer(s, sumi_svg_layer(s, &desc));
}

// A sort that gets no memory works in place, so a failure may also change nothing.
TEST(running_out_of_memory_is_an_error)
{
    uint8_t whole[SIDE * SIDE * 4], drawn[sizeof whole];
    sumi_surface *unfailed = sumi_surface_create();
    build_art(unfailed);
    assert_true(sumi_render(unfailed, NULL, &(sumi_pixels){whole, SIDE, SIDE}, NULL));
    sumi_surface_destroy(unfailed);

    long turn = 0;
    for (bool failed = true; failed; turn++) {
        sumi_surface *s = sumi_surface_create();
        fail_allocation(turn);
        build_art(s);
        failed = allocation_was_failed();
        if (sumi_surface_error(s)) {
            assert_true(failed);
            assert_contains(sumi_surface_error(s), "out of memory");
        } else {
            assert_true(sumi_render(s, NULL, &(sumi_pixels){drawn, SIDE, SIDE}, NULL));
            assert_memory_equal(drawn, whole, sizeof whole);
        }
        sumi_surface_destroy(s);
    }
    assert_true(turn > 100);
}

static void add_cells_and_lookups(sumi_surface *s)
{
    sumi_value p = sumi_placeholder(s);
    sumi_layer dots[8];
    for (int i = 0; i < 8; i++)
        dots[i] = sumi_fill(s, sumi_circle(s, sumi_number(s, 1.0 / (i + 1))), sumi_color(s, "red"));
    sumi_layer cells = sumi_pixelate(s, sumi_group(s, dots, 8), sumi_time(s));
    sumi_value distance = sumi_shape_distance(s, sumi_circle(s, sumi_time(s)), p);
    sumi_value seen = sumi_layer_color(s, cells, sumi_mul(s, p, distance));
    sumi_add_layer(s, sumi_custom_layer(s, p, seen));
}

TEST(so_it_is_while_cells_and_lookups_are_compiled)
{
    long turn = 0;
    for (bool failed = true; failed; turn++) {
        sumi_surface *s = sumi_surface_create();
        add_cells_and_lookups(s);
        uint8_t pixel[4];
        sumi_error error;
        fail_allocation(turn);
        bool drawn =
            sumi_render(s, &(sumi_render_desc){.threads = 1}, &(sumi_pixels){pixel, 1, 1}, &error);
        failed = allocation_was_failed();
        assert_int_equal(drawn, !failed);
        if (failed)
            assert_contains(error.message, "out of memory");
        sumi_surface_destroy(s);
    }
    assert_true(turn > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_memory_is_an_error),
        cmocka_unit_test(so_it_is_while_cells_and_lookups_are_compiled)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
