#include "os/path_rules.h"

#include "base/array.h"

#include <string.h>
#include <strings.h>

static const char SEPARATORS[] = "/\\";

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
    return strncasecmp(rest, "UNC", 3) == 0 && is_separator(rest[3]) ? rest + 4 : NULL;
}

static size_t name_length(const char *name)
{
    return strcspn(name, SEPARATORS);
}

static const char *skip_name(const char *name)
{
    name += name_length(name);
    return name + is_separator(*name);
}

static size_t root_length(const char *path)
{
    const char *server = find_server(path), *drive = skip_prefix(path);
    if (server)
        return (size_t)(skip_name(skip_name(server)) - path);
    if (has_drive(drive))
        return (size_t)(drive - path) + 2 + is_separator(drive[2]);
    return is_separator(*path);
}

static bool is_on_other_machine(const char *path, const char *known)
{
    const char *server = find_server(path), *usual = find_server(known);
    return server && !(usual && name_length(usual) == name_length(server) &&
                       strncasecmp(server, usual, name_length(server)) == 0);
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
        if (length == strlen(DEVICES[i]) && strncasecmp(name, DEVICES[i], length) == 0)
            return length;
    bool is_port = strncasecmp(name, "COM", 3) == 0 || strncasecmp(name, "LPT", 3) == 0;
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

static const char *find_fault(const char *path)
{
    const char *server = find_server(path);
    if (server && name_length(server) == 1 && strchr(".?", *server))
        return "it names a device, and not a file";
    const char *fault = NULL;
    for (const char *name = path + root_length(path); *name && !fault; name = skip_name(name))
        fault = name_fault(name);
    return fault;
}

static void put_usable_name(buffer *out, const char *name)
{
    size_t device = device_length(name);
    buffer_print(out, "%.*s%s%s", (int)device, name, device ? "_" : "", name + device);
    if (has_loose_end(name) && !out->failed)
        out->bytes[out->size - 1] = '_';
}

const path_rules WINDOWS_PATHS = {.separators = SEPARATORS,
                                  .root_length = root_length,
                                  .is_on_other_machine = is_on_other_machine,
                                  .fault = find_fault,
                                  .put_usable_name = put_usable_name};
