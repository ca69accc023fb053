// A surface printed as shader code, with lists of what that code reads.
#ifndef SUMI_SHADER_SHADER_H
#define SUMI_SHADER_SHADER_H

#include "graph/evaluate.h"
#include "graph/function.h"
#include "shader/dialect.h"
#include "shader/tables.h"

// The functions that a host may call. Colours are premultiplied. They take differences between
// pixels, so call them from the fragment stage, outside any branch.
typedef enum {
    ENTRY_SURFACE, // vec4: the finished picture in sRGB, with emission and our own lighting

    // Its parts, for engines that do the lighting. Colours are linear if the surface's `linear` is
    // set, and sRGB otherwise.
    ENTRY_LAYERS,   // vec4
    ENTRY_EMISSION, // vec4. The other passes follow, in their order, for the entries below to call
    ENTRY_CHANNELS = ENTRY_LAYERS + PASS_COUNT, // a float for each material_channel, from here on

    // The rest are printed only if the surface has what they give.

    // vec2: metallic and smoothness. It replaces the entries of those two channels.
    ENTRY_MATERIAL = ENTRY_CHANNELS + CHANNEL_COUNT,
    // vec4: the emission and the layers' own light, linear. It brings the helper sumi_add_emission.
    ENTRY_EMITTED,
    // vec3: the view normal, tilted by the relief. A normal and a position from any other space
    // that is in metres, such as the world's, give one in that space.
    ENTRY_NORMAL,

    ENTRY_COUNT,
} entry;

static inline bool is_channel(entry which)
{
    return which >= ENTRY_CHANNELS && which < ENTRY_CHANNELS + CHANNEL_COUNT;
}

// "layers", "metallic": its function is "sumi_" and this.
const char *entry_word(entry which);

// An entry takes the graph's inputs, and with shader_options.centroid one more: the UV a second
// time, interpolated at the centroid.
enum { INPUT_CENTROID_UV = INPUT_COUNT, HOST_INPUT_COUNT };

// Where to work out the values that are the same for a whole frame, such as a number's digits. But
// for the first, entries read them from global vec4s that the host declares and fills. From a
// vertex stage those must come flat, since interpolation can change a value's last bit.
typedef enum {
    FRAME_IN_PIXEL,
    FRAME_IN_VERTEX,       // the host calls a function of the shader's `code` there
    FRAME_IN_VERTEX_APART, // the same, but that stage has a source of its own: the frame's `code`
    FRAME_IN_LIBRARY,      // they are uniforms, and shader_frame_vectors gives their values
} frame_stage;

typedef struct {
    frame_stage stage;
    int vectors;     // how many the host can pass
    uint32_t rivals; // a bit for each input that, if it is read, takes the place of one
    uint32_t lacks;  // a bit for each input before INPUT_POINT that the stage cannot give
} frame_options;

typedef struct {
    dialect dialect;
    frame_options frame;
    compile_options compile; // zero for a mesh
    unsigned entries;        // a bit for each that is wanted
    // Functions for the host's own code to call, as "sumi_" and their name. The last is NULL.
    const function_def *const *helpers;
    const table_list *live_tables; // those that go into the live texture, in order; or NULL
    bool arrays;                   // print the tables as a constant array, not as a texture
    bool ascii;                    // keep comments to ASCII
    bool centroid;                 // wrap UVs as mesh/view.h says, for multisampled meshes
    bool exhaustive;               // no box tests and no rows of layers: for checking those
    bool listed;                   // make its `listing` too
} shader_options;

// A parameter of numbers that the code reads, or a slot: see mesh/slots.h.
typedef struct {
    identifier name;
    const parameter *source;
} shader_uniform;

typedef enum {
    TEXTURE_TABLE, // rows of four floats, unfiltered
    TEXTURE_RAW,   // RGBA bytes, unfiltered, and not to be changed in any way
    // RGBA bytes with mipmaps: premultiplied, and filtered without decoding sRGB, unless the image
    // is `decoded`.
    TEXTURE_SAMPLED,
} texture_kind;

// An image that is read in two ways is two textures, unless the dialect has one for a parameter.
typedef struct {
    identifier name; // of its uniform
    identifier word; // for naming its file: unlike any other, even ignoring case
    texture_kind kind;

    table *rows;   // a table's
    bool live;     // it is the live one of shader/tables.h
    bool as_bytes; // each float is a texel of RGBA bytes, the least significant first

    image *picture;             // an image's
    const parameter *parameter; // through which the user can replace it, or NULL
    int flags;  // SAMPLE_NEAREST and SAMPLE_CLAMP, for the sampler; default: trilinear, repeat
    bool mixed; // some layer samples it with more flags than those
} shader_texture;

typedef struct {
    identifier name; // empty if the function was not printed
    uint32_t inputs; // a bit for each input that it takes; never a _DX or _DY
} shader_entry;

typedef struct {
    expr value, leaf; // the second stands for it in the entries
    const draw *user; // the first layer that needs it, or NULL
    int offset;       // in numbers, from the start of the first vector
    identifier name;  // of its variable, if it was printed
} frame_value;

// The work that was taken out of the pixel. It is all zero if none was worth that.
typedef struct {
    identifier name;     // of the function that fills the vectors
    uint32_t inputs;     // a bit for each that it takes
    identifier *vectors; // their names, which the draw list owns
    int vector_count;
    ARRAY(frame_value) values;
    buffer code; // for FRAME_IN_VERTEX_APART. The uniforms and textures must be declared before it
} shader_frame;

typedef struct {
    dialect dialect;
    // Functions only. The uniforms and textures must be declared before `code`, and so must the
    // `helpers`, which need nothing themselves.
    buffer helpers, code;
    shader_entry entries[ENTRY_COUNT];
    shader_frame frame;
    identifier *parameter_names;    // of all the surface's, read or not, and then of the slots
    ARRAY(shader_uniform) uniforms; // in the order of their declaration
    ARRAY(shader_texture) textures;
    table *fixed, *live;     // the two of shader/tables.h. The printer leaves the second empty
    uint32_t inputs;         // of all the entries, and of the frame
    uint32_t differenced;    // those of them whose slopes are taken
    bool opaque;             // the layers cover everything, whatever the parameters
    bool arrays, centroid;   // as in the options
    bool emits;              // the surface has an emission, or layers that give off light
    struct listing *listing; // what its entries do, for an estimate of their cost; or NULL
} shader;

// Prints a draw list that is open and refreshed, rewriting its draws on the way. On failure there
// is nothing to free.
bool shader_print(sumi_surface *s, draw_list *list, const shader_options *options, shader *out,
                  sumi_error *error);
void shader_free(shader *printed);

// Declare the uniforms, and the textures, in the dialect's plain way.
void shader_put_uniforms(buffer *out, const shader *printed);
void shader_put_textures(buffer *out, const shader *printed);

// For GLSL whose dialect has renamed `dx` and `dy`: defines them, true to the perspective.
void shader_put_slopes(buffer *out, const shader *printed);

// Writes a call, such as "sumi_surface(in.uv, _Time.y)", from the host's code for each input that
// the entry takes:
//   INPUT_POINT       the UV, with v up and not yet wrapped: the function finds the point itself
//   INPUT_TIME, _NOW  already wrapped, as surface_time and time_of_day do it
//   INPUT_TIME_REST   time_rest of that time; taken only with `compile.exact_time`
//   INPUT_ASPECT      1 on a mesh, else width / height; never taken if the surface has its own
//   INPUT_NORMAL      of any length
//   INPUT_VIEW_DX     the position whose slopes relief is measured by. NULL means
//                     INPUT_VIEW_POSITION; in a flat picture, widen that by the aspect
// and the others as graph/graph.h describes them.
void shader_put_call(buffer *out, const shader *printed, entry which,
                     const char *const inputs[HOST_INPUT_COUNT]);

// The same for the function of the frame's vectors. Their names, after `prefix`, receive them.
void shader_put_frame_call(buffer *out, const shader *printed,
                           const char *const inputs[HOST_INPUT_COUNT], const char *prefix);

// Works out the frame's vectors from the parameters and the tables as they are now. `numbers` has
// room for four to each. False without memory.
bool shader_frame_vectors(const shader *printed, const frame_inputs *inputs, double *numbers);

// A number, or a vector of `width` numbers: "vec2(1.0, 0.5)".
void put_literal(buffer *out, const dialect *language, const double *values, int width);

// One level of a texture, as it is now: lines of texels with no gaps, the bottom one first.
typedef struct {
    const uint8_t *bytes;
    int width, height;
    int texel_size; // in bytes
} texture_level;

static inline size_t level_size(texture_level level)
{
    return (size_t)level.width * level.height * level.texel_size;
}

// Whether it is read between its texels, and so has more levels than one.
static inline bool is_filtered(const shader_texture *texture)
{
    return texture->kind == TEXTURE_SAMPLED && !(texture->flags & SAMPLE_NEAREST);
}

// Whether it shows another of a model's maps for each look.
static inline bool is_map_slot(const shader_texture *texture)
{
    return texture->picture && texture->picture->is_slot;
}

int shader_level_count(const shader_texture *texture);
texture_level shader_texels(const shader_texture *texture, int level);

// Chromium refuses a constant array of 4,096 rows, so a longer table is printed as several.
enum { ARRAY_ROWS = 4000 };
identifier array_name(const shader_texture *texture, int first_row);

#endif
