// Reads distances and other values back from the real renderer, as 24 bits in a pixel's colour.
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

#endif
