// Pictures to write, and reading them back with another program.
#ifndef SUMI_TESTS_MEDIA_SAMPLES_H
#define SUMI_TESTS_MEDIA_SAMPLES_H

#include "support/scratch.h"

// Colours that all differ, with alpha that runs from clear to opaque unless `opaque`.
sumi_pixels sample_picture(int width, int height, int phase, bool opaque);
// What ImageMagick makes of a file, after those options.
sumi_pixels read_with_imagemagick(const char *path, const char *options);

#endif
