#include "host/live_texture.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

static bool all_fit(const manifest *m)
{
    for (int i = 0; m->placements && i < m->live_tables.count; i++)
        if (m->live_tables.items[i]->rows.count > m->placements[i].capacity)
            return false;
    return m->placements;
}

// Returns the rows that the texture needs. An empty table has one row of zeros.
static long long plan_placements(const manifest *m, table_placement *placements)
{
    long long next = DIRECTORY_ROWS * (long long)m->live_tables.count;
    for (int i = 0; i < m->live_tables.count && next <= LIMIT_TEXT_ROWS; i++) {
        int count = m->live_tables.items[i]->rows.count;
        bool may_grow = m->packs_loosely && !m->live_tables.items[i]->array;
        int spare = may_grow ? count / 2 + 16 : count == 0;
        placements[i] = (table_placement){.start = (int)next, .capacity = count + spare};
        next += placements[i].capacity;
    }
    return next;
}

static bool place_tables(manifest *m, sumi_error *error)
{
    table_placement *placements = calloc(m->live_tables.count, sizeof *placements);
    long long total = placements ? plan_placements(m, placements) : 0;
    table packed = {.name = m->shader.live->name};
    bool fits = total <= LIMIT_TEXT_ROWS; // past that, a float cannot number the rows
    if (!placements || !fits ||
        !table_fill_lines(&packed, (int)total, m->shader.dialect.tables_as_bytes)) {
        free(placements);
        return fits ? fail_memory(error)
                    : fail_as(
                          error, SUMI_ERROR_LIMIT,
                          "the live texts and arrays need more than the limit of %d rows of data",
                          LIMIT_TEXT_ROWS);
    }
    free(m->placements);
    m->placements = placements;
    free(m->shader.live->rows.items);
    *m->shader.live = packed;
    m->packing++;
    return true;
}

static void copy_table(manifest *m, int index)
{
    const table *from = m->live_tables.items[index];
    table_placement *placement = &m->placements[index];
    table_row *texture = m->shader.live->rows.items, *to = texture + placement->start;
    int last = from->rows.count ? from->rows.count - 1 : 0;
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it misses that place_tables replaces the rows
    to[0] = (table_row){0};
    if (from->rows.count)
        memcpy(to, from->rows.items, from->rows.count * sizeof *to);

    table_row *listed = texture + DIRECTORY_ROWS * index;
    listed[0] = (table_row){{(float)placement->start, (float)last}};
    for (int i = 0; i < DIRECTORY_COPIES; i++)
        listed[1 + i] = to[i < last ? i : last];
    placement->version = from->version;
}

bool live_texture_update(manifest *m, sumi_error *error)
{
    bool moved = m->live_tables.count > 0 && !all_fit(m);
    if (moved && !place_tables(m, error))
        return false;
    for (int i = 0; i < m->live_tables.count; i++)
        if (moved || m->placements[i].version != m->live_tables.items[i]->version)
            copy_table(m, i);
    return true;
}
