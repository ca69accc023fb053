// A page under a random history of glyphs that come and go, against a plain record of them.
#include "fonts/page.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { TEXTS = 6, LONGEST = 300, BUDGET = 2048 * 1024 };

typedef struct {
    int glyphs[LONGEST], keys[LONGEST];
    table_row boxes[LONGEST];
    int count;
} held_text;

typedef struct {
    sumi_surface *surface;
    atlas_page page;
    held_text texts[TEXTS];
    int next_glyph;
    uint64_t seed;
} history;

static void start(history *run)
{
    *run = (history){.surface = sumi_surface_create(), .next_glyph = 1, .seed = 12};
    assert_true(page_open(&run->page, run->surface, NULL));
}

static void finish(history *run)
{
    page_close(&run->page);
    sumi_surface_destroy(run->surface);
}

// Every texel is the glyph's number.
static page_glyph random_entry(history *run)
{
    patch part = {.width = 1 + random_below(&run->seed, 250),
                  .height = 1 + random_below(&run->seed, 250)};
    part.texels = malloc(sizeof *part.texels * part.width * part.height);
    for (int i = 0; i < part.width * part.height; i++)
        part.texels[i] = run->next_glyph;
    return (page_glyph){.glyph = run->next_glyph++, .patches = {part}};
}

static void show(history *run, held_text *text, int count)
{
    page_glyph entries[LONGEST];
    for (int i = 0; i < count; i++)
        entries[i] = random_entry(run);
    assert_true(page_add(&run->page, entries, count, NULL));
    glyph_cache_release(&run->page.cache, text->glyphs, text->count);
    text->count = count;
    for (int i = 0; i < count; i++) {
        text->glyphs[i] = entries[i].glyph;
        text->keys[i] = glyph_cache_find(&run->page.cache, entries[i].glyph)->key;
        text->boxes[i] = run->page.rows->rows.items[text->keys[i]];
        page_glyph_free(&entries[i]);
    }
}

static void check_held(const history *run, const held_text *text)
{
    const image_level *raw = &run->page.texture->raw;
    for (int i = 0; i < text->count; i++) {
        const float *box = text->boxes[i].v;
        assert_in_range(text->keys[i], 1, run->page.rows->rows.count - PLAIN_ROWS);
        assert_memory_equal(&run->page.rows->rows.items[text->keys[i]], box, sizeof(table_row));
        assert_true(box[0] + box[2] < raw->width && box[1] + box[3] < raw->height);
        int wrong = 0;
        for (int y = (int)box[1]; y <= (int)(box[1] + box[3]); y++)
            for (int x = (int)box[0]; x <= (int)(box[0] + box[2]); x++)
                wrong += raw->texels[y * raw->width + x] != (uint32_t)text->glyphs[i];
        assert_int_equal(wrong, 0);
    }
}

static int texture_area(const history *run)
{
    return run->page.texture->raw.width * run->page.texture->raw.height;
}

TEST(held_glyphs_stay_put_in_a_texture_that_stops_growing)
{
    history run;
    start(&run);
    for (int step = 0; step < 1000; step++) {
        int text = step ? 1 + random_below(&run.seed, TEXTS - 1) : 0; // the first is fixed
        show(&run, &run.texts[text], 1 + random_below(&run.seed, 5));
        if (step % 250 == 249)
            assert_true(page_trim(&run.page, NULL));
        for (int i = 0; i < TEXTS; i++)
            check_held(&run, &run.texts[i]);
        // The shelves of held glyphs may all be too low for a new one, which then goes above them.
        assert_in_range(texture_area(&run), 1, BUDGET * 3 / 2);
        assert_in_range(run.page.rows->rows.count, 1, 400);
    }
    finish(&run);
}

TEST(the_texture_shrinks_again_after_a_long_text)
{
    history run;
    start(&run);
    show(&run, &run.texts[0], LONGEST);
    assert_true(texture_area(&run) > 2 * BUDGET);
    for (int step = 0; step < 200; step++) {
        show(&run, &run.texts[0], 4);
        check_held(&run, &run.texts[0]);
    }
    assert_in_range(texture_area(&run), 1, 2 * BUDGET);
    finish(&run);
}

// Shows so many glyphs one by one, five times over. Returns how many the last round had to make.
static int made_in_last_round(history *run, int glyphs)
{
    int made = 0;
    for (int i = 0; i < 5 * glyphs; i++) {
        int glyph = i % glyphs;
        if (glyph_cache_hold(&run->page.cache, &glyph, 1)) {
            patch part = {calloc((size_t)128 * 128, sizeof(uint32_t)), 128, 128};
            page_glyph entry = {.glyph = glyph, .patches = {part}};
            assert_true(page_add(&run->page, &entry, 1, NULL));
            page_glyph_free(&entry);
            made += i >= 4 * glyphs;
        }
        glyph_cache_release(&run->page.cache, &glyph, 1);
    }
    return made;
}

// The highest budget holds about 500 of these. In a longer round, each is evicted before it
// returns.
TEST(the_budget_rises_only_for_glyphs_that_soon_come_back)
{
    const struct {
        int glyphs, made, most_area;
    } cases[] = {{300, 0, 4 * BUDGET}, {600, 600, 4 * BUDGET}, {1000, 1000, BUDGET}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        history run;
        start(&run);
        assert_int_equal(made_in_last_round(&run, cases[i].glyphs), cases[i].made);
        assert_in_range(texture_area(&run), 1, cases[i].most_area);
        finish(&run);
    }
}

TEST(a_copy_can_follow_a_full_page_by_small_boxes)
{
    history run;
    start(&run);
    for (int step = 0; step < 100; step++)
        show(&run, &run.texts[0], 4);
    const image *texture = run.page.texture;
    size_t bytes = sizeof(uint32_t) * texture_area(&run);
    uint32_t *copy = memcpy(malloc(bytes), texture->raw.texels, bytes);
    for (int step = 0; step < 20; step++) {
        unsigned version = texture->version;
        int count = step % 2 ? 4 : 20, area = 0;
        show(&run, &run.texts[0], count);
        assert_true(image_remembers(texture, version));
        while (version++ != texture->version) {
            texel_box box = image_change(texture, version, 0);
            area += (box.right - box.left) * (box.top - box.bottom);
            for (int y = box.bottom; y < box.top; y++) {
                int first = y * texture->raw.width + box.left;
                memcpy(&copy[first], &texture->raw.texels[first],
                       sizeof *copy * (box.right - box.left));
            }
        }
        assert_true(count > 4 || area <= 4 * 250 * 250);
        assert_int_equal(memcmp(copy, texture->raw.texels, bytes), 0);
    }
    free(copy);
    finish(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(held_glyphs_stay_put_in_a_texture_that_stops_growing),
        cmocka_unit_test(the_texture_shrinks_again_after_a_long_text),
        cmocka_unit_test(the_budget_rises_only_for_glyphs_that_soon_come_back),
        cmocka_unit_test(a_copy_can_follow_a_full_page_by_small_boxes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
