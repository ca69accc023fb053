// PNG, through libpng, which checks each chunk's sum.
#include "media/decode.h"

#include <png.h>
#include <string.h>

typedef struct {
    const uint8_t *next;
    size_t left;
} unread_bytes;

static void read_bytes(png_structp png, png_bytep out, size_t size)
{
    unread_bytes *file = png_get_io_ptr(png);
    if (size > file->left)
        png_error(png, "it ends early");
    memcpy(out, file->next, size);
    file->next += size;
    file->left -= size;
}

static void give_up(png_structp png, png_const_charp cause)
{
    fail_damaged(png_get_error_ptr(png), cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp warning)
{
    (void)png, (void)warning;
}

// A gAMA chunk is left aside, as paint programs and game engines leave it.
static bool read_tags(png_structp png, png_infop info, decoding *job, sumi_error *error)
{
    png_charp name;
    png_bytep block;
    png_uint_32 size;
    int compression;
    if (png_get_iCCP(png, info, &name, &compression, &block, &size))
        buffer_add(&job->profile, block, size);
    return !png_get_eXIf_1(png, info, &size, &block) || read_exif(job, block, size, error);
}

static bool read_picture(png_structp png, png_infop info, decoding *job, sumi_error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_read_info(png, info);
    if (!allocate_pixels(job, png_get_image_width(png, info), png_get_image_height(png, info),
                         error))
        return false;

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < job->pixels.height; y++)
            png_read_row(png, job->pixels.rgba + 4 * (size_t)job->pixels.width * y, NULL);
    return read_tags(png, info, job, error);
}

bool decode_png(decoding *job, sumi_error *error)
{
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, give_up, ignore_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    unread_bytes file = {job->bytes, job->size};
    png_set_read_fn(png, &file, read_bytes);
    bool ok = info ? read_picture(png, info, job, error) : fail_memory(error);
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}
