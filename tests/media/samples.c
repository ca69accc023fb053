#include "samples.h"

#include <string.h>

sumi_pixels sample_picture(int width, int height, int phase, bool opaque)
{
    sumi_pixels picture = blank_picture(width, height);
    uint8_t *out = picture.rgba;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            *out++ = (uint8_t)(255 * x / width);
            *out++ = (uint8_t)(255 * y / height);
            *out++ = (uint8_t)(40 + 3 * phase);
            *out++ = (uint8_t)(opaque || x > width / 2 ? 255
                               : x < width / 4         ? 0
                                                       : 255 * y / height);
        }
    }
    return picture;
}

sumi_pixels read_with_imagemagick(const char *path, const char *options)
{
    buffer raw = shell_output("convert '%s' %s -format '%%w %%h:' -write info:- -depth 8 rgba:-",
                              path, options);
    char *end;
    int width = (int)strtol(buffer_text(&raw), &end, 10), height = (int)strtol(end, &end, 10);
    sumi_pixels picture = blank_picture(width, height);
    size_t size = raw.size - (size_t)(++end - raw.bytes);
    assert_int_equal(size, 4 * width * height);
    memcpy(picture.rgba, end, size);
    buffer_free(&raw);
    return picture;
}
