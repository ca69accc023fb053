// Building JSON with Jansson. NULL stands for a value for which there was no memory: it may be
// given to any of these, and makes all that it goes into NULL too.
#ifndef SUMI_CLI_JSON_H
#define SUMI_CLI_JSON_H

#include "base/buffer.h"

#include <jansson.h>

// Bytes that are not UTF-8, as a file's name or lines may hold, become U+FFFD.
json_t *text_json(const char *text);
json_t *base64_json(const void *bytes, size_t size);
json_t *numbers_json(const double *numbers, int count);
json_t *texts_json(const char *const *texts, int count);

// Both take the value.
void add_item(json_t **array, json_t *value);
void add_field(json_t **object, const char *key, json_t *value);

#endif
