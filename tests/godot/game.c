#include "game.h"

#include "mesh/looks.h"
#include "reference.h"
#include "support/files.h"
#include "support/srgb.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SIDE = 96, MESH_SIDE = 256 };
enum { LONGEST_START = 300, LONGEST_PICTURE = 20 }; // seconds, after which Godot must have hung

typedef struct {
    char name[200];
    stage where;
    reference expected;
} shot;

// A finished model has triangles that are smaller than a pixel of MESH_SIDE.
enum { MODEL_SIDE = 2 * MESH_SIDE };

#define GODOT_4 "\"${SUMI_GODOT4:?is set by scripts/test-platforms}\""

static const struct {
    const char *name, *target;
    const char *suffix;          // of the scratch folder
    const char *editor, *runner; // commands
    // In space it blends sRGB values, and takes colours to linear light and back by approximations.
    bool approximates_srgb;
} RENDERERS[RENDERER_COUNT] = {
    [GODOT_3] = {.name = "GLES3",
                 .target = "godot3",
                 .suffix = "",
                 .editor = "godot3-server",
                 .runner = "${SUMI_GODOT:-godot3-runner} --video-driver"},
    [GODOT_4_COMPATIBILITY] = {.name = "gl_compatibility",
                               .suffix = "-compatibility",
                               .target = "godot",
                               .editor = GODOT_4 " --headless",
                               .runner = GODOT_4 " --rendering-method",
                               .approximates_srgb = true},
    [GODOT_4_FORWARD_PLUS] = {.name = "forward_plus",
                              .suffix = "-forward",
                              .target = "godot",
                              .editor = GODOT_4 " --headless",
                              .runner = GODOT_4 " --rendering-method"},
};

static game_options options;
static ARRAY(shot) shots;
static int snap_count; // all the pictures that are planned, with a reference or without
static buffer plan, log_text;
static char folder_path[1024];

static renderer renderer_named(const char *name)
{
    for (renderer i = 0; i < RENDERER_COUNT; i++)
        if (strcmp(name, RENDERERS[i].name) == 0)
            return i;
    fail_msg("there is no renderer '%s'", name);
}

game_options game_options_of(int argc, char **argv)
{
    const char *half_floats = getenv("SUMI_HALF_FLOATS");
    return (game_options){argc > 1 ? renderer_named(argv[1]) : GODOT_3,
                          half_floats && strcmp(half_floats, "1") == 0};
}

void game_start(const char *folder, const game_options *chosen)
{
    options = *chosen;
    char name[64];
    snprintf(name, sizeof name, "%s%s", folder, RENDERERS[options.renderer].suffix);
    enter_scratch(name);
    assert_non_null(getcwd(folder_path, sizeof folder_path));
    shell("cp -r '" SOURCE_DIR "/tests/godot/project' project");
    buffer_put(&plan, "extends \"stage.gd\"\n\nfunc run():\n");
    game_do("half_floats = %s", options.half_floats ? "true" : "false");
    game_do("open_precision_probe()");
    game_snap("precision", "draw_canvas", "4, 4");
}

void game_play(void)
{
    write_text("project/plan.gd", buffer_text(&plan));
    if (options.renderer != GODOT_3)
        shell("cp '" SOURCE_DIR "/tests/godot/godot4'/* project && cd project && "
              "sed -E -i -f upgrade.sed stage.gd plan.gd");

    shell("HOME=\"$PWD\" timeout 900 %s --path project --export-pack game \"$PWD/game.pck\" "
          ">import.log 2>&1",
          RENDERERS[options.renderer].editor);
    // The pictures are small, so Mesa is quicker if it leaves its machine code unoptimised.
    shell("HOME=\"$PWD\" TZ=Asia/Kathmandu GALLIVM_PERF=nopt xvfb-run -a timeout %d %s %s "
          "--audio-driver Dummy "
          "--main-pack game.pck -s res://plan.gd >game.log 2>&1 || true",
          LONGEST_START + LONGEST_PICTURE * snap_count, RENDERERS[options.renderer].runner,
          RENDERERS[options.renderer].name);
    log_text = shell_output("cat import.log game.log");
}

sumi_surface *surface_from(const char *source)
{
    return load_surface(SOURCE_DIR "/examples/test.lua", &(sumi_load_desc){.source = source});
}

static void export_for(const char *mesh, sumi_surface *s, const char *folder, const char *name)
{
    char path[400];
    snprintf(path, sizeof path, "project/%s", folder);
    sumi_error error;
    sumi_export_desc desc = {RENDERERS[options.renderer].target, name, .mesh = mesh};
    sumi_bundle *bundle = sumi_export(s, &desc, &error);
    if (!bundle || !sumi_bundle_write(bundle, path, &error))
        fail_msg("%s: %s", name, error.message);
    sumi_bundle_destroy(bundle);
}

void game_export(sumi_surface *s, const char *folder, const char *name)
{
    export_for(NULL, s, folder, name);
}

void game_export_flat(sumi_surface *s, const char *folder, const char *name)
{
    export_for(surface_reads_model(s) ? "none" : NULL, s, folder, name);
}

void game_do(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_put(&plan, "\t");
    buffer_print_list(&plan, format, arguments);
    buffer_put(&plan, "\n");
    va_end(arguments);
}

// The runner changes its folder, so the plan names files in full.
void game_snap(const char *name, const char *function, const char *arguments)
{
    snap_count++;
    game_do("yield(%s(\"%s/%s.png\", %s), \"completed\")", function, folder_path, name, arguments);
}

void game_open(const char *folder, const char *name, stage where)
{
    game_do("open(\"res://%s/%s%s.tres\")", folder, name, where == ON_CANVAS ? ".2d" : "");
}

void game_open_model(sumi_surface *s, const char *folder, const char *name)
{
    if (!surface_reads_model(s))
        return;
    game_export(s, folder, name);
    const char *model = sumi_surface_settings(s).mesh, *extension = strrchr(model, '.');
    assert_non_null(extension);
    shell("cp '%s' 'project/%s/%s%s'", model, folder, name, extension);
    game_do("open_model(\"res://%s/%s\", \"%s\")", folder, name, extension);
}

static void write_corners(const char *path, const sumi_mesh *mesh)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    for (int i = 0; i < mesh->triangles.count; i++)
        for (int k = 0; k < 3; k++)
            fwrite(&mesh->vertices.items[mesh->triangles.items[i].corners[k]], sizeof(mesh_vertex),
                   1, file);
    assert_int_equal(fclose(file), 0);
}

// Godot imports the project's own model itself, and gets any other mesh as a list of corners.
static void plan_mesh(const char *name, const sumi_mesh *mesh, const sumi_camera *camera,
                      bool dressed)
{
    buffer arguments = {0};
    if (dressed) {
        buffer_print(&arguments, "%d, dressed_model(), ", MODEL_SIDE);
    } else if (strcmp(mesh->name, GAME_MODEL) == 0) {
        buffer_print(&arguments, "%d, imported_model(), ", MESH_SIDE);
    } else {
        char path[1300];
        snprintf(path, sizeof path, "%s/%s.corners", folder_path, name);
        write_corners(path, mesh);
        buffer_print(&arguments, "%d, model_from(\"%s\"), ", MESH_SIDE, path);
    }
    buffer_print(&arguments, "Vector3(%f, %f, %f), orbit(%f, %f) * %f", mesh->centre[0],
                 mesh->centre[1], mesh->centre[2], camera->yaw, camera->pitch, camera->distance);
    game_snap(name, "draw_mesh", buffer_text(&arguments));
    buffer_free(&arguments);
}

// The stage's even light shows a lit surface as if it were unlit.
static reference draw_unlit(sumi_surface *s, const sumi_render_desc *desc)
{
    sumi_surface_desc settings = sumi_surface_settings(s), unlit = settings;
    unlit.lit = false;
    sumi_surface_configure(s, &unlit);
    int side = !desc->mesh ? SIDE : surface_reads_model(s) ? MODEL_SIDE : MESH_SIDE;
    reference picture = draw_reference(s, side, side, desc);
    sumi_surface_configure(s, &settings);
    return picture;
}

static reference plan_on_mesh(sumi_surface *s, const char *name, sumi_render_desc desc)
{
    sumi_error error;
    const char *own = sumi_surface_settings(s).mesh;
    sumi_mesh *mesh = sumi_mesh_load(own && strcmp(own, "none") != 0 ? own : "cube", NULL, &error);
    if (!mesh)
        fail_msg("%s", error.message);
    sumi_camera camera = {mesh->yaw, mesh->pitch, 3 * mesh->radius};
    desc.mesh = mesh;
    desc.camera = &camera;
    desc.scale[0] = desc.scale[1] = desc.scale[2] = 1; // as the stage's node is
    plan_mesh(name, mesh, &camera, surface_reads_model(s));
    reference picture = draw_unlit(s, &desc);
    sumi_mesh_destroy(mesh);
    return picture;
}

static reference plan_on_canvas(sumi_surface *s, const char *name, const sumi_render_desc *desc,
                                int height)
{
    double aspect = sumi_surface_settings(s).aspect;
    int width = (int)round(height * (aspect > 0 ? aspect : 1.25));
    char size[32];
    snprintf(size, sizeof size, "%d, %d", width, height);
    game_snap(name, "draw_canvas", size);
    return draw_reference(s, width, height, desc);
}

void game_draw_canvas(sumi_surface *s, int height, double time, const char *name)
{
    shot next = {.where = ON_CANVAS};
    snprintf(next.name, sizeof next.name, "%s-%d", name, height);
    game_do("material.time = %f", time);
    next.expected = plan_on_canvas(s, next.name, &(sumi_render_desc){.time = time}, height);
    assert_true(array_push(&shots, next));
}

void game_draw(sumi_surface *s, stage where, const sumi_render_desc *when, const char *format, ...)
{
    shot next = {.where = where};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.name, sizeof next.name, format, arguments);
    va_end(arguments);

    sumi_render_desc desc = when ? *when : (sumi_render_desc){0};
    game_do("material.time = %f; material.fixed_now = %f", desc.time, desc.now);
    char size[32];
    if (where == ON_CANVAS) {
        next.expected = plan_on_canvas(s, next.name, &desc, SIDE);
    } else if (where == ON_QUAD) {
        snprintf(size, sizeof size, "%d", SIDE);
        game_snap(next.name, "draw_quad", size);
        next.expected = draw_unlit(s, &desc);
    } else {
        next.expected = plan_on_mesh(s, next.name, desc);
    }
    assert_true(array_push(&shots, next));
}

sumi_pixels game_picture(const char *name)
{
    char path[300];
    snprintf(path, sizeof path, "%s.png", name);
    sumi_pixels picture;
    sumi_error error;
    if (!sumi_pixels_load(path, &picture, &error))
        fail_msg("%s", error.message);
    return picture;
}

// Godot has blended over nothing, on sRGB values or in linear light.
static void straighten(const sumi_pixels *picture, bool linear)
{
    for (size_t i = 0; i < 4 * (size_t)picture->width * picture->height; i++) {
        double value = picture->rgba[i] / 255.0, alpha = picture->rgba[i | 3] / 255.0;
        if (i % 4 == 3 || alpha == 0)
            continue;
        if (linear)
            value = decode_srgb(value);
        value = fmin(value / alpha, 1);
        if (linear)
            value = encode_srgb(value);
        picture->rgba[i] = (uint8_t)lround(255 * value);
    }
}

static bool is_alike(const shot *planned, pixel_tally tallies[PIXEL_KINDS], sumi_error *why_not)
{
    sumi_pixels actual = game_picture(planned->name);
    bool in_space = planned->where != ON_CANVAS;
    bool approximate = in_space && RENDERERS[options.renderer].approximates_srgb;
    straighten(&actual, in_space && !approximate);
    if (approximate)
        lift_dark_channels(&actual, &planned->expected);
    bool alike = matches_reference(&actual, &planned->expected, tallies, why_not);
    sumi_pixels_free(&actual);
    return alike;
}

void check_pictures(const char *start_of_name)
{
    int count = 0, wrong = 0;
    pixel_tally tallies[PIXEL_KINDS] = {0};
    for (const shot *planned = shots.items; planned < shots.items + shots.count; planned++) {
        sumi_error why_not;
        if (strncmp(planned->name, start_of_name, strlen(start_of_name)) != 0)
            continue;
        count++;
        if (is_alike(planned, tallies, &why_not))
            continue;
        char path[300];
        snprintf(path, sizeof path, "%s.expected.png", planned->name);
        sumi_write_png(path, &planned->expected.picture, NULL);
        print_error("%s/%s.png: %s\n", folder_path, planned->name, why_not.message);
        wrong++;
    }
    print_message("%d of %d pictures match\n", count - wrong, count);
    print_tallies(tallies);
    assert_true(count > 0);
    assert_int_equal(wrong, 0);
}

void check_game_log(void)
{
    const char *const faults[] = {"SHADER ERROR", "SCRIPT ERROR", "Failed loading", "Parse Error"};
    for (int i = 0; i < COUNT_OF(faults); i++)
        if (strstr(game_log(), faults[i]))
            fail_msg("%.900s", strstr(game_log(), faults[i]));
    game_answer("finished");

    // Godot falls back to another renderer if it cannot start the chosen one.
    const char *name = RENDERERS[options.renderer].name;
    assert_memory_equal(game_answer("renderer"), name, strlen(name));
    sumi_pixels probe = game_picture("precision");
    assert_int_equal(probe.rgba[0], options.half_floats ? 0 : 255);
    sumi_pixels_free(&probe);
}

const char *game_log(void)
{
    return buffer_text(&log_text);
}

const char *game_answer(const char *question)
{
    char start[100];
    snprintf(start, sizeof start, "answer %s: ", question);
    assert_contains(game_log(), start);
    return strstr(game_log(), start) + strlen(start);
}

void game_set_text(sumi_surface *s, const char *name, const char *text)
{
    assert_true(sumi_set_text(s, name, text, NULL));
    game_do("material.set_text(\"%s\", \"%s\")", name, text);
}

void game_set_array(sumi_surface *s, const char *name, const sumi_array_desc *array)
{
    int width = array->item == SUMI_PARAM_COLOR ? 4 : array->item == SUMI_PARAM_VEC2 ? 2 : 1;
    const char *type = width == 4 ? "Color" : width == 2 ? "Vector2" : "float";
    buffer items = {0};
    for (int i = 0; i < array->length * width; i++)
        buffer_print(&items, "%s%s%.9f%s", i % width ? "" : type, i % width ? "" : "(",
                     array->items[i], (i + 1) % width ? ", " : "), ");
    game_do("material.set_parameter(\"%s\", [%s])", name, buffer_text(&items));
    buffer_free(&items);
    assert_true(sumi_set_array(s, name, array->item, array->items, array->length, NULL));
}
