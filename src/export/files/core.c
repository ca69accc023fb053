// Exporting with no library but C's: PNG files are stored uncompressed, and callers write bundles.
#include "base/pixels.h"
#include "export/target.h"

static void put_big_endian(buffer *out, uint32_t number)
{
    buffer_add(out, (uint8_t[]){number >> 24, number >> 16, number >> 8, number}, 4);
}

// Takes the chunk's type and data.
static void put_chunk(buffer *png, buffer *chunk)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < chunk->size; i++) {
        crc ^= (uint8_t)chunk->bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    put_big_endian(png, (uint32_t)chunk->size - 4);
    buffer_add(png, chunk->bytes, chunk->size);
    put_big_endian(png, ~crc);
    png->failed |= chunk->failed;
    buffer_free(chunk);
}

// A zlib stream of stored blocks.
static void put_stored(buffer *out, const buffer *raw)
{
    uint32_t sum = 1, sum_of_sums = 0;
    buffer_put(out, "\x78\x01");
    for (size_t at = 0, size; at < raw->size; at += size) {
        size = raw->size - at < UINT16_MAX ? raw->size - at : UINT16_MAX;
        buffer_add(out, (uint8_t[]){at + size == raw->size, size, size >> 8, ~size, ~size >> 8}, 5);
        buffer_add(out, raw->bytes + at, size);
    }
    for (size_t i = 0; i < raw->size; i++) {
        sum = (sum + (uint8_t)raw->bytes[i]) % 65521;
        sum_of_sums = (sum_of_sums + sum) % 65521;
    }
    put_big_endian(out, sum_of_sums << 16 | sum);
    out->failed |= raw->failed;
}

bool export_png(const sumi_pixels *pixels, bool packed, buffer *png, sumi_error *error)
{
    (void)packed;
    size_t row_bytes = 4 * (size_t)pixels->width;
    buffer rows = {0}, chunk = {0};
    for (int y = 0; y < pixels->height; y++) {
        buffer_add(&rows, "", 1); // no filter
        buffer_add(&rows, pixel_row(pixels, y), row_bytes);
    }
    buffer_put(png, "\x89PNG\r\n\x1a\n");
    buffer_put(&chunk, "IHDR");
    put_big_endian(&chunk, (uint32_t)pixels->width);
    put_big_endian(&chunk, (uint32_t)pixels->height);
    buffer_add(&chunk, (uint8_t[]){8, 6, 0, 0, 0}, 5); // 8-bit RGBA
    put_chunk(png, &chunk);
    buffer_put(&chunk, "IDAT");
    put_stored(&chunk, &rows);
    put_chunk(png, &chunk);
    buffer_put(&chunk, "IEND");
    put_chunk(png, &chunk);
    buffer_free(&rows);
    return !png->failed || fail_memory(error);
}

sumi_mesh *export_mesh(sumi_surface *s, const char *name, sumi_error *error)
{
    (void)s;
    return sumi_mesh_builtin(name, error);
}

bool sumi_bundle_write(const sumi_bundle *bundle, const char *folder, sumi_error *error)
{
    (void)bundle;
    return fail_as(error, SUMI_ERROR_UNSUPPORTED,
                   "cannot write to '%s': the core alone writes no files; see sumi_bundle_file",
                   folder);
}
