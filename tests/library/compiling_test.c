// Compiling leaves no mark on a surface, and several compilations can be alive on one.
#include "base/buffer.h"
#include "surface/draw_list.h"
#include "tour.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 48 };

static sumi_surface *load_scene(const char *scene)
{
    sumi_error error;
    sumi_surface *s = open_scene(scene, &error);
    if (!s)
        fail_msg("%s", error.message);
    return s;
}

// All the files of an export, or why it was refused.
static buffer exported(sumi_surface *s, const char *target)
{
    sumi_error error;
    sumi_bundle *bundle = sumi_export(s, &(sumi_export_desc){.target = target}, &error);
    if (!bundle && !may_refuse(target))
        fail_msg("%s: %s", target, error.message);
    buffer all = {0};
    buffer_put(&all, bundle ? "" : error.message);
    sumi_file_info file;
    for (int i = 0; bundle && sumi_bundle_file(bundle, i, &file); i++)
        buffer_add(&all, file.bytes, file.size);
    sumi_bundle_destroy(bundle);
    return all;
}

// The scenes with fonts are left out: their glyphs lie in the order in which they were first used.
TEST(an_export_is_the_same_whatever_came_before)
{
    const char *const scenes[] = {"shapes", "model", "crowd"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        sumi_surface *used = load_scene(scenes[i]);
        for (int k = 0; sumi_export_target(k); k++) {
            free(draw_picture(used, SIDE << k % 2, SIDE, NULL).rgba);
            sumi_surface *fresh = load_scene(scenes[i]);
            buffer first = exported(fresh, sumi_export_target(k));
            buffer later = exported(used, sumi_export_target(k));
            if (first.size != later.size || memcmp(first.bytes, later.bytes, first.size) != 0)
                fail_msg("%s differs for %s", scenes[i], sumi_export_target(k));
            buffer_free(&first);
            buffer_free(&later);
            sumi_surface_destroy(fresh);
        }
        sumi_surface_destroy(used);
    }
}

// Every byte of the nodes, with their names and their lists of users.
static buffer graph_bytes(const graph *g)
{
    buffer all = {0};
    for (int i = 0; i < g->nodes.count; i++)
        buffer_add(&all, g->nodes.items[i], sizeof(struct node));
    buffer_add(&all, g->loop_names, sizeof g->loop_names);
    buffer_print(&all, "%d %u", g->functions.count, g->unique.count);
    return all;
}

static void assert_graph_unchanged(const graph *g, const buffer *before)
{
    buffer after = graph_bytes(g);
    assert_int_equal(after.size, before->size);
    assert_memory_equal(after.bytes, before->bytes, after.size);
    buffer_free(&after);
}

TEST(the_graph_is_as_it_was)
{
    for (const char *const *scene = SCENES; *scene; scene++) {
        sumi_surface *s = load_scene(*scene);
        buffer before = graph_bytes(&s->graph), code = exported(s, "glsl");
        free(draw_picture(s, SIDE, SIDE, NULL).rgba);
        assert_graph_unchanged(&s->graph, &before);
        buffer_free(&before);
        buffer_free(&code);
        sumi_surface_destroy(s);
    }
}

TEST(a_failed_compilation_leaves_no_trace)
{
    sumi_surface *s = load_scene("shapes");
    sumi_add_layer(
        s, sumi_fill(s, sumi_circle(s, sumi_length(s, sumi_placeholder(s))), sumi_color(s, "red")));
    buffer before = graph_bytes(&s->graph);
    size_t bytes = sumi_surface_bytes(s);
    sumi_error error;
    draw_list list;
    assert_false(draw_list_compile(s, &(compile_options){0}, &list, &error));
    assert_contains(error.message, "outside that function");
    assert_null(sumi_surface_error(s));
    assert_graph_unchanged(&s->graph, &before);
    assert_int_equal(sumi_surface_bytes(s), bytes);
    assert_int_equal(s->compilations.count, 0);
    buffer_free(&before);
    sumi_surface_destroy(s);
}

static const char WRAPPED[] =
    "local wide = param.number('wide', 1)\n"
    "return surface { text { param.text('t', 'ab cd'), size = 0.5, width = wide * 2 + 0.1 }"
    ":fill 'white' }";

static sumi_pixels draw_reworded(sumi_surface *s)
{
    assert_true(sumi_set_number(s, "wide", 0.4, NULL) && sumi_set_text(s, "t", "ef gh ij", NULL));
    return draw_picture(s, SIDE, SIDE, NULL);
}

// The new nodes take the ids that the program's nodes had.
TEST(a_program_outlives_other_compilations_and_more_building)
{
    sumi_surface *fresh = load_surface("wrapped.lua", &(sumi_load_desc){WRAPPED});
    sumi_surface *used = load_surface("wrapped.lua", &(sumi_load_desc){WRAPPED});
    sumi_pixels first = draw_picture(used, SIDE, SIDE, NULL);
    sumi_gl *gl = sumi_gl_create(used, NULL, NULL);
    assert_non_null(gl);
    buffer code = exported(used, "shadertoy");
    for (int i = 0; i < 1000; i++)
        sumi_mul(used, sumi_time(used), sumi_number(used, i));

    sumi_pixels expected = draw_reworded(fresh), later = draw_reworded(used);
    assert_int_equal(largest_difference(&later, &expected), 0);
    assert_true(largest_difference(&later, &first) > 128);
    free(first.rgba);
    free(expected.rgba);
    free(later.rgba);
    buffer_free(&code);
    sumi_gl_destroy(gl);
    sumi_surface_destroy(fresh);
    sumi_surface_destroy(used);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_export_is_the_same_whatever_came_before),
        cmocka_unit_test(the_graph_is_as_it_was),
        cmocka_unit_test(a_failed_compilation_leaves_no_trace),
        cmocka_unit_test(a_program_outlives_other_compilations_and_more_building),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
