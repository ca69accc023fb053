#include "fonts/mtsdf/coloring.h"

#include <stdlib.h>

#define CORNER_COSINE 0.985F // a sharper turn between two chords starts a new side
#define BEND_COSINE 0.5F     // and so does this much turning in all
#define CORNER_COST 200.0F
#define CROWDED 2.5F // texels between sides that compete for the same ones

enum { ROUNDS = 4, UNCOLORED = COLORS };

// What it costs a side to share its colour with another.
typedef struct {
    int side;
    float cost;
} rival;

// A run of chords that takes one colour.
typedef struct {
    chord_span chords, rivals;
    int before, after; // its neighbours round the contour
    int color;
    float owed; // to the side whose rivals are being found
} side;

typedef struct {
    chord_map *map;
    side *sides;
    int *side_of; // each chord
    int count;
    ARRAY(rival) rivals;
} painter;

static float alignment(const chord *a, const chord *b)
{
    return a->dx * b->dx + a->dy * b->dy;
}

static void cut_sides(painter *work)
{
    const chord *all = work->map->chords.items;
    for (int i = 0, opening = 0, leading = 0; i < work->map->chords.count; i++) {
        if (all[i].opens || alignment(&all[i - 1], &all[i]) < CORNER_COSINE ||
            alignment(&all[leading], &all[i]) < BEND_COSINE) {
            int new = work->count++;
            opening = all[i].opens ? new : opening;
            leading = i;
            work->sides[new] = (side){{i}, .before = new - 1, .after = opening, .color = UNCOLORED};
            work->sides[opening].before = new;
            if (new != opening)
                work->sides[new - 1].after = new;
        }
        work->side_of[i] = work->count - 1;
        work->sides[work->count - 1].chords.count++;
    }
}

static bool charge(painter *work, int own, int other, float cost)
{
    if (other == own || cost <= 0)
        return true;
    bool known = work->sides[other].owed > 0;
    work->sides[other].owed += cost;
    return known || array_push(&work->rivals, (rival){other});
}

// Chords near a stretch of this one cost the more, the nearer they are and the less they run with
// it.
static bool charge_crowding(painter *work, int own, const chord *line)
{
    int steps = (int)line->half + 1;
    float stretch = 2 * line->half / steps;
    for (int step = 0; step < steps; step++) {
        float along = (step + 0.5F) * stretch - line->half;
        float x = line->x + along * line->dx, y = line->y + along * line->dy;
        chord_list near = chords_near(work->map, (int)x, (int)y);
        for (int i = 0; i < near.count; i++) {
            const chord *other = &work->map->chords.items[near.items[i]];
            float squared = chord_distance_squared(other, x, y);
            if (squared >= CROWDED * CROWDED)
                continue;
            float closeness = CROWDED - sqrtf(squared);
            if (!charge(work, own, work->side_of[near.items[i]],
                        closeness * closeness * (1 - alignment(line, other)) * stretch *
                            least(2 * other->half, 2)))
                return false;
        }
    }
    return true;
}

static float joint_cost(const painter *work, const side *in, const side *out)
{
    const chord *all = work->map->chords.items;
    float cosine =
        alignment(&all[in->chords.first + in->chords.count - 1], &all[out->chords.first]);
    return cosine < CORNER_COSINE ? CORNER_COST * (1 - cosine) : 0;
}

static bool find_rivals(painter *work, int own)
{
    side *all = work->sides, *self = &all[own];
    self->rivals.first = work->rivals.count;
    bool ok = charge(work, own, self->before, joint_cost(work, &all[self->before], self)) &&
              charge(work, own, self->after, joint_cost(work, self, &all[self->after]));
    for (int i = 0; ok && i < self->chords.count; i++)
        ok = charge_crowding(work, own, &work->map->chords.items[self->chords.first + i]);
    self->rivals.count = work->rivals.count - self->rivals.first;
    for (int i = self->rivals.first; i < work->rivals.count; i++) {
        rival *each = &work->rivals.items[i];
        each->cost = all[each->side].owed;
        all[each->side].owed = 0;
    }
    return ok;
}

// Adds up what each colour would cost a side, and returns what sharing one with `partner` would.
static float price_colors(const painter *work, const side *self, int partner,
                          float prices[COLORS + 1])
{
    float shared = 0;
    for (int i = 0; i < self->rivals.count; i++) {
        rival each = work->rivals.items[self->rivals.first + i];
        if (each.side == partner)
            shared = each.cost;
        else
            prices[work->sides[each.side].color] += each.cost;
    }
    return shared;
}

// A side between two corners often has no colour to change to, so it changes with the next one.
static void recolor_pair(painter *work, int own)
{
    side *self = &work->sides[own], *next = &work->sides[self->after];
    float mine[COLORS + 1] = {0}, theirs[COLORS + 1] = {0}, best = INFINITY;
    float shared = price_colors(work, self, self->after, mine);
    price_colors(work, next, own, theirs);
    for (int a = 0; a < COLORS; a++)
        for (int b = 0; b < COLORS; b++) {
            float price = mine[a] + theirs[b] + (a == b ? shared : 0);
            if (price < best) {
                best = price;
                self->color = a;
                next->color = b;
            }
        }
}

bool color_chords(chord_map *map)
{
    size_t count = (size_t)map->chords.count;
    painter work = {map, calloc(count, sizeof(side)), calloc(count, sizeof(int))};
    bool ok = work.sides && work.side_of;
    if (ok)
        cut_sides(&work);
    for (int i = 0; ok && i < work.count; i++)
        ok = find_rivals(&work, i);
    for (int i = 0; ok && i < ROUNDS * work.count; i++)
        recolor_pair(&work, i % work.count);
    for (int i = 0; ok && i < map->chords.count; i++)
        map->chords.items[i].color = work.sides[work.side_of[i]].color;
    free(work.sides);
    free(work.side_of);
    free(work.rivals.items);
    return ok;
}
