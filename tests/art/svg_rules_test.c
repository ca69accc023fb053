// SVG's rules against geometry and against plainer files; `id`, `skip`, and files that are hostile.
#include "art/layers.h"
#include "base/array.h"
#include "support/scratch.h"

#include <math.h>

#define DOCUMENT(body) "text = [[<svg viewBox='0 0 100 100'>" body "</svg>]]"
#define LAYER(body) "svg_layer { size = 2, " DOCUMENT(body) " }"
#define LAYER_WITH(fields, body) "svg_layer { size = 2, " fields ", " DOCUMENT(body) " }"
#define SHAPE(body) "svg { size = 2, " DOCUMENT(body) " }:fill 'black'"
#define SQUARE(attributes) "<rect x='20' y='20' width='40' height='40' " attributes "/>"

// In square pixels of a picture of 100 x 100, from that row down.
static double ink_of(const char *layers, int top)
{
    sumi_pixels picture = picture_of(layers, 100, 100);
    double ink = 0;
    for (int i = top * 100; i < 100 * 100; i++)
        ink += picture.rgba[4 * i + 3] / 255.0;
    free(picture.rgba);
    return ink;
}

static void assert_ink(const char *layers, int top, double area)
{
    assert_near(ink_of(layers, top), area, area * 0.03);
}

static void assert_noted(const char *layers, const char *part)
{
    sumi_surface *s = surface_of(layers);
    assert_non_null(sumi_surface_note(s, 0));
    assert_contains(sumi_surface_note(s, 0), part);
    sumi_surface_destroy(s);
}

TEST(stops_are_mixed_with_straight_alpha)
{
    sumi_pixels picture = picture_of(
        LAYER("<linearGradient id='g'><stop stop-color='#f00'/><stop offset='1' stop-color='#00f' "
              "stop-opacity='0'/></linearGradient><rect width='100' height='100' fill='url(#g)'/>"),
        100, 100);
    assert_in_range(pixel_difference(pixel_at(&picture, 50, 50), (uint8_t[]){126, 0, 129, 126}), 0,
                    1);
    free(picture.rgba);
}

#define HAIR "<path d='M10 20L90 73' stroke='black' stroke-width='.1'/>"

TEST(thin_parts_have_their_true_ink)
{
    double area = 0.1 * hypot(80, 53);
    assert_ink(LAYER(HAIR), 0, area);
    assert_ink(SHAPE(HAIR), 0, area);
    assert_ink(SHAPE(HAIR "<path d='M0 0h50v9H0z'/><path d='M0 14h90' stroke='red'/>"), 17, area);
    assert_ink(LAYER("<circle cx='50' cy='50' r='30' fill='none' stroke='red' stroke-width='.2'/>"),
               0, 0.2 * 60 * M_PI);
    assert_ink(LAYER("<rect x='30' width='80' height='.2' transform='rotate(33)'/>"), 0, 16);
    assert_ink(LAYER("<g transform='scale(.1)'><path d='M100 200L900 730' stroke='red'/></g>"), 0,
               area);
}

TEST(a_shape_with_hairlines_is_outlined_as_one)
{
    assert_same_layers("svg { size = 2, " DOCUMENT(
                           SQUARE("") "<path d='M40 40h40' stroke='red'/>") " }:stroke('red', .1)",
                       "svg { size = 2, " DOCUMENT(
                           "<path d='M20 20h40v19.5h20v1H60V60H20z'/>") " }:stroke('red', .1)");
}

TEST(hairlines_that_overlap_are_solid)
{
    buffer lines = {0};
    buffer_put(&lines, "svg_layer { size = 2, text = [[<svg viewBox='0 0 100 100'><path d='M20 20");
    for (int i = 0; i < 100; i++)
        buffer_put(&lines, "h40m-40 .1");
    buffer_put(&lines, "' stroke='red' stroke-width='.2'/></svg>]] }");
    assert_ink(buffer_text(&lines), 0, 404);
    buffer_free(&lines);
}

TEST(colours_are_read_as_css_defines_them)
{
    assert_same_layers(LAYER(SQUARE("fill='hsl(.5turn 100% 25% / 50%)'")),
                       LAYER(SQUARE("fill='#00808080'")));
    assert_same_layers(LAYER(SQUARE("fill='hwb(120 20% 40%)'")), LAYER(SQUARE("fill='#393'")));
    assert_same_layers(LAYER(SQUARE("fill='oklch(62.8% 0.2577 29.23)'")),
                       LAYER(SQUARE("fill='red'")));
    assert_same_layers(LAYER(SQUARE("style='fill:teal;fill:color(display-p3 0 .5 .5)'")),
                       LAYER(SQUARE("fill='teal icc-color(print, 1, 0, 0, 0)'")));
}

TEST(variables_of_the_root_and_fallbacks_are_filled_in)
{
    assert_same_layers(
        LAYER("<style>:root{--g:128;--ink:rgb(0,var(--g),var(--b,128))}</style>" SQUARE(
            "fill='var(--ink, red)'")),
        LAYER(SQUARE("fill='teal'")));
    assert_refused(LAYER("<g style='--a:red'/>" SQUARE("fill='var(--a, teal)'")),
                   "only the root sets");
    assert_refused(LAYER("<style>svg{--a:var(--a)}</style>" SQUARE("fill='var(--a)'")), "var(--a)");
}

// Five bars, of which the ones that :nth-child picks are teal.
#define BAR(x, attributes) "<rect x='" #x "' width='10' height='40' " attributes "/>"
#define BARS(a, b, c, d, e) "<g>" BAR(0, a) BAR(20, b) BAR(40, c) BAR(60, d) BAR(80, e) "</g>"
#define PICKED(formula) \
    LAYER("<style>rect:nth-child(" formula "){fill:teal}</style>" BARS("", "", "", "", ""))
#define TEAL "fill='teal'"

TEST(nth_child_takes_signs_and_spaces)
{
    assert_same_layers(PICKED("-n+3"), LAYER(BARS(TEAL, TEAL, TEAL, "", "")));
    assert_same_layers(PICKED("+n+4"), LAYER(BARS("", "", "", TEAL, TEAL)));
    assert_same_layers(PICKED(" 3n - 1 "), LAYER(BARS("", TEAL, "", "", TEAL)));
    assert_same_layers(PICKED(" odd "), LAYER(BARS(TEAL, "", TEAL, "", TEAL)));
    assert_same_layers(PICKED("even"), LAYER(BARS("", TEAL, "", TEAL, "")));
    assert_same_layers(PICKED("2N"), LAYER(BARS("", TEAL, "", TEAL, "")));
    assert_same_layers(PICKED("4"), LAYER(BARS("", "", "", TEAL, "")));
    assert_same_layers(PICKED("65537"), LAYER(BARS("", "", "", "", "")));
    assert_refused(PICKED("2n+"), "is not supported");
    assert_refused(PICKED("2n 1"), "is not supported");
}

TEST(a_stated_length_is_that_of_all_subpaths)
{
    assert_ink(LAYER("<path d='M0 9h80M0 50h20' stroke='red' stroke-width='2' pathLength='10' "
                     "stroke-dasharray='3 9'/>"),
               0, 100);
}

TEST(transforms_have_an_origin_and_a_box)
{
    assert_same_layers(LAYER(SQUARE("transform='rotate(30)' transform-origin='25% bottom'")),
                       LAYER(SQUARE("transform='rotate(30 25 100)'")));
    assert_same_layers(LAYER(SQUARE("style='transform:translateX(50%) rotate(.1turn);"
                                    "transform-box:fill-box;transform-origin:center'")),
                       LAYER(SQUARE("transform='translate(20) rotate(36 40 40)'")));
#define GLOW(attributes)                                                                     \
    LAYER("<radialGradient id='g' " attributes "><stop stop-color='red'/><stop offset='1'/>" \
          "</radialGradient>" SQUARE("fill='url(#g)'"))
    assert_same_layers(GLOW("gradientTransform='scale(.5)' transform-origin='.5 .5'"),
                       GLOW("r='.25'"));
}

TEST(symbols_and_the_root_take_effects)
{
    assert_same_layers(LAYER("<symbol id='a' opacity='.5' transform='scale(2)'>" SQUARE(
                           "") "</symbol><use href='#a'/>"),
                       LAYER(SQUARE("opacity='.5'")));
    assert_same_layers(
        "svg_layer { size = 2, text = [[<svg viewBox='0 0 100 100' "
        "clip-path='url(#c)'><clipPath id='c'>" SQUARE("") "</clipPath>"
                                                           "<circle r='200'/></svg>]] }",
        LAYER(SQUARE("")));
    assert_same_layers("svg_layer { size = 2, text = [[<svg viewBox='0 0 1 2' width='9' height='9' "
                       "preserveAspectRatio='none'><path d='M.2 .4h.4v.8H.2z'/></svg>]] }",
                       LAYER(SQUARE("")));
    assert_same_layers(
        LAYER(SQUARE("systemLanguage='fr, en-GB'") "<circle r='9' systemLanguage='ja'/>"),
        LAYER(SQUARE("")));
}

TEST(strokes_can_keep_their_width_and_clip_their_miters)
{
    assert_same_layers(
        LAYER("<path d='M2 20h4v40' transform='scale(10 1)' fill='none' stroke='red' "
              "stroke-width='6' vector-effect='non-scaling-stroke'/>"),
        LAYER("<path d='M20 20h40v40' fill='none' stroke='red' stroke-width='6'/>"));
    double cut = 10 * sqrt(2) - 10;
    assert_near(ink_of(LAYER("<path d='M20 20h40v40' fill='none' stroke='red' "
                             "stroke-width='20' stroke-linejoin='miter-clip' "
                             "stroke-miterlimit='1'/>"),
                       0),
                1600 - cut * cut, 3);
}

#define WIDE_STROKE(data)                                                  \
    LAYER("<path d='" data "' fill='none' stroke='red' stroke-width='30' " \
          "stroke-linejoin='bevel'/>")

TEST(a_tiny_hook_turns_no_join_or_cap_but_a_tiny_corner_is_round)
{
    const char *bevelled = WIDE_STROKE("M80 10V80H10");
    assert_same_layers(WIDE_STROKE("M80 10C80 20 80.1 80 80 80H10"), bevelled);
    assert_same_layers(WIDE_STROKE("M10 80H80C80.1 80 80 20 80 10"), bevelled);
    assert_same_layers(WIDE_STROKE("M80 10Q80.1 10 80 80H10"), bevelled);
    double square = 15 * 15, mitred = 140 * 30;
    assert_near(ink_of(WIDE_STROKE("M80 10V79.9Q80 80 79.9 80H10"), 0),
                mitred - square + square * atan(1), 5);
}

TEST(a_turned_pattern_has_no_seams)
{
    assert_same_layers(
        LAYER("<pattern id='p' width='7' height='5' patternUnits='userSpaceOnUse' "
              "patternTransform='rotate(20) skewX(10)'><rect width='7' height='5' fill='teal'/>"
              "</pattern>" SQUARE("fill='url(#p)'")),
        LAYER(SQUARE("fill='teal'")));
}

TEST(a_fine_pattern_fades_to_its_mean)
{
    assert_same_layers(
        LAYER("<pattern id='p' width='.7' height='.7' patternUnits='userSpaceOnUse'>"
              "<path d='M0 0h.7L0 .7z' fill='teal'/></pattern>" SQUARE("fill='url(#p)'")),
        LAYER(SQUARE("fill='teal' opacity='.5'")));
}

TEST(a_pattern_that_covers_its_tile_casts_a_whole_shadow)
{
#define SHADOW "style='filter:drop-shadow(9px 9px 3px red)'"
    assert_same_layers(
        LAYER("<pattern id='p' width='1' height='1'><circle r='99'/></pattern>" SQUARE(
            "fill='url(#p)' " SHADOW)),
        LAYER(SQUARE(SHADOW)));
}

#define HOLED(attributes)                                                                     \
    "<mask id='m' " attributes "><rect width='99' height='99' fill='white'/><circle cx='40' " \
    "cy='40' r='10'/></mask>" SQUARE("mask='url(#m)'")

TEST(a_mask_goes_by_luminance_or_alpha_and_cuts_a_shape_too)
{
    assert_ink(LAYER(HOLED("")), 0, 1600 - 100 * M_PI);
    assert_ink(SHAPE(HOLED("")), 0, 1600 - 100 * M_PI);
    assert_ink(LAYER(HOLED("style='mask-type:alpha'")), 0, 1600);
}

#define SHADOWED(filter)                                              \
    LAYER("<filter id='f' x='-1' y='-1' width='3' height='3'>" filter \
          "</filter>" SQUARE("filter='url(#f)'"))

TEST(a_shadow_is_a_gaussian_at_its_corners_too)
{
    sumi_pixels picture =
        picture_of(SHADOWED("<feDropShadow dx='25' dy='20' stdDeviation='5'/>"), 100, 100);
    for (int y = 62; y < 100; y++)
        for (int x = 0; x < 100; x++) {
            double unit = 5 * sqrt(2), across = erf((x - 44.5) / unit) - erf((x - 84.5) / unit);
            double down = erf((y - 39.5) / unit) - erf((y - 79.5) / unit);
            assert_near(pixel_at(&picture, x, y)[3] / 255.0, across * down / 4, 0.025);
        }
    free(picture.rgba);
    assert_same_layers(SHADOWED("<feDropShadow dx='4' dy='6' stdDeviation='3' flood-color='red'/>"),
                       LAYER(SQUARE("style='filter:drop-shadow(4px 6px 3px rgb(255, 0, 0))'")));
}

TEST(skipping_cells_and_meshes_change_nothing)
{
    assert_same_every_way("svg_layer { 'drawings/shadows.svg', size = 1.9 }");
    assert_same_every_way("svg_layer { 'drawings/patterns.svg', size = 1.9 }");
}

#define PARTS                                                                                      \
    "<defs><symbol id='icon' viewBox='0 0 5 5'><path d='M1 1h2v2H1z'/></symbol></defs>"            \
    "<linearGradient id='paint'/><g transform='translate(20 20)' fill='teal' opacity='.5'><text>a" \
    "</text><g id='part'><rect width='40' height='40'/></g><circle r='9'/></g><g id='empty'/>"

TEST(an_id_draws_one_element_where_it_lies)
{
    assert_same_layers(LAYER_WITH("id = 'part'", PARTS), LAYER(SQUARE("fill='teal' opacity='.5'")));
    assert_same_layers("svg { size = 2, id = 'part', " DOCUMENT(PARTS) " }:fill 'black'",
                       LAYER(SQUARE("")));
    assert_same_layers(LAYER_WITH("id = 'icon'", PARTS), LAYER(SQUARE("")));
    assert_refused(LAYER_WITH("id = 'prat'", PARTS), "the id \"prat\"; did you mean \"part\"?");
    assert_refused(LAYER_WITH("id = 'paint'", PARTS), "a <linearGradient>, which is not drawn");
    assert_noted(LAYER_WITH("id = 'empty'", PARTS), "nothing of it shows");
}

#define FAULTY                 \
    "<text>a</text>\n<filter " \
    "id='f'><feTurbulence/></filter>\n<text>b</text>\n<foreignObject/>" SQUARE("filter='url(#f)'")
#define FAULTS                                                                                \
    "line 1 and others: <text>: sumi cannot draw this element: turn its letters into paths; " \
    "line 4: <foreignObject>: sumi cannot draw this element; line 2: <feTurbulence>: sumi cannot"

TEST(one_error_lists_all_that_cannot_be_drawn_and_skip_leaves_it_out)
{
    assert_refused(LAYER(FAULTY), FAULTS);
    assert_noted(LAYER_WITH("skip = true", FAULTY), FAULTS);
    assert_same_layers(LAYER_WITH("skip = true", FAULTY), LAYER(SQUARE("")));
}

TEST(what_is_passed_over_is_noted)
{
    assert_noted(LAYER(SQUARE("clip-path='url(#gone)'")), "\"url(#gone)\" is nothing in this file");
    assert_noted(LAYER("<g><animate/></g>"), "its <animate> is passed over");
    assert_noted(LAYER("<style>@import url(a;b.css);</style>"), "@import url(a;b.css) is passed");
    assert_noted(LAYER("<circle style='r:5px'/>"), "the CSS property r is passed over");
    assert_noted(LAYER(SQUARE("style='all:unset'")), "the CSS property all is passed over");
    assert_noted(LAYER("<style>g { rect { fill: red } }</style>"), "a nested rule is passed over");
    assert_noted(LAYER("<style>@media not (prefers-color-scheme: dark) {}</style>"), "@media not");
    assert_noted(
        LAYER("<style>@media (prefers-color-scheme: light) and (min-width: 9px) {}</style>"),
        "is passed over");
}

TEST(references_that_loop_are_errors)
{
#define LOOP(body) assert_refused(LAYER(body), "refers to itself")
    LOOP("<clipPath id='a'>" SQUARE("clip-path='url(#a)'") "</clipPath>" SQUARE(
        "clip-path='url(#a)'"));
    LOOP("<clipPath id='a' clip-path='url(#a)'/>" SQUARE("clip-path='url(#a)'"));
    LOOP("<mask id='a' mask='url(#a)'>" SQUARE("") "</mask>" SQUARE("mask='url(#a)'"));
    LOOP("<pattern id='a' width='1' height='1'>" SQUARE("fill='url(#a)'") "</pattern>" SQUARE(
        "fill='url(#a)'"));
    LOOP("<marker id='a'>" SQUARE("marker-end='url(#a)'") "</marker>" SQUARE(
        "marker-end='url(#a)'"));
    LOOP("<linearGradient id='a' href='#b'/><linearGradient id='b' href='#c'/>"
         "<linearGradient id='c' href='#b'/>" SQUARE("fill='url(#a)'"));
}

// Each level holds ten of the one before.
static void assert_stops_multiplying(const char *start, const char *link, const char *end)
{
    buffer script = {0};
    buffer_put(&script,
               "svg_layer { size = 2, skip = true, text = [[<svg viewBox='0 0 9 9'><defs>");
    for (int level = 0; level <= 12; level++) {
        buffer_print(&script, "<%s id='l%d'>", start, level);
        for (int i = 0; i < 10 && level > 0; i++)
            buffer_print(&script, "<%s='url(#l%d)'/>", link, level - 1);
        buffer_print(&script, "<path d='M0 0h9v9z' fill='white'/></%s>", end);
    }
    buffer_print(&script, "</defs><%s='url(#l12)'/></svg>]] }", link);
    assert_refused(buffer_text(&script), "more than the limit");
    buffer_free(&script);
}

TEST(references_that_multiply_meet_a_limit)
{
    assert_stops_multiplying("g", "use href", "g");
    assert_stops_multiplying("marker overflow='visible'", "path d='M0 0h1' marker-end", "marker");
    assert_stops_multiplying("mask", "path d='M0 0h9v9z' mask", "mask");
    assert_stops_multiplying("clipPath", "path d='M0 0h9v9z' clip-path", "clipPath");
    assert_stops_multiplying("pattern width='1' height='1'", "path d='M0 0h9v9z' fill", "pattern");
}

static const char *error_of_image(sumi_surface *s, const char *address)
{
    shell("echo '<svg viewBox=\"0 0 9 9\"><image href=\"%s\"/></svg>' | gzip > in/main.svgz",
          address);
    sumi_surface_allow(s, "in");
    sumi_svg_layer(s, &(sumi_svg_desc){.path = "in/main.svgz", .size = sumi_number(s, 1)});
    return sumi_surface_error(s) ? sumi_surface_error(s) : "";
}

TEST(images_come_only_from_where_the_surface_may_read)
{
    shell("mkdir in && cp '%s/tests/art/dot-page.png' out.png && cp out.png 'in/a b.png' &&"
          "ln -s ../out.png in/link.png",
          SOURCE_DIR);
    static const char *const CASES[][2] = {
        {"a%20b.png", NULL},
        {"main.svgz", NULL}, // which does not read itself again
        {"../out.png", "outside"},
        {"link.png", "outside"},
        {"absent.png", "absent.png"},
        {"scheme:a.png", "does not fetch"},
        {"data:;base64,*", "not base64"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        sumi_surface *s = sumi_surface_create();
        const char *error = error_of_image(s, CASES[i][0]);
        if (CASES[i][1])
            assert_contains(error, CASES[i][1]);
        else
            assert_string_equal(error, "");
        if (i == 0)
            assert_string_equal(sumi_surface_file(s, 1), "in/a b.png");
        sumi_surface_destroy(s);
    }
}

int main(void)
{
    enter_scratch("svg_rules");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stops_are_mixed_with_straight_alpha),
        cmocka_unit_test(thin_parts_have_their_true_ink),
        cmocka_unit_test(a_shape_with_hairlines_is_outlined_as_one),
        cmocka_unit_test(hairlines_that_overlap_are_solid),
        cmocka_unit_test(colours_are_read_as_css_defines_them),
        cmocka_unit_test(variables_of_the_root_and_fallbacks_are_filled_in),
        cmocka_unit_test(nth_child_takes_signs_and_spaces),
        cmocka_unit_test(a_stated_length_is_that_of_all_subpaths),
        cmocka_unit_test(transforms_have_an_origin_and_a_box),
        cmocka_unit_test(symbols_and_the_root_take_effects),
        cmocka_unit_test(strokes_can_keep_their_width_and_clip_their_miters),
        cmocka_unit_test(a_tiny_hook_turns_no_join_or_cap_but_a_tiny_corner_is_round),
        cmocka_unit_test(a_turned_pattern_has_no_seams),
        cmocka_unit_test(a_fine_pattern_fades_to_its_mean),
        cmocka_unit_test(a_pattern_that_covers_its_tile_casts_a_whole_shadow),
        cmocka_unit_test(a_mask_goes_by_luminance_or_alpha_and_cuts_a_shape_too),
        cmocka_unit_test(a_shadow_is_a_gaussian_at_its_corners_too),
        cmocka_unit_test(skipping_cells_and_meshes_change_nothing),
        cmocka_unit_test(an_id_draws_one_element_where_it_lies),
        cmocka_unit_test(one_error_lists_all_that_cannot_be_drawn_and_skip_leaves_it_out),
        cmocka_unit_test(what_is_passed_over_is_noted),
        cmocka_unit_test(references_that_loop_are_errors),
        cmocka_unit_test(references_that_multiply_meet_a_limit),
        cmocka_unit_test(images_come_only_from_where_the_surface_may_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
