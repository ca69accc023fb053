// Printed shaders beside hand-written ones on this machine's GPU, at 1080p.
//
// "sized" is sumi_gl's shader for a rectangle of known size, which is all that the hand-written
// ones can draw. "flat" is for a rectangle of any size, and "mesh" is the shader for any footprint,
// which engines get. Each picture is compared with the CPU's. Usage: shaders [DRAWS A ROUND]
#include "base/array.h"
#include "gpu.h"
#include "os/files.h"
#include "shader/templates.h"

#include <math.h>
#include <string.h>

enum { ROUNDS = 5 };
enum { BY_HAND, SIZED, FLAT, MESH, CONTENDERS };

typedef struct {
    const char *name;
    int count; // of scattered shapes, with their least and greatest radius
    double smallest, largest;
} scene;

static const scene SCENES[] = {
    {"morph"}, {"pattern"}, {"shapes64", 64, 40, 160}, {"shapes1000", 1000, 8, 40}};

typedef struct {
    sumi_gl *gl; // NULL if it is hand-written
    GLuint program;
    double compile_ms, frame_ms, share_off;
} contender;

static void put_file(buffer *out, const char *name)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, SOURCE_DIR "/bench/shaders/%s.glsl", name);
    buffer text = {0};
    sumi_error error;
    require(files_read(NULL, path, &text, &error), error.message);
    buffer_put(out, buffer_text(&text));
    buffer_free(&text);
}

// As scenes/scatter.lua, unrolled, with a bounds test round each shape.
static void put_scatter(buffer *out, const scene *shapes)
{
    static const char *const distances[] = {"length(q) - r", "box(q, vec2(1.6 * r, r), 0.15 * r)",
                                            "hexagon(q, r)", "abs(length(q) - 0.8 * r) - 0.2 * r",
                                            "star(q, r, 0.45 * r)"};
    uint32_t seed = 12345;
    buffer_put(out, "vec3 shade(vec2 p)\n{\n    vec3 color = BACKGROUND;\n    vec2 q;\n");
    for (int i = 0; i < shapes->count; i++) {
        double n[8];
        for (int k = 0; k < COUNT_OF(n); k++)
            n[k] = random_number(&seed);
        double radius = shapes->smallest + (shapes->largest - shapes->smallest) * n[2];
        buffer_print(out,
                     "    q = p - vec2(%f, %f);\n    if (dot(q, q) < %f) {\n"
                     "        const float r = %f;\n",
                     (n[0] - 0.5) * WIDTH, (n[1] - 0.5) * HEIGHT, pow(radius + 1, 2), radius);
        if (i % 5 != 0 && i % 5 != 3)
            buffer_print(out, "        q = unturn(q, time + %f);\n", 2 * M_PI * n[3]);
        buffer_print(out, "        color = mix(color, vec3(%f, %f, %f), %f * cover(%s));\n    }\n",
                     n[4], n[5], n[6], 0.4 + 0.5 * n[7], distances[i % 5]);
    }
    buffer_put(out, "    return color;\n}\n");
}

static void draw(const contender *one, int draws, double time)
{
    sumi_error error;
    glUseProgram(one->program);
    if (one->gl)
        require(
            sumi_gl_apply(one->gl, one->program, &(sumi_gl_frame){time, 0, WIDTH, HEIGHT}, &error),
            error.message);
    int clock = glGetUniformLocation(one->program, one->gl ? "sumi_time" : "time");
    for (int i = 0; i < draws; i++) {
        glUniform1f(clock, (float)(time + i / 60.0));
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
    glFinish();
}

// Compiling counts from the surface to the end of the first frame, since drivers put work off.
static contender enter(const scene *which, sumi_surface *s, int kind)
{
    contender one = {.frame_ms = INFINITY};
    sumi_error error;
    buffer source = {0};
    double start = wall_milliseconds();
    buffer_put(&source, "#version 330 core\nout vec4 result;\n");
    if (kind == BY_HAND) {
        put_file(&source, "common");
        which->count ? put_scatter(&source, which) : put_file(&source, which->name);
        buffer_print(&source,
                     "void main() { result = vec4(shade(gl_FragCoord.xy - vec2(%d, %d)), 1); }",
                     WIDTH / 2, HEIGHT / 2);
    } else {
        sumi_gl_desc sized = {.flat = true, .width = WIDTH, .height = HEIGHT};
        one.gl = sumi_gl_create(s, kind == SIZED ? &sized : &(sumi_gl_desc){.flat = kind == FLAT},
                                &error);
        require(one.gl, error.message);
        buffer_print(&source,
                     "%s void main() { sumi_fragment at; at.uv = gl_FragCoord.xy / vec2(%d, %d);"
                     " result = sumi_shade(at); }",
                     sumi_gl_source(one.gl), WIDTH, HEIGHT);
    }
    one.program = link_program(template_file("gpu/screen.vert"), buffer_text(&source), &error);
    require(one.program, error.message);
    draw(&one, 1, 1);
    one.compile_ms = wall_milliseconds() - start;
    buffer_free(&source);
    return one;
}

static void run_scene(const scene *which, int draws)
{
    sumi_surface *s = load_scene(which->name);
    sumi_pixels expected = new_picture(WIDTH, HEIGHT);
    sumi_error error;
    require(sumi_render(s, &(sumi_render_desc){.time = 1}, &expected, &error), error.message);
    contender all[CONTENDERS];
    for (int kind = 0; kind < CONTENDERS; kind++) {
        if (kind == MESH) // on which the aspect would be 1
            sumi_surface_configure(s, &(sumi_surface_desc){.aspect = (double)WIDTH / HEIGHT});
        all[kind] = enter(which, s, kind);
        all[kind].share_off = share_off(&expected);
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (contender *one = all; one < all + CONTENDERS; one++) {
            double start = wall_milliseconds();
            draw(one, draws, round);
            one->frame_ms = fmin(one->frame_ms, (wall_milliseconds() - start) / draws);
        }
    }
    static const char *const names[CONTENDERS] = {"by hand", "sized", "flat", "mesh"};
    for (int kind = 0; kind < CONTENDERS; kind++) {
        const contender *one = &all[kind];
        printf("%-11s %-8s %9.3f %9.2f %11.0f %9.3f%%\n", which->name, names[kind], one->frame_ms,
               one->frame_ms / all[BY_HAND].frame_ms, one->compile_ms, 100 * one->share_off);
        sumi_gl_destroy(one->gl);
        glDeleteProgram(one->program);
    }
    fflush(stdout);
    free(expected.rgba);
    sumi_surface_destroy(s);
}

int main(int count, char **words)
{
    const char *device = start_gpu();
    int draws = count > 1 ? (int)strtol(words[1], NULL, 10) : 100;
    require(draws > 0, "usage: shaders [DRAWS A ROUND]");

    printf("%s: best of %d rounds of %d draws\n", device, ROUNDS, draws);
    printf("%-20s %9s %9s %11s %10s\n", "", "ms/frame", "/ by hand", "compile ms", "off by >3");
    for (int i = 0; i < COUNT_OF(SCENES); i++)
        run_scene(&SCENES[i], draws);
    return 0;
}
