// A surface compiled: a flat list of draws over one graph. Every backend starts from here.
#ifndef SUMI_SURFACE_DRAW_LIST_H
#define SUMI_SURFACE_DRAW_LIST_H

#include "sumi/layers.h"
#include "surface/bounds.h"
#include "surface/compilation.h"
#include "surface/material.h"

typedef enum {
    DRAW_PAINT, // blends color * coverage onto the top backdrop
    DRAW_PUSH,  // starts a transparent backdrop; has only its pop's `bounds` and `gate`
    DRAW_POP,   // removes the top backdrop, and blends it * color * coverage onto the one below
} draw_kind;

// Where a draw lies inside a transform that it shares with many others. There its bounds stay
// small and still, though the transform spins or repeats it. Zeroed if there is no such transform.
typedef struct {
    bounds bounds;
    expr point, pixel; // the second is at least a pixel's size, in the same coordinates
} inner_bounds;

typedef struct {
    draw_kind kind;
    sumi_blend_mode mode;
    expr color;    // vec4, premultiplied, in the surface's blending space
    expr coverage; // 0 to 1

    // A signed distance in the plane, or NULL. Where it is c, and two pixels or more, the draw lays
    // no ink within c less half a pixel of that point. Where it is -c, the draw's coverage is 1
    // just as far.
    expr clearance;
    bounds bounds; // uniform. Only a list for a mesh has volumes

    const char *label; // what it draws: "star", "grid"
    origin where;

    // Coverage is 0 wherever this is not above zero, so the draw or its whole group can be skipped
    // there; or NULL. A projection's beam is one, and so is the test that a layer is picked.
    expr gate;

    inner_bounds inner; // only for shaders
    expr height;        // only while the relief pass is compiled
} draw;

typedef ARRAY(draw) draws;

// The pop that closes a push; for any other draw, itself.
const draw *last_of_layer(const draw *first);

enum { MOST_FINISHES = SUMI_MAP_HEIGHT + 1 };

typedef enum {
    VIEW_MESH,        // any footprint: what exports use
    VIEW_FLAT,        // the quad fills the picture; the only varying input is INPUT_POINT
    VIEW_FLAT_SQUARE, // and pixels are square, so true distances need no derivatives
} view_kind;

typedef struct {
    view_kind view;
    bool unlit;       // ignore the surface's `lit`
    bool no_textures; // the target has none: fixed text becomes outlines, and tables stay small
    // In a flat view, a pixel is at most this large in the plane. If it is set, `tiles` whose
    // contents stay clear of their borders become one draw for each cell.
    double largest_pixel;
    // The backend tells edges from the rest by a draw's clearance, so it needs no branch for that.
    bool probes;
    // It sets its compilation's `frame` before each refresh, so tables may follow uniform values.
    bool knows_frames;
    bool exact_time; // the time arrives as two floats: INPUT_TIME and INPUT_TIME_REST
    bool outlines;   // for font files and baked fonts; draw_list_compile sets it if they need it

    unsigned shown;   // a bit for each sumi_map_kind that it must finish; default: the picture
    double brightest; // see sumi_render_desc

    // What `original`, `part` and a projection that occludes look at; or NULL.
    const sumi_mesh *mesh;
    // From 1, the section whose look is drawn. With 0 it is any, through slots: see mesh/slots.h.
    int section;
} compile_options;

typedef struct {
    draws passes[PASS_COUNT];
    material material;            // for engines that do their own lighting
    expr finishes[MOST_FINISHES]; // of the channels that are shown, in their order
    int finish_count;
    compilation *owner; // of its nodes, and of the tables that compiling made
} draw_list;

// Compiling leaves the list open, so that a backend can build nodes on it: see compilation.h. Close
// or free it before anything else is done with the surface. A failure leaves nothing to free, and
// the surface as it was.
bool draw_list_compile(sumi_surface *s, const compile_options *options, draw_list *list,
                       sumi_error *error);
// False if the backend's work on the graph failed. The list must be freed either way.
bool draw_list_close(draw_list *list, sumi_error *error);
// Call this before reading the tables and images that its draws use, and again for each frame.
bool draw_list_refresh(const draw_list *list, sumi_error *error);
void draw_list_free(draw_list *list);

// A value of an open compilation, as it is wherever the draws hold it.
expr settle_value(sumi_surface *s, const compile_options *options, expr value);

// The values of INPUT_TIME and INPUT_NOW, wrapped while they are still doubles.
double surface_time(const sumi_surface *s, double seconds);
double time_of_day(double seconds);

// The value of INPUT_TIME_REST, for a host that sends INPUT_TIME as a float.
static inline double time_rest(double time)
{
    return time - (float)time;
}

#endif
