// A layer's material, and a model's own.
#include "lua/binding.h"

static int build_material(call *c)
{
    sumi_material_desc desc = {.metallic = arg(c, "metallic")->value,
                               .smoothness = arg(c, "smoothness")->value,
                               .emission = arg(c, "emission")->value,
                               .height = arg(c, "height")->value,
                               .bevel = arg(c, "bevel")->value};
    return give_layer(c, sumi_material(c->surface, c->self.layer, &desc));
}

static int build_original(call *c)
{
    return give_layer(c, sumi_original(c->surface));
}

static int build_part(call *c)
{
    return give_value(c, sumi_part(c->surface, arg(c, "name")->text));
}

static const field MATERIAL[] = {
    {"metallic", &TYPE_NUMBER, "From 0 to 1.", ""},
    {"smoothness", &TYPE_NUMBER, "From 0 to 1.", ""},
    {"emission", &TYPE_NUMBER, "The layer's colour times this is added to the surface's emission.",
     ""},
    {"height", &TYPE_NUMBER,
     "In metres; below zero it engraves. It tilts the normal, and moves no geometry.", ""},
    {"bevel", &TYPE_NUMBER,
     "How far inside its edge a shape reaches that height: at least one pixel.", "0"},
    {0},
};

const binding MATERIAL_BINDINGS[] = {
    {":material", build_material, &TYPE_LAYER,
     "Mixes each channel that it names over what is beneath, by the layer's alpha. On a group it "
     "applies to each layer.",
     .fields = MATERIAL, .self = &TYPE_LAYER},
    {"original", build_original, &TYPE_LAYER,
     "The model's own materials, with their textures and vertex colours. White on a mesh that has "
     "none.",
     .fields = (const field[]){{0}}},
    {"part", build_part, &TYPE_NUMBER,
     "1 on the model's material, mesh or node of that name, else 0.",
     FIELDS({"name", &TYPE_STRING, "As `sumi info` lists it."})},
    {0},
};
