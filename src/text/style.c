#include "text/style.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "graph/evaluate.h"
#include "graph/formula.h"
#include "surface/arguments.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_UPRIGHT = 8 };

static expr read_number(sumi_surface *s, sumi_value value, const char *what, const char *name)
{
    char label[64];
    snprintf(label, sizeof label, "%s: %s", what, name);
    return number_argument(s, value, label);
}

static const char *copy_into(sumi_surface *s, arena *memory, const char *text)
{
    const char *copy = text ? arena_string(memory, text) : NULL;
    if (text && !copy)
        graph_fail_memory(surface_graph(s));
    return copy;
}

static const char *join_features(sumi_surface *s, arena *memory, const char *const parts[3])
{
    buffer joined = {0};
    for (int i = 0; i < 3; i++)
        if (parts[i] && *parts[i])
            buffer_print(&joined, "%s%s", joined.size ? "," : "", parts[i]);
    if (joined.failed)
        graph_fail_memory(surface_graph(s));
    const char *kept = copy_into(s, memory, joined.bytes);
    buffer_free(&joined);
    return kept;
}

static sumi_fitting read_fitting(sumi_surface *s, const sumi_text_style *given)
{
    if (!range_argument(s, (int)given->fitting, 0, SUMI_FITTING_INK, "fitting"))
        return SUMI_FITTING_NONE;
    return given->fitting == SUMI_FITTING_NONE && given->fit ? SUMI_FITTING_EVEN : given->fitting;
}

static void read_paragraph(sumi_surface *s, arena *memory, const sumi_text_style *given,
                           text_style *out)
{
    range_argument(s, given->max_lines, 0, LIMIT_STRING_BYTES, "max_lines");
    range_argument(s, given->upright, 0, MOST_UPRIGHT, "upright");
    const char *ellipsis = given->ellipsis ? given->ellipsis : "\xE2\x80\xA6";
    out->ellipsis = copy_into(s, memory, string_argument(s, ellipsis, "text: ellipsis"));
    out->min_size = read_number(s, or_number(s, given->min_size, 0), out->what, "min_size");
    out->max_lines = given->max_lines;
    out->trim = given->trim;
    out->upright = given->upright;
    out->face.keep_words = given->keep_words;
    if (given->min_size.id && out->fitting != SUMI_FITTING_WRAP)
        surface_fail(s, "%s: min_size needs fit = \"wrap\"", out->what);
}

static void check_room(sumi_surface *s, const text_style *style)
{
    bool vertical = style->face.vertical, has_length = vertical ? style->height : style->width;
    const char *length = vertical ? "height" : "width";
    if (style->fitting != SUMI_FITTING_NONE && !style->width && !style->height)
        surface_fail(s, "%s: fit needs a width or a height to fit in", style->what);
    else if (style->fitting == SUMI_FITTING_SQUEEZE && !has_length)
        surface_fail(s, "%s: fit = \"squeeze\" needs a %s to fit in", style->what, length);
    else if (style->align == SUMI_ALIGN_JUSTIFY && !has_length)
        surface_fail(s, "%s: align = \"justify\" needs a %s to fill", style->what, length);
}

// The first option that was given and that numbers and clocks lack, or NULL.
static const char *option_for_strings(const text_style *style, const sumi_text_style *given)
{
    const struct {
        bool given;
        const char *name;
    } options[] = {{style->fitting == SUMI_FITTING_WRAP, "fit = \"wrap\""},
                   {style->fitting == SUMI_FITTING_INK, "fit = \"ink\""},
                   {style->align == SUMI_ALIGN_JUSTIFY, "align = \"justify\""},
                   {style->max_lines, "max_lines"},
                   {given->ellipsis, "ellipsis"},
                   {style->trim, "trim"},
                   {style->upright, "upright"},
                   {given->keep_words, "keep_words"},
                   {style->tags, "styles"},
                   {style->reveal, "reveal"},
                   {style->each, "each"},
                   {given->reach.id, "reach"}};
    for (int i = 0; i < COUNT_OF(options); i++)
        if (options[i].given)
            return options[i].name;
    return NULL;
}

bool style_read(sumi_surface *s, arena *memory, const sumi_text_style *given, const char *what,
                const char *features, text_style *out)
{
    const font_chain *chain = font_argument(s, given->font, "font");
    if (!chain || !range_argument(s, (int)given->align, 0, SUMI_ALIGN_JUSTIFY, "align") ||
        !range_argument(s, (int)given->valign, 0, SUMI_VALIGN_BOTTOM, "valign"))
        return false;
    sumi_fitting fitting = read_fitting(s, given);
    *out = (text_style){
        .what = what,
        .face = {*chain, copy_into(s, memory, given->lang), .vertical = given->vertical},
        .align = given->align,
        .valign = given->valign,
        .fitting = fitting,
        .fit = fitting != SUMI_FITTING_NONE && fitting != SUMI_FITTING_WRAP,
        .size = read_number(s, given->size, what, "size"),
        .width = given->width.id ? read_number(s, given->width, what, "width") : NULL,
        .height = given->height.id ? read_number(s, given->height, what, "height") : NULL,
        .spacing = read_number(s, or_number(s, given->spacing, 0), what, "spacing"),
        .line_height = read_number(s, or_number(s, given->line_height, 1.2), what, "line_height"),
    };
    // A ligature would stay tight among spaced letters.
    const char *unjoined = is_constant(out->spacing, 0) ? NULL : "-liga,-clig";
    out->face.features =
        join_features(s, memory, (const char *[]){features, unjoined, given->features});
    read_paragraph(s, memory, given, out);
    if (!spans_read(s, memory, given, out))
        return false;
    const char *refused = strcmp(what, "text") == 0 ? NULL : option_for_strings(out, given);
    if (refused)
        return surface_fail(s, "%s: %s is only for `text`", what, refused);
    check_room(s, out);
    return true;
}

bool style_is_rich(const text_style *style)
{
    bool is_squeezed = style->face.vertical && style->upright > 0;
    return style->tags || style->reveal || style->each_count > 0 || is_squeezed;
}

const char *string_argument(sumi_surface *s, const char *text, const char *what)
{
    text = text ? text : "";
    size_t valid = utf8_valid_length(text);
    if (text[valid])
        surface_fail(s, "%s is not valid UTF-8 at byte %zu; save the file as UTF-8", what,
                     valid + 1);
    else if (valid > LIMIT_STRING_BYTES)
        surface_fail_as(s, SUMI_ERROR_LIMIT, "%s is longer than the limit of %d bytes", what,
                        LIMIT_STRING_BYTES);
    return surface_failed(s) ? NULL : text;
}

static bool is_fixed(expr value)
{
    return !value || value->rate == RATE_CONSTANT;
}

// Takes a value that is not constant out of the layout, and returns it.
static expr take_moving(expr *value)
{
    expr zero = (*value)->graph->zeros[1], taken = is_fixed(*value) ? zero : *value;
    *value = is_fixed(*value) ? *value : zero;
    return taken;
}

// Whether its glyphs' places are all that a spacing or a line height changes, wrapping aside.
static bool may_slide(const text_style *style)
{
    return !style->tags && style->align != SUMI_ALIGN_JUSTIFY &&
           style->fitting != SUMI_FITTING_WRAP && style->fitting != SUMI_FITTING_INK;
}

text_style style_resolve(const text_style *style, const place *at, bool live)
{
    text_style here = *style;
    expr *values[] = {&here.size,    &here.width,       &here.height,
                      &here.spacing, &here.line_height, &here.min_size};
    for (int i = 0; i < COUNT_OF(values); i++)
        *values[i] = resolve(at, *values[i]);
    expr room = here.face.vertical ? here.height : here.width;
    here.wrap = room && !here.fit ? divide(room, here.size) : NULL;

    if (here.fitting == SUMI_FITTING_WRAP) {
        expr depth = here.face.vertical ? here.width : here.height;
        here.room = depth ? divide(depth, here.size) : NULL;
        here.smallest = divide(here.min_size, here.size);
    }

    here.slide = at->surface->graph.zeros[2];
    if (!live && may_slide(&here) &&
        (!here.wrap || (is_fixed(here.wrap) && is_fixed(here.spacing)))) {
        expr spacing = take_moving(&here.spacing);
        here.slide = join2(spacing, take_moving(&here.line_height));
    }
    return here;
}

bool style_is_fixed(const text_style *style)
{
    return is_fixed(style->wrap) && is_fixed(style->room) && is_fixed(style->smallest) &&
           is_fixed(style->spacing) && is_fixed(style->line_height);
}

bool present_value(const text_style *style, expr value, const char *name, double *number,
                   sumi_error *error)
{
    evaluation outcome = evaluate_number(value, number);
    if (outcome != NEEDS_INPUTS)
        return outcome == EVALUATED || fail_memory(error);
    if (value->inputs == 1U << INPUT_ASPECT)
        return fail(error, "%s: %s depends on `aspect`, so give the surface an aspect", style->what,
                    name);
    return fail(error,
                "%s: %s decides this text's layout, so it may depend only on numbers and "
                "parameters; to animate text, use :scale or fit",
                style->what, name);
}

static bool fitting_rules(const text_style *style, line_rules *rules, sumi_error *error)
{
    const char *room = style->face.vertical ? "width over size" : "height over size";
    if ((style->room && !present_value(style, style->room, room, &rules->room, error)) ||
        (style->smallest &&
         !present_value(style, style->smallest, "min_size over size", &rules->smallest, error)))
        return false;
    rules->wrap = isnan(rules->wrap) ? INFINITY : rules->wrap;
    rules->smallest = fmax(fmin(rules->smallest, 1), 0);
    return true;
}

bool style_rules(const text_style *style, line_rules *rules, sumi_error *error)
{
    *rules = aligned_rules(&style->face, style->align, style->valign);
    const char *room = style->face.vertical ? "height over size" : "width over size";
    if ((style->wrap && !present_value(style, style->wrap, room, &rules->wrap, error)) ||
        !present_value(style, style->spacing, "spacing", &rules->spacing, error) ||
        !present_value(style, style->line_height, "line_height", &rules->line_height, error) ||
        !fitting_rules(style, rules, error))
        return false;
    if (fabs(rules->spacing) <= LIMIT_TEXT_STEP && fabs(rules->line_height) <= LIMIT_TEXT_STEP)
        return true;
    return fail(error, "%s: spacing and line_height are in em, and must be within %d of zero",
                style->what, LIMIT_TEXT_STEP);
}

static expr squeezed_scale(const text_style *style, expr extent)
{
    expr room = style->face.vertical ? style->height : style->width;
    expr along = minimum(divide(room, maximum(x_of(extent), 1e-6)), style->size);
    return named(style->face.vertical ? join2(style->size, along) : join2(along, style->size),
                 "em");
}

expr style_scale(const text_style *style, expr extent)
{
    if (style->fitting == SUMI_FITTING_SQUEEZE)
        return squeezed_scale(style, extent);
    expr scale = style->size, rooms[] = {style->width, style->height};
    for (int axis = 0; style->fit && axis < 2; axis++) {
        expr needed = component(extent, style->face.vertical ? 1 - axis : axis);
        if (rooms[axis])
            scale = minimum(divide(rooms[axis], maximum(needed, 1e-6)), scale);
    }
    return named(scale, "em");
}

expr layout_growth(const text_style *style, const text_layout *layout)
{
    expr steps = vec2(style->size->graph, layout->longest_gaps, fmax(layout->lines - 1, 0));
    return mul(steps, style->slide);
}

expr layout_extent(const text_style *style, const text_layout *layout)
{
    expr fixed = vec2(style->size->graph, layout->longest, layout->depth);
    return add(fixed, layout_growth(style, layout));
}

expr flow_vector(const typeface *face, expr along, expr across)
{
    return face->vertical ? join2(across, neg(along)) : join2(along, across);
}
