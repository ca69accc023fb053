// All the lights are white, so the sums run on single numbers and colour comes in only at the end.
#include "vocabulary/lighting.h"

#include "graph/formula.h"

static const double TO_KEY[3] = {-0.48, 0.6, 0.64}; // a unit vector: up, left and behind the camera

#define KEY_LIGHT 0.64         // on matt white that faces it
#define AMBIENT 0.33           // on matt white that faces sideways
#define AMBIENT_TILT 0.14      // more facing up, and less facing down
#define DIELECTRIC 0.04        // what plastic reflects head-on
#define BURN_OUT 0.2           // of the light past what a screen can show
#define ROOM_BESIDE_PANELS 0.6 // what is left of the plain studio
#define LEAST_ROUGHNESS 0.14   // keeps the key's highlight wider than a pixel

// With q = |view + light|^2 the half vector needs no root: (n.h)^2 = (n.l + n.v)^2 / q, and
// Kelemen's visibility term is 1 / q.
FORMULA(ggx_highlight)
{
    expr lit = in[0], facing = in[1], view_to_light = in[2], roughness = in[3];
    expr alpha2 = named(square(square(maximum(roughness, LEAST_ROUGHNESS))), "alpha2");
    expr q = named(add(mul(view_to_light, 2), 2), "q");
    expr lobe = named(add(mul(square(add(lit, facing)), sub(alpha2, 1)), q), "lobe");
    return divide(mul(alpha2, q), maximum(square(lobe), 1e-7));
}

static const function_def HIGHLIGHT = {
    "ggx_highlight",
    "GGX's distribution times its visibility, times pi, from three cosines.",
    {{"n_dot_l", 1}, {"n_dot_v", 1}, {"v_dot_l", 1}, {"roughness", 1}},
    ggx_highlight,
};

// A floor that darkens toward the horizon, under a sky that is brightest there. Roughness widens
// the step between them until only the ambient slope is left.
FORMULA(studio_light)
{
    expr height = in[0], roughness = in[1];
    expr blur = named(add(mul(square(roughness), 1.6), 0.04), "blur");
    expr side = named(divide(height, hypotenuse(height, blur)), "side");
    expr fading = named(mul(sub(1, roughness), 0.2), "fading");
    return add(sub(mul(side, 0.3), mul(height, fading)), 0.48);
}

static const function_def STUDIO = {
    "studio_light",
    "The surroundings as a rough mirror shows them, by the height of the reflected ray.",
    {{"height", 1}, {"roughness", 1}},
    studio_light,
};

// A softbox by the camera, two cards that lie low at its sides, and a lamp behind the subject.
// Each is a column here: the rows are the x, y and z of the unit vectors toward them.
static const double TO_PANELS[3][4] = {
    {-0.36, -0.8, 0.74, 0.72}, {0.22, -0.32, -0.3, 0.4}, {0.906, 0.508, 0.602, -0.567}};
static const double PANEL_WIDTHS[4] = {0.26, 0.24, 0.26, 0.2}; // 1 less the cosine of the radius
static const double PANEL_LIGHTS[4] = {1.0, 0.95, 0.85, 1.6};
static const double STRIP_AXIS[3] = {0.2, 0.52, -0.83}; // of the hoop that a ceiling light follows

// A panel fades toward its rim, so a flat face shows a gradient and each bevel has its own shade.
// Roughness spreads the same light more widely.
FORMULA(softboxes)
{
    graph *g = in[0]->graph;
    expr ray = in[0], blur = named(square(in[1]), "blur"), cosines = g->zeros[4];
    for (int k = 0; k < 3; k++)
        cosines = add(cosines, mul(constant_vector(g, 4, TO_PANELS[k]), component(ray, k)));
    expr widths = constant_vector(g, 4, PANEL_WIDTHS);
    expr per_width = named(divide(1, add(widths, mul(blur, 1.2))), "per_width");
    expr nearness = named(saturate(add(mul(sub(cosines, 1), per_width), 1)), "nearness");
    expr panels =
        dot(mul(square(nearness), per_width), mul(widths, constant_vector(g, 4, PANEL_LIGHTS)));

    expr per_edge = named(divide(1, add(mul(square(in[2]), 2), 0.02)), "per_edge");
    expr apart = absolute(dot(ray, constant_vector(g, 3, STRIP_AXIS)));
    expr strip =
        mul(saturate(add(mul(sub(0.07, apart), per_edge), 0.5)), saturate(mul(per_edge, 0.2)));
    return add(named(panels, "panels"), mul(mul(named(strip, "strip"), saturate(y_of(ray))), 4));
}

static const function_def SOFTBOXES = {
    "softboxes",
    "The light of a photographer's panels, as a rough mirror shows it along a reflected ray.",
    {{"ray", 3}, {"roughness", 1}, {"spread", 1}},
    softboxes,
};

static expr light_in_studio(const expr *in, bool has_softboxes)
{
    expr albedo = in[0], normal = in[1], metallic = saturate(in[3]), smoothness = saturate(in[4]);
    expr roughness = named(sub(1, smoothness), "roughness");
    expr to_key = named(constant_vector(albedo->graph, 3, TO_KEY), "to_key");
    expr to_eye = named(mul(in[2], divide(-1, maximum(length(in[2]), TINY))), "to_eye");
    expr lit = named(dot(normal, to_key), "lit"), facing = named(dot(normal, to_eye), "facing");

    expr key = named(mul(saturate(lit), KEY_LIGHT), "key");
    expr diffuse = named(add(key, add(mul(y_of(normal), AMBIENT_TILT), AMBIENT)), "diffuse");
    expr height = sub(mul(mul(facing, 2), y_of(normal)), y_of(to_eye));
    expr studio = named(call(&STUDIO, height, roughness), "studio");
    expr spread_out = has_softboxes ? named(maximum(roughness, in[5]), "spread") : roughness;
    if (has_softboxes) {
        expr ray = named(sub(mul(normal, mul(facing, 2)), to_eye), "ray");
        studio = named(
            add(mul(studio, ROOM_BESIDE_PANELS), call(&SOFTBOXES, ray, roughness, spread_out)),
            "room");
    }
    expr highlight = call(&HIGHLIGHT, lit, facing, dot(to_eye, to_key), spread_out);
    expr specular = named(add(studio, mul(key, highlight)), "specular");

    // Schlick's Fresnel, weaker on rough surfaces: toward the rim, everything is a white mirror.
    expr grazing = named(saturate(sub(1, facing)), "grazing");
    expr rim = named(mul(mul(square(square(grazing)), grazing), smoothness), "rim");
    expr tinted =
        named(mul(mix(mul(diffuse, 1 - DIELECTRIC), specular, metallic), sub(1, rim)), "tinted");
    expr white = add(mul(specular, mul(sub(1, metallic), DIELECTRIC)), mul(studio, rim));
    // A highlight too bright to show burns out to white, as on film, instead of shifting its hue.
    white = add(white, mul(maximum(sub(tinted, 1.2), 0), BURN_OUT));
    return add(mul(albedo, tinted), named(white, "white"));
}

FORMULA(light_surface)
{
    return light_in_studio(in, false);
}

FORMULA(light_material)
{
    return light_in_studio(in, true);
}

const function_def LIGHT = {
    "light_surface",
    "Linear light from a key light and a soft studio, for a normal and a position in camera space.",
    {{"albedo", 3}, {"normal", 3}, {"position", 3}, {"metallic", 1}, {"smoothness", 1}},
    light_surface,
};

const function_def SOFTBOX_LIGHT = {
    "light_material",
    "Linear light from a key light and softboxes, for a normal and a position in camera space.",
    {{"albedo", 3},
     {"normal", 3},
     {"position", 3},
     {"metallic", 1},
     {"smoothness", 1},
     {"blur", 1}},
    light_material,
};

// Emitted light shows where the layers are clear too, and so brings its own alpha.
FORMULA(add_emission)
{
    expr color = in[0], emitted = in[1];
    expr alpha = named(mix(w_of(color), 1, w_of(emitted)), "alpha");
    expr sum = add(mul(swizzle(color, "rgb"), w_of(color)), swizzle(emitted, "rgb"));
    return join2(divide(sum, maximum(alpha, 1e-6)), alpha);
}

const function_def ADD_EMISSION = {
    "add_emission",
    "A colour with straight alpha, and premultiplied light added to it. Both are linear.",
    {{"color", 4}, {"emitted", 4}},
    add_emission,
};
