// What an export says that it will cost. The areas that layers cover give the expected shares.
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static sumi_bundle *exported(const char *source, int samples)
{
    sumi_error error;
    sumi_surface *s =
        load_surface(SOURCE_DIR "/bench/scenes/test.lua", &(sumi_load_desc){.source = source});
    sumi_export_desc desc = {.target = "glsl", .cost_samples = samples};
    sumi_bundle *bundle = sumi_export(s, &desc, &error);
    sumi_surface_destroy(s);
    if (!bundle)
        fail_msg("%s", error.message);
    return bundle;
}

static const char *note_with(const sumi_bundle *bundle, const char *words)
{
    for (int i = 0; sumi_bundle_note(bundle, i); i++)
        if (strstr(sumi_bundle_note(bundle, i), words))
            return sumi_bundle_note(bundle, i);
    return NULL;
}

static sumi_layer_cost dearest_of(const char *source)
{
    sumi_bundle *bundle = exported(source, 4096);
    sumi_layer_cost layer = *sumi_bundle_layer_cost(bundle, 0);
    sumi_bundle_destroy(bundle);
    return layer;
}

TEST(a_textured_quad_is_the_unit_and_its_texture_is_counted_with_its_mipmaps)
{
    sumi_bundle *bundle = exported(
        "return surface { image { param.canvas('paint', { width = 16, height = 16 }) } }", 0);
    assert_int_equal(sumi_bundle_cost(bundle)->texture_bytes, 4 * (256 + 64 + 16 + 4 + 1));
    sumi_bundle_destroy(bundle);
    bundle = exported("return surface { image 'sprite.png' }", 0);
    assert_near(sumi_bundle_cost(bundle)->mean, 1, 0.05);
    sumi_bundle_destroy(bundle);
}

#define GRAINY_DISC(radius)                                                         \
    "local function grain(p) return rgba(noise(p * 9), noise(p * 5), noise(p), 1) " \
    "end\n"                                                                         \
    "local disc = circle { radius = param.number('r', " radius ") }\n"              \
    "return surface { disc:glow(layer(grain), 0.01) }"

TEST(a_layer_costs_by_the_area_that_its_parameters_give_it)
{
    double none = dearest_of(GRAINY_DISC("0")).mean;
    sumi_layer_cost small = dearest_of(GRAINY_DISC("0.4")), large = dearest_of(GRAINY_DISC("0.8"));
    assert_near((large.mean - none) / (small.mean - none), 4, 0.3);
    assert_near((large.mean - none) / (large.worst - none), M_PI * 0.81 * 0.81 / 4, 0.03);
}

TEST(layers_of_one_table_are_told_apart_by_their_lines)
{
    sumi_bundle *bundle = exported(
        "local dots = {}\n"
        "for i = 1, 20 do dots[i] = circle { radius = 0.01 }:move(i / 25, 0.9):fill 'red' end\n"
        "for i = 21, 25 do dots[i] = circle { radius = 0.5 }:move(i / 99, 0.1):fill 'blue' end\n"
        "return surface { dots }",
        0);
    sumi_file_info file;
    assert_true(sumi_bundle_file(bundle, 0, &file));
    assert_contains(file.bytes, "25 layers from a table");
    const sumi_layer_cost *large = sumi_bundle_layer_cost(bundle, 0);
    const sumi_layer_cost *small = sumi_bundle_layer_cost(bundle, 1);
    assert_int_equal(large->line, 3);
    assert_int_equal(large->count, 5);
    assert_int_equal(small->line, 2);
    assert_int_equal(small->count, 20);
    assert_null(sumi_bundle_layer_cost(bundle, 2));
    assert_non_null(note_with(bundle, "the dearest layer is circle x 5 (test.lua:3)"));
    sumi_bundle_destroy(bundle);
}

static double cost_of_stack(int count)
{
    char source[256];
    snprintf(
        source, sizeof source,
        "local all = {}\nfor i = 1, %d do all[i] = circle { radius = 2 + i }:fill '#f008' end\n"
        "return surface { all }",
        count);
    return dearest_of(source).mean;
}

TEST(a_loop_costs_by_its_turns)
{
    double few = cost_of_stack(20);
    assert_near((cost_of_stack(80) - few) / (cost_of_stack(40) - few), 3, 0.01);
}

// Labels of one size in a row of twenty, or in several.
static double cost_of_labels(int rows, const char *options, const char *paint)
{
    char source[512];
    snprintf(source, sizeof source,
             "local all = {}\nfor i = 0, 20 * %d - 1 do all[i + 1] = text { '<r>a</r>b', %s,"
             "styles = { r = { color = 'red' } }, size = 0.03 }:move(i %% 20 / 10 - 1, i // 20 / 5)"
             "end\nreturn surface { union(all):%s }",
             rows, options, paint);
    return dearest_of(source).worst;
}

TEST(a_pixel_of_a_union_pays_only_for_the_colours_and_the_fading_of_nearby_texts)
{
    static const char *const USES[][2] = {{"reveal = 2", "fill 'white'"},
                                          {"reveal = time", "glow('white', 0.01)"}};
    for (int i = 0; i < 2; i++)
        assert_true(cost_of_labels(4, USES[i][0], USES[i][1]) <
                    1.5 * cost_of_labels(1, USES[i][0], USES[i][1]));
}

TEST(a_surface_that_reads_positions_is_tried_on_its_mesh)
{
    // The flat picture has z = 0 everywhere, and meets only the gap between the two lines.
    static const char FORMAT[] =
        "return surface { mesh = '%s', text { 'WW\\n\\nWW', size = 0.4 }:fill 'red'\n"
        "  :project { from = vec3(0, 0.6, 0), direction = vec3(0, -1, 0), size = 0.9, depth = 0.3 "
        "} }";
    char source[256];
    snprintf(source, sizeof source, FORMAT, "sphere");
    double on_sphere = dearest_of(source).worst;
    snprintf(source, sizeof source, FORMAT, "none");
    assert_true(on_sphere > 1.2 * dearest_of(source).worst);
}

TEST(the_estimate_leaves_the_files_as_they_are)
{
    const char *source = "return surface { text { 'sumi', size = 0.5 }:fill 'red' }";
    sumi_bundle *few = exported(source, 1), *many = exported(source, 500);
    sumi_file_info first = {0}, second = {0};
    assert_true(sumi_bundle_file(few, 0, &first) && sumi_bundle_file(many, 0, &second));
    assert_string_equal(first.bytes, second.bytes);
    assert_true(sumi_bundle_cost(few)->worst == sumi_bundle_cost(few)->mean);
    assert_true(sumi_bundle_cost(many)->worst > sumi_bundle_cost(many)->mean);
    sumi_bundle_destroy(few);
    sumi_bundle_destroy(many);
}

TEST(a_layer_with_a_material_counts_once)
{
    sumi_layer_cost dots =
        dearest_of("local all = { lit = true }\n"
                   "for i = 1, 3 do all[i] = circle { radius = 0.3 }:move(i / 2 - 1, 0):fill('red')"
                   ":material { metallic = 1, emission = 1, height = 0.01, bevel = 0.1 } end\n"
                   "return surface(all)");
    assert_int_equal(dots.count, 3);
}

#define SLIDERS(count)                                                                         \
    "local all = {}\nfor i = 1, " count " do\n"                                                \
    "  all[i] = circle { radius = param.number('r' .. i, 0.1) }:move(i / 300, 0):fill 'red'\n" \
    "end\nreturn surface { all }"

TEST(hundreds_of_parameters_get_a_note)
{
    sumi_bundle *few = exported(SLIDERS("30"), 0), *many = exported(SLIDERS("300"), 0);
    assert_null(note_with(few, "slow to compile"));
    assert_non_null(note_with(many, "300 parameters, from 'r1' to 'r300'"));
    assert_non_null(note_with(many, "in a param.array"));
    sumi_bundle_destroy(few);
    sumi_bundle_destroy(many);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_textured_quad_is_the_unit_and_its_texture_is_counted_with_its_mipmaps),
        cmocka_unit_test(a_layer_costs_by_the_area_that_its_parameters_give_it),
        cmocka_unit_test(layers_of_one_table_are_told_apart_by_their_lines),
        cmocka_unit_test(a_loop_costs_by_its_turns),
        cmocka_unit_test(
            a_pixel_of_a_union_pays_only_for_the_colours_and_the_fading_of_nearby_texts),
        cmocka_unit_test(a_surface_that_reads_positions_is_tried_on_its_mesh),
        cmocka_unit_test(the_estimate_leaves_the_files_as_they_are),
        cmocka_unit_test(a_layer_with_a_material_counts_once),
        cmocka_unit_test(hundreds_of_parameters_get_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
