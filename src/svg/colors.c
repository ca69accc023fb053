#include "svg/colors.h"

#include "graph/data.h"
#include "path/data.h"
#include "sumi/values.h"
#include "svg/lengths.h"
#include "svg/words.h"

#include <stdio.h>
#include <string.h>

static double saturated(double value)
{
    return fmin(fmax(value, 0), 1);
}

static void from_rgb(double v[3])
{
    for (int i = 0; i < 3; i++)
        v[i] /= 255;
}

// One channel of a pure hue.
static double hue_channel(double degrees, int channel)
{
    double turns = degrees / 360 - channel / 3.0;
    return saturated(2 - 6 * fabs(turns - round(turns)));
}

static void from_hsl(double v[3])
{
    double hue = v[0], lightness = saturated(v[2] / 100);
    double chroma = saturated(v[1] / 100) * (1 - fabs(2 * lightness - 1));
    for (int i = 0; i < 3; i++)
        v[i] = lightness + chroma * (hue_channel(hue, i) - 0.5);
}

static void from_hwb(double v[3])
{
    double hue = v[0], white = saturated(v[1] / 100), both = white + saturated(v[2] / 100);
    for (int i = 0; i < 3; i++)
        v[i] = both >= 1 ? white / both : white + (1 - both) * hue_channel(hue, i);
}

static void from_oklab(double v[3])
{
    double l = pow(v[0] + 0.39633778 * v[1] + 0.21580376 * v[2], 3);
    double m = pow(v[0] - 0.10556135 * v[1] - 0.06385417 * v[2], 3);
    double s = pow(v[0] - 0.08948418 * v[1] - 1.29148555 * v[2], 3);
    v[0] = srgb_of_light(4.07674166 * l - 3.30771159 * m + 0.23096993 * s);
    v[1] = srgb_of_light(-1.26843800 * l + 2.60975740 * m - 0.34131940 * s);
    v[2] = srgb_of_light(-0.00419609 * l - 0.70341861 * m + 1.70761470 * s);
}

static void from_oklch(double v[3])
{
    point ab = point_times(point_at_angle(v[2] * M_PI / 180), v[1]);
    v[1] = ab.x;
    v[2] = ab.y;
    from_oklab(v);
}

#define HUE 0

typedef struct {
    const char *start;
    double wholes[3];           // what 100% is in each component, or HUE for an angle
    void (*to_srgb)(double[3]); // NULL if it is that already
} color_function;

static const color_function FUNCTIONS[] = {
    {"rgb(", {255, 255, 255}, from_rgb},   {"rgba(", {255, 255, 255}, from_rgb},
    {"hsl(", {HUE, 100, 100}, from_hsl},   {"hsla(", {HUE, 100, 100}, from_hsl},
    {"hwb(", {HUE, 100, 100}, from_hwb},   {"oklab(", {1, 0.4, 0.4}, from_oklab},
    {"oklch(", {1, 0.4, HUE}, from_oklch}, {"color(srgb ", {1, 1, 1}},
};

static bool read_component(const char **text, double whole, double *value)
{
    *text += strspn(*text, SVG_SPACES "/");
    if (!starts_like(*text, "none"))
        return whole == HUE ? read_angle(text, value) : read_share(text, whole, value);
    *text += strlen("none");
    *text += strspn(*text, SVG_SPACES);
    *value = 0;
    return true;
}

// Between commas, the three channels must all be percentages or all be plain.
static bool mixes_units(const char *text)
{
    int percentages = 0, commas = 0;
    for (; *text && commas < 3; text++) {
        commas += *text == ',';
        percentages += *text == '%';
    }
    return commas > 0 && percentages % 3 != 0;
}

static bool read_function(const color_function *function, const char *text, sumi_rgba *color)
{
    double v[4] = {0, 0, 0, 1};
    int count = 0;
    if (function->to_srgb == from_rgb && mixes_units(text))
        return false;
    while (count < 4 && read_component(&text, count < 3 ? function->wholes[count] : 1, &v[count]))
        count++;
    if (function->to_srgb)
        function->to_srgb(v);
    *color = (sumi_rgba){saturated(v[0]), saturated(v[1]), saturated(v[2]), saturated(v[3])};
    return count >= 3 && *text == ')';
}

bool read_color(const char *text, sumi_rgba *color)
{
    for (int i = 0; *text != '#' && i < COUNT_OF(FUNCTIONS); i++)
        if (starts_like(text, FUNCTIONS[i].start))
            return read_function(&FUNCTIONS[i], text + strlen(FUNCTIONS[i].start), color);
    // A colour for print may follow.
    int length = (int)strcspn(text, SVG_SPACES);
    const char *rest = text + length + strspn(text + length, SVG_SPACES);
    char word[32];
    snprintf(word, sizeof word, "%.*s", length, text);
    return (!*rest || starts_like(rest, "icc-color(") || starts_like(rest, "device-")) &&
           sumi_parse_color(word, color, NULL);
}
