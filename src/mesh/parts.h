// The names that the sections of a mesh answer to.
#ifndef SUMI_MESH_PARTS_H
#define SUMI_MESH_PARTS_H

#include "mesh/mesh.h"

// Whether that is the name of its material, its mesh, its node or one of the node's ancestors.
bool section_is_named(const sumi_mesh *mesh, const mesh_section *section, const char *name);

// Fails, listing the mesh's names, if no section answers to this one.
bool mesh_check_part(const sumi_mesh *mesh, const char *name, sumi_error *error);

// Sets `part_names`. False without memory.
bool parts_find(sumi_mesh *mesh);

#endif
