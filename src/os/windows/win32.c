#include "os/windows/win32.h"

#include "base/array.h"
#include "os/path.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

// A path that starts with one of these is taken as it stands, and may pass 260 characters.
static const wchar_t LOCAL_PREFIX[] = L"\\\\?\\", NETWORK_PREFIX[] = L"\\\\?\\UNC\\";

bool fail_by_last_error(void)
{
    static const struct {
        DWORD error;
        int cause;
    } CAUSES[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},      {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},       {ERROR_NOT_READY, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},         {ERROR_BAD_NET_NAME, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},        {ERROR_BAD_PATHNAME, ENOENT},
        {ERROR_FILE_EXISTS, EEXIST},         {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_ACCESS_DENIED, EACCES},       {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EBUSY},    {ERROR_LOCK_VIOLATION, EBUSY},
        {ERROR_USER_MAPPED_FILE, EBUSY},     {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_DISK_FULL, ENOSPC},           {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_NOT_ENOUGH_QUOTA, ENOSPC},    {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},   {ERROR_OUTOFMEMORY, ENOMEM},
        {ERROR_TOO_MANY_OPEN_FILES, EMFILE}, {ERROR_NO_UNICODE_TRANSLATION, EILSEQ},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
    };
    DWORD error = GetLastError();
    errno = EIO;
    for (int i = 0; i < COUNT_OF(CAUSES); i++)
        if (CAUSES[i].error == error)
            errno = CAUSES[i].cause;
    return false;
}

wchar_t *wide_from(UINT code_page, const char *text, int length)
{
    int count =
        length ? MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, text, length, NULL, 0) : 0;
    if (length && !count) {
        fail_by_last_error();
        return NULL;
    }
    wchar_t *wide = calloc((size_t)count + 1, sizeof *wide);
    if (wide && count)
        MultiByteToWideChar(code_page, 0, text, length, wide, count);
    return wide;
}

char *wide_to(UINT code_page, const wchar_t *text, int length)
{
    int size = WideCharToMultiByte(code_page, 0, text, length, NULL, 0, NULL, NULL);
    char *bytes = calloc((size_t)size + 1, 1);
    if (bytes && size)
        WideCharToMultiByte(code_page, 0, text, length, bytes, size, NULL, NULL);
    return bytes;
}

static bool starts_with(const wchar_t *text, const wchar_t *prefix)
{
    return wcsncmp(text, prefix, wcslen(prefix)) == 0;
}

// Resolves "." and "..", and the current folder, as every Windows program does.
static wchar_t *absolute_path(const wchar_t *path)
{
    DWORD room = GetFullPathNameW(path, 0, NULL, NULL);
    wchar_t *full = room ? malloc(room * sizeof *full) : NULL;
    if (full && GetFullPathNameW(path, room, full, NULL) < room)
        return full;
    errno = room && !full ? ENOMEM : ENOENT;
    free(full);
    return NULL;
}

static wchar_t *with_prefix(const wchar_t *full)
{
    bool is_remote = starts_with(full, L"\\\\");
    const wchar_t *prefix = starts_with(full, LOCAL_PREFIX) ? L""
                            : is_remote                     ? NETWORK_PREFIX
                                                            : LOCAL_PREFIX;
    const wchar_t *rest = prefix == NETWORK_PREFIX ? full + 2 : full;
    wchar_t *whole = malloc((wcslen(prefix) + wcslen(rest) + 1) * sizeof *whole);
    if (whole)
        wcscat(wcscpy(whole, prefix), rest);
    return whole;
}

// A device's name is refused here, since opening a device can act on it, or wait for ever.
wchar_t *wide_path(const char *path)
{
    errno = ENOENT;
    wchar_t *given = *path && !path_fault(path) ? wide_from(CP_UTF8, path, -1) : NULL;
    wchar_t *full = given ? absolute_path(given) : NULL;
    wchar_t *whole = full ? with_prefix(full) : NULL;
    free(given);
    free(full);
    return whole;
}

char *wide_path_to_utf8(const wchar_t *path)
{
    bool is_remote = starts_with(path, NETWORK_PREFIX);
    size_t skipped = is_remote                         ? wcslen(NETWORK_PREFIX) - 2
                     : starts_with(path, LOCAL_PREFIX) ? wcslen(LOCAL_PREFIX)
                                                       : 0;
    char *text = wide_to(CP_UTF8, path + skipped, -1);
    if (text && is_remote)
        *text = '/';
    for (char *c = text; c && (c = strchr(c, '\\'));)
        *c = '/';
    return text;
}

FILE *stream_of_handle(HANDLE file, int flags, const char *mode)
{
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    int descriptor = _open_osfhandle((intptr_t)file, flags | _O_BINARY | _O_NOINHERIT);
    FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, mode);
    if (descriptor < 0)
        CloseHandle(file);
    else if (!stream)
        _close(descriptor);
    return stream;
}

HANDLE handle_of_stream(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

// The C library's tmpfile writes to the root of the drive, which a user may not.
FILE *open_temporary_file(void)
{
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH];
    HANDLE file = INVALID_HANDLE_VALUE;
    if (GetTempPathW(COUNT_OF(folder), folder) && GetTempFileNameW(folder, L"sum", 0, path))
        file = CreateFileW(path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                           NULL, CREATE_ALWAYS,
                           FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE)
        fail_by_last_error();
    return stream_of_handle(file, _O_RDWR, "r+b");
}
