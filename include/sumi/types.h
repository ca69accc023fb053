// The handles and plain types that the rest of the interface shares.
#ifndef SUMI_TYPES_H
#define SUMI_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SUMI_VERSION "0.2.0"

#if defined(__GNUC__) && !defined(_WIN32)
#define SUMI_API __attribute__((visibility("default")))
#else
#define SUMI_API
#endif

#ifdef __cplusplus
#define SUMI_BEGIN extern "C" {
#define SUMI_END }
#else
#define SUMI_BEGIN
#define SUMI_END
#endif

typedef struct sumi_surface sumi_surface;
typedef struct sumi_mesh sumi_mesh;

// Handles are valid on the surface that made them, for as long as it lives. One whose `id` is zero
// is omitted. The `tag` stands for the surface, so that another can refuse the handle; a handle
// that was rebuilt from its `id` alone is taken on trust.
// clang-format off
typedef struct { uint32_t id, tag; } sumi_value;     // a number, vector or colour, fixed or live
typedef struct { uint32_t id, tag; } sumi_shape;     // a signed distance, negative inside
typedef struct { uint32_t id, tag; } sumi_layer;     // a colour with alpha at each point
typedef struct { uint32_t id, tag; } sumi_transform; // a way to move a shape or a layer
typedef struct { uint32_t id, tag; } sumi_source;    // an image to sample
typedef struct { uint32_t id, tag; } sumi_string;    // text that can change between frames
typedef struct { uint32_t id, tag; } sumi_array;     // a list that can change between frames
typedef struct { uint32_t id, tag; } sumi_font;
// clang-format on

typedef enum {
    SUMI_ERROR_NONE,        // a zeroed sumi_error; no failure has this code
    SUMI_ERROR_ARGUMENT,    // the call was given something wrong, or lacks something
    SUMI_ERROR_MEMORY,      // memory ran out
    SUMI_ERROR_FILE,        // a file is missing or not allowed, or cannot be read or written
    SUMI_ERROR_FORMAT,      // an image, font, model or SVG is damaged, or is not one
    SUMI_ERROR_LIMIT,       // something is larger, or takes longer, than the library allows
    SUMI_ERROR_SCRIPT,      // a mistake in a script
    SUMI_ERROR_UNSUPPORTED, // valid, but this library, target or system cannot do it
    SUMI_ERROR_CANCELLED,   // your callback asked to stop
    SUMI_ERROR_NO_SPACE,    // a write met a full disk, a quota or a cap on the size of files
} sumi_error_code;

// Why a call failed. Every `sumi_error *` argument may be NULL.
typedef struct {
    char message[1024]; // one line that is complete by itself
    sumi_error_code code;
    // The line of the script that led to the fault, or else the file that has it.
    int line;        // from 1; 0 if there is none
    char file[1024]; // as it was named to the library; empty if there is none
} sumi_error;

// sRGB bytes in RGBA order with straight alpha, top row first.
typedef struct {
    uint8_t *rgba;
    int width, height;
    size_t stride; // bytes from one row to the next; default: 4 * width
} sumi_pixels;

// An sRGB colour with straight alpha, each part from 0 to 1.
typedef struct {
    double r, g, b, a;
} sumi_rgba;

// Looks at the mesh's centre, with a vertical view of 40 degrees.
typedef struct {
    double yaw, pitch; // degrees; 0, 0 looks from +z, and yaw turns toward +x
    double distance;   // default: one at which the mesh fits
} sumi_camera;

// The ends of each factor of `scale`.
#define SUMI_MIN_SCALE 1e-6
#define SUMI_MAX_SCALE 1e6

SUMI_BEGIN

// Releases pixels that the library has filled in, never your own, and zeroes the struct.
SUMI_API void sumi_pixels_free(sumi_pixels *pixels);

SUMI_END

#endif
