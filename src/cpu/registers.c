// Giving a tape's values registers, each reused as soon as its value is last read.
#include "cpu/tape.h"

#include <limits.h>
#include <stdlib.h>

enum { NONE = -1 };

typedef struct {
    int born, dies; // instructions of the tape
    location home;
    int next_to_die; // another value that dies at the same instruction, or NONE
} lifetime;

typedef struct {
    instruction *code;
    int length;
    location *locations;
    lifetime *lives;
    int *first_to_die; // by instruction
    location *spare;
    int spare_count, registers;
} allocation;

// A value from before a loop is read again on each row, so it lasts until that loop closes.
static int last_moment(const allocation *a, const lifetime *life, const int *loops, int depth,
                       int now)
{
    for (int i = 0; i < depth; i++)
        if (loops[i] >= life->born)
            return loops[i] + a->code[loops[i]].length;
    return now;
}

static void find_lifetimes(const allocation *a)
{
    int loops[16] = {0}, depth = 0;
    for (int now = 0; now < a->length; now++) {
        const instruction *next = &a->code[now];
        const location *where = a->locations + next->locations;
        for (int i = 0; i < next->inputs; i++)
            if (where[i] >= 0) {
                lifetime *life = &a->lives[where[i]];
                int moment = last_moment(a, life, loops, depth, now);
                life->dies = moment > life->dies ? moment : life->dies;
            }
        for (int i = 0; i < next->outputs; i++)
            a->lives[where[next->inputs + i]] = (lifetime){now, now};
        if (next->code == CODE_ENTER)
            loops[depth++] = now;
        else if (next->code >= OP_LOOP_MIN && next->code <= OP_LOOP_OVER)
            depth--;
    }
}

static void assign_outputs(allocation *a, int now, location *outputs)
{
    instruction *next = &a->code[now];
    int unread = 0;
    location scrap[8];
    for (int i = 0; i < next->outputs; i++) {
        int value = outputs[i];
        lifetime *life = &a->lives[value];
        outputs[i] = life->home = a->spare_count ? a->spare[--a->spare_count] : a->registers++;
        if (life->dies == now) {
            scrap[unread++] = life->home;
            continue;
        }
        next->used |= 1U << i;
        if (life->dies < a->length) {
            life->next_to_die = a->first_to_die[life->dies];
            a->first_to_die[life->dies] = value;
        }
    }
    while (unread > 0)
        a->spare[a->spare_count++] = scrap[--unread];
}

static void assign_registers(allocation *a)
{
    for (int now = 0; now < a->length; now++)
        a->first_to_die[now] = NONE;
    for (int now = 0; now < a->length; now++) {
        location *where = a->locations + a->code[now].locations;
        for (int i = 0; i < a->code[now].inputs; i++)
            where[i] = where[i] < 0 ? where[i] : a->lives[where[i]].home;
        for (int value = a->first_to_die[now]; value != NONE; value = a->lives[value].next_to_die)
            a->spare[a->spare_count++] = a->lives[value].home;
        assign_outputs(a, now, where + a->code[now].inputs);
    }
}

bool tape_allocate(tape_store *store, tape *recorded, int results, int values)
{
    allocation a = {store->instructions.items + recorded->first,
                    store->instructions.count - recorded->first, store->locations.items};
    a.lives = calloc(values, sizeof *a.lives);
    a.first_to_die = calloc(a.length + values, sizeof(int));
    bool ok = a.lives && a.first_to_die;
    if (ok) {
        a.spare = a.first_to_die + a.length;
        find_lifetimes(&a);
        for (int i = 0; i < results; i++)
            if (recorded->results[i] >= 0)
                a.lives[recorded->results[i]].dies = INT_MAX;
        assign_registers(&a);
        for (int i = 0; i < results; i++)
            if (recorded->results[i] >= 0)
                recorded->results[i] = a.lives[recorded->results[i]].home;
        store->registers = a.registers > store->registers ? a.registers : store->registers;
    }
    free(a.lives);
    free(a.first_to_die);
    return ok;
}
