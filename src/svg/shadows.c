#include "svg/shadows.h"

#include "path/bezier.h"
#include "path/blur.h"
#include "path/boolean.h"
#include "sumi.h"
#include "svg/draw.h"
#include "svg/edges.h"
#include "svg/filters.h"
#include "svg/paint.h"
#include "svg/regions.h"
#include "svg/silhouette.h"
#include "svg/words.h"

#include <string.h>

// What casts an element's shadows.
typedef struct {
    const scope *at;
    const outline *region; // where the filter shows; or NULL
    outline whole, solid;  // all that is drawn, and the opaque part of that
    double faint_alpha;    // of the rest; 0 if there is none
    bool uneven;           // that is only a mean
    bool one_color;
    sumi_rgba color;
} caster;

static bool same_hue(sumi_rgba a, sumi_rgba b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

static void find_caster(caster *self, const outline *source_region)
{
    silhouette parts = {0};
    scope outlined = *self->at;
    outlined.pass = PASS_OUTLINE;
    outlined.parts = &parts;
    outlined.clip = source_region;
    outlined.opacity = 1;
    draw_content(&outlined);
    double least = 1, most = 0;
    self->one_color = true;
    for (const silhouette_part *part = parts.items; part < array_end(&parts); part++) {
        self->color = part->color;
        self->one_color =
            self->one_color && part->plain && same_hue(part->color, parts.items->color);
        if (part->color.a >= 1 && !part->fades) {
            copy_edge(&self->solid, &part->edge);
            continue;
        }
        least = fmin(least, part->color.a);
        most = fmax(most, part->color.a);
        self->uneven = self->uneven || part->fades || most - least > 0.02;
    }
    self->faint_alpha = most > 0 ? (least + most) / 2 : 0;
    unite_edge(self->at, &self->solid);
    silhouette_edge(self->at, &parts, &self->whole);
    silhouette_free(&parts);
}

static affine linear_part(const scope *at)
{
    return (affine){at->map.x_axis, at->map.y_axis};
}

static void grow_and_move(const scope *at, const filter_layer *shadow, const outline *edge,
                          outline *out)
{
    affine linear = linear_part(at), move = affine_move(affine_apply(&linear, shadow->offset));
    outline_add(out, edge->curves.items, edge->curves.count, &move);
    if (point_length(shadow->growth) == 0 || !scope_spend(at, 64L * edge->curves.count))
        return;
    bool grows = shadow->growth.x + shadow->growth.y > 0;
    sumi_error cause;
    scope_check(at,
                edge_sweep(out, point_times(linear.x_axis, shadow->growth.x), grows, &cause) &&
                    edge_sweep(out, point_times(linear.y_axis, shadow->growth.y), grows, &cause),
                &cause);
}

// Adds a box round the region, wide enough for its sides to be out of the blur's reach.
static void add_surround(const caster *self, const affine *kernel, outline *out)
{
    scope plane = *self->at;
    plane.map = IDENTITY;
    plane.clip = NULL;
    box hull;
    if (!self->region || !outline_hull(self->region, &hull))
        return;
    double margin = 4 * affine_split(kernel).scale.x + box_size(hull) / 64;
    find_box_edge(&plane,
                  (box){point_minus(hull.low, (point){margin, margin}),
                        point_plus(hull.high, (point){margin, margin})},
                  out);
}

static sumi_layer sharp_fill(const scope *at, const outline *edge, sumi_rgba color, double alpha)
{
    svg_paint paint = {.color = {color.r, color.g, color.b, color.a * alpha}};
    if (!edge->curves.count)
        return (sumi_layer){0};
    return sumi_fill(at->walk->surface, shape_of_edge(at, edge, 0), color_value(at, &paint));
}

static sumi_layer paint_shadow(const scope *at, const filter_layer *shadow, blur_desc *desc)
{
    sumi_surface *s = at->walk->surface;
    if (point_length(shadow->deviation) > 0) {
        desc->color = color_value(at, &(svg_paint){.color = shadow->color});
        bool affordable =
            scope_spend(at, 1000 + 16L * (desc->solid->curves.count + desc->faint->curves.count));
        return affordable ? blur_layer(s, desc) : (sumi_layer){0};
    }
    sumi_layer both[] = {sharp_fill(at, desc->solid, shadow->color, 1),
                         sharp_fill(at, desc->faint, shadow->color, desc->faint_alpha)};
    return sumi_group(s, both, 2);
}

// A blur along one axis alone gets a little along the other.
static affine kernel_of(const scope *at, point deviation)
{
    double least = fmax(deviation.x, deviation.y) / 32;
    affine linear = linear_part(at);
    affine scale = affine_scale((point){fmax(deviation.x, least), fmax(deviation.y, least)});
    return affine_after(&linear, &scale);
}

static sumi_layer shadow_layer(const caster *self, const filter_layer *shadow)
{
    const scope *at = self->at;
    outline solid = {0}, faint = {0}, around = {0};
    blur_desc desc = {&solid, &faint, self->faint_alpha, kernel_of(at, shadow->deviation)};
    bool all_solid = shadow->hard || self->faint_alpha == 0;
    grow_and_move(at, shadow, all_solid ? &self->whole : &self->solid, &solid);
    if (!all_solid)
        grow_and_move(at, shadow, &self->whole, &faint);
    if (shadow->inverted) {
        add_surround(self, &desc.kernel, &around);
        cut_edge(at, &around, all_solid ? &solid : &faint);
        desc.solid = &around;
        desc.faint_alpha = 1 - desc.faint_alpha;
    }
    cut_edge(at, &faint, &solid);
    if (faint.curves.count && self->uneven)
        scope_fault(at, FAULT_NOTED, "its translucent parts cast a shadow of their mean opacity");
    sumi_layer drawn = paint_shadow(at, shadow, &desc);
    outline_free(&solid);
    outline_free(&faint);
    outline_free(&around);
    return drawn;
}

static bool has_faint_part(const caster *self)
{
    outline rest = {0};
    if (self->faint_alpha > 0)
        copy_edge(&rest, &self->whole);
    cut_edge(self->at, &rest, &self->solid);
    bool found = rest.curves.count > 0;
    outline_free(&rest);
    return found;
}

// Cuts a layer to the filter's region, and to the side of the element that the layer keeps.
static sumi_layer kept_part(const caster *self, const filter_layer *shown, sumi_layer drawn)
{
    const scope *at = self->at;
    if (!drawn.id || !self->region)
        return drawn;
    if (shown->keeps_softly && has_faint_part(self))
        scope_fault(at, FAULT_NOTED, "its translucent parts cut its shadow as if they were opaque");
    outline area = {0};
    copy_edge(&area, self->region);
    if (shown->keep == KEEP_INSIDE)
        clip_edge(at, &area, &self->whole);
    if (shown->keep == KEEP_OUTSIDE)
        cut_edge(at, &area, &self->whole);
    drawn = sumi_mask(at->walk->surface, drawn, shape_of_edge(at, &area, 0));
    outline_free(&area);
    return drawn;
}

static void draw_filter_layer(const caster *self, filter_layer shown)
{
    scope at = *self->at;
    at.clip = self->region;
    bool is_own = shown.kind == FROM_GRAPHIC;
    if (is_own && (lies_in_place(&shown) || !self->one_color)) {
        if (!lies_in_place(&shown))
            scope_fault(&at, FAULT_UNSUPPORTED,
                        "sumi cannot draw a filter that blurs or moves more than one colour");
        draw_content(&at);
        return;
    }
    if (is_own)
        shown.color = (sumi_rgba){self->color.r, self->color.g, self->color.b, 1};
    sumi_layer drawn =
        shown.kind == FROM_FLOOD
            ? sumi_solid(at.walk->surface, color_value(&at, &(svg_paint){.color = shown.color}))
            : shadow_layer(self, &shown);
    scope_add_layer(&at, kept_part(self, &shown, drawn));
}

// `region` is the filter's own, or NULL. The element's clip applies after the filter.
static void draw_stack(const scope *at, const filter_stack *stack, const outline *region)
{
    outline shown = {0};
    if (region) {
        copy_edge(&shown, region);
        clip_edge(at, &shown, at->clip);
    }
    caster self = {at, region ? &shown : at->clip};
    find_caster(&self, region);
    for (int i = 0; i < stack->count && !scope_stopped(at); i++)
        draw_filter_layer(&self, stack->layers[i]);
    outline_free(&self.whole);
    outline_free(&self.solid);
    outline_free(&shown);
}

static bool draw_through(const scope *at, const element *node)
{
    scope filter = scope_enter_definition(at, node);
    filter_stack stack;
    if (!read_filter(&filter, at, &stack))
        return false;
    outline region = {0};
    filter.clip = NULL;
    find_region(&filter, "filterUnits", at, &region);
    if (region.curves.count)
        draw_stack(at, &stack, &region);
    outline_free(&region);
    return true;
}

void draw_filtered(const scope *at)
{
    const char *text = at->properties[SVG_FILTER], *bracket = strchr(text, ')');
    filter_stack stack;
    if (starts_like(text, "url(") && (!bracket || !bracket[1])) {
        const element *node = scope_find(at, text, "filter");
        if (node && draw_through(at, node))
            return;
    } else if (read_drop_shadows(at, text, &stack)) {
        draw_stack(at, &stack, NULL);
        return;
    }
    draw_content(at);
}
