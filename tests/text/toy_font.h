// A font of boxes with a small shaper. Its lengths are exact in binary, and no package can change
// them, so the test vectors hold on every machine.
#ifndef SUMI_TESTS_TOY_FONT_H
#define SUMI_TESTS_TOY_FONT_H

#include "sumi.h"

// It kerns "To" and "AV", joins "fi" and "ffi", has a second form of 葛, and sets an acute accent
// over a letter. Characters past U+FFFF come from a fallback.
sumi_font toy_font(sumi_surface *s);

#endif
