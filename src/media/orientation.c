// Cameras store a picture as the sensor lay, with a tag that says how to turn it.
#include "media/decode.h"

#include <libexif/exif-data.h>
#include <stdlib.h>
#include <string.h>

bool read_exif(decoding *job, const uint8_t *block, size_t size, sumi_error *error)
{
    static const char TAG[6] = "Exif";
    buffer tagged = {0};
    if (size < sizeof TAG || memcmp(block, TAG, sizeof TAG) != 0)
        buffer_add(&tagged, TAG, sizeof TAG);
    buffer_add(&tagged, block, size);
    ExifData *exif =
        tagged.failed ? NULL : exif_data_new_from_data((uint8_t *)tagged.bytes, tagged.size);
    buffer_free(&tagged);
    if (!exif)
        return fail_memory(error);

    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2)
        job->orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif));
    exif_data_unref(exif);
    return true;
}

// The way from a pixel of the upright picture to the stored one: swap x and y, then flip.
static const struct {
    bool swap, flip_x, flip_y;
} TURNS[] = {
    [2] = {false, true, false}, [3] = {false, true, true}, [4] = {false, false, true},
    [5] = {true, false, false}, [6] = {true, false, true}, [7] = {true, true, true},
    [8] = {true, true, false},
};

bool turn_upright(decoding *job, sumi_error *error)
{
    if (job->orientation < 2 || job->orientation > 8)
        return true;
    bool swap = TURNS[job->orientation].swap;
    sumi_pixels stored = job->pixels;
    bool ok = allocate_pixels(job, swap ? stored.height : stored.width,
                              swap ? stored.width : stored.height, error);
    uint8_t *out = job->pixels.rgba;
    for (int y = 0; ok && y < job->pixels.height; y++) {
        for (int x = 0; x < job->pixels.width; x++, out += 4) {
            int column = swap ? y : x, row = swap ? x : y;
            column = TURNS[job->orientation].flip_x ? stored.width - 1 - column : column;
            row = TURNS[job->orientation].flip_y ? stored.height - 1 - row : row;
            memcpy(out, stored.rgba + 4 * ((size_t)row * stored.width + column), 4);
        }
    }
    free(stored.rgba);
    return ok;
}
