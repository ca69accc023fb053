// Any text as a clock's format, and as a string that wraps, in the core's fonts and in font files.
#include "base/buffer.h"
#include "fuzz.h"
#include "sumi.h"

#include <stdio.h>
#include <stdlib.h>

// Opening fonts is slow, so this surface lasts.
static sumi_surface *with_files;

static void close_files(void)
{
    sumi_surface_destroy(with_files);
}

static void measure_in_files(const char *text, bool vertical)
{
    static const char *const FAMILIES[] = {"Noto Sans Arabic", "Noto Sans CJK JP",
                                           "Noto Color Emoji"};
    static sumi_font fonts[3], chain;
    sumi_surface *s = with_files;
    if (!s) {
        s = with_files = sumi_surface_create();
        atexit(close_files);
        for (int i = 0; i < 3; i++)
            fonts[i] = sumi_font_system(s, &(sumi_font_system_desc){FAMILIES[i]});
        chain = sumi_font_fallback(s, fonts, 3);
        if (sumi_surface_error(s)) { // or no input would reach the fonts
            fprintf(stderr, "%s\n", sumi_surface_error(s));
            abort();
        }
    }
    sumi_value room = sumi_number(s, 3);
    sumi_text_style style = {chain, sumi_number(s, 1), .width = room, .height = room,
                             .vertical = vertical};
    sumi_measure_text(s, &(sumi_text_desc){text, .style = style}, &(sumi_text_extent){0}, NULL);
}

static void draw(const char *text, bool as_clock, bool vertical)
{
    sumi_surface *s = sumi_surface_create();
    sumi_value one = sumi_number(s, 1);
    sumi_text_style style = {sumi_font_bitmap(s, NULL), sumi_number(s, 0.25), .width = one,
                             .height = one, .vertical = vertical};
    sumi_shape shape = as_clock ? sumi_clock(s, &(sumi_clock_desc){text, sumi_time(s), style})
                                : sumi_text(s, &(sumi_text_desc){text, .style = style});
    sumi_add_layer(s, sumi_fill(s, shape, sumi_color(s, "red")));
    uint8_t rgba[4 * 64 * 64];
    sumi_render(s, &(sumi_render_desc){4000, .threads = 1}, &(sumi_pixels){rgba, 64, 64}, NULL);
    sumi_surface_destroy(s);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    buffer text = {0};
    buffer_add(&text, bytes, size);
    draw(buffer_text(&text), true, size % 2);
    draw(buffer_text(&text), false, size % 2);
    measure_in_files(buffer_text(&text), size % 2);
    buffer_free(&text);
    return 0;
}
