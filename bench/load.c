// What a script costs: 10,000 layers loaded from Lua, against the same calls made from C.
#include "support.h"

#include <math.h>

enum { LAYERS = 10000, ROUNDS = 9 };

static const char SCRIPT[] =
    "local layers = {}\n"
    "for i = 1, 10000 do\n"
    "  layers[i] = star { radius = 1 / i }:rotate(time + i):move(i, -i):fill(rgba(1 / i, 0, 1))\n"
    "end\n"
    "return surface(layers)\n";

static sumi_surface *from_lua(void)
{
    return sumi_load("load.lua", &(sumi_load_desc){.source = SCRIPT}, NULL);
}

static sumi_surface *from_c(void)
{
    sumi_surface *s = sumi_surface_create();
    for (int i = 1; s && i <= LAYERS; i++) {
        sumi_shape star = sumi_star(s, &(sumi_star_desc){.radius = sumi_number(s, 1.0 / i)});
        sumi_value angle = sumi_add(s, sumi_time(s), sumi_number(s, i));
        star = sumi_transform_shape(s, star, sumi_rotate(s, angle));
        star = sumi_transform_shape(s, star, sumi_move(s, sumi_vec2(s, i, -i)));
        sumi_add_layer(s, sumi_fill(s, star, sumi_vec4(s, 1.0 / i, 0, 1, 1)));
    }
    return s;
}

static double best_milliseconds(sumi_surface *(*build)(void))
{
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_milliseconds();
        sumi_surface *s = build();
        best = fmin(best, cpu_milliseconds() - start);
        require(s && !sumi_surface_error(s), "the surface could not be built");
        sumi_surface_destroy(s);
    }
    return best;
}

int main(void)
{
    double lua = best_milliseconds(from_lua), c = best_milliseconds(from_c);
    printf("%d layers: %.1f ms from Lua, %.1f ms from C: %.1f times as long\n", LAYERS, lua, c,
           lua / c);
    return 0;
}
