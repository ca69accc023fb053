// Draws and compares layers that are written in Lua.
#ifndef SUMI_TESTS_ART_LAYERS_H
#define SUMI_TESTS_ART_LAYERS_H

#include "support/test.h"

// A script that returns a surface of these layers. The first fails the test on an error, and the
// second unless there is one that holds `part`.
sumi_surface *surface_of(const char *layers);
void assert_refused(const char *layers, const char *part);
// Lua for the list of `each`, for i from 0 to `last`.
#define LIST_OF(last, each) \
    "(function() local t = {} for i = 0, " #last " do t[i + 1] = " each " end return t end)()"

sumi_pixels picture_of(const char *layers, int width, int height);
// What they cover of the square from -1 to 1, when that is drawn `side` pixels wide.
double area_of(const char *layers, int side);
// `expected` must draw something, unless it is "".
void assert_same_layers(const char *layers, const char *expected);
// Checks that skipping cells and the form for meshes change nothing.
void assert_same_every_way(const char *layers);

#endif
