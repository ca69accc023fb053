#include "shader/cost/listing.h"

#include "shader/cost/weights.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

listing *listing_create(void)
{
    listing *self = calloc(1, sizeof *self);
    if (self && array_push(&self->is_open, true) && array_push(&self->layers, (listed_layer){0}) &&
        array_push(&self->items, (listed){.code = OP_CONSTANT, .per_frame = true}))
        return self;
    listing_destroy(self);
    return NULL;
}

void listing_destroy(listing *self)
{
    if (!self)
        return;
    free(self->items.items);
    free(self->layers.items);
    free(self->rows.items);
    free(self->is_open.items);
    free(self->known);
    string_map_free(&self->layer_numbers);
    free(self);
}

static uint64_t payload(const listed *item)
{
    uint64_t bits;
    memcpy(&bits, &item->value, sizeof bits);
    return item->code == OP_CONSTANT ? bits : (uintptr_t)item->target;
}

static bool is_same(const listed *a, const listed *b)
{
    return a->code == b->code && a->component == b->component && a->index == b->index &&
           payload(a) == payload(b) && memcmp(a->in, b->in, sizeof a->in) == 0;
}

// The entry of the hash table that holds such an instruction, or the free one where it would go.
static value_id *find_known(const listing *self, const listed *item)
{
    uint64_t bits = payload(item) + item->code + (item->component << 8) + (item->index << 10);
    for (int i = 0; i < 3; i++)
        bits = ((bits ^ bits >> 32) + (uint64_t)item->in[i]) * 0x9e3779b97f4a7c15;
    for (uint32_t at = (uint32_t)(bits >> 32);; at++) {
        value_id *entry = &self->known[at & (uint32_t)(self->known_capacity - 1)];
        if (!*entry || is_same(&self->items.items[*entry], item))
            return entry;
    }
}

static bool is_at_hand(const listing *self, value_id value)
{
    return value && self->is_open.items[self->items.items[value].block];
}

// What closed blocks held is left behind, so the table stays as small as the open ones.
static bool renew_known(listing *self)
{
    value_id *old = self->known;
    int old_capacity = self->known_capacity, count = 0, capacity = 1024;
    for (int i = 0; i < old_capacity; i++)
        count += is_at_hand(self, old[i]);
    while (capacity < 4 * count)
        capacity *= 2;
    value_id *fresh = calloc(capacity, sizeof *fresh);
    if (!fresh)
        return false;
    self->known = fresh;
    self->known_capacity = capacity;
    self->known_count = count;
    for (int i = 0; i < old_capacity; i++)
        if (is_at_hand(self, old[i]))
            *find_known(self, &self->items.items[old[i]]) = old[i];
    free(old);
    return true;
}

static bool is_number(const listing *self, value_id value)
{
    return self->items.items[value].code == OP_CONSTANT;
}

// An addition is fused with a multiplication before it, and a constant spares some work.
static float weight_of(const listing *self, const listed *item)
{
    const listed *items = self->items.items;
    bool follows_product = items[item->in[0]].code == OP_MUL || items[item->in[1]].code == OP_MUL;
    if ((item->code == OP_ADD || item->code == OP_SUB) && follows_product)
        return 0;
    if ((item->code == OP_DIV && is_number(self, item->in[1])) ||
        (item->code == OP_MIX && is_number(self, item->in[0])))
        return component_weight(OP_MUL);
    if (item->code == DO_IF || item->code == DO_LOOP)
        return BRANCH_WEIGHT;
    return item->code < OP_COUNT ? component_weight(item->code) : 0;
}

static value_id append(listing *self, listed next)
{
    next.block = next.code == OP_CONSTANT ? 0 : self->block;
    next.weight = self->is_free ? 0 : next.weight + weight_of(self, &next);
    next.per_frame = next.code <= DO_READ && (next.code != OP_INPUT || next.index < INPUT_POINT);
    for (int i = 0; i < 3; i++)
        next.per_frame &= self->items.items[next.in[i]].per_frame;
    self->failed = self->failed || !array_push(&self->items, next);
    return self->failed ? 0 : self->items.count - 1;
}

static value_id add_once(listing *self, listed next)
{
    if (2 * self->known_count >= self->known_capacity && !renew_known(self))
        self->failed = true;
    if (self->failed)
        return 0;
    value_id *entry = find_known(self, &next);
    if (is_at_hand(self, *entry))
        return *entry;
    self->known_count += !*entry;
    return *entry = append(self, next);
}

value_id listing_constant(listing *self, double value)
{
    return value == 0 ? 0 : add_once(self, (listed){.code = OP_CONSTANT, .value = value});
}

static bool is_one(const listing *self, value_id value)
{
    return is_number(self, value) && self->items.items[value].value == 1;
}

// What an operation comes to without any work, or -1.
static value_id folded(listing *self, int code, const value_id in[3])
{
    const listed *items = self->items.items;
    if (is_number(self, in[0]) && is_number(self, in[1]) && is_number(self, in[2]))
        return listing_constant(
            self, op_evaluate(code, items[in[0]].value, items[in[1]].value, items[in[2]].value));
    switch (code) {
    case OP_ADD: return !in[0] ? in[1] : !in[1] ? in[0] : -1;
    case OP_SUB: return !in[1] ? in[0] : -1;
    case OP_MUL:
        return !in[0] || is_one(self, in[1]) ? in[0] : !in[1] || is_one(self, in[0]) ? in[1] : -1;
    case OP_CHOOSE:
        return is_number(self, in[0]) ? in[items[in[0]].value > 0 ? 1 : 2]
               : in[1] == in[2]       ? in[1]
                                      : -1;
    default: return -1;
    }
}

value_id listing_add(listing *self, listed next)
{
    if (next.code > DO_READ)
        return append(self, next);
    bool is_arithmetic = next.code < OP_COUNT && OPS[next.code].arity;
    value_id simpler = is_arithmetic ? folded(self, next.code, next.in) : -1;
    return simpler >= 0 ? simpler : add_once(self, next);
}

value_id listing_open(listing *self, int code, value_id first, value_id second)
{
    value_id opening = append(self, (listed){.code = code, .in = {first, second}});
    self->failed = self->failed || !array_push(&self->is_open, true);
    self->block = self->is_open.count - 1;
    return opening;
}

void listing_close(listing *self, value_id opening)
{
    if (self->failed)
        return;
    bool loops = self->items.items[opening].code == DO_LOOP;
    append(self, (listed){.code = DO_END, .index = opening, .weight = loops ? BRANCH_WEIGHT : 0});
    self->is_open.items[self->block] = false;
    self->block = self->items.items[opening].block;
}

int listing_layer(listing *self, const draw *layer)
{
    listed_layer fresh = {layer->label ? layer->label : "layer", layer->where,
                          .entry = self->entry};
    int number = self->layers.count - 1;
    const listed_layer *last = &self->layers.items[number];
    if (last->label != fresh.label || last->where.file != fresh.where.file ||
        last->where.line != fresh.where.line || !fresh.where.file) {
        char key[512];
        snprintf(key, sizeof key, "%d %.64s %s", fresh.where.line, fresh.label,
                 fresh.where.file ? fresh.where.file : "");
        number = string_map_get(&self->layer_numbers, key);
        if (!number && array_push(&self->layers, fresh))
            number = self->layers.count - 1;
        self->failed |=
            !number || (fresh.where.file && !string_map_set(&self->layer_numbers, key, number));
    }
    self->layers.items[number].count += self->layers.items[number].entry == self->entry;
    return number;
}

// Marks the instructions whose code is `least` or more, and all that those need. A variable may be
// read before the instruction that sets it for the next turn of a loop, hence the several passes.
static void mark_needed(const listing *self, int least, bool *needed)
{
    for (bool again = true; again;) {
        again = false;
        for (value_id i = self->items.count - 1; i > 0; i--) {
            const listed *item = &self->items.items[i];
            needed[i] |= item->code >= least;
            for (int k = 0; k < 3 && needed[i]; k++)
                needed[item->in[k]] = true;
            if (item->code == DO_SET && needed[item->in[0]] && !needed[i])
                needed[i] = needed[item->in[1]] = true;
        }
        for (value_id i = 0; i < self->items.count && !again; i++) {
            const listed *item = &self->items.items[i];
            again = item->code == DO_SET && needed[item->in[0]] && !needed[i];
        }
    }
}

// Keeps only what decides a branch, and numbers it anew. The weight of all that is
// `live` goes to the next instruction that starts or ends a block or a layer's work.
static void compact(listing *self, const bool *live, const bool *decides, value_id *moved)
{
    listed *items = self->items.items;
    int count = 1;
    float weight = 0, per_frame_weight = 0;
    for (value_id i = 1; i < self->items.count; i++) {
        listed item = items[i];
        weight += live[i] ? item.weight : 0;
        per_frame_weight += live[i] && item.per_frame ? item.weight : 0;
        if (!decides[i])
            continue;
        moved[i] = count;
        for (int k = 0; k < 3; k++)
            item.in[k] = moved[item.in[k]];
        item.weight = item.code >= DO_IF ? weight : 0;
        item.per_frame_weight = item.code >= DO_IF ? per_frame_weight : 0;
        weight -= item.weight;
        per_frame_weight -= item.per_frame_weight;
        if (item.code == DO_END && item.index)
            items[moved[item.index]].index = count;
        items[count++] = item;
    }
    self->items.count = count;
}

bool listing_finish(listing *self)
{
    append(self, (listed){.code = DO_END});
    size_t count = (size_t)self->items.count + 1;
    bool *marks = calloc(2 * count, sizeof *marks);
    value_id *moved = calloc(count, sizeof *moved);
    self->failed |= !marks || !moved;
    if (marks && moved && !self->failed) {
        mark_needed(self, DO_KEEP, marks);
        mark_needed(self, DO_IF, marks + count);
        compact(self, marks, marks + count, moved);
    }
    free(marks);
    free(moved);
    return !self->failed;
}
