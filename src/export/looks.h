// A model's looks, for the targets that have a material for each: see mesh/looks.h and
// mesh/slots.h. These values join those of export/values.h, and the lists are empty unless the
// surface reads a model.
//
//   has_looks                     it does
//   mixed_looks                   some of them are opaque, and others are not
//   look_values: uniform, label, quoted, and the keys of a parameter's numbers
//                                 the slots of numbers, as the first look has them
//   maps: as a texture, and index the images that the looks show, each once
//   looks:
//     index, quoted_look          its name, which no other has
//     look_word                   the same, fit for a file's name and for a string
//     where                       where the model has it, for a comment or a note
//     look_opaque, masked, double_sided
//     chosen                      see choose_look
//     look_values                 as above
//     look_maps: as a texture, and index   each slot's uniform, with the map that it shows
//   sections: first_triangle, triangle_count, look, quoted_material
//     names: quoted               of its mesh, its node and the node's ancestors
#ifndef SUMI_EXPORT_LOOKS_H
#define SUMI_EXPORT_LOOKS_H

#include "export/target.h"

// Adds those values, and fills the job's `maps`.
bool describe_looks(export_job *job, manifest *m, bool ascii);

// Sets `chosen` on one look alone, for a file that is written for each.
void choose_look(const export_job *job, int look);

// Whether the look needs a second shader, which is opaque where the main one is not.
bool look_is_opaque_apart(const export_job *job, int look);

#endif
