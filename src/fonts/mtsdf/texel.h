// One texel of a distance field, and what lies between four.
#ifndef SUMI_FONTS_MTSDF_TEXEL_H
#define SUMI_FONTS_MTSDF_TEXEL_H

// Distances in texels, positive inside.
typedef struct {
    float sharp[3], exact;
} mtsdf_texel;

// Unlike fminf and fmaxf, each is one instruction.
static inline float least(float a, float b)
{
    return a < b ? a : b;
}

static inline float most(float a, float b)
{
    return a > b ? a : b;
}

static inline float median(float a, float b, float c)
{
    return most(least(a, b), least(most(a, b), c));
}

static inline float between(float a, float b, float t)
{
    return a + (b - a) * t;
}

static inline float channel_in(const mtsdf_texel *below, const mtsdf_texel *above, int channel,
                               float u, float v)
{
    return between(between(below[0].sharp[channel], below[1].sharp[channel], u),
                   between(above[0].sharp[channel], above[1].sharp[channel], u), v);
}

// `below` and `above` each point to two texels side by side.
static inline float median_in(const mtsdf_texel *below, const mtsdf_texel *above, float u, float v)
{
    return median(channel_in(below, above, 0, u, v), channel_in(below, above, 1, u, v),
                  channel_in(below, above, 2, u, v));
}

#endif
