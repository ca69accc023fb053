// Draws 看板.lua with each vector path that this machine has, by one thread and by several, for
// comparing one system with another. It also frees what the library hands out, which on Windows
// comes from another C runtime than this program may have.
#include <stdio.h>
#include <string.h>
#include <sumi.h>

enum { SIDE = 256 };

static bool draw(sumi_surface *s, sumi_simd level, int threads)
{
    static uint8_t rgba[4 * SIDE * SIDE];
    sumi_pixels frame = {.rgba = rgba, .width = SIDE, .height = SIDE}, again;
    sumi_render_desc desc = {.time = 1, .simd = level, .threads = threads};
    char name[64];
    snprintf(name, sizeof name, "絵/level%d-threads%d.png", (int)level, threads);
    if (!sumi_render(s, &desc, &frame, NULL) || !sumi_write_png(name, &frame, NULL) ||
        !sumi_pixels_load(name, &again, NULL))
        return false;
    bool same = memcmp(again.rgba, rgba, sizeof rgba) == 0;
    sumi_pixels_free(&again);
    return same;
}

int main(void)
{
    sumi_error error;
    sumi_surface *s = sumi_load("看板.lua", NULL, &error);
    bool ok = s;
    if (!s)
        puts(error.message);
    for (sumi_simd level = SUMI_SIMD_BASELINE; ok && level <= SUMI_SIMD_AVX512; level++)
        ok = !sumi_simd_available(level) || (draw(s, level, 1) && draw(s, level, 4));
    sumi_surface_destroy(s);

    char *definitions = sumi_lua_definitions();
    ok = ok && definitions && strstr(definitions, "circle");
    sumi_lua_definitions_free(definitions);
    return !ok;
}
