// What the bundle of a shader export holds, and which exports are refused.
#include "support/test.h"

static sumi_bundle *exported(const char *source, const char *target, sumi_error *error)
{
    sumi_surface *s =
        load_surface(SOURCE_DIR "/bench/scenes/test.lua", &(sumi_load_desc){.source = source});
    sumi_bundle *bundle = sumi_export(s, &(sumi_export_desc){target, "色"}, error);
    assert_null(sumi_surface_error(s));
    sumi_surface_destroy(s);
    return bundle;
}

TEST(sites_without_textures_refuse_or_bind_an_image)
{
    const char *source = "return surface { stamp { 'sprite.png', size = 1 } }";
    sumi_error error;
    assert_null(exported(source, "twigl", &error));
    assert_contains(error.message, "sprite.png");

    sumi_bundle *bundle = exported(source, "shadertoy", &error);
    sumi_file_info file;
    assert_true(sumi_bundle_file(bundle, 0, &file));
    sumi_file_info copy;
    assert_true(sumi_bundle_file(bundle, 1, &copy));
    assert_string_equal(copy.name, "色_sprite.png");
    assert_contains(sumi_bundle_note(bundle, 0), "iChannel0");
    assert_contains(sumi_bundle_note(bundle, 0), "sprite.png");
    for (size_t i = 0; i < file.size; i++)
        assert_in_range((unsigned char)file.bytes[i], '\n', '~');
    sumi_bundle_destroy(bundle);
}

TEST(a_wrong_target_or_name_is_refused)
{
    sumi_error error;
    assert_null(exported("return surface {}", "shadertoys", &error));
    assert_contains(error.message, "did you mean 'shadertoy'?");
    sumi_surface *s = sumi_surface_create();
    assert_null(sumi_export(s, &(sumi_export_desc){"glsl", "../up"}, &error));
    assert_contains(error.message, "slash");
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sites_without_textures_refuse_or_bind_an_image),
        cmocka_unit_test(a_wrong_target_or_name_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
