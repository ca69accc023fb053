#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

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

// Neither end is left open in a child, but as its standard input.
static bool open_socket_pair(int ends[2])
{
#ifdef SOCK_CLOEXEC
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0;
#else
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    // macOS heeds these, and not the flags of `send`.
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    setsockopt(ends[0], SOL_SOCKET, SO_NOSIGPIPE, &(int){1}, sizeof(int));
    return true;
#endif
}

// The input is a socket because a write to one can be told to raise no SIGPIPE, and the complaints
// go to a file because that never fills up and stalls the child.
bool child_start(child *program, const char *const *words)
{
    int ends[2];
    if (!open_socket_pair(ends))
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

const char *child_stop_reason(int status)
{
    return strsignal(-status);
}
