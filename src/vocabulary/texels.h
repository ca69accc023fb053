// Filtering an image's raw texels.
#ifndef SUMI_VOCABULARY_TEXELS_H
#define SUMI_VOCABULARY_TEXELS_H

#include "graph/function.h"

// (first, part): between texel `first` and the next each way. Its context is the image, and the CPU
// has an instruction for it.
extern const function_def BILINEAR;

#endif
