// Image files in and out, and video.
#ifndef SUMI_MEDIA_H
#define SUMI_MEDIA_H

#include "types.h"

SUMI_BEGIN

// Reads a PNG, JPEG, WebP, TGA, BMP, PSD or GIF file, upright and in sRGB. The same path gives the
// same source.
SUMI_API sumi_source sumi_source_load(sumi_surface *s, const char *path);
// The same from such a file's bytes, which it does not keep.
SUMI_API sumi_source sumi_source_decode(sumi_surface *s, const void *bytes, size_t size);
// Reads such a file as data, with no colour profile: see sumi_data_from_pixels.
SUMI_API sumi_source sumi_data_load(sumi_surface *s, const char *path);

// Sets any parameter from text, as `--set` does: "0.5", "1,2", "tomato", a path or a string.
SUMI_API bool sumi_set(sumi_surface *s, const char *name, const char *value, sumi_error *error);
// Sets an image parameter from an image file's bytes.
SUMI_API bool sumi_set_image(sumi_surface *s, const char *name, const void *bytes, size_t size,
                             sumi_error *error);

// From an image file on the disk, and from its bytes. Release the pixels with sumi_pixels_free.
SUMI_API bool sumi_pixels_load(const char *path, sumi_pixels *pixels, sumi_error *error);
SUMI_API bool sumi_pixels_decode(const void *bytes, size_t size, sumi_pixels *pixels,
                                 sumi_error *error);
// From a file that a surface reads: through its reader or in its allowed folders. The file joins
// its list of files: see sumi_surface_file.
SUMI_API bool sumi_surface_load_pixels(sumi_surface *s, const char *path, sumi_pixels *pixels,
                                       sumi_error *error);

typedef enum { SUMI_PICTURE_UNKNOWN, SUMI_PICTURE_PNG, SUMI_PICTURE_JPEG } sumi_picture_format;

// By the path's extension, in any case: .png, .jpg or .jpeg.
SUMI_API sumi_picture_format sumi_picture_format_of(const char *path);

enum { SUMI_MAX_DPI = 65535 };

// A JPEG has no alpha: what is transparent lies over black.
typedef struct {
    sumi_picture_format format; // default: by the path, or PNG where there is none
    double dpi;                 // pixels an inch, which a JPEG rounds; default: none is recorded
    int quality;                // of a JPEG, from 1 to 100; default 95
    // Above zero, the pixels are of SUMI_MAP_HEIGHT, and become a PNG of 16-bit grey in which white
    // is this many metres above zero, and black as many below.
    double height_range;
} sumi_picture_desc;

// The file appears whole or not at all.
SUMI_API bool sumi_write_picture(const char *path, const sumi_pixels *pixels,
                                 const sumi_picture_desc *desc, sumi_error *error);
SUMI_API bool sumi_write_png(const char *path, const sumi_pixels *pixels, sumi_error *error);

// Makes such files in memory, and keeps that memory from one picture to the next. An encoder
// belongs to one thread at a time.
typedef struct sumi_picture_encoder sumi_picture_encoder;

SUMI_API sumi_picture_encoder *sumi_picture_encoder_create(const sumi_picture_desc *desc,
                                                           sumi_error *error);
SUMI_API void sumi_picture_encoder_destroy(sumi_picture_encoder *encoder);
// Returns the file's bytes, which last until the encoder's next call, and sets `size`; or NULL.
SUMI_API const void *sumi_picture_encode(sumi_picture_encoder *encoder, const sumi_pixels *pixels,
                                         size_t *size, sumi_error *error);

// The same for PNG files with no options.
typedef struct sumi_png_encoder sumi_png_encoder;

// Returns NULL when memory runs out.
SUMI_API sumi_png_encoder *sumi_png_encoder_create(void);
SUMI_API void sumi_png_encoder_destroy(sumi_png_encoder *encoder);
SUMI_API const void *sumi_png_encode(sumi_png_encoder *encoder, const sumi_pixels *pixels,
                                     size_t *size, sumi_error *error);

// What a kind of video file can hold.
typedef struct {
    const char *extension; // such as ".gif"
    double max_fps;
    bool alpha;      // it keeps every level of alpha
    bool even_sides; // an odd width or height gets its last column or row twice
    bool palette;    // it has 256 colours, of which one may be clear
} sumi_video_format;

// By the path's extension, in any case; NULL if that is no video's.
SUMI_API const sumi_video_format *sumi_video_format_of(const char *path);

// A .gif, .apng, .webp, .mp4, .webm or .mov file in the making. All but a GIF need `ffmpeg` on the
// PATH. An MP4 drops alpha and a GIF rounds it to 0 or 1, so draw their frames on a background.
typedef struct sumi_video sumi_video;

typedef struct {
    int width, height;
    double fps; // default 30; a GIF takes 50 at most. 30000.0 / 1001 is recorded as that fraction

    // Asked now and then while a call encodes or waits. If it says yes, that call fails.
    bool (*cancelled)(void *user);
    void *user;
} sumi_video_desc;

SUMI_API sumi_video *sumi_video_create(const char *path, const sumi_video_desc *desc,
                                       sumi_error *error);
SUMI_API bool sumi_video_add(sumi_video *video, const sumi_pixels *frame, sumi_error *error);
// Only now does the file appear. A video destroyed before this leaves nothing behind.
SUMI_API bool sumi_video_finish(sumi_video *video, sumi_error *error);
SUMI_API void sumi_video_destroy(sumi_video *video);

SUMI_END

#endif
