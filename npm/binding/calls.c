// The one function that JavaScript calls.
#include "calls.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

void *address_at(const json_t *request, const char *key)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): JavaScript holds addresses as numbers
    return (void *)(uintptr_t)number_at(request, key);
}

const char *text_at(const json_t *request, const char *key)
{
    return json_string_value(json_object_get(request, key));
}

double number_at(const json_t *request, const char *key)
{
    return json_number_value(json_object_get(request, key));
}

bool flag_at(const json_t *request, const char *key)
{
    return json_is_true(json_object_get(request, key));
}

void numbers_at(const json_t *request, const char *key, double *numbers, int most)
{
    const json_t *list = json_object_get(request, key);
    for (int i = 0; i < most && (size_t)i < json_array_size(list); i++)
        numbers[i] = json_number_value(json_array_get(list, i));
}

json_t *address_json(const void *object)
{
    return object ? json_integer((json_int_t)(uintptr_t)object) : NULL;
}

json_t *bytes_json(const void *bytes, size_t size)
{
    return json_pack("{sI sI}", "address", (json_int_t)(uintptr_t)bytes, "size", (json_int_t)size);
}

static const struct {
    const char *name;
    call *run;
} CALLS[] = {
    {"load", call_load},
    {"describe", call_describe},
    {"get", call_get},
    {"set", call_set},
    {"reset", call_reset},
    {"export", call_export},
    {"destroy", call_destroy},
    {"loadMesh", call_load_mesh},
    {"destroyMesh", call_destroy_mesh},
    {"render", call_render},
    {"encode", call_encode},
    {"createShader", call_create_shader},
    {"updateShader", call_update_shader},
    {"destroyShader", call_destroy_shader},
    {"loadSession", call_load_session},
    {"askSession", call_ask_session},
};

static json_t *run_call(const char *text, sumi_error *error)
{
    json_t *request = json_loads(text, JSON_DECODE_INT_AS_REAL, NULL), *value = NULL;
    for (int i = 0; request && i < COUNT_OF(CALLS); i++)
        if (strcmp(CALLS[i].name, text_at(request, "call")) == 0)
            value = CALLS[i].run(request, error);
    json_decref(request);
    return value;
}

static json_t *error_json(const sumi_error *error)
{
    return json_pack("{so si so si}", "message", text_json(error->message), "code", error->code,
                     "file", text_json(error->file), "line", error->line);
}

// Returns {"value": ...} or {"error": ...}, to be freed; or NULL when memory runs out.
char *binding_call(const char *request);
__attribute__((export_name("binding_call"))) char *binding_call(const char *request)
{
    sumi_error error = {0};
    json_t *value = run_call(request, &error);
    json_t *answer = value        ? json_pack("{so}", "value", value)
                     : error.code ? json_pack("{so}", "error", error_json(&error))
                                  : NULL;
    char *text = json_dumps(answer, JSON_COMPACT);
    json_decref(answer);
    return text;
}
