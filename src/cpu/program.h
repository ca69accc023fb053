// A draw list made ready for the CPU: tapes for each draw, and boxes to find it by.
#ifndef SUMI_CPU_PROGRAM_H
#define SUMI_CPU_PROGRAM_H

#include "cpu/tape.h"
#include "surface/draw_list.h"

enum { COVERAGE_RESULT = 4, NO_PARENT = -1 };
enum { BOX_X, BOX_Y, BOX_HALF_WIDTH, BOX_HALF_HEIGHT, BOX_FRINGE, BOX_PARTS };
enum { VOLUME_CENTRE, VOLUME_EXTENT = 3, VOLUME_FRINGE = 6, VOLUME_PARTS };

typedef enum {
    PROBE_NONE,      // any block in the box may hold an edge
    PROBE_SOLID,     // none does
    PROBE_CLEARANCE, // the probe gives the clearance at each block's centre
} probe_kind;

// A layer with a material has one coverage in several passes. The colour's pass keeps it in a
// plane, which the others' tapes read as this input, since no pass's result is there yet.
enum { MOST_KEPT = 32, INPUT_KEPT = INPUT_RELIEF };

typedef struct cpu_draw {
    draw_kind kind;
    sumi_blend_mode mode;
    int parent; // the push whose buffer it draws on; for a pop, its own push
    probe_kind probing;
    bool varies; // its colour does
    bool gated;
    tape gate, probe;
    tape paint;         // red, green, blue, alpha and coverage
    int box[BOX_PARTS]; // uniforms' slots
    bool in_volume;     // then its box is everywhere
    int volume[VOLUME_PARTS];
    const struct small_text *small_text; // another way to paint it, or NULL
    int kept;                            // the plane of its coverage, counted from 1; or 0
    const struct cpu_draw *reuse;        // if another draw fills that, the way to paint from it
} cpu_draw;

// Whether it hides what lies under its coverage, in the frame that has these uniforms.
static inline bool is_opaque_paint(const cpu_draw *with, const float *values)
{
    location alpha = with->paint.results[3];
    return with->kind == DRAW_PAINT && with->mode == SUMI_BLEND_OVER && alpha < 0 &&
           values[~alpha] >= 1;
}

typedef struct {
    input result;
    tape ground;           // a plain fill that the draws start with, and which has no draw
    float ground_color[4]; // its colour in this frame
    ARRAY(cpu_draw) draws;
    // This frame's boxes: BOX_PARTS runs of `padded` floats, for testing a vector of them at once.
    float *boxes;
    int padded;
} pass;

typedef struct {
    compile_options view;
    bool exhaustive;
} program_options;

typedef struct {
    draw_list list; // closed; it owns the nodes and tables that the tapes point to
    tape_store store;
    pass passes[PASS_COUNT]; // the colour's, and then those others that a finish reads
    int pass_count;
    tape finishes[MOST_FINISHES];
    int finish_count; // 0 if the picture is the colour as it is
    uint32_t finish_inputs;
    bool has_volumes;
    int depth;        // the most buffers that are open at once
    uint32_t inputs;  // a bit for each that any tape reads
    int kept_count;   // of planes
    int glyph_passes; // the most that any draw's small text has
} program;

// On failure there is nothing to free, and the surface stays usable.
bool program_compile(sumi_surface *s, const program_options *options, program *out,
                     sumi_error *error);
// Finds all that is the same over one frame.
bool program_prepare(program *self, uniform_inputs inputs, sumi_error *error);
void program_free(program *self);

#endif
