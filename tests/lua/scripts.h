// Running scripts that are given as text. They go by the name "test.lua".
#ifndef SUMI_TESTS_LUA_SCRIPTS_H
#define SUMI_TESTS_LUA_SCRIPTS_H

#include "base/array.h"
#include "base/buffer.h"
#include "support/test.h"

// These fail the test if the script does not load.
sumi_surface *load_script(const char *source);
sumi_pixels draw_script(const char *source, int side, const sumi_render_desc *desc);
// Runs statements that return no surface, and gives what they print. Free it.
buffer run_statements(const char *statements);
void assert_prints(const char *statements, const char *expected);

// Fails the test if the script loads, or if its error lacks `part`.
void assert_refused(const sumi_load_desc *desc, const char *part);

typedef struct {
    const char *source, *message;
} refusal;
void assert_each_refused(const refusal *list, int count, sumi_load_desc desc);

// A `print` or `used_file` callback whose user is a buffer.
void keep_line(void *user, const char *line);

#endif
