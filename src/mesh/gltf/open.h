// From the bytes of a .gltf or .glb file to a document with nothing compressed in it.
#ifndef SUMI_MESH_GLTF_OPEN_H
#define SUMI_MESH_GLTF_OPEN_H

#include "mesh/gltf/document.h"
#include "os/files.h"

// A .glb is a header of three words, and then chunks that each start with two.
enum { GLB_HEADER = 12, GLB_CHUNK_HEADER = 8 };

typedef enum { GLTF_FAILED, GLTF_OPENED, GLTF_VERSION_1 } gltf_opening;

// Fills a zeroed document, which the caller frees whatever happens. It takes over `contents`,
// unless they are of glTF 1. Buffers are read from beside `path`; `access` may be NULL.
gltf_opening gltf_open(gltf_document *file, buffer *contents, const char *path, file_access *access,
                       sumi_error *error);

// These are in a build only with their libraries.

// Replaces the compressed bytes of a view. `how` is the view's extension.
bool meshopt_expand(gltf_document *file, const json_t *how, byte_span *bytes, sumi_error *error);
// Gives each compressed primitive plain accessors.
bool draco_expand(gltf_document *file, sumi_error *error);

#endif
