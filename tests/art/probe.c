#include "art/probe.h"

#include "graph/formula.h"
#include "surface/paint.h"

#include <stdlib.h>

#define STEPS_A_UNIT 0x1p21

point probe_point(int index)
{
    int row = index / PROBE_SIDE;
    return (point){(index % PROBE_SIDE + 0.5) * 2 / PROBE_SIDE - 1,
                   1 - (row + 0.5) * 2 / PROBE_SIDE};
}

static void compile_probe(const layer *self, const place *at, draws *out)
{
    compile_options options = *at->options;
    options.no_textures = self->option;
    place asked = *at;
    asked.options = &options;
    asked.everywhere = asked.banded = true;
    asked.reach = constant(at->point->graph, 4);
    expr distance = clamp(compile_shape(self->shape, &asked).distance, -4, 3.999);
    expr whole = add(floor_of(mul(distance, STEPS_A_UNIT)), 4 * STEPS_A_UNIT);
    expr shifts = constant_vector(whole->graph, 3, (double[]){0x1p-24, 0x1p-16, 0x1p-8});
    expr bytes = floor_of(mul(fract(mul(whole, shifts)), 256));
    add_draw(at, out, "probe", join2(divide(bytes, 255), 1), NULL);
}

void probe_shape(sumi_surface *s, sumi_shape measured, bool no_textures, probed *out)
{
    static const layer_kind PROBE = {"probe", compile_probe};
    layer node = {&PROBE, .option = no_textures, .shape = shape_argument(s, measured, "probe")};
    s->layers.count = 0;
    sumi_add_layer(s, layer_add(s, &node));
    sumi_pixels picture = draw_picture(s, PROBE_SIDE, PROBE_SIDE, NULL);
    for (int i = 0; i < PROBE_COUNT; i++) {
        const uint8_t *bytes = pixel_at(&picture, i % PROBE_SIDE, i / PROBE_SIDE);
        out->at[i] = (bytes[0] << 16 | bytes[1] << 8 | bytes[2]) / STEPS_A_UNIT - 4;
    }
    free(picture.rgba);
}

void probe_value(sumi_surface *s, sumi_value placeholder, sumi_value value, probed *out)
{
    probe_shape(s, sumi_custom_shape(s, placeholder, value), false, out);
}

static bool is_on_edge(const probed *values, int i)
{
    const int steps[] = {-PROBE_SIDE, -1, 1, PROBE_SIDE};
    for (int k = 0; k < 4; k++)
        if (i + steps[k] >= 0 && i + steps[k] < PROBE_COUNT &&
            (values->at[i] < 0) != (values->at[i + steps[k]] < 0))
            return true;
    return false;
}

void assert_true_distance(const probed *values, bool inside_too, const char *what)
{
    static point edge[2][PROBE_COUNT];
    int counts[2] = {0};
    for (int i = 0; i < PROBE_COUNT; i++)
        if (is_on_edge(values, i))
            edge[values->at[i] < 0][counts[values->at[i] < 0]++] = probe_point(i);
    if (counts[1] == 0)
        fail_msg("%s: nothing is drawn", what);
    // No sample may be nearer than the edge, and one lies within two steps of any blunt part of it.
    for (int i = 0; i < PROBE_COUNT; i += 5) {
        bool inside = values->at[i] < 0;
        double least = INFINITY, own = fabs(values->at[i]);
        for (int k = 0; k < counts[!inside]; k++) {
            double apart = point_distance(probe_point(i), edge[!inside][k]);
            least = apart < least ? apart : least;
        }
        if (own > least + 1e-3 || (own < least - 4.0 / PROBE_SIDE && (inside_too || !inside)))
            fail_msg("%s: at (%g, %g) the distance is %g, but the edge is %g away", what,
                     probe_point(i).x, probe_point(i).y, values->at[i], least);
    }
}
