// Whether a material can be baked into the UVs that its model has.
#ifndef SUMI_BAKE_LAYOUT_H
#define SUMI_BAKE_LAYOUT_H

#include "cpu/bake.h"

typedef enum {
    LAYOUT_NONE, // the surface is the same all over it
    LAYOUT_OWN,
    LAYOUT_NEW, // points that differ share texels, or some have none
} layout_kind;

// For the desc's sections, which have one material. `programs` is from cpu_plan_bake.
bool layout_choose(const sumi_render_desc *desc, const section_program *programs, layout_kind *kind,
                   sumi_error *error);

// Whether those sections' own UVs leave the square along an axis.
bool layout_repeats(const sumi_render_desc *desc, int axis);

#endif
