#include "scratch.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

void enter_scratch(const char *name)
{
    assert_int_equal(chdir(BUILD_DIR), 0);
    shell("rm -rf scratch/media-%s && mkdir -p scratch/media-%s", name, name);
    buffer folder = {0};
    buffer_print(&folder, "scratch/media-%s", name);
    assert_int_equal(chdir(buffer_text(&folder)), 0);
    buffer_free(&folder);
}

buffer shell_output(const char *format, ...)
{
    buffer command = {0}, output = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&command, format, arguments);
    va_end(arguments);

    FILE *program = popen(buffer_text(&command), "r"); // NOLINT(cert-env33-c): the test's own words
    assert_non_null(program);
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, program));)
        buffer_add(&output, chunk, size);
    if (pclose(program) != 0)
        fail_msg("this failed: %s", command.bytes);
    buffer_free(&command);
    return output;
}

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
