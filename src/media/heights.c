#include "media/heights.h"

#include "base/pixels.h"
#include "sumi/baking.h"

#include <math.h>
#include <string.h>

uint16_t height_level(const uint8_t rgba[4], double range)
{
    return (uint16_t)(32768 + lround(32767 * fmin(fmax(sumi_height_of(rgba) / range, -1), 1)));
}

// The slack keeps a round height round, though its code is not exact.
static double round_up_to_three_digits(double number)
{
    double steps_a_unit = pow(10, 2 - floor(log10(number)));
    return ceil(number * (1 - 1e-5) * steps_a_unit) / steps_a_unit;
}

// The codes are in the order of their heights, so only the two extremes are decoded.
double sumi_height_range(const sumi_pixels *heights)
{
    if (!check_pixels(heights, NULL))
        return 0;
    const uint8_t *lowest = heights->rgba, *highest = lowest;
    for (int y = 0; y < heights->height; y++)
        for (int x = 0; x < heights->width; x++) {
            const uint8_t *code = pixel_row(heights, y) + 4 * x;
            lowest = memcmp(code, lowest, 3) < 0 ? code : lowest;
            highest = memcmp(code, highest, 3) > 0 ? code : highest;
        }
    double farthest = fmax(-sumi_height_of(lowest), sumi_height_of(highest));
    return farthest > 0 ? round_up_to_three_digits(farthest) : 0;
}
