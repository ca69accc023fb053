// Plain parameters, and running a script again, as a program meets them.
#include "lua/scripts.h"
#include "os/files.h"
#include "support/files.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int enter(void **state)
{
    (void)state;
    enter_scratch("plain");
    return 0;
}

static void write_flat_image(const char *path, int side, uint8_t red)
{
    sumi_pixels picture = blank_picture(side, side);
    for (size_t i = 0; i < (size_t)side * side; i++)
        memcpy(picture.rgba + 4 * i, (uint8_t[]){red, 0, 0, 255}, 4);
    assert_true(sumi_write_png(path, &picture, NULL));
    free(picture.rgba);
}

static sumi_surface *again_with(sumi_surface *earlier, const char *name, const char *value)
{
    sumi_error error;
    sumi_load_desc desc = {.plain = &(sumi_plain_value){name, value}, .plain_count = 1};
    sumi_surface *s = sumi_load_again(earlier, &desc, &error);
    if (!s)
        fail_msg("%s", error.message);
    return s;
}

static int red_of(sumi_surface *s)
{
    uint8_t pixel[4];
    assert_true(sumi_render(s, NULL, &(sumi_pixels){pixel, 1, 1}, NULL));
    return pixel[0];
}

TEST(mistakes_are_named)
{
    static const refusal MISTAKES[] = {
        {"param.plain('a', time)", "default must be a plain string, number or boolean"},
        {"param.plain('a', {})", "default must be a plain string, number or boolean"},
        {"param.plain('a')", "default"},
        {"param.plain('a', 0 / 0)", "default must be"},
        {"param.plain('', 1)", "needs a name"},
        {"param.plain('a', 1) param.plain('a', 2)", "with another default"},
        {"param.plain('a', 1) param.plain('a', '1')", "with another type"},
        {"param.plain('a', 1) param.number('a', 1)", "with another type"},
        {"param.text('a', '') param.plain('a', '')", "with another type"},
    };
    assert_each_refused(MISTAKES, COUNT_OF(MISTAKES), (sumi_load_desc){0});
    static const refusal UNSET[] = {
        {"param.plain('size', 1) return surface {}", "did you mean 'size'"},
        {"param.number('sise', 1) return surface {}", "is not plain"},
        {"param.plain('sise', 1)", "needs a number such as 0.5, not '1e999'"},
    };
    sumi_load_desc desc = {.plain = &(sumi_plain_value){"sise", "1e999"}, .plain_count = 1};
    assert_each_refused(UNSET, COUNT_OF(UNSET), desc);
}

TEST(a_default_comes_back_as_it_is)
{
    assert_prints("print(param.plain('a', 0.1) == 0.1, param.plain('b', 2001045000176),"
                  " param.plain('c', false), param.plain('d', '007'), param.plain('e', -1e300))",
                  "true\t2001045000176\tfalse\t007\t-1e+300\n");
}

TEST(a_program_lists_them_and_cannot_set_them_live)
{
    sumi_error error;
    sumi_load_desc desc = {
        .source = "param.plain('on', false) param.plain('on', false) return surface {}",
        .plain = &(sumi_plain_value){"on", " Yes"},
        .plain_count = 1};
    sumi_surface *s = sumi_load(NULL, &desc, NULL);
    sumi_plain_info info;
    assert_true(sumi_plain_at(s, 0, &info) && info.type == SUMI_PLAIN_BOOLEAN);
    assert_string_equal(info.value, "true");
    assert_string_equal(info.initial, "false");
    assert_false(sumi_plain_at(s, 1, &info));
    assert_false(sumi_set(s, "on", "false", &error));
    assert_contains(error.message, "is plain");
    sumi_surface_destroy(s);

    s = sumi_surface_create();
    assert_null(sumi_load_again(s, NULL, &error));
    assert_contains(error.message, "that a script made");
    sumi_surface_destroy(s);
}

TEST(a_later_run_has_the_first_runs_text_and_folders)
{
    write_text("text/s.lua", "return surface { fill(rgba(require(param.plain('m', 'm')), 0, 0)) }");
    write_text("text/m.lua", "return 0.2");
    write_text("text/n.lua", "return 0.4");
    sumi_surface *first = sumi_load("text/s.lua", NULL, NULL);
    write_text("text/s.lua", "error()");
    assert_int_equal(remove("text/m.lua"), 0);
    sumi_surface *same = again_with(first, "m", "m"), *other = again_with(same, "m", "n");
    assert_int_equal(red_of(same), 51);
    assert_int_equal(red_of(other), 102);

    const char *outside = SOURCE_DIR "/examples/jobs/lib";
    sumi_surface_allow(first, outside);
    sumi_error error;
    sumi_plain_value module = {"m", SOURCE_DIR "/examples/jobs/lib/ean13.lua"};
    sumi_load_desc wider = {
        .allow = &outside, .allow_count = 1, .plain = &module, .plain_count = 1};
    assert_null(sumi_load_again(first, &wider, &error));
    assert_contains(error.message, "outside the folders");
    sumi_surface_destroy(first);
    sumi_surface_destroy(same);
    sumi_surface_destroy(other);
}

static bool count_reads(void *user, const char *path, sumi_contents *contents, sumi_error *error)
{
    buffer bytes = {0};
    ++*(int *)user;
    bool ok = files_read(NULL, path, &bytes, error) &&
              sumi_contents_add(contents, bytes.bytes, bytes.size);
    buffer_free(&bytes);
    return ok;
}

TEST(later_runs_share_fonts_and_images_and_outlive_the_first)
{
    write_flat_image("a.png", 4, 200);
    shell("cp \"$(fc-match -f '%%{file}' 'DejaVu Sans')\" a.ttf");
    int reads = 0;
    sumi_load_desc desc = {
        .source =
            "return surface { outlines = param.plain('t', 'a') == 'b', image { param.image('i', "
            "'a.png') },"
            " text { param.plain('t', 'a'), font = font.file 'a.ttf', size = 1 }:fill '#c80000' }",
        .read = count_reads,
        .user = &reads};
    sumi_surface *s = sumi_load(NULL, &desc, NULL);
    for (int i = 0; i < 6; i++) {
        sumi_surface *next = again_with(s, "t", i % 2 ? "b" : "c");
        sumi_surface_destroy(s);
        s = next;
        assert_int_equal(red_of(s), 200);
        // Paint must not reach the image that the next run starts from.
        assert_true(sumi_paint(s, "i", &(sumi_paint_desc){.u = 0.5, .v = 0.5, .size = 9}, NULL));
        assert_in_range(red_of(s), 201, 255);
    }
    assert_int_equal(reads, 4); // each file for the first run, and once for all the others
    assert_string_equal(sumi_surface_file(s, 1), "a.ttf");
    sumi_surface_destroy(s);
}

// Each of these takes 9 MiB.
TEST(images_that_are_done_with_are_let_go)
{
    write_flat_image("0.png", 1024, 9);
    shell("for i in $(seq 12); do ln -f 0.png $i.png; done");
    int reads = 0;
    sumi_load_desc desc = {.source = "return surface { image { param.plain('n', 0) .. '.png' } }",
                           .read = count_reads,
                           .user = &reads};
    sumi_surface *first = sumi_load(NULL, &desc, NULL), *kept = again_with(first, "n", "1");
    for (int i = 2; i <= 13; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d", i == 13 ? 1 : i);
        sumi_surface_destroy(again_with(first, "n", name));
    }
    assert_int_equal(reads, 14);
    sumi_surface_destroy(first);
    assert_int_equal(red_of(kept), 9);
    sumi_surface_destroy(kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(a_default_comes_back_as_it_is),
        cmocka_unit_test(a_program_lists_them_and_cannot_set_them_live),
        cmocka_unit_test(a_later_run_has_the_first_runs_text_and_folders),
        cmocka_unit_test(later_runs_share_fonts_and_images_and_outlive_the_first),
        cmocka_unit_test(images_that_are_done_with_are_let_go),
    };
    return cmocka_run_group_tests(tests, enter, NULL);
}
