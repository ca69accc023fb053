// Running Assimp on a file, with every file that it opens read through os/files.h.
#ifndef SUMI_MESH_ASSIMP_IMPORT_H
#define SUMI_MESH_ASSIMP_IMPORT_H

#include "mesh/assimp/assimp.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>

// A scene of triangles, for aiReleaseImport to free; or NULL. If an OBJ file's materials cannot be
// read, the scene comes without them and `material_fault` says why.
const struct aiScene *assimp_import(const model_file *from, sumi_error *material_fault,
                                    sumi_error *error);

#endif
