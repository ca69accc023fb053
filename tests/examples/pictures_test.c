// Every example loads, renders and matches the picture beside it. Those pictures are sumi's own, so
// this guards against change: after one that is meant, run scripts/pictures and look at them.
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

static bool matches(const char *name, sumi_error *why_not)
{
    char kept_path[1024];
    snprintf(kept_path, sizeof kept_path, SOURCE_DIR "/%s", name);
    sumi_pixels fresh = {0}, kept = {0};
    bool same = sumi_pixels_load(name, &fresh, why_not) &&
                sumi_pixels_load(kept_path, &kept, why_not) && same_picture(&fresh, &kept, why_not);
    sumi_pixels_free(&fresh);
    sumi_pixels_free(&kept);
    return same;
}

TEST(each_example_matches_its_picture)
{
    enter_scratch("examples");
    shell("INTO=\"$PWD\" SUMI='" BUILD_DIR "/sumi' '" SOURCE_DIR "/scripts/pictures'");
    buffer names = shell_output("find examples -name '*.png' | sort");
    int count = 0, wrong = 0;
    for (char *name = strtok(names.bytes, "\n"); name; name = strtok(NULL, "\n"), count++) {
        sumi_error why_not;
        if (!matches(name, &why_not)) {
            print_error("%s: %s\n", name, why_not.message);
            wrong++;
        }
    }
    buffer_free(&names);
    assert_true(count > 0);
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_example_matches_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
