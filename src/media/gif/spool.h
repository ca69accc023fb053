// Frames of one size that wait on the disk, compressed, to be read once in order.
#ifndef SUMI_MEDIA_GIF_SPOOL_H
#define SUMI_MEDIA_GIF_SPOOL_H

#include "sumi/types.h"

typedef struct spool spool;

// Each of these sets errno when it fails.

spool *spool_create(const char *path, int width, int height);
bool spool_add(spool *self, const sumi_pixels *frame);
// Ends the adding.
bool spool_rewind(spool *self);
// The frame lasts until the next call.
const sumi_pixels *spool_next(spool *self);

// Leaves the file. Accepts NULL.
void spool_destroy(spool *self);

#endif
