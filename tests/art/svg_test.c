// SVG files against librsvg: our own, which try each feature, and a real icon set.
#include "art/layers.h"
#include "os/files.h"
#include "path/data.h"
#include "support/scratch.h"
#include "svg/document.h"

#include <glob.h>
#include <string.h>

enum { SIDE = 200 };

typedef enum { ALIKE, REFUSED, UNLIKE } verdict;

// Stretched to a square.
static sumi_pixels drawn_by_librsvg(const char *path)
{
    shell("rsvg-convert --width %d --height %d '%s' --output peer.png", SIDE, SIDE, path);
    sumi_pixels picture;
    assert_true(sumi_pixels_load("peer.png", &picture, NULL));
    return picture;
}

static double aspect_of(const char *path)
{
    buffer bytes = {0};
    document svg = {0};
    assert_true(files_read(NULL, path, &bytes, NULL));
    assert_true(document_read(&svg, bytes.bytes, bytes.size, &(svg_report){0}, NULL));
    const element *root = svg.elements.items[0];
    const char *view = element_attribute(root, "viewBox");
    double v[4] = {0};
    for (int i = 0; i < 4; i++) {
        const char *own = element_attribute(root, i % 2 ? "height" : "width");
        assert_true(read_list_number(view ? &view : &own, &v[i]));
    }
    document_free(&svg);
    buffer_free(&bytes);
    return v[2] / v[3];
}

// A distance rounds a corner that area coverage does not, so single pixels may differ. No block of
// 2 x 2 may. Nor may the whole, rounding aside, by more for each pixel of edge than the two filters
// do on a slant of 45 degrees: 11 in 255.
static bool are_alike(const sumi_pixels *ours, const sumi_pixels *theirs, sumi_error *why_not)
{
    double total = 0, edge = 1;
    for (int y = 0; y + 1 < SIDE; y++)
        for (int x = 0; x + 1 < SIDE; x++) {
            int least = 255;
            for (int k = 0; k < 4; k++) {
                int off = pixel_difference(pixel_at(ours, x + k % 2, y + k / 2),
                                           pixel_at(theirs, x + k % 2, y + k / 2));
                least = off < least ? off : least;
                total += k == 0 && off > 1 ? off : 0;
            }
            edge += pixel_difference(pixel_at(theirs, x, y), pixel_at(theirs, x + 1, y + 1)) > 0;
            if (least > 48)
                return fail(why_not, "differs by %d at (%d, %d)", least, x, y);
        }
    return total / edge <= 11 ||
           fail(why_not, "differs by %g for each pixel of edge", total / edge);
}

static verdict check_file(const char *path, bool as_shape)
{
    sumi_surface *s = sumi_surface_create();
    sumi_svg_desc desc = {.path = path, .size = sumi_number(s, 2)};
    sumi_add_layer(s, as_shape ? sumi_fill(s, sumi_svg(s, &desc), sumi_color(s, "black"))
                               : sumi_svg_layer(s, &desc));
    if (sumi_surface_error(s)) {
        print_message("%s\n", sumi_surface_error(s));
        sumi_surface_destroy(s);
        return REFUSED;
    }
    sumi_surface_configure(s, &(sumi_surface_desc){.aspect = aspect_of(path)});
    sumi_pixels theirs = drawn_by_librsvg(path), ours = draw_picture(s, SIDE, SIDE, NULL);
    for (int i = 0; as_shape && i < SIDE * SIDE; i++)
        memset(theirs.rgba + 4 * i, 0, 3);
    sumi_error why_not;
    bool alike = are_alike(&ours, &theirs, &why_not);
    if (!alike)
        print_message("%s %s\n", path, why_not.message);
    free(ours.rgba);
    free(theirs.rgba);
    sumi_surface_destroy(s);
    return alike ? ALIKE : UNLIKE;
}

TEST(each_feature_is_drawn_as_librsvg_draws_it)
{
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/tests/art/icons/*.svg", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        assert_int_equal(check_file(files.gl_pathv[i], false), ALIKE);
        if (!strstr(files.gl_pathv[i], "colours.svg"))
            assert_int_equal(check_file(files.gl_pathv[i], true), ALIKE);
    }
    globfree(&files);
}

// Away from edges the colours must be close, too.
static void assert_same_inside(const sumi_pixels *ours, const sumi_pixels *theirs, const char *path)
{
    for (int y = 0; y + 2 < SIDE; y++)
        for (int x = 0; x + 2 < SIDE; x++) {
            int least = 255;
            for (int k = 0; k < 9; k++) {
                int off = pixel_difference(pixel_at(ours, x + k % 3, y + k / 3),
                                           pixel_at(theirs, x + k % 3, y + k / 3));
                least = off < least ? off : least;
            }
            if (least > 8)
                fail_msg("%s differs by %d at (%d, %d)", path, least, x, y);
        }
}

TEST(paints_and_effects_are_drawn_as_librsvg_draws_them)
{
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/tests/art/drawings/*.svg", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        sumi_surface *s = sumi_surface_create();
        sumi_add_layer(s, sumi_svg_layer(s, &(sumi_svg_desc){path, .size = sumi_number(s, 2)}));
        assert_null(sumi_surface_note(s, 0));
        sumi_pixels ours = draw_picture(s, SIDE, SIDE, NULL), theirs = drawn_by_librsvg(path);
        sumi_error why_not;
        assert_same_inside(&ours, &theirs, path);
        if (!are_alike(&ours, &theirs, &why_not))
            fail_msg("%s %s", path, why_not.message);
        free(ours.rgba);
        free(theirs.rgba);
        sumi_surface_destroy(s);
    }
    globfree(&files);
}

// SUMI_FULL asks for all of them, or for other files if it is an absolute pattern.
TEST(real_icons_are_drawn_as_librsvg_draws_them)
{
    const char *sweep = getenv("SUMI_FULL");
    const char *pattern =
        sweep && *sweep == '/' ? sweep : "/usr/share/icons/Adwaita/scalable/*/*.svg";
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    int counts[3] = {0};
    for (size_t i = 0; i < files.gl_pathc; i += sweep ? 1 : 24)
        counts[check_file(files.gl_pathv[i], false)]++;
    globfree(&files);
    print_message("%d alike, %d refused, %d unlike\n", counts[ALIKE], counts[REFUSED],
                  counts[UNLIKE]);
    assert_true(counts[UNLIKE] == 0 && counts[ALIKE] > 20 * counts[REFUSED]);
}

#define ICON(body) "svg { size = 2, text = [[<svg viewBox='0 0 8 4'>" body "</svg>]] }:fill 'white'"

TEST(it_is_upright_and_centred_and_size_is_its_height)
{
    assert_same_layers(ICON("<path d='M4 0h1v1H4z'/>"),
                       "rect { size = .5 }:move(.25, .75):fill 'white'");
    assert_same_layers(
        ICON("<path d='M4 1h2' stroke='red' pathLength='4' stroke-dasharray='1 9'/>"),
        "rect { size = { .25, .5 } }:move(.125, .5):fill 'white'");
    assert_same_layers("svg { 'icons/shapes.svg', size = 0 }:fill 'red',"
                       "svg_layer { 'icons/shapes.svg', size = -1 }",
                       "");
    assert_same_layers(
        "svg_layer { size = 1, color = param.color('ink', 'teal'), text = [[<svg "
        "width='2' height='2'><rect width='2' height='2' fill='currentColor'/></svg>]] }",
        "rect { size = 1 }:fill 'teal'");
}

// As the specification says; Debian 12's librsvg lets it overflow.
TEST(a_symbol_is_clipped_to_its_viewport)
{
    assert_same_layers(ICON("<symbol id='a'><circle r='9'/></symbol>"
                            "<use href='#a' x='3' y='1' width='2' height='2'/>"),
                       "rect { size = 1 }:fill 'white'");
}

TEST(what_it_cannot_draw_it_names)
{
    assert_refused(ICON("\n<text>a</text>"), "line 2: <text>: sumi cannot draw this element: turn");
    assert_refused(ICON("<g clip-path='circle()'/>"), "cannot clip by \"circle()\"");
    assert_refused(ICON("<hatch id='a'/><path d='M0 0h1' fill='url(#a)'/>"),
                   "cannot paint with a <hatch>");
    assert_refused(ICON("<style>a:has(b){fill:red}</style>"), "the selector \"a:has(b)\"");
    assert_refused(ICON("<use href='other.svg#a'/>"), "follow \"other.svg#a\" into another file");
}

TEST(faults_are_named)
{
    assert_refused("svg { 'nowhere.svg', size = 1 }", "nowhere.svg");
    assert_refused("svg { 'dot-page.png', size = 1 }", "dot-page.png: line 1: not well-formed XML");
    assert_refused("svg { text = '<html/>', size = 1 }", "not SVG");
    assert_refused("svg { text = '<svg/>', size = 1 }", "needs a viewBox");
    assert_refused(ICON("<path d='M0 0L1'/>"), "<path>: at the end: L needs a point");
    assert_refused(ICON("<circle r='1,5'/>"), "r must be a number");
    assert_refused(ICON("<g transform='spin(1)'/>"), "\"spin(1)\" is not understood");
    assert_refused(ICON("<g id='a'><use href='#a'/></g>"), "refers to itself");
    assert_refused(ICON("<path d='M0 0h8' stroke='red' stroke-dasharray='1e-9'/>"),
                   "too many dashes");
}

int main(void)
{
    enter_scratch("svg");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_feature_is_drawn_as_librsvg_draws_it),
        cmocka_unit_test(paints_and_effects_are_drawn_as_librsvg_draws_them),
        cmocka_unit_test(real_icons_are_drawn_as_librsvg_draws_them),
        cmocka_unit_test(it_is_upright_and_centred_and_size_is_its_height),
        cmocka_unit_test(a_symbol_is_clipped_to_its_viewport),
        cmocka_unit_test(what_it_cannot_draw_it_names),
        cmocka_unit_test(faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
