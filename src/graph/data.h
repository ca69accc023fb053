// What a graph can read besides its inputs: parameters, tables and images.
#ifndef SUMI_GRAPH_DATA_H
#define SUMI_GRAPH_DATA_H

#include "base/array.h"
#include "sumi/surface.h"

enum { MOST_LEVELS = 16, REMEMBERED_CHANGES = 32 };

// One texel is four bytes in RGBA order. Rows run from the bottom up, as v does.
typedef struct {
    uint32_t *texels;
    int width, height;
} image_level;

typedef struct {
    int left, bottom, right, top; // the last two lie just outside it
} texel_box;

typedef struct image {
    const char *name;                  // a word for exports to name it by
    const char *path;                  // the file that it came from, or NULL
    const struct parameter *parameter; // the one that replaces it, or NULL
    image_level raw;                   // straight alpha, or plain data: what OP_TEXEL reads
    image_level levels[MOST_LEVELS];   // premultiplied, each half the last: what OP_SAMPLE reads
    int level_count;                   // 0 until image_prepare
    bool packed;                       // its texels hold numbers, and are unlike their neighbours
    bool is_data; // it has no colours: no profile is applied, and `levels` are not premultiplied
    // It is filtered as a GPU's sRGB texture is: `levels` have straight alpha, and OP_SAMPLE gives
    // linear light.
    bool decoded;
    bool is_slot;           // each look of a model shows another in its place: see mesh/slots.h
    struct image *lender;   // the one that owns its texels, if it does not
    double ink_radius;      // kept by image_ink_radius; 0 until then
    unsigned version;       // goes up with each change, so that copies can follow
    unsigned whole_version; // that of the last change to all of it
    texel_box changes[REMEMBERED_CHANGES]; // what each later version changed, in a ring
} image;

// Replace the texels with zeroed ones, or with a copy. On failure the image is as it was.
bool image_resize(image *picture, int width, int height, sumi_error *error);
bool image_assign(image *picture, const sumi_pixels *pixels, sumi_error *error);
bool image_copy(image *picture, image_level from, sumi_error *error);
// Shows another's texels without copying them. The lender must not change, and must last longer.
void image_borrow(image *picture, image *lender);
// Call this before writing to `raw`: it copies texels that were borrowed.
bool image_own(image *picture, sumi_error *error);
// Call this after writing to `raw`.
void image_changed(image *picture);
// The same for a part of it, which keeps `levels` up to date instead of dropping them.
void image_changed_within(image *picture, texel_box box);
// Whether it is known what each version after `version` changed. Otherwise a copy must start anew.
bool image_remembers(const image *picture, unsigned version);
// The texels of one of `levels` that such a version changed. Level 0 holds for `raw` too.
texel_box image_change(const image *picture, unsigned version, int level);
// Builds `levels`, unless they are up to date.
bool image_prepare(image *picture, sumi_error *error);
// How many texels from the middle its farthest texel that is not clear lies, plus one.
double image_ink_radius(image *picture);
void image_free(image *picture);

// The sRGB curve, from linear light and back.
double srgb_of_light(double light);
double light_of_srgb(double encoded);

typedef struct {
    float v[4];
} table_row;

// Rows of four floats: a data texture or a constant array in a shader.
typedef struct table {
    const char *name; // a word for exports to name it by
    ARRAY(table_row) rows;
    struct text_block *layout;       // what rewrites the rows, or NULL if they never change
    const struct value_array *array; // whose rows these are, or NULL
    unsigned version;
} table;

// What a parameter holds. Renderers and export targets go by this, and never by its kind.
typedef enum { STORES_NUMBERS, STORES_IMAGE, STORES_TEXT, STORES_ARRAY } parameter_storage;

typedef struct {
    const char *name;   // in manifests: "vec2"
    const char *phrase; // in messages: "a vec2"
    parameter_storage storage;
    int width;           // how many numbers
    bool color;          // they are sRGB with straight alpha, which engines pick and convert
    const char *example; // of numbers written as text, for messages
} parameter_kind;

typedef struct parameter {
    const char *name;
    int index; // in the order of declaration
    const parameter_kind *kind;
    unsigned version; // goes up with each change

    double value[4], initial[4];
    sumi_range_desc range;
    const char *const *labels; // of a choice
    int label_count;

    char *text; // of an image: the path that sumi_set last read
    const char *initial_text;
    size_t text_room;        // the bytes that a text's `text` has
    bool was_measured;       // something has been made to the size of its text
    sumi_string_desc string; // with its defaults filled in

    struct value_array *array;
    sumi_array_desc initial_array; // likewise

    image *picture;
    image *initial_picture;
    bool canvas; // it starts blank, and exports offer painting on it
} parameter;

#endif
