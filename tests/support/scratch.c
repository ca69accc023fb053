#include "support/scratch.h"

#include <stdio.h>
#include <unistd.h>

void enter_scratch(const char *name)
{
    assert_int_equal(chdir(BUILD_DIR), 0);
    shell("rm -rf scratch/%s && mkdir -p scratch/%s", name, name);
    buffer folder = {0};
    buffer_print(&folder, "scratch/%s", name);
    assert_int_equal(chdir(buffer_text(&folder)), 0);
    buffer_free(&folder);
}

buffer shell_output(const char *format, ...)
{
    buffer command = {0}, output = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&command, format, arguments);
    va_end(arguments);

    FILE *program = popen(buffer_text(&command), "r"); // NOLINT(cert-env33-c): the test's own words
    assert_non_null(program);
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, program));)
        buffer_add(&output, chunk, size);
    if (pclose(program) != 0)
        fail_msg("this failed: %s", command.bytes);
    buffer_free(&command);
    return output;
}
