// The sRGB curve, from 0 to 1. The tests have their own, so that they can judge the library's.
#ifndef SUMI_TESTS_SUPPORT_SRGB_H
#define SUMI_TESTS_SUPPORT_SRGB_H

#include <math.h>

static inline double decode_srgb(double value)
{
    return value < 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static inline double encode_srgb(double light)
{
    return light < 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055;
}

#endif
