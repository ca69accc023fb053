// What `sumi render` draws: a surface with its mesh, camera, size and frames.
#ifndef SUMI_CLI_SHOT_H
#define SUMI_CLI_SHOT_H

#include "destination.h"
#include "sumi.h"

enum { SECONDS_A_DAY = 24 * 60 * 60 };

typedef struct {
    int width, height;
} picture_size;

typedef struct {
    double width, height; // zero if not given
    bool in_inches;       // or else in pixels
} asked_size;

// A number that was not given is NaN.
typedef struct {
    asked_size size;
    double dpi;  // zero if not given
    int quality; // likewise
    double time, now, duration, fps, spin;
    const char *mesh;
    sumi_camera camera;
    double scale[3];
    sumi_rgba background;
    int threads;
    sumi_map_kind channel;
    bool bake, gpu, outlines;
} shot_options;

typedef struct {
    const shot_options *asked;
    const destination *to;
    sumi_surface *surface; // borrowed
    sumi_mesh *mesh;
    sumi_gpu *gpu;
    picture_size size;
    sumi_picture_desc picture;
    int frame_count;
    ARRAY(int) tiles; // a frame has a picture for each UDIM; a lone 0 is all of them in one
    double fps, turns_a_second;
    sumi_render_desc first_frame;
} shot;

// Fills in the defaults, and returns a STATUS_, having reported what is wrong. `asked` must outlive
// the shot. Free the shot whatever the status.
int shot_prepare(shot *view, sumi_surface *s, const shot_options *asked, const destination *to);
// Turns to another run of the script, whose aspect, loop and mesh may differ. Even if this fails,
// the shot has let go of the last surface.
bool shot_follow(shot *view, sumi_surface *s, sumi_error *error);
void shot_free(shot *view);

bool shot_draw(const shot *view, int frame, int tile, const sumi_pixels *target, sumi_error *error);

#endif
