// A Godot project that tests fill with exports and with a plan. The editor then imports it and
// packs it as a game, and the runner plays that, once for all the tests.
#ifndef SUMI_TESTS_GODOT_GAME_H
#define SUMI_TESTS_GODOT_GAME_H

#include "base/array.h"
#include "support/scratch.h"

#define GAME_MODEL SOURCE_DIR "/tests/godot/project/fold.gltf"

typedef enum { GODOT_3, GODOT_4_COMPATIBILITY, GODOT_4_FORWARD_PLUS, RENDERER_COUNT } renderer;

typedef struct {
    renderer renderer; // Godot 4 is the command in $SUMI_GODOT4
    bool half_floats;  // cut the material's float textures to 16 bits for each picture
} game_options;

// From $SUMI_HALF_FLOATS and the first argument, which is Godot's own name for a renderer: "GLES3",
// "gl_compatibility" or "forward_plus".
game_options game_options_of(int argc, char **argv);

// Makes the project, in the scratch folder of that name. Godot 4's renderers add a suffix to it.
void game_start(const char *folder, const game_options *chosen);
void game_play(void);

// Runs a surface's source, as though it lay among the examples.
sumi_surface *surface_from(const char *source);
void game_export(sumi_surface *s, const char *folder, const char *name);
// The same, as though it named no model.
void game_export_flat(sumi_surface *s, const char *folder, const char *name);
// Adds a statement to the plan, which extends project/stage.gd. Write it for Godot 3.
void game_do(const char *format, ...) PRINTF_LIKE(1, 2);

// These set a parameter both here and in the plan's material. The text is not escaped.
void game_set_text(sumi_surface *s, const char *name, const char *text);
void game_set_array(sumi_surface *s, const char *name, const sumi_array_desc *array);

typedef enum { ON_CANVAS, ON_QUAD, ON_MESH } stage;

// Makes a copy of an export's material the plan's `material`.
void game_open(const char *folder, const char *name, stage where);
// If the surface reads its model: exports it, has Godot import the model, and opens the material
// that the model's will follow.
void game_open_model(sumi_surface *s, const char *folder, const char *name);
// Plans a picture of that material, and draws the surface as it is now for comparison. Pictures
// that belong together share the start of their names.
void game_draw(sumi_surface *s, stage where, const sumi_render_desc *when, const char *format, ...)
    PRINTF_LIKE(4, 5);
// The same on a canvas of a chosen height, which ends the picture's name.
void game_draw_canvas(sumi_surface *s, int height, double time, const char *name);

// Plans a picture that has no reference. `function` of the stage draws it, given a file and
// the `arguments`.
void game_snap(const char *name, const char *function, const char *arguments);

// These are for afterwards.
// The game ended, in the chosen renderer and precision, and no shader or script had an error.
void check_game_log(void);
void check_pictures(const char *start_of_name);
sumi_pixels game_picture(const char *name); // for sumi_pixels_free
const char *game_log(void);
const char *game_answer(const char *question); // the rest of the log, from that answer on

#endif
