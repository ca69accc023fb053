// SVG files against librsvg: our own, which try each feature, and a real icon set.
#include "art/probe.h"
#include "support/scratch.h"

#include <glob.h>
#include <string.h>

enum { SIDE = 200 };

static sumi_pixels drawn_by_librsvg(const char *path)
{
    shell("rsvg-convert --width %d --height %d --keep-aspect-ratio '%s' --output peer.png", SIDE,
          SIDE, path);
    sumi_pixels picture;
    assert_true(sumi_pixels_load("peer.png", &picture, NULL));
    return picture;
}

// A distance rounds a corner that area coverage does not, so single pixels may differ. No block of
// 2 x 2 may, nor may the whole by more than a little for each pixel of edge.
static void assert_alike(const sumi_pixels *ours, const sumi_pixels *theirs, const char *path)
{
    double total = 0, edge = 1;
    for (int y = 0; y + 1 < ours->height; y++)
        for (int x = 0; x + 1 < ours->width; x++) {
            int least = 255;
            for (int k = 3; k >= 0; k--) {
                int off = pixel_difference(pixel_at(ours, x + k % 2, y + k / 2),
                                           pixel_at(theirs, x + k % 2, y + k / 2));
                least = off < least ? off : least;
                total += k == 0 ? off : 0;
            }
            edge += pixel_difference(pixel_at(theirs, x, y), pixel_at(theirs, x + 1, y + 1)) > 0;
            if (least > 48)
                fail_msg("%s differs by %d at (%d, %d)", path, least, x, y);
        }
    if (total / edge > 8)
        fail_msg("%s differs by %g for each pixel of edge", path, total / edge);
}

// Returns the error if the file is refused.
static bool check_file(const char *path, bool as_shape, sumi_error *error)
{
    sumi_surface *s = sumi_surface_create();
    sumi_svg_desc desc = {.path = path, .size = sumi_number(s, 2)};
    sumi_add_layer(s, as_shape ? sumi_fill(s, sumi_svg(s, &desc), sumi_color(s, "black"))
                               : sumi_svg_layer(s, &desc));
    bool drawn = !sumi_surface_error(s) || fail(error, "%s", sumi_surface_error(s));
    if (drawn) {
        sumi_pixels theirs = drawn_by_librsvg(path);
        sumi_pixels ours = draw_picture(s, theirs.width, theirs.height, NULL);
        for (int i = 0; as_shape && i < theirs.width * theirs.height; i++)
            memset(theirs.rgba + 4 * i, 0, 3);
        assert_alike(&ours, &theirs, path);
        free(ours.rgba);
        free(theirs.rgba);
    }
    sumi_surface_destroy(s);
    return drawn;
}

TEST(each_feature_is_drawn_as_librsvg_draws_it)
{
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/tests/art/icons/*.svg", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        sumi_error error;
        bool opaque = !strstr(files.gl_pathv[i], "colours.svg");
        if (!check_file(files.gl_pathv[i], false, &error) ||
            (opaque && !check_file(files.gl_pathv[i], true, &error)))
            fail_msg("%s", error.message);
    }
    globfree(&files);
}

// SUMI_SWEEP asks for all of them, or for the files that it matches if it is a pattern.
TEST(real_icons_are_drawn_or_what_they_need_is_named)
{
    const char *sweep = getenv("SUMI_SWEEP");
    const char *pattern =
        sweep && *sweep == '/' ? sweep : "/usr/share/icons/Adwaita/scalable/*/*.svg";
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    int drawn = 0, refused = 0;
    for (size_t i = 0; i < files.gl_pathc; i += sweep ? 1 : 24) {
        sumi_error error;
        if (check_file(files.gl_pathv[i], false, &error)) {
            drawn++;
        } else {
            assert_contains(error.message, "sumi cannot");
            print_message("%s\n", error.message);
            refused++;
        }
    }
    print_message("%d drawn, %d refused\n", drawn, refused);
    assert_true(drawn > 9 * refused);
    globfree(&files);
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

TEST(what_it_cannot_draw_it_names)
{
    assert_refused(ICON("\n<text>a</text>"), "line 2: <text>: sumi cannot draw this element: turn");
    assert_refused(ICON("<image href='a.png'/>"), "<image>: sumi cannot draw");
    assert_refused(ICON("<g filter='url(#a)'/>"), "cannot draw a filter");
    assert_refused(ICON("<g style='mask:url(#a)'/>"), "cannot draw a mask");
    assert_refused(ICON("<line marker-end='url(#a)'/>"), "cannot draw markers");
    assert_refused(ICON("<pattern id='a'/><path fill='url(#a)'/>"),
                   "cannot paint with a <pattern>");
    assert_refused(ICON("<style>a[b]{fill:red}</style>"), "the selector \"a[b]\"");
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
    assert_refused(ICON("<use href='other.svg#a'/>"), "\"other.svg#a\" is nothing in this file");
    assert_refused(ICON("<g id='a'><use href='#a'/></g>"), "refers to itself");
    assert_refused(ICON("<path d='M0 0h8' stroke='red' stroke-dasharray='1e-9'/>"),
                   "too many dashes");
}

int main(void)
{
    enter_scratch("svg");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_feature_is_drawn_as_librsvg_draws_it),
        cmocka_unit_test(real_icons_are_drawn_or_what_they_need_is_named),
        cmocka_unit_test(it_is_upright_and_centred_and_size_is_its_height),
        cmocka_unit_test(what_it_cannot_draw_it_names),
        cmocka_unit_test(faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
