// Exporting a surface as a shader, with all that an engine needs round it.
#ifndef SUMI_EXPORT_H
#define SUMI_EXPORT_H

#include "types.h"

SUMI_BEGIN

// The files of one export, in memory, with notes for whoever asked for it.
typedef struct sumi_bundle sumi_bundle;

typedef struct {
    const char *target; // "unity", "glsl" and so on: see sumi_export_target
    const char *name;   // what the files are named after; default "surface"
    int cost_samples;   // at how many places to estimate the cost; default: up to 1,024
    const char *mesh;   // in place of the surface's own `mesh`, and named as that is
} sumi_export_desc;

// The parameters' present values become their defaults. A failure leaves the surface usable.
SUMI_API sumi_bundle *sumi_export(sumi_surface *s, const sumi_export_desc *desc, sumi_error *error);
// The names of the targets; NULL past the last.
SUMI_API const char *sumi_export_target(int index);

// The vocabulary as one include file for shaders written by hand, in "glsl", "hlsl" or "wgsl".
SUMI_API sumi_bundle *sumi_export_library(const char *language, sumi_error *error);

typedef struct {
    const char *name;  // with no folder
    const char *bytes; // followed by a zero byte
    size_t size;
    bool text;
} sumi_file_info;

// Describes the files, the main one first; false past the last. They live as long as the bundle.
SUMI_API bool sumi_bundle_file(const sumi_bundle *bundle, int index, sumi_file_info *info);
// Lines to show the user, such as the size of each texture; NULL past the last.
SUMI_API const char *sumi_bundle_note(const sumi_bundle *bundle, int index);

// A pixel's work is an estimate, in multiples of what a plain textured quad takes. It holds for a
// picture 1080 pixels high, with the parameters as they were. These two structs may grow at the
// end.
typedef struct {
    size_t texture_bytes; // on the GPU, with mipmaps
    double mean, worst;   // over the surface, and at the dearest of the places that were tried
    double per_frame;     // the part of `mean` that works out values which all pixels share
} sumi_cost;

// Layers with one label that come from one line of a script count as one.
typedef struct {
    const char *label; // what it draws: "star", "text"
    const char *file;  // NULL if it was built from C
    int line;
    int order;          // in which they are drawn, from 0
    int count;          // of the layers that it stands for
    double mean, worst; // its part of the surface's mean, and its own worst
} sumi_layer_cost;

// Both live as long as the bundle. The first is NULL for the library's bundle. The second gives the
// dearest layer first, and NULL past the last.
SUMI_API const sumi_cost *sumi_bundle_cost(const sumi_bundle *bundle);
SUMI_API const sumi_layer_cost *sumi_bundle_layer_cost(const sumi_bundle *bundle, int index);

// Writes all the files or none, making the folder if need be. Other files in it are left alone.
SUMI_API bool sumi_bundle_write(const sumi_bundle *bundle, const char *folder, sumi_error *error);
SUMI_API void sumi_bundle_destroy(sumi_bundle *bundle);

SUMI_END

#endif
