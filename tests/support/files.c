#include "support/files.h"

#include "os/output.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

const char *write_bytes(const char *path, const void *bytes, size_t size)
{
    sumi_error error;
    if (!output_file(path, bytes, size, &error))
        fail_msg("%s", error.message);
    return path;
}

const char *write_text(const char *path, const char *text)
{
    return write_bytes(path, text, strlen(text));
}

static bool files_match(const char *path, const char *kept_path, sumi_error *why_not)
{
    sumi_pixels fresh = {0}, kept = {0};
    bool same = sumi_pixels_load(path, &fresh, why_not) &&
                sumi_pixels_load(kept_path, &kept, why_not) && same_picture(&fresh, &kept, why_not);
    sumi_pixels_free(&fresh);
    sumi_pixels_free(&kept);
    return same;
}

void assert_pictures_match(char *names, const char *folder, const char *overrides)
{
    assert_non_null(names);
    int count = 0, wrong = 0;
    for (char *name = strtok(names, "\n"); name; name = strtok(NULL, "\n"), count++) {
        char kept_path[1024];
        snprintf(kept_path, sizeof kept_path, "%s/%s", overrides ? overrides : folder, name);
        if (access(kept_path, F_OK) != 0)
            snprintf(kept_path, sizeof kept_path, "%s/%s", folder, name);
        sumi_error why_not;
        if (!files_match(name, kept_path, &why_not)) {
            print_error("%s: %s\n", name, why_not.message);
            wrong++;
        }
    }
    assert_true(count > 0);
    assert_int_equal(wrong, 0);
}
