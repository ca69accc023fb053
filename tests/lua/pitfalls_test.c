// Common rendering pitfalls with stamps, colour, grids and time, each tried from a script.
#include "scripts.h"
#include "support/scratch.h"

#include <math.h>

static void write_image(const char *path, int side, uint32_t (*rgba)(double x, double y))
{
    sumi_pixels picture = blank_picture(side, side);
    for (int i = 0; i < side * side; i++) {
        int column = i % side, row = i / side;
        uint32_t color = rgba(2 * (column + 0.5) / side - 1, 1 - 2 * (row + 0.5) / side);
        for (int k = 0; k < 4; k++)
            picture.rgba[4 * i + k] = (uint8_t)(color >> (24 - 8 * k));
    }
    assert_true(sumi_write_png(path, &picture, NULL));
    free(picture.rgba);
}

static uint32_t white_disc(double x, double y)
{
    return hypot(x, y) < 0.8 ? 0xffffffff : 0;
}

static bool in_letter_f(double x, double y)
{
    bool arm = (y > 0.5 && x < 0.6) || (fabs(y) < 0.15 && x < 0.3);
    return fabs(y) < 0.8 && x > -0.5 && (x < -0.2 || arm);
}

static uint32_t letter_f(double x, double y)
{
    return in_letter_f(x, y) ? 0xffffffff : 0x000000ff;
}

// Red, in a green border that is one colour all the way round, so that copies meet with no line.
static uint32_t bordered(double x, double y)
{
    return fmax(fabs(x), fabs(y)) < 0.25 ? 0xff0000ff : 0x00ff00ff;
}

static int write_images(void **state)
{
    (void)state;
    enter_scratch("lua-pitfalls");
    write_image("disc.png", 256, white_disc);
    write_image("f.png", 256, letter_f);
    write_image("bordered.png", 64, bordered);
    return 0;
}

TEST(a_shrunken_white_stamp_has_no_dark_fringe)
{
    sumi_pixels picture =
        draw_script("return surface { fill 'white', stamp { 'disc.png', size = 1 } }", 64, NULL);
    for (int i = 0; i < 4 * 64 * 64; i++)
        assert_int_equal(picture.rgba[i], 255);
    free(picture.rgba);
}

TEST(edge_pixels_keep_their_colour)
{
    sumi_pixels picture =
        draw_script("return surface { circle { radius = 0.7 }:fill '#3366cc' }", 128, NULL);
    int partial = 0;
    for (const uint8_t *p = picture.rgba; p < picture.rgba + 4 * 128 * 128; p += 4) {
        if (p[3])
            assert_memory_equal(p, "\x33\x66\xcc", 3);
        partial += p[3] > 0 && p[3] < 255;
    }
    assert_in_range(partial, 250, 400); // the edge is 281 pixels long
    free(picture.rgba);
}

TEST(transparent_over_transparent_is_transparent)
{
    const char *source = "return surface { image 'disc.png', stamp { 'disc.png', size = 1.9 } }";
    sumi_pixels bare = draw_script(source, 64, NULL);
    sumi_pixels backed = draw_script(source, 64, &(sumi_render_desc){.background = {0, 1, 0, 1}});
    assert_int_equal(pixel_at(&bare, 5, 5)[3], 0);
    assert_int_equal(pixel_at(&bare, 32, 32)[3], 255);
    assert_memory_equal(pixel_at(&backed, 5, 5), "\0\xff\0\xff", 4); // a NaN would spoil this
    free(bare.rgba);
    free(backed.rgba);
}

TEST(a_scrolling_repeated_stamp_has_no_seams)
{
    sumi_surface *s = load_script(
        "return surface { stamp { 'bordered.png', size = 0.5 }:tile(0.5):move(time, 0.7 * time) }");
    for (int frame = 0; frame < 8; frame++) {
        double time = 0.0137 * frame;
        sumi_pixels picture = draw_picture(s, 100, 100, &(sumi_render_desc){.time = time});
        for (int y = 0; y < 100; y++) {
            for (int x = 0; x < 100; x++) {
                double u = remainder((x + 0.5) / 50 - 1 - time, 0.5);
                double v = remainder(1 - (y + 0.5) / 50 - 0.7 * time, 0.5);
                if (fmax(fabs(u), fabs(v)) > 0.15)
                    assert_in_range(
                        pixel_difference(pixel_at(&picture, x, y), (uint8_t[]){0, 255, 0, 255}), 0,
                        1);
            }
        }
        free(picture.rgba);
    }
    sumi_surface_destroy(s);
}

TEST(an_arc_of_a_full_turn_has_no_seam)
{
    sumi_pixels ring =
        draw_script("return surface { ring { radius = 0.6, width = 0.2 }:fill 'red' }", 127, NULL);
    sumi_surface *s = load_script("return surface { arc { radius = 0.6, width = 0.2, from = time, "
                                  "to = time + 2 * pi, cap = 'butt' }:fill 'red' }");
    for (int frame = 0; frame < 8; frame++) {
        sumi_pixels arc = draw_picture(s, 127, 127, &(sumi_render_desc){.time = 0.9 * frame});
        assert_in_range(largest_difference(&ring, &arc), 0, 1);
        free(arc.rgba);
    }
    free(ring.rgba);
    sumi_surface_destroy(s);
}

// Whether the turned, repeated F covers a point: 1 or 0, or -1 near an edge.
static int expected_ink(double x, double y)
{
    int inked = 0;
    for (int corner = 0; corner < 4; corner++) {
        double u = remainder(x + (corner & 1 ? 0.02 : -0.02), 1) / 0.3;
        double v = (y + (corner & 2 ? 0.02 : -0.02)) / 0.3;
        inked += in_letter_f(u * cos(M_PI / 6) + v / 2, v * cos(M_PI / 6) - u / 2);
    }
    return inked % 4 ? -1 : inked / 4;
}

TEST(a_turned_letter_repeats_alike_on_both_sides_of_zero)
{
    assert_prints("print(mod(-0.25, 1))", "0.75\n");
    sumi_surface *s = load_script("return surface { fill 'black', "
                                  "stamp { 'f.png', size = 0.6 }:rotate(radians(30)):tile(1, 4) }");
    sumi_pixels picture = draw_picture(s, 512, 256, NULL);
    int inked = 0, wrong = 0;
    for (int y = 0; y < 256; y++) {
        for (int x = 0; x < 512; x++) {
            int expected = expected_ink((x + 0.5) / 128 - 2, 1 - (y + 0.5) / 128);
            inked += expected == 1;
            wrong += expected >= 0 && expected != (pixel_at(&picture, x, y)[0] > 127);
        }
    }
    assert_true(inked > 1000);
    assert_int_equal(wrong, 0);
    free(picture.rgba);
    sumi_surface_destroy(s);
}

static sumi_pixels draw_on(const char *mesh_name, const char *source, int side,
                           sumi_render_desc desc)
{
    sumi_mesh *mesh = sumi_mesh_builtin(mesh_name, NULL);
    desc.mesh = mesh;
    sumi_pixels picture = draw_script(source, side, &desc);
    sumi_mesh_destroy(mesh);
    return picture;
}

// The eye is 10 above a plane 100 km across, whose horizon is about the middle of the picture.
TEST(a_grid_fades_to_its_mean_toward_the_horizon)
{
    sumi_render_desc desc = {.camera = &(sumi_camera){20, 0.1, 10 / sin(0.1 * M_PI / 180)},
                             .scale = {1e4, 1, 1e4}};
    sumi_pixels picture =
        draw_on("plane",
                "return surface { fill 'black', grid { cell = 1, width = 0.05, space = 'world' } }",
                128, desc);
    for (int x = 0; x < 128; x++)
        assert_near(pixel_at(&picture, x, 65)[0] / 255.0, 0.0975, 0.01);
    free(picture.rgba);
}

// Each face in view shows the grid in a channel of its own. Two sets of lines that each cover 9%
// of a face cover 17.2% of it together.
static void assert_lines_on_each_face(int side)
{
    sumi_render_desc desc = {.camera = &(sumi_camera){36.87, 25.64, 2.773}};
    sumi_pixels faces = draw_on("cube", "return surface { fill(abs(normal)) }", side, desc);
    sumi_pixels lines =
        draw_on("cube",
                "return surface { fill 'black', grid { cell = 1 / 6, width = 0.015, "
                "color = abs(normal), space = 'object' } }",
                side, desc);
    for (int axis = 0; axis < 3; axis++)
        assert_near(channel_sum(&lines, axis) / channel_sum(&faces, axis), 0.172, 0.02);
    free(faces.rgba);
    free(lines.rgba);
}

TEST(a_cube_has_lines_on_every_face_at_any_size)
{
    assert_lines_on_each_face(128);
    assert_lines_on_each_face(4096);
}

TEST(a_loop_is_the_same_a_week_later)
{
    const char *source =
        "return surface { loop = 2, rect { size = 1 }:rotate(time * 50):fill 'red' }";
    sumi_pixels first = draw_script(source, 128, &(sumi_render_desc){.time = 0.01});
    sumi_pixels later = draw_script(source, 128, &(sumi_render_desc){.time = 604800.01});
    sumi_pixels other = draw_script(source, 128, &(sumi_render_desc){.time = 0.011});
    assert_int_equal(largest_difference(&first, &later), 0);
    assert_true(largest_difference(&first, &other) > 100);
    free(first.rgba);
    free(later.rgba);
    free(other.rgba);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shrunken_white_stamp_has_no_dark_fringe),
        cmocka_unit_test(edge_pixels_keep_their_colour),
        cmocka_unit_test(transparent_over_transparent_is_transparent),
        cmocka_unit_test(a_scrolling_repeated_stamp_has_no_seams),
        cmocka_unit_test(an_arc_of_a_full_turn_has_no_seam),
        cmocka_unit_test(a_turned_letter_repeats_alike_on_both_sides_of_zero),
        cmocka_unit_test(a_grid_fades_to_its_mean_toward_the_horizon),
        cmocka_unit_test(a_cube_has_lines_on_every_face_at_any_size),
        cmocka_unit_test(a_loop_is_the_same_a_week_later),
    };
    return cmocka_run_group_tests(tests, write_images, NULL);
}
