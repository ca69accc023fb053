// sumi preview: shows a surface in the browser, and again whenever its files are saved.
#include "server.h"

#include "os/disk.h"
#include "os/files.h"

#include <stdio.h>
#include <stdlib.h>

// Waiting requests are answered this often anyway, which finds the pages that have been closed.
enum { LOOKS_BETWEEN_WAKES = 250 };

static session state;
static int port = 7864;

// Returns only if the server fails.
static void serve(server *http, sumi_error *error)
{
    session_load(&state);
    printf("http://127.0.0.1:%d/\n", server_port(http));
    fflush(stdout);
    report_note("open that address to see %s; Ctrl-C stops", state.file);
    for (unsigned look = 1; server_run(http, WATCH_SECONDS, error); look++) {
        bool saved = watch_look(&state.files);
        if (saved) {
            server_announce_load(http);
            session_load(&state);
        }
        if (saved || look % LOOKS_BETWEEN_WAKES == 0)
            server_wake(http);
    }
}

static int run(const char *file)
{
    sumi_error error;
    char *real_path = disk_real_path(file);
    state.file = file;
    state.identity = real_path;
    // A file with an error is worth showing. One that is not there is most likely mistyped.
    server *http = files_admit(NULL, file, &error) ? server_start(&state, port, &error) : NULL;
    if (http) {
        serve(http, &error);
        server_stop(http);
    }
    session_free(&state);
    free(real_path);
    return report(&error);
}

static const option OPTIONS[] = {
    {"port", "N", "Listen on this port; 0 takes any that is free. Default: 7864.", read_whole,
     &port, .least = 0, .most = 65535},
    LOAD_OPTIONS(&state.load),
    {0},
};

const command PREVIEW_COMMAND = {
    .name = "preview",
    .operand = "FILE",
    .summary = "Show a surface in the browser while you edit it",
    .details = "Serves a page to this machine only, and prints its address. The page follows the "
               "file, and every module, font, image and model that it uses, as they are saved.",
    .options = OPTIONS,
    .run = run,
};
