#include "fonts/mtsdf/chords.h"

#include "path/bezier.h"

#include <stdlib.h>

// How far a chord may stray from its curve: in em, a quarter pixel at 1000 pixels an em, and in
// texels, what a byte can tell. The looser one holds.
#define TOLERANCE_EMS (1.0 / 4096)
#define TOLERANCE_TEXELS (1.0 / 64)
// A chord shorter than this, in texels, has no direction to trust.
#define SHORTEST (1.0 / 32)

static bool add_chord(chord_map *map, point from, point to, bool opens)
{
    double dx = to.x - from.x, dy = to.y - from.y, length = sqrt(dx * dx + dy * dy);
    return array_push(&map->chords, (chord){from.x + dx / 2, from.y + dy / 2, dx / length,
                                            dy / length, length / 2, opens});
}

// Moves the chords to the middle of just enough texels, by a whole number and a half.
static void frame(chord_map *map)
{
    point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    chord *end = array_end(&map->chords);
    for (const chord *line = map->chords.items; line < end; line++) {
        float x = line->x + line->dx * line->half, y = line->y + line->dy * line->half;
        low = (point){least(low.x, x), least(low.y, y)};
        high = (point){most(high.x, x), most(high.y, y)};
    }
    map->origin =
        (point){ceil(map->margin - low.x - 0.5) + 0.5, ceil(map->margin - low.y - 0.5) + 0.5};
    map->width = (int)ceil(high.x + map->origin.x + map->margin) + 1;
    map->height = (int)ceil(high.y + map->origin.y + map->margin) + 1;
    for (chord *line = map->chords.items; line < end; line++) {
        line->x += map->origin.x;
        line->y += map->origin.y;
    }
}

bool chords_flatten(chord_map *map, const outline *edge, int resolution, double margin)
{
    double tolerance = fmax(TOLERANCE_EMS, TOLERANCE_TEXELS / resolution);
    point pen = {0};
    bool opens = true;
    for (int i = 0; i < edge->curves.count; i++) {
        const curve *each = &edge->curves.items[i];
        bool closes = i + 1 == edge->curves.count || each[1].opens;
        opens = opens || each->opens;
        if (each->opens)
            pen = (point){each->at[0].x * resolution, each->at[0].y * resolution};
        int count = bezier_chord_count(each, tolerance);
        for (int k = 1; k <= count; k++) {
            point to = bezier_at(each, (double)k / count);
            to = (point){to.x * resolution, to.y * resolution};
            double shortest = closes && k == count ? 0 : SHORTEST;
            if (fabs(to.x - pen.x) + fabs(to.y - pen.y) <= shortest)
                continue;
            if (!add_chord(map, pen, to, opens))
                return false;
            pen = to;
            opens = false;
        }
    }
    map->margin = most(margin * resolution, 1);
    if (map->chords.count)
        frame(map);
    return true;
}

static chord_list list_of(const chord_map *map, chord_span span)
{
    return (chord_list){map->listed.items + span.first, span.count, span.sharp};
}

static float distance_to_list(const chord_map *map, chord_list list, float x, float y)
{
    float nearest = INFINITY;
    for (int i = 0; i < list.count; i++)
        nearest = least(nearest, chord_distance_squared(&map->chords.items[list.items[i]], x, y));
    return sqrtf(nearest);
}

// Lists the chords that can matter within `radius` of (x, y): the nearest, up to `range` away, and
// near the edge all that are in sight. `listed` has room for them.
static chord_span select_chords(chord_map *map, chord_span outer, float x, float y, float radius,
                                float range)
{
    chord_list list = list_of(map, outer);
    float nearest = distance_to_list(map, list, x, y), limit = least(nearest + radius, range);
    chord_span own = {map->listed.count, .sharp = nearest < radius + SHARP_ZONE};
    limit = radius + (own.sharp ? most(limit, SIGHT) : limit);
    int *kept = map->listed.items + own.first;
    for (int i = 0; i < list.count; i++) {
        kept[own.count] = list.items[i];
        own.count +=
            chord_distance_squared(&map->chords.items[list.items[i]], x, y) <= limit * limit;
    }
    map->listed.count += own.count;
    return own;
}

// Narrows the list for a square of texels, and again for each quarter of it, down to blocks.
static bool index_square(chord_map *map, chord_span outer, int x, int y, int side, float range)
{
    if (x >= map->width || y >= map->height)
        return true;
    if (!array_reserve(&map->listed, map->listed.count + outer.count))
        return false;
    int half = side / 2;
    chord_span own = select_chords(map, outer, x + half, y + half, half * M_SQRT2, range);
    if (side == BLOCK) {
        map->blocks[y / BLOCK * map->columns + x / BLOCK] = own;
        return true;
    }
    for (int quarter = 0; quarter < 4; quarter++)
        if (!index_square(map, own, x + quarter % 2 * half, y + quarter / 2 * half, half, range))
            return false;
    return true;
}

bool chords_index(chord_map *map, float range)
{
    map->columns = map->width / BLOCK + 1;
    map->blocks = calloc((size_t)map->columns * (map->height / BLOCK + 1), sizeof *map->blocks);
    if (!map->blocks || !array_reserve(&map->listed, map->chords.count))
        return false;
    for (int i = 0; i < map->chords.count; i++)
        map->listed.items[map->listed.count++] = i;
    int side = BLOCK;
    while (side < map->width || side < map->height)
        side *= 2;
    return index_square(map, (chord_span){0, map->chords.count}, 0, 0, side, most(range, SIGHT));
}

void chords_free(chord_map *map)
{
    free(map->chords.items);
    free(map->listed.items);
    free(map->blocks);
    *map = (chord_map){0};
}

chord_list chords_near(const chord_map *map, int x, int y)
{
    return list_of(map, map->blocks[y / BLOCK * map->columns + x / BLOCK]);
}

// The hot loop. It chooses only between values that are at hand, so that it is vectorised.
static inline void probe_chord(chord line, const float *restrict x, const float *restrict y,
                               probe *restrict found)
{
    for (int i = 0; i < PROBES; i++) {
        float across = (y[i] - line.y) * line.dx - (x[i] - line.x) * line.dy;
        float rank = chord_distance_squared(&line, x[i], y[i]) - FACING_BONUS * across * across;
        float old_rank = found->rank[i], old_across = found->across[i];
        found->across[i] = rank < old_rank ? across : old_across;
        found->rank[i] = old_rank < rank ? old_rank : rank;
    }
}

static void place_texels(int x, int y, float *restrict xs, float *restrict ys)
{
    for (int i = 0; i < PROBES; i++) {
        int column = i & (BLOCK - 1), row = i / BLOCK;
        xs[i] = x + column;
        ys[i] = y + row;
    }
}

static void clear_probe(probe *found)
{
    for (int i = 0; i < PROBES; i++) {
        found->rank[i] = INFINITY;
        found->across[i] = 0;
    }
}

void probe_block(const chord_map *map, int x, int y, probe found[COLORS])
{
    float xs[PROBES], ys[PROBES];
    place_texels(x, y, xs, ys);
    for (int color = 0; color < COLORS; color++)
        clear_probe(&found[color]);
    chord_list near = chords_near(map, x, y);
    for (int i = 0; i < near.count; i++) {
        const chord *line = &map->chords.items[near.items[i]];
        probe_chord(*line, xs, ys, &found[line->color]);
    }
}

void measure_block(const chord_map *map, int x, int y, float range, float distances[PROBES])
{
    float xs[PROBES], ys[PROBES], squares[PROBES];
    place_texels(x, y, xs, ys);
    for (int i = 0; i < PROBES; i++)
        squares[i] = range * range;
    chord_list near = chords_near(map, x, y);
    for (int k = 0; k < near.count; k++) {
        chord line = map->chords.items[near.items[k]];
        for (int i = 0; i < PROBES; i++)
            squares[i] = least(squares[i], chord_distance_squared(&line, xs[i], ys[i]));
    }
    for (int i = 0; i < PROBES; i++)
        distances[i] = sqrtf(squares[i]);
}

void probe_cell(const chord_map *map, int x, int y, probe *found)
{
    float xs[PROBES], ys[PROBES];
    for (int i = 0; i < PROBES; i++) {
        xs[i] = x + probe_u(i);
        ys[i] = y + probe_v(i);
    }
    clear_probe(found);
    chord_list near = chords_near(map, x, y);
    float radius = (0.5F - probe_u(0)) * M_SQRT2;
    float limit = distance_to_list(map, near, x + 0.5F, y + 0.5F) + 2 * radius;
    for (int i = 0; i < near.count; i++) {
        const chord *line = &map->chords.items[near.items[i]];
        if (chord_distance_squared(line, x + 0.5F, y + 0.5F) <= limit * limit)
            probe_chord(*line, xs, ys, found);
    }
}
