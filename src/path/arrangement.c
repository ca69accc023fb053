#include "path/arrangement.h"

#include "base/limits.h"
#include "base/sort.h"

#include <stdlib.h>

typedef ARRAY(lattice_point) lattice_points;

// Positive if `p` lies left of the chord.
static int64_t side_of(const lattice_chord *chord, lattice_point p)
{
    return (int64_t)(chord->to.x - chord->from.x) * (p.y - chord->from.y) -
           (int64_t)(chord->to.y - chord->from.y) * (p.x - chord->from.x);
}

static int32_t bottom_of(const lattice_chord *chord)
{
    return chord->from.y < chord->to.y ? chord->from.y : chord->to.y;
}

static int32_t top_of(const lattice_chord *chord)
{
    return chord->from.y > chord->to.y ? chord->from.y : chord->to.y;
}

static lattice_chord reversed(lattice_chord chord)
{
    return (lattice_chord){chord.to,   chord.from,   chord.source,
                           chord.t_to, chord.t_from, -chord.weight};
}

static int compare_points(const void *a, const void *b)
{
    return lattice_order(*(const lattice_point *)a, *(const lattice_point *)b);
}

static int compare_chords(const void *first, const void *second)
{
    const lattice_chord *a = first, *b = second;
    int order = lattice_order(a->from, b->from);
    order = order ? order : lattice_order(a->to, b->to);
    return order ? order : a->source - b->source;
}

static void sort_chords(lattice_chords *chords)
{
    if (chords->count)
        sort_items(chords->items, (size_t)chords->count, sizeof *chords->items, compare_chords);
}

// Points every chord to the right, or up, and sorts them.
static void prepare_sweep(lattice_chords *chords)
{
    for (int i = 0; i < chords->count; i++)
        if (lattice_order(chords->items[i].from, chords->items[i].to) > 0)
            chords->items[i] = reversed(chords->items[i]);
    sort_chords(chords);
}

static bool straddles(int64_t a, int64_t b)
{
    return (a < 0 && b > 0) || (a > 0 && b < 0);
}

// The whole number nearest to a + (b - a) * part / whole, halves going up.
static int32_t round_between(int32_t a, int32_t b, int64_t part, int64_t whole)
{
    return (int32_t)((2 * (a * (whole - part) + b * part) + whole) / (2 * whole));
}

static bool find_crossing(const lattice_chord *a, const lattice_chord *b, lattice_point *at)
{
    if (top_of(a) <= bottom_of(b) || top_of(b) <= bottom_of(a))
        return false;
    int64_t before = side_of(b, a->from), after = side_of(b, a->to);
    if (!straddles(before, after) || !straddles(side_of(a, b->from), side_of(a, b->to)))
        return false;
    int64_t part = llabs(before), whole = part + llabs(after);
    *at = (lattice_point){round_between(a->from.x, a->to.x, part, whole),
                          round_between(a->from.y, a->to.y, part, whole)};
    return true;
}

// A sweep from the left tries each chord against all that lies above and below it. Many chords are
// therefore swept one horizontal band at a time.
static int band_count(const lattice_chords *chords)
{
    enum { MANY_CHORDS = 4096, BANDS = 32 };
    return chords->count > MANY_CHORDS ? BANDS : 1;
}

static int band_of(int32_t y, int bands)
{
    return y * bands / (LATTICE_SIDE + 1);
}

static bool add_crossings_in(const lattice_chords *chords, int band, int bands, int most,
                             lattice_points *hot, sumi_error *error)
{
    const lattice_chord *end = array_end(chords);
    for (const lattice_chord *a = chords->items; a < end; a++) {
        lattice_point at;
        for (const lattice_chord *b = a + 1; b < end && b->from.x < a->to.x; b++)
            if (find_crossing(a, b, &at) && band_of(at.y, bands) == band && !array_push(hot, at))
                return fail_memory(error);
        if (hot->count > most)
            return fail_as(error, SUMI_ERROR_LIMIT, "the outline crosses itself more than %d times",
                           LIMIT_CROSSINGS);
    }
    return true;
}

static bool add_crossings(const lattice_chords *chords, lattice_points *hot, sumi_error *error)
{
    int bands = band_count(chords), most = chords->count + LIMIT_CROSSINGS;
    if (bands == 1)
        return add_crossings_in(chords, 0, 1, most, hot, error);
    lattice_chords some = {0};
    bool ok = array_reserve(&some, chords->count) || fail_memory(error);
    for (int band = 0; ok && band < bands; band++) {
        some.count = 0;
        for (const lattice_chord *next = chords->items; next < array_end(chords); next++)
            if (band_of(bottom_of(next), bands) <= band && band <= band_of(top_of(next), bands))
                some.items[some.count++] = *next;
        ok = add_crossings_in(&some, band, bands, most, hot, error);
    }
    free(some.items);
    return ok;
}

// The squares that hold an end or a crossing, in order and once each. It also prepares the chords
// for a sweep.
static bool find_hot_squares(lattice_chords *chords, lattice_points *hot, sumi_error *error)
{
    for (int i = 0; i < chords->count; i++)
        if (!array_push(hot, chords->items[i].from))
            return fail_memory(error);
    prepare_sweep(chords);
    if (!add_crossings(chords, hot, error))
        return false;
    if (hot->count)
        sort_items(hot->items, (size_t)hot->count, sizeof *hot->items, compare_points);
    int kept = 0;
    for (int i = 0; i < hot->count; i++)
        if (!kept || lattice_order(hot->items[i], hot->items[kept - 1]))
            hot->items[kept++] = hot->items[i];
    hot->count = kept;
    return true;
}

// A square owns its bottom left corner and no other, as rounding has it.
static bool passes_through(const lattice_chord *chord, lattice_point square)
{
    if (square.y < bottom_of(chord) || square.y > top_of(chord))
        return false;
    int64_t dx = chord->to.x - chord->from.x, dy = chord->to.y - chord->from.y;
    int64_t twice = 2 * side_of(chord, square);
    return llabs(twice) < llabs(dx) + llabs(dy) || twice == dx - dy;
}

static double parameter_at(const lattice_chord *chord, lattice_point p)
{
    double dx = chord->to.x - chord->from.x, dy = chord->to.y - chord->from.y;
    double part = ((p.x - chord->from.x) * dx + (p.y - chord->from.y) * dy) / (dx * dx + dy * dy);
    return (1 - part) * chord->t_from + part * chord->t_to;
}

// Adds the pieces of a chord between the hot squares on its way, from `first` on.
static bool snap_chord(const lattice_chord *chord, const lattice_points *hot, int first,
                       lattice_chords *pieces)
{
    bool falls = chord->to.y < chord->from.y;
    lattice_chord piece = *chord;
    for (int end = first; first < hot->count && hot->items[first].x <= chord->to.x; first = end) {
        while (end < hot->count && hot->items[end].x == hot->items[first].x)
            end++;
        for (int i = first; i < end; i++) {
            piece.to = hot->items[falls ? first + end - 1 - i : i];
            if (!passes_through(chord, piece.to) || !lattice_order(piece.to, piece.from))
                continue;
            piece.t_to = parameter_at(chord, piece.to);
            if (!array_push(pieces, piece))
                return false;
            piece.from = piece.to;
            piece.t_from = piece.t_to;
        }
    }
    return true;
}

// Snaps the chords that lie wholly in that band; or with -1, those that lie in several.
static bool snap_chords_in(const lattice_chords *chords, int band, int bands,
                           const lattice_points *hot, lattice_chords *pieces)
{
    int first = 0;
    for (const lattice_chord *next = chords->items; next < array_end(chords); next++) {
        int own = band_of(next->from.y, bands);
        if (band != (own == band_of(next->to.y, bands) ? own : -1))
            continue;
        while (first < hot->count && hot->items[first].x < next->from.x)
            first++;
        if (!snap_chord(next, hot, first, pieces))
            return false;
    }
    return true;
}

static bool snap_chords(const lattice_chords *chords, const lattice_points *hot,
                        lattice_chords *pieces)
{
    int bands = band_count(chords);
    if (bands == 1)
        return snap_chords_in(chords, 0, 1, hot, pieces);
    lattice_points some = {0};
    bool ok = array_reserve(&some, hot->count) && snap_chords_in(chords, -1, bands, hot, pieces);
    for (int band = 0; ok && band < bands; band++) {
        some.count = 0;
        for (int i = 0; i < hot->count; i++)
            if (band_of(hot->items[i].y, bands) == band)
                some.items[some.count++] = hot->items[i];
        ok = snap_chords_in(chords, band, bands, &some, pieces);
    }
    free(some.items);
    return ok;
}

static void merge_coincident(lattice_chords *pieces)
{
    prepare_sweep(pieces);
    lattice_chord *all = pieces->items;
    int kept = 0;
    for (int i = 0; i < pieces->count; i++) {
        if (kept && !lattice_order(all[kept - 1].from, all[i].from) &&
            !lattice_order(all[kept - 1].to, all[i].to))
            all[kept - 1].weight += all[i].weight;
        else
            all[kept++] = all[i];
    }
    pieces->count = kept;
}

// The pieces that a sweep from the left has reached and not yet passed. Points are ordered by x and
// then y, so an upright piece acts as if it leant to the right, and needs no case of its own.
typedef struct {
    const lattice_chords *pieces;
    int *open;
    int count, next;
} sweep;

static int winding_below(sweep *line, const lattice_chord *piece)
{
    const lattice_chord *all = line->pieces->items;
    while (line->next < line->pieces->count &&
           lattice_order(all[line->next].from, piece->from) <= 0)
        line->open[line->count++] = line->next++;
    int winding = 0, kept = 0;
    for (int i = 0; i < line->count; i++) {
        const lattice_chord *other = &all[line->open[i]];
        if (lattice_order(other->to, piece->from) <= 0)
            continue;
        line->open[kept++] = line->open[i];
        int64_t side = side_of(other, piece->from);
        if ((side ? side : side_of(other, piece->to)) > 0)
            winding += other->weight;
    }
    line->count = kept;
    return winding;
}

int first_leaving(const lattice_chords *chords, lattice_point from)
{
    int low = 0, high = chords->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (lattice_order(chords->items[middle].from, from) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// The lowest of the pieces that end at a point.
typedef struct {
    const lattice_chord *piece; // NULL if none does
    int winding_below;
} arrival;

static bool starts_at(const lattice_chords *pieces, int index, lattice_point p)
{
    return index < pieces->count && !lattice_order(pieces->items[index].from, p);
}

// The face below the lowest piece that reaches a point is below the lowest that leaves it too.
static int winding_after(const lattice_chords *pieces, int first, const arrival *lowest,
                         const lattice_chord *piece)
{
    int winding = lowest->winding_below;
    for (int i = first; starts_at(pieces, i, piece->from); i++)
        if (side_of(&pieces->items[i], piece->to) > 0)
            winding += pieces->items[i].weight;
    return winding;
}

static bool keep_boundary(const lattice_chords *pieces, bool even_odd, lattice_chords *boundary)
{
    sweep line = {pieces, calloc((size_t)pieces->count + 1, sizeof *line.open)};
    arrival *before = calloc((size_t)pieces->count + 1, sizeof *before);
    bool ok = line.open && before;
    int mask = even_odd ? 1 : ~0;
    boundary->count = 0;
    for (int i = 0, first = 0; ok && i < pieces->count; i++) {
        const lattice_chord *piece = &pieces->items[i];
        first = starts_at(pieces, first, piece->from) ? first : i;
        int winding = before[first].piece ? winding_after(pieces, first, &before[first], piece)
                                          : winding_below(&line, piece);
        int next = first_leaving(pieces, piece->to);
        if (starts_at(pieces, next, piece->to) &&
            (!before[next].piece || side_of(before[next].piece, piece->from) < 0))
            before[next] = (arrival){piece, winding};
        bool below = winding & mask, above = (winding + piece->weight) & mask;
        if (below != above)
            ok = array_push(boundary, above ? *piece : reversed(*piece));
    }
    free(line.open);
    free(before);
    sort_chords(boundary);
    return ok;
}

bool arrange_boundary(lattice_chords *chords, bool even_odd, sumi_error *error)
{
    lattice_points hot = {0};
    lattice_chords pieces = {0};
    bool ok = find_hot_squares(chords, &hot, error) &&
              (snap_chords(chords, &hot, &pieces) || fail_memory(error));
    if (ok) {
        merge_coincident(&pieces);
        ok = keep_boundary(&pieces, even_odd, chords) || fail_memory(error);
    }
    free(hot.items);
    free(pieces.items);
    return ok;
}
