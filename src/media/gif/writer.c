#include "media/gif/writer.h"

#include "os/disk.h"

#include <errno.h>
#include <gif_lib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct gif_writer {
    FILE *file;
    GifFileType *gif;
    int cause; // the errno of the first write that failed
    int width, height;
    uint8_t clear;
    bool started;
    uint8_t *row;
    uint8_t *screen; // what a viewer has before it draws the next frame
};

// Its right and bottom are the first column and row outside it. A zeroed one is empty.
typedef struct {
    int left, top, right, bottom;
} region;

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int size)
{
    gif_writer *self = gif->UserData;
    if (!self->cause && fwrite(bytes, 1, (size_t)size, self->file) != (size_t)size)
        self->cause = errno;
    return self->cause ? 0 : size;
}

// giflib overlooks some failed writes, and otherwise fails only for want of memory.
static bool check(const gif_writer *self, bool ok)
{
    errno = self->cause ? self->cause : ENOMEM;
    return ok && !self->cause;
}

static bool put_header(gif_writer *self, const palette *colors)
{
    GifColorType entries[MOST_COLORS + 1] = {0};
    for (int i = 0; i < colors->count; i++)
        entries[i] =
            (GifColorType){(GifByteType)colors->channels[0][i], (GifByteType)colors->channels[1][i],
                           (GifByteType)colors->channels[2][i]};
    int bits = GifBitSize(colors->count + 1);
    ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = entries};
    static const uint8_t FOR_EVER[] = {1, 0, 0};
    EGifSetGifVersion(self->gif, true);
    return EGifPutScreenDesc(self->gif, self->width, self->height, 8, self->clear, &map) &&
           EGifPutExtensionLeader(self->gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(self->gif, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(self->gif, sizeof FOR_EVER, FOR_EVER) &&
           EGifPutExtensionTrailer(self->gif);
}

static bool start(gif_writer *self, const char *path, const palette *colors)
{
    size_t area = (size_t)self->width * self->height;
    self->row = malloc((size_t)self->width);
    self->screen = malloc(area);
    if (!check(self, self->row && self->screen))
        return false;
    memset(self->screen, self->clear, area);
    self->file = disk_open(path, DISK_UPDATE);
    if (!self->file)
        return false;
    self->gif = EGifOpen(self, write_bytes, &(int){0});
    return check(self, self->gif && put_header(self, colors));
}

gif_writer *gif_writer_create(const char *path, int width, int height, const palette *colors)
{
    gif_writer *self = malloc(sizeof *self);
    errno = ENOMEM;
    if (!self)
        return NULL;
    *self = (gif_writer){.width = width, .height = height, .clear = (uint8_t)colors->count};
    if (start(self, path, colors))
        return self;
    self->cause = errno;
    gif_writer_close(self);
    return NULL;
}

// Rows must come from the top down.
static void include_span(region *self, int left, int right, int y)
{
    if (!self->right)
        *self = (region){left, y, right};
    self->left = left < self->left ? left : self->left;
    self->right = right > self->right ? right : self->right;
    self->bottom = y + 1;
}

// A later frame cannot paint a pixel clear. This one must be wiped, and must span that pixel.
static bool vanishes(const gif_writer *self, const uint8_t *frame, const uint8_t *next, size_t at)
{
    return next[at] == self->clear && frame[at] != self->clear;
}

static bool any_vanishes(const gif_writer *self, const uint8_t *frame, const uint8_t *next)
{
    size_t area = (size_t)self->width * self->height;
    const uint8_t *first_clear = memchr(next, self->clear, area);
    for (size_t at = first_clear ? (size_t)(first_clear - next) : area; at < area; at++)
        if (vanishes(self, frame, next, at))
            return true;
    return false;
}

static bool must_span(const gif_writer *self, const uint8_t *frame, const uint8_t *next, size_t at)
{
    return frame[at] != self->screen[at] || vanishes(self, frame, next, at);
}

// The first frame is whole, since some viewers take their size from it. No frame may be empty.
static region region_to_store(const gif_writer *self, const uint8_t *frame, const uint8_t *next)
{
    if (!self->started)
        return (region){0, 0, self->width, self->height};
    region stored = {0};
    for (int y = 0; y < self->height; y++) {
        size_t row = (size_t)y * self->width;
        int left = 0, right = self->width;
        while (left < right && !must_span(self, frame, next, row + left))
            left++;
        while (left < right && !must_span(self, frame, next, row + right - 1))
            right--;
        if (left < right)
            include_span(&stored, left, right, y);
    }
    return stored.right ? stored : (region){0, 0, 1, 1};
}

// What the screen shows already is left clear, but a short run of it would only break up the
// patterns that LZW has learnt.
static bool put_row(gif_writer *self, const uint8_t *frame, const uint8_t *screen, int width)
{
    enum { SHORTEST_RUN = 8 };
    memcpy(self->row, frame, (size_t)width);
    for (int x = 0, end; x < width; x = end + 1) {
        for (end = x; end < width && frame[end] == screen[end];)
            end++;
        if (end - x >= SHORTEST_RUN)
            memset(self->row + x, self->clear, (size_t)(end - x));
    }
    return EGifPutLine(self->gif, self->row, width);
}

static bool put_control(gif_writer *self, int delay, bool wiped)
{
    GraphicsControlBlock control = {.DisposalMode = wiped ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                    .DelayTime = delay,
                                    .TransparentColor = self->clear};
    GifByteType bytes[4];
    int size = (int)EGifGCBToExtension(&control, bytes);
    return EGifPutExtension(self->gif, GRAPHICS_EXT_FUNC_CODE, size, bytes);
}

bool gif_writer_add(gif_writer *self, const uint8_t *frame, const uint8_t *next, int delay)
{
    region stored = region_to_store(self, frame, next);
    int width = stored.right - stored.left, height = stored.bottom - stored.top;
    bool wiped = any_vanishes(self, frame, next);
    bool ok = put_control(self, delay, wiped) &&
              EGifPutImageDesc(self->gif, stored.left, stored.top, width, height, false, NULL);
    for (int y = stored.top; ok && y < stored.bottom; y++) {
        size_t at = (size_t)y * self->width + stored.left;
        ok = put_row(self, frame + at, self->screen + at, width);
        if (wiped)
            memset(self->screen + at, self->clear, (size_t)width);
        else
            memcpy(self->screen + at, frame + at, (size_t)width);
    }
    self->started = true;
    return check(self, ok);
}

bool gif_writer_close(gif_writer *self)
{
    bool ok = self->gif && EGifCloseFile(self->gif, &(int){0});
    if (self->file && fflush(self->file) != 0 && !self->cause)
        self->cause = errno;
    if (self->file && fclose(self->file) != 0 && !self->cause)
        self->cause = errno;
    free(self->row);
    free(self->screen);
    ok = check(self, ok);
    int cause = errno;
    free(self);
    errno = cause;
    return ok;
}
