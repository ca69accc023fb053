#include "svg/gradients.h"

#include "base/limits.h"
#include "graph/formula.h"
#include "nodes/gradient.h"
#include "path/formulas.h"
#include "sumi.h"
#include "surface/arguments.h"
#include "svg/lengths.h"
#include "svg/templates.h"
#include "svg/transforms.h"

// A focus on the circle is moved this share of the radius inside it.
#define FOCUS_MARGIN 0.001

typedef struct {
    scope at;
    template_chain chain;
    sumi_stop stops[LIMIT_STOPS];
    int count;
    point alphas;
} gradient;

static double offset_of(const scope *stop)
{
    const char *text = element_attribute(stop->node, "offset");
    double offset = 0;
    if (text && (!read_share(&text, 1, &offset) || *text)) {
        scope_fault(stop, FAULT_NOTED, "its offset is taken as 0, since it is no number");
        return 0;
    }
    return offset;
}

static void read_stops_of(gradient *self, const scope *holder, double opacity)
{
    double position = 0;
    for (const element *node = holder->node->first_child; node && scope_spend(holder, 1);
         node = node->next) {
        if (!element_is(node, "stop"))
            continue;
        scope stop = scope_enter(holder, node);
        if (self->count == LIMIT_STOPS) {
            scope_stop(&stop, SUMI_ERROR_LIMIT, "a gradient has at most %d stops", LIMIT_STOPS);
            return;
        }
        svg_paint paint;
        find_color(&stop, stop.properties[SVG_STOP_COLOR], &paint);
        paint.color.a *= opacity * opacity_of(&stop, SVG_STOP_OPACITY);
        position = fmin(fmax(offset_of(&stop), position), 1);
        self->alphas.x = self->count ? fmin(self->alphas.x, paint.color.a) : paint.color.a;
        self->alphas.y = fmax(self->alphas.y, paint.color.a);
        self->stops[self->count++] =
            (sumi_stop){sumi_number(stop.walk->surface, position), color_value(&stop, &paint)};
    }
}

static void read_gradient(gradient *self, const svg_paint *paint, double opacity)
{
    self->at = scope_enter_definition(paint->owner, paint->server);
    self->chain = find_templates(&self->at, SVG_GRADIENTS);
    self->count = 0;
    self->alphas = (point){0, 0};
    for (int i = 0; i < self->chain.count && self->count == 0; i++) {
        scope holder = i ? scope_enter_definition(paint->owner, self->chain.nodes[i]) : self->at;
        read_stops_of(self, &holder, opacity);
    }
}

point gradient_alphas(const svg_paint *paint)
{
    gradient self;
    read_gradient(&self, paint, 1);
    return self.alphas;
}

static double measure(const gradient *self, const char *name, double whole, double otherwise)
{
    return length_from(&self->at, name, template_attribute(&self->chain, name, true), whole,
                       otherwise);
}

static point place_of(const gradient *self, const char *x_name, const char *y_name, point otherwise)
{
    return (point){measure(self, x_name, self->at.viewport.x, otherwise.x),
                   measure(self, y_name, self->at.viewport.y, otherwise.y)};
}

static sumi_layer along(const gradient *self, expr p, expr share)
{
    gradient_spread beyond = template_says(&self->chain, "spreadMethod", "repeat") ? SPREAD_REPEAT
                             : template_says(&self->chain, "spreadMethod", "reflect")
                                 ? SPREAD_REFLECT
                                 : SPREAD_PAD;
    return gradient_along(self->at.walk->surface, p, share, beyond, self->stops, self->count);
}

static sumi_layer last_stop(const gradient *self)
{
    return sumi_solid(self->at.walk->surface, self->stops[self->count - 1].color);
}

// From the plane to where `start` is at zero and `step` from there is (1, 0).
static bool invert_frame(const gradient *self, point start, point step, affine *inverse)
{
    affine frame = {step, point_left(step), start};
    frame = affine_after(&self->at.map, &frame);
    return affine_invert(&frame, inverse);
}

static sumi_layer linear_layer(const gradient *self, expr p)
{
    point from = place_of(self, "x1", "y1", (point){0, 0});
    point to = place_of(self, "x2", "y2", (point){self->at.viewport.x, 0});
    affine map;
    if (!invert_frame(self, from, point_minus(to, from), &map))
        return last_stop(self);
    return along(self, p, add(dot(p, vec2(p->graph, map.x_axis.x, map.y_axis.x)), map.offset.x));
}

// As t runs from 0 to 1, a circle moves from the origin by `run`, and grows from `radius` to 1.
// A point takes the greatest t whose circle passes through it: a root of a t^2 - 2 b t + c.
static sumi_layer focal_layer(const gradient *self, expr p, expr q, point run, double radius)
{
    double growth = 1 - radius, a = point_dot(run, run) - growth * growth;
    if (fabs(point_length(run) - fabs(growth)) < FOCUS_MARGIN * fabs(growth)) {
        run = point_times(point_unit(run), fabs(growth) * (1 - FOCUS_MARGIN));
        a = point_dot(run, run) - growth * growth;
    }
    expr b = add(dot(q, vec2(p->graph, run.x, run.y)), radius * growth);
    expr discriminant = sub(square(b), mul(sub(dot(q, q), radius * radius), a));
    expr spread = mul(root(maximum(discriminant, TINY)), 1 / fabs(a)), middle = mul(b, 1 / a);
    expr greater = add(middle, spread), lesser = sub(middle, spread);
    expr t = growth >= 0 ? greater : choose(add(mul(greater, growth), radius), greater, lesser);
    sumi_layer whole = along(self, p, t);
    if (a < 0)
        return whole;
    // Neither circle holds the other, so they sweep a cone.
    sumi_surface *s = self->at.walk->surface;
    expr outside = choose(add(mul(middle, growth), radius), neg(discriminant), 1);
    return sumi_mask(s, whole, sumi_custom_shape(s, value_handle(p), value_handle(outside)));
}

static sumi_layer radial_layer(const gradient *self, expr p)
{
    double whole = viewport_diagonal(&self->at), radius = measure(self, "r", whole, whole / 2);
    point centre = place_of(self, "cx", "cy", point_times(self->at.viewport, 0.5));
    point focus = place_of(self, "fx", "fy", centre);
    affine map;
    if (radius <= 0 || !invert_frame(self, focus, (point){radius, 0}, &map))
        return last_stop(self);
    double first = fmax(measure(self, "fr", whole, 0), 0) / radius;
    point run = point_times(point_minus(centre, focus), 1 / radius);
    expr q = mapped_point(p, &map);
    if (point_length(run) > 1e-4)
        return focal_layer(self, p, q, run, first);
    return first == 1 ? last_stop(self)
                      : along(self, p, mul(sub(length(q), first), 1 / (1 - first)));
}

sumi_layer gradient_layer(const svg_paint *paint)
{
    gradient self;
    read_gradient(&self, paint, paint->color.a);
    if (self.count < 2 || scope_stopped(&self.at))
        return self.count ? last_stop(&self) : (sumi_layer){0};
    if (property_is(&self.at, SVG_COLOR_INTERPOLATION, "linearrgb"))
        scope_fault(&self.at, FAULT_NOTED, "its stops are mixed in sRGB, not linearRGB");
    if (!template_says(&self.chain, "gradientUnits", "userSpaceOnUse")) {
        scope_map(&self.at, onto_box(paint->extent));
        self.at.viewport = (point){1, 1};
    }
    scope_transform(&self.at, template_transform(&self.chain, "gradientTransform"));
    sumi_surface *s = self.at.walk->surface;
    expr p = placeholder_argument(s, sumi_placeholder(s), "svg");
    if (!affine_invert(&self.at.map, &(affine){0}))
        return (sumi_layer){0};
    return (element_is(paint->server, "linearGradient") ? linear_layer : radial_layer)(&self, p);
}
