// Dashed lines and dashed arcs, each of which is one stretch.
#include "graph/formula.h"
#include "path/line_style.h"
#include "surface/arguments.h"
#include "surface/phase.h"

// The distance to a line that is one stretch. With a count of dashes, it is made longer by the half
// dash that overhangs each end.
static expr to_whole(stretch piece, const shape *self, const pattern *style, expr p)
{
    const line_style *asked = self->data;
    expr overhang = asked->count ? minimum(mul(style->dash, 0.5), piece.to) : p->graph->zeros[1];
    expr from_start = seen_from_stretch(&piece, p, neg(overhang));
    pattern shifted = *style;
    shifted.offset = style->dash ? add(style->offset, overhang) : NULL;
    expr zero = p->graph->zeros[1], end = add(piece.to, mul(overhang, 2));
    stretch longer = {
        p->graph->zeros[2], vec2(p->graph, 1, 0), piece.curvature, zero, end, zero, end};
    return to_stretch(longer, &shifted, from_start);
}

static field compile_dashed_line(const shape *self, const place *at)
{
    expr from = resolve(at, self->values[0]), to = resolve(at, self->values[1]);
    expr chord = sub(to, from), total = length(chord);
    pattern style = lay_out_dashes(self->data, at, total, false);
    stretch line = {from, direction(angle_of(y_of(chord), x_of(chord))), from->graph->zeros[1],
                    .to = total};
    return line_field(self, at, self->data, &style, to_whole(line, self, &style, at->point),
                      bounds_between(from, to));
}

static field compile_dashed_arc(const shape *self, const place *at)
{
    graph *g = &at->surface->graph;
    expr radius = maximum(resolve(at, self->values[0]), TINY);
    expr from = resolve(at, self->values[1]), to = resolve(at, self->values[2]);
    reduce_sweep(at, &from, to ? &to : &from);
    expr sweep = to ? clamp(sub(to, from), -2 * PI, 2 * PI) : constant(g, 2 * PI);
    expr way = choose(less(sweep, 0), -1, 1), total = mul(absolute(sweep), radius);
    pattern style = lay_out_dashes(self->data, at, total, !to);
    stretch piece = {mul(direction(from), radius),
                     direction(add(from, mul(way, PI / 2))),
                     divide(way, radius),
                     g->zeros[1],
                     total,
                     constant(g, -FAR),
                     constant(g, FAR)};
    // A ring runs for three laps, and points are placed on the middle one.
    piece.to = to ? total : mul(total, 3);
    expr distance =
        to ? to_whole(piece, self, &style, at->point) : to_stretch(piece, &style, at->point);
    return line_field(self, at, self->data, &style, distance, bounds_disc(radius));
}

sumi_shape sumi_dashed_line(sumi_surface *s, sumi_value from, sumi_value to,
                            const sumi_pen_desc *style)
{
    static const shape_kind LINE = {"dashed_line", compile_dashed_line};
    style = style ? style : &(sumi_pen_desc){0};
    shape node = {&LINE,
                  {vector_argument(s, from, 2, "dashed_line: from"),
                   vector_argument(s, to, 2, "dashed_line: to")},
                  .data = read_line_style(s, style)};
    return shape_add(s, &node);
}

sumi_shape sumi_dashed_arc(sumi_surface *s, const sumi_dashed_arc_desc *desc)
{
    static const shape_kind ARC = {"dashed_arc", compile_dashed_arc};
    desc = desc ? desc : &(sumi_dashed_arc_desc){0};
    shape node = {&ARC,
                  {number_argument(s, desc->radius, "dashed_arc: radius"),
                   number_argument(s, or_number(s, desc->from, 0), "dashed_arc: from"),
                   desc->to.id ? number_argument(s, desc->to, "dashed_arc: to") : NULL},
                  .data = read_line_style(s, &desc->pen)};
    return shape_add(s, &node);
}
