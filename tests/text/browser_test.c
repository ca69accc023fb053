// Ruby, justification, trimming and upright runs, against Chromium's layout of the same text in the
// same font. Each glyph has a colour of its own there, so a screenshot gives the box of its ink.
#include "scene.h"

#include "base/utf8.h"
#include "support/files.h"
#include "support/scratch.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define TOLERANCE 0.05 // em
#define LINE_HEIGHT 2.25

// In pixels. Each case has a square, in which its text lies one em from the top left.
enum { EM = 100, SQUARE = 11 * EM, ACROSS = 4, MOST_GLYPHS = 256 };

typedef struct {
    const char *name, *text;
    double length;
    bool vertical, justify, trim;
    int upright;
} typeset_case;

// CSS also trims a closing bracket that would not fit at the end of a line, so none lies there.
#define RUBY                                                                                        \
    "<ruby=ゆうしゃ>勇者</ruby>と<ruby=ひ>日</ruby>の<ruby=とけい>腕時計</ruby>を" \
    "<ruby=うけたまわ>承</ruby>る<ruby=ひがしこうえん>東園</ruby>の<ruby=あい>東京都庁</ruby>"
#define PROSE "吾輩は猫である。名前はまだ無い。どこで生れたか見当がつかぬ。"
#define MARKS "「『引用』」と、「会話。」・（注）「次」の語、（一）。ああ「行頭」"

static const typeset_case CASES[] = {
    {"ruby", RUBY, 8.6},
    {"ruby in columns", RUBY, 8.6, true},
    {"Latin ruby", "<ruby=Kyo>東京</ruby>と<ruby=ロンドン>London</ruby>", 9},
    {"justified", PROSE, 8.7, .justify = true},
    {"justified columns", PROSE, 8.7, true, true},
    {"justified Latin", "When it enters, draw a card, then gain two more at dawn.", 8.8,
     .justify = true},
    {"justified and mixed", "今日は Tokyo の Tower とSkytreeを見に行きました。", 8.8,
     .justify = true},
    {"trimmed", MARKS, 8.2, .trim = true},
    {"trimmed columns", MARKS, 8.2, true, .trim = true},
    {"trimmed and justified", MARKS, 8.2, .justify = true, .trim = true},
    {"upright", "12月3日は本当!?全2027人と45組", 8.2, true, .upright = 2},
    {"upright and narrowed", "第365回と7日", 8.2, true, .upright = 3},
};

// The page

// CSS gives an upright run one em. Chromium allows it 1.1, unless it has an underline.
#define UPRIGHT "text-combine-upright:all;text-decoration:underline transparent"

typedef struct {
    buffer *page;
    int colors[MOST_GLYPHS]; // by glyph, in the order of placing; an upright run has one
    int count;
} marked_case;

static marked_case marked[COUNT_OF(CASES)];

static void put_colored(marked_case *out, const char *text, int bytes, int first, int glyphs,
                        const char *style)
{
    buffer_print(out->page, "<span style='color:rgb(%d,0,0);%s'>%.*s</span>", first, style, bytes,
                 text);
    for (int i = first; i < first + glyphs; i++)
        out->colors[i] = first;
    out->count = first + glyphs > out->count ? first + glyphs : out->count;
}

// Returns the rest of the text.
static const char *put_character(marked_case *out, const char *text, int glyph)
{
    const char *rest = text;
    utf8_next(&rest);
    put_colored(out, text, (int)(rest - text), glyph, *text != ' ', "");
    return rest;
}

// The reading is placed after the first character of its base.
static const char *put_ruby(marked_case *out, const char *reading)
{
    const char *base = strchr(reading, '>') + 1;
    int first = out->count, length = 0;
    for (const char *rest = reading; *rest != '>'; length++)
        utf8_next(&rest);
    buffer_put(out->page, "<ruby>");
    for (int i = 0; *base != '<'; i++)
        base = put_character(out, base, first + (i ? length + i : 0));
    buffer_put(out->page, "<rt>");
    for (int i = 0; i < length; i++)
        reading = put_character(out, reading, first + 1 + i);
    buffer_put(out->page, "</rt></ruby>");
    return base + strlen("</ruby>");
}

static void put_text(marked_case *out, const typeset_case *each)
{
    for (const char *rest = each->text; *rest;) {
        int digits = (int)strspn(rest, "0123456789!?");
        if (digits > 0)
            put_colored(out, rest, digits, out->count, digits,
                        digits <= each->upright ? UPRIGHT : "");
        rest = digits > 0     ? rest + digits
               : *rest == '<' ? put_ruby(out, rest + strlen("<ruby="))
                              : put_character(out, rest, out->count);
    }
}

static void write_page(void)
{
    buffer page = {0};
    buffer_print(&page,
                 "<!doctype html><meta charset=utf-8><body lang=ja style='margin:0;"
                 "background:#0f0;font:%dpx/%g \"" CJK "\";line-break:strict;"
                 "text-autospace:no-autospace;ruby-overhang:none'>",
                 EM, LINE_HEIGHT);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const typeset_case *each = &CASES[i];
        buffer_print(&page,
                     "<div style='position:absolute;left:%dpx;top:%dpx;inline-size:%gem;"
                     "writing-mode:%s;text-align:%s;text-spacing-trim:%s'>",
                     i % ACROSS * SQUARE + EM, i / ACROSS * SQUARE + EM, each->length,
                     each->vertical ? "vertical-rl" : "horizontal-tb",
                     each->justify ? "justify" : "start", each->trim ? "trim-start" : "space-all");
        marked[i].page = &page;
        put_text(&marked[i], each);
        buffer_put(&page, "</div>");
    }
    write_text("page.html", buffer_text(&page));
    buffer_free(&page);
}

// Comparing

// In em from the text's corner, y up. Only pixels that the ink fills have its very colour.
static text_box ink_in(const sumi_pixels *shot, int number, int color)
{
    text_box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    int left = number % ACROSS * SQUARE, top = number / ACROSS * SQUARE;
    for (int y = 0; y < SQUARE; y++)
        for (int x = 0; x < SQUARE; x++) {
            const uint8_t *pixel = shot->rgba + 4 * ((size_t)(top + y) * shot->width + left + x);
            if (pixel[0] == color && pixel[1] == 0)
                box = box_union(box, (text_box){(double)x / EM - 1, 1 - (y + 1.0) / EM,
                                                (x + 1.0) / EM - 1, 1 - (double)y / EM});
        }
    return box;
}

static text_layout own_layout(sumi_surface *s, const typeset_case *each)
{
    sumi_value length = sumi_number(s, each->length);
    return layout_of(s, each->text,
                     (sumi_text_style){
                         system_font(s, CJK),
                         .align = each->justify ? SUMI_ALIGN_JUSTIFY : SUMI_ALIGN_LEFT,
                         SUMI_VALIGN_TOP, length, length,
                         .line_height = sumi_number(s, LINE_HEIGHT), .vertical = each->vertical,
                         .lang = "ja", .trim = each->trim, .upright = each->upright, .tags = true});
}

// Along the lines both start at the block's edge. Across them, the first glyphs are made to meet.
static double largest_offset(sumi_surface *s, const sumi_pixels *shot, int number)
{
    const typeset_case *each = &CASES[number];
    const int *colors = marked[number].colors;
    text_layout layout = own_layout(s, each);
    assert_int_equal(layout.glyphs.count, marked[number].count);
    point shift = {-layout.box.left, -layout.box.top};
    double largest = 0;
    for (int first = 0, end; first < layout.glyphs.count; first = end) {
        text_box own = layout.glyphs.items[first].ink, theirs = ink_in(shot, number, first);
        for (end = first; end < layout.glyphs.count && colors[end] == first; end++)
            own = box_union(own, layout.glyphs.items[end].ink);
        if (first == 0 && each->vertical)
            shift.x = (theirs.left + theirs.right - own.left - own.right) / 2;
        else if (first == 0)
            shift.y = (theirs.bottom + theirs.top - own.bottom - own.top) / 2;
        double x =
            fmax(fabs(own.left + shift.x - theirs.left), fabs(own.right + shift.x - theirs.right));
        double y =
            fmax(fabs(own.bottom + shift.y - theirs.bottom), fabs(own.top + shift.y - theirs.top));
        // sumi centres sideways text in its column by the cap height, and CSS by the whole line.
        x = layout.glyphs.items[first].is.turned ? 0 : x;
        if (fmax(x, y) > TOLERANCE)
            print_error("%s: glyph %d is off by %.3f, %.3f\n", each->name, first, x, y);
        largest = fmax(largest, fmax(x, y));
    }
    return largest;
}

TEST(every_glyphs_ink_lies_where_chromium_puts_it)
{
    enter_scratch("text-browser");
    write_page();
    int width = ACROSS * SQUARE, height = (COUNT_OF(CASES) + ACROSS - 1) / ACROSS * SQUARE;
    shell(
        "HOME=\"$PWD\" timeout 300 \"${CHROMIUM:-chromium}\" --headless --no-sandbox --disable-gpu "
        "--disable-lcd-text --font-render-hinting=none --force-color-profile=srgb "
        "--hide-scrollbars '--host-resolver-rules=MAP * ~NOTFOUND' --window-size=%d,%d "
        "--screenshot=page.png \"file://$PWD/page.html\" >chromium.log 2>&1",
        width, height + 2 * EM);
    sumi_pixels shot;
    sumi_error error;
    if (!sumi_pixels_load("page.png", &shot, &error))
        fail_msg("%s", error.message);
    assert_true(shot.width >= width && shot.height >= height);
    double largest = 0;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        double difference = largest_offset(*state, &shot, i);
        print_message("%-24s %.3f em\n", CASES[i].name, difference);
        largest = fmax(largest, difference);
    }
    sumi_pixels_free(&shot);
    assert_true(largest <= TOLERANCE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {ON_SURFACE(every_glyphs_ink_lies_where_chromium_puts_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
