#include "shader/tables.h"

#include "graph/function.h"
#include "graph/rewrite.h"

#include <stdlib.h>

typedef struct {
    table_uses *found;
    bool failed;

    // For one draw:
    expr_map seen;
    ARRAY(int) read; // places in `found`
} table_search;

static void note_table(table_search *search, table *rows)
{
    table_uses *found = search->found;
    int place = found->count - 1;
    while (place >= 0 && found->items[place].rows != rows)
        place--;
    if (place < 0) {
        place = found->count;
        search->failed |= !array_push(found, (table_use){.rows = rows});
    }
    search->failed = search->failed || !array_push(&search->read, place);
}

static void search_value(table_search *search, expr e)
{
    if (!e || !(e->holds & HOLDS_DATA) || expr_map_number(&search->seen, e) || e->graph->failed)
        return;
    expr_map_set_number(&search->seen, e, 1);
    if (e->op == OP_ROW)
        note_table(search, e->target);
    if (e->op == OP_CALL)
        search_value(search, ((const function *)e->target)->body);
    for (int i = 0; i < e->arity; i++)
        search_value(search, e->arguments[i]);
}

// New letters make a font's tables grow, so all that the draw of a changing text reads may change.
static void search_draw(table_search *search, const draw *layer)
{
    search->read.count = 0;
    search_value(search, layer->color);
    search_value(search, layer->coverage);
    search_value(search, layer->bounds.centre);
    search_value(search, layer->bounds.half);
    expr_map_free(&search->seen);

    bool changes = false;
    for (int i = 0; i < search->read.count; i++)
        changes = changes || search->found->items[search->read.items[i]].rows->layout;
    for (int i = 0; changes && i < search->read.count; i++)
        search->found->items[search->read.items[i]].may_change = true;
}

bool find_tables(const draw_list *list, table_uses *found, sumi_error *error)
{
    table_search search = {.found = found};
    for (const draws *each = list->passes; each < list->passes + PASS_COUNT; each++)
        for (int i = 0; i < each->count; i++)
            search_draw(&search, &each->items[i]);
    for (int i = 0; i < CHANNEL_COUNT; i++)
        search_draw(&search, &(draw){.color = list->material.channels[i]});
    free(search.read.items);
    return !search.failed || fail_memory(error);
}

bool table_fill_lines(table *rows, int count, bool as_bytes)
{
    int line = 1 << table_line_bits(as_bytes);
    if (count > line)
        count = (count + line - 1) / line * line;
    if (!array_reserve(&rows->rows, count))
        return false;
    while (rows->rows.count < count)
        rows->rows.items[rows->rows.count++] = (table_row){0};
    return true;
}
