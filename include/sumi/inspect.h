// What is in a model and in a font file, as `sumi info` lists it.
#ifndef SUMI_INSPECT_H
#define SUMI_INSPECT_H

#include "types.h"

SUMI_BEGIN

// All that answers to one name of sumi_part.
typedef struct {
    const char *name;
    bool is_material, is_mesh, is_node; // one name may be all three
    int triangle_count;
    double low[3], high[3]; // of the box round those, in object space
} sumi_part_info;

// Describes the first `room` of the mesh's `part_count` parts.
SUMI_API bool sumi_mesh_parts(const sumi_mesh *mesh, sumi_part_info *parts, int room,
                              sumi_error *error);

typedef struct {
    const char *role;  // "color", "metallic_roughness", "normal" or "emission"
    const char *name;  // its file's path; or, if it lies in the model, a name that may be empty
    bool embedded;     // it does
    int uv_set;        // 0 for the mesh's own UVs, and 1 for the model's second set
    int width, height; // 0 until it has been read
} sumi_model_map_info;

// The numbers are factors, which multiply the maps.
typedef struct {
    const char *name;   // may be empty
    int triangle_count; // 0 if nothing that is shown has it
    sumi_rgba color;
    double metallic, smoothness;
    double emission[3];     // in linear light; may pass 1
    const char *alpha_mode; // "opaque", "mask" or "blend"
    sumi_model_map_info maps[4];
    int map_count;
} sumi_model_material_info;

// Describes the materials of a model's file; false past the last.
SUMI_API bool sumi_mesh_material_at(const sumi_mesh *mesh, int index,
                                    sumi_model_material_info *info);

// Reads the materials' textures now, under the rules of `reader`, which may be NULL. Otherwise the
// first picture with sumi_original does. The error names one that is missing or damaged, and the
// mesh stays usable without them.
SUMI_API bool sumi_mesh_read_textures(const sumi_mesh *mesh, sumi_surface *reader,
                                      sumi_error *error);

typedef struct {
    const char *tag, *name; // "wght" and "Weight"; the name may be empty
    double min, max, initial;
} sumi_axis_info;

// A point in a variable font's axes that its designer has named.
typedef struct {
    const char *name;
    const char *axes; // as sumi_font_file_desc takes them
} sumi_instance_info;

typedef struct {
    const char *family, *style; // either may be empty
    int face_count;             // of its file: more than 1 in a collection
    int glyph_count;
    bool has_outlines, colored;
    const sumi_axis_info *axes;
    int axis_count;
    const sumi_instance_info *instances;
    int instance_count;
    const char *const *features; // OpenType's tags, in order, each once
    int feature_count;
} sumi_face_info;

// Describes a font of sumi_font_file or sumi_font_system, without its fallbacks. The result lives
// as long as the surface. On failure it is NULL, and the surface has the error.
SUMI_API const sumi_face_info *sumi_font_describe(sumi_surface *s, sumi_font id);

SUMI_END

#endif
