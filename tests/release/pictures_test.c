// The surfaces, baked fonts and programs of each release still give the pictures that they gave.
// Where a surface's text has come to be drawn from outlines, that is the picture that the release
// gave with --outlines, which is kept under outlines/.
#include "support/files.h"
#include "support/scratch.h"

#define RELEASES SOURCE_DIR "/tests/release"

TEST(each_release_gives_its_pictures)
{
    enter_scratch("release");
    shell("for release in '" RELEASES
          "'/[0-9a-f]*/; do out=$(basename \"$release\"); mkdir \"$out\" && "
          "'" RELEASES "/draw' '" BUILD_DIR "' \"$release\" \"$out\" || exit; done");

    // Listed from the frozen side, so that a picture that was not drawn fails too.
    buffer names = shell_output("cd '" RELEASES "' && find */examples */vocabulary */programs "
                                "-name '*.png' -not -path '*/lib/*' | sort");
    assert_pictures_match(names.bytes, RELEASES, RELEASES "/outlines");
    buffer_free(&names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_release_gives_its_pictures)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
