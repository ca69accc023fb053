#include "svg/images.h"

#include "graph/formula.h"
#include "media/decode.h"
#include "media/gzip.h"
#include "path/data.h"
#include "path/formulas.h"
#include "sumi.h"
#include "surface/arguments.h"
#include "surface/paint.h"
#include "svg/addresses.h"
#include "svg/draw.h"
#include "svg/edges.h"
#include "svg/lengths.h"
#include "svg/silhouette.h"
#include "svg/transforms.h"
#include "svg/viewports.h"
#include "svg/words.h"

#include <stdlib.h>
#include <string.h>

// What reading an image costs: see scope_spend.
enum { PIXELS_A_STEP = 128, BYTES_A_STEP = 16 };

// If it could not be read, it has no size.
typedef struct linked_image {
    const char *address;
    point size;
    sumi_source picture;
    bool opaque;
    document svg; // if it has no picture
} linked_image;

static bool read_picture(const scope *at, const buffer *bytes, linked_image *self)
{
    sumi_pixels pixels;
    sumi_error cause;
    if (!decode_image(bytes->bytes, bytes->size, &pixels, &cause))
        return scope_check(at, fail_wrap(&cause, &cause, "cannot read the image"), &cause);
    long count = (long)pixels.width * pixels.height;
    self->opaque = true;
    for (long i = 0; i < count && self->opaque; i++)
        self->opaque = pixels.rgba[4 * i + 3] == 255;
    if (scope_spend(at, count / PIXELS_A_STEP))
        self->picture = sumi_source_from_pixels(at->walk->surface, &pixels);
    self->size = (point){pixels.width, pixels.height};
    sumi_pixels_free(&pixels);
    return self->picture.id;
}

// The scope round an image's document, which inherits nothing.
static scope outside_of(const scope *at, const linked_image *self)
{
    scope outside = *at;
    scope_reset(&outside);
    outside.outer = at;
    outside.svg = &self->svg;
    outside.context = NULL;
    outside.wanted = NULL;
    outside.viewport = self->size;
    return outside;
}

static bool read_document(const scope *at, const buffer *bytes, linked_image *self)
{
    sumi_error cause;
    if (!document_read(&self->svg, bytes->bytes, bytes->size, &at->walk->report, &cause))
        return scope_check(at, fail_wrap(&cause, &cause, "cannot read the image"), &cause);
    scope outside = outside_of(at, self);
    scope root = scope_enter(&outside, self->svg.elements.items[0]);
    return scope_spend(at, (long)(self->svg.memory.total / BYTES_A_STEP)) &&
           intrinsic_size(&root, &self->size);
}

static bool is_document(const buffer *bytes)
{
    const char *text = buffer_text(bytes);
    return is_gzip(text, bytes->size) || text[strspn(text, SVG_SPACES "\xef\xbb\xbf")] == '<';
}

// As in browsers, an SVG image can load images only from data URLs, so files cannot form a loop.
static void load(const scope *at, linked_image *self)
{
    svg_walk *walk = at->walk;
    if (at->svg != walk->svg && !is_data_url(self->address)) {
        scope_fault(at, FAULT_NOTED, "an image in an image cannot read \"%.80s\"", self->address);
        return;
    }
    buffer bytes = {0};
    sumi_error cause;
    bool found = read_address(&walk->surface->files, walk->path, self->address, &bytes, &cause);
    if (!scope_check(at, found, &cause) ||
        !(is_document(&bytes) ? read_document : read_picture)(at, &bytes, self))
        self->size = (point){0, 0};
    buffer_free(&bytes);
}

// Each address is read once.
static const linked_image *image_at(const scope *at, const char *address)
{
    svg_walk *walk = at->walk;
    for (int i = 0; i < walk->images.count && scope_spend(at, i % 8 == 7); i++) {
        const char *known = walk->images.items[i]->address;
        if ((at->svg == walk->svg || is_data_url(address)) && strcmp(known, address) == 0)
            return walk->images.items[i];
    }
    linked_image *self = scope_stopped(at) ? NULL : calloc(1, sizeof *self);
    if (!self || !array_push(&walk->images, self)) {
        free(self);
        scope_check_memory(at, false);
        return NULL;
    }
    self->address = address;
    load(at, self);
    return self;
}

void free_images(svg_walk *walk)
{
    for (int i = 0; i < walk->images.count; i++) {
        document_free(&walk->images.items[i]->svg);
        free(walk->images.items[i]);
    }
    free(walk->images.items);
}

static void compile_picture(const layer *self, const place *at, draws *out)
{
    expr uv = named(resolve_function(at, self->values[0], self->values[1]), "uv");
    expr texel = named(sample_image(self->data, uv, self->option), "texel");
    add_draw(at, out, "image", paint_from_image(at, texel), NULL);
}

// Over the whole plane. The scope's coordinates are the picture's pixels.
static sumi_layer picture_layer(scope at, const linked_image *self)
{
    static const layer_kind kind = {"image", compile_picture};
    sumi_surface *s = at.walk->surface;
    affine to_uv;
    scope_map(&at, (affine){{self->size.x, 0}, {0, -self->size.y}, {0, self->size.y}});
    if (!affine_invert(&at.map, &to_uv))
        return (sumi_layer){0};
    const char *how = at.properties[SVG_IMAGE_RENDERING];
    bool nearest = is_one_of(how, "optimizespeed pixelated crisp-edges");
    expr p = placeholder_argument(s, sumi_placeholder(s), "svg");
    at.walk->colored_paints++;
    return layer_add(s, &(layer){&kind,
                                 {p, mapped_point(p, &to_uv)},
                                 .option = SAMPLE_CLAMP | (nearest ? SAMPLE_NEAREST : 0),
                                 .data = surface_object(s, HANDLE_SOURCE, self->picture, "svg")});
}

static void draw_picture(const scope *at, const linked_image *self)
{
    outline edge = {0};
    find_box_edge(at, (box){{0, 0}, self->size}, &edge);
    if (at->pass != PASS_PAINT) {
        if (!self->opaque)
            scope_fault(at, FAULT_NOTED, "as a shape or a shadow, it is its whole rectangle");
        silhouette_add(at, (silhouette_part){edge, .color.a = 1});
        return;
    }
    sumi_layer picture = edge.curves.count ? picture_layer(*at, self) : (sumi_layer){0};
    if (picture.id)
        scope_add_layer(at,
                        sumi_fill_with(at->walk->surface, shape_of_edge(at, &edge, 0), picture));
    outline_free(&edge);
}

// A side that is not given keeps the image's proportions.
static point port_of(const scope *at, point own)
{
    double width = length_attribute(at, "width", at->viewport.x, NAN);
    double height = length_attribute(at, "height", at->viewport.y, width * own.y / own.x);
    if (isnan(height))
        return own;
    return (point){isnan(width) ? height * own.x / own.y : width, height};
}

static void draw_fitted(scope at, const linked_image *self, box port)
{
    outline clip = {0};
    const char *how = element_attribute(at.node, "preserveAspectRatio");
    if (how && strstr(how, "slice")) {
        find_box_edge(&at, port, &clip);
        at.clip = &clip;
    }
    scope_map(&at, affine_move(port.low));
    scope_map(&at, fit_view((box){{0, 0}, self->size}, box_sides(port), how));
    if (self->svg.elements.count) {
        scope outside = outside_of(&at, self);
        draw_element(&outside, self->svg.elements.items[0]);
    } else {
        draw_picture(&at, self);
    }
    outline_free(&clip);
}

void draw_image(const scope *at)
{
    const char *address = element_attribute(at->node, "href");
    bool is_empty =
        length_attribute(at, "width", 1, 1) <= 0 || length_attribute(at, "height", 1, 1) <= 0;
    const linked_image *self = address && *address && !is_empty ? image_at(at, address) : NULL;
    if (!self || !(self->size.x > 0))
        return;
    point corner = point_attribute(at, "x", "y");
    box port = {corner, point_plus(corner, port_of(at, self->size))};
    if (box_has_area(port) && at->pass == PASS_MEASURE)
        extend_by_box(at, port);
    else if (box_has_area(port))
        draw_fitted(*at, self, port);
}
