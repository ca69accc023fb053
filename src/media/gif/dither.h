// Ordered dithering to any palette.
//
// A colour becomes a fixed pattern of the few entries that mix to it. A pixel depends on its own
// colour and place alone, so what stands still in a video does not flicker, and a colour that the
// palette has stays flat.
#ifndef SUMI_MEDIA_GIF_DITHER_H
#define SUMI_MEDIA_GIF_DITHER_H

#include "media/gif/palette.h"

typedef struct ditherer ditherer;

// Release the result with free. NULL when memory runs out.
ditherer *ditherer_create(const palette *colors);
// Gives each pixel an entry of the palette, or the clear one, in rows with no gaps between them.
void dither(ditherer *self, const sumi_pixels *pixels, uint8_t *entries);

#endif
