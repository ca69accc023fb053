// A progress bar on the standard error, when that is a terminal and the work takes a while.
#ifndef SUMI_CLI_PROGRESS_H
#define SUMI_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t done, total;
    double started, next_update;
    bool wanted, visible;
} progress;

progress progress_start(int64_t total);
void progress_advance(progress *bar, int64_t steps);
// Wipes the bar, to make way for a message. The next step brings it back.
void progress_hide(progress *bar);

#endif
