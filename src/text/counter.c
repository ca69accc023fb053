// A number or a clock in the graph: which of its plan's slots show, and where its pieces lie.
#include "text/counter.h"

#include "graph/formula.h"
#include "text/bounds.h"
#include "text/counter_plan.h"
#include "text/em.h"
#include "text/lookup.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The form's values at one place.
typedef struct {
    const counter_plan *plan;
    const counter_form *form;
    const text_style *style;
    expr parts, choice;
    // Of the piece that is being compiled. Each is NULL if it hides no such slots.
    expr shown, hidden_rank;
    expr needed; // as in a grid_lookup
} counter_values;

// How many digits a run has beyond its least.
static expr extra_digits(const counter_values *now, const digit_run *run)
{
    graph *g = now->parts->graph;
    expr value = component(now->parts, run->part), extra = g->zeros[1];
    if (run->most > PART_DIGITS)
        value = add(value, mul(component(now->parts, run->part + 1), PART_BASE));
    for (int power = run->least; power < run->most; power += 4) {
        int width = run->most - power < 4 ? run->most - power : 4;
        double edges[4];
        for (int i = 0; i < width; i++)
            edges[i] = pow(10, run->lowest + power + i);
        expr reached = step(constant_vector(g, width, edges), value);
        extra = add(extra, width > 1 ? dot(reached, spread(constant(g, 1), width)) : reached);
    }
    return named(extra, "extra_digits");
}

static expr insert_length(const counter_values *now, const insert *string)
{
    return add(mul(x_of(now->style->slide), string->gaps), string->advance);
}

static expr groups_among(const digit_run *run, expr extra)
{
    return named(quotient_of(add(extra, (run->least - 1) % GROUP_DIGITS), GROUP_DIGITS), "groups");
}

// The length of so many digits beyond a run's least, with what lies between their groups.
static expr extra_length(const counter_values *now, const digit_run *run, expr digits)
{
    expr length = mul(digits, add(x_of(now->style->slide), now->plan->pitch));
    if (!run->grouped)
        return length;
    return add(length, mul(groups_among(run, digits), insert_length(now, &now->plan->group)));
}

// How much longer its line is for the run at the start of a piece.
static expr run_growth(const counter_values *now, const piece *part)
{
    if (part->run == NO_RUN)
        return now->parts->graph->zeros[1];
    const digit_run *run = &now->form->runs[part->run];
    return named(extra_length(now, run, extra_digits(now, run)), "growth");
}

// How much longer its line is for the choice at the end of a piece, beyond the room that the layout
// kept.
static expr choice_growth(const counter_values *now, const piece *part)
{
    if (!part->has_choice)
        return now->parts->graph->zeros[1];
    int room = now->form->has_sign ? 0 : (int)strlen(CHOICE_ROOM);
    insert kept = {.advance = room * now->plan->pitch, .gaps = room};
    expr length = mix(insert_length(now, &now->plan->alternatives[0]),
                      insert_length(now, &now->plan->alternatives[1]), now->choice);
    return named(sub(length, insert_length(now, &kept)), "choice_growth");
}

static expr growth(const counter_values *now, const piece *part)
{
    return add(run_growth(now, part), choice_growth(now, part));
}

static expr piece_shift(const counter_values *now, int index)
{
    const piece *pieces = now->plan->pieces;
    double align = aligned_rules(&now->style->face, now->style->align, now->style->valign).align;
    expr zero = now->parts->graph->zeros[1], along = zero;
    for (int i = 0; i < now->plan->piece_count; i++)
        if (pieces[i].line == pieces[index].line) {
            along = add(along, mul(run_growth(now, &pieces[i]), (i <= index) - align));
            along = add(along, mul(choice_growth(now, &pieces[i]), (i < index) - align));
        }
    return flow_vector(&now->style->face, along, zero);
}

static expr counter_scale(const counter_values *now)
{
    expr extent = now->plan->extent;
    for (int i = 0; i < now->plan->piece_count; i++)
        extent = add(extent, join2(growth(now, &now->plan->pieces[i]), 0));
    return style_scale(now->style, extent);
}

static glyph_pick pick_symbol(const void *context, expr key)
{
    const counter_values *now = context;
    graph *g = key->graph;
    expr slot = named(fetch_row(now->plan->slots, key), "slot");
    expr part = dot(now->parts, equal(y_of(slot), constant_vector(g, 4, (double[]){0, 1, 2, 3})));
    expr above = named(quotient_of(part, z_of(slot)), "above");
    // The half keeps an inexact product from landing just under a whole number.
    expr digit = named(sub(above, mul(floor_of(mul(add(above, 0.5), 0.1)), 10)), "digit");
    expr symbol = named(fetch_row(now->plan->slots, add(x_of(slot), hold(digit))), "symbol");
    expr shown = now->shown ? less(w_of(slot), now->shown) : constant(g, 1);
    if (now->hidden_rank)
        shown = mul(shown, sub(1, equal(w_of(slot), now->hidden_rank)));
    return (glyph_pick){x_of(symbol), swizzle(symbol, "yz"), shown};
}

// Takes the slots of the digits that are hidden off the start of a piece's bounds.
static bounds without_hidden(const counter_values *now, const piece *part, bounds all)
{
    if (part->run == NO_RUN || !all.centre || part->grid.slide || now->plan->pitch <= 0)
        return all;
    const digit_run *run = &now->form->runs[part->run];
    expr most = constant(all.centre->graph, run->most - run->least);
    expr hidden = sub(extra_length(now, run, most), run_growth(now, part));
    if (hidden->rate > RATE_UNIFORM)
        return all;
    expr half = flow_vector(&now->style->face, mul(hidden, 0.5), hidden->graph->zeros[1]);
    all.centre = add(all.centre, half);
    all.half = maximum(sub(all.half, absolute(half)), 0);
    return all;
}

static field piece_field(counter_values *now, int index, const place *em)
{
    const piece *part = &now->plan->pieces[index];
    expr shift = hold(piece_shift(now, index));
    place moved_em = *em;
    moved_em.point = sub(em->point, shift);
    now->shown = part->run == NO_RUN ? NULL : extra_digits(now, &now->form->runs[part->run]);
    now->hidden_rank = part->has_choice ? sub(ALTERNATIVE + 1, now->choice) : NULL;
    field drawn = grid_field(&(grid_lookup){&part->grid, now->needed, pick_symbol, now}, &moved_em);
    drawn.bounds = bounds_moved(without_hidden(now, part, drawn.bounds), shift);
    return drawn;
}

static field all_pieces(counter_values now, const place *em)
{
    field all = piece_field(&now, 0, em);
    for (int i = 1; i < now.plan->piece_count; i++)
        all = join_fields(em, all, piece_field(&now, i, em));
    return all;
}

static field pieces_of_both_kinds(counter_values now, const place *em)
{
    place within = within_stored(now.plan->stored, em);
    expr is_stored = now.needed = stored_kind_serves(now.plan->stored, em);
    field stored = all_pieces(now, &within);
    now.plan = now.plan->traced;
    now.needed = sub(1, is_stored);
    field traced = all_pieces(now, em);
    return either_kind(is_stored, &stored, &traced);
}

static field counter_field(const counter_values *now, const place *at)
{
    expr scale = counter_scale(now);
    place em = place_in_em(at, scale);
    field all = (now->plan->traced ? pieces_of_both_kinds : all_pieces)(*now, &em);
    if (!is_steady(now->parts) || (now->choice && !is_steady(now->choice)))
        all.lipschitz = NULL;
    return field_if(resolve(at, now->form->exists), field_from_em(all, scale));
}

// Sets `style`, which `now` points to. False if there is nothing to draw.
static bool values_at(const shape *self, const place *at, text_style *style, counter_values *now)
{
    const counter_node *node = self->data;
    *style = style_resolve(&node->form.style, at, false);
    *now = (counter_values){counter_plan_for(self, style, at), &node->form, style,
                            named(resolve(at, node->form.parts), "parts"),
                            resolve(at, node->form.choice)};
    return now->plan && now->plan->piece_count > 0;
}

static field compile_counter(const shape *self, const place *at)
{
    text_style style;
    counter_values now;
    return values_at(self, at, &style, &now) ? counter_field(&now, at) : empty_field(at);
}

// Bounds

static expr longest_line(const counter_values *now)
{
    const piece *pieces = now->plan->pieces, *end = pieces + now->plan->piece_count;
    expr longest = NULL;
    for (const piece *part = pieces; part < end; part++) {
        expr length = add(mul(x_of(now->style->slide), part->line_gaps), part->line_length);
        for (const piece *other = pieces; other < end; other++)
            length = other->line == part->line ? add(length, growth(now, other)) : length;
        longest = longest ? maximum(longest, length) : length;
    }
    return longest;
}

static expr character_count(const counter_values *now)
{
    const counter_plan *plan = now->plan;
    expr count = constant(now->parts->graph, plan->layout.characters);
    for (const digit_run *run = now->form->runs; run < now->form->runs + now->form->run_count;
         run++) {
        expr extra = extra_digits(now, run);
        count = add(count, extra);
        count = run->grouped ? add(count, mul(groups_among(run, extra), plan->group.gaps)) : count;
    }
    if (!now->choice)
        return count;
    count = sub(count, now->form->has_sign ? 0 : (int)strlen(CHOICE_ROOM));
    return add(count, mix(plan->alternatives[0].gaps, plan->alternatives[1].gaps, now->choice));
}

bool counter_totals(const shape *node, const place *at, text_totals *out)
{
    text_style style;
    counter_values now;
    if (!values_at(node, at, &style, &now))
        return false;
    graph *g = &at->surface->graph;
    const text_layout *layout = &now.plan->layout;
    text_box box = layout->box;
    expr least = constant_vector(g, 4, (double[]){box.left, box.bottom, box.right, box.top});
    expr grown =
        join2(sub(longest_line(&now), layout->longest), y_of(layout_growth(&style, layout)));
    expr exists = resolve(at, now.form->exists);
    *out = (text_totals){
        choose(exists, scaled_box(&style, least, grown, counter_scale(&now)), g->zeros[4]),
        choose(exists, join2(layout->lines, character_count(&now)), g->zeros[2])};
    return true;
}

// Building

// While a form is built, this bit marks its reserved characters.
#define RESERVED 0x80000000U

void counter_add_text(sumi_surface *s, counter_form *form, const char *text)
{
    if (text && !code_points_add(&form->text, text))
        graph_fail_memory(surface_graph(s));
}

static void add_reserved(sumi_surface *s, counter_form *form, const char *text)
{
    for (; *text; text++)
        if (!array_push(&form->text, (uint32_t)*text | RESERVED))
            graph_fail_memory(surface_graph(s));
}

void counter_add_choice(sumi_surface *s, counter_form *form)
{
    add_reserved(s, form, CHOICE_ROOM);
}

void counter_add_digits(sumi_surface *s, counter_form *form, digit_run run)
{
    if (form->run_count == MOST_DIGIT_RUNS) {
        surface_fail_as(s, SUMI_ERROR_LIMIT, "%s: it has more than %d runs of digits",
                        form->style.what, MOST_DIGIT_RUNS);
        return;
    }
    run.source = form->text.count;
    form->runs[form->run_count++] = run;
    for (int digit = run.least - 1; digit >= 0; digit--) {
        add_reserved(s, form, "0");
        if (run.grouped && digit > 0 && digit % GROUP_DIGITS == 0)
            counter_add_text(s, form, form->group);
    }
}

static expr counter_em_size(const shape *self)
{
    return ((const counter_node *)self->data)->form.style.size;
}

sumi_shape counter_finish(sumi_surface *s, counter_form *form)
{
    static const shape_kind NUMBER = {"number", compile_counter, .em_size = counter_em_size},
                            CLOCK = {"clock", compile_counter, .em_size = counter_em_size};
    size_t length = (size_t)form->text.count;
    counter_node *node = surface_alloc(s, sizeof *node);
    uint32_t *text = surface_alloc(s, (length + 1) * sizeof *text);
    bool *reserved = surface_alloc(s, length + 1);
    if (node && text && reserved && length > 0) {
        *node = (counter_node){*form, reserved};
        node->form.text.items = text;
        for (size_t i = 0; i < length; i++) {
            text[i] = form->text.items[i] & ~RESERVED;
            reserved[i] = form->text.items[i] & RESERVED;
        }
    }
    free(form->text.items);
    if (surface_failed(s))
        return (sumi_shape){0};
    bool is_number = strcmp(form->style.what, NUMBER.name) == 0;
    return shape_add(s, &(shape){is_number ? &NUMBER : &CLOCK, .data = node});
}
