// Layers of one colour or of a user's function, and layers from shapes.
#include "graph/formula.h"
#include "sumi/shapes.h"
#include "surface/arguments.h"
#include "surface/fields.h"
#include "surface/paint.h"
#include "surface/silhouette.h"
#include "vocabulary/edges.h"

static expr paint_of(const layer *self, const place *at)
{
    return paint_from_color(at, resolve(at, self->values[0]));
}

static void compile_solid(const layer *self, const place *at, draws *out)
{
    add_draw(at, out, "fill", paint_of(self, at), NULL);
}

sumi_layer sumi_solid(sumi_surface *s, sumi_value color)
{
    static const layer_kind kind = {"fill", compile_solid};
    return layer_add(s, &(layer){&kind, {color_argument(s, color, "fill: paint")}});
}

static void compile_custom(const layer *self, const place *at, draws *out)
{
    expr color = resolve_function(at, self->values[0], self->values[1]);
    add_draw(at, out, "layer", paint_from_color(at, color), NULL);
}

sumi_layer sumi_custom_layer(sumi_surface *s, sumi_value point, sumi_value color)
{
    static const layer_kind kind = {"layer", compile_custom};
    expr argument = placeholder_argument(s, point, "layer: its point");
    return layer_add(s, &(layer){&kind, {argument, color_argument(s, color, "layer: its colour")}});
}

// What a shape is at heart, for the comments in shaders.
static const char *label_of(const shape *node)
{
    while (node->child_count == 1)
        node = node->children[0];
    return node->kind->name;
}

// The paint is the node's colour, or its child.
static void paint_area(const layer *self, const place *at, draws *out, const cover *area)
{
    if (self->child_count == 0) {
        add_draw(at, out, label_of(self->shape), paint_of(self, at), area);
        return;
    }
    int first = out->count;
    compile_layer(self->children[0], at, out);
    draw *painted = isolate_draws(at, out, first);
    if (painted) {
        painted->label = label_of(self->shape);
        painted->where = at->where;
    }
    mask_draws(at, out, first, area);
}

static expr paint_color(const layer *self, const place *at)
{
    return self->child_count ? layer_color(self->children[0], at, NULL) : paint_of(self, at);
}

// A tint replaces the paint's colour, and not its material.
static void paint_tinted(const layer *self, const place *at, draws *out, cover area, tint own)
{
    if (self->child_count && self->children[0]->passes >> at->pass & 1) {
        area.coverage = mul(area.coverage, tint_alpha(own));
        area.clearance = area.clearance ? maximum(area.clearance, 0) : NULL;
        paint_area(self, at, out, &area);
        return;
    }
    expr paint = paint_color(self, at), tinted = mul(named(own.color, "tint"), w_of(paint));
    add_draw(at, out, label_of(self->shape), where(own.applies, tinted, paint), &area);
}

// A tint and art keep their own colours, but fade with the paint.
static void compile_fill(const layer *self, const place *at, draws *out)
{
    field filled = compile_shape(self->shape, at);
    cover area = cover_shape(self->shape, at, &filled);
    if (filled.tint.color)
        paint_tinted(self, at, out, area, filled.tint);
    else
        paint_area(self, at, out, &area);
    if (!filled.art || at->pass == PASS_RELIEF)
        return;
    expr alpha = w_of(paint_color(self, at));
    if (filled.tint.color)
        alpha = mul(alpha, tint_alpha(filled.tint));
    cover box = {constant(alpha->graph, 1), .bounds = filled.bounds};
    add_draw(at, out, "emoji", mul(paint_from_image(at, filled.art), alpha), &box);
}

static field fill_silhouette(const layer *self, const place *at)
{
    return compile_shape(self->shape, at);
}

static expr glow_coverage(const coverage_maker *self, const place *at, const field *source)
{
    (void)at;
    return call(&GLOW, source->distance, self->reach);
}

static void compile_glow(const layer *self, const place *at, draws *out)
{
    expr asked = resolve(at, self->values[1]), exists = mul(is_finite(asked), less(0, asked));
    expr radius = choose(exists, asked, TINY);
    place around = *at;
    around.reach = radius;
    around.banded = around.soft = true;
    field source = field_if(exists, compile_shape(self->shape, &around));
    expr d = source.distance, outside_glow = choose(d, maximum(sub(d, radius), 0), d);
    cover area = {
        faded_coverage(self->shape, &around, &source, &(coverage_maker){glow_coverage, radius}),
        .bounds = source.bounds};
    if (is_steady(radius))
        area.clearance = clearance_of(at, outside_glow, source.lipschitz, source.guard);
    paint_area(self, at, out, &area);
}

static const layer_kind FILL = {"fill", compile_fill, fill_silhouette},
                        GLOWING = {"glow", compile_glow, no_silhouette};

static sumi_layer add_painted(sumi_surface *s, layer node, sumi_shape id, const sumi_layer *paint)
{
    const layer *child = paint ? layer_argument(s, *paint, "the paint") : NULL;
    node.shape = shape_argument(s, id, "the shape to paint");
    node.children = &child;
    node.child_count = paint ? 1 : 0;
    return layer_add(s, &node);
}

sumi_layer sumi_fill(sumi_surface *s, sumi_shape id, sumi_value color)
{
    return add_painted(s, (layer){&FILL, {color_argument(s, color, "fill: paint")}}, id, NULL);
}

sumi_layer sumi_fill_with(sumi_surface *s, sumi_shape id, sumi_layer paint)
{
    return add_painted(s, (layer){&FILL}, id, &paint);
}

sumi_layer sumi_stroke(sumi_surface *s, sumi_shape id, sumi_value color, sumi_value width)
{
    color_argument(s, color, "stroke: paint");
    number_argument(s, width, "stroke: width");
    return sumi_fill(s, sumi_outline(s, id, width), color);
}

sumi_layer sumi_stroke_with(sumi_surface *s, sumi_shape id, sumi_layer paint, sumi_value width)
{
    number_argument(s, width, "stroke: width");
    return sumi_fill_with(s, sumi_outline(s, id, width), paint);
}

sumi_layer sumi_glow(sumi_surface *s, sumi_shape id, sumi_value color, sumi_value radius)
{
    expr paint = color_argument(s, color, "glow: paint");
    return add_painted(s, (layer){&GLOWING, {paint, number_argument(s, radius, "glow: radius")}},
                       id, NULL);
}

sumi_layer sumi_glow_with(sumi_surface *s, sumi_shape id, sumi_layer paint, sumi_value radius)
{
    return add_painted(s, (layer){&GLOWING, {NULL, number_argument(s, radius, "glow: radius")}}, id,
                       &paint);
}
