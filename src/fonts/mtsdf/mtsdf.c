#include "fonts/mtsdf/mtsdf.h"

#include "fonts/mtsdf/coloring.h"
#include "fonts/mtsdf/repair.h"
#include "path/bezier.h"
#include "path/overlap.h"

#include <stdlib.h>
#include <string.h>

// A glyph gets the first of these at which its edge is good enough. One with many curves seldom
// stops at the lowest, and does not try it.
static const int RESOLUTIONS[] = {64, 96, 128};
static const edge_error GOOD_ENOUGH = {.worst = 1.0F / 256, .stray = 1.0F / 330, .area = 0.006F};
enum { MANY_CURVES = 48 };

enum { MOST_SIDE = 4096 };

// Leaves each texel's winding number in its `exact`.
static void wind(mtsdf *field, const chord_map *map)
{
    // Ends are rebuilt from middles, so only this makes two chords agree on their joint's row.
    float from = 0, first = 0;
    for (int i = 0; i < map->chords.count; i++) {
        const chord *line = &map->chords.items[i];
        if (line->opens)
            from = first = line->y - line->dy * line->half;
        bool closes = i + 1 == map->chords.count || line[1].opens;
        float to = closes ? first : line->y + line->dy * line->half;
        for (int y = (int)ceilf(least(from, to)); y < most(from, to); y++) {
            float along = (2 * (y - from) / (to - from) - 1) * line->half;
            int x = (int)ceilf(line->x + along * line->dx);
            field->texels[y * field->width + x].exact += to < from ? 1 : -1;
        }
        from = to;
    }
    float winding = 0;
    for (int i = 0; i < field->width * field->height; i++)
        field->texels[i].exact = winding += field->texels[i].exact;
}

// The nearest chord fills the two channels of its colour, and the nearest of another the third.
static void sharpen(mtsdf_texel *texel, const probe found[COLORS], int at)
{
    int color = found[1].rank[at] < found[0].rank[at];
    color = found[2].rank[at] < found[color].rank[at] ? 2 : color;
    float across = found[color].across[at];
    if (across * texel->exact < 0)
        return;
    const probe *a = &found[(color + 1) % COLORS], *b = &found[(color + 2) % COLORS];
    const probe *second = a->rank[at] < b->rank[at] ? a : b;
    texel->sharp[0] = texel->sharp[1] = texel->sharp[2] = across;
    if (second->rank[at] < SIGHT * SIGHT)
        texel->sharp[color] = second->across[at];
}

static void fill_block(mtsdf *field, const chord_map *map, int left, int bottom, float range)
{
    probe found[COLORS];
    float distances[PROBES];
    bool sharp = chords_near(map, left, bottom).sharp;
    if (sharp) {
        probe_block(map, left, bottom, found);
        for (int i = 0; i < PROBES; i++)
            distances[i] = least(least(probe_distance(&found[0], i), probe_distance(&found[1], i)),
                                 least(probe_distance(&found[2], i), range));
    } else
        measure_block(map, left, bottom, range, distances);
    for (int y = 0; y < BLOCK && bottom + y < field->height; y++)
        for (int x = 0; x < BLOCK && left + x < field->width; x++) {
            mtsdf_texel *texel = &field->texels[(bottom + y) * field->width + left + x];
            float distance = distances[y * BLOCK + x];
            float exact = texel->exact != 0 ? distance : -distance;
            *texel = (mtsdf_texel){{exact, exact, exact}, exact};
            if (sharp && distance <= SHARP_ZONE)
                sharpen(texel, found, y * BLOCK + x);
        }
}

static bool fill_field(mtsdf *field, chord_map *map, float range, edge_error *off)
{
    field->width = map->width;
    field->height = map->height;
    field->origin = map->origin;
    field->texels = calloc((size_t)map->width * map->height, sizeof *field->texels);
    if (!field->texels || !chords_index(map, range) || !color_chords(map))
        return false;
    wind(field, map);
    for (int y = 0; y < field->height; y += BLOCK)
        for (int x = 0; x < field->width; x += BLOCK)
            fill_block(field, map, x, y, range);
    return repair_field(field, map, off);
}

// Replaces the field with one at this resolution.
static bool generate_at(const outline *edge, const mtsdf_desc *desc, int resolution, mtsdf *field,
                        bool *good_enough, sumi_error *error)
{
    free(field->texels);
    *field = (mtsdf){.resolution = resolution};
    chord_map map = {0};
    bool ok = chords_flatten(&map, edge, resolution, desc->margin) || fail_memory(error);
    if (ok && (map.width > MOST_SIDE || map.height > MOST_SIDE))
        ok = fail_as(error, SUMI_ERROR_LIMIT,
                     "it takes more than %d texels across at a resolution of %d", MOST_SIDE,
                     resolution);
    edge_error off = {0};
    if (ok && map.chords.count)
        ok = fill_field(field, &map, most(desc->range * resolution, SIGHT), &off) ||
             fail_memory(error);
    *good_enough = off.worst <= GOOD_ENOUGH.worst && off.stray <= GOOD_ENOUGH.stray &&
                   off.area <= GOOD_ENOUGH.area;
    chords_free(&map);
    return ok;
}

bool mtsdf_generate(const outline *glyph, const mtsdf_desc *desc, mtsdf *field, sumi_error *error)
{
    *field = (mtsdf){0};
    box hull;
    if (outline_hull(glyph, &hull) &&
        fmax(fmax(hull.high.x, hull.high.y), -fmin(hull.low.x, hull.low.y)) > MOST_GLYPH_EMS)
        return fail_as(error, SUMI_ERROR_LIMIT, "it reaches more than %d em from its origin",
                       MOST_GLYPH_EMS);
    outline edge = {0};
    bool ok = remove_overlaps(glyph, false, &edge, error), done = false;
    if (ok && desc->resolution)
        ok = generate_at(&edge, desc, desc->resolution, field, &done, error);
    else
        for (int i = edge.curves.count > MANY_CURVES; ok && !done && i < COUNT_OF(RESOLUTIONS); i++)
            ok = generate_at(&edge, desc, RESOLUTIONS[i], field, &done, error);
    outline_free(&edge);
    if (!ok) {
        free(field->texels);
        *field = (mtsdf){0};
    }
    return ok;
}

static uint8_t encode(float distance, float scale)
{
    return (uint8_t)most(least(distance * scale + 128, 255), 0);
}

void mtsdf_encode(const mtsdf *field, double sharp_range, double exact_range, uint32_t *out)
{
    float sharp = 127.5 / sharp_range, exact = 127.5 / exact_range;
    for (int i = 0; i < field->width * field->height; i++) {
        const mtsdf_texel *texel = &field->texels[i];
        uint8_t bytes[4] = {encode(texel->sharp[0], sharp), encode(texel->sharp[1], sharp),
                            encode(texel->sharp[2], sharp), encode(texel->exact, exact)};
        memcpy(&out[i], bytes, sizeof bytes);
    }
}
