#include "port.h"

#include "base/utf8.h"
#include "support/test.h"
#include "text/live.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST = 512, NEWLINE = -1 };

typedef struct {
    int32_t parent, code, advance, class, first_glyph, glyph_count;
} unit_record;

typedef struct {
    int32_t font, key, turned, x, y, box[4];
} glyph_record;

typedef struct {
    const glyph_record *glyph;
    double pen[2];
} placed;

typedef struct {
    const int32_t *head, *breaks, *pairs;
    const unit_record *units;
    const glyph_record *glyphs;

    int items[MOST], count;
    double advances[MOST];
    struct {
        int start, end;
        double length;
    } lines[MOST];
    int line_count;
    placed placed[MOST];
    int placed_count;
    double box[4], longest, added;
    int cells[2];
} port;

static int child_of(const port *p, int parent, uint32_t code)
{
    for (int i = 0; i < p->head[LIVE_UNITS]; i++)
        if (p->units[i].parent == parent && p->units[i].code == (int32_t)code)
            return i;
    return -1;
}

static void read_items(port *p, const char *text, char warning[16])
{
    uint32_t codes[MOST];
    int length = 0;
    for (uint32_t c = utf8_next(&text); c; c = utf8_next(&text)) {
        if (c != '\r' && length == p->head[LIVE_MAX_LENGTH])
            snprintf(warning, 16, "length");
        else if (c != '\r')
            codes[length++] = c;
    }
    for (int at = 0, next; at < length; at = next) {
        int found = NEWLINE;
        next = at + 1;
        for (int end = at, unit = -1; end < length; end++) {
            unit = child_of(p, unit, codes[end]);
            if (unit < 0)
                break;
            found = p->units[unit].glyph_count < 0 ? found : unit;
            next = p->units[unit].glyph_count < 0 ? next : end + 1;
        }
        if (found != NEWLINE || codes[at] == '\n')
            p->items[p->count++] = found;
        else if (!*warning)
            snprintf(warning, 16, "U+%04X", (unsigned)codes[at]);
    }
}

static void measure_items(port *p)
{
    for (int i = 0; i < p->count; i++) {
        p->advances[i] = p->items[i] == NEWLINE ? 0 : p->units[p->items[i]].advance;
        for (int k = 0; i + 1 < p->count && k < p->head[LIVE_PAIRS]; k++)
            if (p->pairs[3 * k] == p->items[i] && p->pairs[3 * k + 1] == p->items[i + 1])
                p->advances[i] += p->pairs[3 * k + 2];
    }
}

static int class_at(const port *p, int i)
{
    return p->units[p->items[i]].class;
}

static int end_of_line(const port *p, int start, bool *wrapped)
{
    int end = start, chance = start, before = -1, wrap = p->head[LIVE_WRAP];
    for (double pen = 0; end < p->count && p->items[end] != NEWLINE; end++) {
        if (class_at(p, end) != 0 && before >= 0) {
            int bits = p->breaks[before * p->head[LIVE_CLASSES] + class_at(p, end)];
            chance = bits & (class_at(p, end - 1) == 0 ? 2 : 1) ? end : chance;
            *wrapped = wrap > 0 && pen + p->advances[end] > wrap;
            if (*wrapped)
                return chance > start ? chance : end;
        }
        before = class_at(p, end) != 0 ? class_at(p, end) : before;
        pen += p->advances[end] + p->head[LIVE_SPACING];
    }
    return end;
}

static void break_items(port *p)
{
    for (int start = 0, next; start < p->count; start = next, p->line_count++) {
        bool wrapped = false;
        int end = end_of_line(p, start, &wrapped);
        next = wrapped ? end : end + 1;
        while (wrapped && class_at(p, end - 1) == 0)
            end--;
        double length = p->head[LIVE_SPACING] * fmax(end - start - 1, 0);
        for (int i = start; i < end; i++)
            length += p->advances[i];
        p->lines[p->line_count].start = start;
        p->lines[p->line_count].end = end;
        p->lines[p->line_count].length = length;
        p->longest = fmax(p->longest, length);
    }
}

static void place_items(port *p)
{
    const int32_t *head = p->head;
    p->added = fmax(p->line_count - 1, 0) * head[LIVE_LINE_HEIGHT];
    for (int n = 0; n < p->line_count; n++) {
        double along = -p->lines[n].length * head[LIVE_ALIGN] / 2;
        double across = head[LIVE_FIRST_LINE] + p->added * head[LIVE_LIFT] / 2 -
                        (double)n * head[LIVE_LINE_HEIGHT];
        for (int i = p->lines[n].start; i < p->lines[n].end; i++) {
            const unit_record *unit = &p->units[p->items[i]];
            for (int k = 0; k < unit->glyph_count; k++)
                p->placed[p->placed_count++] = (placed){
                    &p->glyphs[unit->first_glyph + k],
                    {head[LIVE_VERTICAL] ? across : along, head[LIVE_VERTICAL] ? -along : across}};
            along += p->advances[i] + head[LIVE_SPACING];
        }
    }
}

static double side_of(const placed *glyph, int side)
{
    return glyph->glyph->box[side] + glyph->pen[side % 2];
}

static void size_grid(port *p)
{
    for (int i = 0; i < p->placed_count; i++)
        for (int side = 0; side < 4; side++) {
            double at = side_of(&p->placed[i], side);
            p->box[side] = i == 0 ? at : side < 2 ? fmin(p->box[side], at) : fmax(p->box[side], at);
        }
    double side = p->head[LIVE_CELL];
    do {
        for (int axis = 0; axis < 2; axis++)
            p->cells[axis] = (int)fmax(ceil((p->box[axis + 2] - p->box[axis]) / side), 1);
        side *= 2;
    } while (p->cells[0] * p->cells[1] > 64 + 16 * p->placed_count);
}

static int cell_of(const port *p, const placed *glyph, int side)
{
    int axis = side % 2;
    double span = p->box[axis + 2] - p->box[axis];
    return (int)fmin(floor((side_of(glyph, side) - p->box[axis]) * p->cells[axis] / span),
                     p->cells[axis] - 1);
}

static void put_row(const port *p, ported_table *out, int row, const double values[4])
{
    assert_true(row < p->head[LIVE_CAPACITY]);
    for (int i = 0; i < 4; i++)
        out->rows[4 * row + i] = (float)values[i];
}

static void write_table(const port *p, ported_table *out)
{
    const double em = LIVE_EM;
    int columns = p->cells[0], rows = p->cells[1], cells = p->head[LIVE_FONTS] * rows * columns;
    put_row(p, out, 0, (double[]){p->box[0] / em, p->box[1] / em, p->box[2] / em, p->box[3] / em});
    put_row(p, out, 1,
            (double[]){columns, rows, p->longest / em, (p->head[LIVE_DEPTH] + p->added) / em});
    out->count = 2 + cells;
    for (int cell = 0; cell < cells; cell++) {
        int first = out->count, x = cell % columns, y = cell / columns % rows;
        for (const placed *g = p->placed; g < p->placed + p->placed_count; g++)
            if (g->glyph->font == cell / columns / rows && cell_of(p, g, 0) <= x &&
                cell_of(p, g, 1) <= y && cell_of(p, g, 2) >= x && cell_of(p, g, 3) >= y)
                put_row(p, out, out->count++,
                        (double[]){(g->glyph->x + g->pen[0]) / em, (g->glyph->y + g->pen[1]) / em,
                                   g->glyph->key, g->glyph->turned});
        put_row(p, out, 2 + cell, (double[]){first, out->count - first, 0, 0});
    }
}

ported_table port_lay_out(const int32_t *data, const char *text)
{
    port p = {.head = data, .breaks = data + LIVE_HEADER};
    p.units = (const unit_record *)(p.breaks + data[LIVE_CLASSES] * data[LIVE_CLASSES]);
    p.glyphs = (const glyph_record *)(p.units + data[LIVE_UNITS]);
    p.pairs = (const int32_t *)(p.glyphs + data[LIVE_GLYPHS]);
    assert_true(2 * data[LIVE_MAX_LENGTH] <= MOST);

    ported_table out = {calloc(data[LIVE_CAPACITY], 4 * sizeof(float))};
    assert_non_null(out.rows);
    read_items(&p, text, out.warning);
    measure_items(&p);
    break_items(&p);
    place_items(&p);
    size_grid(&p);
    write_table(&p, &out);
    return out;
}
