// The tables of bindings, in the order of the manual.
#include "lua/vocabulary.h"

extern const binding SURFACE_BINDINGS[];
extern const binding SHAPE_BINDINGS[];
extern const binding COMBINATION_BINDINGS[];
extern const binding PAINT_BINDINGS[];
extern const binding LAYER_BINDINGS[];
extern const binding TRANSFORM_BINDINGS[];
extern const binding TEXT_BINDINGS[];
extern const binding FONT_FILE_BINDINGS[];
extern const binding PARAM_BINDINGS[];
extern const binding PLAIN_BINDINGS[];
extern const binding DATA_BINDINGS[];
extern const binding DECAL_BINDINGS[];
extern const binding MATERIAL_BINDINGS[];
extern const binding INPUT_BINDINGS[];
extern const binding VECTOR_BINDINGS[];
extern const binding MATHS_BINDINGS[];
extern const binding MOTION_BINDINGS[];
extern const binding PATH_BINDINGS[];
extern const binding LETTERING_BINDINGS[];

// clang-format off
const chapter VOCABULARY[] = {
    {"The surface", SURFACE_BINDINGS},
    {"Shapes", SHAPE_BINDINGS},
    {"Shapes from shapes", COMBINATION_BINDINGS},
    {"Layers from shapes", PAINT_BINDINGS},
    {"Layers", LAYER_BINDINGS},
    {"Transforms", TRANSFORM_BINDINGS},
    {"Text", TEXT_BINDINGS},
    {"Fonts with no file", LETTERING_BINDINGS},
    {"Font files", FONT_FILE_BINDINGS},
    {"Paths, dashes and shadows", PATH_BINDINGS},
    {"Projecting and painting", DECAL_BINDINGS},
    {"Materials and models", MATERIAL_BINDINGS},
    {"Parameters", PARAM_BINDINGS},
    {"Plain parameters", PLAIN_BINDINGS},
    {"Lists and data", DATA_BINDINGS},
    {"Inputs", INPUT_BINDINGS},
    {"Vectors and colours", VECTOR_BINDINGS},
    {"Maths", MATHS_BINDINGS},
    {"Easing and noise", MOTION_BINDINGS},
    {0},
};
// clang-format on

const field *field_at(const binding *b, int index)
{
    for (const field *f = b->fields; f && f->name; f++)
        if (index-- == 0)
            return f;
    return b->shared_fields && b->shared_fields[index].name ? &b->shared_fields[index] : NULL;
}

const field *unnamed_field(const binding *b)
{
    const field *f;
    for (int i = 0; (f = field_at(b, i)) && !f->unnamed;)
        i++;
    return f;
}

const char *bare_name(const binding *b)
{
    return b->name + (b->name[0] == ':');
}

const char *default_of(const field *f)
{
    if (f->otherwise && f->choices)
        return f->choices[0];
    return f->otherwise && *f->otherwise ? f->otherwise : NULL;
}
