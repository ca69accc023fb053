// Where the walk down a document has got to.
//
// A fault is reported, and the walk goes on as a browser would. A limit stops it.
#ifndef SUMI_SVG_SCOPE_H
#define SUMI_SVG_SCOPE_H

#include "path/pen.h"
#include "svg/document.h"

typedef ARRAY(sumi_layer) layer_list;

// A fill or a stroke.
typedef struct {
    outline edge;
    double width;    // of a stroke, in the plane; 0 for a fill
    sumi_rgba color; // its alpha includes every opacity
    bool plain;      // it has that colour all over
    bool fades;      // its alpha is not the same all over
} silhouette_part;

typedef ARRAY(silhouette_part) silhouette;

typedef struct {
    sumi_surface *surface;
    const document *svg;
    const char *path; // of its file, or NULL
    sumi_value current_color;
    point root_viewport;
    double root_font_size;
    double pixel;  // one of the root's, in the plane
    bool is_large; // its source is, and all of it is drawn
    int visits, curves, stroke_curves;
    long steps;
    int colored_paints; // counts the paints so far that may be other than white
    ARRAY(struct linked_image *) images;
    svg_report report;
} svg_walk;

typedef enum {
    PASS_PAINT,   // adds to `layers`
    PASS_OUTLINE, // adds to `parts`
    PASS_CLIP,    // the same for a clip path, where only geometry counts
    PASS_MEASURE, // grows `extent` round the geometry
} walk_pass;

typedef struct scope {
    svg_walk *walk;
    const document *svg; // the walk's, or that of an image in it
    const element *node;
    const struct scope *outer;   // of the element that holds this one, or refers to it
    const struct scope *context; // whose paints "context-fill" and "context-stroke" are; or NULL
    const element *wanted;       // all else is left out, until the walk has reached it; or NULL
    int depth;

    const char *properties[SVG_PROPERTY_COUNT]; // with inherited and initial values; never NULL
    double font_size;
    affine map;          // from its coordinates to the plane
    point viewport;      // what percentages are of
    const outline *clip; // an edge in the plane, or NULL
    point tile;          // the size of the pattern's tile that is the plane here, or zero

    walk_pass pass;
    layer_list *layers;
    silhouette *parts;
    box *extent;
    double opacity; // what the parts' alphas are multiplied by
    bool fades;     // a mask or a filter makes them uneven
} scope;

// Gives a scope the properties and the font that lie outside a document.
void scope_reset(scope *at);
// The scope of a child, or of what a <use> shows. Its transform is not applied.
scope scope_enter(const scope *outer, const element *node);
// The same for a gradient, a marker or the like, which inherits from its own ancestors.
scope scope_enter_definition(const scope *user, const element *node);
// Whether the walk is inside that element already.
bool scope_is_inside(const scope *at, const element *node);

// The element of one of those names that a reference leads to. NULL if there is none, or if it
// leads back into itself, which are both reported.
const element *scope_find(const scope *at, const char *reference, const char *names);

bool property_is(const scope *at, svg_property property, const char *value);
bool property_is_set(const scope *at, svg_property property); // to other than "none"

// These return false.
bool scope_fault(const scope *at, fault_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);
bool scope_stop(const scope *at, sumi_error_code code, const char *format, ...) PRINTF_LIKE(3, 4);
// Reports the cause that a call has left, unless the call went well. Returns `ok`.
bool scope_check(const scope *at, bool ok, const sumi_error *cause);
bool scope_check_memory(const scope *at, bool ok);
bool scope_stopped(const scope *at);
// Counts work that references can multiply. False if the walk has stopped.
bool scope_spend(const scope *at, long steps);

// How far an outline may stray in the plane. A small drawing's parts get 0: each is then followed
// as closely as if it stood alone.
double scope_slack(const scope *at);

// Skips an omitted one.
void scope_add_layer(const scope *at, sumi_layer drawn);
// Empties the list. Omitted if it was empty.
sumi_layer group_of(const scope *at, layer_list *layers);

#endif
