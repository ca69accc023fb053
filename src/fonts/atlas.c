#include "fonts/atlas.h"

#include "fonts/page.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

// Reaches are rounded up to this, in em, so that like ones share a page.
#define REACH_STEP 0.05

// The glyphs that a page lacks.
typedef struct {
    font *source;
    atlas_page *page;
    page_glyph *entries;
    sumi_error *errors; // empty where all went well
    int count;
} batch;

static atlas_page page_for(const font *self, glyph_needs needs)
{
    double reach = fmin(ceil(needs.reach / REACH_STEP) * REACH_STEP, GLYPH_REACH);
    return (atlas_page){.margin = reach + GLYPH_FRINGE,
                        .colored = self->colored && is_plain_fill(needs)};
}

// A byte spans a page's whole range, so a thin stroke would wobble on the page of a wide glow. A
// plain fill reads other channels.
static bool is_fine_enough(const atlas_page *page, const atlas_page *wanted, glyph_needs needs)
{
    return is_plain_fill(needs) || page->range <= 2 * fmax(wanted->margin, LEAST_RANGE);
}

// The first page that will do. Pages are only ever added, so the answer never changes. A
// shared font keeps each margin apart, so that no picture depends on those that were drawn before.
static atlas_page *find_page(const font *self, glyph_needs needs)
{
    const glyph_atlas *atlas = self->data;
    atlas_page wanted = page_for(self, needs);
    for (int i = 0; i < atlas->pages.count; i++) {
        atlas_page *page = atlas->pages.items[i];
        bool will_do = atlas->surface->holds_assets
                           ? page->margin == wanted.margin
                           : page->margin >= wanted.margin && is_fine_enough(page, &wanted, needs);
        if (will_do && page->colored == wanted.colored)
            return page;
    }
    return NULL;
}

static atlas_page *add_page(const font *self, glyph_needs needs, sumi_error *error)
{
    glyph_atlas *atlas = self->data;
    atlas_page *page = malloc(sizeof *page);
    if (!page) {
        fail_memory(error);
        return NULL;
    }
    *page = page_for(self, needs);
    if (page_open(page, atlas->surface, error) &&
        (array_push(&atlas->pages, page) || fail_memory(error)))
        return page;
    page_close(page);
    free(page);
    return NULL;
}

static void make_entry(void *context, int index, int worker)
{
    (void)worker;
    const batch *work = context;
    const glyph_atlas *atlas = work->source->data;
    mtsdf_desc desc = {.margin = work->page->margin, .range = work->page->range};
    mtsdf distances = {0};
    glyph_picture picture = {0};
    sumi_error *error = &work->errors[index];
    if (atlas->make(work->source, work->entries[index].glyph, &desc, &distances, &picture, error) &&
        !page_encode(work->page, &distances, &picture, &work->entries[index]))
        fail_memory(error);
    free(distances.texels);
    free(picture.rgba);
}

static bool run_batch(batch *work, sumi_error *error)
{
    const glyph_atlas *atlas = work->source->data;
    pool *workers = surface_workers(atlas->surface, 0);
    if (!workers)
        return fail_memory(error);
    pool_run(workers, work->count, make_entry, work);
    for (int i = 0; i < work->count; i++)
        if (work->errors[i].message[0])
            return fail_with(error, &work->errors[i]);
    return page_add(work->page, work->entries, work->count, error);
}

// Makes those of the glyphs that the page lacks, of which there are `missing`.
static bool make_missing(font *self, atlas_page *page, const int *glyphs, int count, int missing,
                         sumi_error *error)
{
    batch work = {.source = self,
                  .page = page,
                  .entries = calloc((size_t)missing, sizeof(page_glyph)),
                  .errors = calloc((size_t)missing, sizeof(sumi_error))};
    bool ok = work.entries && work.errors;
    for (int i = 0; ok && i < count; i++)
        if (!glyph_cache_find(&page->cache, glyphs[i]))
            work.entries[work.count++].glyph = glyphs[i];
    ok = ok ? run_batch(&work, error) : fail_memory(error);
    for (int i = 0; i < work.count; i++)
        page_glyph_free(&work.entries[i]);
    free(work.entries);
    free(work.errors);
    return ok;
}

bool atlas_ready(font *self, glyph_needs needs, const int *glyphs, int count, int *keys,
                 sumi_error *error)
{
    atlas_page *page = find_page(self, needs);
    page = page ? page : add_page(self, needs, error);
    if (!page)
        return false;
    int missing = glyph_cache_hold(&page->cache, glyphs, count);
    if (missing && !make_missing(self, page, glyphs, count, missing, error)) {
        glyph_cache_release(&page->cache, glyphs, count);
        return false;
    }
    for (int i = 0; i < count; i++)
        keys[i] = glyph_cache_find(&page->cache, glyphs[i])->key;
    return true;
}

void atlas_release(font *self, glyph_needs needs, const int *glyphs, int count)
{
    glyph_cache_release(&find_page(self, needs)->cache, glyphs, count);
}

bool atlas_trim(font *self, sumi_error *error)
{
    const glyph_atlas *atlas = self->data;
    for (int i = 0; i < atlas->pages.count; i++)
        if (!page_trim(atlas->pages.items[i], error))
            return false;
    return true;
}

glyph_field atlas_field(font *self, const glyph_site *site)
{
    atlas_page *page = find_page(self, site->needs);
    assert(page);
    return page_field(page, site);
}

bool atlas_thickness(font *self, int glyph, double *thickness, sumi_error *error)
{
    const glyph_atlas *atlas = self->data;
    mtsdf_desc desc = {.margin = GLYPH_FRINGE, .range = LEAST_RANGE};
    mtsdf distances = {0};
    glyph_picture picture = {0};
    bool ok = atlas->make(self, glyph, &desc, &distances, &picture, error);
    *thickness = page_thickness(&distances, desc.range);
    free(distances.texels);
    free(picture.rgba);
    return ok;
}

void atlas_free(glyph_atlas *atlas)
{
    for (int i = 0; i < atlas->pages.count; i++) {
        page_close(atlas->pages.items[i]);
        free(atlas->pages.items[i]);
    }
    free(atlas->pages.items);
}
