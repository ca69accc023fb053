// A folder of the test's own, and other programs run in it.
#ifndef SUMI_TESTS_SUPPORT_SCRATCH_H
#define SUMI_TESTS_SUPPORT_SCRATCH_H

#include "base/buffer.h"
#include "support/test.h"

#include <stdlib.h>

// Empties the folder of that name in the build tree, and makes it the current one.
void enter_scratch(const char *name);

// Runs a shell command, which must succeed. Free what it returns: the command's output.
buffer shell_output(const char *format, ...) PRINTF_LIKE(1, 2);
#define shell(...) free(shell_output(__VA_ARGS__).bytes)

#endif
