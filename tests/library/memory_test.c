// A surface that runs for long takes no more memory than it did once it had warmed up.
//
// With SUMI_FULL in the environment the runs are long, and the kanji fill the atlas many times
// over.
#include "base/utf8.h"
#include "support/heap.h"
#include "support/scratch.h"
#include "tour.h"

#include <math.h>
#include <stdio.h>

enum { SIDE = 32, FIRST_KANJI = 0x4e00, FRAMES_PER_KANJI = 10 };

// Where the allocator happens to split its blocks moves the count a little.
enum { JITTER = 4 << 10 };

static const char SCENE[] =
    "local kanji = font.system { 'Noto Sans CJK JP' }\n"
    "local line = param.text('line', 'A', { chars = 'A 0123456789' })\n"
    "local stroke = param.number('stroke', 0.01, { min = 0, max = 0.03 })\n"
    "return surface {\n"
    "  image { param.canvas('marks', { width = 16 }) },\n"
    "  stamp { param.image('logo', 'dot.png'), size = 0.4 },\n"
    "  circle { radius = param.number('radius', 0.3) }:move(param.vec2('at', { 0, 0 }))\n"
    "    :fill(param.color('tint', 'teal')),\n"
    "  text { line, font = kanji, size = 0.3, width = WRAP }:stroke('white', stroke),\n"
    "  number { value = time, decimals = 1, size = 0.2 }:move(0, -0.6):fill 'red',\n"
    "  morph(circle { radius = 0.1 }, text { 'L', font = kanji, size = 0.3 }, 0.5):fill 'gold',\n"
    "}\n";

static int rounds(int quick, int full)
{
    return getenv("SUMI_FULL") ? full : quick;
}

// glibc counts the small blocks that it caches as in use, so fill that cache first.
static long long bytes_in_use(void)
{
    enum { CACHED = 7, LARGEST_CACHED = 1032 };
    for (size_t size = 24; size <= LARGEST_CACHED; size += 16) {
        void *volatile blocks[CACHED];
        for (int i = 0; i < CACHED; i++)
            blocks[i] = malloc(size);
        for (int i = 0; i < CACHED; i++)
            free(blocks[i]);
    }
    return (long long)heap_in_use();
}

static sumi_error error;

#define check(call) ((call) ? (void)0 : fail_msg("%s", error.message))

// `wrap` is the text's width, in Lua.
static sumi_surface *load_scene(const char *wrap)
{
    buffer source = {0};
    buffer_print(&source, "local WRAP = %s\n%s", wrap, SCENE);
    sumi_surface *s = load_surface(SOURCE_DIR "/tests/library/scenes/long.lua",
                                   &(sumi_load_desc){.source = buffer_text(&source)});
    buffer_free(&source);
    return s;
}

typedef void round_work(sumi_surface *s, int round);

// Destroys the surface.
static void assert_flat(sumi_surface *s, round_work *work, int warm_up, int count)
{
    for (int round = 0; round < warm_up; round++)
        work(s, round);
    size_t own = sumi_surface_bytes(s);
    long long warm = bytes_in_use();
    for (int round = warm_up; round < warm_up + count; round++)
        work(s, round);
    long long growth = bytes_in_use() - warm;
    print_message("%lld bytes, and %+lld after %d rounds\n", warm, growth, count);
    assert_int_equal(sumi_surface_bytes(s), own);
    assert_true(growth <= JITTER);
    sumi_surface_destroy(s);
}

static void draw(sumi_surface *s, int width, int height, sumi_render_desc desc)
{
    desc.threads = 1;
    free(draw_picture(s, width, height, &desc).rgba);
}

TEST(the_count_sees_what_is_kept)
{
    long long before = bytes_in_use();
    void *volatile kept = malloc(2 * JITTER);
    assert_true(bytes_in_use() - before > JITTER);
    free(kept);
}

static void set_line(sumi_surface *s, int frame)
{
    char kanji[5], line[16];
    utf8_encode(FIRST_KANJI + frame / FRAMES_PER_KANJI % rounds(4, 20000), kanji);
    snprintf(line, sizeof line, "%03d %s", frame % 1000, kanji);
    check(sumi_set_text(s, "line", line, &error));
}

static void animate(sumi_surface *s, int frame)
{
    double share = fmod(frame * 0.6180339887498949, 1); // which never repeats
    uint8_t texels[4 * 4 * 4] = {(uint8_t)frame};
    check(sumi_set_number(s, "radius", share, &error));
    check(sumi_set_number(s, "stroke", 0.03 * share, &error));
    check(sumi_set_number(s, "wrap", 0.5 + share, &error));
    check(sumi_set_vec2(s, "at", share, -share, &error));
    check(sumi_set_color(s, "tint", (sumi_rgba){share, 0.5, 0.5, 1}, &error));
    check(sumi_set_pixels(s, "logo", &(sumi_pixels){texels, 4, 1 + frame % 4}, &error));
    check(sumi_paint(s, "marks", &(sumi_paint_desc){share, share, 0.2}, &error));
    set_line(s, frame);
    draw(s, SIDE, SIDE, (sumi_render_desc){.time = frame / 60.0});
}

// The atlas's lists grow with the most glyphs that it has held at once, which comes with a run of
// small kanji about 3,700 in. So the long warm-up goes past that.
TEST(frames_in_which_every_parameter_changes)
{
    assert_flat(load_scene("param.number('wrap', 1)"), animate, rounds(200, 40000),
                rounds(1000, 100000));
}

static int target_count(void)
{
    int count = 0;
    while (sumi_export_target(count))
        count++;
    return count;
}

// Targets with no textures refuse the scene's images, and that must keep nothing either.
static void export_once(sumi_surface *s, int round)
{
    const char *target = sumi_export_target(round % target_count());
    sumi_bundle *bundle = sumi_export(s, &(sumi_export_desc){.target = target}, &error);
    check(bundle || may_refuse(target));
    sumi_bundle_destroy(bundle);
}

TEST(exports_to_every_target)
{
    assert_flat(load_scene("1"), export_once, target_count(), rounds(2 * target_count(), 1000));
}

static sumi_mesh *cube;

static void change_view(sumi_surface *s, int round)
{
    sumi_surface_desc settings = sumi_surface_settings(s);
    settings.mesh = "cube";
    settings.aspect = round % 2 ? 1 + round / 1000.0 : 0;
    sumi_surface_configure(s, &settings);
    draw(s, SIDE, SIDE, (sumi_render_desc){0});
    draw(s, 4 * SIDE, 2 * SIDE, (sumi_render_desc){0});
    draw(s, SIDE, SIDE, (sumi_render_desc){.mesh = cube, .bake = round % 2});
}

TEST(compiling_again_for_other_sizes_and_views)
{
    cube = sumi_mesh_load("cube", NULL, &error);
    check(cube);
    assert_flat(load_scene("1"), change_view, 2, rounds(10, 1000));
    sumi_mesh_destroy(cube);
}

static void bind_to_opengl(sumi_surface *s, int round)
{
    sumi_gl *gl = sumi_gl_create(s, &(sumi_gl_desc){.flat = round % 2}, &error);
    check(gl);
    sumi_gl_destroy(gl);
}

TEST(opengl_bindings_come_and_go)
{
    assert_flat(load_scene("1"), bind_to_opengl, 2, rounds(10, 1000));
}

static void measure(sumi_surface *s, int round)
{
    sumi_value size = sumi_param_number(s, "size", 1, NULL);
    check(sumi_set_number(s, "size", 1 + round / 7.0, &error));
    sumi_text_desc text = {sumi_charset(s, SUMI_CHARSET_ASCII),
                           .style = {.size = size, .width = sumi_number(s, 2), .fit = true}};
    check(sumi_measure_text(s, &text, &(sumi_text_extent){0}, &error));
}

TEST(measuring)
{
    assert_flat(sumi_surface_create(), measure, 1, rounds(300, 100000));
}

static void show_new_file(sumi_surface *s, int round)
{
    char path[32], previous[32], absent[32];
    snprintf(previous, sizeof previous, "%d.png", round - 1);
    snprintf(path, sizeof path, "%d.png", round);
    assert_int_equal(rename(previous, path), 0);
    check(sumi_set(s, "canvas", path, &error));
    assert_false(sumi_set(s, "canvas", previous, NULL));
    snprintf(absent, sizeof absent, "absent %d.png", round);
    assert_false(sumi_surface_load_pixels(s, absent, &(sumi_pixels){0}, NULL));
    sumi_param_info info;
    assert_true(sumi_param_at(s, 0, &info));
    assert_string_equal(info.text, path);
}

TEST(images_from_ever_new_paths)
{
    enter_scratch("memory");
    check(sumi_write_png("-1.png", &(sumi_pixels){(uint8_t[4]){0}, 1, 1}, &error));
    sumi_surface *s = sumi_surface_create();
    sumi_param_canvas(s, "canvas", &(sumi_canvas_desc){1, 1});
    assert_flat(s, show_new_file, 1024, rounds(500, 100000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_count_sees_what_is_kept),
        cmocka_unit_test(frames_in_which_every_parameter_changes),
        cmocka_unit_test(exports_to_every_target),
        cmocka_unit_test(compiling_again_for_other_sizes_and_views),
        cmocka_unit_test(opengl_bindings_come_and_go),
        cmocka_unit_test(measuring),
        cmocka_unit_test(images_from_ever_new_paths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
