#include "examples.h"

#include "square_texels.h"

#include <stdio.h>
#include <string.h>

#define OTHER_IMAGE SOURCE_DIR "/examples/reference/heart.png"

static const sumi_render_desc MOMENT = {.time = 1.3, .now = 36522};

// Moves the first character to the end, which needs no glyph that the export lacks.
static void change_text(sumi_surface *s, const sumi_param_info *parameter)
{
    const char *text = parameter->text;
    int first = *text != '\0';
    while ((text[first] & 0xc0) == 0x80)
        first++;
    buffer turned = {0};
    buffer_print(&turned, "%s%.*s", text + first, first, text);
    game_do("set_parameter(\"%s\", \"\"\"%s\"\"\")", parameter->name, buffer_text(&turned));
    assert_true(sumi_set_text(s, parameter->name, buffer_text(&turned), NULL));
    buffer_free(&turned);
}

static void drop_last_item(sumi_surface *s, const sumi_param_info *parameter)
{
    sumi_array_desc array = parameter->array;
    array.length -= array.length > 0;
    game_set_array(s, parameter->name, &array);
}

// Gives it another value, both here and in the game.
static void change_parameter(sumi_surface *s, const sumi_param_info *parameter)
{
    const char *name = parameter->name;
    const double *was = parameter->value;
    switch (parameter->kind) {
    case SUMI_PARAM_NUMBER:
        game_do("set_parameter(\"%s\", %.9f)", name, 0.75 * was[0]);
        assert_true(sumi_set_number(s, name, 0.75 * was[0], NULL));
        break;
    case SUMI_PARAM_VEC2:
        game_do("set_parameter(\"%s\", Vector2(%.9f, %.9f))", name, was[0] + 0.125, was[1] / 2);
        assert_true(sumi_set_vec2(s, name, was[0] + 0.125, was[1] / 2, NULL));
        break;
    case SUMI_PARAM_COLOR:
        game_do("set_parameter(\"%s\", Color(%f, %f, %f, %f))", name, was[1], was[2], was[0],
                was[3]);
        assert_true(sumi_set_color(s, name, (sumi_rgba){was[1], was[2], was[0], was[3]}, NULL));
        break;
    case SUMI_PARAM_IMAGE:
        game_do("set_parameter(\"%s\", texture_from(\"" OTHER_IMAGE "\"))", name);
        assert_true(sumi_set(s, name, OTHER_IMAGE, NULL));
        break;
    case SUMI_PARAM_CHOICE:
        game_do("material.set_parameter(\"%s\", %d)", name, was[0] == 0);
        assert_true(sumi_set_number(s, name, was[0] == 0, NULL));
        break;
    case SUMI_PARAM_ARRAY: drop_last_item(s, parameter); break;
    case SUMI_PARAM_TEXT: change_text(s, parameter); break;
    }
}

static sumi_surface *load_example(const char *path)
{
    char file[400];
    snprintf(file, sizeof file, SOURCE_DIR "/examples/%s", path);
    return load_surface(file, &(sumi_load_desc){NULL, (const char *[]){SOURCE_DIR}, 1});
}

static void plan_on_canvas(const char *path, const char *name)
{
    sumi_surface *s = load_example(path);
    game_export_flat(s, "examples", name);
    game_open("examples", name, ON_CANVAS);
    game_draw(s, ON_CANVAS, &MOMENT, "%s-canvas", name);
    int count = 0;
    for (sumi_param_info parameter; sumi_param_at(s, count, &parameter); count++)
        change_parameter(s, &parameter);
    if (count > 0)
        game_draw(s, ON_CANVAS, &MOMENT, "%s-changed", name);
    sumi_surface_destroy(s);
}

// Those cannot be lit and still show their colours. Godot draws the lit shader, to compile it.
static bool has_metal_layers(sumi_surface *s, const char *name)
{
    game_export(s, "examples/lit", name);
    buffer found = shell_output("grep -l 'host_material' 'project/examples/lit/%s.'*shader || "
                                "rm 'project/examples/lit/%s.'*",
                                name, name);
    bool has = found.size > 0;
    if (has) {
        game_open("examples/lit", name, ON_QUAD);
        game_snap("lit", "draw_quad", "8");
    }
    buffer_free(&found);
    return has;
}

static void plan_in_space(const char *path, const char *name, example_stages stages)
{
    // Metal would only mirror the stage, which is black.
    sumi_surface *s = load_example(path);
    sumi_surface_desc settings = sumi_surface_settings(s);
    settings.metallic = sumi_number(s, 0);
    sumi_surface_configure(s, &settings);

    if (has_metal_layers(s, name)) {
        settings.lit = false;
        sumi_surface_configure(s, &settings);
    }
    game_export_flat(s, "examples/in space", name);
    game_open("examples/in space", name, ON_QUAD);
    game_do("material.set_shader_param(\"host_uv_scale\", Vector2.ONE)");
    if (stages.quad)
        game_draw(s, ON_QUAD, &MOMENT, "%s-quad", name);
    if (stages.mesh) {
        use_square_texels(s, name);
        game_open_model(s, "examples/on models", name);
        game_draw(s, ON_MESH, &MOMENT, "%s-mesh", name);
    }
    sumi_surface_destroy(s);
}

void plan_examples(const char *patterns, example_stages stages)
{
    // In a pipe, a pattern that matches nothing would go unnoticed.
    buffer paths = shell_output("cd '" SOURCE_DIR "/examples' && found=$(ls %s) && "
                                "echo \"$found\" | grep '\\.lua$'",
                                patterns);
    for (char *path = strtok(paths.bytes, "\n"); path; path = strtok(NULL, "\n")) {
        char name[200];
        snprintf(name, sizeof name, "example-%.*s", (int)(strlen(path) - strlen(".lua")), path);
        for (char *slash; (slash = strchr(name, '/'));)
            *slash = '-';
        plan_on_canvas(path, name);
        if (stages.quad || stages.mesh)
            plan_in_space(path, name, stages);
    }
    buffer_free(&paths);
}
