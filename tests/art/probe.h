// Reads distances and other values back from the real renderer, as 24 bits in a pixel's colour, and
// draws and compares layers that are written in Lua.
#ifndef SUMI_TESTS_PROBE_H
#define SUMI_TESTS_PROBE_H

#include "path/point.h"
#include "support/test.h"

enum { PROBE_SIDE = 96, PROBE_COUNT = PROBE_SIDE * PROBE_SIDE };

typedef struct {
    double at[PROBE_COUNT];
} probed;

// Where a sample lies in the square from -1 to 1.
point probe_point(int index);

// These cover all that the surface has. Values must lie within 4 of zero, and are cut to 2^-21.
// `no_textures` asks for the form that Shadertoy gets.
void probe_shape(sumi_surface *s, sumi_shape measured, bool no_textures, probed *out);
void probe_value(sumi_surface *s, sumi_value placeholder, sumi_value value, probed *out);

// Checks each distance against that to the nearest sample of the other sign.
void assert_true_distance(const probed *values, bool inside_too, const char *what);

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
