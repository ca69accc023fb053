// What holds for the whole of sumi.h: the library knows each struct's size, and no function crashes
// on a NULL. interface.js writes the calls from the headers; this file gives them their objects.
#include "base/array.h"
#include "support/scratch.h"

#include <string.h>

typedef struct {
    sumi_surface *surface;
    sumi_mesh *mesh;
    sumi_glb *glb;
    sumi_bundle *bundle;
    sumi_video *video;
    sumi_png_encoder *png_encoder;
    sumi_picture_encoder *picture_encoder;
    sumi_shader *shader;
    sumi_gpu *gpu;
    sumi_gl *gl;
    sumi_contents *contents;
    sumi_pixels pixels;

    sumi_value value;
    sumi_shape shape;
    sumi_layer layer;
    sumi_transform transform;
    sumi_source source;
    sumi_string string;
    sumi_array array;
    sumi_font font;
} objects;

static objects given, kept; // the arguments of the present call, and what it made
static sumi_error error;
static const char *test_name;
static int call_line;

// Every string argument is "x". That names a canvas, except for the calls that declare a parameter.
static void need_surface(void)
{
    if (given.surface)
        return;
    sumi_surface *s = given.surface = sumi_surface_create();
    given.value = sumi_number(s, 0.5);
    given.shape = sumi_circle(s, given.value);
    given.layer = sumi_fill(s, given.shape, sumi_color(s, "red"));
    given.transform = sumi_rotate(s, given.value);
    given.source = sumi_param_canvas(s, strstr(test_name, "sumi_param_") ? "canvas" : "x",
                                     &(sumi_canvas_desc){.width = 4});
    given.string = sumi_param_text(s, "text", "a", &(sumi_string_desc){.chars = "a"});
    given.array = sumi_param_array(s, "array", NULL);
    given.font = sumi_font_strokes(s, NULL);
    sumi_add_layer(s, given.layer);
    assert_null(sumi_surface_error(s));
}

static void need_mesh(void)
{
    assert_non_null(given.mesh = sumi_mesh_builtin("quad", NULL));
}

static void need_glb(void)
{
    need_surface();
    need_mesh();
    given.glb = sumi_bake_glb(given.surface, &(sumi_render_desc){.mesh = given.mesh}, 4, 4, NULL);
    assert_non_null(given.glb);
}

static void need_bundle(void)
{
    assert_non_null(given.bundle = sumi_export_library("glsl", NULL));
}

static void need_video(void)
{
    given.video = sumi_video_create("a.apng", &(sumi_video_desc){.width = 1, .height = 1}, NULL);
    assert_non_null(given.video);
}

static void need_png_encoder(void)
{
    assert_non_null(given.png_encoder = sumi_png_encoder_create());
}

static void need_picture_encoder(void)
{
    sumi_picture_desc jpeg = {.format = SUMI_PICTURE_JPEG};
    assert_non_null(given.picture_encoder = sumi_picture_encoder_create(&jpeg, NULL));
}

static void need_shader(void)
{
    need_surface();
    sumi_add_layer(given.surface,
                   sumi_image(given.surface, &(sumi_image_desc){.source = given.source}));
    assert_non_null(given.shader = sumi_shader_create(given.surface, NULL, NULL));
    assert_true(sumi_shader_update(given.shader, NULL, NULL));
}

static void need_gpu(void)
{
    need_surface();
    assert_non_null(given.gpu = sumi_gpu_create(given.surface, NULL));
}

// These two stay NULL: one is of use only in the caller's context, and the other only in a reader.
static void need_gl(void)
{
}
static void need_contents(void)
{
}

static void release(objects *all)
{
    sumi_pixels_free(&all->pixels);
    sumi_gl_destroy(all->gl);
    sumi_gpu_destroy(all->gpu);
    sumi_shader_destroy(all->shader);
    sumi_png_encoder_destroy(all->png_encoder);
    sumi_picture_encoder_destroy(all->picture_encoder);
    sumi_video_destroy(all->video);
    sumi_bundle_destroy(all->bundle);
    sumi_glb_destroy(all->glb);
    sumi_mesh_destroy(all->mesh);
    sumi_surface_destroy(all->surface);
}

static void begin(const char *test, int line)
{
    test_name = test;
    call_line = line;
    given = kept = (objects){0};
    error = (sumi_error){0};
}

static void end(void)
{
    release(&kept);
    release(&given);
}

static void judge(bool succeeded, bool must_fail, const sumi_error *explanation)
{
    if (succeeded && must_fail)
        fail_msg("the call at line %d of interface.inc succeeds with no object", call_line);
    if (!succeeded && explanation && !(explanation->code && explanation->message[0]))
        fail_msg("the call at line %d of interface.inc fails with no error", call_line);
}

// Each call is made with all its numbers 1, and then 2, since some refuse one of those at once.
#define TRIAL \
    for (int number = 1; number <= 2 && (begin(__func__, __LINE__), true); end(), number++)

#include "interface.inc"

TEST(the_calls_cover_all_that_the_library_exports)
{
    buffer exported = shell_output(
        "nm --dynamic --defined-only '%s/libsumi.so' | grep -o 'sumi_.*' | LC_ALL=C sort",
        BUILD_DIR);
    assert_string_equal(buffer_text(&exported), FUNCTION_NAMES);
    buffer_free(&exported);
}

TEST(the_library_knows_the_size_of_every_struct)
{
    static const struct {
        const char *name;
        size_t size;
    } STRUCTS[] = {EACH_STRUCT};
    for (int i = 0; i < COUNT_OF(STRUCTS); i++)
        if (sumi_struct_size(STRUCTS[i].name) != STRUCTS[i].size)
            fail_msg("%s needs a row in src/base/version.c", STRUCTS[i].name);
    assert_int_equal(sumi_struct_size("sumi_rgba"), 32);
    assert_int_equal(sumi_struct_size("sumi_surface"), 0);
}

TEST(the_version_is_that_of_the_project)
{
    assert_string_equal(sumi_version(), PROJECT_VERSION);
}

TEST(a_null_surface_is_one_that_has_failed)
{
    assert_int_equal(sumi_circle(NULL, sumi_number(NULL, 1)).id, 0);
    assert_contains(sumi_surface_error(NULL), "the surface is NULL");
    sumi_surface_clear_error(NULL);
    assert_false(sumi_set_number(NULL, "x", 1, &error));
    assert_int_equal(error.code, SUMI_ERROR_ARGUMENT);
    assert_string_equal(error.message, sumi_surface_error(NULL));
}

int main(void)
{
    enter_scratch("interface");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calls_cover_all_that_the_library_exports),
        cmocka_unit_test(the_library_knows_the_size_of_every_struct),
        cmocka_unit_test(the_version_is_that_of_the_project),
        cmocka_unit_test(a_null_surface_is_one_that_has_failed),
        EACH_FUNCTION,
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
