#include "reference.h"

#include "mesh/rays.h"
#include "surface/surface.h"

#include <stdlib.h>
#include <string.h>

#define CREASE_ANGLE (20 * FULL_TURN / 360)

static const struct {
    const char *name;
    int bound; // of one pixel's difference, in 255ths
} KINDS[PIXEL_KINDS] = {
    [PIXEL_PLAIN] = {"plain", 3},
    [PIXEL_SHRUNKEN] = {"shrunken", 8},
    // Godot resolves in linear light, where one white sample among three black ones gives this.
    [PIXEL_ON_EDGE] = {"on an edge", 137},
};

// What a surface's images are attached to it as.
static const attachment_kind *kind_of_images(void)
{
    sumi_surface *s = sumi_surface_create();
    assert_true(s && surface_image(s, "any"));
    const attachment_kind *kind = s->attachments.items[s->attachments.count - 1].kind;
    sumi_surface_destroy(s);
    return kind;
}

static void invert_image(const image *picture)
{
    for (int level = 1; level < picture->level_count; level++) {
        const image_level *mipmap = &picture->levels[level];
        for (int at = 0; at < mipmap->width * mipmap->height; at++)
            mipmap->texels[at] ^= 0xffffffff;
    }
}

static void invert_mipmaps(const sumi_surface *s, const sumi_mesh *mesh)
{
    const attachment_kind *images = kind_of_images();
    for (int i = 0; i < s->attachments.count; i++)
        if (s->attachments.items[i].kind == images)
            invert_image(s->attachments.items[i].object);
    for (int i = 0; mesh && i < mesh->textures.count; i++)
        invert_image(&mesh->textures.items[i]->picture);
}

// They are the pixels that change when the mipmaps do.
static void mark_shrunken(const reference *made, sumi_surface *s, const sumi_render_desc *desc)
{
    invert_mipmaps(s, desc->mesh);
    sumi_pixels changed = draw_picture(s, made->picture.width, made->picture.height, desc);
    invert_mipmaps(s, desc->mesh);
    for (size_t i = 0; i < (size_t)changed.width * changed.height; i++)
        if (pixel_difference(changed.rgba + 4 * i, made->picture.rgba + 4 * i) > 0)
            made->kinds[i] = PIXEL_SHRUNKEN;
    free(changed.rgba);
}

// Whether two rays, a pixel of that size apart, meet one smooth sheet of one material, or both meet
// nothing.
static bool are_joined(const sumi_mesh *mesh, const hit *a, const hit *b, double pixel)
{
    if (a->triangle < 0 || b->triangle < 0)
        return a->triangle == b->triangle;
    if (section_material(mesh, mesh_section_of(mesh, a->triangle)) !=
        section_material(mesh, mesh_section_of(mesh, b->triangle)))
        return false;
    double step = fabs(vector_dot(a->normal, vector_sub(b->position, a->position)));
    return vector_dot(a->normal, b->normal) > cos(CREASE_ANGLE) && step < pixel;
}

// By a ray through each corner of each pixel.
static void mark_edges(const reference *made, const sumi_render_desc *desc)
{
    int width = made->picture.width, height = made->picture.height, stride = width + 1;
    hit *corners = malloc(sizeof(hit) * stride * (height + 1));
    assert_non_null(corners);
    for (int y = 0; y <= height; y++)
        for (int x = 0; x <= width; x++)
            corners[y * stride + x] =
                trace(desc->mesh, camera_ray(desc->mesh, *desc->camera, &made->picture, x, y));

    double pixel = desc->camera->distance * 2 * tan(FULL_TURN / 18) / height;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const hit *top = &corners[y * stride + x], *bottom = top + stride;
            if (!are_joined(desc->mesh, top, top + 1, pixel) ||
                !are_joined(desc->mesh, bottom, bottom + 1, pixel) ||
                !are_joined(desc->mesh, top, bottom, pixel) ||
                !are_joined(desc->mesh, top + 1, bottom + 1, pixel))
                made->kinds[y * width + x] = PIXEL_ON_EDGE;
        }
    }
    free(corners);
}

reference draw_reference(sumi_surface *s, int width, int height, const sumi_render_desc *desc)
{
    reference made = {draw_picture(s, width, height, desc), calloc(width, height)};
    assert_non_null(made.kinds);
    mark_shrunken(&made, s, desc);
    if (desc->mesh)
        mark_edges(&made, desc);
    return made;
}

void lift_dark_channels(const sumi_pixels *drawn, const reference *wanted)
{
    assert_true(drawn->width == wanted->picture.width && drawn->height == wanted->picture.height);
    int most = DARK_BOUND - KINDS[PIXEL_PLAIN].bound;
    for (size_t i = 0; i < 4 * (size_t)drawn->width * drawn->height; i++) {
        int loss = wanted->picture.rgba[i] - drawn->rgba[i];
        if (i % 4 < 3 && wanted->picture.rgba[i] < DARK_LIMIT && loss > 0)
            drawn->rgba[i] += loss < most ? loss : most;
    }
}

bool matches_reference(const sumi_pixels *drawn, const reference *wanted,
                       pixel_tally tallies[PIXEL_KINDS], sumi_error *why_not)
{
    assert_true(drawn->width == wanted->picture.width && drawn->height == wanted->picture.height);
    for (size_t i = 0; i < (size_t)drawn->width * drawn->height; i++) {
        int difference = pixel_difference(drawn->rgba + 4 * i, wanted->picture.rgba + 4 * i);
        pixel_tally *tally = &tallies[wanted->kinds[i]];
        tally->count++;
        tally->off += difference > KINDS[PIXEL_PLAIN].bound;
        tally->largest = difference > tally->largest ? difference : tally->largest;
        if (difference <= KINDS[wanted->kinds[i]].bound)
            memcpy(drawn->rgba + 4 * i, wanted->picture.rgba + 4 * i, 4);
    }
    return same_picture(drawn, &wanted->picture, why_not);
}

void print_tallies(const pixel_tally tallies[PIXEL_KINDS])
{
    for (pixel_kind kind = 0; kind < PIXEL_KINDS; kind++)
        if (tallies[kind].count)
            print_message("  %s: %ld of %ld pixels off by over 3, the worst by %d\n",
                          KINDS[kind].name, tallies[kind].off, tallies[kind].count,
                          tallies[kind].largest);
}
