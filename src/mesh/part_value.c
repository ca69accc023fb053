// The value that is 1 on a named part of a model, and 0 elsewhere.
#include "sumi/materials.h"

#include "mesh/looks.h"
#include "mesh/parts.h"
#include "mesh/slots.h"
#include "surface/arguments.h"

#include <string.h>

static void read_part(const slot_source *from, double values[4])
{
    values[0] = section_is_named(from->mesh, from->section, from->part);
}

static const slot_kind PART = {"part", 1, read_part, .editable = true};

typedef struct {
    deferred base;
    const char *name; // as model_needs has it
    origin where;
} part_test;

static expr compile_part(const deferred *base, const place *at)
{
    const part_test *self = (const part_test *)base;
    const sumi_mesh *mesh = at->options->mesh;
    sumi_error error;
    if (mesh && mesh_check_part(mesh, self->name, &error))
        return slot_value(at, "part", (slot_key){&PART, .part = self->name});
    if (mesh)
        compile_fail_with(&(place){at->surface, at->options, self->where}, &error);
    return at->surface->graph.zeros[1];
}

// NULL if the surface has failed.
static const char *declare_part(sumi_surface *s, const char *name)
{
    model_needs *needs = model_needs_of(s);
    for (int i = 0; needs && i < needs->parts.count; i++)
        if (strcmp(needs->parts.items[i], name) == 0)
            return needs->parts.items[i];
    const char *kept = needs ? surface_string(s, name) : NULL;
    if (kept && !array_push(&needs->parts, kept))
        graph_fail_memory(surface_graph(s));
    return surface_failed(s) ? NULL : kept;
}

sumi_value sumi_part(sumi_surface *s, const char *name)
{
    if (!name || !*name)
        surface_fail(s, "part: give the name of a material, a mesh or a node");
    const char *kept = surface_failed(s) ? NULL : declare_part(s, name);
    part_test *test = kept ? surface_alloc(s, sizeof *test) : NULL;
    if (!test)
        return (sumi_value){0};
    *test = (part_test){{compile_part}, kept, s->mark};
    return value_handle(deferred_value(s, &test->base, 1));
}
