#include "svg/scope.h"

#include "base/limits.h"
#include "sumi/layers.h"
#include "surface/surface.h"
#include "svg/lengths.h"

#include <stdlib.h>
#include <string.h>

// Leaves room in a surface's nesting for the layers that each element adds.
enum { DEEPEST = LIMIT_NESTING / 4 };

enum { BYTES_A_STEP = 64, MEDIUM_FONT_SIZE = 16 };

void scope_reset(scope *at)
{
    for (int i = 0; i < SVG_PROPERTY_COUNT; i++)
        at->properties[i] = SVG_PROPERTIES[i].initial;
    at->font_size = MEDIUM_FONT_SIZE;
}

// Text is not drawn, so a size that is not understood is no fault.
static double font_size_from(const scope *at, const char *text)
{
    static const struct {
        const char *name;
        double size;
    } NAMED[] = {{"xx-small", 9}, {"x-small", 10}, {"small", 13},   {"medium", MEDIUM_FONT_SIZE},
                 {"large", 18},   {"x-large", 24}, {"xx-large", 32}};
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        if (strcmp(text, NAMED[i].name) == 0)
            return NAMED[i].size;
    if (!strcmp(text, "larger") || !strcmp(text, "smaller"))
        return at->font_size * (*text == 'l' ? 1.2 : 1 / 1.2);
    double size;
    return read_length(at, &text, at->font_size, &size) && size >= 0 ? size : at->font_size;
}

static void inherit(scope *at, const element *node)
{
    for (int i = 0; i < SVG_PROPERTY_COUNT; i++) {
        const char *own = node->properties[i];
        if (own ? strcmp(own, "inherit") != 0 : i >= SVG_INHERITED_COUNT)
            at->properties[i] = own ? own : SVG_PROPERTIES[i].initial;
    }
    if (node->properties[SVG_FONT_SIZE])
        at->font_size = font_size_from(at, node->properties[SVG_FONT_SIZE]);
    scope_spend(at, 4 + (long)(node->size / BYTES_A_STEP));
}

static void inherit_from_root(scope *at, const element *node)
{
    if (node->parent)
        inherit_from_root(at, node->parent);
    else
        scope_reset(at);
    inherit(at, node);
}

static scope step_into(const scope *outer, const element *node)
{
    scope at = *outer;
    at.outer = outer;
    at.node = node;
    if (++at.depth > DEEPEST)
        scope_stop(&at, SUMI_ERROR_LIMIT, "it is nested deeper than the limit of %d", DEEPEST);
    return at;
}

scope scope_enter(const scope *outer, const element *node)
{
    scope at = step_into(outer, node);
    inherit(&at, node);
    return at;
}

scope scope_enter_definition(const scope *user, const element *node)
{
    scope at = step_into(user, node);
    inherit_from_root(&at, node);
    at.wanted = NULL;
    return at;
}

bool scope_is_inside(const scope *at, const element *node)
{
    while (at && at->node != node)
        at = at->outer;
    return at;
}

const element *scope_find(const scope *at, const char *reference, const char *names)
{
    const element *found = document_find(at->svg, reference);
    const char *target = reference_target(reference);
    if (!found && *target && !strchr("#)", *target))
        scope_fault(at, FAULT_UNSUPPORTED, "sumi cannot follow \"%.80s\" into another file",
                    reference);
    else if (!found)
        scope_fault(at, FAULT_NOTED, "\"%.80s\" is nothing in this file", reference);
    else if (names && !element_is_one_of(found, names))
        scope_fault(at, FAULT_NOTED, "\"%.80s\" is a <%.32s>, which is of no use here", reference,
                    found->name);
    else if (scope_is_inside(at, found))
        scope_fault(at, FAULT_MALFORMED, "\"%.80s\" refers to itself", reference);
    else
        return scope_stopped(at) ? NULL : found;
    return NULL;
}

bool property_is(const scope *at, svg_property property, const char *value)
{
    return strcmp(at->properties[property], value) == 0;
}

bool property_is_set(const scope *at, svg_property property)
{
    return !property_is(at, property, "none");
}

// The line in the outermost file: for a fault inside an <image>, that element's.
static int line_of(const scope *at)
{
    while (at->svg != at->walk->svg)
        at = at->outer;
    return at->node->line;
}

bool scope_fault(const scope *at, fault_kind kind, const char *format, ...)
{
    sumi_error cause;
    va_list arguments;
    va_start(arguments, format);
    fail_list(&cause, format, arguments);
    va_end(arguments);
    report_add(&at->walk->report, kind, line_of(at), at->node->name, cause.message);
    return false;
}

bool scope_stop(const scope *at, sumi_error_code code, const char *format, ...)
{
    sumi_error cause;
    va_list arguments;
    va_start(arguments, format);
    fail_list(&cause, format, arguments);
    va_end(arguments);
    cause.code = code;
    fail_wrap(&cause, &cause, "line %d: <%.32s>", line_of(at), at->node->name);
    fail_in_file(&cause, NULL, line_of(at));
    return report_stop(&at->walk->report, &cause);
}

bool scope_check(const scope *at, bool ok, const sumi_error *cause)
{
    if (ok)
        return true;
    if (cause->code == SUMI_ERROR_LIMIT || cause->code == SUMI_ERROR_MEMORY)
        return scope_stop(at, cause->code, "%s", cause->message);
    return scope_fault(at,
                       cause->code == SUMI_ERROR_UNSUPPORTED ? FAULT_UNSUPPORTED : FAULT_MALFORMED,
                       "%s", cause->message);
}

bool scope_check_memory(const scope *at, bool ok)
{
    return ok || scope_stop(at, SUMI_ERROR_MEMORY, "out of memory");
}

bool scope_stopped(const scope *at)
{
    return at->walk->report.stopped || surface_failed(at->walk->surface);
}

bool scope_spend(const scope *at, long steps)
{
    if (!scope_stopped(at) && (at->walk->steps += steps) > LIMIT_SVG_STEPS)
        scope_stop(at, SUMI_ERROR_LIMIT,
                   "the file's references and clips take more than the limit of %d steps",
                   LIMIT_SVG_STEPS);
    return !scope_stopped(at);
}

double scope_slack(const scope *at)
{
    enum { MANY_PARTS = 256, MANY_CURVES = 2000 };
    const svg_walk *walk = at->walk;
    bool is_large = walk->is_large || walk->visits > MANY_PARTS || walk->curves > MANY_CURVES;
    return is_large ? 1.0 / 8192 : 0;
}

void scope_add_layer(const scope *at, sumi_layer drawn)
{
    if (drawn.id)
        scope_check_memory(at, array_push(at->layers, drawn));
}

sumi_layer group_of(const scope *at, layer_list *layers)
{
    sumi_layer all = {0};
    if (layers->count)
        all = sumi_group(at->walk->surface, layers->items, layers->count);
    free(layers->items);
    *layers = (layer_list){0};
    return all;
}
