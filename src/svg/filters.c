#include "svg/filters.h"

#include "graph/data.h"
#include "path/data.h"
#include "svg/colors.h"
#include "svg/draw.h"
#include "svg/lengths.h"
#include "svg/paint.h"
#include "svg/transforms.h"
#include "svg/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Alpha that is multiplied by this much is as good as all or nothing.
enum { HARDENING = 100, MOST_PRIMITIVES = 256 };

static const filter_stack SOURCE_GRAPHIC = {{{FROM_GRAPHIC, .color.a = 1}}, 1};
static const filter_stack SOURCE_ALPHA = {{{FROM_ALPHA, .color.a = 1}}, 1};

typedef struct {
    const char *name; // or NULL
    filter_stack stack;
} filter_result;

typedef struct {
    ARRAY(filter_result) results;
    point unit; // of the primitives' lengths
} filter_reader;

bool lies_in_place(const filter_layer *self)
{
    return self->kind != FROM_FLOOD && !self->inverted && self->keep == KEEP_ALL &&
           point_length(self->growth) + point_length(self->offset) +
                   point_length(self->deviation) ==
               0;
}

// Whether its alpha is the element's own.
static bool is_source(const filter_stack *stack)
{
    return stack->count == 1 && lies_in_place(stack->layers) && stack->layers->color.a == 1;
}

// NULL unless the stack has just one layer, which no silhouette has cut.
static filter_layer *only_layer(filter_stack *stack)
{
    return stack->count == 1 && stack->layers->keep == KEEP_ALL ? stack->layers : NULL;
}

static bool lay_over(filter_stack *below, const filter_stack *above)
{
    if (below->count + above->count > MOST_FILTER_LAYERS)
        return false;
    memcpy(below->layers + below->count, above->layers, above->count * sizeof *above->layers);
    below->count += above->count;
    return true;
}

static filter_stack input_of(const filter_reader *reader, const element *node,
                             const char *attribute)
{
    const char *name = element_attribute(node, attribute);
    int count = reader->results.count;
    if (name && (!strcmp(name, "SourceGraphic") || !strcmp(name, "SourceAlpha")))
        return strcmp(name, "SourceAlpha") ? SOURCE_GRAPHIC : SOURCE_ALPHA;
    for (int i = count - 1; name && i >= 0; i--)
        if (reader->results.items[i].name && !strcmp(reader->results.items[i].name, name))
            return reader->results.items[i].stack;
    return count ? reader->results.items[count - 1].stack : SOURCE_GRAPHIC;
}

static int read_numbers(const element *node, const char *name, double *values, int most)
{
    const char *text = element_attribute(node, name);
    int count = 0;
    while (text && count < most && read_list_number(&text, &values[count]))
        count++;
    return count;
}

static double number_of(const element *node, const char *name, double otherwise)
{
    double value;
    return read_numbers(node, name, &value, 1) ? value : otherwise;
}

static point pair_of(const filter_reader *reader, const element *node, const char *name,
                     double otherwise)
{
    double v[2];
    int count = read_numbers(node, name, v, 2);
    return (point){fmax(count ? v[0] : otherwise, 0) * reader->unit.x,
                   fmax(count ? v[count - 1] : otherwise, 0) * reader->unit.y};
}

static point offset_of(const filter_reader *reader, const element *node, double otherwise)
{
    return (point){number_of(node, "dx", otherwise) * reader->unit.x,
                   number_of(node, "dy", otherwise) * reader->unit.y};
}

static bool fixed_color(const scope *at, const char *text, sumi_rgba *color)
{
    svg_paint paint;
    bool found = find_color(at, text, &paint);
    *color = paint.color;
    return found && !paint.is_current;
}

static bool flood_color(const scope *at, sumi_rgba *color)
{
    bool fixed = fixed_color(at, at->properties[SVG_FLOOD_COLOR], color);
    color->a *= opacity_of(at, SVG_FLOOD_OPACITY);
    return fixed;
}

// Each of these turns a primitive's first input into its result.
typedef bool primitive(const filter_reader *reader, const scope *at, filter_stack *stack);

static bool flood(const filter_reader *reader, const scope *at, filter_stack *stack)
{
    (void)reader;
    *stack = (filter_stack){{{FROM_FLOOD}}};
    bool fixed = flood_color(at, &stack->layers->color);
    stack->count = stack->layers->color.a > 0;
    return fixed;
}

static bool offset(const filter_reader *reader, const scope *at, filter_stack *stack)
{
    filter_layer *only = only_layer(stack);
    if (only)
        only->offset = point_plus(only->offset, offset_of(reader, at->node, 0));
    return only;
}

static bool blur(const filter_reader *reader, const scope *at, filter_stack *stack)
{
    filter_layer *only = only_layer(stack);
    point more = pair_of(reader, at->node, "stdDeviation", 0);
    if (!only || only->kind == FROM_FLOOD)
        return false;
    only->deviation = (point){hypot(only->deviation.x, more.x), hypot(only->deviation.y, more.y)};
    return true;
}

static bool morphology(const filter_reader *reader, const scope *at, filter_stack *stack)
{
    filter_layer *only = only_layer(stack);
    if (!only || only->kind != FROM_ALPHA || !lies_in_place(only))
        return false;
    only->growth = point_times(pair_of(reader, at->node, "radius", 0),
                               attribute_is(at->node, "operator", "dilate") ? 1 : -1);
    return true;
}

static bool scale_alpha(filter_layer *only, double factor)
{
    if (only->color.a * factor >= HARDENING && point_length(only->deviation) == 0) {
        only->hard = true;
        only->color.a = 1;
        return true;
    }
    only->color.a *= fmax(factor, 0);
    return only->color.a <= 1;
}

// Takes only a matrix that gives a single colour, and a multiple of the alpha.
static bool color_matrix(const filter_reader *reader, const scope *at, filter_stack *stack)
{
    (void)reader;
    double m[4][5];
    filter_layer *only = stack->layers;
    if (stack->count != 1 || read_numbers(at->node, "values", (double *)m, 20) != 20)
        return false;
    bool is_black =
        only->kind != FROM_GRAPHIC && only->color.r + only->color.g + only->color.b == 0;
    double channels[3];
    for (int row = 0; row < 4; row++) {
        if ((!is_black && (m[row][0] != 0 || m[row][1] != 0 || m[row][2] != 0)) ||
            m[row][row < 3 ? 3 : 4] != 0)
            return false;
        if (row < 3)
            channels[row] = fmin(fmax(m[row][4], 0), 1);
        if (row < 3 && property_is(at, SVG_COLOR_INTERPOLATION_FILTERS, "linearrgb"))
            channels[row] = srgb_of_light(channels[row]);
    }
    only->kind = only->kind == FROM_FLOOD ? FROM_FLOOD : FROM_ALPHA;
    only->color = (sumi_rgba){channels[0], channels[1], channels[2], only->color.a};
    return scale_alpha(only, m[3][3]);
}

// Takes only a function that multiplies a shadow's alpha.
static bool component_transfer(const filter_reader *reader, const scope *at, filter_stack *stack)
{
    (void)reader;
    const element *function = at->node->first_child;
    return stack->count == 1 && stack->layers->kind == FROM_ALPHA && function && !function->next &&
           element_is(function, "feFuncA") && attribute_is(function, "type", "linear") &&
           number_of(function, "intercept", 0) == 0 &&
           scale_alpha(stack->layers, number_of(function, "slope", 1));
}

static bool blend(const filter_reader *reader, const scope *at, filter_stack *stack)
{
    filter_stack above = *stack;
    *stack = input_of(reader, at->node, "in2");
    bool is_normal =
        !element_attribute(at->node, "mode") || attribute_is(at->node, "mode", "normal");
    return (is_normal || stack->count == 0) && lay_over(stack, &above);
}

// The flood takes the other layer's shape, or its opposite.
static bool shape_flood(filter_layer *flooded, filter_stack *other, bool inverted)
{
    sumi_rgba color = flooded->color;
    if (other->count != 1 || other->layers->kind == FROM_FLOOD ||
        (inverted && (!only_layer(other) || other->layers->color.a < 1)))
        return false;
    *flooded = other->layers[0];
    flooded->kind = FROM_ALPHA;
    flooded->inverted ^= inverted;
    flooded->color = (sumi_rgba){color.r, color.g, color.b, color.a * flooded->color.a};
    return true;
}

// The source less a shadow, which is how an inner shadow is written.
static bool subtracts(const element *node)
{
    return attribute_is(node, "operator", "arithmetic") && number_of(node, "k1", 0) == 0 &&
           number_of(node, "k2", 0) == -1 && number_of(node, "k3", 0) == 1 &&
           number_of(node, "k4", 0) == 0;
}

static bool composite(const filter_reader *reader, const scope *at, filter_stack *stack)
{
    const element *node = at->node;
    if (!element_attribute(node, "operator") || attribute_is(node, "operator", "over"))
        return blend(reader, at, stack);
    filter_stack other = input_of(reader, node, "in2");
    filter_layer *only = only_layer(stack);
    bool in = attribute_is(node, "operator", "in"), out = attribute_is(node, "operator", "out");
    if (stack->count == 0)
        return in || out;
    if (only && only->kind == FROM_FLOOD)
        return (in || out) && shape_flood(only, &other, out);
    if (!only || only->kind != FROM_ALPHA || !is_source(&other))
        return false;
    only->keep = out ? KEEP_OUTSIDE : KEEP_INSIDE;
    only->keeps_softly = !other.layers->hard;
    if (subtracts(node)) {
        only->inverted = !only->inverted;
        return only->color.a == 1;
    }
    if (!attribute_is(node, "operator", "atop") || !lay_over(&other, stack))
        return in || out;
    *stack = other;
    return true;
}

static bool merge(const filter_reader *reader, const scope *at, filter_stack *stack)
{
    stack->count = 0;
    for (const element *node = at->node->first_child; node && scope_spend(at, 8);
         node = node->next) {
        filter_stack next = input_of(reader, node, "in");
        if (element_is(node, "feMergeNode") && !lay_over(stack, &next))
            return false;
    }
    return true;
}

// Puts a shadow under the element and its shadows so far, which cast none themselves.
static bool cast_shadow(const scope *at, filter_stack *stack, filter_layer shadow)
{
    filter_stack above = *stack;
    if (above.count == 0 || !lies_in_place(&above.layers[above.count - 1]))
        return false;
    if (above.count > 1)
        scope_fault(at, FAULT_NOTED, "its shadows cast no shadows of their own");
    *stack = (filter_stack){{shadow}, 1};
    return lay_over(stack, &above);
}

static bool drop_shadow(const filter_reader *reader, const scope *at, filter_stack *stack)
{
    filter_layer shadow = {FROM_ALPHA, .offset = offset_of(reader, at->node, 2),
                           .deviation = pair_of(reader, at->node, "stdDeviation", 2)};
    return flood_color(at, &shadow.color) && cast_shadow(at, stack, shadow);
}

static primitive *primitive_named(const char *name)
{
    static const struct {
        const char *name;
        primitive *apply;
    } PRIMITIVES[] = {
        {"feFlood", flood},
        {"feOffset", offset},
        {"feGaussianBlur", blur},
        {"feMorphology", morphology},
        {"feColorMatrix", color_matrix},
        {"feComponentTransfer", component_transfer},
        {"feBlend", blend},
        {"feComposite", composite},
        {"feMerge", merge},
        {"feDropShadow", drop_shadow},
    };
    for (int i = 0; i < COUNT_OF(PRIMITIVES); i++)
        if (strcmp(name, PRIMITIVES[i].name) == 0)
            return PRIMITIVES[i].apply;
    return NULL;
}

// Whether a primitive has a region of its own, or reads something other than the element.
static bool reaches_out(const element *node)
{
    for (const char **pair = node->attributes; *pair; pair += 2)
        if (is_one_of(pair[0], "x y width height") ||
            (is_one_of(pair[0], "in in2") &&
             is_one_of(pair[1], "BackgroundImage BackgroundAlpha FillPaint StrokePaint")))
            return true;
    return false;
}

static bool read_primitive(filter_reader *reader, const scope *filter, const element *node)
{
    scope at = scope_enter(filter, node);
    primitive *apply = primitive_named(node->name);
    filter_result result = {element_attribute(node, "result"), input_of(reader, node, "in")};
    if (!apply || reaches_out(node) || reader->results.count == MOST_PRIMITIVES ||
        !apply(reader, &at, &result.stack))
        return scope_fault(&at, FAULT_UNSUPPORTED, "sumi cannot draw a filter other than a shadow");
    return scope_check_memory(&at, array_push(&reader->results, result));
}

bool read_filter(const scope *filter, const scope *user, filter_stack *result)
{
    if (element_attribute(filter->node, "href"))
        return scope_fault(filter, FAULT_UNSUPPORTED, "sumi cannot draw a filter with an href");
    filter_reader reader = {.unit = {1, 1}};
    if (attribute_is(filter->node, "primitiveUnits", "objectBoundingBox"))
        reader.unit = box_sides(object_box(user));
    bool ok = true;
    for (const element *node = filter->node->first_child; node && ok; node = node->next)
        ok = scope_spend(filter, 8) &&
             (strncmp(node->name, "fe", 2) != 0 || read_primitive(&reader, filter, node));
    *result = (filter_stack){0};
    if (reader.results.count)
        *result = reader.results.items[reader.results.count - 1].stack;
    free(reader.results.items);
    return ok;
}

// Reads up to the closing bracket: two or three lengths, with a colour before or after them.
static bool read_drop_shadow(const scope *at, const char **text, filter_layer *shadow)
{
    double v[3] = {0};
    int count = 0;
    char color[96] = "currentcolor";
    while (*(*text += strspn(*text, SVG_SPACES)) && **text != ')') {
        if (count < 3 && read_length(at, text, 0, &v[count])) {
            count++;
            continue;
        }
        size_t length = strcspn(*text, SVG_SPACES "()");
        if ((*text)[length] == '(')
            length = strcspn(*text, ")") + (strchr(*text, ')') != NULL);
        snprintf(color, sizeof color, "%.*s", (int)length, *text);
        *text += length;
    }
    *shadow =
        (filter_layer){FROM_ALPHA, .offset = {v[0], v[1]}, .deviation = {fabs(v[2]), fabs(v[2])}};
    svg_paint paint;
    bool found = count >= 2 && **text == ')' && find_color(at, color, &paint);
    if (found && paint.is_current)
        scope_fault(at, FAULT_NOTED, "currentColor is taken as black in a shadow");
    shadow->color = found ? paint.color : (sumi_rgba){0};
    return found;
}

bool read_drop_shadows(const scope *at, const char *functions, filter_stack *result)
{
    *result = SOURCE_GRAPHIC;
    for (const char *text = functions; *text; text += strspn(text, ")" SVG_SPACES)) {
        filter_layer shadow;
        bool is_shadow = starts_like(text, "drop-shadow(");
        text += is_shadow ? strlen("drop-shadow(") : 0;
        if (!is_shadow || !read_drop_shadow(at, &text, &shadow) || !cast_shadow(at, result, shadow))
            return scope_fault(at, FAULT_UNSUPPORTED, "sumi cannot draw the filter \"%.60s\"",
                               functions);
    }
    return true;
}
