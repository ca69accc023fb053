#include "load.h"

#include "sumi.h"

#include <stdlib.h>
#include <string.h>

bool read_assignment(const option *self, const char *text, sumi_error *error)
{
    if (*text == '=' || !strchr(text, '='))
        return fail(error, "%s", self->value);
    return read_list(self, text, error);
}

static bool assign(sumi_surface *s, const char *assignment, sumi_error *error)
{
    size_t length = strcspn(assignment, "=");
    char *name = strndup(assignment, length);
    if (!name)
        return fail_memory(error);
    bool ok = sumi_set(s, name, assignment + length + 1, error) ||
              fail(error, "--set: %s", error->message);
    free(name);
    return ok;
}

sumi_surface *load_surface(const char *file, const load_options *load, sumi_error *error)
{
    sumi_load_desc desc = {.allow = load->folders.items, .allow_count = load->folders.count};
    sumi_surface *s = sumi_load(file, &desc, error);
    for (int i = 0; s && i < load->assignments.count; i++) {
        if (!assign(s, load->assignments.items[i], error)) {
            sumi_surface_destroy(s);
            return NULL;
        }
    }
    return s;
}
