// What JavaScript may ask of the library. A call takes a JSON object and gives a JSON value, so no
// struct's layout is known on the other side. Objects and bytes go by their addresses.
#ifndef SUMI_NPM_BINDING_CALLS_H
#define SUMI_NPM_BINDING_CALLS_H

#include "base/error.h"
#include "json.h"
#include "sumi.h"

// NULL on failure. If the error has not been set, memory ran out.
typedef json_t *call(json_t *request, sumi_error *error);

// Each is described where it is defined.
call call_load, call_describe, call_get, call_set, call_reset, call_export, call_destroy;
call call_load_mesh, call_destroy_mesh, call_render, call_encode;
call call_create_shader, call_update_shader, call_destroy_shader;
call call_load_session, call_ask_session;

// These give NULL or zero for a field that is missing.
void *address_at(const json_t *request, const char *key);
const char *text_at(const json_t *request, const char *key);
double number_at(const json_t *request, const char *key);
bool flag_at(const json_t *request, const char *key);
// Copies at most `most` numbers of a list.
void numbers_at(const json_t *request, const char *key, double *numbers, int most);

json_t *address_json(const void *object);
json_t *bytes_json(const void *bytes, size_t size);

#endif
