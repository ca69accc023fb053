// The centre line becomes arcs, since an arc's offset is an arc. The outline goes out along their
// right side and back along their left, and winds once round every part of the stroke.
#include "path/stroker.h"

#include "base/limits.h"
#include "path/bezier.h"
#include "path/fit.h"

#include <stdlib.h>

// Radians. Arcs that follow one smooth curve meet at less.
#define SMOOTH_TURN 0.04
// A curve is nearly straight if its control points are within this share of its chord's length.
#define NEARLY_STRAIGHT (1.0 / 400)

typedef struct {
    const stroking *style;
    double half;
    pen *out;
    ARRAY(curve) curves; // of the present subpath
    arcs line, dash;
    int dashes_left;
    double dash_scale;
} stroker;

// Arcs joined end to end, read forward or backward.
typedef struct {
    const arc *items;
    int count;
    bool closed, backward;
} arc_run;

static arc run_at(const arc_run *run, int index)
{
    index %= run->count;
    const arc *piece = &run->items[run->backward ? run->count - 1 - index : index];
    return run->backward ? (arc){piece->to, piece->from, -piece->bulge} : *piece;
}

static point beside(const stroker *work, point at, point heading)
{
    return point_minus(at, point_times(point_left(heading), work->half));
}

static bool passes_centre(const stroker *work, const arc *piece)
{
    return piece->bulge < 0 && point_distance(arc_centre(piece), piece->from) < work->half;
}

static void draw_side(const stroker *work, const arc *piece, point end)
{
    if (passes_centre(work, piece)) {
        pen_line(work->out, arc_centre(piece));
        pen_line(work->out, end);
    } else {
        pen_arc(work->out, end, piece->bulge);
    }
}

// What the pen sweeps beyond the centre of a tight turn would wind the other way, so it gets a
// contour of its own.
static void draw_overhang(const stroker *work, const arc *piece)
{
    pen_move(work->out, arc_centre(piece));
    pen_line(work->out, beside(work, piece->to, arc_heading(piece, 1)));
    pen_arc(work->out, beside(work, piece->from, arc_heading(piece, 0)), -piece->bulge);
    pen_close(work->out);
}

// A miter, cut off square at the limit.
static void draw_clipped_miter(const stroker *work, point at, point in, point out, double turn)
{
    double ahead = work->half * (work->style->miter_limit - cos(turn / 2)) / sin(turn / 2);
    pen_line(work->out, point_plus(beside(work, at, in), point_times(in, ahead)));
    pen_line(work->out, point_minus(beside(work, at, out), point_times(out, ahead)));
}

static void draw_join(const stroker *work, point at, point in, point out)
{
    double turn = point_turn(in, out), miter = 1 / cos(turn / 2);
    stroke_join join = work->style->join;
    if (turn < 0)
        pen_line(work->out, at);
    else if ((join == JOIN_MITER || join == JOIN_MITER_CLIP) && miter <= work->style->miter_limit)
        pen_line(work->out, beside(work, at, point_times(point_turned(in, turn / 2), miter)));
    else if (join == JOIN_MITER_CLIP)
        draw_clipped_miter(work, at, in, out, turn);
    pen_arc(work->out, beside(work, at, out), turn > 0 && join == JOIN_ROUND ? tan(turn / 4) : 0);
}

static void draw_end(const stroker *work, point at, point heading)
{
    point across = beside(work, at, point_times(heading, -1));
    if (work->style->end == END_SQUARE) {
        point ahead = point_times(heading, work->half);
        pen_line(work->out, point_plus(work->out->at, ahead));
        pen_line(work->out, point_plus(across, ahead));
    }
    pen_arc(work->out, across, work->style->end == END_ROUND);
}

static void draw_right_side(const stroker *work, const arc_run *run)
{
    for (int i = 0; i < run->count; i++) {
        arc piece = run_at(run, i), next = run_at(run, i + 1);
        point in = arc_heading(&piece, 1), out = arc_heading(&next, 0);
        bool last = i + 1 == run->count, joined = run->closed || !last;
        bool smooth = joined && fabs(point_turn(in, out)) < SMOOTH_TURN;
        // At a smooth joint an arc ends on the next piece's heading, which needs no join. A line
        // keeps its own, unless it closes the run.
        point heading = smooth && (piece.bulge != 0 || last) ? out : in;
        draw_side(work, &piece, beside(work, piece.to, heading));
        if (!joined)
            draw_end(work, piece.to, in);
        else if (!smooth || (next.bulge == 0 && !point_equal(heading, out)))
            draw_join(work, piece.to, in, out);
    }
}

static void stroke_run(const stroker *work, const arcs *line, bool closed)
{
    arc_run run = {line->items, line->count, closed};
    for (int side = 0; side < 2; side++) {
        run.backward = side;
        arc first = run_at(&run, 0);
        if (closed || side == 0)
            pen_move(work->out, beside(work, first.from, arc_heading(&first, 0)));
        draw_right_side(work, &run);
        if (closed || side == 1)
            pen_close(work->out);
    }
    for (int i = 0; i < 2 * run.count; i++) {
        run.backward = i % 2;
        arc piece = run_at(&run, i / 2);
        if (passes_centre(work, &piece))
            draw_overhang(work, &piece);
    }
}

static void stroke_dot(const stroker *work, point at, point heading)
{
    if (work->style->end == END_BUTT)
        return;
    pen_move(work->out, beside(work, at, heading));
    draw_end(work, at, heading);
    draw_end(work, at, point_times(heading, -1));
    pen_close(work->out);
}

// Adds to the dash what lies between two lengths along the line.
static bool extend_dash(stroker *work, double from, double to)
{
    double start = 0;
    for (int i = 0; i < work->line.count && start <= to; i++) {
        const arc *piece = &work->line.items[i];
        double length = arc_length(piece);
        double first = fmax((from - start) / length, 0), last = fmin((to - start) / length, 1);
        if (from == to && first == last)
            stroke_dot(work, arc_at(piece, first), arc_heading(piece, first));
        if (last - first > 1e-9 && !array_push(&work->dash, arc_between(piece, first, last)))
            return false;
        start += length;
    }
    return true;
}

static void finish_dash(stroker *work, bool closed)
{
    if (work->dash.count)
        stroke_run(work, &work->dash, closed);
    work->dash.count = 0;
}

// On a closed line the first dash is drawn last, joined to the dash that reaches the end.
static bool stroke_dashes(stroker *work, double period, bool closed)
{
    const stroking *style = work->style;
    double total = 0, waiting = 0;
    for (int i = 0; i < work->line.count; i++)
        total += arc_length(&work->line.items[i]);
    double scale = work->dash_scale;
    double at = (floor(style->dash_offset / period) * period - style->dash_offset) * scale;
    bool ok = true;
    for (int i = 0; ok && at < total && (work->dashes_left -= work->line.count / 64 + 1) > 0; i++) {
        double end = at + style->dashes[i % style->dash_count] * scale;
        bool drawn = i % 2 == 0 && (end > 0 || at == 0);
        if (drawn && closed && at <= 0 && end > 0) {
            waiting = end;
        } else if (drawn) {
            finish_dash(work, false);
            ok = extend_dash(work, fmax(at, 0), end);
            if (end <= total)
                finish_dash(work, false);
        }
        at = end;
    }
    ok = ok && (waiting == 0 || extend_dash(work, 0, waiting));
    finish_dash(work, waiting >= total);
    return ok;
}

static bool leads_astray(point handle, point chord)
{
    return !point_equal(handle, (point){0, 0}) && fabs(point_turn(chord, handle)) > SMOOTH_TURN;
}

// A nearly straight curve may end in a hook that is too small to see, round which a wide pen would
// swing and spoil the join or the cap. Browsers stroke such a curve as a line.
static curve without_hooks(const curve *whole)
{
    arc chord = {whole->at[0], whole->at[whole->degree]};
    point along = point_minus(chord.to, chord.from);
    double slack = NEARLY_STRAIGHT * point_distance(chord.from, chord.to);
    for (int i = 1; i < whole->degree; i++)
        if (!(point_distance(arc_nearest(&chord, whole->at[i]), whole->at[i]) < slack))
            return *whole;
    bool hooked = leads_astray(point_minus(whole->at[1], chord.from), along) ||
                  leads_astray(point_minus(chord.to, whole->at[whole->degree - 1]), along);
    return hooked ? (curve){.degree = 1, .at = {chord.from, chord.to}} : *whole;
}

static bool fit_centre_line(stroker *work, const pen *path, const subpath *part, double tolerance)
{
    work->curves.count = work->line.count = 0;
    for (int i = 0; i < part->count; i++)
        if (!array_push(&work->curves, without_hooks(&path->curves.items[part->first + i])))
            return false;
    return fit_arcs(work->curves.items, part->count, tolerance, &work->line);
}

static bool stroke_subpath(stroker *work, const pen *path, const subpath *part, double tolerance)
{
    if (!fit_centre_line(work, path, part, tolerance))
        return false;
    double period = 0;
    for (int i = 0; i < work->style->dash_count; i++)
        period += work->style->dashes[i] * (1 + work->style->dash_count % 2);
    if (work->line.count == 0)
        stroke_dot(work, part->start, (point){1, 0});
    else if (period > 0)
        return stroke_dashes(work, period, part->closed);
    else
        stroke_run(work, &work->line, part->closed);
    return true;
}

static double length_of(const pen *path, double tolerance)
{
    double total = 0;
    for (const curve *next = path->curves.items; next < array_end(&path->curves); next++) {
        int count = bezier_chord_count(next, tolerance);
        for (int i = 0; i < count; i++)
            total += point_distance(bezier_at(next, (double)i / count),
                                    bezier_at(next, (double)(i + 1) / count));
    }
    return total;
}

bool stroke_path(const pen *path, const stroking *style, pen *out, sumi_error *error)
{
    stroker work = {style, style->width / 2, out, .dashes_left = LIMIT_PATH_CURVES / 8};
    double size = pen_size(path), tolerance = fmax(size * 1e-5, fmin(style->slack, size / 1024));
    // Chords fall a little short, which would leave a crumb of the next dash at the end.
    work.dash_scale = style->stated_length > 0 && style->dash_count
                          ? length_of(path, size * 1e-6) * (1 + 1e-4) / style->stated_length
                          : 1;
    bool ok = true;
    for (int i = 0; ok && i < path->subpaths.count; i++)
        ok = stroke_subpath(&work, path, &path->subpaths.items[i], tolerance);
    free(work.curves.items);
    free(work.line.items);
    free(work.dash.items);
    if (!ok || out->failed)
        return fail_memory(error);
    return work.dashes_left > 0 ||
           fail_as(error, SUMI_ERROR_LIMIT, "the stroke has too many dashes");
}
