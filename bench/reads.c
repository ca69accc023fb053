// What real surfaces cost on this machine's GPU, as multiples of one texture read. Each is the
// unlit shader for any mesh, as engines get it, and fills 1080p. Name surfaces to run only those.
#include "base/array.h"
#include "base/buffer.h"
#include "gpu.h"

#include <math.h>

enum { ROUNDS = 5, DRAWS = 20 };
enum { SIDE = 32 }; // the mesh has this many quads each way

typedef struct {
    const char *folder, *name;
    double aspect;      // that it is given; a square surface is stretched over the screen
    const char *places; // GLSL that sets `position` and `normal` from `uv`, if it needs them
} scene;

static const char SPHERE[] =
    "vec2 a = (uv - 0.5) * vec2(6.2831853, 3.1415927);"
    "normal = vec3(sin(a.x) * cos(a.y), sin(a.y), cos(a.x) * cos(a.y)); position = normal / 2;";
static const char CUBE_FACE[] = "normal = vec3(0, 0, 1); position = vec3(uv - 0.5, 0.5);";
static const char WALL[] =
    "normal = vec3(0, 0, 1); position = vec3(uv * vec2(6.4, 3.6) - vec2(3.2, 0), -1.5);";

#define WIDE ((double)WIDTH / HEIGHT)
static const scene SCENES[] = {
    {"bench/costs", "image", WIDE}, // the unit
    {"bench/costs", "label", WIDE},          {"bench/costs", "label-outlines", WIDE},
    {"bench/costs", "label-strokes", WIDE},  {"bench/costs", "segments", WIDE},
    {"examples", "clock", 1, CUBE_FACE},     {"examples/jobs", "scoreboard", 2.3, CUBE_FACE},
    {"examples/jobs", "gauge", 1},           {"examples/jobs", "blockout", 1, WALL},
    {"examples/jobs", "departures"},         {"bench/scenes", "pattern", WIDE},
    {"bench/scenes", "latin", WIDE},         {"bench/scenes", "kanji", WIDE},
    {"bench/costs", "labels", WIDE},         {"bench/costs", "decals", 1, SPHERE},
    {"bench/costs", "decals200", 1, SPHERE}, {"bench/costs", "chart", WIDE},
    {"bench/costs", "union", WIDE},          {"bench/costs", "blobs", WIDE},
    {"bench/costs", "glow", WIDE},           {"bench/costs", "glow-slider", WIDE},
    {"bench/costs", "leading", WIDE},        {"bench/costs", "leading-slider", WIDE},
    {"bench/costs", "prose", WIDE},          {"bench/costs", "prose-rich", WIDE},
    {"examples/jobs", "dialogue"},           {"examples/jobs", "cockpit"},
    {"bench/costs", "plot16", WIDE},         {"bench/costs", "plot1024", WIDE},
};

typedef struct {
    sumi_surface *surface;
    sumi_gl *gl;
    GLuint program;
} contender;

static GLuint link_scene(const scene *which, const sumi_gl *gl)
{
    buffer vertex = {0}, fragment = {0};
    buffer_print(&vertex,
                 "#version 330 core\nout vec2 uv; out vec3 position, normal; uniform float slant;\n"
                 "void main() { uv = vec2(gl_VertexID / 2, gl_InstanceID + gl_VertexID %% 2) / %d;"
                 " gl_Position = vec4(uv * 2 - 1, 0, 1); %s uv.x += slant * (uv.y - 0.5); }",
                 SIDE, which->places ? which->places : CUBE_FACE);
    buffer_print(&fragment,
                 "#version 330 core\nin vec2 uv; in vec3 position, normal; out vec4 result;\n%s\n"
                 "void main() { sumi_fragment at; at.uv = uv; at.normal = normal;"
                 " at.position = at.world_position = position; result = sumi_shade(at); }",
                 sumi_gl_source(gl));
    sumi_error error;
    GLuint program = link_program(buffer_text(&vertex), buffer_text(&fragment), &error);
    require(program, error.message);
    buffer_free(&vertex);
    buffer_free(&fragment);
    return program;
}

// Returns the milliseconds that each took.
static double draw(const contender *one, int draws, double time)
{
    sumi_error error;
    double start = wall_milliseconds();
    for (int i = 0; i < draws; i++) {
        sumi_gl_frame frame = {time + i / 60.0, 45296};
        require(sumi_gl_apply(one->gl, one->program, &frame, &error), error.message);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (SIDE + 1), SIDE);
    }
    glFinish();
    return (wall_milliseconds() - start) / draws;
}

// A slant makes the pixels uneven on the surface, as they are on a face that is turned away.
static double least_time(const contender *one, float slant)
{
    glUniform1f(glGetUniformLocation(one->program, "slant"), slant);
    double least = INFINITY;
    for (int round = 0; round < ROUNDS; round++)
        least = fmin(least, draw(one, DRAWS, round));
    return least;
}

static double share_off_cpu(sumi_surface *s, double time)
{
    sumi_pixels expected = new_picture(WIDTH, HEIGHT);
    sumi_render_desc desc = {.time = time, .now = 45296, .background = {0, 0, 0, 1}};
    sumi_error error;
    require(sumi_render(s, &desc, &expected, &error), error.message);
    double share = share_off(&expected);
    free(expected.rgba);
    return share;
}

static sumi_surface *load_unlit(const scene *which)
{
    sumi_surface *s = load_surface(which->folder, which->name);
    sumi_surface_desc settings = sumi_surface_settings(s);
    settings.aspect = which->aspect ? which->aspect : settings.aspect;
    settings.lit = false;
    sumi_surface_configure(s, &settings);
    return s;
}

// What `sumi export` says, less the work that sumi_gl takes out of the pixel. A surface that reads
// positions is estimated on its own mesh, which is not what fills the screen here.
static double estimate_of(sumi_surface *s)
{
    sumi_error error;
    sumi_export_desc desc = {.target = "glsl", .cost_samples = 8192};
    sumi_bundle *bundle = sumi_export(s, &desc, &error);
    require(bundle, error.message);
    double work = sumi_bundle_cost(bundle)->mean - sumi_bundle_cost(bundle)->per_frame;
    sumi_bundle_destroy(bundle);
    return work;
}

// A surface is ready at the end of its first frame, since drivers put work off.
static double run_scene(const scene *which, double unit)
{
    contender one = {load_unlit(which)};
    sumi_error error;
    double start = wall_milliseconds();
    one.gl = sumi_gl_create(one.surface, NULL, &error);
    require(one.gl, error.message);
    one.program = link_scene(which, one.gl);
    draw(&one, 1, 1);
    double ready = wall_milliseconds() - start;
    double off = which->places ? NAN : share_off_cpu(one.surface, 1);
    double least = least_time(&one, 0), slanted = least_time(&one, 0.05F);
    unit = unit ? unit : least;

    printf("%-15s %9.3f %9.1f %9.1f %9.1f %9.0f", which->name, least, least / unit, slanted / unit,
           estimate_of(one.surface), ready);
    which->places ? printf("\n") : printf(" %9.3f%%\n", 100 * off);
    fflush(stdout);
    sumi_gl_destroy(one.gl);
    glDeleteProgram(one.program);
    sumi_surface_destroy(one.surface);
    return least;
}

static bool is_scene(const char *name)
{
    for (int i = 0; i < COUNT_OF(SCENES); i++)
        if (strcmp(SCENES[i].name, name) == 0)
            return true;
    return false;
}

int main(int count, char **words)
{
    require_known(words, is_scene);
    printf("%s: best of %d rounds of %d draws\n", start_gpu(), ROUNDS, DRAWS);
    printf("%-15s %9s %9s %9s %9s %9s %10s\n", "", "ms/frame", "reads", "slanted", "estimated",
           "ready ms", "off by >3");
    double unit = run_scene(&SCENES[0], 0);
    for (int i = 1; i < COUNT_OF(SCENES); i++)
        if (count == 1 || is_named(SCENES[i].name, words))
            run_scene(&SCENES[i], unit);
    return 0;
}
