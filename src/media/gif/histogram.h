// Counting the colours of a video, in memory that does not grow with it.
#ifndef SUMI_MEDIA_GIF_HISTOGRAM_H
#define SUMI_MEDIA_GIF_HISTOGRAM_H

#include "sumi/types.h"

// A GIF's pixel is opaque or clear.
static inline bool is_shown(const uint8_t *rgba)
{
    return rgba[3] >= 128;
}

typedef struct {
    uint64_t pixels; // 0 in an empty slot
    uint8_t rgb[3];
} color_count;

enum { HISTOGRAM_BITS = 17, HISTOGRAM_SLOTS = 1 << HISTOGRAM_BITS };

// A hash table. Whenever it is half full, its colours lose a bit of each channel and merge.
typedef struct {
    color_count *slots;
    int count, lost_bits;
} histogram;

// The pixels that have that colour, as nearly as the histogram knows it.
uint64_t histogram_find(const histogram *self, const uint8_t rgb[3]);

// A zeroed one has seen no frames. Clear pixels are left out.
typedef struct {
    histogram all;
    histogram flat; // only the pixels in small squares of one colour
} video_colors;

// False when memory runs out.
bool video_colors_add(video_colors *self, const sumi_pixels *frame);
void video_colors_free(video_colors *self);

#endif
