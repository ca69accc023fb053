// The file being previewed: its last good surface, and all that it has read.
#ifndef SUMI_CLI_PREVIEW_SESSION_H
#define SUMI_CLI_PREVIEW_SESSION_H

#include "../json.h"
#include "../load.h"
#include "../watch.h"
#include "sumi/surface.h"

// The arguments of a request.
typedef struct {
    const char *(*find)(void *user, const char *key); // NULL if there is none
    void *user;
} query;

static inline const char *query_argument(const query *asked, const char *key)
{
    const char *value = asked->find(asked->user, key);
    return value ? value : "";
}

// Sets `value` to the request's for a parameter, or to NULL.
bool query_value(const query *asked, const char *kind, const char *name, const char **value,
                 sumi_error *error);

// Set the first three fields and zero the rest.
typedef struct {
    const char *file;
    const char *identity; // the same however the file is named, or NULL
    load_options load;

    watcher files;
    char edition[48]; // differs after each load, and from run to run
    sumi_error fault; // of the last load; empty if it went well

    sumi_surface *first;          // the last that loaded, or NULL
    sumi_surface *surface;        // that, or a later run of its script for other plain values
    sumi_mesh *mesh;              // its own, or NULL
    watcher mesh_files;           // as they were when it was read
    ARRAY(sumi_param_info) texts; // its text parameters as they were loaded; owns each `text`
    json_t *plain_asked;          // what the request that made it had for each plain parameter
    json_t *defaults;             // all its parameters as they were loaded
} session;

// Loads the file again. If that fails, the last surface stays.
void session_load(session *state);
// Runs the script again, unless the surface has the request's plain values. If that fails, the
// last surface stays.
bool session_set_plain(session *state, const query *asked, sumi_error *error);
// Gives each of `texts` the request's value, or else its default.
bool session_set_texts(const session *state, const query *asked, sumi_error *error);
// Sets one of them. NULL stands for its default.
bool set_typed(sumi_surface *s, const sumi_param_info *info, const char *typed, sumi_error *error);
// The mesh that the request names, or the surface's own; NULL is flat. Destroy `builtin` after use.
bool session_mesh(const session *state, const query *asked, const sumi_mesh **mesh,
                  sumi_mesh **builtin, sumi_error *error);
// Loads the file apart from the session's surface, with the request's plain values.
sumi_surface *session_load_apart(session *state, const query *asked, sumi_error *error);
void session_free(session *state);

#endif
