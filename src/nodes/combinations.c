// Shapes made from other shapes.
#include "graph/formula.h"
#include "sumi/shapes.h"
#include "surface/arguments.h"
#include "surface/fields.h"
#include "surface/operands.h"

#include <stdlib.h>

typedef ARRAY(const shape *) shape_list;
typedef ARRAY(field) field_list;

static bool push_flattened(shape_list *list, const shape_kind *kind, const shape *part)
{
    if (part->kind != kind || part->child_count == 0)
        return array_push(list, part);
    for (int i = 0; i < part->child_count; i++)
        if (!push_flattened(list, kind, part->children[i]))
            return false;
    return true;
}

static void add_field(field_list *list, field next)
{
    if (!array_push(list, next))
        graph_fail_memory(next.distance->graph);
}

typedef field combiner(const place *at, const field *parts, int count);

// Frees the list.
static field combine(const place *at, field_list parts, combiner *join_all)
{
    bool usable = parts.count > 0 && !surface_failed(at->surface);
    field whole = usable ? join_all(at, parts.items, parts.count) : empty_field(at);
    free(parts.items);
    return whole;
}

// A list inside a list of its own kind adds its parts to that.
static void add_parts(field_list *list, const shape *self, const place *at)
{
    for (int i = 0; i < self->child_count; i++) {
        const shape *part = self->children[i];
        if (part->kind == self->kind && part->child_count > 0)
            add_parts(list, part, at);
        else
            add_field(list, compile_shape(part, at));
    }
}

static field compile_union(const shape *self, const place *at)
{
    field_list parts = {0};
    add_parts(&parts, self, at);
    return combine(at, parts, unite_fields);
}

static field compile_intersection(const shape *self, const place *at)
{
    field_list parts = {0};
    add_parts(&parts, self, at);
    return combine(at, parts, intersect_fields);
}

static sumi_shape add_list(sumi_surface *s, const shape_kind *kind, const sumi_shape *shapes,
                           int count)
{
    // Adding one shape at a time in a loop nests deeply, so that is flattened now and then.
    enum { FLATTEN_AT = 64 };
    shape_list list = {0};
    count = list_argument(s, shapes, count, kind->name);
    for (int i = 0; i < count; i++) {
        const shape *part = shapes[i].id ? shape_argument(s, shapes[i], kind->name) : NULL;
        if (part && !(part->nesting >= FLATTEN_AT ? push_flattened(&list, kind, part)
                                                  : array_push(&list, part)))
            graph_fail_memory(surface_graph(s));
    }
    sumi_shape added =
        shape_add(s, &(shape){kind, .children = list.items, .child_count = list.count});
    free(list.items);
    return added;
}

sumi_shape sumi_union(sumi_surface *s, const sumi_shape *shapes, int count)
{
    static const shape_kind kind = {"union", compile_union};
    return add_list(s, &kind, shapes, count);
}

sumi_shape sumi_intersect(sumi_surface *s, const sumi_shape *shapes, int count)
{
    static const shape_kind kind = {"intersect", compile_intersection};
    return add_list(s, &kind, shapes, count);
}

static sumi_shape add_pair(sumi_surface *s, const shape_kind *kind, sumi_shape a, sumi_shape b,
                           expr value)
{
    const shape *parts[2];
    parts[0] = shape_argument(s, a, "the first of two shapes");
    parts[1] = shape_argument(s, b, "the second of two shapes");
    return shape_add(s, &(shape){kind, {value}, .children = parts, .child_count = 2});
}

// A pair whose first shape is a pair of the same kind, and so on: those pairs, the innermost last.
static shape_list chain_of(const shape *self, const place *at)
{
    shape_list links = {0};
    for (const shape *link = self; link->kind == self->kind; link = link->children[0])
        if (!array_push(&links, link))
            graph_fail_memory(&at->surface->graph);
    return links;
}

// Holes that are cut one after another are one union.
static field compile_subtraction(const shape *self, const place *at)
{
    place within = *at;
    within.banded = at->banded || !is_constant(at->reach, 0);
    within.seed = false;
    shape_list links = chain_of(self, at);
    if (links.count == 0)
        return empty_field(at);
    field both[2] = {compile_shape(links.items[links.count - 1]->children[0], at)};
    field_list holes = {0};
    for (int i = links.count - 1; i >= 0; i--)
        add_field(&holes, compile_shape(links.items[i]->children[1], &within));
    free(links.items);
    field hole = combine(&within, holes, unite_fields);
    both[1] = field_outside(at, &hole);
    return intersect_fields(at, both, 2);
}

sumi_shape sumi_subtract(sumi_surface *s, sumi_shape a, sumi_shape b)
{
    static const shape_kind kind = {"subtract", compile_subtraction, .chains = true};
    return add_pair(s, &kind, a, b, NULL);
}

// A field whose edge `value` has moved. Its ink, art and tint fitted the old edge, and are dropped.
static field reshaped(expr value, field result)
{
    result.ink = result.normal = result.art = result.most_ink = NULL;
    result.tint = (tint){0};
    return field_shaped_by(value, result);
}

// The value, or zero where it is NaN or infinite.
static expr finite_value(const shape *self, const place *at, expr *is_usable)
{
    expr value = resolve(at, self->values[0]);
    *is_usable = is_finite(value);
    return choose(*is_usable, value, 0);
}

// Compiles the chain's shapes into `parts`, the innermost first. A radius that is not finite takes
// away both of the shapes that it joins.
static field merge_chain(const place *at, shape_list links, field *parts, expr *radii)
{
    graph *g = &at->surface->graph;
    expr usable, widest = radii[0] = g->zeros[1], exists = constant(g, 1);
    for (int i = 0; i < links.count; i++) {
        radii[links.count - i] = maximum(finite_value(links.items[i], at, &usable), 0);
        widest = i ? maximum(widest, radii[links.count - i]) : radii[links.count];
    }
    place further = *at;
    further.reach = add(at->reach, merging_reach(widest, links.count + 1));
    parts[0] = compile_shape(links.items[links.count - 1]->children[0], &further);
    for (int i = 1; i <= links.count; i++)
        parts[i] = compile_shape(links.items[links.count - i]->children[1], &further);
    for (int i = 0; i < links.count; i++) {
        finite_value(links.items[i], at, &usable);
        exists = exists == usable ? exists : mul(exists, usable);
        parts[links.count - i] = field_if(exists, parts[links.count - i]);
    }
    parts[0] = field_if(exists, parts[0]);
    return reshaped(widest, merge_fields(&further, parts, radii, links.count + 1));
}

static field compile_smooth_union(const shape *self, const place *at)
{
    shape_list links = chain_of(self, at);
    field *parts = calloc(links.count + 1, sizeof *parts);
    expr *radii = calloc(links.count + 1, sizeof(expr));
    bool ok = parts && radii && links.count > 0;
    if (!ok)
        graph_fail_memory(&at->surface->graph);
    field whole = ok ? merge_chain(at, links, parts, radii) : empty_field(at);
    free(links.items);
    free(parts);
    free(radii);
    return whole;
}

sumi_shape sumi_smooth_union(sumi_surface *s, sumi_shape a, sumi_shape b, sumi_value radius)
{
    static const shape_kind kind = {"smooth_union", compile_smooth_union, .chains = true};
    expr fillet = number_argument(s, radius, "smooth_union: radius");
    const shape *first = shape_argument(s, a, "the first of two shapes"),
                *second = shape_argument(s, b, "the second of two shapes");
    // The order makes no difference, so a chain that grows at either end is the first.
    bool turned = first && second && second->kind == &kind &&
                  (first->kind != &kind || second->weight > first->weight);
    return add_pair(s, &kind, turned ? b : a, turned ? a : b, fillet);
}

static field compile_morph(const shape *self, const place *at)
{
    expr usable, t = finite_value(self, at, &usable);
    place anywhere = *at;
    anywhere.everywhere = anywhere.seed = true;
    anywhere.fainter = NULL; // every character shapes all of it
    field a = compile_shape(self->children[0], &anywhere),
          b = compile_shape(self->children[1], &anywhere);
    field both = field_shared(&a, &b);
    both.distance = mix(a.distance, b.distance, named(t, "t"));
    both.unit_slope = false;
    if (a.opacity || b.opacity)
        both.opacity = mix(field_opacity(&a), field_opacity(&b), saturate(t));
    if (both.lipschitz)
        both.lipschitz = add(mul(a.lipschitz, absolute(sub(1, t))), mul(b.lipschitz, absolute(t)));
    // Past either end the shape can be anywhere, and of any thickness.
    expr beyond = mul(less(0.5, absolute(sub(t, 0.5))), FAR);
    both.thickness = add(mix(field_thickness(&a), field_thickness(&b), saturate(t)), beyond);
    both.bounds = bounds_grown(bounds_union(a.bounds, b.bounds), beyond);
    return field_if(usable, reshaped(t, both));
}

sumi_shape sumi_morph(sumi_surface *s, sumi_shape a, sumi_shape b, sumi_value t)
{
    static const shape_kind kind = {"morph", compile_morph};
    return add_pair(s, &kind, a, b, number_argument(s, t, "morph: t"));
}

static sumi_shape add_modified(sumi_surface *s, const shape_kind *kind, sumi_shape id, expr value)
{
    const shape *inner = shape_argument(s, id, "the shape");
    return shape_add(s, &(shape){kind, {value}, .children = &inner, .child_count = 1});
}

static field compile_grown(const shape *self, const place *at)
{
    expr usable, growth = finite_value(self, at, &usable);
    place further = *at;
    further.reach = add(at->reach, absolute(growth));
    further.banded = at->banded || !is_constant(less(growth, 0), 0);
    further.seed = true;
    field grown = compile_shape(self->children[0], &further);
    grown.distance = sub(grown.distance, growth);
    if (grown.thickness)
        grown.thickness = add(grown.thickness, mul(growth, 2));
    return field_if(usable, reshaped(growth, grown));
}

sumi_shape sumi_grow(sumi_surface *s, sumi_shape id, sumi_value distance)
{
    static const shape_kind kind = {"grow", compile_grown};
    return add_modified(s, &kind, id, number_argument(s, distance, "grow: distance"));
}

static field compile_outline(const shape *self, const place *at)
{
    expr usable, width = maximum(finite_value(self, at, &usable), 0), half = mul(width, 0.5);
    place around = *at;
    around.reach = add(at->reach, half);
    around.banded = true;
    around.seed = false;
    field band = compile_shape(self->children[0], &around);
    band.distance = sub(absolute(band.distance), half);
    band.thickness = width;
    return field_if(at->seed ? usable : width, reshaped(width, band));
}

sumi_shape sumi_outline(sumi_surface *s, sumi_shape id, sumi_value width)
{
    static const shape_kind kind = {"outline", compile_outline};
    return add_modified(s, &kind, id, number_argument(s, width, "outline: width"));
}
