// Pixels to the bytes of a PNG file, fast enough that drawing a frame is not the small part.
#ifndef SUMI_MEDIA_ENCODE_PNG_H
#define SUMI_MEDIA_ENCODE_PNG_H

#include "base/error.h"

// Keeps its memory from one picture to the next. A zeroed one is ready.
typedef struct sumi_png_encoder {
    bool packed; // the pixels hold data, which no filter helps, and which is worth a longer search
    double dpi;  // 0 records none
    double height_range; // see sumi_picture_desc

    uint8_t *file; // the last picture
    size_t file_size;

    uint8_t *rows; // filtered
    size_t capacity;
    struct libdeflate_compressor *compressor;
} png_encoder;

// A picture with no transparency is stored without its alpha.
bool encode_png(png_encoder *encoder, const sumi_pixels *pixels, sumi_error *error);
void png_encoder_free(png_encoder *encoder);

#endif
