#include "os/path.h"

#include "base/array.h"
#include "os/windows/win32.h"

#include <stdlib.h>
#include <string.h>

const char PATH_SEPARATORS[] = "/\\";

static bool is_separator(char c)
{
    return c == '/' || c == '\\';
}

static bool has_drive(const char *path)
{
    return (*path | 0x20) >= 'a' && (*path | 0x20) <= 'z' && path[1] == ':';
}

static bool has_two_separators(const char *path)
{
    return is_separator(path[0]) && is_separator(path[1]);
}

// Past the "\\?\" that some programs put before a drive or before "UNC\".
static const char *skip_prefix(const char *path)
{
    return has_two_separators(path) && path[2] == '?' && is_separator(path[3]) ? path + 4 : path;
}

// Where the server's name starts, or NULL for a path on this machine.
static const char *find_server(const char *path)
{
    const char *rest = skip_prefix(path);
    if (rest == path)
        return has_two_separators(path) ? path + 2 : NULL;
    return _strnicmp(rest, "UNC", 3) == 0 && is_separator(rest[3]) ? rest + 4 : NULL;
}

static size_t name_length(const char *name)
{
    return strcspn(name, PATH_SEPARATORS);
}

static const char *skip_name(const char *name)
{
    name += name_length(name);
    return name + is_separator(*name);
}

size_t path_root_length(const char *path)
{
    const char *server = find_server(path), *drive = skip_prefix(path);
    if (server)
        return (size_t)(skip_name(skip_name(server)) - path);
    if (has_drive(drive))
        return (size_t)(drive - path) + 2 + is_separator(drive[2]);
    return is_separator(*path);
}

bool path_is_on_other_machine(const char *path, const char *known)
{
    const char *server = find_server(path), *usual = find_server(known);
    return server && !(usual && name_length(usual) == name_length(server) &&
                       _strnicmp(server, usual, name_length(server)) == 0);
}

// The length of the device's name that `name` starts with, or 0. "nul .txt" is a device too.
static size_t device_length(const char *name)
{
    static const char *const DEVICES[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    static const char *const PORTS[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    size_t length = strcspn(name, "./\\");
    while (length && name[length - 1] == ' ')
        length--;
    for (int i = 0; i < COUNT_OF(DEVICES); i++)
        if (length == strlen(DEVICES[i]) && _strnicmp(name, DEVICES[i], length) == 0)
            return length;
    bool is_port = _strnicmp(name, "COM", 3) == 0 || _strnicmp(name, "LPT", 3) == 0;
    for (int i = 0; is_port && i < COUNT_OF(PORTS); i++)
        if (length == 3 + strlen(PORTS[i]) && strncmp(name + 3, PORTS[i], length - 3) == 0)
            return length;
    return 0;
}

// Windows would drop that end, and so reach a file of another name.
static bool has_loose_end(const char *name)
{
    size_t length = name_length(name);
    bool is_dots = length <= 2 && strspn(name, ".") == length;
    return !is_dots && (name[length - 1] == '.' || name[length - 1] == ' ');
}

static const char *name_fault(const char *name)
{
    for (size_t i = 0; i < name_length(name); i++)
        if ((unsigned char)name[i] < ' ' || strchr(":*?\"<>|", name[i]))
            return "Windows allows none of : * ? \" < > | in a name, and no control character";
    if (device_length(name))
        return "Windows keeps that name for a device";
    return has_loose_end(name) ? "Windows allows no name that ends in a dot or a space" : NULL;
}

const char *path_fault(const char *path)
{
    const char *server = find_server(path);
    if (server && name_length(server) == 1 && strchr(".?", *server))
        return "it names a device, and not a file";
    const char *fault = NULL;
    for (const char *name = path + path_root_length(path); *name && !fault; name = skip_name(name))
        fault = name_fault(name);
    return fault;
}

void path_put_usable_name(buffer *out, const char *name)
{
    size_t device = device_length(name);
    buffer_print(out, "%.*s%s%s", (int)device, name, device ? "_" : "", name + device);
    if (has_loose_end(name) && !out->failed)
        out->bytes[out->size - 1] = '_';
}

int path_compare_ignoring_case(const char *a, const char *b)
{
    wchar_t *first = wide_from(CP_UTF8, a, -1), *second = wide_from(CP_UTF8, b, -1);
    int order = first && second ? CompareStringOrdinal(first, -1, second, -1, TRUE) - CSTR_EQUAL
                                : _stricmp(a, b);
    free(first);
    free(second);
    return order;
}

static void recode(buffer *out, const char *text, UINT from, UINT to)
{
    wchar_t *wide = wide_from(from, text, -1);
    char *recoded = wide ? wide_to(to, wide, -1) : NULL;
    buffer_put(out, recoded ? recoded : text);
    free(wide);
    free(recoded);
}

void path_to_c_library(buffer *out, const char *path)
{
    recode(out, path, CP_UTF8, CP_ACP);
}

void path_from_c_library(buffer *out, const char *path)
{
    recode(out, path, CP_ACP, CP_UTF8);
}
