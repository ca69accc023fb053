// What baking a whole model asks of the CPU renderer.
#ifndef SUMI_CPU_BAKE_H
#define SUMI_CPU_BAKE_H

#include "mesh/bake.h"

// As sumi_bake, for maps that are read in that way.
bool cpu_bake(sumi_surface *s, const sumi_render_desc *desc, bake_mapping mapping,
              const sumi_map *maps, int count, sumi_error *error);

// How a section is shaded.
typedef struct {
    int look;
    uint32_t inputs; // a bit for each that is read
} section_program;

// Compiles the surface as a bake of those maps would, and fills an item for each of the mesh's
// sections.
bool cpu_plan_bake(sumi_surface *s, const sumi_render_desc *desc, const sumi_map *maps, int count,
                   section_program *sections, sumi_error *error);

#endif
