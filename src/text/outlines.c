#include "text/outlines.h"

#include "graph/formula.h"

#include <math.h>
#include <stdlib.h>

// A font of outlines is one figure, with its glyphs in a row this many em apart.
#define STRIDE 12.0

typedef struct {
    const figure *strip;
    int count;
    int glyphs[]; // in order
} strip_font;

void refuse_outlines(const glyph_grid *grid, unsigned fonts, const place *em, const char *lacks)
{
    const font *member = grid->face.chain.fonts[__builtin_ctz(fonts)];
    if (em->options->no_textures && member->textured)
        compile_fail(em, "this target has no textures, so text in %s must become outlines, but %s",
                     member->name, lacks);
    else if (em->everywhere)
        compile_fail(em, "to be morphed, text in %s must become outlines, but %s", member->name,
                     lacks);
    else
        compile_fail(em,
                     "for a stroke, glow or growth that reaches past %.3g em, text in %s must "
                     "become outlines, but %s",
                     member->reach, member->name, lacks);
}

static bool can_trace(const glyph_grid *grid, unsigned fonts, const place *em)
{
    for (int i = 0; i < grid->face.chain.count; i++) {
        const font *member = grid->face.chain.fonts[i];
        if (fonts >> i & 1 && !member->kind->trace)
            refuse_outlines(grid, 1U << i, em, "that font has none");
        else if (fonts >> i & 1 && member->colored && em->options->no_textures)
            refuse_outlines(grid, 1U << i, em, "they would lose its colours");
    }
    return !em->surface->graph.failed;
}

static void trace_glyph(font *owner, cluster_glyph glyph, outline *path, const place *em)
{
    sumi_error error;
    int first = path->curves.count;
    if (!em->surface->graph.failed && !owner->kind->trace(owner, glyph.glyph, path, &error))
        compile_fail(em, "%s", error.message);
    outline_close(path);
    for (int i = first; i < path->curves.count; i++)
        for (int k = 0; k <= path->curves.items[i].degree; k++) {
            point *at = &path->curves.items[i].at[k];
            point own = glyph.turned ? (point){at->y, -at->x} : *at;
            *at = (point){own.x + glyph.x, own.y + glyph.y};
        }
}

static const figure *finish_figure(outline *path, const place *em)
{
    if (path->failed)
        graph_fail_memory(&em->surface->graph);
    const figure *made = em->surface->graph.failed ? NULL : figure_create(em->surface, path, false);
    outline_free(path);
    return made;
}

const figure *outline_block(glyph_grid *grid, unsigned fonts, const placed_glyphs *glyphs,
                            const place *em)
{
    if (!can_trace(grid, fonts, em))
        return NULL;
    outline path = {0};
    for (int i = 0; i < glyphs->count; i++) {
        cluster_glyph glyph = glyphs->items[i].is;
        if (fonts >> glyph.font & 1)
            trace_glyph(grid->face.chain.fonts[glyph.font], glyph, &path, em);
    }
    grid->fonts &= ~fonts;
    return finish_figure(&path, em);
}

static bool ready_strip(font *self, glyph_needs needs, const int *glyphs, int count, int *keys,
                        sumi_error *error)
{
    (void)needs, (void)error;
    const strip_font *own = self->data;
    for (int i = 0; i < count; i++)
        keys[i] = glyph_position(own->glyphs, own->count, glyphs[i]);
    return true;
}

static glyph_field strip_field(font *self, const glyph_site *site)
{
    // Beyond where the next glyph would be nearer, the distance goes on from the way there.
    const strip_font *own = self->data;
    expr near = mul(site->point, divide(1, maximum(mul(length(site->point), 3 / STRIDE), 1)));
    place on_strip = *site->at;
    on_strip.point = on_strip.inset = add(near, join2(mul(site->key, STRIDE), 0));
    on_strip.reach = constant(near->graph, STRIDE);
    field traced = figure_field(own->strip, &on_strip, NULL);
    return (glyph_field){.distance = add(traced.distance, length(sub(site->point, near))),
                         .lipschitz = 1.5,
                         .unit_slope = true};
}

static const font_kind STRIP = {.ready = ready_strip, .field = strip_field};

static font *strip_of(font *source, const glyph_numbers *numbers, const place *em)
{
    font *made = surface_alloc(em->surface, sizeof *made);
    strip_font *own = surface_alloc(em->surface, sizeof *own + numbers->count * sizeof(int));
    if (!made || !own)
        return source;
    outline path = {0};
    for (; own->count < numbers->count; own->count++) {
        int glyph = own->glyphs[own->count] = numbers->items[own->count];
        trace_glyph(source, (cluster_glyph){.glyph = glyph, .x = own->count * STRIDE}, &path, em);
    }
    own->strip = finish_figure(&path, em);
    *made = (font){&STRIP, own, source->name, source->metrics, .reach = INFINITY};
    return made;
}

bool outline_fonts(glyph_grid *grid, unsigned fonts, const placed_glyphs *glyphs, const place *em)
{
    glyph_numbers numbers = {0};
    font **members = grid->face.chain.fonts;
    for (int i = 0; i < grid->face.chain.count && can_trace(grid, fonts & 1U << i, em); i++) {
        if (!(fonts >> i & 1))
            continue;
        if (distinct_glyphs(glyphs, i, &numbers))
            members[i] = strip_of(members[i], &numbers, em);
        else
            graph_fail_memory(&em->surface->graph);
    }
    free(numbers.items);
    return !em->surface->graph.failed;
}
