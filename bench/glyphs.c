// Glyph generation beside msdfgen, on one thread, each at the fastest settings with which every
// glyph of a set matches FreeType's raster. Usage: glyphs [KANJI], by default 2000 of each font.
#include "fonts/reference.h"
#include "glyphs/peer.h"
#include "support.h"
#include "text/font.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum { SUMI, MSDFGEN, MSDFGEN_NO_OVERLAPS } generator;

static const char *const NAMES[] = {"sumi", "msdfgen", "msdfgen -nooverlap"};

typedef struct {
    const trial *set;
    font *face;
    reference *judge;
    int skip;
} contest;

static uint8_t coverage_at(const mtsdf *made, int column, int row)
{
    double x = ((column + 0.5) / TRIAL_PIXELS - 0.5) * made->resolution + made->origin.x;
    double y = (1.5 - (row + 0.5) / TRIAL_PIXELS) * made->resolution + made->origin.y;
    if (x < 0 || y < 0 || x >= made->width - 1 || y >= made->height - 1)
        return 0;
    const mtsdf_texel *below = &made->texels[(int)y * made->width + (int)x];
    float depth = median_in(below, below + made->width, x - (int)x, y - (int)y);
    return (uint8_t)(255 * most(least(depth * TRIAL_PIXELS / made->resolution + 0.5, 1), 0));
}

static bool passes(const contest *at, uint32_t code_point, const mtsdf *made)
{
    enum { SIDE = 2 * TRIAL_PIXELS };
    static uint8_t drawn[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        drawn[i] = coverage_at(made, i % SIDE, i / SIDE);
    uint8_t *expected = reference_draw(at->judge, code_point, TRIAL_PIXELS);
    double share = wrong_share(expected, drawn, 1, TRIAL_PIXELS);
    free(expected);
    return share < PASS_MARK;
}

// Milliseconds a glyph, or INFINITY at the first glyph that fails.
static double time_set(const contest *at, generator which, int resolution)
{
    mtsdf_desc desc = {resolution, GLYPH_FRINGE, 2 * GLYPH_FRINGE};
    double total = 0;
    int count = 0;
    for (int i = 0; i < at->set->count && isfinite(total); i += at->skip, count++) {
        uint32_t code_point = at->set->first + i * at->set->step;
        outline path = {0};
        mtsdf made;
        sumi_error error;
        int glyph = at->face->kind->find(at->face, code_point);
        require(at->face->kind->trace(at->face, glyph, &path, &error), error.message);
        double start = cpu_milliseconds();
        if (which != SUMI)
            msdfgen_generate(&path, &desc, which == MSDFGEN, &made);
        else
            require(mtsdf_generate(&path, &desc, &made, &error), error.message);
        total += cpu_milliseconds() - start;
        total = passes(at, code_point, &made) ? total : INFINITY;
        outline_free(&path);
        free(made.texels);
    }
    return total / count;
}

static double time_least_resolution(const contest *at, generator which)
{
    for (int resolution = 32; resolution <= 128; resolution += 16) {
        double each = time_set(at, which, resolution);
        if (isfinite(each)) {
            printf("  %-20s %3d texels an em %8.3f ms a glyph\n", NAMES[which], resolution, each);
            return each;
        }
    }
    printf("  %-20s fails at every resolution\n", NAMES[which]);
    return INFINITY;
}

static void run_contest(const trial *set, int most_glyphs)
{
    sumi_surface *s = sumi_surface_create();
    const font_chain *chain = font_argument(s, sumi_font_file(s, &set->file), "font");
    require(chain, sumi_surface_error(s));
    contest at = {set, chain->fonts[0], reference_open(set->file.path, set->weight),
                  set->count > most_glyphs ? set->count / most_glyphs : 1};
    printf("%s, %d glyphs\n", set->name, set->count / at.skip);
    double usual = time_least_resolution(&at, MSDFGEN);
    double fastest = fmin(usual, time_least_resolution(&at, MSDFGEN_NO_OVERLAPS));
    double ours = time_least_resolution(&at, SUMI), by_default = time_set(&at, SUMI, 0);
    printf("  %-20s %16s %8.3f ms a glyph\n", NAMES[SUMI], "by default", by_default);
    printf("  %.1f times as fast as msdfgen's usual settings and %.1f as its fastest; by default "
           "%.1f and %.1f\n",
           usual / ours, fastest / ours, usual / by_default, fastest / by_default);
    fflush(stdout);
    reference_close(at.judge);
    sumi_surface_destroy(s);
}

int main(int count, char **words)
{
    long kanji = count > 1 ? strtol(words[1], NULL, 10) : 2000;
    for (int i = 0; i < TRIALS; i++)
        run_contest(&TRIAL_SETS[i], (int)fmax(kanji, 100));
    return 0;
}
