// Meshes to draw a surface on.
#ifndef SUMI_MESH_H
#define SUMI_MESH_H

#include "types.h"

SUMI_BEGIN

// "quad", "plane", "cube", "sphere", "cylinder" or "torus".
SUMI_API sumi_mesh *sumi_mesh_builtin(const char *name, sumi_error *error);
// A built-in name, or an OBJ, glTF or FBX file. With a surface `reader`, the file and those that it
// names are read under that surface's rules (sumi_surface_allow) and join its list of files.
SUMI_API sumi_mesh *sumi_mesh_load(const char *name, sumi_surface *reader, sumi_error *error);
SUMI_API void sumi_mesh_destroy(sumi_mesh *mesh);

SUMI_END

#endif
