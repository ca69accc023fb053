// Writing a picture in the format that is asked for.
#include "media/encode_jpeg.h"
#include "media/encode_png.h"
#include "os/output.h"
#include "os/path.h"

#include <math.h>
#include <stdlib.h>

struct sumi_picture_encoder {
    sumi_picture_desc desc;
    png_encoder png;
    buffer jpeg;
};

sumi_picture_format sumi_picture_format_of(const char *path)
{
    path = path ? path : "";
    if (path_has_extension(path, ".jpg") || path_has_extension(path, ".jpeg"))
        return SUMI_PICTURE_JPEG;
    return path_has_extension(path, ".png") ? SUMI_PICTURE_PNG : SUMI_PICTURE_UNKNOWN;
}

static bool check_request(const sumi_picture_desc *desc, sumi_error *error)
{
    if ((unsigned)desc->format > SUMI_PICTURE_JPEG)
        return fail(error, "a picture's format must be PNG or JPEG");
    if (desc->dpi != 0 && !(desc->dpi >= 1 && desc->dpi <= SUMI_MAX_DPI))
        return fail(error, "a picture's dpi must be from 1 to %d", SUMI_MAX_DPI);
    if (!(desc->height_range >= 0 && isfinite(desc->height_range)))
        return fail(error, "a picture's height_range must be a number above zero");
    if (desc->height_range > 0 && desc->format == SUMI_PICTURE_JPEG)
        return fail(error, "a picture of heights must be a PNG");
    return (desc->quality >= 0 && desc->quality <= 100) ||
           fail(error, "a picture's quality must be from 1 to 100");
}

sumi_picture_encoder *sumi_picture_encoder_create(const sumi_picture_desc *desc, sumi_error *error)
{
    desc = desc ? desc : &(sumi_picture_desc){0};
    if (!check_request(desc, error))
        return NULL;
    sumi_picture_encoder *encoder = malloc(sizeof *encoder);
    if (encoder)
        *encoder = (sumi_picture_encoder){
            .desc = *desc, .png = {.dpi = desc->dpi, .height_range = desc->height_range}};
    else
        fail_memory(error);
    return encoder;
}

void sumi_picture_encoder_destroy(sumi_picture_encoder *encoder)
{
    if (!encoder)
        return;
    png_encoder_free(&encoder->png);
    buffer_free(&encoder->jpeg);
    free(encoder);
}

const void *sumi_picture_encode(sumi_picture_encoder *encoder, const sumi_pixels *pixels,
                                size_t *size, sumi_error *error)
{
    if (!encoder || !size) {
        fail(error, "encoding a picture needs an encoder, and a place for the size");
        return NULL;
    }
    if (encoder->desc.format != SUMI_PICTURE_JPEG)
        return sumi_png_encode(&encoder->png, pixels, size, error);
    buffer_free(&encoder->jpeg);
    if (!encode_jpeg(pixels, &encoder->desc, &encoder->jpeg, error))
        return NULL;
    *size = encoder->jpeg.size;
    return encoder->jpeg.bytes;
}

bool sumi_write_picture(const char *path, const sumi_pixels *pixels, const sumi_picture_desc *desc,
                        sumi_error *error)
{
    sumi_picture_desc chosen = desc ? *desc : (sumi_picture_desc){0};
    chosen.format = chosen.format ? chosen.format : sumi_picture_format_of(path);
    if (!chosen.format)
        return fail(error, "a picture needs a format, or a name that ends in .png, .jpg or .jpeg");
    sumi_picture_encoder *encoder = sumi_picture_encoder_create(&chosen, error);
    size_t size = 0;
    const void *bytes = encoder ? sumi_picture_encode(encoder, pixels, &size, error) : NULL;
    bool ok = bytes && output_file(path ? path : "", bytes, size, error);
    sumi_picture_encoder_destroy(encoder);
    return ok;
}

bool sumi_write_png(const char *path, const sumi_pixels *pixels, sumi_error *error)
{
    return sumi_write_picture(path, pixels, &(sumi_picture_desc){.format = SUMI_PICTURE_PNG},
                              error);
}
