// What the files of this folder share: Windows' own forms of text, paths and errors.
#ifndef SUMI_OS_WINDOWS_WIN32_H
#define SUMI_OS_WINDOWS_WIN32_H

#include "base/buffer.h"

#include <stdio.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Both return terminated text, to be freed; or NULL, and set errno. A length of -1 is all of it.
wchar_t *wide_from(UINT code_page, const char *text, int length);
char *wide_to(UINT code_page, const wchar_t *text, int length);

// A path as the file functions take it, absolute and of any length. To be freed; or NULL with
// errno.
wchar_t *wide_path(const char *path);
// The reverse, with "/" between the parts.
char *wide_path_to_utf8(const wchar_t *path);

// Sets errno from GetLastError, and returns false.
bool fail_by_last_error(void);

// A file with no name, which mostly stays in memory and is gone once it is closed.
FILE *open_temporary_file(void);
// Takes the handle, even if it fails. `flags` are _open's and `mode` is fopen's.
FILE *stream_of_handle(HANDLE file, int flags, const char *mode);
HANDLE handle_of_stream(FILE *stream);

#endif
