// Projection and canvases.
#include "lua/binding.h"

static int build_project(call *c)
{
    sumi_project_desc desc = {.from = arg(c, "from")->value,
                              .direction = arg(c, "direction")->value,
                              .up = arg(c, "up")->value,
                              .size = arg(c, "size")->value,
                              .depth = arg(c, "depth")->value,
                              .occlude = arg(c, "occlude")->boolean};
    return give_layer(c, sumi_project(c->surface, c->self.layer, &desc));
}

static int build_canvas(call *c)
{
    sumi_canvas_desc desc = {arg(c, "width")->integer, arg(c, "height")->integer};
    return give_source(c, sumi_param_canvas(c->surface, arg(c, "name")->text, &desc));
}

static const field PROJECT_FIELDS[] = {
    {"from", &TYPE_VEC3, "The centre of the projector, in object space."},
    {"direction", &TYPE_VEC3, "Where it looks."},
    {"up", &TYPE_VEC3, "Where the top of the picture points.", "{0, 1, 0}"},
    {"size", &TYPE_SIZE, "How wide the square comes out, in metres."},
    {"depth", &TYPE_NUMBER, "How far it is thrown."},
    {"occlude", &TYPE_BOOLEAN,
     "Whether faces that others hide from the projector are spared. Its other fields must then be "
     "plain.",
     "false"},
    {0},
};

const binding DECAL_BINDINGS[] = {
    {":project", build_project, &TYPE_LAYER,
     "Throws the layer's square from -1 to 1, in parallel, onto the faces that look at it. It "
     "needs no UVs.",
     .fields = PROJECT_FIELDS, .self = &TYPE_LAYER},
    {"param.canvas", build_canvas, &TYPE_SOURCE,
     "A transparent image that a C program or an engine paints stamps on while it runs. Show it "
     "with `image`.",
     FIELDS({"name", &TYPE_STRING, "What programs paint on it by."}),
     FIELDS({"width", &TYPE_COUNT, "In texels.", "1024"},
            {"height", &TYPE_COUNT, "In texels.", "width"})},
    {0},
};
