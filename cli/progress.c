#include "progress.h"

#include "os/clock.h"
#include "os/terminal.h"

#include <inttypes.h>
#include <math.h>

enum { BAR_WIDTH = 30 };
static const double UPDATE_SECONDS = 0.1;

progress progress_start(int64_t total)
{
    double now = clock_seconds();
    return (progress){.total = total,
                      .started = now,
                      .next_update = now + UPDATE_SECONDS,
                      .wanted = total > 1 && is_terminal(stderr)};
}

void progress_advance(progress *bar, int64_t steps)
{
    bar->done += steps;
    double now = clock_seconds(), part = (double)bar->done / (double)bar->total;
    if (!bar->wanted || !bar->done || (now < bar->next_update && part < 1))
        return;
    char cells[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        cells[i] = i + 1 <= part * BAR_WIDTH ? '#' : '.';
    long left = lround((now - bar->started) * (1 - part) / part);
    fprintf(stderr, "\r[%s] %" PRId64 "/%" PRId64 "  %ld:%02ld left\033[K", cells, bar->done,
            bar->total, left / 60, left % 60);
    fflush(stderr);
    bar->next_update = now + UPDATE_SECONDS;
    bar->visible = true;
}

void progress_hide(progress *bar)
{
    if (!bar->visible)
        return;
    fputs("\r\033[K", stderr);
    fflush(stderr);
    bar->visible = false;
}
