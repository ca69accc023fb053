// Objects survive what games do to them. Lives.cs has the checks.
#include "unity/project.h"

TEST(objects_are_cloned_disabled_and_destroyed_in_every_order)
{
    open_project("unity-lives");
    sumi_surface *s = surface_at(SOURCE_DIR "/tests/unity/sign.lua");
    import_surface(s, "sign");
    shell(CSHARP " Lives %d >&2", sweeping() ? 5 : 4);
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_are_cloned_disabled_and_destroyed_in_every_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
