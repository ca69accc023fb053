// Surfaces and files for tests that are easier to say in Lua.
#ifndef SUMI_TESTS_MESH_SCRIPT_H
#define SUMI_TESTS_MESH_SCRIPT_H

#include "support/test.h"

#define TEST_MODELS "/usr/share/assimp/models"

// Each fails the test if it cannot do its job. The script may read the test models.
sumi_surface *surface_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
sumi_mesh *mesh_of(const char *path);

#endif
