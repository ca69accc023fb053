// Text that is drawn glyph by glyph, against the search of its grid at every pixel.
#include "base/buffer.h"
#include "cpu/program.h"
#include "lua/scripts.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 250, HEIGHT = 150 };

// In `layers`, `f` is the font and `s` a string with sharp corners, kerned pairs and overhangs.
static sumi_surface *surface_of(const char *face, const char *settings, const char *layers)
{
    buffer source = {0};
    buffer_print(&source,
                 "local f, s = %s, ('AVW<X>/4 7fj.iL*M^ Nyk,\\\\ '):rep(5) return surface{%s %s}",
                 face, settings, layers);
    sumi_surface *s = load_script(buffer_text(&source));
    buffer_free(&source);
    return s;
}

static bool visits_glyphs(sumi_surface *s)
{
    program code;
    program_options options = {{VIEW_FLAT_SQUARE, .largest_pixel = 1.0 / 64, .probes = true}};
    assert_true(program_compile(s, &options, &code, NULL));
    bool found = code.glyph_passes > 0;
    program_free(&code);
    return found;
}

static void check_frame(sumi_surface *s, double time, const char *face, const char *layers)
{
    sumi_render_desc desc = {.time = time, .exhaustive = true};
    sumi_pixels searched = draw_picture(s, WIDTH, HEIGHT, &desc);
    assert_true(channel_sum(&searched, 0) > 100);
    desc.exhaustive = false;
    for (desc.simd = SUMI_SIMD_BASELINE; desc.simd <= SUMI_SIMD_AVX512; desc.simd++) {
        if (!sumi_simd_available(desc.simd))
            continue;
        sumi_pixels visited = draw_picture(s, WIDTH, HEIGHT, &desc);
        int off = largest_difference(&searched, &visited);
        free(visited.rgba);
        if (off > 1)
            fail_msg("in %s at %g, level %d, %s is off by %d", face, time, desc.simd, layers, off);
    }
    free(searched.rgba);
}

static void check_surface_of(const char *face, const char *settings, const char *layers)
{
    buffer whole = {0};
    buffer_print(&whole, "fill 'black', %s", layers);
    sumi_surface *s = surface_of(face, settings, buffer_text(&whole));
    if (!visits_glyphs(s))
        fail_msg("in %s, %s is not drawn glyph by glyph", face, layers);
    int frames = strstr(layers, "time") ? 3 : 1;
    for (int i = 0; i < frames; i++)
        check_frame(s, 0.8 * i, face, layers);
    sumi_surface_destroy(s);
    buffer_free(&whole);
}

static const char *const LAYERS[] = {
    "text{s, font = f, size = 0.25, width = 3.2}:rotate(time):fill 'white'",
    // From under eight pixels an em, where the grid is searched, to those that are probed.
    ("text{param.text('t', s), font = f, size = 1, width = 9}:scale(0.09 + 0.5 * time * time)"
     ":move(0.013, 0):fill 'white'"),
    ("text{s, font = f, size = 0.2, height = 2, vertical = true, spacing = -0.2}"
     ":fill(gradient{from = {-1, 0}, to = {1, 0}, 'red', 'white'}):blend 'add':rotate(0.1 * time)"),
    "fill('red'):mask(text{s, font = f, size = 0.3, width = 3, line_height = 0.5 + time})",
    "text{s, font = f, size = 0.3, width = 3}:stroke('white', 0.03):rotate(-time)",
    "text{s, font = f, size = 0.2, width = 3}:glow('white', 0.02 + 0.05 * time)",
    "subtract(circle{radius = 0.9}, text{s, font = f, size = 0.2, width = 3}):fill 'white'",
    "text{s, font = f, size = 0.2, width = 3}:scale(1.3, 0.7):glow('white', 0.03)",
    "text{s, font = f, size = 0.3, width = 3}:scale(-1, 1):rotate(time):glow('white', 0.03)",
    "text{s, font = f, size = 0.5, width = 3}:shadow{blur = 0.02 * time, color = 'red'}",
    "number{-1234567 * time, suffix = s, font = f, size = 0.2}:rotate(time):fill 'white'",
};

TEST(every_kind_of_glyph_gives_the_searched_picture)
{
    static const char *const FONTS[] = {"font.system 'Noto Sans'", "font.system 'DejaVu Serif'",
                                        "font.strokes{}", "font.bitmap{}",
                                        "font.fallback{font.segments{}, font.system 'Noto Sans'}"};
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        for (int k = 0; k < COUNT_OF(FONTS); k++)
            check_surface_of(FONTS[k], "", LAYERS[i]);
        check_surface_of(FONTS[0], "outlines = true,", LAYERS[i]);
    }
}

// Some of these have more arcs than are read at once. The turns are right angles, which make chords
// level.
TEST(intricate_outlines_give_the_searched_picture)
{
    check_surface_of("font.system 'Noto Serif CJK JP'", "outlines = true,",
                     "text{('鬱驚囲あぬ@&'):rep(4), font = f, size = 0.4, width = 3}"
                     ":scale(1 + time):rotate(time * math.pi / 1.6):fill 'white'");
}

TEST(a_new_string_leaves_nothing_of_the_last)
{
    const char *face = "font.system 'Noto Sans CJK JP'";
    const char *layers = "text{param.text('t', s), font = f, size = 0.24, width = 3}:fill 'white'";
    sumi_surface *s = surface_of(face, "", layers), *fresh = surface_of(face, "", layers);
    free(draw_picture(s, WIDTH, HEIGHT, NULL).rgba);
    const char *next = "鬱蒼とした森を、ゆっくり歩く。驚くほど静かな朝だった";
    assert_true(sumi_set_text(s, "t", next, NULL) && sumi_set_text(fresh, "t", next, NULL));
    sumi_pixels changed = draw_picture(s, WIDTH, HEIGHT, NULL);
    sumi_pixels first = draw_picture(fresh, WIDTH, HEIGHT, NULL);
    assert_int_equal(largest_difference(&changed, &first), 0);
    check_frame(s, 0, face, layers);
    free(changed.rgba);
    free(first.rgba);
    sumi_surface_destroy(s);
    sumi_surface_destroy(fresh);
}

// Glyphs that overlap on one baseline are equally near, but not equally thick.
TEST(every_level_takes_the_same_of_two_equally_near_glyphs)
{
    sumi_surface *s = surface_of("font.system 'DejaVu Sans'", "",
                                 "fill 'black', text{('WILL 71 TILT-IV '):rep(60), font = f, "
                                 "size = 0.07, width = 3, spacing = -0.27}:fill 'white'");
    check_frame(s, 0, "DejaVu Sans", "tiny text that overlaps");
    sumi_surface_destroy(s);
}

// Which glyphs such text sees in its soft edge depends on whether its reach is a constant.
TEST(tiny_text_whose_reach_follows_its_cell_gives_the_searched_picture)
{
    sumi_surface *s = surface_of("font.system 'DejaVu Sans'", "",
                                 "fill 'black', tiles{size = 1, count = {3, 2}, function(cell) "
                                 "return text{s, font = f, size = 0.03, width = 0.5}"
                                 ":grow(0.03 * cell.x):fill 'white' end}");
    check_frame(s, 0, "DejaVu Sans", "tiny text in tiles");
    sumi_surface_destroy(s);
}

// One cell's growth is finer than a texel, and must not turn the other text into outlines.
TEST(a_reach_that_follows_a_cell_leaves_the_kind_of_glyph_alone)
{
    sumi_surface *s =
        surface_of("font.system 'DejaVu Sans'", "",
                   "fill 'black', text{s, font = f, size = 0.2, width = 3}:fill 'white',"
                   "tiles{size = 1, count = {2, 1}, function(cell) return "
                   "text{'a', font = f, size = 0.4}:grow(0.001 + 0.03 * cell.x):fill 'red' end}");
    check_frame(s, 0, "DejaVu Sans", "text beside tiles");
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_glyph_gives_the_searched_picture),
        cmocka_unit_test(intricate_outlines_give_the_searched_picture),
        cmocka_unit_test(a_new_string_leaves_nothing_of_the_last),
        cmocka_unit_test(every_level_takes_the_same_of_two_equally_near_glyphs),
        cmocka_unit_test(tiny_text_whose_reach_follows_its_cell_gives_the_searched_picture),
        cmocka_unit_test(a_reach_that_follows_a_cell_leaves_the_kind_of_glyph_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
