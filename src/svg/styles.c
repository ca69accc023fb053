#include "svg/styles.h"

#include "base/limits.h"
#include "path/data.h"
#include "svg/colors.h"
#include "svg/selectors.h"
#include "svg/variables.h"
#include "svg/words.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_RULES = 16384, IMPORTANT = 1 << 28, OWN_STYLE = 1 << 27 };

// Properties that would change the picture, but that sumi does not follow. They get a note.
#define PASSED_OVER                                                                             \
    "x y width height cx cy r rx ry d translate rotate scale mask-image mask-mode offset-path " \
    "backdrop-filter background background-color all"

typedef struct {
    const char *values[SVG_PROPERTY_COUNT];
    bool important[SVG_PROPERTY_COUNT];
} declarations;

typedef struct {
    selector chosen;
    const declarations *block;
} rule;

typedef struct {
    arena *memory;
    svg_report *report;
    int line;
    ARRAY(rule) rules;
    variables custom;
    long steps_left;
    sumi_error *error;
} style_sheet;

static char *trimmed(char *text)
{
    text += strspn(text, SVG_SPACES);
    for (size_t end = strlen(text); end > 0 && strchr(SVG_SPACES, text[end - 1]); end--)
        text[end - 1] = '\0';
    return text;
}

// Ends the text at the first mark outside brackets, and moves it on to what follows. Returns what
// came before.
static char *cut(char **text, char mark)
{
    char *before = *text, *at = before;
    for (int depth = 0; *at && (*at != mark || depth > 0); at++)
        depth += (strchr("([{", *at) != NULL) - (depth > 0 && strchr(")]}", *at));
    *text = at + (*at != '\0');
    *at = '\0';
    return trimmed(before);
}

static char *copy_without_comments(arena *memory, const char *css)
{
    char *copy = arena_string(memory, css);
    for (char *open = copy ? strstr(copy, "/*") : NULL; open; open = strstr(open, "/*")) {
        const char *close = strstr(open + 2, "*/");
        memset(open, ' ', close ? (size_t)(close + 2 - open) : strlen(open));
    }
    return copy;
}

// Figma follows each colour with one of a wider gamut, for the programs that know it.
static bool is_unknown_color(const char *value)
{
    return starts_like(value, "color(") && !read_color(value, &(sumi_rgba){0});
}

static void declare(declarations *block, int property, char *text, bool important)
{
    const char *value = property >= 0 ? property_value(property, text) : NULL;
    if (!value || block->important[property] > important ||
        (block->values[property] && is_unknown_color(value)))
        return;
    block->values[property] = value;
    block->important[property] = important;
}

static void read_declarations(style_sheet *sheet, char *text, bool on_root, declarations *block)
{
    while (*text) {
        char *rest = cut(&text, ';'), *name = cut(&rest, ':'), *value = cut(&rest, '!');
        if (starts_like(name, "--")) {
            variables_declare(&sheet->custom, name, value, on_root);
            continue;
        }
        make_lower_case(name);
        declare(block, property_named(name), value, *rest);
        for (int i = SVG_MARKER_START; i <= SVG_MARKER_END && !strcmp(name, "marker"); i++)
            declare(block, i, value, *rest);
        if (is_one_of(name, PASSED_OVER) && !is_one_of(value, "none auto transparent"))
            block->values[SVG_PASSED_OVER] = name;
    }
}

static bool declares_any(const declarations *block)
{
    for (int i = 0; i < SVG_PROPERTY_COUNT; i++)
        if (block->values[i])
            return true;
    return false;
}

static bool add_rules(style_sheet *sheet, char *selectors, const declarations *block)
{
    while (*selectors) {
        rule next = {.block = block};
        sumi_error cause;
        if (!selector_read(sheet->memory, cut(&selectors, ','), &next.chosen, &cause)) {
            if (cause.code == SUMI_ERROR_MEMORY)
                return fail_memory(sheet->error);
            report_add(sheet->report, FAULT_UNSUPPORTED, sheet->line, "style", cause.message);
        } else if (sheet->rules.count == MOST_RULES) {
            return fail_as(sheet->error, SUMI_ERROR_LIMIT,
                           "<style>: there are more than %d selectors", MOST_RULES);
        } else if (!array_push(&sheet->rules, next)) {
            return fail_memory(sheet->error);
        }
    }
    return true;
}

// Whether a media query asks for one of the viewer's preferences, and nothing more.
static bool asks_a_preference(const char *query)
{
    return strstr(query, "(prefers-") && strchr(query, '(') == strrchr(query, '(') &&
           !strchr(query, ',') && !strstr(query, " not ");
}

// The picture is a still one on a light screen. Returns where to read on: inside the rule if that
// holds there, or else after it.
static char *enter_at_rule(const style_sheet *sheet, char *text)
{
    size_t length = strcspn(text, "({;");
    length += text[length] == '(' ? strcspn(text + length, ")") : 0;
    length += strcspn(text + length, "{;");
    char end = text[length], *rest = text + length + (end != '\0');
    text[length] = '\0';
    text = trimmed(text);
    if (!strcmp(text, "@media screen") || !strcmp(text, "@media all") ||
        (asks_a_preference(text) && strstr(text, "light")))
        return rest;
    bool is_idle = starts_like(text, "@font-face") || starts_like(text, "@namespace") ||
                   starts_like(text, "@charset") || !strcmp(text, "@media print") ||
                   asks_a_preference(text);
    sumi_error note;
    fail(&note, "%.60s is passed over", text);
    if (!is_idle)
        report_add(sheet->report, FAULT_NOTED, sheet->line, "style", note.message);
    if (end == '{')
        cut(&rest, '}');
    return rest;
}

static bool read_sheet(style_sheet *sheet, const char *css)
{
    char *text = copy_without_comments(sheet->memory, css);
    while (text && *(text += strspn(text, SVG_SPACES "};"))) {
        if (*text == '@') {
            text = enter_at_rule(sheet, text);
            continue;
        }
        char *selectors = cut(&text, '{'), *body = cut(&text, '}');
        if (strchr(body, '{'))
            report_add(sheet->report, FAULT_NOTED, sheet->line, "style",
                       "a nested rule is passed over");
        declarations block = {0};
        bool on_root = !strcmp(selectors, ":root") || !strcmp(selectors, "svg");
        read_declarations(sheet, body, on_root, &block);
        if (!declares_any(&block))
            continue;
        const declarations *kept = arena_copy(sheet->memory, &block, sizeof block);
        if (!kept)
            return fail_memory(sheet->error);
        if (!add_rules(sheet, selectors, kept))
            return false;
    }
    return text || fail_memory(sheet->error);
}

static void cascade(element *node, int *ranks, const declarations *block, int specificity)
{
    for (int i = 0; i < SVG_PROPERTY_COUNT; i++) {
        int rank = specificity + (block->important[i] ? IMPORTANT : 0);
        if (block->values[i] && rank >= ranks[i]) {
            node->properties[i] = block->values[i];
            ranks[i] = rank;
        }
    }
}

static void read_attributes(element *node)
{
    for (const char **pair = node->attributes; *pair; pair += 2) {
        int property = property_named(pair[0]);
        if (property >= 0 && !SVG_PROPERTIES[property].css_only)
            node->properties[property] = property_value(property, trimmed((char *)pair[1]));
    }
}

static bool style_element(style_sheet *sheet, element *node)
{
    read_attributes(node);
    int ranks[SVG_PROPERTY_COUNT] = {0};
    uint64_t keys = sheet->rules.count ? selector_keys(node) : 0;
    for (const rule *next = sheet->rules.items; next < array_end(&sheet->rules); next++)
        if (!(next->chosen.needs & ~keys) &&
            selector_matches(&next->chosen, node, &sheet->steps_left))
            cascade(node, ranks, next->block, next->chosen.specificity);
    if (sheet->steps_left <= 0)
        return fail_as(sheet->error, SUMI_ERROR_LIMIT,
                       "<style>: its selectors take too long to match");
    const char *style = element_attribute(node, "style");
    if (!style)
        return true;
    char *text = copy_without_comments(sheet->memory, style);
    if (!text)
        return fail_memory(sheet->error);
    declarations own = {0};
    read_declarations(sheet, text, !node->parent, &own);
    cascade(node, ranks, &own, OWN_STYLE);
    return true;
}

static bool expand_variables(style_sheet *sheet, element *node, svg_property property)
{
    const char *text = node->properties[property];
    if (!text || !strstr(text, "var("))
        return true;
    buffer expanded = {0};
    bool known = variables_expand(&sheet->custom, text, &expanded);
    char *value =
        expanded.failed ? NULL : arena_string(sheet->memory, known ? buffer_text(&expanded) : "");
    sheet->steps_left -= (long)expanded.size / 4;
    buffer_free(&expanded);
    if (!value)
        return fail_memory(sheet->error);
    node->properties[property] = property_value(property, trimmed(value));
    sumi_error cause;
    fail(&cause, "\"%.60s\" needs a fallback, or a variable that only the root sets", text);
    if (!known)
        report_add(sheet->report, FAULT_UNSUPPORTED, node->line, node->name, cause.message);
    return sheet->steps_left > 0 ||
           fail_as(sheet->error, SUMI_ERROR_LIMIT, "<style>: its variables expand too far");
}

bool apply_styles(document *svg, const char *css, int line, svg_report *report, sumi_error *error)
{
    style_sheet sheet = {&svg->memory, report, line, .steps_left = 4L * LIMIT_SVG_STEPS,
                         .error = error};
    bool ok = read_sheet(&sheet, css);
    for (int i = 0; ok && i < svg->elements.count; i++)
        ok = style_element(&sheet, svg->elements.items[i]);
    ok = ok && (!sheet.custom.failed || fail_memory(error));
    for (int i = 0; ok && i < svg->elements.count; i++)
        for (int property = 0; ok && property < SVG_PROPERTY_COUNT; property++)
            ok = expand_variables(&sheet, svg->elements.items[i], property);
    variables_free(&sheet.custom);
    free(sheet.rules.items);
    return ok;
}
