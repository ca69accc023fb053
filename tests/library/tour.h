// A tour of the library: all that a program does with one of the surfaces in scenes/.
#ifndef SUMI_TESTS_TOUR_H
#define SUMI_TESTS_TOUR_H

#include "support/test.h"

enum { SCENE_COUNT = 10 };
extern const char *const SCENES[SCENE_COUNT + 1]; // ends with NULL

// Loads one of them. NULL on failure.
sumi_surface *open_scene(const char *scene, sumi_error *error);

typedef struct {
    bool ok;
    uint32_t digest; // of every picture and every exported file
    sumi_error error;
} tour;

// Loads the scene, sets its parameter "label", draws it, writes a PNG, and exports it to every
// target. Calls nothing of cmocka's, so any thread may. `tag` keeps threads' files apart.
tour take_tour(const char *scene, int threads, int tag);

// A tour's first leg draws, and each later one exports to one target. This loads and takes just
// one.
tour take_leg(const char *scene, int leg);
bool is_leg(int leg);

// Whether the target lacks textures that some scenes need. Any other must export every scene.
bool may_refuse(const char *target);

#endif
