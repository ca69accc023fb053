// Image files in and out.
#ifndef SUMI_MEDIA_H
#define SUMI_MEDIA_H

#include "types.h"

SUMI_BEGIN

// Reads a PNG, JPEG, TGA, BMP, PSD or WebP file. The same path gives the same source.
SUMI_API sumi_source sumi_source_load(sumi_surface *s, const char *path);

// Sets any parameter from text, as `--set` does: "0.5", "1,2", "tomato", a path or a string.
SUMI_API bool sumi_set(sumi_surface *s, const char *name, const char *value, sumi_error *error);

// Fills `pixels` with memory that sumi_pixels_free releases.
SUMI_API bool sumi_pixels_load(const char *path, sumi_pixels *pixels, sumi_error *error);
SUMI_API void sumi_pixels_free(sumi_pixels *pixels);

// The file appears whole or not at all.
SUMI_API bool sumi_write_png(const char *path, const sumi_pixels *pixels, sumi_error *error);

SUMI_END

#endif
