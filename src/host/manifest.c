#include "host/manifest.h"

#include "host/live_texture.h"
#include "mesh/slots.h"
#include "shader/tables.h"
#include "sumi/mesh.h"

#include <stdlib.h>
#include <string.h>

static bool add_table(table_list *list, table *rows, sumi_error *error)
{
    return array_push(list, rows) || fail_memory(error);
}

static bool is_same_data(const live_data *a, const live_data *b)
{
    return a->count == b->count && memcmp(a->items, b->items, a->count * sizeof *a->items) == 0;
}

// Texts that are set alike, as the rows of a board are, share their layout data.
static bool add_text(manifest *m, table *rows, unit_cache *cache, sumi_error *error)
{
    live_data data = {0};
    bool ok = live_describe(rows, cache, &data, error) &&
              (array_reserve(&m->layouts, m->layouts.count + 1) || fail_memory(error));
    manifest_text text = {.source = live_source(rows)};
    while (text.layout < m->layouts.count && !is_same_data(&m->layouts.items[text.layout], &data))
        text.layout++;
    if (ok && text.layout == m->layouts.count)
        m->layouts.items[m->layouts.count++] = data;
    else
        free(data.items);
    return ok && (array_push(&m->texts, text) || fail_memory(error)) &&
           add_table(&m->live_tables, rows, error);
}

// Lists it as live, as frozen, as both or as neither.
static bool classify_table(manifest *m, text_layout_mode mode, table_use use, unit_cache *cache,
                           sumi_error *error)
{
    if (use.rows->array)
        return true;
    if (mode == LAYOUT_BY_LIBRARY)
        return !use.may_change || add_table(&m->live_tables, use.rows, error);
    if (layout_follows_numbers(use.rows) && !add_table(&m->frozen_tables, use.rows, error))
        return false;
    bool by_host = mode == LAYOUT_BY_HOST && live_source(use.rows);
    return !by_host || add_text(m, use.rows, cache, error);
}

// Describing a text adds its `chars` to its fonts' tables, so this comes before printing.
static bool find_live_tables(manifest *m, text_layout_mode mode, sumi_error *error)
{
    table_uses uses = {0};
    unit_cache cache = {0};
    bool ok = find_tables(&m->list, &uses, error);
    for (int i = 0; ok && i < uses.count; i++)
        ok = classify_table(m, mode, uses.items[i], &cache, error);
    unit_cache_free(&cache);
    free(uses.items);
    return ok;
}

// A table that is part of the code keeps the items that it has now.
static bool add_arrays(manifest *m, const shader_options *printing, sumi_error *error)
{
    for (int i = 0; !printing->arrays && i < m->parameter_count; i++) {
        const value_array *array = manifest_parameter(m, i)->array;
        if (array && !add_table(&m->live_tables, array->rows, error))
            return false;
    }
    return true;
}

// The printer leaves out layers that an opaque one covers. If all the live tables were among them,
// the code has no texture for a host to write. The library's own frame values may still read them.
static void drop_unread_tables(manifest *m)
{
    for (int i = 0; i < m->shader.textures.count; i++)
        if (m->shader.textures.items[i].live)
            return;
    for (int i = 0; m->packs_loosely && i < m->shader.frame.values.count; i++)
        if (m->shader.frame.values.items[i].value->holds & HOLDS_DATA)
            return;
    m->live_tables.count = m->texts.count = 0;
    while (m->layouts.count > 0)
        free(m->layouts.items[--m->layouts.count].items);
}

static bool prepare_images(const manifest *m, sumi_error *error)
{
    for (int i = 0; i < m->shader.textures.count; i++) {
        const shader_texture *texture = &m->shader.textures.items[i];
        if (texture->kind == TEXTURE_SAMPLED && !image_prepare(texture->picture, error))
            return false;
    }
    return true;
}

static void copy_settings(manifest *m, const sumi_surface_desc *settings)
{
    m->loop = settings->loop;
    m->aspect = settings->aspect;
    m->lit = settings->lit;
    m->linear = settings->linear;
    m->mesh = settings->mesh && strcmp(settings->mesh, "none") != 0 ? settings->mesh : NULL;
}

// Printing rewrites the draws, so their paces are found first. It also leaves out those that are
// covered, which may be all that moved.
static bool print_shader(manifest *m, const shader_options *printing, sumi_error *error)
{
    pace time = pace_of(&m->list, INPUT_TIME), now = pace_of(&m->list, INPUT_NOW);
    m->original_hides_all = slots_hide_all(&m->list);
    if (!shader_print(m->surface, &m->list, printing, &m->shader, error))
        return false;
    m->time_pace = manifest_reads(m, INPUT_TIME) ? time : (pace){PACE_NEVER};
    m->now_pace = manifest_reads(m, INPUT_NOW) ? now : (pace){PACE_NEVER};
    return true;
}

static bool build(manifest *m, const manifest_options *options, sumi_error *error)
{
    shader_options printing = options->shader;
    printing.live_tables = &m->live_tables;
    m->packs_loosely = options->layout == LAYOUT_BY_LIBRARY;
    m->parameter_count = m->surface->parameters.count;
    copy_settings(m, &m->surface->settings);
    if (!looks_find(m->surface, printing.compile.mesh, &m->looks, error))
        return false;
    printing.compile.mesh = m->looks.mesh;
    bool printed = draw_list_compile(m->surface, &printing.compile, &m->list, error) &&
                   draw_list_refresh(&m->list, error) &&
                   find_live_tables(m, options->layout, error) && add_arrays(m, &printing, error) &&
                   print_shader(m, &printing, error);
    drop_unread_tables(m);
    return printed && draw_list_close(&m->list, error) && live_texture_update(m, error) &&
           prepare_images(m, error);
}

manifest *manifest_create(sumi_surface *s, const manifest_options *options, sumi_error *error)
{
    manifest *m = calloc(1, sizeof *m);
    if (!m) {
        fail_memory(error);
        return NULL;
    }
    m->surface = s;
    if (build(m, options, error))
        return m;
    manifest_destroy(m);
    return NULL;
}

void manifest_destroy(manifest *m)
{
    if (!m)
        return;
    for (int i = 0; i < m->layouts.count; i++)
        free(m->layouts.items[i].items);
    free(m->layouts.items);
    free(m->texts.items);
    free(m->frozen_tables.items);
    free(m->live_tables.items);
    free(m->placements);
    looks_free(&m->looks);
    shader_free(&m->shader);
    draw_list_free(&m->list);
    free(m);
}

bool manifest_show_look(manifest *m, int look, sumi_error *error)
{
    if (look < 0 || look >= look_count(&m->looks))
        return fail(error, "the looks are numbered from 0 to %d, and there is no look %d",
                    look_count(&m->looks) - 1, look);
    if (look != m->look)
        slots_show(m->list.owner, m->looks.mesh, m->looks.sections.items[look]);
    m->look = look;
    return prepare_images(m, error);
}

bool manifest_is_opaque(const manifest *m, int look)
{
    if (m->shader.opaque || !m->original_hides_all)
        return m->shader.opaque;
    return section_material(m->looks.mesh, m->looks.sections.items[look])->alpha == ALPHA_OPAQUE;
}

bool manifest_refresh(manifest *m, sumi_error *error)
{
    return draw_list_refresh(&m->list, error) && live_texture_update(m, error) &&
           prepare_images(m, error);
}

static bool reads_point(expr value)
{
    return value && value->inputs >> INPUT_POINT & 1;
}

static const draw *first_on_uvs(const draw_list *list)
{
    for (int pass = 0; pass < PASS_COUNT; pass++)
        for (int i = 0; i < list->passes[pass].count; i++) {
            const draw *item = &list->passes[pass].items[i];
            if (reads_point(item->color) || reads_point(item->coverage))
                return item;
        }
    return NULL;
}

bool manifest_check_mesh(const manifest *m, const sumi_mesh *mesh, sumi_error *error)
{
    if (!manifest_reads(m, INPUT_POINT) || sumi_mesh_check_uvs(mesh, error))
        return true;
    const draw *cause = first_on_uvs(&m->list);
    origin where = cause && cause->where.file ? cause->where : m->surface->mesh_origin;
    return where.file && fail_in_script(error, where.file, where.line);
}
