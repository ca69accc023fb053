#include "svg/masks.h"

#include "graph/formula.h"
#include "surface/paint.h"
#include "svg/draw.h"
#include "svg/edges.h"
#include "svg/regions.h"
#include "svg/silhouette.h"
#include "svg/words.h"
#include "vocabulary/colors.h"

static const double LUMINANCE[] = {0.2125, 0.7154, 0.0721};

// The option says whether it is measured in linear light.
static void compile_luminance(const layer *self, const place *at, draws *out)
{
    graph *g = &at->surface->graph;
    cover area = {constant(g, 1)};
    expr color = layer_color(self->children[0], at, &area.bounds);
    if (self->option != at->surface->settings.linear)
        color = convert_premultiplied(self->option ? &TO_LINEAR : &TO_SRGB, color);
    expr luminance = dot(swizzle(color, "rgb"), constant_vector(g, 3, LUMINANCE));
    add_draw(at, out, "luminance", spread(named(luminance, "luminance"), 4), &area);
}

// A layer whose alpha is another's brightness.
static sumi_layer luminance_layer(sumi_surface *s, sumi_layer colored, bool linear)
{
    static const layer_kind kind = {"luminance", compile_luminance};
    const layer *inner = layer_argument(s, colored, "svg: a mask");
    return layer_add(s, &(layer){&kind, .option = linear, .children = &inner, .child_count = 1});
}

static const element *mask_of(const scope *at)
{
    const char *reference = at->properties[SVG_MASK];
    if (!property_is_set(at, SVG_MASK))
        return NULL;
    if (starts_like(reference, "url("))
        return scope_find(at, reference, "mask");
    scope_fault(at, FAULT_UNSUPPORTED, "sumi cannot mask by \"%.40s\": use a <mask>", reference);
    return NULL;
}

static void draw_mask(scope mask, const scope *user)
{
    outline region = {0};
    find_region(&mask, "maskUnits", user, &region);
    mask.clip = &region;
    if (region.curves.count && enter_units(&mask, "maskContentUnits", user))
        draw_children(&mask);
    outline_free(&region);
}

// A mask's own mask applies to the same element.
static scope masked_again(const scope *user, const scope *mask)
{
    scope again = *user;
    again.outer = mask;
    again.depth = mask->depth;
    again.properties[SVG_MASK] = mask->properties[SVG_MASK];
    return again;
}

sumi_layer apply_mask(const scope *at, sumi_layer drawn)
{
    const element *node = drawn.id ? mask_of(at) : NULL;
    if (!node)
        return drawn;
    scope mask = scope_enter_definition(at, node), again = masked_again(at, &mask);
    layer_list layers = {0};
    mask.layers = &layers;
    mask.clip = NULL; // the element has that already
    int colored_paints = at->walk->colored_paints;
    draw_mask(mask, at);
    sumi_layer contents = group_of(at, &layers);
    if (!contents.id)
        return contents;
    sumi_surface *s = at->walk->surface;
    if (property_is(&mask, SVG_MASK_TYPE, "luminance") &&
        at->walk->colored_paints != colored_paints)
        contents =
            luminance_layer(s, contents, property_is(&mask, SVG_COLOR_INTERPOLATION, "linearrgb"));
    return apply_mask(&again, sumi_mask_with(s, drawn, contents));
}

// Black hides what lies under it.
static void lay_parts(const scope *mask, const silhouette *parts, outline *stencil, bool *fades)
{
    bool by_alpha = property_is(mask, SVG_MASK_TYPE, "alpha");
    for (const silhouette_part *part = parts->items; part < array_end(parts); part++) {
        double sum = part->color.r + part->color.g + part->color.b;
        bool is_black = !by_alpha && part->plain && sum == 0;
        bool is_white = by_alpha || (part->plain && sum == 3);
        *fades = *fades || part->fades || part->color.a < 1 || !(is_black || is_white);
        if (!is_black) {
            copy_edge(stencil, &part->edge);
        } else if (part->color.a >= 1) {
            unite_edge(mask, stencil);
            cut_edge(mask, stencil, &part->edge);
        }
    }
    unite_edge(mask, stencil);
}

bool find_stencil(const scope *at, outline *stencil, bool *fades)
{
    const element *node = mask_of(at);
    if (!node)
        return false;
    scope mask = scope_enter_definition(at, node), again = masked_again(at, &mask);
    outline outer_stencil = {0};
    if (find_stencil(&again, &outer_stencil, fades))
        mask.clip = &outer_stencil;
    silhouette parts = {0};
    mask.parts = &parts;
    mask.opacity = 1;
    draw_mask(mask, at);
    lay_parts(&mask, &parts, stencil, fades);
    silhouette_free(&parts);
    outline_free(&outer_stencil);
    return true;
}
