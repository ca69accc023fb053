// The preview's session, which the playground asks in place of a server. A module has one.
#include "calls.h"

#include "host.h"
#include "preview/answers.h"

#include <stdlib.h>
#include <string.h>

static session state;

// {file, afresh} runs the file. Without `afresh` the session goes on: it keeps the model that it
// has read, and its last good surface.
json_t *call_load_session(json_t *request, sumi_error *error)
{
    (void)error;
    if (!state.file || flag_at(request, "afresh")) {
        session_free(&state);
        free((char *)state.file);
        state = (session){.file = strdup(text_at(request, "file")), .load.read = host_reader};
    }
    if (!state.file)
        return NULL;
    session_load(&state);
    return json_null();
}

static const char *find_value(void *values, const char *key)
{
    return text_at(values, key);
}

// {question, values: {key: text}} gives an answer of preview/answers.h.
json_t *call_ask_session(json_t *request, sumi_error *error)
{
    answerer *answer = find_answerer(text_at(request, "question"));
    if (answer && state.file)
        return answer(&state, &(query){find_value, json_object_get(request, "values")});
    fail(error, answer ? "no file has been loaded" : "there is no such question");
    return NULL;
}
