// msdfgen, called as its own command calls it: an MTSDF with a sign pass and error correction.
#ifndef SUMI_BENCH_GLYPHS_PEER_H
#define SUMI_BENCH_GLYPHS_PEER_H

#include "fonts/mtsdf/mtsdf.h"

SUMI_BEGIN

// Without `overlaps` it is faster, and may be wrong where contours overlap.
void msdfgen_generate(const outline *glyph, const mtsdf_desc *desc, bool overlaps, mtsdf *field);

SUMI_END

#endif
