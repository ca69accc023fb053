// The manifest as values for templates. A flag is empty when it is false; a number is a float
// literal of a shader, such as "2.0", unless it is a count.
//
//   name, quoted_name             the export's: for a comment, and as a string
//   unity, godot and the rest     a flag for each target, set for the one that is being written
//   lit, linear, opaque, emits, animated, placed
//   scale, scale_y                the surface's own, which a flat picture has: a vector, a number
//   scale_numbers: number         its components
//   loop, aspect                  empty if the surface has none
//   exact_loop                    with all the digits of a double, and 0 for none
//   reads_uv, reads_time, ...     for each input that a host gives
//   time_pace, now_pace           one item each: never, stepped, always, and the steps' period and
//                                 offset with all the digits of a double. See host/pace.h
//   helpers, uniforms, samplers, code   the shader's parts, in the order in which they must stand
//   has_image, has_canvas, has_text, has_array   whether any parameter is such
//   has_tables, table_count       either of the last two; how many tables the live texture has
//   has_mixed                     whether layers sample any one texture in different ways
//   line_rows                     how many rows of a table make one line of its texture
//
//   parameters, each of them read or not:
//     label, quoted               its name: for a comment, and as a string
//     uniform, read, kind
//     is_numbers, is_image, is_canvas, is_text, is_array   just one of them is set
//     width, is_scalar, is_point, is_color, type, literal  of numbers; the last two in the dialect
//     numbers: number             its components
//     ranged, min, max, step      the last is empty if it has none
//     is_choice, is_whole         the second is set for a choice too
//     whole, whole_min, whole_max  a whole number and its range, as integers
//     labels: label, quoted, index   a choice's
//     quoted_text
//     of_numbers, of_points, of_colors, item_phrase, item_width, max_length   only for an array
//     items: numbers              likewise
//     slots: slot, start          an array's table in the live texture and its first row, if any
//     textures: as below          those that it replaces
//     tables: slot, layout        the live tables that it fills, as in `texts`
//
//   textures:
//     uniform, word, width, height, extension
//     is_table, is_live, is_raw, is_sampled, is_data, decoded, nearest, clamp, filtered
//     is_map, map_label           it is a slot for a model's maps, and that slot's name
//     replaceable, quoted_parameter
//
//   texts: slot, layout, quoted_parameter   the texts' live tables, in the directory's order
//   layouts: layout                         the numbers of the manifest's layouts
//   live: as a texture                      the live texture, or no item
//   frame_vectors: vector, index            the vec4s that the vertex stage must pass on
#ifndef SUMI_EXPORT_VALUES_H
#define SUMI_EXPORT_VALUES_H

#include "base/dict.h"
#include "host/manifest.h"

// With `ascii`, text for comments is kept to ASCII.
void describe_manifest(dict *values, const manifest *m, const char *name, bool ascii);

// The keys of one texture, and those of a parameter's numbers.
void describe_texture(dict *item, const shader_texture *texture);
void describe_numbers(dict *item, const dialect *language, const parameter *source);

// Adds the calls of the entries, from the host's code for their inputs, as shader_put_call takes
// it. Every input that a surface can read needs some, if only a constant.
//
//   surface, layers, emitted, material, relief_normal   each is empty if it was not printed
//   channels: channel, call, template   those printed that an engine's lighting takes, each with
//                                       the path of the template that says what engines call it.
//                                       If there is a `material`, the calls read its result, which
//                                       the host must name `host_material`
void describe_calls(dict *values, const manifest *m, const char *const inputs[HOST_INPUT_COUNT]);

// Adds what the vertex stage needs to fill variables that are named as the frame's vectors, after
// `prefix`. Both are empty if there are none.
//
//   frame_call
//   frame_code   for FRAME_IN_VERTEX_APART
void describe_frame(dict *values, const manifest *m, const char *const inputs[HOST_INPUT_COUNT],
                    const char *prefix);

#endif
