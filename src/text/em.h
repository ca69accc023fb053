// Between the plane's units and em, in which glyphs are drawn. `scale` is the size of the em: a
// number, or a vec2 for text that is squeezed.
#ifndef SUMI_TEXT_EM_H
#define SUMI_TEXT_EM_H

#include "surface/tree.h"

// The place, with the em for its unit.
place place_in_em(const place *at, expr scale);
// A field that was compiled at such a place, in the outer place's units again.
field field_from_em(field in_em, expr scale);

#endif
