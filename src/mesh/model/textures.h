// Reading and decoding the images of a model.
#ifndef SUMI_MESH_MODEL_TEXTURES_H
#define SUMI_MESH_MODEL_TEXTURES_H

#include "mesh/mesh.h"

// What mesh_read_textures does for a mesh that came from a file.
bool model_read_textures(const sumi_mesh *mesh, file_access *access, sumi_error *error);

typedef struct {
    buffer bytes;       // as they are stored
    const char *path;   // where they were found; NULL if they lie in the model
    sumi_pixels pixels; // with no profile applied, as glTF says
} texture_file;

// Free the file also after a failure.
bool texture_open(const sumi_mesh *mesh, const texture_source *source, file_access *access,
                  texture_file *file, sumi_error *error);
void texture_close(texture_file *file);

#endif
