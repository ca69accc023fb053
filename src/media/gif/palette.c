#include "media/gif/palette.h"

#include "base/sort.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_FLAT_COLORS = 96, REFINEMENTS = 6 };

// All sums are of whole numbers, so that every machine chooses the same palette.
typedef struct {
    int rgb[3];
    int64_t weight;
} sample;

typedef struct {
    int64_t weight, sums[3];
} centroid;

// Samples that share an entry.
typedef struct {
    sample *samples;
    int count;
    int mean[3];
    int widest;    // the channel in which they differ most
    int64_t error; // weighted and squared
} cluster;

int palette_nearest(const palette *self, const int color[3])
{
    int best = INT_MAX; // a squared distance, with its entry in the low byte
    for (int i = 0; i < self->count; i++) {
        int16_t r = (int16_t)(self->channels[0][i] - color[0]);
        int16_t g = (int16_t)(self->channels[1][i] - color[1]);
        int16_t b = (int16_t)(self->channels[2][i] - color[2]);
        int rank = (r * r + g * g + b * b) * 256 + i;
        best = rank < best ? rank : best;
    }
    return best % 256;
}

static void add_entry(palette *self, const int rgb[3])
{
    for (int c = 0; c < 3; c++)
        self->channels[c][self->count] = (int16_t)rgb[c];
    self->count++;
}

static sample sample_of(const color_count *color, int64_t weight)
{
    return (sample){{color->rgb[0], color->rgb[1], color->rgb[2]}, weight};
}

// A band of a slow gradient is flat too, but the colours next to it are about as common.
static bool stands_out(const histogram *flat, const color_count *color)
{
    int step = 1 << flat->lost_bits;
    uint64_t nearby = 0;
    for (int i = 0; i < 27; i++) {
        int r = color->rgb[0] + step * (i % 3 - 1), g = color->rgb[1] + step * (i / 3 % 3 - 1),
            b = color->rgb[2] + step * (i / 9 - 1);
        if ((unsigned)(r | g | b) <= UINT8_MAX)
            nearby += histogram_find(flat, (uint8_t[]){(uint8_t)r, (uint8_t)g, (uint8_t)b});
    }
    return color->pixels > 2 * (nearby - color->pixels);
}

static int heavier_first(const void *first, const void *second)
{
    const sample *a = first, *b = second;
    int order = (a->weight < b->weight) - (a->weight > b->weight);
    for (int c = 0; c < 3 && !order; c++)
        order = a->rgb[c] - b->rgb[c];
    return order;
}

static void add_flat_colors(palette *self, const histogram *flat, sample *scratch)
{
    int count = 0;
    for (const color_count *color = flat->slots; color < flat->slots + HISTOGRAM_SLOTS; color++)
        if (color->pixels && stands_out(flat, color))
            scratch[count++] = sample_of(color, (int64_t)color->pixels);
    sort_items(scratch, (size_t)count, sizeof *scratch, heavier_first);
    for (int i = 0; i < count && i < MOST_FLAT_COLORS; i++)
        add_entry(self, scratch[i].rgb);
}

static bool has_color(const palette *self, const int rgb[3])
{
    int entry = palette_nearest(self, rgb);
    return self->count && self->channels[0][entry] == rgb[0] &&
           self->channels[1][entry] == rgb[1] && self->channels[2][entry] == rgb[2];
}

// A power of 3/4 favours rare colours: dithering mends the error inside a large gradient, but
// cannot reach a small highlight that lies beyond every entry.
static int64_t weight_of(double pixels)
{
    return (int64_t)(4 * sqrt(pixels * sqrt(pixels)));
}

// Lists the colours that the palette lacks.
static int list_samples(const palette *self, const histogram *all, sample *samples)
{
    int count = 0;
    for (const color_count *color = all->slots; color < all->slots + HISTOGRAM_SLOTS; color++) {
        if (!color->pixels)
            continue;
        samples[count] = sample_of(color, weight_of((double)color->pixels));
        count += !has_color(self, samples[count].rgb);
    }
    return count;
}

static void centroid_add(centroid *self, const sample *one)
{
    self->weight += one->weight;
    for (int c = 0; c < 3; c++)
        self->sums[c] += one->weight * one->rgb[c];
}

static int centroid_channel(const centroid *self, int channel)
{
    return self->weight ? (int)((self->sums[channel] + self->weight / 2) / self->weight) : 0;
}

static cluster cluster_of(sample *samples, int count)
{
    centroid center = {0};
    for (int i = 0; i < count; i++)
        centroid_add(&center, &samples[i]);
    cluster self = {.samples = samples, .count = count};
    int64_t errors[3] = {0};
    for (int c = 0; c < 3; c++) {
        self.mean[c] = centroid_channel(&center, c);
        for (int i = 0; i < count; i++) {
            int difference = samples[i].rgb[c] - self.mean[c];
            errors[c] += samples[i].weight * difference * difference;
        }
        self.error += errors[c];
        self.widest = errors[c] > errors[self.widest] ? c : self.widest;
    }
    return self;
}

// Moves the samples that are under `limit` in the widest channel to the front, and counts them.
static int partition(const cluster *self, int limit)
{
    int under = 0;
    for (int i = 0; i < self->count; i++) {
        sample one = self->samples[i];
        if (one.rgb[self->widest] >= limit)
            continue;
        self->samples[i] = self->samples[under];
        self->samples[under++] = one;
    }
    return under;
}

// Cuts a cluster at its mean, and returns the upper part. It must have an error.
static cluster split(cluster *self)
{
    int mean = self->mean[self->widest], under = partition(self, mean);
    if (!under) // the mean was rounded down to the least value
        under = partition(self, mean + 1);
    cluster upper = cluster_of(self->samples + under, self->count - under);
    *self = cluster_of(self->samples, under);
    return upper;
}

// Splits the cluster with the greatest error until the palette is full, or none has any.
static void add_clusters(palette *self, sample *samples, int sample_count)
{
    cluster clusters[MOST_COLORS];
    clusters[0] = cluster_of(samples, sample_count);
    int count = 1;
    for (; self->count + count < MOST_COLORS; count++) {
        cluster *worst = clusters;
        for (int i = 1; i < count; i++)
            worst = clusters[i].error > worst->error ? &clusters[i] : worst;
        if (!worst->error)
            break;
        clusters[count] = split(worst);
    }
    for (int i = 0; i < count; i++)
        add_entry(self, clusters[i].mean);
}

// One step of k-means: each entry from `first` on moves to the mean of the samples nearest to it.
static void refine(palette *self, int first, const sample *samples, int count)
{
    centroid centers[MOST_COLORS] = {0};
    for (int i = 0; i < count; i++)
        centroid_add(&centers[palette_nearest(self, samples[i].rgb)], &samples[i]);
    for (int entry = first; entry < self->count; entry++)
        for (int c = 0; c < 3 && centers[entry].weight; c++)
            self->channels[c][entry] = (int16_t)centroid_channel(&centers[entry], c);
}

bool palette_choose(const video_colors *video, palette *chosen)
{
    sample *samples = malloc(HISTOGRAM_SLOTS / 2 * sizeof *samples);
    if (!samples)
        return false;
    *chosen = (palette){0};
    add_flat_colors(chosen, &video->flat, samples);
    int flat_count = chosen->count, count = list_samples(chosen, &video->all, samples);
    if (count)
        add_clusters(chosen, samples, count);
    for (int i = 0; i < REFINEMENTS; i++)
        refine(chosen, flat_count, samples, count);
    free(samples);
    return true;
}
