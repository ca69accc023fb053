// Lines along path data. The distance is to the nearest of the arcs that are near the point.
//
// A plain curve is solid, whole and round at its ends, so which arcs can be the nearest in a cell
// is known beforehand, however far away they are. Of any other, an arc may not be drawn, so all
// those within reach are tried.
#include "graph/formula.h"
#include "path/chain.h"
#include "path/data.h"
#include "path/fit.h"
#include "path/line_style.h"
#include "path/nearby.h"
#include "surface/arguments.h"
#include "surface/cells.h"
#include "surface/paint.h"
#include "vocabulary/links.h"

#include <stdlib.h>

// How far the arcs may stray, as a share of the curve's size.
#define TOLERANCE (1.0 / 8192)

// Up to this many arcs, trying them all is as fast as a grid.
enum { MOST_UNLISTED_ARCS = 6 };

// A long slanting arc fills little of its box, so it gets several: enough to make each this share
// of the curve's size across, up to a limit.
#define BOX_SHARE (1.0 / 16)
enum { MOST_BOXES_AN_ARC = 8 };

enum { FROM, TO };

typedef struct {
    arc piece;
    double from, to, least, most; // as in a stretch
} curve_arc;

typedef ARRAY(curve_arc) curve_arcs;

typedef struct {
    const line_style *style;
    box extent;
    double length;
    int arc_count;
    bool closed, straight; // its last subpath is closed; all its arcs are straight

    nearby_grid plain; // of a plain curve; without `lists` if it is short

    // Of a curve that is not plain. An arc has two rows: (x, y, heading, curvature), or on a
    // straight curve (x, y, axis), and then (from, to, least, most).
    table *stretches;
    cell_item *boxes; // their entry is a disc round the arc, and its first row
    int box_count;
} fitted_curve;

// What the uses of a curve share in one compilation.
typedef struct {
    table *lists;
    cell_grid *grids;
} curve_memo;

static expr to_centre_line(const nearby_grid *plain, const place *at, expr half_width)
{
    graph *g = &at->surface->graph;
    if (plain->lists && !at->options->no_textures)
        return nearby_distance(plain, at, at->point, add(nearby_reach(at), absolute(half_width)));
    expr link = loop_counter(g, "link"), rows = constant(g, plain->chain->rows.count - 1);
    return nearest_of(at, link, g->zeros[1], rows, chain_distance(plain->chain, link, at->point));
}

// `drawn` is the range of lengths that is drawn.
static stretch read_stretch(const fitted_curve *line, expr drawn, expr row)
{
    expr frame = named(fetch_row(line->stretches, row), "frame");
    expr range = named(fetch_row(line->stretches, add(row, 1)), "range");
    return (stretch){
        .start = swizzle(frame, "xy"),
        .axis = line->straight ? swizzle(frame, "zw") : direction(z_of(frame)),
        .curvature = line->straight ? row->graph->zeros[1] : w_of(frame),
        .from = x_of(range),
        .to = y_of(range),
        .least = named(maximum(z_of(range), x_of(drawn)), "drawn_from"),
        .most = named(minimum(w_of(range), y_of(drawn)), "drawn_to"),
    };
}

static expr to_every_stretch(const fitted_curve *line, const place *at, const pattern *style,
                             expr drawn)
{
    graph *g = &at->surface->graph;
    expr link = loop_counter(g, "link");
    return nearest_of(at, link, g->zeros[1], constant(g, line->arc_count),
                      to_stretch(read_stretch(line, drawn, mul(link, 2)), style, at->point));
}

static curve_memo *memo_of(const shape *self, const place *at)
{
    void **slot = compile_memo(self, at);
    if (slot && !*slot) {
        curve_memo *memo = *slot = compilation_alloc(at->surface, sizeof *memo);
        if (memo)
            memo->lists = compilation_table(at->surface, "curve_cells");
    }
    return slot && !surface_failed(at->surface) ? *slot : NULL;
}

// Beyond the reach this is less than the distance. So it stays a safe clearance where arcs drop
// off a list, and needs no guard.
static expr to_near_stretches(const shape *self, const place *at, const pattern *style, expr drawn)
{
    const fitted_curve *line = self->data;
    curve_memo *memo = memo_of(self, at);
    if (!memo)
        return empty_field(at).distance;
    expr half_width = mul(absolute(style->width), 0.5);
    expr margin = add(add(maximum(at->reach, 0), half_width), absolute(local_pixel_span(at)));
    margin = named(hold(margin), "within");
    cell_list near = find_nearby(&(cell_search){.rows = memo->lists,
                                                .items = line->boxes,
                                                .count = line->box_count,
                                                .point = at->point,
                                                .margin = margin,
                                                .shared = &memo->grids});
    expr link = loop_counter(margin->graph, "link");
    expr disc = named(fetch_row(memo->lists, link), "disc");
    expr gap = named(hold(call(&DISC_GAP, at->point, swizzle(disc, "xy"), z_of(disc))), "gap");
    expr exact = to_stretch(read_stretch(line, drawn, w_of(disc)), style, at->point);
    expr each = named(where(less(gap, margin), exact, sub(gap, half_width)), "apart");
    return minimum(nearest_of(at, link, near.first, near.count, each),
                   sub(hold(near.clear), half_width));
}

static expr to_curve(const shape *self, const place *at, const pattern *style)
{
    const fitted_curve *line = self->data;
    expr half_width = mul(style->width, 0.5);
    if (line->plain.chain)
        return sub(to_centre_line(&line->plain, at, half_width), half_width);
    expr from = resolve(at, self->values[FROM]), to = resolve(at, self->values[TO]);
    // Drawn from end to end, a closed curve has no caps.
    expr drawn = choose(mul(step(from, 0), step(1, to)), vec2(from->graph, -FAR, FAR),
                        mul(join2(from, to), line->length));
    named(drawn, "drawn");
    bool listed = line->boxes && !at->everywhere && !at->options->no_textures;
    return listed ? to_near_stretches(self, at, style, drawn)
                  : to_every_stretch(line, at, style, drawn);
}

static field compile_curve(const shape *self, const place *at)
{
    graph *g = &at->surface->graph;
    const fitted_curve *line = self->data;
    if (line->arc_count == 0)
        return empty_field(at);
    pattern style = lay_out_dashes(line->style, at, constant(g, line->length), line->closed);
    point low = line->extent.low, high = line->extent.high;
    return line_field(self, at, line->style, &style, to_curve(self, at, &style),
                      bounds_between(vec2(g, low.x, low.y), vec2(g, high.x, high.y)));
}

static bool add_subpath(fitted_curve *line, const arcs *pieces, bool closed, curve_arcs *out)
{
    double least = line->length, most = least;
    for (int i = 0; i < pieces->count; i++)
        most += arc_length(&pieces->items[i]);
    for (int i = 0; i < pieces->count; i++) {
        const arc *piece = &pieces->items[i];
        double from = line->length;
        line->length += arc_length(piece);
        line->extent = box_with_arc(line->extent, piece);
        line->closed = closed;
        line->straight = line->straight && piece->bulge == 0;
        curve_arc next = {*piece, from, line->length, closed ? -FAR : least, closed ? FAR : most};
        if (!array_push(out, next))
            return false;
    }
    return true;
}

static bool fit_path(fitted_curve *line, const pen *path, curve_arcs *out)
{
    arcs pieces = {0};
    double tolerance = pen_size(path) * TOLERANCE;
    bool ok = true;
    for (int i = 0; ok && i < path->subpaths.count; i++) {
        const subpath *part = &path->subpaths.items[i];
        pieces.count = 0;
        ok = !part->count ||
             (fit_arcs(&path->curves.items[part->first], part->count, tolerance, &pieces) &&
              add_subpath(line, &pieces, part->closed, out));
    }
    free(pieces.items);
    line->arc_count = out->count;
    return ok;
}

static bool store_plain(sumi_surface *s, fitted_curve *line, const curve_arc *all)
{
    table *chain = line->plain.chain = surface_table(s, "curve");
    if (!chain || !array_reserve(&chain->rows, 2 * line->arc_count))
        return false;
    for (int i = 0; i < line->arc_count; i++) {
        const arc *piece = &all[i].piece;
        chain->rows.items[chain->rows.count++] =
            (table_row){{piece->from.x, piece->from.y, piece->bulge, 1}};
        if (i + 1 == line->arc_count || !point_equal(piece->to, all[i + 1].piece.from))
            chain->rows.items[chain->rows.count++] = (table_row){{piece->to.x, piece->to.y}};
    }
    if (line->arc_count <= MOST_UNLISTED_ARCS)
        return true;
    line->plain.lines_only = line->straight;
    line->plain.lists = surface_table(s, "curve_cells");
    return line->plain.lists &&
           nearby_build(&line->plain, line->extent, box_size(line->extent) * TOLERANCE);
}

static int boxes_for(const fitted_curve *line, const arc *piece)
{
    box whole = box_with_arc(EMPTY_BOX, piece);
    point size = box_sides(whole);
    double wanted = ceil(fmin(size.x, size.y) / (box_size(line->extent) * BOX_SHARE));
    return (int)fmin(fmax(wanted, 1), MOST_BOXES_AN_ARC);
}

static void add_boxes(fitted_curve *line, const arc *piece, int row)
{
    // An arc of up to half a circle lies within the circle on its chord.
    point middle = point_between(piece->from, piece->to, 0.5);
    double radius = point_distance(piece->from, piece->to) / 2 * fmax(fabs(piece->bulge), 1);
    for (int i = 0, count = boxes_for(line, piece); i < count; i++) {
        arc part = arc_between(piece, (double)i / count, (i + 1.0) / count);
        box own = box_with_arc(EMPTY_BOX, &part);
        point centre = point_between(own.low, own.high, 0.5), half = point_minus(own.high, centre);
        line->boxes[line->box_count++] = (cell_item){
            {centre.x, centre.y}, {half.x, half.y}, {{middle.x, middle.y, radius, row}}};
    }
}

static bool store_boxes(sumi_surface *s, fitted_curve *line, const curve_arc *all)
{
    size_t count = 0;
    for (int i = 0; i < line->arc_count; i++)
        count += boxes_for(line, &all[i].piece);
    line->boxes = surface_alloc(s, count * sizeof *line->boxes);
    for (int i = 0; line->boxes && i < line->arc_count; i++)
        add_boxes(line, &all[i].piece, 2 * i);
    return line->boxes;
}

static table_row frame_of(const fitted_curve *line, const arc *piece)
{
    point axis = arc_heading(piece, 0);
    if (line->straight)
        return (table_row){{piece->from.x, piece->from.y, axis.x, axis.y}};
    return (table_row){{piece->from.x, piece->from.y, atan2(axis.y, axis.x),
                        4 * atan(piece->bulge) / arc_length(piece)}};
}

static bool store_stretches(sumi_surface *s, fitted_curve *line, const curve_arc *all)
{
    table *out = line->stretches = surface_table(s, "curve");
    if (!out || !array_reserve(&out->rows, 2 * line->arc_count))
        return false;
    for (const curve_arc *next = all; next < all + line->arc_count; next++) {
        out->rows.items[out->rows.count++] = frame_of(line, &next->piece);
        out->rows.items[out->rows.count++] =
            (table_row){{next->from, next->to, next->least, next->most}};
    }
    return line->arc_count <= MOST_UNLISTED_ARCS || store_boxes(s, line, all);
}

static bool is_plain(const shape *node)
{
    const line_style *style = ((const fitted_curve *)node->data)->style;
    expr from = node->values[FROM], to = node->values[TO];
    return !style->dash && !style->butt && is_constant(mul(step(from, 0), step(1, to)), 1);
}

// False when memory runs out.
static bool store_path(sumi_surface *s, const shape *node, const pen *path)
{
    curve_arcs all = {0};
    bool ok = fit_path(node->data, path, &all);
    if (ok && all.count > 0)
        ok = (is_plain(node) ? store_plain : store_stretches)(s, node->data, all.items);
    free(all.items);
    return ok;
}

sumi_shape sumi_curve(sumi_surface *s, const sumi_curve_desc *desc)
{
    static const shape_kind CURVE = {"curve", compile_curve};
    desc = desc ? desc : &(sumi_curve_desc){0};
    const line_style *style = read_line_style(s, &desc->pen);
    fitted_curve *line = surface_alloc(s, sizeof *line);
    if (!style || !line)
        return (sumi_shape){0};
    *line = (fitted_curve){style, EMPTY_BOX, .straight = true};
    shape node = {&CURVE, .data = line};
    node.values[FROM] = number_argument(s, or_number(s, desc->from, 0), "curve: from");
    node.values[TO] = number_argument(s, or_number(s, desc->to, 1), "curve: to");
    pen path = {0};
    sumi_error error;
    if (!read_path_data(desc->data, &path, &error))
        surface_fail_wrap(s, &error, "curve");
    else if (!store_path(s, &node, &path))
        graph_fail_memory(surface_graph(s));
    pen_free(&path);
    return shape_add(s, &node);
}
