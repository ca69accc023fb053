// OBJ, FBX and glTF 1, which Assimp reads. A build may leave it out.
#ifndef SUMI_MESH_ASSIMP_ASSIMP_H
#define SUMI_MESH_ASSIMP_ASSIMP_H

#include "mesh/gltf/document.h"
#include "os/files.h"

typedef enum { MODEL_OBJ, MODEL_GLTF, MODEL_FBX } model_format;

typedef struct {
    const char *path;
    model_format format;
    buffer contents;
    file_access *access; // for the files that it names; may be NULL
} model_file;

// Fills a zeroed document, which the caller frees whatever happens, in metres with y up.
bool assimp_open(gltf_document *file, const model_file *from, sumi_error *error);

#endif
