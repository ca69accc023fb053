// What the length of a string, and changing it, cost on a 1080p page, on one thread.
#include "base/buffer.h"
#include "support.h"

#include <math.h>

enum { FRAMES = 12 };

// The least time for a frame, with the page set to each of these in turn.
static double frame_time(sumi_surface *s, const char *first, const char *second)
{
    sumi_pixels picture = new_picture(WIDTH, HEIGHT);
    double least = INFINITY;
    for (int frame = 0; frame < FRAMES; frame++) {
        sumi_error error;
        double start = cpu_milliseconds();
        if (frame == 0 || second)
            require(sumi_set_text(s, "page", frame % 2 ? second : first, &error), error.message);
        require(sumi_render(s, &(sumi_render_desc){0.1 * frame, .threads = 1}, &picture, &error),
                error.message);
        least = fmin(least, cpu_milliseconds() - start);
    }
    free(picture.rgba);
    return least;
}

static void run(const char *name)
{
    sumi_surface *s = load_scene(name);
    sumi_param_info page;
    require(sumi_param_at(s, 0, &page), "the scene has no parameter");
    buffer once = {0}, other = {0}, tenfold = {0};
    buffer_put(&once, page.text);
    buffer_print(&other, "%s.", page.text);
    for (int i = 0; i < 10; i++)
        buffer_put(&tenfold, page.text);

    double still = frame_time(s, buffer_text(&once), NULL);
    double longer = frame_time(s, buffer_text(&tenfold), NULL);
    double changing = frame_time(s, buffer_text(&once), buffer_text(&other));
    printf("%-8s %8.2f %15.2fx %17.2fx\n", name, still, longer / still, changing / still);
    buffer_free(&once);
    buffer_free(&other);
    buffer_free(&tenfold);
    sumi_surface_destroy(s);
}

int main(void)
{
    printf("%-8s %8s %16s %18s\n", "", "ms", "ten times as long", "new in each frame");
    run("latin");
    run("kanji");
    return 0;
}
