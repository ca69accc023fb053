// How this system's shells read the words of a command.
#ifndef SUMI_OS_SHELL_H
#define SUMI_OS_SHELL_H

#include "base/buffer.h"

// Those that need no quotes, besides letters and digits.
extern const char SHELL_PLAIN_MARKS[];

void shell_put_quoted(buffer *out, const char *word);

#endif
