// Scripts as files: their encodings, their modules, and what they may read.
#include "scripts.h"
#include "support/files.h"
#include "support/scratch.h"

#include <locale.h>
#include <string.h>
#include <unistd.h>

#define STAMP SOURCE_DIR "/examples/articles/lib/stamp.png"
#define LONG_FOLDER "a folder/with 100% of/a very long name/that Lua itself would shorten/日本語"

static void assert_loads(const char *path, const sumi_load_desc *desc)
{
    sumi_surface_destroy(load_surface(path, desc));
}

static void assert_fails(const char *path, const char *text, const char *part)
{
    if (text)
        write_text(path, text);
    sumi_error error;
    assert_null(sumi_load(path, NULL, &error));
    assert_contains(error.message, part);
}

TEST(files_load_as_editors_save_them)
{
    enter_scratch("lua-encodings");
    write_text("a.LUA",
               "\xef\xbb\xbf-- 墨\r\nassert([[a\r\nb]] == 'a\\nb')\r\nreturn require 'b'\r\n");
    write_text("b.lua", "\xef\xbb\xbf#!/usr/bin/env sumi\r\nreturn surface {}");
    assert_loads("a.LUA", NULL);
    assert_fails("c.lua", "\xef\xbb\xbf\r\n\r\nnothing()", "c.lua:3: ");
    assert_fails("d.lua", "\xff\xfer", "d.lua: the file is UTF-16; save it as UTF-8");
    assert_fails("e.lua", "", "e.lua: the file returns nothing");
    assert_fails("missing.lua", NULL, "cannot read 'missing.lua'");
    assert_fails(".", NULL, "it is a folder");
}

TEST(errors_name_the_whole_path_of_the_right_file)
{
    enter_scratch("lua-errors");
    assert_fails(LONG_FOLDER "/a.lua", "\nx = = 1", LONG_FOLDER "/a.lua:2: unexpected symbol");
    assert_fails(LONG_FOLDER "/b.lua", "local _ = {} + 1", LONG_FOLDER "/b.lua:1: attempt to");
    assert_fails(LONG_FOLDER "/c.lua", "require 'a'", LONG_FOLDER "/a.lua:2: unexpected symbol");
    write_text("lib.lua", "return function()\n\ncircle {} end");
    assert_fails("main.lua", "require 'lib' ()", "lib.lua:3: circle: ");
    write_text("egg.lua", "require 'hen'");
    assert_fails("hen.lua", "require 'egg'", "the files require each other");
}

TEST(paths_start_beside_the_file_that_names_them)
{
    enter_scratch("lua-paths");
    write_text("art/main.lua", "assert(require 'lib.logo' == require 'lib/logo.lua')\n"
                               "return surface { mesh = 'm.obj', require 'lib.logo' }");
    write_text("art/lib/logo.lua", "assert(require 'near' + require 'kit' == 3)\n"
                                   "return stamp { 'logo.png', size = 1 }");
    write_text("art/lib/near.lua", "return 1");
    write_text("art/kit/init.lua", "return 2");
    shell("cp '" STAMP "' art/lib/logo.png");
    buffer used = {0};
    sumi_surface *s =
        sumi_load("art/main.lua", &(sumi_load_desc){.used_file = keep_line, .user = &used}, NULL);
    assert_non_null(s);
    assert_string_equal(sumi_surface_settings(s).mesh, "art/m.obj");
    assert_string_equal(used.bytes, "art/main.lua\nart/lib/logo.lua\nart/lib/near.lua\n"
                                    "art/kit/init.lua\nart/lib/logo.png\n");
    buffer_free(&used);
    sumi_surface_destroy(s);
}

TEST(a_failed_script_still_lists_what_it_tried)
{
    enter_scratch("lua-tried");
    write_text("a.lua", "pcall(require, 'b') image 'c.png'");
    buffer used = {0};
    sumi_error error;
    assert_null(
        sumi_load("a.lua", &(sumi_load_desc){.used_file = keep_line, .user = &used}, &error));
    assert_contains(error.message, "a.lua:1: image: cannot read 'c.png'");
    assert_string_equal(used.bytes, "a.lua\nb.lua\nc.png\n");
    buffer_free(&used);
}

TEST(only_allowed_folders_are_read)
{
    enter_scratch("lua-allowed");
    write_text("private/secret.lua", "return surface {}");
    shell("mkdir work own && cp '" STAMP "' private/a.png && cp private/a.png work/b.png && "
          "ln -s ../private/a.png own/link.png");
    assert_int_equal(chdir("work"), 0);
    const char *outside = "is outside the folders that this surface may read";
    assert_fails("../own/a.lua", "return surface { image '../private/a.png' }", outside);
    assert_fails("../own/b.lua", "return require '../private/secret'", outside);
    assert_fails("../own/c.lua", "return surface { image 'link.png' }", outside);

    sumi_load_desc desc = {.allow = (const char *[]){"../private"}, .allow_count = 1};
    assert_loads("../own/a.lua", &desc);
    assert_loads("../own/b.lua", &desc);
    assert_loads("../own/c.lua", &desc);
    write_text("../own/d.lua", "return surface { image '../work/b.png' }");
    assert_loads("../own/d.lua", NULL);
}

TEST(the_hosts_locale_does_not_reach_a_script)
{
    enter_scratch("lua-locale");
    shell("localedef -i de_DE -f ISO-8859-1 ./de_DE");
    setenv("LOCPATH", ".", 1);
    assert_non_null(setlocale(LC_ALL, "de_DE"));
    assert_prints("print(0.5, ('%.1f'):format(1.25), tonumber '0,5', 'a' < 'B')",
                  "0.5\t1.2\tnil\tfalse\n");
    assert_string_equal(localeconv()->decimal_point, ",");
    setlocale(LC_ALL, "C");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_load_as_editors_save_them),
        cmocka_unit_test(errors_name_the_whole_path_of_the_right_file),
        cmocka_unit_test(paths_start_beside_the_file_that_names_them),
        cmocka_unit_test(a_failed_script_still_lists_what_it_tried),
        cmocka_unit_test(only_allowed_folders_are_read),
        cmocka_unit_test(the_hosts_locale_does_not_reach_a_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
