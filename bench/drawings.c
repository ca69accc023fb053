// Large SVG drawings from the file to a PNG of 512 x 512, beside librsvg. Both are run as commands
// on one thread, and timed by the least processor time of several runs.
#include "base/array.h"
#include "support.h"

#include <math.h>
#include <sys/resource.h>

#define FOLDER BUILD_DIR "/bench"
#define RENDER(script) \
    "cd '" FOLDER "' && ../sumi render " script " --threads 1 --size 512x512 -o drawing.png"

enum { RUNS = 3 };

// From 0 to 1.
static double chance(void)
{
    static uint32_t seed = 1;
    return random_number(&seed);
}

static void put_color(FILE *out, const char *attribute)
{
    fprintf(out, " %s='#%06x'", attribute, (unsigned)(chance() * 0xffffff));
}

static void put_leaves(FILE *out)
{
    for (int i = 0; i < 5000; i++) {
        fprintf(out, "<path d='M%.1f %.1f", 1000 * chance(), 1000 * chance());
        for (int k = 0; k < 12; k++)
            fprintf(out, "%c%.1f", k ? ' ' : 'c', 40 * chance() - 20);
        fputs("z'", out);
        put_color(out, "fill");
        fputs("/>\n", out);
    }
}

// A wavy ring of smooth curves.
static void put_outline(FILE *out, int curves, double radius)
{
    double x = 100 + 800 * chance(), y = 100 + 800 * chance(), step = 2 * M_PI / curves;
    fprintf(out, "<path d='M%.2f %.2f", x + radius, y);
    for (int i = 1; i <= curves; i++) {
        double reach = radius * (i < curves ? 0.7 + 0.6 * chance() : 1);
        fprintf(out, "S%.2f %.2f %.2f %.2f", x + reach * cos((i - 0.3) * step),
                y + reach * sin((i - 0.3) * step), x + reach * cos(i * step),
                y + reach * sin(i * step));
    }
    fputs("z'", out);
}

// As a flag's coat of arms is: many outlined parts of many curves.
static void put_arms(FILE *out)
{
    for (int i = 0; i < 600; i++) {
        put_outline(out, 4 + (int)(40 * chance() * chance()), 8 + 60 * chance() * chance());
        put_color(out, "fill");
        fputs(" stroke='black' stroke-width='1.5'/>\n", out);
    }
}

static void put_map(FILE *out)
{
    for (int i = 0; i < 60; i++) {
        put_outline(out, 300, 30 + 60 * chance());
        put_color(out, "fill");
        fputs("/>\n", out);
    }
}

static double children_milliseconds(void)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
}

static double time_command(const char *command)
{
    double start = children_milliseconds();
    require(system(command) == 0, command); // NOLINT(cert-env33-c): a fixed command
    return children_milliseconds() - start;
}

static void run(const char *name, void (*put)(FILE *))
{
    FILE *out = fopen(FOLDER "/drawing.svg", "w");
    require(out, "cannot write the drawing");
    fputs("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1000 1000'>\n", out);
    put(out);
    fputs("</svg>\n", out);
    fclose(out);
    double own = INFINITY, shape = INFINITY, peer = INFINITY;
    for (int i = 0; i < RUNS; i++) {
        own = fmin(own, time_command(RENDER("layer.lua")));
        shape = fmin(shape, time_command(RENDER("shape.lua")));
        peer = fmin(peer, time_command("cd '" FOLDER "' && rsvg-convert -w 512 -h 512 drawing.svg "
                                       "-o drawing-librsvg.png"));
    }
    printf("%-8s librsvg %4.0f ms; svg_layer %5.0f ms, %4.1f times; svg %5.0f ms, %4.1f times\n",
           name, peer, own, own / peer, shape, shape / peer);
}

static void write_script(const char *path, const char *layer)
{
    FILE *script = fopen(path, "w");
    require(script, "cannot write the script");
    fprintf(script, "return surface { %s }\n", layer);
    fclose(script);
}

static const struct {
    const char *name;
    void (*put)(FILE *);
} DRAWINGS[] = {{"leaves", put_leaves}, {"arms", put_arms}, {"map", put_map}};

static bool is_drawing(const char *name)
{
    for (int i = 0; i < COUNT_OF(DRAWINGS); i++)
        if (strcmp(DRAWINGS[i].name, name) == 0)
            return true;
    return false;
}

int main(int count, char **words)
{
    require_known(words, is_drawing);
    write_script(FOLDER "/layer.lua", "svg_layer { 'drawing.svg', size = 2 }");
    write_script(FOLDER "/shape.lua", "svg { 'drawing.svg', size = 2 }:fill 'black'");
    for (int i = 0; i < COUNT_OF(DRAWINGS); i++)
        if (count == 1 || is_named(DRAWINGS[i].name, words))
            run(DRAWINGS[i].name, DRAWINGS[i].put);
    return 0;
}
