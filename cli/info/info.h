// What `sumi info` says of a file is one JSON object, which it prints as that or as text.
#ifndef SUMI_CLI_INFO_INFO_H
#define SUMI_CLI_INFO_INFO_H

#include "../json.h"
#include "../load.h"

// Each adds its fields to `*facts`, which becomes NULL if memory runs out.
typedef bool describer(json_t **facts, const char *file, const load_options *load,
                       sumi_error *error);
describer describe_model, describe_font, describe_surface;

// "#rrggbb", with two more digits if it is not opaque.
json_t *color_json(sumi_rgba color);

// Plain values are lines of a key and its value, and a list of objects is a table.
void put_facts(buffer *out, json_t *facts);

#endif
