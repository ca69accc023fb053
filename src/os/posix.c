// The headers of os/ on Linux, macOS and other POSIX systems.
#define _DEFAULT_SOURCE // for madvise
#include "base/array.h"
#include "os/clock.h"
#include "os/disk.h"
#include "os/memory.h"
#include "os/path.h"
#include "os/plain_locale.h"
#include "os/process.h"
#include "os/signals.h"
#include "os/terminal.h"
#include "os/threads.h"

#include <errno.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

// path.h

const char PATH_SEPARATORS[] = "/";

bool path_is_absolute(const char *path)
{
    return *path == '/';
}

// disk.h

bool disk_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

char *disk_real_path(const char *path)
{
    return realpath(path, NULL);
}

bool disk_identify(const char *path, file_identity *identity)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *identity = (file_identity){.device = status.st_dev, .number = status.st_ino};
    return true;
}

bool disk_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool disk_remove_file(const char *path)
{
    return unlink(path) == 0;
}

bool disk_replace_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

// It uses the time of the last change of status: a copy can keep its original's time of
// modification.
uint64_t disk_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
#ifdef __APPLE__
    uint64_t nanoseconds = (uint64_t)status.st_ctimensec;
#else
    uint64_t nanoseconds = (uint64_t)status.st_ctim.tv_nsec;
#endif
    uint64_t changed = 1000000000 * (uint64_t)status.st_ctime + nanoseconds;
    return (changed * 1000003 + (uint64_t)status.st_size) * 1000003 + status.st_ino;
}

// plain_locale.h

void *plain_locale_enter(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : NULL;
}

void plain_locale_leave(void *previous)
{
    freelocale(uselocale(previous));
}

// process.h

// Returns an errno value.
static int spawn(child *program, const char *const *words, int input)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int cause = posix_spawn_file_actions_init(&actions);
    if (cause)
        return cause;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    pid_t id = 0;
    int complaints = fileno(program->complaints);
    cause = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    if (!cause)
        cause = posix_spawn_file_actions_adddup2(&actions, complaints, STDERR_FILENO);
    if (!cause)
        cause = posix_spawnp(&id, words[0], &actions, &attributes, (char *const *)words, environ);
    program->id = id;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

// The input is a socket because a write to one can be told to raise no SIGPIPE, and the complaints
// go to a file because that never fills up and stalls the child.
bool child_start(child *program, const char *const *words)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    *program = (child){.input = ends[0], .complaints = tmpfile()};
    int cause = program->complaints ? spawn(program, words, ends[1]) : errno;
    close(ends[1]);
    if (!cause)
        return true;
    close(ends[0]);
    if (program->complaints)
        fclose(program->complaints);
    *program = (child){0};
    errno = cause;
    return false;
}

// Waits until the child's input is ready in that way, or closed. False if it was cancelled.
static bool await(const child *program, short events)
{
    struct pollfd input = {.fd = (int)program->input, .events = events};
    while (!program->cancelled || !program->cancelled(program->user))
        if (poll(&input, 1, 50) > 0)
            return true;
    child_kill(program);
    return false;
}

bool child_feed(const child *program, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        if (!await(program, POLLOUT))
            return false;
        ssize_t sent = send((int)program->input, (const char *)bytes + done, size - done,
                            MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0)
            done += (size_t)sent;
        else if (errno != EINTR && errno != EAGAIN)
            return false;
    }
    return true;
}

void child_kill(const child *program)
{
    kill(-(pid_t)program->id, SIGKILL);
}

int child_finish(child *program, buffer *complaints)
{
    shutdown((int)program->input, SHUT_WR);
    await(program, POLLIN);
    close((int)program->input);
    int status = 0;
    while (waitpid((pid_t)program->id, &status, 0) < 0 && errno == EINTR)
        continue;
    char start[512];
    rewind(program->complaints);
    if (complaints)
        buffer_add(complaints, start, fread(start, 1, sizeof start, program->complaints));
    fclose(program->complaints);
    *program = (child){0};
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

// terminal.h

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

// clock.h

static double read_clock(clockid_t which)
{
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double clock_seconds(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double clock_thread_seconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double clock_time_of_day(void)
{
    struct timespec now;
    struct tm local;
    timespec_get(&now, TIME_UTC);
    localtime_r(&now.tv_sec, &local);
    return 3600.0 * local.tm_hour + 60.0 * local.tm_min + local.tm_sec + 1e-9 * (double)now.tv_nsec;
}

void clock_sleep(double seconds)
{
    poll(NULL, 0, (int)(1000 * seconds));
}

// threads.h

int threads_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
}

// memory.h

void *memory_allocate_large(size_t size)
{
#ifdef MADV_HUGEPAGE
    enum { LARGE_PAGE = 2 << 20 };
    if (size >= LARGE_PAGE) {
        size = (size + LARGE_PAGE - 1) / LARGE_PAGE * LARGE_PAGE;
        void *block = aligned_alloc(LARGE_PAGE, size);
        if (block)
            madvise(block, size, MADV_HUGEPAGE);
        return block;
    }
#endif
    return malloc(size);
}

// signals.h

static atomic_int noted_signal;

static void note_signal(int number)
{
    noted_signal = number;
}

void signals_prepare(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void interruption_defer(void)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct sigaction action = {.sa_handler = note_signal}, before;
        sigemptyset(&action.sa_mask);
        // One that is ignored, as under nohup, stays so.
        if (sigaction(SIGNALS[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &action, NULL);
    }
}

bool interrupted(void)
{
    return noted_signal != 0;
}

void interruption_resume(void)
{
    if (!noted_signal)
        return;
    signal(noted_signal, SIG_DFL);
    raise(noted_signal);
}
