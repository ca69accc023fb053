// Writing commands that the user can paste into a shell.
#ifndef SUMI_CLI_SHELL_H
#define SUMI_CLI_SHELL_H

#include "base/buffer.h"

// Adds a space and then the word, in quotes if this system's shell would read anything into it.
void put_shell_word(buffer *out, const char *word);

#endif
