#include "load.h"

#include "os/disk.h"
#include "os/path.h"
#include "sumi.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool read_assignment(const option *self, const char *text, sumi_error *error)
{
    if (*text == '=' || !strchr(text, '='))
        return fail(error, "%s", self->value);
    return read_list(self, text, error);
}

void allow_folder_of(sumi_surface *s, const char *path)
{
    char *real = disk_real_path(path);
    if (!real)
        return;
    // A server may have another name than the one that it was reached by, and the rule needs both.
    buffer folder = {0};
    path_folder(&folder, path_is_on_other_machine(path, real) ? path : real);
    if (!folder.failed)
        sumi_surface_allow(s, folder.bytes);
    buffer_free(&folder);
    free(real);
}

const char *assigned_value(const load_options *load, const char *name)
{
    size_t length = strlen(name);
    for (int i = load->assignments.count - 1; i >= 0; i--) {
        const char *assignment = load->assignments.items[i];
        if (strncmp(assignment, name, length) == 0 && assignment[length] == '=')
            return assignment + length + 1;
    }
    return NULL;
}

static bool find_parameter(const sumi_surface *s, const char *name, sumi_param_info *info)
{
    for (int i = 0; sumi_param_at(s, i, info); i++)
        if (strcmp(info->name, name) == 0)
            return true;
    return false;
}

static bool is_plain(const sumi_surface *s, const char *name)
{
    sumi_plain_info info;
    for (int i = 0; sumi_plain_at(s, i, &info); i++)
        if (strcmp(info.name, name) == 0)
            return true;
    return false;
}

// A later run need not declare all that the first did.
static bool assign(sumi_surface *s, const char *assignment, bool is_first, sumi_error *error)
{
    size_t length = strcspn(assignment, "=");
    char *name = strdup(assignment);
    if (!name)
        return fail_memory(error);
    name[length] = '\0';
    const char *value = assignment + length + 1;
    sumi_param_info info;
    bool is_live = find_parameter(s, name, &info), ok = true;
    if (is_live && info.kind == SUMI_PARAM_IMAGE)
        allow_folder_of(s, value);
    if (is_live || (is_first && !is_plain(s, name)))
        ok = sumi_set(s, name, value, error) || fail_wrap(error, error, "--set");
    free(name);
    return ok;
}

static void use_file(void *user, const char *path)
{
    const load_options *load = user;
    if (load->used_file)
        load->used_file(load->user, path);
}

// Destroys the surface if it fails, once the caller knows of the files that --set tried to read.
static sumi_surface *assign_all(sumi_surface *s, const load_options *load, bool is_first,
                                sumi_error *error)
{
    for (int i = 0; s && i < load->assignments.count; i++) {
        if (!assign(s, load->assignments.items[i], is_first, error)) {
            for (int file = 0; sumi_surface_file(s, file); file++)
                use_file((void *)load, sumi_surface_file(s, file));
            sumi_surface_destroy(s);
            return NULL;
        }
    }
    return s;
}

// The standard output may be carrying frames.
static void print_line(void *user, const char *line)
{
    (void)user;
    fprintf(stderr, "%s\n", line);
    fflush(stderr);
}

static bool find_plain(void *user, const sumi_plain_info *info, const char **value,
                       sumi_error *error)
{
    const load_options *load = user;
    if (load->find_plain && !load->find_plain(load->user, info, value, error))
        return false;
    *value = *value ? *value : assigned_value(load, info->name);
    return true;
}

static sumi_load_desc describe_load(const load_options *load)
{
    return (sumi_load_desc){.allow = load->folders.items,
                            .allow_count = load->folders.count,
                            .seconds = load->seconds,
                            .print = print_line,
                            .used_file = use_file,
                            .find_plain = find_plain,
                            .read = load->read,
                            .user = (void *)load};
}

int report_notes(const sumi_surface *s, int first)
{
    for (; sumi_surface_note(s, first); first++)
        report_note("%s", sumi_surface_note(s, first));
    return first;
}

sumi_surface *load_surface(const char *file, const load_options *load, sumi_error *error)
{
    sumi_load_desc desc = describe_load(load);
    return assign_all(sumi_load(file, &desc, error), load, true, error);
}

sumi_surface *load_again(sumi_surface *first, const load_options *load, sumi_error *error)
{
    sumi_load_desc desc = describe_load(load);
    return assign_all(sumi_load_again(first, &desc, error), load, false, error);
}

sumi_bundle *export_loaded(sumi_surface *s, const char *file, sumi_export_desc desc,
                           sumi_error *error)
{
    char name[FILENAME_MAX];
    snprintf(name, sizeof name, "%.*s", (int)path_stem_length(file), path_file_name(file));
    desc.name = name;
    sumi_bundle *bundle = sumi_export(s, &desc, error);
    report_notes(s, 0);
    return bundle;
}
