// The layers are compiled once for their colour, and once more for each thing that their materials
// name. Each such pass is a list of draws, whose result is an input of the finish.
#ifndef SUMI_SURFACE_PASSES_H
#define SUMI_SURFACE_PASSES_H

#include "graph/graph.h"

// In the order of their inputs. The results are premultiplied, but for the last.
typedef enum {
    PASS_COLOR,
    PASS_EMISSION, // the colour of the surface's `emission`
    PASS_GLOSS,    // metallic and smoothness, and then the alpha of each
    PASS_RADIANCE, // linear light that the layers give off, over RADIANCE_RANGE
    PASS_RELIEF,   // the height, and its slopes right and up: see surface/relief.h
    PASS_COUNT,
} pass_kind;

// Beside a bit for each pass: a material names only one of metallic and smoothness, so that their
// alphas differ, and PASS_GLOSS blends by BLEND_PAIRS.
enum { NAMES_ONE_OF_PAIR = 1U << PASS_COUNT };

// Adding layers clips them at 1, which light must be free to pass.
#define RADIANCE_RANGE 1024.0

static inline input pass_result(pass_kind which)
{
    return (input)(INPUT_COLOR + (int)which);
}

// A bit for each pass whose result is among these inputs.
static inline unsigned passes_read(uint32_t inputs)
{
    return inputs >> INPUT_COLOR;
}

static inline bool paints_colors(pass_kind which)
{
    return which <= PASS_EMISSION;
}

#endif
