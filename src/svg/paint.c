#include "svg/paint.h"

#include "path/data.h"
#include "sumi.h"
#include "svg/colors.h"
#include "svg/draw.h"
#include "svg/edges.h"
#include "svg/gradients.h"
#include "svg/lengths.h"
#include "svg/patterns.h"
#include "svg/silhouette.h"
#include "svg/templates.h"
#include "svg/transforms.h"
#include "svg/words.h"

#include <string.h>

bool find_color(const scope *at, const char *text, svg_paint *out)
{
    *out = (svg_paint){at, .color = {0, 0, 0, 1}};
    if (starts_like(text, "currentcolor"))
        text = at->properties[SVG_COLOR];
    if (starts_like(text, "currentcolor")) {
        out->is_current = at->svg == at->walk->svg;
        return true;
    }
    sumi_rgba color;
    if (!read_color(text, &color))
        return scope_fault(at, FAULT_MALFORMED, "the colour \"%.80s\" is not understood", text);
    out->color = color;
    return true;
}

sumi_value color_value(const scope *at, const svg_paint *paint)
{
    sumi_surface *s = at->walk->surface;
    sumi_rgba color = paint->color;
    at->walk->colored_paints += color.r + color.g + color.b < 3;
    if (paint->is_current)
        return sumi_mul(s, at->walk->current_color, sumi_vec4(s, 1, 1, 1, color.a));
    return sumi_vec4(s, color.r, color.g, color.b, color.a);
}

static bool needs_box(const scope *at, const element *server)
{
    scope inner = *at;
    inner.node = server;
    bool is_pattern = element_is(server, "pattern");
    template_chain chain = find_templates(&inner, is_pattern ? "pattern" : SVG_GRADIENTS);
    if (!is_pattern)
        return !template_says(&chain, "gradientUnits", "userSpaceOnUse");
    return !template_says(&chain, "patternUnits", "userSpaceOnUse") ||
           (template_says(&chain, "patternContentUnits", "objectBoundingBox") &&
            !template_attribute(&chain, "viewBox", false));
}

static bool find_server(const scope *at, const char *reference, bool has_fallback, svg_paint *out)
{
    const element *server = document_find(at->svg, reference);
    if (server &&
        element_is_one_of(server, "meshgradient meshGradient hatch solidcolor solidColor"))
        return scope_fault(at, FAULT_UNSUPPORTED, "sumi cannot paint with a <%s>", server->name);
    if (!server && has_fallback && *reference_target(reference) == '#')
        return false;
    server = scope_find(at, reference, SVG_GRADIENTS " pattern");
    *out = (svg_paint){at, server, .color = {0, 0, 0, 1}};
    if (!server || (has_fallback && !server->first_child && !element_attribute(server, "href")))
        return false;
    if (!needs_box(at, server))
        return true;
    out->extent = object_box(at);
    return box_has_area(out->extent);
}

static bool read_paint(const scope *at, const char *text, svg_paint *out)
{
    if (starts_like(text, "url(")) {
        const char *fallback = text + strcspn(text, ")");
        fallback += strspn(fallback, ")" SVG_SPACES);
        return find_server(at, text, *fallback, out) ||
               (*fallback && !starts_like(fallback, "url(") && read_paint(at, fallback, out));
    }
    if (starts_like(text, "context-fill") || starts_like(text, "context-stroke")) {
        svg_property which = starts_like(text, "context-fill") ? SVG_FILL : SVG_STROKE;
        return at->context && read_paint(at->context, at->context->properties[which], out);
    }
    return !starts_like(text, "none") && find_color(at, text, out);
}

bool find_paint(const scope *at, svg_property which, svg_paint *out)
{
    if (!read_paint(at, at->properties[which], out))
        return false;
    out->color.a *= opacity_of(at, which == SVG_FILL ? SVG_FILL_OPACITY : SVG_STROKE_OPACITY);
    return out->color.a > 0;
}

static void add_part(const scope *at, const svg_paint *paint, outline *edge, double width)
{
    silhouette_part part = {*edge, width, paint->color, !paint->server && !paint->is_current};
    if (paint->server && element_is(paint->server, "pattern")) {
        part.color.a *= pattern_alpha(paint, &part.fades);
    } else if (paint->server) {
        point alphas = gradient_alphas(paint);
        part.fades = alphas.x < alphas.y;
        part.color.a *= (alphas.x + alphas.y) / 2;
    }
    if (part.color.a > 0) {
        silhouette_add(at, part);
        *edge = (outline){0};
    }
}

static sumi_layer painted(const scope *at, const svg_paint *paint, const outline *edge,
                          double width)
{
    sumi_surface *s = at->walk->surface;
    if (!paint->server)
        return sumi_fill(s, shape_of_edge(at, edge, width), color_value(at, paint));
    sumi_layer layer =
        element_is(paint->server, "pattern") ? pattern_layer(paint) : gradient_layer(paint);
    return layer.id ? sumi_fill_with(s, shape_of_edge(at, edge, width), layer) : layer;
}

void paint_edge(const scope *at, const svg_paint *paint, outline *edge, double width)
{
    if (at->pass != PASS_PAINT)
        add_part(at, paint, edge, width);
    else if (edge->curves.count)
        scope_add_layer(at, painted(at, paint, edge, width));
    outline_free(edge);
}
