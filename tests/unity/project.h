// A Unity project without Unity: it knows of an export only what the files in this folder say.
#ifndef SUMI_TESTS_UNITY_PROJECT_H
#define SUMI_TESTS_UNITY_PROJECT_H

#include "gpu/compare.h"
#include "gpu/engine.h"

// The command that compiles the folder's scripts, and runs a game with them.
#define CSHARP "'" SOURCE_DIR "/tests/unity/csharp.sh'"

typedef struct {
    const char *name;     // of the shader and its material
    const char *material; // the path of another material; or NULL
    bool urp, gamma, fog;
    double time;
    const float *tiling; // and offset; or NULL
    const char *frame;   // a file of what a script has set, as Play.Save writes it; or NULL
    const char *pass;    // its name; or NULL for the pipeline's first
    const char *keyword; // to define; or NULL
} unity_view;

void open_project(const char *folder);
void import_surface(sumi_surface *s, const char *name);
void import_as(const char *target, sumi_surface *s, const char *name);
void import_export(sumi_surface *s, const sumi_export_desc *desc);
// Compiles both stages of every pass, and returns how many passes there are.
int compile_passes(const char *name);
// A pass of one pipeline on a quad, unblended. Free its `rgba`.
sumi_pixels draw_in_unity(const unity_view *view, int width, int height);

// `desc`, with that mesh and the camera that shows a quad of side 1 as draw_in_unity does.
sumi_render_desc filling_view(sumi_render_desc desc, const sumi_mesh *quad);

// The steps of draw_in_unity, for tests that draw several passes. The second leaves one triangle
// ready to be drawn, and returns its program.
engine start_unity(bool gamma, int width, int height);
unsigned start_unity_pass(const unity_view *view);
// The material's value of a property.
float unity_number(const unity_view *view, const char *property);

#endif
