// A full 1080p page of 5,000 glyphs, on one thread, beside Cairo and Skia.
// Usage: page [alone]. With "alone" it leaves the peers out, for profiling.
#include "page/page.h"

#include "base/utf8.h"
#include "text/block.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { GLYPHS = 5000 };

typedef struct {
    const char *name, *family;
    double em, width; // in pixels
    bool japanese;
} page_kind;

static const page_kind KINDS[] = {
    {"Latin", "Noto Sans", 23, 1900, false},
    {"Japanese", "Noto Sans CJK JP", 18, 1900, true},
};

double cpu_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

void give_up(const char *why)
{
    fprintf(stderr, "page: %s\n", why);
    exit(1);
}

static unsigned next_random(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(*seed >> 33);
}

// Words of random letters, or hiragana with 600 kanji among them.
static buffer random_text(sumi_surface *s, bool japanese, int glyphs)
{
    const char *kanji = sumi_charset(s, SUMI_CHARSET_JIS1);
    uint64_t seed = 1;
    buffer text = {0};
    for (int i = 0; i < glyphs; i++) {
        unsigned kind = next_random(&seed), which = next_random(&seed);
        char character[5];
        utf8_encode(japanese ? U'ぁ' + which % 83 : (kind % 20 ? 'a' : 'A') + which % 26,
                    character);
        if (japanese && kind % 5 < 2)
            memcpy(character, kanji + which % 600 * 12, 3);
        buffer_put(&text, character);
        buffer_put(&text, !japanese && kind % 6 == 0 ? " " : "");
    }
    return text;
}

static sumi_text_style page_style(sumi_surface *s, const page_kind *kind)
{
    return (sumi_text_style){sumi_font_system(s, &(sumi_font_system_desc){kind->family}),
                             sumi_number(s, kind->em * 2 / HEIGHT),
                             .width = sumi_number(s, kind->width * 2 / HEIGHT),
                             .features = "-liga"};
}

static page peers_page(sumi_surface *s, const page_kind *kind, const sumi_text_style *style,
                       const char *string)
{
    page scene = {kind->family, kind->em};
    text_block block = {string};
    sumi_error error;
    if (!style_read(s, style, "text", "-calt", &block.style))
        give_up(sumi_surface_error(s));
    block.style = style_resolve(&block.style, &(place){s, &(compile_options){0}}, true);
    if (!style_rules(&block.style, &block.rules, &error) ||
        !block_layout(&block, &block.rules, &scene.layout, &error))
        give_up(error.message);
    if (!code_points_add(&scene.text, string) ||
        !distinct_glyphs(&scene.layout.glyphs, 0, &scene.glyphs))
        give_up("no memory");
    font *face = block.style.face.chain.fonts[0];
    scene.outlines = calloc(scene.glyphs.count, sizeof *scene.outlines);
    for (int i = 0; i < scene.glyphs.count; i++)
        if (!scene.outlines ||
            !face->kind->trace(face, scene.glyphs.items[i], &scene.outlines[i], &error))
            give_up("cannot trace a glyph");
    return scene;
}

static void free_page(page *scene)
{
    for (int i = 0; i < scene->glyphs.count; i++)
        outline_free(&scene->outlines[i]);
    free(scene->outlines);
    free(scene->glyphs.items);
    free(scene->layout.glyphs.items);
    free(scene->text.items);
}

// With `string`, each frame sets the text anew first.
static double draw_with_sumi(sumi_surface *s, const char *string, uint8_t *red)
{
    static uint8_t rgba[4 * WIDTH * HEIGHT];
    double best = INFINITY;
    for (int frame = FRAMES; frame > 0; frame--) {
        sumi_error error;
        double start = cpu_milliseconds();
        if ((string && !sumi_set_text(s, "page", string + (frame % 2 ? 0 : 3), &error)) ||
            !sumi_render(s, &(sumi_render_desc){frame, .threads = 1},
                         &(sumi_pixels){rgba, WIDTH, HEIGHT}, &error))
            give_up(error.message);
        best = fmin(best, cpu_milliseconds() - start);
    }
    for (int i = 0; red && i < WIDTH * HEIGHT; i++)
        red[i] = rgba[4 * i];
    return best;
}

// The mean difference, as a share of the ink.
static double mismatch(const uint8_t *ours, const uint8_t *theirs)
{
    double difference = 0, ink = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        difference += abs(ours[i] - theirs[i]);
        ink += 255 - theirs[i];
    }
    return difference / ink;
}

static void compare_with_peers(sumi_surface *s, const page *scene)
{
    static const char *const NAMES[] = {"Cairo, as paths", "Skia, as paths",
                                        "Skia, cached bitmaps"};
    static uint8_t ours[WIDTH * HEIGHT], theirs[3][WIDTH * HEIGHT];
    double own = INFINITY, best[3] = {INFINITY, INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        own = fmin(own, draw_with_sumi(s, NULL, ours));
        best[0] = fmin(best[0], draw_with_cairo(scene, theirs[0]));
        best[1] = fmin(best[1], draw_with_skia(scene, "paths", theirs[1]));
        best[2] = fmin(best[2], draw_with_skia(scene, "bitmaps", theirs[2]));
    }
    printf("  %-26s %7.2f ms\n", "sumi", own);
    for (int i = 0; i < 3; i++) {
        double off = mismatch(ours, theirs[i]);
        printf("  %-26s %7.2f ms  %5.2f times ours; %.0f%% of the ink differs\n", NAMES[i], best[i],
               best[i] / own, 100 * off);
        // Bitmaps are hinted and snapped to pixels, so they are not the same picture.
        if (i < 2 && off > 0.15)
            give_up("that peer's picture is not ours");
    }
}

static void run(const page_kind *kind, bool alone)
{
    sumi_surface *s = sumi_surface_create();
    if (!s)
        give_up("no memory");
    buffer string = random_text(s, kind->japanese, GLYPHS);
    buffer longer = random_text(s, kind->japanese, 10 * GLYPHS);
    sumi_text_desc desc = {NULL, sumi_param_text(s, "page", buffer_text(&string), NULL),
                           page_style(s, kind)};
    sumi_transform turn =
        sumi_rotate(s, sumi_mul(s, sumi_time(s), sumi_number(s, RADIANS_A_FRAME)));
    sumi_add_layer(s, sumi_solid(s, sumi_color(s, "white")));
    sumi_add_layer(s, sumi_fill(s, sumi_transform_shape(s, sumi_text(s, &desc), turn),
                                sumi_color(s, "black")));
    page scene = peers_page(s, kind, &desc.style, buffer_text(&string));
    printf("%s: %d glyphs of %g pixels, %d different, on %d lines\n", kind->name,
           scene.layout.glyphs.count, kind->em, scene.glyphs.count, scene.layout.lines);

    double own = draw_with_sumi(s, NULL, NULL);
    if (alone) {
        printf("  %-26s %7.2f ms\n", "sumi", own);
    } else {
        compare_with_peers(s, &scene);
        own = draw_with_sumi(s, NULL, NULL);
        double changing = draw_with_sumi(s, buffer_text(&string), NULL);
        sumi_set_text(s, "page", buffer_text(&longer), NULL);
        printf("  new text in every frame: %.2f times as long\n", changing / own);
        printf("  ten times the string, past the page: %.2f times as long\n",
               draw_with_sumi(s, NULL, NULL) / own);
    }
    free_page(&scene);
    buffer_free(&string);
    buffer_free(&longer);
    sumi_surface_destroy(s);
}

int main(int count, char **arguments)
{
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        run(&KINDS[i], count > 1 && strcmp(arguments[1], "alone") == 0);
    return 0;
}
