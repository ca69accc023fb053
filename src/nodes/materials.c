// Layers with a material of their own.
#include "sumi/materials.h"

#include "graph/formula.h"
#include "surface/arguments.h"
#include "surface/paint.h"

enum { METALLIC, SMOOTHNESS, EMISSION, HEIGHT, BEVEL };

// One that is left out, or is not finite, is 0.
static expr value_of(const layer *self, const place *at, int which)
{
    expr value = resolve(at, self->values[which]);
    return value ? choose(is_finite(value), value, 0) : at->surface->graph.zeros[1];
}

// (metallic, smoothness, then 1 for each that is named). Of two materials that name a channel, the
// outer wins: it is in the place already.
static expr gloss_of(const layer *self, const place *at)
{
    expr values[2], alphas[2];
    for (int k = 0; k < 2; k++) {
        bool is_named = at->channel && is_constant(component(at->channel, 2 + k), 1);
        values[k] =
            is_named ? component(at->channel, k) : saturate(value_of(self, at, METALLIC + k));
        alphas[k] = constant(&at->surface->graph, is_named || self->values[METALLIC + k]);
    }
    return join2(join(2, values, 2), join(2, alphas, 2));
}

// A bevel would show an atlas's texels, so text under one is drawn from its outlines.
static void compile_relief(const layer *self, const place *at, draws *out)
{
    compile_options options = *at->options;
    place inner = *at;
    inner.options = &options;
    inner.channel = named(value_of(self, at, HEIGHT), "height");
    inner.reach = named(maximum(value_of(self, at, BEVEL), 0), "bevel");
    options.outlines = options.outlines || !is_constant(inner.reach, 0);
    compile_layer(self->children[0], &inner, out);
}

// The node's option has a bit for each pass that it names itself; `passes` has its children's too.
static void compile_material(const layer *self, const place *at, draws *out)
{
    bool names_pass = self->option >> at->pass & 1;
    place inner = *at;
    if (names_pass && at->pass == PASS_GLOSS)
        inner.channel = gloss_of(self, at);
    if (names_pass && at->pass == PASS_RADIANCE && !at->channel)
        inner.channel = maximum(value_of(self, at, EMISSION), 0);
    if (names_pass && at->pass == PASS_RELIEF && !at->channel)
        compile_relief(self, at, out);
    else
        compile_layer(self->children[0], &inner, out);
}

static expr optional_number(sumi_surface *s, sumi_value value, const char *what)
{
    return value.id ? number_argument(s, value, what) : NULL;
}

static unsigned passes_named(const sumi_material_desc *desc)
{
    bool metallic = desc->metallic.id, smoothness = desc->smoothness.id;
    return (metallic || smoothness ? 1U << PASS_GLOSS : 0) |
           (metallic != smoothness ? NAMES_ONE_OF_PAIR : 0) |
           (desc->emission.id ? 1U << PASS_RADIANCE : 0) |
           (desc->height.id ? 1U << PASS_RELIEF : 0);
}

sumi_layer sumi_material(sumi_surface *s, sumi_layer id, const sumi_material_desc *desc)
{
    static const layer_kind kind = {"material", compile_material};
    desc = desc ? desc : &(sumi_material_desc){0};
    const layer *inner = layer_argument(s, id, "material: the layer");
    layer node = {&kind, .children = &inner, .child_count = 1, .passes = passes_named(desc)};
    node.option = (int)node.passes;
    node.values[METALLIC] = optional_number(s, desc->metallic, "material: metallic");
    node.values[SMOOTHNESS] = optional_number(s, desc->smoothness, "material: smoothness");
    node.values[EMISSION] = optional_number(s, desc->emission, "material: emission");
    node.values[HEIGHT] = optional_number(s, desc->height, "material: height");
    node.values[BEVEL] = optional_number(s, desc->bevel, "material: bevel");
    if (desc->bevel.id && !desc->height.id && !is_constant(node.values[BEVEL], 0))
        surface_fail(s, "material: a bevel needs a height to rise to");
    return layer_add(s, &node);
}
