// Layers' materials feed Godot's lighting, and one call puts a surface on an imported model.
//
// `godot_model_test [RENDERER]` runs Godot 3 by default. With a renderer, it draws two jobs too.
#include "game.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define STAND SOURCE_DIR "/tests/support/stand/"

enum { SIDE = 192, JOB_SIDE = 1536 };

static game_options options;
static bool draws_jobs;

// Compatibility filters colours before it decodes them, in its own materials too. So there the
// stand's texels are squares, with nothing between them to filter.
static sumi_surface *load_stand(void)
{
    shell("cp '" STAND "'stand.* .");
    if (options.renderer == GODOT_4_COMPATIBILITY)
        shell("sed -i 's/{\"source\"/{\"sampler\": 0, \"source\"/; "
              "s/\"scene\": 0,/& \"samplers\": [{\"magFilter\": 9728}],/' stand.gltf");
    return load_surface("stand.lua", NULL);
}

static void plan_stand(void)
{
    sumi_surface *s = load_stand();
    sumi_surface_desc settings = sumi_surface_settings(s);
    game_open_model(s, "lit", "stand");
    game_do("answer(\"blended\", blended_parts())");
    game_snap("lit", "draw_mesh", "256, dressed_model(), Vector3.ZERO, Vector3(0, 0, 5)");

    settings.lit = false; // its metal would only mirror the stage
    sumi_surface_configure(s, &settings);
    game_open_model(s, "unlit", "stand");
    game_draw(s, ON_MESH, NULL, "stand-first");
    game_do("late_changes = {\"name\": \"CAB BA\", \"ink\": Color(1, 0.5, 0.5)}");
    assert_true(sumi_set_text(s, "name", "CAB BA", NULL) &&
                sumi_set_color(s, "ink", (sumi_rgba){1, 0.5F, 0.5F, 1}, NULL));
    game_draw(s, ON_MESH, NULL, "stand-changed");
    sumi_surface_destroy(s);
}

TEST(an_imported_model_looks_as_on_the_cpu_and_follows_its_parameters)
{
    check_game_log();
    check_pictures("stand-");
}

TEST(only_glass_and_holes_are_blended)
{
    const char expected[] = "grille window\n";
    assert_memory_equal(game_answer("blended"), expected, sizeof expected - 1);
}

// Returns the code for a standard material that has them.
static buffer bake_maps(sumi_surface *s, const char *name, int width, int height)
{
    static const char *const WORDS[] = {[SUMI_MAP_COLOR] = "albedo",
                                        [SUMI_MAP_NORMAL] = "normal",
                                        [SUMI_MAP_METALLIC] = "metallic",
                                        [SUMI_MAP_SMOOTHNESS] = "roughness",
                                        [SUMI_MAP_EMISSION] = "emission"};
    char path[1024];
    sumi_mesh *mesh = sumi_mesh_load(sumi_surface_settings(s).mesh, s, NULL);
    assert_non_null(mesh);
    for (sumi_map_kind kind = SUMI_MAP_COLOR; kind <= SUMI_MAP_EMISSION; kind++) {
        sumi_render_desc desc = {.mesh = mesh, .bake = true, .channel = kind};
        sumi_pixels map = draw_picture(s, width, height, &desc);
        for (int i = 0; kind == SUMI_MAP_SMOOTHNESS && i < 4 * width * height; i++)
            map.rgba[i] ^= i % 4 < 3 ? 255 : 0;
        snprintf(path, sizeof path, "%s-%s.png", name, WORDS[kind]);
        assert_true(sumi_write_png(path, &map, NULL));
        free(map.rgba);
    }
    sumi_mesh_destroy(mesh);
    buffer code = {0};
    buffer_print(&code, "baked_material(\"%s/%s-\")", getcwd(path, sizeof path), name);
    return code;
}

static void plan_badge(void)
{
    sumi_surface *s = load_surface(STAND "badge.lua", NULL);
    buffer standard = bake_maps(s, "badge", SIDE, SIDE);
    game_export(s, "lit", "badge");
    game_open("lit", "badge", ON_QUAD);
    game_do("sunlit = true; sun_angles = [Vector3(-0.6, 0.5, 0)]");
    char arguments[1200];
    snprintf(arguments, sizeof arguments, "%d", SIDE);
    game_snap("badge", "draw_quad", arguments);
    snprintf(arguments, sizeof arguments, "%d, %s", SIDE, buffer_text(&standard));
    game_snap("baked", "draw_quad", arguments);
    buffer_free(&standard);
    sumi_surface_destroy(s);
}

TEST(channels_match_a_standard_material_with_the_baked_maps)
{
    sumi_pixels ours = game_picture("badge"), standard = game_picture("baked");
    sumi_error why_not;
    assert_true(channel_sum(&ours, 0) > SIDE * SIDE / 4.0);
    if (!same_picture(&ours, &standard, &why_not))
        fail_msg("%s", why_not.message);
    sumi_pixels_free(&ours);
    sumi_pixels_free(&standard);
}

typedef struct {
    const char *name, *model;
    const char *painted; // the material that has its own place in the UVs
    int map_height;
} job;

static const job JOBS[] = {{"livery", "racer.glb", "paint", 2048},
                           {"plaque", "plate.obj", "", 1024}};

static void snap_job(sumi_surface *s, const job *which, const char *kind, const char *model)
{
    sumi_mesh *mesh = sumi_mesh_load(sumi_surface_settings(s).mesh, s, NULL);
    sumi_framing view = sumi_mesh_framing(mesh, s);
    char name[64], arguments[1600];
    snprintf(name, sizeof name, "%s-%s", which->name, kind);
    snprintf(arguments, sizeof arguments, "%d, %s, Vector3(%f, %f, %f), orbit(%f, %f) * %f",
             JOB_SIDE, model, view.centre[0], view.centre[1], view.centre[2], view.camera.yaw,
             view.camera.pitch, 2.6 * view.radius);
    game_snap(name, "draw_mesh", arguments);
    sumi_mesh_destroy(mesh);
}

static void plan_job(const job *which)
{
    char text[1400];
    snprintf(text, sizeof text, SOURCE_DIR "/examples/jobs/%s.lua", which->name);
    sumi_surface *s = load_surface(text, NULL);
    buffer standard = bake_maps(s, which->name, 2048, which->map_height);
    game_export(s, "jobs", which->name);
    game_open("jobs", which->name, ON_MESH);
    game_open_model(s, "jobs", which->name);
    shell("cp '%s' project/jobs", sumi_surface_settings(s).mesh);
    game_do("sunlit = true; sun_angles = [Vector3(-0.9, 0.6, 0), Vector3(0.1, -0.6, 0)]");
    snprintf(text, sizeof text, "repainted(\"res://jobs/%s\", \"\", material)", which->model);
    snap_job(s, which, "ours", *which->painted ? "dressed_model()" : text);
    snprintf(text, sizeof text, "repainted(\"res://jobs/%s\", \"%s\", %s)", which->model,
             which->painted, buffer_text(&standard));
    snap_job(s, which, "standard", text);
    buffer_free(&standard);
    sumi_surface_destroy(s);
}

// A map moves an edge by up to a texel. So a pixel strays only if it is over 8/255 outside the
// range of the nine that are nearest to it in our picture.
static bool strays(const sumi_pixels *ours, const sumi_pixels *baked, int x, int y)
{
    for (int k = 0; k < 3; k++) {
        int above = 0, below = 0;
        for (int i = 0; i < 9; i++) {
            int step = pixel_at(baked, x, y)[k] - pixel_at(ours, x + i % 3 - 1, y + i / 3 - 1)[k];
            above += step > 8;
            below += step < -8;
        }
        if (above == 9 || below == 9)
            return true;
    }
    return false;
}

static sumi_pixels job_picture(const job *which, const char *kind)
{
    char name[64];
    snprintf(name, sizeof name, "%s-%s", which->name, kind);
    return game_picture(name);
}

static void check_job(const job *which)
{
    sumi_pixels ours = job_picture(which, "ours"), standard = job_picture(which, "standard");
    double count = 0, stray = 0, error = 0;
    for (int y = 1; y < JOB_SIDE - 1; y++) {
        for (int x = 1; x < JOB_SIDE - 1; x++) {
            count += pixel_at(&standard, x, y)[3] > 0;
            stray += strays(&ours, &standard, x, y);
            error += pixel_difference(pixel_at(&ours, x, y), pixel_at(&standard, x, y));
        }
    }
    print_message("%s: %.2f%% of its pixels stray, and the mean error is %.2f/255\n", which->name,
                  100 * stray / count, error / count);
    assert_true(channel_sum(&ours, 0) > count / 16); // it is lit
    assert_true(stray <= 0.01 * count && error <= 4 * count);
    sumi_pixels_free(&ours);
    sumi_pixels_free(&standard);
}

TEST(the_livery_matches_its_baked_maps)
{
    check_job(&JOBS[0]);
}

TEST(the_plaque_matches_its_baked_maps)
{
    check_job(&JOBS[1]);
}

static int play(void **state __attribute__((unused)))
{
    game_start("godot-model", &options);
    plan_stand();
    plan_badge();
    for (int i = 0; draws_jobs && i < COUNT_OF(JOBS); i++)
        plan_job(&JOBS[i]);
    game_play();
    return 0;
}

int main(int argc, char **argv)
{
    options = game_options_of(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_imported_model_looks_as_on_the_cpu_and_follows_its_parameters),
        cmocka_unit_test(only_glass_and_holes_are_blended),
        cmocka_unit_test(channels_match_a_standard_material_with_the_baked_maps),
    };
    const struct CMUnitTest jobs[] = {
        cmocka_unit_test(the_livery_matches_its_baked_maps),
        cmocka_unit_test(the_plaque_matches_its_baked_maps),
    };
    draws_jobs = argc > 1;
    int failures = cmocka_run_group_tests(tests, play, NULL);
    return failures + (draws_jobs ? cmocka_run_group_tests(jobs, NULL, NULL) : 0);
}
