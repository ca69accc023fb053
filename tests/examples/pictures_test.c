// Every example loads, renders and matches the picture beside it. Those pictures are sumi's own, so
// this guards against change: after one that is meant, run scripts/pictures and look at them.
#include "support/files.h"
#include "support/scratch.h"

TEST(each_example_matches_its_picture)
{
    enter_scratch("examples");
    shell("INTO=\"$PWD\" SUMI='" BUILD_DIR "/sumi' '" SOURCE_DIR "/scripts/pictures'");
    buffer names = shell_output("find examples -name '*.png' | sort");
    assert_pictures_match(names.bytes, SOURCE_DIR, NULL);
    buffer_free(&names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_example_matches_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
