// Text whose reach, spacing or line height is live, against the same text with a constant.
#include "lua/scripts.h"
#include "scene.h"

#include <stdlib.h>

static const char *const FONTS[] = {"font.strokes{}", "font.bitmap{}", "font.system 'Noto Sans'"};
enum { FONT_FILE = 2 }; // its index in FONTS

enum { BY_TIME, BY_PARAMETER };
static const char *const LIVE_VALUES[] = {"time", "param.number('v', 0.01)"};

// In `layers`, `f` is the font, `v` the value and `s` a string of several lines.
static sumi_surface *surface_of(const char *face, const char *value, const char *layers)
{
    buffer source = {0};
    buffer_print(&source,
                 "local f, v, s = %s, %s, 'Will it,\\n\\nfit WW.il 71\\nL' return surface{%s}",
                 face, value, layers);
    sumi_surface *s = load_script(buffer_text(&source));
    buffer_free(&source);
    return s;
}

typedef struct {
    const char *layers;
    double values[4]; // in the order that they are set
    int tolerance;    // in a font file, which stores a live reach more coarsely than a constant one
} live_case;

// Draws each of `live` as `desc` says, against `still`.
static void compare(sumi_surface *const *live, int count, sumi_surface *still,
                    const sumi_render_desc *desc, int tolerance, const char *what)
{
    sumi_pixels expected = draw_picture(still, 200, 120, desc);
    for (int i = 0; i < count; i++) {
        sumi_pixels drawn = draw_picture(live[i], 200, 120, desc);
        int off = largest_difference(&drawn, &expected);
        if (off > tolerance || channel_sum(&expected, 3) < 5)
            fail_msg("%s, with v as %s at %g%s, is off by %d", what, LIVE_VALUES[i], desc->time,
                     desc->mesh ? " on a mesh" : "", off);
        free(drawn.rgba);
    }
    free(expected.rgba);
}

// A flat picture follows the value, and one on a mesh finds glyphs as a shader does.
static void check_case(const live_case *each, int font_index)
{
    const char *face = FONTS[font_index];
    int tolerance = font_index == FONT_FILE ? each->tolerance : 1;
    buffer what = {0};
    buffer_print(&what, "%s in %s", each->layers, face);
    sumi_mesh *quad = sumi_mesh_builtin("quad", NULL);
    sumi_surface *live[] = {surface_of(face, LIVE_VALUES[BY_TIME], each->layers),
                            surface_of(face, LIVE_VALUES[BY_PARAMETER], each->layers)};
    for (int i = 0; i < COUNT_OF(each->values); i++) {
        buffer value = {0};
        buffer_print(&value, "%g", each->values[i]);
        sumi_surface *still = surface_of(face, buffer_text(&value), each->layers);
        assert_true(sumi_set_number(live[BY_PARAMETER], "v", each->values[i], NULL));
        sumi_render_desc desc = {.time = each->values[i]};
        compare(live, COUNT_OF(live), still, &desc, tolerance, what.bytes);
        desc.mesh = quad;
        compare(live, 1, still, &desc, tolerance, what.bytes); // by time alone
        sumi_surface_destroy(still);
        buffer_free(&value);
    }
    for (int i = 0; i < COUNT_OF(live); i++)
        sumi_surface_destroy(live[i]);
    sumi_mesh_destroy(quad);
    buffer_free(&what);
}

static void check_cases(const live_case *cases, int count)
{
    for (int i = 0; i < count; i++)
        for (int k = 0; k < COUNT_OF(FONTS); k++)
            check_case(&cases[i], k);
}

TEST(a_live_reach_draws_as_a_constant_does)
{
    static const live_case CASES[] = {
        {"text{s, font = f, size = 0.4}:glow('white', v)", {0.1, 0.6, 0.15, 2}, 8},
        {"text{s, font = f, size = 0.4, vertical = true}:glow('white', v)", {0.3, 0.1, 1, 0.15}, 8},
        {"text{s, font = f, size = 0.4}:stroke('white', v)", {0.05, 0.9, 0.1, 0.4}, 16},
        {"text{s, font = f, size = 0.4}:grow(v):fill 'white'", {0.02, 0.5, 0.05, 0.2}, 16},
        {"text{param.text('t', s), font = f, size = 0.4}:glow('white', v)",
         {0.15, 0.08, 0.12, 0.1},
         8},
        {"text{param.text('t', s), font = f, size = 0.4}:stroke('white', v)",
         {0.05, 0.9, 0.008, 0.1},
         16},
        {"clock{value = 83, font = f, size = 0.6}:stroke('white', min(v, 0.2))",
         {0.05, 0.012, 0.1, 0.15},
         16},
        {"number{-1234.5, decimals = 1, suffix = s, font = f, size = 0.4}:glow('white', v)",
         {0.15, 0.08, 0.12, 0.1},
         8},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(a_live_spacing_or_line_height_draws_as_a_constant_does)
{
    static const live_case CASES[] = {
        {"text{s, font = f, size = 0.5, line_height = v}:fill 'white'", {1.2, 0, -0.9, 0.3}, 1},
        {"text{s, font = f, size = 0.5, spacing = v}:fill 'white'", {0.3, -0.2, -0.9, 2}, 1},
        {"text{s, font = f, size = 0.5, spacing = v, line_height = 3 * v, vertical = true, align = "
         "'right'}:glow('white', 0.1)",
         {0.3, -0.2, -0.9, 1},
         1},
        {"clock{value = 83, format = 'm:ss\\nS', font = f, size = 0.6, spacing = v, line_height = "
         "1 "
         "+ v}:fill 'white'",
         {0.3, -0.2, -0.9, 1},
         1},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_live_reach_draws_as_a_constant_does),
        cmocka_unit_test(a_live_spacing_or_line_height_draws_as_a_constant_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
