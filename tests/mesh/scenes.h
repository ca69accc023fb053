// Meshes and layers for the tests that run in a build without Lua too.
#ifndef SUMI_TESTS_MESH_SCENES_H
#define SUMI_TESTS_MESH_SCENES_H

#include "mesh/mesh.h"
#include "support/test.h"

sumi_mesh *builtin_mesh(const char *name);
// Adds a layer of this colour.
void show_value(sumi_surface *s, sumi_value color);
// Adds one that shows a vec3 from -1 to 1 as a colour.
void show_signed(sumi_surface *s, sumi_value v);

#endif
