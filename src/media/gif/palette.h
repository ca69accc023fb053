// Choosing one palette for all the frames of a video.
#ifndef SUMI_MEDIA_GIF_PALETTE_H
#define SUMI_MEDIA_GIF_PALETTE_H

#include "media/gif/histogram.h"

enum { MOST_COLORS = 255 };

// The entry after the last colour, number `count`, is the clear one.
typedef struct {
    int16_t channels[3][MOST_COLORS];
    int count;
} palette;

// A video of few colours gets them all. Otherwise the colours of its flat areas are kept exactly,
// and the rest are clustered. It needs at least one frame. False when memory runs out.
bool palette_choose(const video_colors *video, palette *chosen);

// `color` may be up to 255 outside the range of a byte.
int palette_nearest(const palette *self, const int color[3]);

#endif
