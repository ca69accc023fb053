#include "os/path.h"

#include "os/path_rules.h"

#include <string.h>

const char *path_separators(void)
{
    return path_rules_here()->separators;
}

size_t path_root_length(const char *path)
{
    return path_rules_here()->root_length(path);
}

bool path_is_on_other_machine(const char *path, const char *known)
{
    return path_rules_here()->is_on_other_machine(path, known);
}

const char *path_fault(const char *path)
{
    return path_rules_here()->fault(path);
}

void path_put_usable_name(buffer *out, const char *name)
{
    path_rules_here()->put_usable_name(out, name);
}

static bool is_separator(char c)
{
    return c && strchr(path_separators(), c);
}

bool path_is_absolute(const char *path)
{
    return path_root_length(path) > 0;
}

size_t path_folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length && !is_separator(path[length - 1]))
        length--;
    return length ? length : path_root_length(path);
}

const char *path_file_name(const char *path)
{
    return path + path_folder_length(path);
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path_file_name(path), '.');
    return dot ? dot : path + strlen(path);
}

size_t path_stem_length(const char *path)
{
    return (size_t)(path_extension(path) - path_file_name(path));
}

bool path_has_extension(const char *path, const char *extension)
{
    return path_compare_ignoring_case(path_extension(path), extension) == 0;
}

void path_folder(buffer *out, const char *path)
{
    size_t length = path_folder_length(path);
    if (length)
        buffer_add(out, path, length);
    else
        buffer_put(out, ".");
}

void path_join(buffer *out, const char *folder, const char *name)
{
    folder = *folder ? folder : ".";
    buffer_print(out, "%s%s%s", folder, *path_file_name(folder) ? "/" : "", name);
}

void path_beside(buffer *out, const char *file, const char *name)
{
    if (!path_is_absolute(name))
        buffer_add(out, file, path_folder_length(file));
    buffer_put(out, name);
}
