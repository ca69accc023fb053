// What `sumi render` needs to know about a bake: its UV tiles, the range of its heights, and
// models.
#ifndef SUMI_CLI_BAKE_H
#define SUMI_CLI_BAKE_H

#include "shot.h"

extern const char *const CHANNEL_NAMES[]; // ends with NULL
option_reader read_channel;               // sumi_map_kind

// Whether the options and the output suit each other. Returns a STATUS_, having said what is wrong.
int check_bake(const shot_options *asked, const destination *to);

// Fills the shot's `tiles`.
bool plan_tiles(shot *view, sumi_error *error);
// Says so if one picture is to hold several tiles.
void note_wrapped_tiles(const shot *view);

sumi_glb *bake_model(const shot *view, sumi_error *error);

// One range for all of an output's pictures, so that they fit together. It draws them to find that.
bool measure_heights(const shot *view, double *range, sumi_error *error);
void print_height_range(const char *path, double range);

#endif
