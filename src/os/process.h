// A child process: another program, whose input we write and whose standard error we keep.
#ifndef SUMI_OS_PROCESS_H
#define SUMI_OS_PROCESS_H

#include "base/buffer.h"

#include <stdio.h>

typedef struct {
    intptr_t id; // 0 when none is running
    intptr_t input;
    intptr_t group; // it and its own children, where the system has a handle for that
    FILE *complaints;
    // Asked now and then while we wait for the child, which is killed if it says yes. May be NULL.
    bool (*cancelled)(void *user);
    void *user;
} child;

// Looks for `words[0]` on the PATH, and on Windows first beside the program. Starts it without a
// shell and out of reach of Ctrl-C. Sets errno on failure.
bool child_start(child *program, const char *const *words);
// False if the child has stopped reading. Raises no signal.
bool child_feed(const child *program, const void *bytes, size_t size);
void child_kill(const child *program);
// Ends its input and waits. Returns its exit status, which is negative if the system ended it, and
// adds the start of its standard error to `complaints`, unless that is NULL.
int child_finish(child *program, buffer *complaints);
// What a negative status means.
const char *child_stop_reason(int status);

#endif
