#include "support/test.h"

#include "base/error.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void fail_test(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

void check_near(double value, double expected, double tolerance, const char *what, const char *file,
                int line)
{
    if (!(fabs(value - expected) <= tolerance))
        fail_test(file, line, "%s is %.9g, not within %g of %.9g", what, value, tolerance,
                  expected);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part))
        fail_test(file, line, "\"%s\" is not in \"%s\"", part, text ? text : "(nothing)");
}

sumi_pixels blank_picture(int width, int height)
{
    uint8_t *rgba = calloc((size_t)width * height, 4);
    assert_non_null(rgba);
    return (sumi_pixels){.rgba = rgba, .width = width, .height = height};
}

const uint8_t *pixel_at(const sumi_pixels *picture, int x, int y)
{
    size_t stride = picture->stride ? picture->stride : 4 * (size_t)picture->width;
    return picture->rgba + y * stride + 4 * (size_t)x;
}

double channel_sum(const sumi_pixels *picture, int channel)
{
    double sum = 0;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            sum += pixel_at(picture, x, y)[channel];
    return sum / 255;
}

int pixel_difference(const uint8_t *a, const uint8_t *b)
{
    int most = abs(a[3] - b[3]);
    for (int i = 0; i < 3; i++) {
        int difference = (abs(a[i] * a[3] - b[i] * b[3]) + 127) / 255;
        most = difference > most ? difference : most;
    }
    return most;
}

static int difference_at(const sumi_pixels *a, const sumi_pixels *b, int x, int y)
{
    return pixel_difference(pixel_at(a, x, y), pixel_at(b, x, y));
}

int largest_difference(const sumi_pixels *a, const sumi_pixels *b)
{
    assert_true(a->width == b->width && a->height == b->height);
    int most = 0;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            int difference = difference_at(a, b, x, y);
            most = difference > most ? difference : most;
        }
    }
    return most;
}

static bool block_is_off(const sumi_pixels *a, const sumi_pixels *b, int x, int y)
{
    if (x + 3 > a->width || y + 3 > a->height)
        return false;
    for (int i = 0; i < 9; i++)
        if (difference_at(a, b, x + i % 3, y + i / 3) <= 32)
            return false;
    return true;
}

bool same_picture(const sumi_pixels *a, const sumi_pixels *b, sumi_error *why_not)
{
    return alike_picture(a, b, 0.001, why_not);
}

bool alike_picture(const sumi_pixels *a, const sumi_pixels *b, double share, sumi_error *why_not)
{
    if (a->width != b->width || a->height != b->height)
        return fail(why_not, "%dx%d against %dx%d", a->width, a->height, b->width, b->height);
    long off = 0, total = (long)a->width * a->height;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            if (block_is_off(a, b, x, y))
                return fail(why_not, "the 3 x 3 block at %d, %d is off by over 32", x, y);
            off += difference_at(a, b, x, y) > 3;
        }
    }
    return (double)off <= share * (double)total ||
           fail(why_not, "%ld of %ld pixels are off by over 3", off, total);
}

double random_between(uint64_t *seed, double low, double high)
{
    *seed = *seed * 6364136223846793005ULL + 1442695040888963407ULL;
    uint64_t bits = (*seed ^ *seed >> 29) * 0xbf58476d1ce4e5b9ULL;
    return low + (high - low) * ldexp((double)(bits >> 11), -53);
}

int random_below(uint64_t *seed, int count)
{
    return (int)random_between(seed, 0, count);
}
