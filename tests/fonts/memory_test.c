// Each of the library's allocations fails in turn. Under AddressSanitizer, a leak fails the test
// too.
#include "lettering.h"
#include "support/allocations.h"
#include "text/traced.h"

#include <stdlib.h>

// A sort that gets no memory still sorts, as base/sort_test.c shows. So that every failure here is
// an error, the linker sends sorting to the C library, whose own allocations never fail.
void __wrap_sort_items(void *items, size_t count, size_t size,
                       int (*compare)(const void *, const void *));
void __wrap_sort_items(void *items, size_t count, size_t size,
                       int (*compare)(const void *, const void *))
{
    if (count)
        qsort(items, count, size, compare);
}

static bool ready_in_turn(font *face, const int glyphs[2], sumi_error *error)
{
    int keys[2];
    if (!face)
        return fail_memory(error);
    return face->kind->ready(face, (glyph_needs){0}, glyphs, 1, keys, error) &&
           face->kind->ready(face, (glyph_needs){0}, glyphs, 2, keys, error);
}

static bool use_font(sumi_surface *s, sumi_font id, const char *text, bool traces,
                     sumi_error *error)
{
    const font_chain *chain = font_argument(s, id, "font");
    if (!chain || s->graph.failed)
        return fail(error, "%s", sumi_surface_error(s));
    font *face = chain->fonts[0];
    int glyphs[] = {face->kind->find(face, text[0]), face->kind->find(face, text[1])};
    return ready_in_turn(face, glyphs, error) &&
           (!traces || (ready_in_turn(traced_font(s, face, true), glyphs, error) &&
                        ready_in_turn(traced_font(s, face, false), glyphs, error))) &&
           sumi_measure_text(s, &(sumi_text_desc){text, .style = {id, sumi_number(s, 1)}},
                             &(sumi_text_extent){0}, error);
}

static bool use_fonts(sumi_surface *s, sumi_error *error)
{
    sumi_font file = sumi_font_file(s, &(sumi_font_file_desc){SAMPLE, .resolution = 16});
    sumi_font loaded = sumi_font_baked_load(s, FIXTURES "sample.json", NULL);
    sumi_font baked =
        sumi_font_baked(s, sumi_font_bake(s, loaded, &(sumi_font_bake_desc){"VO", 16}));
    return use_font(s, file, "+L", true, error) && use_font(s, baked, "VO", false, error);
}

static bool use_paints(sumi_surface *s, sumi_error *error)
{
    sumi_font id = sumi_font_file(s, &(sumi_font_file_desc){PAINTS, .resolution = 16});
    return use_font(s, id, "AB", false, error);
}

static bool use_dots(sumi_surface *s, sumi_error *error)
{
    sumi_font id = sumi_font_file(s, &(sumi_font_file_desc){FIXTURES "dots.bdf", .resolution = 16});
    return use_font(s, id, "HX", false, error);
}

static void fail_each_allocation(bool (*use)(sumi_surface *s, sumi_error *error), long least)
{
    long turn = 0;
    for (bool reached = true; reached; turn++) {
        sumi_error error;
        fail_allocation(turn);
        sumi_surface *s = sumi_surface_create();
        bool ok = s && surface_workers(s, 1) ? use(s, &error) : fail_memory(&error);
        reached = allocation_was_failed();
        sumi_surface_destroy(s);
        assert_true(ok != reached);
        if (!ok)
            assert_contains(error.message, "out of memory");
    }
    assert_true(turn > least);
}

TEST(running_out_of_memory_is_an_error)
{
    fail_each_allocation(use_fonts, 100);
    fail_each_allocation(use_paints, 50);
    fail_each_allocation(use_dots, 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(running_out_of_memory_is_an_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
