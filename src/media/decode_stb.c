// BMP, TGA, PSD and GIF, through stb_image, with what it leaves out.
#include "media/decode.h"
#include "os/disk.h"

#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// stb_image takes zeros for whatever a file lacks. So it reads a longer copy, and the place where
// it stops tells whether the file was whole.
static bool decode_padded(decoding *job, FILE *padded, sumi_error *error)
{
    sumi_pixels *out = &job->pixels;
    int channels;
    if (!stbi_info_from_file(padded, &out->width, &out->height, &channels))
        return fail_damaged(error, "bad header");
    if (!check_image_size(out->width, labs(out->height), error))
        return false;
    out->rgba = stbi_load_from_file(padded, &out->width, &out->height, &channels, 4);
    if (!out->rgba)
        return fail_as(error, SUMI_ERROR_FORMAT, "the image is damaged or of a rare kind (%s)",
                       stbi_failure_reason());
    return ftell(padded) <= (long)job->size || fail_damaged(error, "it ends early");
}

bool decode_with_stb(decoding *job, sumi_error *error)
{
    static const char PADDING[512];
    buffer copy = {0};
    buffer_add(&copy, job->bytes, job->size);
    buffer_add(&copy, PADDING, sizeof PADDING);
    FILE *padded = copy.failed ? NULL : disk_open_bytes(copy.bytes, copy.size);
    bool ok = padded ? decode_padded(job, padded, error) : fail_memory(error);
    if (padded)
        fclose(padded);
    buffer_free(&copy);
    return ok;
}

// Zero past the end of the file.
static size_t big_endian(const decoding *job, size_t offset, int size)
{
    size_t number = 0;
    for (int i = 0; i < size && offset + size <= job->size; i++)
        number = number << 8 | job->bytes[offset + i];
    return number;
}

// stb_image knows only RGB, and takes run-length data for 8 bits whatever the header says.
bool decode_psd(decoding *job, sumi_error *error)
{
    enum { DEPTH = 22, MODE = 24, HEADER_SIZE = 26, RGB = 3, SECTIONS_BEFORE_PICTURE = 3 };
    size_t picture = HEADER_SIZE, depth = big_endian(job, DEPTH, 2);
    for (int i = 0; i < SECTIONS_BEFORE_PICTURE; i++)
        picture += 4 + big_endian(job, picture, 4);
    bool compressed = big_endian(job, picture, 2);
    if (big_endian(job, MODE, 2) != RGB || (depth != 8 && (depth != 16 || compressed)))
        return fail_as(error, SUMI_ERROR_UNSUPPORTED,
                       "it is not an 8-bit RGB document; convert it to one, or export a PNG");
    return decode_with_stb(job, error);
}

// Offsets in a TGA header, and bits of its fields.
enum { TGA_HAS_PALETTE = 1, TGA_TYPE = 2, TGA_DESCRIPTOR = 17, TGA_HEADER_SIZE = 18 };
enum { TGA_RUN_LENGTHS = 0x08, TGA_ALPHA_BITS = 0x0f, TGA_RIGHT_TO_LEFT = 0x10 };

static bool is_tga(const decoding *job)
{
    int type = job->size < TGA_HEADER_SIZE ? 0 : job->bytes[TGA_TYPE] & ~TGA_RUN_LENGTHS;
    return type >= 1 && type <= 3 && job->bytes[TGA_HAS_PALETTE] <= 1;
}

// Some programs write a fourth byte of zero and declare no alpha; others declare none and mean it.
static void ignore_empty_alpha(const sumi_pixels *pixels)
{
    size_t size = 4 * (size_t)pixels->width * pixels->height;
    for (size_t i = 3; i < size; i += 4)
        if (pixels->rgba[i])
            return;
    for (size_t i = 3; i < size; i += 4)
        pixels->rgba[i] = 0xff;
}

bool decode_tga(decoding *job, sumi_error *error)
{
    enum { MIRRORED = 2 };
    if (!is_tga(job))
        return fail_as(error, SUMI_ERROR_FORMAT,
                       "it is not a PNG, JPEG, WebP, TGA, BMP, PSD or GIF image");
    if (!decode_with_stb(job, error))
        return false;
    if (!(job->bytes[TGA_DESCRIPTOR] & TGA_ALPHA_BITS))
        ignore_empty_alpha(&job->pixels);
    if (job->bytes[TGA_DESCRIPTOR] & TGA_RIGHT_TO_LEFT)
        job->orientation = MIRRORED;
    return true;
}
