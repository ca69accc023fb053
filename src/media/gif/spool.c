#include "media/gif/spool.h"

#include "base/pixels.h"
#include "os/disk.h"

#include <errno.h>
#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In the file, each frame is its packed size and then those bytes.
struct spool {
    FILE *file;
    sumi_pixels frame;
    uint8_t *packed;
    size_t frame_size, packed_capacity;
    struct libdeflate_compressor *compressor;
    struct libdeflate_decompressor *decompressor;
};

spool *spool_create(const char *path, int width, int height)
{
    spool *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->frame_size = 4 * (size_t)width * height;
    self->packed_capacity = libdeflate_deflate_compress_bound(NULL, self->frame_size);
    self->frame = (sumi_pixels){malloc(self->frame_size), width, height};
    self->packed = malloc(self->packed_capacity);
    self->compressor = libdeflate_alloc_compressor(1);
    self->decompressor = libdeflate_alloc_decompressor();
    errno = ENOMEM;
    if (self->frame.rgba && self->packed && self->compressor && self->decompressor)
        self->file = disk_open(path, DISK_UPDATE);
    if (self->file)
        return self;
    int cause = errno;
    spool_destroy(self);
    errno = cause;
    return NULL;
}

bool spool_add(spool *self, const sumi_pixels *frame)
{
    size_t row_size = pixel_stride(&self->frame);
    for (int y = 0; y < frame->height; y++)
        memcpy(self->frame.rgba + y * row_size, pixel_row(frame, y), row_size);
    size_t size = libdeflate_deflate_compress(self->compressor, self->frame.rgba, self->frame_size,
                                              self->packed, self->packed_capacity);
    return fwrite(&size, sizeof size, 1, self->file) && fwrite(self->packed, size, 1, self->file);
}

bool spool_rewind(spool *self)
{
    return fflush(self->file) == 0 && fseek(self->file, 0, SEEK_SET) == 0;
}

const sumi_pixels *spool_next(spool *self)
{
    size_t size;
    errno = EIO;
    bool ok =
        fread(&size, sizeof size, 1, self->file) && size <= self->packed_capacity &&
        fread(self->packed, size, 1, self->file) &&
        libdeflate_deflate_decompress(self->decompressor, self->packed, size, self->frame.rgba,
                                      self->frame_size, NULL) == LIBDEFLATE_SUCCESS;
    return ok ? &self->frame : NULL;
}

void spool_destroy(spool *self)
{
    if (!self)
        return;
    if (self->file)
        fclose(self->file);
    libdeflate_free_compressor(self->compressor);
    libdeflate_free_decompressor(self->decompressor);
    free(self->frame.rgba);
    free(self->packed);
    free(self);
}
