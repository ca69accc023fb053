#include "text/traced.h"

#include "path/figure.h"
#include "text/glyph_cache.h"
#include "text/outline_store.h"

#include <math.h>
#include <stdlib.h>

// What a font may fill before it evicts anything.
enum { LEAST_BUDGET_BYTES = 512 << 10 };

typedef struct {
    sumi_surface *surface;
    font *source;
    outline_store store;
    glyph_cache cache; // its sizes are the store's
} traced_glyphs;

typedef struct {
    int glyph;
    traced_glyph made;
    bool failed;
    sumi_error error;
} tracing;

// The glyphs that the store lacks.
typedef struct {
    traced_glyphs *own;
    tracing *items;
    int count;
} batch;

static bool make_glyph(const traced_glyphs *own, int glyph, traced_glyph *out, sumi_error *error)
{
    font *source = own->source;
    outline path = {0};
    bool ok = source->kind->find_thickness(source, glyph, &out->thickness, error) &&
              source->kind->trace(source, glyph, &path, error) &&
              figure_append(&out->chain, &path, error);
    outline_free(&path);
    if (!ok || !own->store.texture || out->chain.rows.count == 0)
        return ok;
    return outline_cells_build(&out->chain, &out->cells, error) ||
           fail_wrap(error, error, "glyph %d of %s", glyph, source->name);
}

static void make_one(void *context, int index, int worker)
{
    (void)worker;
    const batch *work = context;
    tracing *item = &work->items[index];
    item->failed = !make_glyph(work->own, item->glyph, &item->made, &item->error);
}

static bool evict_oldest(traced_glyphs *own)
{
    int key;
    if (!glyph_cache_evict(&own->cache, &key))
        return false;
    store_remove(&own->store, key);
    return true;
}

// Idle glyphs make room for it.
static bool keep_glyph(traced_glyphs *own, const tracing *item, long long budget, sumi_error *error)
{
    int size = store_size(&own->store, &item->made), key;
    while (spans_find(&own->store.used, size) + size > budget && evict_oldest(own))
        continue;
    if (!array_reserve(&own->cache.entries, own->cache.entries.count + 1))
        return fail_memory(error);
    if (!store_add(&own->store, &item->made, &key, error))
        return false;
    glyph_cache_add(&own->cache, item->glyph, key, size);
    return true;
}

static bool run_batch(batch *work, sumi_error *error)
{
    traced_glyphs *own = work->own;
    pool *workers = surface_workers(own->surface, 0);
    if (!workers)
        return fail_memory(error);
    pool_run(workers, work->count, make_one, work);
    long long size = 0;
    for (int i = 0; i < work->count; i++) {
        if (work->items[i].failed)
            return fail_with(error, &work->items[i].error);
        size += store_size(&own->store, &work->items[i].made);
    }
    size_t unit = own->store.texture ? sizeof(uint32_t) : sizeof(table_row);
    long long budget = glyph_cache_budget(&own->cache, size, LEAST_BUDGET_BYTES / (int)unit);
    bool ok = own->store.used.end + size > budget || store_reserve(&own->store, size, error);
    for (int i = 0; ok && i < work->count; i++)
        ok = keep_glyph(own, &work->items[i], budget, error);
    return ok;
}

// Makes those of the glyphs that the store lacks, of which there are `missing`.
static bool make_missing(traced_glyphs *own, const int *glyphs, int count, int missing,
                         sumi_error *error)
{
    batch work = {own, calloc((size_t)missing, sizeof(tracing))};
    if (!work.items)
        return fail_memory(error);
    for (int i = 0; i < count; i++)
        if (!glyph_cache_find(&own->cache, glyphs[i]))
            work.items[work.count++].glyph = glyphs[i];
    bool ok = run_batch(&work, error);
    for (int i = 0; i < work.count; i++) {
        free(work.items[i].made.chain.rows.items);
        free(work.items[i].made.cells.texels.items);
    }
    free(work.items);
    return ok;
}

static void release_traced(font *self, glyph_needs needs, const int *glyphs, int count)
{
    (void)needs;
    traced_glyphs *own = self->data;
    glyph_cache_release(&own->cache, glyphs, count);
}

static bool ready_traced(font *self, glyph_needs needs, const int *glyphs, int count, int *keys,
                         sumi_error *error)
{
    traced_glyphs *own = self->data;
    int missing = glyph_cache_hold(&own->cache, glyphs, count);
    if (missing && !make_missing(own, glyphs, count, missing, error)) {
        release_traced(self, needs, glyphs, count);
        return false;
    }
    for (int i = 0; i < count; i++)
        keys[i] = glyph_cache_find(&own->cache, glyphs[i])->key;
    return true;
}

static bool trim_traced(font *self, sumi_error *error)
{
    traced_glyphs *own = self->data;
    while (evict_oldest(own))
        continue;
    glyph_cache_forget_evictions(&own->cache);
    return store_shrink(&own->store, error);
}

static glyph_field traced_field(font *self, const glyph_site *site)
{
    const traced_glyphs *own = self->data;
    return store_field(&own->store, site);
}

static void read_traced_chain(const font *self, int key, int first, glyph_chain *out)
{
    const traced_glyphs *own = self->data;
    store_read_chain(&own->store, key, first, out);
}

static const font_kind TRACED = {
    .ready = ready_traced,
    .release = release_traced,
    .trim = trim_traced,
    .field = traced_field,
    .read_chain = read_traced_chain, // only the CPU reads it, and that has textures
};

static void destroy_traced(void *object)
{
    traced_glyphs *own = object;
    store_close(&own->store);
    glyph_cache_free(&own->cache);
}

static const attachment_kind TRACED_GLYPHS = {.destroy = destroy_traced};

static font *create_traced(sumi_surface *s, font *source, bool textured)
{
    font *made = surface_alloc(s, sizeof *made);
    traced_glyphs *own = surface_alloc(s, sizeof *own);
    if (!made || !own)
        return NULL;
    *own = (traced_glyphs){s, source};
    if (!store_open(&own->store, s, textured) || !surface_attach(s, &TRACED_GLYPHS, own))
        return NULL;
    *made = (font){&TRACED, own, source->name, source->metrics, .reach = INFINITY, .owner = s};
    return made;
}

font *traced_font(sumi_surface *s, font *source, bool textured)
{
    if (!source->traced[textured])
        source->traced[textured] = create_traced(source->owner, source, textured);
    if (!source->traced[textured])
        graph_fail_memory(surface_graph(s));
    return source->traced[textured];
}
