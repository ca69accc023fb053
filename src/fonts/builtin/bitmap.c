// The dot font. A glyph is cut into rectangles, which give an exact distance and exact coverage.
//
// A rectangle is (left, bottom, right, top) in dots, and a row holds two: one plus 16 times the
// other. The first row has the box round the ink, and how many rectangles are lit and how many
// dark. The rest have the lit ones, and the dark ones inside the box.
#include "base/limits.h"
#include "base/sort.h"
#include "base/utf8.h"
#include "fonts/builtin/bitmap_glyphs.h"
#include "fonts/builtin/drawn.h"
#include "graph/formula.h"
#include "path/formulas.h"
#include "sumi/lettering.h"

#include <stdlib.h>

enum { SECOND = 16 };

typedef struct {
    uint32_t code_point;
    uint64_t dots;
} own_glyph;

typedef struct {
    const own_glyph *own; // the user's, by code point
    int own_count;
    int own_ascii; // how many of them are ASCII
    double advance;
    bool proportional;
} bitmap_style;

static int by_code_point(const void *a, const void *b)
{
    return (int)((const own_glyph *)a)->code_point - (int)((const own_glyph *)b)->code_point;
}

static const own_glyph *find_own(const bitmap_style *style, uint32_t code_point)
{
    own_glyph wanted = {code_point};
    return bsearch(&wanted, style->own, style->own_count, sizeof wanted, by_code_point);
}

static int find_bitmap(font *self, uint32_t code_point)
{
    const bitmap_style *style = drawn_style(self);
    const own_glyph *own = find_own(style, code_point);
    if (own && code_point >= ASCII_COUNT)
        return ASCII_COUNT + (int)(own - style->own) - style->own_ascii;
    return own || (code_point >= ' ' && code_point <= '~') ? (int)code_point : NO_GLYPH;
}

static uint64_t dots_of(const bitmap_style *style, int glyph)
{
    const own_glyph *own = glyph < ASCII_COUNT
                               ? find_own(style, glyph)
                               : &style->own[style->own_ascii + glyph - ASCII_COUNT];
    return own ? own->dots : builtin_dots(glyph);
}

static uint64_t block(int left, int bottom, int right, int top)
{
    uint64_t dots = 0;
    for (int x = left; x < right; x++)
        dots |= (dot_bit(0, top) - dot_bit(0, bottom)) << (x * DOTS);
    return dots;
}

// The rectangle with its corner at a dot that holds the most of them.
static void largest_from(uint64_t dots, int x, int y, int *right, int *top)
{
    int best = 0;
    for (int r = x + 1; r <= DOTS; r++)
        for (int t = y + 1; t <= DOTS && !(block(x, y, r, t) & ~dots); t++)
            if ((r - x) * (t - y) > best) {
                best = (r - x) * (t - y);
                *right = r;
                *top = t;
            }
}

// Puts rectangles that tile the dots in the rows after the first, and returns how many.
static int add_rectangles(drawing *out, uint64_t dots, int shift, int place_value)
{
    int count = 0;
    for (int x = 0; x < DOTS; x++)
        for (int y = 0; y < DOTS; y++) {
            if (!(dots & dot_bit(x, y)))
                continue;
            int right = x + 1, top = y + 1;
            largest_from(dots, x, y, &right, &top);
            dots &= ~block(x, y, right, top);
            if (++count == out->count)
                drawing_add(out, 0, 0, 0, 0);
            const int sides[] = {x + shift, y, right + shift, top};
            for (int k = 0; k < 4; k++)
                out->rows[count].v[k] += (float)(sides[k] * place_value);
        }
    return count;
}

static box box_round(uint64_t dots)
{
    box ink = EMPTY_BOX;
    for (int x = 0; x < DOTS; x++)
        for (int y = 0; y < DOTS; y++)
            if (dots & dot_bit(x, y))
                ink = box_with(box_with(ink, (point){x, y}), (point){x + 1, y + 1});
    return ink;
}

static void draw_bitmap(const void *data, int glyph, drawing *out)
{
    const bitmap_style *style = data;
    uint64_t dots = dots_of(style, glyph);
    out->advance = style->proportional ? 0.5 : style->advance;
    if (!dots)
        return;
    box ink = box_round(dots);
    int shift = style->proportional ? -(int)ink.low.x : 0;
    if (style->proportional)
        out->advance = (ink.high.x - ink.low.x + 1) / DOTS;
    drawing_add(out, ink.low.x + shift, ink.low.y, ink.high.x + shift, ink.high.y);
    uint64_t dark = block((int)ink.low.x, (int)ink.low.y, (int)ink.high.x, (int)ink.high.y) & ~dots;
    out->rows[0].v[0] += (float)(SECOND * add_rectangles(out, dots, shift, 1));
    out->rows[0].v[1] += (float)(SECOND * add_rectangles(out, dark, shift, SECOND));
    out->ink = (box){{(ink.low.x + shift) / DOTS, ink.low.y / DOTS},
                     {(ink.high.x + shift) / DOTS, ink.high.y / DOTS}};
}

static expr second_of(table *rows, expr row)
{
    return named(floor_of(mul(fetch_row(rows, row), 1.0 / SECOND)), "second");
}

static expr first_of(table *rows, expr row)
{
    return named(sub(fetch_row(rows, row), mul(second_of(rows, row), SECOND)), "sides");
}

static expr distance_to(expr sides, expr p)
{
    return length(maximum(outside_box(p, sides), 0));
}

// The share of a box of one pixel that a rectangle covers.
static expr covered_share(expr sides, expr p, expr footprint)
{
    expr low = clamp(divide(sub(swizzle(sides, "xy"), p), footprint), -0.5, 0.5);
    expr high = clamp(divide(sub(swizzle(sides, "zw"), p), footprint), -0.5, 0.5);
    expr overlap = named(sub(high, low), "overlap");
    return mul(x_of(overlap), y_of(overlap));
}

static glyph_field bitmap_field(font *self, const glyph_site *site)
{
    row_range glyph = drawn_rows(self, site->key);
    expr p = named(mul(site->point, DOTS), "in_dots");
    expr counts = choose(glyph.count, swizzle(second_of(glyph.rows, glyph.first), "xy"), 0);
    expr row = loop_counter(p->graph, "link"), from = add(glyph.first, 1);
    expr lit = first_of(glyph.rows, row), dark = second_of(glyph.rows, row);
    expr outside = loop_over(OP_LOOP_MIN, row, from, x_of(counts), distance_to(lit, p));
    expr to_dark =
        loop_over(OP_LOOP_MIN, row, from, choose(named(outside, "outside"), 0, y_of(counts)),
                  distance_to(dark, p));
    expr to_box = neg(most_of(outside_box(p, first_of(glyph.rows, glyph.first))));
    expr footprint = maximum(mul(hypotenuse(site->dx, site->dy), DOTS), TINY);
    return (glyph_field){
        .distance = divide(choose(outside, outside, neg(minimum(to_dark, to_box))), DOTS),
        .ink = loop_over(OP_LOOP_SUM, row, from, x_of(counts),
                         covered_share(lit, p, named(footprint, "footprint"))),
        .lipschitz = 1,
        .unit_slope = true,
    };
}

static const font_kind BITMAP = {
    .find = find_bitmap,
    .measure = drawn_measure,
    .ready = drawn_ready,
    .field = bitmap_field,
};

// Keyboards add one of these to many emoji.
static bool is_variation_selector(uint32_t code_point)
{
    return code_point == 0xFE0E || code_point == 0xFE0F;
}

static uint32_t next_character(const char **text)
{
    uint32_t code_point = utf8_next(text);
    const char *after = *text;
    if (is_variation_selector(utf8_next(&after)))
        *text = after;
    return code_point;
}

static bool is_dark(uint32_t code_point)
{
    // ASCII, its wide forms, the middle dots, and the empty squares.
    static const uint32_t DARK[] = {'.',    ' ',    '0',    '_',  '-',    0xFF0E, 0x3000,
                                    0xFF10, 0xFF3F, 0xFF0D, 0xB7, 0x30FB, 0x25A1, 0x2B1C};
    for (int i = 0; i < COUNT_OF(DARK); i++)
        if (code_point == DARK[i])
            return true;
    return false;
}

static bool has_rows(const sumi_bitmap_glyph *glyph)
{
    for (int row = 0; row < DOTS; row++)
        if (glyph->rows[row])
            return true;
    return false;
}

static uint64_t read_dots(sumi_surface *s, const sumi_bitmap_glyph *glyph)
{
    if (!has_rows(glyph))
        return glyph->words[0] | (uint64_t)glyph->words[1] << 32;
    uint64_t dots = 0;
    for (int row = 0; row < DOTS; row++) {
        const char *text = glyph->rows[row] ? glyph->rows[row] : "";
        for (int x = 0; x < DOTS; x++) {
            uint32_t mark = next_character(&text);
            dots |= mark && !is_dark(mark) ? dot_bit(x, DOTS - 1 - row) : 0;
        }
        if (*text)
            surface_fail(s, "font.bitmap: row %d of \"%s\" %s", row + 1, glyph->character,
                         utf8_next(&text) ? "is more than 8 dots wide" : "is not valid UTF-8");
    }
    return dots;
}

static own_glyph read_glyph(sumi_surface *s, const sumi_bitmap_glyph *glyph)
{
    const char *name = glyph->character ? glyph->character : "", *rest = name;
    uint32_t code_point = next_character(&rest);
    if (name[utf8_valid_length(name)])
        surface_fail(s, "font.bitmap: a glyph's name is not valid UTF-8");
    else if (!code_point || *rest)
        surface_fail(s, "font.bitmap: a glyph's name must be one character, not \"%s\"", name);
    return (own_glyph){code_point, surface_failed(s) ? 0 : read_dots(s, glyph)};
}

static void read_own_glyphs(sumi_surface *s, const sumi_bitmap_desc *desc, bitmap_style *style)
{
    int count = desc->glyphs && desc->glyph_count > 0 ? desc->glyph_count : 0;
    own_glyph *own = surface_alloc(s, ((size_t)count + 1) * sizeof *own);
    if (!own)
        return;
    for (int i = 0; i < count; i++)
        own[i] = read_glyph(s, &desc->glyphs[i]);
    sort_items(own, count, sizeof *own, by_code_point);
    for (int i = 0; i < count; i++) {
        style->own_ascii += own[i].code_point < ASCII_COUNT;
        if (i > 0 && own[i].code_point == own[i - 1].code_point)
            surface_fail(s, "font.bitmap: U+%04X has two glyphs", (unsigned)own[i].code_point);
    }
    style->own = own;
    style->own_count = count;
}

sumi_font sumi_font_bitmap(sumi_surface *s, const sumi_bitmap_desc *desc)
{
    sumi_bitmap_desc asked = desc ? *desc : (sumi_bitmap_desc){0};
    bitmap_style style = {.advance = asked.advance != 0 ? asked.advance : 1,
                          .proportional = asked.proportional};
    if (!(style.advance > 0 && style.advance <= LIMIT_TEXT_STEP))
        surface_fail(s, "font.bitmap: advance must be above 0, and at most %d", LIMIT_TEXT_STEP);
    if (asked.proportional && asked.advance != 0)
        surface_fail(s, "font.bitmap: give advance or proportional, not both");
    read_own_glyphs(s, &asked, &style);
    int count = ASCII_COUNT + style.own_count - style.own_ascii;
    drawn_desc drawn = {
        .description = {.kind = &BITMAP,
                        .name = "font.bitmap",
                        .metrics = {1, 0, 0.5},
                        .cell_count = count},
        .table_name = "dots",
        .glyph_count = count,
        .draw = draw_bitmap,
        .style = &style,
        .style_size = sizeof style,
    };
    return drawn_font_add(s, &drawn);
}
