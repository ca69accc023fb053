// How printed code reads. tests/gpu checks what the code draws.
#include "host/manifest.h"
#include "support/random_surface.h"
#include "support/test.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static sumi_surface *load(const char *source)
{
    return load_surface(SOURCE_DIR "/bench/scenes/test.lua", &(sumi_load_desc){.source = source});
}

static manifest *printed_from(sumi_surface *s, const dialect *language)
{
    sumi_error error;
    manifest_options options = {.shader = {.dialect = *language, .entries = 1U << ENTRY_SURFACE}};
    manifest *printed = manifest_create(s, &options, &error);
    if (!printed)
        fail_msg("%s", error.message);
    return printed;
}

static bool is_word_byte(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

// Whether the word comes again before the block that it was declared in ends.
static bool is_used_later(const char *word, size_t size, int depth)
{
    for (const char *at = word + size; *at && depth >= 0; at++) {
        depth += (*at == '{') - (*at == '}');
        if (!is_word_byte(at[-1]) && at[-1] != '.' && strncmp(at, word, size) == 0 &&
            !is_word_byte(at[size]))
            return true;
    }
    return false;
}

static void check_all_is_used(const char *code, int seed)
{
    static const char *const types[] = {"bool ", "float ", "vec2 ", "vec3 ", "vec4 "};
    for (int i = 0; i < COUNT_OF(types); i++) {
        for (const char *at = code; (at = strstr(at, types[i])); at++) {
            const char *word = at + strlen(types[i]);
            int size = 0;
            while (is_word_byte(word[size]))
                size++;
            bool is_entry = strncmp(word, "sumi_surface(", strlen("sumi_surface(")) == 0;
            if (size && strchr("(,) ", word[size]) && !is_entry && !is_used_later(word, size, 0))
                fail_msg("seed %d: '%.*s' is never used in\n%s", seed, size, word, code);
        }
    }
}

TEST(nothing_is_unused)
{
    for (int seed = 1; seed <= 200; seed++) {
        sumi_surface *s = random_surface((uint64_t)seed);
        manifest *printed = printed_from(s, &DIALECT_GLSL);
        check_all_is_used(buffer_text(&printed->shader.code), seed);
        manifest_destroy(printed);
        sumi_surface_destroy(s);
    }
}

// FXC declares a loop's counter in the block round the loop, and warns if its name is there
// already.
static int check_counters_are_alone(const char *code)
{
    const char start[] = "for (float ";
    int loops = 0;
    for (const char *at = code; (at = strstr(at, start)); loops++) {
        at += strlen(start);
        char again[100];
        snprintf(again, sizeof again, " %.*s = ", (int)strcspn(at, " "), at);
        for (int i = 0, depth = 0; at[i] && depth >= 0; i++) {
            depth += (at[i] == '{') - (at[i] == '}');
            if (strncmp(at + i, again, strlen(again)) == 0)
                fail_msg("'%s' is declared twice in\n%.*s", again, i + 40, at);
        }
    }
    return loops;
}

TEST(sibling_loops_have_counters_of_their_own)
{
    sumi_surface *s = load(
        "local word = text { param.text('t', 'ab'), size = 0.5 }\n"
        "local leaf = path 'M -0.7 -0.6 Q 0 1.9 0.7 -0.6 Q 0 0.1 -0.7 -0.6 Z'\n"
        "return surface { union(word, word:move(0, 0.5), leaf, leaf:move(0.1, 0)):fill 'red' }");
    manifest *printed = printed_from(s, &DIALECT_HLSL);
    assert_true(check_counters_are_alone(buffer_text(&printed->shader.code)) >= 4);
    manifest_destroy(printed);
    sumi_surface_destroy(s);
}

TEST(a_single_turn_is_no_loop)
{
    sumi_surface *s =
        load("return surface { curve { 'M 0 0 L 1 0', width = 0.1, dash = 0.1 }:fill 'red' }");
    manifest *printed = printed_from(s, &DIALECT_HLSL);
    assert_contains(buffer_text(&printed->shader.code), "float link = 0.0;\n");
    assert_null(strstr(buffer_text(&printed->shader.code), "for ("));
    manifest_destroy(printed);
    sumi_surface_destroy(s);
}

TEST(layers_have_comments_and_costly_ones_a_test)
{
    sumi_surface *s =
        load("local unused, accent = param.number('unused', 1), param.color('accent', 'red')\n"
             "return surface { circle { radius = 2 }:fill 'blue', fill 'white',\n"
             "star { radius = 0.25 }:move(0.5, 0):fill(accent) }");
    manifest *printed = printed_from(s, &DIALECT_GLSL);
    const char *code = buffer_text(&printed->shader.code);
    assert_contains(code,
                    "// star (test.lua:3)\n    if (length(p - vec2(0.5, 0.0)) < 0.25 + margin) {");
    assert_null(strstr(code, "circle")); // which the white hides
    assert_true(printed->shader.opaque);
    assert_int_equal(printed->shader.uniforms.count, 1);
    assert_string_equal(printed->shader.uniforms.items[0].name.text, "accent");
    manifest_destroy(printed);
    sumi_surface_destroy(s);
}

TEST(a_colour_parameter_is_not_taken_for_opaque)
{
    sumi_surface *s = load("return surface { fill(param.color('base', 'red')) }");
    manifest *printed = printed_from(s, &DIALECT_GLSL);
    assert_false(printed->shader.opaque);
    manifest_destroy(printed);
    sumi_surface_destroy(s);
}

TEST(code_does_not_grow_with_a_run_of_layers)
{
    size_t sizes[2];
    for (int i = 0; i < 2; i++) {
        sumi_surface *s = load(i ? "return require('scatter')(3000, 8, 40)"
                                 : "return require('scatter')(30, 8, 40)");
        manifest *printed = printed_from(s, &DIALECT_GLSL);
        sizes[i] = printed->shader.code.size;
        assert_int_equal(printed->shader.textures.count, 1);
        manifest_destroy(printed);
        sumi_surface_destroy(s);
    }
    assert_in_range(sizes[1], sizes[0], sizes[0] + 100);
}

TEST(hlsl_avoids_what_means_something_else_there)
{
    sumi_surface *s =
        load("return surface { layer(function(p) return rgba(p.x % 1, atan(p.y, p.x), 0) end) }");
    manifest *printed = printed_from(s, &DIALECT_HLSL);
    assert_contains(buffer_text(&printed->shader.code), "sumi_mod(p.x, 1.0)");
    assert_contains(buffer_text(&printed->shader.code), "sumi_atan2(p.y, p.x)");
    manifest_destroy(printed);
    sumi_surface_destroy(s);
}

TEST(components_are_picked_before_uniform_arithmetic)
{
    sumi_surface *s = load("local a, b = param.vec2('a', { 0, 0 }), param.vec2('b', { 1, 1 })\n"
                           "return surface { fill(rgba(((a + b) * 0.5).y, 0, 0)) }");
    manifest *printed = printed_from(s, &DIALECT_GLSL);
    assert_contains(buffer_text(&printed->shader.code), "(a.y + b.y) * 0.5");
    manifest_destroy(printed);
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_unused),
        cmocka_unit_test(sibling_loops_have_counters_of_their_own),
        cmocka_unit_test(a_single_turn_is_no_loop),
        cmocka_unit_test(layers_have_comments_and_costly_ones_a_test),
        cmocka_unit_test(a_colour_parameter_is_not_taken_for_opaque),
        cmocka_unit_test(code_does_not_grow_with_a_run_of_layers),
        cmocka_unit_test(hlsl_avoids_what_means_something_else_there),
        cmocka_unit_test(components_are_picked_before_uniform_arithmetic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
