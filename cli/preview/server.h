// The preview's HTTP server. It listens on the loopback address only, and serves the page that is
// built into the command and the session's answers: never a file from the disk.
#ifndef SUMI_CLI_PREVIEW_SERVER_H
#define SUMI_CLI_PREVIEW_SERVER_H

#include "session.h"

typedef struct server server;

// Port 0 takes any that is free. NULL with the error set.
server *server_start(session *state, int port, sumi_error *error);
int server_port(const server *http);

// Answers requests, on this thread, for that long.
bool server_run(server *http, double seconds, sumi_error *error);
// Answers the pages that wait for a new edition, whether or not there is one.
void server_wake(server *http);
// Tells those pages that the file is about to run, which may keep them waiting for seconds.
void server_announce_load(server *http);
void server_stop(server *http);

#endif
