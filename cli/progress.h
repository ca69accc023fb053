// A progress bar on the standard error, when that is a terminal and the work takes a while.
#ifndef SUMI_CLI_PROGRESS_H
#define SUMI_CLI_PROGRESS_H

#include <stdbool.h>

typedef struct {
    long done, total;
    double started, next_update;
    bool wanted, visible;
} progress;

progress progress_start(long total);
void progress_advance(progress *bar, long steps);
// Wipes the bar, to make way for a message. The next step brings it back.
void progress_hide(progress *bar);

#endif
