// The surface: its life, its settings and its parameters.
#ifndef SUMI_SURFACE_H
#define SUMI_SURFACE_H

#include "types.h"

SUMI_BEGIN

// Returns NULL when memory runs out. Every destroy function accepts NULL.
SUMI_API sumi_surface *sumi_surface_create(void);
SUMI_API void sumi_surface_destroy(sumi_surface *s);

// The first error met while building, or NULL.
SUMI_API const char *sumi_surface_error(const sumi_surface *s);
// True if there is none. Otherwise gives that error whole, with its code and place.
SUMI_API bool sumi_surface_check(const sumi_surface *s, sumi_error *error);
// Forgets that error, for bindings whose users can catch it. Handles made since then are void.
SUMI_API void sumi_surface_clear_error(sumi_surface *s);

// About how many bytes its shapes, layers, values and strings take. Images and fonts are not
// counted.
SUMI_API size_t sumi_surface_bytes(const sumi_surface *s);

// Says which line of a script the following calls come from. Errors that show only when the
// surface is drawn, and the comments in exported shaders, cite it.
SUMI_API void sumi_surface_mark(sumi_surface *s, const char *file, int line);

typedef struct {
    double aspect;    // default: the picture's when flat, 1 on a mesh
    double loop;      // seconds after which `time` wraps; default: never
    bool linear;      // blend in linear light instead of on sRGB values
    const char *mesh; // what the commands show it on: a built-in name or a file; default: flat
    bool lit;
    sumi_value metallic;          // default 0
    sumi_value smoothness;        // default 0.5
    sumi_layer emission;          // added in linear light
    sumi_value emission_strength; // default 1
    // Draw text from its fonts' outlines, as Shadertoy and twigl must: exact at any size, and
    // slower.
    bool outlines;
    double scale[3];           // of the mesh in the world, along its own axes; default 1
    const sumi_camera *camera; // default: a view that suits the mesh
} sumi_surface_desc;

SUMI_API void sumi_surface_configure(sumi_surface *s, const sumi_surface_desc *desc);
SUMI_API sumi_surface_desc sumi_surface_settings(const sumi_surface *s);

// Lays a layer over those added before it.
SUMI_API void sumi_add_layer(sumi_surface *s, sumi_layer layer);

// A new surface may read any file. From the first call on it reads only under the folders given.
SUMI_API void sumi_surface_allow(sumi_surface *s, const char *folder);
// The files that the surface has read or tried to read, in order; NULL past the last. Of the
// images that sumi_set and sumi_surface_load_pixels read, only the first 1,024 are listed.
SUMI_API const char *sumi_surface_file(const sumi_surface *s, int index);
// What its author should know, though it is no error: one line each; NULL past the last.
SUMI_API const char *sumi_surface_note(const sumi_surface *s, int index);

// Parameters stay live: set them between frames, or in the engine after an export.
// Declaring a name again, with the same kind and default, gives the same parameter. It then
// has the characters of both declarations, the greater `max_length`, and a slider that spans both.

typedef enum {
    SUMI_PARAM_NUMBER,
    SUMI_PARAM_VEC2,
    SUMI_PARAM_COLOR,
    SUMI_PARAM_IMAGE,
    SUMI_PARAM_TEXT,
    SUMI_PARAM_CHOICE,
    SUMI_PARAM_ARRAY,
} sumi_param_kind;

typedef struct {
    double min, max; // a slider's ends, which clamp nothing; default: no slider
    double step;     // the slider's; with 1, engines show a whole number. Default: none
} sumi_range_desc;

// These bind exports only: the library itself draws any string.
typedef struct {
    const char *chars; // default: printable ASCII. The initial string's are always included
    int max_length;    // in code points; default 64
} sumi_string_desc;

SUMI_API sumi_value sumi_param_number(sumi_surface *s, const char *name, double initial,
                                      const sumi_range_desc *range);
SUMI_API sumi_value sumi_param_vec2(sumi_surface *s, const char *name, double x, double y,
                                    const sumi_range_desc *range);
// The index of one of the labels, which must differ. `initial` is a label, or NULL for the first.
SUMI_API sumi_value sumi_param_choice(sumi_surface *s, const char *name, const char *const *labels,
                                      int count, const char *initial);
SUMI_API sumi_value sumi_param_color(sumi_surface *s, const char *name, sumi_rgba initial);
SUMI_API sumi_source sumi_param_image(sumi_surface *s, const char *name, sumi_source initial);
SUMI_API sumi_string sumi_param_text(sumi_surface *s, const char *name, const char *initial,
                                     const sumi_string_desc *desc);

typedef struct {
    sumi_param_kind item; // SUMI_PARAM_NUMBER, _VEC2 or _COLOR: one, two or four floats
    const float *items;   // the initial ones, end to end
    int length;           // in items, as is the next
    int max_length;       // default 64
} sumi_array_desc;

// sumi/data.h has what reads one.
SUMI_API sumi_array sumi_param_array(sumi_surface *s, const char *name,
                                     const sumi_array_desc *desc);

typedef struct {
    const char *name;
    sumi_param_kind kind;
    double value[4];  // a number, a vec2 or a colour, as it is now
    const char *text; // text as it is now, or an image's path; valid until it is next set
    sumi_range_desc range;
    sumi_string_desc string;
    const char *kind_name; // "number", "vec2", "color", "image", "text", "choice" or "array"
    int width;             // how many numbers of `value` it has; 0 for an image, text or an array
    bool canvas;           // an image that sumi_param_canvas declared
    const char *const *labels; // a choice's, whose `value` is an index among them
    int label_count;
    sumi_array_desc array; // an array as it is now, whose items last until it is next set
    bool is_data;          // an image that holds numbers: see sumi_data_from_pixels
} sumi_param_info;

// Describes the parameters in the order of their declaration; false past the last.
SUMI_API bool sumi_param_at(const sumi_surface *s, int index, sumi_param_info *info);

// A script's `param.plain` is not live: see sumi_load_desc.plain.
typedef enum { SUMI_PLAIN_STRING, SUMI_PLAIN_NUMBER, SUMI_PLAIN_BOOLEAN } sumi_plain_type;

typedef struct {
    const char *name;
    sumi_plain_type type;
    const char *value, *initial; // as text, such as "0.5" or "true"
} sumi_plain_info;

// Describes them in the order of their declaration; false past the last.
SUMI_API bool sumi_plain_at(const sumi_surface *s, int index, sumi_plain_info *info);

// A setter that fails leaves the parameter as it was.
SUMI_API bool sumi_set_number(sumi_surface *s, const char *name, double value, sumi_error *error);
SUMI_API bool sumi_set_vec2(sumi_surface *s, const char *name, double x, double y,
                            sumi_error *error);
SUMI_API bool sumi_set_color(sumi_surface *s, const char *name, sumi_rgba color, sumi_error *error);
// sumi_set_number sets a choice too, by its index.
SUMI_API bool sumi_set_choice(sumi_surface *s, const char *name, const char *label,
                              sumi_error *error);
// It never allocates. More than `max_length` items, or a number that is not finite, is an error.
SUMI_API bool sumi_set_array(sumi_surface *s, const char *name, sumi_param_kind item,
                             const float *items, int length, sumi_error *error);
SUMI_API bool sumi_set_text(sumi_surface *s, const char *name, const char *text, sumi_error *error);
SUMI_API bool sumi_set_pixels(sumi_surface *s, const char *name, const sumi_pixels *pixels,
                              sumi_error *error);
// Returns a parameter to its initial value.
SUMI_API bool sumi_reset(sumi_surface *s, const char *name, sumi_error *error);

SUMI_END

#endif
