// `surface{}`. A script may make several, and only the one that it returns takes effect.
#include "surface/surface.h"
#include "lua/script.h"
#include "lua/things.h"

#include <string.h>

typedef struct {
    sumi_surface_desc settings;
    sumi_camera camera; // what `settings` points to
    origin where;
    int count;
    sumi_layer layers[];
} surface_spec;

// Pushes a built-in mesh's name, a path beside the script, or nil.
static const char *push_mesh(call *c)
{
    const char *name = arg(c, "mesh")->text;
    if (!name || strcmp(name, "none") == 0)
        return lua_pushstring(c->lua, NULL);
    if (strpbrk(name, "./"))
        return push_path_beside(c->lua, script_position(c->lua).file, name);
    sumi_error error;
    sumi_mesh *known = sumi_mesh_builtin(name, &error);
    if (!known)
        call_fail_with(c, &error);
    sumi_mesh_destroy(known);
    return lua_pushstring(c->lua, name);
}

// A plain value of one of two widths, with that width in .count.
static bool read_plain(call *c, int slot, argument *out, int width, int other_width)
{
    if (lua_type(c->lua, slot) == LUA_TSTRING || !TYPE_VALUE.read(c, slot, out))
        return false;
    if (!sumi_value_constant(c->surface, out->value, NULL))
        call_fail(c, "%s must be plain and not live", c->reading->name);
    out->count = sumi_value_width(c->surface, out->value);
    return out->count == width || out->count == other_width;
}

static bool read_scale(call *c, int slot, argument *out)
{
    return read_plain(c, slot, out, 1, 3);
}

static bool read_camera(call *c, int slot, argument *out)
{
    return read_plain(c, slot, out, 2, 3);
}

// To the C interface a zero is the default, so this and the next refuse it themselves.
static void set_scale(call *c, surface_spec *made)
{
    const argument *scale = arg(c, "scale");
    double parts[4];
    if (!sumi_value_constant(c->surface, scale->value, parts))
        return;
    for (int i = 0; i < 3; i++) {
        double factor = made->settings.scale[i] = parts[i % scale->count];
        if (!(factor >= SUMI_MIN_SCALE && factor <= SUMI_MAX_SCALE))
            call_fail(c, "scale must lie between 0.000001 and 1000000");
    }
}

static void set_camera(call *c, surface_spec *made)
{
    const argument *camera = arg(c, "camera");
    double parts[4] = {0};
    if (!sumi_value_constant(c->surface, camera->value, parts))
        return;
    if (camera->count == 3 && parts[2] <= 0)
        call_fail(c, "the camera's distance must be above zero");
    made->camera = (sumi_camera){.yaw = parts[0], .pitch = parts[1], .distance = parts[2]};
    made->settings.camera = &made->camera;
}

static int build_surface(call *c)
{
    const argument *list = arg(c, "layers");
    push_thing(c->lua, THING_SURFACE, 1, 0);
    size_t size = sizeof(surface_spec) + (size_t)list->count * sizeof(sumi_layer);
    surface_spec *made = lua_newuserdatauv(c->lua, size, 1);
    made->settings = (sumi_surface_desc){
        .aspect = arg(c, "aspect")->number,
        .loop = arg(c, "loop")->number,
        .linear = arg(c, "blend")->integer,
        .mesh = push_mesh(c),
        .lit = arg(c, "lit")->boolean,
        .metallic = arg(c, "metallic")->value,
        .smoothness = arg(c, "smoothness")->value,
        .emission = arg(c, "emission")->layer,
        .emission_strength = arg(c, "emission_strength")->value,
        .outlines = arg(c, "outlines")->boolean,
    };
    set_scale(c, made);
    set_camera(c, made);
    made->where = c->surface->mark;
    made->count = list->count;
    for (int i = 0; i < list->count; i++)
        made->layers[i] = list->items[i].layer;
    lua_setiuservalue(c->lua, -2, 1); // the spec keeps the mesh's name
    lua_setiuservalue(c->lua, -2, 1);
    return 1;
}

void adopt_surface(lua_State *lua, int slot)
{
    if (!thing_id(lua, slot, THING_SURFACE))
        script_fail(lua, "the file returns %s; it must end with: return surface { ... }",
                    lua_isnil(lua, slot) ? "nothing" : push_description(lua, slot));
    lua_getiuservalue(lua, slot, 1);
    const surface_spec *made = lua_touserdata(lua, -1);
    sumi_surface *s = script_of(lua)->surface;
    sumi_surface_mark(s, made->where.file, made->where.line);
    sumi_surface_configure(s, &made->settings);
    for (int i = 0; i < made->count; i++)
        sumi_add_layer(s, made->layers[i]);
    sumi_error error;
    if (sumi_surface_check(s, &error))
        return;
    fail_in_script(&error, made->where.file, made->where.line);
    script_raise(lua, &error);
}

static const field_type TYPE_SURFACE = {"a surface", "sumi.Surface"};

static const field_type TYPE_SCALE = {"a plain number or { x, y, z }", "number|number[]",
                                      read_scale};
static const field_type TYPE_CAMERA = {"a plain { yaw, pitch } or { yaw, pitch, distance }",
                                       "number[]", read_camera};

static const field SURFACE[] = {
    {"layers", &TYPE_LAYER, "From the bottom up, over transparency.", .unnamed = true,
     .list = true},
    {"aspect", &TYPE_POSITIVE, "Width over height. Without it: the picture's, or 1 on a mesh.", ""},
    {"loop", &TYPE_POSITIVE, "The seconds after which `time` wraps. Without it: never.", ""},
    {"blend", &TYPE_CHOICE,
     "Whether layers blend on encoded values, as in CSS, or in linear light.", "",
     CHOICES("srgb", "linear")},
    {"mesh", &TYPE_STRING,
     "What it is shown on: \"quad\", \"plane\", \"cube\", \"sphere\", \"cylinder\", \"torus\" or a "
     "model file.",
     "\"none\""},
    {"scale", &TYPE_SCALE, "Stretches the mesh in the world, unless `--scale` is given.", "1"},
    {"camera", &TYPE_CAMERA,
     "`{ yaw, pitch, distance }`, as `--camera` takes them. Without it: a view that fits.", ""},
    {"lit", &TYPE_BOOLEAN, "Whether it is a material under lights.", "false"},
    {"metallic", &TYPE_NUMBER, "From 0 to 1, when lit.", "0"},
    {"smoothness", &TYPE_NUMBER, "From 0 to 1, when lit.", "0.5"},
    {"emission", &TYPE_LAYER, "Light that it gives off, added in linear light.", ""},
    {"emission_strength", &TYPE_NUMBER, "Multiplies `emission`.", "1"},
    {"outlines", &TYPE_BOOLEAN,
     "Whether text is drawn from its fonts' outlines: exact at any size, and slower.", "false"},
    {0},
};

const binding SURFACE_BINDINGS[] = {
    {"surface", build_surface, &TYPE_SURFACE, "What a file returns: its layers and its settings.",
     .fields = SURFACE},
    {0},
};
