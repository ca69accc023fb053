// The streams of disk.h, as streams of the C library whose bytes JavaScript moves.
#define _GNU_SOURCE // for fopencookie
#include "os/disk.h"
#include "os/wasm/system.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int file;
    off_t position;
} stream;

static ssize_t advance(stream *self, int count)
{
    if (!succeeded(count))
        return -1;
    self->position += count;
    return count;
}

static ssize_t read_stream(void *cookie, char *bytes, size_t size)
{
    stream *self = cookie;
    return advance(self, system_read(self->file, bytes, size, (double)self->position));
}

static ssize_t write_stream(void *cookie, const char *bytes, size_t size)
{
    stream *self = cookie;
    return size ? advance(self, system_write(self->file, bytes, size, (double)self->position)) : 0;
}

static int seek_stream(void *cookie, off_t *offset, int from)
{
    stream *self = cookie;
    double start = from == SEEK_CUR ? (double)self->position : 0;
    if (from == SEEK_END && !succeeded(system_measure(self->file, &start)))
        return -1;
    *offset = self->position = (off_t)start + *offset;
    return 0;
}

static int close_stream(void *cookie)
{
    int result = system_close(((stream *)cookie)->file);
    free(cookie);
    return succeeded(result) ? 0 : EOF;
}

FILE *disk_open(const char *path, disk_mode mode)
{
    static const char *const FLAGS[] = {
        [DISK_READ] = "r", [DISK_UPDATE] = "r+", [DISK_CREATE] = "wx"};
    static const cookie_io_functions_t FUNCTIONS = {
        .read = read_stream, .write = write_stream, .seek = seek_stream, .close = close_stream};
    stream *self = calloc(1, sizeof *self);
    if (!self || !succeeded(self->file = system_open(path, FLAGS[mode]))) {
        free(self);
        return NULL;
    }
    FILE *opened = fopencookie(self, FLAGS[mode], FUNCTIONS);
    if (!opened)
        close_stream(self);
    return opened;
}

FILE *disk_open_bytes(void *bytes, size_t size)
{
    return fmemopen(bytes, size, "rb");
}

// It takes the place of the C library's, for libthai, which opens its dictionary itself.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
FILE *fopen(const char *restrict path, const char *restrict mode)
{
    errno = EACCES;
    return strpbrk(mode, "wa+") ? NULL : disk_open(path, DISK_READ);
}
