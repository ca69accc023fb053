#include "shader/printer/packing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

FORMULA(define_table_row)
{
    expr start = x_of(in[0]), last = y_of(in[0]);
    return fetch_row(context, add(start, clamp(in[1], 0, last)));
}

#define TABLE_ROW(name, summary)                                    \
    {                                                               \
        name, summary, {{"table", 2}, {"row", 1}}, define_table_row \
    }
static const function_def FIXED_ROW =
    TABLE_ROW("fixed_row", "A row of a fixed table, which is given by its start and its last row.");
static const function_def LIVE_ROW =
    TABLE_ROW("live_row", "A row of a live table, which is given by its start and its last row.");

// A leaf that stands for a table in maps.
static expr key_of(graph *g, table *rows)
{
    return graph_intern(g, &(struct node){.op = OP_ROW, .width = 4, .target = rows}, NULL, 0);
}

static table *new_table(printer *p, const char *name)
{
    table *rows = calloc(1, sizeof *rows);
    if (rows)
        rows->name = name;
    else
        graph_fail_memory(p->graph);
    return rows;
}

void packing_start(printer *p)
{
    const table_list *live = p->options->live_tables;
    p->out->fixed = new_table(p, "tables");
    p->out->live = new_table(p, "live_tables");
    for (int i = 0; live && i < live->count; i++)
        expr_map_set_number(&p->live_numbers, key_of(p->graph, live->items[i]), (uint32_t)i + 1);
}

static expr read_live(printer *p, int number, expr row)
{
    table *live = p->out->live;
    expr listed = constant(p->graph, DIRECTORY_ROWS * number);
    if (row->op == OP_CONSTANT && row->value >= 0 && row->value < DIRECTORY_COPIES)
        return fetch_row(live, add(listed, 1 + row->value));
    expr place = named(swizzle(fetch_row(live, listed), "xy"), "table");
    return call_variant(&LIVE_ROW, 0, live, (expr[]){place, row});
}

// Returns its start. An empty table takes one row of zeros.
static int copy_fixed(printer *p, const table *rows)
{
    table *fixed = p->out->fixed;
    int start = fixed->rows.count;
    for (int i = 0; i == 0 || i < rows->rows.count; i++)
        if (!array_push(&fixed->rows, rows->rows.count ? rows->rows.items[i] : (table_row){0}))
            return graph_fail_memory(p->graph);
    return start;
}

static expr read_fixed(printer *p, table *rows, expr row)
{
    double last = fmax(rows->rows.count - 1, 0);
    if (row->op == OP_CONSTANT && rows->rows.count > 0) {
        const float *v = rows->rows.items[(int)fmin(fmax(row->value, 0), last)].v;
        return constant_vector(p->graph, 4, (double[]){v[0], v[1], v[2], v[3]});
    }
    expr key = key_of(p->graph, rows);
    if (!expr_map_number(&p->fixed_starts, key))
        expr_map_set_number(&p->fixed_starts, key, (uint32_t)copy_fixed(p, rows) + 1);
    double start = expr_map_number(&p->fixed_starts, key) - 1.0;
    return call_variant(&FIXED_ROW, 0, p->out->fixed, (expr[]){vec2(p->graph, start, last), row});
}

expr packed_row(printer *p, expr read)
{
    table *rows = read->target;
    if (p->graph->failed || rows == p->out->fixed || rows == p->out->live)
        return read;
    int number = (int)expr_map_number(&p->live_numbers, key_of(p->graph, rows));
    return number ? read_live(p, number - 1, read->arguments[0])
                  : read_fixed(p, rows, read->arguments[0]);
}
