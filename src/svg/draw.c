#include "svg/draw.h"

#include "base/limits.h"
#include "path/bezier.h"
#include "path/data.h"
#include "sumi.h"
#include "svg/clips.h"
#include "svg/edges.h"
#include "svg/geometry.h"
#include "svg/images.h"
#include "svg/lengths.h"
#include "svg/markers.h"
#include "svg/masks.h"
#include "svg/paint.h"
#include "svg/shadows.h"
#include "svg/transforms.h"
#include "svg/viewports.h"
#include "svg/words.h"

#include <string.h>

#define TEXTS "text flowRoot"
#define GRAPHICS SVG_SHAPES " g use svg a switch image foreignObject video " TEXTS
#define ANIMATIONS "animate animateTransform animateMotion animateColor set script"

// A longer clip path masks its group, and does not cut each shape.
enum { MOST_CURVES_CUT_BY = 64 };

bool is_graphic(const element *node)
{
    return element_is_one_of(node, GRAPHICS);
}

static bool is_visible(const scope *at)
{
    return property_is(at, SVG_VISIBILITY, "visible");
}

static void draw_fill(const scope *at, const pen *geometry)
{
    svg_paint paint = {.color.a = 1};
    outline edge = {0};
    svg_property rule = at->pass == PASS_CLIP ? SVG_CLIP_RULE : SVG_FILL_RULE;
    if (at->pass != PASS_CLIP && !find_paint(at, SVG_FILL, &paint))
        return;
    find_edge(at, geometry, property_is(at, rule, "evenodd"), &edge);
    paint_edge(at, &paint, &edge, 0);
}

static void draw_stroke(const scope *at, const pen *geometry)
{
    svg_paint paint;
    if (!find_paint(at, SVG_STROKE, &paint))
        return;
    pen stroke = {0};
    outline edge = {0};
    double width = trace_stroke(at, geometry, &stroke);
    find_edge(at, &stroke, false, &edge);
    paint_edge(at, &paint, &edge, width);
    pen_free(&stroke);
}

static const struct {
    const char *name;
    void (*draw)(const scope *at, const pen *geometry);
} PAINT_STEPS[] = {{"fill", draw_fill}, {"stroke", draw_stroke}, {"markers", draw_markers}};

enum { STEP_COUNT = COUNT_OF(PAINT_STEPS) };

// Lists the steps that a paint-order names. With any other word, or one twice, it names none.
static int read_paint_order(const char *text, int order[STEP_COUNT])
{
    int count = 0;
    for (unsigned seen = 0; *text; text += strspn(text, SVG_SPACES)) {
        int step = 0;
        while (step < STEP_COUNT && !starts_like(text, PAINT_STEPS[step].name))
            step++;
        if (step == STEP_COUNT || seen >> step & 1)
            return 0;
        seen |= 1U << step;
        order[count++] = step;
        text += strlen(PAINT_STEPS[step].name);
    }
    return count;
}

// The steps that paint-order names come first, and the rest in their usual order.
static void draw_in_order(const scope *at, const pen *geometry)
{
    int order[STEP_COUNT], count = read_paint_order(at->properties[SVG_PAINT_ORDER], order);
    bool drawn[STEP_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        PAINT_STEPS[order[i]].draw(at, geometry);
        drawn[order[i]] = true;
    }
    for (int step = 0; step < STEP_COUNT; step++)
        if (!drawn[step])
            PAINT_STEPS[step].draw(at, geometry);
}

static void draw_shape(const scope *at)
{
    pen geometry = {0};
    if (at->pass == PASS_MEASURE || is_visible(at))
        trace_shape(at, &geometry);
    if (at->pass == PASS_MEASURE)
        for (int i = 0; i < geometry.curves.count; i++)
            *at->extent = box_with_curve(*at->extent, &geometry.curves.items[i], &at->map);
    else if (geometry.subpaths.count)
        (at->pass == PASS_CLIP ? draw_fill : draw_in_order)(at, &geometry);
    pen_free(&geometry);
}

// The reader's language is English, and it has no extensions.
static bool meets_conditions(const element *node)
{
    const char *languages = element_attribute(node, "systemLanguage");
    if (element_attribute(node, "requiredExtensions"))
        return false;
    for (const char *next = languages; next && *(next += strspn(next, SVG_SPACES ","));
         next += strcspn(next, ","))
        if (starts_like(next, "en") && strchr(SVG_SPACES ",-", next[2]))
            return true;
    return !languages;
}

void draw_children(const scope *at)
{
    bool chooses = element_is(at->node, "switch");
    for (const element *node = at->node->first_child; node && scope_spend(at, 1);
         node = node->next) {
        if (!element_is(node, "symbol"))
            draw_element(at, node);
        if (chooses && is_graphic(node) && meets_conditions(node))
            break;
    }
}

static void draw_use(const scope *at)
{
    const char *reference = element_attribute(at->node, "href");
    const element *used = reference ? scope_find(at, reference, NULL) : NULL;
    scope inner = *at;
    inner.context = at;
    if (used)
        draw_element(&inner, used);
}

void draw_content(const scope *at)
{
    const element *node = at->node;
    if (element_is_one_of(node, SVG_SHAPES))
        draw_shape(at);
    else if (element_is_one_of(node, "g a switch") || node == at->walk->svg->elements.items[0])
        draw_children(at);
    else if (element_is(node, "use"))
        draw_use(at);
    else if (element_is_one_of(node, "svg symbol"))
        draw_viewport(at);
    else if (!is_visible(at))
        return;
    else if (element_is(node, "image"))
        draw_image(at);
    else if (!element_is_one_of(node, TEXTS))
        scope_fault(at, FAULT_UNSUPPORTED, "sumi cannot draw this element");
    else if (node->has_text || node->first_child)
        scope_fault(at, node->has_text ? FAULT_UNSUPPORTED : FAULT_NOTED,
                    "sumi cannot draw this element: turn its letters into paths");
}

// As in browsers, a group's box holds its children's boxes, however those are turned.
void extend_by_box(const scope *at, box own)
{
    for (int i = 0; i < 4 && own.low.x <= own.high.x; i++) {
        point corner = {i % 2 ? own.high.x : own.low.x, i / 2 ? own.high.y : own.low.y};
        *at->extent = box_with(*at->extent, affine_apply(&at->map, corner));
    }
}

box object_box(const scope *at)
{
    box extent = EMPTY_BOX;
    scope measured = *at;
    measured.pass = PASS_MEASURE;
    measured.extent = &extent;
    measured.map = IDENTITY;
    measured.wanted = NULL;
    draw_content(&measured);
    return extent;
}

static sumi_layer blended(const scope *at, sumi_layer drawn)
{
    static const struct {
        const char *name;
        sumi_blend_mode mode;
    } MODES[] = {{"multiply", SUMI_BLEND_MULTIPLY},
                 {"screen", SUMI_BLEND_SCREEN},
                 {"overlay", SUMI_BLEND_OVERLAY},
                 {"plus-lighter", SUMI_BLEND_ADD}};
    for (int i = 0; drawn.id && i < COUNT_OF(MODES); i++)
        if (property_is(at, SVG_MIX_BLEND_MODE, MODES[i].name))
            return sumi_blend(at->walk->surface, drawn, MODES[i].mode);
    if (drawn.id && !property_is(at, SVG_MIX_BLEND_MODE, "normal"))
        scope_fault(at, FAULT_UNSUPPORTED, "sumi cannot draw the mix-blend-mode %s",
                    at->properties[SVG_MIX_BLEND_MODE]);
    return drawn;
}

// What is in such an element blends only with what else is in it.
static bool is_isolated(const scope *at, double opacity)
{
    return opacity < 1 || property_is_set(at, SVG_CLIP_PATH) || property_is_set(at, SVG_MASK) ||
           property_is_set(at, SVG_FILTER) || property_is(at, SVG_ISOLATION, "isolate") ||
           !property_is(at, SVG_MIX_BLEND_MODE, "normal");
}

static void paint_isolated(const scope *at, double opacity)
{
    sumi_surface *s = at->walk->surface;
    layer_list layers = {0};
    outline clip = {0};
    scope inner = *at;
    inner.layers = &layers;
    bool clipped = find_clip(at, &clip);
    bool masks = clip.curves.count > MOST_CURVES_CUT_BY && !element_is_one_of(at->node, SVG_SHAPES);
    inner.clip = clipped && !masks ? &clip : at->clip;
    (property_is_set(at, SVG_FILTER) ? draw_filtered : draw_content)(&inner);

    sumi_layer drawn = group_of(at, &layers);
    if (drawn.id && masks)
        drawn = sumi_mask(s, drawn, shape_of_edge(at, &clip, 0));
    drawn = apply_mask(at, drawn);
    if (drawn.id && opacity < 1)
        drawn = sumi_opacity(s, drawn, sumi_number(s, opacity));
    scope_add_layer(at, blended(at, drawn));
    outline_free(&clip);
}

// A silhouette is that of the fills and strokes, whatever filter they have.
static void outline_element(const scope *at, double opacity)
{
    outline clip = {0}, stencil = {0};
    scope inner = *at;
    inner.opacity *= opacity;
    if (find_clip(at, &clip))
        inner.clip = &clip;
    bool fades = false;
    if (at->pass == PASS_OUTLINE && find_stencil(&inner, &stencil, &fades))
        inner.clip = &stencil;
    inner.fades = inner.fades || fades || property_is_set(at, SVG_FILTER);
    draw_content(&inner);
    outline_free(&clip);
    outline_free(&stencil);
}

static void note_what_is_passed_over(const scope *at)
{
    const char *name = at->properties[SVG_PASSED_OVER];
    bool is_size = !strcmp(name, "width") || !strcmp(name, "height");
    if (property_is_set(at, SVG_PASSED_OVER) && (at->node->parent || !is_size))
        scope_fault(at, FAULT_NOTED, "the CSS property %s is passed over", name);
    if (!property_is(at, SVG_CLIP, "auto") && element_is_one_of(at->node, "svg symbol image"))
        scope_fault(at, FAULT_NOTED, "the CSS property clip is passed over");
    for (const element *node = at->node->first_child; node; node = node->next)
        if (strchr("as", *node->name) && element_is_one_of(node, ANIMATIONS))
            scope_fault(at, FAULT_NOTED, "its <%s> is passed over", node->name);
}

static void draw_with_effects(const scope *at)
{
    if (at->pass == PASS_MEASURE) {
        extend_by_box(at, object_box(at));
        return;
    }
    note_what_is_passed_over(at);
    double opacity = at->pass == PASS_CLIP ? 1 : opacity_of(at, SVG_OPACITY);
    if (opacity == 0)
        return;
    if (at->pass != PASS_PAINT)
        outline_element(at, opacity);
    else if (is_isolated(at, opacity))
        paint_isolated(at, opacity);
    else
        draw_content(at);
}

static bool is_drawn(const scope *outer, const element *node)
{
    if (outer->wanted && !element_is_in(outer->wanted, node))
        return false;
    if (outer->pass == PASS_CLIP && !element_is_one_of(node, SVG_SHAPES " " TEXTS) &&
        !(element_is(node, "use") && element_is(outer->node, "clipPath")))
        return false;
    return (is_graphic(node) || element_is(node, "symbol")) && meets_conditions(node);
}

static void count_visit(const scope *at)
{
    svg_walk *walk = at->walk;
    walk->visits += at->pass != PASS_MEASURE;
    if (walk->visits > LIMIT_SVG_ELEMENTS)
        scope_stop(at, SUMI_ERROR_LIMIT, "the file draws more than the limit of %d elements",
                   LIMIT_SVG_ELEMENTS);
}

// Whether it is drawn only where it is used, as an icon of a sheet of symbols is.
static bool is_defined_only(const element *node)
{
    while (node && is_graphic(node))
        node = node->parent;
    return node;
}

static void draw_wanted(const scope *root)
{
    draw_element(root, root->wanted);
}

void draw_element(const scope *outer, const element *node)
{
    if (!is_drawn(outer, node))
        return;
    scope at = scope_enter(outer, node);
    at.wanted = at.wanted == node ? NULL : at.wanted;
    count_visit(&at);
    bool is_symbol = element_is(node, "symbol");
    if (scope_stopped(&at) || (!is_symbol && property_is(&at, SVG_DISPLAY, "none")))
        return;
    outline frame = {0};
    bool is_root = !outer->node;
    if (!is_root && !is_symbol)
        scope_transform(&at, at.properties[SVG_TRANSFORM]);
    if (element_is(node, "use"))
        scope_map(&at, affine_move(point_attribute(&at, "x", "y")));
    if (!is_root || frame_root(&at, &frame))
        (is_root && is_defined_only(at.wanted) ? draw_wanted : draw_with_effects)(&at);
    outline_free(&frame);
}
