// The gauge and the logos of examples/jobs, as their users would run them.
#include "art/layers.h"
#include "path/point.h"
#include "support/scratch.h"

#include <math.h>
#include <string.h>

#define JOBS SOURCE_DIR "/examples/jobs/"
#define DEGREE 0.017453292519943295

enum { SIDE = 300 };

// Whether the dial's track is brightly coloured at that angle, to one side of the white dot.
static bool is_lit(const sumi_pixels *gauge, int degrees)
{
    point at = point_times(point_at_angle(degrees * DEGREE), 0.728 * SIDE / 2);
    const uint8_t *pixel = pixel_at(gauge, (int)(SIDE / 2.0 + at.x), (int)(SIDE / 2.0 - at.y));
    return pixel[0] + pixel[1] + pixel[2] > 350;
}

TEST(the_gauge_is_lit_as_far_as_its_charge_and_no_further)
{
    const double charges[] = {-1, 0, 0.001, 0.5, 1, 3};
    sumi_surface *s = load_surface(JOBS "gauge.lua", NULL);
    for (int i = 0; i < COUNT_OF(charges); i++) {
        assert_true(sumi_set_number(s, "charge", charges[i], NULL));
        sumi_pixels gauge = draw_picture(s, SIDE, SIDE, NULL);
        double end = 225 - 270 * fmin(fmax(charges[i], 0), 1);
        for (int degrees = -90; degrees < 270; degrees++) {
            bool in_a_cap = charges[i] > 0 && (abs(degrees - 225) < 4 || fabs(degrees - end) < 4);
            bool in_the_label = degrees < -55 || degrees > 235;
            if (!in_a_cap && !in_the_label)
                assert_int_equal(is_lit(&gauge, degrees), degrees < 225 && degrees > end);
        }
        free(gauge.rgba);
    }
    sumi_surface_destroy(s);
}

TEST(the_logo_becomes_its_kanji_and_loops_without_a_jump)
{
    sumi_surface *s = load_surface(JOBS "logo.lua", NULL);
    sumi_pixels first = draw_picture(s, SIDE, SIDE, NULL);
    sumi_pixels last = draw_picture(s, SIDE, SIDE, &(sumi_render_desc){.time = 4.9999});
    assert_true(same_picture(&first, &last, NULL));

    // Plain text is drawn from a texture of distances, and morphed text from its outline.
    sumi_pixels held = draw_picture(s, SIDE, SIDE, &(sumi_render_desc){.time = 3});
    sumi_pixels plain =
        picture_of("fill '#f4eee1', text { '墨', size = 1.05, font = font.system {"
                   "'Noto Serif CJK JP', weight = 900 } }:move(0, .02):fill '#191715'",
                   SIDE, SIDE);
    for (int y = SIDE * 27 / 100; y < SIDE * 73 / 100; y++)
        for (int x = SIDE * 27 / 100; x < SIDE * 73 / 100; x++)
            assert_in_range(pixel_difference(pixel_at(&held, x, y), pixel_at(&plain, x, y)), 0,
                            100);
    free(first.rgba);
    free(last.rgba);
    free(held.rgba);
    free(plain.rgba);
    sumi_surface_destroy(s);
}

TEST(the_logo_goes_out_as_a_gif_an_mp4_and_a_shadertoy)
{
    enter_scratch("logo");
    const char *const films[] = {"logo.gif", "logo.mp4"};
    for (int i = 0; i < COUNT_OF(films); i++) {
        shell("'%s/sumi' render '%slogo.lua' -o %s --size 96x96 --fps 10", BUILD_DIR, JOBS,
              films[i]);
        buffer length =
            shell_output("ffprobe -v error -show_entries format=duration -of csv %s", films[i]);
        assert_contains(buffer_text(&length), "format,5.00");
        buffer_free(&length);
    }
    shell("'%s/sumi' export '%slogo.lua' --to shadertoy -o .", BUILD_DIR, JOBS);
    buffer code = shell_output("cat logo.glsl");
    assert_in_range(code.size, 1, 32 * 1024);
    assert_null(strstr(buffer_text(&code), "iChannel"));
    buffer_free(&code);
}

TEST(the_reveal_starts_clear_and_ends_as_the_whole_drawing)
{
    sumi_surface *s = load_surface(JOBS "reveal.lua", NULL);
    sumi_pixels first = draw_picture(s, 320, 180, NULL);
    for (int i = 0; i < 320 * 180; i++)
        assert_int_equal(first.rgba[4 * i + 3], 0);
    sumi_surface *plain = sumi_surface_create();
    sumi_add_layer(plain, sumi_svg_layer(plain, &(sumi_svg_desc){JOBS "reveal-logo.svg",
                                                                 .size = sumi_number(plain, 2)}));
    sumi_surface_configure(plain, &(sumi_surface_desc){.aspect = 16.0 / 9});
    sumi_pixels last = draw_picture(s, 320, 180, &(sumi_render_desc){.time = 3.9});
    sumi_pixels whole = draw_picture(plain, 320, 180, NULL);
    assert_true(same_picture(&last, &whole, NULL));
    free(first.rgba);
    free(last.rgba);
    free(whole.rgba);
    sumi_surface_destroy(plain);
    sumi_surface_destroy(s);
}

TEST(the_reveal_goes_out_as_prores_with_alpha_at_the_ntsc_rate)
{
    enter_scratch("reveal");
    shell("'%s/sumi' render '%sreveal.lua' -o reveal.mov --size 160x90 --fps 30000/1001", BUILD_DIR,
          JOBS);
    buffer kind = shell_output("ffprobe -v error -of csv=p=0 reveal.mov -show_entries "
                               "stream=codec_name,profile,pix_fmt,r_frame_rate,nb_frames");
    assert_contains(buffer_text(&kind), "prores,4444,yuva444p");
    assert_contains(buffer_text(&kind), ",30000/1001,120");
    buffer frame = shell_output("ffmpeg -v error -ss 3.5 -i reveal.mov -frames:v 1 -f rawvideo "
                                "-pix_fmt rgba -");
    assert_int_equal(frame.size, 160 * 90 * 4);
    sumi_pixels held = {(uint8_t *)frame.bytes, 160, 90};
    assert_int_equal(pixel_at(&held, 2, 2)[3], 0);
    assert_int_equal(pixel_at(&held, 42, 45)[3], 255);
    assert_in_range(pixel_at(&held, 42, 73)[3], 20, 100); // the shadow
    buffer_free(&kind);
    buffer_free(&frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gauge_is_lit_as_far_as_its_charge_and_no_further),
        cmocka_unit_test(the_logo_becomes_its_kanji_and_loops_without_a_jump),
        cmocka_unit_test(the_logo_goes_out_as_a_gif_an_mp4_and_a_shadertoy),
        cmocka_unit_test(the_reveal_starts_clear_and_ends_as_the_whole_drawing),
        cmocka_unit_test(the_reveal_goes_out_as_prores_with_alpha_at_the_ntsc_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
