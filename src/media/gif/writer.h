// A GIF file that loops for ever, through giflib. Each frame stores only what it changes.
#ifndef SUMI_MEDIA_GIF_WRITER_H
#define SUMI_MEDIA_GIF_WRITER_H

#include "media/gif/palette.h"

typedef struct gif_writer gif_writer;

// Each of these sets errno when it fails.

gif_writer *gif_writer_create(const char *path, int width, int height, const palette *colors);
// A frame is a palette entry for each pixel. `next` is the one that will follow it, which after the
// last is the first. The delay is in hundredths of a second.
bool gif_writer_add(gif_writer *self, const uint8_t *frame, const uint8_t *next, int delay);
// Ends the file, and frees the writer even on failure.
bool gif_writer_close(gif_writer *self);

#endif
