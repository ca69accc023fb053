#include "os/process.h"

#include "os/path.h"
#include "os/program.h"
#include "os/shell.h"
#include "os/windows/win32.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { PIPE_BYTES = 1 << 20, POLL_MILLISECONDS = 50 };

static HANDLE handle_of(intptr_t number)
{
    return (HANDLE)number; // NOLINT(performance-no-int-to-ptr)
}

// Windows would look in the current folder too, where anyone's download may lie.
static wchar_t *search_path(const char *file)
{
    DWORD room = GetEnvironmentVariableW(L"PATH", NULL, 0);
    wchar_t *folders = calloc(room + 1, sizeof *folders), *name = wide_from(CP_UTF8, file, -1);
    wchar_t *found = NULL;
    errno = ENOMEM;
    if (folders && name) {
        GetEnvironmentVariableW(L"PATH", folders, room);
        room = *folders ? SearchPathW(folders, name, NULL, 0, NULL, NULL) : 0;
        errno = ENOENT;
        found = room ? calloc(room, sizeof *found) : NULL;
    }
    if (found)
        SearchPathW(folders, name, NULL, room, found, NULL);
    free(folders);
    free(name);
    return found;
}

// To be freed; or NULL with errno.
static wchar_t *find_program(const char *name)
{
    buffer file = {0}, beside = {0};
    buffer_print(&file, "%s.exe", name);
    wchar_t *found = program_find_beside(&beside, buffer_text(&file))
                         ? wide_from(CP_UTF8, beside.bytes, -1)
                         : search_path(buffer_text(&file));
    buffer_free(&file);
    buffer_free(&beside);
    return found;
}

static wchar_t *command_line(const char *const *words)
{
    buffer line = {0};
    for (; *words; words++) {
        shell_put_quoted(&line, *words);
        buffer_put(&line, words[1] ? " " : "");
    }
    errno = ENOMEM;
    wchar_t *wide = line.failed ? NULL : wide_from(CP_UTF8, buffer_text(&line), -1);
    buffer_free(&line);
    return wide;
}

// A named pipe, since a write to an anonymous one cannot be cancelled.
static bool open_pipe(HANDLE *ours, HANDLE *theirs)
{
    static atomic_uint count;
    char name[64];
    snprintf(name, sizeof name, "\\\\.\\pipe\\sumi-%u-%u", (unsigned)program_id(), count++);
    *ours = CreateNamedPipeA(
        name, PIPE_ACCESS_OUTBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_BYTES, 0, 0, NULL);
    if (*ours == INVALID_HANDLE_VALUE)
        return fail_by_last_error();
    *theirs = CreateFileA(name, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
    if (*theirs != INVALID_HANDLE_VALUE)
        return true;
    fail_by_last_error();
    CloseHandle(*ours);
    return false;
}

// The child gets those two handles and no others. With a hidden console of its own, it does not see
// Ctrl-C. It starts suspended.
static bool create(const wchar_t *path, wchar_t *line, HANDLE streams[2], PROCESS_INFORMATION *made)
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = streams[0],
                                            .hStdOutput = streams[1],
                                            .hStdError = streams[1]},
                            .lpAttributeList = malloc(size)};
    if (!start.lpAttributeList)
        return false;
    for (int i = 0; i < 2; i++)
        SetHandleInformation(streams[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams,
                              2 * sizeof(HANDLE), NULL, NULL);
    DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | CREATE_SUSPENDED;
    bool ok =
        CreateProcessW(path, line, NULL, NULL, TRUE, flags, NULL, NULL, &start.StartupInfo, made) ||
        fail_by_last_error();
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    return ok;
}

// Package managers put a launcher on the PATH, whose own child is the real program. The group ends
// with us, however we end.
static HANDLE group_of(HANDLE process)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE group = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(group, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(group, process);
    return group;
}

static bool spawn(child *program, const wchar_t *path, wchar_t *line)
{
    HANDLE input, streams[2] = {NULL, handle_of_stream(program->complaints)};
    PROCESS_INFORMATION made;
    if (!open_pipe(&input, &streams[0]))
        return false;
    bool ok = create(path, line, streams, &made);
    CloseHandle(streams[0]);
    if (!ok) {
        CloseHandle(input);
        return false;
    }
    program->id = (intptr_t)made.hProcess;
    program->input = (intptr_t)input;
    program->group = (intptr_t)group_of(made.hProcess);
    ResumeThread(made.hThread);
    CloseHandle(made.hThread);
    return true;
}

bool child_start(child *program, const char *const *words)
{
    wchar_t *path = find_program(words[0]), *line = path ? command_line(words) : NULL;
    *program = (child){.complaints = line ? open_temporary_file() : NULL};
    bool ok = program->complaints && spawn(program, path, line);
    int cause = errno;
    if (!ok && program->complaints) {
        fclose(program->complaints);
        *program = (child){0};
    }
    free(path);
    free(line);
    errno = cause;
    return ok;
}

// Waits for the object. If it is cancelled meanwhile, the child is killed, which ends the wait.
static void await(const child *program, HANDLE object)
{
    do
        if (program->cancelled && program->cancelled(program->user))
            child_kill(program);
    while (WaitForSingleObject(object, POLL_MILLISECONDS) == WAIT_TIMEOUT);
}

bool child_feed(const child *program, const void *bytes, size_t size)
{
    HANDLE input = handle_of(program->input), finished = CreateEventW(NULL, TRUE, FALSE, NULL);
    bool ok = finished;
    for (size_t done = 0; ok && done < size;) {
        OVERLAPPED write = {.hEvent = finished};
        DWORD part = size - done < PIPE_BYTES ? (DWORD)(size - done) : PIPE_BYTES, sent = 0;
        ok = WriteFile(input, (const char *)bytes + done, part, NULL, &write) ||
             GetLastError() == ERROR_IO_PENDING;
        if (ok)
            await(program, finished);
        ok = ok && GetOverlappedResult(input, &write, &sent, TRUE);
        done += sent;
    }
    CloseHandle(finished);
    return ok;
}

void child_kill(const child *program)
{
    TerminateJobObject(handle_of(program->group), STATUS_CONTROL_C_EXIT);
    TerminateProcess(handle_of(program->id), STATUS_CONTROL_C_EXIT);
}

int child_finish(child *program, buffer *complaints)
{
    CloseHandle(handle_of(program->input));
    await(program, handle_of(program->id));
    DWORD status = 0;
    GetExitCodeProcess(handle_of(program->id), &status);
    CloseHandle(handle_of(program->id));
    CloseHandle(handle_of(program->group));
    char start[512];
    rewind(program->complaints);
    size_t size = fread(start, 1, sizeof start, program->complaints);
    for (size_t i = 0; complaints && i < size; i++)
        buffer_add(complaints, &start[i], start[i] != '\r');
    fclose(program->complaints);
    *program = (child){0};
    // Windows' own codes start 0xC. ffmpeg's are negative too, and POSIX keeps their low byte.
    return status >> 28 == 0xc || (int)status >= 0 ? (int)status
                                                   : (int)(status & 0xff) + !(status & 0xff);
}

const char *child_stop_reason(int status)
{
    return status == (int)STATUS_DLL_NOT_FOUND    ? "a DLL that it needs is missing"
           : status == (int)STATUS_CONTROL_C_EXIT ? "Killed"
                                                  : "it crashed";
}
