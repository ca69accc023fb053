// Run-length BMP, which stb_image lacks and ImageMagick writes for any picture with a palette.
#include "media/decode.h"

#include <string.h>

// Offsets in the file.
enum {
    DATA_START = 10,
    INFO = 14, // begins with its own size, and the palette follows it
    WIDTH = 18,
    HEIGHT = 22,
    COMPRESSION = 30,
    LEAST_SIZE = 54,
};
enum { RUNS_OF_BYTES = 1, RUNS_OF_NIBBLES = 2 };
enum { END_OF_ROW, END_OF_PICTURE, JUMP };

typedef struct {
    const decoding *job;
    size_t palette; // its offset
    bool nibbles;
    long x, y; // from the bottom left
} pen;

static uint32_t field(const decoding *job, int offset)
{
    const uint8_t *at = job->bytes + offset;
    return at[0] | at[1] << 8 | at[2] << 16 | (uint32_t)at[3] << 24;
}

// Paints the next pixel, which is the i-th of a run, from the byte that holds it.
static void put(pen *at, int i, uint8_t byte)
{
    const sumi_pixels *out = &at->job->pixels;
    size_t entry = at->palette + 4 * (size_t)(!at->nibbles ? byte : i % 2 ? byte & 15 : byte >> 4);
    if (at->x < out->width && at->y < out->height && entry + 3 <= at->job->size) {
        const uint8_t *bgr = at->job->bytes + entry;
        memcpy(out->rgba + 4 * ((out->height - 1 - at->y) * out->width + at->x),
               (uint8_t[]){bgr[2], bgr[1], bgr[0], 0xff}, 4);
    }
    at->x++;
}

static bool expand_runs(pen *at, size_t next)
{
    const uint8_t *bytes = at->job->bytes;
    while (next + 2 <= at->job->size) {
        int count = bytes[next], code = bytes[next + 1];
        next += 2;
        size_t operand_size = count || code < JUMP ? 0
                              : code == JUMP       ? 2
                                                   : (size_t)(at->nibbles ? (code + 1) / 2 : code);
        if (next + operand_size > at->job->size)
            return false;
        if (count) {
            for (int i = 0; i < count; i++)
                put(at, i, (uint8_t)code);
        } else if (code == END_OF_ROW) {
            at->x = 0;
            at->y++;
        } else if (code == END_OF_PICTURE) {
            return true;
        } else if (code == JUMP) {
            at->x += bytes[next];
            at->y += bytes[next + 1];
        } else {
            for (int i = 0; i < code; i++)
                put(at, i, bytes[next + (at->nibbles ? i / 2 : i)]);
        }
        next += operand_size + operand_size % 2;
    }
    return at->y >= at->job->pixels.height;
}

bool decode_bmp(decoding *job, sumi_error *error)
{
    bool modern = job->size >= LEAST_SIZE && field(job, INFO) >= LEAST_SIZE - INFO;
    uint32_t compression = modern ? field(job, COMPRESSION) : 0;
    if (compression != RUNS_OF_BYTES && compression != RUNS_OF_NIBBLES)
        return decode_with_stb(job, error);

    pen at = {job, INFO + (size_t)field(job, INFO), compression == RUNS_OF_NIBBLES};
    return allocate_pixels(job, (int32_t)field(job, WIDTH), (int32_t)field(job, HEIGHT), error) &&
           (expand_runs(&at, field(job, DATA_START)) || fail_damaged(error, "it ends early"));
}
