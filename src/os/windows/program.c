#include "os/program.h"

#include "os/disk.h"
#include "os/path.h"
#include "os/windows/console.h"
#include "os/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

enum { LONGEST_PATH = 32768 };

// The C library's, which gives wmain its arguments. No header declares it.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expand, int *mode);

// main's own are in the system's code page, in which most of the world's letters are "?".
static char **utf8_words(void)
{
    static char **words;
    wchar_t **wide, **environment;
    int count = 0;
    __wgetmainargs(&count, &wide, &environment, false, &(int){0});
    words = calloc((size_t)count + 1, sizeof *words);
    for (int i = 1; words && i < count; i++) {
        words[i - 1] = wide_to(CP_UTF8, wide[i], -1);
        if (!words[i - 1])
            return NULL;
    }
    return words;
}

// Without a buffer, printf would hand the console the bytes of a character one by one.
static void prepare_stream(FILE *stream)
{
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IOFBF, 1 << 16);
}

char **program_start(int count, char **words)
{
    (void)count, (void)words;
    SetErrorMode(SEM_FAILCRITICALERRORS); // an empty drive is an error, and not a dialogue
    prepare_stream(stdout);
    prepare_stream(stderr);
    console_prepare();
    return utf8_words();
}

uint32_t program_id(void)
{
    return GetCurrentProcessId();
}

// Of the program or the DLL that this code is in. To be freed; or NULL.
static char *module_path(void)
{
    static const wchar_t inside;
    HMODULE module = NULL;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                           GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       &inside, &module);
    wchar_t *wide = malloc(LONGEST_PATH * sizeof *wide);
    char *path =
        wide && GetModuleFileNameW(module, wide, LONGEST_PATH) ? wide_path_to_utf8(wide) : NULL;
    free(wide);
    return path;
}

bool program_find_beside(buffer *out, const char *name)
{
    char *module = module_path();
    if (!module)
        return false;
    path_beside(out, module, name);
    free(module);
    return !out->failed && disk_exists(out->bytes);
}
