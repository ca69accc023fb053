// What every test needs: cmocka, pictures to draw into and compare, and seeded chance.
#ifndef SUMI_TESTS_TEST_H
#define SUMI_TESTS_TEST_H

#include "sumi.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

// cmocka's own would hide the library's.
#undef fail
#undef fail_msg
#define fail_msg(...) fail_test(__FILE__, __LINE__, __VA_ARGS__)
_Noreturn void fail_test(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(value, expected, tolerance) \
    check_near((value), (expected), (tolerance), #value, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)
void check_near(double value, double expected, double tolerance, const char *what, const char *file,
                int line);
void check_contains(const char *text, const char *part, const char *file, int line);

// Fails the test if the script does not load. Not in a build of the core alone.
sumi_surface *load_surface(const char *path, const sumi_load_desc *desc);

// Free the `rgba` of these pictures.
sumi_pixels blank_picture(int width, int height);
// Fails the test if the surface cannot be drawn. `desc` may be NULL.
sumi_pixels draw_picture(sumi_surface *s, int width, int height, const sumi_render_desc *desc);

// The four bytes of the pixel, counted from the top left.
const uint8_t *pixel_at(const sumi_pixels *picture, int x, int y);
// The sum of one channel, in pixels: the amount of ink.
double channel_sum(const sumi_pixels *picture, int channel);

// These compare premultiplied values, since the colour under no alpha means nothing.
int pixel_difference(const uint8_t *a, const uint8_t *b);
int largest_difference(const sumi_pixels *a, const sumi_pixels *b);
// "The same picture": 99.9% of pixels within 3/255, and no 3 x 3 block wholly off by over 32/255.
bool same_picture(const sumi_pixels *a, const sumi_pixels *b, sumi_error *why_not);
// The same, where up to `share` of the pixels may be off.
bool alike_picture(const sumi_pixels *a, const sumi_pixels *b, double share, sumi_error *why_not);

// Uniform from `low` up to `high`, and from 0 up to `count`.
double random_between(uint64_t *seed, double low, double high);
int random_below(uint64_t *seed, int count);

#endif
