#include "host.h"

#include <stdlib.h>

#define IMPORTED(name) __attribute__((import_module("host"), import_name(#name)))

// Returns the file's bytes, to be freed; or NULL, with the reason.
IMPORTED(read) void *read_file(const char *path, size_t *size, char *reason, size_t reason_size);
IMPORTED(print) void print_line(const char *line);

bool host_reader(void *user, const char *path, sumi_contents *contents, sumi_error *error)
{
    (void)user;
    size_t size = 0;
    void *bytes = read_file(path, &size, error->message, sizeof error->message);
    bool ok = bytes && sumi_contents_add(contents, bytes, size);
    free(bytes);
    return ok;
}

void host_print(void *user, const char *line)
{
    (void)user;
    print_line(line);
}
