#include "inputs.h"

#include "os/disk.h"
#include "os/path.h"
#include "sumi.h"

#include <stdio.h>

typedef struct {
    char text[48];
} file_key;

// False if there is no such file.
static bool find_key(const char *path, file_key *key)
{
    file_identity identity;
    if (!disk_identify(path, &identity))
        return false;
    snprintf(key->text, sizeof key->text, "%jx:%jx", identity.device, identity.number);
    return true;
}

bool inputs_add(input_set *inputs, const char *path, sumi_error *error)
{
    file_key key;
    return !find_key(path, &key) || string_map_set(&inputs->identities, key.text, 1) ||
           fail_memory(error);
}

void inputs_free(input_set *inputs)
{
    string_map_free(&inputs->identities);
}

static bool add_surface_files(input_set *inputs, sumi_error *error)
{
    for (const char *file; (file = sumi_surface_file(inputs->surface, inputs->surface_files));) {
        if (!inputs_add(inputs, file, error))
            return false;
        inputs->surface_files++;
    }
    return true;
}

bool inputs_follow(input_set *inputs, const sumi_surface *s, sumi_error *error)
{
    bool ok = add_surface_files(inputs, error);
    inputs->surface = s;
    inputs->surface_files = 0;
    return ok;
}

bool check_not_input(input_set *inputs, const char *path, sumi_error *error)
{
    if (!add_surface_files(inputs, error))
        return false;
    file_key key;
    if (find_key(path, &key) && string_map_get(&inputs->identities, key.text))
        return fail(error, "cannot write '%s': it is an input; choose another name", path);
    return true;
}

bool check_not_input_in(input_set *inputs, const char *folder, const char *name,
                        const char *extension, sumi_error *error)
{
    buffer path = {0};
    path_join(&path, folder, name);
    buffer_put(&path, extension);
    bool ok = path.failed ? fail_memory(error) : check_not_input(inputs, path.bytes, error);
    buffer_free(&path);
    return ok;
}
