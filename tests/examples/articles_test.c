// examples/articles against pictures that Mesa's llvmpipe rendered from the articles' own shaders.
#include "base/array.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 256, TOLERANCE = 3 };

typedef struct {
    const char *picture, *example;
    double time;
    const char *set[3][2];
    bool on_cube;
    bool outline_only; // the article's cube has its UVs turned another way
} result;

#define TRANSLUCENT SOURCE_DIR "/examples/articles/lib/checker-alpha.png"

static const result RESULTS[] = {
    {"000-text", "atlas-glyph"},
    {"000-text-full", "atlas-glyph", .set = {{"index", "7"}, {"size", "2"}, {"at", "0,0"}}},
    {"000-multi-text", "atlas-text"},
    {"000-multi-text-surf-albedo", "atlas-clock"},
    {"000-multi-text-surf-albedo-cube", "atlas-clock", .on_cube = true, .outline_only = true},
    {"002-paint-alpha-opaque", "stamp"},
    {"002-paint-alpha", "stamp", .set = {{"base", TRANSLUCENT}}},
    {"003-grid-quad", "grid"},
    {"003-grid-cube", "grid", .on_cube = true},
    {"003-grid-colour", "grid", .set = {{"paper", "#1a1a33"}, {"ink", "#00ff80"}}, .on_cube = true},
    {"004-circle", "circle"},
    {"004-ellipse", "ellipse"},
    {"004-rectangle", "rectangle"},
    {"004-rhombus", "rhombus"},
    {"004-polygon", "polygon"},
    {"004-ring", "ring"},
    {"004-star", "star"},
    {"004-heart", "heart"},
    {"004-heart-ellipse", "heart-ellipse"},
    {"004-draw", "draw"},
    {"004-move", "move"},
    {"004-repeat", "repeat"},
    {"004-move-sin-t0", "swing"},
    {"004-move-sin-t1", "swing", 1},
    {"004-rotate-t0", "spin"},
    {"004-rotate-t0.5", "spin", 0.5},
    {"004-orbit-t0", "orbit"},
    {"004-orbit-t0.25", "orbit", 0.25},
    {"004-orbit-matrix-t0", "orbit-turning"},
    {"004-orbit-matrix-t0.5", "orbit-turning", 0.5},
    {"004-morph-t0", "morph"},
    {"004-morph-t1.047", "morph", 1.047},
    {"004-morph-t3.142", "morph", 3.142},
    {"004-combo-orbit-morph-t0", "moon"},
    {"004-combo-orbit-morph-t2", "moon", 2},
    {"004-combo-square-to-circles-t0", "square-to-circles"},
    {"004-combo-square-to-circles-t1.571", "square-to-circles", 1.571},
    {"004-combo-square-to-circles-t4.712", "square-to-circles", 4.712},
};

static const uint8_t BACKGROUND[4] = {51, 102, 153, 255};

// The articles' pictures show the colour before lighting.
static sumi_surface *load_unlit(const result *r)
{
    char path[1024];
    snprintf(path, sizeof path, SOURCE_DIR "/examples/articles/%s.lua", r->example);
    sumi_surface *s = load_surface(path, NULL);
    for (int i = 0; i < COUNT_OF(r->set) && r->set[i][0]; i++)
        assert_true(sumi_set(s, r->set[i][0], r->set[i][1], NULL));
    sumi_surface_desc settings = sumi_surface_settings(s);
    settings.lit = false;
    sumi_surface_configure(s, &settings);
    return s;
}

static sumi_pixels draw_ours(const result *r)
{
    sumi_surface *s = load_unlit(r);
    sumi_mesh *cube = r->on_cube ? sumi_mesh_builtin("cube", NULL) : NULL;
    sumi_render_desc desc = {
        .time = r->time,
        .now = 59 * 60 + 7,
        .background = {0.2, 0.4, 0.6, 1},
        .mesh = cube,
        .camera = cube ? &(sumi_camera){36.87, 25.64, 2.773} : NULL,
    };
    sumi_pixels picture = draw_picture(s, SIDE, SIDE, &desc);
    sumi_mesh_destroy(cube);
    sumi_surface_destroy(s);
    return picture;
}

static sumi_pixels load_theirs(const result *r)
{
    char path[1024];
    snprintf(path, sizeof path, SOURCE_DIR "/tests/examples/articles/%s.png", r->picture);
    sumi_pixels picture;
    assert_true(sumi_pixels_load(path, &picture, NULL));
    return picture;
}

static void keep_outline(const sumi_pixels *picture)
{
    for (uint8_t *p = picture->rgba; p < picture->rgba + 4 * SIDE * SIDE; p += 4)
        if (pixel_difference(p, BACKGROUND) > TOLERANCE)
            p[0] = p[1] = p[2] = 0;
}

static bool on_an_edge(const sumi_pixels *picture, int x, int y)
{
    for (int v = y - (y > 0); v <= y + (y < SIDE - 1); v++)
        for (int u = x - (x > 0); u <= x + (x < SIDE - 1); u++)
            if (pixel_difference(pixel_at(picture, x, y), pixel_at(picture, u, v)) > 0)
                return true;
    return false;
}

// Only the article's picture decides where the edges are, so ink of ours that strays is caught.
static int pixels_off(const sumi_pixels *ours, const sumi_pixels *theirs)
{
    int count = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            count += pixel_difference(pixel_at(ours, x, y), pixel_at(theirs, x, y)) > TOLERANCE &&
                     !on_an_edge(theirs, x, y);
    return count;
}

static int compare(const result *r)
{
    sumi_pixels ours = draw_ours(r), theirs = load_theirs(r);
    if (r->outline_only) {
        keep_outline(&ours);
        keep_outline(&theirs);
    }
    int off = pixels_off(&ours, &theirs);
    free(ours.rgba);
    sumi_pixels_free(&theirs);
    return off;
}

TEST(each_result_has_the_same_ink_but_for_its_edges)
{
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(RESULTS); i++) {
        int off = compare(&RESULTS[i]);
        if (off)
            print_error("%s: %d pixels away from any edge differ\n", RESULTS[i].picture, off);
        wrong += off > 0;
    }
    assert_int_equal(wrong, 0);
}

// Digits and grid lines are nearly all edge, and the articles blur neither, so weigh them too.
TEST(digits_and_lines_have_the_same_amount_of_ink)
{
    for (const result *r = RESULTS; r < RESULTS + COUNT_OF(RESULTS); r++) {
        bool has_thin_ink = !strncmp(r->picture, "000", 3) || !strncmp(r->picture, "003", 3);
        if (r->on_cube || !has_thin_ink)
            continue;
        sumi_pixels ours = draw_ours(r), theirs = load_theirs(r);
        assert_near(channel_sum(&ours, 1) / channel_sum(&theirs, 1), 1, 0.01);
        free(ours.rgba);
        sumi_pixels_free(&theirs);
    }
}

TEST(a_square_two_pixels_out_of_place_would_be_caught)
{
    double two_pixels = 2.0 * 2 / SIDE;
    assert_true(compare(&(result){"004-move-sin-t0", "swing", asin(two_pixels / 0.8) / 1.3}) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_result_has_the_same_ink_but_for_its_edges),
        cmocka_unit_test(digits_and_lines_have_the_same_amount_of_ink),
        cmocka_unit_test(a_square_two_pixels_out_of_place_would_be_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
