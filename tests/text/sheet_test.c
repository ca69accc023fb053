// font.atlas, on sheets that are made here from known shapes.
#include "scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 256 };
#define DOT 0.12 // the radius of the full stop, in cells

// Of the cell in this column and row from the top, at a point from its centre, in cells, y up.
typedef void painter(int column, int row, double x, double y, uint8_t rgba[4]);

static sumi_source sheet_of(sumi_surface *s, int cells, int cell_side, painter *paint)
{
    int side = cells * cell_side;
    sumi_pixels sheet = blank_picture(side, side);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            paint(x / cell_side, y / cell_side, (x % cell_side + 0.5) / cell_side - 0.5,
                  0.5 - (y % cell_side + 0.5) / cell_side, sheet.rgba + 4 * (y * side + x));
    sumi_source source = sumi_source_from_pixels(s, &sheet);
    free(sheet.rgba);
    return source;
}

static uint8_t byte_of(double share)
{
    return (uint8_t)lround(255 * fmin(fmax(share, 0), 1));
}

// The dot lies near its cell's corner, as a full stop does.
static void lone_dot(int column, int row, double x, double y, uint8_t rgba[4])
{
    rgba[3] = column == 1 && row == 1 ? byte_of(0.5 + (DOT - hypot(x + 0.25, y + 0.25)) * 50) : 0;
}

static void dot_among_blocks(int column, int row, double x, double y, uint8_t rgba[4])
{
    lone_dot(column, row, x, y, rgba);
    rgba[3] = column == 1 && row == 1 ? rgba[3] : 255;
}

static sumi_pixels draw_dot(painter *paint, double pixels, bool stroked, const sumi_mesh *slanted)
{
    sumi_surface *s = sumi_surface_create();
    sumi_font sheet =
        sumi_font_atlas(s, &(sumi_atlas_desc){sheet_of(s, 3, 50, paint), 3, .chars = "████.████"});
    double size = pixels * 2 / SIDE;
    sumi_shape dot = sumi_text(s, &(sumi_text_desc){".", .style = {sheet, sumi_number(s, size)}});
    dot = sumi_transform_shape(s, dot, sumi_rotate(s, sumi_number(s, 0.5)));
    fill_white(s, stroked ? sumi_outline(s, dot, sumi_number(s, 0.2 * size)) : dot);
    sumi_pixels picture = draw_picture(
        s, SIDE, SIDE, &(sumi_render_desc){.mesh = slanted, .camera = &(sumi_camera){65, 20, 1.5}});
    sumi_surface_destroy(s);
    return picture;
}

TEST(no_ink_comes_from_a_neighbour)
{
    static const double SIZES[] = {6, 9, 14, 30, 77, 200};
    sumi_mesh *quad = sumi_mesh_builtin("quad", NULL);
    for (int i = 0; i < 4 * COUNT_OF(SIZES); i++) {
        double pixels = SIZES[i / 4];
        bool stroked = i & 1, slanted = i & 2;
        sumi_pixels crowded = draw_dot(dot_among_blocks, pixels, stroked, slanted ? quad : NULL);
        sumi_pixels alone = draw_dot(lone_dot, pixels, stroked, slanted ? quad : NULL);
        assert_int_equal(largest_difference(&crowded, &alone), 0);
        double area = (stroked ? 2 * M_PI * DOT * 0.2 : M_PI * DOT * DOT) * pixels * pixels;
        if (slanted)
            assert_true(channel_sum(&crowded, 3) > 0.1 * area);
        else
            assert_near(channel_sum(&crowded, 3), area, 0.02 * area + 0.6);
        free(crowded.rgba);
        free(alone.rgba);
    }
    sumi_mesh_destroy(quad);
}

// Character c is a disc whose radius and height depend on c.
static double radius_of(int c)
{
    return 0.1 + c % 7 * 0.02;
}

static double height_of(int c)
{
    return c % 5 * 0.05;
}

// Shadertoy's layout: the glyph in red, and in alpha a distance that grows outwards.
static void shadertoy_cell(int column, int row, double x, double y, uint8_t rgba[4])
{
    int c = 16 * row + column;
    double distance = hypot(x, y - height_of(c)) - radius_of(c);
    memcpy(rgba, (uint8_t[]){byte_of(0.5 - distance * 64), 127, 127, byte_of(0.5 + distance)}, 4);
}

static void inward_cell(int column, int row, double x, double y, uint8_t rgba[4])
{
    shadertoy_cell(column, row, x, y, rgba);
    rgba[3] = 255 - rgba[3];
}

typedef enum { FILLED, STROKED, MORPHED } effect;

// With no painter, the discs that "Az~" stands for.
static sumi_pixels draw_discs(painter *paint, sumi_atlas_desc desc, effect how, bool replaceable)
{
    sumi_surface *s = sumi_surface_create();
    sumi_shape word, discs[3];
    for (int i = 0; i < 3; i++)
        discs[i] =
            sumi_transform_shape(s, sumi_circle(s, sumi_number(s, radius_of("Az~"[i]))),
                                 sumi_move(s, sumi_vec2(s, 0.5 * (i - 1), height_of("Az~"[i]))));
    word = sumi_union(s, discs, 3);
    if (paint) {
        desc.source = sheet_of(s, 16, 64, paint);
        desc.source = replaceable ? sumi_param_image(s, "sheet", desc.source) : desc.source;
        word = sumi_text(
            s, &(sumi_text_desc){"Az~", .style = {sumi_font_atlas(s, &desc), sumi_number(s, 1)}});
    }
    if (how == STROKED)
        word = sumi_outline(s, word, sumi_number(s, 0.08));
    if (how == MORPHED)
        word = sumi_morph(s, word, sumi_circle(s, sumi_number(s, 0.9)), sumi_number(s, 0.4));
    fill_white(s, word);
    sumi_pixels picture = draw_picture(s, 128, 128, NULL);
    sumi_surface_destroy(s);
    return picture;
}

static void assert_discs(painter *paint, sumi_atlas_desc desc, effect how, bool replaceable)
{
    sumi_pixels read = draw_discs(paint, desc, how, replaceable),
                exact = draw_discs(NULL, desc, how, false);
    assert_near(channel_sum(&read, 3), channel_sum(&exact, 3), 0.01 * channel_sum(&exact, 3));
    // Coverage is shown as it is. One step of the sheet's distance is a quarter of a pixel here.
    assert_in_range(largest_difference(&read, &exact), 0, desc.distance || how != FILLED ? 64 : 1);
    free(read.rgba);
    free(exact.rgba);
}

TEST(shadertoys_layout_reads_as_coverage_and_as_distance)
{
    sumi_atlas_desc red = {
        .columns = 16, .origin = SUMI_ORIGIN_TOP_LEFT, .channel = SUMI_CHANNEL_R, .advance = 0.5};
    sumi_atlas_desc alpha = {
        .columns = 16, .origin = SUMI_ORIGIN_TOP_LEFT, .distance = true, .advance = 0.5};
    for (effect how = FILLED; how <= MORPHED; how++) {
        assert_discs(shadertoy_cell, red, how, false);
        assert_discs(shadertoy_cell, alpha, how, false);
        assert_discs(inward_cell, alpha, how, false);
    }
    assert_discs(shadertoy_cell, red, FILLED, true);
    assert_discs(shadertoy_cell, alpha, FILLED, true);
}

static void solid(int column, int row, double x, double y, uint8_t rgba[4])
{
    (void)column, (void)row, (void)x, (void)y;
    rgba[3] = 255;
}

static void ramp(int column, int row, double x, double y, uint8_t rgba[4])
{
    (void)x, (void)y;
    rgba[3] = (uint8_t)(10 * (4 * row + column + 1));
}

TEST(a_fill_shows_the_images_own_coverage_without_seams)
{
    sumi_surface *s = *state;
    sumi_font sheet = sumi_font_atlas(
        s, &(sumi_atlas_desc){sheet_of(s, 4, 16, ramp), 4, .chars = "0123\n4567\n89"});
    fill_white(s, sumi_text(s, &(sumi_text_desc){"55 0", .style = {sheet, sumi_number(s, 0.5)}}));
    sumi_pixels picture = draw_picture(s, 128, 128, NULL);
    // From the bottom left, cell 5 is the second of the third row down, and cell 0 starts the
    // fourth.
    for (int x = 4; x < 60; x++)
        assert_near(pixel_at(&picture, x, 64)[3], 100, 1);
    assert_int_equal(pixel_at(&picture, 80, 64)[3], 0);
    assert_near(pixel_at(&picture, 112, 64)[3], 130, 1);
    free(picture.rgba);
}

// The ink of +5 less that of -5, in a sheet that has neither sign.
static double plus_less_minus(sumi_surface *s, bool sign)
{
    sumi_font sheet =
        sumi_font_atlas(s, &(sumi_atlas_desc){sheet_of(s, 4, 16, ramp), 4, .chars = "0123456789"});
    sumi_text_style style = {sheet, sumi_number(s, 1), SUMI_ALIGN_RIGHT};
    sumi_shape number =
        sumi_number_text(s, &(sumi_number_text_desc){sumi_time(s), .style = style, .sign = sign});
    fill_white(s, sumi_transform_shape(s, number, sumi_move(s, sumi_vec2(s, 1, 0))));
    sumi_pixels plus = draw_picture(s, 128, 128, &(sumi_render_desc){5});
    sumi_pixels minus = draw_picture(s, 128, 128, &(sumi_render_desc){-5});
    double difference = channel_sum(&plus, 3) - channel_sum(&minus, 3);
    free(plus.rgba);
    free(minus.rgba);
    return difference;
}

TEST(a_sheet_of_digits_still_shows_a_minus)
{
    assert_true(plus_less_minus(*state, false) < -50);
}

TEST(and_a_plus_when_it_is_asked_for)
{
    assert_true(plus_less_minus(*state, true) > 50);
}

TEST(a_bad_sheet_is_refused)
{
    const struct {
        painter *paint;
        sumi_atlas_desc desc;
        const char *cause;
    } cases[] = {
        {solid, {.columns = 2}, "give channel = \"r\""},
        {ramp, {.columns = 2, .chars = "abcde"}, "5 characters, but there are only 4 cells"},
        {ramp, {.columns = 99}, "columns"},
        {ramp, {.columns = 2, .advance = NAN}, "advance"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sumi_surface *s = sumi_surface_create();
        sumi_atlas_desc desc = cases[i].desc;
        desc.source = sheet_of(s, 2, 8, cases[i].paint);
        assert_int_equal(sumi_font_atlas(s, &desc).id, 0);
        assert_contains(sumi_surface_error(s), cases[i].cause);
        sumi_surface_destroy(s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_ink_comes_from_a_neighbour),
        cmocka_unit_test(shadertoys_layout_reads_as_coverage_and_as_distance),
        ON_SURFACE(a_fill_shows_the_images_own_coverage_without_seams),
        ON_SURFACE(a_sheet_of_digits_still_shows_a_minus),
        ON_SURFACE(and_a_plus_when_it_is_asked_for),
        cmocka_unit_test(a_bad_sheet_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
