// The boundary is found among chords, and runs of them then become parts of the curves again.
#include "path/overlap.h"

#include "path/arrangement.h"
#include "path/bezier.h"

#include <math.h>
#include <stdlib.h>

enum { CHORD_TOLERANCE = LATTICE_SIDE / 8192 }; // in lattice steps

typedef struct {
    const outline *path;
    curve closing; // the line that ends an open last contour
    point corner;  // the lattice's origin
    double step;
    double tolerance; // of chords, in lattice steps
    lattice_chords chords;
    lattice_chords walk; // the chords that are taken and in no contour yet
} resolver;

static const curve *source_curve(const resolver *work, int index)
{
    return index < work->path->curves.count ? &work->path->curves.items[index] : &work->closing;
}

// Far from the origin, rounding can put a curve's point outside its own hull.
static int32_t lattice_steps(const resolver *work, double offset)
{
    return (int32_t)fmin(fmax(offset / work->step + 0.5, 0), LATTICE_SIDE);
}

static lattice_point to_lattice(const resolver *work, point p)
{
    return (lattice_point){lattice_steps(work, p.x - work->corner.x),
                           lattice_steps(work, p.y - work->corner.y)};
}

static bool add_chords(resolver *work, int source)
{
    const curve *whole = source_curve(work, source);
    int count = bezier_chord_count(whole, work->tolerance * work->step);
    lattice_chord chord = {.from = to_lattice(work, whole->at[0]), .source = source, .weight = 1};
    for (int i = 1; i <= count; i++) {
        chord.t_to = (double)i / count;
        chord.to = to_lattice(work, bezier_at(whole, chord.t_to));
        if (!lattice_order(chord.from, chord.to))
            continue;
        if (!array_push(&work->chords, chord))
            return false;
        chord.from = chord.to;
        chord.t_from = chord.t_to;
    }
    return true;
}

static double turn_between(const lattice_chord *in, const lattice_chord *out)
{
    double ax = in->to.x - in->from.x, ay = in->to.y - in->from.y;
    double bx = out->to.x - out->from.x, by = out->to.y - out->from.y;
    return atan2(ax * by - ay * bx, ax * bx + ay * by);
}

// The sharpest turn to the left, which keeps apart regions that touch at a point.
static lattice_chord *successor(const lattice_chords *chords, const lattice_chord *in)
{
    lattice_chord *best = &chords->items[first_leaving(chords, in->to)];
    lattice_chord *end = array_end(chords);
    for (lattice_chord *out = best + 1; out < end && !lattice_order(out->from, in->to); out++)
        if (turn_between(in, out) > turn_between(in, best))
            best = out;
    return best;
}

static bool continues(const lattice_chord *in, const lattice_chord *out)
{
    return in->source == out->source && in->t_to == out->t_from;
}

static bool is_end(double t)
{
    return t == 0 || t == 1;
}

// Where two curves abut, their chords cross to and fro and leave specks that the curves do not.
static bool is_sliver(const resolver *work, const lattice_chord *all, int count)
{
    double twice_area = 0, perimeter = 0;
    bool cut = false;
    for (int i = 0; i < count; i++) {
        const lattice_chord *chord = &all[i];
        double dx = chord->to.x - chord->from.x, dy = chord->to.y - chord->from.y;
        const lattice_chord *next = &all[(i + 1) % count];
        twice_area += chord->from.x * dy - chord->from.y * dx;
        perimeter += sqrt(dx * dx + dy * dy);
        cut = cut || next->weight != chord->weight ||
              !(continues(chord, next) || (is_end(chord->t_to) && is_end(next->t_from)));
    }
    return cut && fabs(twice_area) < work->tolerance * perimeter;
}

static point start_of(const resolver *work, const lattice_chord *chord)
{
    if (is_end(chord->t_from))
        return bezier_at(source_curve(work, chord->source), chord->t_from);
    return (point){work->corner.x + chord->from.x * work->step,
                   work->corner.y + chord->from.y * work->step};
}

static point shifted(point p, point from, point to)
{
    return (point){p.x + (to.x - from.x), p.y + (to.y - from.y)};
}

// Control points move with the ends beside them, which keeps the tangents.
static void add_part(outline *edge, curve part, point to)
{
    if (part.degree == 1)
        outline_line(edge, to);
    else if (part.degree == 2)
        outline_quadratic(edge, shifted(part.at[1], part.at[0], edge->pen), to);
    else
        outline_cubic(edge, shifted(part.at[1], part.at[0], edge->pen),
                      shifted(part.at[2], part.at[3], to), to);
}

static void add_contour(const resolver *work, const lattice_chord *all, int count, outline *edge)
{
    int first = count - 1;
    while (first > 0 && continues(&all[first - 1], &all[first]))
        first--;
    if (!continues(&all[count - 1], &all[0]))
        first = 0;
    const lattice_chord *run = &all[first];
    outline_move(edge, start_of(work, run));
    for (int i = first; i < first + count; i++) {
        const lattice_chord *last = &all[i % count], *next = &all[(i + 1) % count];
        if (continues(last, next) && i + 1 < first + count)
            continue;
        curve part = bezier_between(source_curve(work, run->source), run->t_from, last->t_to);
        if (run == last && !(is_end(run->t_from) && is_end(last->t_to)))
            part.degree = 1; // too short for its ends to be moved and its tangents to hold
        add_part(edge, part, start_of(work, next));
        run = next;
    }
    outline_close(edge);
}

// If the walk has come back to a point on it, the loop from there is a contour.
static void close_loop(resolver *work, outline *edge)
{
    const lattice_chord *end = array_end(&work->walk);
    for (const lattice_chord *first = work->walk.items; first < end; first++) {
        if (lattice_order(first->from, end[-1].to))
            continue;
        int count = (int)(end - first);
        if (!is_sliver(work, first, count))
            add_contour(work, first, count, edge);
        work->walk.count -= count;
        return;
    }
}

static bool is_junction(const lattice_chords *chords, const lattice_chord *out)
{
    return (out > chords->items && !lattice_order(out[-1].from, out->from)) ||
           (out + 1 < array_end(chords) && !lattice_order(out[1].from, out->from));
}

// A weight of zero marks the chords that are taken.
static bool link_contours(resolver *work, outline *edge)
{
    for (int i = 0; i < work->chords.count; i++)
        for (lattice_chord *chord = &work->chords.items[i]; chord->weight;) {
            if (!array_push(&work->walk, *chord))
                return false;
            chord->weight = 0;
            chord = successor(&work->chords, chord);
            if (!chord->weight || is_junction(&work->chords, chord))
                close_loop(work, edge);
        }
    return !edge->failed;
}

bool remove_overlaps(const outline *path, bool even_odd, outline *edge, sumi_error *error)
{
    return remove_overlaps_within(path, even_odd, 0, edge, error);
}

bool remove_overlaps_within(const outline *path, bool even_odd, double slack, outline *edge,
                            sumi_error *error)
{
    if (path->failed)
        return fail_memory(error);
    resolver work = {path, .closing = {.degree = 1, .at = {path->pen, path->start}}};
    box hull;
    if (!outline_hull(path, &hull))
        return !path->curves.count || fail(error, "the outline has a point that is not finite");
    work.corner = hull.low;
    work.step = box_size(hull) / LATTICE_SIDE;
    if (!isnormal(work.step))
        return true;
    work.tolerance = fmax(CHORD_TOLERANCE, fmin(slack / work.step, LATTICE_SIDE / 512.0));
    bool ok = true;
    for (int i = 0; ok && i < path->curves.count + path->drawing; i++)
        ok = add_chords(&work, i) || fail_memory(error);
    ok = ok && arrange_boundary(&work.chords, even_odd, error) &&
         (link_contours(&work, edge) || fail_memory(error));
    free(work.chords.items);
    free(work.walk.items);
    return ok;
}
