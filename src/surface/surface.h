// The inside of a surface, and what builders of shapes, layers and fonts need from it.
#ifndef SUMI_SURFACE_SURFACE_H
#define SUMI_SURFACE_SURFACE_H

#include "base/string_map.h"
#include "graph/graph.h"
#include "os/files.h"
#include "os/pool.h"
#include "sumi/surface.h"
#include "surface/attachments.h"

typedef struct {
    const char *file; // NULL if it was built from C
    int line;
} origin;

typedef enum {
    HANDLE_SHAPE,
    HANDLE_LAYER,
    HANDLE_TRANSFORM,
    HANDLE_SOURCE, // an image
    HANDLE_STRING, // a parameter
    HANDLE_PICKED_STRING,
    HANDLE_ARRAY,
    HANDLE_FONT,
} handle_kind;

typedef struct {
    handle_kind kind;
    void *object;
} handle;

struct sumi_surface {
    graph graph; // its arena holds the tree too, and its error is the surface's
    sumi_surface_desc settings;
    sumi_camera camera; // what `settings` points to
    ARRAY(const struct layer *) layers;
    ARRAY(parameter *) parameters;
    string_map parameter_numbers; // by name, counted from 1
    ARRAY(sumi_plain_info) plains;
    string_map plain_numbers; // likewise
    ARRAY(handle) handles;
    attachment_list attachments;
    ARRAY(struct compilation *) compilations; // those that have not been freed
    struct compilation *compiling;            // the one that is open, or NULL
    file_access files;
    ARRAY(const char *) notes;
    origin mark;
    origin mesh_origin; // of the settings that name the mesh
    unsigned revision;  // goes up when a layer is added or a setting changes
    pool *workers;
    int workers_asked;
    struct asset_cache *assets; // whose fonts, images and threads it uses, or NULL: see assets.h
    bool holds_assets;          // it is such a cache's own surface
};

extern const graph NULL_GRAPH;

// Callers may pass a NULL surface, which acts as one that has failed. So a public function reaches
// the graph through this, and the surface's other fields only once it knows that it has not failed.
static inline graph *surface_graph(const sumi_surface *s)
{
    return (graph *)(s ? &s->graph : &NULL_GRAPH);
}

// Builders start by asking this, or lean on the calls below, which do nothing after a failure.
static inline bool surface_failed(const sumi_surface *s)
{
    return !s || s->graph.failed;
}

// As the `fail` functions of the same names. They keep the first error, and return false.
#define surface_fail(s, ...) graph_fail(surface_graph(s), __VA_ARGS__)
#define surface_fail_as(s, ...) fail_as(graph_first_error(surface_graph(s)), __VA_ARGS__)
#define surface_fail_with(s, cause) fail_with(graph_first_error(surface_graph(s)), (cause))
#define surface_fail_wrap(s, ...) fail_wrap(graph_first_error(surface_graph(s)), __VA_ARGS__)
#define surface_alloc(s, size) graph_alloc_lasting(surface_graph(s), (size))
// Starts work that needs a whole surface: if building it failed, copies that error out.
bool check_surface(const sumi_surface *s, sumi_error *error);
// Ends work that must leave the surface usable: if it failed, moves the error out and returns
// false.
bool surface_recover(sumi_surface *s, sumi_error *error);
// If a script gave the surface the mesh of that name, this puts the error at that line.
void surface_cite_mesh(const sumi_surface *s, const char *name, sumi_error *error);
// Adds a note for sumi_surface_note, unless it has that one or is full.
void surface_note(sumi_surface *s, const char *format, ...) PRINTF_LIKE(2, 3);
// The same once the surface is built, when a failure must leave it usable.
bool surface_keep_note(sumi_surface *s, const char *note, sumi_error *error);
const char *surface_string(sumi_surface *s, const char *text); // a lasting copy; NULL stays NULL

// A public handle of that type, such as sumi_font. Its id is 0 if `object` is NULL or the surface
// has failed.
#define surface_handle(type, s, kind, object) \
    ((type){surface_register((s), (kind), (object)), surface_graph(s)->tag})
uint32_t surface_register(sumi_surface *s, handle_kind kind, void *object);

// What a public handle stands for; NULL on failure. `what` names the argument in the error if it is
// missing or foreign, as in "stamp: source". This reads `given` twice.
#define surface_object(s, kind, given, what) \
    surface_look_up((s), (kind), (given).id, (given).tag, (what))
void *surface_look_up(sumi_surface *s, handle_kind kind, uint32_t id, uint32_t tag,
                      const char *what);
// The same with no error, for a public type that stands for several kinds.
void *surface_find(const sumi_surface *s, handle_kind kind, uint32_t id, uint32_t tag);
bool surface_accepts_tag(const sumi_surface *s, uint32_t tag);

// Takes ownership, even when it fails. Attachments are destroyed in reverse order.
bool surface_attach(sumi_surface *s, const attachment_kind *kind, void *object);
void *surface_attached(const sumi_surface *s, const attachment_kind *kind); // the first, or NULL

// Empty ones that the surface frees; NULL on failure.
image *surface_image(sumi_surface *s, const char *name);
table *surface_table(sumi_surface *s, const char *name);

// The surface's threads: that many, or with 0 those it has, else one for each core. NULL without
// memory.
pool *surface_workers(sumi_surface *s, int threads);

#endif
