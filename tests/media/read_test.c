// Every kind of image file gives what ImageMagick gives, and a damaged one an error.
#include "base/array.h"
#include "media/decode.h"
#include "os/files.h"
#include "samples.h"

#include <string.h>

#define PROFILES "/usr/share/color/icc/ghostscript/"
#define TO_SRGB "-profile " PROFILES "srgb.icc"
#define OPAQUE "-alpha off "
#define GREY "-colorspace Gray "
#define PNG(type, depth) "-define png:color-type=" #type " -define png:bit-depth=" #depth " "

typedef struct {
    const char *name, *options; // for writing it
    const char *kind;           // a part of what ExifTool says of it
    const char *view;           // ImageMagick's options for showing it as a viewer does
    int tolerance;
} sample;

static const sample SAMPLES[] = {
    {"rgba.png", PNG(6, 8), "RGB with Alpha"},
    {"rgb.png", OPAQUE PNG(2, 8), "RGB"},
    {"rgba16.png", "-depth 16 -blur 1x1 " PNG(6, 16), "BitDepth=16", .tolerance = 1},
    {"rgb16.png", OPAQUE "-depth 16 -blur 1x1 " PNG(2, 16), "BitDepth=16", .tolerance = 1},
    {"interlaced.png", "-interlace PNG", "Adam7"},
    {"grey1.png", OPAQUE GREY "-threshold 50% " PNG(0, 1), "BitDepth=1"},
    {"grey2.png", OPAQUE GREY "-depth 2 " PNG(0, 2), "BitDepth=2"},
    {"grey4.png", OPAQUE GREY "-depth 4 -interlace PNG " PNG(0, 4), "BitDepth=4"},
    {"grey8.png", OPAQUE GREY PNG(0, 8), "Grayscale"},
    {"grey16.png", OPAQUE GREY "-depth 16 " PNG(0, 16), "BitDepth=16", .tolerance = 1},
    {"grey-alpha.png", GREY PNG(4, 8), "Grayscale with Alpha"},
    {"grey-alpha16.png", GREY "-depth 16 " PNG(4, 16), "Grayscale with Alpha", .tolerance = 1},
    {"palette2.png", OPAQUE "-colors 3 " PNG(3, 2), "Palette"},
    {"palette8.png", OPAQUE "-colors 200 " PNG(3, 8), "Palette"},
    {"palette-trns.png", "-colors 60 -type PaletteAlpha", "Transparency="},
    {"rgb-trns.png", OPAQUE "-draw 'rectangle 2,2 9,9' -transparent black " PNG(2, 8),
     "Transparency="},
    {"grey-trns.png",
     OPAQUE GREY "-depth 8 -draw 'rectangle 2,2 9,9' -transparent black " PNG(0, 8),
     "Transparency="},
    {"adobe.png", "-profile " PROFILES "a98.icc", "ProfileName=", TO_SRGB, 2},
    {"baseline.jpg", OPAQUE "-sampling-factor 2x2", "4:2:0"},
    {"progressive.JPG", OPAQUE "-interlace JPEG", "Progressive"},
    {"grey.jpg", OPAQUE GREY, "ColorComponents=1"},
    {"grey-profile.jpg", OPAQUE GREY "-profile " PROFILES "sgray.icc", "GRAY", TO_SRGB, 2},
    {"cmyk.jpg", OPAQUE "-colorspace CMYK", "ColorComponents=4", "-colorspace sRGB", 1},
    {"press.jpg", OPAQUE TO_SRGB " -profile " PROFILES "default_cmyk.icc", "CMYK",
     "-black-point-compensation " TO_SRGB, 3},
    {"adobe.jpg", OPAQUE "-profile " PROFILES "a98.icc", "ProfileDescription", TO_SRGB, 2},
    {"lossy.webp", "-quality 80", "Alpha"},
    {"lossless.webp", "-define webp:lossless=true", "WEBP"},
    {"adobe.webp", "-profile " PROFILES "a98.icc", "ProfileDescription", TO_SRGB, 2},
    {"alpha.bmp", "", "BitDepth=32"},
    {"plain.bmp", OPAQUE "-define bmp:format=bmp3", "BitDepth=24"},
    {"565.bmp", OPAQUE "-define bmp:subtype=RGB565", "BitDepth=16", .tolerance = 1},
    {"palette.bmp", OPAQUE "-colors 16 -type Palette -compress None", "BitDepth=4"},
    {"runs.bmp", OPAQUE "-colors 100 -type Palette -compress RLE", "RLE"},
    {"one-bit.bmp", OPAQUE "-monochrome", "BitDepth=1"},
    {"layers.psd", OPAQUE "-depth 8", "PSD", "-delete 1--1"},
    {"deep.psd", OPAQUE "-depth 16 -compress None", "BitDepth=16", "-delete 1--1"},
    {"still.gif", "-colors 64", "GIF"},
    {"alpha.tga", "-orient bottom-left", .view = "-auto-orient"},
    {"top-first.tga", OPAQUE "-orient top-left", .view = "-auto-orient"},
    {"right-first.tga", OPAQUE "-orient top-right", .view = "-auto-orient"},
    {"runs.tga", "-orient top-left -compress RLE", .view = "-auto-orient"},
    {"grey.tga", OPAQUE GREY "-orient top-left", .view = "-auto-orient"},
    {"palette.tga", OPAQUE "-colors 40 -type Palette -orient top-left", .view = "-auto-orient"},
};

static int write_samples(void **state)
{
    (void)state;
    enter_scratch("read");
    sumi_pixels picture = sample_picture(37, 23, 0, false);
    assert_true(sumi_write_png("source.png", &picture, NULL));
    free(picture.rgba);
    for (int i = 0; i < COUNT_OF(SAMPLES); i++)
        shell("convert source.png %s %s", SAMPLES[i].options, SAMPLES[i].name);
    shell("exiftool -q -m -args -w %%f.%%e.txt --ext tga .");
    return 0;
}

static void check_against_imagemagick(const char *name, const char *view, int tolerance)
{
    sumi_pixels ours, theirs = read_with_imagemagick(name, view ? view : "");
    sumi_error error;
    if (!sumi_pixels_load(name, &ours, &error))
        fail_msg("%s", error.message);
    int difference = largest_difference(&ours, &theirs);
    if (difference > tolerance)
        fail_msg("%s is off by %d", name, difference);
    sumi_pixels_free(&ours);
    free(theirs.rgba);
}

TEST(each_kind_gives_what_a_viewer_shows)
{
    for (const sample *s = SAMPLES; s < SAMPLES + COUNT_OF(SAMPLES); s++) {
        if (s->kind)
            shell("grep -q -F '%s' %s.txt", s->kind, s->name);
        check_against_imagemagick(s->name, s->view, s->tolerance);
    }
}

TEST(a_turned_photograph_stands_upright)
{
    shell("exiftool -q $(for i in 1 2 3 4 5 6 7 8; do"
          " echo -q -Orientation#=$i -o turned$i.jpg baseline.jpg -execute; done)"
          " -q -q -Orientation#=6 -o turned6.png rgb.png");
    for (int i = 1; i <= 8; i++) {
        char name[] = "turned?.jpg";
        name[6] = (char)('0' + i);
        check_against_imagemagick(name, "-auto-orient", 0);
    }
    check_against_imagemagick("turned6.png", "-rotate 90", 0);
}

TEST(the_bytes_decide_and_not_the_name)
{
    shell("cp baseline.jpg 写真.png");
    check_against_imagemagick("写真.png", "", 0);
}

TEST(run_length_nibbles_with_a_jump)
{
    // 4 x 2, red and blue. Bottom row: a run of r b r, then the end of the row. Top row: a jump of
    // one pixel, then the literal b b r.
    const uint8_t file[] = {'B',      'M',      [10] = 62, [14] = 40, [18] = 4, [22] = 2, [26] = 1,
                            [28] = 4, [30] = 2, [54] = 0,  0,         255,      0,        255,
                            0,        0,        0,         3,         0x01,     0,        0,
                            0,        2,        1,         0,         0,        3,        0x11,
                            0x00,     0,        1};
    const uint8_t red[] = {255, 0, 0, 255}, blue[] = {0, 0, 255, 255}, none[4] = {0};
    const uint8_t *expected[] = {none, blue, blue, red, red, blue, red, none};
    sumi_pixels picture;
    assert_true(decode_image(file, sizeof file, &picture, NULL));
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_memory_equal(pixel_at(&picture, i % 4, i / 4), expected[i], 4);
    sumi_pixels_free(&picture);
}

TEST(a_tga_that_declares_no_alpha_is_opaque)
{
    const uint8_t file[22] = {[2] = 2, [12] = 1, [14] = 1, [16] = 32, [18] = 30, 20, 10, 0};
    sumi_pixels picture;
    assert_true(decode_image(file, sizeof file, &picture, NULL));
    assert_memory_equal(picture.rgba, ((uint8_t[]){10, 20, 30, 255}), 4);
    sumi_pixels_free(&picture);
}

// A file cut anywhere gives an error, or the whole picture if only its tags were lost.
TEST(a_file_that_is_cut_short_is_refused)
{
    for (const sample *s = SAMPLES; s < SAMPLES + COUNT_OF(SAMPLES); s++) {
        buffer file = {0};
        sumi_pixels whole, part;
        assert_true(files_read(NULL, s->name, &file, NULL));
        assert_true(decode_image(file.bytes, file.size, &whole, NULL));
        for (int eighths = 0; eighths < 8; eighths++) {
            if (decode_image(file.bytes, file.size * eighths / 8, &part, NULL) &&
                largest_difference(&part, &whole))
                fail_msg("%d eighths of %s pass for the picture", eighths, s->name);
            sumi_pixels_free(&part);
        }
        sumi_pixels_free(&whole);
        buffer_free(&file);
    }
}

static void check_refusal(const char *path, const char *cause)
{
    sumi_pixels picture;
    sumi_error error;
    assert_false(sumi_pixels_load(path, &picture, &error));
    assert_null(picture.rgba);
    assert_contains(error.message, path);
    assert_contains(error.message, cause);
}

TEST(a_refusal_names_the_file_and_the_cause)
{
    shell(
        "echo '<svg></svg>' > drawing.png; : > empty.png; mkdir folder.png; cp source.png hurt.png;"
        "printf '!' | dd of=hurt.png bs=1 seek=90 conv=notrunc status=none;"
        "ffmpeg -v error -f lavfi -i color=s=16386x2 -frames 1 wide.png -frames 1 wide.tga");
    shell("convert source.png -depth 16 -compress RLE -write runs16.psd -depth 8 "
          "-colorspace CMYK -write inks.psd " GREY "grey.psd");
    check_refusal("runs16.psd", "not an 8-bit RGB document");
    check_refusal("inks.psd", "not an 8-bit RGB document");
    check_refusal("grey.psd", "not an 8-bit RGB document");
    check_refusal("missing.png", "No such file");
    check_refusal("drawing.png", "not a PNG, JPEG");
    check_refusal("empty.png", "the file is empty");
    check_refusal("folder.png", "it is a folder");
    check_refusal("hurt.png", "damaged");
    check_refusal("wide.png", "16386 x 2 pixels, and the limit is 16384");
    check_refusal("wide.tga", "16386 x 2 pixels, and the limit is 16384");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_gives_what_a_viewer_shows),
        cmocka_unit_test(a_turned_photograph_stands_upright),
        cmocka_unit_test(the_bytes_decide_and_not_the_name),
        cmocka_unit_test(run_length_nibbles_with_a_jump),
        cmocka_unit_test(a_tga_that_declares_no_alpha_is_opaque),
        cmocka_unit_test(a_file_that_is_cut_short_is_refused),
        cmocka_unit_test(a_refusal_names_the_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, write_samples, NULL);
}
