// The manifest: all that a host needs to draw a surface with a shader. It has the code, and lists
// the parameters, textures and live texts that the host must feed it. Every export target, the
// OpenGL binding and sumi_shader read this, and never the surface.
#ifndef SUMI_HOST_MANIFEST_H
#define SUMI_HOST_MANIFEST_H

#include "host/pace.h"
#include "mesh/looks.h"
#include "shader/shader.h"
#include "surface/arrays.h"
#include "text/live.h"

// Who lays out a text parameter when its string changes.
typedef enum {
    LAYOUT_NEVER,      // it keeps its present string
    LAYOUT_BY_LIBRARY, // manifest_refresh does
    LAYOUT_BY_HOST,    // the host's script does, from the manifest's `texts`
} text_layout_mode;

typedef struct {
    shader_options shader;
    text_layout_mode layout;
} manifest_options;

// One table of the live texture, which the host rewrites from a text parameter. A parameter that is
// drawn in several ways has several.
typedef struct {
    const parameter *source;
    int layout; // in the manifest's `layouts`
} manifest_text;

// Where a live table lies in its texture.
typedef struct {
    int start, capacity; // in rows
    unsigned version;    // of the table, when it was copied there
} table_placement;

typedef struct {
    sumi_surface *surface;
    draw_list list; // owns the tables that compiling made
    shader shader;  // the code and its entries, and the uniforms and textures that it reads

    double loop, aspect; // 0 if the surface has none
    bool lit, linear;
    const char *mesh;    // that the surface names, or NULL
    int parameter_count; // of the surface, whether or not the code reads them
    pace time_pace, now_pace;

    // Of the mesh in the options, which must outlast the manifest. The shader's slots show one.
    look_list looks;
    int look;
    bool original_hides_all; // so a look with an opaque material is opaque: see slots_hide_all

    // The live tables, in the order of the live texture's directory. The arrays' come last.
    table_list live_tables;
    table_placement *placements;
    unsigned packing;   // goes up when they all move, which may resize the texture
    bool packs_loosely; // each has room to grow

    // With LAYOUT_BY_HOST: a text for each other live table, and their layout data, each kept once.
    ARRAY(manifest_text) texts;
    ARRAY(live_data) layouts;
    // Tables whose wrapping or spacing follows number parameters, which only the library can do.
    table_list frozen_tables;
} manifest;

// Compiles and prints the surface. NULL with the error set, which leaves the surface usable.
manifest *manifest_create(sumi_surface *s, const manifest_options *options, sumi_error *error);
void manifest_destroy(manifest *m);

// Gives the slots that look's values and maps. At first they have those of look 0.
bool manifest_show_look(manifest *m, int look, sumi_error *error);
// Whether it covers every pixel in that look, whatever the parameters.
bool manifest_is_opaque(const manifest *m, int look);

// Brings the textures up to date with the parameters.
bool manifest_refresh(manifest *m, sumi_error *error);

// As sumi_shader_check_mesh.
bool manifest_check_mesh(const manifest *m, const sumi_mesh *mesh, sumi_error *error);

static inline const parameter *manifest_parameter(const manifest *m, int index)
{
    return m->surface->parameters.items[index];
}

// Whether the code reads that input: see shader_put_call.
static inline bool manifest_reads(const manifest *m, input which)
{
    return m->shader.inputs >> which & 1;
}

// The inputs that are measured from a model's root. A host must say where each mesh lies in that.
#define PLACED_INPUTS (1U << INPUT_POSITION | 1U << INPUT_NORMAL | 1U << INPUT_SCALE)

// Those that only a model's own materials read. Each takes a varying.
#define MODEL_INPUTS (1U << INPUT_MAP_UV | 1U << INPUT_VERTEX_COLOR)

static inline bool manifest_is_animated(const manifest *m)
{
    return manifest_reads(m, INPUT_TIME) || manifest_reads(m, INPUT_NOW);
}

#endif
