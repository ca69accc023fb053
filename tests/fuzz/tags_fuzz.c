// Any string as live text with tags, which must be laid out and listed however wrong they are. A
// fixed string shows the same unless it is refused, and an escaped one shows as it was typed.
#include "base/buffer.h"
#include "base/utf8.h"
#include "fuzz.h"
#include "sumi.h"
#include "text/block.h"
#include "text/tags.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "%s\n", what);
    abort();
}

// The options follow from `choice`, and `styles` needs room for four.
static sumi_text_style style_for(sumi_surface *s, sumi_span_style *styles, size_t choice)
{
    sumi_value one = sumi_number(s, 1), red = sumi_color(s, "red");
    styles[0] = (sumi_span_style){"hot", red, .each.rotate = sumi_time(s)};
    styles[1] = (sumi_span_style){"big", .font = sumi_font_bitmap(s, NULL), 2, 0.25};
    styles[2] = (sumi_span_style){"u", .underline = true, .strike = true, .emphasis = true};
    styles[3] = (sumi_span_style){"coin", .icon = sumi_fill(s, sumi_circle(s, one), red)};
    return (sumi_text_style){.size = sumi_number(s, 0.25),
                             .align = choice & 1 ? SUMI_ALIGN_JUSTIFY : SUMI_ALIGN_CENTER,
                             .width = one,
                             .height = one,
                             .vertical = choice & 2,
                             .fitting = choice & 4 ? SUMI_FITTING_WRAP : SUMI_FITTING_NONE,
                             .max_lines = choice & 8 ? 2 : 0,
                             .trim = true,
                             .upright = 2,
                             .styles = styles,
                             .style_count = 4};
}

static bool same_codes(const code_points *a, const code_points *b)
{
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, a->count * sizeof *a->items) == 0);
}

static bool shows(const text_style *style, const char *text, tagged_text *out)
{
    code_points codes = {0};
    bool ok =
        code_points_add(&codes, text) && read_tags(style, codes.items, codes.count, out, NULL);
    free(codes.items);
    return ok;
}

static void check_parser(text_style style, const char *text)
{
    size_t size = sumi_escape_text(text, NULL, 0) + 1;
    char *escaped = malloc(size);
    require(escaped && sumi_escape_text(text, escaped, size) == size - 1, "escaping");
    tagged_text fixed = {0}, live = {0}, plain = {0};
    code_points typed = {0};
    require(code_points_add(&typed, text) && shows(&style, escaped, &plain) &&
                same_codes(&plain.text, &typed) && plain.spans.count == 1,
            "an escaped string does not show as it was typed");
    bool is_right = shows(&style, text, &fixed);
    style.live = true;
    require(shows(&style, text, &live), "a live string was refused");
    require(!is_right || same_codes(&fixed.text, &live.text), "live and fixed strings differ");
    tagged_text_free(&fixed);
    tagged_text_free(&live);
    tagged_text_free(&plain);
    free(typed.items);
    free(escaped);
}

// Whether the error names a character of the text, and a font of the style that does lack it.
static bool is_truly_missing(const text_style *style, const char *text, const char *message)
{
    static const char PHRASE[] = " no glyph for U+";
    const char *phrase = strstr(message, PHRASE);
    if (!phrase)
        return false;
    uint32_t missing = (uint32_t)strtoul(phrase + strlen(PHRASE), NULL, 16);
    char bytes[5] = "";
    utf8_encode(missing, bytes);
    if (!*bytes || !strstr(text, bytes))
        return false;
    for (int i = 0; i < style->face.chain.count; i++) {
        font *named = style->face.chain.fonts[i];
        if (strstr(message, named->name) && named->kind->find(named, missing) == NO_GLYPH)
            return true;
    }
    return false;
}

// The frame's tables are filled, though no pixel is drawn.
static void check_frame(sumi_surface *s, sumi_text_style given, const text_style *style,
                        const char *text)
{
    sumi_text_desc desc = {.live = sumi_param_text(s, "t", text, NULL), .style = given};
    sumi_add_layer(s, sumi_fill(s, sumi_text(s, &desc), sumi_color(s, "white")));
    draw_list list = {0};
    sumi_error error;
    bool ok = draw_list_compile(s, &(compile_options){0}, &list, &error) &&
              draw_list_close(&list, &error) && draw_list_refresh(&list, &error);
    require(ok || is_truly_missing(style, text, error.message), error.message);
    draw_list_free(&list);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    buffer typed = {0};
    buffer_add(&typed, bytes, size);
    const char *text = buffer_text(&typed);
    sumi_surface *s = sumi_surface_create();
    sumi_span_style styles[4];
    sumi_text_style given = style_for(s, styles, size);
    text_style style;
    if (!text[utf8_valid_length(text)]) {
        require(style_read(s, &s->graph.memory, &given, "text", NULL, &style), "the style");
        check_parser(style, text);
        check_frame(s, given, &style, text);
    }
    sumi_surface_destroy(s);
    buffer_free(&typed);
    return 0;
}
