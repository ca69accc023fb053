// Surfaces put together by chance from the whole vocabulary, for property tests.
#ifndef SUMI_TESTS_RANDOM_SURFACE_H
#define SUMI_TESTS_RANDOM_SURFACE_H

#include "sumi.h"

// The same seed gives the same surface. It moves with `time`, and has the number parameter "knob".
sumi_surface *random_surface(uint64_t seed);
// The same, where some layers have materials of their own.
sumi_surface *random_materials(uint64_t seed);

#endif
