#include "shader/printer/frame.h"

#include "shader/printer/layers.h"
#include "shader/printer/split.h"

#include <stdio.h>

// A walk over each place in an entry's work that holds an expression, or NULL.
typedef struct place_walk {
    void (*visit)(const struct place_walk *self, expr *place);
    void *context;
    const draw *layer; // that the place belongs to, or NULL
    int tests;         // that it lies behind
} place_walk;

static void visit_run(place_walk walk, layer_run *run)
{
    walk.visit(&walk, &run->list);
    walk.visit(&walk, &run->is_near);
    walk.visit(&walk, &run->row);
    walk.visit(&walk, &run->form_number);
    for (int i = 0; i < run->form_count; i++) {
        place_walk inner = walk;
        inner.layer = run->forms[i].code.last;
        inner.visit(&inner, &run->forms[i].code.test);
        inner.tests++;
        inner.visit(&inner, &run->forms[i].code.source);
    }
}

// Returns the step that pops their backdrop, or else `end`.
static plan_step *visit_steps(place_walk walk, plan_step *next, const plan_step *end)
{
    for (; next < end && next->first->kind != DRAW_POP; next++) {
        place_walk inner = walk;
        inner.tests += next->test != NULL;
        plan_step *opening = next;
        if (next->run)
            visit_run(inner, next->run);
        else if (next->first->kind == DRAW_PUSH)
            next = visit_steps(inner, next + 1, end);
        draw *layers = (draw *)next->first; // which are the printer's to rewrite
        for (int i = 0; i < next->count && !next->run; i++) {
            inner.layer = &layers[i];
            inner.visit(&inner, &layers[i].color);
            inner.visit(&inner, &layers[i].coverage);
        }
        walk.layer = layers;
        walk.visit(&walk, &opening->test);
    }
    return next;
}

static void visit_work(place_walk walk, entry_work *work)
{
    walk.visit(&walk, &work->value);
    if (work->layers)
        visit_steps(walk, work->layers->steps.items, array_end(&work->layers->steps));
}

static void note_need(const place_walk *walk, expr *place)
{
    split_need(walk->context, *place, walk->layer, walk->tests);
}

static int room_for_numbers(const printer *p, const entry_work work[ENTRY_COUNT])
{
    const frame_options *options = &p->options->frame;
    uint32_t inputs = 0;
    for (entry which = 0; which < ENTRY_COUNT; which++)
        inputs |= work[which].layers  ? work[which].layers->inputs
                  : work[which].value ? work[which].value->inputs
                                      : 0;
    int taken = __builtin_popcount(inputs_taken(p, inputs) & options->rivals);
    return 4 * (options->vectors - taken);
}

static void choose_values(printer *p, entry_work work[ENTRY_COUNT])
{
    splitter choice = {p};
    for (entry which = 0; which < ENTRY_COUNT; which++) {
        const plan *layers = work[which].layers;
        visit_work((place_walk){note_need, &choice}, &work[which]);
        for (int i = 0; layers && i < layers->common.count; i++)
            split_place_first(&choice, layers->common.items[i]);
    }
    split_choose(&choice, room_for_numbers(p, work));
}

// The order of widths leaves few values across two vectors.
static void pack_values(printer *p)
{
    static const int WIDTHS[] = {4, 2, 3, 1};
    shader_frame *frame = &p->out->frame;
    int offset = 0;
    for (int k = 0; k < COUNT_OF(WIDTHS); k++) {
        for (frame_value *next = frame->values.items; next < array_end(&frame->values); next++) {
            if (next->value->width != WIDTHS[k])
                continue;
            next->leaf = mutable_value(p->graph, WIDTHS[k], p->graph->nodes.count);
            next->offset = offset;
            offset += WIDTHS[k];
            frame->inputs |= next->value->inputs;
        }
    }
    frame->vector_count = (offset + 3) / 4;
    p->out->inputs |= frame->inputs;
}

static void name_vectors(printer *p)
{
    shader_frame *frame = &p->out->frame;
    frame->name = identifier_join(global_name(p, take_global(p, "per_frame")), "");
    frame->vectors = graph_alloc(p->graph, frame->vector_count * sizeof *frame->vectors);
    for (int i = 0; frame->vectors && i < frame->vector_count; i++) {
        char word[32];
        snprintf(word, sizeof word, "frame_%d", i);
        frame->vectors[i] = identifier_join(global_name(p, take_global(p, word)), "");
    }
}

typedef struct {
    printer *printer;
    expr_map numbers; // a value to its place in the frame's, from 1
    bool *reads;
} replacement;

// It does not fold, since a leaf does not tell whether its value can be NaN.
static expr replace_value(rewriter *pass, expr e)
{
    replacement *job = pass->context;
    uint32_t number = expr_map_number(&job->numbers, e);
    if (number) {
        job->reads[number - 1] = true;
        return job->printer->out->frame.values.items[number - 1].leaf;
    }
    if (e->arity == 0 || e->rate == RATE_CONSTANT)
        return e;
    expr arguments[MOST_ARGUMENTS];
    for (int i = 0; i < e->arity; i++)
        arguments[i] = rewrite(pass, e->arguments[i]);
    expr rebuilt = named(graph_intern(e->graph, e, arguments, e->arity), e->name);
    expr role = expr_map_get(&job->printer->passed_as, e);
    if (role)
        expr_map_set(&job->printer->passed_as, rebuilt, role);
    return rebuilt;
}

static void rewrite_place(const place_walk *walk, expr *place)
{
    *place = rewrite(walk->context, *place);
}

static void replace_values(printer *p, entry_work work[ENTRY_COUNT])
{
    const shader_frame *frame = &p->out->frame;
    replacement job = {p};
    for (int i = 0; i < frame->values.count; i++)
        expr_map_set_number(&job.numbers, frame->values.items[i].value, (uint32_t)i + 1);
    for (entry which = 0; which < ENTRY_COUNT; which++) {
        rewriter pass = {replace_value, &job};
        job.reads = work[which].reads = graph_alloc(p->graph, frame->values.count);
        visit_work((place_walk){rewrite_place, &pass}, &work[which]);
        expr_map_free(&pass.done);
        if (work[which].layers)
            plan_find_needs(p, work[which].layers);
    }
    expr_map_free(&job.numbers);
}

void frame_split(printer *p, entry_work work[ENTRY_COUNT])
{
    if (p->options->frame.stage == FRAME_IN_PIXEL || p->graph->failed)
        return;
    choose_values(p, work);
    if (p->out->frame.values.count == 0 || p->graph->failed)
        return;
    pack_values(p);
    name_vectors(p);
    replace_values(p, work);
}

// The letters of the part of a value that lies in one vector: counted in the value, or with
// `in_vector` in that vector. Empty if none does.
static identifier letters_of(const frame_value *passed, int vector, bool in_vector)
{
    identifier letters = {""};
    for (int k = 0, count = 0; k < passed->value->width; k++)
        if ((passed->offset + k) / 4 == vector)
            letters.text[count++] = "xyzw"[in_vector ? (passed->offset + k) % 4 : k];
    return letters;
}

static expr vector_of(graph *g, const shader_frame *frame, int vector)
{
    expr starting[4] = {0}, parts[4];
    for (const frame_value *next = frame->values.items; next < array_end(&frame->values); next++) {
        identifier letters = letters_of(next, vector, false);
        if (*letters.text)
            starting[next->offset < 4 * vector ? 0 : next->offset % 4] =
                next->value->width == 1 ? next->value : swizzle(next->value, letters.text);
    }
    int count = 0;
    for (int k = 0; k < 4; k += parts[count++]->width)
        parts[count] = starting[k] ? starting[k] : g->zeros[1];
    return join(4, parts, count);
}

static bool is_same_layer(const draw *a, const draw *b)
{
    return a && a->label == b->label && a->where.file == b->where.file &&
           a->where.line == b->where.line;
}

static identifier name_for(const body *b, const frame_value *passed)
{
    if (*passed->name.text)
        return passed->name;
    expr value = passed->value;
    if (value->arity == 0) // a colour that the engine converts, or an image's size
        return (identifier){.text = "given"};
    return suggested_name(b, value);
}

void put_frame_values(body *b, const expr *outputs)
{
    shader_frame *frame = &b->printer->out->frame;
    for (int i = 0; i < frame->values.count; i++)
        body_count_uses(b, frame->values.items[i].value);
    const draw *labelled = NULL;
    for (frame_value *next = frame->values.items; next < array_end(&frame->values); next++) {
        if (next->user && !is_same_layer(labelled, next->user)) {
            labelled = next->user;
            body_gap(b);
            put_label(b, "", labelled->label, labelled->where);
        }
        body_declare(b, next->value, NULL);
        const char *name = body_variable(b, next->value);
        next->name = identifier_join(name ? name : "", "");
    }
    body_gap(b);
    for (int i = 0; i < frame->vector_count; i++) {
        expr vector = vector_of(b->printer->graph, frame, i);
        body_prepare(b, vector);
        body_line(b, "%$ = $;", b->printer->language->forms.contents, outputs[i], vector);
    }
}

static void put_frame_read(body *b, const frame_value *passed)
{
    const printer *p = b->printer;
    const identifier *vectors = p->out->frame.vectors;
    const char *block = p->options->frame.stage == FRAME_IN_LIBRARY ? uniform_block(p) : "";
    int width = passed->value->width, first = passed->offset / 4;
    const char *type = p->language->types[width];
    identifier name = body_name(b, passed->leaf, name_for(b, passed).text);
    identifier start = letters_of(passed, first, true), rest = letters_of(passed, first + 1, true);
    if (*rest.text)
        body_line(b, "@ = %(%%.%, %%.%);", type, name.text, type, block, vectors[first].text,
                  start.text, block, vectors[first + 1].text, rest.text);
    else if (width < 4)
        body_line(b, "@ = %%.%;", type, name.text, block, vectors[first].text, start.text);
    else
        body_line(b, "@ = %%;", type, name.text, block, vectors[first].text);
}

void put_frame_reads(body *b, const entry_work *work)
{
    const shader_frame *frame = &b->printer->out->frame;
    for (int i = 0; work->reads && !b->printer->graph->failed && i < frame->values.count; i++)
        if (work->reads[i])
            put_frame_read(b, &frame->values.items[i]);
}
