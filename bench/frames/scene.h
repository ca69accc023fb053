// The scenes of bench/scenes once more, as a peer that draws paths would be given them.
#ifndef SUMI_BENCH_FRAMES_SCENE_H
#define SUMI_BENCH_FRAMES_SCENE_H

#include "base/array.h"
#include "sumi.h"

#define SPRITE SOURCE_DIR "/bench/scenes/sprite.png"

// skia.js and canvaskit.js number them likewise.
typedef enum {
    ITEM_DISC,     // numbers: radius
    ITEM_BOX,      // width, height, corner
    ITEM_RING,     // radius, width
    ITEM_POLYGON,  // x and y of each corner
    ITEM_STAMP,    // side
    ITEM_GLOW,     // x of the centre, the solid radius, the outer radius
    ITEM_GRADIENT, // half its length, the alpha at its start; it covers the picture
    ITEM_OUTLINE,  // for each curve, its degree and as many points; degree 0 moves to one point
    ITEM_LETTER,   // its code point, x and y of its origin, the em
} item_kind;

enum { GLOW_STOPS = 8 }; // straight pieces that stand for a glow's parabola

// Pixels, y down.
typedef struct {
    item_kind kind;
    double x, y;
    double angle, speed; // counter-clockwise: angle + speed * time
    sumi_rgba color;
    ARRAY(double) numbers;
} item;

typedef ARRAY(item) item_list;

typedef struct {
    const char *name; // of its Lua file
    sumi_rgba background;
    item_list items;   // none if only a shader can draw it
    item_list letters; // a page once more, for a peer that reads the font itself
    char family[64];   // of their font
} scene;

// For a scene that is one block of live text.
void build_page(scene *out);

bool is_scene(const char *name);
// False past the last.
bool scene_at(int index, scene *out);
void scene_free(scene *self);

#endif
