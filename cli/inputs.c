#include "inputs.h"

#include "sumi/surface.h"

#include <sys/stat.h>

// Zero if there is no such file.
static file_identity identify(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (file_identity){status.st_dev, status.st_ino}
                                    : (file_identity){0};
}

bool check_not_input(input_list *inputs, const sumi_surface *s, const char *path, sumi_error *error)
{
    for (const char *file; (file = sumi_surface_file(s, inputs->count));)
        if (!array_push(inputs, identify(file)))
            return fail_memory(error);

    file_identity output = identify(path);
    for (int i = 0; output.number && i < inputs->count; i++)
        if (inputs->items[i].number == output.number && inputs->items[i].device == output.device)
            return fail(
                error, "cannot write '%s': the surface reads that file; choose another name", path);
    return true;
}
