#include "text/loops.h"

#include "graph/formula.h"
#include "surface/paint.h"

typedef struct {
    glyph_loop *first;
} loop_list;

static const attachment_kind GLYPH_LOOPS = {0};

// NULL if the surface has failed.
static loop_list *list_of(sumi_surface *s)
{
    loop_list *list = compilation_attached(s->compiling, &GLYPH_LOOPS);
    if (list)
        return list;
    list = compilation_alloc(s, sizeof *list);
    return list && compilation_attach(s, &GLYPH_LOOPS, list) ? list : NULL;
}

void glyph_loop_offer(glyph_loop offered, const place *em)
{
    const font *owner = offered.grid->face.chain.fonts[offered.font];
    bool is_loop = offered.loop->op == OP_LOOP_MIN || offered.loop->op == OP_LOOP_SUM;
    if (!offered.grid->boxes || !is_loop || !em->stretch || owner->blurs || owner->colored)
        return;
    loop_list *list = list_of(em->surface);
    glyph_loop *kept = compilation_alloc(em->surface, sizeof *kept);
    if (!list || !kept)
        return;
    *kept = offered;
    kept->point = em->point;
    kept->reach = maximum(em->reach, 0);
    kept->pixel = local_pixel_span(em);
    kept->soft_edge = soft_edge_pixels(em);
    kept->next = list->first;
    list->first = kept;
}

const glyph_loop *glyph_loops(const compilation *compiled)
{
    const loop_list *list = compilation_attached(compiled, &GLYPH_LOOPS);
    return list ? list->first : NULL;
}
