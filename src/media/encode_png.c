#include "media/encode_png.h"

#include "base/pixels.h"
#include "media/heights.h"
#include "os/memory.h"
#include "sumi/media.h"

#include <libdeflate.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEVEL = 1,
    PACKED_LEVEL = 6,
    FILTER_NONE = 0,
    FILTER_UP = 2, // each byte less the one above it
    TYPE_GREY = 0,
    TYPE_RGB = 2,
    TYPE_RGBA = 6,
    FRAMING_SIZE = 128, // room for all but the compressed rows
};

static bool is_opaque(const sumi_pixels *pixels)
{
    for (int y = 0; y < pixels->height; y++) {
        const uint8_t *row = pixel_row(pixels, y);
        uint8_t common = 0xff;
        for (int x = 0; x < pixels->width; x++)
            common &= row[4 * x + 3];
        if (common != 0xff)
            return false;
    }
    return true;
}

// Subtracts four bytes from four, with no borrow between them.
static uint32_t subtract_bytes(uint32_t a, uint32_t b)
{
    const uint32_t TOPS = 0x80808080;
    return ((a | TOPS) - (b & ~TOPS)) ^ ((a ^ ~b) & TOPS);
}

// With three channels, each pixel's fourth byte is written over by whatever follows.
static void filter_row(uint8_t *out, const uint8_t *row, const uint8_t *above, int width,
                       int channels)
{
    *out++ = above ? FILTER_UP : FILTER_NONE;
    for (int x = 0; x < width; x++) {
        uint32_t pixel, upper = 0;
        memcpy(&pixel, row + 4 * x, 4);
        if (above)
            memcpy(&upper, above + 4 * x, 4);
        pixel = subtract_bytes(pixel, upper);
        memcpy(out + channels * x, &pixel, 4);
    }
}

static void put_heights(uint8_t *out, const uint8_t *row, int width, double range)
{
    *out++ = FILTER_NONE;
    for (int x = 0; x < width; x++) {
        uint16_t level = height_level(row + 4 * x, range);
        *out++ = (uint8_t)(level >> 8);
        *out++ = (uint8_t)level;
    }
}

static uint8_t *put_word(uint8_t *out, uint32_t word)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        *out++ = (uint8_t)(word >> shift);
    return out;
}

// Frames the data that lies 8 bytes after `out`, and returns the end of the chunk.
static uint8_t *close_chunk(uint8_t *out, const char type[4], size_t size)
{
    uint8_t *tag = put_word(out, (uint32_t)size);
    memcpy(tag, type, 4);
    return put_word(tag + 4 + size, libdeflate_crc32(0, tag, 4 + size));
}

// A pixel of two bytes is a height.
static uint8_t *put_header(uint8_t *out, const sumi_pixels *pixels, int pixel_size)
{
    static const uint8_t SIGNATURE[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    static const uint8_t TYPES[] = {[2] = TYPE_GREY, [3] = TYPE_RGB, [4] = TYPE_RGBA};
    const uint8_t layout[] = {pixel_size == 2 ? 16 : 8, TYPES[pixel_size], 0, 0, 0};
    memcpy(out, SIGNATURE, sizeof SIGNATURE);
    out += sizeof SIGNATURE;
    memcpy(put_word(put_word(out + 8, pixels->width), pixels->height), layout, sizeof layout);
    return close_chunk(out, "IHDR", 8 + sizeof layout);
}

// PNG counts pixels by the metre.
static uint8_t *put_resolution(uint8_t *out, double dpi)
{
    enum { UNIT_METRE = 1 };
    uint32_t density = (uint32_t)lround(dpi / 0.0254);
    *put_word(put_word(out + 8, density), density) = UNIT_METRE;
    return close_chunk(out, "pHYs", 9);
}

static bool reserve(png_encoder *encoder, size_t size)
{
    if (encoder->capacity && size <= encoder->capacity)
        return true;
    png_encoder_free(encoder);
    encoder->compressor = libdeflate_alloc_compressor(encoder->packed ? PACKED_LEVEL : LEVEL);
    encoder->rows = memory_allocate_large(size + 1);
    encoder->file = malloc(libdeflate_zlib_compress_bound(NULL, size) + FRAMING_SIZE);
    if (encoder->compressor && encoder->rows && encoder->file)
        encoder->capacity = size;
    return encoder->capacity != 0;
}

bool encode_png(png_encoder *encoder, const sumi_pixels *pixels, sumi_error *error)
{
    if (!check_pixels(pixels, error))
        return false;
    bool heights = encoder->height_range > 0;
    int pixel_size = heights ? 2 : is_opaque(pixels) ? 3 : 4;
    size_t row_size = 1 + (size_t)pixel_size * pixels->width, size = row_size * pixels->height;
    if (!reserve(encoder, size))
        return fail_memory(error);
    for (int y = 0; y < pixels->height; y++) {
        uint8_t *row = encoder->rows + y * row_size;
        if (heights)
            put_heights(row, pixel_row(pixels, y), pixels->width, encoder->height_range);
        else
            filter_row(row, pixel_row(pixels, y),
                       y && !encoder->packed ? pixel_row(pixels, y - 1) : NULL, pixels->width,
                       pixel_size);
    }

    uint8_t *out = put_header(encoder->file, pixels, pixel_size);
    if (encoder->dpi > 0)
        out = put_resolution(out, encoder->dpi);
    size_t compressed = libdeflate_zlib_compress(encoder->compressor, encoder->rows, size, out + 8,
                                                 libdeflate_zlib_compress_bound(NULL, size));
    out = close_chunk(close_chunk(out, "IDAT", compressed), "IEND", 0);
    encoder->file_size = (size_t)(out - encoder->file);
    return true;
}

void png_encoder_free(png_encoder *encoder)
{
    libdeflate_free_compressor(encoder->compressor);
    free(encoder->rows);
    free(encoder->file);
    *encoder = (png_encoder){
        .packed = encoder->packed, .dpi = encoder->dpi, .height_range = encoder->height_range};
}

sumi_png_encoder *sumi_png_encoder_create(void)
{
    return calloc(1, sizeof(png_encoder));
}

void sumi_png_encoder_destroy(sumi_png_encoder *encoder)
{
    if (encoder)
        png_encoder_free(encoder);
    free(encoder);
}

const void *sumi_png_encode(sumi_png_encoder *encoder, const sumi_pixels *pixels, size_t *size,
                            sumi_error *error)
{
    if (!encoder || !size) {
        fail(error, "encoding a PNG needs an encoder, and a place for the size");
        return NULL;
    }
    if (!encode_png(encoder, pixels, error))
        return NULL;
    *size = encoder->file_size;
    return encoder->file;
}
