// How a document names its buffers and images.
#ifndef SUMI_MESH_GLTF_URI_H
#define SUMI_MESH_GLTF_URI_H

#include "base/buffer.h"

// The base64 text of a "data:" URI; NULL for any other.
const char *uri_data(const char *uri);
// Adds the path that a URI stands for, with "/" for any backslash.
void uri_to_path(buffer *path, const char *uri);
// Adds a URI, all in ASCII, that stands for a path.
void uri_from_path(buffer *uri, const char *path);

#endif
