#include "shader/printer/layers.h"

#include "os/path.h"
#include "shader/printer/blend.h"
#include "shader/templates.h"
#include "vocabulary/colors.h"

#include <stdio.h>
#include <string.h>

enum { SHALLOW = 3 }; // operations deep

void put_label(body *b, const char *before, const char *label, origin where)
{
    bool ascii = b->printer->options->ascii;
    buffer text = {0};
    put_comment_text(&text, label ? label : "layer", ascii);
    if (where.file) {
        buffer_put(&text, " (");
        put_comment_text(&text, path_file_name(where.file), ascii);
        buffer_print(&text, ":%d)", where.line);
    }
    body_line(b, "// %%", before, buffer_text(&text));
    buffers_release(&b->text, &text);
}

static void count_draws(body *b, const draw *first, int count)
{
    body_forget_uses(b);
    for (int i = 0; i < count; i++) {
        body_count_uses(b, first[i].color);
        body_count_uses(b, first[i].coverage);
    }
}

static void open_test(body *b, expr test)
{
    body_forget_uses(b);
    body_count_uses(b, test);
    if (test->depth > SHALLOW + 1 || test->holds & (HOLDS_LOOP | HOLDS_DATA))
        body_prepare(b, test);
    body_open_test(b, test);
}

static void assign(body *b, expr backdrop, expr value)
{
    body_prepare(b, value);
    body_line(b, "$ = $;", backdrop, value);
}

// A layer reads best as its colour, its coverage, and then one short line that lays it down.
static void declare_paint(body *b, expr color, expr coverage)
{
    if (color->depth > SHALLOW)
        body_declare(b, color, color->name ? NULL : "paint");
    if (coverage->depth > SHALLOW)
        body_declare(b, coverage, coverage->name ? NULL : "coverage");
}

static void put_paints(body *b, const plan_step *paints, expr backdrop)
{
    put_label(b, "", paints->first->label, paints->first->where);
    body_open_scope(b);
    if (paints->test)
        open_test(b, paints->test);
    count_draws(b, paints->first, paints->count);
    for (const draw *layer = paints->first; layer < paints->first + paints->count; layer++) {
        if (layer > paints->first)
            put_label(b, "", layer->label, layer->where);
        declare_paint(b, layer->color, layer->coverage);
        assign(b, backdrop, draw_onto(backdrop, layer, NULL));
    }
    if (paints->test)
        body_line(b, "}");
    body_close_scope(b);
}

static void put_form(body *b, const layer_code *code, expr backdrop)
{
    put_label(b, "", code->last->label, code->last->where);
    if (code->test)
        open_test(b, code->test);
    body_forget_uses(b);
    body_count_uses(b, code->source);
    if (code->source->op == OP_MUL)
        declare_paint(b, code->source->arguments[0], code->source->arguments[1]);
    assign(b, backdrop, blend_colors(code->last->mode, backdrop, code->source));
    if (code->test)
        body_line(b, "}");
}

static void put_forms(body *b, const layer_run *run, expr backdrop)
{
    body_forget_uses(b);
    body_declare(b, run->row, NULL);
    for (int i = 0; i < run->form_count; i++)
        body_alias(b, run->forms[i].row, run->row);
    if (run->form_count == 1) {
        put_form(b, &run->forms[0].code, backdrop);
        return;
    }
    body_declare(b, run->form_number, NULL);
    for (int i = 0; i < run->form_count; i++) {
        expr is_chosen = equal(run->form_number, i);
        if (i == 0)
            body_open(b, b->printer->language->branch, "if (?) {", is_chosen);
        else
            body_line(b, i + 1 < run->form_count ? "} else if (?) {" : "} else {", is_chosen);
        put_form(b, &run->forms[i].code, backdrop);
    }
    body_line(b, "}");
}

static void put_run(body *b, const plan_step *layers, expr backdrop)
{
    const layer_run *run = layers->run;
    char count[32];
    snprintf(count, sizeof count, "%d layers ", run->layer_count);
    put_label(b, count, "from a table, each with a disc round it", (origin){0});
    body_forget_uses(b);
    expr first = x_of(run->list), end = y_of(run->list);
    body_count_uses(b, first);
    body_count_uses(b, end);
    body_prepare(b, first);
    body_prepare(b, end);
    body_open_loop(b, run->entry, "entry", first, end);
    open_test(b, run->is_near);
    put_forms(b, run, backdrop);
    body_line(b, "}");
    body_line(b, "}");
}

// A backdrop starts as its first layer, if that needs no braces of its own.
static bool starts_backdrop(const plan_step *next, const plan_step *end)
{
    if (next == end || next->first->kind != DRAW_PAINT || next->run || next->test ||
        next->count > 1 || next->first->mode == BLEND_RELIEF)
        return false;
    bool alone = next + 1 == end || next[1].first->kind == DRAW_POP;
    return alone || draw_source(next->first, NULL)->rate <= RATE_UNIFORM;
}

static const plan_step *put_group(body *b, const plan_step *push, const plan_step *end,
                                  expr backdrop);

// Declares the backdrop, and returns the step that pops it, or else `end`.
static const plan_step *put_backdrop(body *b, const plan_step *next, const plan_step *end,
                                     expr backdrop)
{
    expr start = backdrop->graph->zeros[4];
    if (starts_backdrop(next, end)) {
        put_label(b, "", next->first->label, next->first->where);
        count_draws(b, next->first, 1);
        declare_paint(b, next->first->color, next->first->coverage);
        start = draw_source(next++->first, NULL);
        body_prepare(b, start);
    }
    identifier name = body_name(b, backdrop, backdrop->index == 0 ? "color" : "group");
    body_line(b, "& = $;", b->printer->language->types[4], name.text, start);

    for (; next < end && next->first->kind != DRAW_POP; next++) {
        body_gap(b);
        if (next->run)
            put_run(b, next, backdrop);
        else if (next->first->kind == DRAW_PAINT)
            put_paints(b, next, backdrop);
        else
            next = put_group(b, next, end, backdrop);
    }
    return next;
}

static const plan_step *put_group(body *b, const plan_step *push, const plan_step *end,
                                  expr backdrop)
{
    const draw *last = last_of_layer(push->first);
    put_label(b, "", last->label ? last->label : "group", last->where);
    if (push->test)
        open_test(b, push->test);
    else
        body_line(b, "{");
    expr group = mutable_value(backdrop->graph, 4, (int)backdrop->index + 1);
    const plan_step *pop = put_backdrop(b, push + 1, end, group);
    body_gap(b);
    count_draws(b, last, 1);
    declare_paint(b, last->color, last->coverage);
    assign(b, backdrop, draw_onto(backdrop, last, group));
    body_line(b, "}");
    return pop;
}

expr put_layers(body *b, const plan *layers)
{
    expr backdrop = mutable_value(b->printer->graph, 4, 0);
    if (backdrop->graph->failed)
        return backdrop;
    body_forget_uses(b);
    for (int i = 0; i < layers->common.count; i++)
        body_count_uses(b, layers->common.items[i]);
    for (int i = 0; i < layers->common.count; i++)
        body_declare(b, layers->common.items[i], NULL);
    body_gap(b);
    const plan_step *first = layers->steps.items;
    put_backdrop(b, first, first ? first + layers->steps.count : NULL, backdrop);
    return backdrop;
}
