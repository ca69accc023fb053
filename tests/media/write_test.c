// PNG files and videos, as ImageMagick and ffmpeg read them back.
#include "base/array.h"
#include "os/output.h"
#include "samples.h"

#include <string.h>
#include <webp/demux.h>

static int enter(void **state)
{
    (void)state;
    enter_scratch("write");
    return 0;
}

TEST(a_png_keeps_every_byte)
{
    uint64_t seed = 1;
    for (int i = 0; i < 8; i++) {
        int width = i < 2 ? 1 : 1 + random_below(&seed, 90), height = 1 + random_below(&seed, 40);
        sumi_pixels wider = blank_picture(width + 3, height);
        for (int byte = 0; byte < 4 * wider.width * height; byte++)
            wider.rgba[byte] = i % 2 && byte % 4 == 3 ? 255 : (uint8_t)random_below(&seed, 256);
        sumi_pixels picture = {wider.rgba, width, height, 4 * (size_t)wider.width};
        assert_true(sumi_write_png("noise.png", &picture, NULL));

        sumi_pixels read = read_with_imagemagick("noise.png", "");
        assert_true(read.width == width && read.height == height);
        for (int y = 0; y < height; y++)
            assert_memory_equal(pixel_at(&read, 0, y), pixel_at(&picture, 0, y), 4 * (size_t)width);
        free(read.rgba);
        free(wider.rgba);
    }
}

TEST(a_jpeg_is_close_and_lies_over_black)
{
    sumi_pixels picture = sample_picture(255, 127, 0, false);
    assert_true(sumi_write_png("clear.png", &picture, NULL));
    assert_true(sumi_write_picture("a.jpg", &picture, &(sumi_picture_desc){.dpi = 254}, NULL));
    sumi_pixels wanted = read_with_imagemagick("clear.png", "-background black -flatten");
    sumi_pixels read = read_with_imagemagick("a.jpg", "");
    assert_in_range(largest_difference(&wanted, &read), 0, 8);
    shell("test \"$(identify -format '%%x %%U' a.jpg)\" = '254 PixelsPerInch'");

    sumi_error error;
    assert_false(sumi_write_picture("a.tiff", &picture, NULL, &error));
    assert_contains(error.message, ".jpg");
    assert_null(sumi_picture_encoder_create(&(sumi_picture_desc){.quality = 101}, &error));
    assert_contains(error.message, "quality");
    assert_null(sumi_picture_encoder_create(&(sumi_picture_desc){.dpi = -1}, &error));
    assert_contains(error.message, "dpi");
    free(picture.rgba);
    free(wanted.rgba);
    free(read.rgba);
}

static void write_video(const char *path, sumi_video_desc desc, int frame_count, bool opaque)
{
    sumi_error error;
    sumi_video *video = sumi_video_create(path, &desc, &error);
    bool ok = video;
    for (int i = 0; ok && i < frame_count; i++) {
        sumi_pixels frame = sample_picture(desc.width, desc.height, i, opaque);
        ok = sumi_video_add(video, &frame, &error);
        free(frame.rgba);
    }
    if (!ok || !sumi_video_finish(video, &error))
        fail_msg("%s", error.message);
    sumi_video_destroy(video);
}

static void check_frames(buffer frames, int width, int height, bool opaque, int tolerance)
{
    size_t frame_size = 4 * (size_t)width * height;
    assert_int_equal(frames.size, 5 * frame_size);
    for (int i = 0; i < 5; i++) {
        sumi_pixels drawn = sample_picture(width, height, i, opaque);
        sumi_pixels read = {(uint8_t *)frames.bytes + i * frame_size, width, height};
        assert_in_range(largest_difference(&drawn, &read), 0, tolerance);
        free(drawn.rgba);
    }
    buffer_free(&frames);
}

#define TO_RAW " -sws_flags accurate_rnd+full_chroma_int+bicubic -f rawvideo -pix_fmt rgba -"

// With the player that browsers use: ImageMagick 6 blends frames that ask not to be blended.
static buffer play_webp(buffer file)
{
    WebPAnimDecoder *player =
        WebPAnimDecoderNew(&(WebPData){(uint8_t *)file.bytes, file.size}, NULL);
    WebPAnimInfo info = {0};
    assert_true(player && WebPAnimDecoderGetInfo(player, &info));
    buffer frames = {0};
    uint8_t *frame;
    for (int end_time; WebPAnimDecoderGetNext(player, &frame, &end_time);)
        buffer_add(&frames, frame, 4 * (size_t)info.canvas_width * info.canvas_height);
    WebPAnimDecoderDelete(player);
    buffer_free(&file);
    return frames;
}

TEST(apng_and_webp_lose_nothing)
{
    write_video("a.APNG", (sumi_video_desc){65, 33}, 5, false);
    check_frames(shell_output("ffmpeg -v error -i a.APNG" TO_RAW), 65, 33, false, 0);
    write_video("a.webp", (sumi_video_desc){65, 33}, 5, false);
    check_frames(play_webp(shell_output("cat a.webp")), 65, 33, false, 0);
}

// Read with BT.601's matrix in place of BT.709's, these colours would be far off.
TEST(mp4_and_webm_keep_their_colours)
{
    write_video("a.mp4", (sumi_video_desc){255, 127}, 5, true);
    check_frames(shell_output("ffmpeg -v error -i a.mp4 -vf format=rgba,crop=255:127:0:0" TO_RAW),
                 255, 127, true, 12);
    write_video("a.webm", (sumi_video_desc){255, 127}, 5, false);
    check_frames(shell_output("ffmpeg -v error -c:v libvpx-vp9 -i a.webm" TO_RAW), 255, 127, false,
                 12);
}

TEST(a_mov_is_prores_4444_with_alpha)
{
    write_video("a.mov", (sumi_video_desc){255, 127}, 5, false);
    check_frames(shell_output("ffmpeg -v error -i a.mov" TO_RAW), 255, 127, false, 3);
    buffer kind = shell_output(
        "ffprobe -v error -of csv=p=0 -show_entries stream=codec_name,profile,pix_fmt a.mov");
    assert_contains(kind.bytes, "prores,4444,yuva444p");
    buffer_free(&kind);
}

// An editor reads all the bits, and would show what is beneath through an alpha of 1020 in 1023.
TEST(a_movs_opaque_pixels_are_wholly_opaque)
{
    write_video("opaque.mov", (sumi_video_desc){16, 16}, 1, true);
    buffer planes =
        shell_output("ffmpeg -v error -i opaque.mov -f rawvideo -pix_fmt yuva444p12le -");
    assert_memory_equal(planes.bytes + planes.size - 2, "\xff\x0f", 2);
    buffer_free(&planes);
}

TEST(films_say_how_to_read_their_colours)
{
    static const char *const FILES[] = {"tags.mp4", "tags.webm", "tags.mov"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        write_video(FILES[i], (sumi_video_desc){16, 16}, 1, true);
        buffer tags =
            shell_output("ffprobe -v error -of csv=p=0 -show_entries "
                         "stream=color_range,color_space,color_transfer,color_primaries %s",
                         FILES[i]);
        assert_contains(tags.bytes, "tv,bt709,iec61966-2-1,bt709");
        buffer_free(&tags);
    }
}

static bool always(void *user)
{
    (void)user;
    return true;
}

TEST(an_unfinished_video_leaves_nothing)
{
    sumi_pixels frame = sample_picture(8, 8, 0, true);
    sumi_error error;
    sumi_video *video = sumi_video_create("new/folder/a.gif", &(sumi_video_desc){8, 8}, NULL);
    assert_false(sumi_video_finish(video, &error));
    assert_contains(error.message, "no frames");
    assert_false(sumi_video_add(video, &(sumi_pixels){frame.rgba, 4, 8}, &error));
    assert_contains(error.message, "4 x 8 does not fit");
    assert_true(sumi_video_add(video, &frame, NULL));
    sumi_video_destroy(video);

    video = sumi_video_create("new/a.mp4", &(sumi_video_desc){8, 8, .cancelled = always}, NULL);
    assert_false(sumi_video_add(video, &frame, &error));
    assert_int_equal(error.code, SUMI_ERROR_CANCELLED);
    assert_string_equal(error.file, "new/a.mp4");
    assert_false(sumi_video_finish(video, NULL));
    sumi_video_destroy(video);
    shell("test ! -e new");

    assert_null(sumi_video_create("a.gif", &(sumi_video_desc){8, 8, 60}, &error));
    assert_contains(error.message, "50 frames a second");
    assert_null(sumi_video_create("a.avi", &(sumi_video_desc){8, 8}, &error));
    assert_contains(error.message, ".webm");
    free(frame.rgba);
}

TEST(a_video_format_is_known_by_its_extension)
{
    const sumi_video_format *gif = sumi_video_format_of("a.mp4/b.GIF");
    assert_string_equal(gif->extension, ".gif");
    assert_true(gif->palette && !gif->alpha && gif->max_fps == 50);
    assert_true(sumi_video_format_of("a.mp4")->even_sides);
    assert_true(sumi_video_format_of("a.webm")->alpha);
    assert_null(sumi_video_format_of("a.png"));
    assert_null(sumi_video_format_of("a.gif/b"));
    assert_null(sumi_video_format_of(NULL));
}

TEST(one_encoder_serves_pictures_of_any_size)
{
    static const int SIDES[] = {20, 70, 3};
    sumi_png_encoder *encoder = sumi_png_encoder_create();
    size_t size;
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        sumi_pixels picture = sample_picture(SIDES[i], SIDES[i], i, i % 2);
        const void *bytes = sumi_png_encode(encoder, &picture, &size, NULL);
        assert_true(bytes && output_file("encoded.png", bytes, size, NULL));
        sumi_pixels read = read_with_imagemagick("encoded.png", "");
        assert_int_equal(largest_difference(&picture, &read), 0);
        free(read.rgba);
        free(picture.rgba);
    }
    assert_null(sumi_png_encode(encoder, &(sumi_pixels){0}, &size, NULL));
    sumi_png_encoder_destroy(encoder);
}

TEST(a_surface_loads_pixels_only_where_it_may)
{
    shell("mkdir inside && convert -size 3x2 xc:red inside/a.png && cp inside/a.png outside.png");
    sumi_surface *s = sumi_surface_create();
    sumi_surface_allow(s, "inside");
    sumi_pixels pixels;
    sumi_error error;
    assert_true(sumi_surface_load_pixels(s, "inside/a.png", &pixels, &error));
    assert_memory_equal(pixel_at(&pixels, 2, 1), "\xff\0\0\xff", 4);
    assert_string_equal(sumi_surface_file(s, 0), "inside/a.png");
    sumi_pixels_free(&pixels);
    assert_false(sumi_surface_load_pixels(s, "outside.png", &pixels, &error));
    assert_contains(error.message, "outside the folders");
    assert_null(sumi_surface_error(s));
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_keeps_every_byte),
        cmocka_unit_test(a_jpeg_is_close_and_lies_over_black),
        cmocka_unit_test(apng_and_webp_lose_nothing),
        cmocka_unit_test(mp4_and_webm_keep_their_colours),
        cmocka_unit_test(a_mov_is_prores_4444_with_alpha),
        cmocka_unit_test(a_movs_opaque_pixels_are_wholly_opaque),
        cmocka_unit_test(films_say_how_to_read_their_colours),
        cmocka_unit_test(an_unfinished_video_leaves_nothing),
        cmocka_unit_test(a_video_format_is_known_by_its_extension),
        cmocka_unit_test(one_encoder_serves_pictures_of_any_size),
        cmocka_unit_test(a_surface_loads_pixels_only_where_it_may),
    };
    return cmocka_run_group_tests(tests, enter, NULL);
}
