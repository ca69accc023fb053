// Files from a reader, and images from memory.
#include "base/array.h"
#include "support/files.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

// The folder "disk" has a copy in memory, which goes by the name "pack".
static const char *const NAMES[] = {"main.lua", "lib/init.lua", "dot.png",   "icon.svg",
                                    "sans.ttf", "score.json",   "score.png", "wedge.obj",
                                    "one.gltf", "the data.bin"};
static buffer packed[COUNT_OF(NAMES)];

static const buffer *find_packed(const char *name)
{
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(name, NAMES[i]) == 0)
            return &packed[i];
    return NULL;
}

static bool read_pack(void *user, const char *path, sumi_contents *contents, sumi_error *error)
{
    (void)error;
    assert_ptr_equal(user, packed);
    const buffer *file = strncmp(path, "pack/", 5) == 0 ? find_packed(path + 5) : NULL;
    return file && sumi_contents_add(contents, file->bytes, 3) &&
           sumi_contents_add(contents, file->bytes + 3, file->size - 3);
}

static const char MAIN[] =
    "return surface { require 'lib', image { 'dot.png' }:scale(0.3),"
    "  svg { 'icon.svg', size = 0.5 }:move(-0.6, 0):fill 'gold',"
    "  text { 'Ag', font = font.file 'sans.ttf', size = 0.5 }:move(0, 0.6):fill 'white',"
    "  text { '42', font = font.baked 'score.json', size = 0.5 }:move(0, -0.6):fill 'white',"
    "  stamp { param.image('logo', 'dot.png'), size = 0.3 }:move(0.6, 0) }";

static const char GLTF[] =
    "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}],"
    "\"nodes\": [{\"mesh\": 0}], \"meshes\": [{\"primitives\": [{\"attributes\":"
    "{\"POSITION\": 0}}]}], \"buffers\": [{\"uri\": \"the%20data.bin\", \"byteLength\": 36}],"
    "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}], \"accessors\": [{\"bufferView\": 0,"
    "\"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"}]}";

static int write_files(void **state)
{
    (void)state;
    enter_scratch("reader");
    shell("mkdir -p disk/lib && cd disk && echo \"return fill 'navy'\" > lib/init.lua &&"
          "for name in dot.png icon.svg wedge.obj; do cp '%s/tests/library/scenes/'$name .; done &&"
          "cp '%s/examples/fonts/lib/score'.* . &&"
          "cp /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf sans.ttf",
          SOURCE_DIR, SOURCE_DIR);
    const float corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    write_bytes("disk/main.lua", MAIN, strlen(MAIN));
    write_bytes("disk/one.gltf", GLTF, strlen(GLTF));
    write_bytes("disk/the data.bin", corners, sizeof corners);
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        packed[i] = shell_output("cat 'disk/%s'", NAMES[i]);
    return 0;
}

static int free_files(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        buffer_free(&packed[i]);
    return 0;
}

static void check_same(sumi_surface *a, const sumi_mesh *on_a, sumi_surface *b,
                       const sumi_mesh *on_b)
{
    sumi_pixels first = draw_picture(a, 64, 64, &(sumi_render_desc){.mesh = on_a});
    sumi_pixels second = draw_picture(b, 64, 64, &(sumi_render_desc){.mesh = on_b});
    assert_true(channel_sum(&first, 3) > 100);
    assert_int_equal(largest_difference(&first, &second), 0);
    free(first.rgba);
    free(second.rgba);
}

static const sumi_load_desc FROM_PACK = {.read = read_pack, .user = packed};

TEST(a_script_and_all_that_it_reads_come_from_the_reader)
{
    sumi_surface *expected = load_surface("disk/main.lua", NULL);
    sumi_surface *s = load_surface("pack/main.lua", &FROM_PACK);
    check_same(expected, NULL, s, NULL);
    assert_string_equal(sumi_surface_file(s, 0), "pack/dot.png");

    assert_true(sumi_set(expected, "logo", "disk/score.png", NULL));
    assert_true(sumi_set(s, "logo", "pack/score.png", NULL));
    check_same(expected, NULL, s, NULL);
    sumi_surface_destroy(expected);
    sumi_surface_destroy(s);
}

TEST(models_and_the_files_that_they_name_come_from_the_reader)
{
    const char *const paths[][2] = {{"disk/wedge.obj", "pack/wedge.obj"},
                                    {"disk/one.gltf", "pack/one.gltf"}};
    sumi_surface *s = sumi_surface_create();
    sumi_add_layer(s, sumi_solid(s, sumi_normal(s)));
    sumi_surface_read_with(s, read_pack, packed);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        sumi_mesh *expected = sumi_mesh_load(paths[i][0], NULL, NULL);
        sumi_mesh *mesh = sumi_mesh_load(paths[i][1], s, NULL);
        assert_true(expected && mesh);
        check_same(s, expected, s, mesh);
        assert_null(sumi_mesh_load(paths[i][0], s, NULL));
        sumi_mesh_destroy(expected);
        sumi_mesh_destroy(mesh);
    }
    sumi_surface_destroy(s);
}

TEST(with_a_reader_nothing_comes_from_the_disk)
{
    const char *const sources[] = {NULL,
                                   "require 'lib'",
                                   "image { 'dot.png' }",
                                   "svg { 'icon.svg', size = 1 }",
                                   "font.file 'sans.ttf'",
                                   "font.baked 'score.json'"};
    sumi_load_desc desc = FROM_PACK;
    sumi_error error;
    for (int i = 0; i < COUNT_OF(sources); i++) {
        desc.source = sources[i];
        assert_null(sumi_load("disk/main.lua", &desc, &error));
        assert_int_equal(error.code, SUMI_ERROR_FILE);
        assert_contains(error.message, "there is no such file");
    }
    desc.source = "font.system 'DejaVu Sans'";
    assert_null(sumi_load("disk/main.lua", &desc, &error));
    assert_int_equal(error.code, SUMI_ERROR_UNSUPPORTED);

    desc.allow = (const char *[]){"disk"};
    desc.allow_count = 1;
    assert_null(sumi_load("disk/main.lua", &desc, &error));
    assert_int_equal(error.code, SUMI_ERROR_ARGUMENT);
}

// It claims success even when the library has refused its bytes.
static bool read_badly(void *user, const char *path, sumi_contents *contents, sumi_error *error)
{
    (void)user;
    if (strcmp(path, "locked") == 0) {
        strcpy(error->message, "the pack\nis locked");
        return false;
    }
    assert_true(sumi_contents_add(contents, "return surface {}", 17));
    assert_false(strcmp(path, "huge") == 0 ? sumi_contents_add(contents, "", 1 << 30)
                                           : sumi_contents_add(contents, NULL, 1));
    return true;
}

TEST(a_reader_that_fails_gives_an_error)
{
    sumi_load_desc desc = {.read = read_badly};
    sumi_error error;
    assert_null(sumi_load("locked", &desc, &error));
    assert_string_equal(error.message, "cannot read 'locked': the pack is locked");
    assert_null(sumi_load("huge", &desc, &error));
    assert_int_equal(error.code, SUMI_ERROR_LIMIT);
    assert_null(sumi_load("null", &desc, &error));
    assert_int_equal(error.code, SUMI_ERROR_ARGUMENT);
}

TEST(a_source_needs_no_path)
{
    sumi_surface *s = load_surface(
        NULL, &(sumi_load_desc){.source = "return surface { image { 'disk/dot.png' } }"});
    assert_string_equal(sumi_surface_file(s, 0), "disk/dot.png");
    sumi_surface_destroy(s);
    sumi_error error;
    assert_null(sumi_load(NULL, &(sumi_load_desc){.source = "\nerror('no')"}, &error));
    assert_string_equal(error.message, "source:2: no");
}

static sumi_surface *show(sumi_surface *s, sumi_source source)
{
    source = sumi_param_image(s, "logo", source);
    sumi_add_layer(s, sumi_image(s, &(sumi_image_desc){.source = source}));
    return s;
}

TEST(an_image_in_memory_is_the_same_as_its_file)
{
    const buffer *dot = find_packed("dot.png"), *score = find_packed("score.png");
    sumi_pixels loaded, decoded;
    assert_true(sumi_pixels_load("disk/score.png", &loaded, NULL));
    assert_true(sumi_pixels_decode(score->bytes, score->size, &decoded, NULL));
    assert_int_equal(largest_difference(&loaded, &decoded), 0);
    sumi_pixels_free(&loaded);
    sumi_pixels_free(&decoded);

    sumi_surface *expected = sumi_surface_create(), *s = sumi_surface_create();
    check_same(show(expected, sumi_source_load(expected, "disk/dot.png")), NULL,
               show(s, sumi_source_decode(s, dot->bytes, dot->size)), NULL);
    assert_true(sumi_set(expected, "logo", "disk/score.png", NULL));
    assert_true(sumi_set_image(s, "logo", score->bytes, score->size, NULL));
    check_same(expected, NULL, s, NULL);

    sumi_error error;
    assert_false(sumi_set_image(s, "logo", dot->bytes, dot->size / 2, &error));
    assert_int_equal(error.code, SUMI_ERROR_FORMAT);
    check_same(expected, NULL, s, NULL);
    assert_int_equal(sumi_source_decode(s, "", 0).id, 0);
    assert_false(sumi_surface_check(s, &error));
    assert_int_equal(error.code, SUMI_ERROR_FORMAT);
    sumi_surface_destroy(expected);
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_and_all_that_it_reads_come_from_the_reader),
        cmocka_unit_test(models_and_the_files_that_they_name_come_from_the_reader),
        cmocka_unit_test(with_a_reader_nothing_comes_from_the_disk),
        cmocka_unit_test(a_reader_that_fails_gives_an_error),
        cmocka_unit_test(a_source_needs_no_path),
        cmocka_unit_test(an_image_in_memory_is_the_same_as_its_file),
    };
    return cmocka_run_group_tests(tests, write_files, free_files);
}
