// Copies of a shape or a layer, one for each index below a count.
//
// The CPU compiles every copy by itself, so each has its own box in each frame. A shader compiles
// one, and loops over those that are near the pixel.
#include "base/limits.h"
#include "graph/formula.h"
#include "nodes/copy_search.h"
#include "sumi/data.h"
#include "surface/arguments.h"
#include "surface/fields.h"
#include "surface/operands.h"
#include "surface/paint.h"
#include "surface/silhouette.h"
#include "vocabulary/colors.h"
#include "vocabulary/joins.h"

#include <math.h>
#include <stdlib.h>

// A node's values. Its option is the most copies.
enum { INDEX, COUNT };

typedef struct {
    const place *at;
    expr placeholder;
    expr count; // whole, from 0 to `most`
    int most;
    place inner;
    substitution bound;
} copier;

static void start_copying(copier *job, const expr *values, int most, const place *at)
{
    expr asked = resolve(at, values[COUNT]);
    const value_array *array = array_of_length(asked);
    expr count = array && array->max_length <= most
                     ? asked
                     : minimum(choose(asked, ceil_of(asked), 0), most);
    *job = (copier){at, values[INDEX], named(count, "count"),
                    count->rate == RATE_CONSTANT ? (int)count->value : most};
}

// The place of the copy with that index, which lasts until the next call.
static const place *place_of_copy(copier *job, expr index)
{
    job->bound = (substitution){job->placeholder, index, job->at->bindings};
    job->inner = *job->at;
    job->inner.bindings = &job->bound;
    return &job->inner;
}

// Each copy by itself

static field unite_each_copy(copier *job, const shape *copy)
{
    graph *g = job->count->graph;
    field *parts = calloc(job->most + 1, sizeof *parts), whole = empty_field(job->at);
    if (!parts)
        graph_fail_memory(g);
    for (int i = 0; parts && i < job->most; i++)
        parts[i] =
            field_if(less(i, job->count), compile_shape(copy, place_of_copy(job, constant(g, i))));
    if (!g->failed && job->most > 0)
        whole = field_shaped_by(job->count, unite_fields(job->at, parts, job->most));
    free(parts);
    return whole;
}

static void draw_each_copy(copier *job, const layer *copy, draws *out)
{
    int first = out->count;
    for (int i = 0; i < job->most; i++) {
        int start = out->count;
        compile_layer(copy, place_of_copy(job, constant(job->count->graph, i)), out);
        if (job->count->rate != RATE_CONSTANT)
            show_draws_if(job->at, out, start, less(i, job->count));
    }
    finish_group(job->at, out, first);
}

// A loop over one copy

// The copy is compiled for a stand-in index that passes for uniform, so that it gets a box and a
// true distance as any other shape does. The loop's index then takes its place.
typedef struct {
    expr stand_in; // a row of a table that nothing reads, whose x is the index
    linear_finder finder;
    copy_range range;
    expr is_near; // to the stand-in's copy; or NULL
} copy_loop;

static const char STAND_IN[] = "copy";

static bool is_stand_in(expr index)
{
    expr row = index->op == OP_SWIZZLE ? index->arguments[0] : index;
    return row->op == OP_ROW && ((const table *)row->target)->name == STAND_IN;
}

// Returns the copy's place; NULL if there is to be no loop.
static const place *open_loop(copier *job, copy_loop *loop)
{
    static const char *const COUNTERS[] = {"copy", "inner_copy"};
    graph *g = job->count->graph;
    int depth = 0;
    for (const substitution *outer = job->at->bindings; outer; outer = outer->outer)
        depth += is_stand_in(outer->value);
    if (job->at->options->knows_frames || depth >= COUNT_OF(COUNTERS) || job->most < 2)
        return NULL;
    table *nothing = graph_alloc(g, sizeof *nothing);
    if (!nothing)
        return NULL;
    nothing->name = STAND_IN;
    expr most = job->count->rate <= RATE_UNIFORM ? job->count : constant(g, job->most);
    *loop =
        (copy_loop){fetch_row(nothing, g->zeros[1]),
                    {.index = loop_counter(g, COUNTERS[depth]), .last = maximum(sub(most, 1), 0)}};
    return place_of_copy(job, x_of(loop->stand_in));
}

static expr at_index(const copy_loop *loop, expr e, expr index)
{
    return substitute(e, &loop->stand_in, (expr[]){spread(index, 4)}, 1);
}

// For the finder, which takes the counter for the index.
static expr for_counter(const copy_loop *loop, expr e)
{
    return at_index(loop, e, loop->finder.index);
}

// False if the copies are better compiled one by one. That is so where no array places them and no
// search finds them, as round a dial: many such become a table with a grid of its own.
static bool plan_loop(const copier *job, copy_loop *loop, bounds each)
{
    enum { FEWEST_TABULATED = 16, MOST_TABULATED = 4096 };
    if (!each.centre || is_volume(each) || job->at->everywhere) {
        loop->range = find_copies(&loop->finder, job->at, (bounds){0}, job->count);
        return !is_volume(each);
    }
    bounds moving = {for_counter(loop, each.centre), for_counter(loop, each.half),
                     for_counter(loop, each.radius), for_counter(loop, each.fringe)};
    loop->range = find_copies(&loop->finder, job->at, moving, job->count);
    expr gap =
        most_of(named(sub(absolute(sub(job->at->point, each.centre)), bounds_extent(each)), "gap"));
    loop->is_near = less(gap, mul(each.fringe, local_pixel_span(job->at)));
    return loop->range.narrowed || loop->finder.reads_array || job->most > MOST_TABULATED ||
           (job->most < FEWEST_TABULATED && job->count->rate != RATE_CONSTANT);
}

static expr if_near(const copy_loop *loop, expr value, expr otherwise)
{
    return at_index(loop, loop->is_near ? where(loop->is_near, value, otherwise) : value,
                    loop->range.index);
}

static expr total_of(const copy_loop *loop, int width)
{
    return loop_total(loop->finder.index, width);
}

// `next` is the total after one more copy, made from total_of.
static expr fold_copies(const copy_loop *loop, expr start, expr next)
{
    expr first = named(loop->range.first, "first");
    return loop_fold(loop->finder.index, first, sub(loop->range.end, first),
                     if_near(loop, next, total_of(loop, start->width)), start);
}

static expr fold_by_step(const copy_loop *loop, const function_def *step, expr start, expr value)
{
    return fold_copies(loop, start,
                       call(step, total_of(loop, start->width), value, start->graph->zeros[1]));
}

// The loop gives the winner's index too, so slopes are taken afterwards: see graph/slope.h.
static expr nearest_copy(const copy_loop *loop, const field *copy)
{
    expr index = loop->finder.index, first = named(loop->range.first, "first");
    expr own = join2(copy->distance, hold(field_thickness(copy)));
    expr body = join2(if_near(loop, own, vec2(index->graph, FAR, FAR)), index);
    return named(loop_over(OP_LOOP_MIN, index, first, sub(loop->range.end, first), body),
                 "nearest");
}

// What a field has besides its shape, combined as field_union does it.
static void add_colors(const copy_loop *loop, const field *copy, field *whole)
{
    graph *g = copy->distance->graph;
    if (copy->art)
        whole->art = fold_by_step(loop, &LAY_OVER, g->zeros[4], copy->art);
    if (copy->tint.color) {
        expr applies = copy->tint.applies;
        whole->tint.applies = fold_copies(loop, g->zeros[1], maximum(total_of(loop, 1), applies));
        whole->tint.color =
            fold_copies(loop, g->zeros[4], choose(applies, copy->tint.color, total_of(loop, 4)));
    }
    if (copy->opacity)
        whole->opacity = y_of(
            fold_by_step(loop, &NEARER, vec2(g, FAR, 1), join2(copy->distance, copy->opacity)));
}

static field unite_in_loop(const copier *job, copy_loop *loop, const field *copy)
{
    graph *g = copy->distance->graph;
    expr nearest = nearest_copy(loop, copy);
    field whole = {.distance = x_of(nearest),
                   .thickness = copy->thickness ? y_of(nearest) : NULL,
                   .guard = job->at->guard,
                   .unit_slope = copy->unit_slope,
                   .bounds = loop->range.bounds};
    if (copy->lipschitz)
        whole.lipschitz =
            bounds_over_copies(&loop->finder, for_counter(loop, copy->lipschitz)).high;
    if (is_filled(job->at)) {
        expr edges = fold_by_step(loop, &ADD_EDGE, g->zeros[4], field_edge(job->at, copy));
        set_united_ink(&whole, named(edges, "edges"));
    }
    add_colors(loop, copy, &whole);
    return field_shaped_by(job->count, whole);
}

static field compile_copies_of(const shape *copy, const expr *values, int most, const place *at)
{
    copier job;
    copy_loop loop = {0};
    start_copying(&job, values, most, at);
    const place *inside = open_loop(&job, &loop);
    field one = inside ? compile_shape(copy, inside) : empty_field(at);
    field whole = inside && plan_loop(&job, &loop, one.bounds) ? unite_in_loop(&job, &loop, &one)
                                                               : unite_each_copy(&job, copy);
    linear_finder_free(&loop.finder);
    return whole;
}

static field compile_copied_shape(const shape *self, const place *at)
{
    return compile_copies_of(self->children[0], self->values, self->option, at);
}

static field copied_silhouette(const layer *self, const place *at)
{
    shape copy = silhouette_shape(self->children[0]);
    return compile_copies_of(&copy, self->values, self->option, at);
}

static void compile_copied_layer(const layer *self, const place *at, draws *out)
{
    graph *g = &at->surface->graph;
    copier job;
    copy_loop loop = {0};
    start_copying(&job, self->values, self->option, at);
    const place *inside = at->keeps_draws ? NULL : open_loop(&job, &loop);
    flat_layer one = inside ? flatten_layer(self->children[0], inside) : (flat_layer){0};
    if (inside && plan_loop(&job, &loop, one.bounds)) {
        expr next = blend_colors(one.mode, total_of(&loop, 4), one.color);
        // The copy's draws have applied their materials, which add_draw would do again.
        append_draw(at, out,
                    (draw){DRAW_PAINT,
                           .color = named(fold_copies(&loop, g->zeros[4], next), "copies"),
                           .coverage = constant(g, 1), .bounds = loop.range.bounds,
                           .label = "copies", .where = at->where});
    } else {
        draw_each_copy(&job, self->children[0], out);
    }
    linear_finder_free(&loop.finder);
}

// Building

sumi_value sumi_copy_index(sumi_surface *s)
{
    return value_handle(wide_placeholder(surface_graph(s), 1));
}

// Fills a node's values, and returns the most copies. `weight` is that of one.
static int read_copies(sumi_surface *s, const sumi_copies_desc *desc, int weight, expr *values)
{
    desc = desc ? desc : &(sumi_copies_desc){0};
    expr index = values[INDEX] = number_argument(s, desc->index, "copies: index");
    expr count = values[COUNT] = number_argument(s, desc->count, "copies: count");
    if (index->op != OP_PLACEHOLDER || index->target)
        surface_fail(s, "copies: index must come from sumi_copy_index");
    range_argument(s, desc->max, 0, LIMIT_COPIES, "copies: max");
    const value_array *array = array_of_length(count);
    double most = array                          ? array->max_length
                  : count->rate == RATE_CONSTANT ? fmax(ceil(count->value), 0)
                                                 : INFINITY;
    most = desc->max > 0 ? fmin(most, desc->max) : most;
    if (most == INFINITY && count->rate != RATE_CONSTANT)
        surface_fail(s, "copies: a live count needs max, unless it is an array's length");
    if (most > LIMIT_COPIES)
        surface_fail_as(s, SUMI_ERROR_LIMIT, "copies: there may be %.0f, and the limit is %d", most,
                        LIMIT_COPIES);
    if (most * weight > LIMIT_NODES)
        fail_too_many_nodes(s);
    return surface_failed(s) ? 0 : (int)most;
}

sumi_shape sumi_copies_shape(sumi_surface *s, sumi_shape id, const sumi_copies_desc *desc)
{
    static const shape_kind kind = {"copies", compile_copied_shape};
    const shape *copy = shape_argument(s, id, "copies: the shape");
    shape node = {&kind, .children = &copy, .child_count = 1};
    node.option = read_copies(s, desc, copy ? copy->weight : 0, node.values);
    node.weight = copy ? node.option * copy->weight : 0;
    return shape_add(s, &node);
}

sumi_layer sumi_copies_layer(sumi_surface *s, sumi_layer id, const sumi_copies_desc *desc)
{
    static const layer_kind kind = {"copies", compile_copied_layer, copied_silhouette};
    const layer *copy = layer_argument(s, id, "copies: the layer");
    layer node = {&kind, .children = &copy, .child_count = 1};
    node.option = read_copies(s, desc, copy ? copy->weight : 0, node.values);
    node.weight = copy ? node.option * copy->weight : 0;
    return layer_add(s, &node);
}
