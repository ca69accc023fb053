#include "os/disk.h"

#include "os/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// Excel keeps its file open, and an editor saves over one that we are reading.
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };
// Virus scanners and thumbnailers hold each new file for a moment.
enum { TRIES = 20, PAUSE_MILLISECONDS = 50 };

static HANDLE open_file(const char *path, DWORD access, DWORD share, DWORD creation, DWORD flags)
{
    wchar_t *wide = wide_path(path);
    if (!wide)
        return INVALID_HANDLE_VALUE;
    HANDLE file = CreateFileW(wide, access, share, NULL, creation, flags, NULL);
    if (file == INVALID_HANDLE_VALUE)
        fail_by_last_error();
    free(wide);
    return file;
}

// A file or a folder, with links and junctions followed.
static HANDLE open_for_facts(const char *path)
{
    return open_file(path, FILE_READ_ATTRIBUTES, SHARE_ALL, OPEN_EXISTING,
                     FILE_FLAG_BACKUP_SEMANTICS);
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

typedef struct {
    BY_HANDLE_FILE_INFORMATION file;
    FILE_BASIC_INFO times;
    bool on_disk;
} file_facts;

static bool read_facts(const char *path, file_facts *facts)
{
    HANDLE file = open_for_facts(path);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    *facts = (file_facts){.on_disk = GetFileType(file) == FILE_TYPE_DISK};
    GetFileInformationByHandleEx(file, FileBasicInfo, &facts->times, sizeof facts->times);
    bool ok =
        !facts->on_disk || GetFileInformationByHandle(file, &facts->file) || fail_by_last_error();
    CloseHandle(file);
    return ok;
}

bool disk_status(const char *path, file_status *status)
{
    file_facts facts;
    if (!read_facts(path, &facts))
        return false;
    DWORD attributes = facts.file.dwFileAttributes;
    *status = (file_status){.kind = !facts.on_disk                          ? FILE_OTHER
                                    : attributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER
                                                                            : FILE_ORDINARY,
                            .size = joined(facts.file.nFileSizeHigh, facts.file.nFileSizeLow),
                            .read_only = attributes & FILE_ATTRIBUTE_READONLY};
    return true;
}

bool disk_exists(const char *path)
{
    return disk_status(path, &(file_status){0});
}

static char *final_path(HANDLE file, DWORD form)
{
    DWORD room = GetFinalPathNameByHandleW(file, NULL, 0, form) + 1;
    wchar_t *wide = calloc(room, sizeof *wide);
    if (!wide)
        return NULL;
    DWORD length = GetFinalPathNameByHandleW(file, wide, room, form);
    char *path = (length && length < room) || fail_by_last_error() ? wide_path_to_utf8(wide) : NULL;
    free(wide);
    return path;
}

// Both forms follow links and junctions. The first also spells out short names and mends case, but
// some network drives lack it.
char *disk_real_path(const char *path)
{
    HANDLE file = open_for_facts(path);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    char *real = final_path(file, FILE_NAME_NORMALIZED);
    real = real ? real : final_path(file, FILE_NAME_OPENED);
    CloseHandle(file);
    return real;
}

// For the network drives that do not number their files.
static bool number_by_name(const char *path, uintmax_t *number)
{
    char *real = disk_real_path(path);
    if (!real)
        return false;
    for (const char *c = _strlwr(real); *c; c++)
        *number = *number * 1000003 + (uint8_t)*c;
    free(real);
    return true;
}

bool disk_identify(const char *path, file_identity *identity)
{
    file_facts facts;
    if (!read_facts(path, &facts))
        return false;
    *identity =
        (file_identity){.device = facts.file.dwVolumeSerialNumber,
                        .number = joined(facts.file.nFileIndexHigh, facts.file.nFileIndexLow)};
    return identity->number || number_by_name(path, &identity->number);
}

// A copy keeps its original's time of writing, and FAT has no time of change.
uint64_t disk_stamp(const char *path)
{
    file_facts facts;
    if (!read_facts(path, &facts))
        return 0;
    uint64_t stamp = (uint64_t)facts.times.ChangeTime.QuadPart;
    stamp = stamp * 1000003 + (uint64_t)facts.times.LastWriteTime.QuadPart;
    return (stamp * 1000003 + facts.file.nFileSizeLow) * 1000003 + facts.file.nFileIndexLow;
}

double disk_age(const char *path)
{
    file_facts facts;
    if (!read_facts(path, &facts))
        return INFINITY;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    int64_t changed = facts.times.ChangeTime.QuadPart;
    changed = changed ? changed : facts.times.LastWriteTime.QuadPart;
    return 1e-7 * (double)((int64_t)joined(now.dwHighDateTime, now.dwLowDateTime) - changed);
}

FILE *disk_open(const char *path, disk_mode mode)
{
    static const struct {
        DWORD access, creation;
        int flags;
        const char *letters;
    } MODES[] = {
        [DISK_READ] = {GENERIC_READ, OPEN_EXISTING, _O_RDONLY, "rb"},
        [DISK_UPDATE] = {GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING, _O_RDWR, "r+b"},
        [DISK_CREATE] = {GENERIC_WRITE, CREATE_NEW, _O_WRONLY, "wb"},
    };
    HANDLE file =
        open_file(path, MODES[mode].access, SHARE_ALL, MODES[mode].creation, FILE_ATTRIBUTE_NORMAL);
    return stream_of_handle(file, MODES[mode].flags, MODES[mode].letters);
}

// The C library has no streams in memory.
FILE *disk_open_bytes(void *bytes, size_t size)
{
    FILE *stream = open_temporary_file();
    if (!stream || (fwrite(bytes, 1, size, stream) == size && fseek(stream, 0, SEEK_SET) == 0))
        return stream;
    fclose(stream);
    return NULL;
}

bool disk_make_folder(const char *path)
{
    file_status status;
    if (disk_status(path, &status)) {
        errno = status.kind == FILE_FOLDER ? EEXIST : ENOTDIR;
        return false;
    }
    wchar_t *wide = wide_path(path);
    bool made = wide && (CreateDirectoryW(wide, NULL) || fail_by_last_error());
    free(wide);
    return made;
}

// After a call has failed for the `count`th time: whether to try it again, which this waits for.
static bool wait_for_others(int count)
{
    if ((errno != EBUSY && errno != EACCES) || count == TRIES)
        return false;
    Sleep(PAUSE_MILLISECONDS);
    return true;
}

bool disk_remove_file(const char *path)
{
    wchar_t *wide = wide_path(path);
    bool removed = false;
    for (int count = 1; wide; count++) {
        removed = DeleteFileW(wide) || fail_by_last_error();
        if (removed || !wait_for_others(count))
            break;
    }
    free(wide);
    return removed;
}

void disk_remove_empty_folder(const char *path)
{
    wchar_t *wide = wide_path(path);
    if (wide)
        RemoveDirectoryW(wide);
    free(wide);
}

void disk_copy_permissions(const char *from, const char *to)
{
    (void)from, (void)to;
}

bool disk_can_replace(const char *path)
{
    for (int count = 1;; count++) {
        HANDLE file = open_file(path, DELETE, 0, OPEN_EXISTING, 0);
        if (file != INVALID_HANDLE_VALUE)
            return CloseHandle(file);
        if (errno != EBUSY)
            return true;
        if (!wait_for_others(count))
            return false;
    }
}

bool disk_replace_file(const char *from, const char *to)
{
    wchar_t *source = wide_path(from), *target = source ? wide_path(to) : NULL;
    bool moved = false;
    for (int count = 1; target; count++) {
        moved = MoveFileExW(source, target, MOVEFILE_REPLACE_EXISTING) || fail_by_last_error();
        if (moved || !wait_for_others(count))
            break;
    }
    free(source);
    free(target);
    return moved;
}

// The C library gives EINVAL for a pipe that has closed, and "Resource device" for EBUSY.
const char *disk_failure_reason(void)
{
    bool closed = _doserrno == ERROR_NO_DATA || _doserrno == ERROR_PIPE_NOT_CONNECTED;
    return errno == EBUSY ? "another program is using it"
                          : strerror(errno == EINVAL && closed ? EPIPE : errno);
}

bool disk_failure_is_no_space(void)
{
    return errno == ENOSPC || errno == EFBIG;
}
