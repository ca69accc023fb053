// The CPU's picture, with the pixels marked where GPUs differ among themselves.
#ifndef SUMI_TESTS_GODOT_REFERENCE_H
#define SUMI_TESTS_GODOT_REFERENCE_H

#include "support/test.h"

typedef enum {
    PIXEL_PLAIN,
    PIXEL_SHRUNKEN, // it reads an image's mipmaps
    PIXEL_ON_EDGE,  // a silhouette, a crease or a border between materials passes through it
    PIXEL_KINDS,
} pixel_kind;

typedef struct {
    sumi_pixels picture;
    uint8_t *kinds; // a pixel_kind for each pixel
} reference;

// With a mesh, `desc` must have a camera with its distance.
reference draw_reference(sumi_surface *s, int width, int height, const sumi_render_desc *desc);

// In space, Godot 4's Compatibility renderer takes albedo and emission to linear light by a cubic,
// and their sum back by a power alone. That lowers a channel under 64/255, by up to 8/255.
enum { DARK_LIMIT = 64, DARK_BOUND = 8 };
// Raises such channels toward the reference, by as much as DARK_BOUND exceeds the usual bound.
void lift_dark_channels(const sumi_pixels *drawn, const reference *wanted);

// What some comparisons have met.
typedef struct {
    long count, off; // pixels, and those of them that are off by over 3/255
    int largest;     // difference
} pixel_tally;

// Whether it is the same picture, once marked pixels within their bounds are set aside. This writes
// the reference's values over those pixels.
bool matches_reference(const sumi_pixels *drawn, const reference *wanted,
                       pixel_tally tallies[PIXEL_KINDS], sumi_error *why_not);
void print_tallies(const pixel_tally tallies[PIXEL_KINDS]);

#endif
