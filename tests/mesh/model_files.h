// Writing small model files, and checking what comes of them.
#ifndef SUMI_TESTS_MESH_MODEL_FILES_H
#define SUMI_TESTS_MESH_MODEL_FILES_H

#include "mesh/vector.h"
#include "script.h"
#include "support/files.h"
#include "support/scratch.h"

// Returns the path. The JSON is given with single quotes.
const char *write_json(const char *path, const char *format, ...) PRINTF_LIKE(2, 3);

enum { FRONT_SIDE = 64 };
sumi_pixels draw_from_front(sumi_surface *s, const char *path);

void check_vector(vector v, double x, double y, double z);
// Of its own materials, in the middle of its front, as 0xRRGGBBAA.
void check_color(const char *path, uint32_t rgba);
// It cannot be loaded, and one line says so.
void check_refused(const char *path, sumi_surface *reader, const char *cause);
// A surface that may read that folder can draw on it, but cannot show its own materials.
void check_materials_refused(const char *path, const char *folder, const char *cause);

#endif
