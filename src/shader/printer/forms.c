#include "shader/printer/forms.h"

#include "base/sort.h"
#include "shader/printer/body.h"

#include <stdlib.h>
#include <string.h>

// One number of a form.
struct column {
    int place; // in a layer's rows, counted in floats; or SHARED
    int width; // of the constant that it starts; 0 if it starts none
};

enum { SHARED = -1 };

typedef struct {
    form *described;
    expr_map order; // of the nodes met so far
    bool failed;
} description;

static void add_word(description *job, uint64_t word)
{
    job->failed |= !array_push(&job->described->structure, word);
}

static void add_numbers(description *job, const double *values, int count)
{
    for (int k = 0; k < count; k++) {
        struct column next = {.place = SHARED, .width = k == 0 ? count : 0};
        job->failed |= !array_push(&job->described->numbers, (float)values[k]) ||
                       !array_push(&job->described->columns, next);
    }
}

static bool is_chosen_parameter(const form *many, expr e)
{
    return e->op == OP_PARAMETER && many->chooses_parameters;
}

static void describe(description *job, expr e)
{
    double values[4];
    uint32_t met = expr_map_number(&job->order, e);
    if (constant_components(e, values)) {
        add_word(job, (uint64_t)e->width << 8 | OP_CONSTANT);
        add_numbers(job, values, e->width);
    } else if (is_chosen_parameter(job->described, e)) {
        add_word(job, (uint64_t)e->width << 8 | OP_PARAMETER);
        add_numbers(job, &(double){((const parameter *)e->target)->index}, 1);
    } else if (met || e->graph->failed) {
        add_word(job, (uint64_t)met << 8 | OP_COUNT);
    } else {
        expr_map_set_number(&job->order, e, job->order.count + 1);
        add_word(job, (uint64_t)e->index << 32 | e->arity << 16 | e->width << 8 | e->op);
        add_word(job, (uintptr_t)e->target);
        for (int i = 0; i < e->arity; i++)
            describe(job, e->arguments[i]);
    }
}

form form_of(const layer_code *code, bool stays)
{
    form single = {.code = *code, .layer_count = 1, .loops = code->source->holds & HOLDS_LOOP};
    // The choice costs a step for each layer of the form. That is cheap if a layer stays in one
    // place, where few pixels reach it, and worth its price if it spares the code a loop.
    single.chooses_parameters = single.loops || stays;
    description job = {&single};
    add_word(&job, code->last ? code->last->mode : 0);
    describe(&job, code->source);
    if (code->test)
        describe(&job, code->test);
    expr_map_free(&job.order);
    if (job.failed)
        graph_fail_memory(code->source->graph);
    return single;
}

bool forms_match(const form *a, const form *b)
{
    return a->structure.count == b->structure.count &&
           memcmp(a->structure.items, b->structure.items, a->structure.count * sizeof(uint64_t)) ==
               0;
}

void form_absorb(form *many, const form *single)
{
    for (int i = 0; i < single->numbers.count; i++)
        if (!array_push(&many->numbers, single->numbers.items[i]))
            graph_fail_memory(single->code.source->graph);
    many->layer_count++;
}

void form_free(form *unwanted)
{
    free(unwanted->structure.items);
    free(unwanted->numbers.items);
    free(unwanted->columns.items);
}

static const float *numbers_of(const form *many, int layer_index)
{
    return many->numbers.items + (size_t)layer_index * many->columns.count;
}

static bool varies(const form *many, int column)
{
    for (int i = 1; i < many->layer_count; i++)
        if (numbers_of(many, i)[column] != numbers_of(many, 0)[column])
            return true;
    return false;
}

// An earlier column that has the same numbers, or -1.
static int find_twin(const form *many, int column)
{
    for (int other = 0; other < column; other++) {
        int same = 0;
        while (same < many->layer_count &&
               numbers_of(many, same)[column] == numbers_of(many, same)[other])
            same++;
        if (same == many->layer_count)
            return other;
    }
    return -1;
}

// Rows are filled in order, but a lone number takes a gap that keeping a vector whole has left.
typedef struct {
    int next, gap, gap_end;
} packing;

static int take_places(packing *room, int count)
{
    if (count <= room->gap_end - room->gap)
        return (room->gap += count) - count;
    if (room->next % 4 + count > 4) {
        room->gap = room->next;
        room->gap_end = room->next = (room->next + 3) / 4 * 4;
    }
    return (room->next += count) - count;
}

static void place_columns(form *many, bool numbered)
{
    struct column *columns = many->columns.items;
    packing room = {numbered};
    for (int first = 0; first < many->columns.count; first += columns[first].width) {
        int fresh[4], count = 0;
        for (int i = first; i < first + columns[first].width; i++)
            if (varies(many, i) && find_twin(many, i) < 0)
                fresh[count++] = i;
        for (int k = 0, place = take_places(&room, count); k < count; k++)
            columns[fresh[k]].place = place + k;
    }
    for (int i = 0; i < many->columns.count; i++)
        if (columns[i].place == SHARED && varies(many, i))
            columns[i].place = columns[find_twin(many, i)].place;
    many->row_count = (room.next + 3) / 4;
}

typedef struct {
    const form *many;
    const printer *printer;
    table *rows;
    expr row;
    int column; // the next, in the order of `describe`
    expr_map done;
} generalisation;

static expr read_constant(generalisation *job, int width)
{
    expr parts[4] = {0};
    for (int k = 0; k < width; k++, job->column++) {
        int place = job->many->columns.items[job->column].place, row = place / 4;
        parts[k] = place == SHARED
                       ? constant(job->row->graph, job->many->numbers.items[job->column])
                       : component(fetch_row(job->rows, add(job->row, row)), place % 4);
    }
    return join(width, parts, width);
}

// The parameter whose index is `chosen`, which is one of the `count` in order at `indices`.
static expr choose_parameter(const generalisation *job, expr chosen, const float *indices,
                             int count)
{
    if (count == 1) {
        parameter *source = parameter_at(job->printer, (int)indices[0]);
        return parameter_value(chosen->graph, source, source->kind->width);
    }
    int half = count / 2;
    expr earlier = choose_parameter(job, chosen, indices, half);
    expr later = choose_parameter(job, chosen, indices + half, count - half);
    return named(choose(less(chosen, indices[half]), earlier, later), count > 2 ? "chosen" : NULL);
}

static int by_value(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static expr read_parameter(generalisation *job, expr first)
{
    const form *many = job->many;
    int column = job->column, count = 0;
    expr chosen = read_constant(job, 1);
    float *indices = graph_alloc(first->graph, many->layer_count * sizeof *indices);
    if (!indices)
        return first;
    for (int i = 0; i < many->layer_count; i++)
        indices[i] = numbers_of(many, i)[column];
    sort_items(indices, many->layer_count, sizeof *indices, by_value);
    for (int i = 0; i < many->layer_count; i++)
        if (i == 0 || indices[i] != indices[count - 1])
            indices[count++] = indices[i];
    return choose_parameter(job, named(chosen, "parameter"), indices, count);
}

static expr generalise(generalisation *job, expr e)
{
    if (e->graph->failed)
        return e;
    if (e->rate == RATE_CONSTANT)
        return read_constant(job, e->width);
    if (is_chosen_parameter(job->many, e))
        return read_parameter(job, e);
    expr result = expr_map_get(&job->done, e), arguments[MOST_ARGUMENTS];
    if (result || e->arity == 0)
        return result ? result : e;
    for (int i = 0; i < e->arity; i++) {
        arguments[i] = generalise(job, e->arguments[i]);
        if (e->op == OP_CALL && e->arguments[i]->rate == RATE_CONSTANT)
            named(arguments[i], ((const function *)e->target)->arguments[i]->name);
    }
    result = graph_remake(e, arguments);
    expr_map_set(&job->done, e, result);
    return result;
}

void form_generalise(const printer *p, form *many, bool numbered)
{
    expr row = many->row =
        mutable_value(many->code.source->graph, 1, many->code.source->graph->nodes.count);
    if (row->graph->failed)
        return;
    place_columns(many, numbered);
    generalisation job = {.many = many, .printer = p, .rows = p->out->fixed, .row = row};
    many->code.source = generalise(&job, many->code.source);
    if (many->code.test)
        many->code.test = generalise(&job, many->code.test);
    expr_map_free(&job.done);
}

void form_add_rows(const form *many, int layer_index, int form_number, table *rows)
{
    graph *g = many->code.source->graph;
    int first = rows->rows.count;
    for (int i = 0; i < many->row_count; i++)
        if (!array_push(&rows->rows, (table_row){{i == 0 ? (float)form_number : 0}}))
            graph_fail_memory(g);
    for (int i = 0; i < many->columns.count && !g->failed; i++) {
        int place = many->columns.items[i].place;
        if (place != SHARED)
            rows->rows.items[first + place / 4].v[place % 4] = numbers_of(many, layer_index)[i];
    }
}
