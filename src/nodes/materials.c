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

static expr channel_of(const layer *self, const place *at)
{
    switch (at->pass) {
    case PASS_RADIANCE: return maximum(value_of(self, at, EMISSION), 0);
    case PASS_RELIEF: return named(value_of(self, at, HEIGHT), "height");
    default: return saturate(join2(value_of(self, at, METALLIC), value_of(self, at, SMOOTHNESS)));
    }
}

// Its option has a bit for each pass that it names. Of two materials that name one, the outer wins.
static void compile_material(const layer *self, const place *at, draws *out)
{
    place inner = *at;
    if (!at->channel && self->option >> at->pass & 1) {
        inner.channel = channel_of(self, at);
        if (at->pass == PASS_RELIEF)
            inner.reach = named(maximum(value_of(self, at, BEVEL), 0), "bevel");
    }
    compile_layer(self->children[0], &inner, out);
}

static expr optional_number(sumi_surface *s, sumi_value value, const char *what)
{
    return value.id ? number_argument(s, value, what) : NULL;
}

static unsigned passes_named(const sumi_material_desc *desc)
{
    bool metallic = desc->metallic.id, smoothness = desc->smoothness.id;
    return (metallic ? 1U << PASS_METALLIC : 0) | (smoothness ? 1U << PASS_SMOOTHNESS : 0) |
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
