// What compiling a surface makes: nodes, functions, names, blocks of text, tables and figures.
//
// While a compilation is open, the graph makes its nodes in scratch memory. Closing it puts the
// graph back as it was, so that building may go on and another compilation may open. What it made
// can be read and refreshed until it is freed, but no new node can be built on it.
//
// What should outlast it, such as a font's glyph cache, comes from surface_alloc, surface_table and
// surface_image as at any other time, and must not point into the compilation.
#ifndef SUMI_SURFACE_COMPILATION_H
#define SUMI_SURFACE_COMPILATION_H

#include "graph/evaluate.h"
#include "surface/surface.h"

typedef struct compilation {
    sumi_surface *surface; // NULL once that is destroyed
    arena memory;          // the graph's scratch
    attachment_list attachments;
    void **memos;        // see compile_memo
    long long looked_up; // the parts that values have compiled: see nodes/lookups.c
    bool needs_outlines; // its texts do: see text/storage.h
    // Numbers that a host sets for each look of a model, indexed after the surface's parameters.
    parameter **slots;
    int slot_count;
    frame_inputs frame; // see compile_options.knows_frames
} compilation;

// A surface has one open at a time. NULL if building the surface failed, or without memory.
compilation *compilation_open(sumi_surface *s, sumi_error *error);
// False if anything failed while it was open. The surface is usable either way.
bool compilation_close(compilation *self, sumi_error *error);
// Brings its tables, and the fonts that they use, up to date with the parameters. Makes no nodes.
bool compilation_refresh(const compilation *self, sumi_error *error);
// Closes it if need be. Accepts NULL.
void compilation_free(compilation *self);
// For a surface that is being destroyed: destroys its compilations' attachments, which may point to
// its fonts. After this they can only be freed.
void compilations_orphan(sumi_surface *s);

// Like surface_alloc, surface_attach and surface_table, but the owner is the open compilation, or
// the surface if there is none.
#define compilation_alloc(s, size) graph_alloc(&(s)->graph, (size))
bool compilation_attach(sumi_surface *s, const attachment_kind *kind, void *object);
// The first object of that kind, or NULL.
void *compilation_attached(const compilation *self, const attachment_kind *kind);
table *compilation_table(sumi_surface *s, const char *name);
const char *compilation_string(sumi_surface *s, const char *text);

#endif
