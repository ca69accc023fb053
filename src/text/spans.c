#include "text/spans.h"

#include "base/limits.h"
#include "surface/arguments.h"
#include "text/marks.h"
#include "text/style.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define USUAL_REACH 0.5
#define SMALLEST_SCALE (1.0 / 64)
#define LARGEST_SCALE 64

typedef struct {
    sumi_surface *s;
    arena *memory;
    text_style *style;
    each_rule *eaches;
    icon_set *icons;
    char owner[96]; // of the fields that are being read: "text", or "text: style 'hot'"
    char label[128];
} span_reader;

sumi_value sumi_character_placeholder(sumi_surface *s)
{
    return value_handle(wide_placeholder(surface_graph(s), 4));
}

static const char *label(span_reader *work, const char *name)
{
    snprintf(work->label, sizeof work->label, "%s: %s", work->owner, name);
    return work->label;
}

static void *allocate(span_reader *work, size_t size)
{
    void *memory = arena_alloc(work->memory, size);
    if (!memory)
        graph_fail_memory(surface_graph(work->s));
    return memory;
}

// Returns its number, or 0 if it is omitted.
static int read_each(span_reader *work, const sumi_each_desc *given)
{
    sumi_surface *s = work->s;
    each_rule rule = {0};
    if (given->character.id) {
        rule.character = any_argument(s, given->character, label(work, "each: character"));
        if (rule.character->op != OP_PLACEHOLDER || rule.character->width != 4)
            surface_fail(s, "%s must come from sumi_character_placeholder", work->label);
    }
    if (given->move.id)
        rule.move = vector_argument(s, given->move, 2, label(work, "each: move"));
    if (given->rotate.id)
        rule.rotate = number_argument(s, given->rotate, label(work, "each: rotate"));
    if (given->scale.id)
        rule.scale = size_argument(s, given->scale, label(work, "each: scale"));
    if (given->opacity.id)
        rule.opacity = number_argument(s, given->opacity, label(work, "each: opacity"));
    if (given->color.id)
        rule.color = color_argument(s, given->color, label(work, "each: color"));
    if (memcmp(&rule, &(each_rule){0}, sizeof rule) == 0)
        return 0;
    work->eaches[work->style->each_count] = rule;
    return ++work->style->each_count;
}

// Returns its place in the chain.
static int add_font(span_reader *work, font *next)
{
    font_chain *chain = &work->style->face.chain;
    if (next && !font_chain_extend(chain, next))
        surface_fail_as(work->s, SUMI_ERROR_LIMIT,
                        "text: it has more than the limit of %d fonts, with its styles' fonts, "
                        "its marks and its icons",
                        MOST_FALLBACKS);
    return font_chain_find(chain, next);
}

static bool check_name(span_reader *work, const char *name)
{
    if (!string_argument(work->s, name, "text: a style's name"))
        return false;
    if (!name || !*name || name[strcspn(name, "<>/= \t\r\n")])
        return surface_fail(work->s,
                            "text: '%s' cannot name a style; a name is not empty, and has no "
                            "space nor any of < > / =",
                            name ? name : "");
    if (strcmp(name, "color") == 0 || strcmp(name, "ruby") == 0)
        return surface_fail(work->s, "text: '%s' is a built-in tag, and cannot name a style", name);
    for (int i = 0; i < work->style->span_count; i++)
        if (strcmp(work->style->spans[i].name, name) == 0)
            return surface_fail(work->s, "text: two styles are named '%s'", name);
    return true;
}

static void check_lengths(span_reader *work, const span_style *span)
{
    if (!(span->scale >= SMALLEST_SCALE && span->scale <= LARGEST_SCALE))
        surface_fail(work->s, "%s must be from 1/%d to %d", label(work, "scale"), LARGEST_SCALE,
                     LARGEST_SCALE);
    if (!(fabs(span->rise) <= LIMIT_TEXT_STEP))
        surface_fail(work->s, "%s is in em, and must be within %d of zero", label(work, "rise"),
                     LIMIT_TEXT_STEP);
}

static int read_icon(span_reader *work, const sumi_span_style *given)
{
    if (!given->icon.id)
        return NO_GLYPH;
    if (given->color.id || given->font.id)
        surface_fail(work->s, "%s: an icon has its own colours, and takes no color or font",
                     work->owner);
    work->icons->layers[work->icons->count] =
        layer_argument(work->s, given->icon, label(work, "icon"));
    return work->icons->count++;
}

static span_style read_span(span_reader *work, const sumi_span_style *given)
{
    snprintf(work->owner, sizeof work->owner, "text: style '%.64s'", given->name);
    span_style span = {.name = arena_string(work->memory, given->name),
                       .scale = given->scale == 0 ? 1 : given->scale,
                       .rise = given->rise,
                       .underline = given->underline,
                       .strike = given->strike,
                       .emphasis = given->emphasis,
                       .each = read_each(work, &given->each),
                       .icon = read_icon(work, given)};
    if (!span.name)
        graph_fail_memory(surface_graph(work->s));
    check_lengths(work, &span);
    if (given->color.id)
        span.color = color_argument(work->s, given->color, label(work, "color"));
    const font_chain *own =
        given->font.id ? font_argument(work->s, given->font, label(work, "font")) : NULL;
    span.chain = own ? *own : span.chain;
    for (int i = 0; i < span.chain.count; i++)
        add_font(work, span.chain.fonts[i]);
    return span;
}

static void read_spans(span_reader *work, const sumi_span_style *given, int count)
{
    text_style *style = work->style;
    span_style *spans = allocate(work, count * sizeof *spans);
    font *made = allocate(work, 2 * sizeof *made);
    work->icons = allocate(work, sizeof *work->icons + count * sizeof(layer *));
    style->spans = spans;
    bool has_marks = false;
    for (int i = 0; i < count && !surface_failed(work->s) && check_name(work, given[i].name); i++) {
        spans[i] = read_span(work, &given[i]);
        style->span_count++;
        has_marks |= spans[i].underline || spans[i].strike || spans[i].emphasis;
    }
    if (surface_failed(work->s))
        return;
    made[0] = marks_font();
    made[1] = icons_font(work->icons);
    style->marks_font = add_font(work, has_marks ? &made[0] : NULL);
    style->icons_font = add_font(work, work->icons->count ? &made[1] : NULL);
}

static double read_reach(sumi_surface *s, sumi_value given)
{
    expr reach = number_argument(s, or_number(s, given, USUAL_REACH), "text: reach");
    if (reach->op == OP_CONSTANT && reach->value >= 0 && reach->value <= LIMIT_TEXT_STEP)
        return ceil(reach->value / SWAY_STEP) * SWAY_STEP;
    return surface_fail(s, "text: reach must be a plain number of em, from 0 to %d",
                        LIMIT_TEXT_STEP);
}

bool spans_read(sumi_surface *s, arena *memory, const sumi_text_style *given, text_style *style)
{
    span_reader work = {s, memory, style, .owner = "text"};
    int count = list_argument(s, given->styles, given->style_count, "text: styles");
    if (count > LIMIT_TEXT_STYLES)
        return surface_fail_as(s, SUMI_ERROR_LIMIT, "text: it has more than the limit of %d styles",
                               LIMIT_TEXT_STYLES);
    style->eaches = work.eaches = allocate(&work, (count + 1) * sizeof *work.eaches);
    if (!work.eaches)
        return false;
    style->tags = given->tags || count > 0;
    style->own_fonts = style->face.chain.count;
    style->marks_font = style->icons_font = NO_FONT;
    style->reveal = given->reveal.id ? number_argument(s, given->reveal, "text: reveal") : NULL;
    style->reach = read_reach(s, given->reach);
    style->each = read_each(&work, &given->each);
    if (count > 0)
        read_spans(&work, given->styles, count);
    return !surface_failed(s);
}
