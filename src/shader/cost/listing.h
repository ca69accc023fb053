// A printed shader as a GPU's compiler would leave it: instructions on single numbers, with calls
// inlined, constants folded, and nothing worked out twice or in vain. Running it tells what a pixel
// costs. The files of this folder:
//
//   walk      lists the printer's plans and values, block for block as they are printed
//   listing   keeps the instructions, and drops those that decide no branch
//   weights   says what each operation costs
//   machine   runs them on a patch of neighbouring pixels
//
// export/cost.c does that all over the surface, and sums up.
#ifndef SUMI_SHADER_COST_LISTING_H
#define SUMI_SHADER_COST_LISTING_H

#include "base/string_map.h"
#include "surface/draw_list.h"

// What an instruction does is one of these, or an operation of the graph on one component.
enum {
    DO_READ = OP_COUNT, // pays for reading data, whose components are instructions too
    DO_VARIABLE,        // (initial value)
    DO_SET,             // (variable, value)
    DO_KEEP,            // (value) is part of the shader's result

    DO_IF,    // (test) opens a block
    DO_ELSE,  // the same, for a test that the DO_IF before it has paid for
    DO_LOOP,  // (counter, end) opens a block, and adds 1 to that variable after each turn
    DO_END,   // closes a block
    DO_LAYER, // what follows is the work of the layer `index`; or with (row), of that row's layer
};

// An instruction's value is known by its position, and position 0 is the constant 0.
typedef int value_id;

typedef struct {
    uint8_t code, component;
    bool per_frame; // its value is the same for every pixel
    value_id in[3];
    int index; // of an input or a layer; the flags of a read; where a block ends
    union {
        double value;
        void *target;
    };
    int block;
    // In instructions of a GPU. Once the listing is finished only those from DO_IF on have any, and
    // it is that of all the work since the last of them.
    float weight, per_frame_weight;
} listed;

// Layers with one label that come from one line of a script count as one.
typedef struct {
    const char *label; // NULL for the first, which stands for the work that belongs to no layer
    origin where;
    int count;
    int entry; // the first that draws them. Later passes draw them again, and add none to the count
} listed_layer;

typedef struct {
    int row, layer;
} layer_row;

typedef struct listing {
    ARRAY(listed) items;
    ARRAY(listed_layer) layers;
    ARRAY(layer_row) rows; // where each layer of a run has its data, in rising order
    bool failed;           // memory ran out

    // Only while it is being written.
    ARRAY(bool) is_open; // by block
    int block, entry;
    bool is_free;    // what is added now costs a pixel nothing
    value_id *known; // a hash table of the instructions
    int known_count, known_capacity;
    string_map layer_numbers;
} listing;

// NULL without memory.
listing *listing_create(void);
void listing_destroy(listing *self);

// Adds an instruction, unless its value is constant, or is at hand in an open block.
value_id listing_add(listing *self, listed next);
value_id listing_constant(listing *self, double value);
// Adds an instruction that opens a block, and returns what `listing_close` takes.
value_id listing_open(listing *self, int code, value_id first, value_id second);
void listing_close(listing *self, value_id opening);
// The number of a draw's layer, which may be counted as one more of its kind.
int listing_layer(listing *self, const draw *layer);

// Makes it ready to run. False if memory has run out, now or before.
bool listing_finish(listing *self);

#endif
